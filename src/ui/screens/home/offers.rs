//! The matches that a row of the start screen steps through, and what it says of each.

use super::scenery::ABOUT_ROWS;
use crate::{
    board::Arrow,
    engine::Level,
    series::{Mode, Player, Seating, Terms},
    settings::Lang,
    store::{Memory, NextMatch},
    typeset::{clip, columns, wrap},
    ui::{Route, screens::menu::Item},
};

/// Guests come after so many others.
const MOST_OFFERS: usize = 8;
/// What an item's row takes besides its label and its value: the cursor, the arrows, and spaces.
const AROUND_A_VALUE: usize = 7;

#[derive(Default)]
pub(super) struct Offers {
    /// The latest first, and guests last.
    all: Vec<NextMatch>,
    chosen: usize,
}

impl Offers {
    pub fn between_people(memory: &Memory, mode: Mode) -> Self {
        let recent = memory.tables.between_people(mode).take(MOST_OFFERS);
        let mut all: Vec<NextMatch> = recent.cloned().collect();
        all.push(NextMatch::plain(Seating::of(mode)));
        Self { all, chosen: 0 }
    }

    /// `level` is for those who have never played it.
    pub fn against_computer(memory: &Memory, level: Level) -> Self {
        let mut people = memory.tables.challengers(&memory.people);
        people.truncate(MOST_OFFERS);
        people.push(Player::default());
        let offer = |person| memory.tables.against_computer(person, level);
        let all = people.iter().map(offer).collect();
        Self { all, chosen: 0 }
    }

    /// The latest evening, and any others that are half played.
    pub fn evenings(memory: &Memory) -> Self {
        let mut evenings = memory.tables.evenings().cloned();
        let mut all = vec![
            evenings
                .next()
                .unwrap_or(NextMatch::plain(Terms::default())),
        ];
        all.extend(evenings.filter(|next| next.half_played().is_some()));
        all.truncate(MOST_OFFERS);
        Self { all, chosen: 0 }
    }

    /// Stays at the table that was chosen among those offers, if it is among these.
    pub fn in_place_of(mut self, old: &Self) -> Self {
        if old.chosen > 0 {
            let is_the_same = |next: &NextMatch| next.series == old.next().series;
            self.chosen = self.all.iter().position(is_the_same).unwrap_or(0);
        }
        self
    }

    pub fn has_choice(&self) -> bool {
        self.all.len() > 1
    }

    pub fn step(&mut self, arrow: Arrow) {
        self.chosen = arrow.cycle(self.chosen, self.all.len());
    }

    pub fn step_level(&mut self, arrow: Arrow) {
        let next = &mut self.all[self.chosen];
        if let Some(level) = next.seating().lone_level() {
            next.set_level(arrow.choose(level, &Level::ALL));
        }
    }

    fn next(&self) -> &NextMatch {
        &self.all[self.chosen]
    }

    pub fn is_half_played(&self) -> bool {
        self.next().half_played().is_some()
    }

    /// To a match with no moves, whether or not one is half played.
    pub fn anew(&self) -> Route {
        match self.next().waiting() {
            _ if self.next().series.evening().is_some() => Route::Guests,
            Some(entry) => Route::Resume(entry.path.clone()),
            None => Route::Play(self.next().series.clone()),
        }
    }

    fn item(&self, label: impl Into<String>) -> Item {
        match self.next().half_played() {
            Some(entry) => Item::new(label, Route::Resume(entry.path.clone())),
            None => Item::new(label, self.anew()),
        }
    }

    pub fn people_item(&self, width: usize, lang: Lang) -> Item {
        let seating = self.next().seating();
        let (label, about) = match seating.mode {
            Mode::Singles => (lang.play_singles(), lang.about_singles()),
            Mode::Doubles => (lang.play_doubles(), lang.about_doubles()),
        };
        let item = self.item(label);
        if !self.has_choice() {
            return item.about(about);
        }
        if !seating.has_named_person() {
            return item.showing(lang.guests()).about(lang.about_guests());
        }
        let room = width.saturating_sub(AROUND_A_VALUE + columns(label));
        item.showing(lang.names_at(seating, room))
            .about(self.describe(lang.arrows_for_others(), width, lang))
    }

    pub fn evening_item(&self, width: usize, lang: Lang) -> Item {
        let mut item = Item::new(lang.evening(), Route::Guests).about(lang.about_evening());
        if self.is_half_played() {
            let series = self.next().to_open();
            let people = lang.list(series.terms().players().map(|player| lang.guest(player)));
            let score = lang.score(&series.summary(), width);
            let about = format!(
                "{score}\n{}\n{}",
                clip(&people, width),
                lang.progress(&series)
            );
            item = self.item(lang.evening()).about(about);
        }
        if self.has_choice() {
            item = item.showing(format!("{}/{}", self.chosen + 1, self.all.len()));
        }
        item
    }

    /// The row names the person, where there is room for enough of the name.
    pub fn computer_item(&self, width: usize, lang: Lang) -> Item {
        const SHORTEST_NAME: usize = 3;
        let seating = self.next().seating();
        let level = seating.lone_level().map_or("", |level| lang.level(level));
        let mut label = lang.play_computer().to_owned();
        let taken = AROUND_A_VALUE + columns(&lang.seated_as(&label, "")) + columns(level);
        let room = width.saturating_sub(taken);
        if let Some(name) = seating.players().find_map(Player::persons_name)
            && room >= SHORTEST_NAME
        {
            label = lang.seated_as(&label, &clip(name.as_str(), room));
        }
        let keys = if self.has_choice() {
            lang.about_challengers()
        } else {
            lang.about_computer()
        };
        self.item(label)
            .showing(level)
            .about(self.describe(keys, width, lang))
    }

    /// The match that Enter opens: who plays, any score, and the terms. Where there is room, it also
    /// says what the keys do.
    fn describe(&self, keys: &str, width: usize, lang: Lang) -> String {
        let series = self.next().to_open();
        let teams = lang.match_heading(&series, width);
        let terms = lang.terms(&series);
        let run_on = terms.replace('\n', " ");
        let versions = [
            format!("{teams}\n{terms}\n{keys}"),
            format!("{teams}\n{terms}"),
        ];
        let fits = |text: &String| wrap(text, width).len() <= ABOUT_ROWS.into();
        let version = versions.into_iter().find(fits);
        version.unwrap_or(format!("{teams}\n{run_on}"))
    }
}
