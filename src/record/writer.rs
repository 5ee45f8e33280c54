//! From a record to its text.

use std::fmt;

use super::{
    Format, Tag,
    changes::{self, Tags},
    notes::{Notes, Part, Place},
    tag,
};
use crate::{
    rules::Slot,
    series::{Ending, Forfeit, Game, Series, Terms},
};

const LINE_WIDTH: usize = 79;

pub(super) fn write(f: &mut fmt::Formatter<'_>, series: &Series, notes: &Notes) -> fmt::Result {
    let mut before = None;
    for (index, game) in series.games().enumerate() {
        if index > 0 {
            writeln!(f)?;
        }
        for text in notes.at(index, Place::AboveTags) {
            writeln!(f, "{text}")?;
        }
        for (tag, value) in header(game, before) {
            writeln!(f, "{}", tag::write(&tag.name(), &value))?;
        }
        before = Some(game.terms());
        for text in notes.at(index, Place::BelowTags) {
            writeln!(f, "{text}")?;
        }
        write_moves_and_their_notes(f, game, index, notes)?;
    }
    Ok(())
}

fn write_moves_and_their_notes(
    f: &mut fmt::Formatter<'_>,
    game: &Game,
    index: usize,
    notes: &Notes,
) -> fmt::Result {
    let taken_back = notes.taken_back(index, game);
    for &(turn, slot) in &taken_back {
        write_taken_back(f, turn, slot, notes.of(index))?;
    }
    let moves_kept = taken_back.first().map_or(usize::MAX, |&(turn, _)| turn);
    let is_on_a_kept_move =
        |place| matches!(place, Place::Move(turn, _) if usize::from(turn) < moves_kept);
    let kept_notes = notes
        .of(index)
        .filter(|&(place, _)| is_on_a_kept_move(place));
    write_moves(f, game, kept_notes)
}

fn header(game: &Game, before: Option<&Terms>) -> Tags {
    // No tag takes the partners' seats away, so singles after doubles must start afresh.
    let seats = |terms: &Terms| terms.seating.mode.seats().len();
    let before = before.filter(|before| seats(before) <= seats(game.terms()));
    let first = (Tag::First, game.first().keyword().into());
    let mut tags = changes::changes(game.terms(), before);
    if before.is_none() {
        tags.insert(0, (Tag::Format, Format::NEWEST.to_string()));
        tags.push(first);
    } else {
        // After a game with no moves, only a repeated tag begins the next.
        tags.insert(0, first);
    }
    tags.extend(changes::clocks(game));
    tags
}

/// Keeps what was said of a move that is no longer in the game, where it cannot pass for a remark
/// on another.
fn write_taken_back<'a>(
    f: &mut fmt::Formatter<'_>,
    turn: usize,
    slot: Slot,
    notes: impl Iterator<Item = (Place, &'a str)>,
) -> fmt::Result {
    let mut said = String::new();
    for (place, text) in notes {
        if let Place::Move(on, part) = place
            && usize::from(on) == turn
        {
            if part == Part::Comment {
                said.push(' ');
            }
            said.push_str(text);
        }
    }
    if said.is_empty() {
        return Ok(());
    }
    let said = said.replace(['\n', '\r'], " ");
    writeln!(f, "# Taken back, move {}: {slot}{said}", turn + 1)
}

fn write_moves<'a>(
    f: &mut fmt::Formatter<'_>,
    game: &Game,
    notes: impl Iterator<Item = (Place, &'a str)>,
) -> fmt::Result {
    let mut notes = notes.peekable();
    let mut next_note_at = |wanted: Place| {
        let (_, text) = notes.next_if(|&(place, _)| place == wanted)?;
        Some(text)
    };
    let mut lines = WrappedLines { f, room: 0 };
    for (turn, slot) in game.moves().iter().enumerate() {
        let mark = next_note_at(Place::on_move(turn, Part::Mark)).unwrap_or_default();
        if turn % 2 == 0 {
            lines.put(&format!("{}. {slot}{mark}", turn / 2 + 1))?;
        } else {
            lines.put(&format!("{slot}{mark}"))?;
        }
        while let Some(comment) = next_note_at(Place::on_move(turn, Part::Comment)) {
            lines.put(comment)?;
        }
    }
    if let Some(Ending::Forfeit(_, how)) = game.ending() {
        lines.put(match how {
            Forfeit::Resignation => "resign",
            Forfeit::Time => "timeout",
        })?;
    } else if game.moves().is_empty() {
        return Ok(());
    }
    writeln!(f)
}

/// Fills lines with words, up to `LINE_WIDTH`.
struct WrappedLines<'a, 'f> {
    f: &'a mut fmt::Formatter<'f>,
    /// The bytes left on this line. Starting at 0 puts an empty line between the tags and the moves.
    room: usize,
}

impl WrappedLines<'_, '_> {
    fn put(&mut self, word: &str) -> fmt::Result {
        if word.len() < self.room {
            write!(self.f, " {word}")?;
            self.room -= word.len() + 1;
        } else {
            write!(self.f, "\n{word}")?;
            self.room = LINE_WIDTH.saturating_sub(word.len());
        }
        // Such a comment runs to the end of its line, and would swallow the next move.
        if word.starts_with('#') {
            self.room = 0;
        }
        Ok(())
    }
}
