//! The game as lines of text, for screen readers and pipes.

mod lines;
mod narrator;

use std::io;

use lines::{Heard, Lines};
use narrator::Narrator;

use crate::{
    engine::{Reason, Review},
    record::Record,
    rules::{Cell, Slot},
    series::{Mode, Series},
    session::{self, Autosave, Job, Stopwatch},
    settings::{Lang, Settings},
    store::{SaveFile, Saved},
    text::{Charset, Command, clip},
    ui,
};

pub(crate) fn play(
    record: Record,
    settings: &Settings,
    charset: Charset,
    seed: u64,
    autosave: &mut Autosave,
) -> io::Result<()> {
    let (lang, mark_threats) = (settings.lang, settings.mark_threats);
    let (narrator, lines, stopwatch) =
        (Narrator { lang, charset }, Lines::start()?, Stopwatch::start());
    Plain { record, narrator, lang, mark_threats, seed, autosave, lines, stopwatch }.play()
}

/// Says every move of every game.
pub(crate) fn replay(record: &Record, lang: Lang, charset: Charset) -> io::Result<()> {
    let narrator = Narrator { lang, charset };
    record.games().enumerate().try_for_each(|(index, game)| {
        narrator.moves(game, 0)?;
        narrator.state(index + 1, game)
    })
}

struct Plain<'a> {
    record: Record,
    narrator: Narrator,
    lang: Lang,
    mark_threats: bool,
    seed: u64,
    autosave: &'a mut Autosave,
    lines: Lines,
    stopwatch: Stopwatch,
}

