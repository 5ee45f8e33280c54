//! Coming, going and resting.

use super::*;

fn timed_evening(clock: &str) -> Series {
    let mut terms = evening(4, Mode::Singles, Rotation::Round).terms().clone();
    terms.clock = TimeLimit::parse(clock);
    Series::new(terms, Seat::Red)
}

#[test]
fn a_rest_outlasts_an_undo_to_the_empty_board() {
    let mut series = evening(3, Mode::Singles, Rotation::Round);
    series.play(Slot::CENTRE).unwrap();
    series.attend(Attendance::SitOut(person(2))).unwrap();
    series.undo();
    let mut series = self::series(&text_of(&series));
    series.play(Slot::CENTRE).unwrap();
    series.resign().unwrap();
    series.next_game();
    assert!(!table(series.game()).contains('C'));
}

#[test]
fn a_rest_lasts_one_game_even_if_that_is_resigned_before_any_move() {
    let mut series = timed_evening("1");
    series.attend(Attendance::SitOut(person(2))).unwrap();
    series.resign().unwrap();
    assert!(series.next_game());
    assert!(table(series.game()).contains('C'));
}

#[test]
fn someone_who_returns_has_their_net_and_clock_even_if_they_never_played() {
    let child = Player {
        has_net: true,
        clock: TimeLimit::parse("5"),
        ..named("Zoé")
    };
    for games_away in 0..3 {
        let mut series = evening(3, Mode::Singles, Rotation::Round);
        series.attend(Attendance::Join(child.clone())).unwrap();
        series.attend(Attendance::Leave(named("zoé"))).unwrap();
        for _ in 0..games_away {
            finish(&mut series, Some(Colour::Red));
            series.next_game();
        }
        let mut series = self::series(&text_of(&series));
        series.attend(Attendance::Join(named("ZOÉ"))).unwrap();
        assert_eq!(
            series.evening().unwrap().guest(&child).unwrap().player,
            child
        );
    }
}

#[test]
fn a_net_given_in_mid_game_counts_at_once() {
    let mut series = evening(3, Mode::Singles, Rotation::Round);
    series.play(Slot::CENTRE).unwrap();
    series
        .attend(Attendance::Join(Player {
            has_net: true,
            ..person(1)
        }))
        .unwrap();
    assert!(series.terms().seating[Seat::White].has_net);
    assert_eq!(
        series.attend(Attendance::Join(person(0))),
        Err(GuestError::Twice(person(0)))
    );
}

#[test]
fn any_play_takes_back_the_end_of_an_evening() {
    let plays: [fn(&mut Series); 5] = [
        |series| series.play("b2".parse().unwrap()).unwrap(),
        |series| series.resign().unwrap(),
        |series| assert!(series.undo()),
        |series| assert!(series.redo()),
        Series::restart,
    ];
    for play in plays {
        let mut series = evening(3, Mode::Singles, Rotation::Round);
        series.play(Slot::CENTRE).unwrap();
        series.play("e5".parse().unwrap()).unwrap();
        series.undo();
        series.attend(Attendance::End).unwrap();
        assert!(!series.is_unfinished());
        play(&mut series);
        assert!(series.is_unfinished());
    }
}

#[test]
fn a_four_is_made_up_even_when_every_level_is_resting() {
    let computers = Level::ALL.map(Player::computer);
    let players = (0..3).map(person).chain(computers.clone()).collect();
    let mut series = evening_with(players, Mode::Doubles, Rotation::Round);
    for computer in computers {
        series.attend(Attendance::SitOut(computer)).unwrap();
    }
    let seating = &series.terms().seating;
    assert_eq!(
        seating
            .seats()
            .filter(|&seat| seating[seat].computer.is_some())
            .count(),
        1
    );
    assert_eq!(table(series.game()).len(), 4);
}
