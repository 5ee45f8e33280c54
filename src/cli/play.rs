//! The commands that open a front end.

use std::{
    io::{self, IsTerminal},
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};

use super::{
    environment::{Environment, var},
    terms::NewMatch,
};
use crate::{
    learning::{Course, Lesson, Subject},
    people::KnownPeople,
    plain,
    series::{Mode, Seating},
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
            Ok(_) => return resume_unasked(&entry.path, &memory.people, environment),
            Err(error) => environment.warn_of(error),
        }
    }
    let guests = NextMatch::plain(Seating::default());
    let next = memory.tables.between_people(Mode::Singles).next();
    let next = next.unwrap_or(&guests);
    match next.to_resume() {
        Some(entry) => resume_unasked(&entry.path, &memory.people, environment),
        None => {
            let series = next.series.clone();
            let seed = environment.flags.seed;
            let current = Match::begin(series, SaveFile::default(), &environment.saves, seed);
            open(Opening::Play(current.into()), environment)
        }
    }
}

fn resume_unasked(path: &Path, people: &KnownPeople, environment: &Environment) -> Result<()> {
    environment
        .narrator()
        .say(environment.settings.lang.plain_resumed())?;
    resume(path, people.clone(), environment)
}

pub(super) fn new_match(
    NewMatch {
        series,
        nets,
        memory,
    }: NewMatch,
    save: Option<PathBuf>,
    environment: &mut Environment,
) -> Result<()> {
    let lang = environment.settings.lang;
    let file = match save.as_deref().map(SaveFile::create) {
        Some(Ok(file)) => file,
        Some(Err(error)) => bail!(lang.cannot_create(&error, mode_flag(environment))),
        None => SaveFile::default(),
    };
    // This comes first so that a match that cannot be shown leaves no save.
    require_a_front_end(environment)?;
    let mut current = Match::begin(series, file, &environment.saves, environment.flags.seed);
    if let Err(error) = current.choose_nets(nets) {
        environment.warn_at_start(lang.file_not_saved(&error, Paths::Whole));
    }
    open(Opening::New(current.into(), memory.into()), environment)
}

/// What a command that we advise needs in order to open in the same mode as this one.
fn mode_flag(environment: &Environment) -> &'static str {
    if environment.flags.plain {
        " --plain"
    } else {
        ""
    }
}

fn resume(path: &Path, people: KnownPeople, environment: &Environment) -> Result<()> {
    let current = Match::resume(path, people, &environment.saves, environment.flags.seed)?;
    open(Opening::Play(current.into()), environment)
}

pub(super) fn resume_a_file(path: &Path, environment: &Environment) -> Result<()> {
    // The saves may have this file. They are let go first, so that a large one is not in memory twice.
    let people = environment.saves.store.recall(&|| false).people;
    resume(path, people, environment)
}

pub(super) fn resume_the_last(environment: &Environment) -> Result<()> {
    let lang = environment.settings.lang;
    let memory = environment.saves.store.recall(&|| false);
    match memory.to_resume() {
        Some(entry) => resume(&entry.path, memory.people.clone(), environment),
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
    let play =
        |current, before| plain::play(current, before, narrator, settings.mark_threats, saves);
    match opening {
        Opening::Play(current) => play(*current, None),
        Opening::New(current, memory) => play(*current, Some(*memory)),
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
