//! The standings over every saved match. A name in them opens that person's page.

use ratatui::style::Style;

use crate::{
    board::Arrow,
    people::Correction,
    series::{LevelResults, Name, Page, Standing, Standings},
    session::{AllTimeStandings, Job, JobResult},
    settings::{Lang, Settings},
    store::Memory,
    ui::{
        Context, Controls, Gesture, Key, Keymap, Listed, Route, Screen, Target,
        widgets::{Canvas, Chosen, List, Pen, Step, standings},
    },
};

pub(in crate::ui) struct AllTime {
    /// `None` while the saves are being read.
    results: Option<Box<AllTimeStandings>>,
    page: Page,
    people: List,
    /// Whom to select once the results have been added up again.
    chosen_before: Option<Name>,
}

#[derive(Clone, Copy)]
pub(in crate::ui) enum Action {
    List(Step),
    TurnPage(Arrow),
    Back,
}

impl AllTime {
    /// It opens at this page, unless that is empty and another is not.
    pub fn new(page: Page) -> Self {
        Self {
            results: None,
            page,
            people: List::default(),
            chosen_before: None,
        }
    }

    fn names(&self) -> Vec<&Name> {
        let results = self.results.iter();
        results
            .flat_map(|results| results.names_on(self.page))
            .collect()
    }

    fn chosen(&self) -> Option<Name> {
        self.names().get(self.people.selected).copied().cloned()
    }

    /// Stays with this person, if they are on that page.
    fn turn_to(&mut self, page: Page, person: Option<Name>) {
        self.page = page;
        let is_wanted = |name: &&Name| person.as_ref().is_some_and(|person| person.is(name));
        self.people = List::at(self.names().iter().position(is_wanted).unwrap_or(0));
    }

    fn open_person(&self) -> Option<Route> {
        Some(Route::Person(self.chosen()?, self.results.clone()?))
    }

    /// The title, and beside it the kind of game on show. A click on them switches that.
    fn draw_title(&self, pen: &mut Pen, lang: Lang) {
        let palette = &pen.canvas.theme.palette;
        let row = pen.take(1);
        let kind = format!("‹ {} ›", lang.page(self.page));
        let rest = pen
            .canvas
            .write_right(row, &kind, palette.accent.reversed());
        pen.canvas
            .target(row, Target::Key(Key::Arrow(Arrow::Right)));
        pen.canvas
            .write(rest, lang.all_time(), palette.accent.bold());
    }

    /// Everyone's rows take at most half of the screen, and the chosen person's opponents have the rest.
    fn draw_ranking(&self, pen: &mut Pen, everyone: &Standings) {
        let lang = pen.canvas.theme.lang;
        let rows = everyone
            .rows
            .len()
            .min(usize::from(pen.area.height / 2) - 1);
        let mut table = pen.part(1 + rows as u16);
        standings::draw(
            &mut table,
            lang.by_wins_less_losses(),
            everyone,
            Some(&self.people),
        );
        draw_count_out_of_sight(pen, everyone.rows.len() - rows);
        draw_opponents(pen, everyone, &everyone.rows[self.people.selected]);
        standings::explain_places(pen, everyone);
    }

    /// A name stands only beside its first level that is in sight.
    fn draw_levels(&self, pen: &mut Pen, levels: &LevelResults) {
        let lang = pen.canvas.theme.lang;
        standings::draw_heading(pen, lang.at_each_level());
        let rows = Vec::from_iter(levels.rows());
        let in_sight = Vec::from_iter(self.people.in_sight(&rows, pen.area.height - 1));
        let widths = rows
            .iter()
            .map(|row| pen.canvas.width(&lang.role(row.role)));
        let level_width = usize::from(widths.max().unwrap_or(0));
        for (_, result) in &in_sight {
            pen.canvas.introduce(result.name.as_str());
        }
        let mut name_above = None;
        for &(index, result) in &in_sight {
            let (row, style) = pen.row_of(Some(&self.people), index);
            let figures = standings::figures(result.games);
            let level = format!("{:level_width$} {figures:>15}", lang.role(result.role));
            let rest = pen.canvas.write_right(row, &level, style);
            if name_above.replace(&result.name) != Some(&result.name) {
                pen.canvas
                    .write_name(rest, result.name.as_str(), style.bold());
            }
        }
        draw_count_out_of_sight(pen, rows.len() - in_sight.len());
    }
}

