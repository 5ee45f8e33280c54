//! `check` and `hint`. Their output is for scripts, so it is always English.

use std::{
    io::{self, BufWriter, Write},
    path::PathBuf,
};

use anyhow::Result;
use clap::ArgMatches;

use super::{load_failure, seed, value};
use crate::{
    engine::{self, Budget, Level},
    record::Record,
    series::Game,
    settings::Lang,
    store::{self, LoadError},
};

/// Reads the whole record before anything is printed, keeping only a little of each game.
fn summarise<T>(
    args: &ArgMatches,
    lang: Lang,
    mut keep: impl FnMut(Game) -> Option<T>,
) -> Result<Vec<T>> {
    let path: PathBuf = value(args, "file").unwrap_or_default();
    let (path, bytes) = match path.as_os_str() == "-" {
        true => ("<stdin>".into(), store::read_limited(io::stdin())),
        false => (path.clone(), store::read_file(&path)),
    };
    let bytes = bytes.map_err(|error| load_failure(lang, &LoadError::io(&path, &error)))?;
    let mut kept = Vec::new();
    Record::scan(&bytes, |game| kept.extend(keep(game)))
        .map_err(|error| load_failure(lang, &LoadError::record(&path, error)))?;
    Ok(kept)
}

pub(super) fn check(args: &ArgMatches, lang: Lang) -> Result<()> {
    let states = summarise(args, lang, |game| {
        Some((game.position().mover(), game.ending(), game.moves().len()))
    })?;
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    for (index, (mover, ending, moves)) in states.into_iter().enumerate() {
        writeln!(out, "{}", Lang::English.state(index + 1, mover, ending, moves))?;
    }
    Ok(out.flush()?)
}

pub(super) fn hint(args: &ArgMatches, lang: Lang) -> Result<()> {
    let (level, seed) = (value(args, "level").unwrap_or(Level::Master), seed(value(args, "seed")));
    for position in summarise(args, lang, |game| game.ending().is_none().then(|| *game.position()))?
    {
        if let Some(advice) = engine::advise(&position, level, seed, Budget::default()) {
            writeln!(io::stdout(), "{} {}", advice.slot, Lang::verdict(advice.verdict))?;
        }
    }
    Ok(())
}
