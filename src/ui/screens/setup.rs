//! The form for a new match.

use ratatui::{layout::Rect, style::Style};
use unicode_segmentation::UnicodeSegmentation;

use crate::{
    board::Arrow,
    engine::Level,
    series::{BestOf, Mode, Name, Seat, Series, Terms, TimeLimit},
    settings::Lang,
    ui::{
        input::{Gesture, Key},
        keys::{Keymap, Listed},
        route::Route,
        screen::{Context, Controls, Screen},
        widgets::{Canvas, Chosen, List, Pen, Step, indent},
    },
};

const SEAT_COLUMN: u16 = 9;
const LENGTHS: [&str; 6] = ["", "1", "3", "5", "7", "9"];
const CLOCKS: [&str; 7] = ["", "0.5", "1", "2", "3", "5", "10"];
const LONGEST_NAME: usize = 200;
const LONGEST_NUMBER: usize = 19;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Field {
    Mode,
    Seat(Seat),
    Swap,
    First,
    Length,
    Clock,
    Start,
}

impl Field {
    fn accepts(self, c: char) -> bool {
        match self {
            Self::Seat(_) => true,
            Self::Length => c.is_ascii_digit(),
            Self::Clock => c.is_ascii_digit() || c == '.' || c == ',',
            _ => false,
        }
    }
}

pub(in crate::ui) struct Setup {
    terms: Terms,
    first: Seat,
    list: List,
    complaint: Option<String>,
    /// What has been typed in the selected field. The first key replaces the field's old value.
    typed: Option<String>,
}

impl Setup {
    pub fn new(terms: Terms) -> Self {
        Self { terms, first: Seat::Red, list: List { selected: 1 }, complaint: None, typed: None }
    }

    fn fields(&self) -> Vec<Field> {
        let seating = &self.terms.seating;
        let mut fields = vec![Field::Mode];
        fields.extend(seating.seats().map(Field::Seat));
        fields.extend([Field::Swap, Field::First, Field::Length, Field::Clock]);
        fields.push(Field::Start);
        fields
    }

    fn field(&self) -> Field {
        self.fields().get(self.list.selected).copied().unwrap_or(Field::Start)
    }

    /// The selected field's value, as it would be typed.
    fn text(&self) -> String {
        let text = match self.field() {
            Field::Seat(seat) => {
                self.terms.seating[seat].name.as_ref().map(|it| it.as_str().into())
            }
            Field::Length => self.terms.best_of.map(|it| it.to_string()),
            Field::Clock => self.terms.clock.map(|it| it.to_string()),
            _ => None,
        };
        text.unwrap_or_default()
    }

    fn set_text(&mut self, text: &str) {
        match self.field() {
            Field::Seat(seat) => self.terms.seating[seat].name = Name::new(text),
            Field::Length => self.terms.best_of = BestOf::parse(text),
            Field::Clock => self.terms.clock = TimeLimit::parse(text),
            _ => {}
        }
    }

    fn type_in(&mut self, chars: impl Iterator<Item = char>) {
        let field = self.field();
        let mut chars = chars.filter_map(Name::keep).filter(|&c| field.accepts(c)).peekable();
        if chars.peek().is_some() {
            let longest =
                if matches!(field, Field::Seat(_)) { LONGEST_NAME } else { LONGEST_NUMBER };
            let typed = self.typed.take().unwrap_or_default();
            self.edit(typed.chars().chain(chars).take(longest).collect());
        }
    }

    fn edit(&mut self, text: String) {
        self.set_text(&text);
        self.typed = Some(text).filter(|_| self.field().accepts('0'));
    }

    /// Leaves the field, unless what was typed in it cannot be read.
    fn leave(&mut self, lang: Lang) -> Option<()> {
        let unreadable =
            self.typed.take().is_some_and(|it| !it.is_empty()) && self.text().is_empty();
        self.complaint = match self.field() {
            Field::Length if unreadable => Some(lang.expected(lang.expects_games())),
            Field::Clock if unreadable => Some(lang.expected(lang.expects_minutes())),
            _ => None,
        };
        self.complaint.is_none().then_some(())
    }

    fn choose(&mut self, chosen: Chosen, clicked: bool) -> Option<Route> {
        match (chosen, self.field()) {
            (Chosen::Adjust(arrow), _) => self.adjust(arrow),
            (_, Field::Swap) => self.adjust(Arrow::Right),
            (_, Field::Seat(_)) if clicked => {}
            (_, Field::Seat(_) | Field::Mode) if !clicked => {
                self.list.selected += 1;
                if self.field() == Field::Swap {
                    self.list.selected = self.fields().len() - 1;
                }
            }
            (_, field) if clicked && field != Field::Start => self.adjust(Arrow::Right),
            _ => return Some(Route::Start(Series::new(self.terms.clone(), self.first))),
        }
        None
    }

    fn adjust(&mut self, arrow: Arrow) {
        let (field, text) = (self.field(), self.text());
        let seating = &mut self.terms.seating;
        match field {
            Field::Mode => {
                seating.mode = arrow.choose(seating.mode, &[Mode::Singles, Mode::Doubles]);
                self.first = seating.mode.seat_after(self.first, 0);
            }
            Field::Seat(seat) => {
                let choices: Vec<_> = [None].into_iter().chain(Level::ALL.map(Some)).collect();
                let player = &mut seating[seat];
                if player.computer.is_none() {
                    // The name was a person's.
                    player.name = None;
                }
                player.computer = arrow.choose(player.computer, &choices);
            }
            Field::Swap => seating.swap_colours(),
            Field::First => self.first = arrow.choose(self.first, seating.mode.seats()),
            Field::Length => self.set_text(arrow.choose(text.as_str(), &LENGTHS)),
            Field::Clock => self.set_text(arrow.choose(text.as_str(), &CLOCKS)),
            Field::Start => {}
        }
    }
}

