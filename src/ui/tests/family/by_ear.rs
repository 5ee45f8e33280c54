//! Sittings in plain mode. That reads and writes the standard streams, so each is a process: this test
//! again, which then runs as the program.

use std::{
    env,
    ffi::OsString,
    fs,
    io::Write,
    process::{self, Command, ExitCode, Stdio},
};

use super::{Family, TEST, model::Noted, noted};
use crate::{cli, ui::tests::rig::record};

const ARGUMENTS: &str = "CONNECTIONS_TEST_ARGUMENTS";

pub fn run_as_the_program_if_asked() {
    if let Ok(arguments) = env::var(ARGUMENTS) {
        let words = ["connections", "--plain"]
            .into_iter()
            .chain(arguments.lines());
        let status = cli::run_with(words.map(OsString::from).collect());
        process::exit((status != ExitCode::SUCCESS).into());
    }
}

impl Family {
    /// Returns all that was said.
    pub(super) fn by_ear(&mut self, arguments: &[String], lines: &[String]) -> String {
        let root = self.start_again().root();
        _ = fs::remove_file(root.join("index.txt"));
        let mut child = Command::new(env::current_exe().unwrap())
            .arg(TEST)
            .env(ARGUMENTS, arguments.join("\n"))
            .env("XDG_DATA_HOME", root.parent().unwrap())
            .envs([("LANGUAGE", "en"), ("LC_ALL", "C.UTF-8"), ("TERM", "xterm")])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let input = lines.join("\n");
        child
            .stdin
            .take()
            .unwrap()
            .write_all(input.as_bytes())
            .unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }
}

/// The terms of the match whose `record` was asked for.
pub fn heard(said: &str) -> Noted {
    let is_of_the_record = |line: &&str| line.starts_with('[') || line.starts_with("1. ");
    let lines = Vec::from_iter(said.lines().filter(is_of_the_record));
    noted(&record(&lines.join("\n")).series)
}
