//! Evenings and standings.

use super::{forms::evening_of, rig::*};
use crate::series::Seat;

#[test]
fn a_half_played_evening_is_offered_again_as_a_table_is() {
    let evening = |names: &str| {
        format!(
            "[EveningRotation 'round'] [EveningPlayers \"A, B, {names}\"] [Red 'A'] [White 'B'] f6 resign"
        )
    };
    let mut rig = Rig::with_saves(&[&evening("C"), &evening("D, E"), "[Red 'A'] [White 'B'] f6"]);
    for (keys, people) in [("⏎", 4), ("→⏎", 3)] {
        rig.start_again()
            .keys("↓↓↓↓")
            .shows("A, B, D and E")
            .keys(keys);
        assert_eq!(rig.series().terms().players().count(), people);
        assert_eq!(rig.moves(), "f6");
    }
    rig.start_again().keys("↓↓↓↓n").shows("[x] E").keys("⏎⏎");
    assert!(!rig.series().has_begun());
}

#[test]
fn an_evening_goes_from_names_to_its_winner() {
    let mut rig = evening_of("Ana Bo Cy Di Ed");
    rig.shows("Game 1")
        .shows("Ana starts")
        .shows("Next: Cy v Di")
        .keys("⏎")
        .place(RING)
        .wait(SECOND);
    rig.keys("⏎")
        .shows("Game 2")
        .shows("1     0     0")
        .keys("⎋u⎋")
        .click("Standings")
        .lacks("1     0     0");
    rig.keys("⏎r")
        .wait(SECOND)
        .keys("⏎")
        .click("Cy  ")
        .keys("s")
        .shows("Cy (sits out)")
        .click("Bo  ")
        .keys("x");
    rig.shows("Bo (has left)")
        .keys("aFay⏎⏎")
        .shows("Fay")
        .keys("⏎");
    let playing = [Seat::Red, Seat::White].map(|seat| rig.series().game().name(seat).unwrap());
    assert!(
        !["Ana", "Bo", "Cy"]
            .iter()
            .any(|name| playing.contains(name)),
        "{playing:?}"
    );
    rig.keys("⎋")
        .click("Standings")
        .keys("ey")
        .shows("Ana wins the evening")
        .keys("⏎")
        .lacks("Continue");
}

#[test]
fn partners_change_after_a_doubles_match() {
    let mut rig = Rig::playing(&format!("{DOUBLES} [BestOf '1'] {RING}"));
    rig.keys("⏎")
        .click("Change partners")
        .shows("↓ Ana")
        .shows("↑ Di")
        .shows("Game 1 of 1");
}

#[test]
fn past_matches_have_standings_with_results_against_each_level() {
    let against = |level, moves| format!("[Red \"Ana\"] [WhiteComputer \"{level}\"] {moves}");
    let mut rig = Rig::with_saves(&[
        "f6 f6",
        &against("easy", RING),
        &against("hard", "resign"),
        &against("easy", RING),
    ]);
    rig.click("Past matches")
        .keys("s")
        .think()
        .shows("easy   2     0     0")
        .shows("hard   0     0     1")
        .shows("Skipped 2026-12-24_2000");
}

impl Rig {
    /// From the lobby to the screen after the game, which Red wins or loses.
    fn game_won_by(&mut self, name: &str) -> &mut Self {
        self.keys("⏎");
        let game = self.series().game();
        if game.name(game.first()) == Some(name) {
            self.place("f6");
        }
        self.keys("⎋")
            .click("Resign")
            .keys("y")
            .wait(SECOND)
            .keys("⏎")
    }
}

#[test]
fn the_cursor_stays_on_whoever_leaves_and_the_same_key_brings_them_back() {
    let mut rig = evening_of("Ana Bo Cy Di");
    rig.click("Di  ")
        .keys("x")
        .shows("› Di (has left)")
        .shows("x comes back");
    rig.keys("x").lacks("has left").shows("› Di");
    assert_eq!(rig.series().evening().unwrap().guests.len(), 4);
    rig.game_won_by("Ana")
        .click("Di  ")
        .keys("xx")
        .lacks("has left");
}

