//! The menu of one past match.

use std::sync::Arc;

use super::menu::{Item, Menu, MenuKind};
use crate::{
    board::Scene,
    settings::Lang,
    store::Entry,
    text::Paths,
    ui::{Confirmation, Context, Route},
};

pub(in crate::ui) fn saved_match(entry: Arc<Entry>) -> Menu {
    let backdrop = preview(&entry);
    let entry_for_title = Arc::clone(&entry);
    Menu::titled(
        MenuKind::Plain,
        backdrop,
        move |cx| title(&entry_for_title, cx),
        move |settings| items(&entry, settings.lang),
    )
}

/// The board of a saved match's last game. There is none if that game has a clock still to run,
/// since players could study the board without spending their time.
pub(super) fn preview(entry: &Entry) -> Option<Scene> {
    let game = entry.series()?.game();
    if game.running_clock().is_some() {
        return None;
    }
    Some(Scene::new(*game.position()))
}

fn title(entry: &Entry, cx: &Context) -> String {
    match &entry.contents {
        Ok(series) => cx
            .lang
            .score(&series.summary(), cx.layout.sheet.width.into()),
        Err(error) => cx.lang.load_error(error, Paths::FileName),
    }
}

fn items(entry: &Arc<Entry>, lang: Lang) -> Vec<Item> {
    let mut items = Vec::new();
    if let Some(series) = entry.series() {
        items.push(Item::new(lang.resume(), Route::Resume(entry.path.clone())));
        let replay = Route::Replay(Arc::clone(entry));
        items.push(Item::new(lang.replay_title(), replay));
        if series.decision().is_some() {
            items.reverse();
        }
    }
    let delete = Route::Confirm(Confirmation::Delete(Arc::clone(entry)));
    items.push(Item::new(lang.delete(), delete));
    items.push(Item::new(lang.back(), Route::Back));
    items
}
