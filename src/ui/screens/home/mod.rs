//! The start screen.

mod offers;
mod scenery;

use std::sync::Arc;

use offers::Offers;
use ratatui::style::Style;

use super::{
    menu::{self, Item},
    saved_match::preview,
};
use crate::{
    board::{Arrow, Scene},
    learning::lessons,
    series::{Mode, Series},
    settings::{Lang, Settings},
    store::{Entry, Memory},
    typeset::clip,
    ui::{
        Context, Controls, Gesture, Key, Keymap, Listed, Route, Screen,
        widgets::{Canvas, Chosen, List, Step},
    },
};

/// The rows besides Continue.
const ROWS_ALWAYS_THERE: usize = 8;

/// It is empty until it has been given the memory.
#[derive(Default)]
pub(in crate::ui) struct Home {
    last: Option<Arc<Entry>>,
    singles: Offers,
    doubles: Offers,
    computer: Offers,
    evenings: Offers,
    list: List,
}

/// The rows that offer a match.
#[derive(Clone, Copy, PartialEq)]
enum Offering {
    Singles,
    Doubles,
    Computer,
    Evening,
}

#[derive(Clone, Copy)]
pub(in crate::ui) enum Action {
    List(Step),
    /// Begins a match at a table that has one half played.
    Anew,
    /// Seats someone else against the computer.
    NextPerson,
    Standings,
}

impl Home {
    /// The match of the first item, if that is Continue.
    fn to_continue(&self) -> Option<(&Entry, &Series)> {
        let entry = self.last.as_deref()?;
        Some((entry, entry.series()?))
    }

    fn items(&self, cx: &Context) -> Vec<Item> {
        let lang = cx.lang;
        let width = scenery::menu_width(cx.layout.page).into();
        let mut items = Vec::new();
        if let Some((entry, series)) = self.to_continue() {
            let item = Item::new(lang.continue_match(), Route::Resume(entry.path.clone()));
            items.push(item.about(about_continuing(series, width, lang)));
        }
        items.extend([
            self.singles.people_item(width, lang),
            self.doubles.people_item(width, lang),
            self.computer.computer_item(width, lang),
            self.evenings.evening_item(width, lang),
            Item::new(lang.set_up(), Route::SetUp).about(lang.about_set_up()),
            Item::new(lang.learn(), Route::Learn).about(lang.about_learn()),
            Item::new(lang.past_matches_and_standings(), Route::Archive)
                .about(lang.about_past_matches()),
            Item::new(lang.settings_and_other_language(), Route::Settings)
                .about(lang.about_other_language()),
        ]);
        items
    }

    /// What the selected row offers, if it is a match.
    fn selected(&self) -> Option<(Offering, &Offers)> {
        let rows_above = usize::from(self.to_continue().is_some());
        match self.list.selected.checked_sub(rows_above)? {
            0 => Some((Offering::Singles, &self.singles)),
            1 => Some((Offering::Doubles, &self.doubles)),
            2 => Some((Offering::Computer, &self.computer)),
            3 => Some((Offering::Evening, &self.evenings)),
            _ => None,
        }
    }

    fn choose(&mut self, chosen: Chosen, items: Vec<Item>) -> Option<Route> {
        let Chosen::Adjust(arrow) = chosen else {
            return Some(items.into_iter().nth(self.list.selected)?.route);
        };
        match self.selected()? {
            (Offering::Singles, _) => self.singles.step(arrow),
            (Offering::Doubles, _) => self.doubles.step(arrow),
            (Offering::Computer, _) => self.computer.step_level(arrow),
            (Offering::Evening, _) => self.evenings.step(arrow),
        }
        None
    }
}

fn about_continuing(series: &Series, width: usize, lang: Lang) -> String {
    let score = lang.score(&series.summary(), width);
    let mut about = format!("{score}\n{}", lang.progress(series));
    if series.game().ending().is_some() && series.evening().is_none() {
        let starter =
            lang.player_at_sentence_start(&series.terms().seating, series.game().next_starter());
        about += &format!("\n{}", lang.next_starter(&clip(&starter, width)));
    }
    about
}

impl Controls for Home {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        let lang = cx.lang;
        let mut keys = List::keys(lang, lang.key_select(), Action::List);
        if let Some((offering, offers)) = self.selected() {
            if offers.is_half_played() {
                keys = keys.described(Key::Enter, lang.key_continue(), Listed::Always);
                let anew = match offering {
                    Offering::Evening => lang.key_new_evening(),
                    _ => lang.key_new_match(),
                };
                keys = keys.letter('n', Action::Anew, anew, Listed::Always);
            }
            if offering == Offering::Computer && offers.has_choice() {
                keys = keys.letter('p', Action::NextPerson, lang.key_player(), Listed::Often);
            }
            if offering == Offering::Computer || offers.has_choice() {
                keys = List::with_adjusting_keys(keys, lang, Action::List);
            }
        }
        let standings = lang.key_standings();
        keys.letter('s', Action::Standings, standings, Listed::Usually)
    }

    fn act(&mut self, action: Action, cx: &Context) -> Option<Route> {
        match action {
            Action::List(step) => {
                let items = self.items(cx);
                let chosen = self.list.step(step, items.len())?;
                self.choose(chosen, items)
            }
            Action::Anew => Some(self.selected()?.1.anew()),
            Action::NextPerson => {
                self.computer.step(Arrow::Right);
                None
            }
            Action::Standings => Some(Route::AllTime),
        }
    }
}

impl Screen for Home {
    fn gesture(&mut self, gesture: Gesture, cx: &Context) -> Option<Route> {
        let items = self.items(cx);
        let chosen = self.list.point(gesture, items.len())?;
        self.choose(chosen, items)
    }

    /// The last rows lead to screens that offer no match.
    fn relies_on_memory(&self, key: Key) -> bool {
        const ROWS_WITH_MATCHES: usize = 6;
        let only_moves = matches!(key, Key::Arrow(Arrow::Up | Arrow::Down) | Key::Char('s'));
        !only_moves && self.list.selected < ROWS_WITH_MATCHES
    }

    fn remember(&mut self, memory: &Memory, settings: &Settings) {
        self.last = memory.to_continue().cloned();
        self.singles = Offers::between_people(memory, Mode::Singles).in_place_of(&self.singles);
        self.doubles = Offers::between_people(memory, Mode::Doubles).in_place_of(&self.doubles);
        self.computer =
            Offers::against_computer(memory, settings.level).in_place_of(&self.computer);
        self.evenings = Offers::evenings(memory).in_place_of(&self.evenings);
        let last_row = ROWS_ALWAYS_THERE - usize::from(self.to_continue().is_none());
        self.list.selected = self.list.selected.min(last_row);
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let board = match self.to_continue() {
            Some((entry, _)) if self.list.selected == 0 => preview(entry),
            _ => None,
        };
        let scene = board.unwrap_or_else(|| Scene::new(lessons::showcase()));
        let items = self.items(cx);
        let area = scenery::draw(canvas, cx, &scene, items.len() as u16);
        menu::draw_items(
            &mut canvas.pen(area),
            &items,
            &self.list,
            cx.notice,
            Style::new(),
        );
    }
}
