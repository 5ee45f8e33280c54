//! A file's new contents, made whole on disk before they take its place.

use std::{
    fs::{self, File, Permissions},
    hash::{BuildHasher, RandomState},
    io::{self, Write},
    path::{Path, PathBuf},
};

const PREFIX: &str = ".connections-";
const SUFFIX: &str = ".tmp";

pub(super) struct Draft {
    /// A name of its own, since a lock on a network folder may hold on one host only.
    path: PathBuf,
    /// Locked for as long as the draft is in use, which tells it from one that a kill left.
    _file: File,
}

impl Draft {
    pub fn write(
        folder: &Path,
        contents: &[u8],
        permissions: Option<Permissions>,
    ) -> io::Result<Self> {
        let path = folder.join(format!(
            "{PREFIX}{:x}{SUFFIX}",
            RandomState::new().hash_one(())
        ));
        let fill = |mut file: File| {
            // Some file systems have no locks, and no permissions to set.
            _ = file.try_lock();
            _ = permissions.clone().map(|it| file.set_permissions(it));
            file.write_all(contents)?;
            sync(&file).map(|()| file)
        };
        #[cfg(target_os = "linux")]
        if let Ok(file) = write_unnamed(folder, &path, fill) {
            return Ok(Self { path, _file: file });
        }
        let file = File::create_new(&path)
            .and_then(fill)
            .inspect_err(|_| _ = fs::remove_file(&path))?;
        Ok(Self { path, _file: file })
    }

    pub fn rename(self, to: &Path) -> io::Result<()> {
        // On Windows the lock would keep readers out of the renamed file.
        #[cfg(windows)]
        drop(self._file);
        fs::rename(&self.path, to).inspect_err(|_| _ = fs::remove_file(&self.path))
    }

    pub fn is_abandoned(entry: &fs::DirEntry) -> bool {
        entry
            .file_name()
            .to_str()
            .is_some_and(|it| it.starts_with(PREFIX) && it.ends_with(SUFFIX))
            && entry.file_type().is_ok_and(|it| it.is_file())
            && File::open(entry.path()).is_ok_and(|file| file.try_lock_shared().is_ok())
    }
}

/// On macOS `sync_all` asks for more than a network share can give, and a plain `fsync` must do.
fn sync(file: &File) -> io::Result<()> {
    let synced = file.sync_all();
    #[cfg(unix)]
    let synced = synced.or_else(|error| match rustix::io::Errno::from_io_error(&error) {
        Some(rustix::io::Errno::NOTSUP | rustix::io::Errno::NOTTY) => Ok(rustix::fs::fsync(file)?),
        _ => Err(error),
    });
    synced
}

/// Names the file only once it is whole, so that a kill during the slow part leaves nothing.
#[cfg(target_os = "linux")]
fn write_unnamed(
    folder: &Path,
    name: &Path,
    fill: impl Fn(File) -> io::Result<File>,
) -> io::Result<File> {
    use std::os::fd::AsRawFd;

    use rustix::fs::{AtFlags, CWD, OFlags, linkat, open};

    let file = fill(
        open(
            folder,
            OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC,
            0o666.into(),
        )?
        .into(),
    )?;
    linkat(
        CWD,
        format!("/proc/self/fd/{}", file.as_raw_fd()),
        CWD,
        name,
        AtFlags::SYMLINK_FOLLOW,
    )?;
    Ok(file)
}
