//! Lessons, puzzles and second tries, one line at a time.

use std::io;

use super::{
    Narrator,
    lines::{Heard, Lines},
    request::Request,
};
use crate::{
    board,
    engine::{Goal, Reply},
    rules::Cell,
    session::{Command, Course, Saves, Stage, Subject, signals},
    store::Store,
    text::Paths,
    typeset::Charset,
};

pub(crate) fn practise(course: Course, narrator: Narrator, saves: &Saves) -> io::Result<()> {
    Coach { course, narrator, lines: &Lines::start(saves)?, store: Some(&saves.store) }.run()
}

pub(super) struct Coach<'a> {
    pub course: Course,
    pub narrator: Narrator,
    pub lines: &'a Lines,
    /// Where progress goes, if there can be any.
    pub store: Option<&'a Store>,
}

impl Coach<'_> {
    pub fn run(mut self) -> io::Result<()> {
        let (narrator, lang) = (self.narrator, self.narrator.lang);
        narrator.say(lang.plain_practice_help())?;
        self.introduce()?;
        while let Some(stage) = self.course.stage
            && let Heard::Line(line) = self.lines.next(None)
        {
            let position = &stage.exercise.position;
            match Request::parse(&line) {
                Some(Request::Quit) => break,
                Some(Request::Match(Command::NextGame)) if !stage.is_solved => {
                    self.set_task(stage)?
                }
                Some(Request::Match(Command::NextGame) | Request::Skip) => {
                    if !self.course.advance() {
                        break;
                    }
                    self.introduce()?;
                }
                Some(Request::Match(Command::Place(_))) if stage.is_solved => {}
                Some(Request::Match(Command::Place(cell))) => self.attempt(cell)?,
                Some(Request::Match(Command::Hint)) => {
                    self.course.hint().map_or(Ok(()), |slot| narrator.say(lang.try_slot(slot)))?
                }
                Some(Request::Board) => {
                    narrator.say(board::diagram(position, Charset::Ascii, lang))?
                }
                Some(Request::Describe) => narrator.describe(position)?,
                Some(Request::Rules) => narrator.rules(Charset::Ascii)?,
                _ => narrator.say(lang.plain_practice_help())?,
            }
            self.save()?;
            if self.course.open().is_none() && !self.wind_up()? {
                break;
            }
        }
        Ok(())
    }

    fn think(&mut self) -> Option<Reply> {
        let job = self.course.job()?;
        let answer = job.run(None, &signals::is_ending)?;
        self.course.answer(job, answer)
    }

    fn introduce(&mut self) -> io::Result<()> {
        if self.course.stage.is_none() {
            self.think();
        }
        let (narrator, lang, Some(stage)) = (self.narrator, self.narrator.lang, self.course.stage)
        else {
            return Ok(());
        };
        narrator.say(format!(
            "{}. {}.",
            lang.subject(&self.course.subject),
            lang.exercise_title(&self.course)
        ))?;
        narrator.pieces(&stage.exercise.position)?;
        self.set_task(stage)
    }

    fn set_task(&self, stage: Stage) -> io::Result<()> {
        let lang = self.narrator.lang;
        match stage.exercise.goal {
            Goal::Place => self.narrator.say(lang.plain_place_task()),
            _ => self.narrator.say(lang.task(&self.course.subject, stage)),
        }
    }

    fn attempt(&mut self, cell: Cell) -> io::Result<()> {
        let (narrator, lang) = (self.narrator, self.narrator.lang);
        if let Err(refusal) = self.course.attempt(cell) {
            return narrator.say(lang.refusal(refusal));
        }
        let Some(reply) = self.think() else { return Ok(()) };
        narrator.say(lang.reply(&self.course, &reply))?;
        match (reply, self.course.stage) {
            (Reply::Loses(line), Some(stage)) => narrator.say(lang.danger(&line, !stage.learner)),
            (Reply::GoesOn(..), Some(stage)) => self.set_task(stage),
            _ => Ok(()),
        }
    }

    /// After a solution. Returns whether anything follows it.
    fn wind_up(&mut self) -> io::Result<bool> {
        let (narrator, lang) = (self.narrator, self.narrator.lang);
        match self.course.subject {
            _ if self.course.has_graduated() => narrator.say(lang.lessons_done()).map(|()| false),
            Subject::Retry(_) | Subject::Daily(_) => Ok(false),
            Subject::Lesson(lesson) if lesson.next().is_none() => Ok(false),
            _ => {
                narrator.say(lang.plain_go_on())?;
                self.think();
                Ok(true)
            }
        }
    }

    fn save(&mut self) -> io::Result<()> {
        match self.store.map(|store| store.remember(&self.course.take_progress())) {
            Some(Err(error)) => {
                self.narrator.say(self.narrator.lang.not_saved(&error, Paths::Whole))
            }
            _ => Ok(()),
        }
    }
}
