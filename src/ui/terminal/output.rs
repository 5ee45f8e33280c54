//! Taking over the terminal, and giving it back whatever happens.

use std::{
    io::{self, Write},
    mem, panic, process,
    sync::{Mutex, MutexGuard, PoisonError},
};

use crossterm::{
    clipboard::CopyToClipboard,
    cursor::{Hide, MoveTo, SetCursorStyle, Show},
    event::{
        DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
        EnableFocusChange, EnableMouseCapture,
    },
    queue,
    style::{Print, ResetColor},
    terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen},
};
use ratatui::{
    backend::{Backend, CrosstermBackend},
    buffer::Buffer,
    layout::{Position, Rect, Size},
};

#[cfg(windows)]
use super::console::modes;
use super::{changes, colours::FrameWriter};
use crate::{board::Display, system::job_control, typeset::Charset};

/// How the terminal was taken over, for as long as it is. The panic hook needs to know too.
static TAKEN: Mutex<Option<Display>> = Mutex::new(None);

fn taken() -> MutexGuard<'static, Option<Display>> {
    TAKEN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Ratatui's buffers and backend, without its `Terminal`: that one flushes three times a frame,
/// waits for a cursor report in order to clear, and panics when dropped on a dead terminal.
pub(in crate::ui) struct Terminal {
    backend: CrosstermBackend<FrameWriter>,
    display: Display,
    shown: Buffer,
    next: Buffer,
    /// Where the terminal's cursor was left, if it shows.
    cursor: Option<Position>,
}

impl Terminal {
    pub fn open(display: Display) -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // A panic on another thread would leave the game running with no screen.
            process::exit(101);
        }));
        // NO_COLOR chooses the theme. Left to crossterm, it would also overrule `--theme`.
        crossterm::style::force_color_output(true);
        let backend = CrosstermBackend::new(FrameWriter::new(display.depth));
        let mut terminal = Self {
            backend,
            display,
            shown: Buffer::default(),
            next: Buffer::default(),
            cursor: None,
        };
        terminal.take_over()?;
        // The answer comes as `Event::WideGlyphs` if this takes two columns. Nothing waits for it.
        if cfg!(unix) && display.charset == Charset::Unicode {
            queue!(terminal.backend, MoveTo(0, 1), Print("─\x1b[6n"))?;
        }
        Ok(terminal)
    }

    /// May be called again, since a shell may have reset the terminal meanwhile.
    pub fn take_over(&mut self) -> io::Result<()> {
        #[cfg(windows)]
        modes::take_over(self.display.mouse)?;
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        self.invalidate();
        let was_taken = taken().replace(self.display).is_some();
        if !was_taken {
            queue!(self.backend, EnterAlternateScreen)?;
        }
        // Older consoles lack these, and the game plays without them.
        _ = queue!(self.backend, EnableBracketedPaste);
        if self.display.mouse {
            _ = queue!(self.backend, EnableMouseCapture, EnableFocusChange);
        }
        if self.display.charset != Charset::Console {
            _ = queue!(self.backend, SetCursorStyle::SteadyUnderScore);
        }
        Ok(())
    }

    /// Has the next frame drawn from nothing.
    pub fn invalidate(&mut self) {
        self.shown = Buffer::default();
    }

    /// Writes what has changed, in one piece, and nothing if nothing has.
    pub fn draw(
        &mut self,
        size: Size,
        view: impl FnOnce(&mut Buffer) -> Option<Position>,
    ) -> io::Result<()> {
        let area = Rect::from((Position::ORIGIN, size));
        if self.shown.area != area {
            queue!(self.backend, ResetColor, Clear(ClearType::All))?;
            self.shown = Buffer::empty(area);
            self.next = Buffer::empty(area);
        }
        let cursor = view(&mut self.next);
        let changes = changes::between(&self.shown, &self.next);
        if !changes.is_empty() || cursor != self.cursor {
            self.cursor = cursor;
            queue!(self.backend, Hide)?;
            self.backend.draw(changes.into_iter())?;
            if let Some(Position { x, y }) = cursor {
                queue!(self.backend, MoveTo(x, y), Show)?;
            }
        }
        mem::swap(&mut self.shown, &mut self.next);
        Write::flush(&mut self.backend)
    }

    /// Asks the terminal to put text on the clipboard, which not every terminal allows.
    pub fn copy(&mut self, text: &str) {
        _ = queue!(self.backend, CopyToClipboard::to_clipboard_from(text));
    }

    pub fn give_back(&mut self) {
        _ = Write::flush(&mut self.backend);
        restore();
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.give_back();
    }
}

/// The terminal's size. One that reports none, as on a serial line, is taken to be the usual.
pub(in crate::ui) fn size() -> Size {
    const LARGEST: Size = Size::new(1000, 500);
    match terminal::size() {
        Ok((width @ 1.., height @ 1..)) => {
            Size::new(width.min(LARGEST.width), height.min(LARGEST.height))
        }
        _ => Size::new(80, 24),
    }
}

/// Gives the terminal back to the shell. Each step is tried even if another fails, and failures are
/// ignored, since the terminal may be gone.
pub(super) fn restore() {
    if job_control::is_in_background() {
        return;
    }
    // This comes first because it cannot block, as writing can.
    _ = terminal::disable_raw_mode();
    let display = taken().take();
    if let Some(display) = display {
        leave_screen(display);
    }
    #[cfg(windows)]
    modes::give_back();
}

fn leave_screen(display: Display) {
    let mut out = io::stdout();
    if display.mouse {
        _ = queue!(out, DisableFocusChange, DisableMouseCapture);
    }
    _ = queue!(out, DisableBracketedPaste);
    if display.charset != Charset::Console {
        _ = queue!(out, SetCursorStyle::DefaultUserShape);
    }
    // The clearing is for consoles that have no second screen to leave.
    _ = queue!(
        out,
        ResetColor,
        Clear(ClearType::All),
        MoveTo(0, 0),
        LeaveAlternateScreen,
        Show
    );
    _ = out.flush();
}
