//! The words of hints.

use crate::{
    engine::Verdict,
    learning::{Hint, Reason},
    rules::Slot,
    settings::Lang,
};

phrases! {
    looking => "Looking for a good slot.", "Recherche d'une bonne case.";
    no_hints_on_the_clock => "No hints in a timed game between people.", "Pas d'indice à la pendule entre joueurs.";
    cannot_be_stopped(slot: Slot, winner: &str, soon: &str) => "try {slot}, but nothing can stop {winner}'s win {soon}",
        "essayez {slot}, mais rien n'empêche {winner} de gagner {soon}";
    wins_in_pieces(pieces: usize) => "It wins in {pieces} pieces.", "Victoire en {pieces} pièces.";
    next_level(level: &str) => "Three wins in a row! Press n to try {level}.", "Trois victoires de suite ! Appuyez sur n pour le niveau {level}.";
    plain_next_level(level: &str) => "Three wins in a row! Type harder to play the computer at {level}.",
        "Trois victoires de suite ! Tapez monter pour passer au niveau {level}.";
}

impl Lang {
    pub fn hint(self, hint: Hint) -> String {
        let label = self.pick("Hint", "Indice");
        let words = format!(
            "{label}{} {}.",
            self.colon(),
            self.reason(hint.slot, hint.reason)
        );
        match hint.pieces {
            Some(pieces) if pieces > 1 => format!("{words} {}", self.wins_in_pieces(pieces)),
            _ => words,
        }
    }

    fn reason(self, slot: Slot, reason: Reason) -> String {
        let does = match reason {
            Reason::Lost { winner, pieces, at } => {
                let mut soon = self.in_pieces(pieces);
                if let Some(winning_slot) = at {
                    soon += &format!(", {} {winning_slot}", self.pick("at", "en"));
                }
                return self.cannot_be_stopped(slot, self.colour(winner), &soon);
            }
            Reason::Wins => self.pick("wins the game", "gagne la partie"),
            Reason::Blocks => self.pick("blocks a winning move", "bloque un coup gagnant"),
            Reason::TwoThreats => {
                self.pick("makes two threats at once", "crée deux menaces à la fois")
            }
            Reason::EdgeThreat => self.pick(
                "makes a threat on your edge, which cannot be blocked",
                "crée sur votre bord une menace imparable",
            ),
            Reason::Keeps(Verdict::Win) => self.pick("keeps a forced win", "assure la victoire"),
            Reason::Keeps(Verdict::Draw) => self.pick("holds the draw", "assure la partie nulle"),
            Reason::Keeps(Verdict::Loss) => self.pick(
                "gives your opponent no quick win",
                "ne laisse aucun gain rapide à l'adversaire",
            ),
            Reason::Keeps(Verdict::Unclear) => self.pick(
                "looks good, but nothing is proven",
                "semble bon, mais rien n'est prouvé",
            ),
        };
        format!("{slot} {does}")
    }

    pub fn won_with_hints(self, hints: usize) -> String {
        format!(
            "{} {}.",
            self.pick("Won with", "Gagné avec"),
            self.count(hints, "hint", "indice")
        )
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
