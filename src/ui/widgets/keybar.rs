//! The keys at the foot of every screen.

use ratatui::{layout::Rect, style::Style};

use super::{Canvas, first_columns, indent};
use crate::ui::{Key, Listed, Prompt, Target};

/// The columns between two labels.
const GAP: u16 = 2;

/// A prompt, with the names of its keys.
struct Label {
    prompt: Prompt,
    keys: String,
    width: u16,
}

impl Label {
    fn new(canvas: &Canvas, prompt: Prompt) -> Self {
        let keys = prompt.label(canvas.theme.lang);
        let width = canvas.width(&keys) + 1 + canvas.width(prompt.does);
        Self {
            prompt,
            keys,
            width,
        }
    }

    /// A click on the label presses the last of its keys.
    fn draw(&self, canvas: &mut Canvas, place: Rect) {
        if let Some(&key) = self.prompt.keys.last() {
            canvas.target(place, Target::Key(key));
        }
        let rest = canvas.write(place, &self.keys, Style::new().bold());
        let quiet = canvas.theme.palette.quiet;
        canvas.write(indent(rest, 1), self.prompt.does, quiet);
    }
}

/// Draws as many of the prompts as fit, the most needed kept.
pub(in crate::ui) fn draw(canvas: &mut Canvas, prompts: Vec<Prompt>) {
    let area = canvas.keys;
    let labels: Vec<Label> = prompts
        .into_iter()
        .filter(|prompt| prompt.listed < Listed::InHelp)
        .filter(|prompt| {
            !canvas.has_few_keys || matches!(prompt.keys[..], [Key::Enter] | [Key::Escape, ..])
        })
        .map(|prompt| Label::new(canvas, prompt))
        .collect();
    let labels = those_that_fit(&labels, area);
    let places = places(labels.iter().copied(), area).unwrap_or_default();
    let Some(lowest) = places.iter().map(|place| place.bottom()).max() else {
        return;
    };
    // The labels move down, to sit at the bottom of their area.
    let spare_rows = area.bottom() - lowest;
    for (label, mut place) in labels.into_iter().zip(places) {
        place.y += spare_rows;
        label.draw(canvas, place);
    }
}

/// Tries the labels from the most needed to the least, and returns those that fit in their own order.
fn those_that_fit(labels: &[Label], area: Rect) -> Vec<&Label> {
    let mut by_need: Vec<usize> = (0..labels.len()).collect();
    let must_keep_help = labels
        .iter()
        .any(|label| label.prompt.listed == Listed::WithHelp);
    by_need.sort_by_key(|&index| {
        let prompt = &labels[index].prompt;
        let is_help = prompt.keys == [Key::Char('?')];
        (!(is_help && must_keep_help), prompt.listed)
    });
    let mut is_kept = vec![false; labels.len()];
    for index in by_need {
        is_kept[index] = true;
        if places(kept(labels, &is_kept), area).is_none() {
            is_kept[index] = false;
        }
    }
    kept(labels, &is_kept).collect()
}

fn kept<'a>(labels: &'a [Label], is_kept: &[bool]) -> impl Iterator<Item = &'a Label> {
    labels
        .iter()
        .zip(is_kept)
        .filter(|&(_, &is_kept)| is_kept)
        .map(|(label, _)| label)
}

/// Puts each label in the first row that has room for it. `None` if one finds no room.
fn places<'a>(labels: impl Iterator<Item = &'a Label>, area: Rect) -> Option<Vec<Rect>> {
    let mut free: Vec<Rect> = area.rows().collect();
    let mut places = Vec::new();
    for label in labels {
        let row = free.iter_mut().find(|row| row.width >= label.width)?;
        places.push(first_columns(*row, label.width));
        *row = indent(*row, label.width + GAP);
    }
    Some(places)
}
