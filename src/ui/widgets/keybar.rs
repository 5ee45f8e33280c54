//! The line of keys at the foot of every screen.

use ratatui::{layout::Rect, style::Style};

use super::canvas::{Canvas, indent};
use crate::ui::{
    input::Target,
    keys::{Listed, Prompt},
};

const GAP: u16 = 2;

pub(in crate::ui) fn draw(canvas: &mut Canvas, row: Rect, mut prompts: Vec<Prompt>) {
    let lang = canvas.theme.lang;
    let width =
        |canvas: &Canvas, it: &Prompt| canvas.width(&it.label(lang)) + 1 + canvas.width(it.does);
    prompts.retain(|it| it.listed < Listed::InHelp);
    while prompts.iter().map(|it| width(canvas, it) + GAP).sum::<u16>() > row.width + 1 {
        let Some(least) = (0..prompts.len()).max_by_key(|&at| prompts[at].listed) else { break };
        prompts.remove(least);
    }
    let mut rest = indent(row, 1);
    for prompt in prompts {
        if let Some(&key) = prompt.keys.last() {
            canvas.target(Rect { width: width(canvas, &prompt), ..rest }, Target::Key(key));
        }
        rest = canvas.write(rest, &prompt.label(lang), Style::new().bold());
        rest = indent(canvas.write(indent(rest, 1), prompt.does, canvas.theme.palette.quiet), GAP);
    }
}
