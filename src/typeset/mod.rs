//! Making text safe for a terminal, and making it fit.

mod charset;
mod fit;

pub(crate) use charset::Charset;
pub(crate) use fit::{clip, clip_apart, columns, wrap};

#[cfg(test)]
mod tests;
