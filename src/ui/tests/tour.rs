//! A walk through every screen. At each stop it checks that a whole message is on show, and that
//! it was not at the stop before, so that keys which did nothing cannot pass.

use super::rig::*;
use crate::{
    learning::{ExerciseHint, Lesson, RulePage},
    rules::{Colour, IllegalMove, Slot},
    session::Refusal,
    settings::Lang,
};

const ONE_TIMED_GAME: &str = "[ClockMinutes \"10\"] [BestOf \"1\"]";
const LINE: &str = "d2 b6 d4 d6 e5 h4 f6 j4 f8 d8 g9 i7 h10";

/// Calls `visit` at every stop. `tables` holds the tags of a table of two, and of four.
pub(super) fn tour(lang: Lang, tables: [&str; 2], visit: &mut dyn FnMut(&mut Rig)) {
    let mut tour = Tour {
        lang,
        visit,
        last_seen: Default::default(),
    };
    tour.menus(tables[0]);
    tour.set_up();
    tour.people();
    tour.lessons_and_puzzles();
    for table in tables {
        tour.play(table);
        tour.endings(table);
        tour.net(table);
    }
    tour.evening();
    tour.engine();
}

struct Tour<'a> {
    lang: Lang,
    visit: &'a mut dyn FnMut(&mut Rig),
    /// The unwrapped text of the stop before, or of the screen that the app opened with.
    last_seen: [String; 2],
}

fn slot(name: &str) -> Slot {
    name.parse().unwrap()
}

fn illegal(lang: Lang, cell: &str, why: IllegalMove) -> String {
    lang.refusal(Refusal::Illegal(cell.parse().unwrap(), why))
}

/// The slot under the cursor.
fn aimed_at(rig: &Rig) -> Slot {
    let (_, cursor) = rig.frame();
    let Some(Target::Cell(cell)) = rig.app.target_at(cursor.unwrap()) else {
        panic!("no cursor on the board in\n{}", rig.text());
    };
    cell.try_into().unwrap()
}

#[track_caller]
fn assert_shown(rig: &Rig, message: &str) {
    let words = on_one_line(message);
    let is_shown = rig.unwrapped().iter().any(|text| text.contains(&words));
    assert!(is_shown, "no {words:?} in\n{}", rig.text());
}

