//! The list of lessons and puzzles.

use super::menu::{Item, Menu, MenuKind};
use crate::{
    board::{Arrow, Scene},
    learning::{Day, Lesson, Milestone, Progress, PuzzleSize, Subject, lessons},
    settings::{Setting, Settings},
    ui::Route,
};

/// It opens at the first lesson still to do, or else at the puzzles. The date is read for each frame
/// and each key, since the list may be left open overnight.
pub(in crate::ui) fn learn(progress: &Progress, today: fn() -> Day) -> Menu {
    let lesson_row = progress.next_lesson().map(|lesson| lesson.number() - 1);
    let puzzles_row = Lesson::ALL.len();
    let menu = Menu::titled(
        MenuKind::Plain,
        Some(Scene::new(lessons::showcase())),
        |cx| cx.lang.learn().into(),
        move |settings| items(settings, today()),
    );
    menu.selecting(lesson_row.unwrap_or(puzzles_row))
}

fn items(settings: &Settings, today: Day) -> Vec<Item> {
    let item = |&lesson: &Lesson| lesson_item(lesson, settings);
    let mut items = Vec::from_iter(Lesson::ALL.iter().map(item));
    items.push(puzzles_item(settings));
    items.push(daily_item(today, settings));
    items.push(Item::new(settings.lang.rules(), Route::Rules));
    items
}

fn lesson_item(lesson: Lesson, settings: &Settings) -> Item {
    let title = settings.lang.lesson_title(lesson);
    let label = if settings.progress.has_finished(lesson) {
        format!("✓  {title}")
    } else {
        format!("{}. {title}", lesson.number())
    };
    Item::new(label, Route::Practise(Subject::Lesson(lesson)))
}

fn puzzles_item(settings: &Settings) -> Item {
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

fn daily_item(today: Day, settings: &Settings) -> Item {
    let tick = if settings.progress.daily == Some(today) {
        " ✓"
    } else {
        ""
    };
    let label = format!("{}{tick}", settings.lang.daily_puzzle());
    Item::new(label, Route::Practise(Subject::Daily(today)))
}
