//! Requests about people: who is known, who has the net, and who is new.

use std::io::{self, IsTerminal};

use super::Dialogue;
use crate::{
    people::{KnownPeople, NetChoice, Nets, Who},
    plain::names,
    rules::Cell,
    series::{GuestError, Name, Player},
    settings::Lang,
    store::SaveError,
    text::Paths,
};

impl Dialogue {
    pub(super) fn everyone(&self) -> KnownPeople {
        self.current.people_with(&self.recall())
    }

    /// Saves the match, and says whether something about people could be stored.
    pub(super) fn was_stored(&mut self, stored: Result<(), SaveError>) -> io::Result<bool> {
        self.save()?;
        if let Err(error) = &stored {
            self.narrator
                .say(self.narrator.lang.file_not_saved(error, Paths::Whole))?;
        }
        Ok(stored.is_ok())
    }

    pub(super) fn choose_nets(&mut self, nets: Nets) -> io::Result<bool> {
        let stored = self.current.choose_nets(nets);
        self.was_stored(stored)
    }

    pub(super) fn list_people(&self) -> io::Result<()> {
        let lang = self.narrator.lang;
        let people = self.everyone();
        if people.names().next().is_none() {
            return self.narrator.say(lang.plain_no_people());
        }
        for name in people.names() {
            let mut facts = vec![if people.has_net(name) {
                lang.safety_net()
            } else {
                lang.no_safety_net()
            }];
            if !people.profiles.is_offered(name) {
                facts.push(lang.plain_not_offered());
            }
            self.narrator
                .say(lang.labelled(name.as_str(), facts.join(", ")))?;
        }
        Ok(())
    }

    pub(super) fn player_called(&self, name: &Name) -> Option<&Player> {
        let mut players = self.current.series().terms().players();
        players.find(|player| player.name.as_ref().is_some_and(|own| own.is(name)))
    }

    /// Reads `Zoé on`. A guest with no name is meant by their seat.
    pub(super) fn switch_net(&mut self, text: &str) -> io::Result<()> {
        let Some((typed, choice)) = names::net_choice(text) else {
            return self.narrator.say(self.narrator.lang.plain_how_to_net());
        };
        let people = self.everyone();
        let who = people.who(&typed);
        if let Some(name) = who.found() {
            return self.switch_own_net(people.player(name), name, choice);
        }
        match names::person(typed.as_str(), self.current.series(), &people) {
            Some(guest) if guest.player.computer.is_none() => {
                let is_on = choice == NetChoice::On;
                self.current.set_guests_net(guest.identity, is_on);
                self.save()?;
                self.say_net(typed.as_str(), is_on)
            }
            _ => self.say_unknown(&who),
        }
    }

    fn switch_own_net(&mut self, person: Player, name: &Name, choice: NetChoice) -> io::Result<()> {
        let words = match choice {
            NetChoice::On => Lang::plain_net_given,
            NetChoice::Off => Lang::plain_net_taken,
            _ if self.player_called(name).is_none() => {
                return self.refuse(&GuestError::Unknown(person));
            }
            _ if !person.has_net => return self.say_net(name.as_str(), false),
            NetChoice::OffThisTime => Lang::plain_net_off_this_time,
        };
        let mut nets = self.current.nets();
        nets.choose(name, choice);
        if self.choose_nets(nets)? {
            self.narrator
                .say(words(self.narrator.lang, name.as_str()))?;
        }
        Ok(())
    }

    pub(super) fn say_net(&self, name: &str, is_on: bool) -> io::Result<()> {
        let words = if is_on {
            Lang::has_net
        } else {
            Lang::plain_has_no_net
        };
        self.narrator.say(words(self.narrator.lang, name))
    }

    pub(super) fn say_unknown(&self, who: &Who) -> io::Result<()> {
        let lang = self.narrator.lang;
        let advice = match who.suggested.first() {
            Some((_, known)) => lang.plain_did_you_mean(known.as_str()),
            None => lang.plain_see_people().into(),
        };
        let unknown = lang.plain_no_such_person(who.name.as_str());
        self.narrator.say(format!("{unknown} {advice}"))
    }

    /// People type ahead, so a suggestion holds their next move back, once. A script cannot answer.
    pub(super) fn must_ask_who(&self) -> bool {
        self.is_in_doubt && self.doubt().is_some() && io::stdin().is_terminal()
    }

    fn doubt(&self) -> Option<&(Name, Name)> {
        let mut suggestions = self.suggestions.iter();
        suggestions.find(|(typed, _)| self.player_called(typed).is_some())
    }

    pub(super) fn ask_who(&mut self, cell: Cell) -> io::Result<()> {
        self.is_in_doubt = false;
        let Some((typed, known)) = self.doubt() else {
            return Ok(());
        };
        let lang = self.narrator.lang;
        self.narrator
            .say(lang.plain_ask_who(cell, typed.as_str(), known.as_str()))
    }

    /// Says which of those who have just sat down are new, and who may have been meant.
    pub(super) fn announce(&mut self, arrivals: &[Who]) -> io::Result<()> {
        let lang = self.narrator.lang;
        self.suggestions.clear();
        self.is_in_doubt = true;
        for who in arrivals.iter().filter(|who| !who.is_known) {
            let name = who.name.as_str();
            let words = match who.likeliest_outside(self.current.series().terms()) {
                Some(known) => {
                    self.suggestions
                        .push_back((who.name.clone(), known.clone()));
                    // `yes` takes the first suggestion, which someone may want to pass over.
                    match self.suggestions.len() {
                        1 => lang.plain_looks_like(name, known.as_str()),
                        _ => lang.plain_also_looks_like(name, known.as_str()),
                    }
                }
                None => lang.plain_is_new(name),
            };
            self.narrator.say(words)?;
        }
        Ok(())
    }
}
