//! Requests about people: who is known, what they are called, and who has the net.

use std::io;

use super::Dialogue;
use crate::{
    people::{KnownPeople, ProfileChange},
    plain::names,
    series::{GuestError, Identity, Name, Person, Player},
    settings::Lang,
    text::Paths,
};

impl Dialogue {
    /// Everyone in the saves or in this match, and anyone else who has been given a net.
    pub(super) fn everyone(&self) -> KnownPeople {
        let mut people = self.recall().people;
        people.add(self.current.series());
        people.add_those_with_nets();
        people
    }

    /// Stores the changes, and says whether it could.
    pub(super) fn decide(&mut self, changes: &[ProfileChange]) -> io::Result<bool> {
        let failure = self.saves.store.change_profiles(changes).err();
        self.current.follow(changes);
        self.save()?;
        if let Some(error) = &failure {
            self.narrator
                .say(self.narrator.lang.file_not_saved(error, Paths::Whole))?;
        }
        Ok(failure.is_none())
    }

    pub(super) fn list_people(&self) -> io::Result<()> {
        let lang = self.narrator.lang;
        let people = self.everyone();
        if people.names().next().is_none() {
            return self.narrator.say(lang.plain_no_people());
        }
        for name in people.names() {
            let has_net = people.profiles.has_net(name);
            let mut facts = vec![if has_net {
                lang.safety_net()
            } else {
                lang.no_safety_net()
            }];
            if has_net
                && self
                    .player_called(name)
                    .is_some_and(|player| !player.has_net)
            {
                facts.push(lang.plain_not_in_this_match());
            }
            if !people.profiles.is_offered(name) {
                facts.push(lang.plain_not_offered());
            }
            self.narrator
                .say(lang.labelled(name.as_str(), facts.join(", ")))?;
        }
        Ok(())
    }

    fn player_called(&self, name: &Name) -> Option<&Player> {
        let mut players = self.current.series().terms().players();
        players.find(|player| player.identity() == Identity::Named(name.key()))
    }

    /// Reads `Zoé on`. A guest with no name is meant by their seat, and has the net for this match.
    pub(super) fn switch_net(&mut self, text: &str) -> io::Result<()> {
        let narrator = self.narrator;
        let lang = narrator.lang;
        let on = names::before_last_word(text, &["on", "yes", "oui"]);
        let off = names::before_last_word(text, &["off", "no", "non"]);
        let Some(typed) = on.or(off).and_then(Name::new) else {
            return narrator.say(lang.plain_how_to_net());
        };
        let is_on = on.is_some();
        if let Some(name) = self.everyone().find_loosely(&typed) {
            if !self.decide(&[ProfileChange::Net(name.clone(), is_on)])? {
                return Ok(());
            }
            let words = if is_on {
                Lang::plain_net_given
            } else {
                Lang::plain_net_taken
            };
            return narrator.say(words(lang, name.as_str()));
        }
        match names::person(typed.as_str(), self.current.series()) {
            Some(guest) if guest.player.computer.is_none() => {
                self.current.set_net(guest.identity, is_on);
                self.save()?;
                self.say_net(typed.as_str(), is_on)
            }
            _ => narrator.say(lang.plain_no_such_person(typed.as_str())),
        }
    }

    fn say_net(&self, name: &str, is_on: bool) -> io::Result<()> {
        let words = if is_on {
            Lang::has_net
        } else {
            Lang::plain_has_no_net
        };
        self.narrator.say(words(self.narrator.lang, name))
    }

    pub(super) fn rename(&mut self, text: &str) -> io::Result<()> {
        if let Some(text) = names::before_last_word(text, &["everywhere", "partout"])
            && !names::old_and_new_names(text).is_empty()
        {
            return self.rename_everywhere(text);
        }
        let readings = names::old_and_new_names(text);
        for (old, new) in &readings {
            if let Some(person) = names::person(old, self.current.series()) {
                return self.rename_here(&person, old, new);
            }
        }
        match readings.first().and_then(|(old, _)| Name::new(old)) {
            Some(old) => self.refuse(&GuestError::Unknown(Player::person(Some(old)))),
            None => self.narrator.say(self.narrator.lang.plain_how_to_rename()),
        }
    }

