//! What plain mode says about an evening.

use std::io;

use super::Narrator;
use crate::series::{Guest, Series};

impl Narrator {
    pub fn standings(&self, series: &Series) -> io::Result<()> {
        for standing in &series.standings().rows {
            self.say(self.lang.standing(standing))?;
        }
        Ok(())
    }

    /// Says nothing outside an evening of rounds.
    pub(super) fn place_in_round(&self, series: &Series) -> io::Result<()> {
        let Some(round) = series.round() else {
            return Ok(());
        };
        let game = self
            .lang
            .game_number(series.number(), Some(round.last_game));
        self.say(format!("{}, {game}.", self.lang.round(round.number)))
    }

    /// Says nothing outside an evening.
    pub(super) fn coming_game(&self, series: &Series) -> io::Result<()> {
        let lang = self.lang;
        let Some(evening) = series.evening() else {
            return Ok(());
        };
        let Some(line_up) = series.line_up() else {
            return Ok(());
        };
        if let Some(round) = series.completed_round() {
            if round.is_partial {
                self.say(lang.not_everyone_met())?;
            }
            let news = lang.round_is_over(round.number);
            self.say(format!("{news}. {}", lang.plain_after_round()))?;
        }
        let game = &line_up.game;
        let seating = &game.terms().seating;
        let players = lang.list(seating.seats().map(|seat| self.player(game, seat)));
        self.say(lang.plain_coming(&players, &lang.player(seating, game.first())))?;
        if !line_up.up_next.is_empty() {
            self.say(lang.plain_then(&lang.line_up(&line_up.up_next, evening.rotation)))?;
        }
        Ok(())
    }

    pub fn attendance(&self, series: &Series) -> io::Result<()> {
        let lang = self.lang;
        let Some(evening) = series.evening() else {
            return Ok(());
        };
        let guests = evening.guests.iter().map(|guest| self.guest(series, guest));
        self.say(lang.plain_present(&lang.list(guests)))?;
        if series.game().is_untouched() {
            self.introduce(series)?;
        } else if series.game().ending().is_some() {
            self.coming_game(series)?;
        }
        Ok(())
    }

    /// The guest's name, and whether they are sitting out.
    fn guest(&self, series: &Series, guest: &Guest) -> String {
        let name = self.lang.guest(&guest.player);
        if series.is_resting(guest) {
            self.lang.seated_as(&name, self.lang.sits_out())
        } else {
            name
        }
    }

    /// The winner, who beat whom, and how any tie was broken.
    pub fn close_evening(&self, series: &Series) -> io::Result<()> {
        let lang = self.lang;
        let standings = series.standings();
        self.say(lang.leaders(&standings, true) + ".")?;
        self.standings(series)?;
        for winner in standings.rows.iter().filter(|row| row.total.won > 0) {
            let mut beaten = Vec::new();
            for (loser, wins) in standings.beaten_by(winner) {
                beaten.push(lang.seated_as(&lang.entrant(loser), &wins.to_string()));
            }
            self.say(lang.beat(&lang.entrant(winner), &lang.list(beaten)))?;
        }
        if let Some(reason) = lang.ties(&standings) {
            self.say(reason)?;
        }
        Ok(())
    }
}
