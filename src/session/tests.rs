use std::{fs, path::PathBuf, time::Duration};

use tempfile::TempDir;

use super::*;
use crate::{
    record::Record,
    store::{SaveFile, Store},
    system::System,
};

const TIMED: &str = "[ClockMinutes \"1\"] f6";
const SECOND: Duration = Duration::from_secs(1);

struct Home {
    folder: TempDir,
    saves: Saves,
}

impl Home {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        Self {
            saves: Saves::new(Store {
                root: Some(folder.path().join("data")),
            }),
            folder,
        }
    }

    fn begin(&self, text: &str) -> Match {
        let series = Record::parse(text.as_bytes()).unwrap().series;
        let mut current = Match::begin(series, SaveFile::default(), &self.saves, 1);
        assert!(current.save().is_none());
        current
    }

    fn continued(&self) -> Option<Match> {
        let memory = self.saves.store.glance();
        let entry = memory.to_continue()?;
        Some(Match::resume(&entry.path, memory.people.clone(), &self.saves, 1).unwrap())
    }

    fn matches(&self) -> PathBuf {
        self.folder.path().join("data/matches")
    }

    /// The moves of each save, in alphabetical order.
    fn saved(&self) -> Vec<String> {
        let mut all: Vec<_> = self
            .saves
            .store
            .recall(&|| false)
            .saves
            .iter()
            .map(|entry| moves(entry.series().unwrap().game()))
            .collect();
        all.sort();
        all
    }
}

fn moves(game: &crate::Game) -> String {
    game.moves()
        .iter()
        .map(ToString::to_string)
        .collect::<Vec<_>>()
        .join(" ")
}

fn place(current: &mut Match, slot: &str) -> Option<SaveNotice> {
    current
        .apply(Command::Place(slot.parse().unwrap()))
        .unwrap();
    current.save()
}

#[test]
fn commands_say_what_changed_or_why_not() {
    let home = Home::new();
    let mut current = home.begin("[BestOf \"1\"] f6");
    for (command, answer) in [
        (Command::Redo, Err(Refusal::NothingToRedo)),
        (Command::NextGame, Err(Refusal::GameNotOver)),
        (
            Command::Undo,
            Ok(Change::TookBack(vec!["f6".parse().unwrap()])),
        ),
        (Command::Undo, Err(Refusal::NothingToUndo)),
        (Command::Redo, Ok(Change::WentOn { from: 0 })),
        (Command::Hint, Ok(Change::SeekingHint)),
        (Command::Resign, Ok(Change::WentOn { from: 1 })),
        (Command::Hint, Err(Refusal::GameOver)),
        (Command::NextGame, Err(Refusal::MatchOver)),
        (Command::Rematch, Ok(Change::Began)),
    ] {
        assert_eq!(current.apply(command), answer, "{command:?}");
    }
    assert_eq!(current.job(), None);
    place(&mut current, "b2");
    assert_eq!(home.saved(), ["b2", "f6"]);
}

#[test]
fn leaving_one_match_for_another_saves_each_in_its_own_file() {
    let home = Home::new();
    drop(home.begin("b2 d2"));
    let opened = home.continued().unwrap();
    let mut current = home.begin(TIMED);
    current.spend(7 * SECOND);
    current = opened;
    assert_eq!(
        home.continued().unwrap().game().running_clock(),
        Some(53 * SECOND)
    );
    place(&mut current, "e5");
    assert_eq!(home.saved(), ["b2 d2 e5", "f6"]);
}

#[test]
fn continue_offers_the_match_last_played_unless_its_length_has_decided_it() {
    let home = Home::new();
    let offered = || home.continued().map(|current| moves(current.game()));
    home.begin("[BestOf \"1\"] j2 resign");
    assert_eq!(offered(), None);
    let mut abandoned = home.begin("b2");
    home.begin("f6 resign");
    assert_eq!(offered().unwrap(), "f6");
    home.begin("[BestOf \"1\"] d4 resign");
    assert_eq!(offered().unwrap(), "b2");
    home.begin("h8");
    place(&mut abandoned, "e5");
    assert_eq!(offered().unwrap(), "b2 e5");
}

