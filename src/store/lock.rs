//! The lock that keeps other copies of the program out of a folder. The system drops it if the
//! process dies.

use std::{
    fs::File,
    io::{self, ErrorKind},
    path::Path,
};

use super::retry::patiently;

pub(super) struct Lock {
    /// Closing it releases the lock. `None` if the folder could not be opened.
    _file: Option<File>,
}

impl Lock {
    pub fn take(folder: &Path) -> io::Result<Self> {
        patiently(|| Self::try_take(folder))
    }

    /// The lock is on the folder itself, because a rename would orphan a lock on the saved file.
    #[cfg(not(windows))]
    fn try_take(folder: &Path) -> io::Result<Self> {
        let Ok(file) = File::open(folder) else {
            return Ok(Self { _file: None });
        };
        // Any other error means that the file system has no locks, and saving goes on without one.
        if let Err(std::fs::TryLockError::WouldBlock) = file.try_lock() {
            return Err(ErrorKind::ResourceBusy.into());
        }
        Ok(Self { _file: Some(file) })
    }

    /// Windows cannot lock a folder. The lock is a file in it that no one else may open, and that
    /// the system deletes as it is closed.
    #[cfg(windows)]
    fn try_take(folder: &Path) -> io::Result<Self> {
        use std::os::windows::fs::OpenOptionsExt;

        const FILE_ATTRIBUTE_HIDDEN: u32 = 0x02;
        const FILE_FLAG_DELETE_ON_CLOSE: u32 = 0x0400_0000;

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
            Err(error) if error.raw_os_error() == Some(super::retry::SHARING_VIOLATION) => {
                Err(ErrorKind::ResourceBusy.into())
            }
            Err(error) => Err(error),
        }
    }
}
