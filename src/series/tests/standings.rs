use super::*;

/// The standings after games such as `A>B`, or `AC>BD` in doubles.
fn after(results: &str) -> Standings {
    let mut scoresheet = Scoresheet::default();
    for result in results.split(' ') {
        let (winners, losers) = result.split_once('>').unwrap();
        let mut tags = String::new();
        for (seat, name) in ["Red", "Red2"].into_iter().zip(losers.chars()) {
            tags += &format!("[{seat} \"{name}\"]");
        }
        for (seat, name) in ["White", "White2"].into_iter().zip(winners.chars()) {
            tags += &format!("[{seat} \"{name}\"]");
        }
        scoresheet.add(&series(&format!("{tags} resign")), 0);
    }
    scoresheet.standings()
}

fn places(standings: &Standings) -> String {
    let place = |row: &Standing| {
        format!(
            "{}{}",
            row.place.unwrap(),
            row.player.name.as_ref().unwrap().as_str()
        )
    };
    standings
        .rows
        .iter()
        .map(place)
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn ties_go_to_fewest_losses_then_to_the_games_between_and_are_then_shared() {
    let clear = after("A>B A>C B>C");
    assert_eq!(places(&clear), "1A 2B 3C");
    assert!(clear.deciding_rule().is_none());

    let by_losses = after("A>C B>A");
    assert_eq!(places(&by_losses), "1B 2A 3C");
    assert!(matches!(
        by_losses.deciding_rule(),
        Some(DecidingRule::FewestLosses([_, _]))
    ));

    let between = after("A>C A>D B>A B>C D>B C>D");
    assert_eq!(places(&between), "1B 2A 3C 4D");
    assert!(matches!(
        between.deciding_rule(),
        Some(DecidingRule::GamesBetween([_, _]))
    ));

    let circle = after("A>B B>C C>A");
    assert_eq!(circle.leaders().len(), 3);
    assert!(matches!(
        circle.deciding_rule(),
        Some(DecidingRule::Shared([_, _, _]))
    ));
}

#[test]
fn the_games_between_decide_again_among_those_who_are_still_level() {
    assert_eq!(places(&after("M>L L>D D>T G>M")), "1G 2M 3L 4D 5T");
    // A and B each beat one of the three who are level, and A beat B.
    let standings = after("A>B B>C C>X Y>A X>Y Z>Y X>Z Y>Z Z>X Y>X");
    assert!(
        places(&standings).contains("4A 5B 6C"),
        "{}",
        places(&standings)
    );
    let at_the_top = Standings::tie_breaks(&standings.rows[3..]);
    assert!(at_the_top.iter().map(Vec::len).eq([3, 2]));
}

#[test]
fn in_doubles_a_win_over_two_equals_is_one_game() {
    let standings = after("AB>CD CD>AE");
    assert_eq!(places(&standings), "1B 2C 2D 2A 5E");
    assert!(
        standings.rows[1..4]
            .iter()
            .all(|row| row.wins_among_equals == [1])
    );
}

#[test]
fn standings_follow_undo() {
    let mut series = evening(3, Mode::Singles, Rotation::Stay);
    let figures = |series: &Series| {
        let line = |row: &Standing| {
            let Tally { won, drawn, lost } = row.total;
            format!(
                "{}{won}{drawn}{lost}",
                row.player.name.as_ref().unwrap().as_str()
            )
        };
        series
            .standings()
            .rows
            .iter()
            .map(line)
            .collect::<Vec<_>>()
            .join(" ")
    };
    for winner in [Some(Colour::White), None, Some(Colour::White)] {
        series.next_game();
        finish(&mut series, winner);
    }
    assert_eq!(figures(&series), "B110 A101 C011");
    series.undo();
    assert_eq!(figures(&series), "B110 C010 A001");
}
