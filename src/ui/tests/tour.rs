//! A walk through every screen, which checks at each stop that it has arrived.

use super::rig::*;
use crate::{
    learning::{Lesson, RulePage},
    session::Refusal,
    settings::Lang,
};

const LINE: &str = "d2 b6 d4 d6 e5 h4 f6 j4 f8 d8 g9 i7 h10";

pub(super) struct Tour<'a> {
    pub lang: Lang,
    /// The tags of a table of two, and of four.
    pub tables: [&'a str; 2],
    pub visit: &'a mut dyn FnMut(&mut Rig),
}

impl Tour<'_> {
    pub fn run(mut self) {
        self.menus();
        self.set_up();
        self.learning();
        self.tables.into_iter().for_each(|table| self.play(table));
        self.tables.into_iter().for_each(|table| self.net(table));
        self.evening();
        self.engine();
    }

    fn ready(&self, mut rig: Rig) -> Rig {
        rig.app.settings.lang = self.lang;
        rig
    }

    /// Checks the first words, since the rest may be on another line. The visit may resize.
    #[track_caller]
    fn at(&mut self, rig: &mut Rig, words: &str) {
        let start: Vec<_> = words.split(' ').take(2).collect();
        (self.visit)(rig.think().wait(SECOND).shows(&start.join(" ")));
        rig.resize(80, 24);
    }

    /// Visits each row of a list.
    #[track_caller]
    fn rows(&mut self, rig: &mut Rig, title: &str, rows: usize) {
        for _ in 0..rows {
            self.at(rig, title);
            rig.keys("↓");
        }
    }

    fn menus(&mut self) {
        let (lang, saved) = (self.lang, format!("{} {MIDDLE}", self.tables[0]));
        let mut saves = vec![saved.as_str(); 30];
        saves[28] = "f6 f6";
        let rig = &mut self.ready(Rig::with_saves(&saves));
        self.rows(rig, lang.continue_match(), 9);
        self.at(rig.click(lang.past_matches()), lang.damaged());
        self.at(rig.keys("⏎"), lang.resume());
        self.at(rig.click(lang.delete()), lang.ask_delete());
        self.at(rig.keys("⎋⎋↓"), "f6");
        self.at(rig.keys("⏎"), lang.delete());
        self.rows(rig.keys("⎋⎋").click(lang.settings()), lang.language(), 7);
        self.at(
            self.ready(Rig::home()).click(lang.past_matches()),
            lang.no_past_matches(),
        );
    }

    fn set_up(&mut self) {
        let (lang, rig) = (self.lang, &mut self.ready(Rig::home()));
        self.at(rig.click(lang.set_up()), lang.about_net());
        self.at(rig.keys("⇲↑→↓"), lang.about_own_clock());
        self.rows(rig.keys("⇱→↓→↓→→→→"), lang.start_match(), 15);
        self.at(
            rig.click(lang.clock()).keys("9999⏎"),
            lang.expects_minutes(),
        );
    }

    fn learning(&mut self) {
        let (lang, rig) = (self.lang, &mut self.ready(Rig::home()));
        self.at(rig.keys("?"), lang.keys_title());
        for page in RulePage::ALL {
            self.at(rig.keys("→"), lang.rule_page(page).0);
        }
        self.at(
            rig.keys("⎋").click(lang.learn()),
            lang.lesson(Lesson::Ring).title,
        );
        for lesson in Lesson::ALL {
            let text = lang.lesson(lesson);
            self.at(rig.keys("⏎"), text.task);
            if lesson != Lesson::Place {
                self.at(rig.keys("i"), lang.key_answer());
                self.at(rig.place("i9"), "i9.");
                rig.keys("→");
            }
            self.at(rig.solve(lesson.exercise()), text.praise);
        }
        self.at(rig.keys("⏎"), lang.key_hint());
        self.at(rig.keys("i"), lang.key_answer());
        self.at(rig.keys("i"), lang.key_answer());
        self.at(rig.keys("⏎"), lang.key_hint());
        self.at(rig.keys("i").think().keys("i⏎"), lang.key_back());
        self.at(rig.keys("⎋"), lang.daily_puzzle());
        self.at(rig.keys("↓⏎"), lang.key_hint());
    }

    fn play(&mut self, table: &str) {
        let (lang, timed) = (
            self.lang,
            format!("{table} [ClockMinutes \"10\"] [BestOf \"1\"]"),
        );
        let rig = &mut self.ready(Rig::playing(&timed));
        for (keys, words) in [
            (":f5⏎", "f5"),
            (":zz⏎", "zz"),
            (":a5⏎", "a5"),
            ("u", &lang.refusal(Refusal::NothingToUndo)),
            ("r", &lang.refusal(Refusal::NothingToRedo)),
            (":f", lang.slot_prompt()),
            ("6⏎v", lang.clock_runs()),
            ("⎋c", lang.asked_to_copy()),
            ("?", lang.keys_title()),
            ("⎋⎋", lang.board_hidden()),
            ("↓⏎", lang.no()),
            ("⎋↓⏎", lang.ask_restart()),
            ("⎋↓⏎", lang.ask_new_match()),
            ("⎋↓⏎", lang.about_correction()),
        ] {
            self.at(rig.keys(keys), words);
        }
        let rig = &mut self.ready(Rig::playing(&format!("{timed} {MIDDLE}")));
        for (keys, words) in [
            (":e7⏎", lang.key_review()),
            ("v", lang.key_step()),
            ("?", lang.key_ends()),
            ("⎋⎋⏎", lang.rematch()),
        ] {
            self.at(rig.keys(keys), words);
        }
        let draw = include_str!("../../../tests/data/named.tsv")
            .trim()
            .rsplit('\t')
            .next()
            .unwrap();
        for moves in [LINE, draw, "f6 resign", "timeout"] {
            self.at(
                &mut self.ready(Rig::playing(&format!("{table} {moves}"))),
                lang.key_review(),
            );
        }
        let rig = &mut self.ready(Rig::playing(&format!("{timed} {MIDDLE}")));
        self.at(
            rig.break_the_disk().place("b2"),
            if lang == Lang::English {
                "NOT SAVED"
            } else {
                "NON SAUVÉ"
            },
        );
    }

    fn evening(&mut self) {
        let (lang, rig) = (
            self.lang,
            &mut self.ready(Rig::with_saves(&["[Red Ana] [WhiteComputer hard] resign"])),
        );
        self.at(rig.click(lang.past_matches()).keys("s"), lang.all_time());
        self.rows(
            rig.keys("⎋⎋")
                .click(lang.evening())
                .keys("Bo,Cy,Di,Ed,Fay,Gus,Hal,Ivy,Jo,Kit,Lu⏎"),
            lang.who_is_here(),
            19,
        );
        self.at(rig.keys("↓↓↓→⇱→"), lang.about_guest());
        self.at(rig.keys("⇲⏎s"), lang.sits_out());
        self.at(rig.keys("n"), lang.save_names());
        rig.keys("⎋");
        self.at(rig.keys("⏎").place(RING), lang.see_standings());
        self.at(rig.keys("⏎e"), lang.ask_end_evening());
        self.at(rig.keys("y"), lang.beat_heading());
        let mut games = "[EveningRotation round] [EveningPlayers \"Ana, Bo, Grandma\"]".to_owned();
        for (red, white) in [("Ana", "Bo"), ("Grandma", "Ana"), ("Bo", "Grandma")] {
            games += &format!("[Red {red}] [White {white}] [First Red] resign ");
        }
        let rig = &mut self.ready(Rig::playing(&games));
        self.at(rig, lang.another_round());
        self.at(rig.keys("↓⏎"), lang.level_in_everything());
    }

    fn net(&mut self, table: &str) {
        let lang = self.lang;
        let record = format!("{table} [WhiteSafetyNet on] d6 b2 f6 j2 e5");
        let rig = &mut self.ready(Rig::playing(&record));
        self.at(rig.place("h8"), lang.stop());
        self.at(rig.keys("⏎"), lang.not_there());
        self.at(rig.keys("←"), lang.play_on_ok());
        self.at(rig.keys("r"), &lang.refusal(Refusal::NothingToRedo));
        self.at(rig.keys("i"), lang.not_there());
        self.at(rig.keys("d"), "e7");
        self.at(rig.keys("⎋u"), &lang.withdrawn("h8".parse().unwrap()));
    }

    fn engine(&mut self) {
        let lang = self.lang;
        let rig = &mut self.ready(Rig::playing("[WhiteComputer \"hard\"] d2 b10 f2 j10"));
        self.at(rig.keys("i"), "e3");
        self.at(rig.keys("⏎"), lang.level(crate::engine::Level::Hard));
        let rig = &mut self.ready(Rig::playing("f6 b10 d6 b8 e7 b4 j2 j10 e5"));
        self.at(rig.keys("a"), lang.find_a_better_move());
        self.at(rig.place("f5"), "f5");
        self.at(rig.place("b2"), lang.key_try_again());
        self.at(rig.place("e5"), lang.key_why());
        self.at(rig.keys("d"), lang.key_try());
        self.at(rig.keys("n"), lang.find_a_better_move());
        self.at(rig.keys("v→"), lang.key_why());
        self.at(rig.keys("⇲p"), lang.step_back_to_play());
    }
}
