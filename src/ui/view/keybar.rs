//! The line of keys at the foot of every screen.

use ratatui::{layout::Rect, style::Style};

use super::canvas::{Canvas, indent};
use crate::{
    settings::Lang,
    ui::event::{Arrow, Key, Target},
};

pub(super) struct Prompt {
    label: String,
    does: &'static str,
    /// What a click on it presses.
    key: Option<Key>,
    /// Where there is no room for all, the highest rank goes first.
    rank: u8,
}

impl Prompt {
    pub fn letter(c: char, does: &'static str, rank: u8) -> Self {
        Self { label: c.into(), does, key: Some(Key::Char(c)), rank }
    }

    pub fn enter(lang: Lang, does: &'static str) -> Self {
        Self { label: lang.enter().into(), does, key: Some(Key::Enter), rank: 0 }
    }

    pub fn escape(lang: Lang, does: &'static str, rank: u8) -> Self {
        Self { label: lang.escape().into(), does, key: Some(Key::Escape), rank }
    }

    pub fn arrows(label: &str, does: &'static str, click: Option<Arrow>, rank: u8) -> Self {
        Self { label: label.into(), does, key: click.map(Key::Arrow), rank }
    }
}

pub(super) fn draw(canvas: &mut Canvas, row: Rect, mut prompts: Vec<Prompt>) {
    const GAP: u16 = 2;
    let width = |canvas: &Canvas, it: &Prompt| canvas.width(&it.label) + 1 + canvas.width(it.does);
    while prompts.iter().map(|it| width(canvas, it) + GAP).sum::<u16>() > row.width + 1 {
        let Some(least) = (0..prompts.len()).max_by_key(|&at| prompts[at].rank) else { break };
        prompts.remove(least);
    }
    let mut rest = indent(row, 1);
    for prompt in prompts {
        if let Some(key) = prompt.key {
            canvas.target(Rect { width: width(canvas, &prompt), ..rest }, Target::Key(key));
        }
        rest = canvas.write(rest, &prompt.label, Style::new().bold());
        rest = indent(canvas.write(indent(rest, 1), prompt.does, canvas.theme.palette.quiet), GAP);
    }
}
