//! What plain mode says in the review of a game.

use std::io;

use super::Narrator;
use crate::{
    learning::{Fault, Review, TurningPoint, Verdicts, Why},
    rules::Colour,
    series::Game,
};

impl Narrator {
    fn say_of_move(&self, turn: usize, words: &str) -> io::Result<()> {
        self.say(format!("{} {words}", self.lang.plain_move_number(turn + 1)))
    }

    fn why(&self, why: Option<Why>, defender: Colour) -> io::Result<()> {
        let Some(why) = why else { return Ok(()) };
        self.say(self.lang.why(&why, self.lang.colour(defender)))
    }

    pub fn review(&self, game: &Game, review: &Review) -> io::Result<()> {
        let lang = self.lang;
        for finding in &review.findings {
            self.say_of_move(finding.turn, &lang.finding(finding))?;
            self.say(lang.proof(finding))?;
            let mover = finding.before.mover();
            let defender = match finding.fault {
                Fault::Allows => mover,
                Fault::Misses => !mover,
            };
            self.why(finding.why(), defender)?;
        }
        match &review.turning_point {
            TurningPoint::Mistake(turn) => self.say(format!(
                "{} {}",
                lang.plain_turning_point(turn + 1),
                lang.plain_retry()
            )),
            TurningPoint::Attack { turn, line } => {
                let winner = game.seat_at(*turn).colour();
                self.say_of_move(*turn, &lang.attack(winner, line))?;
                self.say(lang.forced_line(line, winner))?;
                self.why(Why::of_win(game.rewound(*turn).position(), line), !winner)
            }
            TurningPoint::None => self.say(lang.no_findings()),
        }
    }

    /// What perfect play makes of the moves.
    pub fn verdicts(&self, game: &Game, review: &Review, verdicts: &Verdicts) -> io::Result<()> {
        let mut marks = Vec::new();
        for (turn, &slot) in game.moves().iter().enumerate() {
            if let Some(mark) = verdicts.mark(turn) {
                marks.push((turn, self.lang.mark(slot, mark)));
            }
        }
        if !marks.is_empty() {
            self.say(self.lang.plain_perfect_play())?;
        } else if review.findings.is_empty() {
            // Beside findings, "no mistakes" would read as a contradiction.
            self.say(self.lang.no_mistakes())?;
        }
        for (turn, words) in marks {
            self.say_of_move(turn, &words)?;
        }
        Ok(())
    }
}
