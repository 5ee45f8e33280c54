//! The words for how games and matches end.

use std::path::Path;

use super::Paths;
use crate::{
    rules::{ByColour, Cells, Colour, Outcome, Slot, Win},
    series::{Decision, Ending, Forfeit, Game, Mode, Seat, Seating, Standings, Summary},
    settings::Lang,
    typeset::{clip, clip_apart, columns},
};

phrases! {
    a_draw => "A draw", "Partie nulle";
    has_ringed(colour: &str, squares: &str) => "{colour} has ringed {squares}.", "{colour} a encadré {squares}.";
    boxes_are_empty => "Both boxes are empty, with no line or ring.", "Boîtes vides, sans ligne ni anneau.";
    resigned(colour: &str) => "{colour} resigned.", "{colour} a abandonné.";
    ran_out_of_time(colour: &str) => "{colour} ran out of time.", "{colour} n'a plus de temps.";
    one_wins => "wins", "gagne";
}

words_for! {
    won_how(Ending) {
        Ending::Played(Outcome::Won(_, Win::Connection)) => "by connection", "par Connection";
        Ending::Played(Outcome::Won(_, Win::Enclosure)) => "by enclosure", "par encadrement";
        Ending::Played(Outcome::Draw) => "draw", "partie nulle";
        Ending::Forfeit(_, Forfeit::Resignation) => "by resignation", "par abandon";
        Ending::Forfeit(_, Forfeit::Time) => "on time", "au temps";
    }
    line_joins_sides(Colour) {
        Colour::Red => "A line joins Red's two sides.", "Une ligne relie les deux côtés rouges.";
        Colour::White => "A line joins White's two sides.", "Une ligne relie les deux côtés blancs.";
    }
}

