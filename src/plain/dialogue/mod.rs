//! Playing a match, one line at a time.

mod corrections;
mod guests;
mod people;
mod review;
mod tables;
mod what_if;

use std::{
    collections::VecDeque,
    io::{self, IsTerminal},
    time::{Duration, Instant},
};

use super::{
    Narrator,
    lines::{Heard, Lines},
    request::Request,
};
use crate::{
    rules::{Cell, Slot},
    series::{Attendance, Name},
    session::{Change, Command, Job, Match, Refusal, SaveNotice, Saves},
    store::Memory,
    system::{Stopwatch, signals},
    text::Paths,
    typeset::clip,
};

/// The most of a line that is repeated in saying that it was not understood.
const LONGEST_ECHO: usize = 40;

/// A move that comes this soon after a loss on time was being typed for the game that was lost.
const MOVE_ON_ITS_WAY: Duration = Duration::from_secs(5);

/// Ends the dialogue from within, as a failed write would. No write fails with this kind of error.
const OVERTAKEN: io::ErrorKind = io::ErrorKind::AlreadyExists;

/// `before` is what was known before a match whose names were typed on the command line.
pub(crate) fn play(
    current: Match,
    before: Option<Memory>,
    narrator: Narrator,
    mark_threats: bool,
    saves: &Saves,
) -> io::Result<()> {
    let mut dialogue = Dialogue {
        current,
        narrator,
        mark_threats,
        saves: saves.clone(),
        lines: Lines::start(saves)?,
        stopwatch: Stopwatch::start(),
        flag_fell: None,
        real_match: None,
        suggestions: VecDeque::new(),
        is_in_doubt: false,
        answer: None,
    };
    match dialogue.run(before) {
        Err(error) if error.kind() == OVERTAKEN => Ok(()),
        result => result,
    }
}

struct Dialogue {
    current: Match,
    narrator: Narrator,
    mark_threats: bool,
    saves: Saves,
    lines: Lines,
    stopwatch: Stopwatch,
    /// When a clock ran out, until the next line comes.
    flag_fell: Option<Instant>,
    /// The match that waits while `current` is a what-if.
    real_match: Option<Match>,
    /// Each new name that looks like a known one, and that one, for `yes` to take.
    suggestions: VecDeque<(Name, Name)>,
    /// Whether the first of those is still to be put as a question.
    is_in_doubt: bool,
    /// Why the answer to a `retry` was right, until something else is asked.
    answer: Option<String>,
}

impl Dialogue {
    fn run(&mut self, before: Option<Memory>) -> io::Result<()> {
        self.narrator.say(self.narrator.lang.plain_welcome())?;
        if let Some(memory) = before {
            self.say_what_is_known(&memory)?;
        }
        self.open_the_match()?;
        self.converse()
    }

    fn open_the_match(&mut self) -> io::Result<()> {
        self.save()?;
        if self
            .current
            .series()
            .evening()
            .is_some_and(|evening| evening.is_over)
        {
            self.narrator.close_evening(self.current.series())?;
            self.narrator
                .say(self.narrator.lang.plain_evening_was_ended())?;
        }
        if self.current.game().is_timed() && self.current.game().is_untouched() {
            self.narrator.say(self.narrator.lang.clocks_wait())?;
        }
        self.narrator.introduce(self.current.series())?;
        self.narrator.result(self.current.series())?;
        self.say_overall()
    }

    fn converse(&mut self) -> io::Result<()> {
        loop {
            self.think()?;
            self.narrator.prompt(&self.current, self.mark_threats)?;
            let line = match self.listen()? {
                Heard::Line(line) => line,
                Heard::Silence => continue,
                // The save's path differs from run to run, so a script is told it only if it quits.
                Heard::End if !io::stdin().is_terminal() => return Ok(()),
                Heard::End => return self.leave(),
            };
            let is_late = self
                .flag_fell
                .take()
                .is_some_and(|fell| fell.elapsed() < MOVE_ON_ITS_WAY);
            match Request::parse(&line) {
                Some(Request::Match(Command::Place(cell))) if is_late => {
                    self.narrator.say(self.narrator.lang.plain_too_late(cell))?;
                }
                Some(Request::Match(Command::Place(cell))) if self.must_ask_who() => {
                    self.ask_who(cell)?;
                }
                Some(Request::Quit) => return self.leave(),
                Some(Request::Match(Command::NextGame)) if self.current.is_what_if() => {}
                Some(request)
                    if self.current.is_what_if() && what_if::needs_the_real_match(&request) =>
                {
                    self.narrator
                        .say(self.narrator.lang.plain_not_in_a_what_if())?;
                }
                Some(Request::EndEvening) => match self.current.attend(Attendance::End) {
                    Ok(()) => return self.close_evening(),
                    Err(error) => self.refuse(&error)?,
                },
                Some(request) => self.obey(request)?,
                None => {
                    let echo = clip(&line, LONGEST_ECHO);
                    self.narrator.say(self.narrator.lang.plain_unknown(&echo))?;
                }
            }
        }
    }

