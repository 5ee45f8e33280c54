//! The words of reviews.

use crate::{
    engine::{Danger, Fault, Finding, Mark, Verdict},
    rules::{Colour, Slot},
    settings::Lang,
};

phrases! {
    review_title => "Review", "Analyse";
    turning_point(number: usize) => "Turning point · Move {number}", "Le tournant · Coup {number}";
    in_danger => "In danger", "En danger";
    in_danger_of_what => "In danger: pieces to a loss", "En danger : perd en N coups";
    perfect_play(verdict: &str) => "With perfect play, {verdict}", "En jeu parfait, {verdict}";
    no_findings => "No move allowed or missed a win in four pieces or fewer.",
        "Aucun coup n'a offert ni manqué un gain en quatre pièces ou moins.";
    no_mistakes => "No move threw away a proven win or draw.",
        "Aucun coup n'a laissé échapper la victoire ou la nulle.";
    about_line => "The board shows the forced win, move by move.", "La planche montre le gain forcé, coup par coup.";
    key_try_again => "try again", "réessayer";
    key_why => "show line", "preuve";
    key_as_played => "hide line", "masquer";
    plain_turning_point(number: usize) => "The game turned at move {number}.", "La partie a basculé au coup {number}.";
    plain_retry => "Type retry to try that move again, or retry and a move's number.",
        "Tapez réessayer pour rejouer ce coup, ou réessayer et le numéro d'un coup.";
    plain_no_retry => "The review has no such mistake to try again.", "L'analyse n'a pas cette erreur à rejouer.";
    plain_perfect_play => "Against perfect play:", "Face à un jeu parfait :";
}

impl Lang {
    /// Such as `in two`.
    pub fn in_pieces(self, pieces: usize) -> String {
        let words = self.pick(
            ["one", "two", "three", "four", "five"],
            ["une pièce", "deux pièces", "trois pièces", "quatre pièces", "cinq pièces"],
        );
        format!("{} {}", self.pick("in", "en"), words[pieces.clamp(1, words.len()) - 1])
    }

    pub fn finding(
        self,
        &Finding { before, played, fault, pieces, better, .. }: &Finding,
    ) -> String {
        let (other, soon) = (self.colour(!before.mover()), self.in_pieces(pieces));
        match fault {
            Fault::Allows if before.threats(!before.mover()).any(|it| it == better) => {
                self.missed_block(played, better)
            }
            Fault::Allows => self.pick(
                format!("{played} let {other} win {soon}. {better} would have held."),
                format!("{played} laisse {other} gagner {soon}. {better} tenait."),
            ),
            Fault::Misses => self.pick(
                format!("{played} missed a win {soon}. {better} would have won."),
                format!("{played} manque un gain {soon}. {better} gagnait."),
            ),
        }
    }

    pub fn missed_block(self, played: Slot, block: Slot) -> String {
        self.pick(
            format!("{played} missed the block at {block}."),
            format!("{played} oublie de bloquer en {block}."),
        )
    }

    /// The win that was allowed or missed, move by move.
    pub fn proof(self, finding: &Finding) -> String {
        match finding.fault {
            Fault::Allows => self.danger(&finding.line, !finding.before.mover()),
            Fault::Misses => self.forced_line(&finding.line, finding.before.mover()),
        }
    }

    pub fn attack(self, winner: Colour, line: &[Slot]) -> String {
        let (name, soon) = (self.colour(winner), self.in_pieces(line.len().div_ceil(2)));
        self.pick(
            format!("The attack begins here: {name} wins {soon} against any defence."),
            format!("L'attaque part d'ici : {name} gagne {soon} contre toute défense."),
        )
    }

    pub fn peril(self, Danger(colour, pieces): Danger) -> String {
        format!(
            "{} {} {}.",
            self.colour(!colour),
            self.pick("can win", "peut gagner"),
            self.in_pieces(pieces)
        )
    }

    /// The line that `review` prints. It is for scripts, so it has no translation.
    pub fn finding_for_scripts(
        game: usize,
        &Finding { turn, played, fault, pieces, better, .. }: &Finding,
    ) -> String {
        let (verb, remedy) = match fault {
            Fault::Allows => ("allows", "holds"),
            Fault::Misses => ("misses", "wins"),
        };
        format!(
            "Game {game}, move {}: {played} {verb} a win in {pieces}; {better} {remedy}",
            turn + 1
        )
    }

    pub fn mark(self, slot: Slot, mark: Mark) -> String {
        match mark {
            Mark::ThrewAway { had: Verdict::Win, better } => self.pick(
                format!("{slot} threw away a win. {better} was better."),
                format!("{slot} gâche la victoire. {better} était meilleur."),
            ),
            Mark::ThrewAway { better, .. } => self.pick(
                format!("{slot} threw away a draw. {better} was better."),
                format!("{slot} gâche la nulle. {better} était meilleur."),
            ),
            Mark::Kept(Verdict::Win) => {
                format!("{slot} {}.", self.pick("kept the win", "conserve la victoire"))
            }
            Mark::Kept(Verdict::Draw) => {
                format!("{slot} {}.", self.pick("held the draw", "tient la nulle"))
            }
            Mark::Kept(Verdict::Loss) => self
                .pick(
                    "even the best move loses in the end.",
                    "même le meilleur coup finit par perdre.",
                )
                .into(),
            Mark::Kept(Verdict::Unclear) | Mark::Unclear => {
                self.pick(format!("{slot}: unclear."), format!("{slot} : incertain."))
            }
        }
    }

    /// Such as `Red e3, White j10, Red e1 wins.`
    pub fn forced_line(self, line: &[Slot], winner: Colour) -> String {
        let moves = line.iter().zip([winner, !winner].into_iter().cycle());
        let moves: Vec<_> =
            moves.map(|(slot, colour)| format!("{} {slot}", self.colour(colour))).collect();
        format!("{} {}.", moves.join(", "), self.pick("wins", "gagne"))
    }
}
