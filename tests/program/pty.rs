//! A program in a pseudo-terminal, and what a terminal would show of it.

use std::{
    io::{Read, Write},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use rustix::{
    process::{Pid, Signal, kill_process},
    termios::LocalModes,
};

use crate::{
    home::{Home, PROGRAM},
    waiting::{PATIENCE, eventually},
};

pub struct Terminal {
    pub child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    /// `None` once a write has got stuck.
    keyboard: Option<Box<dyn Write + Send>>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    pub bytes: Vec<u8>,
    modes_before: String,
}

/// All but `PENDIN`, which macOS sets by itself on a return to line mode.
pub fn modes(master: &dyn MasterPty) -> String {
    let modes = master.get_termios().unwrap();
    let local = modes.local_flags.bits() & !LocalModes::PENDIN.bits();
    let others = (modes.input_flags, modes.output_flags, modes.control_flags);
    format!("{local:x} {others:?} {:?}", modes.control_chars)
}

pub fn command(home: &Home, program: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.env_clear();
    command.cwd(home.path(""));
    command.env("XDG_DATA_HOME", home.path(""));
    for (name, value) in [
        ("TERM", "xterm-256color"),
        ("LANG", "C.UTF-8"),
        ("PATH", "/usr/bin:/bin"),
        ("GAME", PROGRAM),
        ("PS1", "shell> "),
    ] {
        command.env(name, value);
    }
    command
}

/// Waits for a program that was started without a `Terminal` to end. Kills it if it does not.
#[track_caller]
pub fn wait_for_exit(child: &mut (dyn Child + Send + Sync)) -> ExitStatus {
    if !eventually(|| child.try_wait().unwrap().is_some()) {
        _ = child.kill();
        panic!("the program is still running");
    }
    child.wait().unwrap()
}

impl Terminal {
    /// Starts the game, and waits for its first frame.
    #[track_caller]
    pub fn start(home: &Home, args: &str) -> Self {
        Self::shell(home, &format!("exec $GAME {args}")).started()
    }

    #[track_caller]
    pub fn started(mut self) -> Self {
        self.until("a first frame", |screen| {
            screen.contents().contains("Ent") || screen.contents().contains("Esc")
        });
        self
    }

    /// Runs a line of shell, in which `$GAME` is the program.
    pub fn shell(home: &Home, line: &str) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes_before = modes(&*pty.master);
        let mut command = command(home, "/bin/sh");
        command.args(["-c", line]);
        let child = pty.slave.spawn_command(command).unwrap();
        let (sender, output) = mpsc::channel();
        let mut reader = pty.master.try_clone_reader().unwrap();
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                _ = sender.send(buffer[..length].to_vec());
            }
        });
        let keyboard = Some(pty.master.take_writer().unwrap());
        let parser = vt100::Parser::new(24, 80, 0);
        Self {
            child,
            master: pty.master,
            keyboard,
            output,
            parser,
            bytes: Vec::new(),
            modes_before,
        }
    }

    /// Writes on another thread, since a write blocks if the program has stopped reading.
    #[track_caller]
    pub fn send(&mut self, keys: &str) -> &mut Self {
        let mut keyboard = self.keyboard.take().unwrap();
        let keys = keys.to_owned();
        let (sender, written) = mpsc::channel();
        thread::spawn(move || {
            if keyboard.write_all(keys.as_bytes()).is_ok() {
                _ = sender.send(keyboard);
            }
        });
        let Ok(keyboard) = written.recv_timeout(PATIENCE) else {
            self.fail("the program to take its keys");
        };
        self.keyboard = Some(keyboard);
        self
    }

    #[track_caller]
    pub fn place(&mut self, moves: &str) -> &mut Self {
        for slot in moves.split(' ') {
            self.send(&format!(":{slot}\r"));
        }
        self
    }

    /// The process group that has the terminal.
    pub fn foreground_job(&self) -> Option<i32> {
        self.master.process_group_leader()
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(
            Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(),
            signal,
        )
        .unwrap();
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows, cols);
        self.master
            .resize(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
        self
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    /// Takes in more output, and says whether any came in time.
    pub fn listen(&mut self, patience: Duration) -> bool {
        let Ok(bytes) = self.output.recv_timeout(patience) else {
            return false;
        };
        self.parser.process(&bytes);
        self.bytes.extend(bytes);
        true
    }

    #[track_caller]
    fn fail(&mut self, awaited: &str) -> ! {
        let status = self.child.try_wait();
        let screen = self.screen().contents();
        panic!("waited in vain for {awaited}. Exit status: {status:?}. Screen:\n{screen}");
    }

    /// Takes in output until the screen is as wanted.
    #[track_caller]
    pub fn until(&mut self, what: &str, is_there: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        let start = Instant::now();
        while !is_there(self.screen()) {
            if start.elapsed() > PATIENCE || !self.listen(PATIENCE) {
                self.fail(&format!("{what:?}"));
            }
        }
        self
    }

    /// The same, for a change that no output announces.
    #[track_caller]
    pub fn poll(&mut self, what: &str, mut is_so: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let happened = eventually(|| {
            self.listen(Duration::ZERO);
            is_so(self)
        });
        if !happened {
            self.fail(what);
        }
        self
    }

    #[track_caller]
    pub fn shows(&mut self, words: &str) -> &mut Self {
        self.until(words, |screen| screen.contents().contains(words))
    }

    /// Reads all that the program wrote, and returns its exit status.
    #[track_caller]
    pub fn finish(&mut self) -> u32 {
        self.poll("the program to end", |terminal| {
            terminal.child.try_wait().unwrap().is_some()
        });
        let start = Instant::now();
        while self.listen(PATIENCE) {
            if start.elapsed() > PATIENCE {
                self.fail("the output to end");
            }
        }
        self.child.wait().unwrap().exit_code()
    }

    /// The same for a program that a signal ends, with that signal's description.
    #[track_caller]
    pub fn killed_by(&mut self) -> String {
        self.finish();
        self.child
            .wait()
            .unwrap()
            .signal()
            .unwrap_or_default()
            .to_lowercase()
    }

    /// Waits until the terminal is as a shell wants it.
    #[track_caller]
    pub fn is_given_back(&mut self) -> &mut Self {
        self.until("the shell's screen", |screen| {
            let mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
            !(screen.alternate_screen()
                || screen.hide_cursor()
                || screen.bracketed_paste()
                || mouse)
        });
        self.poll("the shell's modes", |terminal| {
            modes(&*terminal.master) == terminal.modes_before
        })
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        _ = self.child.kill();
    }
}
