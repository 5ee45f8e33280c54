use super::*;

fn score(series: &Series) -> [usize; 2] {
    Colour::ALL.map(|colour| series.score()[colour])
}

#[test]
fn turns_and_the_start_go_round_the_table() {
    let mut doubles = series("[Red2 \"Cy\"] [First \"White2\"] f6 e5");
    assert_eq!(doubles.game().seat_to_move(), Seat::White);
    assert!(!doubles.next_game(), "the game has not ended");
    for starter in Seat::ALL {
        doubles.resign().unwrap();
        assert!(doubles.next_game());
        assert_eq!(doubles.game().seat_to_move(), starter);
    }
}

#[test]
fn the_score_follows_undo_and_redo() {
    let mut series = series(RING);
    let won = series.game().clone();
    assert_eq!(score(&series), [1, 0]);
    assert_eq!(
        std::iter::repeat_with(|| series.undo())
            .take_while(|&done| done)
            .count(),
        7
    );
    assert_eq!(score(&series), [0, 0]);
    assert_eq!(
        std::iter::repeat_with(|| series.redo())
            .take_while(|&done| done)
            .count(),
        7
    );
    assert_eq!((series.game(), score(&series)), (&won, [1, 0]));
}

#[test]
fn a_different_move_ends_redo() {
    let mut series = series("d6 b2");
    series.undo();
    series.play(Slot::CENTRE).unwrap();
    assert!(!series.redo());
}

#[test]
fn a_resignation_is_one_step() {
    let mut series = series("f6 resign");
    assert!(series.undo());
    assert_eq!(
        (series.game().ending(), series.game().moves().len()),
        (None, 1)
    );
    assert!(series.redo());
    assert_eq!(score(&series), [1, 0]);
}

#[test]
fn undo_rests_on_the_turns_of_people() {
    let mut series = series("[RedComputer \"easy\"] f6 e5 d4 c3 b2");
    let mut lengths = Vec::new();
    while series.undo() {
        lengths.push(series.game().moves().len());
    }
    while series.redo() {
        lengths.push(series.game().moves().len());
    }
    assert_eq!(lengths, [3, 1, 3, 5]);
}

#[test]
fn a_match_ends_once_it_is_decided() {
    let draw = include_str!("../../../tests/data/named.tsv")
        .trim()
        .rsplit('\t')
        .next()
        .unwrap();
    let decision = |length: u8, games: &[&str]| {
        let games: String = games
            .iter()
            .map(|game| format!("[First \"Red\"] {game} "))
            .collect();
        series(&format!("[BestOf \"{length}\"] {games}")).decision()
    };
    assert_eq!(decision(3, &[RING]), None);
    assert_eq!(decision(3, &[RING, "resign"]), None);
    assert_eq!(decision(3, &[RING, draw]), None);
    assert_eq!(decision(3, &[RING, RING]), Some(Decision::Won(Colour::Red)));
    assert_eq!(
        decision(3, &[draw, draw, "resign"]),
        Some(Decision::Won(Colour::White))
    );
    assert_eq!(decision(2, &[RING, "resign"]), Some(Decision::Tied));
}

#[test]
fn wins_follow_players_who_change_colours() {
    let text = format!("[Red \"A\"] [White \"B\"] {RING} [Red \"B\"] [White \"A\"] f6");
    assert_eq!(score(&series(&text)), [0, 1]);
}

#[test]
fn a_win_belongs_to_the_people_who_won_it() {
    let table = |names: &str| -> String {
        let seats = Seat::ALL.iter().zip(names.split(','));
        seats
            .map(|(seat, name)| format!("[{} \"{name}\"]", seat.keyword()))
            .collect()
    };
    for (first, second, expected) in [
        ("Ana,Bo", "Cy,Di", [1, 0]),
        ("Ana,Bo", "Cy,ANA", [1, 1]),
        ("Ana,Bo", "Ana,Cy", [2, 0]),
        (",Bo", "Bo,", [1, 1]),
        (",", "Bo,", [1, 0]),
        ("Ana,Bo,Cy,Di", "Bo,Cy,Di,Ana", [1, 1]),
        ("Ana,Bo,Cy,Di", "Ana,Cy,Bo,Di", [1, 0]),
    ] {
        let text = format!(
            "{} {RING} {} [First \"Red\"] {RING}",
            table(first),
            table(second)
        );
        assert_eq!(score(&series(&text)), expected, "{first}, then {second}");
    }
}

#[test]
fn after_the_first_move_only_the_mover_spends_time_and_running_out_loses() {
    let mut series = series("[ClockMinutes \"0.5\"]");
    series.spend(10 * SECOND);
    series.play(Slot::CENTRE).unwrap();
    series.spend(29 * SECOND);
    let left = Colour::ALL.map(|colour| series.game().time_left(colour));
    assert_eq!(left, [Some(30 * SECOND), Some(SECOND)]);
    assert_eq!(series.game().ending(), None);
    series.spend(SECOND);
    assert_eq!(
        series.game().ending(),
        Some(Ending::Forfeit(Colour::White, Forfeit::Time))
    );
    assert!(!series.undo());
    series.next_game();
    assert_eq!(series.game().time_left(Colour::White), Some(30 * SECOND));
}

#[test]
fn each_side_has_its_own_time_and_undo_takes_back_the_increment() {
    let mut series = series("[ClockMinutes \"1+2\"] [WhiteClockMinutes \"5\"]");
    let left =
        |series: &Series| Colour::ALL.map(|it| series.game().time_left(it).unwrap().as_secs());
    series.play(Slot::CENTRE).unwrap();
    series.spend(SECOND);
    series.play("e5".parse().unwrap()).unwrap();
    assert_eq!(left(&series), [62, 299]);
    assert_eq!(
        left(&self::series(&Record::new(series.clone()).to_string())),
        [62, 299]
    );
    while series.undo() {}
    assert_eq!(left(&series), [60, 299]);
    series.redo();
    assert_eq!(left(&series), [62, 299]);
}

#[test]
fn undo_and_redo_give_no_time_however_little_is_left() {
    let mut series = series("[ClockMinutes \"0.05+5\"]");
    series.play(Slot::CENTRE).unwrap();
    series.play("e5".parse().unwrap()).unwrap();
    series.spend(6 * SECOND);
    for _ in 0..3 {
        while series.undo() {}
        assert_eq!(series.game().time_left(Colour::Red), Some(SECOND));
        while series.redo() {}
        assert_eq!(series.game().time_left(Colour::Red), Some(2 * SECOND));
    }
    while series.undo() {}
    series.play("b2".parse().unwrap()).unwrap();
    assert_eq!(series.game().time_left(Colour::Red), Some(2 * SECOND));
}
