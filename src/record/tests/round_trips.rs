//! Random records, written and read back.

use std::time::Duration;

use fastrand::Rng;

use super::{CLEAN, read};
use crate::{
    engine::Level,
    record::Record,
    series::{BestOf, Mode, Name, Seat, Series, Terms, TimeLimit},
};

/// Spliced into records to damage them.
const SCRAPS: [&[u8]; 22] = [
    b"\nGame 2\n",
    b"\nWhite,Red\n",
    b"[good move]",
    b"[Event \"x\"]",
    b"\nWhite starts\n",
    b"Red:",
    b"> ",
    b"[Premier \"Blanc\"]",
    b"[",
    b"]",
    b"\"",
    b"\\",
    b"{",
    b"}",
    b"#",
    b"\n",
    b"\r",
    b"1.",
    b"\xff\xfe",
    b"\xe2\x80\x9d",
    b"Title here\n",
    b"[Red \"\"]",
];

fn random_series(rng: &mut Rng) -> Series {
    const AWKWARD: [&str; 16] = [
        "\"", "\\", "[", "]", "#", "{", "}", "”", "«", "'", " ", "é", "山", "f6", "\"]", "a",
    ];
    let mut terms = Terms {
        best_of: BestOf::parse(&rng.u8(..9).to_string()),
        clock: TimeLimit::parse(&(f64::from(rng.u8(..5)) / 3.0).to_string()),
        ..Terms::default()
    };
    terms.seating.mode = if rng.bool() {
        Mode::Doubles
    } else {
        Mode::Singles
    };
    for seat in terms.seating.seats() {
        let length = rng.u8(..7);
        let name: String = (0..length)
            .map(|_| AWKWARD[rng.usize(..AWKWARD.len())])
            .collect();
        terms.seating[seat].name = Name::new(&name);
        terms.seating[seat].computer = Level::ALL.get(rng.usize(..8)).copied();
    }
    let mut series = Series::new(terms, Seat::ALL[rng.usize(..4)]);
    for _ in 0..rng.u8(..120) {
        series.spend(Duration::from_millis(rng.u64(..2000)));
        let slots: Vec<_> = series.game().position().legal_slots().collect();
        let choice = rng.choice(slots);
        if series.game().ending().is_some() {
            series.next_game();
        } else if let Some(slot) = choice
            && rng.u8(..40) > 0
        {
            series.play(slot).unwrap();
        } else {
            series.resign().unwrap();
        }
    }
    series
}

#[test]
fn what_is_written_reads_back() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..2000 {
        let mut record = Record::new(random_series(&mut rng));
        record.set_tag("Date", "2026-12-25");
        assert_eq!(
            Record::parse(record.to_string().as_bytes()).as_ref(),
            Ok(&record),
            "{record}"
        );
    }
}

#[test]
fn no_bytes_cause_a_panic_and_whatever_reads_can_be_saved() {
    let mut rng = Rng::with_seed(2);
    let mut readable = 0;
    for round in 0..20_000 {
        let mut bytes = match round % 4 {
            0 => std::iter::repeat_with(|| rng.u8(..))
                .take(round % 50)
                .collect(),
            1 => Record::new(random_series(&mut rng))
                .to_string()
                .into_bytes(),
            _ => CLEAN.into(),
        };
        for _ in 0..rng.u8(..4) {
            let at = rng.usize(..=bytes.len());
            let end = bytes.len().min(at + rng.usize(..3));
            bytes.splice(at..end, SCRAPS[rng.usize(..SCRAPS.len())].iter().copied());
        }
        match Record::parse(&bytes) {
            Ok(record) => {
                assert_eq!(
                    read(record.to_string()),
                    record.series,
                    "{}",
                    bytes.escape_ascii()
                );
                readable += 1;
            }
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
    assert!(readable > 2000, "{readable}");
}
