//! Playing a match, one line at a time.

use std::io::{self, IsTerminal};

use super::{
    Narrator,
    coach::Coach,
    lines::{Heard, Lines},
    people,
    request::Request,
};
use crate::{
    board,
    learning::{Course, Progress, Subject, TurningPoint, Verdicts},
    rules::{Cell, Slot},
    series::{Attendance, GuestError, Name, Person, Player},
    session::{Answer, Change, Command, Job, Match, Refusal, Saves},
    settings::Settings,
    store::Store,
    system::{Stopwatch, signals},
    text::Paths,
    typeset::{Charset, clip},
};

pub(crate) fn play(
    current: Match,
    narrator: Narrator,
    settings: Settings,
    saves: &Saves,
) -> io::Result<()> {
    let lines = Lines::start(saves)?;
    let store = saves.store.clone();
    Dialogue {
        current,
        narrator,
        settings,
        store,
        lines,
        stopwatch: Stopwatch::start(),
    }
    .run()
}

struct Dialogue {
    current: Match,
    narrator: Narrator,
    settings: Settings,
    store: Store,
    lines: Lines,
    stopwatch: Stopwatch,
}

impl Dialogue {
    fn run(&mut self) -> io::Result<()> {
        self.narrator.say(self.narrator.lang.plain_welcome())?;
        self.save()?;
        self.narrator.introduce(self.current.series())?;
        self.narrator.result(self.current.series())?;
        self.follow_result()?;
        loop {
            self.think()?;
            self.narrator
                .prompt(self.current.series(), self.settings.mark_threats)?;
            match self.listen()? {
                Heard::Silence => {}
                // A script's output stays the same from run to run, unless it asks to quit.
                Heard::End if !io::stdin().is_terminal() => return Ok(()),
                Heard::End => return self.say_where(),
                Heard::Line(line) => match Request::parse(&line) {
                    Some(Request::Quit) => return self.say_where(),
                    Some(Request::EndEvening) if self.current.attend(Attendance::End).is_ok() => {
                        self.save()?;
                        self.narrator.close_evening(self.current.series())?;
                        return self.say_where();
                    }
                    Some(request) => self.obey(request)?,
                    None => self
                        .narrator
                        .say(self.narrator.lang.plain_unknown(&clip(&line, 40)))?,
                },
            }
        }
    }

    /// Waits for a line. Gives `Silence` if the mover's time runs out first.
    fn listen(&mut self) -> io::Result<Heard> {
        loop {
            let heard = self.lines.next(self.current.next_tick());
            match (heard, self.charge_clock()?) {
                (Heard::Silence, true) => {}
                (Heard::Line(_), false) => return Ok(Heard::Silence),
                (heard, _) => return Ok(heard),
            }
        }
    }

    /// Returns `false` if the time has just run out.
    fn charge_clock(&mut self) -> io::Result<bool> {
        match self.current.spend(self.stopwatch.lap()) {
            Some(timeout) => self.tell(timeout).map(|()| false),
            None => Ok(true),
        }
    }

    /// Does the engine's jobs. Computers alone play a match of fixed length to its end.
    fn think(&mut self) -> io::Result<()> {
        while !signals::is_ending() {
            let terms = self.current.series().terms();
            let plays_itself = !terms.seating.has_person() && terms.best_of.is_some();
            let change = if let Some(job) = self.current.job() {
                let answer = job.run(&self.store, self.current.allowance(), &signals::is_ending);
                self.charge_clock()?;
                answer
                    .filter(|_| !signals::is_ending())
                    .and_then(|it| self.current.answer(job, it))
            } else if plays_itself && let Ok(change) = self.current.apply(Command::NextGame) {
                Some(change)
            } else {
                break;
            };
            change.map_or(Ok(()), |change| self.tell(change))?;
        }
        Ok(())
    }

    fn obey(&mut self, request: Request) -> io::Result<()> {
        let (narrator, lang, game) = (self.narrator, self.narrator.lang, self.current.game());
        let series = self.current.series();
        match request {
            Request::Match(Command::Place(cell)) if self.is_between_games() => self.open_with(cell),
            Request::Match(Command::Place(cell)) => self.place(cell),
            Request::Match(command) => self.command(command),
            Request::Join(text) => {
                self.attend(people::arrival(&text, series).map(Attendance::Join))
            }
            Request::Leave(text) => {
                self.attend(people::guest(&text, series, lang).map(Attendance::Leave))
            }
            Request::Rest(text) => {
                self.attend(people::guest(&text, series, lang).map(Attendance::SitOut))
            }
            Request::EndEvening => self.attend(Ok(Attendance::End)),
            Request::Rename(text) => self.rename(&text),
            Request::Standings => narrator.standings(self.current.series()),
            Request::Board => narrator.say(board::diagram(game.position(), Charset::Ascii, lang)),
            Request::Describe => narrator.describe(game.position()),
            Request::Moves => narrator.say(lang.plain_moves(&lang.list(game.moves()))),
            Request::Score => narrator.score(self.current.series()),
            Request::Review | Request::Retry(_) if game.ending().is_none() => {
                narrator.say(lang.refusal(Refusal::GameNotOver))
            }
            Request::Review => self.review(),
            Request::Retry(number) => self.retry(number),
            Request::Skip => narrator.say(lang.plain_help()),
            Request::Record => narrator
                .say(self.current.record().to_string())
                .and_then(|()| self.say_where()),
            Request::Rules => narrator.rules(Charset::Ascii),
            Request::Help => narrator.say(lang.plain_help()),
            Request::Quit => Ok(()),
        }
    }

