//! Correcting names in the match in play, and wherever else they are shown.

use super::App;
use crate::{
    series::{Attendance, Identity, Name},
    ui::screens::Table,
};

impl App {
    /// Corrects names in the match in play, and says whether it could.
    fn rename(&mut self, renames: &[(Identity, Name)]) -> bool {
        let Some(Table { current, .. }) = &mut self.table else {
            return false;
        };
        if renames.is_empty() {
            return true;
        }
        if let Err(error) = current.rename(renames) {
            self.notice = Some(self.settings.lang.guest_error(&error));
            return false;
        }
        true
    }

    /// The names form lies on the table or on the lobby, which must then show the new names.
    pub(super) fn save_names(&mut self, renames: &[(Identity, Name)]) {
        if !self.rename(renames) {
            return;
        }
        self.screens.pop();
        let was_over_the_lobby = !self.screens.is_empty();
        if was_over_the_lobby {
            let renamed = renames.first().map(|(_, name)| Identity::Named(name.key()));
            self.open_lobby(renamed);
        }
    }

    pub(super) fn rename_and_attend(&mut self, renames: &[(Identity, Name)], change: Attendance) {
        let Some(table) = &self.table else { return };
        // Both are tried on a copy first. After a refusal the form stays open, and it knows people
        // by their old names, so nobody may have been renamed.
        let mut trial = table.current.series().clone();
        let outcome = trial
            .rename(renames)
            .and_then(|()| trial.attend(change.clone()));
        if let Err(error) = outcome {
            self.notice = Some(self.settings.lang.guest_error(&error));
            return;
        }
        if self.rename(renames) {
            self.attend(change);
        }
    }
}
