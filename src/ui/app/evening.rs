//! The routes of an evening: who is here, and the screens between its games.

use super::App;
use crate::{
    people::Nets,
    series::{Attendance, Identity, Player},
    ui::screens::{Finale, Form, GuestList, Lobby, Table, round_end},
};

impl App {
    pub(super) fn open_guest_list(&mut self) {
        let people = self.everyone();
        let level = self
            .memory
            .tables
            .last_level()
            .unwrap_or(self.settings.level);
        self.open(Form::new(match &self.table {
            Some(table) => GuestList::for_the_evening_in_play(&table.current, people, level),
            None => {
                let last = self.memory.tables.evenings().next();
                GuestList::for_a_new_evening(last.map(|next| &next.series), people, level)
            }
        }));
    }

    pub(super) fn change_guests(&mut self, players: Vec<Player>, nets: Nets) {
        let Some(table) = &mut self.table else { return };
        let stored = table.current.choose_nets(nets);
        self.attend(Attendance::Only(players));
        self.say_if_not_stored(stored);
    }

    pub(super) fn attend(&mut self, change: Attendance) {
        let Some(Table { current, .. }) = &mut self.table else {
            return;
        };
        let concerned = match &change {
            Attendance::Join(player) | Attendance::Leave(player) | Attendance::SitOut(player) => {
                Some(player.identity())
            }
            Attendance::Only(_) | Attendance::End => None,
        };
        if let Err(error) = current.attend(change) {
            self.notice = Some(self.settings.lang.guest_error(&error));
        } else if current.series().is_over() {
            self.open_finale();
        } else {
            self.open_lobby(concerned);
        }
    }

    pub(super) fn open_finale(&mut self) {
        self.screens.clear();
        let Some(table) = &self.table else { return };
        self.open(Finale::new(table.current.series().clone()));
    }

    pub(super) fn open_lobby(&mut self, selected: Option<Identity>) {
        self.screens.clear();
        let Some(table) = &self.table else { return };
        if let Some(lobby) = Lobby::new(table.current.series().clone(), selected) {
            self.open(lobby);
        }
    }

    pub(super) fn open_lobby_or_round_end(&mut self) {
        let Some(table) = &self.table else { return };
        let series = table.current.series();
        let Some(round) = series.completed_round() else {
            return self.open_lobby(None);
        };
        let screen = round_end(round, series.standings());
        self.screens.clear();
        self.open(screen);
    }
}
