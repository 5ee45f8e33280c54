use std::collections::{BTreeMap, HashMap, HashSet};

use fastrand::Rng;

use super::*;

fn spread(counts: impl Iterator<Item = usize> + Clone) -> usize {
    counts.clone().max().unwrap() - counts.min().unwrap()
}

/// For each player, the games in which their seat meets the condition.
fn games_of_each(
    series: &Series,
    counts: impl Fn(&Game, Seat) -> bool,
) -> BTreeMap<char, Vec<usize>> {
    let mut games: BTreeMap<char, Vec<usize>> = BTreeMap::new();
    for (index, game) in series.games().enumerate() {
        for (seat, name) in Seat::ALL.into_iter().zip(table(game).chars()) {
            let own = games.entry(name).or_default();
            if counts(game, seat) {
                own.push(index);
            }
        }
    }
    games
}

/// How often each pair has come up: as opponents in singles, and as partners in doubles.
fn meetings(series: &Series) -> HashMap<(u8, u8), usize> {
    let mut meetings = HashMap::new();
    for game in series.games() {
        let names = table(game).into_bytes();
        let (firsts, seconds) = names.split_at(names.len() / 2);
        for (&one, &other) in firsts.iter().zip(seconds) {
            *meetings
                .entry((one.min(other), one.max(other)))
                .or_insert(0) += 1;
        }
    }
    meetings
}

/// `size` counts any stand-in.
fn assert_fair(series: &Series, size: usize, rounds: usize) {
    let mode = series.terms().seating.mode;
    let case = format!("{size} in {mode:?}, round {rounds}");
    let played = games_of_each(series, |_, _| true);
    let started = games_of_each(series, |game, seat| seat == game.first());
    assert_eq!(played.len(), size, "{case}");
    assert!(spread(played.values().map(Vec::len)) <= 1, "{case}");
    assert!(spread(started.values().map(Vec::len)) <= 1, "{case}");

    let as_red = games_of_each(series, |_, seat| seat.colour() == Colour::Red);
    let most_imbalance = match mode {
        Mode::Singles => 1,
        Mode::Doubles if size == 4 => 3,
        Mode::Doubles => 2,
    };
    for (name, games) in &played {
        let reds = as_red[name].len();
        assert!(
            reds.abs_diff(games.len() - reds) <= most_imbalance,
            "{case}"
        );
        let gaps = games.windows(2).map(|two| two[1] - two[0]);
        assert!(games.len() < 2 || spread(gaps) <= 2, "{case}: {games:?}");
    }

    let pairs = size * (size - 1) / 2;
    let meetings = meetings(series);
    let out_of_step = meetings.values().filter(|&&times| times != rounds).count();
    assert_eq!(meetings.len(), pairs, "{case}");
    assert!(out_of_step <= pairs * rounds % 2, "{case}");
}

#[test]
fn rounds_are_fair_at_every_size() {
    for mode in MODES {
        for people in 3..=12 {
            let mut series = evening(people, mode, Rotation::Round);
            let seats = mode.seats().len();
            let seated = seats.min(people);
            assert_eq!(table(series.game())[..seated], "ABCD"[..seated]);
            let size = people.max(seats);
            let pairs = size * (size - 1) / 2;
            let rounds = if people < 8 { 3 } else { 2 };
            for round in 1..=rounds {
                while series.number() * seats / 2 < round * pairs {
                    finish(&mut series, Some(Colour::Red));
                    series.next_game();
                }
                assert_fair(&series, size, round);
            }
        }
    }
}

