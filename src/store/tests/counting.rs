//! Which files are saves, and which of their games count.

use std::fs;

use super::store;

/// The games won by Ana, and the number of people in the standings.
fn count(saves: &[&str]) -> (usize, usize) {
    let (_home, store) = store();
    let folder = store.matches_folder().unwrap();
    fs::create_dir_all(&folder).unwrap();
    for (number, text) in saves.iter().enumerate() {
        fs::write(folder.join(format!("{number}.cgn")), text).unwrap();
        fs::write(folder.join(format!("._{number}.cgn")), "\0\u{5}\u{16}\u{7}").unwrap();
    }
    let rows = store.standings().rows;
    let is_ana = |row: &&crate::series::Standing| row.player.name.as_ref().unwrap().matches("Ana");
    (
        rows.iter().filter(is_ana).map(|row| row.total.won).sum(),
        rows.len(),
    )
}

fn save(id: &str, day: u8, moves: &str) -> String {
    let tags = "[Format \"3\"]\n[Red \"Ana\"]\n[White \"Bo\"]\n[First \"Red\"]";
    format!("{tags}\n[MatchId \"{id}\"]\n[LastPlayed \"2026-01-1{day}T00:00:00Z\"]\n\n{moves}\n")
}

#[test]
fn joined_saves_count_once_beside_their_originals() {
    let a = save("a", 1, "f6 resign");
    let b = save("b", 2, "f6 resign\n[First \"Red\"]\nd4 resign");
    let (a_b, b_a, a_a) = (a.clone() + &b, b.clone() + &a, a.clone() + &a);
    assert_eq!(count(&[&a_b]).0, 3);
    assert_eq!(count(&[&a, &b, &a_b, &b_a]).0, 3);
    assert_eq!(count(&[&a_a]).0, 1);
}

#[test]
fn a_loss_on_time_is_left_out_only_if_another_copy_goes_on_from_it() {
    for (one_day, other_day) in [(1, 2), (2, 1)] {
        let both = |one, other| count(&[&save("a", one_day, one), &save("a", other_day, other)]).0;
        assert_eq!(both("f6 e5 d4 timeout", "f6 e5 h8 timeout"), 2);
        assert_eq!(both("f6 timeout", "f6 timeout"), 1);
        assert_eq!(both("f6 timeout", "f6 e5 d4 timeout"), 1);
        assert_eq!(both("f6 timeout", "f6 e5"), 0);
    }
}

#[test]
fn a_match_that_never_began_adds_no_one() {
    assert_eq!(
        count(&["[Red 'Cy'] [White 'Di']", &save("a", 1, "f6")]),
        (0, 2)
    );
}
