//! Requests to correct a name: in this sitting, in this match, or everywhere.

use std::io;

use super::Dialogue;
use crate::{
    people::{Correction, KnownPeople},
    plain::names,
    series::{GuestError, Name, Person, Player},
    session::Span,
};

impl Dialogue {
    pub(super) fn rename(&mut self, text: &str) -> io::Result<()> {
        let has_two_names = |text: &&str| !names::old_and_new_names(text).is_empty();
        let before = |words| names::before_last_words(text, words).filter(has_two_names);
        if let Some(text) = before(&["everywhere", "partout"]) {
            return self.rename_everywhere(text);
        }
        let (text, span) = match before(&names::THIS_TIME) {
            Some(text) => (text, Span::ThisSitting),
            None => (text, Span::WholeMatch),
        };
        let people = self.everyone();
        let games = self.current.games_of(span);
        let readings = names::old_and_new_names(text);
        for (old, new) in &readings {
            if let Some(person) = names::person(old, &games, &people) {
                let called = person.player.name.as_ref().map_or(*old, Name::as_str);
                return self.rename_here(&person, called, new, span, &people);
            }
        }
        match readings.first().and_then(|(old, _)| Name::new(old)) {
            Some(old) => self.refuse(&GuestError::Unknown(Player::person(Some(old)))),
            None => self.narrator.say(self.narrator.lang.plain_how_to_rename()),
        }
    }

    /// Takes the first known name that was suggested for a new one.
    pub(super) fn take_suggestion(&mut self) -> io::Result<()> {
        let people = self.everyone();
        self.is_in_doubt = true;
        while let Some((typed, known)) = self.suggestions.pop_front() {
            let mut in_the_match = self.current.series().people().into_iter();
            if let Some(person) = in_the_match.find(|one| one.player.name == Some(typed.clone())) {
                self.rename_here(&person, typed.as_str(), &known, Span::WholeMatch, &people)?;
                return self.say_if_they_have_a_table(&self.recall());
            }
        }
        self.narrator
            .say(self.narrator.lang.plain_nothing_was_asked())
    }

    pub(super) fn refuse_suggestion(&mut self) -> io::Result<()> {
        let lang = self.narrator.lang;
        self.is_in_doubt = true;
        match self.suggestions.pop_front() {
            Some((typed, _)) => self.narrator.say(lang.plain_is_new(typed.as_str())),
            None => self.narrator.say(lang.plain_nothing_was_asked()),
        }
    }

    /// `called` is the person's name, or what the line called a guest.
    fn rename_here(
        &mut self,
        person: &Person,
        called: &str,
        typed: &Name,
        span: Span,
        people: &KnownPeople,
    ) -> io::Result<()> {
        let narrator = self.narrator;
        let lang = narrator.lang;
        if span == Span::ThisSitting && !self.current.has_games_this_sitting() {
            return narrator.say(lang.plain_no_games_this_time());
        }
        let who = people.who_besides(typed, people.if_in_one_match(&person.player));
        let mut other = who.player();
        if person.player.computer.is_some() {
            other = Player::person(Some(typed.clone()));
        } else if person.player.name.as_ref() == Some(&who.name) && who.name != *typed {
            return narrator.say(lang.plain_keeps_spelling(called, typed.as_str()));
        }
        let new = other.name.clone().unwrap_or(typed.clone());
        let games = self.current.games_to_move(&[person.identity]);
        if let Err(error) = self
            .current
            .rename(&[(person.identity, other.clone())], span)
        {
            return self.refuse(&error);
        }
        let mut nets = self.current.nets();
        nets.correct(&person.player, &new);
        self.choose_nets(nets)?;
        narrator.say(lang.plain_renamed(called, new.as_str()))?;
        if other.is(&person.player) {
            return Ok(());
        }
        if self.current.series().has_begun() {
            narrator.say(lang.plain_games_moved(games, span, called, new.as_str()))?;
        }
        if let Some(seated) = self.player_called(&new)
            && (seated.has_net || person.player.has_net)
        {
            self.say_net(new.as_str(), seated.has_net)?;
        }
        if !who.is_known && person.player.computer.is_none() {
            self.announce(&[who.without(person.player.name.as_ref())])?;
        }
        Ok(())
    }

    fn rename_everywhere(&mut self, text: &str) -> io::Result<()> {
        let narrator = self.narrator;
        let lang = narrator.lang;
        let people = self.everyone();
        let readings = names::old_and_new_names(text).into_iter();
        let readings = readings.filter_map(|(old, new)| Some((people.who(&Name::new(old)?), new)));
        let Some((who, typed)) = readings.min_by_key(|(who, _)| who.found().is_none()) else {
            return narrator.say(lang.plain_how_to_rename());
        };
        let Some(old) = who.found() else {
            return self.say_unknown(&who);
        };
        let correction = match people.correction(old, &typed) {
            Ok(correction) => correction,
            Err(have_met) => return narrator.say(lang.have_met(&have_met)),
        };
        if !self.correct(&correction)? {
            return Ok(());
        }
        let new = correction.new.as_str();
        if !correction.is_merge {
            return narrator.say(lang.plain_renamed_everywhere(old.as_str(), new));
        }
        let saved = people.profiles.saved_name(old);
        narrator.say(lang.plain_merged(old.as_str(), new, saved.as_str()))?;
        let has_net = people.after(&correction.changes).has_net(&correction.new);
        self.say_net(new, has_net)
    }

    /// If the text is no name that stands for another, this lists those that do.
    pub(super) fn separate(&mut self, text: &str) -> io::Result<()> {
        let narrator = self.narrator;
        let lang = narrator.lang;
        let people = self.everyone();
        let other_names = Vec::from_iter(people.profiles.other_names());
        if let Some((saved, person)) = other_names.iter().find(|(saved, _)| saved.matches(text)) {
            if self.correct(&people.separation(saved))? {
                let separated = lang.plain_separated(saved.as_str(), person.as_str());
                narrator.say(lang.with_later_namesake(separated, saved, &people))?;
            }
            return Ok(());
        }
        if other_names.is_empty() {
            return narrator.say(lang.plain_nothing_to_separate());
        }
        for (saved, person) in other_names {
            narrator.say(lang.plain_stands_for(saved.as_str(), person.as_str()))?;
        }
        Ok(())
    }

    /// Says whether it could be stored.
    fn correct(&mut self, correction: &Correction) -> io::Result<bool> {
        let stored = self.saves.store.change_profiles(&correction.changes);
        if stored.is_ok() {
            self.current.follow_correction(correction);
            self.suggestions.clear();
        }
        self.was_stored(stored)
    }
}
