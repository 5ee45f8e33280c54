mod counting;
mod upgrade;

use std::{fs, io::ErrorKind, thread};

use tempfile::TempDir;

use super::*;
use crate::{
    record::Record,
    settings::{Lang, Setting},
};

fn store() -> (TempDir, Store) {
    let home = TempDir::new().unwrap();
    let root = Some(home.path().join("data"));
    (home, Store { root })
}

fn record(text: &str) -> Record {
    Record::parse(text.as_bytes()).unwrap()
}

fn saved(store: &Store) -> Vec<Record> {
    let mut paths: Vec<_> = store.paths().collect();
    paths.sort_by_key(|path| path.as_os_str().len());
    paths.iter().map(|path| load(path).unwrap()).collect()
}

#[test]
fn new_matches_never_share_a_file() {
    let (_home, store) = store();
    // Where a sync is slow, a writer may give up on the lock. The game would try again, and so does this.
    let save = || {
        let mut file = SaveFile::default();
        while let Err(error) = file.save(&store, &record("f6"), IfChanged::SaveBeside) {
            let SaveError::File(error) = error else {
                panic!("{error}");
            };
            assert_eq!(error.source.kind(), ErrorKind::ResourceBusy);
        }
    };
    thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(save);
        }
    });
    assert_eq!(saved(&store), vec![record("f6"); 8]);
}

#[cfg(unix)]
#[test]
fn a_file_that_changes_group_gives_no_one_a_right_that_they_lacked() {
    for (old, new) in [
        (0o640, 0o600),
        (0o664, 0o644),
        (0o604, 0o600),
        (0o666, 0o666),
    ] {
        assert_eq!(draft::in_another_group(old), new);
    }
}

#[test]
fn a_file_is_named_for_its_players_safely() {
    let (_home, store) = store();
    let mut file = SaveFile::default();
    let tags = format!(
        "[Red \"../Zoé\"] [White \"*?\"] [Red2 \"{}\"] f6",
        "山".repeat(200)
    );
    file.save(&store, &record(&tags), IfChanged::SaveBeside)
        .unwrap();
    let path = file.path().unwrap();
    assert!(
        path.to_str()
            .unwrap()
            .ends_with(&format!("_Zoé_{}.cgn", "山".repeat(12)))
    );
    assert!(path.parent().unwrap().ends_with("matches"));
}

#[test]
fn a_match_with_no_moves_leaves_nothing() {
    let (home, store) = store();
    let mut file = SaveFile::default();
    file.save(&store, &record(""), IfChanged::SaveBeside)
        .unwrap();
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
    file.save(&store, &record("f6"), IfChanged::SaveBeside)
        .unwrap();
    file.save(&store, &record(""), IfChanged::SaveBeside)
        .unwrap();
    assert_eq!(saved(&store), []);
}

#[test]
fn two_copies_of_one_match_both_keep_their_moves() {
    let (_home, store) = store();
    SaveFile::default()
        .save(&store, &record("f6"), IfChanged::SaveBeside)
        .unwrap();
    let path = store.glance().to_resume().unwrap().path.clone();
    let open = || SaveFile::open(&path).unwrap().2;
    let mut first = open();
    let mut second = open();
    let mut emptied = open();
    assert_eq!(
        first
            .save(&store, &record("f6 e5"), IfChanged::SaveBeside)
            .unwrap(),
        Saved::InPlace
    );
    assert!(matches!(
        second.save(&store, &record("f6 g7"), IfChanged::SaveBeside),
        Ok(Saved::Beside)
    ));
    assert_eq!(
        second
            .save(&store, &record("f6 g7 d4"), IfChanged::SaveBeside)
            .unwrap(),
        Saved::InPlace
    );
    emptied
        .save(&store, &record(""), IfChanged::SaveBeside)
        .unwrap();
    assert_eq!(saved(&store), [record("f6 e5"), record("f6 g7 d4")]);
}

#[test]
fn resume_finds_an_unfinished_match_of_any_age() {
    let (_home, store) = store();
    let folder = store.matches_folder().unwrap();
    fs::create_dir_all(&folder).unwrap();
    for minute in 10..40 {
        let text = if minute == 10 {
            "b2"
        } else {
            "[BestOf '1'] f6 resign"
        };
        fs::write(
            folder.join(format!("2026-01-01_10{minute}00_000.cgn")),
            text,
        )
        .unwrap();
    }
    assert!(store.glance().to_continue().is_none());
    assert_eq!(
        store.glance().to_resume().unwrap().series(),
        Some(&record("b2").series)
    );
}

