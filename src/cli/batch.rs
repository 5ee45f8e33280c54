//! `check` and `hint`. Their results are for scripts, so they are always in English.

use std::{
    io::{self, BufWriter, Write},
    path::Path,
};

use anyhow::Result;

use crate::{
    engine::{self, Budget, Level},
    record::Record,
    series::Game,
    settings::Lang,
    store::{self, FileError, LoadError},
};

/// Reads the whole record before anything is printed, keeping only a little of each game.
fn summarise<T>(path: &Path, mut keep: impl FnMut(Game) -> Option<T>) -> Result<Vec<T>, LoadError> {
    let (path, bytes) = match path.as_os_str() == "-" {
        true => (Path::new("<stdin>"), store::read_limited(io::stdin())),
        false => (path, store::read_file(path)),
    };
    let bytes = bytes.map_err(|error| FileError::new(path, error))?;
    let mut kept = Vec::new();
    Record::scan(&bytes, |game| kept.extend(keep(game)))
        .map_err(|error| LoadError::Record(path.into(), error))?;
    Ok(kept)
}

pub(super) fn check(path: &Path) -> Result<()> {
    let states =
        summarise(path, |game| Some((game.position().mover(), game.ending(), game.moves().len())))?;
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    for (index, (mover, ending, moves)) in states.into_iter().enumerate() {
        writeln!(out, "{}", Lang::English.state(index + 1, mover, ending, moves))?;
    }
    Ok(out.flush()?)
}

pub(super) fn hint(path: &Path, level: Level, seed: u64) -> Result<()> {
    for position in summarise(path, |game| game.ending().is_none().then(|| *game.position()))? {
        if let Some(advice) = engine::advise(&position, level, seed, Budget::default()) {
            writeln!(io::stdout(), "{} {}", advice.slot, Lang::verdict(advice.verdict))?;
        }
    }
    Ok(())
}