    fn close_evening(&mut self) -> io::Result<()> {
        self.save()?;
        self.narrator.close_evening(self.current.series())?;
        self.say_where_saved()
    }

    /// Waits for a line. Gives `Silence` if the mover's time runs low or out first.
    fn listen(&mut self) -> io::Result<Heard> {
        let was_low = self.current.game().running_low().is_some();
        loop {
            let heard = self.lines.next(self.current.next_tick());
            let has_run_out = self.charge_clock()?;
            match heard {
                Heard::End => return Ok(Heard::End),
                // An empty line that crossed with the flag must not begin the next game.
                Heard::Line(line) if has_run_out && line.is_empty() => return Ok(Heard::Silence),
                Heard::Silence if has_run_out => return Ok(Heard::Silence),
                Heard::Silence if !was_low && self.current.game().running_low().is_some() => {
                    return Ok(Heard::Silence);
                }
                Heard::Line(_) => return Ok(heard),
                Heard::Silence => {}
            }
        }
    }

    /// Takes the time that has passed off the mover's clock. Returns whether it has just run out.
    fn charge_clock(&mut self) -> io::Result<bool> {
        let Some(timeout) = self.current.spend(self.stopwatch.lap()) else {
            self.save()?;
            return Ok(false);
        };
        self.flag_fell = Some(Instant::now());
        self.tell(timeout)?;
        Ok(true)
    }

    /// Does the match's jobs, until a person is needed.
    fn think(&mut self) -> io::Result<()> {
        while !signals::is_ending() {
            if let Some(job) = self.current.job() {
                self.run_job(job)?;
            } else if self.plays_itself()
                && let Ok(change) = self.current.apply(Command::NextGame)
            {
                self.tell(change)?;
            } else {
                break;
            }
        }
        Ok(())
    }

    /// Computers alone play a match of fixed length to its end, without waiting between games.
    fn plays_itself(&self) -> bool {
        let terms = self.current.series().terms();
        !terms.seating.has_person() && terms.best_of.is_some()
    }

    fn run_job(&mut self, job: Job) -> io::Result<()> {
        let answer = job.run(
            &self.saves.store,
            self.current.allowance(),
            &signals::is_ending,
        );
        self.charge_clock()?;
        // A search that a signal cut short may have given a poor move.
        if signals::is_ending() {
            return Ok(());
        }
        if let Some(answer) = answer
            && let Some(change) = self.current.take_result(job, answer)
        {
            self.tell(change)?;
        }
        Ok(())
    }

    fn obey(&mut self, request: Request) -> io::Result<()> {
        let narrator = self.narrator;
        let lang = narrator.lang;
        let game = self.current.game();
        let series = self.current.series();
        if !matches!(request, Request::Why | Request::Survey(_)) {
            self.answer = None;
        }
        match request {
            Request::Match(Command::Place(cell)) if self.is_between_games() => self.open_with(cell),
            Request::Match(Command::Place(cell)) => self.place(cell),
            Request::Match(Command::ShowDanger) if game.ending().is_some() => self.review(),
            Request::Why => self.why(),
            Request::Match(Command::NewMatch) => {
                self.say_where_saved()?;
                self.command(Command::NewMatch)
            }
            Request::Match(command) => self.command(command),
            Request::Join(text) => self.join(&text),
            Request::Leave(text) => self.attend_as(&text, Attendance::Leave),
            Request::Rest(text) => self.attend_as(&text, Attendance::SitOut),
            Request::Rename(text) => self.rename(&text),
            Request::Separate(text) => self.separate(&text),
            Request::Net(text) => self.switch_net(&text),
            Request::Yes => self.take_suggestion(),
            Request::No => self.refuse_suggestion(),
            Request::People => self.list_people(),
            Request::Tables => self.list_tables(),
            Request::Table(text) => self.go_to_table(&text),
            Request::Standings => narrator.standings(series),
            Request::Survey(survey) => narrator.survey(game.position(), survey),
            Request::Clock => narrator.clocks(game),
            Request::MovesAround(number) => narrator.moves_around(game, number),
            Request::Moves => narrator.say(lang.plain_moves(&lang.list(game.moves()))),
            Request::Score => {
                narrator.score(series)?;
                self.say_overall()
            }
            Request::Review => self.review(),
            Request::ReviewAll => self.review_all(),
            Request::Retry(number) => self.retry(number),
            Request::Record => {
                narrator.say(self.current.record().to_string())?;
                self.say_where_saved()
            }
            Request::WhatIf(number) => self.begin_what_if(number),
            Request::Back => self.end_what_if(),
            Request::Help | Request::Skip => narrator.help(&self.current),
            // These can end the dialogue, so `run` deals with them.
            Request::Quit | Request::EndEvening => Ok(()),
        }
    }