    /// `called` is what the line called the person.
    fn rename_here(&mut self, person: &Person, called: &str, typed: &Name) -> io::Result<()> {
        let narrator = self.narrator;
        let lang = narrator.lang;
        let people = self.current.people_elsewhere();
        let new = people.spelling(typed);
        if person.player.name.as_ref() == Some(new) && new != typed {
            return narrator.say(lang.plain_keeps_spelling(new.as_str(), typed.as_str()));
        }
        if let Err(error) = self.current.rename(&[(person.identity, new.clone())]) {
            return self.refuse(&error);
        }
        let Some(renamed) = self.player_called(new).cloned() else {
            self.save()?;
            return narrator.say(lang.plain_renamed(called, new.as_str()));
        };
        // A net that a guest was given is that person's, now that they have a name.
        let mut nets = Vec::new();
        if person.player.name.is_none() {
            nets = people.profiles.nets_to_keep([&renamed].into_iter());
        }
        self.decide(&nets)?;
        narrator.say(lang.plain_renamed(called, new.as_str()))?;
        if let Some(old) = person
            .player
            .persons_name()
            .and_then(|old| people.find(old))
            && !old.is(new)
            && people.correction(old, new).is_ok()
        {
            narrator.say(lang.plain_only_here(old.as_str(), new.as_str()))?;
        }
        if renamed.has_net != person.player.has_net {
            self.say_net(new.as_str(), renamed.has_net)?;
        }
        Ok(())
    }

    fn rename_everywhere(&mut self, text: &str) -> io::Result<()> {
        let narrator = self.narrator;
        let lang = narrator.lang;
        let people = self.everyone();
        let readings = names::old_and_new_names(text);
        let known = |old: &str| people.find_loosely(&Name::new(old)?);
        let Some((old, typed)) = readings
            .iter()
            .find_map(|(old, new)| Some((known(old)?, new)))
        else {
            return narrator.say(lang.plain_no_such_person(readings[0].0));
        };
        let correction = match people.correction(old, typed) {
            Ok(correction) => correction,
            Err(have_met) => return narrator.say(lang.have_met(&have_met)),
        };
        if !self.decide(&correction.changes)? {
            return Ok(());
        }
        let words = if correction.is_merge {
            Lang::plain_merged
        } else {
            Lang::plain_renamed_everywhere
        };
        narrator.say(words(lang, old.as_str(), correction.new.as_str()))?;
        if correction.is_merge {
            let has_net = self.saves.store.profiles().has_net(&correction.new);
            self.say_net(correction.new.as_str(), has_net)?;
        }
        Ok(())
    }

    /// If the text is no name that stands for another, this lists those that do.
    pub(super) fn separate(&mut self, text: &str) -> io::Result<()> {
        let narrator = self.narrator;
        let lang = narrator.lang;
        let profiles = self.saves.store.profiles();
        if let Some((name, person)) = profiles.other_names().find(|(name, _)| name.matches(text)) {
            if self.decide(&[ProfileChange::StandsFor(name.clone(), None)])? {
                narrator.say(lang.plain_separated(name.as_str(), person.as_str()))?;
            }
            return Ok(());
        }
        if profiles.other_names().next().is_none() {
            return narrator.say(lang.plain_nothing_to_separate());
        }
        for (name, person) in profiles.other_names() {
            narrator.say(lang.plain_stands_for(name.as_str(), person.as_str()))?;
        }
        Ok(())
    }

    /// A form would have marked a new name, or shown the known one that it looks like. Here that is said.
    pub(super) fn say_if_new(&mut self, player: &Player, people: &KnownPeople) -> io::Result<()> {
        let lang = self.narrator.lang;
        let Some(name) = player.persons_name() else {
            return Ok(());
        };
        if people.find(name).is_some() || people.names().next().is_none() {
            return Ok(());
        }
        let mut alike = people.completions(name.as_str()).into_iter();
        let Some(known) = alike.find(|known| self.player_called(known).is_none()) else {
            return self.narrator.say(lang.plain_is_new(name.as_str()));
        };
        self.suggestions.push_back((name.clone(), known.clone()));
        self.narrator
            .say(lang.plain_looks_like(name.as_str(), known.as_str()))
    }

    /// Takes the first known name that was suggested for a new one.
    pub(super) fn take_suggestion(&mut self) -> io::Result<()> {
        while let Some((typed, known)) = self.suggestions.pop_front() {
            if let Some(person) = names::person(typed.as_str(), self.current.series()) {
                return self.rename_here(&person, typed.as_str(), &known);
            }
        }
        self.narrator
            .say(self.narrator.lang.plain_nothing_was_asked())
    }
}
