//! The matches that a row of the start screen steps through, and what it says of each.

use super::scenery::ABOUT_ROWS;
use crate::{
    board::Arrow,
    engine::Level,
    rules::Colour,
    series::{Mode, Player, Seating},
    settings::Lang,
    store::{Entry, NextMatch, Tables},
    typeset::{clip, columns, wrap},
    ui::{Route, screens::menu::Item},
};

/// Guests come after so many others.
const MOST_OFFERS: usize = 8;
/// What an item's row takes besides its label and its value: the cursor, the arrows, and spaces.
const AROUND_A_VALUE: usize = 7;

pub(super) struct Offers {
    /// The latest first, and guests last.
    all: Vec<NextMatch>,
    chosen: usize,
}

impl Offers {
    pub fn between_people(tables: &Tables, mode: Mode) -> Self {
        let recent = tables.between_people(mode).take(MOST_OFFERS);
        let mut all: Vec<NextMatch> = recent.cloned().collect();
        all.push(NextMatch::plain(Seating::of(mode)));
        Self { all, chosen: 0 }
    }

    /// `level` is for those who have never played it.
    pub fn against_computer(tables: &Tables, level: Level) -> Self {
        let mut people = tables.challengers();
        people.truncate(MOST_OFFERS);
        people.push(Player::default());
        let offer = |person| tables.against_computer(person, level);
        let all = people.iter().map(offer).collect();
        Self { all, chosen: 0 }
    }

    pub fn has_choice(&self) -> bool {
        self.all.len() > 1
    }

    pub fn step(&mut self, arrow: Arrow) {
        self.chosen = arrow.cycle(self.chosen, self.all.len());
    }

    pub fn step_level(&mut self, arrow: Arrow) {
        let seating = self.all[self.chosen].series.seating_mut();
        if let Some(seat) = seating.lone_computer()
            && let Some(level) = &mut seating[seat].computer
        {
            *level = arrow.choose(*level, &Level::ALL);
        }
    }

    fn next(&self) -> &NextMatch {
        &self.all[self.chosen]
    }

    pub fn half_played(&self) -> Option<&Entry> {
        self.next().half_played()
    }

    fn item(&self, label: impl Into<String>) -> Item {
        let route = match self.next().waiting_in() {
            Some(path) => Route::Resume(path.into()),
            None => Route::Play(self.next().series.clone()),
        };
        Item::new(label, route)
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

    /// The row names the person, where there is room for enough of the name.
    pub fn computer_item(&self, width: usize, lang: Lang) -> Item {
        const SHORTEST_NAME: usize = 3;
        let seating = self.next().seating();
        let level = seating.lone_level().map_or("", |level| lang.level(level));
        let mut label = lang.play_computer().to_owned();
        let taken = AROUND_A_VALUE + columns(&lang.seated_as(&label, "")) + columns(level);
        let room = width.saturating_sub(taken);
        if let Some(seat) = seating
            .seats()
            .find(|&seat| seating[seat].is_named_person())
            && room >= SHORTEST_NAME
        {
            label = lang.seated_as(&label, &clip(&lang.player(seating, seat), room));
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

    /// Who will play, on what terms, any match that they could go on with, and what the keys do.
    /// Where room is short the keys are left out, and then the line that only repeats the names.
    fn describe(&self, keys: &str, width: usize, lang: Lang) -> String {
        let teams = lang.teams_at(self.next().seating(), width);
        let mut terms = lang.terms(self.next().series.game());
        if let Some(series) = self.half_played().and_then(Entry::series) {
            let score = series.score();
            let unfinished = lang.half_played(score[Colour::Red], score[Colour::White]);
            terms = format!("{unfinished}\n{terms}");
        }
        let run_on = terms.replace('\n', " ");
        let versions = [
            format!("{teams}\n{terms}\n{keys}"),
            format!("{teams}\n{terms}"),
            format!("{teams}\n{run_on}"),
        ];
        let fits = |text: &String| wrap(text, width).len() <= ABOUT_ROWS.into();
        versions.into_iter().find(fits).unwrap_or(run_on)
    }
}
