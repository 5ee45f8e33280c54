//! The words that tell what is on the board, for someone who cannot see it.

use crate::{
    rules::{Cell, Cells, Colour, Position, Slot},
    settings::Lang,
};

phrases! {
    how_to_look => "Type look and a slot, a row or a column: look g7, look 4 or look f.",
        "Tapez voir, puis une case, une rangée ou une colonne : voir g7, voir 4 ou voir f.";
    row_name(number: u8) => "row {number}", "la rangée {number}";
    column_name(letter: char) => "column {letter}", "la colonne {letter}";
    row_heading(number: u8) => "Row {number}, from left to right:", "Rangée {number}, de gauche à droite :";
    column_heading(letter: char) => "Column {letter}, from bottom to top:", "Colonne {letter}, de bas en haut :";
    it_joins(squares: &str) => "It joins {squares}.", "Elle relie {squares}.";
    would_join(colour: &str, squares: &str) => "{colour} would join {squares}.", "{colour} y relierait {squares}.";
    only_for(colour: &str) => "Only {colour} can play there.", "Seul {colour} peut y jouer.";
    only(colour: &str) => "for {colour} only", "réservée à {colour}";
    group_touches(sides: &str) => "This group touches {sides}.", "Ce groupe touche {sides}.";
}

impl Lang {
    /// What is in a cell, and whose, in a word or two.
    fn contents(self, position: &Position, cell: Cell) -> &'static str {
        let Ok(slot) = Slot::try_from(cell) else {
            return match cell.square() {
                Some(Colour::Red) => self.pick("Red square", "carreau rouge"),
                Some(Colour::White) => self.pick("White square", "carreau blanc"),
                None => self.pick("corner", "coin"),
            };
        };
        match position.piece_at(slot) {
            Some(Colour::Red) => self.pick("Red piece", "pièce rouge"),
            Some(Colour::White) => self.pick("White piece", "pièce blanche"),
            None => self.pick("free", "libre"),
        }
    }

    /// The same as a sentence, with what a piece joins there, or what the mover's would.
    pub fn look_at_cell(self, position: &Position, cell: Cell) -> String {
        let contents = format!("{cell}{} {}.", self.colon(), self.contents(position, cell));
        match self.joining(position, cell) {
            Some(joining) => format!("{contents} {joining}"),
            None => contents,
        }
    }

    fn joining(self, position: &Position, cell: Cell) -> Option<String> {
        let slot = Slot::try_from(cell).ok()?;
        if let Some(owner) = position.piece_at(slot) {
            return Some(self.it_joins(&self.list(slot.ends(owner)?)));
        }
        if position.outcome().is_some() {
            return None;
        }
        let mover = position.mover();
        Some(match slot.ends(mover) {
            Some(ends) => self.would_join(self.colour(mover), &self.list(ends)),
            None => self.only_for(self.colour(!mover)),
        })
    }

    /// Such as `a4 White square, b4 free`.
    pub fn look_along(self, position: &Position, cells: impl Iterator<Item = Cell>) -> String {
        let mut parts = Vec::new();
        for cell in cells {
            let is_reserved = Slot::try_from(cell).is_ok_and(|slot| {
                position.piece_at(slot).is_none() && position.is_opponents_edge(slot)
            });
            parts.push(if is_reserved {
                format!("{cell} {}", self.only(self.colour(!position.mover())))
            } else {
                format!("{cell} {}", self.contents(position, cell))
            });
        }
        parts.join(", ") + "."
    }

    /// The squares of a group, and any of its colour's two sides that it touches.
    pub fn group(self, colour: Colour, group: Cells) -> String {
        let mut sides = Vec::new();
        for side in [0, Cell::LAST] {
            let name = match colour {
                Colour::Red => group
                    .iter()
                    .find(|cell| cell.row() == side)
                    .map(|cell| self.row_name(cell.number())),
                Colour::White => group
                    .iter()
                    .find(|cell| cell.column() == side)
                    .map(|cell| self.column_name(cell.letter())),
            };
            sides.extend(name);
        }
        let squares = self.plain_group(self.colour(colour), &self.list(group.iter()));
        if sides.is_empty() {
            return squares;
        }
        format!("{squares} {}", self.group_touches(&self.list(sides)))
    }
}
