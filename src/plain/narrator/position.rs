//! What plain mode says about a position.

use std::io;

use super::Narrator;
use crate::rules::{Colour, Position};

impl Narrator {
    pub fn pieces(&self, position: &Position) -> io::Result<()> {
        let lang = self.lang;
        for colour in Colour::ALL {
            let name = lang.colour(colour);
            let slots = lang.list(position.pieces(colour).iter());
            self.say(format!("{name}{} {slots}.", lang.colon()))?;
        }
        Ok(())
    }

    pub fn describe(&self, position: &Position) -> io::Result<()> {
        let lang = self.lang;
        for colour in Colour::ALL {
            let name = lang.colour(colour);
            let left = lang.pieces(position.pieces_left(colour));
            let placed = lang.list(position.pieces(colour).iter());
            self.say(lang.plain_box(name, &left, &placed))?;
            for group in position.groups(colour) {
                self.say(lang.plain_group(name, &lang.list(group.iter())))?;
            }
        }
        self.say(lang.plain_free(&lang.list(position.legal_slots())))
    }

    pub(super) fn threats(&self, position: &Position) -> io::Result<()> {
        let lang = self.lang;
        for colour in Colour::ALL {
            let threats: Vec<_> = position.threats(colour).collect();
            if !threats.is_empty() {
                self.say(lang.plain_threats(lang.colour(colour), &lang.list(threats)))?;
            }
        }
        Ok(())
    }
}
