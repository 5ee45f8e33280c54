//! Sharing the terminal with a shell. A job that reads or sets it from the background is stopped,
//! and a stopped job cannot obey `kill`.

use std::time::Duration;

/// How often to check for a return to the foreground, since `fg` sends no signal to a running job.
pub(crate) const BACKGROUND_CHECK: Duration = Duration::from_millis(100);

pub(crate) fn is_in_background() -> bool {
    #[cfg(unix)]
    return rustix::termios::tcgetpgrp(std::io::stdin())
        .is_ok_and(|foreground| foreground != rustix::process::getpgrp());
    #[cfg(not(unix))]
    false
}

/// Standard input, read only while the program is in the foreground.
pub(crate) struct ForegroundInput;

impl std::io::Read for ForegroundInput {
    fn read(&mut self, bytes: &mut [u8]) -> std::io::Result<usize> {
        let stdin = std::io::stdin();
        #[cfg(unix)]
        loop {
            use std::os::fd::AsFd;

            let [typed] = super::readable::wait([stdin.as_fd()], None)?;
            if !typed {
                continue;
            }
            if !is_in_background() {
                return Ok(rustix::io::read(&stdin, bytes)?);
            }
            std::thread::sleep(BACKGROUND_CHECK);
        }
        #[cfg(not(unix))]
        stdin.lock().read(bytes)
    }
}

/// Stops the job until `fg`. Returns `false`, and does not stop, where no shell could continue it,
/// as when a terminal runs the game directly.
#[cfg(unix)]
pub(crate) fn stop() -> bool {
    use rustix::{process, termios};

    let job = process::getpgrp();
    // A job that leads its own session was not started by a shell with job control.
    let is_under_a_shell = process::getsid(None).is_ok_and(|session| session != job);
    let is_in_foreground = termios::tcgetpgrp(std::io::stdin()) == Ok(job);
    if !is_under_a_shell || !is_in_foreground {
        return false;
    }
    process::kill_current_process_group(process::Signal::STOP).is_ok()
}

#[cfg(not(unix))]
pub(crate) fn stop() -> bool {
    false
}
