//! The state of the whole interface, and its one `update`.

use std::{iter, mem, time::Duration};

use ratatui::layout::{Position, Size};

use super::{
    action::Action,
    event::{Effect, Event, Input, Key, Target},
    screens::{Menu, Replay, Screen, Table, Topic},
    theme::Display,
    view::{self, Layout},
};
use crate::{
    session::{self, Job, Opening},
    settings::Settings,
    store::{Entry, SaveError, Saved},
};

/// How long Enter is ignored once a result appears: longer than a double press.
const HUSH: Duration = Duration::from_millis(600);
/// How long each ignored Enter keeps that up, so that a held key skips nothing either.
const KEY_REPEAT: Duration = Duration::from_millis(120);

pub(super) struct App {
    pub settings: Settings,
    pub display: Display,
    pub size: Size,
    pub screen: Screen,
    /// The screens that Esc goes back to.
    beneath: Vec<Screen>,
    /// A message that stays until the next key or click.
    pub notice: Option<String>,
    /// Set for as long as the match on screen is not on disk.
    pub save_error: Option<SaveError>,
    pub seed: u64,
    pub effects: Vec<Effect>,
    hush: Duration,
    last_click: Option<(Position, Target)>,
}

impl App {
    pub fn new(opening: Opening, settings: Settings, display: Display, seed: u64) -> Self {
        let (screen, effects) = match opening {
            Opening::StartScreen => (Screen::Menu(Menu::home(None)), vec![Effect::FindUnfinished]),
            Opening::Play(record) => (Screen::Table(Table::new(record)), Vec::new()),
            Opening::Replay(record) => (Screen::Replay(Replay::new(record.series, 0)), Vec::new()),
        };
        Self {
            settings,
            display,
            size: Size::ZERO,
            screen,
            beneath: Vec::new(),
            notice: None,
            save_error: None,
            seed,
            effects,
            hush: Duration::ZERO,
            last_click: None,
        }
    }

