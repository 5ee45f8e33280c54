mod keys;
#[cfg(windows)]
mod modes;
mod reading;
