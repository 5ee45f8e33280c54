use std::{io::ErrorKind, thread};

use tempfile::TempDir;

use super::*;
use crate::{record::Record, settings::Lang};

fn store() -> (TempDir, Store) {
    let home = TempDir::new().unwrap();
    let root = Some(home.path().join("data"));
    (home, Store { root })
}

fn record(text: &str) -> Record {
    Record::parse(text.as_bytes()).unwrap()
}

fn saved(store: &Store) -> Vec<Record> {
    store.page(0).entries.into_iter().map(|entry| entry.record.unwrap()).collect()
}

#[test]
fn new_matches_never_share_a_file() {
    let (_home, store) = store();
    thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| SaveFile::default().save(&store, &record("f6")).unwrap());
        }
    });
    assert_eq!(saved(&store), vec![record("f6"); 8]);
}

#[test]
fn a_match_with_no_moves_leaves_nothing() {
    let (home, store) = store();
    let mut file = SaveFile::default();
    file.save(&store, &record("")).unwrap();
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
    file.save(&store, &record("f6")).unwrap();
    file.save(&store, &record("")).unwrap();
    assert_eq!((saved(&store), store.any_unfinished()), (vec![], None));
}

#[test]
fn two_copies_of_one_match_both_keep_their_moves() {
    let (_home, store) = store();
    SaveFile::default().save(&store, &record("f6")).unwrap();
    let path = store.latest_unfinished().unwrap().path;
    let [mut a, mut b, mut c] = [(); 3].map(|()| load(&path).unwrap().1);
    assert_eq!(a.save(&store, &record("f6 e5")), Ok(Saved::InPlace));
    assert!(matches!(b.save(&store, &record("f6 g7")), Ok(Saved::Beside(_))));
    assert_eq!(b.save(&store, &record("f6 g7 d4")), Ok(Saved::InPlace));
    c.save(&store, &record("")).unwrap();
    assert_eq!(saved(&store), [record("f6 e5"), record("f6 g7 d4")]);
}

#[test]
fn the_latest_unfinished_match_is_found() {
    let (_home, store) = store();
    let [mut older, mut newer] = [SaveFile::default(), SaveFile::default()];
    older.save(&store, &record("b2")).unwrap();
    newer.save(&store, &record("f6")).unwrap();
    assert_eq!(store.latest_unfinished().unwrap().record, Ok(record("f6")));
    newer.save(&store, &record("f6 resign")).unwrap();
    assert_eq!(store.latest_unfinished().unwrap().record, Ok(record("b2")));
    fs::remove_file(store.root.as_ref().unwrap().join("unfinished.txt")).unwrap();
    assert_eq!(store.any_unfinished().unwrap().record, Ok(record("b2")));
}

#[test]
fn a_damaged_save_is_reported() {
    for damage in ["", "[Red \"An", "\0\0\0"] {
        let (_home, store) = store();
        SaveFile::default().save(&store, &record("f6")).unwrap();
        fs::write(store.latest_unfinished().unwrap().path, damage).unwrap();
        assert!(store.latest_unfinished().unwrap().record.is_err());
    }
}

#[test]
fn a_read_only_file_is_left_as_it_is() {
    let (home, store) = store();
    let path = home.path().join("game.cgn");
    fs::write(&path, "f6").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    let result = load(&path).unwrap().1.save(&store, &record("f6 e5"));
    assert_eq!(result, Err(SaveError::Io(ErrorKind::PermissionDenied)));
    assert_eq!(fs::read_to_string(&path).unwrap(), "f6");
}

#[cfg(unix)]
#[test]
fn saving_through_a_link_keeps_the_link() {
    let (home, store) = store();
    let [path, link] = ["game.cgn", "link.cgn"].map(|name| home.path().join(name));
    fs::write(&path, "f6").unwrap();
    std::os::unix::fs::symlink(&path, &link).unwrap();
    load(&link).unwrap().1.save(&store, &record("f6 e5")).unwrap();
    assert!(link.is_symlink());
    assert_eq!(load(&path).unwrap().0, record("f6 e5"));
}

#[test]
fn pages_run_from_the_newest() {
    let (_home, store) = store();
    let folder = store.matches().unwrap();
    fs::create_dir_all(&folder).unwrap();
    (10..35).for_each(|day| fs::write(folder.join(format!("{day}.cgn")), "f6").unwrap());
    let (first, last) = (store.page(0), store.page(99));
    assert_eq!((first.pages, &first.entries[0].path), (3, &folder.join("34.cgn")));
    assert_eq!((last.index, last.entries.len()), (2, 5));
}

#[test]
fn settings_of_format_1_are_read_and_unknown_lines_kept() {
    let (_home, store) = store();
    let path = store.root.as_ref().unwrap().join(SETTINGS);
    let stored = include_str!("../../tests/data/format-1/settings.txt");
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, format!("future = 1\n{stored}")).unwrap();
    assert_eq!(store.settings().len(), stored.lines().count());
    assert!(store.settings().contains(&Setting::Lang(Lang::French)));
    store.remember(&[Setting::Lang(Lang::English)]).unwrap();
    assert!(!store.settings().contains(&Setting::Lang(Lang::French)));
    assert!(fs::read_to_string(&path).unwrap().starts_with("future = 1\n"));
}
