//! The keys at the foot of every screen.

use ratatui::{layout::Rect, style::Style};

use super::canvas::{Canvas, indent};
use crate::ui::{
    input::Target,
    keys::{Listed, Prompt},
};

const GAP: u16 = 2;

/// A prompt, with the names of its keys.
struct Label {
    prompt: Prompt,
    keys: String,
    width: u16,
}

/// Draws as many of the prompts as fit, the most needed kept.
pub(in crate::ui) fn draw(canvas: &mut Canvas, prompts: Vec<Prompt>) {
    let area = canvas.keys;
    let mut labels = Vec::new();
    for prompt in prompts
        .into_iter()
        .filter(|prompt| prompt.listed < Listed::InHelp)
    {
        let keys = prompt.label(canvas.theme.lang);
        let width = canvas.width(&keys) + 1 + canvas.width(prompt.does);
        labels.push(Label {
            prompt,
            keys,
            width,
        });
    }
    let labels = those_that_fit(&labels, area);
    let places = places(&labels, area).unwrap_or_default();
    // They sit at the bottom of their area.
    let lowest = places
        .iter()
        .map(|place| place.bottom())
        .max()
        .unwrap_or(area.bottom());
    for (label, place) in labels.into_iter().zip(places) {
        let place = Rect {
            y: place.y + area.bottom() - lowest,
            ..place
        };
        if let Some(&key) = label.prompt.keys.last() {
            canvas.target(place, Target::Key(key));
        }
        let rest = canvas.write(place, &label.keys, Style::new().bold());
        canvas.write(
            indent(rest, 1),
            label.prompt.does,
            canvas.theme.palette.quiet,
        );
    }
}

/// Takes the labels from the most needed to the least, and returns them in their own order.
fn those_that_fit(labels: &[Label], area: Rect) -> Vec<&Label> {
    let mut by_need: Vec<usize> = (0..labels.len()).collect();
    by_need.sort_by_key(|&index| labels[index].prompt.listed);
    let mut is_kept = vec![false; labels.len()];
    let kept = |is_kept: &[bool]| -> Vec<&Label> {
        labels
            .iter()
            .zip(is_kept)
            .filter(|(_, is_kept)| **is_kept)
            .map(|(label, _)| label)
            .collect()
    };
    for index in by_need {
        is_kept[index] = true;
        is_kept[index] = places(&kept(&is_kept), area).is_some();
    }
    kept(&is_kept)
}

/// Puts each label in the first row that has room for it. `None` if one finds no room.
fn places(labels: &[&Label], area: Rect) -> Option<Vec<Rect>> {
    let mut free: Vec<Rect> = area.rows().collect();
    let mut places = Vec::new();
    for label in labels {
        let row = free.iter_mut().find(|row| row.width >= label.width)?;
        places.push(Rect {
            width: label.width,
            ..*row
        });
        *row = indent(*row, label.width + GAP);
    }
    Some(places)
}
