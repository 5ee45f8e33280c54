//! The standings over every saved match.

use std::path::PathBuf;

use ratatui::style::Style;

use crate::{
    engine::Level,
    series::{Standing, Tally},
    session::{AllTimeStandings, Answer, Job},
    text::Paths,
    ui::{
        input::{Gesture, Key},
        keys::{Keymap, Listed},
        route::Route,
        screen::{Context, Controls, Screen},
        widgets::{Canvas, List, Pen, Step, standings},
    },
};

#[derive(Default)]
pub(in crate::ui) struct AllTime {
    /// `None` while the saves are being read.
    results: Option<AllTimeStandings>,
    list: List,
}

impl AllTime {
    fn rows(&self) -> usize {
        self.results
            .as_ref()
            .map_or(0, |results| results.standings.rows.len())
    }
}

impl Controls for AllTime {
    type Action = Step;

    fn keys(&self, cx: &Context) -> Keymap<Step> {
        let keys = List::keys(cx.lang, cx.lang.key_back(), |step| step);
        keys.key(Key::Escape, Step::Enter, cx.lang.key_back(), Listed::InHelp)
    }

    fn act(&mut self, step: Step, _: &Context) -> Option<Route> {
        if let Step::Enter = step {
            return Some(Route::Back);
        }
        self.list.step(step, self.rows());
        None
    }
}

impl Screen for AllTime {
    fn gesture(&mut self, gesture: Gesture, _: &Context) -> Option<Route> {
        self.list.point(gesture, self.rows());
        None
    }

    fn job(&self) -> Option<Job> {
        match self.results {
            Some(_) => None,
            None => Some(Job::AllTime),
        }
    }

    fn answer(&mut self, _: Job, answer: Answer, _: &Context) -> Option<Route> {
        if let Answer::AllTime(results) = answer {
            self.results = Some(results);
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let lang = cx.lang;
        let mut pen = canvas.pen(cx.layout.sheet);
        let Some(results) = &self.results else {
            pen.title(lang.all_time());
            return pen.paragraph(lang.adding_up(), Style::new());
        };
        draw_skipped(&mut pen, &results.skipped);
        let Some(selected) = results.standings.rows.get(self.list.selected) else {
            pen.title(lang.all_time());
            return pen.paragraph(lang.no_standings(), Style::new());
        };
        let levels = pen.take_last(Level::ALL.len() as u16 + 1);
        standings::draw(
            &mut pen,
            lang.all_time(),
            &results.standings,
            Some(&self.list),
            |_| String::new(),
        );
        draw_results_by_level(&mut canvas.pen(levels), selected);
    }
}

/// Names the first save that could not be read, at the foot of the screen.
fn draw_skipped(pen: &mut Pen, skipped: &[PathBuf]) {
    let theme = pen.canvas.theme;
    let Some((first, others)) = skipped.split_first() else {
        return;
    };
    let mut words = theme.lang.skipped(&Paths::FileName.show(first));
    if !others.is_empty() {
        words += &format!(" (+{})", others.len());
    }
    let area = pen.take_last(pen.rows_for(&words).min(2));
    pen.canvas.pen(area).paragraph(&words, theme.palette.accent);
}

fn draw_results_by_level(pen: &mut Pen, standing: &Standing) {
    let theme = pen.canvas.theme;
    let lang = theme.lang;
    pen.gap(0);
    for (level, tally) in Level::ALL.into_iter().zip(standing.against) {
        if tally == Tally::default() {
            continue;
        }
        let row = pen.take(1);
        let row = pen
            .canvas
            .write_right(row, &standings::figures(tally), Style::new());
        let phrase = |name: &str| format!("{name}{}{}", lang.versus(), lang.level(level));
        let words = pen
            .canvas
            .fit_name(&lang.entrant(standing), row.width, phrase);
        pen.canvas.write(row, &words, theme.palette.quiet);
    }
}
