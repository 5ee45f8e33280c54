//! What plain mode says in the review of a game.

use std::io;

use super::Narrator;
use crate::{
    learning::{Finding, Mark, Review, TurningPoint, Victory, Why},
    rules::Slot,
    series::Game,
};

/// How many moves `moves 15` gives on each side of that one.
const MOVES_AROUND: usize = 2;

impl Narrator {
    fn say_of_move(&self, turn: usize, words: &str) -> io::Result<()> {
        self.say(format!("{} {words}", self.lang.plain_move_number(turn + 1)))
    }

    /// The move with this number and its neighbours, each with its own number.
    pub fn moves_around(&self, game: &Game, number: usize) -> io::Result<()> {
        let moves = game.moves();
        if !(1..=moves.len()).contains(&number) {
            return self.say(self.lang.plain_no_such_move(&self.lang.moves(moves.len())));
        }
        for (turn, slot) in moves.iter().enumerate() {
            if number.abs_diff(turn + 1) <= MOVES_AROUND {
                let colour = self.lang.colour(game.seat_at(turn).colour());
                self.say_of_move(turn, &format!("{colour} {slot}."))?;
            }
        }
        Ok(())
    }

    /// Says whose move it was and where it came, for someone who has not been counting.
    fn place_move(&self, game: &Game, turn: usize) -> io::Result<()> {
        let Some(previous) = turn.checked_sub(1) else {
            return Ok(());
        };
        let lang = self.lang;
        let mover = game.seat_at(turn).colour();
        let slot = game.moves()[previous];
        self.say(lang.plain_came_after(lang.colour(mover), lang.colour(!mover), slot))
    }

    fn why(&self, why: &Why) -> io::Result<()> {
        self.say(self.lang.why(why, self.lang.colour(!why.winner)))
    }

    /// A forced win from the move with this index. If the game really went so, its end explains why.
    fn forced_win(&self, game: &Game, turn: usize, line: &[Slot]) -> io::Result<()> {
        let moves = self.lang.forced_line(line, game.seat_at(turn).colour());
        if game.moves()[turn..] == *line {
            return self.say(self.lang.plain_really(&moves));
        }
        self.say(self.lang.plain_could_have_gone(&moves))?;
        match Why::of_win(game.rewound(turn).position(), line) {
            Some(why) => self.why(&why),
            None => Ok(()),
        }
    }

    /// What is said of single moves comes in the order of play. How the game was won comes last.
    pub fn review(&self, game: &Game, review: &Review) -> io::Result<()> {
        let lang = self.lang;
        for (turn, &played) in game.moves().iter().enumerate() {
            if review.turning_point == TurningPoint::Mistake(turn) {
                self.say(lang.plain_turning_point(turn + 1))?;
            }
            if let Some(finding) = review.finding(turn) {
                self.finding(game, finding)?;
            } else if let TurningPoint::Attack { turn: start, line } = &review.turning_point
                && *start == turn
            {
                let winner = game.seat_at(turn).colour();
                self.say_of_move(turn, &lang.attack(winner, line, played))?;
                self.place_move(game, turn)?;
                self.forced_win(game, turn, line)?;
            }
        }
        if let Some(victory) = &review.victory {
            self.victory(victory)?;
        }
        if review.turning_point == TurningPoint::None {
            self.say(lang.no_findings())?;
        }
        Ok(())
    }

    /// What to type in order to play the turning point again.
    pub fn offer_another_try(&self, review: &Review) -> io::Result<()> {
        match review.turning_point {
            TurningPoint::Mistake(turn) => self.say(self.lang.plain_retry(turn + 1)),
            _ => self.say(self.lang.plain_offer_what_if()),
        }
    }

    /// The win that a move allowed comes first, since that is why the game was lost.
    fn finding(&self, game: &Game, finding: &Finding) -> io::Result<()> {
        let lang = self.lang;
        self.say_of_move(finding.turn, &lang.finding(finding))?;
        self.place_move(game, finding.turn)?;
        if let Some(line) = &finding.allowed {
            self.forced_win(game, finding.turn + 1, &line[1..])?;
        }
        if let Some(line) = &finding.missed {
            if finding.allowed.is_some() {
                self.say(lang.missed_win(finding))?;
            }
            self.forced_win(game, finding.turn, line)?;
        }
        Ok(())
    }

    fn victory(&self, victory: &Victory) -> io::Result<()> {
        let lang = self.lang;
        let winner = victory.start.mover();
        let line = lang.forced_line(&victory.line, winner);
        self.say(lang.plain_how_won(lang.colour(winner), victory.turn + 1, &line))?;
        self.why(&victory.why)?;
        if victory.was_put_off {
            self.say(lang.put_off_the_win(lang.colour(winner)))?;
        }
        Ok(())
    }

    /// What perfect play makes of the moves.
    pub fn verdicts(
        &self,
        game: &Game,
        review: &Review,
        marks: &[(usize, Mark)],
    ) -> io::Result<()> {
        if !marks.is_empty() {
            self.say(self.lang.plain_perfect_play())?;
        } else if review.findings.is_empty() {
            // Beside findings, "no mistakes" would read as a contradiction.
            self.say(self.lang.no_mistakes())?;
        }
        for &(turn, mark) in marks {
            let words = self
                .lang
                .mark(game.moves()[turn], mark, review.finding(turn));
            self.say_of_move(turn, &words)?;
            if review.finding(turn).is_none() {
                self.place_move(game, turn)?;
            }
        }
        Ok(())
    }
}
