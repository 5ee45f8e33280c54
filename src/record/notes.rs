//! Text that means nothing to the game, kept as it was written: titles, comments, marks and
//! unknown tags.

use super::tag;
use crate::{rules::Slot, series::Game};

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Notes {
    /// In file order.
    all: Vec<Note>,
    /// The last game's index and moves when they were annotated. Only that game can change since.
    annotated: Option<(usize, Vec<Slot>)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Note {
    game: usize,
    pub place: Place,
    pub text: Box<str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    AboveTags,
    BelowTags,
    /// On the move with this index.
    Move(usize, Part),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    /// Such as `!?`, written with no space before it.
    Mark,
    Comment,
}

impl Notes {
    pub fn add(&mut self, game: usize, place: Place, text: &str) {
        if !text.is_empty() {
            self.all.push(Note { game, place, text: text.into() });
        }
    }

    /// Ties the notes on the last game to its moves as they are now.
    pub fn attach(&mut self, index: usize, game: &Game) {
        let on_moves = self.of(index).iter().any(|note| matches!(note.place, Place::Move(..)));
        self.annotated = on_moves.then(|| (index, game.moves().to_vec()));
    }

    pub fn of(&self, game: usize) -> &[Note] {
        let rest = &self.all[self.all.partition_point(|note| note.game < game)..];
        &rest[..rest.partition_point(|note| note.game == game)]
    }

    /// The annotated moves of a game that have since been taken back, each with its index.
    pub fn taken_back(&self, index: usize, game: &Game) -> Vec<(usize, Slot)> {
        let then = self.annotated.iter().filter(|it| it.0 == index).flat_map(|it| &it.1).copied();
        then.enumerate().skip_while(|(turn, slot)| game.moves().get(*turn) == Some(slot)).collect()
    }

    pub fn date(&self) -> Option<String> {
        self.all.iter().find_map(|note| {
            let (name, value, _) = tag::parse(&note.text)?;
            name.eq_ignore_ascii_case(tag::DATE).then(|| value.into_owned())
        })
    }

    /// Whether someone has written more than the date.
    pub fn has_remarks(&self) -> bool {
        self.all.len() > usize::from(self.date().is_some())
    }
}
