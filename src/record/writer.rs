//! From a record to its text.

use std::fmt;

use super::{FORMAT, Note, Place, Record, Tag, header::NONE, tag};
use crate::{
    engine::Level,
    rules::Colour,
    series::{Ending, Forfeit, Game, Terms},
};

const LINE_WIDTH: usize = 79;

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut before = &Terms::default();
        let mut rest = self.notes.as_slice();
        for (index, game) in self.games().enumerate() {
            let notes;
            (notes, rest) = rest.split_at(rest.partition_point(|note| note.game == index));
            let at = |place| notes.iter().filter(move |note| note.place == place);
            if index > 0 {
                writeln!(f)?;
            }
            at(Place::AboveTags).try_for_each(|note| writeln!(f, "{}", note.text))?;
            for (tag, value) in tags(game, before, index == 0) {
                writeln!(f, "{}", tag::write(tag.name(), &value))?;
            }
            at(Place::BelowTags).try_for_each(|note| writeln!(f, "{}", note.text))?;
            write_moves(f, game, notes)?;
            before = game.terms();
        }
        Ok(())
    }
}

/// What differs from the game before.
fn tags(game: &Game, before: &Terms, opens_file: bool) -> Vec<(Tag, String)> {
    let terms = game.terms();
    let or_none = |value: Option<String>| value.unwrap_or_else(|| NONE.into());
    let mut tags = Vec::new();
    for seat in terms.seating.seats() {
        let newly_seated = !before.seating.mode.seats().contains(&seat);
        if newly_seated || terms.seating[seat].name != before.seating[seat].name {
            tags.push((Tag::Name(seat), game.name(seat).unwrap_or_default().into()));
        }
    }
    for seat in terms.seating.seats() {
        let level = terms.seating[seat].computer;
        if level != before.seating[seat].computer {
            tags.push((Tag::Computer(seat), level.map_or(NONE, Level::keyword).into()));
        }
    }
    if terms.best_of != before.best_of {
        tags.push((Tag::BestOf, or_none(terms.best_of.map(|it| it.to_string()))));
    }
    if terms.clock != before.clock {
        tags.push((Tag::Clock, or_none(terms.clock.map(|it| it.to_string()))));
    }
    let first = (Tag::First, game.first().keyword().into());
    if opens_file {
        tags.insert(0, (Tag::Format, FORMAT.to_string()));
        tags.push(first);
    } else {
        // After a game with no moves, only a repeated tag begins the next.
        tags.insert(0, first);
    }
    tags.extend(Colour::ALL.into_iter().filter_map(|colour| {
        let seconds = game.time_left(colour)?.as_millis() as f64 / 1000.0;
        Some((Tag::TimeLeft(colour), seconds.to_string()))
    }));
    tags
}

fn write_moves(f: &mut fmt::Formatter<'_>, game: &Game, notes: &[Note]) -> fmt::Result {
    let mut notes = notes.iter().filter(|note| note.place > Place::BelowTags).peekable();
    let mut words = Vec::new();
    for (turn, slot) in game.moves().iter().enumerate() {
        words.push(if turn % 2 == 0 {
            format!("{}. {slot}", turn / 2 + 1)
        } else {
            slot.to_string()
        });
        while let Some(note) = notes.next_if(|note| note.place == Place::AfterMoves(turn + 1)) {
            words.push(note.text.clone());
        }
    }
    // Notes on moves that were taken back.
    words.extend(notes.map(|note| note.text.clone()));
    match game.ending() {
        Some(Ending::Forfeit(_, Forfeit::Resignation)) => words.push("resign".into()),
        Some(Ending::Forfeit(_, Forfeit::Time)) => words.push("timeout".into()),
        _ => {}
    }
    if words.is_empty() {
        return Ok(());
    }
    let mut room = 0;
    for word in words {
        let fits = word.len() < room;
        write!(f, "{}{word}", if fits { ' ' } else { '\n' })?;
        let before = if fits { room - 1 } else { LINE_WIDTH };
        room = if word.starts_with('#') { 0 } else { before.saturating_sub(word.len()) };
    }
    writeln!(f)
}
