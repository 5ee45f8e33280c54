//! The format's version and limits.

/// The newest format. A record is written in the oldest that can hold it.
pub(crate) const FORMAT: u32 = 2;

/// The largest record, in bytes.
pub(crate) const SIZE_LIMIT: usize = 16 << 20;

/// The most games that are held in memory at once, which keeps any record under 300 MB.
pub(crate) const GAME_LIMIT: usize = 120_000;
