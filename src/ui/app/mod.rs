//! The stack of screens, and its one `update`.

mod evening;
mod input;
mod memory;
mod navigation;
mod people;

use std::time::Duration;

use ratatui::{
    buffer::Buffer,
    layout::{Position, Size},
};

use super::{
    input::{Event, Gesture, Key, Target},
    route::Route,
    screen::{Context, Screen},
    screens::{Replay, Table},
    slips::Slips,
    widgets::{Canvas, Layout, keybar},
};
use crate::{
    board::{Display, Theme},
    learning::Day,
    session::{Job, JobResult, Opening, SaveNotice, Saves},
    settings::Settings,
    store::Memory,
    text::Paths,
    typeset::Charset,
};

pub(super) struct App {
    pub settings: Settings,
    pub display: Display,
    pub size: Size,
    /// The match in play, which lies beneath any other screens.
    pub table: Option<Table>,
    screens: Vec<Box<dyn Screen>>,
    /// News for the player, such as a failed save. It stays until the next key or click.
    pub notice: Option<String>,
    pub slips: Slips,
    /// The keys that came while the top screen was loading.
    typed_ahead: Vec<Key>,
    pub suspended: bool,
    /// Text for the terminal to copy.
    pub clipboard: Option<String>,
    /// The line to print on exit, about the match last left. It is fit for the terminal already.
    pub parting: Option<String>,
    /// Reads the date.
    pub today: fn() -> Day,
    pub saves: Saves,
    /// What the saves said when they were last read. Playing does not keep it up to date.
    memory: Memory,
    /// A replay has no use for the memory.
    has_recalled: bool,
    seed: u64,
}

