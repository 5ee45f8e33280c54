//! From a record to its text.

use std::fmt;

use super::{
    FORMAT, Tag, guests,
    header::{NONE, OFF, ON, OVER},
    notes::{Notes, Part, Place},
    tag,
};
use crate::{
    engine::Level,
    rules::{Colour, Slot},
    series::{Ending, Evening, Forfeit, Game, Mode, Series, Terms},
};

const LINE_WIDTH: usize = 79;

pub(super) fn write(f: &mut fmt::Formatter<'_>, series: &Series, notes: &Notes) -> fmt::Result {
    let (mut before, nothing) = (None, Terms::default());
    let format = if series.games().any(|game| needs_format_2(game.terms())) { FORMAT } else { 1 };
    for (index, game) in series.games().enumerate() {
        if index > 0 {
            writeln!(f)?;
        }
        // Only a fresh start takes the partners' seats away.
        before.take_if(|it: &mut &Terms| {
            (it.seating.mode, game.terms().seating.mode) == (Mode::Doubles, Mode::Singles)
        });
        notes.at(index, Place::AboveTags).try_for_each(|text| writeln!(f, "{text}"))?;
        for (tag, value) in
            tags(game, before.unwrap_or(&nothing), before.is_none().then_some(format))
        {
            writeln!(f, "{}", tag::write(tag.name(), &value))?;
        }
        notes.at(index, Place::BelowTags).try_for_each(|text| writeln!(f, "{text}"))?;
        let taken_back = notes.taken_back(index, game);
        taken_back
            .iter()
            .try_for_each(|&(turn, slot)| write_taken_back(f, turn, slot, notes.of(index)))?;
        let kept = taken_back.first().map_or(usize::MAX, |&(turn, _)| turn);
        write_moves(
            f,
            game,
            notes
                .of(index)
                .filter(|note| matches!(note.0, Place::Move(turn, _) if usize::from(turn) < kept)),
        )?;
        before = Some(game.terms());
    }
    Ok(())
}

/// Keeps what was said of a move that is no longer in the game, where it cannot pass for a remark
/// on another.
fn write_taken_back<'a>(
    f: &mut fmt::Formatter<'_>,
    turn: usize,
    slot: Slot,
    notes: impl Iterator<Item = (Place, &'a str)>,
) -> fmt::Result {
    let said: String = notes
        .flat_map(|(place, text)| match place {
            Place::Move(on, part) if usize::from(on) == turn => {
                [if part == Part::Mark { "" } else { " " }, text]
            }
            _ => [""; 2],
        })
        .collect();
    if said.is_empty() {
        return Ok(());
    }
    writeln!(f, "# Taken back, move {}: {slot}{}", turn + 1, said.replace(['\n', '\r'], " "))
}

/// A reader of format 1 would get the clocks wrong, or play on with no net and the wrong people.
fn needs_format_2(terms: &Terms) -> bool {
    let seating = &terms.seating;
    terms.evening.is_some()
        || terms.clock.is_some_and(|it| !it.increment().is_zero())
        || seating.seats().any(|seat| seating[seat].has_net || seating[seat].clock.is_some())
}

/// What differs from the game before. A format is given where the file starts, or starts afresh.
fn tags(game: &Game, before: &Terms, format: Option<u32>) -> Vec<(Tag, String)> {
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
        let (now, then) = (&terms.seating[seat], &before.seating[seat]);
        if now.has_net != then.has_net {
            tags.push((Tag::Net(seat), if now.has_net { ON } else { OFF }.into()));
        }
        if now.clock != then.clock {
            tags.push((Tag::OwnClock(seat), or_none(now.clock.map(|it| it.to_string()))));
        }
        let level = terms.seating[seat].computer;
        if level != before.seating[seat].computer {
            tags.push((Tag::Computer(seat), level.map_or(NONE, Level::keyword).into()));
        }
    }
    let [now, then] = [terms, before].map(|it| it.evening.as_deref());
    let rotation =
        |it: &Evening| format!("{}{}", it.rotation.keyword(), if it.is_over { OVER } else { "" });
    if now.map(rotation) != then.map(rotation) {
        tags.push((Tag::Evening, or_none(now.map(rotation))));
    }
    if let Some(evening) = now.filter(|now| then.is_none_or(|then| now.guests != then.guests)) {
        tags.push((Tag::Guests, guests::write(&evening.guests)));
    }
    if terms.best_of != before.best_of {
        tags.push((Tag::BestOf, or_none(terms.best_of.map(|it| it.to_string()))));
    }
    if terms.clock != before.clock {
        tags.push((Tag::Clock, or_none(terms.clock.map(|it| it.to_string()))));
    }
    let first = (Tag::First, game.first().keyword().into());
    if let Some(format) = format {
        tags.insert(0, (Tag::Format, format.to_string()));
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

fn write_moves<'a>(
    f: &mut fmt::Formatter<'_>,
    game: &Game,
    notes: impl Iterator<Item = (Place, &'a str)>,
) -> fmt::Result {
    let (mut notes, mut room) = (notes.peekable(), 0);
    let mut put = |word: &str| {
        let fits = word.len() < room;
        let before = if fits { room - 1 } else { LINE_WIDTH };
        room = if word.starts_with('#') { 0 } else { before.saturating_sub(word.len()) };
        write!(f, "{}{word}", if fits { ' ' } else { '\n' })
    };
    for (turn, slot) in game.moves().iter().enumerate() {
        let mut next =
            |part| notes.next_if(|note| note.0 == Place::on_move(turn, part)).map(|note| note.1);
        let number = if turn % 2 == 0 { format!("{}. ", turn / 2 + 1) } else { String::new() };
        put(&format!("{number}{slot}{}", next(Part::Mark).unwrap_or_default()))?;
        std::iter::from_fn(|| next(Part::Comment)).try_for_each(&mut put)?;
    }
    match game.ending() {
        Some(Ending::Forfeit(_, Forfeit::Resignation)) => put("resign")?,
        Some(Ending::Forfeit(_, Forfeit::Time)) => put("timeout")?,
        _ if game.moves().is_empty() => return Ok(()),
        _ => {}
    }
    writeln!(f)
}
