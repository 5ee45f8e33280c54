//! The stack of screens, and its one `update`.

mod navigation;
mod renaming;

use std::time::Duration;

use ratatui::{
    buffer::Buffer,
    layout::{Position, Size},
};

use super::{
    input::{Event, Gesture, Key, Target},
    keys::{Keymap, Listed, Prompt},
    route::Route,
    screen::{Context, Screen},
    screens::{Help, Replay, Table},
    slips::Slips,
    widgets::{Canvas, Layout, keybar},
};
use crate::{
    board::{Display, Theme},
    learning::{Day, Subject},
    series::Series,
    session::{Job, Match, Saves},
    settings::Settings,
    text::Paths,
    typeset::Charset,
};

/// What a front end opens with.
pub(crate) enum Opening {
    StartScreen,
    Play(Box<Match>),
    Replay(Series),
    Practice(Subject),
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
    pub notice: Option<String>,
    pub slips: Slips,
    pub suspended: bool,
    /// Text for the terminal to copy.
    pub clipboard: Option<String>,
    /// The line to print on exit, about the match last left.
    pub parting: Option<String>,
    /// Reads the date.
    pub today: fn() -> Day,
    pub saves: Saves,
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
            slips: Slips::default(),
            suspended: false,
            clipboard: None,
            parting: None,
            today: Day::today,
            saves,
            seed,
        };
        match opening {
            Opening::StartScreen => app.go(Route::Home),
            Opening::Play(current) => app.play(*current),
            Opening::Replay(series) => app.open(Replay::new(series, 0)),
            Opening::Practice(subject) => [Route::Home, Route::Learn, Route::Practise(subject)]
                .into_iter()
                .for_each(|it| app.go(it)),
        }
        app
    }

    pub fn is_over(&self) -> bool {
        self.top().is_none()
    }

    pub fn update(&mut self, event: Event) {
        match event {
            Event::Key(key) => self.press(key),
            Event::Paste(text) => self.send(|screen, cx| screen.gesture(Gesture::Text(&text), cx)),
            Event::Hover(at) => {
                if let Some(target) = self.target_at(at) {
                    self.send(|screen, cx| screen.gesture(Gesture::Hover(target), cx));
                }
            }
            Event::Click(at) => self.click(at),
            Event::Scroll(arrow) => {
                self.send(|screen, cx| screen.gesture(Gesture::Scroll(arrow), cx))
            }
            Event::Focus(gained) => self.slips.focus(gained),
            Event::Resize(size) => self.size = size,
            Event::Redraw => {}
            Event::WideGlyphs => self.display.charset = Charset::Ascii,
            Event::Quit => self.go(Route::Quit),
            Event::Suspend => {
                self.suspended = true;
                self.table
                    .iter_mut()
                    .for_each(|table| table.current.save_all());
            }
            Event::Continue => self.suspended = false,
            Event::Elapsed(time) => self.elapse(time),
            Event::Answer(job, answer) if self.job() == Some(job) => {
                self.send(|screen, cx| screen.answer(job, answer, cx))
            }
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
        self.table
            .as_ref()
            .filter(|_| self.screens.is_empty())?
            .current
            .allowance()
    }

    pub fn next_tick(&self) -> Option<Duration> {
        let beneath = self.table.as_ref().filter(|_| self.clocks_run_beneath());
        beneath
            .map_or(self.in_view(), |table| Some(table))?
            .next_tick()
    }

    fn clocks_run_beneath(&self) -> bool {
        self.in_view().is_some_and(Screen::keeps_clocks_running)
    }

    fn elapse(&mut self, time: Duration) {
        self.slips.elapse(time);
        let covering = self
            .clocks_run_beneath()
            .then(|| std::mem::take(&mut self.screens));
        self.tell(|screen, cx| screen.elapse(time, cx));
        // A loss on time brings the table back.
        if self
            .table
            .as_ref()
            .is_some_and(|table| table.current.game().ending().is_none())
        {
            self.screens.extend(covering.into_iter().flatten());
        }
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
        let theme = Theme::new(self.settings.theme, self.display, lang);
        let mut canvas = Canvas::new(buffer, &theme, mouse);
        if let (Some(layout), Some(screen)) = (&layout, self.top()) {
            canvas.keys = layout.keys(layout.sheet);
            screen.draw(&mut canvas, &self.context(layout));
            keybar::draw(&mut canvas, self.prompts(layout));
        } else {
            let words = lang.too_small(Layout::SMALLEST.width, Layout::SMALLEST.height);
            canvas.pen(area).paragraph(&words, theme.palette.accent);
        }
        read(&canvas)
    }

    fn top(&self) -> Option<&dyn Screen> {
        self.screens
            .last()
            .map(|it| &**it)
            .or(self.table.as_ref().map(|it| it as _))
    }

    /// The top screen, while players can see it. Only then does it get input, time or answers.
    fn in_view(&self) -> Option<&dyn Screen> {
        Layout::new(self.size)
            .filter(|_| !self.suspended)
            .and(self.top())
    }

    /// The name of the screen in view, and every key that it binds.
    #[cfg(test)]
    pub fn name_and_keys(&self) -> Option<(&'static str, Vec<Key>)> {
        let layout = Layout::new(self.size)?;
        Some(self.in_view()?.name_and_keys(&self.context(&layout)))
    }

    fn context<'a>(&'a self, layout: &'a Layout) -> Context<'a> {
        let (settings, notice) = (&self.settings, self.notice.as_deref());
        Context {
            settings,
            lang: settings.lang,
            layout,
            notice,
        }
    }

    /// Lets the screen in view act, and follows its route.
    fn send(&mut self, act: impl FnOnce(&mut dyn Screen, &Context) -> Option<Route>) {
        let Some(layout) = &self.in_view().and(Layout::new(self.size)) else {
            return;
        };
        let cx = Context {
            settings: &self.settings,
            lang: self.settings.lang,
            layout,
            notice: None,
        };
        let top = self
            .screens
            .last_mut()
            .map(|it| &mut **it)
            .or(self.table.as_mut().map(|it| it as _));
        if let Some(route) = top.and_then(|screen| act(screen, &cx)) {
            self.go(route);
        }
    }

    /// The same, for news that leads nowhere.
    fn tell(&mut self, act: impl FnOnce(&mut dyn Screen, &Context)) {
        self.send(|screen, cx| {
            act(screen, cx);
            None
        });
    }

    fn common_keys(&self) -> Keymap<Common> {
        let lang = self.settings.lang;
        let typing = self.top().is_some_and(|screen| screen.takes('q'));
        Keymap::new().when(!typing || self.in_view().is_none(), |keys| {
            keys.letter('?', Common::Help, lang.key_help(), Listed::Usually)
                .letter('q', Common::Quit, lang.key_quit(), Listed::Often)
        })
    }

    /// The keys of the top screen, then those common ones that it has not bound itself.
    fn prompts(&self, layout: &Layout) -> Vec<Prompt> {
        let mut prompts = self
            .top()
            .map(|it| it.prompts(&self.context(layout)))
            .unwrap_or_default();
        let mut common = self.common_keys().prompts;
        common.retain(|it| !prompts.iter().any(|own| own.keys == it.keys));
        prompts.extend(common);
        prompts
    }

    fn press(&mut self, key: Key) {
        self.tell(|screen, _| screen.interrupt());
        if let Key::Char(c) = key
            && self.in_view().is_some_and(|screen| screen.takes(c))
        {
            self.slips.key(key);
            self.notice = None;
            return self.send(|screen, cx| screen.gesture(Gesture::Text(&c.to_string()), cx));
        }
        let key = key.as_command();
        if !(self.slips.key(key) && self.top().is_some_and(Screen::ignores_repeats)) {
            self.obey(key);
        }
    }

    fn obey(&mut self, key: Key) {
        self.notice = None;
        let own = Layout::new(self.size)
            .zip(self.top())
            .map(|(it, screen)| screen.prompts(&self.context(&it)));
        let overridden = own
            .iter()
            .flatten()
            .any(|prompt| prompt.keys.contains(&key));
        match (
            self.common_keys().action(key).filter(|_| !overridden),
            Layout::new(self.size),
        ) {
            (Some(Common::Quit), _) => self.go(Route::Quit),
            (Some(Common::Help), Some(layout)) => self.open(Help::new(self.prompts(&layout))),
            _ => self.send(|screen, cx| screen.press(key, cx)),
        }
    }

    fn click(&mut self, at: Position) {
        self.tell(|screen, _| screen.interrupt());
        let focuses = self.slips.focuses();
        let Some(target) = self.target_at(at) else {
            return;
        };
        // Only a value's arrows and the keys of a harmless screen are clicked in quick succession.
        let steps = matches!(target, Target::Adjust(..) | Target::Key(_));
        let doubled =
            self.slips.click(at) && (!steps || self.top().is_some_and(Screen::ignores_repeats));
        if focuses || doubled {
            return;
        }
        self.notice = None;
        match target {
            Target::Key(key) => self.obey(key),
            _ => self.send(|screen, cx| screen.gesture(Gesture::Click(target), cx)),
        }
    }
}
