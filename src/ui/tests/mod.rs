//! The interface without a terminal: events go in, and the drawn buffer is read.

mod clocks;
mod computer;
mod looks;
mod menus;
mod play;

use std::time::Duration;

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect, Size},
};

use super::{
    app::App,
    event::{Arrow, Effect, Event, Key, Target},
    theme::Display,
    view,
};
use crate::{record::Record, rules::Slot, series::Series, session::Opening, settings::Settings};

const RING: &str = "d6 b2 f6 j2 e5 b10 e7";
const SINGLES: &str = "[Red \"Ana\"] [White \"Bo\"]";
const DOUBLES: &str = "[Red \"Ana\"] [White \"Bo\"] [Red2 \"Cy\"] [White2 \"Di\"]";
const SECOND: Duration = Duration::from_secs(1);

struct Rig {
    app: App,
    effects: Vec<Effect>,
}

fn record(text: &str) -> Record {
    Record::parse(text.as_bytes()).unwrap()
}

fn slot(name: &str) -> Slot {
    name.parse().unwrap()
}

impl Rig {
    fn open(opening: Opening) -> Self {
        let app = App::new(opening, Settings::default(), Display::default(), 1);
        let mut rig = Self { app, effects: Vec::new() };
        rig.resize(80, 24);
        rig
    }

    fn home() -> Self {
        Self::open(Opening::StartScreen)
    }

    fn playing(text: &str) -> Self {
        Self::open(Opening::Play(record(text)))
    }

    fn send(&mut self, event: Event) -> &mut Self {
        self.effects.extend(self.app.update(event));
        self
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.send(Event::Resize(Size::new(width, height)))
    }

    fn wait(&mut self, time: Duration) -> &mut Self {
        self.send(Event::Elapsed(time))
    }

    /// Types characters, with `⏎`, `⎋`, `⌫` and arrows for those keys.
    fn keys(&mut self, keys: &str) -> &mut Self {
        for c in keys.chars() {
            self.send(Event::Key(match c {
                '⏎' => Key::Enter,
                '⎋' => Key::Escape,
                '⌫' => Key::Backspace,
                '←' => Key::Arrow(Arrow::Left),
                '→' => Key::Arrow(Arrow::Right),
                '↑' => Key::Arrow(Arrow::Up),
                '↓' => Key::Arrow(Arrow::Down),
                c => Key::Char(c),
            }));
        }
        self
    }

    fn place(&mut self, moves: &str) -> &mut Self {
        moves.split(' ').fold(self, |rig, slot| rig.keys(&format!(":{slot}⏎")))
    }

    /// Does the engine's jobs until there are none.
    fn think(&mut self) -> &mut Self {
        while let Some(job) = self.app.job() {
            self.send(Event::Answer(job, job.run(None, &|| false).unwrap()));
        }
        self
    }

    fn frame(&self) -> (Buffer, Option<Position>) {
        let mut buffer = Buffer::empty(Rect::from((Position::ORIGIN, self.app.size)));
        let cursor = view::draw(&self.app, &mut buffer);
        (buffer, cursor)
    }

    fn text(&self) -> String {
        view::lines(&self.frame().0)
    }

    #[track_caller]
    fn shows(&mut self, words: &str) -> &mut Self {
        assert!(self.text().contains(words), "no {words:?} in\n{}", self.text());
        self
    }

    fn find(&self, words: &str) -> Position {
        let text = self.text();
        let found = text
            .lines()
            .enumerate()
            .find_map(|(y, line)| Some((line[..line.find(words)?].chars().count(), y)));
        let (x, y) = found.unwrap_or_else(|| panic!("no {words:?} in\n{text}"));
        Position::new(x as u16, y as u16)
    }

    fn click(&mut self, words: &str) -> &mut Self {
        let at = self.find(words);
        self.send(Event::Hover(Position::ORIGIN)).send(Event::Click(at))
    }

    /// Every place on the screen that points at this cell.
    fn places(&self, name: &str) -> Vec<Position> {
        let target = Some(Target::Cell(name.parse().unwrap()));
        self.frame()
            .0
            .area
            .positions()
            .filter(|&at| view::target_at(&self.app, at) == target)
            .collect()
    }

    fn series(&self) -> &Series {
        self.app.table().unwrap().series()
    }

    fn moves(&self) -> String {
        self.series().game().moves().iter().map(Slot::to_string).collect::<Vec<_>>().join(" ")
    }

    fn last_saved(&self) -> Option<&Record> {
        self.effects
            .iter()
            .rev()
            .find_map(|effect| if let Effect::Save(it) = effect { Some(it) } else { None })
    }
}
