//! Waits that end. A program that dies or hangs must fail its test, and not hold up the rest.

use std::{
    io::Read,
    process::{Child, ExitStatus, Output},
    sync::mpsc,
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

/// Only a failing test waits this long, so it can be generous to a busy machine.
pub const PATIENCE: Duration = Duration::from_secs(60);
const POLL: Duration = Duration::from_millis(1);

/// Waits until something is so, and says whether that happened in time.
#[must_use]
pub fn eventually(mut is_so: impl FnMut() -> bool) -> bool {
    let start = Instant::now();
    while !is_so() {
        if start.elapsed() > PATIENCE {
            return false;
        }
        thread::sleep(POLL);
    }
    true
}

/// Reads until the output so far is enough. Hands the reader back open, with the rest unread.
#[track_caller]
pub fn read_until<R: Read + Send + 'static>(
    mut reader: R,
    what: &str,
    is_enough: fn(&[u8]) -> bool,
) -> R {
    let (sender, chunks) = mpsc::channel();
    let reading = thread::spawn(move || {
        let mut seen = Vec::new();
        let mut buffer = [0; 256];
        while let Ok(length @ 1..) = reader.read(&mut buffer) {
            seen.extend(&buffer[..length]);
            _ = sender.send(buffer[..length].to_vec());
            if is_enough(&seen) {
                break;
            }
        }
        reader
    });
    let deadline = Instant::now() + PATIENCE;
    let mut seen = Vec::new();
    while !is_enough(&seen) {
        let time_left = deadline.saturating_duration_since(Instant::now());
        match chunks.recv_timeout(time_left) {
            Ok(chunk) if !time_left.is_zero() => seen.extend(chunk),
            _ => panic!("no {what} in {:?}", String::from_utf8_lossy(&seen)),
        }
    }
    reading.join().unwrap()
}

/// Waits for the program to end, and reads none of its output. Kills it if it does not end.
pub fn exit_status(child: &mut Child) -> Option<ExitStatus> {
    if eventually(|| child.try_wait().unwrap().is_some()) {
        return child.try_wait().unwrap();
    }
    child.kill().unwrap();
    child.wait().unwrap();
    None
}

/// `Child::wait_with_output`, with a deadline.
#[track_caller]
pub fn output(mut child: Child) -> Output {
    drop(child.stdin.take());
    let stdout = read_in_background(child.stdout.take());
    let stderr = read_in_background(child.stderr.take());
    let status = exit_status(&mut child);
    let stdout = stdout.join().unwrap();
    let stderr = stderr.join().unwrap();
    let Some(status) = status else {
        panic!(
            "the program did not end. It wrote\n{}\n{}",
            String::from_utf8_lossy(&stdout),
            String::from_utf8_lossy(&stderr)
        );
    };
    Output {
        status,
        stdout,
        stderr,
    }
}

fn read_in_background(pipe: Option<impl Read + Send + 'static>) -> JoinHandle<Vec<u8>> {
    thread::spawn(move || {
        let mut bytes = Vec::new();
        if let Some(mut pipe) = pipe {
            pipe.read_to_end(&mut bytes).unwrap();
        }
        bytes
    })
}
