//! People are chosen and shown, and what is decided about them can be seen and changed.

use super::rig::*;
use crate::series::{Name, Seat};

const LILY_AND_DAD: &str = "[Red 'Lily'] [White 'Dad'] [RedSafetyNet 'on'] [BestOf '1'] f6 resign";
const OTHERS: &str =
    "[Red 'Émile'] [White 'Mum'] [Red2 'Leon'] [White2 'Tom'] [BestOf '1'] f6 resign";
const STRAY: &str = "[Red 'M'] [White 'Dad'] [BestOf '1'] f6 resign";

fn family() -> Rig {
    Rig::with_saves(&[OTHERS, LILY_AND_DAD])
}

impl Rig {
    fn seated(&self, seat: Seat) -> (&str, bool) {
        let game = self.series().game();
        (
            game.name(seat).unwrap_or_default(),
            game.terms().seating[seat].has_net,
        )
    }

    fn owns_a_net(&self, name: &str) -> bool {
        self.store
            .recall(&|| false)
            .people
            .has_net(&Name::new(name).unwrap())
    }
}

#[test]
fn what_a_field_shows_is_taken_by_any_way_out_of_it() {
    for (typed, name) in [
        ("M", "Mum"),
        ("emile", "Émile"),
        ("tom", "Tom"),
        ("Leo", "Leon"),
    ] {
        for way_out in ["⏎", "⇥", "↓", "↑", "click"] {
            let mut rig = family();
            rig.click("Set up a match")
                .keys(typed)
                .shows(&format!("{name}_"))
                .lacks("(new)");
            if way_out != "click" {
                rig.keys(way_out);
            }
            assert_eq!(
                rig.click("Start the match").seated(Seat::Red),
                (name, false)
            );
        }
    }
}

#[test]
fn someone_new_is_marked_and_can_have_a_name_like_a_known_one() {
    for name in ["Leo", "Emile"] {
        let mut rig = family();
        rig.click("Set up a match")
            .keys(name)
            .shows("press Backspace");
        rig.keys("⌫").shows(&format!("{name} (new)")).keys("→⇲⏎");
        assert_eq!(rig.seated(Seat::Red), (name, true));
        assert!(rig.owns_a_net(name));
    }
    let mut rig = family();
    rig.click("An evening")
        .keys("m,Leo⌫→emile,Cy")
        .shows("Cy (new)")
        .keys("⏎⏎⏎");
    let terms = rig.series().terms();
    assert!(
        terms
            .names()
            .map(Name::as_str)
            .eq(["Mum", "Leo", "Émile", "Cy"])
    );
    assert!(rig.owns_a_net("Leo"));
}

#[test]
fn a_slip_or_a_freed_name_is_someone_new_until_a_key_says_otherwise() {
    let mut rig = family();
    rig.keys("s")
        .think()
        .click(". Lily")
        .click("Correct the name");
    rig.keys("Lilyrose⏎").think().shows("separate Lily");
    for typed in ["Lily", "Lillyrose"] {
        for (key, seated) in [("", (typed, false)), ("⇟", ("Lilyrose", true))] {
            rig.start_again().click("Set up a match").keys(typed);
            rig.shows("If you mean Lilyrose").keys(key).keys("⏎⇲⏎");
            if seated.0 == "Lillyrose" {
                rig.shows("Is Lillyrose someone new?").keys("⏎⇲⏎");
            }
            assert_eq!(rig.seated(Seat::Red), seated);
            rig.start_again()
                .click("Past matches")
                .keys("⏎")
                .click("Delete")
                .keys("y");
        }
    }
}

#[test]
fn a_slip_on_the_guest_list_is_asked_about_before_the_evening() {
    let mut rig = family();
    rig.click("An evening")
        .keys("Mum,Lilu,Tim⏎⏎⏎")
        .shows("Is Lilu someone new?");
    rig.keys("⇟⏎⇲⏎");
    assert!(
        rig.series()
            .terms()
            .names()
            .map(Name::as_str)
            .eq(["Mum", "Lily", "Tim"])
    );
    assert_eq!(rig.seated(Seat::White), ("Lily", true));
}