#[test]
fn winners_stay_on_and_a_challenger_starts() {
    let red = Some(Colour::Red);
    let white = Some(Colour::White);
    for (people, mode, results, expected) in [
        (4, Mode::Singles, [red, white, None, None], "AB AC DC DB AB"),
        (
            6,
            Mode::Doubles,
            [red, white, None, red],
            "ABCD AECF BEDF BADC BEDF",
        ),
        (
            5,
            Mode::Doubles,
            [red, red, red, red],
            "ABCD AECB ADCE ABCD AECB",
        ),
    ] {
        let mut series = evening(people, mode, Rotation::Stay);
        for winner in results {
            finish(&mut series, winner);
            series.next_game();
            let last = series.nth(series.number() - 2);
            assert!(winner.is_none_or(|it| series.game().first().colour() != it));
            assert_ne!(
                series.game().name(series.game().first()),
                last.name(series.game().first())
            );
        }
        assert_eq!(
            series.games().map(table).collect::<Vec<_>>().join(" "),
            expected
        );
    }
}

#[test]
fn a_round_knows_its_length_and_its_end() {
    for (people, mode, ends) in [
        (5, Mode::Singles, [10, 20]),
        (3, Mode::Singles, [3, 6]),
        (4, Mode::Doubles, [3, 6]),
        (6, Mode::Doubles, [8, 15]),
    ] {
        let mut series = evening(people, mode, Rotation::Round);
        for (last_game, number) in ends.into_iter().zip(1..) {
            let round = Round {
                number,
                last_game,
                is_partial: false,
            };
            while series.number() <= last_game {
                assert_eq!(series.round(), Some(round), "{people} in {mode:?}");
                finish(&mut series, Some(Colour::Red));
                assert_eq!(
                    series.completed_round().is_some(),
                    series.number() == last_game
                );
                series.next_game();
            }
        }
    }
    assert_eq!(evening(4, Mode::Singles, Rotation::Stay).round(), None);
}

/// Someone comes, goes or rests, in about one call of four.
fn disturb(series: &mut Series, rng: &mut Rng) {
    let someone = person(rng.usize(..9));
    _ = match rng.u8(..12) {
        0 => series.attend(Attendance::Join(someone)),
        1 => series.attend(Attendance::Leave(someone)),
        2 => series.attend(Attendance::SitOut(someone)),
        _ => return,
    };
}

fn players(game: &Game) -> HashSet<char> {
    table(game).chars().collect()
}

#[test]
fn however_people_come_and_go_no_one_plays_three_running_and_no_pair_repeats() {
    for seed in 0..200 {
        let mut rng = Rng::with_seed(seed);
        let mut series = evening(rng.usize(3..8), Mode::Singles, Rotation::Round);
        let mut before = [HashSet::new(), HashSet::new()];
        for _ in 0..30 {
            disturb(&mut series, &mut rng);
            let now = players(series.game());
            let tired = &before[0] & &before[1];
            let guests = &series.evening().unwrap().guests;
            let ready = guests.iter().filter(|guest| !guest.rests_now);
            let ready: HashSet<char> = ready
                .flat_map(|it| it.player.name.as_ref().unwrap().as_str().chars())
                .collect();
            let case = format!(
                "seed {seed}: {:?}",
                series.games().map(table).collect::<Vec<_>>()
            );
            assert!(now.is_subset(&ready), "{case}");
            assert!(
                now.is_disjoint(&tired) || (&ready - &tired).len() < 2,
                "{case}"
            );
            assert!(now != before[1] || ready.len() == 2, "{case}");
            before = [before[1].clone(), now];
            finish(&mut series, Some(Colour::Red));
            disturb(&mut series, &mut rng);
            series.next_game();
        }
    }
}

#[test]
fn a_latecomer_takes_a_share_of_the_games_and_does_not_catch_up() {
    for (mode, people) in MODES
        .into_iter()
        .flat_map(|mode| (4..=8).map(move |it| (mode, it)))
    {
        for arrival in 1..=people * (people - 1) / 2 {
            let mut series = evening(people, mode, Rotation::Round);
            for _ in 0..arrival {
                series.next_game();
                finish(&mut series, Some(Colour::Red));
            }
            series.attend(Attendance::Join(named("Z"))).unwrap();
            let mut played = 0;
            for games in 1..=16 {
                series.next_game();
                finish(&mut series, Some(Colour::Red));
                played += usize::from(table(series.game()).contains('Z'));
                let share = (games * mode.seats().len()) as f64 / (people + 1) as f64;
                let case = format!("{:?}", series.games().map(table).collect::<Vec<_>>());
                assert!(
                    (played as f64 - share).abs() < 2.0,
                    "{played} of {games}: {case}"
                );
            }
        }
    }
}

