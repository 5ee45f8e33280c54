//! The stack of screens, and its one `update`.

use std::{rc::Rc, time::Duration};

use ratatui::{
    buffer::Buffer,
    layout::{Position, Size},
};

use super::{
    input::{Event, Gesture, Key, Target},
    keys::{Keymap, Listed, Prompt},
    repeats::Repeats,
    route::Route,
    screen::{Context, Screen},
    screens::*,
    widgets::{Canvas, Layout, keybar},
};
use crate::{
    board::{Display, Scene, Theme},
    lessons,
    series::Series,
    session::{Job, Match, Saves},
    settings::{Setting, Settings},
    store::SaveFile,
    text::Paths,
};

/// What a front end opens with.
pub(crate) enum Opening {
    StartScreen,
    Play(Box<Match>),
    Replay(Series),
}

/// The keys that every screen has.
#[derive(Clone, Copy)]
enum Common {
    Help,
    Quit,
}

pub(super) struct App {
    pub settings: Settings,
    pub display: Display,
    pub size: Size,
    /// The match in play, which lies beneath any other screens.
    pub table: Option<Table>,
    screens: Vec<Box<dyn Screen>>,
    /// It stays until the next key or click.
    notice: Option<String>,
    pub repeats: Repeats,
    pub suspended: bool,
    saves: Saves,
    seed: u64,
}

impl App {
    pub fn new(
        opening: Opening,
        settings: Settings,
        display: Display,
        saves: Saves,
        seed: u64,
    ) -> Self {
        let mut app = Self {
            settings,
            display,
            size: Size::ZERO,
            table: None,
            screens: Vec::new(),
            notice: None,
            repeats: Repeats::default(),
            suspended: false,
            saves,
            seed,
        };
        match opening {
            Opening::StartScreen => app.go(Route::Home),
            Opening::Play(current) => app.play(*current),
            Opening::Replay(series) => app.open(Replay::new(series, 0)),
        }
        app
    }

    pub fn is_over(&self) -> bool {
        self.top().is_none()
    }

    pub fn update(&mut self, event: Event) {
        let lang = self.settings.lang;
        match event {
            Event::Key(key) => self.press(key),
            Event::Paste(text) => self.send(|screen, cx| screen.gesture(Gesture::Text(&text), cx)),
            Event::Hover(at) => {
                if let Some(target) = self.target_at(at) {
                    self.send(|screen, cx| screen.gesture(Gesture::Hover(target), cx));
                }
            }
            Event::Click(at) => self.click(at),
            Event::Resize(size) => self.size = size,
            Event::Redraw => {}
            Event::Quit => self.go(Route::Quit),
            Event::Suspend => {
                self.suspended = true;
                self.table.iter_mut().for_each(|table| table.current.save_all());
            }
            Event::Continue => self.suspended = false,
            Event::Elapsed(time) => {
                self.repeats.elapse(time);
                self.send(|screen, _| {
                    screen.elapse(time, lang);
                    None
                });
            }
            Event::Answer(job, advice) if self.job() == Some(job) => self.send(|screen, _| {
                screen.answer(job, advice, lang);
                None
            }),
            Event::Answer(..) => {}
        }
    }

    /// Puts any change to the match on disk. It comes before each frame.
    pub fn save(&mut self) {
        if let Some(notice) = self.table.as_mut().and_then(|table| table.current.save()) {
            self.notice = Some(self.settings.lang.save_notice(&notice, Paths::FileName));
        }
    }

    pub fn job(&self) -> Option<Job> {
        self.in_view()?.job()
    }

    /// The time that the engine may take over its job.
    pub fn allowance(&self) -> Option<Duration> {
        self.table.as_ref().filter(|_| self.screens.is_empty())?.current.allowance()
    }

    pub fn next_tick(&self) -> Option<Duration> {
        self.in_view()?.next_tick()
    }

    /// Returns where the terminal's own cursor belongs.
    pub fn draw(&self, buffer: &mut Buffer) -> Option<Position> {
        self.visit(buffer, None, |canvas| canvas.cursor)
    }

    /// What the mouse points at, found by drawing on a buffer of no size.
    pub fn target_at(&self, at: Position) -> Option<Target> {
        self.visit(&mut Buffer::default(), Some(at), |canvas| canvas.hit)
    }

