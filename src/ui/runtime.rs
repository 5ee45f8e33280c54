//! The event loop: it feeds the app, saves, and draws.

use std::io::{self, Write};

use super::{
    app::App,
    input::{Event, Key},
    terminal::{self, Inbox, Terminal},
    thinker::Thinker,
};
use crate::{
    board::Display,
    session::{Job, Opening, Saves},
    settings::Settings,
    system::{Stopwatch, job_control},
};

/// With no `opening`, it shows the start screen. `notice` is shown on the first screen, until a key is pressed.
pub(crate) fn run(
    opening: Option<Opening>,
    notice: Option<String>,
    settings: Settings,
    display: Display,
    saves: &Saves,
    seed: u64,
) -> io::Result<()> {
    let inbox = Inbox::open(saves)?;
    let terminal = Terminal::open(display)?;
    let mut app = App::new(opening, settings, display, saves.clone(), seed);
    if app.notice.is_none() {
        app.notice = notice;
    }
    let runtime = Runtime {
        app,
        terminal,
        inbox,
        thinker: None,
        is_away: false,
    };
    if let Some(parting) = runtime.run()? {
        // The terminal may have closed, and then there is no one to tell.
        _ = writeln!(io::stdout(), "{parting}");
    }
    Ok(())
}

/// The order of the fields matters. The app is dropped first,
/// so the match is saved before any write to a terminal that may be stuck.
struct Runtime {
    app: App,
    terminal: Terminal,
    inbox: Inbox,
    thinker: Option<Thinker>,
    /// Whether the shell has the terminal.
    is_away: bool,
}

impl Runtime {
    /// Returns the line to print once the screen is given back.
    fn run(mut self) -> io::Result<Option<String>> {
        self.app.update(Event::Resize(terminal::size()));
        let mut stopwatch = Stopwatch::start();
        while !self.app.is_over() {
            self.app.save();
            if let Some(text) = self.app.clipboard.take() {
                self.terminal.copy(&text);
            }
            if !self.app.suspended {
                self.terminal
                    .draw(self.app.size, |buffer| self.app.draw(buffer))?;
            }
            self.start_wanted_job()?;
            let events = if self.is_away {
                self.inbox.wait_for_foreground()
            } else {
                self.inbox.wait(self.app.next_tick())
            };
            self.app.update(Event::Elapsed(stopwatch.lap()));
            for event in events {
                self.handle(event)?;
            }
        }
        Ok(self.app.parting.take())
    }

    fn handle(&mut self, event: Event) -> io::Result<()> {
        match event {
            Event::Key(Key::Enter) if self.app.suspended => self.handle(Event::Continue)?,
            // A terminal may report the mouse unasked.
            Event::Hover(_) | Event::Click(_) | Event::Scroll(_) if !self.app.display.mouse => {}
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
                if let Event::JobDone(job, _) = &event
                    && self.job_in_progress() == Some(job)
                {
                    self.thinker = None;
                }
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
        // With no shell to stop for, the game waits here for Enter.
        let words = self.app.settings.lang.suspended();
        writeln!(io::stdout(), "{}", self.app.display.charset.show(words))
    }

    fn job_in_progress(&self) -> Option<&Job> {
        self.thinker.as_ref().map(|thinker| &thinker.job)
    }

    /// Any other job is called off.
    fn start_wanted_job(&mut self) -> io::Result<()> {
        let wanted = self.app.job();
        if wanted.as_ref() == self.job_in_progress() {
            return Ok(());
        }
        self.thinker = None;
        if let Some(job) = wanted {
            let store = self.app.saves.store.clone();
            let postbox = self.inbox.postbox.clone();
            self.thinker = Some(Thinker::start(job, store, self.app.allowance(), postbox)?);
        }
        Ok(())
    }
}
