//! The words for how games and matches end.

use std::path::Path;

use unicode_width::UnicodeWidthStr;

use super::Paths;
use crate::{
    rules::{Cells, Colour, Outcome, Win},
    series::{Decision, Ending, Forfeit, Game, Mode, Seating, Series},
    settings::Lang,
    typeset::clip,
};

impl Lang {
    /// Whether `team` names two players, and so takes a plural verb.
    fn is_plural(self, seating: &Seating, colour: Colour) -> bool {
        seating.mode == Mode::Doubles && seating.team(colour).any(|it| seating[it].name.is_some())
    }

    fn wins(self, plural: bool) -> &'static str {
        if plural {
            self.pick("win", "gagnent")
        } else {
            self.pick("wins", "gagne")
        }
    }

    pub fn won_how(self, ending: Ending) -> &'static str {
        match ending {
            Ending::Played(Outcome::Won(_, Win::Connection)) => {
                self.pick("by connection", "par Connection")
            }
            Ending::Played(Outcome::Won(_, Win::Enclosure)) => {
                self.pick("by enclosure", "par encadrement")
            }
            Ending::Played(Outcome::Draw) => self.pick("draw", "partie nulle"),
            Ending::Forfeit(_, Forfeit::Resignation) => self.pick("by resignation", "par abandon"),
            Ending::Forfeit(_, Forfeit::Time) => self.pick("on time", "au temps"),
        }
    }

    /// A game's state, as `check` prints it.
    pub fn state(
        self,
        number: usize,
        mover: Colour,
        ending: Option<Ending>,
        moves: usize,
    ) -> String {
        let state = match ending.map(|ending| (ending.winner(), self.won_how(ending))) {
            None => self.to_move(self.colour(mover)),
            Some((None, draw)) => draw.into(),
            Some((Some(winner), how)) => {
                format!("{} {} {how}", self.colour(winner), self.wins(false))
            }
        };
        format!(
            "{}{} {state} {}",
            self.game_number(number, None),
            self.colon(),
            self.after(moves)
        )
    }

    pub fn state_of(self, number: usize, game: &Game) -> String {
        self.state(
            number,
            game.position().mover(),
            game.ending(),
            game.moves().len(),
        )
    }

    pub fn after(self, moves: usize) -> String {
        format!("{} {}", self.pick("after", "après"), self.moves(moves))
    }

    /// Who won and how. `team` is the winners' name, perhaps shortened.
    pub fn result(self, seating: &Seating, ending: Ending, team: &str) -> String {
        match ending.winner() {
            Some(winner) => {
                format!(
                    "{team} {} {}",
                    self.wins(self.is_plural(seating, winner)),
                    self.won_how(ending)
                )
            }
            None => self.pick("A draw", "Partie nulle").into(),
        }
    }

    /// Why the game ended, in terms of what is on the board.
    pub fn explanation(self, game: &Game, ending: Ending) -> String {
        let loser = game.position().mover();
        let (winner, lost) = (self.colour(!loser), self.colour(loser));
        match ending {
            Ending::Played(Outcome::Won(_, Win::Connection)) => self.pick(
                format!("A line joins {winner}'s two sides."),
                format!("Une ligne relie les deux côtés de {winner}."),
            ),
            Ending::Played(Outcome::Won(_, Win::Enclosure)) => {
                let inside = game
                    .position()
                    .evidence()
                    .map(|it| it.inside)
                    .unwrap_or_default();
                let squares = inside & Cells::squares(loser);
                let what = match squares.len() {
                    ..=2 => self.list(squares.iter()),
                    count => format!("{count} {}", self.pick("squares", "carreaux")),
                };
                self.pick(
                    format!("{winner} has ringed {what}."),
                    format!("{winner} a encadré {what}."),
                )
            }
            Ending::Played(Outcome::Draw) => self
                .pick(
                    "Both boxes are empty, with no line or ring.",
                    "Boîtes vides, sans ligne ni anneau.",
                )
                .into(),
            Ending::Forfeit(_, Forfeit::Resignation) => {
                self.pick(format!("{lost} resigned."), format!("{lost} a abandonné."))
            }
            Ending::Forfeit(_, Forfeit::Time) => self.pick(
                format!("{lost} ran out of time."),
                format!("{lost} n'a plus de temps."),
            ),
        }
    }

    /// `team` is the winners' name, perhaps shortened.
    pub fn decision(self, seating: &Seating, decision: Decision, team: &str) -> String {
        match decision {
            Decision::Won(colour) => {
                let wins = self.wins(self.is_plural(seating, colour));
                format!("{team} {wins} {}", self.pick("the match", "le match"))
            }
            Decision::Tied => self.match_tied().into(),
        }
    }

    /// The line to leave behind on quitting.
    pub fn parting(self, series: &Series, path: &Path) -> String {
        const WIDTH: usize = 76;
        format!(
            "{}. {}",
            self.score(series, WIDTH),
            self.saved_in(&Paths::Whole.show(path))
        )
    }

    /// Such as `Ana 1–0 Bo`, in at most `width` columns, with computers' levels if they fit.
    pub fn score(self, series: &Series, width: usize) -> String {
        if let Some(evening) = series.evening() {
            let (title, leaders) = (
                self.evening_of(evening.guests.len()),
                self.leaders(&series.standings(), evening.is_over),
            );
            let full = format!("{title} · {leaders}");
            return if full.width() <= width {
                full
            } else {
                clip(&title, width).into()
            };
        }
        let score = series.score();
        let figures = format!("{}–{}", score[Colour::Red], score[Colour::White]);
        let room = width.saturating_sub(figures.chars().count() + 2);
        let [red, white] = Colour::ALL.map(|colour| self.team(&series.terms().seating, colour));
        let (seating, fits) = (&series.terms().seating, |[a, b]: &[String; 2]| {
            a.width() + b.width() <= room
        });
        let in_full = Colour::ALL.map(|colour| {
            let has_computer = seating
                .team(colour)
                .any(|seat| seating[seat].computer.is_some());
            let names: Vec<_> = seating
                .team(colour)
                .map(|seat| self.player_in_full(seating, seat))
                .collect();
            if has_computer {
                names.join(" & ")
            } else {
                self.team(seating, colour)
            }
        });
        let [red, white] = Some(in_full).filter(fits).unwrap_or([red, white]);
        let used = |name: &str| name.width().min(room / 2);
        let red = clip(&red, room - used(&white));
        let white = clip(&white, room - red.width());
        format!("{red} {figures} {white}")
    }
}
