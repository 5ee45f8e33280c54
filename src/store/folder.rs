//! Replacing a file so that it is whole at every instant, and by one writer at a time.

use std::{
    fs::{self, File},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use super::{draft::Draft, lock::Lock, retry::patiently};

/// The right to write in a folder.
pub(super) struct Folder {
    path: PathBuf,
    _lock: Option<Lock>,
}

impl Folder {
    /// For a file that no one else knows of, which needs no lock.
    pub fn unlocked(path: &Path) -> Self {
        Self {
            path: path.into(),
            _lock: None,
        }
    }

    pub fn lock(path: &Path) -> io::Result<Self> {
        Ok(Self {
            path: path.into(),
            _lock: Some(Lock::take(path)?),
        })
    }

    /// Gives a file in this folder new contents, and the permissions and group of `original`, which is that
    /// file or the one that it goes on from. On failure, it keeps its old contents.
    pub fn replace(&self, file: &Path, original: &Path, contents: &[u8]) -> io::Result<()> {
        let old = fs::metadata(original).ok();
        if let Some(old) = &old {
            // A rename would replace even a device, a read-only file or another user's.
            if !old.is_file() || old.permissions().readonly() {
                return Err(ErrorKind::PermissionDenied.into());
            }
            patiently(|| File::options().write(true).open(original))?;
        }
        let draft = Draft::write(&self.path, contents, old.as_ref())?;
        draft.rename(file)?;
        // Syncing the folder makes the rename survive a power cut. Windows cannot open a folder.
        if let Ok(folder) = File::open(&self.path) {
            _ = folder.sync_all();
        }
        Ok(())
    }
}

/// Makes a folder, and any above it, for this user alone.
pub(super) fn create(path: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}
