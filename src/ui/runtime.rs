//! The event loop: it feeds the app, carries out its effects, and draws.

use std::{
    io::{self, Write},
    time::{Duration, Instant},
};

use super::{
    app::App,
    event::{Effect, Event, Key},
    terminal::{self, INSTANT, Inbox, Message, Terminal},
    theme::Display,
    thinker::Thinker,
    view,
};
use crate::{
    record::Record,
    session::{Autosave, Opening, Stopwatch, signals::Signal},
    settings::Settings,
    store::SaveFile,
};

/// The most events to take in between two frames.
const BATCH: usize = 4096;
const BURST: Duration = Duration::from_millis(1);

pub(crate) fn run(
    opening: Opening,
    settings: Settings,
    display: Display,
    seed: u64,
    autosave: &mut Autosave,
) -> io::Result<()> {
    let inbox = Inbox::open()?;
    let terminal = Terminal::open(display)?;
    let mut runtime = Runtime {
        app: App::new(opening, settings, display, seed),
        terminal,
        autosave,
        inbox,
        stopwatch: Stopwatch::start(),
        thinker: None,
        to_save: None,
        quit: false,
    };
    let result = runtime.play();
    if result.is_err() {
        runtime.feed(Event::Interrupt);
    }
    runtime.save();
    result
}

struct Runtime<'a> {
    app: App,
    terminal: Terminal,
    autosave: &'a mut Autosave,
    inbox: Inbox,
    stopwatch: Stopwatch,
    thinker: Option<Thinker>,
    /// Held back until a frame or another effect is due, so that a burst of keys is one write.
    to_save: Option<Record>,
    quit: bool,
}

impl Runtime<'_> {
    fn play(&mut self) -> io::Result<()> {
        self.feed(Event::Resize(terminal::size()));
        while !self.quit {
            self.save();
            self.terminal.draw(self.app.size, |buffer| view::draw(&self.app, buffer))?;
            self.think()?;
            let idle = Instant::now();
            let mut next = self.inbox.next(self.patience());
            // A key that had to be waited for is no burst, and is drawn without a look for more.
            let batch = if idle.elapsed() < BURST { BATCH } else { 1 };
            let lap = self.stopwatch.lap();
            self.feed(Event::Elapsed(lap));
            for handled in 1.. {
                let Some(message) = next else { break };
                self.handle(message)?;
                next = (handled < batch && !self.quit)
                    .then(|| self.inbox.next(Some(INSTANT)))
                    .flatten();
            }
        }
        Ok(())
    }

    fn handle(&mut self, message: Message) -> io::Result<()> {
        match message {
            Message::Event(event) => {
                self.thinker.take_if(|it| matches!(event, Event::Answer(job, _) if job == it.job));
                self.feed(event);
            }
            Message::Redraw => {
                self.terminal.invalidate();
                self.feed(Event::Resize(terminal::size()));
            }
            Message::Measure => self.feed(Event::Resize(terminal::size())),
            Message::Signal(Signal::Quit) => self.feed(Event::Interrupt),
            Message::Signal(Signal::Suspend) => self.suspend()?,
            Message::Signal(Signal::Continue) => {
                self.terminal.take_over()?;
                self.feed(Event::Resize(terminal::size()));
                self.stopwatch = Stopwatch::start();
            }
        }
        Ok(())
    }

    fn suspend(&mut self) -> io::Result<()> {
        self.feed(Event::Suspend);
        self.save();
        self.thinker = None;
        self.terminal.give_back();
        if !terminal::stop() {
            writeln!(
                io::stdout(),
                "{}",
                self.app.display.charset.show(self.app.settings.lang.suspended())
            )?;
        }
        let woken = loop {
            match self.inbox.next(None) {
                Some(Message::Event(Event::Key(Key::Enter))) => break Signal::Continue,
                Some(Message::Signal(signal @ (Signal::Continue | Signal::Quit))) => break signal,
                _ => {}
            }
        };
        self.handle(Message::Signal(woken))
    }

    fn patience(&self) -> Option<Duration> {
        // Only on Unix can the engine's thread end the wait for a key.
        let polling = cfg!(not(unix)) && self.thinker.is_some();
        if polling { Some(Duration::from_millis(10)) } else { self.app.next_tick() }
    }

    fn feed(&mut self, event: Event) {
        for effect in self.app.update(event) {
            if !matches!(effect, Effect::Save(_)) {
                self.save();
            }
            if let Some(answer) = self.carry_out(effect) {
                self.feed(answer);
            }
        }
    }

    fn carry_out(&mut self, effect: Effect) -> Option<Event> {
        let store = &self.autosave.store;
        match effect {
            Effect::Save(record) => self.to_save = Some(record),
            Effect::Begin => self.autosave.begin(SaveFile::default()),
            Effect::Quit => self.quit = true,
            Effect::Remember(settings) => {
                return store.remember(&settings).err().map(Event::NotRemembered);
            }
            Effect::Open(path) => {
                return Some(
                    self.autosave
                        .open(&path)
                        .map(Box::new)
                        .map_or_else(Event::Failed, Event::Opened),
                );
            }
            Effect::FindUnfinished => {
                return Some(Event::Found(store.latest_unfinished().map(Box::new)));
            }
            Effect::List(page) => return Some(Event::Listed(store.page(page))),
            Effect::Delete(path) => return store.delete(&path).err().map(Event::Failed),
        }
        None
    }

    fn save(&mut self) {
        if let Some(record) = self.to_save.take() {
            let saved = self.autosave.save(record);
            self.feed(Event::Saved(saved));
        }
    }

    fn think(&mut self) -> io::Result<()> {
        let wanted = self.app.job();
        if wanted != self.thinker.as_ref().map(|thinker| thinker.job) {
            let start = |job| Thinker::start(job, self.app.allowance(), self.inbox.postbox.clone());
            self.thinker = wanted.map(start).transpose()?;
        }
        Ok(())
    }
}
