//! The form for a new match.

use crate::ui::tests::rig::*;

#[test]
fn it_has_every_option_of_play() {
    let mut rig = Rig::home();
    rig.click("Set up")
        .keys("↑→⏎Quinn?⏎Bo⏎Cyx⌫→→→→→⏎Di↓⏎↓→⏎11⏎1,5⏎⏎⏎");
    let expected = "[Red \"Bo\"] [White \"Quinn?\"] [Red2 \"Di\"] [White2Computer \"master\"] \
        [First \"White\"] [BestOf \"11\"] [ClockMinutes \"1.5\"]";
    assert_eq!(rig.series(), &record(expected).series);
    rig.keys("⎋")
        .click("Start screen")
        .click("Set up")
        .keys("⇲⏎");
    assert_eq!(rig.series(), &record(expected).series);
}

#[test]
fn arrows_move_the_caret_in_a_name_and_a_computer_never_loses_it() {
    let mut rig = Rig::home();
    rig.click("Set up")
        .keys("Zoe←←h→→!")
        .row_shows("Zhoe!", "‹ no safety net ›");
    rig.keys("→→")
        .row_shows("Computer", "‹ easy ›")
        .keys("q←")
        .row_shows("Zhoe!", "‹ safety");
    rig.keys("↓zhoe!").shows("has a place already");
    rig.keys("?⏎⇲⏎").shows("Zhoe! to move");
}

#[test]
fn a_bad_number_is_explained_and_keeps_the_focus() {
    let mut rig = Rig::home();
    rig.click("Set up")
        .keys("⇲↑↑99999⏎")
        .shows("up to 1440")
        .shows("› Clock");
    rig.click("Start the match").shows("› Clock");
    rig.keys("5↑0⏎")
        .shows("a number of games")
        .keys("3⇲⏎")
        .shows("Game 1 of 3");
}

#[test]
fn unequal_clocks_unfold_a_row_for_each_player() {
    let mut rig = Rig::home();
    rig.click("Set up").keys("Zoé→⏎⏎⏎⏎5⏎").lacks("as usual");
    rig.keys("→")
        .shows("as usual")
        .keys("⏎⏎3+2⏎⏎")
        .shows("(net)");
    let expected = "[Red \"Zoé\"] [RedSafetyNet 'on'] [ClockMinutes '5'] [WhiteClockMinutes '3+2']";
    assert_eq!(rig.series(), &record(expected).series);
}

fn new_match_after(tags: &str) -> Rig {
    let mut rig = Rig::playing(tags);
    rig.keys("⎋").click("New match");
    rig
}

#[test]
fn a_new_match_keeps_exactly_the_clocks_of_the_last() {
    let own_clocks = [
        format!("{SINGLES} [WhiteClockMinutes '5']"),
        format!("{SINGLES} [RedClockMinutes '5']"),
        format!("{SINGLES} [RedClockMinutes '5'] [WhiteClockMinutes '0.05+5']"),
        "[WhiteComputer 'hard'] [WhiteClockMinutes '1']".into(),
        format!("{DOUBLES} [Red2ClockMinutes '7']"),
        format!(
            "{DOUBLES} [RedClockMinutes '3'] [Red2ClockMinutes '7'] [White2ClockMinutes '1+1']"
        ),
        SINGLES.into(),
    ];
    for own in own_clocks {
        for common in ["", "[ClockMinutes '5']", "[ClockMinutes '2+1']"] {
            let tags = format!("{own} {common}");
            let mut rig = new_match_after(&tags);
            rig.click("Start the match").lacks("Set up");
            assert_eq!(rig.series().terms(), record(&tags).series.terms(), "{tags}");
        }
    }
}

#[test]
fn a_clock_follows_its_player_to_the_other_colour_and_the_switch_drops_it() {
    let tags = format!("{SINGLES} [RedClockMinutes '5']");
    let mut rig = new_match_after(&tags);
    rig.click("Swap the colours").click("Start the match");
    assert_eq!(
        rig.series(),
        &record("[Red 'Bo'] [White 'Ana'] [WhiteClockMinutes '5']").series
    );

    let mut rig = new_match_after(&tags);
    rig.click("Unequal clocks").click("Start the match");
    assert_eq!(rig.series(), &record(SINGLES).series);
}

#[test]
fn a_clock_of_no_minutes_is_no_clock() {
    let mut rig = Rig::home();
    rig.click("Set up").click("Length").keys("⏎0⏎⇲⏎");
    assert_eq!(rig.series().terms().clock, None);
}
