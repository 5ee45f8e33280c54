//! A scratch home folder, and the program run in it without a terminal.

use std::{
    fs,
    io::Write,
    path::PathBuf,
    process::{Child, Command, Stdio},
    thread,
};

use tempfile::TempDir;

use crate::waiting;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_connections");

pub struct Home(TempDir);

#[derive(Debug, PartialEq)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The files of the matches in the data folder.
    pub fn matches(&self) -> Vec<PathBuf> {
        let Ok(files) = fs::read_dir(self.path("connections/matches")) else {
            return Vec::new();
        };
        let paths = files.map(|file| file.unwrap().path());
        paths.filter(|path| !path.ends_with("order.txt")).collect()
    }

    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command
            .args(args.split_whitespace())
            .current_dir(self.path(""));
        command
            .env("XDG_DATA_HOME", self.path(""))
            .env("LANGUAGE", "en")
            .env("LC_ALL", "C.UTF-8")
            .env("TERM", "xterm");
        command
    }

    #[track_caller]
    pub fn run(&self, args: &str, input: &str) -> Ran {
        run(&mut self.command(args), input)
    }
}

pub fn spawn_piped(command: &mut Command) -> Child {
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

#[track_caller]
pub fn run(command: &mut Command, input: &str) -> Ran {
    let mut child = spawn_piped(command);
    let mut stdin = child.stdin.take().unwrap();
    let input = input.to_owned();
    thread::spawn(move || stdin.write_all(input.as_bytes()));
    let output = waiting::output(child);
    let Some(status) = output.status.code() else {
        panic!("a signal ended the program: {output:?}");
    };
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status,
        out: text(output.stdout),
        err: text(output.stderr),
    }
}
