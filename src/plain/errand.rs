//! A job done on another thread, while the players type.

use std::{
    io,
    thread::{self, JoinHandle},
};

use crate::{
    session::{Job, JobResult},
    store::Store,
    system::signals,
};

pub(super) struct Errand {
    pub job: Job,
    thread: JoinHandle<Option<JobResult>>,
}

impl Errand {
    pub fn start(job: Job, store: Store) -> io::Result<Self> {
        let own_job = job.clone();
        let run = move || own_job.run(&store, None, &signals::is_ending);
        let thread = thread::Builder::new().spawn(run)?;
        Ok(Self { job, thread })
    }

    /// Waits for the answer, if it has not come yet.
    pub fn finish(self) -> Option<(Job, JobResult)> {
        let result = self.thread.join().ok()??;
        Some((self.job, result))
    }
}
