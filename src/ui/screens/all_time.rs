//! The standings over every saved match.

use ratatui::style::Style;

use crate::{
    engine::Level,
    series::{Scoresheet, Standings, Tally},
    store::LoadError,
    text::Paths,
    ui::{
        input::{Gesture, Key},
        keys::{Keymap, Listed},
        route::Route,
        screen::{Context, Controls, Screen},
        widgets::{Canvas, Chosen, List, Step, standings},
    },
};

pub(in crate::ui) struct AllTime {
    standings: Standings,
    damaged: Vec<LoadError>,
    list: List,
}

impl AllTime {
    pub fn new((scoresheet, damaged): (Scoresheet, Vec<LoadError>)) -> Self {
        Self { standings: scoresheet.standings(), damaged, list: List::default() }
    }
}

impl Controls for AllTime {
    type Action = Step;

    fn keys(&self, cx: &Context) -> Keymap<Step> {
        List::keys(cx.lang, cx.lang.key_back(), |step| step).key(
            Key::Escape,
            Step::Enter,
            cx.lang.key_back(),
            Listed::InHelp,
        )
    }

    fn act(&mut self, step: Step, _: &Context) -> Option<Route> {
        (self.list.step(step, self.standings.rows.len()) == Some(Chosen::Activate))
            .then_some(Route::Back)
    }
}

impl Screen for AllTime {
    fn gesture(&mut self, gesture: Gesture, _: &Context) -> Option<Route> {
        self.list.point(gesture, self.standings.rows.len());
        None
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let (palette, lang, ranked) = (&canvas.theme.palette, cx.lang, &self.standings.rows);
        let mut pen = canvas.pen(cx.layout.sheet);
        if let Some(error) = self.damaged.first() {
            let more = if self.damaged.len() > 1 {
                format!(" (+{})", self.damaged.len() - 1)
            } else {
                String::new()
            };
            let words = lang.skipped(&Paths::FileName.show(error.path())) + &more;
            let area = pen.take_last(pen.rows_for(&words).min(2));
            pen.canvas.pen(area).paragraph(&words, palette.accent);
        }
        let Some(selected) = ranked.get(self.list.selected) else {
            pen.title(lang.all_time());
            return pen.paragraph(lang.no_standings(), Style::new());
        };
        let levels = pen.take_last(Level::ALL.len() as u16 + 1);
        standings::draw(&mut pen, lang.all_time(), &self.standings, Some(&self.list), |_| {
            String::new()
        });
        let mut pen = canvas.pen(levels);
        pen.gap(0);
        for (level, tally) in
            Level::ALL.into_iter().zip(selected.against).filter(|it| it.1 != Tally::default())
        {
            let row = pen.take(1);
            let row = pen.canvas.write_right(row, &standings::figures(tally), Style::new());
            let words = pen.canvas.fit_name(&lang.entrant(selected), row.width, |name| {
                format!("{name}{}{}", lang.versus(), lang.level(level))
            });
            pen.canvas.write(row, &words, palette.quiet);
        }
    }
}