#[test]
fn drafts_that_a_kill_left_are_swept_and_live_ones_are_not() {
    let (_home, store) = store();
    let folder = store.matches_folder().unwrap();
    let dead = folder.join(".connections-0.tmp");
    let live = folder.join(".connections-1f.tmp");
    fs::create_dir_all(&folder).unwrap();
    fs::write(&dead, "f").unwrap();
    let held = fs::File::create(&live).unwrap();
    held.lock().unwrap();
    let mut file = SaveFile::default();
    file.save(&store, &record("f6"), IfChanged::SaveBeside)
        .unwrap();
    file.sweep();
    assert!(!dead.exists());
    assert!(live.exists());
}

#[test]
fn a_damaged_save_is_reported() {
    for damage in ["", "\u{feff}", "\u{feff}\r\n", "[Red \"An", "\0\0\0"] {
        let (_home, store) = store();
        SaveFile::default()
            .save(&store, &record("f6"), IfChanged::SaveBeside)
            .unwrap();
        let path = store.glance().to_resume().unwrap().path.clone();
        fs::write(path, damage).unwrap();
        assert!(store.glance().to_continue().unwrap().contents.is_err());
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
    let result =
        SaveFile::open(&path)
            .unwrap()
            .2
            .save(&store, &record("f6 e5"), IfChanged::SaveBeside);
    let Err(SaveError::File(error)) = result else {
        panic!("{result:?}")
    };
    assert!(error.source.kind() == ErrorKind::PermissionDenied);
    assert!(error.path.ends_with("game.cgn"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "f6");
}

#[cfg(unix)]
#[test]
fn saving_through_a_link_keeps_the_link() {
    let (home, store) = store();
    let path = home.path().join("game.cgn");
    let link = home.path().join("link.cgn");
    fs::write(&path, "f6").unwrap();
    std::os::unix::fs::symlink(&path, &link).unwrap();
    SaveFile::open(&link)
        .unwrap()
        .2
        .save(&store, &record("f6 e5"), IfChanged::SaveBeside)
        .unwrap();
    assert!(link.is_symlink());
    assert_eq!(load(&path).unwrap(), record("f6 e5"));
}

#[cfg(unix)]
#[test]
fn a_shared_file_keeps_its_group() {
    use std::os::unix::fs::{MetadataExt, chown};

    let (home, store) = store();
    let path = home.path().join("game.cgn");
    fs::write(&path, "f6").unwrap();
    // Root may give it any group, and anyone else one of their own.
    let own_groups = rustix::process::getgroups().unwrap();
    for group in own_groups.iter().map(|group| group.as_raw()).chain([4242]) {
        _ = chown(&path, None, Some(group));
    }
    let group = fs::metadata(&path).unwrap().gid();
    let (_, _, mut file) = SaveFile::open(&path).unwrap();
    file.save(&store, &record("f6 e5"), IfChanged::SaveBeside)
        .unwrap();
    assert_eq!(fs::metadata(&path).unwrap().gid(), group);
}

#[test]
fn settings_of_format_1_are_read_and_unknown_lines_kept() {
    let (_home, store) = store();
    let path = store.root.as_ref().unwrap().join("settings.txt");
    let stored = include_str!("../../../tests/data/format-1/settings.txt");
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, format!("future = 1\n{stored}")).unwrap();
    // The rest are names, which are for the upgrade.
    assert_eq!(store.settings().len(), 4);
    assert!(store.settings().contains(&Setting::Lang(Lang::French)));
    store.remember(&[Setting::Lang(Lang::English)]).unwrap();
    assert!(!store.settings().contains(&Setting::Lang(Lang::French)));
    assert!(
        fs::read_to_string(&path)
            .unwrap()
            .starts_with("future = 1\n")
    );
}

#[test]
fn settings_are_read_in_utf_8_or_16_and_kept_whole() {
    let text = "language = fr\r\nsafety-net = Zoé\r\n";
    let utf16 = format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for bytes in [format!("\u{feff}{text}").into_bytes(), utf16] {
        let (_home, store) = store();
        let path = store.root.as_ref().unwrap().join("settings.txt");
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        assert_eq!(store.settings().len(), 2);
        store.remember(&[Setting::TurnBoard(true)]).unwrap();
        assert_eq!(
            fs::read_to_string(path).unwrap(),
            "language = fr\nsafety-net = Zoé\nturn-board = on\n"
        );
    }
}

#[test]
fn settings_in_another_encoding_give_what_they_can_and_are_left_alone() {
    let bytes = b"language = fr\nRed = Zo\xe9\n# a note\n\ntheme: light\n";
    let (_home, store) = store();
    let path = store.root.as_ref().unwrap().join("settings.txt");
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, bytes).unwrap();
    let (settings, bad) = store.read_settings();
    assert_eq!(settings, [Setting::Lang(crate::settings::Lang::French)]);
    let said: Vec<_> = bad
        .iter()
        .map(|bad| crate::settings::Lang::English.bad_setting(bad))
        .collect();
    assert_eq!(
        said,
        [
            "settings.txt: cannot read \"Red = Zo\u{fffd}\". Save the file as UTF-8.",
            "settings.txt: cannot read \"theme: light\". Write it as key = value.",
        ]
    );
    assert!(store.remember(&[Setting::TurnBoard(true)]).is_err());
    assert_eq!(fs::read(path).unwrap(), bytes);
}

