//! Parts of a rectangle. None reaches outside it, except where it says so.

use ratatui::layout::Rect;

/// The area without its first columns.
pub(in crate::ui) fn indent(area: Rect, columns: u16) -> Rect {
    let columns = columns.min(area.width);
    Rect::new(area.x + columns, area.y, area.width - columns, area.height)
}

/// The area without its first rows.
pub(in crate::ui) fn skip_rows(area: Rect, rows: u16) -> Rect {
    let rows = rows.min(area.height);
    Rect::new(area.x, area.y + rows, area.width, area.height - rows)
}

pub(in crate::ui) fn first_columns(area: Rect, columns: u16) -> Rect {
    Rect::new(area.x, area.y, columns.min(area.width), area.height)
}

pub(in crate::ui) fn first_rows(area: Rect, rows: u16) -> Rect {
    Rect::new(area.x, area.y, area.width, rows.min(area.height))
}

/// The middle columns of an area.
pub(in crate::ui) fn centred(area: Rect, columns: u16) -> Rect {
    let margin = area.width.saturating_sub(columns) / 2;
    first_columns(indent(area, margin), columns)
}

/// The area's columns on one row of the screen, which may lie above it or below it.
pub(in crate::ui) fn row_at(area: Rect, y: u16) -> Rect {
    Rect::new(area.x, y, area.width, 1)
}
