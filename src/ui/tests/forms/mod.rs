//! The forms that set up a match or an evening, or correct a name.

mod guests;
mod names;
mod set_up;

use super::rig::*;
use crate::{series::Player, settings::Lang};

pub fn evening_of(names: &str) -> Rig {
    let mut rig = Rig::home();
    rig.click("An evening")
        .keys(&names.replace(' ', "⏎"))
        .keys("⏎⏎⏎");
    rig
}

impl Rig {
    /// Checks the line on which some words first appear.
    #[track_caller]
    fn row_shows(&mut self, words: &str, more: &str) -> &mut Self {
        let text = self.text();
        let line = text.lines().nth(self.find(words).y.into()).unwrap();
        assert!(
            line.contains(more),
            "no {more:?} beside {words:?} in\n{text}"
        );
        self
    }

    fn guests(&self) -> Vec<Player> {
        let guests = &self.series().evening().unwrap().guests;
        guests.iter().map(|guest| guest.player.clone()).collect()
    }

    fn guest_names(&self) -> Vec<String> {
        self.guests()
            .iter()
            .map(|player| Lang::English.guest(player))
            .collect()
    }
}

#[test]
fn both_forms_open_with_the_net_and_what_it_does_in_sight() {
    for lang in Lang::ALL {
        for (width, height, value) in [(40, 15, lang.no_net()), (80, 24, lang.no_safety_net())] {
            for item in [lang.set_up(), lang.evening()] {
                let mut rig = Rig::with_saves(&[&format!("{SINGLES} f6")]);
                rig.app.settings.lang = lang;
                rig.click(item)
                    .think()
                    .resize(width, height)
                    .shows(&format!("‹ {value} ›"));
                let words: Vec<_> = rig.text().split_whitespace().map(String::from).collect();
                assert!(words.join(" ").contains(lang.about_net()), "{}", rig.text());
            }
        }
    }
}

#[test]
fn the_same_keys_give_the_net_in_both_forms() {
    for item in ["Set up", "An evening"] {
        let mut rig = Rig::home();
        rig.click(item)
            .keys("Zoé→")
            .row_shows("Zoé", "‹ safety net ›");
    }
    for item in ["Set up", "An evening"] {
        let mut rig = Rig::home();
        rig.click(item).keys("Zoé⏎↑").shows("←→ change");
        rig.keys("→").row_shows("Zoé", "‹ safety net ›");
        rig.keys("←").row_shows("Zoé", "‹ no safety net ›");
    }
}