    /// Draws a frame, and reads something off its canvas.
    pub fn visit<T>(
        &self,
        buffer: &mut Buffer,
        mouse: Option<Position>,
        read: fn(&Canvas) -> T,
    ) -> T {
        let (layout, area, lang) = (Layout::new(self.size), buffer.area, self.settings.lang);
        let thin = layout.as_ref().is_some_and(|layout| layout.grid.is_thin());
        let theme = Theme::new(self.settings.theme, self.display, lang, thin);
        let mut canvas = Canvas::new(buffer, &theme, mouse);
        if let (Some(layout), Some(screen)) = (&layout, self.top()) {
            keybar::draw(&mut canvas, layout.keys, self.prompts(layout));
            screen.draw(&mut canvas, &self.context(layout));
        } else {
            let words = lang.too_small(Layout::SMALLEST.width, Layout::SMALLEST.height);
            canvas.pen(area).paragraph(&words, theme.palette.accent);
        }
        read(&canvas)
    }

    fn top(&self) -> Option<&dyn Screen> {
        self.screens.last().map(|it| &**it).or(self.table.as_ref().map(|it| it as _))
    }

    /// The top screen, while players can see it. Only then does it get input, time or answers.
    fn in_view(&self) -> Option<&dyn Screen> {
        Layout::new(self.size).filter(|_| !self.suspended).and(self.top())
    }

    fn context<'a>(&'a self, layout: &'a Layout) -> Context<'a> {
        let (settings, notice) = (&self.settings, self.notice.as_deref());
        Context { settings, lang: settings.lang, layout, notice }
    }

    /// Lets the screen in view act, and follows its route.
    fn send(&mut self, act: impl FnOnce(&mut dyn Screen, &Context) -> Option<Route>) {
        let Some(layout) = &self.in_view().and(Layout::new(self.size)) else { return };
        let cx =
            Context { settings: &self.settings, lang: self.settings.lang, layout, notice: None };
        let top =
            self.screens.last_mut().map(|it| &mut **it).or(self.table.as_mut().map(|it| it as _));
        if let Some(route) = top.and_then(|screen| act(screen, &cx)) {
            self.go(route);
        }
    }

    fn common_keys(&self) -> Keymap<Common> {
        let lang = self.settings.lang;
        let typing = self.top().is_some_and(|screen| screen.takes('q'));
        Keymap::new().when(!typing || self.in_view().is_none(), |keys| {
            keys.letter('?', Common::Help, lang.key_help(), Listed::Usually).letter(
                'q',
                Common::Quit,
                lang.key_quit(),
                Listed::Often,
            )
        })
    }

    /// The keys of the top screen, then those common ones that it has not bound itself.
    fn prompts(&self, layout: &Layout) -> Vec<Prompt> {
        let mut prompts =
            self.top().map(|it| it.prompts(&self.context(layout))).unwrap_or_default();
        let mut common = self.common_keys().prompts;
        common.retain(|it| !prompts.iter().any(|own| own.keys == it.keys));
        prompts.extend(common);
        prompts
    }

    fn press(&mut self, key: Key) {
        if let Key::Char(c) = key
            && self.in_view().is_some_and(|screen| screen.takes(c))
        {
            self.repeats.key(key);
            self.notice = None;
            return self.send(|screen, cx| screen.gesture(Gesture::Text(&c.to_string()), cx));
        }
        let key = key.as_command();
        if !(self.repeats.key(key) && self.top().is_some_and(Screen::ignores_repeats)) {
            self.obey(key);
        }
    }

    fn obey(&mut self, key: Key) {
        self.notice = None;
        let own = Layout::new(self.size)
            .zip(self.top())
            .map(|(it, screen)| screen.prompts(&self.context(&it)));
        let overridden = own.iter().flatten().any(|prompt| prompt.keys.contains(&key));
        match (self.common_keys().action(key).filter(|_| !overridden), Layout::new(self.size)) {
            (Some(Common::Quit), _) => self.go(Route::Quit),
            (Some(Common::Help), Some(layout)) => self.open(Help::new(self.prompts(&layout))),
            _ => self.send(|screen, cx| screen.press(key, cx)),
        }
    }

    fn click(&mut self, at: Position) {
        let Some(target) = self.target_at(at) else { return };
        // Only a value's arrows and the keys of a harmless screen are clicked in quick succession.
        let steps = matches!(target, Target::Adjust(..) | Target::Key(_));
        if self.repeats.click(at) && (!steps || self.top().is_some_and(Screen::ignores_repeats)) {
            return;
        }
        self.notice = None;
        match target {
            Target::Key(key) => self.obey(key),
            _ => self.send(|screen, cx| screen.gesture(Gesture::Click(target), cx)),
        }
    }

