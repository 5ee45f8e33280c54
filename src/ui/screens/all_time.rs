//! The standings over every saved match, and each person's score against each opponent.

use ratatui::style::Style;

use crate::{
    board::Arrow,
    series::{Page, Standing, Standings, Tally},
    session::{AllTimeStandings, Job, JobResult},
    settings::Lang,
    ui::{
        Context, Controls, Gesture, Key, Keymap, Listed, Route, Screen, Target,
        widgets::{Canvas, Chosen, List, Pen, Step, standings},
    },
};

pub(in crate::ui) struct AllTime {
    /// `None` while the saves are being read.
    results: Option<AllTimeStandings>,
    page: Page,
    people: List,
    /// Set while the chosen person's opponents have the whole screen.
    opponents: Option<List>,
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
            opponents: None,
        }
    }

    fn everyone(&self) -> Option<&Standings> {
        self.results.as_ref()?.of(self.page)
    }

    fn chosen(&self) -> Option<&Standing> {
        self.everyone()?.rows.get(self.people.selected)
    }

    /// Stays with the chosen person, if they are on the next page too.
    fn turn_page(&mut self, arrow: Arrow) {
        let chosen = self.chosen().map(|person| person.identity);
        self.page = arrow.choose(self.page, &Page::ALL);
        let mut rows = self
            .everyone()
            .into_iter()
            .flat_map(|everyone| &everyone.rows);
        let place = rows.position(|row| Some(row.identity) == chosen);
        self.people = List::at(place.unwrap_or(0));
        self.opponents = None;
    }

    /// The list that the keys move in, and its length.
    fn list(&mut self) -> (&mut List, usize) {
        let people = self.everyone().map_or(0, |everyone| everyone.rows.len());
        let faced = self.opponent_rows(Lang::default()).len();
        match &mut self.opponents {
            Some(list) => (list, faced),
            None => (&mut self.people, people),
        }
    }

    /// A row for the chosen person's games against each opponent, and under it one for any matches.
    fn opponent_rows(&self, lang: Lang) -> Vec<(String, Tally)> {
        let mut rows = Vec::new();
        let (Some(everyone), Some(person)) = (self.everyone(), self.chosen()) else {
            return rows;
        };
        for (opponent, results) in everyone.opponents_of(person) {
            rows.push((lang.entrant(opponent), results.games));
            if results.matches.played() > 0 {
                rows.push((format!("  {}", lang.in_matches()), results.matches));
            }
        }
        rows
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
        let keys = List::keys(lang, lang.key_opponents(), Action::List).arrows(
            &[Arrow::Left, Arrow::Right],
            Action::TurnPage,
            lang.page(Arrow::Right.choose(self.page, &Page::ALL)),
            Listed::Usually,
        );
        if self.enter_opens_opponents() {
            return keys.back(Action::Back, lang, Listed::Always);
        }
        keys.described(Key::Enter, lang.key_back(), Listed::InHelp)
            .back(Action::Back, lang, Listed::Always)
    }

    fn act(&mut self, action: Action, _: &Context) -> Option<Route> {
        match action {
            Action::List(Step::Enter) if self.enter_opens_opponents() => {
                self.opponents = Some(List::default());
            }
            Action::List(Step::Enter) | Action::Back => return self.go_back(),
            Action::TurnPage(arrow) => self.turn_page(arrow),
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
            let mut pages = [self.page].into_iter().chain(Page::ALL);
            let first_in_use = pages.find(|&page| results.of(page).is_some());
            self.page = first_in_use.unwrap_or(self.page);
            self.results = Some(results);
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
        let (Some(everyone), Some(chosen)) = (self.everyone(), self.chosen()) else {
            return pen.paragraph(lang.empty_page(self.page), Style::new());
        };
        let opponents = self.opponent_rows(lang);
        if self.opponents.is_some() {
            return draw_opponents(&mut pen, chosen, &opponents, self.opponents.as_ref());
        }

        // Everyone's rows take at most half of the screen, and the opponents have the rest.
        let rows = everyone
            .rows
            .len()
            .min(usize::from(pen.area.height / 2) - 1);
        let mut table = pen.part(1 + rows as u16);
        standings::draw(&mut table, lang.games(), everyone, Some(&self.people));
        draw_count_out_of_sight(&mut pen, everyone.rows.len() - rows);
        draw_opponents(&mut pen, chosen, &opponents, None);
        standings::explain_places(&mut pen, everyone);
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

/// With no list to scroll, it shows those faced most often, and says how many more there are.
fn draw_opponents(
    pen: &mut Pen,
    person: &Standing,
    opponents: &[(String, Tally)],
    list: Option<&List>,
) {
    let theme = pen.canvas.theme;
    let lang = theme.lang;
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
        .in_sight(opponents, pen.area.height)
        .collect();
    for (_, (opponent, _)) in &in_sight {
        pen.canvas.introduce(opponent);
    }
    for (index, (opponent, tally)) in in_sight {
        let (row, style) = pen.row_of(list, index);
        let rest = pen
            .canvas
            .write_right(row, &standings::figures(*tally), style);
        pen.canvas.write_name(rest, opponent, style);
    }
}