#[derive(Clone, Copy)]
pub(in crate::ui) enum Action {
    List(Step),
    Erase,
    Clear,
    Back,
}

impl Controls for Setup {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        let (lang, adjust) = (cx.lang, |arrow| Action::List(Step::Arrow(arrow)));
        let enter = match self.field() {
            Field::Mode | Field::Seat(_) => lang.key_next(),
            Field::Swap => lang.key_change(),
            _ => lang.key_start(),
        };
        List::keys(lang, enter, Action::List)
            .arrows(&[Arrow::Left, Arrow::Right], adjust, lang.key_change(), Listed::Usually)
            .key(Key::Escape, Action::Back, lang.key_back(), Listed::Always)
            .key(Key::Delete, Action::Clear, lang.key_erase(), Listed::InHelp)
            .unlisted([(Key::Backspace, Action::Erase), (Key::ClearLine, Action::Clear)])
    }

    fn act(&mut self, action: Action, cx: &Context) -> Option<Route> {
        match action {
            Action::List(step) => {
                self.leave(cx.lang)?;
                let chosen = self.list.step(step, self.fields().len())?;
                return self.choose(chosen, false);
            }
            Action::Erase => {
                let mut text = self.typed.take().unwrap_or_else(|| self.text());
                text.truncate(text.grapheme_indices(true).next_back().map_or(0, |(at, _)| at));
                self.edit(text);
            }
            Action::Clear => self.edit(String::new()),
            Action::Back => return Some(Route::Back),
        }
        None
    }
}

impl Screen for Setup {
    fn gesture(&mut self, gesture: Gesture, cx: &Context) -> Option<Route> {
        match gesture {
            Gesture::Text(text) => self.type_in(text.chars()),
            // A nudge of the mouse must not send half a name to another field.
            Gesture::Hover(_) => {}
            Gesture::Click(_) => {
                self.leave(cx.lang)?;
                return self.list.point(gesture).and_then(|chosen| self.choose(chosen, true));
            }
        }
        None
    }

    fn takes(&self, c: char) -> bool {
        self.field().accepts(c)
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let (palette, lang, fields) = (&canvas.theme.palette, cx.lang, self.fields());
        let about = match self.field() {
            Field::Seat(_) => lang.about_seat(),
            Field::First => lang.about_starts(),
            Field::Length => lang.about_length(),
            Field::Clock => lang.about_clock(),
            Field::Mode | Field::Swap | Field::Start => "",
        };
        let mut pen = canvas.pen(cx.layout.sheet);
        pen.title(lang.set_up());
        let roomy = usize::from(pen.area.height) >= fields.len() + 7;
        for (index, &field) in fields.iter().enumerate() {
            if roomy
                && matches!(
                    field,
                    Field::Mode | Field::Seat(Seat::Red) | Field::First | Field::Start
                )
            {
                pen.gap(0);
            }
            row(&mut pen, self, index, field);
        }
        pen.gap(2);
        match &self.complaint {
            Some(complaint) => pen.paragraph(complaint, palette.accent),
            None => pen.paragraph(about, palette.quiet),
        }
    }
}

fn row(pen: &mut Pen, setup: &Setup, index: usize, field: Field) {
    let (theme, lang, terms) = (pen.canvas.theme, pen.canvas.theme.lang, &setup.terms);
    let selected = index == setup.list.selected;
    let (row, style) = pen.item(index, selected);
    let typed = setup.typed.as_deref().filter(|_| selected);
    let (label, value) = match field {
        Field::Seat(seat) => {
            let player = &terms.seating[seat];
            let who = player.computer.map_or(lang.person().into(), |level| match row.width {
                ..50 => lang.level(level).into(),
                _ => lang.seated_as(lang.computer(), lang.level(level)),
            });
            let row = pen.choice(row, index, &who, style);
            let colour = if selected { style } else { theme.palette.shades[seat.colour()].text };
            pen.canvas.write(row, &lang.seat(seat, terms.seating.mode), colour);
            let name = typed.or(player.name.as_ref().map(Name::as_str)).unwrap_or_default();
            return text_field(pen.canvas, indent(row, SEAT_COLUMN), name, style, selected);
        }
        Field::Swap => (lang.swap_colours(), None),
        Field::Start => (lang.start_match(), None),
        Field::Mode => (lang.players(), Some(lang.mode(terms.seating.mode).into())),
        Field::First => {
            (lang.starts(), Some(pen.canvas.fit(&lang.player(&terms.seating, setup.first), 16)))
        }
        Field::Length => (lang.length(), Some(lang.best_of(terms.best_of))),
        Field::Clock => (lang.clock(), Some(lang.time_limit(terms.clock))),
    };
    let row = value.map_or(row, |value| pen.choice(row, index, typed.unwrap_or(&value), style));
    pen.canvas.write(row, label, if field == Field::Start { style.bold() } else { style });
}

/// While it is being typed in, a long text shows its end.
fn text_field(canvas: &mut Canvas, area: Rect, text: &str, style: Style, selected: bool) {
    let tails = text.grapheme_indices(true).rev().map(|(at, _)| &text[at..]);
    let tail = tails.take_while(|tail| selected && canvas.width(tail) < area.width).last();
    let rest = canvas.write(area, tail.unwrap_or(text), style.bold());
    canvas.fill(rest, ['_'; 3], if selected { style } else { canvas.theme.palette.slot });
    if selected {
        canvas.cursor = Some(rest.as_position());
    }
}
