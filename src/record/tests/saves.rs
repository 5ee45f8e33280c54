//! Files that earlier versions saved must open whole.

use std::time::Duration;

use super::read;
use crate::{
    engine::Level,
    record::Record,
    rules::Colour,
    series::{BestOf, LineUp, Seat, Series, TimeLimit},
};

/// Checks that a save is written back as it was, but for its format.
fn assert_only_the_format_changes(saved: &str) {
    let newest = saved
        .replace("[Format \"1\"]", "[Format \"3\"]")
        .replace("[Format \"2\"]", "[Format \"3\"]");
    assert_eq!(Record::parse(saved.as_bytes()).unwrap().to_string(), newest);
}

#[test]
fn saves_of_format_1_open_whole() {
    let open = |text: &str| {
        let record = Record::parse(text.as_bytes()).unwrap();
        assert_only_the_format_changes(text);
        assert!(record.tag("Date").is_some());
        record.series
    };
    let singles = open(include_str!("../../../tests/data/format-1/singles.cgn"));
    assert_eq!((singles.number(), singles.score()[Colour::Red]), (2, 1));
    assert_eq!(singles.terms().best_of, BestOf::parse("3"));
    let doubles = open(include_str!("../../../tests/data/format-1/doubles.cgn"));
    assert_eq!(doubles.game().name(Seat::Red2), Some("Cy \"the ring\""));
    assert_eq!(
        doubles.terms().seating[Seat::White2].computer,
        Some(Level::Hard)
    );
    let clock = open(include_str!("../../../tests/data/format-1/clock.cgn"));
    assert_eq!(clock.nth(0).time_left(Colour::White), Some(Duration::ZERO));
    assert!(clock.game().time_left(Colour::White) < Some(clock.terms().clock.unwrap().time()));
    let resigned = open(include_str!("../../../tests/data/format-1/resignation.cgn"));
    assert_eq!(resigned.score()[Colour::White], 1);
}

#[test]
fn the_titles_and_stray_tags_of_saved_files_still_mean_nothing() {
    let saved = include_str!("../../../tests/data/format-1/annotated.cgn");
    let record = Record::parse(saved.as_bytes()).unwrap();
    assert_only_the_format_changes(saved);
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
fn a_tag_that_an_older_format_kept_as_text_stays_text_in_the_newest() {
    let saved =
        "[Format \"1\"]\n[First \"Red\"]\n[RedSafetyNet \"on\"]\n[Starter \"White\"]\n\n1. f6\n";
    let written = Record::parse(saved.as_bytes()).unwrap().to_string();
    assert!(
        written.contains("{[RedSafetyNet \"on\"]}\n[Starter \"White\"]"),
        "{written}"
    );
    assert_eq!(read(written), read("f6"));
}

#[test]
fn saves_of_format_2_open_whole() {
    let open = |text: &str| {
        assert!(text.starts_with("[Format \"2\"]"));
        assert_only_the_format_changes(text);
        read(text)
    };
    let evening = open(include_str!("../../../tests/data/format-2/evening.cgn"));
    let LineUp {
        game: next,
        up_next: queue,
        ..
    } = evening.line_up().unwrap();
    assert_eq!(
        [Seat::Red, Seat::White].map(|seat| next.name(seat).unwrap()),
        ["Ana", "Di"]
    );
    assert_eq!(
        (queue[0].computer, queue[1].has_net, queue[1].clock),
        (Some(Level::Easy), true, TimeLimit::parse("5"))
    );
    let unequal = open(include_str!("../../../tests/data/format-2/unequal.cgn"));
    assert!(unequal.terms().seating[Seat::White2].has_net);
    assert_eq!(
        Colour::ALL.map(|colour| unequal.terms().clock_of(colour)),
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
            include_str!("../../../tests/data/format-2/comma-repeats.cgn"),
            ["Ana", "Cy", "Ana, Jr"],
        ),
        (
            include_str!("../../../tests/data/format-2/comma-splits.cgn"),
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
    let saved = include_str!("../../../tests/data/format-2/namesakes.cgn");
    assert_only_the_format_changes(saved);
    let mut series = read(saved);
    crate::record::number_namesakes(&mut series);
    assert_eq!(
        guest_names(&series),
        ["ΝΙΚΟΣ", "νικος (2)", "Zo\u{e9}", "Zoe\u{301} (2)"]
    );
    assert_eq!(series.nth(0).name(Seat::White), Some("νικος (2)"));
}

#[test]
fn a_rest_in_format_2_before_the_first_move_is_for_that_game_alone() {
    let mut series = read(include_str!("../../../tests/data/format-2/rest.cgn"));
    let ana = &series.evening().unwrap().guests[0];
    assert!(ana.rests_now);
    assert!(!ana.rests_next);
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
    let saved = include_str!("../../../tests/data/format-3/evening.cgn");
    assert_only_the_format_changes(saved);
    let series = read(saved);
    assert_eq!(
        guest_names(&series),
        ["Ana", "Bo", "Cy", "Zoé", "HAL", "Smith, Jo"]
    );
    let evening = series.evening().unwrap();
    assert!(evening.guests[1].rests_next);
    assert!(evening.guests[3].rests_now);
    assert_eq!(evening.departed[0].clock, TimeLimit::parse("5"));
}