    /// Takes in an event, and returns what the outside world must do before the next frame.
    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        let lang = self.settings.lang;
        match event {
            Event::Key(key) => {
                self.last_click = None;
                self.press(key);
            }
            Event::Paste(text) => self.input(Input::Paste(text)),
            Event::Hover(at) => self.hover(at),
            Event::Click(at) => self.click(at),
            Event::Resize(size) => self.size = size,
            Event::Interrupt => self.perform(Action::Quit),
            Event::Suspend => self.save_clocks(),
            Event::Elapsed(time) => {
                self.hush = self.hush.saturating_sub(time);
                if let (Some(_), Screen::Table(table)) = (Layout::new(self.size), &mut self.screen)
                {
                    table.spend(time);
                }
            }
            Event::Answer(job, advice) if self.job() == Some(job) => {
                self.notice = self.screen.answer(job, advice, lang);
            }
            Event::Answer(..) => {}
            Event::Saved(result) => {
                self.save_error = result.as_ref().err().copied();
                if let Ok(Saved::Beside(path)) = result {
                    self.notice = Some(lang.saved_beside(&path));
                }
            }
            Event::NotRemembered(error) => self.notice = Some(lang.not_saved(error)),
            Event::Opened(record) => self.leave_for(Screen::Table(Table::new(*record))),
            Event::Found(entry) => self.offer(entry.map(|entry| *entry)),
            Event::Listed(page) => {
                if let Screen::Archive(archive) = &mut self.screen {
                    archive.show(page);
                }
            }
            Event::Failed(error) => self.notice = Some(lang.load_error_briefly(&error)),
        }
        if let Screen::Table(table) = &mut self.screen
            && let Some(record) = table.take_change()
        {
            if record.series.game().ending().is_some() {
                self.hush();
            }
            self.effects.push(Effect::Save(record));
        }
        mem::take(&mut self.effects)
    }

    /// What the engine should be working on. An answer to anything else is stale, and is dropped.
    pub fn job(&self) -> Option<Job> {
        match &self.screen {
            Screen::Table(table) => self.in_play().and(table.job(self.seed)),
            Screen::Replay(replay) => replay.job(),
            _ => None,
        }
    }

    /// The time that the engine may take over its job.
    pub fn allowance(&self) -> Option<Duration> {
        session::allowance(self.in_play()?.series().game())
    }

    /// When the screen will next change with no key pressed.
    pub fn next_tick(&self) -> Option<Duration> {
        session::next_tick(self.in_play()?.series().game())
    }

    /// The table, while players can see it: only then do clocks run and computers move.
    fn in_play(&self) -> Option<&Table> {
        Layout::new(self.size).and(self.screen.table())
    }

    /// The table, even if a menu covers it.
    pub fn table(&self) -> Option<&Table> {
        self.beneath.iter().chain([&self.screen]).find_map(Screen::table)
    }

    pub fn open(&mut self, screen: Screen) {
        self.beneath.push(mem::replace(&mut self.screen, screen));
    }

    pub fn close(&mut self) {
        match self.beneath.pop() {
            Some(screen) => self.screen = screen,
            None if matches!(self.screen, Screen::Replay(_)) => self.perform(Action::Quit),
            None => {}
        }
    }

    /// Closes every screen, and with them any match.
    pub fn leave_for(&mut self, screen: Screen) {
        self.save_clocks();
        self.beneath.clear();
        (self.screen, self.save_error) = (screen, None);
    }

    /// Moves are saved as they are made; this adds the time spent since the last one.
    pub fn save_clocks(&mut self) {
        let timed = self.table().filter(|table| table.series().has_time_to_save());
        self.effects.extend(timed.map(|it| Effect::Save(it.record.clone())));
    }

    pub fn hush(&mut self) {
        self.hush = HUSH;
    }

    fn offer(&mut self, entry: Option<Entry>) {
        if let Some(Entry { record: Err(error), .. }) = &entry {
            self.notice = Some(self.settings.lang.load_error_briefly(error));
        }
        let bottom = self.beneath.iter_mut().chain(iter::once(&mut self.screen)).next();
        if let Some(Screen::Menu(menu @ Menu { topic: Topic::Home(_), .. })) = bottom {
            *menu = Menu::home(entry);
        }
    }

    fn press(&mut self, key: Key) {
        let typing = self.screen.takes_text(key) && Layout::new(self.size).is_some();
        let key = if typing { key } else { key.as_command() };
        if key == Key::Enter && !self.hush.is_zero() {
            self.hush = self.hush.max(KEY_REPEAT);
            return;
        }
        self.hush = Duration::ZERO;
        self.notice = None;
        match key {
            Key::Char('q') if !typing => self.perform(Action::Quit),
            Key::Char('?') if !typing && !matches!(self.screen, Screen::Help(_)) => {
                self.perform(Action::Keys)
            }
            key => self.input(Input::Key(key)),
        }
    }

    fn hover(&mut self, at: Position) {
        self.last_click.take_if(|(last, _)| *last != at);
        if let Some(target) = view::target_at(self, at) {
            self.input(Input::Hover(target));
        }
    }

    fn click(&mut self, at: Position) {
        let Some(target) = view::target_at(self, at) else { return };
        // The first half of a double click may have turned the board, or opened another screen.
        if self.last_click.is_some_and(|(last, hit)| last == at && hit != target) {
            return;
        }
        self.last_click = Some((at, target));
        if let Target::Key(key) = target {
            return self.press(key);
        }
        self.notice = None;
        self.input(Input::Click(target));
    }

    /// A screen that is too small to draw takes no input, so that nothing is played blind.
    fn input(&mut self, input: Input) {
        let Some(layout) = Layout::new(self.size) else { return };
        let cursor = self.screen.cursor_slot();
        let action = self.screen.update(&input, &self.settings, layout.is_stacked());
        if self.screen.cursor_slot() != cursor {
            self.notice = None;
        }
        if let Some(action) = action {
            self.perform(action);
        }
    }
}
