//! The commands that need no terminal. Their results are for scripts, so they are always in English.

use std::{
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};

use super::{AlreadyReported, environment::Environment};
use crate::{
    engine::{self, Budget, Level},
    learning::{Finding, Puzzle, Subject},
    record::Record,
    rules::Colour,
    series::{Ending, Game, Mode, Name, Scoresheet, Standings},
    settings::Lang,
    store::{self, Entry, FileError, LoadError, Memory},
};

/// The bytes of a file, or of standard input if the path is `-`.
struct Source<'a> {
    /// What to call it in errors.
    name: &'a Path,
    bytes: Vec<u8>,
}

impl<'a> Source<'a> {
    fn read(path: &'a Path) -> Result<Self, FileError> {
        let is_stdin = path.as_os_str() == "-";
        let name = if is_stdin { Path::new("<stdin>") } else { path };
        let bytes = if is_stdin {
            store::read_limited(io::stdin())
        } else {
            store::read_file(path)
        };
        let bytes = bytes.map_err(|error| FileError::new(name, error))?;
        Ok(Self { name, bytes })
    }
}

/// Hands over the games one at a time, so that a long record need not be held whole. A later game
/// may have an error, so callers print nothing until this returns, with any warnings.
fn scan_games(path: &Path, visit: impl FnMut(Game)) -> Result<Vec<LoadError>, LoadError> {
    let source = Source::read(path)?;
    let in_this_file = |error| LoadError::Record(source.name.into(), error);
    let warnings = Record::scan(&source.bytes, visit).map_err(in_this_file)?;
    Ok(warnings.into_iter().map(in_this_file).collect())
}

fn read_record(path: &Path) -> Result<Record, LoadError> {
    let source = Source::read(path)?;
    Record::parse(&source.bytes).map_err(|error| LoadError::Record(source.name.into(), error))
}

/// What `check` says of a game.
struct GameSummary {
    mover: Colour,
    ending: Option<Ending>,
    moves: usize,
}

impl GameSummary {
    fn of(game: &Game) -> Self {
        Self {
            mover: game.position().mover(),
            ending: game.ending(),
            moves: game.moves().len(),
        }
    }
}

pub(super) fn check(path: &Path, environment: &Environment) -> Result<()> {
    const BUFFER_SIZE: usize = 64 * 1024;
    let mut summaries = Vec::new();
    for warning in scan_games(path, |game| summaries.push(GameSummary::of(&game)))? {
        environment.warn_of(&warning);
    }
    let mut out = BufWriter::with_capacity(BUFFER_SIZE, io::stdout().lock());
    for (number, game) in (1..).zip(summaries) {
        let line = Lang::English.state(number, game.mover, game.ending, game.moves);
        writeln!(out, "{line}")?;
    }
    Ok(out.flush()?)
}

pub(super) fn hint(path: &Path, level: Level, seed: u64) -> Result<()> {
    let mut unfinished = Vec::new();
    scan_games(path, |game| {
        if game.ending().is_none() {
            unfinished.push(*game.position());
        }
    })?;
    for position in unfinished {
        if let Some(advice) = engine::advise(&position, level, seed, Budget::default()) {
            let verdict = Lang::verdict(advice.verdict);
            writeln!(io::stdout(), "{} {verdict}", advice.slot)?;
        }
    }
    Ok(())
}

pub(super) fn review(path: &Path, environment: &Environment) -> Result<()> {
    let mut games = Vec::new();
    scan_games(path, |game| games.push(game))?;
    let mut has_findings = false;
    for (number, game) in (1..).zip(&games) {
        for finding in Finding::all(&game.positions(), game.moves(), Budget::default()) {
            has_findings = true;
            let line = Lang::finding_for_scripts(number, &finding);
            writeln!(io::stdout(), "{line}")?;
        }
    }
    if !has_findings {
        environment.warn(environment.settings.lang.no_findings());
    }
    Ok(())
}

/// Prints a puzzle as the record of the game that leads to it.
pub(super) fn puzzle(subject: &Subject) -> Result<()> {
    let Some(id) = subject.puzzle() else {
        return Ok(());
    };
    let never_cancelled = || false;
    let Some(puzzle) = Puzzle::generate(id, &never_cancelled) else {
        return Ok(());
    };
    let mut record = Record::from_moves(puzzle.first.into(), puzzle.moves)?;
    record.set_tag("WinIn", &id.size.to_string());
    record.set_tag("Puzzle", &id.seed.to_string());
    Ok(write!(io::stdout(), "{record}")?)
}

/// The standings over these files or, given none, over every save. A file that cannot be read is
/// named and skipped. The command then fails, but only if the file was on the command line.
pub(super) fn standings(
    paths: &[PathBuf],
    of: Option<&Name>,
    mode: Option<Mode>,
    environment: &Environment,
) -> Result<()> {
    let lang = environment.settings.lang;
    let mut scoresheet = Scoresheet::new(mode);
    let mut memory = Memory::default();
    if paths.is_empty() {
        memory = environment.saves.store.recall(&|| false);
    }
    let of = of.map(|name| memory.people.who(name).found().unwrap_or(name).clone());
    let mut entries = memory.saves;
    entries.extend(
        paths
            .iter()
            .map(|path| Entry::named(path, read_record(path)).into()),
    );
    let mut is_any_damaged = false;
    for entry in &entries {
        if let Err(error) = &entry.contents {
            environment.warn_of(error);
            is_any_damaged = true;
        }
    }
    for (series, games_counted) in store::without_repeats(&entries, None) {
        scoresheet.add(series, games_counted);
    }
    let standings = scoresheet.standings();
    let lines = match of {
        Some(name) => results_of(&name, &standings).context(lang.has_not_played(name.as_str()))?,
        None => standings
            .rows
            .iter()
            .map(|row| Lang::English.standing(row))
            .collect(),
    };
    if lines.is_empty() {
        environment.warn(lang.no_games_to_count());
    }
    let mut out = BufWriter::new(io::stdout().lock());
    for line in lines {
        writeln!(out, "{line}")?;
    }
    out.flush()?;
    if !paths.is_empty() && is_any_damaged {
        bail!(AlreadyReported);
    }
    Ok(())
}

/// A line for each opponent. `None` if no one of this name has finished a game. The name can also
/// be what the standings call a player who has none, such as `Red`.
fn results_of(name: &Name, standings: &Standings) -> Option<Vec<String>> {
    let lang = Lang::English;
    let person = standings
        .rows
        .iter()
        .filter(|row| row.total.played() > 0 && name.matches(&lang.entrant(row)))
        .max_by_key(|row| row.player.name.is_some())?;
    let mut lines = Vec::new();
    for (opponent, results) in standings.opponents_of(person) {
        lines.push(lang.standing_against(person, opponent, results.games));
    }
    Some(lines)
}
