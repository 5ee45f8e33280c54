//! Between an evening's games: who plays now, who is next, and the standings.

use ratatui::{layout::Rect, style::Style};

use crate::{
    board::Facing,
    rules::Colour,
    series::{Attendance, Game, Mode, Player, Series, Standing, Standings},
    session::Command,
    settings::Lang,
    ui::{
        input::{Gesture, Key},
        keys::{Keymap, Listed},
        route::{Question, Route},
        screen::{Context, Controls, Screen},
        widgets::{Canvas, List, Pen, Step, indent, standings},
    },
};

pub(in crate::ui) struct Lobby {
    series: Series,
    standings: Standings,
    now: Game,
    next: Vec<Player>,
    list: List,
}

#[derive(Clone, Copy)]
pub(in crate::ui) enum Action {
    List(Step),
    SitOut,
    Leave,
    Add,
    End,
    Back,
}

impl Lobby {
    pub fn new(series: Series, selected: Option<Player>) -> Self {
        let (standings, (now, next)) = (
            series.standings(),
            series.line_up().unwrap_or_else(|| (series.game().clone(), Vec::new())),
        );
        let place = selected
            .and_then(|player| standings.ranked().iter().position(|it| it.player.is(&player)));
        Self { list: List::at(place.unwrap_or(0)), series, standings, now, next }
    }

    fn remark(&self, standing: &Standing, lang: Lang) -> String {
        let guest =
            self.series.evening().and_then(|it| it.guests.get(it.place_of(&standing.player)?));
        let words = match guest {
            None if standing.player.computer.is_none() => lang.has_left(),
            Some(guest) if guest.sits_out => lang.sits_out(),
            Some(guest) if guest.player.has_net => lang.safety_net(),
            _ => return String::new(),
        };
        format!(" ({words})")
    }

    /// A row for each seat, or on a small screen for each colour.
    fn draw_seats(&self, pen: &mut Pen, is_small: bool) {
        let (palette, lang, seating) =
            (&pen.canvas.theme.palette, pen.canvas.theme.lang, &self.now.terms().seating);
        for colour in Colour::ALL {
            let (style, mut row) = (palette.shades[colour].lit, Rect::ZERO);
            for (index, seat) in seating.team(colour).enumerate() {
                if index == 0 || !is_small {
                    row = pen.take(1);
                    pen.canvas.tint(row, style);
                    pen.canvas.write(
                        indent(row, 1),
                        if index == 0 { lang.colour(colour) } else { "" },
                        style.not_bold(),
                    );
                    row = indent(row, 7);
                }
                let half = if is_small && index == 0 && seating.mode == Mode::Doubles {
                    row.width / 2
                } else {
                    row.width
                };
                let side = if seating.mode == Mode::Doubles {
                    Facing::default().side_of(seat).symbol()
                } else {
                    ""
                };
                let rest = pen.canvas.write(
                    Rect { width: half, ..row },
                    &format!("{side} {}", lang.player(seating, seat)),
                    style,
                );
                if seat == self.now.first() {
                    let words = format!(" {}", lang.starts_mark());
                    pen.canvas.write(
                        rest,
                        if pen.canvas.width(&words) <= rest.width { &words } else { "*" },
                        style.not_bold(),
                    );
                }
                row = indent(row, half);
            }
        }
    }
}

impl Controls for Lobby {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        List::keys(cx.lang, cx.lang.key_start(), Action::List)
            .letter('a', Action::Add, cx.lang.key_join(), Listed::Usually)
            .letter('s', Action::SitOut, cx.lang.key_sit_out(), Listed::Often)
            .letter('x', Action::Leave, cx.lang.key_leave(), Listed::Often)
            .letter('e', Action::End, cx.lang.key_end(), Listed::Usually)
            .key(Key::Escape, Action::Back, cx.lang.key_back(), Listed::Often)
    }

    fn act(&mut self, action: Action, _: &Context) -> Option<Route> {
        let ranked = self.standings.ranked();
        let selected = ranked.get(self.list.selected).map(|it| it.player.clone());
        Some(match action {
            Action::List(step) => {
                self.list.step(step, ranked.len())?;
                if self.series.game().ending().is_some() {
                    Route::Command(Command::NextGame)
                } else {
                    Route::Back
                }
            }
            // The same keys bring back someone who has left.
            Action::SitOut | Action::Leave
                if self.series.evening()?.place_of(selected.as_ref()?).is_none() =>
            {
                Route::Attend(Attendance::Join(selected?))
            }
            Action::SitOut => Route::Attend(Attendance::SitOut(selected?)),
            Action::Leave => Route::Attend(Attendance::Leave(selected?)),
            Action::Add => Route::Guests,
            Action::End => Route::Ask(Question::EndEvening),
            Action::Back => Route::Back,
        })
    }
}

impl Screen for Lobby {
    fn gesture(&mut self, gesture: Gesture, _: &Context) -> Option<Route> {
        self.list.point(gesture, self.standings.players().count());
        None
    }

    fn ignores_repeats(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let (palette, lang, is_small) = (&canvas.theme.palette, cx.lang, cx.layout.is_stacked());
        let mut pen = canvas.pen(cx.layout.sheet);
        // There are too many keys for one row.
        pen.canvas.keys = pen.take_last(1).union(pen.canvas.keys);
        pen.title(&lang.game_number(
            self.series.number() + usize::from(self.series.game().ending().is_some()),
            None,
        ));
        self.draw_seats(&mut pen, is_small);
        let rotation = self.series.evening().map(|it| it.rotation).unwrap_or_default();
        let next = if self.next.is_empty() {
            String::new()
        } else {
            lang.up_next(&lang.line_up(&self.next, rotation))
        };
        let area = pen.take(2);
        pen.canvas.pen(area).paragraph(
            cx.notice.unwrap_or(&next),
            cx.notice.map_or(Style::new(), |_| palette.accent),
        );
        let ranked = self.standings.ranked();
        pen.gap(ranked.len() + 1);
        standings::draw(&mut pen, lang.standings(), &ranked, &self.list, |it| {
            self.remark(it, lang)
        });
    }
}
