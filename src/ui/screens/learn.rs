//! The list of lessons and puzzles.

use super::menu::{Item, Kind, Menu};
use crate::{
    board::{Arrow, Scene},
    learning::{Day, Lesson, Milestone, Progress, PuzzleSize, Subject, lessons},
    settings::{Setting, Settings},
    ui::route::Route,
};

/// It opens at the first lesson still to do, or else at the puzzles. The date is read for each frame
/// and each key, since the list may be left open overnight.
pub(in crate::ui) fn learn(progress: &Progress, today: fn() -> Day) -> Menu {
    let place = progress
        .next_lesson()
        .map_or(Lesson::ALL.len(), |lesson| lesson as usize);
    let menu = Menu::titled(
        Kind::Plain,
        Some(Scene::new(lessons::showcase())),
        |cx| cx.lang.learn().into(),
        move |settings| items(settings, today()),
    );
    menu.selecting(place)
}

fn items(settings: &Settings, today: Day) -> Vec<Item> {
    let mut items = Vec::from(Lesson::ALL.map(|each| lesson(each, settings)));
    items.push(ladder(settings));
    items.push(daily(today, settings));
    items.push(Item::new(settings.lang.rules(), Route::Rules));
    items
}

fn lesson(lesson: Lesson, settings: &Settings) -> Item {
    let title = settings.lang.lesson(lesson).title;
    let label = if settings.progress.has_finished(lesson) {
        format!("✓  {title}")
    } else {
        format!("{}. {title}", lesson.number())
    };
    Item::new(label, Route::Practise(Subject::Lesson(lesson)))
}

fn ladder(settings: &Settings) -> Item {
    let lang = settings.lang;
    let skill = settings.progress.skill;
    let resized = |arrow: Arrow| {
        let size = arrow.choose(skill.size(), &PuzzleSize::ALL);
        Setting::Progress(Milestone::Skill(skill.at(size)))
    };
    Item::new(lang.puzzles(), Route::Puzzles)
        .adjusting(lang.puzzle_size(skill.size()), resized)
        .about(lang.about_puzzles(&settings.progress))
}

fn daily(today: Day, settings: &Settings) -> Item {
    let tick = if settings.progress.daily == Some(today) {
        " ✓"
    } else {
        ""
    };
    let label = format!("{}{tick}", settings.lang.daily_puzzle());
    Item::new(label, Route::Practise(Subject::Daily(today)))
}
