mod keys;
#[cfg(windows)]
mod modes;