impl Plain<'_> {
    fn series(&self) -> &Series {
        &self.record.series
    }

    fn say(&self, words: impl AsRef<str>) -> io::Result<()> {
        self.narrator.say(words)
    }

    fn play(&mut self) -> io::Result<()> {
        self.say(self.lang.plain_welcome())?;
        self.narrator.introduce(self.series())?;
        self.narrator.result(self.series())?;
        loop {
            self.computers_move()?;
            self.narrator.prompt(self.series(), self.mark_threats)?;
            match self.listen()? {
                Heard::Silence => {}
                Heard::Line(line) if Command::parse(&line) != Some(Command::Quit) => {
                    self.obey(&line)?
                }
                Heard::Line(_) | Heard::End => break,
            }
        }
        if self.series().has_time_to_save() { self.save() } else { Ok(()) }
    }

    /// Waits for a line. Gives `Silence` if the mover's time runs out first.
    fn listen(&mut self) -> io::Result<Heard> {
        loop {
            let heard = self.lines.next(session::next_tick(self.series().game()));
            let in_time = self.charge_clock()?;
            match heard {
                Heard::Silence if in_time => {}
                Heard::Line(_) if !in_time => return Ok(Heard::Silence),
                heard => return Ok(heard),
            }
        }
    }

    /// Says whether the game stands as it did, which it does unless the time has just run out.
    fn charge_clock(&mut self) -> io::Result<bool> {
        let before = self.series().game().ending();
        self.record.series.spend(self.stopwatch.lap());
        let unchanged = self.series().game().ending() == before;
        if !unchanged {
            self.conclude()?;
        }
        Ok(unchanged)
    }

    fn computers_move(&mut self) -> io::Result<()> {
        while !self.lines.interrupted() {
            if let Some(job) = Job::for_computer(self.series(), self.seed) {
                let advice =
                    job.run(session::allowance(self.series().game()), &|| self.lines.interrupted());
                if let Some(advice) = advice.filter(|_| !self.lines.interrupted())
                    && self.charge_clock()?
                {
                    self.place(advice.slot)?;
                }
            } else {
                // Computers alone play a match of fixed length to its end.
                let terms = self.series().terms();
                if terms.seating.has_person() || terms.best_of.is_none() || !self.next_game()? {
                    break;
                }
            }
        }
        Ok(())
    }

    fn obey(&mut self, line: &str) -> io::Result<()> {
        let (lang, line) = (self.lang, line.strip_prefix(':').unwrap_or(line));
        if let Ok(cell) = line.parse::<Cell>() {
            // A slot after the end of a game is the first move of the next.
            if self.next_game()? {
                self.computers_move()?;
            }
            return match cell.try_into() {
                Ok(slot) => self.place(slot),
                Err(why) => self.say(lang.refusal(cell, why)),
            };
        }
        let Some(command) = Command::parse(line) else {
            return self.say(lang.plain_unknown(&clip(line, 40)));
        };
        let game = self.series().game().clone();
        match (command, game.ending()) {
            (Command::Board, _) => {
                self.say(ui::diagram(game.position(), Charset::Ascii, lang).trim_end())
            }
            (Command::Describe, _) => self.narrator.describe(game.position()),
            (Command::Moves, _) => self.say(lang.plain_moves(&lang.list(game.moves()))),
            (Command::Score, _) => self.narrator.score(self.series()),
            (Command::Rules, _) => self.say(ui::rules(Charset::Ascii, lang)),
            (Command::Help, _) => self.say(lang.plain_help()),
            (Command::Undo, _) if self.record.series.undo() => {
                self.save()?;
                match &game.moves()[self.series().game().moves().len()..] {
                    [] => self.say(lang.plain_resignation_taken_back()),
                    slots => self.say(lang.plain_taken_back(&lang.list(slots))),
                }
            }
            (Command::Undo, _) => self.say(lang.cannot_undo(&game)),
            (Command::Redo, _) if self.record.series.redo() => self.announce(game.moves().len()),
            (Command::Redo, _) => self.say(lang.nothing_to_redo()),
            (Command::Hint, None) => self.hint(),
            (Command::Resign, None) if self.record.series.resign().is_ok() => self.conclude(),
            (Command::Hint | Command::Resign, _) => self.say(lang.plain_over()),
            (Command::Review, Some(_)) => self.review(),
            (Command::Review | Command::Rematch, None) => self.say(lang.plain_not_over()),
            (Command::Rematch, Some(_)) => {
                self.record = Record::new(self.series().rematch());
                self.seed = self.seed.wrapping_add(1);
                self.autosave.begin(SaveFile::default());
                self.narrator.introduce(self.series())
            }
            (Command::Next, _) => self.next_game().map(drop),
            (Command::Quit, _) => Ok(()),
        }
    }

    fn place(&mut self, slot: Slot) -> io::Result<()> {
        let turn = self.series().game().moves().len();
        match self.record.series.play(slot) {
            Ok(()) => self.announce(turn),
            Err(why) => self.say(self.lang.refusal(slot.cell(), why)),
        }
    }

    /// Saves, and only then says the moves from this one on.
    fn announce(&mut self, turn: usize) -> io::Result<()> {
        self.save()?;
        self.narrator.moves(self.series().game(), turn)?;
        self.narrator.result(self.series())
    }

    fn conclude(&mut self) -> io::Result<()> {
        self.announce(self.series().game().moves().len())
    }

    fn next_game(&mut self) -> io::Result<bool> {
        let began = self.record.series.next_game();
        if began {
            self.save()?;
            self.narrator.introduce(self.series())?;
        }
        Ok(began)
    }

    fn save(&mut self) -> io::Result<()> {
        let warned = self.autosave.is_failing();
        match self.autosave.save(self.record.clone()) {
            Ok(Saved::Beside(path)) => self.say(self.lang.saved_beside(&path)),
            Err(error) if !warned => {
                self.say(format!("{} {}", self.lang.not_saved(error), self.lang.printed_on_exit()))
            }
            _ => Ok(()),
        }
    }

    fn hint(&self) -> io::Result<()> {
        if self.series().terms().seating.mode == Mode::Doubles {
            return self.say(self.lang.no_hints_in_doubles());
        }
        let game = self.series().game();
        let advice =
            Job::Hint(*game.position()).run(session::allowance(game), &|| self.lines.interrupted());
        advice
            .map_or(Ok(()), |it| self.say(self.lang.hint(it.slot, Reason::of(game.position(), it))))
    }

    fn review(&self) -> io::Result<()> {
        let game = self.series().game();
        let mut review = Review::new(game.first().colour(), game.moves());
        while let Some(position) = review.wanted()
            && let Some(advice) = Job::Judge(position).run(None, &|| self.lines.interrupted())
        {
            review.record(position, advice);
        }
        self.narrator.review(game, &review)
    }
}