#[cfg(unix)]
#[test]
fn the_data_folder_is_private_and_linked_settings_stay_linked() {
    use std::os::unix::fs::{MetadataExt, symlink};

    let (home, store) = store();
    SaveFile::default()
        .save(&store, &record("f6"), IfChanged::SaveBeside)
        .unwrap();
    let link = home.path().join("data/settings.txt");
    let target = home.path().join("dotfile");
    assert_eq!(
        fs::metadata(home.path().join("data")).unwrap().mode() & 0o777,
        0o700
    );
    symlink(&target, &link).unwrap();
    for setting in [Setting::TurnBoard(true), Setting::TapTwice(true)] {
        store.remember(&[setting]).unwrap();
    }
    assert!(link.is_symlink());
    assert!(fs::read_to_string(target).unwrap().lines().count() == 2);
}

#[test]
fn a_locked_folder_refuses_a_save_and_the_lock_leaves_nothing_behind() {
    let (home, store) = store();
    let path = home.path().join("game.cgn");
    let mut file = SaveFile::create(&path).unwrap();
    let lock = folder::Folder::lock(home.path()).unwrap();
    let result = file.save(&store, &record("f6"), IfChanged::SaveBeside);
    let Err(SaveError::File(error)) = result else {
        panic!("{result:?}")
    };
    assert_eq!(error.source.kind(), ErrorKind::ResourceBusy);
    drop(lock);
    file.save(&store, &record("f6"), IfChanged::SaveBeside)
        .unwrap();
    let files = fs::read_dir(home.path())
        .unwrap()
        .map(|file| file.unwrap().path());
    assert_eq!(files.collect::<Vec<_>>(), [path]);
}

#[cfg(windows)]
#[test]
fn a_windows_path_takes_its_usual_form_if_that_names_the_same_file() {
    let long = format!(r"C:\{}game.cgn", r"folder\".repeat(50));
    for (path, usual) in [
        (r"\\?\C:\Users\Zoé\game.cgn", r"C:\Users\Zoé\game.cgn"),
        (r"\\?\UNC\attic\games\game.cgn", r"\\attic\games\game.cgn"),
        (&format!(r"\\?\{long}"), &long),
        (r"C:\game.cgn", r"C:\game.cgn"),
        (r"\\?\C:\game.", r"\\?\C:\game."),
        (r"\\?\Volume{1}\game.cgn", r"\\?\Volume{1}\game.cgn"),
    ] {
        assert_eq!(paths::familiar(path.into()).to_str(), Some(usual));
    }
}

#[test]
fn what_fails_for_a_moment_is_tried_again_but_not_for_ever() {
    type Failure = fn() -> std::io::Error;
    let failures: [(Failure, bool); 4] = [
        (|| ErrorKind::ResourceBusy.into(), true),
        (|| ErrorKind::PermissionDenied.into(), cfg!(windows)),
        (
            || std::io::Error::from_raw_os_error(retry::SHARING_VIOLATION),
            cfg!(windows),
        ),
        (|| ErrorKind::StorageFull.into(), false),
    ];
    for (failure, is_tried_again) in failures {
        let mut outcomes = vec![Ok(()), Err(failure()), Err(failure())];
        let result = retry::patiently(|| outcomes.pop().unwrap());
        assert_eq!(result.is_ok(), is_tried_again, "{}", failure());
    }
    let never: std::io::Result<()> = retry::patiently(|| Err(ErrorKind::ResourceBusy.into()));
    assert_eq!(never.unwrap_err().kind(), ErrorKind::ResourceBusy);
}

impl Store {
    pub(crate) fn settings(&self) -> Vec<Setting> {
        self.read_settings().0
    }

    /// As `connections standings` has them.
    pub(crate) fn standings(&self) -> crate::series::Standings {
        let mut scoresheet = crate::series::Scoresheet::default();
        let entries = self.recall(&|| false).saves;
        assert!(entries.iter().all(|entry| entry.contents.is_ok()));
        for (series, games_counted) in without_repeats(&entries, None) {
            scoresheet.add(series, games_counted);
        }
        scoresheet.standings()
    }
}