    fn open(&mut self, screen: impl Screen + 'static) {
        self.screens.push(Box::new(screen));
    }

    fn play(&mut self, current: Match) {
        self.screens.clear();
        self.table = Some(Table::new(current));
    }

    fn next_seed(&mut self) -> u64 {
        self.seed = self.seed.wrapping_add(1);
        self.seed
    }

    fn remember(&mut self, settings: &[Setting]) {
        if let Err(error) = self.saves.store.remember(settings) {
            self.notice = Some(self.settings.lang.not_saved(&error, Paths::FileName));
        }
    }

    /// The board to show beside a menu.
    fn backdrop(&self) -> Option<Scene> {
        match &self.table {
            Some(table) => table.backdrop(&self.settings),
            None => Some(Scene::new(lessons::showcase())),
        }
    }

    fn go(&mut self, route: Route) {
        let (lang, backdrop) = (self.settings.lang, self.backdrop());
        let series = || self.table.as_ref().map(|table| table.current.series().clone());
        match route {
            Route::Back => _ = self.screens.pop(),
            Route::Quit => (self.table, self.screens) = (None, Vec::new()),
            Route::Home => {
                self.go(Route::Quit);
                let recent = self.saves.store.to_continue();
                let damage = recent.as_ref().and_then(|entry| entry.record().err());
                self.notice = damage.map(|error| lang.load_error(error, Paths::FileName));
                self.open(Menu::new(Home::new(recent)));
            }
            Route::Instead(route) => [Route::Back, *route].into_iter().for_each(|it| self.go(it)),
            Route::Ask(question) => self.open(Menu::new(Confirm { question, backdrop })),

            Route::SetUp(terms) => self.open(Setup::new(terms)),
            Route::Start(series) => {
                let names = self.settings.learn_names(&series.terms().seating);
                self.remember(&names);
                self.go(Route::Begin(series));
            }
            Route::Begin(series) => {
                let seed = self.next_seed();
                self.play(Match::begin(series, SaveFile::default(), &self.saves, seed));
            }
            Route::Resume(path) => {
                let seed = self.next_seed();
                match Match::resume(&path, &self.saves, seed) {
                    Ok(current) => self.play(current),
                    Err(error) => self.notice = Some(lang.load_error(&error, Paths::FileName)),
                }
            }
            Route::Command(command) => {
                self.screens.clear();
                self.table.iter_mut().for_each(|table| table.command(command, lang));
            }
            Route::Pause => series()
                .into_iter()
                .for_each(|series| self.open(Menu::new(Pause { series, backdrop }))),
            Route::MatchResult => {
                series().into_iter().for_each(|it| self.open(Menu::new(Results(it))))
            }
            Route::LookBack => {
                series().into_iter().for_each(|it| self.open(Replay::of_last_game(it)))
            }
            Route::Review => {
                series().into_iter().for_each(|it| self.open(Replay::of_last_game(it).reviewed()))
            }

            Route::Archive => {
                self.open(Archive::new(self.saves.store.entries().map(Rc::new).collect()))
            }
            Route::Saved(entry) => self.open(Menu::new(SavedMatch(entry))),
            Route::Replay(entry) => {
                entry.series().into_iter().for_each(|it| self.open(Replay::new(it.clone(), 0)))
            }
            Route::Delete(entry) => {
                let deleted = entry.delete();
                self.go(Route::Home);
                let entries = self.saves.store.entries().map(Rc::new).collect();
                self.open(Archive::new(entries).near(&entry.path));
                self.notice = deleted.err().map(|error| lang.file_error(&error, Paths::FileName));
            }

            Route::Rules => self.open(Help::rules()),
            Route::Lessons => self.open(Menu::new(Lessons)),
            Route::Lesson(lesson) => self.open(Practice::new(lesson)),
            Route::Graduate => {
                self.go(Route::Home);
                self.notice = Some(lang.lessons_done().into());
            }
            Route::Settings => self.open(Menu::new(Preferences { backdrop })),
            Route::Set(setting) => {
                self.settings.apply(setting.clone());
                self.remember(&[setting]);
            }
        }
    }
}
