//! The event loop: it feeds the app, saves, and draws.

use std::io::{self, Write};

use super::{
    app::{App, Opening},
    input::{Event, Key},
    terminal::{self, Inbox, Terminal},
    thinker::Thinker,
};
use crate::{
    board::Display,
    session::Saves,
    settings::Settings,
    system::{Stopwatch, job_control},
};

/// `notice` is shown on the first screen, until a key is pressed.
pub(crate) fn run(
    opening: Opening,
    notice: Option<String>,
    settings: Settings,
    display: Display,
    saves: &Saves,
    seed: u64,
) -> io::Result<()> {
    let (inbox, terminal) = (Inbox::open(saves)?, Terminal::open(display)?);
    let mut app = App::new(opening, settings, display, saves.clone(), seed);
    app.notice = app.notice.take().or(notice);
    let parting = Runtime {
        app,
        terminal,
        inbox,
        thinker: None,
        is_away: false,
    }
    .run()?;
    // The terminal may have closed, and then there is no one to tell.
    _ = parting.map(|line| writeln!(io::stdout(), "{}", display.charset.show(&line)));
    Ok(())
}

/// The app is dropped first, so the match is saved before any write to a terminal that may be stuck.
struct Runtime {
    app: App,
    terminal: Terminal,
    inbox: Inbox,
    thinker: Option<Thinker>,
    /// Whether the shell has the terminal.
    is_away: bool,
}

impl Runtime {
    /// Returns the line to leave behind.
    fn run(mut self) -> io::Result<Option<String>> {
        self.app.update(Event::Resize(terminal::size()));
        let mut stopwatch = Stopwatch::start();
        while !self.app.is_over() {
            self.app.save();
            self.app
                .clipboard
                .take()
                .inspect(|text| self.terminal.copy(text));
            if !self.app.suspended {
                self.terminal
                    .draw(self.app.size, |buffer| self.app.draw(buffer))?;
            }
            self.think()?;
            let events = if self.is_away {
                self.inbox.wait_for_foreground()
            } else {
                self.inbox.wait(self.app.next_tick())
            };
            self.app.update(Event::Elapsed(stopwatch.lap()));
            events
                .into_iter()
                .try_for_each(|event| self.handle(event))?;
        }
        Ok(self.app.parting.take())
    }

    fn handle(&mut self, event: Event) -> io::Result<()> {
        match event {
            Event::Key(Key::Enter) if self.app.suspended => self.handle(Event::Continue)?,
            Event::Suspend => self.suspend()?,
            Event::Continue if job_control::is_in_background() => {
                self.is_away = true;
                self.app.update(Event::Suspend);
            }
            Event::Continue => {
                self.is_away = false;
                self.terminal.take_over()?;
                self.app.update(Event::Continue);
                self.handle(Event::Redraw)?;
            }
            Event::Redraw | Event::WideGlyphs => {
                self.app.update(event);
                self.terminal.invalidate();
                self.app.update(Event::Resize(terminal::size()));
            }
            event => {
                self.thinker
                    .take_if(|it| matches!(event, Event::Answer(job, _) if job == it.job));
                self.app.update(event);
            }
        }
        Ok(())
    }

    fn suspend(&mut self) -> io::Result<()> {
        self.app.update(Event::Suspend);
        self.thinker = None;
        self.terminal.give_back();
        self.is_away = job_control::stop();
        if self.is_away {
            return Ok(());
        }
        writeln!(
            io::stdout(),
            "{}",
            self.app
                .display
                .charset
                .show(self.app.settings.lang.suspended())
        )
    }

    fn think(&mut self) -> io::Result<()> {
        let wanted = self.app.job();
        if wanted != self.thinker.as_ref().map(|thinker| thinker.job) {
            let start = |job| {
                Thinker::start(
                    job,
                    self.app.saves.store.clone(),
                    self.app.allowance(),
                    self.inbox.postbox.clone(),
                )
            };
            self.thinker = wanted.map(start).transpose()?;
        }
        Ok(())
    }
}
