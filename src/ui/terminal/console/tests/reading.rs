use std::time::Duration;

use ratatui::layout::Position;

use super::super::{burst::gather, input_mode};
use crate::ui::input::{Event, Key};

fn typed(text: &str) -> Vec<Event> {
    text.chars().map(|c| Event::Key(Key::Char(c))).collect()
}

fn hover(x: u16) -> Vec<Event> {
    vec![Event::Hover(Position::new(x, 0))]
}

/// What is gathered from these reads, and how many waits that takes.
fn gathered(mut reads: impl Iterator<Item = Vec<Event>>) -> (Vec<Event>, usize) {
    let mut waits = 0;
    let events = gather(reads.next().unwrap(), |patience| {
        waits += usize::from(patience > Duration::ZERO);
        reads.next()
    });
    (events, waits)
}

#[test]
fn no_key_is_waited_after_even_if_it_is_held() {
    assert_eq!(gathered([typed("u")].into_iter()), (typed("u"), 0));
    let held = [typed("uu"), Vec::new(), typed("u")];
    assert_eq!(gathered(held.into_iter()), (typed("uuu"), 0));
}

#[test]
fn a_mouse_that_never_stops_holds_nothing_up() {
    let (events, waits) = gathered((0..).map(hover));
    assert!(matches!(events[..], [Event::Hover(_)]), "{events:?}");
    assert_eq!(waits, 0);

    let (_, waits) = gathered([typed("f6")].into_iter().chain((0..).map(hover)));
    assert_eq!(waits, 2);
}

#[test]
fn a_paste_is_gathered_whole_though_the_mouse_moves() {
    let reads = [typed("An"), hover(1), typed("a q"), Vec::new(), typed("u")];
    let (events, _) = gathered(reads.into_iter());
    assert_eq!(
        events,
        [vec![Event::Paste("Ana qu".into())], hover(1)].concat()
    );
}

#[test]
fn without_the_mouse_the_console_keeps_its_clicks_and_its_selection() {
    const USUAL: u32 = 0x1f7;
    assert_eq!(input_mode(USUAL, true), USUAL);
    assert_eq!(input_mode(USUAL, false), 0x1e7);
}
