//! Lessons, puzzles and second tries, one line at a time.

use std::{io, ops::ControlFlow};

use super::{
    Narrator,
    lines::{Heard, Lines},
    request::{Request, Survey},
};
use crate::{
    learning::{Course, Goal, Judgement, Stage, Subject, Why},
    rules::{Cell, Slot},
    session::{Command, Saves},
    settings::Setting,
    system::signals,
    text::Paths,
};

pub(crate) fn practise(course: Course, narrator: Narrator, saves: &Saves) -> io::Result<()> {
    let lines = Lines::start(saves)?;
    let coach = Coach {
        course,
        narrator,
        lines: &lines,
        saves,
        refutation: None,
    };
    coach.run()
}

pub(super) struct Coach<'a> {
    pub course: Course,
    pub narrator: Narrator,
    pub lines: &'a Lines,
    pub saves: &'a Saves,
    /// The last try and the loss that follows it, if it lost.
    pub refutation: Option<Vec<Slot>>,
}

impl Coach<'_> {
    pub fn run(mut self) -> io::Result<()> {
        self.narrator
            .say(self.narrator.lang.plain_practice_help())?;
        self.save()?;
        self.introduce()?;
        while let Some(stage) = self.course.stage
            && let Heard::Line(line) = self.lines.next(None)
        {
            if self.obey(&line, stage)?.is_break() {
                break;
            }
            self.save()?;
            let is_solved = !self.course.has_a_move_to_find();
            if is_solved && self.wind_up()?.is_break() {
                break;
            }
        }
        Ok(())
    }

    /// Breaks when the learner quits, or moves on from the last exercise.
    fn obey(&mut self, line: &str, stage: Stage) -> io::Result<ControlFlow<()>> {
        let narrator = self.narrator;
        let lang = narrator.lang;
        let position = &stage.exercise.position;
        match Request::parse(line) {
            Some(Request::Quit) => return Ok(ControlFlow::Break(())),
            Some(Request::Match(Command::NextGame)) if !stage.is_solved => self.set_task(stage)?,
            Some(Request::Match(Command::NextGame) | Request::Skip) => return self.go_on(),
            Some(Request::Match(Command::Place(_))) if stage.is_solved => {}
            Some(Request::Match(Command::Place(cell))) => self.attempt(cell)?,
            Some(Request::Match(Command::Hint)) => self.hint()?,
            Some(Request::Match(Command::ShowDanger)) => self.explain(stage)?,
            Some(Request::Survey(Survey::Describe)) => {
                narrator.survey(position, Survey::Describe)?;
                self.set_task(stage)?;
            }
            Some(Request::Survey(survey)) => narrator.survey(position, survey)?,
            Some(Request::Help) => {
                narrator.say(lang.plain_practice_help())?;
                narrator.say(lang.help_elsewhere())?;
                self.set_task(stage)?;
            }
            Some(Request::Back) if matches!(self.course.subject, Subject::Retry(_)) => {
                return Ok(ControlFlow::Break(()));
            }
            _ => narrator.say(lang.plain_practice_help())?,
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Runs the course's next inquiry, and tells what came of it.
    fn think(&mut self) -> io::Result<()> {
        let Some(inquiry) = self.course.inquiry() else {
            return Ok(());
        };
        let Some(result) = inquiry.run(&signals::is_ending) else {
            return Ok(());
        };
        match self.course.take_result(inquiry, result) {
            Some(judgement) => self.tell(judgement),
            None => Ok(()),
        }
    }

    /// Says why the last try loses, or else what was wrong with the move that is being tried again.
    /// It never gives the answer.
    fn explain(&self, stage: Stage) -> io::Result<()> {
        let narrator = self.narrator;
        let lang = narrator.lang;
        let line = match (&self.refutation, &self.course.subject) {
            (Some(line), _) => line,
            (None, Subject::Retry(finding)) if stage.is_first => match &finding.allowed {
                Some(line) => line,
                None => {
                    return narrator
                        .say(lang.missed_a_win_in(finding.played, lang.in_pieces(finding.pieces)));
                }
            },
            (None, _) => return self.set_task(stage),
        };
        narrator.say(lang.danger(line, !stage.learner))?;
        match Why::of_refutation(&stage.exercise.position, line) {
            Some(why) => narrator.say(lang.why(&why, lang.colour(stage.learner))),
            None => Ok(()),
        }
    }

    fn hint(&mut self) -> io::Result<()> {
        if self.course.hint().is_none() {
            self.think()?;
        }
        match self.course.latest_hint() {
            Some(hint) => self.narrator.say(self.narrator.lang.exercise_hint(hint)),
            None => Ok(()),
        }
    }

    /// Moves on to the next lesson or puzzle. Breaks if there is none.
    fn go_on(&mut self) -> io::Result<ControlFlow<()>> {
        // A solved puzzle has already told of any change.
        if self.course.has_a_move_to_find() {
            self.tell_size_change()?;
        }
        if !self.course.advance() {
            self.close()?;
            return Ok(ControlFlow::Break(()));
        }
        self.introduce()?;
        Ok(ControlFlow::Continue(()))
    }

    fn tell_size_change(&self) -> io::Result<()> {
        match self.course.size_change() {
            Some(change) => self.narrator.say(self.narrator.lang.size_change(change)),
            None => Ok(()),
        }
    }

    /// After the last lesson, says what to try next.
    fn close(&self) -> io::Result<()> {
        if !self.course.subject.is_last_lesson() {
            return Ok(());
        }
        let lang = self.narrator.lang;
        if self.course.progress.next_lesson().is_none() {
            self.narrator.say(lang.lessons_done())?;
        }
        self.narrator.say(lang.plain_after_lessons())
    }

    fn introduce(&mut self) -> io::Result<()> {
        self.refutation = None;
        if self.course.stage.is_none() {
            self.think()?;
        }
        let Some(stage) = self.course.stage else {
            return Ok(());
        };
        let narrator = self.narrator;
        let lang = narrator.lang;
        let subject = lang.subject(&self.course.subject);
        let title = lang.exercise_title(&self.course);
        narrator.say(format!("{subject}. {}", lang.sentence(&title)))?;
        if let Some(rungs) = self.course.rungs() {
            narrator.say(lang.rung(rungs))?;
        }
        narrator.pieces(&stage.exercise.position)?;
        self.set_task(stage)
    }

    /// A solved exercise has no task.
    fn set_task(&self, stage: Stage) -> io::Result<()> {
        let lang = self.narrator.lang;
        match stage.exercise.goal {
            _ if stage.is_solved => Ok(()),
            Goal::Place => self.narrator.say(lang.plain_place_task()),
            _ => self.narrator.say(lang.task(&self.course.subject, stage)),
        }
    }

    fn attempt(&mut self, cell: Cell) -> io::Result<()> {
        match self.course.attempt(cell) {
            Ok(()) => self.think(),
            Err(refusal) => self
                .narrator
                .say(self.narrator.lang.refusal(refusal.into())),
        }
    }

    fn tell(&mut self, judgement: Judgement) -> io::Result<()> {
        let narrator = self.narrator;
        let lang = narrator.lang;
        let verdict = lang.judgement(&self.course, &judgement);
        if let Judgement::Defends {
            defence: Some(defence),
            ..
        } = &judgement
            && let Subject::Retry(finding) = &self.course.subject
        {
            return narrator.defence(&verdict, &finding.before, defence);
        }
        narrator.say(verdict)?;
        self.refutation = None;
        match (judgement, self.course.stage) {
            (Judgement::Loses(line), Some(stage)) => {
                narrator.say(lang.danger(self.refutation.insert(line), !stage.learner))
            }
            (Judgement::GoesOn(..), Some(stage)) => self.set_task(stage),
            (Judgement::Solved, _) => self.tell_size_change(),
            _ => Ok(()),
        }
    }

    /// After a solution, says how to go on. Breaks if nothing follows.
    fn wind_up(&mut self) -> io::Result<ControlFlow<()>> {
        let subject = &self.course.subject;
        if subject.is_last_lesson() || matches!(subject, Subject::Retry(_) | Subject::Daily(_)) {
            self.close()?;
            return Ok(ControlFlow::Break(()));
        }
        self.narrator.say(self.narrator.lang.plain_go_on())?;
        // The next puzzle is made while the learner reads.
        self.think()?;
        Ok(ControlFlow::Continue(()))
    }

    fn save(&mut self) -> io::Result<()> {
        let milestones = self.course.take_milestones();
        let progress: Vec<_> = milestones.into_iter().map(Setting::Progress).collect();
        if let Some(error) = self.saves.remember(&progress) {
            self.narrator
                .say(self.narrator.lang.file_not_saved(&error, Paths::Whole))?;
        }
        Ok(())
    }
}
