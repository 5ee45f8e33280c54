//! The commands that need no terminal. Their results are for scripts, so they are always in English.

use std::{
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use anyhow::Result;

use super::environment::Environment;
use crate::{
    engine::{self, Budget, Level},
    learning::{Finding, Puzzle, Subject},
    record::Record,
    rules::Colour,
    series::{Game, Scoresheet, Seat, Series, Terms},
    settings::Lang,
    store::{self, FileError, LoadError},
    text::Paths,
};

/// Reads the whole record before anything is printed, keeping only a little of each game.
fn summarise<T>(path: &Path, mut keep: impl FnMut(Game) -> Option<T>) -> Result<Vec<T>, LoadError> {
    let ((path, bytes), mut kept) = (read(path)?, Vec::new());
    Record::scan(&bytes, |game| kept.extend(keep(game)))
        .map_err(|error| LoadError::Record(path.into(), error))?;
    Ok(kept)
}

/// The name to give in errors, and the contents.
fn read(path: &Path) -> Result<(&Path, Vec<u8>), FileError> {
    let (path, bytes) = match path.as_os_str() == "-" {
        true => (Path::new("<stdin>"), store::read_limited(io::stdin())),
        false => (path, store::read_file(path)),
    };
    Ok((path, bytes.map_err(|error| FileError::new(path, error))?))
}

pub(super) fn check(path: &Path) -> Result<()> {
    let states = summarise(path, |game| {
        Some((game.position().mover(), game.ending(), game.moves().len()))
    })?;
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    for (index, (mover, ending, moves)) in states.into_iter().enumerate() {
        writeln!(
            out,
            "{}",
            Lang::English.state(index + 1, mover, ending, moves)
        )?;
    }
    Ok(out.flush()?)
}

pub(super) fn hint(path: &Path, level: Level, seed: u64) -> Result<()> {
    for position in summarise(path, |game| {
        game.ending().is_none().then(|| *game.position())
    })? {
        if let Some(advice) = engine::advise(&position, level, seed, Budget::default()) {
            writeln!(
                io::stdout(),
                "{} {}",
                advice.slot,
                Lang::verdict(advice.verdict)
            )?;
        }
    }
    Ok(())
}

pub(super) fn review(path: &Path) -> Result<()> {
    for (game, number) in summarise(path, Some)?.iter().zip(1..) {
        for finding in Finding::all(&game.positions(), game.moves()) {
            writeln!(
                io::stdout(),
                "{}",
                Lang::finding_for_scripts(number, &finding)
            )?;
        }
    }
    Ok(())
}

pub(super) fn puzzle(subject: &Subject) -> Result<()> {
    let Some((id, puzzle)) = subject
        .puzzle()
        .and_then(|id| Some((id, Puzzle::generate(id, &|| false)?)))
    else {
        return Ok(());
    };
    let mut series = Series::new(
        Terms::default(),
        if puzzle.first == Colour::Red {
            Seat::Red
        } else {
            Seat::White
        },
    );
    puzzle
        .moves
        .iter()
        .try_for_each(|&slot| series.play(slot))?;
    let mut record = Record::new(series);
    record.add_tag("WinIn", &id.size.to_string());
    record.add_tag("Puzzle", &id.seed.to_string());
    Ok(write!(io::stdout(), "{record}")?)
}

/// A file that cannot be read is named and skipped. That is a failure only if it was asked for.
pub(super) fn standings(paths: &[PathBuf], environment: &Environment) -> Result<()> {
    let (mut scoresheet, mut damaged) = match paths {
        [] => environment.saves.store.scoresheet(),
        _ => (Scoresheet::default(), Vec::new()),
    };
    for path in paths {
        match read_record(path) {
            Ok(record) => {
                for game in record.games() {
                    scoresheet.add(game);
                }
            }
            Err(error) => damaged.push(error),
        }
    }
    let failure = if paths.is_empty() {
        None
    } else {
        damaged.pop()
    };
    for error in &damaged {
        environment.warn(&environment.settings.lang.load_error(error, Paths::Whole));
    }
    let mut out = BufWriter::new(io::stdout().lock());
    for standing in &scoresheet.standings().rows {
        writeln!(out, "{}", Lang::English.standing(standing))?;
    }
    out.flush()?;
    match failure {
        Some(error) => Err(error.into()),
        None => Ok(()),
    }
}

fn read_record(path: &Path) -> Result<Record, LoadError> {
    let (path, bytes) = read(path)?;
    Record::parse(&bytes).map_err(|error| LoadError::Record(path.into(), error))
}
