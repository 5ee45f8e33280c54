//! The table as it was left: the terms on which the next match is offered.

use super::{Game, Identity, Mode, Name, Player, Seat, Seating, Series, Terms};
use crate::engine::Level;

/// For each kind of match, a new one on the terms of the last. The most recent comes last.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct LastTerms(Vec<Series>);

/// Each kind is remembered apart, so that doubles, or a game between guests, costs a child nothing
/// of what was agreed for singles.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Singles,
    AgainstComputer,
    Doubles,
    Evening,
    /// No person has a name.
    Guests,
}

impl Kind {
    fn of(series: &Series) -> Self {
        let seating = &series.terms().seating;
        if series.evening().is_some() {
            Self::Evening
        } else if !seating.has_named_person() {
            Self::Guests
        } else if seating.mode == Mode::Doubles {
            Self::Doubles
        } else if seating.lone_computer().is_some() {
            Self::AgainstComputer
        } else {
            Self::Singles
        }
    }
}

impl Series {
    /// A new match on the same terms, with the start passed on if this game has begun.
    pub fn sequel(&self) -> Self {
        let mut first = self.current.first();
        if !self.current.is_untouched() {
            first = self.current.next_starter();
        }
        let mut game = self.current.fresh(first);
        if let Some(evening) = self.evening() {
            // The first on an evening's list starts it, so the start passes down the list.
            let mut next = evening.afresh();
            let opening = self.nth(0);
            let opener = &opening.terms().seating[opening.first()];
            if self.has_begun()
                && let Some(place) = next.place_of(opener)
            {
                next.guests.rotate_left(place + 1);
            }
            game.set_evening(next);
        }
        Self::from_games(Vec::new(), game)
    }
}

impl LastTerms {
    pub fn note(&mut self, series: &Series) {
        self.0.retain(|other| Kind::of(other) != Kind::of(series));
        self.0.push(series.sequel());
    }

    /// An empty game for each. Noting them in this order gives the same again.
    pub fn games(&self) -> impl Iterator<Item = &Game> {
        self.0.iter().map(Series::game)
    }

    /// Corrects people's names. A table where a new name is someone else's stays as it is.
    pub fn rename(&mut self, renames: &[(Identity, Name)]) {
        for series in &mut self.0 {
            let people = series.people();
            let is_here = |identity| people.iter().any(|person| person.identity == identity);
            let mut own = renames.to_vec();
            own.retain(|&(identity, _)| {
                matches!(identity, Identity::Named(_)) && is_here(identity)
            });
            _ = series.rename(&own);
        }
    }

    /// The person who last had each seat, with their name and their net. No one gets two seats.
    pub fn people(&self, mode: Mode) -> Seating {
        let mut people = Seating::of(Mode::Doubles);
        for series in &self.0 {
            if matches!(Kind::of(series), Kind::Evening | Kind::Guests) {
                continue;
            }
            let seating = &series.terms().seating;
            for seat in seating.seats() {
                if seating[seat].computer.is_none() {
                    people.seat(seat, seating[seat].without_clock());
                }
            }
        }
        people.mode = mode;
        people
    }

    /// The next match between people. The first of its kind seats those who played last.
    pub fn between_people(&self, mode: Mode) -> Series {
        let kind = match mode {
            Mode::Singles => Kind::Singles,
            Mode::Doubles => Kind::Doubles,
        };
        match self.latest(&[kind]) {
            Some(series) => series.clone(),
            None => Series::new(self.people(mode).into(), Seat::Red),
        }
    }

    /// The next match against the computer. It seats whoever last played it, with the net that they
    /// have now, unless two others have played singles since. Then it seats the one with a net, or Red.
    pub fn against_computer(&self, level: Level) -> Series {
        let mut table = match self.latest(&[Kind::Singles, Kind::AgainstComputer]) {
            Some(series) => series.terms().seating.clone(),
            None => self.people(Mode::Singles),
        };
        if let Some(last) = self.latest(&[Kind::AgainstComputer])
            && let Some(computer) = last.terms().seating.lone_computer()
            && let person = Seat::from(!computer.colour())
            && let Some(seat_now) = table.seat_of(&last.terms().seating[person])
        {
            let mut next = last.clone();
            next.seating_mut()[person].has_net = table[seat_now].has_net;
            next.seating_mut()[computer].computer = Some(level);
            return next;
        }
        let claim = |seat: Seat| (table[seat].name.is_some(), table[seat].has_net);
        if claim(Seat::White) > claim(Seat::Red) {
            table.swap_colours();
        }
        table[Seat::Red] = table[Seat::Red].without_clock();
        table[Seat::White] = Player::computer(level);
        Series::new(table.into(), Seat::Red)
    }

    /// What the form for a match opens with. A plain game between guests hides no one's terms.
    pub fn to_set_up(&self) -> Series {
        let matches = self.0.iter().filter(|series| series.evening().is_none());
        let is_plain =
            |series: &Series| Kind::of(series) == Kind::Guests && series.terms().is_plain();
        let Some(last) = matches.max_by_key(|series| !is_plain(series)) else {
            return Series::new(Terms::default(), Seat::Red);
        };
        let mut next = last.clone();
        // A form of singles can be switched to doubles, so the partners' seats are filled too.
        if next.terms().seating.mode == Mode::Singles && Kind::of(last) != Kind::Guests {
            let people = self.people(Mode::Doubles);
            for seat in [Seat::Red2, Seat::White2] {
                next.seating_mut()[seat] = people[seat].clone();
            }
        }
        next
    }

    pub fn evening(&self) -> Option<&Series> {
        self.latest(&[Kind::Evening])
    }

    fn latest(&self, kinds: &[Kind]) -> Option<&Series> {
        self.0
            .iter()
            .rfind(|series| kinds.contains(&Kind::of(series)))
    }
}