impl Lang {
    /// The verb for `team`, which is plural if that names two players.
    pub fn wins(self, seating: &Seating, colour: Colour) -> &'static str {
        if seating.mode == Mode::Doubles && seating.has_a_name_in(colour) {
            return self.pick("win", "gagnent");
        }
        self.one_wins()
    }

    /// A game's state, as `check` prints it.
    pub fn state(
        self,
        number: usize,
        mover: Colour,
        ending: Option<Ending>,
        moves: usize,
    ) -> String {
        let state = match ending {
            None => self.to_move(self.colour(mover)),
            Some(ending) => self.result_by_colour(ending),
        };
        let game = self.game_number(number, None);
        format!("{game}{} {state} {}", self.colon(), self.after(moves))
    }

    pub fn result_by_colour(self, ending: Ending) -> String {
        let how = self.won_how(ending);
        match ending.winner() {
            Some(winner) => format!("{} {} {how}", self.colour(winner), self.one_wins()),
            None => how.into(),
        }
    }

    pub fn state_of(self, number: usize, game: &Game) -> String {
        let mover = game.position().mover();
        self.state(number, mover, game.ending(), game.moves().len())
    }

    pub fn after(self, moves: usize) -> String {
        format!("{} {}", self.pick("after", "après"), self.moves(moves))
    }

    /// Who won and how. `team` is the winners' name, perhaps shortened.
    pub fn result(self, seating: &Seating, ending: Ending, team: &str) -> String {
        let Some(winner) = ending.winner() else {
            return self.a_draw().into();
        };
        let wins = self.wins(seating, winner);
        format!("{team} {wins} {}", self.won_how(ending))
    }

    /// Why the game ended, in terms of what is on the board.
    pub fn explanation(self, game: &Game, ending: Ending) -> String {
        match ending {
            Ending::Played(Outcome::Won(winner, Win::Connection)) => {
                self.line_joins_sides(winner).into()
            }
            Ending::Played(Outcome::Won(winner, Win::Enclosure)) => {
                self.has_ringed(self.colour(winner), &self.ringed_squares(game, !winner))
            }
            Ending::Played(Outcome::Draw) => self.boxes_are_empty().into(),
            Ending::Forfeit(loser, Forfeit::Resignation) => self.resigned(self.colour(loser)),
            Ending::Forfeit(loser, Forfeit::Time) => self.ran_out_of_time(self.colour(loser)),
        }
    }

    /// With no board to look at, the winning line is named, from one side to the other.
    pub fn explanation_by_ear(self, game: &Game, ending: Ending) -> String {
        let explanation = self.explanation(game, ending);
        let (Ending::Played(Outcome::Won(winner, Win::Connection)), Some(evidence)) =
            (ending, game.position().evidence())
        else {
            return explanation;
        };
        let mut left = evidence.shape;
        let mut reached = Cells::sides(winner)[0];
        let mut pieces = Vec::new();
        while let Some(cell) = (reached & left).iter().next() {
            pieces.extend(Slot::try_from(cell));
            reached = Cells::from(cell).spread();
            left = left - cell.into();
        }
        format!("{explanation} {}", self.plain_line_runs(&self.list(pieces)))
    }

    /// Their names, or their number if there are more than two.
    fn ringed_squares(self, game: &Game, loser: Colour) -> String {
        let ring = game.position().evidence();
        let inside = ring.map_or(Cells::NONE, |ring| ring.inside);
        let squares = inside & Cells::squares(loser);
        if squares.len() <= 2 {
            return self.list(squares.iter());
        }
        format!("{} {}", squares.len(), self.pick("squares", "carreaux"))
    }

    /// `team` is the winners' name, perhaps shortened.
    pub fn decision(self, seating: &Seating, decision: Decision, team: &str) -> String {
        match decision {
            Decision::Won(colour) => {
                let wins = self.wins(seating, colour);
                format!("{team} {wins} {}", self.pick("the match", "le match"))
            }
            Decision::Tied => self.match_tied().into(),
        }
    }

    /// The line to leave behind on quitting.
    pub fn parting(self, summary: &Summary, path: &Path) -> String {
        const WIDTH: usize = 76;
        let place = self.saved_in(&Paths::Whole.show(path));
        format!("{}. {place}", self.score(summary, WIDTH))
    }

    /// Such as `Ana 1–0 Bo` or `Evening of 5 · Ana leads`, in at most `width` columns.
    pub fn score(self, summary: &Summary, width: usize) -> String {
        match summary {
            Summary::Match { seating, score } => self.match_score(seating, *score, width),
            Summary::Evening {
                people,
                is_over,
                standings,
            } => self.evening_score(*people, *is_over, standings, width),
        }
    }

    /// The leaders are left out if they do not fit.
    fn evening_score(
        self,
        people: usize,
        is_over: bool,
        standings: &Standings,
        width: usize,
    ) -> String {
        let title = self.evening_of(people);
        let full = format!("{title} · {}", self.leaders(standings, is_over));
        if columns(&full) <= width {
            return full;
        }
        clip(&title, width).into()
    }

    pub(super) fn match_score(
        self,
        seating: &Seating,
        score: ByColour<usize>,
        width: usize,
    ) -> String {
        let figures = format!("{}–{}", score[Colour::Red], score[Colour::White]);
        self.facing_each_other(seating, &format!(" {figures} "), width)
    }

    /// Such as `Ana & Cy v Bo & Di`, in at most `width` columns.
    pub fn teams_at(self, seating: &Seating, width: usize) -> String {
        self.facing_each_other(seating, self.versus(), width)
    }

    /// Such as `Ana, Bo` or `Ana & Cy v Bo & Di`, in at most `width` columns. Where room is short,
    /// the spaces go before the names are cut.
    pub fn names_at(self, seating: &Seating, width: usize) -> String {
        let names = Vec::from_iter(seating.seats().map(|seat| self.player(seating, seat)));
        let joined = |longest, and: &str, against: &str| {
            let name = |seat: Seat| clip_apart(&names[seat as usize], longest, &names);
            let team = |colour| Vec::from_iter(seating.team(colour).map(name)).join(and);
            Colour::ALL.map(team).join(against)
        };
        let (roomy, tight) = match seating.mode {
            Mode::Singles => (", ", ", "),
            Mode::Doubles => (self.versus(), self.pick(" v ", " / ")),
        };
        let shorter_and_shorter = (1..=width).rev().map(|longest| joined(longest, "&", tight));
        let mut versions = [joined(width, " & ", roomy), joined(width, " & ", tight)]
            .into_iter()
            .chain(shorter_and_shorter);
        versions
            .find(|list| columns(list) <= width)
            .unwrap_or_default()
    }

    /// The two teams, with some words between them. Computers' levels are left out if they do not
    /// fit, and then the names are cut.
    fn facing_each_other(self, seating: &Seating, between: &str, width: usize) -> String {
        let room = width.saturating_sub(columns(between));
        let mut red = self.team_with_levels(seating, Colour::Red);
        let mut white = self.team_with_levels(seating, Colour::White);
        if columns(&red) + columns(&white) > room {
            red = self.team(seating, Colour::Red);
            white = self.team(seating, Colour::White);
        }
        // Each side has half of the room, and whatever the other does not need.
        let kept_for_white = columns(&white).min(room / 2);
        let teams = [red, white];
        let red = clip_apart(&teams[0], room - kept_for_white, &teams);
        let white = clip_apart(&teams[1], room - columns(&red), &teams);
        format!("{red}{between}{white}")
    }

    fn team_with_levels(self, seating: &Seating, colour: Colour) -> String {
        let is_a_person = |seat| seating[seat].computer.is_none();
        if seating.team(colour).all(is_a_person) {
            return self.team(seating, colour);
        }
        let in_full = |seat| self.player_in_full(seating, seat);
        Vec::from_iter(seating.team(colour).map(in_full)).join(" & ")
    }
}
