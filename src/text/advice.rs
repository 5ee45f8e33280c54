//! The words of hints and reviews.

use crate::{
    engine::{Mark, Reason, Verdict},
    rules::Slot,
    settings::Lang,
};

phrases! {
    looking => "Looking for a good slot.", "Recherche d'une bonne case.";
    review_title => "Review", "Analyse";
    reviewing(done: usize, total: usize) => "Reviewing: {done} of {total}. Esc stops.",
        "Analyse : {done} sur {total}. Échap arrête.";
    review_stopped => "Review stopped.", "Analyse interrompue.";
    no_mistakes => "No move threw away a proven win or draw.",
        "Aucun coup n'a laissé échapper la victoire ou la nulle.";
}

impl Lang {
    pub fn hint(self, slot: Slot, reason: Reason) -> String {
        let why = match reason {
            Reason::Wins => self.pick("wins the game", "gagne la partie"),
            Reason::Blocks => self.pick("blocks a winning move", "bloque un coup gagnant"),
            Reason::TwoThreats => {
                self.pick("makes two threats at once", "crée deux menaces à la fois")
            }
            Reason::EdgeThreat => self.pick(
                "makes a threat on your edge, which cannot be blocked",
                "crée sur votre bord une menace imparable",
            ),
            Reason::Keeps(Verdict::Win) => {
                self.pick("keeps a forced win", "conserve une victoire forcée")
            }
            Reason::Keeps(Verdict::Draw) => self.pick("holds the draw", "tient la nulle"),
            Reason::Keeps(Verdict::Loss) => {
                self.pick("is the toughest defence", "est la meilleure défense")
            }
            Reason::Keeps(Verdict::Unclear) => {
                self.pick("looks good, but nothing is proven", "semble bon, mais rien n'est prouvé")
            }
        };
        format!("{}{} {slot} {why}.", self.pick("Hint", "Indice"), self.colon())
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
            Mark::MissedBlock(block) => self.pick(
                format!("{slot} missed the block at {block}."),
                format!("{slot} oublie de bloquer en {block}."),
            ),
            Mark::Kept(Verdict::Win) => {
                format!("{slot} {}.", self.pick("kept the win", "conserve la victoire"))
            }
            Mark::Kept(Verdict::Draw) => {
                format!("{slot} {}.", self.pick("held the draw", "tient la nulle"))
            }
            Mark::Kept(Verdict::Loss) => self.pick(
                format!("{slot}: no move was safe against perfect play."),
                format!("{slot} : aucun coup ne tenait face à un jeu parfait."),
            ),
            Mark::Kept(Verdict::Unclear) | Mark::Unclear => {
                self.pick(format!("{slot}: unclear."), format!("{slot} : incertain."))
            }
        }
    }

    /// The word that `hint` prints. It is for scripts, so it has no translation.
    pub fn verdict(verdict: Verdict) -> &'static str {
        match verdict {
            Verdict::Win => "win",
            Verdict::Loss => "loss",
            Verdict::Draw => "draw",
            Verdict::Unclear => "unclear",
        }
    }
}
