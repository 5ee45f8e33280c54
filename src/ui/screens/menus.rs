//! The small menus.

use super::menu::{Item, Page};
use crate::{
    board::Scene,
    lessons::{self, Lesson},
    series::Series,
    session::Command,
    settings::{Lang, Setting, Settings, ThemeName},
    typeset::clip,
    ui::{
        route::{Question, Route},
        widgets::Pen,
    },
};

pub(in crate::ui) struct Pause {
    pub series: Series,
    pub backdrop: Option<Scene>,
}

impl Page for Pause {
    fn items(&self, settings: &Settings) -> Vec<Item> {
        let (lang, series, game) = (settings.lang, &self.series, self.series.game());
        // A question is asked only when something is at stake.
        let ask =
            |at_stake, question| if at_stake { Route::Ask(question) } else { answer(question) };
        let team = lang.team(&series.terms().seating, game.position().mover());
        let resign = Item::new(
            lang.resign(),
            ask(series.computer_to_move().is_none(), Question::Resign(team)),
        );
        let leaves_moves = series.has_moves() && series.is_unfinished();
        let hidden = if self.backdrop.is_none() { lang.board_hidden() } else { "" };
        let mut items = vec![Item::new(lang.back_to_game(), Route::Back).about(hidden)];
        items.extend(game.ending().is_none().then_some(resign));
        items.extend([
            Item::new(lang.restart(), ask(!game.moves().is_empty(), Question::Restart)),
            Item::new(
                lang.new_match(),
                ask(leaves_moves, Question::NewMatch(series.terms().clone())),
            ),
            Item::new(lang.settings(), Route::Settings),
            Item::new(lang.start_screen(), Route::Home),
            Item::new(lang.quit(), Route::Quit),
        ]);
        items
    }

    fn heading(&self, pen: &mut Pen) {
        pen.title(pen.canvas.theme.lang.paused());
    }

    fn backdrop(&self, _: usize) -> Option<Scene> {
        self.backdrop
    }
}

/// Where Yes leads.
fn answer(question: Question) -> Route {
    match question {
        Question::Resign(_) => Route::Command(Command::Resign),
        Question::Restart => Route::Command(Command::Restart),
        Question::NewMatch(terms) => Route::SetUp(terms),
        Question::Delete(entry) => Route::Delete(entry),
    }
}

pub(in crate::ui) struct Confirm {
    pub question: Question,
    pub backdrop: Option<Scene>,
}

impl Confirm {
    /// The question, and the name of the step.
    fn words(&self, lang: Lang) -> (String, &'static str) {
        match &self.question {
            Question::Resign(team) => (lang.ask_resign(&clip(team, 27)), lang.resign()),
            Question::Restart => (lang.ask_restart().into(), lang.restart()),
            Question::NewMatch(_) => (lang.ask_new_match().into(), lang.new_match()),
            Question::Delete(_) => (lang.ask_delete().into(), lang.delete()),
        }
    }
}

impl Page for Confirm {
    const ASKS: bool = true;

    fn items(&self, settings: &Settings) -> Vec<Item> {
        let (lang, yes) = (settings.lang, Route::Instead(answer(self.question.clone()).into()));
        vec![
            Item::new(lang.no(), Route::Back),
            Item::new(lang.yes(&self.words(lang).1.to_lowercase()), yes),
        ]
    }

    fn heading(&self, pen: &mut Pen) {
        pen.title(&self.words(pen.canvas.theme.lang).0);
    }

    fn backdrop(&self, _: usize) -> Option<Scene> {
        self.backdrop.filter(|_| !matches!(self.question, Question::Delete(_)))
    }
}

pub(in crate::ui) struct Preferences {
    pub backdrop: Option<Scene>,
}

impl Page for Preferences {
    fn items(&self, now: &Settings) -> Vec<Item> {
        let lang = now.lang;
        let switch = |label, on: bool, set: fn(bool) -> Setting| {
            Item::setting(label, lang.switch(on), |_| set(!on))
        };
        vec![
            Item::setting(lang.language(), lang.own_name(), |it| {
                Setting::Lang(it.choose(lang, &Lang::ALL))
            }),
            Item::setting(lang.theme(), lang.theme_name(now.theme), |it| {
                Setting::Theme(it.choose(now.theme, &ThemeName::ALL))
            }),
            switch(lang.mark_threats(), now.mark_threats, Setting::MarkThreats)
                .about(lang.about_mark_threats()),
            switch(lang.turn_board(), now.turn_board, Setting::TurnBoard)
                .about(lang.about_turn_board()),
            Item::new(lang.back(), Route::Back),
        ]
    }

    fn heading(&self, pen: &mut Pen) {
        pen.title(pen.canvas.theme.lang.settings());
    }

    fn backdrop(&self, _: usize) -> Option<Scene> {
        self.backdrop
    }
}

pub(in crate::ui) struct Lessons;

impl Page for Lessons {
    fn items(&self, settings: &Settings) -> Vec<Item> {
        let lang = settings.lang;
        let item = |it: Lesson| {
            Item::new(format!("{}. {}", it as usize + 1, lang.lesson(it).title), Route::Lesson(it))
        };
        Lesson::ALL.map(item).into_iter().chain([Item::new(lang.back(), Route::Back)]).collect()
    }

    fn heading(&self, pen: &mut Pen) {
        pen.title(pen.canvas.theme.lang.learn());
    }

    fn backdrop(&self, _: usize) -> Option<Scene> {
        Some(Scene::new(lessons::showcase()))
    }
}
