//! The form for a new match.

mod seats;

use std::collections::HashMap;

use seats::with_partners;

use super::{
    clocks::{ClockRow, Clocks},
    contents::{Complaint, Contents, Enter, Row, Typing},
    nets::NetRows,
};
use crate::{
    board::Arrow,
    people::{KnownPeople, Nets},
    series::{BestOf, Game, Identity, Name, Seat, Seating, Series, Terms, TimeLimit},
    settings::Lang,
    store::Tables,
    typeset::{clip, clip_apart},
    ui::{Route, widgets::TextField},
};

const LENGTHS: [&str; 6] = ["", "1", "3", "5", "7", "9"];
/// The most columns that a name takes in a value or a warning.
const NAME_WIDTH: usize = 16;

pub(in crate::ui) struct SetUp {
    /// A person's name here is the one that was last taken. What is being typed, and everyone's
    /// clocks, are in the fields below.
    seating: Seating,
    /// By seat. A person's name is kept while a computer has the seat.
    names: [TextField; 4],
    first: Seat,
    length: TextField,
    /// Its players are numbered by seat.
    clocks: Clocks,
    nets: NetRows,
    tables: Tables,
    /// The terms for people who have never played together.
    opening: Terms,
    /// The clock of everyone who has had a seat in this form, for when they take another.
    own_clocks: HashMap<Identity, Option<TimeLimit>>,
    by_hand: ByHand,
}

/// What has been changed by hand, and so stays as it is whoever sits down.
#[derive(Default)]
struct ByHand {
    names: Vec<Name>,
    first: bool,
    length: bool,
    clocks: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) enum Id {
    Mode,
    Seat(Seat),
    Swap,
    First,
    Length,
    Clock(ClockRow),
    Start,
}

impl SetUp {
    /// It opens with this game's terms and starter.
    pub fn new(game: &Game, tables: &Tables, people: KnownPeople) -> Self {
        let terms = game.terms();
        let mut seating = with_partners(&terms.seating, tables);
        let mut names: [TextField; 4] = Default::default();
        let mut clocks = Clocks::new(terms.clock);
        for seat in Seat::ALL {
            let player = &mut seating[seat];
            clocks.add_own_clock(player.clock.take());
            if let Some(name) = player.persons_name() {
                names[seat as usize] = TextField::of_name(Some(name));
            }
        }
        let mut form = Self {
            seating,
            names,
            first: game.first(),
            length: length_field(terms.best_of),
            clocks,
            nets: NetRows::new(people, Nets::default()),
            tables: tables.clone(),
            opening: terms.clone(),
            own_clocks: HashMap::new(),
            by_hand: ByHand::default(),
        };
        form.note_clocks();
        form
    }

    /// Takes the clocks, the length and the starter of these people's last match together.
    fn follow_table(&mut self) {
        let seating = self.seating();
        let known = self.tables.of(&seating.clone().into());
        let known = known.filter(|_| seating.has_named_person());
        let terms = known.map_or(&self.opening, |next| next.series.terms());
        if !self.by_hand.length {
            self.length = length_field(terms.best_of);
        }
        if !self.by_hand.clocks {
            self.clocks.set_common(terms.clock);
        }
        let Some(next) = known else { return };
        for seat in seating.seats() {
            let Some(seat_then) = terms.seating.seat_of(&seating[seat]) else {
                continue;
            };
            if !self.by_hand.clocks {
                self.clocks
                    .set_own(seat as usize, terms.seating[seat_then].clock);
            }
            if !self.by_hand.first && seat_then == next.series.game().first() {
                self.first = seat;
            }
        }
    }

    fn best_of(&self) -> Option<BestOf> {
        BestOf::parse(self.length.text())
    }

    fn is_length_invalid(&self) -> bool {
        self.best_of().is_none() && !self.length.text().is_empty()
    }

    fn is_computer(&self, seat: Seat) -> bool {
        self.seating[seat].computer.is_some()
    }

    fn short_name(&self, seat: Seat, lang: Lang) -> String {
        let seating = self.seating();
        let names: Vec<String> = seating
            .seats()
            .map(|seat| lang.player(&seating, seat))
            .collect();
        clip_apart(&lang.player(&seating, seat), NAME_WIDTH, &names)
    }

    fn seat_row(&self, seat: Seat, lang: Lang) -> Row<'_> {
        let mut row = Row {
            label: lang.seat(seat, self.seating.mode),
            colour: Some(seat.colour()),
            typing: Typing::Name(&self.names[seat as usize]),
            about: lang.about_seat(),
            starts_group: seat == Seat::Red,
            ..self.nets.row(&self.seating()[seat], lang)
        };
        if self.is_computer(seat) {
            row.typing = Typing::Ignored;
            row.about = lang.about_computer_seat();
        }
        row
    }

    fn length_row(&self, lang: Lang) -> Row<'_> {
        let value = if self.length.is_edited() || self.is_length_invalid() {
            self.length.text().into()
        } else {
            lang.best_of(self.best_of())
        };
        Row {
            typing: Typing::Number,
            about: lang.about_length(),
            ..Row::choice(lang.length(), value)
        }
    }
}

