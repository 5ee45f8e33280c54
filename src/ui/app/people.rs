//! The routes that change who people are, in the match in play or everywhere.

use super::App;
use crate::{
    people::ProfileChange,
    series::{Identity, Name},
    text::Paths,
    ui::{
        Errand, Route,
        screens::{Form, Names},
    },
};

impl App {
    pub(super) fn decide(&mut self, changes: &[ProfileChange], next: Route) {
        let failure = self.saves.store.change_profiles(changes).err();
        if let Some(table) = &mut self.table {
            table.current.follow(changes);
        }
        self.go(next);
        if !changes.is_empty() {
            self.recall();
        }
        if let Some(error) = failure {
            self.notice = Some(self.settings.lang.file_not_saved(&error, Paths::FileName));
        }
    }

    pub(super) fn open_people(&mut self, errand: Errand) {
        let Some(table) = &self.table else { return };
        let people = table.current.people_elsewhere();
        let names = Names::new(table.current.series(), &people.profiles, errand);
        self.open(Form::new(names, people));
    }

    pub(super) fn rename(&mut self, renames: &[(Identity, Name)]) {
        if let Some(table) = &mut self.table
            && !renames.is_empty()
            && let Err(error) = table.current.rename(renames)
        {
            self.notice = Some(self.settings.lang.guest_error(&error));
        }
    }

    /// The form lies on the table or on the lobby, which must then show the new names.
    pub(super) fn change_people(
        &mut self,
        renames: &[(Identity, Name)],
        nets: &[(Identity, bool)],
    ) {
        self.rename(renames);
        let Some(table) = &mut self.table else { return };
        for &(person, is_on) in nets {
            table.current.set_net(person, is_on);
        }
        self.screens.pop();
        let was_over_the_lobby = !self.screens.is_empty();
        if was_over_the_lobby {
            let renamed = renames.first().map(|(_, name)| Identity::Named(name.key()));
            self.open_lobby(renamed);
        }
    }
}
