//! The small menus.

use std::rc::Rc;

use super::menu::{Item, Kind, Menu};
use crate::{
    board::Scene,
    series::{Attendance, Series},
    session::Command,
    settings::{Lang, Setting, Settings, ThemeName},
    store::Entry,
    text::Paths,
    typeset::clip,
    ui::{
        route::{Question, Route},
        screen::Context,
    },
};

pub(in crate::ui) fn pause(series: Series, backdrop: Option<Scene>) -> Menu {
    let has_people = !series.people().is_empty();
    let items = move |settings: &Settings| {
        let lang = settings.lang;
        let game = series.game();
        // A question is asked only when something is at stake.
        let ask = |label, at_stake, question| {
            Item::new(
                label,
                if at_stake {
                    Route::Ask(question)
                } else {
                    answer(question)
                },
            )
        };
        let hidden = if backdrop.is_none() {
            lang.board_hidden()
        } else {
            ""
        };
        let mut items = vec![Item::new(lang.back_to_game(), Route::Back).about(hidden)];
        if game.ending().is_none() {
            let team = lang.team(&series.terms().seating, game.position().mover());
            items.push(ask(
                lang.resign(),
                series.computer_to_move().is_none(),
                Question::Resign(team),
            ));
        }
        if series.evening().is_some() {
            items.push(Item::new(lang.standings(), Route::Lobby));
        } else if series.can_change_partners() {
            items.push(Item::new(
                lang.change_partners(),
                Route::Command(Command::ChangePartners),
            ));
        }
        let leaves_moves = series.has_moves() && series.is_unfinished();
        items.extend([
            ask(lang.restart(), !game.moves().is_empty(), Question::Restart),
            ask(
                lang.new_match(),
                leaves_moves,
                Question::NewMatch(series.terms().clone()),
            ),
        ]);
        if has_people {
            let form = Route::Instead(Route::CorrectNames(None).into());
            items.push(Item::new(lang.correct_a_name(), form));
        }
        items.extend([
            Item::new(lang.settings(), Route::Settings),
            Item::new(lang.start_screen(), Route::Home),
            Item::new(lang.quit(), Route::Quit),
        ]);
        items
    };
    Menu::titled(Kind::Plain, backdrop, |cx| cx.lang.paused().into(), items)
}

/// Where Yes leads.
fn answer(question: Question) -> Route {
    match question {
        Question::Resign(_) => Route::Command(Command::Resign),
        Question::Restart => Route::Command(Command::Restart),
        Question::EndEvening => Route::Attend(Attendance::End),
        Question::NewMatch(terms) => Route::SetUp(terms),
        Question::Delete(entry) => Route::Delete(entry),
    }
}

/// The question, and the name of its step.
fn words(question: &Question, lang: Lang) -> (String, &'static str) {
    match question {
        Question::Resign(team) => (lang.ask_resign(&clip(team, 27)), lang.resign()),
        Question::Restart => (lang.ask_restart().into(), lang.restart_step()),
        Question::EndEvening => (lang.ask_end_evening().into(), lang.end_evening()),
        Question::NewMatch(_) => (lang.ask_new_match().into(), lang.new_match()),
        Question::Delete(_) => (lang.ask_delete().into(), lang.delete()),
    }
}

pub(in crate::ui) fn confirm(question: Question, backdrop: Option<Scene>) -> Menu {
    let (asked, backdrop) = (
        question.clone(),
        match &question {
            Question::Delete(entry) => preview(entry),
            Question::EndEvening => None,
            _ => backdrop,
        },
    );
    let items = move |&Settings { lang, .. }: &Settings| {
        let yes = Route::Instead(answer(question.clone()).into());
        vec![
            Item::new(lang.no(), Route::Back),
            Item::new(lang.yes(&words(&question, lang).1.to_lowercase()), yes),
        ]
    };
    Menu::titled(
        Kind::Question,
        backdrop,
        move |cx| words(&asked, cx.lang).0,
        items,
    )
}

pub(in crate::ui) fn settings(backdrop: Option<Scene>) -> Menu {
    let items = |now: &Settings| {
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
            switch(lang.trace_wins(), now.trace_wins, Setting::TraceWins)
                .about(lang.about_trace_wins()),
            switch(lang.tap_twice(), now.tap_twice, Setting::TapTwice)
                .about(lang.about_tap_twice()),
            Item::new(lang.back(), Route::Back),
        ]
    };
    Menu::titled(Kind::Plain, backdrop, |cx| cx.lang.settings().into(), items)
}

/// A saved match's last game, unless its clock is waiting: thinking about it would be free.
pub(super) fn preview(entry: &Entry) -> Option<Scene> {
    let game = entry.series()?.game();
    game.running_clock()
        .is_none()
        .then(|| Scene::new(*game.position()))
}

pub(in crate::ui) fn saved_match(entry: Rc<Entry>) -> Menu {
    let (shown, backdrop) = (Rc::clone(&entry), preview(&entry));
    let title = move |cx: &Context| match shown.record() {
        Ok(record) => cx.lang.score(&record.series, cx.layout.sheet.width.into()),
        Err(error) => cx.lang.load_error(error, Paths::FileName),
    };
    let items = move |&Settings { lang, .. }: &Settings| {
        let mut items = Vec::new();
        if entry.record().is_ok() {
            items.push(Item::new(lang.resume(), Route::Resume(entry.path.clone())));
            items.push(Item::new(
                lang.replay_title(),
                Route::Replay(Rc::clone(&entry)),
            ));
        }
        items.push(Item::new(
            lang.delete(),
            Route::Ask(Question::Delete(Rc::clone(&entry))),
        ));
        items.push(Item::new(lang.back(), Route::Back));
        items
    };
    Menu::titled(Kind::Plain, backdrop, title, items)
}
