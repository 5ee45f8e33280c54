//! The terms of a match, as they are being filled in.

use crate::{
    board::Arrow,
    engine::Level,
    series::{BestOf, Mode, Name, Seat, Terms, TimeLimit},
    settings::Lang,
    ui::widgets::TextField,
};

const LENGTHS: [&str; 6] = ["", "1", "3", "5", "7", "9"];
const CLOCKS: [&str; 7] = ["", "0.5", "1", "2", "3", "5", "10"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Field {
    Mode,
    Seat(Seat),
    Swap,
    First,
    Length,
    Clock,
    Start,
}

impl Field {
    pub fn accepts(self, c: char) -> bool {
        match self {
            Self::Seat(_) => true,
            Self::Length => c.is_ascii_digit(),
            Self::Clock => c.is_ascii_digit() || ".,".contains(c),
            _ => false,
        }
    }
}

pub(super) struct Form {
    /// All but the people's names.
    terms: Terms,
    pub first: Seat,
    /// A person's name is kept while a computer has the seat.
    names: [TextField; 4],
    pub length: TextField,
    pub clock: TextField,
}

impl Form {
    pub fn new(mut terms: Terms) -> Self {
        let names = Seat::ALL.map(|seat| {
            let player = &mut terms.seating[seat];
            let name = player.name.take_if(|_| player.computer.is_none());
            TextField::new(name.as_ref().map_or("", Name::as_str))
        });
        let length = TextField::new(terms.best_of.map(|it| it.to_string()).unwrap_or_default());
        let clock = TextField::new(terms.clock.map(|it| it.to_string()).unwrap_or_default());
        Self { terms, first: Seat::Red, names, length, clock }
    }

    pub fn terms(&self) -> Terms {
        let mut terms = self.terms.clone();
        for seat in Seat::ALL.into_iter().filter(|&seat| !self.is_computer(seat)) {
            terms.seating[seat].name = Name::new(self.name(seat).text());
        }
        terms
    }

    pub fn fields(&self) -> Vec<Field> {
        let seats = self.terms.seating.seats().map(Field::Seat);
        let rest = [Field::Swap, Field::First, Field::Length, Field::Clock, Field::Start];
        [Field::Mode].into_iter().chain(seats).chain(rest).collect()
    }

    pub fn name(&self, seat: Seat) -> &TextField {
        &self.names[seat as usize]
    }

    pub fn is_computer(&self, seat: Seat) -> bool {
        self.terms.seating[seat].computer.is_some()
    }

    pub fn text_field(&mut self, field: Field) -> Option<&mut TextField> {
        match field {
            Field::Seat(seat) if !self.is_computer(seat) => Some(&mut self.names[seat as usize]),
            Field::Length => Some(&mut self.length),
            Field::Clock => Some(&mut self.clock),
            _ => None,
        }
    }

    /// Takes in what was typed in a field, or says what was expected.
    pub fn commit(&mut self, field: Field, lang: Lang) -> Result<(), String> {
        fn read<T>(
            text: &str,
            parse: fn(&str) -> Option<T>,
            expected: String,
        ) -> Result<Option<T>, String> {
            if text.is_empty() { Ok(None) } else { parse(text).map(Some).ok_or(expected) }
        }
        self.text_field(field).map(TextField::leave);
        self.terms.best_of =
            read(self.length.text(), BestOf::parse, lang.expected(lang.expects_games()))?;
        self.terms.clock =
            read(self.clock.text(), TimeLimit::parse, lang.expected(lang.expects_minutes()))?;
        Ok(())
    }

    pub fn adjust(&mut self, field: Field, arrow: Arrow) {
        let seating = &mut self.terms.seating;
        match field {
            Field::Mode => {
                seating.mode = arrow.choose(seating.mode, &[Mode::Singles, Mode::Doubles]);
                self.first = seating.mode.seat_after(self.first, 0);
            }
            Field::Seat(seat) => {
                let choices: Vec<_> = [None].into_iter().chain(Level::ALL.map(Some)).collect();
                seating[seat].computer = arrow.choose(seating[seat].computer, &choices);
            }
            Field::Swap => {
                seating.swap_colours();
                self.names.swap(0, 1);
                self.names.swap(2, 3);
            }
            Field::First => self.first = arrow.choose(self.first, seating.mode.seats()),
            Field::Length => {
                self.length = TextField::new(arrow.choose(self.length.text(), &LENGTHS));
                self.terms.best_of = BestOf::parse(self.length.text());
            }
            Field::Clock => {
                self.clock = TextField::new(arrow.choose(self.clock.text(), &CLOCKS));
                self.terms.clock = TimeLimit::parse(self.clock.text());
            }
            Field::Start => {}
        }
    }
}
