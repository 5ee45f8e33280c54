//! The end of a match.

use ratatui::style::Style;

use super::menu::{Item, Page};
use crate::{
    board::Scene,
    series::{Decision, Series},
    session::Command,
    settings::Settings,
    ui::{route::Route, widgets::Pen},
};

pub(in crate::ui) struct Results(pub Series);

impl Results {
    const ITEMS: usize = 5;
}

impl Page for Results {
    const IGNORES_REPEATS: bool = true;

    fn items(&self, settings: &Settings) -> Vec<Item> {
        let lang = settings.lang;
        let items: [_; Self::ITEMS] = [
            Item::new(lang.rematch(), Route::Command(Command::Rematch)),
            Item::new(lang.replay_title(), Route::LookBack),
            Item::new(lang.new_match(), Route::SetUp(self.0.terms().clone())),
            Item::new(lang.start_screen(), Route::Home),
            Item::new(lang.quit(), Route::Quit),
        ];
        items.into()
    }

    /// The winners, with as many games as fit above the menu, the latest kept.
    fn heading(&self, pen: &mut Pen) {
        let (series, theme, width) = (&self.0, pen.canvas.theme, pen.area.width);
        let (lang, seating) = (theme.lang, &series.terms().seating);
        let decision = series.decision().unwrap_or(Decision::Tied);
        let (team, style) = pen.canvas.winners(seating, decision.winner());
        let words =
            pen.canvas.fit_name(&team, width - 1, |team| lang.decision(seating, decision, team));
        pen.line(&format!(" {words} "), style.reversed().bold());
        pen.line(&lang.score(series, width.into()), Style::new().bold());
        pen.gap(series.number() + Self::ITEMS + 1);
        let room = usize::from(pen.area.height).saturating_sub(Self::ITEMS);
        for (index, game) in series.games().enumerate().skip(series.number().saturating_sub(room)) {
            let (seating, row) = (&game.terms().seating, pen.take(1));
            let row = pen.canvas.write(row, &format!("{:>2}. ", index + 1), theme.palette.quiet);
            let (team, style) =
                pen.canvas.winners(seating, game.ending().and_then(|it| it.winner()));
            let words = game.ending().map(|it| {
                pen.canvas.fit_name(&team, row.width, |team| lang.result(seating, it, team))
            });
            pen.canvas.write(row, words.as_deref().unwrap_or(lang.unfinished()), style);
        }
    }

    fn backdrop(&self, _: usize) -> Option<Scene> {
        None
    }
}
