//! Clearing away the drafts of programs that were killed while saving.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{draft::Draft, folder::Folder};

/// The folder is listed before it is locked, so that no save waits for the listing.
pub(super) fn sweep(folder: &Path) {
    let drafts = drafts_in(folder);
    if drafts.is_empty() {
        return;
    }
    // Without the lock, a draft that was only just made could be taken for an abandoned one.
    let Ok(_lock) = Folder::lock(folder) else {
        return;
    };
    for draft in drafts {
        if Draft::is_abandoned(&draft) {
            _ = fs::remove_file(draft);
        }
    }
}

fn drafts_in(folder: &Path) -> Vec<PathBuf> {
    let Ok(files) = fs::read_dir(folder) else {
        return Vec::new();
    };
    files
        .filter_map(Result::ok)
        .filter(|file| Draft::is_draft_name(&file.file_name()))
        .map(|file| file.path())
        .collect()
}
