//! Text that means nothing to the game, kept as it was written: titles, comments, marks and
//! unknown tags.

use std::{borrow::Cow, ops::Range};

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

    /// Gives the game with this index the notes that were held for a game after it.
    pub fn keep_with(&mut self, index: usize) {
        let first_held = self.first_of(index + 1);
        for note in &mut self.all[first_held..] {
            note.game = index as u32;
            note.place = Place::BelowTags;
        }
    }

    /// Remembers the last game's moves, to tell later which have been taken back.
    pub fn end_with(&mut self, index: usize, game: &Game) {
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
        &self.text[self.bytes_of(index)]
    }

    fn bytes_of(&self, index: usize) -> Range<usize> {
        self.start_of(index)..self.all[index].end as usize
    }

    fn start_of(&self, index: usize) -> usize {
        self.all[..index].last().map_or(0, |note| note.end as usize)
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

    /// The first game's tag of this name: its index in `all`, and its value.
    pub fn tag(&self, name: &str) -> Option<(usize, Cow<'_, str>)> {
        self.tag_of(0, name)
    }

    /// The same for any game. The index counts from that game's first note.
    pub fn tag_of(&self, game: usize, name: &str) -> Option<(usize, Cow<'_, str>)> {
        for (index, (_, text)) in self.of(game).enumerate() {
            if let Some((tag, _)) = tag::parse(text)
                && tag.name.eq_ignore_ascii_case(name)
            {
                return Some((index, tag.value));
            }
        }
        None
    }

    /// Gives the first game this tag, in place of any of the same name.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        let index = match self.tag(name) {
            Some((index, _)) => index,
            None => self.insert_empty_tag(),
        };
        let old = self.bytes_of(index);
        let new = tag::write(name, value);
        for note in &mut self.all[index..] {
            note.end = note.end - old.len() as u32 + new.len() as u32;
        }
        self.text.replace_range(old, &new);
    }

    fn insert_empty_tag(&mut self) -> usize {
        let index = self.first_of(1);
        let note = Note {
            game: 0,
            place: Place::BelowTags,
            end: self.start_of(index) as u32,
        };
        self.all.insert(index, note);
        index
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }
}
