//! From a record to its text.

use std::{borrow::Cow, fmt};

use super::{
    FORMAT, Tag,
    header::NONE,
    notes::{Note, Notes, Part, Place},
    tag,
};
use crate::{
    engine::Level,
    rules::{Colour, Slot},
    series::{Ending, Forfeit, Game, Series, Terms},
};

const LINE_WIDTH: usize = 79;

pub(super) fn write(f: &mut fmt::Formatter<'_>, series: &Series, notes: &Notes) -> fmt::Result {
    let mut before = &Terms::default();
    for (index, game) in series.games().enumerate() {
        let (own, taken_back) = (notes.of(index), notes.taken_back(index, game));
        if index > 0 {
            writeln!(f)?;
        }
        at(own, Place::AboveTags).try_for_each(|text| writeln!(f, "{text}"))?;
        for (tag, value) in tags(game, before, index == 0) {
            writeln!(f, "{}", tag::write(tag.name(), &value))?;
        }
        at(own, Place::BelowTags).try_for_each(|text| writeln!(f, "{text}"))?;
        taken_back.iter().try_for_each(|&(turn, slot)| write_taken_back(f, turn, slot, own))?;
        write_moves(f, game, own, taken_back.first().map_or(usize::MAX, |&(turn, _)| turn))?;
        before = game.terms();
    }
    Ok(())
}

fn at(notes: &[Note], place: Place) -> impl Iterator<Item = &str> {
    notes.iter().filter(move |note| note.place == place).map(|note| &*note.text)
}

/// Keeps what was said of a move that is no longer in the game, where it cannot pass for a remark
/// on another.
fn write_taken_back(
    f: &mut fmt::Formatter<'_>,
    turn: usize,
    slot: Slot,
    notes: &[Note],
) -> fmt::Result {
    let mut said: String = at(notes, Place::Move(turn, Part::Mark)).collect();
    said.extend(at(notes, Place::Move(turn, Part::Comment)).flat_map(|text| [" ", text]));
    if said.is_empty() {
        return Ok(());
    }
    writeln!(f, "# Taken back, move {}: {slot}{}", turn + 1, said.replace(['\n', '\r'], " "))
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

/// Notes apply to the first `annotated` moves.
fn write_moves(
    f: &mut fmt::Formatter<'_>,
    game: &Game,
    notes: &[Note],
    annotated: usize,
) -> fmt::Result {
    let mut words: Vec<Cow<str>> = Vec::new();
    for (turn, slot) in game.moves().iter().enumerate() {
        let notes = if turn < annotated { notes } else { &[] };
        let number = if turn % 2 == 0 { format!("{}. ", turn / 2 + 1) } else { String::new() };
        let mark: String = at(notes, Place::Move(turn, Part::Mark)).collect();
        words.push(format!("{number}{slot}{mark}").into());
        words.extend(at(notes, Place::Move(turn, Part::Comment)).map(Cow::from));
    }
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
