//! One spelling for the path of each file, and one that a player would recognise.

use std::{
    fs,
    path::{self, Path, PathBuf},
};

/// The absolute path, through any link, so that saving replaces the file and not the link. The
/// path's last parts need not exist.
pub(super) fn resolve(path: &Path) -> PathBuf {
    let path = path::absolute(path).unwrap_or_else(|_| path.into());
    if let Ok(whole) = path.canonicalize() {
        return familiar(whole);
    }
    let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else {
        return familiar(path);
    };
    // The file does not exist yet, but a link to it may.
    let target = fs::read_link(&path).unwrap_or_else(|_| name.into());
    familiar(resolve(folder).join(target))
}

/// Windows resolves paths to a form that starts `\\?\`. This gives the usual form, unless that
/// would name another file, as it does when a name ends in a dot.
pub(super) fn familiar(path: PathBuf) -> PathBuf {
    let Some(usual) = path.to_str().and_then(without_prefix) else {
        return path;
    };
    match path::absolute(&usual) {
        Ok(meant) if meant.as_os_str() == usual.as_str() => meant,
        _ => path,
    }
}

fn without_prefix(path: &str) -> Option<String> {
    let rest = path.strip_prefix(r"\\?\")?;
    match rest.strip_prefix(r"UNC\") {
        Some(share) => Some(format!(r"\\{share}")),
        None => Some(rest.into()),
    }
}