impl Tour<'_> {
    fn ready(&mut self, mut rig: Rig) -> Rig {
        rig.app.settings.lang = self.lang;
        self.last_seen = rig.unwrapped();
        rig
    }

    /// For a message that has no function of its own in `Lang`.
    fn either(&self, english: &'static str, french: &'static str) -> &'static str {
        match self.lang {
            Lang::English => english,
            Lang::French => french,
        }
    }

    /// Stops where this message has just appeared.
    #[track_caller]
    fn at(&mut self, rig: &mut Rig, message: &str) {
        let words = on_one_line(message);
        let is_old = self.last_seen.iter().any(|text| text.contains(&words));
        assert!(!is_old, "{words:?} was already in\n{}", self.last_seen[1]);
        self.still_at(rig, message);
    }

    /// Stops where this message is on show, whether or not it is new.
    #[track_caller]
    fn still_at(&mut self, rig: &mut Rig, message: &str) {
        assert_shown(rig.think().wait(SECOND), message);
        self.last_seen = rig.unwrapped();
        (self.visit)(rig);
        // The visit may have resized it.
        rig.resize(80, 24);
    }

    /// Stops at each row of a list that is on show, and checks that the selection moves.
    #[track_caller]
    fn rows(&mut self, rig: &mut Rig, title: &str, rows: usize) {
        for _ in 0..rows {
            self.still_at(rig, title);
            let before = rig.frame();
            assert!(rig.keys("↓").frame() != before, "stuck in\n{}", rig.text());
        }
    }

    fn menus(&mut self, table: &str) {
        let lang = self.lang;
        let saved = format!("{table} {MIDDLE}");
        let mut saves = vec![saved.as_str(); 30];
        saves[28] = "f6 f6";
        let rig = &mut self.ready(Rig::with_saves(&saves));
        self.rows(rig, lang.continue_match(), 9);
        self.at(rig.click(lang.past_matches()), lang.damaged());
        self.at(rig.keys("⏎"), lang.resume());
        self.at(rig.click(lang.delete()), &lang.ask_delete(""));

        self.at(rig.keys("⎋⎋↓"), &lang.illegal(IllegalMove::Taken));
        self.at(rig.keys("⏎"), lang.delete());
        self.rows(rig.keys("⎋⎋").click(lang.settings()), lang.language(), 7);
        let rig = &mut self.ready(Rig::home());
        self.at(rig.click(lang.past_matches()), lang.no_past_matches());
    }

    fn set_up(&mut self) {
        let lang = self.lang;
        let rig = &mut self.ready(Rig::home());
        self.at(rig.click(lang.set_up()), lang.about_net());
        self.at(rig.keys("⇲↑→↓"), lang.about_own_clock());
        self.rows(rig.keys("⇱→↓→↓→→→→"), lang.start_match(), 15);
        self.at(
            rig.click(lang.clock()).keys("9999⏎"),
            lang.expects_minutes(),
        );
    }

    fn people(&mut self) {
        let lang = self.lang;
        let rig = &mut self.ready(Rig::with_saves(&[
            "[Red 'Typo'] [BestOf '1'] [White 'Dad']",
            "[Red 'Mum'] [WhiteComputer 'hard'] f6 resign",
            "[Red 'Mum'] [White 'Dad'] [RedSafetyNet 'on'] [ClockMinutes '3+2'] [BestOf '3'] f6 resign",
            "[Red 'M'] [White 'Dad'] f6 resign",
        ]));
        self.at(rig.keys("↓→"), lang.key_new_match());
        self.at(rig.click(lang.set_up()).keys("mu"), &lang.is_known("Mum"));
        self.at(rig.keys("⏎↑→"), lang.about_net_kept());
        self.at(rig.keys("→"), lang.about_net_taken());
        self.at(rig.keys("Dad"), &lang.moves_here("Dad"));
        self.at(rig.keys("⏎Dad"), &lang.is_seated("Dad"));
        self.at(rig.keys("⌧Mumm"), &lang.looks_like("Mum"));
        self.at(rig.keys("⏎⇲⏎"), &lang.ask_if_new("Mumm", "Mum"));
        self.at(rig.keys("⌫"), &lang.is_one_person("Mum"));
        self.at(rig.keys("⎋s"), lang.by_wins_less_losses());
        self.at(rig.keys("⇲"), lang.no_finished_game());
        rig.keys("⇱");
        self.at(rig.keys("⏎"), lang.about_own_net());
        self.at(rig.keys("↓⏎"), lang.about_correcting_everywhere());
        self.at(rig.keys("Dad⏎"), &lang.not_one_person("M", "Dad"));
        self.at(rig.keys("⌧Mum⏎"), &lang.ask_merge("M", "Mum"));
        self.rows(rig.keys("y"), &lang.separate("M"), 10);
        self.at(
            rig.click(&lang.separate("M")),
            &lang.ask_separate("M", "Mum"),
        );
        self.at(rig.keys("⎋⎋").think().keys("←"), lang.at_each_level());
        rig.keys("⎋⇱⏎⎋").click(lang.correct_a_name());
        let games = lang.finished_games(1);
        self.at(rig.keys("Kim⏎⏎⏎"), &lang.ask_earlier_games(&games));
        self.at(rig.keys("↓"), lang.about_earlier_games_too());
    }

    fn lessons_and_puzzles(&mut self) {
        let lang = self.lang;
        let rig = &mut self.ready(Rig::home());
        self.at(rig.keys("?"), lang.keys_title());
        for &page in RulePage::ALL {
            self.at(rig.keys("→"), lang.rule_title(page));
        }
        self.at(
            rig.keys("⎋").click(lang.learn()),
            lang.lesson_title(Lesson::Ring),
        );
        for &lesson in Lesson::ALL {
            self.at(rig.keys("⏎"), lang.lesson_task(lesson));
            if lesson != Lesson::Place {
                self.at(rig.keys("i"), lang.key_answer());
                self.at(rig.place("i9"), lang.lesson_miss(lesson));
                rig.keys("→");
            }
            self.at(rig.solve(lesson.exercise()), lang.lesson_praise(lesson));
        }
        self.at(rig.keys("⏎"), lang.key_hint());
        self.at(rig.keys("i"), lang.key_answer());
        let answer = aimed_at(rig.keys("i").think());
        self.at(rig, &lang.exercise_hint(ExerciseHint::Move(answer)));
        self.at(rig.keys("⏎"), lang.key_hint());
        let helped = self.either(
            "That wins, but you were shown a move.",
            "Gagné, mais avec un coup de pouce.",
        );
        self.at(rig.keys("i").think().keys("i⏎"), helped);
        self.at(rig.keys("⎋"), lang.daily_puzzle());
        self.at(rig.keys("↓⏎"), lang.key_hint());
    }

    fn play(&mut self, table: &str) {
        let lang = self.lang;
        let timed = format!("{table} {ONE_TIMED_GAME}");
        let rig = &mut self.ready(Rig::playing(&timed));

        for (keys, words) in [
            (
                ":f5⏎",
                illegal(lang, "f5", IllegalMove::Square(Colour::Red)).as_str(),
            ),
            (":zz⏎", &lang.not_a_slot_name("zz")),
            (
                ":a5⏎",
                &illegal(lang, "a5", IllegalMove::EdgeOf(Colour::White)),
            ),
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
            ("⎋⎋↓↓↓↓↓⏎", lang.about_switching_the_net()),
        ] {
            self.at(rig.keys(keys), words);
        }
    }

    fn endings(&mut self, table: &str) {
        let lang = self.lang;
        let timed = format!("{table} {ONE_TIMED_GAME}");
        let rig = &mut self.ready(Rig::playing(&format!("{timed} {MIDDLE}")));
        for (keys, words) in [
            (":e7⏎", lang.key_review()),
            ("v", lang.key_step()),
            ("?", lang.key_ends()),
            ("⎋⎋⏎", lang.rematch()),
        ] {
            self.at(rig.keys(keys), words);
        }
        for moves in [LINE, drawn_game(), "f6 resign", "timeout"] {
            let rig = &mut self.ready(Rig::playing(&format!("{table} {moves}")));
            let game = rig.series().game();
            let explanation = lang.explanation(game, game.ending().unwrap());
            self.still_at(rig, &explanation);
        }
        let rig = &mut self.ready(Rig::playing(&format!("{timed} {MIDDLE}")));
        self.at(
            rig.break_the_disk().place("b2"),
            self.either("NOT SAVED", "NON SAUVEGARDÉ"),
        );
    }

    fn evening(&mut self) {
        let lang = self.lang;
        let rig = &mut self.ready(Rig::with_saves(&[
            "[Red 'Ana'] [WhiteComputer 'hard'] resign",
        ]));
        self.at(rig.click(lang.past_matches()).keys("s"), lang.all_time());
        self.rows(
            rig.keys("⎋⎋")
                .click(lang.evening())
                .keys("Bo,Cy,Di,Ed,Fay,Gus,Hal,Ivy,Jo,Kit,Lu⏎"),
            lang.who_is_here(),
            19,
        );
        self.at(
            rig.keys("↓↓↓→⇱→"),
            self.either("‹ safety net ›", "‹ filet ›"),
        );
        assert_shown(rig, lang.about_guest());
        self.at(rig.keys("⇲⏎s"), lang.sits_out());
        self.at(rig.keys("n"), lang.save_changes());
        rig.keys("⎋");
        self.at(rig.keys("⏎").place(RING), lang.see_standings());
        self.at(rig.keys("⏎e"), lang.ask_end_evening());
        self.at(rig.keys("y"), lang.beat_heading());
        let mut games =
            "[EveningRotation 'round'] [EveningPlayers \"Ana, Bo, Grandma\"]".to_owned();
        for (red, white) in [("Ana", "Bo"), ("Grandma", "Ana"), ("Bo", "Grandma")] {
            games += &format!("[Red '{red}'] [White '{white}'] [First 'Red'] resign ");
        }
        let rig = &mut self.ready(Rig::playing(&games));
        self.still_at(rig, lang.another_round());
        let winners = lang.leaders(&rig.series().standings(), true);
        self.at(rig.keys("↓⏎"), &winners);
        assert_shown(
            rig,
            &lang.level_in_everything(&lang.list(["Ana", "Bo", "Grandma"])),
        );
    }

    fn net(&mut self, table: &str) {
        let lang = self.lang;
        let record = format!("{table} [WhiteSafetyNet 'on'] d6 b2 f6 j2 e5");
        let rig = &mut self.ready(Rig::playing(&record));
        self.at(rig.place("h8"), lang.stop());
        self.at(rig.keys("⏎"), lang.not_there());
        let (_, cursor) = rig.frame();
        assert_ne!(rig.keys("←").frame().1, cursor);
        self.still_at(rig, lang.play_on_ok());
        self.at(rig.keys("r"), &lang.refusal(Refusal::NothingToRedo));
        let hint = if table.contains("Red2") {
            lang.refusal(Refusal::HintInDoubles)
        } else {
            self.either(
                "Hint: e7 blocks a winning move.",
                "Indice : e7 bloque un coup gagnant.",
            )
            .into()
        };
        self.at(rig.keys("i"), &hint);
        rig.shows(lang.not_there());
        let danger = lang.danger(&[slot("h8"), slot("e7")], Colour::Red);
        self.at(rig.keys("d"), &danger);
        self.at(rig.keys("⎋u"), &lang.withdrawn(slot("h8")));
    }

    fn engine(&mut self) {
        let lang = self.lang;
        let rig = &mut self.ready(Rig::playing("[WhiteComputer \"hard\"] d2 b10 f2 j10"));
        let hint = self.either(
            "Hint: e3 makes a threat on your edge, which cannot be blocked. It wins in 2 pieces.",
            "Indice : e3 crée sur votre bord une menace imparable. Victoire en 2 pièces.",
        );
        self.at(rig.keys("i"), hint);
        let judgement = self.either("Computer played h10", "L'ordinateur a joué h10");
        self.at(rig.keys("⏎"), judgement);
        let rig = &mut self.ready(Rig::playing("f6 b10 d6 b8 e7 b4 j2 j10 e5"));
        self.at(rig.keys("a"), lang.find_a_better_move());
        self.at(
            rig.place("f5"),
            &illegal(lang, "f5", IllegalMove::Square(Colour::Red)),
        );
        self.at(rig.place("b2"), lang.key_try_again());
        self.at(rig.place("e5"), lang.key_why());
        self.at(rig.keys("d"), &lang.missed_a_win(slot("j10")));
        self.at(rig.keys("dd"), &lang.also_missed_a_win(slot("j10")));
        self.at(
            rig.keys("w"),
            &lang.put_off_the_win(lang.colour(Colour::Red)),
        );
        self.at(rig.keys("←"), lang.key_try());
        self.at(rig.keys("n"), lang.find_a_better_move());
        self.at(rig.keys("i").think(), self.either("Look for", "Cherchez"));
        self.at(rig.keys("v→"), lang.key_why());
        self.at(rig.keys("⇲p"), lang.step_back_to_play());

        let rig = &mut self.ready(Rig::playing("d6 h10 b4 i5 e5 c9 d4 i7 c7 j10 b6 c3 c5"));
        self.at(rig.keys("a").think().keys("d"), lang.key_defence());
        self.at(rig.keys("d"), &lang.begins_a_faster_attack(slot("b10")));
        let rig = &mut self.ready(Rig::playing("d6 b2 f6 j2 e5 b10 resign"));
        self.at(rig.keys("a"), &lang.won_at_once(slot("e7")));
    }
}
