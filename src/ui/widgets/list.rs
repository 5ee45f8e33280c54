//! Choosing a row of a list.

use std::{cell::Cell, ops::Range};

use crate::{
    board::Arrow,
    settings::Lang,
    ui::{Gesture, Key, Keymap, Listed, Target},
};

#[derive(Default)]
pub(in crate::ui) struct List {
    pub selected: usize,
    scroll: Scroll,
}

/// The first row in sight. It follows the selection while the list is drawn, since only then is
/// the height known, and so it is kept in a `Cell`.
#[derive(Default)]
pub(in crate::ui) struct Scroll(Cell<usize>);

/// What a key does in a list.
#[derive(Clone, Copy)]
pub(in crate::ui) enum Step {
    Arrow(Arrow),
    To(usize),
    Enter,
}

/// What is asked of the selected row.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) enum Chosen {
    Activate,
    Adjust(Arrow),
}

impl Scroll {
    /// The places of the rows that fit, scrolled as little as keeps the selection among them.
    pub fn in_sight(&self, selected: usize, count: usize, height: usize) -> Range<usize> {
        let height = height.max(1);
        let selected = selected.min(count.saturating_sub(1));
        // No row is left blank at the bottom while others are hidden at the top.
        let top = self.0.get().min(count.saturating_sub(height));
        let top_with_selection_last = (selected + 1).saturating_sub(height);
        let top = top.clamp(top_with_selection_last, selected);
        self.0.set(top);
        top..count.min(top + height)
    }
}

impl List {
    pub fn at(selected: usize) -> Self {
        Self {
            selected,
            ..Self::default()
        }
    }

    /// The rows that fit, each with its place.
    pub fn in_sight<'a, T>(
        &self,
        rows: &'a [T],
        height: u16,
    ) -> impl Iterator<Item = (usize, &'a T)> + use<'a, T> {
        let places = self
            .scroll
            .in_sight(self.selected, rows.len(), height.into());
        places.map(move |place| (place, &rows[place]))
    }

    /// The keys that move the selection, with Enter described as `enter`.
    pub fn keys<A: Copy>(lang: Lang, enter: &'static str, action: fn(Step) -> A) -> Keymap<A> {
        let arrow = |arrow| action(Step::Arrow(arrow));
        let up_and_down = [Arrow::Up, Arrow::Down];
        Keymap::new()
            .arrows(&up_and_down, arrow, lang.key_choose(), Listed::Often)
            .key(Key::Enter, action(Step::Enter), enter, Listed::Always)
            .unlisted([
                (Key::Tab, arrow(Arrow::Down)),
                (Key::BackTab, arrow(Arrow::Up)),
            ])
            .unlisted([
                (Key::Home, action(Step::To(0))),
                (Key::End, action(Step::To(usize::MAX))),
            ])
    }

    /// Adds the keys that change the selected row's value.
    pub fn with_adjusting_keys<A: Copy>(
        keys: Keymap<A>,
        lang: Lang,
        action: fn(Step) -> A,
    ) -> Keymap<A> {
        let arrows = [Arrow::Left, Arrow::Right];
        let adjust = |arrow| action(Step::Arrow(arrow));
        keys.arrows(&arrows, adjust, lang.key_change(), Listed::Often)
    }

    pub fn step(&mut self, step: Step, rows: usize) -> Option<Chosen> {
        match step {
            Step::Enter => return Some(Chosen::Activate),
            Step::Arrow(arrow @ (Arrow::Left | Arrow::Right)) => {
                return Some(Chosen::Adjust(arrow));
            }
            Step::Arrow(arrow) => self.selected = arrow.cycle(self.selected, rows),
            Step::To(row) => self.selected = row.min(rows.saturating_sub(1)),
        }
        None
    }

    pub fn point(&mut self, gesture: Gesture, rows: usize) -> Option<Chosen> {
        match gesture {
            Gesture::Scroll(arrow) => {
                self.selected = arrow.nudge(self.selected, rows);
                None
            }
            Gesture::Hover(Target::Row(row) | Target::Adjust(row, _)) => {
                self.selected = row;
                None
            }
            Gesture::Click(Target::Row(row)) => {
                self.selected = row;
                Some(Chosen::Activate)
            }
            Gesture::Click(Target::Adjust(row, arrow)) => {
                self.selected = row;
                Some(Chosen::Adjust(arrow))
            }
            _ => None,
        }
    }
}