#[test]
fn the_stand_in_cannot_be_made_a_guest() {
    let tags = "[Red 'A'] [White 'B'] [Red2 'C'] [White2Computer 'medium']";
    let mut rig = Rig::playing(&format!(
        "{tags} [EveningRotation 'round'] [EveningPlayers \"A, B, C\"]"
    ));
    for key in ["x", "s"] {
        rig.keys("⇲")
            .shows("› Computer")
            .keys(key)
            .shows("only fills in");
        assert_eq!(rig.series().evening().unwrap().guests.len(), 3);
    }
}

#[test]
fn a_round_counts_its_games_and_then_offers_another_or_the_result() {
    let mut rig = evening_of("Grandma Bo Cy");
    rig.shows("Game 1 of 3")
        .keys("⏎")
        .shows("Game 1 of 3")
        .keys("⎋")
        .click("Standings");
    rig.game_won_by("Grandma")
        .game_won_by("Cy")
        .shows("Game 3 of 3")
        .shows("last game");
    rig.game_won_by("Bo")
        .shows("Round 1 is over")
        .shows("Grandma, Bo and Cy are level")
        .lacks("catch up");
    rig.click("see who won");
    rig.shows("Grandma, Bo and Cy share the evening")
        .shows("Grandma, Bo and Cy are level");
    rig.shows("1. Grandma")
        .shows("1     0     1   Bo")
        .keys("⎋")
        .shows("Round 1 is over");
    rig.click("another round")
        .shows("Game 4 of 6")
        .shows("Round 2");
}

#[test]
fn the_last_screen_says_why_the_winner_won() {
    let mut games = "[EveningRotation 'stay'] [EveningPlayers \"A, B, C, D\"]".to_owned();
    for (winner, loser) in [("A", "C"), ("A", "D"), ("B", "A"), ("B", "C"), ("D", "B")] {
        games += &format!("[Red '{loser}'] [White '{winner}'] [First 'Red'] resign ");
    }
    let mut rig = Rig::playing(&games);
    rig.keys("ey")
        .shows("B wins the evening")
        .shows("the games between them decide: B 1, A 0.");
    rig.resize(40, 15)
        .shows("B beat A and C.")
        .keys("↓")
        .shows("A beat D and C.");
}

#[test]
fn an_evening_is_kept_before_its_first_move() {
    let mut rig = evening_of("Ana Bo Cy");
    rig.keys("⎋⎋")
        .click("Start screen")
        .shows("Evening of 3")
        .keys("⏎")
        .shows("Cy");
}

#[test]
fn the_end_of_a_round_says_if_a_latecomer_has_not_met_everyone() {
    let mut rig = evening_of("Ana Bo Cy Di");
    rig.game_won_by("Ana")
        .game_won_by("Cy")
        .keys("aEd⏎⏎")
        .shows("Game 3 of 9");
    for _ in 3..=9 {
        rig.game_won_by("Ana");
    }
    rig.shows("Round 1 is over").shows("do not catch up");
}

const AFTER_ONE_GAME: &str = "[EveningRotation 'round'] [EveningPlayers \"Ana, Bo, Cy, Di\"] [Red 'Ana'] [White 'Bo'] f6 resign";

#[test]
fn the_cards_say_what_their_wins_are_or_leave_them_out() {
    let mut rig = Rig::playing(&format!("{AFTER_ONE_GAME} [White 'Cy'] [First 'Red'] f6"));
    rig.shows("1 win this evening").shows("0 wins this evening");
    let text = rig.resize(40, 15).text();
    let card = text.lines().find(|line| line.contains("Ana")).unwrap();
    assert!(card.trim_end().ends_with("Ana"), "{text}");
}

#[test]
fn the_last_screen_shows_the_boards_and_those_who_left_still_count() {
    let mut rig = Rig::playing(AFTER_ONE_GAME);
    rig.keys("↓x").shows("has left").keys("ey");
    rig.shows("Ana wins the evening")
        .shows("Game 1: Ana beat Bo");
    rig.start_again()
        .click("Past matches")
        .think()
        .shows("Evening of 4");
}
