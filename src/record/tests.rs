use std::time::Duration;

use fastrand::Rng;

use super::*;
use crate::{
    engine::Level,
    rules::Colour,
    series::{BestOf, LineUp, Mode, Name, Seat, Terms, TimeLimit},
};

const CLEAN: &str = "[Red \"Zoé\"]\n[White \"Bo\"]\n[First \"White\"]\n\n1. f6 e5 2. d4 h10\n";

fn read(text: impl AsRef<[u8]>) -> Series {
    let text = text.as_ref();
    Record::parse(text)
        .unwrap_or_else(|error| panic!("{error} in {}", text.escape_ascii()))
        .series
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_encoding_reads_the_same() {
    let marked = format!("\u{feff}{CLEAN}");
    let windows: Vec<u8> = CLEAN.chars().map(|c| c as u8).collect();
    let curly = windows
        .iter()
        .map(|&byte| if byte == b'"' { 0x94 } else { byte })
        .collect();
    for bytes in [
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(CLEAN, u16::to_le_bytes),
        marked.into(),
        CLEAN.replace('\n', "\r\n").into(),
        CLEAN.replace('\n', "\r").into(),
        CLEAN.replace('\n', "\n\n \n").into(),
        CLEAN.replace(' ', "\u{a0}").into(),
        CLEAN.trim().into(),
        windows,
        curly,
    ] {
        assert_eq!(read(bytes), read(CLEAN));
    }
}

#[test]
fn every_style_of_moves_reads_the_same() {
    for moves in [
        "F6 E5 d4 H10",
        "f6,e5;d4\th10,",
        "f6\ne5\nd4\nh10",
        "1.f6 e5 2.d4 h10 3.",
        "1) f6 e5 2) d4 h10",
        "1 f6 e5 2 d4 h10",
        "1 f6\n2 e5\n3 d4\n4 h10",
        "1. f6 1... e5 2. d4 2... h10 *",
        "1: f6 - e5 | 2: d4! h10.",
        "f6v e5v d4V h10h",
        "f6# b2\ne5{b4\nb6 {nested}}d4 {#} h10 # [First \"White\"]",
    ] {
        assert_eq!(read(moves), read("f6 e5 d4 h10"), "{moves}");
    }
}

#[test]
fn every_style_of_tags_reads_the_same() {
    for tags in [
        "[red \"Zoé\"][WHITE \"Bo\"][first \"wHiTe\"]",
        "[ Red “Zoé” ] [White ‘Bo’] [First « Blanc »]",
        "[Red Zoé] [White: 'Bo'] [First=\"white\"]",
        "[First \"bo\"] [Format \"1\"] [Event \"f6\"] [Red \" Zoé \"] [White \"Bo\"]",
    ] {
        assert_eq!(read(format!("{tags} f6 e5 d4 h10")), read(CLEAN), "{tags}");
    }
}

#[test]
fn titles_are_told_from_mistyped_moves() {
    for title in [
        "Zoé vs Bo",
        "Game 1",
        "2026 club final",
        "2026-12-25",
        "决赛",
        "Round #2 {draft",
        "Red vs White",
        "2nd game",
        "A vs B",
    ] {
        assert_eq!(read(format!("{title}\n{CLEAN}")), read(CLEAN), "{title}");
        assert_eq!(read(format!("{title}\nf6")), read("f6"), "{title}");
    }
    for line in [
        "f66",
        "ff6",
        "6f",
        "z9",
        "f",
        "f 6",
        "fb",
        "f6e5",
        "f6-e5",
        "foo e5",
        "f6 is good",
        "1. hello",
        "6",
        "Our moves were: f6 e5",
        "The f6 opening",
        "Game [Red \"A\"]",
        "l6 # what a move",
    ] {
        assert_eq!(
            Record::parse(format!("{line}\nd4 c3").as_bytes())
                .err()
                .and_then(|it| it.line()),
            Some(1),
            "{line}"
        );
    }
}

#[test]
fn tags_divide_games_and_carry_over() {
    let series = read(
        "[Red \"Ana\"] [White2 \"Di\"] f6 [Event \"x\"] e5 [Site \"y\"] [Site \"z\"] resign 1. d4",
    );
    let starters: Vec<Seat> = series.games().map(Game::first).collect();
    assert_eq!(starters, [Seat::Red, Seat::White, Seat::Red2, Seat::White2]);
    assert!(
        series
            .games()
            .all(|game| game.name(Seat::Red) == Some("Ana"))
    );
}

#[test]
fn notes_stay_in_place_and_outlive_their_moves() {
    let text = "Club final\n[Format \"1\"]\n[First \"Red\"]\n[Event “Noël”]\n# cold\n\n1. f6 {bold} e5 # hm\n2. d4\n";
    let mut record = Record::parse(text.as_bytes()).unwrap();
    assert_eq!(record.to_string(), text);
    record.series.restart();
    let kept = "# cold\n# Taken back, move 1: f6 {bold}\n# Taken back, move 2: e5 # hm\n";
    assert!(record.to_string().ends_with(kept), "{record}");
}

#[test]
fn comments_and_marks_belong_to_their_own_move() {
    let mut record = Record::parse(b"d4!? e5. f6! {brilliant\r\nb4}").unwrap();
    record.series.undo();
    record.series.redo();
    assert!(
        record
            .to_string()
            .ends_with("1. d4!? e5 2. f6! {brilliant\r\nb4}\n")
    );
    record.series.undo();
    record.series.play("b2".parse().unwrap()).unwrap();
    let end = "# Taken back, move 3: f6! {brilliant  b4}\n\n1. d4!? e5 2. b2\n";
    assert!(record.to_string().ends_with(end), "{record}");
    assert_eq!(read(record.to_string()), read("d4 e5 b2"));
}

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
        terms.seating[seat].name = Name::new(
            &(0..rng.u8(..7))
                .map(|_| AWKWARD[rng.usize(..16)])
                .collect::<String>(),
        );
        terms.seating[seat].computer = Level::ALL.get(rng.usize(..8)).copied();
    }
    let mut series = Series::new(terms, Seat::ALL[rng.usize(..4)]);
    for _ in 0..rng.u8(..120) {
        series.spend(Duration::from_millis(rng.u64(..2000)));
        match rng.choice(series.game().position().legal_slots().collect::<Vec<_>>()) {
            _ if series.game().ending().is_some() => _ = series.next_game(),
            Some(slot) if rng.u8(..40) > 0 => series.play(slot).unwrap(),
            _ => series.resign().unwrap(),
        }
    }
    series
}

