//! The terms of a match, as they are being filled in.

use crate::{
    board::Arrow,
    engine::Level,
    rules::Colour,
    series::{BestOf, Mode, Name, Seat, Terms, TimeLimit},
    settings::Lang,
    ui::widgets::{ClockField, TextField},
};

const LENGTHS: [&str; 6] = ["", "1", "3", "5", "7", "9"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Field {
    Mode,
    Seat(Seat),
    Swap,
    First,
    Length,
    Clock,
    WhitesClock,
    Start,
}

impl Field {
    pub fn accepts(self, c: char) -> bool {
        match self {
            Self::Seat(_) => true,
            Self::Length => c.is_ascii_digit(),
            Self::Clock | Self::WhitesClock => TimeLimit::is_part(c),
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
    pub clock: ClockField,
    /// It is asked for only once there is a clock.
    pub whites_clock: ClockField,
}

impl Form {
    pub fn new(mut terms: Terms) -> Self {
        let names = Seat::ALL.map(|seat| {
            let player = &mut terms.seating[seat];
            let name = player.name.take_if(|_| player.computer.is_none());
            TextField::new(name.as_ref().map_or("", Name::as_str))
        });
        let length = TextField::new(terms.best_of.map(|it| it.to_string()).unwrap_or_default());
        let [red, white] = Colour::ALL.map(|colour| terms.clock_of(colour));
        let [clock, whites_clock] = [red, white.filter(|_| white != red)].map(ClockField::new);
        Self {
            terms: Terms { evening: None, ..terms },
            first: Seat::Red,
            names,
            length,
            clock,
            whites_clock,
        }
    }

    pub fn terms(&self) -> Terms {
        let mut terms = Terms { clock: self.clock.limit(), ..self.terms.clone() };
        for seat in Seat::ALL {
            terms.seating[seat].clock =
                terms.clock.and(self.whites_clock.limit()).filter(|_| seat == Seat::White);
        }
        for seat in Seat::ALL.into_iter().filter(|&seat| !self.is_computer(seat)) {
            terms.seating[seat].name = Name::new(self.name(seat).text());
        }
        terms
    }

    pub fn fields(&self) -> Vec<Field> {
        let seats = self.terms.seating.seats().map(Field::Seat);
        let rest = [
            Field::Swap,
            Field::First,
            Field::Length,
            Field::Clock,
            Field::WhitesClock,
            Field::Start,
        ];
        let rest =
            rest.into_iter().filter(|&it| it != Field::WhitesClock || self.clock.limit().is_some());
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
            Field::Clock => Some(&mut self.clock.field),
            Field::WhitesClock => Some(&mut self.whites_clock.field),
            _ => None,
        }
    }

    /// Takes in what was typed in a field, or says what was expected.
    pub fn commit(&mut self, field: Field, lang: Lang) -> Result<(), String> {
        self.text_field(field).map(TextField::leave);
        self.terms.best_of = BestOf::parse(self.length.text());
        if self.terms.best_of.is_none() && !self.length.text().is_empty() {
            return Err(lang.expected(lang.expects_games()));
        }
        self.clock.commit(lang).and(self.whites_clock.commit(lang))
    }

    pub fn adjust(&mut self, field: Field, arrow: Arrow) {
        let seating = &mut self.terms.seating;
        match field {
            Field::Mode => {
                seating.mode = arrow.choose(seating.mode, &[Mode::Singles, Mode::Doubles]);
                self.first = seating.mode.seat_after(self.first, 0);
            }
            Field::Seat(seat) => {
                let computers = Level::ALL.map(|level| (Some(level), false));
                let (choices, player) =
                    ([&[(None, false), (None, true)], &computers[..]].concat(), &mut seating[seat]);
                (player.computer, player.has_net) =
                    arrow.choose((player.computer, player.has_net), &choices);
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
            Field::Clock => self.clock.adjust(arrow),
            Field::WhitesClock => self.whites_clock.adjust(arrow),
            Field::Start => {}
        }
    }
}
