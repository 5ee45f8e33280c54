//! The start screen.

use ratatui::style::Style;

use super::menu::{Item, Page};
use crate::{
    board::Scene,
    lessons,
    series::{Mode, Seat, Series},
    settings::Settings,
    store::Entry,
    ui::{route::Route, widgets::Pen},
};

pub(in crate::ui) struct Home {
    /// The match that it offers to continue.
    recent: Option<Entry>,
}

impl Home {
    const SCORE_WIDTH: usize = 29;

    pub fn new(recent: Option<Entry>) -> Self {
        Self { recent: recent.filter(|entry| entry.record().is_ok()) }
    }
}

impl Page for Home {
    const CLOSES: bool = false;

    fn items(&self, settings: &Settings) -> Vec<Item> {
        let lang = settings.lang;
        let resume = self.recent.as_ref().and_then(|entry| {
            let series = entry.series()?;
            let (game, moves) =
                (lang.game_number(series.number(), None), lang.moves(series.game().moves().len()));
            let about = format!("{}\n{game}, {moves}", lang.score(series, Self::SCORE_WIDTH));
            Some(Item::new(lang.continue_match(), Route::Resume(entry.path.clone())).about(about))
        });
        let singles = settings.terms(Mode::Singles);
        let rest = [
            Item::new(lang.play_singles(), Route::Begin(Series::new(singles.clone(), Seat::Red)))
                .about(lang.about_singles()),
            Item::new(lang.play_doubles(), Route::SetUp(settings.terms(Mode::Doubles)))
                .about(lang.about_doubles()),
            Item::new(lang.set_up(), Route::SetUp(singles)).about(lang.about_set_up()),
            Item::new(lang.learn(), Route::Lessons).about(lang.about_learn()),
            Item::new(lang.rules(), Route::Rules),
            Item::new(lang.past_matches(), Route::Archive).about(lang.about_past_matches()),
            Item::new(lang.settings(), Route::Settings),
            Item::new(lang.quit(), Route::Quit),
        ];
        resume.into_iter().chain(rest).collect()
    }

    fn heading(&self, pen: &mut Pen) {
        let lang = pen.canvas.theme.lang;
        pen.title(lang.title());
        pen.paragraph(lang.tagline(), Style::new());
    }

    fn backdrop(&self, selected: usize) -> Option<Scene> {
        let recent = self.recent.as_ref().and_then(Entry::series).filter(|_| selected == 0);
        let shown = recent.map(Series::game).filter(|game| game.running_clock().is_none());
        Some(Scene::new(shown.map_or_else(lessons::showcase, |game| *game.position())))
    }
}
