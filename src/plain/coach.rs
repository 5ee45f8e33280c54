//! Lessons, puzzles and second tries, one line at a time.

use std::{io, ops::ControlFlow};

use super::{
    Narrator,
    lines::{Heard, Lines},
    request::{Request, Survey},
};
use crate::{
    learning::{Course, Finding, Goal, Judgement, Stage, Subject, Why},
    rules::{Cell, Position, Slot},
    session::{Command, Saves},
    settings::{Lang, Setting},
    system::signals,
    text::Paths,
};

pub(crate) fn practise(course: Course, narrator: Narrator, saves: &Saves) -> io::Result<()> {
    let lines = Lines::start(saves)?;
    Coach::new(course, narrator, &lines, saves).run()
}

/// Asks for a better move. Returns why the answer is right, if one is found.
pub(super) fn retry(
    finding: &Finding,
    narrator: Narrator,
    lines: &Lines,
    saves: &Saves,
) -> io::Result<Option<String>> {
    let mut coach = Coach::new(Course::retry(finding.clone()), narrator, lines, saves);
    coach.run()?;
    Ok(coach.reason.filter(|_| !coach.course.has_a_move_to_find()))
}

struct Coach<'a> {
    course: Course,
    narrator: Narrator,
    lines: &'a Lines,
    saves: &'a Saves,
    /// The right moves so far, and the replies to them.
    line: Vec<Slot>,
    /// What `why` says of the last try.
    reason: Option<String>,
}

impl<'a> Coach<'a> {
    fn new(course: Course, narrator: Narrator, lines: &'a Lines, saves: &'a Saves) -> Self {
        Self {
            course,
            narrator,
            lines,
            saves,
            line: Vec::new(),
            reason: None,
        }
    }

    fn help(&self) -> io::Result<()> {
        self.narrator.say(match self.course.subject {
            Subject::Retry(_) => self.narrator.lang.plain_retry_help(),
            _ => self.narrator.lang.plain_practice_help(),
        })
    }

    fn run(&mut self) -> io::Result<()> {
        self.help()?;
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
            Some(Request::Why | Request::Match(Command::ShowDanger)) => self.explain(stage)?,
            Some(Request::Survey(Survey::Describe)) => {
                narrator.survey(position, Survey::Describe)?;
                self.set_task(stage)?;
            }
            Some(Request::Survey(survey)) => narrator.survey(position, survey)?,
            Some(Request::Help) => {
                self.help()?;
                narrator.say(lang.help_elsewhere())?;
                self.set_task(stage)?;
            }
            Some(Request::Back) if matches!(self.course.subject, Subject::Retry(_)) => {
                return Ok(ControlFlow::Break(()));
            }
            _ => self.help()?,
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
        let tried = self.course.tried();
        match self.course.take_result(inquiry, result).zip(tried) {
            Some((judgement, tried)) => self.tell(tried, &judgement),
            None => Ok(()),
        }
    }

    /// Says why the last try fails, or else what was wrong with the move that is being tried again.
    /// It never gives the answer.
    fn explain(&self, stage: Stage) -> io::Result<()> {
        let narrator = self.narrator;
        let lang = narrator.lang;
        let finding = match (&self.reason, &self.course.subject) {
            (Some(reason), _) => return narrator.say(reason),
            (None, Subject::Retry(finding)) if stage.is_first => finding,
            (None, _) => return self.set_task(stage),
        };
        let Some(line) = &finding.allowed else {
            return narrator
                .say(lang.missed_a_win_in(finding.played, lang.in_pieces(finding.pieces)));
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
        self.reason = None;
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

    fn tell(&mut self, tried: Slot, judgement: &Judgement) -> io::Result<()> {
        let narrator = self.narrator;
        let lang = narrator.lang;
        let Some(stage) = self.course.stage else {
            return Ok(());
        };
        let verdict = lang.judgement(&self.course, judgement);
        self.reason = lang.why_it_fails(&stage.exercise.position, judgement);
        match (judgement, &self.course.subject) {
            (
                Judgement::Defends {
                    defence: Some(defence),
                    only_delays,
                },
                Subject::Retry(finding),
            ) => {
                let attack = lang.attack_met_by_ear(defence, &finding.before, *only_delays);
                let reason = format!("{}\n{attack}", lang.method(defence));
                self.reason = Some(format!("{}\n{reason}", how_it_lost(finding, lang)));
                narrator.say(format!("{verdict} {reason}"))
            }
            (Judgement::Solved, Subject::Retry(finding)) => {
                self.line.push(tried);
                self.reason = why_it_wins(&finding.before, &self.line, lang);
                narrator.say(verdict)
            }
            (Judgement::Solved, _) => {
                narrator.say(verdict)?;
                self.tell_size_change()
            }
            (Judgement::Loses(line), _) => {
                narrator.say(verdict)?;
                narrator.say(lang.danger(line, !stage.learner))
            }
            (Judgement::GoesOn(reply, _), _) => {
                self.line.extend([tried, *reply]);
                narrator.say(verdict)?;
                self.set_task(stage)
            }
            _ => narrator.say(verdict),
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

/// The move that was played in the game, and the win that it allowed.
fn how_it_lost(finding: &Finding, lang: Lang) -> String {
    let win = finding.allowed.as_ref().map_or(&[][..], |line| &line[1..]);
    let win = lang.forced_line(win, !finding.before.mover());
    lang.move_in_the_game(finding.played, &win)
}

/// A win that the learner has played out, and its reason.
fn why_it_wins(start: &Position, line: &[Slot], lang: Lang) -> Option<String> {
    let learner = start.mover();
    let why = lang.why(&Why::of_any_win(start, line)?, lang.colour(!learner));
    Some(format!("{}\n{why}", lang.forced_line(line, learner)))
}
