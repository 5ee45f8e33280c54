//! A person is one person, however their name is spelt, and whatever is in it.

use fastrand::Rng;

use super::*;

const COMPOSED: &str = "Zo\u{e9}";
const DECOMPOSED: &str = "Zoe\u{301}";

#[rustfmt::skip]
const AWKWARD: [&str; 26] = [
    "Ana", "Jr", "Ana, Jr", "Smith, Jo", "Smith,Jo", ",", ",,x,", "Easy", "out", "left", "resting",
    "a=b", "=", "x=net", "x=5, y", "=easy", "none", "Red", "\"]", "\\", "f6", "{", "山田", COMPOSED,
    DECOMPOSED, "ΝΙΚΟΣ",
];

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

#[test]
fn names_are_one_persons_after_normalisation_and_full_case_folding() {
    for (one, other) in [
        (COMPOSED, DECOMPOSED),
        ("ΝΙΚΟΣ", "νικος"),
        ("STRASSE", "Straße"),
        ("\u{212a}im", "kim"),
    ] {
        assert!(name(one).is(&name(other)), "{one} and {other}");
        let games = format!("[Red \"{one}\"] [White 'Bo'] resign [Red \"{other}\"] resign");
        assert_eq!(series(&games).standings().rows.len(), 2);
        let twice = Evening::new(Rotation::Round, vec![named(one), named(other), named("Bo")]);
        assert_eq!(twice, Err(GuestError::Twice(named(other))));
    }
    assert!(!name("Zoe").is(&name(COMPOSED)));
}

#[test]
fn a_name_is_corrected_in_every_game_and_list() {
    let mut series = evening(4, Mode::Singles, Rotation::Round);
    for _ in 0..4 {
        finish(&mut series, Some(Colour::Red));
        series.next_game();
    }
    series.attend(Attendance::Leave(person(3))).unwrap();
    let expected = text_of(&series)
        .replace("\"D\"", "\"Di\"")
        .replace(" D", " Di");
    series
        .rename(&[(person(3).identity(), name("Di"))], 0)
        .unwrap();
    assert_eq!(text_of(&series), expected);
}

#[test]
fn a_name_that_someone_else_has_had_is_refused_but_two_can_be_exchanged() {
    let mut series = evening(4, Mode::Singles, Rotation::Round);
    series.attend(Attendance::Leave(person(3))).unwrap();
    let before = series.clone();
    let [a, b] = [person(0).identity(), person(1).identity()];
    for taken in ["b", "D"] {
        assert_eq!(
            series.rename(&[(a, name(taken))], 0),
            Err(GuestError::NameTaken(named(taken)))
        );
    }
    assert!(series.rename(&[(a, name("X")), (b, name("x"))], 0).is_err());
    assert_eq!(series, before);
    series.rename(&[(a, name("B")), (b, name("a"))], 0).unwrap();
    assert_eq!(table(series.game()), "Ba");
}

#[test]
fn someone_with_no_name_can_be_given_one() {
    let mut series = series(&format!("{RING} [First 'White'] f6"));
    series
        .rename(&[(Identity::Nameless(Seat::Red), name("Ana"))], 0)
        .unwrap();
    assert_eq!(
        series.games().map(table).collect::<Vec<_>>(),
        ["Ana*", "Ana*"]
    );
    assert_eq!(series.score()[Colour::Red], 1);
}

fn random_player(rng: &mut Rng) -> Player {
    let mut player = named(rng.choice(AWKWARD).unwrap());
    match rng.u8(..12) {
        0 => player = Player::computer(rng.choice(Level::ALL).unwrap()),
        1 => player.computer = rng.choice(Level::ALL),
        2 | 3 => player.has_net = true,
        4 => player.clock = TimeLimit::parse("0.5+2"),
        _ => {}
    }
    player
}

fn random_evening(rng: &mut Rng) -> Series {
    let mut players: Vec<Player> = Vec::new();
    let size = rng.usize(3..8);
    while players.len() < size {
        let player = random_player(rng);
        if !players.iter().any(|other| other.is(&player)) {
            players.push(player);
        }
    }
    evening_with(
        players,
        rng.choice(MODES).unwrap(),
        rng.choice(Rotation::ALL).unwrap(),
    )
}

/// Many of these are refused, which must change nothing either.
fn random_command(series: &mut Series, rng: &mut Rng) {
    let guest = rng
        .choice(&series.evening().unwrap().guests)
        .unwrap()
        .player
        .clone();
    let slots: Vec<Slot> = series.game().position().legal_slots().collect();
    match rng.u8(..16) {
        0 | 1 => _ = series.attend(Attendance::Join(random_player(rng))),
        2 => _ = series.attend(Attendance::Leave(guest)),
        3 | 4 => _ = series.attend(Attendance::SitOut(guest)),
        5 => _ = series.attend(Attendance::End),
        6 => _ = series.rename(&[(guest.identity(), name(rng.choice(AWKWARD).unwrap()))], 0),
        7 => _ = series.undo(),
        8 => series.restart(),
        9 => series.spend(rng.u32(..40) * SECOND),
        10 => _ = series.play(rng.choice(slots).unwrap_or(Slot::CENTRE)),
        11 | 12 => _ = series.resign(),
        _ => _ = series.next_game(),
    }
}

#[test]
fn saving_and_resuming_at_any_point_changes_nothing() {
    for seed in 0..60 {
        let mut rng = Rng::with_seed(seed);
        let mut played = random_evening(&mut rng);
        for _ in 0..60 {
            // A save holds neither what undo took back, nor the clocks of those who have no seat.
            played.undone.clear();
            let mut resumed = series(&text_of(&played));
            crate::record::number_namesakes(&mut resumed);
            assert_eq!(resumed, played, "seed {seed}");
            random_command(&mut resumed, &mut rng.clone());
            random_command(&mut played, &mut rng);
            assert_eq!(resumed, played, "seed {seed}");

            let seating = &played.terms().seating;
            let is_seated_once = |seat| seating.seat_of(&seating[seat]) == Some(seat);
            assert!(seating.seats().all(is_seated_once), "seed {seed}");
            assert!(
                seating
                    .seats()
                    .all(|seat| seating[seat] != Player::default()),
                "seed {seed}"
            );
        }
    }
}
