//! The lock that keeps other copies of the program out of a folder. The system drops it if the
//! process dies.

use std::{
    fs::File,
    io::{self, ErrorKind},
    path::Path,
    thread,
    time::Duration,
};

/// Together, longer than another copy's save, and short enough not to freeze the game.
const TRIES: u32 = 100;
const PAUSE: Duration = Duration::from_millis(2);

pub(super) struct Lock {
    /// `None` where the file system has no locks.
    _file: Option<File>,
}

impl Lock {
    pub fn take(folder: &Path) -> io::Result<Self> {
        for _ in 1..TRIES {
            match Self::try_take(folder) {
                Err(error) if may_pass(&error) => thread::sleep(PAUSE),
                result => return result,
            }
        }
        Self::try_take(folder)
    }

    /// The lock is on the folder itself, because a rename would orphan a lock on the saved file.
    #[cfg(not(windows))]
    fn try_take(folder: &Path) -> io::Result<Self> {
        let file = File::open(folder).ok();
        if let Some(Err(std::fs::TryLockError::WouldBlock)) = file.as_ref().map(File::try_lock) {
            return Err(ErrorKind::ResourceBusy.into());
        }
        Ok(Self { _file: file })
    }

    /// Windows cannot lock a folder. The lock is a file in it that no one else may open, and that
    /// the system deletes as it is closed.
    #[cfg(windows)]
    fn try_take(folder: &Path) -> io::Result<Self> {
        use std::os::windows::fs::OpenOptionsExt;

        const FILE_ATTRIBUTE_HIDDEN: u32 = 0x02;
        const FILE_FLAG_DELETE_ON_CLOSE: u32 = 0x0400_0000;
        const ERROR_SHARING_VIOLATION: i32 = 32;

        let mut options = File::options();
        options
            .write(true)
            .create(true)
            .truncate(false)
            .share_mode(0);
        options
            .attributes(FILE_ATTRIBUTE_HIDDEN)
            .custom_flags(FILE_FLAG_DELETE_ON_CLOSE);
        match options.open(folder.join(".connections.lock")) {
            Ok(file) => Ok(Self { _file: Some(file) }),
            Err(error) if error.raw_os_error() == Some(ERROR_SHARING_VIOLATION) => {
                Err(ErrorKind::ResourceBusy.into())
            }
            Err(error) => Err(error),
        }
    }
}

/// Windows also denies access to a lock file for the moment that it takes to delete it.
fn may_pass(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        ErrorKind::ResourceBusy | ErrorKind::PermissionDenied
    )
}
