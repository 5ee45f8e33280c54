//! What plain mode says about a match.

mod evening;
mod help;
mod position;
mod review;

use std::{
    io::{self, Write},
    path::Path,
};

pub(super) use review::Reviewer;

use crate::{
    board,
    learning::RulePage,
    rules::Colour,
    series::{BestOf, Game, Mode, Seat, Series},
    session::{Change, Match, Warning},
    settings::Lang,
    typeset::{Charset, wrap},
};

#[derive(Clone, Copy)]
pub(crate) struct Narrator {
    pub lang: Lang,
    pub charset: Charset,
}

impl Narrator {
    pub fn say(&self, words: impl AsRef<str>) -> io::Result<()> {
        writeln!(io::stdout(), "{}", self.charset.show(words.as_ref()))
    }

    /// Says words that have this path in them.
    pub fn say_with_path(&self, words: &str, path: &Path) -> io::Result<()> {
        writeln!(io::stdout(), "{}", self.charset.show_with_path(words, path))
    }

    /// Such as `Ana (Red)`, or just `Red`.
    fn player(&self, game: &Game, seat: Seat) -> String {
        let lang = self.lang;
        let seating = &game.terms().seating;
        let name = lang.player(seating, seat);
        if name == lang.seat(seat, seating.mode) {
            name
        } else {
            lang.seated_as(&name, lang.colour(seat.colour()))
        }
    }

    /// The rules, with diagrams in these characters, or with none and the board in words.
    pub fn rules(&self, diagrams: Option<Charset>) -> io::Result<()> {
        const WIDTH: usize = 76;
        let section =
            |title: &str, text| title.to_uppercase() + "\n\n" + &wrap(text, WIDTH).join("\n");
        let mut paragraphs = Vec::new();
        if diagrams.is_none() {
            paragraphs.push(section(self.lang.board_title(), self.lang.board_in_words()));
        }
        for &page in RulePage::ALL {
            paragraphs.push(section(
                self.lang.rule_title(page),
                self.lang.rule_text(page),
            ));
            if let (Some(position), Some(charset)) = (page.diagram(), diagrams) {
                paragraphs.push(board::diagram(&position, charset, self.lang));
            }
        }
        self.say(paragraphs.join("\n\n"))
    }

    /// Every move of every game.
    pub fn replay(&self, series: &Series) -> io::Result<()> {
        for (game, number) in series.games().zip(1..) {
            self.moves(game, 0)?;
            self.state(number, game)?;
        }
        Ok(())
    }

    pub fn change(&self, current: &Match, change: Change) -> io::Result<()> {
        let lang = self.lang;
        let series = current.series();
        match change {
            Change::WentOn { from } => {
                self.moves(series.game(), from)?;
                match series.game().ending() {
                    Some(ending) if current.is_what_if() => self.say(format!(
                        "{}. {}",
                        lang.result_by_colour(ending),
                        lang.explanation_by_ear(series.game(), ending)
                    )),
                    _ => self.result(series),
                }
            }
            Change::TookBack(slots) if slots.is_empty() => {
                self.say(lang.plain_resignation_taken_back())
            }
            Change::TookBack(slots) => self.say(lang.plain_taken_back(&lang.list(slots))),
            Change::Began => self.introduce(series),
            Change::HeldBack(warning) => self.warn(warning),
            Change::Danger(line) => self.say(lang.danger(&line, !series.game().position().mover())),
            Change::SeekingHint => Ok(()),
            Change::Hint(hint) => self.say(lang.hint(hint)),
            Change::Withdrawn(slot) => self.say(lang.withdrawn(slot)),
            Change::Offer(level) => self.say(lang.plain_next_level(lang.level(level))),
        }
    }

    fn warn(&self, Warning { slot, safe, .. }: Warning) -> io::Result<()> {
        let lang = self.lang;
        let advice = lang.plain_second_look(slot);
        self.say(format!("{} {advice}", lang.second_look(slot)))?;
        if let Some(safe) = safe {
            self.say(lang.plain_safe(&lang.list(safe)))?;
        }
        Ok(())
    }

    pub fn introduce(&self, series: &Series) -> io::Result<()> {
        let lang = self.lang;
        let game = series.game();
        let terms = series.terms();
        let seating = &terms.seating;
        let number = lang.game_number(series.number(), terms.best_of.map(BestOf::games));
        let players = lang.list(seating.seats().map(|seat| self.player(game, seat)));
        self.say(format!("{number}. {players}."))?;
        self.place_in_round(series)?;
        if seating.mode == Mode::Doubles {
            self.say(lang.no_conferring())?;
        }
        for seat in seating.seats() {
            if seating[seat].has_net {
                self.say(lang.has_net(&lang.player(seating, seat)))?;
            }
        }
        if !game.moves().is_empty() {
            self.say(lang.plain_moves(&lang.list(game.moves())))?;
        }
        Ok(())
    }

