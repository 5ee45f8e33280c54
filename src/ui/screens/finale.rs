//! The end of an evening: its winner, and who beat whom.

use ratatui::{layout::Rect, style::Style};

use crate::{
    series::Standings,
    ui::{
        input::Key,
        keys::{Keymap, Listed},
        route::Route,
        screen::{Context, Controls, Screen},
        widgets::{Canvas, centred, indent},
    },
};

const NAME_WIDTH: u16 = 24;
const TOTAL_WIDTH: u16 = 5;

pub(in crate::ui) struct Finale(pub Standings);

#[derive(Clone, Copy)]
pub(in crate::ui) enum Action {
    Home,
    Back,
}

impl Controls for Finale {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        Keymap::new().key(Key::Enter, Action::Home, cx.lang.key_home(), Listed::Always).key(
            Key::Escape,
            Action::Back,
            cx.lang.key_back(),
            Listed::Always,
        )
    }

    fn act(&mut self, action: Action, _: &Context) -> Option<Route> {
        Some(match action {
            Action::Home => Route::Home,
            Action::Back => Route::Lobby,
        })
    }
}

impl Screen for Finale {
    fn ignores_repeats(&self) -> bool {
        true
    }

    /// Each row has one person's wins over the people of each column, who are in the same order.
    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let (palette, lang, page, mut ranked) =
            (&canvas.theme.palette, cx.lang, cx.layout.page, self.0.ranked());
        let (mut pen, lit) = (canvas.pen(page), palette.accent.reversed().bold());
        let words = lang.leaders(&self.0, true);
        let rows = pen.rows_for(&words).min(2);
        let banner = pen.take(rows + if cx.layout.is_stacked() { 0 } else { 2 });
        pen.canvas.tint(banner, lit);
        pen.canvas
            .pen(Rect { y: banner.y + (banner.height - rows) / 2, height: rows, ..banner })
            .centred(&words, lit);
        pen.gap(ranked.len() + 1);
        ranked.truncate(usize::from(pen.area.height - 1).min(usize::from(page.width / 3)));
        let people = ranked.len() as u16;
        let column = ((page.width - TOTAL_WIDTH - 11) / people.max(1)).clamp(2, 7);
        pen.area = centred(pen.area, NAME_WIDTH + column * people + TOTAL_WIDTH);
        let names = pen.area.width - column * people - TOTAL_WIDTH;
        let cell = |row: Rect, index: usize| Rect {
            width: column,
            ..indent(row, names + column * index as u16)
        };
        let row = pen.take(1);
        pen.canvas.write(Rect { width: names, ..row }, lang.who_beat_whom(), palette.quiet);
        pen.canvas.write_right(row, lang.wins_heading(), palette.quiet);
        for (index, other) in ranked.iter().enumerate() {
            let name = lang.entrant(other);
            let start = name
                .char_indices()
                .map(|(at, c)| &name[..at + c.len_utf8()])
                .take_while(|it| pen.canvas.width(it) < column)
                .last();
            pen.canvas.write_right(cell(row, index), start.unwrap_or_default(), palette.quiet);
        }
        for standing in &ranked {
            let row = pen.take(1);
            pen.canvas.write(
                Rect { width: names, ..row },
                &lang.entrant(standing),
                Style::new().bold(),
            );
            pen.canvas.write_right(row, &standing.total.won.to_string(), palette.accent.bold());
            for (index, other) in
                ranked.iter().enumerate().filter(|(_, other)| other.who != standing.who)
            {
                let wins = standing.wins_over(other);
                pen.canvas.write_right(
                    cell(row, index),
                    &wins.to_string(),
                    if wins > 0 { Style::new() } else { palette.quiet },
                );
            }
        }
    }
}
