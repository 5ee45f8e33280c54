//! The cells to write, to turn one frame into the next.
//!
//! Ratatui's own diff measures the width of every cell, changed or not, and trusts that a terminal
//! agrees on those widths.

use ratatui::buffer::{Buffer, Cell};

use crate::typeset::columns;

/// A column, a row, and what to draw there.
type ChangedCell<'a> = (u16, u16, &'a Cell);

/// Both frames are of the same size, and begin at the top left of the screen.
pub(super) fn between<'a>(shown: &Buffer, next: &'a Buffer) -> Vec<ChangedCell<'a>> {
    let width = usize::from(next.area.width.max(1));
    let rows = shown.content.chunks(width).zip(next.content.chunks(width));
    let mut changes = Vec::new();
    for ((old, new), y) in rows.zip(0..) {
        for x in changed_columns(old, new) {
            changes.push((x as u16, y, &new[x]));
        }
    }
    changes
}

/// Terminals disagree with ratatui, and with each other, on how wide an emoji or a `ｶﾞ` is. Blanking
/// its later columns first, and moving the cursor afresh after it, looks right either way.
fn changed_columns(old: &[Cell], new: &[Cell]) -> Vec<usize> {
    let mut changed = Vec::new();
    // Where the last glyph that is being wiped out ends.
    let mut end_of_wiped = 0;
    for (x, (old_cell, new_cell)) in old.iter().zip(new).enumerate() {
        if !look_alike(old_cell, new_cell) {
            end_of_wiped = end_of_wiped.max(x + width_of(old_cell));
        }
        if x < end_of_wiped && !is_covered(new, x) {
            changed.extend(x + 1..new.len().min(x + width_of(new_cell)));
            changed.push(x);
        }
    }
    changed
}

/// Whether a wide glyph to its left takes this column.
fn is_covered(row: &[Cell], x: usize) -> bool {
    const WIDEST: usize = 4;
    (x.saturating_sub(WIDEST)..x).any(|left| left + width_of(&row[left]) > x)
}

fn width_of(cell: &Cell) -> usize {
    columns(cell.symbol()).max(1)
}

fn look_alike(one: &Cell, other: &Cell) -> bool {
    one.bg == other.bg
        && one.fg == other.fg
        && one.modifier == other.modifier
        && one.symbol().bytes().eq(other.symbol().bytes())
}
