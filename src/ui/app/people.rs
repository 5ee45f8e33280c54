//! The routes that change who people are, in the match in play or everywhere.

use super::App;
use crate::{
    people::{Correction, KnownPeople, ProfileChange},
    session::Span,
    store::SaveError,
    text::Paths,
    typeset::clip,
    ui::{
        Errand, PeopleChange,
        screens::{self, Form, Names},
    },
};

/// The most columns of a name, in a notice.
const LONGEST_NAME: usize = 12;

impl App {
    pub(super) fn say_if_not_stored(&mut self, stored: Result<(), SaveError>) {
        if let Err(error) = stored {
            self.notice = Some(self.settings.lang.file_not_saved(&error, Paths::FileName));
        }
    }

    pub(super) fn decide(&mut self, change: ProfileChange) {
        let stored = self
            .saves
            .store
            .change_profiles(std::slice::from_ref(&change));
        if let Some(table) = &mut self.table {
            table.current.follow(&change);
        }
        self.recall();
        self.say_if_not_stored(stored);
    }

    pub(super) fn correct(&mut self, correction: &Correction) {
        let stored = self.saves.store.change_profiles(&correction.changes);
        if stored.is_ok() {
            if let Some(table) = &mut self.table {
                table.current.follow_correction(correction);
            }
            for screen in &mut self.screens {
                screen.follow(correction);
            }
            self.recall();
        }
        self.say_if_not_stored(stored);
    }

    /// A form would have suggested a known person for a new name. The command line could not.
    pub(super) fn point_out_a_likeness(&mut self, people: &KnownPeople) {
        let Some(table) = &self.table else { return };
        let terms = table.current.series().terms();
        self.notice = terms.names().find_map(|name| {
            let who = people.who(name);
            let known = clip(who.likeliest_outside(terms)?.as_str(), LONGEST_NAME);
            let name = clip(name.as_str(), LONGEST_NAME);
            Some(self.settings.lang.new_or_known(&name, &known))
        });
    }

    pub(super) fn open_people(&mut self, errand: Errand) {
        let people = self.everyone();
        let Some(table) = &self.table else { return };
        self.open(Form::new(Names::new(&table.current, people, errand)));
    }

    /// The form lies on the table or on the lobby, which must then show the new names.
    pub(super) fn change_people(&mut self, change: PeopleChange, span: Option<Span>) {
        let Some(table) = &mut self.table else { return };
        let current = &mut table.current;
        let others = change.others.iter();
        let replaced = others.filter(|(old, new)| *old != new.identity());
        let games = current.games_to_move(&Vec::from_iter(replaced.map(|(old, _)| *old)));
        if span.is_none() && games.earlier > 0 {
            let can_split = current.has_games_this_sitting();
            return self.open(screens::earlier_games(change, games.earlier, can_split));
        }
        if !change.others.is_empty()
            && let Err(error) = current.rename(&change.others, span.unwrap_or(Span::WholeMatch))
        {
            self.notice = Some(self.settings.lang.guest_error(&error));
            return;
        }
        for (guest, is_on) in change.guests_nets {
            current.set_guests_net(guest, is_on);
        }
        let stored = current.choose_nets(change.nets);
        self.screens.pop();
        let was_over_the_lobby = !self.screens.is_empty();
        if was_over_the_lobby {
            self.open_lobby(change.others.first().map(|(_, other)| other.identity()));
        }
        self.say_if_not_stored(stored);
    }
}
