//! The real program, run as players and scripts run it.

#[path = "../common/mod.rs"]
mod common;

mod commands;
mod evenings;
#[cfg(unix)]
mod games;
mod home;
#[cfg(unix)]
mod keyboards;
mod learning;
mod looking;
mod people;
mod plain;
#[cfg(unix)]
mod pty;
mod reasons;
mod rivals;
#[cfg(unix)]
mod saving;
mod seeds;
#[cfg(unix)]
mod terminal_faults;
mod waiting;
#[cfg(unix)]
mod ways_out;

const RING: &str = "d6 b2 f6 j2 e5 b10 e7";
const LINE: &str = "f2 b2 f4 d2 f6 b4 f8 h8 f10";

fn drawn_game() -> String {
    let mut rows = common::rows("named.tsv").into_iter();
    let [.., moves] = rows.find(|[_, _, result, _, _]| result == "draw").unwrap();
    moves
}