#[test]
fn a_stale_copy_that_is_only_left_changes_nothing() {
    for leaves_first in [false, true] {
        let home = Home::new();
        drop(home.begin(TIMED));
        let mut played = home.continued().unwrap();
        let mut stale = home.continued();
        stale.as_mut().unwrap().spend(SECOND);
        if leaves_first {
            drop(stale.take());
        }
        assert!(place(&mut played, "e5").is_none());
        drop(stale);
        assert_eq!(home.saved(), ["f6 e5"]);
    }
}

#[test]
fn a_forgotten_window_records_nothing_whether_its_clock_runs_out_before_or_after_the_next_move() {
    for runs_out_first in [false, true] {
        let home = Home::new();
        let mut played = home.begin(TIMED);
        let mut forgotten = home.continued().unwrap();
        if runs_out_first {
            forgotten.spend(60 * SECOND);
            assert!(forgotten.save().is_none());
        }
        assert!(place(&mut played, "e5").is_none());
        if runs_out_first {
            forgotten.apply(Command::NextGame).unwrap();
        } else {
            forgotten.spend(60 * SECOND);
        }
        assert!(matches!(forgotten.save(), Some(SaveNotice::Overtaken)));
        drop(forgotten);
        assert_eq!(home.saved(), ["f6 e5"]);
        assert_eq!(home.continued().unwrap().game().ending(), None);
    }
}

#[test]
fn leaving_a_forgotten_window_does_not_undo_a_loss_on_time() {
    let home = Home::new();
    let mut played = home.begin(TIMED);
    let mut forgotten = home.continued().unwrap();
    forgotten.spend(SECOND);
    played.spend(60 * SECOND);
    assert!(played.save().is_none());
    drop(forgotten);
    assert!(home.continued().unwrap().game().is_lost_on_time());
}

#[test]
fn a_clock_that_runs_out_in_a_copy_counts_for_nothing_once_the_game_has_gone_on() {
    let home = Home::new();
    let mut played = home.begin(TIMED);
    let copy = home.matches().join("our final.cgn");
    fs::copy(played.path().unwrap(), &copy).unwrap();
    let mut forgotten = [(); 2]
        .map(|()| Match::resume(&copy, home.saves.store.glance().people, &home.saves, 1).unwrap());
    forgotten[0].spend(60 * SECOND);
    assert!(forgotten[0].save().is_none());
    place(&mut played, "e5");
    forgotten[1].spend(60 * SECOND);
    assert!(matches!(forgotten[1].save(), Some(SaveNotice::Overtaken)));
    assert!(fs::read_to_string(copy).unwrap().contains("timeout"));
    let standings = home.saves.store.standings();
    assert!(standings.rows.iter().all(|row| row.total.played() == 0));
}

#[test]
fn saving_recovers_when_the_folder_is_deleted() {
    let home = Home::new();
    let mut current = home.begin("f6");
    fs::remove_dir_all(home.folder.path().join("data")).unwrap();
    assert!(place(&mut current, "e5").is_none());
    assert_eq!(moves(home.continued().unwrap().game()), "f6 e5");
}

#[test]
fn a_copy_is_kept_while_the_chosen_file_cannot_be_written() {
    let home = Home::new();
    let stick = home.folder.path().join("stick");
    let series = Record::parse(b"").unwrap().series;
    fs::create_dir(&stick).unwrap();
    let mut current = Match::begin(
        series,
        SaveFile::create(&stick.join("a.cgn")).unwrap(),
        &home.saves,
        1,
    );
    fs::remove_dir(&stick).unwrap();
    assert!(matches!(
        place(&mut current, "f6"),
        Some(SaveNotice::Copied(..))
    ));
    assert!(place(&mut current, "e5").is_none());
    assert!(current.save_trouble().is_some());
    assert_eq!(moves(home.continued().unwrap().game()), "f6 e5");
    fs::create_dir(&stick).unwrap();
    place(&mut current, "d4");
    assert!(current.save_trouble().is_none());
    assert!(home.saved().is_empty());
    assert_eq!(moves(home.continued().unwrap().game()), "f6 e5 d4");
}

