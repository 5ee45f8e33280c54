//! The menus that ask before a step that would lose something.

use super::{
    menu::{Item, Menu, MenuKind},
    saved_match::preview,
};
use crate::{
    board::Scene,
    people::Correction,
    rules::Colour,
    series::{Attendance, Name, Series},
    session::{Command, Span},
    settings::{Lang, Settings},
    store::Entry,
    text::Paths,
    typeset::clip,
    ui::{Confirmation, Context, PeopleChange, Route},
};

/// The most columns that a team's name takes in a question.
const TEAM_WIDTH: usize = 27;

pub(in crate::ui) fn confirmation(step: Confirmation, backdrop: Option<Scene>) -> Menu {
    let backdrop = match &step {
        Confirmation::Delete(entry) => preview(entry),
        Confirmation::EndEvening | Confirmation::Merge(_) | Confirmation::Separate(..) => None,
        _ => backdrop,
    };
    let step_for_title = step.clone();
    Menu::titled(
        MenuKind::Confirmation,
        backdrop,
        move |cx| question(&step_for_title, cx.lang),
        move |settings| items(&step, settings.lang),
    )
}

/// Asks whether a corrected name takes so many games of an earlier sitting with it.
pub(in crate::ui) fn earlier_games(change: PeopleChange, games: usize, can_split: bool) -> Menu {
    let items = move |settings: &Settings| {
        let lang = settings.lang;
        let route = |span| Route::Instead(Route::ChangePeople(change.clone(), Some(span)).into());
        let first = if can_split {
            Item::new(lang.only_this_sitting(), route(Span::ThisSitting))
                .about(lang.about_only_this_sitting())
        } else {
            Item::new(lang.no(), Route::Back)
        };
        let all = Item::new(lang.earlier_games_too(), route(Span::WholeMatch));
        vec![first, all.about(lang.about_earlier_games_too())]
    };
    let question = move |cx: &Context| cx.lang.ask_earlier_games(&cx.lang.finished_games(games));
    Menu::titled(MenuKind::Outcome, None, question, items)
}

/// The player is asked to confirm a step only when something is at stake.
pub(super) fn confirm_if(is_at_stake: bool, step: Confirmation) -> Route {
    if is_at_stake {
        Route::Confirm(step)
    } else {
        route_if_confirmed(step)
    }
}

fn route_if_confirmed(step: Confirmation) -> Route {
    match step {
        Confirmation::Resign(_) => Route::Command(Command::Resign),
        Confirmation::Undo(_) => Route::Command(Command::Undo),
        Confirmation::Restart => Route::Command(Command::Restart),
        Confirmation::ChangePartners => Route::Command(Command::ChangePartners),
        Confirmation::Promote => Route::Command(Command::Promote),
        Confirmation::EndEvening => Route::Attend(Attendance::End),
        Confirmation::NewMatch => Route::SetUp,
        Confirmation::Delete(entry) => Route::Delete(entry),
        Confirmation::Merge(correction) => Route::Correct(correction),
        Confirmation::Separate(saved, people) => Route::Correct(people.separation(&saved)),
    }
}

fn items(step: &Confirmation, lang: Lang) -> Vec<Item> {
    let yes = lang.yes(&name(step, lang).to_lowercase());
    let confirmed = Route::Instead(route_if_confirmed(step.clone()).into());
    vec![Item::new(lang.no(), Route::Back), Item::new(yes, confirmed)]
}

fn question(step: &Confirmation, lang: Lang) -> String {
    match step {
        Confirmation::Resign(team) => lang.ask_resign(&clip(team, TEAM_WIDTH)),
        Confirmation::Undo(series) => lang.ask_undo(&result(series, lang)),
        Confirmation::Restart => lang.ask_restart().into(),
        Confirmation::EndEvening => lang.ask_end_evening().into(),
        Confirmation::NewMatch | Confirmation::ChangePartners | Confirmation::Promote => {
            lang.ask_new_match().into()
        }
        Confirmation::Delete(entry) => lang.ask_delete(&which_match(entry, lang)),
        Confirmation::Merge(Correction { old, new, .. }) => {
            lang.ask_merge(&short(old), &short(new))
        }
        Confirmation::Separate(saved, people) => {
            let question = lang.ask_separate(&short(saved), &short(&people.profiles.person(saved)));
            lang.with_later_namesake(question, saved, people)
        }
    }
}

fn short(name: &Name) -> String {
    clip(name.as_str(), TEAM_WIDTH).into()
}

/// Its players and its score, and when it was played. A damaged save has only its file's name.
fn which_match(entry: &Entry, lang: Lang) -> String {
    let Some(series) = entry.series() else {
        return Paths::FileName.show(&entry.path);
    };
    let score = lang.score(&series.summary(), TEAM_WIDTH);
    match entry.stamp.played {
        Some(time) => format!("{score}\n{}", lang.date_and_time(time, lang.date_format())),
        None => score,
    }
}

/// Who won the last game and how, and the match if that decided it.
fn result(series: &Series, lang: Lang) -> String {
    let seating = &series.terms().seating;
    let team = |winner: Option<Colour>| match winner {
        Some(colour) => clip(&lang.team_at_sentence_start(seating, colour), TEAM_WIDTH).into(),
        None => String::new(),
    };
    let mut sentences = Vec::new();
    if let Some(ending) = series.game().ending() {
        sentences.push(lang.result(seating, ending, &team(ending.winner())));
    }
    if let Some(decision) = series.decision() {
        sentences.push(lang.decision(seating, decision, &team(decision.winner())));
    }
    sentences.join(". ")
}

fn name(step: &Confirmation, lang: Lang) -> &'static str {
    match step {
        Confirmation::Resign(_) => lang.resign(),
        Confirmation::Undo(_) => lang.undo_step(),
        Confirmation::Restart => lang.restart_step(),
        Confirmation::EndEvening => lang.end_evening(),
        Confirmation::NewMatch | Confirmation::Promote => lang.new_match(),
        Confirmation::ChangePartners => lang.change_partners(),
        Confirmation::Delete(_) => lang.delete(),
        Confirmation::Merge(_) => lang.merge_step(),
        Confirmation::Separate(..) => lang.separate_step(),
    }
}
