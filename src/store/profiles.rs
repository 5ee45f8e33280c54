//! What has been decided about people, as it is stored.

use super::{SaveError, Store, data::ORDER};
use crate::{
    people::{ProfileChange, Profiles},
    series::Name,
    settings::Setting,
};

/// Begins a line for a visitor who has played again. It stands with the order of play, since playing
/// does not write the settings.
const IS_BACK: &str = "back = ";

impl Store {
    pub fn profiles(&self) -> Profiles {
        let mut profiles = Profiles::default();
        for setting in self.read_settings().0 {
            if let Setting::Profile(change) = setting {
                profiles.apply(change);
            }
        }
        let lines = self.lines(ORDER).unwrap_or_default();
        for visitor in lines.iter().filter_map(|line| who_is_back(line)) {
            profiles.apply(ProfileChange::Offered(visitor, true));
        }
        profiles
    }

    pub fn change_profiles(&self, changes: &[ProfileChange]) -> Result<(), SaveError> {
        let settings = changes.iter().cloned().map(Setting::Profile);
        if !changes.is_empty() {
            self.remember(&Vec::from_iter(settings))?;
        }
        for change in changes {
            if let ProfileChange::Offered(visitor, _) = change {
                let is_theirs =
                    |line: &String| who_is_back(line).is_some_and(|name| name.is(visitor));
                self.edit_lines(ORDER, |lines| lines.retain(|line| !is_theirs(line)))?;
            }
        }
        Ok(())
    }

    /// These people have played, so any visitor among them is offered again.
    pub fn note_players<'a>(
        &self,
        people: impl Iterator<Item = &'a Name>,
    ) -> Result<(), SaveError> {
        let profiles = self.profiles();
        for visitor in people.filter(|person| !profiles.is_offered(person)) {
            let line = format!("{IS_BACK}{}", profiles.saved_name(visitor).as_str());
            self.edit_lines(ORDER, |lines| lines.push(line.clone()))?;
        }
        Ok(())
    }
}

fn who_is_back(line: &str) -> Option<Name> {
    Name::new(line.strip_prefix(IS_BACK)?)
}