#[test]
fn what_is_written_reads_back() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..2000 {
        let mut record = Record::new(random_series(&mut rng));
        record.set_date("2026-12-25");
        assert_eq!(
            Record::parse(record.to_string().as_bytes()).as_ref(),
            Ok(&record),
            "{record}"
        );
    }
}

#[test]
fn no_bytes_cause_a_panic_and_whatever_reads_can_be_saved() {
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
    let (mut rng, mut readable) = (Rng::with_seed(2), 0);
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

#[test]
fn saves_of_format_1_open_whole() {
    let open = |text: &str| {
        let record = Record::parse(text.as_bytes()).unwrap();
        assert_eq!(record.to_string(), text);
        assert!(record.notes.has_date());
        record.series
    };
    let singles = open(include_str!("../../tests/data/format-1/singles.cgn"));
    assert_eq!((singles.number(), singles.score()[Colour::Red]), (2, 1));
    assert_eq!(singles.terms().best_of, BestOf::parse("3"));
    let doubles = open(include_str!("../../tests/data/format-1/doubles.cgn"));
    assert_eq!(doubles.game().name(Seat::Red2), Some("Cy \"the ring\""));
    assert_eq!(
        doubles.terms().seating[Seat::White2].computer,
        Some(Level::Hard)
    );
    let clock = open(include_str!("../../tests/data/format-1/clock.cgn"));
    assert_eq!(clock.nth(0).time_left(Colour::White), Some(Duration::ZERO));
    assert!(clock.game().time_left(Colour::White) < Some(clock.terms().clock.unwrap().time()));
    let resigned = open(include_str!("../../tests/data/format-1/resignation.cgn"));
    assert_eq!(resigned.score()[Colour::White], 1);
}

#[test]
fn the_titles_and_stray_tags_of_saved_files_still_mean_nothing() {
    let saved = include_str!("../../tests/data/format-1/annotated.cgn");
    let record = Record::parse(saved.as_bytes()).unwrap();
    assert_eq!(record.to_string(), saved);
    assert_eq!(
        record.series,
        read("[First \"Red\"] f6 e5 [First \"White\"] d4 e3 h8")
    );
    for title in [
        "Move,White,Red",
        "Our game so far: f6",
        "Ana plays: f6",
        "> White resigns",
        "Game 2 {",
    ] {
        assert_eq!(
            read(format!(
                "# a\n{title}\n{{b\nc}}\n[Format \"1\"]\n[First \"Red\"]\ne5"
            )),
            read("e5"),
            "{title}"
        );
    }
}

#[test]
fn a_second_format_tag_starts_afresh() {
    let [doubles, singles] = [
        include_str!("../../tests/data/format-1/doubles.cgn"),
        include_str!("../../tests/data/format-1/resignation.cgn"),
    ];
    let joined = Record::parse([doubles, singles].concat().as_bytes()).unwrap();
    assert_eq!(joined.series.game(), read(singles).game());
    assert_eq!(read(joined.to_string()), joined.series);
}

#[test]
fn a_match_has_a_limit_on_its_games_and_a_scan_has_none() {
    let (text, mut count) = ("[First Red]".repeat(GAME_LIMIT + 1), 0);
    assert!(
        Record::parse(text.as_bytes())
            .unwrap_err()
            .to_string()
            .contains("at most 120000")
    );
    assert_eq!(read(&text[11..]).number(), GAME_LIMIT);
    Record::scan(text.as_bytes(), |_| count += 1).unwrap();
    assert_eq!(count, GAME_LIMIT + 1);
}

#[test]
fn saves_of_format_2_open_whole() {
    let open = |text: &str| {
        assert!(text.starts_with("[Format \"2\"]"));
        assert_eq!(Record::parse(text.as_bytes()).unwrap().to_string(), text);
        read(text)
    };
    let evening = open(include_str!("../../tests/data/format-2/evening.cgn"));
    let LineUp {
        game: next,
        up_next: queue,
        ..
    } = evening.line_up().unwrap();
    assert_eq!(
        [Seat::Red, Seat::White].map(|it| next.name(it).unwrap()),
        ["Ana", "Di"]
    );
    assert_eq!(
        (queue[0].computer, queue[1].has_net, queue[1].clock),
        (Some(Level::Easy), true, TimeLimit::parse("5"))
    );
    let unequal = open(include_str!("../../tests/data/format-2/unequal.cgn"));
    assert!(unequal.terms().seating[Seat::White2].has_net);
    assert_eq!(
        Colour::ALL.map(|it| unequal.terms().clock_of(it)),
        ["2+1", "5"].map(TimeLimit::parse)
    );
}

fn guest_names(series: &Series) -> Vec<&str> {
    let guests = &series.evening().unwrap().guests;
    guests
        .iter()
        .map(|guest| guest.player.name.as_ref().unwrap().as_str())
        .collect()
}

#[test]
fn names_with_commas_in_saves_of_format_2_are_put_together_again() {
    for (saved, names) in [
        (
            include_str!("../../tests/data/format-2/comma-repeats.cgn"),
            ["Ana", "Cy", "Ana, Jr"],
        ),
        (
            include_str!("../../tests/data/format-2/comma-splits.cgn"),
            ["Ana", "Cy", "Smith, Jo"],
        ),
    ] {
        let series = read(saved);
        assert_eq!(guest_names(&series), names);
        assert_eq!(
            series
                .games()
                .map(|game| game.moves().len())
                .collect::<Vec<_>>(),
            [7, 1]
        );
        assert_eq!(read(Record::new(series.clone()).to_string()), series);
    }
}

#[test]
fn any_list_that_format_2_wrote_opens_even_if_the_name_never_had_a_seat() {
    let many = "C, D, E, F, G, H, I, J, K";
    for (others, guests) in [
        ("Ana, Jr", 3),
        ("Jr, Ana", 4),
        ("a=b, c==net", 3),
        ("Cy,, Di", 4),
        (",x", 3),
        ("Cy, ,", 3),
        (&format!("{many}, Smith, Jo"), 12),
    ] {
        let tags = format!("[EveningRotation \"round\"]\n[EveningPlayers \"Ana, Bo, {others}\"]");
        let series = read(format!(
            "[Format \"2\"]\n[Red \"Ana\"]\n[White \"Bo\"]\n{tags}\nf6"
        ));
        assert_eq!(guest_names(&series)[..2], ["Ana", "Bo"], "{others}");
        assert!(guest_names(&series).len().abs_diff(guests) <= 1, "{others}");
        assert_eq!(read(Record::new(series.clone()).to_string()), series);
    }
    assert!(Record::parse(b"[EveningPlayers \"Ana, Bo, ana\"]").is_err());
}

#[test]
fn two_spellings_of_one_name_in_a_save_of_format_2_stay_two_people() {
    let saved = include_str!("../../tests/data/format-2/namesakes.cgn");
    assert_eq!(Record::parse(saved.as_bytes()).unwrap().to_string(), saved);
    let mut series = read(saved);
    series.number_namesakes();
    assert_eq!(
        guest_names(&series),
        ["ΝΙΚΟΣ", "νικος (2)", "Zo\u{e9}", "Zoe\u{301} (2)"]
    );
    assert_eq!(series.nth(0).name(Seat::White), Some("νικος (2)"));
}

#[test]
fn a_rest_in_format_2_before_the_first_move_is_for_that_game_alone() {
    let mut series = read(include_str!("../../tests/data/format-2/rest.cgn"));
    let ana = &series.evening().unwrap().guests[0];
    assert!(ana.rests_now && !ana.rests_next);
    series.resign().unwrap();
    series.next_game();
    assert!(
        series
            .terms()
            .seating
            .seats()
            .any(|seat| series.game().name(seat) == Some("Ana"))
    );
}

#[test]
fn saves_of_format_3_open_whole() {
    let saved = include_str!("../../tests/data/format-3/evening.cgn");
    assert_eq!(Record::parse(saved.as_bytes()).unwrap().to_string(), saved);
    let series = read(saved);
    assert_eq!(
        guest_names(&series),
        ["Ana", "Bo", "Cy", "Zoé", "HAL", "Smith, Jo"]
    );
    let evening = series.evening().unwrap();
    assert!(evening.guests[1].rests_next && evening.guests[3].rests_now);
    assert_eq!(evening.departed[0].clock, TimeLimit::parse("5"));
}
