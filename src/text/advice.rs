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
    hint_is(reason: &str) => "Hint: {reason}.", "Indice : {reason}.";
    won_with(hints: &str) => "Won with {hints}.", "Gagné avec {hints}.";
    wins_in_pieces(pieces: usize) => "It wins in {pieces} pieces.", "Victoire en {pieces} pièces.";
    next_level(level: &str) => "Three wins in a row! Press n to try {level}.", "Trois victoires de suite ! Appuyez sur n pour le niveau {level}.";
    plain_next_level(level: &str) => "Three wins in a row! Type harder to play the computer at {level}.",
        "Trois victoires de suite ! Tapez monter pour passer au niveau {level}.";
    makes_two_threats => "makes two threats at once", "crée deux menaces à la fois";
    threatens_on_the_edge => "makes a threat on your edge, which cannot be blocked", "crée sur votre bord une menace imparable";
}

words_for! {
    keeps(Verdict) {
        Verdict::Win => "keeps a forced win", "assure la victoire";
        Verdict::Draw => "holds the draw", "assure la partie nulle";
        Verdict::Loss => "gives your opponent no quick win", "ne laisse aucun gain rapide à l'adversaire";
        Verdict::Unclear => "looks good, but nothing is proven", "semble bon, mais rien n'est prouvé";
    }
}

impl Lang {
    pub fn hint(self, hint: Hint) -> String {
        let words = self.hint_is(&self.reason(hint.slot, hint.reason));
        match hint.pieces {
            Some(pieces) if pieces > 1 => format!("{words} {}", self.wins_in_pieces(pieces)),
            _ => words,
        }
    }

    fn reason(self, slot: Slot, reason: Reason) -> String {
        let does = match reason {
            Reason::Lost { winner, pieces, at } => {
                let mut soon = self.in_pieces(pieces).to_owned();
                if let Some(winning_slot) = at {
                    soon += &format!(", {} {winning_slot}", self.pick("at", "en"));
                }
                return self.cannot_be_stopped(slot, self.colour(winner), &soon);
            }
            Reason::Wins => self.pick("wins the game", "gagne la partie"),
            Reason::Blocks => self.pick("blocks a winning move", "bloque un coup gagnant"),
            Reason::TwoThreats => self.makes_two_threats(),
            Reason::EdgeThreat => self.threatens_on_the_edge(),
            Reason::Keeps(verdict) => self.keeps(verdict),
        };
        format!("{slot} {does}")
    }

    pub fn won_with_hints(self, hints: usize) -> String {
        self.won_with(&self.count(hints, "hint", "indice"))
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
