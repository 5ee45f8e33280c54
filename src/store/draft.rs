//! A file's new contents, made whole on disk before they take its place.

use std::{
    ffi::OsStr,
    fs::{self, File, Metadata},
    hash::{BuildHasher, RandomState},
    io::{self, Write},
    path::{Path, PathBuf},
};

use super::retry::patiently;

const PREFIX: &str = ".connections-";
const SUFFIX: &str = ".tmp";

pub(super) struct Draft {
    /// The name is random, because two hosts may both think that they have locked a network folder.
    path: PathBuf,
    /// Locked while the draft is in use. An unlocked draft was left by a program that was killed.
    _file: File,
}

impl Draft {
    pub fn write(folder: &Path, contents: &[u8], old: Option<&Metadata>) -> io::Result<Self> {
        let random = RandomState::new().hash_one(());
        let path = folder.join(format!("{PREFIX}{random:x}{SUFFIX}"));
        let mut file = File::create_new(&path)?;
        if let Err(error) = fill(&mut file, contents, old) {
            drop(file);
            _ = fs::remove_file(&path);
            return Err(error);
        }
        Ok(Self { path, _file: file })
    }

    pub fn rename(self, to: &Path) -> io::Result<()> {
        // On Windows the lock would keep readers out of the renamed file.
        #[cfg(windows)]
        drop(self._file);
        let renamed = patiently(|| fs::rename(&self.path, to));
        if renamed.is_err() {
            _ = fs::remove_file(&self.path);
        }
        renamed
    }

    /// Whether a file of this name is a draft.
    pub fn is_draft_name(name: &OsStr) -> bool {
        name.to_str()
            .is_some_and(|name| name.starts_with(PREFIX) && name.ends_with(SUFFIX))
    }

    /// Whether the draft at this path is one that no running program has locked.
    pub fn is_abandoned(path: &Path) -> bool {
        if !fs::symlink_metadata(path).is_ok_and(|metadata| metadata.is_file()) {
            return false;
        }
        File::open(path).is_ok_and(|file| file.try_lock_shared().is_ok())
    }
}

fn fill(file: &mut File, contents: &[u8], old: Option<&Metadata>) -> io::Result<()> {
    // Some file systems have no locks, and no permissions to set.
    _ = file.try_lock();
    if let Some(old) = old {
        _ = inherit(file, old);
    }
    file.write_all(contents)?;
    sync(file)
}

#[cfg(unix)]
fn inherit(file: &File, old: &Metadata) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};

    // Any member of the group may keep it, and only root may keep the owner.
    _ = fchown(file, None, Some(old.gid()));
    _ = fchown(file, Some(old.uid()), None);
    let mut mode = old.mode();
    if !file.metadata().is_ok_and(|new| new.gid() == old.gid()) {
        mode = in_another_group(mode);
    }
    file.set_permissions(PermissionsExt::from_mode(mode))
}

/// Members of either group may now count as others, so both get only the rights that both had.
#[cfg(unix)]
pub(super) fn in_another_group(mode: u32) -> u32 {
    let common = mode & (mode >> 3) & 0o7;
    (mode & 0o700) | (common << 3) | common
}

#[cfg(not(unix))]
fn inherit(file: &File, old: &Metadata) -> io::Result<()> {
    file.set_permissions(old.permissions())
}

/// On macOS `sync_all` asks for more than a network share can give, and a plain `fsync` must do.
#[cfg(unix)]
fn sync(file: &File) -> io::Result<()> {
    use rustix::io::Errno;

    let Err(error) = file.sync_all() else {
        return Ok(());
    };
    match Errno::from_io_error(&error) {
        Some(Errno::NOTSUP | Errno::NOTTY) => Ok(rustix::fs::fsync(file)?),
        _ => Err(error),
    }
}

#[cfg(not(unix))]
fn sync(file: &File) -> io::Result<()> {
    file.sync_all()
}