    fn say_where_saved(&mut self) -> io::Result<()> {
        self.current.save_all();
        if let Some(path) = self.current.path() {
            let parting = self
                .narrator
                .lang
                .parting(&self.current.series().summary(), path);
            self.narrator.say_with_path(&parting, path)?;
        }
        Ok(())
    }

    fn is_between_games(&self) -> bool {
        let has_ended = self.current.game().ending().is_some();
        has_ended && !self.current.is_what_if() && self.current.series().decision().is_none()
    }

    /// Begins the next game with this move, if it could be played there. The move is checked first,
    /// because once the next game begins, the last can no longer be undone or reviewed.
    fn open_with(&mut self, cell: Cell) -> io::Result<()> {
        let opening = self.current.series().next_opening();
        if let Err(why) = Slot::try_from(cell).and_then(|slot| opening.joins(slot)) {
            return self
                .narrator
                .say(self.narrator.lang.refusal(Refusal::Illegal(cell, why)));
        }
        self.command(Command::NextGame)?;
        self.think()?;
        self.command(Command::Place(cell))
    }

    /// If the safety net has held this move back, typing it again plays it.
    fn place(&mut self, cell: Cell) -> io::Result<()> {
        match Slot::try_from(cell) {
            Ok(slot) if self.current.is_held(slot) => self.command(Command::Insist(slot)),
            _ => self.command(Command::Place(cell)),
        }
    }

    fn command(&mut self, command: Command) -> io::Result<()> {
        match self.current.apply(command) {
            Ok(change) => self.tell(change),
            // An empty line asks for the next game, and is ignored when there is none to begin.
            Err(_) if command == Command::NextGame => Ok(()),
            Err(refusal) => self.narrator.say(self.narrator.lang.refusal(refusal)),
        }
    }

    /// Saves, and only then says what changed.
    fn tell(&mut self, change: Change) -> io::Result<()> {
        self.save()?;
        let went_on = matches!(change, Change::WentOn { .. });
        self.narrator.change(&self.current, change)?;
        if went_on {
            self.say_winners_hints()?;
            self.say_overall()?;
        }
        Ok(())
    }

    /// The rivals' score over all their matches, if this is a moment for it.
    fn say_overall(&mut self) -> io::Result<()> {
        if self.current.is_time_for_overall()
            && let Some(job) = self.current.background_job()
        {
            self.run_job(job)?;
        }
        match self.current.overall() {
            Some(overall) => self
                .narrator
                .say(self.narrator.lang.overall_score(&overall, usize::MAX)),
            None => Ok(()),
        }
    }

    fn say_winners_hints(&self) -> io::Result<()> {
        if let Some(hints) = self.current.winners_hints() {
            self.narrator
                .say(self.narrator.lang.won_with_hints(hints))?;
        }
        Ok(())
    }

    /// Fails if the match has gone on in another window, which ends the dialogue.
    fn save(&mut self) -> io::Result<()> {
        let Some(notice) = self.current.save() else {
            return Ok(());
        };
        let words = self.narrator.lang.save_notice(&notice, Paths::Whole);
        match (notice, self.current.path()) {
            (SaveNotice::Overtaken, _) => {
                self.narrator.say(words)?;
                Err(OVERTAKEN.into())
            }
            (_, Some(path)) => self.narrator.say_with_path(&words, path),
            (_, None) => self.narrator.say(words),
        }
    }
}
