//! The words of the safety net.

use crate::{
    rules::{Colour, Slot},
    settings::Lang,
};

phrases! {
    net => "net", "filet";
    has_net(name: &str) => "{name} has the safety net.", "{name} joue avec un filet.";
    second_look(slot: Slot) => "Careful! Take a second look at {slot}.", "Attention ! Regardez encore {slot}.";
    second_look_keys => "Aim elsewhere. d: why. p plays it.", "Visez ailleurs. d explique. p joue.";
    plain_second_look(slot: Slot) => "Choose another slot, type danger to see why, or type {slot} again to play it.",
        "Choisissez une autre case, tapez danger pour voir pourquoi, ou retapez {slot} pour la jouer.";
    plain_safe(slots: &str) => "Safe to play: {slots}.", "Sans danger : {slots}.";
    withdrawn(slot: Slot) => "{slot} was not played.", "{slot} n'a pas été joué.";
    key_insist => "play it anyway", "jouer quand même";
    key_danger => "show me why", "voir pourquoi";
}

impl Lang {
    /// A move that was held back, and the forced line that follows it.
    pub fn danger(self, line: &[Slot], winner: Colour) -> String {
        let rest = self.forced_line(line.get(1..).unwrap_or_default(), winner);
        format!(
            "{} {}{} {rest}",
            self.pick("After", "Après"),
            self.list(line.first()),
            self.colon()
        )
    }
}
