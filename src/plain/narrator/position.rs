//! What plain mode says about a position.

use std::io;

use super::Narrator;
use crate::{
    board,
    plain::request::{Sight, Survey},
    rules::{Cell, Colour, Position, Slot},
    session::Refusal,
    typeset::Charset,
};

const MOST_SLOTS_READ_OUT: usize = 15;

impl Narrator {
    pub fn pieces(&self, position: &Position) -> io::Result<()> {
        let lang = self.lang;
        let placed = position.pieces(Colour::Red) | position.pieces(Colour::White);
        if placed.is_empty() {
            return self.say(lang.plain_empty_board());
        }
        for colour in Colour::ALL {
            let name = lang.colour(colour);
            let slots = lang.list(position.pieces(colour).iter());
            self.say(format!("{name}{} {slots}.", lang.colon()))?;
        }
        Ok(())
    }

    pub(in crate::plain) fn survey(&self, position: &Position, survey: Survey) -> io::Result<()> {
        let has_threats = Colour::ALL
            .iter()
            .any(|&colour| position.threats(colour).next().is_some());
        match survey {
            Survey::Board => self.say(board::diagram(position, Charset::Ascii, self.lang)),
            Survey::Describe => self.describe(position),
            Survey::Look(sight) => self.look(position, sight),
            Survey::Threats if has_threats => self.threats(position),
            Survey::Threats if position.outcome().is_some() => {
                self.say(self.lang.refusal(Refusal::GameOver))
            }
            Survey::Threats => self.say(self.lang.plain_no_threats()),
            Survey::Rules => self.rules(None),
        }
    }

    fn describe(&self, position: &Position) -> io::Result<()> {
        let lang = self.lang;
        for colour in Colour::ALL {
            let name = lang.colour(colour);
            let left = lang.pieces(position.pieces_left(colour));
            let placed = lang.list(position.pieces(colour).iter());
            self.say(lang.plain_box(name, &left, &placed))?;
            for group in position.groups(colour) {
                self.say(lang.group(colour, group))?;
            }
        }
        let empty = Slot::all().filter(|&slot| position.piece_at(slot).is_none());
        let (reserved, free): (Vec<_>, Vec<_>) =
            empty.partition(|&slot| position.is_opponents_edge(slot));
        if free.len() > MOST_SLOTS_READ_OUT {
            self.say(lang.plain_many_free(free.len()))?;
        } else {
            self.say(lang.plain_free(&lang.list(free)))?;
        }
        if !reserved.is_empty() {
            self.say(lang.plain_free_for(lang.colour(!position.mover()), &lang.list(reserved)))?;
        }
        Ok(())
    }

    fn look(&self, position: &Position, sight: Option<Sight>) -> io::Result<()> {
        let lang = self.lang;
        match sight {
            None => self.say(lang.how_to_look()),
            Some(Sight::Cell(cell)) => self.say(lang.look_at_cell(position, cell)),
            Some(Sight::Row(first)) => {
                let cells = (0..Cell::SIZE).filter_map(|column| Cell::new(column, first.row()));
                let heading = lang.row_heading(first.number());
                self.say(format!("{heading} {}", lang.look_along(position, cells)))
            }
            Some(Sight::Column(first)) => {
                let cells = (0..Cell::SIZE).filter_map(|row| Cell::new(first.column(), row));
                let heading = lang.column_heading(first.letter());
                self.say(format!("{heading} {}", lang.look_along(position, cells)))
            }
        }
    }

    pub(super) fn threats(&self, position: &Position) -> io::Result<()> {
        let lang = self.lang;
        for colour in Colour::ALL {
            let threats: Vec<_> = position.threats(colour).collect();
            if !threats.is_empty() {
                self.say(lang.plain_threats(lang.colour(colour), &lang.list(&threats)))?;
            }
            for slot in threats.into_iter().filter(|slot| slot.edge_of().is_some()) {
                self.say(lang.plain_unblockable(slot, lang.edge(colour)))?;
            }
        }
        Ok(())
    }
}
