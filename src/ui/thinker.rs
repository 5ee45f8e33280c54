//! Runs a job on another thread. With no job there is no thread.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

use super::{input::Event, terminal::Postbox};
use crate::{session::Job, store::Store};

/// A move that comes sooner than this is easy to miss.
const PACE: Duration = Duration::from_millis(300);

/// A job being worked on. Dropping it calls the work off.
pub(super) struct Thinker {
    pub job: Job,
    cancelled: Arc<AtomicBool>,
}

impl Thinker {
    pub fn start(
        job: Job,
        store: Store,
        allowance: Option<Duration>,
        postbox: Postbox,
    ) -> io::Result<Self> {
        let cancelled = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&cancelled);
        let thinker = Self {
            job: job.clone(),
            cancelled,
        };
        thread::Builder::new().spawn(move || {
            let start = Instant::now();
            let is_cancelled = || flag.load(Relaxed);
            let answer = job.run(&store, allowance, &is_cancelled);
            if let Job::Move { .. } = job {
                // Under a short clock, the pause must not lose the game.
                let pace = allowance.map_or(PACE, |allowance| allowance.min(PACE));
                thread::sleep(pace.saturating_sub(start.elapsed()));
            }
            if let Some(answer) = answer
                && !is_cancelled()
            {
                postbox.post(Event::JobDone(job, answer.into()));
            }
        })?;
        Ok(thinker)
    }
}

impl Drop for Thinker {
    fn drop(&mut self) {
        self.cancelled.store(true, Relaxed);
    }
}
