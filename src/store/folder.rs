//! Replacing a file so that it is whole at every instant, and by one writer at a time.

use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind},
    path::{self, Path, PathBuf},
    thread,
    time::Duration,
};

use super::draft::Draft;

/// The right to write in a folder. The lock is on the folder because a rename would orphan a lock
/// on the file, and the system drops it if the process dies.
pub(super) struct Folder {
    path: PathBuf,
    /// `None` where a folder cannot be opened, as on Windows.
    handle: Option<File>,
}

impl Folder {
    /// Together, longer than another copy's save, and short enough not to freeze the game.
    const TRIES: u32 = 100;
    const PAUSE: Duration = Duration::from_millis(2);

    /// For a file that no one else knows of, which needs no lock.
    pub fn unlocked(path: &Path) -> Self {
        Self { path: path.into(), handle: File::open(path).ok() }
    }

    pub fn lock(path: &Path) -> io::Result<Self> {
        let folder = Self::unlocked(path);
        for _ in 0..Self::TRIES {
            match folder.handle.as_ref().map(File::try_lock) {
                Some(Err(TryLockError::WouldBlock)) => thread::sleep(Self::PAUSE),
                _ => return Ok(folder),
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
        Draft::write(&self.path, contents, old.map(|old| old.permissions()))?.rename(file)?;
        _ = self.handle.as_ref().map(File::sync_all);
        Ok(())
    }

    /// Removes the drafts of programs that were killed while saving.
    pub fn sweep(&self) {
        let entries = fs::read_dir(&self.path).into_iter().flatten().flatten();
        entries.filter(Draft::is_abandoned).for_each(|it| _ = fs::remove_file(it.path()));
    }
}

/// Makes a folder, and any above it, for this user alone.
pub(super) fn create(path: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

/// The absolute path, through any link, so that saving replaces the file and not the link. The
/// path's last parts need not exist.
pub(super) fn resolve(path: &Path) -> PathBuf {
    let path = path::absolute(path).unwrap_or_else(|_| path.into());
    match (path.canonicalize(), path.parent().zip(path.file_name())) {
        (Ok(whole), _) => whole,
        (Err(_), Some((folder, name))) => {
            resolve(folder).join(fs::read_link(&path).unwrap_or_else(|_| name.into()))
        }
        (Err(_), None) => path,
    }
}
