//! What plain mode says about a position.

use std::io;

use super::Narrator;
use crate::{
    plain::request::Sight,
    rules::{Cell, Colour, Position, Slot},
};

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
                let squares = lang.plain_group(name, &lang.list(group.iter()));
                self.say(format!("{squares} {}", lang.sides_touched(colour, group)))?;
            }
        }
        let is_over = position.outcome().is_some();
        let is_free = |&slot: &Slot| {
            position.joins(slot).is_ok() || (is_over && position.piece_at(slot).is_none())
        };
        self.say(lang.plain_free(&lang.list(Slot::all().filter(is_free))))
    }

    pub(in crate::plain) fn look(
        &self,
        position: &Position,
        sight: Option<Sight>,
    ) -> io::Result<()> {
        let lang = self.lang;
        match sight {
            None => self.say(lang.how_to_look()),
            Some(Sight::Cell(cell)) => self.say(lang.look_at_cell(position, cell)),
            Some(Sight::Row(first)) => {
                let cells = (0..Cell::SIZE).filter_map(|column| Cell::new(column, first.row()));
                self.say(format!(
                    "{} {}",
                    lang.row_heading(first.number()),
                    lang.look_along(position, cells)
                ))
            }
            Some(Sight::Column(first)) => {
                let cells = (0..Cell::SIZE).filter_map(|row| Cell::new(first.column(), row));
                self.say(format!(
                    "{} {}",
                    lang.column_heading(first.letter()),
                    lang.look_along(position, cells)
                ))
            }
        }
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
