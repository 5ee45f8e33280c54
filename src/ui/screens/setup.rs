//! The form for a new match.

use unicode_segmentation::UnicodeSegmentation;

use super::{RowInput, select};
use crate::{
    engine::Level,
    series::{BestOf, Mode, Name, Seat, Series, Terms, TimeLimit},
    settings::Lang,
    ui::{
        action::Action,
        event::{Arrow, Input, Key},
    },
};

const LENGTHS: [&str; 6] = ["", "1", "3", "5", "7", "9"];
const CLOCKS: [&str; 7] = ["", "0.5", "1", "2", "3", "5", "10"];
const LONGEST_NAME: usize = 200;
const LONGEST_NUMBER: usize = 19;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::ui) enum Field {
    Mode,
    Seat(Seat),
    Swap,
    First,
    Length,
    Clock,
    Seed,
    Start,
}

impl Field {
    pub fn accepts(self, c: char) -> bool {
        match self {
            Self::Seat(_) => true,
            Self::Length | Self::Seed => c.is_ascii_digit(),
            Self::Clock => c.is_ascii_digit() || c == '.' || c == ',',
            _ => false,
        }
    }
}

pub(in crate::ui) struct Setup {
    pub terms: Terms,
    pub first: Seat,
    pub seed: Option<u64>,
    pub selected: usize,
    /// What has been typed in the selected field. The first key replaces the field's old value.
    pub typed: Option<String>,
}

impl Setup {
    pub fn new(terms: Terms) -> Self {
        Self { terms, first: Seat::Red, seed: None, selected: 1, typed: None }
    }

    pub fn fields(&self) -> Vec<Field> {
        let seating = &self.terms.seating;
        let mut fields = vec![Field::Mode];
        fields.extend(seating.seats().map(Field::Seat));
        fields.extend([Field::Swap, Field::First, Field::Length, Field::Clock]);
        fields.extend(seating.has_computer().then_some(Field::Seed));
        fields.push(Field::Start);
        fields
    }

    pub fn field(&self) -> Field {
        self.fields().get(self.selected).copied().unwrap_or(Field::Start)
    }

    /// The selected field's value, as it would be typed.
    fn text(&self) -> String {
        let text = match self.field() {
            Field::Seat(seat) => {
                self.terms.seating[seat].name.as_ref().map(|it| it.as_str().into())
            }
            Field::Length => self.terms.best_of.map(|it| it.to_string()),
            Field::Clock => self.terms.clock.map(|it| it.to_string()),
            Field::Seed => self.seed.map(|it| it.to_string()),
            _ => None,
        };
        text.unwrap_or_default()
    }

    fn set_text(&mut self, text: &str) {
        match self.field() {
            Field::Seat(seat) => self.terms.seating[seat].name = Name::new(text),
            Field::Length => self.terms.best_of = BestOf::parse(text),
            Field::Clock => self.terms.clock = TimeLimit::parse(text),
            Field::Seed => self.seed = text.parse().ok(),
            _ => {}
        }
    }

    pub fn update(&mut self, input: &Input, lang: Lang) -> Option<Action> {
        match input {
            Input::Key(Key::Escape) => return Some(Action::Close),
            &Input::Key(Key::Char(c)) => self.type_in([c].into_iter()),
            Input::Paste(text) => self.type_in(text.chars()),
            Input::Key(Key::ClearLine) => self.edit(String::new()),
            Input::Key(Key::Backspace) => {
                let mut text = self.typed.take().unwrap_or_else(|| self.text());
                text.truncate(text.grapheme_indices(true).next_back().map_or(0, |(at, _)| at));
                self.edit(text);
            }
            // A nudge of the mouse must not send half a name to another field.
            Input::Hover(_) => {}
            _ => return self.navigate(input, lang),
        }
        None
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

    fn navigate(&mut self, input: &Input, lang: Lang) -> Option<Action> {
        let unreadable =
            self.typed.take().is_some_and(|it| !it.is_empty()) && self.text().is_empty();
        match self.field() {
            Field::Length if unreadable => {
                return Some(Action::Say(lang.expected(lang.expects_games())));
            }
            Field::Clock if unreadable => {
                return Some(Action::Say(lang.expected(lang.expects_minutes())));
            }
            _ => {}
        }
        let count = self.fields().len();
        let clicked = matches!(input, Input::Click(_));
        match (select(&mut self.selected, count, input)?, self.field()) {
            (RowInput::Adjust(arrow), _) => self.adjust(arrow),
            (_, Field::Swap) => self.adjust(Arrow::Right),
            (_, Field::Seat(_) | Field::Seed) if clicked => {}
            (_, Field::Seat(_)) => {
                self.selected += 1;
                if self.field() == Field::Swap {
                    self.selected = count - 1;
                }
            }
            (_, Field::Mode) if !clicked => self.selected += 1,
            (_, field) if clicked && field != Field::Start => self.adjust(Arrow::Right),
            _ => {
                let series = Series::new(self.terms.clone(), self.first);
                return Some(Action::Start { series, seed: self.seed });
            }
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
            Field::Seed if arrow == Arrow::Left => {
                self.seed = self.seed.and_then(|it| it.checked_sub(1))
            }
            Field::Seed => self.seed = self.seed.map_or(Some(1), |it| it.checked_add(1)),
            Field::Start => {}
        }
    }
}
