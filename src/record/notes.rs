//! Text that means nothing to the game, kept as it was written: titles, comments, marks and
//! unknown tags.

use super::tag;
use crate::{rules::Slot, series::Game};

/// A record may hold millions of notes, so they share one string, and each is a few bytes.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Notes {
    text: String,
    /// In file order.
    all: Vec<Note>,
    annotated: Option<AnnotatedGame>,
}

/// The last game as it was read, if its moves have notes. No other game can change afterwards.
#[derive(Clone, Debug, PartialEq)]
struct AnnotatedGame {
    index: usize,
    moves: Vec<Slot>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Note {
    game: u32,
    place: Place,
    /// Where its text ends. It begins where the one before it ends.
    end: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    AboveTags,
    BelowTags,
    /// On the move with this index.
    Move(u8, Part),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    /// Such as `!?`, written with no space before it.
    Mark,
    Comment,
}

impl Place {
    pub fn on_move(turn: usize, part: Part) -> Self {
        Self::Move(turn as u8, part)
    }
}

impl Notes {
    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub fn add(&mut self, game: usize, place: Place, text: &str) {
        if !text.is_empty() {
            self.text.push_str(text);
            self.all.push(Note {
                game: game as u32,
                place,
                end: self.text.len() as u32,
            });
        }
    }

    /// Ends the reading, at the game with this index. Notes that were held for a game after it
    /// become its own, and its moves are remembered, to tell later which have been taken back.
    pub fn end_with(&mut self, index: usize, game: &Game) {
        let first_footer = self.first_of(index + 1);
        for footer in &mut self.all[first_footer..] {
            footer.game = index as u32;
            footer.place = Place::BelowTags;
        }
        let has_notes_on_moves = self
            .of(index)
            .any(|(place, _)| matches!(place, Place::Move(..)));
        self.annotated = has_notes_on_moves.then(|| AnnotatedGame {
            index,
            moves: game.moves().to_vec(),
        });
    }

    /// The notes of the game with this index.
    pub fn of(&self, game: usize) -> impl Iterator<Item = (Place, &str)> {
        let indices = self.first_of(game)..self.first_of(game + 1);
        indices.map(|index| (self.all[index].place, self.text_of(index)))
    }

    /// Where a game's notes begin in `all`.
    fn first_of(&self, game: usize) -> usize {
        self.all.partition_point(|note| (note.game as usize) < game)
    }

    fn text_of(&self, index: usize) -> &str {
        let start = if index == 0 {
            0
        } else {
            self.all[index - 1].end
        };
        let end = self.all[index].end;
        &self.text[start as usize..end as usize]
    }

    pub fn at(&self, game: usize, wanted: Place) -> impl Iterator<Item = &str> {
        self.of(game)
            .filter(move |&(place, _)| place == wanted)
            .map(|(_, text)| text)
    }

    /// The annotated moves of a game that have since been taken back, each with its index.
    pub fn taken_back(&self, index: usize, game: &Game) -> Vec<(usize, Slot)> {
        let Some(annotated) = &self.annotated else {
            return Vec::new();
        };
        if annotated.index != index {
            return Vec::new();
        }
        let moves_as_read = annotated.moves.iter().copied().enumerate();
        moves_as_read
            .skip_while(|(turn, slot)| game.moves().get(*turn) == Some(slot))
            .collect()
    }

    pub fn has_date(&self) -> bool {
        self.of(0)
            .filter_map(|(_, text)| tag::parse(text))
            .any(|(tag, _)| tag.name.eq_ignore_ascii_case(tag::DATE))
    }

    /// Whether someone has written more than the date.
    pub fn has_remarks(&self) -> bool {
        self.all.len() > usize::from(self.has_date())
    }
}
