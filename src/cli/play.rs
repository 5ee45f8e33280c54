//! The commands that open a front end.

use std::{
    io::{self, IsTerminal},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, bail};

use super::environment::{Environment, var};
use crate::{
    learning::{Course, Lesson, Subject},
    plain,
    series::{Mode, Seat, Series},
    session::Match,
    store::{self, SaveFile},
    text::Paths,
    ui::{self, Opening},
};

pub(super) fn start(environment: &Environment) -> Result<()> {
    let Environment {
        saves,
        settings,
        flags,
        ..
    } = environment;
    if !flags.plain {
        return open(Opening::StartScreen, environment);
    }
    // Plain mode has no start screen, so it does what Enter would do there.
    let resumed = saves.store.to_continue().and_then(|entry| {
        let resumed = Match::resume(&entry.path, saves, flags.seed);
        resumed
            .inspect_err(|it| environment.warn(&settings.lang.load_error(it, Paths::Whole)))
            .ok()
    });
    let current = resumed.unwrap_or_else(|| {
        let series = Series::new(settings.terms(Mode::Singles), Seat::Red);
        Match::begin(series, SaveFile::default(), saves, flags.seed)
    });
    open(Opening::Play(current.into()), environment)
}

pub(super) fn new_match(
    series: Series,
    save: Option<PathBuf>,
    environment: &mut Environment,
) -> Result<()> {
    let file = save.as_deref().map(SaveFile::create).transpose();
    let file = file.map_err(|error| anyhow!(environment.settings.lang.cannot_create(&error)))?;
    require_a_front_end(environment)?;
    let Environment {
        saves,
        settings,
        flags,
        ..
    } = environment;
    // If this fails so will the first save, which says why.
    _ = saves.store.remember(&settings.adopt_names(series.terms()));
    let current = Match::begin(series, file.unwrap_or_default(), saves, flags.seed);
    open(Opening::Play(current.into()), environment)
}

pub(super) fn resume(path: Option<PathBuf>, environment: &Environment) -> Result<()> {
    let Environment {
        saves,
        settings,
        flags,
        ..
    } = environment;
    let path = path.or_else(|| Some(saves.store.to_resume()?.path));
    let path = path.context(settings.lang.no_unfinished_match())?;
    open(
        Opening::Play(Match::resume(&path, saves, flags.seed)?.into()),
        environment,
    )
}

pub(super) fn replay(path: &Path, environment: &Environment) -> Result<()> {
    open(Opening::Replay(store::load(path)?.0.series), environment)
}

pub(super) fn learn(environment: &Environment) -> Result<()> {
    let lesson = environment
        .settings
        .progress
        .next_lesson()
        .unwrap_or(Lesson::Place);
    open(Opening::Practice(Subject::Lesson(lesson)), environment)
}

fn require_a_front_end(environment: &Environment) -> Result<()> {
    let has_screen = io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && var("TERM").as_deref() != Some("dumb");
    if !has_screen && !environment.flags.plain {
        bail!(environment.settings.lang.not_a_terminal());
    }
    Ok(())
}

pub(super) fn open(opening: Opening, environment: &Environment) -> Result<()> {
    require_a_front_end(environment)?;
    let (
        Environment {
            saves,
            settings,
            display,
            flags,
            ..
        },
        narrator,
    ) = (environment, environment.narrator());
    Ok(match opening {
        Opening::Play(current) if flags.plain => {
            plain::play(*current, narrator, settings.clone(), saves)
        }
        Opening::Replay(series) if flags.plain => narrator.replay(&series),
        Opening::Practice(subject) if flags.plain => {
            plain::practise(Course::new(subject, settings.progress), narrator, saves)
        }
        opening => {
            let notice = environment
                .bad_settings
                .first()
                .map(|bad| settings.lang.bad_setting(bad));
            ui::run(
                opening,
                notice,
                settings.clone(),
                *display,
                saves,
                flags.seed,
            )
        }
    }?)
}