#[test]
fn space_steps_through_everyone_who_has_no_seat() {
    let mut rig = family();
    rig.click("Set up a match").shows("Space who else");
    for name in ["Émile", "Mum", "Leon", "Tom", "", "Lily"] {
        rig.keys(" ").shows(&format!("Red     {name}_"));
    }
    rig.keys("l⇟").shows("Leon_").keys("⌧d").shows("Dad moves");
}

#[test]
fn no_one_takes_two_seats() {
    let mut rig = family();
    rig.click("Set up a match")
        .keys("da")
        .shows("Dad moves to this seat")
        .keys("⏎⇲⏎");
    assert_eq!(rig.seated(Seat::Red), ("Dad", false));
    assert_eq!(rig.seated(Seat::White), ("Lily", true));

    let mut rig = Rig::home();
    rig.click("Set up a match")
        .keys("Maya⏎maya⏎")
        .shows("Two players are called");
    rig.click("Start the match").shows("› White").keys(" B⏎⇲⏎");
    assert_eq!(rig.seated(Seat::White), ("maya B", false));
}

#[test]
fn a_net_that_is_off_this_time_is_back_once_the_match_is_left() {
    let mut rig = family();
    rig.click("Set up a match")
        .keys("→")
        .shows("no net this time")
        .keys("⇲⏎")
        .place("f6");
    assert_eq!(rig.seated(Seat::Red), ("Lily", false));
    assert!(rig.saved()[0].terms().seating[Seat::Red].has_net);
    rig.start_again().keys("⏎");
    assert_eq!(rig.seated(Seat::Red), ("Lily", true));
    rig.keys("⎋").click("Safety net").keys("→⇲⏎");
    rig.keys("⎋")
        .click("Resign")
        .keys("y")
        .wait(SECOND)
        .keys("⏎")
        .click("Rematch");
    assert_eq!(rig.seated(Seat::Red), ("Lily", true));
    rig.start_again().click("Play the computer");
    assert_eq!(rig.seated(Seat::Red), ("Lily", true));
}

#[test]
fn a_seat_that_comes_back_from_the_computer_keeps_its_net() {
    let mut rig = family();
    rig.click("Set up a match")
        .keys("→→→")
        .shows("‹ easy ›")
        .keys("←⇲⏎");
    assert_eq!(rig.seated(Seat::Red), ("Lily", true));
    assert!(rig.owns_a_net("Lily"));
}

#[test]
fn the_menu_switches_a_net_for_this_match_or_for_good() {
    let mut rig = family();
    rig.keys("⏎").place("f6");
    for (keys, in_this_match, for_good) in
        [("→", false, true), ("→", false, false), ("→", true, true)]
    {
        rig.keys("⎋").click("Safety net").keys(keys).keys("⇲⏎");
        assert_eq!(rig.seated(Seat::Red), ("Lily", in_this_match));
        assert_eq!(rig.owns_a_net("Lily"), for_good);
    }
}

#[test]
fn a_corrected_name_takes_that_persons_net_or_lack_of_one() {
    let mut rig = family();
    rig.keys("⏎").place("f6");
    for (typed, seated) in [
        ("to", ("Tom", false)),
        ("lil", ("Lily", true)),
        ("Kim", ("Kim", false)),
    ] {
        rig.keys("⎋")
            .click("Correct a name")
            .keys(typed)
            .keys("⏎⏎⏎");
        assert_eq!(rig.seated(Seat::Red), seated);
        assert_eq!(rig.owns_a_net(seated.0), seated.1);
    }
    assert!(rig.owns_a_net("Lily"));
}

