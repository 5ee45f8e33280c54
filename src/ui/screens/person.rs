//! A person's page: what has been decided about them, and their results.

use crate::{
    people::{Correction, KnownPeople},
    series::{Mode, Name, Page, Tally},
    session::{AllTimeStandings, Job, JobResult},
    settings::{Lang, Settings},
    store::Memory,
    typeset::clip,
    ui::{
        Confirmation, Context, Controls, Gesture, Keymap, Listed, Route, Screen,
        widgets::{Canvas, Chosen, List, Pen, Scroll, Step, standings},
    },
};

/// The rows kept for the line on the selected row.
const ABOUT_ROWS: u16 = 2;
/// The most columns of another name, in its row.
const LONGEST_NAME: usize = 14;

pub(in crate::ui) struct PersonPage {
    name: Name,
    results: Box<AllTimeStandings>,
    /// Whether something has changed since the results were added up.
    is_stale: bool,
    list: List,
}

enum Line {
    Net(bool),
    Correct,
    Offered(bool),
    /// Another name that stands for this person.
    Separate(Name),
    /// Their results in one kind of game.
    Total(&'static str, Tally),
    Detail(String, Tally),
}

#[derive(Clone, Copy)]
pub(in crate::ui) enum Action {
    List(Step),
    Back,
}

impl PersonPage {
    pub fn new(name: Name, results: Box<AllTimeStandings>) -> Self {
        Self {
            name,
            results,
            is_stale: false,
            list: List::default(),
        }
    }

    fn people(&self) -> &KnownPeople {
        &self.results.people
    }

    fn lines(&self, lang: Lang) -> Vec<Line> {
        let profiles = &self.people().profiles;
        let mut lines = vec![
            Line::Net(self.people().has_net(&self.name)),
            Line::Correct,
            Line::Offered(profiles.is_offered(&self.name)),
        ];
        lines.extend(
            profiles
                .other_names_of(&self.name)
                .cloned()
                .map(Line::Separate),
        );
        for mode in [Mode::Singles, Mode::Doubles] {
            let everyone = self.results.of(mode);
            if let Some(person) = everyone
                .row_of(&self.name)
                .filter(|row| row.place.is_some())
            {
                lines.push(Line::Total(lang.mode_heading(mode), person.total));
                let opponents = lang.opponent_rows(everyone, person).into_iter();
                lines.extend(opponents.map(|(label, tally)| Line::Detail(label, tally)));
            }
        }
        let levels = Vec::from_iter(
            self.results
                .levels
                .rows()
                .filter(|row| row.name.is(&self.name)),
        );
        if !levels.is_empty() {
            let total = levels.iter().map(|row| row.games).sum();
            lines.push(Line::Total(lang.page(Page::Computer), total));
            lines.extend(
                levels
                    .iter()
                    .map(|row| Line::Detail(lang.role(row.role), row.games)),
            );
        }
        lines
    }

    fn route(&self, chosen: Chosen, lang: Lang) -> Option<Route> {
        let name = self.name.clone();
        let profiles = &self.people().profiles;
        let change = match self.lines(lang).into_iter().nth(self.list.selected)? {
            Line::Net(is_on) => profiles.net_change(&name, Some(!is_on)),
            Line::Offered(is_offered) => profiles.offer_change(&name, !is_offered),
            _ if chosen != Chosen::Activate => return None,
            Line::Correct => {
                return Some(Route::CorrectEverywhere(name, self.people().clone().into()));
            }
            Line::Separate(other) => {
                let people = self.people().clone().into();
                return Some(Route::Confirm(Confirmation::Separate(other, people)));
            }
            Line::Total(..) | Line::Detail(..) => return None,
        };
        Some(Route::Decide(change))
    }

