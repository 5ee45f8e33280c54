//! The list of lessons and puzzles.

use super::menu::{Item, Kind, Menu};
use crate::{
    board::{Arrow, Scene},
    engine::PuzzleSize,
    lessons::{self, Lesson},
    progress::{Day, Milestone, Progress},
    session::Subject,
    settings::{Setting, Settings},
    ui::route::Route,
};

/// It opens at the first lesson still to do, or else at the puzzles.
pub(in crate::ui) fn learn(progress: &Progress) -> Menu {
    let (today, place) =
        (Day::today(), progress.next_lesson().map_or(Lesson::ALL.len(), |it| it as usize));
    let items = move |&Settings { lang, progress, .. }: &Settings| {
        let lesson = |it: Lesson| {
            let mark =
                if progress.has_finished(it) { "✓ ".into() } else { format!("{}.", it.number()) };
            Item::new(
                format!("{mark} {}", lang.lesson(it).title),
                Route::Practise(Subject::Lesson(it)),
            )
        };
        let daily = format!(
            "{}{}",
            lang.daily_puzzle(),
            if progress.daily == Some(today) { " ✓" } else { "" }
        );
        let size = progress.skill.size();
        let resized = |arrow: Arrow| {
            Setting::Progress(Milestone::Skill(
                progress.skill.at(arrow.choose(size, &PuzzleSize::ALL)),
            ))
        };
        let rest = [
            Item::new(lang.puzzles(), Route::Puzzles)
                .adjusting(lang.puzzle_size(size), resized)
                .about(lang.about_puzzles(progress.puzzles_solved)),
            Item::new(daily, Route::Practise(Subject::Daily(today))),
            Item::new(lang.rules(), Route::Rules),
        ];
        Lesson::ALL.map(lesson).into_iter().chain(rest).collect()
    };
    Menu::titled(
        Kind::Plain,
        Some(Scene::new(lessons::showcase())),
        |cx| cx.lang.learn().into(),
        items,
    )
    .selecting(place)
}
