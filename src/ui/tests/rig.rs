//! An app with a scratch data folder, and a player's ways of using it.

pub use std::time::Duration;
use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

pub use ratatui::layout::Position;
use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
};
use tempfile::TempDir;

use crate::{
    board::{self, Arrow, Display},
    learning::Inquiry,
    record::Record,
    rules::Slot,
    series::Series,
    session::{Job, Match, Saves},
    settings::Settings,
    store::Store,
    ui::{app::App, slips::Slips, widgets::Layout},
};
pub(super) use crate::{
    session::Opening,
    ui::input::{Event, Key, Target},
};

pub const RING: &str = "d6 b2 f6 j2 e5 b10 e7";
pub const MIDDLE: &str = "f6 e5 d6 h6 d4 g7 f4 g5 e3 g3 h8 c5 f8 f10";
/// White wins, after Red's j6 has missed a win that h6 begins.
pub const GAME_A: &str = "f6 b6 f8 j4 f4 e3 f10 f2 g3 h2 i3 j2 h4 g5 j6 d4 d8 b4";
pub const SINGLES: &str = "[Red \"Ana\"] [White \"Bo\"]";
pub const DOUBLES: &str = "[Red \"Ana\"] [White \"Bo\"] [Red2 \"Cy\"] [White2 \"Di\"]";
pub const SECOND: Duration = Duration::from_secs(1);

pub struct Rig {
    pub(super) app: App,
    pub(super) store: Store,
    folder: TempDir,
}

pub fn record(text: &str) -> Record {
    Record::parse(text.as_bytes()).unwrap()
}

/// Every file of a data folder, by its path within that.
pub fn files_in(root: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let folders = [root.to_path_buf(), root.join("matches")];
    let mut files = BTreeMap::new();
    for file in folders.iter().flat_map(fs::read_dir).flatten().flatten() {
        if let Ok(contents) = fs::read(file.path()) {
            files.insert(file.path().strip_prefix(root).unwrap().into(), contents);
        }
    }
    files
}

pub fn drawn_game() -> &'static str {
    let named_games = include_str!("../../../tests/data/named.tsv");
    named_games.trim().rsplit('\t').next().unwrap()
}

