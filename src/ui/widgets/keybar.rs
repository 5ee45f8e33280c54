//! The keys at the foot of every screen.

use ratatui::{layout::Rect, style::Style};

use super::canvas::{Canvas, indent};
use crate::ui::{
    input::Target,
    keys::{Listed, Prompt},
};

const GAP: u16 = 2;

/// Draws as many of the prompts as fit, the most needed kept.
pub(in crate::ui) fn draw(canvas: &mut Canvas, prompts: Vec<Prompt>) {
    let (lang, area) = (canvas.theme.lang, canvas.keys);
    let prompts: Vec<_> = prompts
        .into_iter()
        .filter(|it| it.listed < Listed::InHelp)
        .map(|it| (it.label(lang), it))
        .collect();
    let widths: Vec<_> =
        prompts.iter().map(|(label, it)| canvas.width(label) + 1 + canvas.width(it.does)).collect();
    let (mut wanted, mut kept): (Vec<_>, Vec<usize>) = ((0..prompts.len()).collect(), Vec::new());
    wanted.sort_by_key(|&index| prompts[index].1.listed);
    for index in wanted {
        kept.insert(kept.partition_point(|&it| it < index), index);
        if flow(kept.iter().map(|&it| widths[it]), area).any(|place| place.y >= area.bottom()) {
            kept.retain(|&it| it != index);
        }
    }
    let places: Vec<_> = flow(kept.iter().map(|&it| widths[it]), area).collect();
    // They sit at the bottom of their area.
    let spare = places.last().map_or(0, |last| area.bottom() - last.bottom());
    for ((label, prompt), place) in kept.iter().map(|&index| &prompts[index]).zip(places) {
        let place = Rect { y: place.y + spare, ..place };
        if let Some(&key) = prompt.keys.last() {
            canvas.target(place, Target::Key(key));
        }
        let rest = canvas.write(place, label, Style::new().bold());
        canvas.write(indent(rest, 1), prompt.does, canvas.theme.palette.quiet);
    }
}

/// Places things of these widths in rows, as words are.
fn flow(widths: impl Iterator<Item = u16>, area: Rect) -> impl Iterator<Item = Rect> {
    let (mut x, mut y) = (area.x, area.y);
    widths.map(move |width| {
        if x + width > area.right() {
            (x, y) = (area.x, y + 1);
        }
        x += width + GAP;
        Rect::new(x - width - GAP, y, width, 1)
    })
}
