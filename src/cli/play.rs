//! The commands that open a front end.

use std::{
    io::{self, IsTerminal},
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};

use super::environment::{Environment, var};
use crate::{
    learning::{Course, Lesson, Subject},
    plain,
    series::{Mode, Seating, Series},
    session::{Match, Opening},
    store::{self, NextMatch, SaveFile},
    system::console::{self, Unfit},
    text::Paths,
    ui,
};

pub(super) fn start(environment: &Environment) -> Result<()> {
    if !environment.flags.plain {
        require_a_front_end(environment)?;
        return Ok(open_on_screen(None, environment)?);
    }
    // Plain mode has no start screen, so it does what Enter would do there.
    let memory = environment.saves.store.recall_and_index(&|| false);
    if let Some(entry) = memory.to_continue() {
        match &entry.contents {
            Ok(_) => return resume_unasked(&entry.path, environment),
            Err(error) => environment.warn_of(error),
        }
    }
    let guests = NextMatch::plain(Seating::default());
    let next = memory.tables.between_people(Mode::Singles).next();
    let next = next.unwrap_or(&guests);
    match next.to_resume() {
        Some(entry) => resume_unasked(&entry.path, environment),
        None => begin(next.series.clone(), SaveFile::default(), environment),
    }
}

fn resume_unasked(path: &Path, environment: &Environment) -> Result<()> {
    environment
        .narrator()
        .say(environment.settings.lang.plain_resumed())?;
    resume(path, environment)
}

pub(super) fn new_match(
    series: Series,
    save: Option<PathBuf>,
    environment: &Environment,
) -> Result<()> {
    let lang = environment.settings.lang;
    let file = match save.as_deref().map(SaveFile::create) {
        Some(Ok(file)) => file,
        Some(Err(error)) => bail!(lang.cannot_create(&error, mode_flag(environment))),
        None => SaveFile::default(),
    };
    // This comes first so that a match that cannot be shown leaves no save.
    require_a_front_end(environment)?;
    let store = &environment.saves.store;
    let nets = store.profiles().nets_to_keep(series.terms().players());
    if let Err(error) = store.change_profiles(&nets) {
        environment.warn(&lang.file_not_saved(&error, Paths::Whole));
    }
    begin(series, file, environment)
}

/// What a command that we advise needs in order to open in the same mode as this one.
fn mode_flag(environment: &Environment) -> &'static str {
    if environment.flags.plain {
        " --plain"
    } else {
        ""
    }
}

fn begin(series: Series, file: SaveFile, environment: &Environment) -> Result<()> {
    let current = Match::begin(series, file, &environment.saves, environment.flags.seed);
    open(Opening::Play(current.into()), environment)
}

pub(super) fn resume(path: &Path, environment: &Environment) -> Result<()> {
    let current = Match::resume(path, &environment.saves, environment.flags.seed)?;
    open(Opening::Play(current.into()), environment)
}

pub(super) fn resume_the_last(environment: &Environment) -> Result<()> {
    let lang = environment.settings.lang;
    match environment.saves.store.recall(&|| false).to_resume() {
        Some(entry) => resume(&entry.path, environment),
        None => bail!(lang.no_unfinished_match(mode_flag(environment))),
    }
}

pub(super) fn replay(path: &Path, environment: &Environment) -> Result<()> {
    let record = store::load(path)?;
    open(Opening::Replay(record.series.into()), environment)
}

pub(super) fn learn(environment: &Environment) -> Result<()> {
    let progress = &environment.settings.progress;
    let lesson = progress.next_lesson().unwrap_or(Lesson::Place);
    open(Opening::Practice(Subject::Lesson(lesson)), environment)
}

fn require_a_front_end(environment: &Environment) -> Result<()> {
    if environment.flags.plain {
        return Ok(());
    }
    let lang = environment.settings.lang;
    let has_screen = io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && var("TERM").as_deref() != Some("dumb");
    if !has_screen {
        bail!(lang.not_a_terminal());
    }
    match console::probe().unfit() {
        None => Ok(()),
        Some(Unfit::NoKeys) => bail!(lang.no_console()),
        Some(Unfit::Legacy) => bail!(lang.legacy_console()),
    }
}

pub(super) fn open(opening: Opening, environment: &Environment) -> Result<()> {
    require_a_front_end(environment)?;
    if environment.flags.plain {
        open_in_plain_mode(opening, environment)?;
    } else {
        open_on_screen(Some(opening), environment)?;
    }
    Ok(())
}

fn open_in_plain_mode(opening: Opening, environment: &Environment) -> io::Result<()> {
    let narrator = environment.narrator();
    let settings = &environment.settings;
    let saves = &environment.saves;
    match opening {
        Opening::Play(current) => plain::play(*current, narrator, settings.mark_threats, saves),
        Opening::Replay(series) => narrator.replay(&series),
        Opening::Practice(subject) => {
            let course = Course::new(subject, settings.progress);
            plain::practise(course, narrator, saves)
        }
    }
}

fn open_on_screen(opening: Option<Opening>, environment: &Environment) -> io::Result<()> {
    ui::run(
        opening,
        environment.first_warning.clone(),
        environment.settings.clone(),
        environment.display,
        &environment.saves,
        environment.flags.seed,
    )
}
