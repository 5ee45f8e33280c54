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
    /// The last game's index and moves when they were annotated. Only that game can change since.
    annotated: Option<(usize, Vec<Slot>)>,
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

    /// Ties the notes on the last game to its moves as they are now, and gives it any below it.
    pub fn end_with(&mut self, index: usize, game: &Game) {
        for footer in self
            .all
            .iter_mut()
            .rev()
            .take_while(|note| note.game as usize > index)
        {
            (footer.game, footer.place) = (index as u32, Place::BelowTags);
        }
        let on_moves = self
            .of(index)
            .any(|(place, _)| matches!(place, Place::Move(..)));
        self.annotated = on_moves.then(|| (index, game.moves().to_vec()));
    }

    pub fn of(&self, game: usize) -> impl Iterator<Item = (Place, &str)> + Clone {
        let [from, to] =
            [game, game + 1].map(|game| self.all.partition_point(|it| (it.game as usize) < game));
        (from..to).map(|index| {
            let start = index
                .checked_sub(1)
                .map_or(0, |before| self.all[before].end);
            (
                self.all[index].place,
                &self.text[start as usize..self.all[index].end as usize],
            )
        })
    }

    pub fn at(&self, game: usize, place: Place) -> impl Iterator<Item = &str> {
        self.of(game)
            .filter(move |note| note.0 == place)
            .map(|note| note.1)
    }

    /// The annotated moves of a game that have since been taken back, each with its index.
    pub fn taken_back(&self, index: usize, game: &Game) -> Vec<(usize, Slot)> {
        let then = self
            .annotated
            .iter()
            .filter(|it| it.0 == index)
            .flat_map(|it| &it.1)
            .copied();
        then.enumerate()
            .skip_while(|(turn, slot)| game.moves().get(*turn) == Some(slot))
            .collect()
    }

    pub fn has_date(&self) -> bool {
        self.of(0).any(|(_, text)| {
            tag::parse(text).is_some_and(|(it, _)| it.name.eq_ignore_ascii_case(tag::DATE))
        })
    }

    /// Whether someone has written more than the date.
    pub fn has_remarks(&self) -> bool {
        self.all.len() > usize::from(self.has_date())
    }
}
