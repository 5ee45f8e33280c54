//! The end of an evening: its winner, why they won, who beat whom, and the boards.

use ratatui::{layout::Rect, style::Style};

use crate::{
    board::Arrow,
    series::{Series, Standing, Standings},
    settings::Lang,
    ui::{
        Context, Controls, Gesture, Key, Keymap, Listed, Route, Screen,
        widgets::{Canvas, List, Pen, Step, centred, gallery, indent, standings},
    },
};

/// What a row of the table takes besides its name: the cursor, the place and the figures.
const BESIDE_NAME: u16 = 25;
const NARROWEST_TABLE: u16 = 38;
/// Between the table and the column of those beaten.
const GAP: u16 = 3;
/// The rows kept for whom one person beat, where that does not fit beside the table.
const FOOTNOTE_ROWS: u16 = 2;

pub(in crate::ui) struct Finale {
    series: Series,
    standings: Standings,
    list: List,
}

#[derive(Clone, Copy)]
pub(in crate::ui) enum Action {
    List(Step),
    PlayOn,
}

impl Finale {
    pub fn new(series: Series) -> Self {
        Self {
            standings: series.standings(),
            series,
            list: List::default(),
        }
    }

    /// Such as `Bo ×2` and `Cy`.
    fn beaten_by(&self, winner: &Standing, lang: Lang) -> Vec<String> {
        let mut beaten = Vec::new();
        for (loser, wins) in self.standings.beaten_by(winner) {
            let name = lang.entrant(loser);
            beaten.push(if wins > 1 {
                format!("{name} ×{wins}")
            } else {
                name
            });
        }
        beaten
    }

    fn widest(&self, canvas: &Canvas, text: impl Fn(&Standing) -> String) -> u16 {
        let rows = self.standings.rows.iter();
        rows.map(|row| canvas.width(&text(row))).max().unwrap_or(0)
    }

    fn draw_table(&self, pen: &mut Pen, width: u16, list: Option<&List>) {
        let title = pen.canvas.theme.lang.standings();
        let area = Rect { width, ..pen.area };
        standings::draw(&mut pen.canvas.pen(area), title, &self.standings, list);
    }

    /// Beside each person, whom they beat.
    fn draw_wide(&self, pen: &mut Pen, table_width: u16, lang: Lang) {
        let quiet = pen.canvas.theme.palette.quiet;
        let must_scroll = self.standings.rows.len() >= usize::from(pen.area.height);
        let selection = if must_scroll { Some(&self.list) } else { None };
        self.draw_table(pen, table_width, selection);
        pen.area = indent(pen.area, table_width + GAP);
        pen.line(lang.beat_heading(), quiet);
        for (_, standing) in self.list.in_sight(&self.standings.rows, pen.area.height) {
            pen.line(&self.beaten_by(standing, lang).join(", "), Style::new());
        }
    }

    /// Below the table, whom the selected person beat, and then those below them while there is room.
    fn draw_narrow(&self, pen: &mut Pen, lang: Lang) {
        let table_rows = self.standings.rows.len().try_into().unwrap_or(u16::MAX);
        let rows_left = pen.area.height.saturating_sub(table_rows).saturating_sub(1);
        let footnote = pen.take_last(rows_left.max(FOOTNOTE_ROWS));
        self.draw_table(pen, pen.area.width, Some(&self.list));

        let mut pen = pen.canvas.pen(footnote);
        pen.gap(FOOTNOTE_ROWS.into());
        let from_selected = self.standings.rows.iter().skip(self.list.selected);
        for (index, winner) in from_selected
            .take_while(|row| row.total.won > 0)
            .enumerate()
        {
            let beaten = lang.list(self.beaten_by(winner, lang));
            let words = lang.beat(&lang.entrant(winner), &beaten);
            if index > 0 && pen.rows_for(&words) > pen.area.height {
                break;
            }
            pen.paragraph(&words, Style::new());
        }
    }
}

impl Controls for Finale {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        // On a larger screen the table nearly always shows everything at once.
        let listed = if cx.layout.is_stacked() {
            Listed::Often
        } else {
            Listed::InHelp
        };
        List::keys(cx.lang, cx.lang.key_home(), Action::List)
            .described(Key::Arrow(Arrow::Up), cx.lang.key_who(), listed)
            .letter('p', Action::PlayOn, cx.lang.key_play_on(), Listed::Always)
            .back(Action::PlayOn, cx.lang, Listed::Often)
    }

    fn act(&mut self, action: Action, _: &Context) -> Option<Route> {
        match action {
            Action::List(Step::Enter) => Some(Route::Home),
            Action::List(step) => {
                self.list.step(step, self.standings.rows.len());
                None
            }
            Action::PlayOn => Some(Route::Lobby),
        }
    }
}

impl Screen for Finale {
    fn gesture(&mut self, gesture: Gesture, _: &Context) -> Option<Route> {
        self.list.point(gesture, self.standings.rows.len());
        None
    }

    fn ignores_repeats(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let lang = cx.lang;
        let lit = canvas.theme.palette.accent.reversed().bold();
        let names = self.widest(canvas, |row| lang.entrant(row));
        let table_width = names.saturating_add(BESIDE_NAME).max(NARROWEST_TABLE);
        let beaten = self.widest(canvas, |row| self.beaten_by(row, lang).join(", "));
        let beaten = beaten.max(canvas.width(lang.beat_heading()));
        let full_width = table_width.saturating_add(GAP).saturating_add(beaten);
        let is_wide = full_width <= cx.layout.page.width;
        let footnote_rows = if is_wide { 0 } else { FOOTNOTE_ROWS };
        let table_rows = self.standings.rows.len() + 1 + usize::from(footnote_rows);
        for row in &self.standings.rows {
            canvas.introduce(&lang.entrant(row));
        }

        let mut pen = gallery::page(canvas, cx.layout);
        let winners = lang.leaders(&self.standings, true);
        pen.banner(&winners, lit, !cx.layout.is_stacked());
        if let Some(reason) = lang.ties(&self.standings) {
            let rows = pen.rows_for(&reason).min(4);
            pen.gap(table_rows + usize::from(rows + gallery::FEWEST_ROWS) + 1);
            pen.part(rows).centred(&reason, Style::new());
        }
        let with_boards = table_rows + usize::from(gallery::FEWEST_ROWS);
        let has_boards = with_boards <= usize::from(pen.area.height);
        pen.gap(if has_boards { with_boards } else { table_rows });

        let table = pen.take(if has_boards {
            table_rows as u16
        } else {
            u16::MAX
        });
        if is_wide {
            let table = centred(table, full_width);
            self.draw_wide(&mut pen.canvas.pen(table), table_width, lang);
        } else {
            let table = centred(table, table_width.max(cx.layout.sheet.width));
            self.draw_narrow(&mut pen.canvas.pen(table), lang);
        }
        pen.gap(gallery::FEWEST_ROWS.into());
        gallery::draw(&mut pen, &self.series, 0);
    }
}