fn length_field(best_of: Option<BestOf>) -> TextField {
    TextField::new(best_of.map(|games| games.to_string()).unwrap_or_default())
}

impl Contents for SetUp {
    type Id = Id;

    fn title(&self, lang: Lang) -> String {
        lang.set_up().into()
    }

    fn people(&self) -> &KnownPeople {
        &self.nets.people
    }

    fn warning(&self, lang: Lang) -> Option<String> {
        let seating = self.seating();
        let name = seating.name_given_twice()?;
        Some(lang.same_name(&clip(name.as_str(), NAME_WIDTH)))
    }

    fn ids(&self) -> Vec<Id> {
        let players = self.seating.seats().map(|seat| seat as usize);
        let mut ids = vec![Id::Mode];
        ids.extend(self.seating.seats().map(Id::Seat));
        ids.extend([Id::Swap, Id::First, Id::Length, Id::Clock(ClockRow::Common)]);
        ids.extend(self.clocks.unequal_rows(players).into_iter().map(Id::Clock));
        ids.push(Id::Start);
        ids
    }

    fn first_focus(&self) -> Id {
        Id::Seat(Seat::Red)
    }

    fn seated_besides(&self, id: Id) -> Vec<Name> {
        let seating = self.seating();
        let others = seating.seats().filter(|&seat| Id::Seat(seat) != id);
        others
            .filter_map(|seat| seating[seat].name.clone())
            .collect()
    }

    fn can_move(&self, name: &Name) -> bool {
        !self.by_hand.names.iter().any(|typed| typed.is(name))
    }

    fn row(&self, id: Id, lang: Lang) -> Row<'_> {
        let mode = self.seating.mode;
        match id {
            Id::Mode => Row::choice(lang.players(), lang.mode(mode)),
            Id::Seat(seat) => self.seat_row(seat, lang),
            Id::Swap => Row {
                about: lang.about_swap(),
                label: lang.swap_colours().into(),
                enter: Enter::Swap,
                ..Row::default()
            },
            Id::First => Row {
                about: lang.about_starts(),
                starts_group: true,
                ..Row::choice(lang.starts(), self.short_name(self.first, lang))
            },
            Id::Length => self.length_row(lang),
            Id::Clock(row) => self.clocks.row(row, mode, lang, |place| {
                self.short_name(Seat::ALL[place], lang)
            }),
            Id::Start => Row::last(lang.start_match(), Enter::Start),
        }
    }

    fn field(&mut self, id: Id) -> Option<&mut TextField> {
        match id {
            Id::Seat(seat) if !self.is_computer(seat) => Some(&mut self.names[seat as usize]),
            Id::Length => Some(&mut self.length),
            Id::Clock(row) => self.clocks.field(row),
            _ => None,
        }
    }

    fn note_typing(&mut self, id: Id) {
        match id {
            Id::Seat(seat) => self.follow_typing(seat),
            Id::Length => self.by_hand.length = true,
            _ => self.by_hand.clocks = true,
        }
    }

    fn commit(&mut self, id: Id, lang: Lang) -> Result<(), Complaint> {
        if let Id::Seat(seat) = id
            && self.names[seat as usize].is_edited()
        {
            self.take_name(seat, lang)?;
        }
        self.note_clocks();
        match id {
            Id::Length if self.is_length_invalid() => {
                // The next number typed replaces this one.
                self.length.leave();
                Err(lang.expected(lang.expects_games()))
            }
            Id::Clock(row) => self.clocks.commit(row, lang),
            _ => Ok(()),
        }
    }

    fn adjust(&mut self, id: Id, arrow: Arrow) {
        let mode = self.seating.mode;
        match id {
            Id::Mode => {
                self.seating.mode = mode.other();
                self.first = self.seating.mode.seat_after(self.first, 0);
                self.follow_table();
            }
            Id::Seat(seat) => self.change_player(seat, arrow),
            Id::Swap => self.swap_colours(),
            Id::First => {
                self.first = arrow.choose(self.first, mode.seats());
                self.by_hand.first = true;
            }
            Id::Length => {
                self.length = TextField::new(arrow.choose(self.length.text(), &LENGTHS));
                self.by_hand.length = true;
            }
            Id::Clock(row) => {
                self.clocks.adjust(row, arrow);
                self.by_hand.clocks = true;
            }
            Id::Start => {}
        }
        self.note_clocks();
    }

    fn finish(&self, lang: Lang) -> Result<Route, Complaint> {
        if let Some(complaint) = self.warning(lang) {
            return Err(complaint);
        }
        let terms = Terms {
            seating: self.seating(),
            best_of: self.best_of(),
            clock: self.clocks.common(),
            evening: None,
        };
        let nets = self.nets.nets.only_of(terms.players());
        Ok(Route::PlayAsSetUp(Series::new(terms, self.first), nets))
    }
}