impl Controls for AllTime {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        let lang = cx.lang;
        let mut keys = List::keys(lang, lang.key_person(), Action::List).arrows(
            &[Arrow::Left, Arrow::Right],
            Action::TurnPage,
            lang.page(Arrow::Right.choose(self.page, &Page::ALL)),
            Listed::Usually,
        );
        if self.chosen().is_none() {
            keys = keys.described(Key::Enter, lang.key_back(), Listed::InHelp);
        }
        keys.back(Action::Back, lang, Listed::Always)
    }

    fn act(&mut self, action: Action, _: &Context) -> Option<Route> {
        match action {
            Action::List(Step::Enter) => return self.open_person().or(Some(Route::Back)),
            Action::Back => return Some(Route::Back),
            Action::TurnPage(arrow) => {
                self.turn_to(arrow.choose(self.page, &Page::ALL), self.chosen());
            }
            Action::List(step) => _ = self.people.step(step, self.names().len()),
        }
        None
    }
}

impl Screen for AllTime {
    fn gesture(&mut self, gesture: Gesture, _: &Context) -> Option<Route> {
        match self.people.point(gesture, self.names().len())? {
            Chosen::Activate => self.open_person(),
            Chosen::Adjust(_) => None,
        }
    }

    fn is_loading(&self) -> bool {
        self.results.is_none()
    }

    fn remember(&mut self, _: &Memory, _: &Settings) {
        self.chosen_before = self.chosen().or(self.chosen_before.take());
        self.results = None;
    }

    fn follow(&mut self, correction: &Correction) {
        self.chosen_before = Some(correction.new.clone());
        self.results = None;
    }

    fn job(&self) -> Option<Job> {
        self.results.is_none().then_some(Job::AllTime)
    }

    fn take_result(&mut self, _: Job, result: JobResult, _: &Context) -> Option<Route> {
        if let JobResult::AllTime(results) = result {
            let person = self.chosen_before.take();
            let has_the_person = |page| {
                results
                    .names_on(page)
                    .iter()
                    .any(|&name| Some(name) == person.as_ref())
            };
            let pages = [self.page].into_iter().chain(Page::ALL);
            let best = pages.min_by_key(|&page| {
                let is_empty = results.names_on(page).is_empty();
                (!has_the_person(page), !results.has_games_on(page), is_empty)
            });
            self.results = Some(results);
            self.turn_to(best.unwrap_or(self.page), person);
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let lang = cx.lang;
        let mut pen = canvas.pen(cx.layout.sheet);
        self.draw_title(&mut pen, lang);
        let Some(results) = &self.results else {
            return pen.paragraph(lang.adding_up(), Style::new());
        };
        if let Some(words) = lang.skipped(&results.skipped) {
            let area = pen.take_last(pen.rows_for(&words).min(2));
            let accent = pen.canvas.theme.palette.accent;
            pen.canvas.pen(area).paragraph(&words, accent);
        }
        match self.page {
            _ if self.chosen().is_none() => pen.paragraph(lang.empty_page(self.page), Style::new()),
            Page::People(mode) => self.draw_ranking(&mut pen, results.of(mode)),
            Page::Computer => self.draw_levels(&mut pen, &results.levels),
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

/// Shows those faced most often, and says how many more there are.
fn draw_opponents(pen: &mut Pen, everyone: &Standings, person: &Standing) {
    let theme = pen.canvas.theme;
    let lang = theme.lang;
    let opponents = lang.opponent_rows(everyone, person);
    if person.place.is_none() {
        return pen.paragraph(lang.no_finished_game(), theme.palette.quiet);
    }
    if opponents.is_empty() {
        return;
    }
    let against = |name: &str| lang.against(name);
    let title = pen
        .canvas
        .fit_name(&lang.entrant(person), pen.area.width, against);
    standings::draw_heading(pen, &title);
    if opponents.len() > usize::from(pen.area.height) {
        let row = pen.take_last(1);
        let words = lang.more_opponents(opponents.len() - usize::from(pen.area.height));
        pen.canvas
            .write(row, &format!("  {words}"), theme.palette.quiet);
    }
    let in_sight = &opponents[..opponents.len().min(pen.area.height.into())];
    for (opponent, _) in in_sight {
        pen.canvas.introduce(opponent);
    }
    for (index, (opponent, tally)) in in_sight.iter().enumerate() {
        let (row, style) = pen.row_of(None, index);
        let rest = pen
            .canvas
            .write_right(row, &standings::figures(*tally), style);
        pen.canvas.write_name(rest, opponent, style);
    }
}