#[test]
fn a_newcomer_meets_new_people_and_the_round_ends_as_announced() {
    let mut series = evening(4, Mode::Singles, Rotation::Round);
    finish(&mut series, Some(Colour::Red));
    series.next_game();
    finish(&mut series, Some(Colour::Red));
    series.attend(Attendance::Join(person(4))).unwrap();
    let round = series.round().unwrap();
    while series.completed_round().is_none() {
        series.next_game();
        assert_eq!(series.round(), Some(round));
        finish(&mut series, Some(Colour::Red));
    }
    let pair = |game| table(game).bytes().map(|name| 1 << (name - b'A')).sum();
    let pairs: HashSet<u32> = series.games().map(pair).collect();
    assert_eq!((pairs.len(), series.number()), (9, 9));
}

#[test]
fn one_rest_seldom_makes_a_round_longer() {
    let mut longer = 0;
    for (game, rester) in (1..10).flat_map(|game| (0..5).map(move |rester| (game, rester))) {
        let mut series = evening(5, Mode::Singles, Rotation::Round);
        while series.completed_round().is_none() {
            series.next_game();
            if series.number() == game {
                series.attend(Attendance::SitOut(person(rester))).unwrap();
            }
            finish(&mut series, Some(Colour::Red));
        }
        longer += usize::from(series.number() != 10);
    }
    assert!(longer <= 2, "{longer} of 45");
}

fn ready(series: &Series) -> HashSet<char> {
    let guests = series.evening().unwrap().guests.iter();
    let ready = guests.filter(|guest| !guest.rests_now);
    ready
        .flat_map(|guest| guest.player.name.as_ref().unwrap().as_str().chars())
        .collect()
}

#[test]
fn in_doubles_no_one_of_five_or_six_sits_out_twice_and_games_are_shared() {
    for seed in 0..300 {
        let mut rng = Rng::with_seed(seed);
        let mut series = evening(rng.usize(4..8), Mode::Doubles, Rotation::Round);
        let mut sat_out = HashSet::new();
        let mut always_ready = ready(&series);
        let mut has_changed = false;
        for _ in 0..24 {
            let ready = ready(&series);
            let sits_out = &ready - &players(series.game());
            let case = format!(
                "seed {seed}: {:?}",
                series.games().map(table).collect::<Vec<_>>()
            );
            if has_changed && ready.len() <= 6 {
                assert!(sits_out.is_disjoint(&sat_out), "{case}");
            }
            sat_out = sits_out;
            always_ready = &always_ready & &ready;
            let played = |name: &char| {
                series
                    .games()
                    .filter(|game| table(game).contains(*name))
                    .count()
            };
            if !always_ready.is_empty() {
                assert!(spread(always_ready.iter().map(played)) <= 2, "{case}");
            }

            finish(&mut series, Some(Colour::Red));
            let before = series.evening().cloned();
            disturb(&mut series, &mut rng);
            has_changed |= series.evening().cloned() != before;
            series.next_game();
        }
    }
}

#[test]
fn a_round_of_doubles_still_ends_after_someone_leaves() {
    for people in 5..=12 {
        let mut series = evening(people, Mode::Doubles, Rotation::Round);
        while series.completed_round().is_none() {
            series.next_game();
            finish(&mut series, Some(Colour::Red));
            if series.number() == 2 {
                series.attend(Attendance::Leave(person(0))).unwrap();
            }
            assert!(
                series.number() <= people * (people - 1) / 2,
                "{people} people"
            );
        }
    }
}
