//! From a record to its text.

use std::fmt;

use super::{
    Format, Tag,
    changes::{self, WrittenTag},
    notes::{Notes, Part, Place},
    tag,
};
use crate::{
    rules::Slot,
    series::{Ending, Forfeit, Game, Series, Terms},
};

const LINE_WIDTH: usize = 79;

pub(super) fn write(f: &mut fmt::Formatter<'_>, series: &Series, notes: &Notes) -> fmt::Result {
    let format = changes::format_for(series);
    for (index, (game, before)) in changes::games_with_terms_before(series).enumerate() {
        if index > 0 {
            writeln!(f)?;
        }
        for text in notes.at(index, Place::AboveTags) {
            writeln!(f, "{text}")?;
        }
        for written in header(game, before, format) {
            writeln!(f, "{}", tag::write(&written.tag.name(), &written.value))?;
        }
        for text in notes.at(index, Place::BelowTags) {
            writeln!(f, "{text}")?;
        }
        let taken_back = notes.taken_back(index, game);
        for &(turn, slot) in &taken_back {
            write_taken_back(f, turn, slot, notes.of(index))?;
        }
        let moves_kept = taken_back.first().map_or(usize::MAX, |&(turn, _)| turn);
        let is_on_a_kept_move = |&(place, _): &(Place, &str)| match place {
            Place::Move(turn, _) => usize::from(turn) < moves_kept,
            _ => false,
        };
        write_moves(f, game, notes.of(index).filter(is_on_a_kept_move))?;
    }
    Ok(())
}

/// `before` is `None` where the file starts, or starts afresh.
fn header(game: &Game, before: Option<&Terms>, format: Format) -> Vec<WrittenTag> {
    let first = WrittenTag::new(Tag::First, game.first().keyword());
    let mut tags = changes::changes(game.terms(), before);
    if before.is_none() {
        tags.insert(0, WrittenTag::new(Tag::Format, format.to_string()));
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
    writeln!(
        f,
        "# Taken back, move {}: {slot}{}",
        turn + 1,
        said.replace(['\n', '\r'], " ")
    )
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
        room = if word.starts_with('#') {
            0
        } else {
            before.saturating_sub(word.len())
        };
        write!(f, "{}{word}", if fits { ' ' } else { '\n' })
    };
    for (turn, slot) in game.moves().iter().enumerate() {
        let mut next = |part| {
            notes
                .next_if(|note| note.0 == Place::on_move(turn, part))
                .map(|note| note.1)
        };
        let number = if turn % 2 == 0 {
            format!("{}. ", turn / 2 + 1)
        } else {
            String::new()
        };
        put(&format!(
            "{number}{slot}{}",
            next(Part::Mark).unwrap_or_default()
        ))?;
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
