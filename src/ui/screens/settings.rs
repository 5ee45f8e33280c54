//! The menu of settings.

use super::menu::{Item, Menu, MenuKind};
use crate::{
    board::{Arrow, Scene},
    settings::{Lang, Setting, Settings, ThemeName},
    ui::Route,
};

pub(in crate::ui) fn settings(backdrop: Option<Scene>) -> Menu {
    Menu::titled(
        MenuKind::Plain,
        backdrop,
        |cx| cx.lang.settings().into(),
        items,
    )
}

fn items(now: &Settings) -> Vec<Item> {
    let lang = now.lang;
    let next_lang = |arrow: Arrow| Setting::Lang(arrow.choose(lang, &Lang::ALL));
    let next_theme = |arrow: Arrow| Setting::Theme(arrow.choose(now.theme, &ThemeName::ALL));
    let switch = |label, is_on: bool, set: fn(bool) -> Setting| {
        Item::setting(label, lang.switch(is_on), |_| set(!is_on))
    };
    vec![
        Item::setting(lang.language(), lang.own_name(), next_lang),
        Item::setting(lang.theme(), lang.theme_name(now.theme), next_theme),
        switch(lang.mark_threats(), now.mark_threats, Setting::MarkThreats)
            .about(lang.about_mark_threats()),
        switch(lang.turn_board(), now.turn_board, Setting::TurnBoard)
            .about(lang.about_turn_board()),
        switch(lang.trace_wins(), now.trace_wins, Setting::TraceWins)
            .about(lang.about_trace_wins()),
        switch(lang.tap_twice(), now.tap_twice, Setting::TapTwice).about(lang.about_tap_twice()),
        Item::new(lang.back(), Route::Back),
    ]
}