#[cfg(unix)]
fn lock_as_another_copy(folder: PathBuf) -> fs::File {
    let lock = fs::File::open(folder).unwrap();
    lock.lock().unwrap();
    lock
}

#[cfg(windows)]
fn lock_as_another_copy(folder: PathBuf) -> fs::File {
    fs::File::create(folder.join(".connections.lock")).unwrap()
}

#[test]
fn a_locked_folder_loses_no_move() {
    let home = Home::new();
    let mut current = home.begin("f6");
    let lock = lock_as_another_copy(home.matches());
    place(&mut current, "e5");
    assert_eq!(moves(home.continued().unwrap().game()), "f6 e5");
    drop(lock);
    place(&mut current, "d4");
    assert_eq!(home.saved(), ["f6 e5 d4"]);
}

#[test]
fn every_match_that_could_not_be_saved_is_printed_once() {
    let saves = Saves::new(Store { root: None });
    for text in ["f6", "b2"] {
        Match::begin(
            Record::parse(text.as_bytes()).unwrap().series,
            SaveFile::default(),
            &saves,
            1,
        );
    }
    let mut out = Vec::new();
    assert!(saves.print_unsaved(&mut out).is_some());
    assert!(saves.print_unsaved(&mut out).is_none());
    let printed: Vec<_> = Record::parse(&out).unwrap().games().map(moves).collect();
    assert_eq!(printed, ["f6", "b2"]);
}

#[test]
fn a_save_that_was_deleted_is_written_again_on_leaving() {
    for record in ["f6", TIMED] {
        let home = Home::new();
        let mut current = home.begin(record);
        current.spend(SECOND);
        fs::remove_dir_all(home.matches()).unwrap();
        current.save_all();
        assert!(current.path().unwrap().is_file());
        assert_eq!(home.saved(), ["f6"]);
    }
}

fn wins(home: &Home) -> Vec<usize> {
    let standings = home.saves.store.standings();
    standings.rows.iter().map(|row| row.total.won).collect()
}

#[test]
fn a_match_that_goes_on_in_two_files_counts_its_earlier_games_once() {
    let home = Home::new();
    let mut one = home.begin("[Red 'Ana'] [White 'Bo'] f6 resign [First 'Red'] f6");
    let mut other = home.continued().unwrap();
    one.apply(Command::Resign).unwrap();
    one.save();
    other.apply(Command::Place("b2".parse().unwrap())).unwrap();
    other.apply(Command::Resign).unwrap();
    other.save();
    assert_eq!(home.saved().len(), 2);
    assert_eq!(wins(&home), [2, 1]);

    for mut current in [one, other] {
        let job = current.background_job().unwrap();
        let answer = job.run(&home.saves.store, None, &|| false).unwrap();
        current.take_result(job, answer);
        let overall = crate::settings::Lang::English.overall_score(&current.overall().unwrap(), 20);
        assert_eq!(overall, "Overall: Ana 2–1 Bo");
    }
}

#[test]
fn the_copy_of_a_save_that_cannot_be_written_counts_its_earlier_games_once() {
    let home = Home::new();
    let mut current = home.begin("f6 resign [First 'Red'] f6");
    let path = current.path().unwrap();
    let mut permissions = fs::metadata(path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(path, permissions).unwrap();
    current.apply(Command::Resign).unwrap();
    assert!(matches!(current.save(), Some(SaveNotice::Copied(..))));
    assert_eq!(home.saved().len(), 2);
    assert_eq!(wins(&home), [2, 0]);
}

#[test]
fn where_a_closed_window_gives_no_warning_the_clocks_are_saved_as_they_run() {
    for (system, seconds_on_disk) in [(System::Unix, 60), (System::Windows, 57)] {
        let mut home = Home::new();
        home.saves.system = system;
        let mut current = home.begin(TIMED);
        for _ in 0..3 {
            current.spend(SECOND);
            current.save();
        }
        let on_disk = home.continued().unwrap().game().running_clock();
        assert_eq!(on_disk, Some(seconds_on_disk * SECOND));
    }
}