pub fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Rig {
    /// The records are saved first, from the oldest, and the last is the one last played.
    pub(super) fn open<O: Into<Option<Opening>>>(
        records: &[&str],
        opening: impl FnOnce(&Saves, PathBuf) -> O,
    ) -> Self {
        let folder = TempDir::new().unwrap();
        let store = Store {
            root: Some(folder.path().into()),
        };
        let matches = folder.path().join("matches");
        let mut path = PathBuf::new();
        fs::create_dir(&matches).unwrap();
        for (index, text) in records.iter().enumerate() {
            path = matches.join(format!("2026-12-24_20{index:02}00_000.cgn"));
            fs::write(&path, format!("[Date \"2026-12-24\"] {text}")).unwrap();
        }
        store.upgrade().unwrap();
        let saves = Saves::new(store.clone());
        let app = App::new(
            opening(&saves, path).into(),
            Settings::default(),
            Display::default(),
            saves,
            1,
        );
        let mut rig = Self { app, store, folder };
        rig.resize(80, 24);
        rig
    }

    pub fn home() -> Self {
        Self::with_saves(&[])
    }

    pub fn with_saves(records: &[&str]) -> Self {
        Self::open(records, |_, _| None)
    }

    pub fn playing(text: &str) -> Self {
        Self::open(&[text], |saves, path| {
            let people = saves.store.glance().people;
            Opening::Play(Match::resume(&path, people, saves, 1).unwrap().into())
        })
    }

    /// Quits, and opens the start screen again with whatever is on disk.
    pub fn start_again(&mut self) -> &mut Self {
        self.send(Event::Quit);
        self.store.upgrade().unwrap();
        let mut settings = Settings::default();
        for setting in self.store.settings() {
            settings.apply(setting);
        }
        let size = self.app.size;
        let saves = Saves::new(self.store.clone());
        self.app = App::new(None, settings, Display::default(), saves, 1);
        self.resize(size.width, size.height)
    }

    /// Opens the start screen in another window, and returns the window that was in use.
    pub(super) fn second_window(&mut self) -> App {
        let saves = Saves::new(self.store.clone());
        let second = App::new(None, Settings::default(), Display::default(), saves, 1);
        let first = std::mem::replace(&mut self.app, second);
        self.resize(first.size.width, first.size.height);
        first
    }

    pub fn root(&self) -> PathBuf {
        self.store.root.clone().unwrap()
    }

    /// Quits, copies the data folder, and starts again in the copy. Its files all have new times.
    pub fn use_a_copy_of(&mut self, root: &Path) -> &mut Self {
        self.send(Event::Quit);
        let copy = TempDir::new_in(self.folder.path())
            .unwrap()
            .keep()
            .join("connections");
        fs::create_dir_all(copy.join("matches")).unwrap();
        for (file, contents) in files_in(root) {
            fs::write(copy.join(file), contents).unwrap();
        }
        self.store.root = Some(copy);
        self.start_again()
    }

    /// Makes the folder a large one, with saves from long ago.
    pub fn add_old_saves(&mut self, count: usize) -> &mut Self {
        for number in 0..count {
            let name = format!("matches/2025-01-01_120000_{number:03}.cgn");
            let text = format!("[Red 'Old{}'] f6 resign", number % 5);
            fs::write(self.root().join(name), text).unwrap();
        }
        self
    }

    /// Puts a file where the saves should go.
    pub fn break_the_disk(&mut self) -> &mut Self {
        let matches = self.folder.path().join("matches");
        fs::remove_dir_all(&matches).unwrap();
        fs::write(&matches, "").unwrap();
        self
    }

    pub(super) fn send(&mut self, event: Event) -> &mut Self {
        self.app.update(event);
        self.app.save();
        self
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.send(Event::Resize(Size::new(width, height)))
    }

    pub fn wait(&mut self, time: Duration) -> &mut Self {
        self.send(Event::Elapsed(time))
    }

    /// Types characters, with `⏎`, `⎋`, `⌫` and arrows for those keys. No time passes.
    pub fn hurried(&mut self, keys: &str) -> &mut Self {
        for c in keys.chars() {
            self.send(Event::Key(match c {
                '⏎' => Key::Enter,
                '⎋' => Key::Escape,
                '⌫' => Key::Backspace,
                '←' => Key::Arrow(Arrow::Left),
                '→' => Key::Arrow(Arrow::Right),
                '↑' => Key::Arrow(Arrow::Up),
                '↓' => Key::Arrow(Arrow::Down),
                '⇥' => Key::Tab,
                '⌧' => Key::ClearLine,
                '⇟' => Key::PageDown,
                '⇱' => Key::Home,
                '⇲' => Key::End,
                c => Key::Char(c),
            }));
        }
        self
    }

    /// The same, with each press meant.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.app.slips = Slips::default();
            self.hurried(&key.to_string());
        }
        self
    }

    pub fn place(&mut self, moves: &str) -> &mut Self {
        for slot in moves.split(' ') {
            self.keys(&format!(":{slot}⏎")).judge();
        }
        self
    }

    /// Has the engine answer a learner's try, if one is waiting.
    pub fn judge(&mut self) -> &mut Self {
        if let Some(job @ Job::Learning(Inquiry::Attempt(..))) = self.app.job() {
            self.send(Event::JobDone(
                job.clone(),
                job.run(&self.store, None, &|| false).unwrap().into(),
            ));
        }
        self
    }

    /// Does the app's jobs until there are none.
    pub fn think(&mut self) -> &mut Self {
        while let Some(job) = self.app.job() {
            self.send(Event::JobDone(
                job.clone(),
                job.run(&self.store, None, &|| false).unwrap().into(),
            ));
        }
        self
    }

    pub fn frame(&self) -> (Buffer, Option<Position>) {
        let mut buffer = Buffer::empty(Rect::from((Position::ORIGIN, self.app.size)));
        let cursor = self.app.draw(&mut buffer);
        (buffer, cursor)
    }

    pub fn text(&self) -> String {
        board::lines(&self.frame().0)
    }

    /// The text of the panel, and that of the whole screen, each run into one line. A message that
    /// was wrapped in the panel is whole in the first, and one wrapped on a sheet in the second.
    pub fn unwrapped(&self) -> [String; 2] {
        let (buffer, _) = self.frame();
        let panel = Layout::new(self.app.size).unwrap().panel;
        let mut without_board = buffer.clone();
        for at in buffer.area.positions().filter(|at| at.x < panel.x) {
            without_board[at].reset();
        }
        [&without_board, &buffer].map(|part| on_one_line(&board::lines(part)))
    }

    #[track_caller]
    pub fn shows(&mut self, words: &str) -> &mut Self {
        assert!(
            self.text().contains(words),
            "no {words:?} in\n{}",
            self.text()
        );
        self
    }

    #[track_caller]
    pub fn lacks(&mut self, words: &str) -> &mut Self {
        assert!(
            !self.text().contains(words),
            "{words:?} in\n{}",
            self.text()
        );
        self
    }

    #[track_caller]
    pub fn find(&self, words: &str) -> Position {
        let text = self.text();
        let found = text
            .lines()
            .enumerate()
            .find_map(|(y, line)| Some((line[..line.find(words)?].chars().count(), y)));
        let Some((x, y)) = found else {
            panic!("no {words:?} in\n{text}")
        };
        Position::new(x as u16, y as u16)
    }

    #[track_caller]
    pub fn click(&mut self, words: &str) -> &mut Self {
        self.app.slips = Slips::default();
        self.send(Event::Click(self.find(words)))
    }

    /// Every place on the screen that points at this cell.
    pub fn places(&self, name: &str) -> Vec<Position> {
        let target = Some(Target::Cell(name.parse().unwrap()));
        self.frame()
            .0
            .area
            .positions()
            .filter(|&at| self.app.target_at(at) == target)
            .collect()
    }

    pub(super) fn series(&self) -> &Series {
        self.app.table.as_ref().unwrap().current.series()
    }

    pub fn moves(&self) -> String {
        self.series()
            .game()
            .moves()
            .iter()
            .map(Slot::to_string)
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// The matches on disk, newest first.
    pub(super) fn saved(&self) -> Vec<Series> {
        self.store
            .recall(&|| false)
            .saves
            .iter()
            .map(|entry| entry.series().unwrap().clone())
            .collect()
    }
}
