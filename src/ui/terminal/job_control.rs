//! Stopping for the shell, as Ctrl-Z does.

/// Stops the job until `fg`. Returns `false`, and does not stop, where no shell could continue it,
/// as when a terminal runs the game directly.
#[cfg(unix)]
pub(in crate::ui) fn stop() -> bool {
    use rustix::{process, termios};

    let job = process::getpgrp();
    let under_a_shell = process::getsid(None).is_ok_and(|session| session != job)
        && termios::tcgetpgrp(std::io::stdin()) == Ok(job);
    under_a_shell && process::kill_current_process_group(process::Signal::STOP).is_ok()
}

#[cfg(not(unix))]
pub(in crate::ui) fn stop() -> bool {
    false
}
