use std::collections::{HashMap, HashSet};

use fastrand::Rng;

use super::*;

fn spread(counts: impl Iterator<Item = usize> + Clone) -> usize {
    counts.clone().max().unwrap() - counts.min().unwrap()
}

#[test]
fn rounds_are_fair_at_every_size() {
    for (mode, people) in MODES
        .into_iter()
        .flat_map(|mode| (3..=12).map(move |it| (mode, it)))
    {
        let (mut series, seats) = (evening(people, mode, Rotation::Round), mode.seats().len());
        assert_eq!(
            table(series.game())[..seats.min(people)],
            "ABCD"[..seats.min(people)]
        );
        let size = people.max(seats);
        let pairs = size * (size - 1) / 2;
        for round in 1..=2 + usize::from(people < 8) {
            while series.number() * seats / 2 < round * pairs {
                finish(&mut series, Some(Colour::Red));
                series.next_game();
            }
            let games: Vec<(Vec<u8>, Seat)> = series
                .games()
                .map(|it| (table(it).into(), it.first()))
                .collect();
            let everyone: HashSet<u8> = games.iter().flat_map(|it| it.0.clone()).collect();
            let count = |has: fn(Seat, Seat) -> bool| {
                let games = &games;
                everyone.iter().map(move |who| {
                    games
                        .iter()
                        .filter(|(names, first)| {
                            Seat::ALL
                                .iter()
                                .zip(names)
                                .any(|(&seat, it)| it == who && has(seat, *first))
                        })
                        .count()
                })
            };
            let case = format!("{people} in {mode:?}, round {round}");
            assert_eq!(everyone.len(), size, "{case}");
            assert!(
                spread(count(|_, _| true)) <= 1 && spread(count(|seat, first| seat == first)) <= 1,
                "{case}"
            );
            let mut colours = count(|seat, _| seat.colour() == Colour::Red)
                .zip(count(|seat, _| seat.colour() == Colour::White));
            assert!(
                colours.all(|(red, white)| red.abs_diff(white)
                    <= if mode == Mode::Singles {
                        1
                    } else if size == 4 {
                        3
                    } else {
                        2
                    }),
                "{case}"
            );

            let mut met = HashMap::new();
            for (names, at) in games
                .iter()
                .flat_map(|it| (0..seats / 2).map(move |at| (&it.0, at)))
            {
                let (a, b) = (names[at], names[at + seats / 2]);
                *met.entry((a.min(b), a.max(b))).or_insert(0) += 1;
            }
            assert!(
                met.len() == pairs
                    && met.values().filter(|&&it| it != round).count() <= pairs * round % 2,
                "{case}"
            );
            for who in &everyone {
                let turns: Vec<_> = (0..games.len())
                    .filter(|&at| games[at].0.contains(who))
                    .collect();
                let gaps = turns.windows(2).map(|it| it[1] - it[0]);
                assert!(turns.len() < 2 || spread(gaps) <= 2, "{case}: {turns:?}");
            }
        }
    }
}

#[test]
fn winners_stay_on_and_a_challenger_starts() {
    let (red, white) = (Some(Colour::Red), Some(Colour::White));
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
