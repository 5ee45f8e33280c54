//! Folders of earlier releases, upgraded whole and in pieces.

use std::{fs, path::Path};

use tempfile::TempDir;

use super::{record, store};
use crate::{
    series::{Name, Seat, Series},
    store::Store,
};

const OLD_SETTINGS: &str =
    "red = Ana\nwhite = Bo\nred2 = Cy\nwhite2 = Di\nset-up-clock = 3+2\ntheme = light\n";

fn folder_with(files: &[(&str, &str)]) -> (TempDir, Store) {
    let (home, store) = store();
    fs::create_dir_all(store.matches_folder().unwrap()).unwrap();
    for (name, text) in files {
        fs::write(store.root.as_ref().unwrap().join(name), text).unwrap();
    }
    (home, store)
}

fn copy_of(fixture: &str) -> (TempDir, Store) {
    let (home, store) = folder_with(&[]);
    let original = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/data/format-3")
        .join(fixture);
    for part in ["", "matches"] {
        for file in fs::read_dir(original.join(part))
            .unwrap()
            .map(Result::unwrap)
        {
            if file.path().is_file() {
                let copy = store
                    .root
                    .as_ref()
                    .unwrap()
                    .join(part)
                    .join(file.file_name());
                fs::copy(file.path(), copy).unwrap();
            }
        }
    }
    (home, store)
}

/// The saves in order, what each table is offered, who has a net, and the files beside the saves.
fn outcome(store: &Store) -> (Vec<Series>, Vec<Series>, Vec<Name>, usize) {
    let memory = store.recall(&|| false);
    let saves = memory
        .saves
        .iter()
        .map(|entry| entry.series().unwrap().clone());
    let offers = memory.tables.all().map(|next| next.series.clone());
    let nets = memory
        .people
        .names()
        .filter(|name| memory.people.has_net(name))
        .cloned();
    let files = fs::read_dir(store.root.as_ref().unwrap()).unwrap();
    (
        saves.collect(),
        offers.collect(),
        nets.collect(),
        files.count(),
    )
}

#[test]
fn an_upgrade_that_stops_at_any_step_comes_to_the_same_end() {
    let folders: [fn() -> (TempDir, Store); 3] = [
        || copy_of("folder"),
        || copy_of("folder-with-order"),
        || folder_with(&[("settings.txt", OLD_SETTINGS)]),
    ];
    for folder in folders {
        let (_home, whole) = folder();
        let count = whole.plan_upgrade().unwrap().unwrap().steps.len();
        whole.upgrade().unwrap();
        assert!(whole.plan_upgrade().unwrap().is_none());
        for steps_taken in 0..count {
            let (_home, store) = folder();
            for step in &store.plan_upgrade().unwrap().unwrap().steps[..steps_taken] {
                store.make_change(step).unwrap();
            }
            store.upgrade().unwrap();
            assert_eq!(
                outcome(&store),
                outcome(&whole),
                "after {steps_taken} steps"
            );
        }
    }
}

#[test]
fn a_write_that_fails_is_reported_and_deletes_nothing() {
    let (_home, whole) = copy_of("folder");
    whole.upgrade().unwrap();
    for blocked in ["matches", "settings.txt"] {
        let (home, store) = copy_of("folder");
        let root = store.root.clone().unwrap();
        let aside = home.path().join("aside");
        fs::rename(root.join(blocked), &aside).unwrap();
        // A file where the folder should be, or a folder where the file should be.
        if aside.is_dir() {
            fs::write(root.join(blocked), "").unwrap();
        } else {
            fs::create_dir(root.join(blocked)).unwrap();
        }
        assert!(store.upgrade().unwrap_err().to_string().contains(blocked));
        assert!(root.join("last-terms.cgn").exists() && root.join("unfinished.txt").exists());
        fs::rename(root.join(blocked), home.path().join("obstacle")).unwrap();
        fs::rename(&aside, root.join(blocked)).unwrap();
        store.upgrade().unwrap();
        assert_eq!(outcome(&store), outcome(&whole));
    }
}

#[test]
fn continue_opens_the_listed_save_whatever_its_name() {
    let saves = [
        ("matches/2026-01-01_100000_000.cgn", "b2"),
        ("matches/2026-01-01_100000_000-2.cgn", "d2 d4 f6"),
        ("matches/2099-01-01_100000_000.cgn", "h8"),
        ("matches/our final.cgn", "j10"),
    ];
    for (name, moves) in saves {
        let list = format!("/old/connections/{name}\n/old/connections/{}\n", saves[2].0);
        let (_home, store) = folder_with(&[&saves[..], &[("unfinished.txt", &list)]].concat());
        store.upgrade().unwrap();
        let memory = store.glance();
        assert_eq!(
            memory.to_continue().unwrap().series(),
            Some(&record(moves).series)
        );
        for (name, moves) in saves {
            assert_eq!(
                fs::read_to_string(store.root.as_ref().unwrap().join(name)).unwrap(),
                moves
            );
        }
    }
}

fn red_players(store: &Store) -> Vec<String> {
    let saves = store.recall(&|| false).saves;
    let red = |series: &Series| series.nth(0).name(Seat::Red).unwrap().to_owned();
    saves
        .iter()
        .map(|entry| red(entry.series().unwrap()))
        .collect()
}

#[test]
fn the_order_of_play_leaves_the_settings_and_every_decision_stays() {
    let (_home, store) = copy_of("folder-with-order");
    let settings = store.root.clone().unwrap().join("settings.txt");
    let before = fs::read_to_string(&settings).unwrap();
    store.upgrade().unwrap();
    let decisions = before.lines().filter(|line| !line.starts_with("played"));
    assert!(fs::read_to_string(&settings).unwrap().lines().eq(decisions));
    // Lily's match was begun before the next, and played in after it.
    let order = ["Lily", "Mum", "Mum", "Samuel", "Mum", "Mum", "Gran"];
    assert_eq!(red_players(&store), order);

    let name = |text| Name::new(text).unwrap();
    let people = store.recall(&|| false).people;
    assert!(people.has_net(&name("Samuel")) && !people.has_net(&name("Sam")));
    let renamed_back = people.correction(&name("Samuel"), &name("Sam")).unwrap();
    for correction in [people.separation(&name("M")), renamed_back] {
        store.change_profiles(&correction.changes).unwrap();
    }
    assert_eq!(red_players(&store)[3..6], ["Sam", "Mum", "M"]);
    let left = "upgraded = 1\nsafety-net = Sam\nsafety-net = Lily\n";
    assert_eq!(fs::read_to_string(&settings).unwrap(), left);
}

#[test]
fn a_file_that_cannot_be_read_is_not_taken_for_an_empty_one() {
    for (fixture, file) in [
        ("folder-with-order", "settings.txt"),
        ("folder-with-order", "matches/order.txt"),
        ("folder", "last-terms.cgn"),
    ] {
        let (_home, whole) = copy_of(fixture);
        whole.upgrade().unwrap();
        let (home, store) = copy_of(fixture);
        let path = store.root.clone().unwrap().join(file);
        let aside = home.path().join("aside");
        let was_there = fs::rename(&path, &aside).is_ok();
        fs::create_dir(&path).unwrap();
        assert!(store.upgrade().is_err(), "{file}");
        fs::remove_dir(&path).unwrap();
        if was_there {
            fs::rename(&aside, &path).unwrap();
        }
        store.upgrade().unwrap();
        assert_eq!(outcome(&store), outcome(&whole), "{file}");
    }
}
