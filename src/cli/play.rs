//! The commands that open a front end.

use std::{
    io::{self, IsTerminal, Write},
    path::PathBuf,
};

use anyhow::{Context, Result, bail};
use clap::ArgMatches;

use super::{Environment, UsageError, environment::var, load_failure, seed, value};
use crate::{
    engine::Level,
    plain,
    record::Record,
    series::{Mode, Name, Seat, Series, Terms},
    session::{Autosave, Opening},
    settings::Settings,
    store::{self, SaveError, SaveFile},
    text::Charset,
    ui,
};

pub(super) fn start(environment: &Environment) -> Result<()> {
    let mut autosave = Autosave::new(environment.store.clone());
    if !environment.plain {
        return run(Opening::StartScreen, None, autosave, environment);
    }
    // Plain mode has no start screen, so it does what Enter would do there.
    let lang = environment.settings.lang;
    let unfinished = environment.store.latest_unfinished();
    let resumed = unfinished.map(|entry| entry.record.and_then(|_| autosave.open(&entry.path)));
    let resumed = resumed
        .and_then(|it| it.inspect_err(|error| environment.warn(&lang.load_error(error))).ok());
    let record = resumed.unwrap_or_else(|| {
        autosave.begin(SaveFile::default());
        Record::new(Series::new(environment.settings.terms(Mode::Singles), Seat::Red))
    });
    run(Opening::Play(record), None, autosave, environment)
}

pub(super) fn new_match(args: &ArgMatches, environment: &mut Environment) -> Result<()> {
    let series = series(args, &environment.settings)?;
    let file = match value::<PathBuf>(args, "save") {
        Some(path) => SaveFile::create(&path)
            .with_context(|| environment.settings.lang.already_exists(&path))?,
        None => SaveFile::default(),
    };
    require_a_front_end(environment)?;
    // If this fails so will the first save, which says why.
    _ = environment.store.remember(&environment.settings.learn_names(&series.terms().seating));
    let mut autosave = Autosave::new(environment.store.clone());
    autosave.begin(file);
    run(Opening::Play(Record::new(series)), value(args, "seed"), autosave, environment)
}

pub(super) fn resume(args: &ArgMatches, environment: &Environment) -> Result<()> {
    let lang = environment.settings.lang;
    let path = match value(args, "file") {
        Some(path) => path,
        None => {
            let entry = environment.store.any_unfinished().context(lang.no_unfinished_match())?;
            entry.record.map(|_| entry.path).map_err(|error| load_failure(lang, &error))?
        }
    };
    let mut autosave = Autosave::new(environment.store.clone());
    let record = autosave.open(&path).map_err(|error| load_failure(lang, &error))?;
    run(Opening::Play(record), value(args, "seed"), autosave, environment)
}

pub(super) fn replay(args: &ArgMatches, environment: &Environment) -> Result<()> {
    let path: PathBuf = value(args, "file").unwrap_or_default();
    let (record, _) =
        store::load(&path).map_err(|error| load_failure(environment.settings.lang, &error))?;
    run(Opening::Replay(record), None, Autosave::new(environment.store.clone()), environment)
}

/// The match that the options of `play` describe.
fn series(args: &ArgMatches, settings: &Settings) -> Result<Series, UsageError> {
    let lang = settings.lang;
    let names: Option<Vec<Option<Name>>> = value(args, "names");
    let implied =
        if names.as_ref().is_some_and(|it| it.len() > 2) { Mode::Doubles } else { Mode::Singles };
    let mode = value(args, "players").unwrap_or(implied);
    let seated = |seat: Seat| match mode.seats().contains(&seat) {
        true => Ok(seat),
        false => Err(UsageError(lang.cli_needs_doubles(&seat.keyword().to_lowercase()))),
    };
    let mut seating = settings.terms(mode).seating;
    for &(seat, level) in args.get_many::<(Seat, Level)>("computer").into_iter().flatten() {
        let player = &mut seating[seated(seat)?];
        (player.name, player.computer) = (None, Some(level));
    }
    if let Some(names) = names {
        // Computers in the last seats need no names.
        let unnamed = mode.seats().get(names.len()..);
        if unnamed.is_none_or(|seats| seats.iter().any(|&seat| seating[seat].computer.is_none())) {
            return Err(UsageError(lang.cli_names_mismatch(names.len(), mode.seats().len())));
        }
        Seat::ALL.into_iter().zip(names).for_each(|(seat, name)| seating[seat].name = name);
    }
    let terms = Terms { seating, best_of: value(args, "best-of"), clock: value(args, "clock") };
    Ok(Series::new(terms, seated(value(args, "first").unwrap_or_default())?))
}

fn require_a_front_end(environment: &Environment) -> Result<()> {
    let has_screen = io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && var("TERM").as_deref() != Some("dumb");
    if !has_screen && !environment.plain {
        bail!(environment.settings.lang.not_a_terminal());
    }
    Ok(())
}

fn run(
    opening: Opening,
    asked_seed: Option<u64>,
    mut autosave: Autosave,
    environment: &Environment,
) -> Result<()> {
    require_a_front_end(environment)?;
    let Environment { settings, display, plain, .. } = environment;
    let seed = seed(asked_seed);
    let result = match opening {
        Opening::Play(record) if *plain => {
            plain::play(record, settings, display.charset, seed, &mut autosave)
        }
        Opening::Replay(record) if *plain => plain::replay(&record, settings.lang, display.charset),
        opening => ui::run(opening, settings.clone(), *display, seed, &mut autosave),
    };
    print_unsaved(autosave, environment)?;
    Ok(result?)
}

/// Prints what is not on disk. A write that failed is an error; having nowhere to write is not.
fn print_unsaved(autosave: Autosave, environment: &Environment) -> Result<()> {
    let (lang, mut failure) = (environment.settings.lang, None);
    for (record, error) in autosave.unsaved() {
        // The names stay whole, whatever the terminal can draw.
        io::stdout().write_all(Charset::Unicode.show(&record.to_string()).as_bytes())?;
        failure = Some(error);
    }
    let Some(error) = failure else { return Ok(()) };
    let message = format!("{} {}", lang.not_saved(error), lang.record_above());
    if error != SaveError::NoHome {
        bail!(message);
    }
    environment.warn(&message);
    Ok(())
}