    fn say_where(&mut self) -> io::Result<()> {
        self.current.save_all();
        let parting = self
            .current
            .path()
            .map(|path| self.narrator.lang.parting(self.current.series(), path));
        parting.map_or(Ok(()), |line| self.narrator.say(line))
    }

    fn attend(&mut self, change: Result<Attendance, GuestError>) -> io::Result<()> {
        if let Err(error) = change.and_then(|change| self.current.attend(change)) {
            return self.refuse(&error);
        }
        self.save()?;
        self.narrator.attendance(self.current.series())
    }

    fn refuse(&self, error: &GuestError) -> io::Result<()> {
        self.narrator.say(self.narrator.lang.guest_error(error))
    }

    fn rename(&mut self, text: &str) -> io::Result<()> {
        let readings = people::old_and_new_names(text);
        for (old, new) in &readings {
            if let Some(person) = people::person(old, self.current.series()) {
                return self.give_name(&person, old, new);
            }
        }
        match readings.first().and_then(|(old, _)| Name::new(old)) {
            Some(old) => self.refuse(&GuestError::Unknown(Player::person(Some(old)))),
            None => self.narrator.say(self.narrator.lang.plain_how_to_rename()),
        }
    }

    /// `called` is what the line called the person.
    fn give_name(&mut self, person: &Person, called: &str, new: &Name) -> io::Result<()> {
        if let Err(error) = self.current.rename(&[(person.identity, new.clone())]) {
            return self.refuse(&error);
        }
        self.save()?;
        if let Some(old) = &person.player.name {
            // If this fails, so has the save, which has said why.
            _ = self.store.remember(&self.settings.correct_name(old, new));
        }
        self.narrator
            .say(self.narrator.lang.plain_renamed(called, new.as_str()))
    }

    fn is_between_games(&self) -> bool {
        self.current.game().ending().is_some() && self.current.series().decision().is_none()
    }

    /// Begins the next game with this move, if it could be played there. A slip must not cost the
    /// undo and the review of the last.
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

    /// To type a held move again is to insist on it.
    fn place(&mut self, cell: Cell) -> io::Result<()> {
        match Slot::try_from(cell) {
            Ok(slot) if self.current.is_held(slot) => self.command(Command::Insist(slot)),
            _ => self.command(Command::Place(cell)),
        }
    }

    fn command(&mut self, command: Command) -> io::Result<()> {
        match self.current.apply(command) {
            Ok(change) => self.tell(change),
            // That is what an empty line asks for, and it deserves no complaint.
            Err(_) if command == Command::NextGame => Ok(()),
            Err(refusal) => self.narrator.say(self.narrator.lang.refusal(refusal)),
        }
    }

    /// Saves, and only then says what changed.
    fn tell(&mut self, change: Change) -> io::Result<()> {
        self.save()?;
        let went_on = matches!(change, Change::WentOn { .. });
        self.narrator.change(self.current.series(), change)?;
        if went_on {
            self.follow_result()?;
        }
        Ok(())
    }

    /// Says what hints a win took, or what level it has earned.
    fn follow_result(&self) -> io::Result<()> {
        let lang = self.narrator.lang;
        if let Some(hints) = self.current.winners_hints() {
            self.narrator.say(lang.won_with_hints(hints))?;
        }
        if let Some(level) = self.current.offer() {
            self.narrator
                .say(lang.plain_next_level(lang.level(level)))?;
        }
        Ok(())
    }

    fn save(&mut self) -> io::Result<()> {
        if let Err(error) = self.store.remember(&self.current.take_settings()) {
            self.narrator
                .say(self.narrator.lang.not_saved(&error, Paths::Whole))?;
        }
        if let Some(notice) = self.current.save() {
            self.narrator
                .say(self.narrator.lang.save_notice(&notice, Paths::Whole))?;
        }
        Ok(())
    }

    fn review(&self) -> io::Result<()> {
        let game = self.current.game();
        let review = game.transcript().review();
        self.narrator.review(game, &review)?;
        let mut verdicts = Verdicts::new(game.positions());
        while let Some(position) = verdicts.wanted()
            && let Some(Answer::Advice(advice)) =
                Job::Judge(position).run(&self.store, None, &signals::is_ending)
        {
            verdicts.record(position, advice);
        }
        self.narrator.verdicts(game, &review, &verdicts)
    }

    fn retry(&self, number: Option<usize>) -> io::Result<()> {
        let (narrator, review) = (self.narrator, self.current.game().transcript().review());
        let turn = match (number, &review.turning_point) {
            (None, TurningPoint::Mistake(turn)) => Some(*turn),
            _ => number.and_then(|it| it.checked_sub(1)),
        };
        let Some(finding) = turn.and_then(|it| review.finding(it)) else {
            return narrator.say(narrator.lang.plain_no_retry());
        };
        let course = Course::new(Subject::Retry(finding.clone().into()), Progress::default());
        Coach {
            course,
            narrator,
            lines: &self.lines,
            store: &self.store,
        }
        .run()?;
        narrator.say(narrator.lang.plain_back_to_match())
    }
}
