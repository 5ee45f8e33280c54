//! The players that a `table` line names, as someone would type them or as `tables` reads them out.

use std::ops::Range;

use crate::{
    engine::Level,
    people::{KnownPeople, Who},
    series::{Evening, GuestError, Mode, Name, NameKey, Player, Rotation, Seating, Terms},
    settings::Lang,
    text::spelling,
};

const BETWEEN_PARTNERS: [&str; 4] = [",", " & ", " and ", " et "];
const BETWEEN_SIDES: [&str; 4] = [" v ", " vs ", " versus ", " contre "];
/// A known name may itself hold such words, up to this many parts.
const MOST_PARTS: usize = 4;

#[derive(Default)]
pub(super) struct Party {
    /// In the order of the seats.
    players: Vec<Player>,
    /// Those of them who are not known.
    pub newcomers: Vec<Who>,
    /// The last that is given for a computer.
    pub level: Option<Level>,
    is_an_evening: bool,
    has_sides: bool,
}

impl Party {
    pub fn read(mut text: &str, people: &KnownPeople) -> Self {
        let mut party = Self::default();
        let is_evening = |words| {
            Lang::ALL
                .map(|lang| spelling::fold(lang.evening()))
                .contains(&words)
        };
        if let Some((heading, list)) = text.split_once(':')
            && is_evening(spelling::fold(heading))
        {
            party.is_an_evening = true;
            text = list;
        }
        let parts = parts_of(text);
        let mut rest = &parts[..];
        let mut first_of_white = None;
        while let Some(first) = rest.first() {
            if BETWEEN_SIDES
                .iter()
                .any(|word| ends_with(&text[..first.start], word))
            {
                first_of_white = Some(party.players.len());
            }
            let known = (1..=rest.len().min(MOST_PARTS)).rev().find_map(|length| {
                let name = known_in(&text[first.start..rest[length - 1].end], people)?;
                Some((name, length))
            });
            match &known {
                Some((name, _)) => party.players.push(people.player(name)),
                None => party.add_unknown(text[first.clone()].trim_end_matches('.'), people),
            }
            rest = &rest[known.map_or(1, |(_, length)| length)..];
        }
        party.has_sides = first_of_white.is_some();
        if first_of_white == Some(2) && party.players.len() == Mode::Doubles.seats().len() {
            // Partners do not sit side by side.
            party.players.swap(1, 2);
        }
        party
    }

    /// A computer, as in `Computer` or `HAL (hard)`, a guest, as in `White`, or else someone new.
    fn add_unknown(&mut self, text: &str, people: &KnownPeople) {
        let in_brackets = text
            .trim()
            .strip_suffix(')')
            .and_then(|text| text.rsplit_once('('));
        let with_level = in_brackets.and_then(|(name, word)| Some((name, spelling::level(word)?)));
        let (text, level) = with_level.map_or((text, None), |(name, level)| (name, Some(level)));
        let Some(name) = Name::new(text) else { return };
        let is_the_computer = Lang::ALL.iter().any(|lang| name.matches(lang.computer()));
        let name = Some(name).filter(|_| !is_the_computer && spelling::seat(text).is_none());
        self.level = level.or(self.level);
        self.players.push(match name {
            _ if is_the_computer || level.is_some() => Player {
                name,
                ..Player::computer(level.unwrap_or(Level::Easy))
            },
            Some(name) => {
                let who = people.who(&name);
                self.newcomers.push(who.clone());
                who.player()
            }
            None => Player::default(),
        });
    }

    pub fn is_one_name(&self) -> bool {
        self.players.len() < Mode::Singles.seats().len()
    }

    /// `None` for a table of other people. The same people may have several, and the least fits best.
    pub fn misfit(&self, terms: &Terms) -> Option<usize> {
        let computers = |players: &[&Player]| {
            let are_computers = players.iter().filter(|player| player.computer.is_some());
            are_computers.count()
        };
        let own = Vec::from_iter(&self.players);
        let theirs = Vec::from_iter(terms.players());
        let is_an_evening = terms.evening.is_some();
        let has_no_place = (computers(&own) > 0 && computers(&own) != computers(&theirs))
            || (self.is_an_evening && !is_an_evening)
            || (self.has_sides && is_an_evening);
        if has_no_place || keys(&own) != keys(&theirs) {
            return None;
        }
        Some(own.len().abs_diff(theirs.len()))
    }

    /// For people who have never played together: singles for two, doubles for four, or else an evening.
    pub fn first_terms(&self) -> Result<Terms, GuestError> {
        let has_a_seat_each =
            |mode: &Mode| !self.is_an_evening && mode.seats().len() == self.players.len();
        let Some(mode) = [Mode::Singles, Mode::Doubles]
            .into_iter()
            .find(has_a_seat_each)
        else {
            return Ok(Terms {
                evening: Some(Evening::new(Rotation::Round, self.players.clone())?.into()),
                ..Terms::default()
            });
        };
        let mut seating = Seating::of(mode);
        for (seat, player) in seating.seats().zip(&self.players) {
            if player.name.is_some() && seating.seat_of(player).is_some() {
                return Err(GuestError::Twice(player.clone()));
            }
            seating[seat] = player.clone();
        }
        Ok(seating.into())
    }
}

/// The known person whom the text names, with or without the full stop that ends a line of `tables`.
fn known_in(text: &str, people: &KnownPeople) -> Option<Name> {
    let found = |text| people.who(&Name::new(text)?).found().cloned();
    found(text).or_else(|| found(text.strip_suffix('.')?))
}

/// Where the text is between the words that divide names.
fn parts_of(text: &str) -> Vec<Range<usize>> {
    let mut parts = Vec::new();
    let mut start = 0;
    for end in (1..=text.len()).filter(|&end| text.is_char_boundary(end)) {
        let mut words = BETWEEN_PARTNERS.iter().chain(&BETWEEN_SIDES);
        if let Some(word) = words.find(|word| ends_with(&text[start..end], word)) {
            parts.push(start..end - word.len());
            start = end;
        }
    }
    parts.push(start..text.len());
    parts
}

fn ends_with(text: &str, word: &str) -> bool {
    let end = text
        .len()
        .checked_sub(word.len())
        .and_then(|start| text.get(start..));
    end.is_some_and(|end| end.eq_ignore_ascii_case(word))
}

fn keys(players: &[&Player]) -> Vec<NameKey> {
    let names = players.iter().filter_map(|player| player.persons_name());
    let mut keys = Vec::from_iter(names.map(Name::key));
    keys.sort();
    keys
}
