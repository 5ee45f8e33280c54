//! A program under measurement, in an 80×24 pseudo-terminal with a scratch home folder.
//! Measuring needs Linux, for `/proc` and `setsid`.
#![allow(dead_code, reason = "each benchmark uses its own share")]

use std::{
    fs::{self, File},
    io::{Read, Write},
    iter,
    path::{Path, PathBuf},
    process::{Child, Command},
    time::{Duration, Instant},
};

use rustix::{
    event::{PollFd, PollFlags, Timespec, poll},
    pty::{self, OpenptFlags},
    termios::{Winsize, tcsetwinsize},
};

pub struct Subject {
    pub child: Child,
    terminal: File,
    parser: vt100::Parser,
    /// When it was started, or last sent a key.
    since: Instant,
}

impl Subject {
    pub fn start(program: &str, home: &Path) -> Self {
        Self::start_with(program, &[], home)
    }

    /// `setsid` gives it the terminal as its own, and costs every subject the same.
    pub fn start_with(program: &str, args: &[String], home: &Path) -> Self {
        let master = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        rustix::io::fcntl_setfd(&master, rustix::io::FdFlags::CLOEXEC).unwrap();
        pty::grantpt(&master)
            .and_then(|()| pty::unlockpt(&master))
            .unwrap();
        tcsetwinsize(
            &master,
            Winsize {
                ws_row: 24,
                ws_col: 80,
                ws_xpixel: 0,
                ws_ypixel: 0,
            },
        )
        .unwrap();
        let name = pty::ptsname(&master, Vec::new())
            .unwrap()
            .into_string()
            .unwrap();
        let side = || File::options().read(true).write(true).open(&name).unwrap();
        let mut command = Command::new("setsid");
        command
            .args(["--ctty", program])
            .args(args)
            .current_dir(home);
        command.stdin(side()).stdout(side()).stderr(side());
        command.envs(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"].map(|name| (name, home)));
        command.envs([
            ("TERM", "xterm-256color"),
            ("LANGUAGE", "en"),
            ("LC_ALL", "C.UTF-8"),
        ]);
        let since = Instant::now();
        Self {
            child: command.spawn().unwrap(),
            terminal: master.into(),
            parser: vt100::Parser::new(24, 80, 0),
            since,
        }
    }

    pub fn press(&mut self, keys: &str) {
        self.since = Instant::now();
        self.terminal.write_all(keys.as_bytes()).unwrap();
    }

    /// The next output, and how long after the start or the key it came.
    fn read(&mut self, patience: Duration) -> Option<(Vec<u8>, Duration)> {
        let ready = poll(
            &mut [PollFd::new(&self.terminal, PollFlags::IN)],
            Timespec::try_from(patience).ok().as_ref(),
        );
        let mut buffer = [0; 1 << 14];
        if ready != Ok(1) {
            return None;
        }
        let length = self.terminal.read(&mut buffer).unwrap();
        let time = self.since.elapsed();
        Some((buffer[..length].to_vec(), time))
    }

    /// The time until any output, if some comes.
    pub fn first_output(&mut self, patience: Duration) -> Option<Duration> {
        let (bytes, time) = self.read(patience)?;
        self.parser.process(&bytes);
        Some(time)
    }

    /// The time until these words are on the screen.
    pub fn wait_for(&mut self, words: &str) -> Duration {
        loop {
            let Some(first) = self.read(Duration::from_secs(5)) else {
                panic!("no {words:?} in\n{}", self.parser.screen().contents());
            };
            // All that comes together is read before any is parsed, or parsing would be timed too.
            let rest = iter::from_fn(|| self.read(Duration::from_millis(10)));
            let mut found = None;
            for (bytes, time) in iter::once(first).chain(rest).collect::<Vec<_>>() {
                self.parser.process(&bytes);
                if found.is_none() && self.parser.screen().contents().contains(words) {
                    found = Some(time);
                }
            }
            if let Some(time) = found {
                return time;
            }
        }
    }

    /// Listens for a while. Returns the number of bytes, and when the screen last changed.
    pub fn watch(&mut self, time: Duration) -> (usize, Option<Duration>) {
        let start = Instant::now();
        let outputs: Vec<_> =
            iter::from_fn(|| self.read(time.checked_sub(start.elapsed())?)).collect();
        // Comparing screens is slow, so it waits until nothing is being timed.
        let mut changed = None;
        for (bytes, time) in &outputs {
            let before = self.parser.screen().contents_formatted();
            self.parser.process(bytes);
            if self.parser.screen().contents_formatted() != before {
                changed = Some(*time);
            }
        }
        (outputs.iter().map(|(bytes, _)| bytes.len()).sum(), changed)
    }
}

impl Drop for Subject {
    fn drop(&mut self) {
        _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

/// Fills a home folder with unfinished matches of Ana's, against 300 people in turn. That is more
/// tables than the game remembers, so it has as much to read at the start as it ever will.
pub fn fill_with_saves(home: &Path, count: usize) {
    const SAVE: &str = include_str!("../../tests/data/format-1/singles.cgn");
    let matches = home.join("connections/matches");
    fs::create_dir_all(&matches).unwrap();
    for number in 0..count {
        let stamp = format!(
            "[MatchId \"{number}\"]\n[LastPlayed \"2026-01-01T00:00:00.{number:06}Z\"]\n[Date"
        );
        let mut save = SAVE.replacen("[Date", &stamp, 1);
        if number % 300 > 0 {
            save = save.replace("Bo", &format!("Player {}", number % 300));
        }
        fs::write(matches.join(format!("{number}.cgn")), save).unwrap();
    }
}

pub fn median<T: Ord + Copy>(mut values: Vec<T>) -> T {
    values.sort_unstable();
    values[values.len() / 2]
}

/// The sum of one field of the status files under `/proc` that these folders hold.
fn status(folders: impl IntoIterator<Item = PathBuf>, field: &str) -> u64 {
    let texts: String = folders
        .into_iter()
        .map(|folder| fs::read_to_string(folder.join("status")).unwrap())
        .collect();
    let lines = texts.lines().filter(|line| line.contains(field));
    lines
        .filter_map(|line| line.split_whitespace().nth(1)?.parse::<u64>().ok())
        .sum()
}

pub fn peak_megabytes(process: &Child) -> f64 {
    status([format!("/proc/{}", process.id()).into()], "VmHWM") as f64 * 1024.0 / 1e6
}

pub fn context_switches(process: &Child) -> u64 {
    let threads = fs::read_dir(format!("/proc/{}/task", process.id())).unwrap();
    status(
        threads.map(|thread| thread.unwrap().path()),
        "ctxt_switches",
    )
}
