//! The words of the safety net.

use crate::{
    rules::{Colour, Slot},
    settings::Lang,
};

phrases! {
    net => "net", "filet";
    has_net(name: &str) => "{name} has the safety net.", "{name} joue avec un filet.";
    second_look(slot: Slot) => "Careful! Take a second look at {slot}.", "Attention ! Regardez bien {slot}.";
    stop => "STOP!", "STOP !";
    not_there => "NO, NOT THERE!", "NON, PAS LÀ !";
    can_win(name: &str) => "{name} can win!", "{name} peut gagner !";
    try_elsewhere => "Try a new spot.", "Jouez ailleurs.";
    play_on_ok => "Play on an OK.", "Visez une case OK.";
    plain_second_look(slot: Slot) => "Choose another slot, type danger to see why, or type {slot} again to play it.",
        "Choisissez une autre case, tapez danger pour voir pourquoi, ou retapez {slot} pour la jouer.";
    plain_safe(slots: &str) => "Safe to play: {slots}.", "Sans danger : {slots}.";
    withdrawn(slot: Slot) => "{slot} was not played.", "{slot} n'a pas été joué.";
    key_insist => "play it anyway", "insister";
    key_danger => "show me", "pourquoi";
    after_move(slot: &str, line: &str) => "After {slot}: {line}", "Après {slot} : {line}";
}

impl Lang {
    /// A move that was held back, and the forced line that follows it.
    pub fn danger(self, line: &[Slot], winner: Colour) -> String {
        let rest = self.forced_line(line.get(1..).unwrap_or_default(), winner);
        self.after_move(&self.list(line.first()), &rest)
    }
}