impl App {
    pub fn new(
        opening: Option<Opening>,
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
            typed_ahead: Vec::new(),
            suspended: false,
            clipboard: None,
            parting: None,
            today: Day::today,
            saves,
            memory: Memory::default(),
            has_recalled: false,
            seed,
        };
        match opening {
            None => app.go(Route::Home),
            Some(Opening::Play(current)) => app.play(*current),
            Some(Opening::New(current, before)) => {
                app.play(*current);
                app.point_out_a_likeness(&before.people);
            }
            Some(Opening::Replay(series)) => app.open(Replay::new(*series, 0)),
            Some(Opening::Practice(subject)) => {
                // The screens beneath are opened too, so that Escape leads back through them.
                app.go(Route::Home);
                app.go(Route::Learn);
                app.go(Route::Practise(subject));
            }
        }
        app
    }

    pub fn is_over(&self) -> bool {
        self.top().is_none()
    }

    pub fn update(&mut self, event: Event) {
        match event {
            Event::Key(key) => self.press(key),
            Event::Paste(text) => self.send_gesture(Gesture::Text(&text)),
            Event::Hover(at) => self.hover(at),
            Event::Click(at) => self.click(at),
            Event::Scroll(arrow) => self.send_gesture(Gesture::Scroll(arrow)),
            Event::Focus(gained) => self.slips.focus(gained),
            Event::Resize(size) => self.size = size,
            Event::Redraw => {}
            Event::WideGlyphs => self.display.charset = Charset::Ascii,
            Event::Quit => self.go(Route::Quit),
            Event::Suspend => self.suspend(),
            Event::Continue => self.suspended = false,
            Event::Elapsed(time) => self.elapse(time),
            Event::JobDone(job, result) => self.take_result(job, *result),
        }
    }

    fn take_result(&mut self, job: Job, result: JobResult) {
        let screens_job = self.in_view().and_then(Screen::job);
        if screens_job.as_ref() == Some(&job) {
            self.send(|screen, cx| screen.take_result(job, result, cx));
            self.press_typed_ahead();
        } else if let JobResult::Recall(memory) = result {
            self.take_memory(*memory);
            self.press_typed_ahead();
        } else if let Job::History { .. } = job
            && let Some(table) = &mut self.table
        {
            table.current.take_result(job, result);
        }
    }

    fn suspend(&mut self) {
        self.suspended = true;
        if let Some(table) = &mut self.table {
            table.current.save_all();
        }
    }

    /// Puts any change to the match on disk. It comes before each frame.
    pub fn save(&mut self) {
        let Some(table) = &mut self.table else { return };
        let Some(notice) = table.current.save() else {
            return;
        };
        let words = self.settings.lang.save_notice(&notice, Paths::FileName);
        if let SaveNotice::Overtaken = notice {
            self.open_home();
            self.parting = None;
        }
        self.notice = Some(words);
    }

    /// The job of the screen in view, or else any that there is for the meantime.
    pub fn job(&self) -> Option<Job> {
        if let Some(job) = self.in_view()?.job() {
            return Some(job);
        }
        match &self.table {
            Some(table) => table.current.background_job(),
            None => self.is_recalling().then_some(Job::Recall),
        }
    }

    /// The time that the engine may take over its job.
    pub fn allowance(&self) -> Option<Duration> {
        // Only the table's own jobs are played against a clock.
        if !self.screens.is_empty() {
            return None;
        }
        self.table.as_ref()?.current.allowance()
    }

    pub fn next_tick(&self) -> Option<Duration> {
        if self.clocks_run_beneath()
            && let Some(table) = &self.table
        {
            return table.next_tick();
        }
        self.in_view()?.next_tick()
    }

    /// Whether the screen in view covers the table without stopping its clocks.
    fn clocks_run_beneath(&self) -> bool {
        self.in_view().is_some_and(Screen::keeps_clocks_running)
    }

    fn elapse(&mut self, time: Duration) {
        self.slips.elapse(time);
        if self.clocks_run_beneath() {
            self.run_covered_clocks(time);
        } else {
            self.tell(|screen, cx| screen.elapse(time, cx));
        }
    }

    fn run_covered_clocks(&mut self, time: Duration) {
        let Some(table) = &mut self.table else { return };
        table.pass_time(time, &self.settings);
        // The players must see a loss on time, so whatever covers the table is closed.
        if table.has_ended() {
            self.screens.clear();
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
        let area = buffer.area;
        let lang = self.settings.lang;
        let theme = Theme::new(self.settings.theme, self.display, lang);
        let mut canvas = Canvas::new(buffer, &theme, mouse);
        if let Some(layout) = &Layout::new(self.size)
            && let Some(screen) = self.top()
        {
            canvas.keys = Layout::key_row_below(layout.sheet);
            screen.draw(&mut canvas, &self.context(layout));
            keybar::draw(&mut canvas, self.prompts(layout));
        } else {
            let words = lang.too_small(Layout::SMALLEST.width, Layout::SMALLEST.height);
            canvas.pen(area).paragraph(&words, theme.palette.accent);
        }
        read(&canvas)
    }

    fn top(&self) -> Option<&dyn Screen> {
        match self.screens.last() {
            Some(screen) => Some(screen.as_ref()),
            None => Some(self.table.as_ref()?),
        }
    }

    /// `None` while the game is suspended, or the terminal is too small to show it.
    fn visible_layout(&self) -> Option<Layout> {
        if self.suspended {
            return None;
        }
        Layout::new(self.size)
    }

    /// The top screen, while players can see it. Only then does it get input, time or answers.
    fn in_view(&self) -> Option<&dyn Screen> {
        self.visible_layout()?;
        self.top()
    }

    /// The name of the screen in view, and every key that it binds.
    #[cfg(test)]
    pub fn name_and_keys(&self) -> Option<(&'static str, Vec<Key>)> {
        let layout = Layout::new(self.size)?;
        Some(self.in_view()?.name_and_keys(&self.context(&layout)))
    }

    fn context<'a>(&'a self, layout: &'a Layout) -> Context<'a> {
        Context {
            settings: &self.settings,
            lang: self.settings.lang,
            layout,
            notice: self.notice.as_deref(),
            current: self.table.as_ref().map(|table| &table.current),
        }
    }

    /// Lets the screen in view act, and follows its route.
    fn send(&mut self, act: impl FnOnce(&mut dyn Screen, &Context) -> Option<Route>) {
        let Some(layout) = &self.visible_layout() else {
            return;
        };
        // `top` and `context` would each borrow the whole app, so their work is done by field here.
        let top: &mut dyn Screen = match (self.screens.last_mut(), &mut self.table) {
            (Some(screen), _) => screen.as_mut(),
            (None, Some(table)) => table,
            (None, None) => return,
        };
        let cx = Context {
            settings: &self.settings,
            lang: self.settings.lang,
            layout,
            notice: None,
            current: None,
        };
        if let Some(route) = act(top, &cx) {
            self.go(route);
        }
    }

    fn send_gesture(&mut self, gesture: Gesture) {
        self.send(|screen, cx| screen.gesture(gesture, cx));
    }

    /// Like `send`, for news to which a screen answers with no route.
    fn tell(&mut self, act: impl FnOnce(&mut dyn Screen, &Context)) {
        self.send(|screen, cx| {
            act(screen, cx);
            None
        });
    }
}
