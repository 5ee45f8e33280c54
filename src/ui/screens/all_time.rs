//! The standings over every saved match, and each person's score against each opponent.

use std::path::PathBuf;

use ratatui::style::Style;

use crate::{
    series::{Standing, Standings},
    session::{AllTimeStandings, Job, JobResult},
    text::Paths,
    ui::{
        input::{Gesture, Key},
        keys::{Keymap, Listed},
        route::Route,
        screen::{Context, Controls, Screen},
        widgets::{Canvas, Chosen, List, Pen, Step, standings},
    },
};

#[derive(Default)]
pub(in crate::ui) struct AllTime {
    /// `None` while the saves are being read.
    results: Option<AllTimeStandings>,
    people: List,
    /// Set while the chosen person's opponents have the whole screen.
    opponents: Option<List>,
}

#[derive(Clone, Copy)]
pub(in crate::ui) enum Action {
    List(Step),
    Back,
}

impl AllTime {
    fn chosen(&self) -> Option<&Standing> {
        let results = self.results.as_ref()?;
        results.standings.rows.get(self.people.selected)
    }

    /// The list that the keys move in, and its length.
    fn list(&mut self) -> (&mut List, usize) {
        let people = self
            .results
            .as_ref()
            .map_or(0, |results| results.standings.rows.len());
        let faced = self.chosen().map_or(0, |person| person.against.len());
        match &mut self.opponents {
            Some(list) => (list, faced),
            None => (&mut self.people, people),
        }
    }

    fn go_back(&mut self) -> Option<Route> {
        match self.opponents.take() {
            Some(_) => None,
            None => Some(Route::Back),
        }
    }

    fn enter_opens_opponents(&self) -> bool {
        self.opponents.is_none()
            && self
                .chosen()
                .is_some_and(|person| !person.against.is_empty())
    }
}

impl Controls for AllTime {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        let lang = cx.lang;
        let keys = List::keys(lang, lang.key_opponents(), Action::List);
        if self.enter_opens_opponents() {
            return keys.key(Key::Escape, Action::Back, lang.key_back(), Listed::Always);
        }
        keys.described(Key::Enter, lang.key_back(), Listed::InHelp)
            .key(Key::Escape, Action::Back, lang.key_back(), Listed::Always)
    }

    fn act(&mut self, action: Action, _: &Context) -> Option<Route> {
        match action {
            Action::List(Step::Enter) if self.enter_opens_opponents() => {
                self.opponents = Some(List::default());
            }
            Action::List(Step::Enter) | Action::Back => return self.go_back(),
            Action::List(step) => {
                let (list, rows) = self.list();
                list.step(step, rows);
            }
        }
        None
    }
}

impl Screen for AllTime {
    fn gesture(&mut self, gesture: Gesture, _: &Context) -> Option<Route> {
        let (list, rows) = self.list();
        if list.point(gesture, rows) == Some(Chosen::Activate) && self.enter_opens_opponents() {
            self.opponents = Some(List::default());
        }
        None
    }

    fn is_loading(&self) -> bool {
        self.results.is_none()
    }

    fn job(&self) -> Option<Job> {
        match self.results {
            Some(_) => None,
            None => Some(Job::AllTime),
        }
    }

    fn take_result(&mut self, _: Job, result: JobResult, _: &Context) -> Option<Route> {
        if let JobResult::AllTime(results) = result {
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
        let Some(chosen) = self.chosen() else {
            pen.title(lang.all_time());
            return pen.paragraph(lang.no_standings(), Style::new());
        };
        let everyone = &results.standings;
        if self.opponents.is_some() {
            return draw_opponents(&mut pen, everyone, chosen, self.opponents.as_ref());
        }

        // Everyone's rows take at most half of the screen, and the opponents have the rest.
        let rows = everyone
            .rows
            .len()
            .min(usize::from(pen.area.height / 2) - 1);
        let table = pen.take(1 + rows as u16);
        let no_remark = |_: &Standing| String::new();
        standings::draw(
            &mut pen.canvas.pen(table),
            lang.all_time(),
            everyone,
            Some(&self.people),
            no_remark,
        );
        draw_count_out_of_sight(&mut pen, everyone.rows.len() - rows);
        draw_opponents(&mut pen, everyone, chosen, None);
        if pen.area.height > 1 {
            pen.gap(0);
            pen.line(lang.counted_in_games(), pen.canvas.theme.palette.quiet);
        }
    }
}

/// Takes a row, which is blank if everyone is in sight.
fn draw_count_out_of_sight(pen: &mut Pen, count: usize) {
    let theme = pen.canvas.theme;
    let row = pen.take(1);
    if count > 0 {
        let words = format!("  {}", theme.lang.more_rows("↑↓", count));
        pen.canvas.write(row, &words, theme.palette.quiet);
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

/// With no list to scroll, it shows those faced most often, and says how many more there are.
fn draw_opponents(pen: &mut Pen, everyone: &Standings, person: &Standing, list: Option<&List>) {
    let theme = pen.canvas.theme;
    let lang = theme.lang;
    let opponents = everyone.opponents_of(person);
    if opponents.is_empty() {
        return;
    }
    let title = pen
        .canvas
        .fit_name(&lang.entrant(person), pen.area.width, |name| {
            lang.against(name)
        });
    standings::draw_heading(pen, &title);

    if list.is_none() && opponents.len() > usize::from(pen.area.height) {
        let row = pen.take_last(1);
        let words = lang.more_opponents(opponents.len() - usize::from(pen.area.height));
        pen.canvas
            .write(row, &format!("  {words}"), theme.palette.quiet);
    }
    let top = List::default();
    let in_sight: Vec<_> = list
        .unwrap_or(&top)
        .in_sight(&opponents, pen.area.height)
        .collect();
    for (_, (opponent, _)) in &in_sight {
        pen.canvas.introduce(&lang.entrant(opponent));
    }
    for (index, &(opponent, tally)) in in_sight {
        let (row, style) = pen.row_of(list, index);
        let rest = pen
            .canvas
            .write_right(row, &standings::figures(tally), style);
        pen.canvas.write_name(rest, &lang.entrant(opponent), style);
    }
}
