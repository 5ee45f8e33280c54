//! Replacing a file so that it is whole at every instant, and by one writer at a time.

use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    process, thread,
    time::Duration,
};

/// The right to write in a folder. The lock is on the folder because a rename would orphan a lock
/// on the file, and the system drops it if the process dies.
pub(super) struct Folder {
    path: PathBuf,
    /// `None` where folders cannot be locked, as on Windows.
    lock: Option<File>,
}

impl Folder {
    const TRIES: u32 = 1000;
    const PAUSE: Duration = Duration::from_millis(2);

    pub fn lock(path: &Path) -> io::Result<Self> {
        let folder = |lock| Ok(Self { path: path.into(), lock });
        let Ok(handle) = File::open(path) else { return folder(None) };
        for _ in 0..Self::TRIES {
            match handle.try_lock() {
                Ok(()) => return folder(Some(handle)),
                Err(TryLockError::Error(_)) => return folder(None),
                Err(TryLockError::WouldBlock) => thread::sleep(Self::PAUSE),
            }
        }
        Err(ErrorKind::ResourceBusy.into())
    }

    /// Gives a file in this folder new contents. On failure, it keeps its old ones.
    pub fn replace(&self, file: &Path, contents: &[u8]) -> io::Result<()> {
        let old = fs::metadata(file).ok();
        if old.as_ref().is_some_and(|old| !old.is_file() || old.permissions().readonly()) {
            return Err(ErrorKind::PermissionDenied.into());
        }
        // Under a lock one name serves all, so a draft that a killed process left gets reused.
        let owner = if self.lock.is_some() { 0 } else { process::id() };
        let draft = self.path.join(format!(".connections-{owner}.tmp"));
        _ = fs::remove_file(&draft);
        let written = File::create_new(&draft).and_then(|mut new| {
            if let Some(old) = old {
                // Some file systems have no permissions to set.
                _ = new.set_permissions(old.permissions());
            }
            new.write_all(contents)?;
            new.sync_all()?;
            fs::rename(&draft, file)
        });
        match (&written, &self.lock) {
            (Err(_), _) => _ = fs::remove_file(&draft),
            (Ok(()), Some(folder)) => _ = folder.sync_all(),
            (Ok(()), None) => {}
        }
        written
    }
}