    fn draw_line(&self, pen: &mut Pen, index: usize, line: &Line) {
        let lang = pen.canvas.theme.lang;
        let (row, style) = pen.item(index, index == self.list.selected);
        let (rest, label, style) = match line {
            Line::Net(is_on) => (
                pen.choice(row, index, lang.switch(*is_on), style),
                lang.net_title().into(),
                style,
            ),
            Line::Correct => (row, lang.correct_everywhere().into(), style),
            Line::Offered(is_on) => (
                pen.choice(row, index, lang.yes_or_no(*is_on), style),
                lang.offered().into(),
                style,
            ),
            Line::Separate(other) => (
                row,
                lang.separate(&clip(other.as_str(), LONGEST_NAME)),
                style,
            ),
            Line::Total(label, tally) => {
                let rest = pen
                    .canvas
                    .write_right(row, &standings::figures(*tally), style.bold());
                (rest, (*label).to_owned(), style.bold())
            }
            Line::Detail(label, tally) => {
                let rest = pen
                    .canvas
                    .write_right(row, &standings::figures(*tally), style);
                (rest, format!("  {label}"), style)
            }
        };
        pen.canvas.write(rest, &label, style);
    }
}

impl Line {
    fn is_a_result(&self) -> bool {
        matches!(self, Self::Total(..) | Self::Detail(..))
    }

    fn about(&self, lang: Lang) -> &'static str {
        match self {
            Self::Net(_) => lang.about_own_net(),
            Self::Correct => lang.about_correct_everywhere(),
            Self::Offered(_) => lang.about_offered(),
            Self::Separate(_) => lang.about_separate(),
            Self::Total(..) | Self::Detail(..) => "",
        }
    }
}

impl Controls for PersonPage {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        let lang = cx.lang;
        let mut keys = List::keys(lang, lang.key_select(), Action::List);
        if let Some(Line::Net(_) | Line::Offered(_)) = self.lines(lang).get(self.list.selected) {
            keys = List::with_adjusting_keys(keys, lang, Action::List);
        }
        keys.back(Action::Back, lang, Listed::Always)
    }

    fn act(&mut self, action: Action, cx: &Context) -> Option<Route> {
        let Action::List(step) = action else {
            return Some(Route::Back);
        };
        let chosen = self.list.step(step, self.lines(cx.lang).len())?;
        self.route(chosen, cx.lang)
    }
}

impl Screen for PersonPage {
    fn gesture(&mut self, gesture: Gesture, cx: &Context) -> Option<Route> {
        let chosen = self.list.point(gesture, self.lines(cx.lang).len())?;
        self.route(chosen, cx.lang)
    }

    /// The Enter that opened the page must not switch the net too.
    fn ignores_repeats(&self) -> bool {
        true
    }

    /// The decisions show at once. The results follow when they have been added up again.
    fn remember(&mut self, memory: &Memory, _: &Settings) {
        self.results.people.profiles = memory.people.profiles.clone();
        self.is_stale = true;
    }

    fn follow(&mut self, correction: &Correction) {
        self.name = correction.new.clone();
    }

    fn job(&self) -> Option<Job> {
        self.is_stale.then_some(Job::AllTime)
    }

    fn take_result(&mut self, _: Job, result: JobResult, cx: &Context) -> Option<Route> {
        if let JobResult::AllTime(results) = result {
            self.results = results;
            self.is_stale = false;
            self.list
                .step(Step::To(self.list.selected), self.lines(cx.lang).len());
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let palette = &canvas.theme.palette;
        let lines = self.lines(cx.lang);
        let (decisions, results) =
            lines.split_at(lines.partition_point(|line| !line.is_a_result()));
        let mut pen = canvas.pen(cx.layout.sheet);
        pen.line(self.name.as_str(), palette.accent.bold());
        pen.gap(lines.len() + usize::from(ABOUT_ROWS) + 3);
        let selected = self.list.selected;
        let most_decisions = usize::from(pen.area.height / 2);
        for index in Scroll::default().in_sight(selected, decisions.len(), most_decisions) {
            self.draw_line(&mut pen, index, &lines[index]);
        }
        pen.gap(results.len() + usize::from(ABOUT_ROWS) + 2);
        let about = lines.get(selected).map_or("", |line| line.about(cx.lang));
        match cx.notice {
            Some(notice) => pen.part(ABOUT_ROWS).paragraph(notice, palette.accent),
            None => pen.part(ABOUT_ROWS).paragraph(about, palette.quiet),
        }
        pen.gap(results.len() + 1);
        if results.is_empty() {
            return pen.paragraph(cx.lang.no_finished_game(), palette.quiet);
        }
        standings::draw_heading(&mut pen, cx.lang.results());
        let selected_result = selected.saturating_sub(decisions.len());
        for index in
            Scroll::default().in_sight(selected_result, results.len(), pen.area.height.into())
        {
            self.draw_line(&mut pen, decisions.len() + index, &results[index]);
        }
    }
}