#[test]
fn a_merge_reaches_the_match_in_play_and_leaves_its_file_able_to_undo_it() {
    let half_played = "[Red 'M'] [White 'Dad'] [BestOf '3'] f6 resign [First 'White'] e5";
    let mut rig = Rig::with_saves(&["[Red 'Mum'] [White 'Dad'] f6 resign", half_played]);
    rig.keys("s")
        .think()
        .click(". M ")
        .click("Correct the name")
        .keys("mu⏎y")
        .think();
    rig.shows("separate M").keys("⎋").think().lacks(". M ");
    rig.keys("⎋")
        .shows("Mum 1–0 Dad")
        .keys("⏎")
        .place("d4")
        .keys("⎋")
        .click("Resign")
        .keys("y");
    rig.think()
        .shows("Overall: Mum 3–0 Dad")
        .wait(SECOND)
        .keys("⏎s")
        .think();
    rig.keys("⏎")
        .click("separate M")
        .keys("y")
        .think()
        .keys("⎋")
        .think()
        .keys("⎋");
    rig.shows("M 2–0 Dad");
    assert_eq!(rig.saved()[0].game().name(Seat::Red), Some("M"));
}

#[test]
fn a_visitor_is_not_offered_until_they_play_again() {
    let mut rig = Rig::with_saves(&[LILY_AND_DAD, "[Red 'Gran'] [White 'Dad'] f6 resign"]);
    rig.keys("s")
        .think()
        .click(". Gran")
        .click("Offered")
        .keys("⎋")
        .think();
    rig.shows(". Gran")
        .keys("⎋")
        .lacks("Gran")
        .start_again()
        .lacks("Gran");
    rig.click("An evening").lacks("Gran").keys("⎋");
    rig.click("Set up a match")
        .keys("G")
        .shows("G (new)")
        .keys("ran")
        .lacks("(new)");
    rig.keys("⏎⇲⏎")
        .place("f6")
        .start_again()
        .shows("‹ Gran, Dad ›");
}

#[test]
fn standings_go_by_wins_less_losses_and_do_not_rank_those_who_have_finished_nothing() {
    let games = |winner: &str, loser: &str, count| {
        format!("[Red '{winner}'] [White '{loser}'] [First 'Red'] f6 resign\n").repeat(count)
    };
    let saves = [
        games("Mum", "Dad", 4),
        games("Dad", "Mum", 2),
        games("Tom", "Mum", 3),
    ];
    let mut rig = Rig::with_saves(&[&saves[0], &saves[1], &saves[2], "[Red 'Kim'] f6"]);
    rig.keys("s")
        .think()
        .shows("1. Tom")
        .shows("2. Mum")
        .shows("3. Dad")
        .lacks(". Kim")
        .click("Kim")
        .shows("Offered for matches");
}

#[test]
fn a_match_with_no_moves_hides_none_that_has_some() {
    let mut rig = Rig::with_saves(&[STRAY, "[Red 'Lily'] [White 'Dad'] f6 e5"]);
    rig.click("Set up a match")
        .click("Length")
        .keys("⇲⏎")
        .start_again();
    assert_eq!(rig.keys("↓⏎").moves(), "f6 e5");
    assert_eq!(
        rig.start_again().keys("↓n").shows("Game 1 of 1").moves(),
        ""
    );
    assert_eq!(rig.saved().len(), 3);
}

#[test]
fn small_things_are_said() {
    let mut rig = Rig::playing("[ClockMinutes '5']");
    rig.resize(40, 15)
        .shows("The clocks wait")
        .keys("⎋")
        .shows("Give your names");
    let mut rig = Rig::with_saves(&["[Red 'Lily'] [White 'Dad'] f6"]);
    rig.resize(40, 15)
        .shows("Français")
        .click("Past matches")
        .shows("* unfinished");
    rig.keys("⏎")
        .click("Delete")
        .shows("Lily 0–0 Dad")
        .shows("2026-12-24 20:00");
}