    pub fn prompt(&self, current: &Match, mark_threats: bool) -> io::Result<()> {
        let lang = self.lang;
        let series = current.series();
        let game = series.game();
        if game.ending().is_some() && current.is_what_if() {
            return self.say(lang.plain_after_what_if());
        }
        if game.ending().is_some() && series.evening().is_some() {
            return self.say(lang.plain_between_games());
        }
        if series.can_change_partners() {
            self.say(lang.plain_partners())?;
        }
        if game.ending().is_some() {
            return match series.decision() {
                Some(_) => self.say(lang.plain_after_match()),
                None => self.say(lang.plain_after_game()),
            };
        }
        if mark_threats {
            self.threats(game.position())?;
        }
        if current.is_what_if() {
            write!(io::stdout(), "{} ", self.charset.show(lang.what_if()))?;
        }
        self.whose_turn(game)
    }

    fn whose_turn(&self, game: &Game) -> io::Result<()> {
        let lang = self.lang;
        let to_move = lang.to_move(&self.player(game, game.seat_to_move()));
        let Some(left) = game.time_left(game.position().mover()) else {
            return self.say(format!("{to_move}."));
        };
        if game.running_low().is_some() {
            self.say(lang.plain_time_is_low())?;
        }
        let time = lang.plain_time_left(&lang.time(left));
        self.say(format!("{to_move}, {time}."))
    }

    pub fn clocks(&self, game: &Game) -> io::Result<()> {
        let lang = self.lang;
        if !game.is_timed() {
            return self.say(lang.plain_no_clock());
        }
        for colour in Colour::ALL {
            let time = match game.time_left(colour) {
                Some(left) => lang.plain_time_left(&lang.time(left)),
                None => lang.plain_untimed().into(),
            };
            self.say(format!("{}{} {time}.", lang.colour(colour), lang.colon()))?;
        }
        Ok(())
    }

    /// The moves from this one on, and what each joins.
    pub fn moves(&self, game: &Game, from: usize) -> io::Result<()> {
        for (turn, &slot) in game.moves().iter().enumerate().skip(from) {
            let seat = game.seat_at(turn);
            let joins = match slot.ends(seat.colour()) {
                Some(ends) => self.lang.joins(slot, ends),
                None => String::new(),
            };
            self.say(self.lang.plain_plays(&self.player(game, seat), &joins))?;
        }
        Ok(())
    }

    /// The move with this number and its neighbours, each with its own number.
    pub fn moves_around(&self, game: &Game, number: usize) -> io::Result<()> {
        const ON_EACH_SIDE: usize = 2;
        let lang = self.lang;
        let moves = game.moves();
        if !(1..=moves.len()).contains(&number) {
            return self.say(lang.plain_no_such_move(&lang.moves(moves.len())));
        }
        for (turn, slot) in moves.iter().enumerate() {
            if number.abs_diff(turn + 1) <= ON_EACH_SIDE {
                let colour = lang.colour(game.seat_at(turn).colour());
                self.say(format!(
                    "{} {colour} {slot}.",
                    lang.plain_move_number(turn + 1)
                ))?;
            }
        }
        Ok(())
    }

    pub fn state(&self, number: usize, game: &Game) -> io::Result<()> {
        self.say(self.lang.state_of(number, game))?;
        if let Some(ending) = game.ending() {
            self.say(self.lang.explanation_by_ear(game, ending))?;
        }
        Ok(())
    }

    /// Says nothing while the game goes on.
    pub fn result(&self, series: &Series) -> io::Result<()> {
        if series.game().ending().is_none() {
            return Ok(());
        }
        self.state(series.number(), series.game())?;
        self.score(series)?;
        self.coming_game(series)?;
        let Some(decision) = series.decision() else {
            return Ok(());
        };
        let seating = &series.terms().seating;
        let team = self.lang.winners(seating, decision.winner());
        self.say(self.lang.decision(seating, decision, &team) + ".")
    }

    pub fn score(&self, series: &Series) -> io::Result<()> {
        if series.evening().is_some() {
            return self.standings(series);
        }
        let lang = self.lang;
        let score = series.score();
        let seating = &series.terms().seating;
        let teams =
            Colour::ALL.map(|colour| format!("{} {}", lang.team(seating, colour), score[colour]));
        self.say(lang.plain_score(&teams.join(", ")))
    }
}
