//! The words for people and their tables, on a person's page and in plain mode.

use crate::{
    people::{HaveMet, KnownPeople},
    rules::Cell,
    series::{Name, Series, Terms},
    session::{GamesToMove, Span},
    settings::Lang,
    typeset::clip,
};

phrases! {
    results => "Results", "Résultats";
    about_own_net => "A safety net warns before a move that loses. It holds at every table.",
        "Le filet avertit avant un coup qui fait perdre, à toutes les tables.";
    correct_everywhere => "Correct the name everywhere", "Corriger le nom partout";
    about_correct_everywhere => "For a misspelt name, or one that is really someone else's.",
        "Pour un nom mal écrit, ou qui désigne en fait quelqu'un d'autre.";
    right_name_of(name: &str) => "The right name for {name}", "Le bon nom pour {name}";
    about_correcting_everywhere => "It changes in every match so far. A name that is known makes the two one person.",
        "Il change dans tous les matchs. Un nom déjà connu réunit les deux personnes.";
    offered => "Offered for matches", "Dans les noms proposés";
    about_offered => "Switch off for a visitor. Their games count, and playing brings them back.",
        "Non, pour un visiteur. Ses parties comptent, et rejouer le fait revenir.";
    separate(name: &str) => "Undo: separate {name} again", "Annuler : séparer {name}";
    about_separate => "The games that were played under that name go back to it.",
        "Les parties jouées sous ce nom lui reviennent.";
    ask_merge(old: &str, new: &str) => "Are {old} and {new} one person? All their games will count for {new}. This can be undone.",
        "{old} et {new} sont-ils la même personne ? Toutes leurs parties iront à {new}. Vous pourrez annuler.";
    merge_step => "One person", "La même personne";
    ask_separate(name: &str, person: &str) => "Separate {name} from {person}? The games played as {name} will go back to that name.",
        "Séparer {name} de {person} ? Les parties jouées sous le nom {name} lui reviendront.";
    separate_step => "Separate", "Séparer";
    later_namesake(name: &str, saved: &str) => "The later {name} becomes {saved}.", "L'autre {name} devient {saved}.";
    ask_earlier_games(games: &str) => "The old name has {games} from an earlier sitting in this match.",
        "L'ancien nom a {games} d'une autre séance dans ce match.";
    only_this_sitting => "Move only this sitting's", "Cette séance seulement";
    about_only_this_sitting => "Someone else is in that chair today.", "Quelqu'un d'autre a pris cette place aujourd'hui.";
    earlier_games_too => "Move the earlier ones too", "Toutes les parties";
    about_earlier_games_too => "The name was wrong from the start.", "Le nom était faux depuis le début.";
    no_finished_game => "No finished game yet.", "Aucune partie finie pour l'instant.";
    new_or_known(name: &str, known: &str) => "{name} is someone new. For {known}: Esc, Correct a name.",
        "{name} n'a jamais joué. Pour {known} : Échap, Corriger un nom.";
    not_one_person(one: &str, other: &str) => "{one} and {other} have been in one match, so they cannot be one person.",
        "{one} et {other} figurent dans un même match : ce sont deux personnes.";

    plain_no_people => "No one has played under a name yet.", "Personne n'a encore joué sous un nom.";
    plain_has_no_net(name: &str) => "{name} has no safety net.", "{name} joue sans filet.";
    plain_not_offered => "not offered", "hors des noms proposés";
    plain_net_given(name: &str) => "{name} has the safety net, from now on and at every table.",
        "{name} joue avec un filet, désormais et à toutes les tables.";
    plain_net_taken(name: &str) => "{name} has no safety net, from now on and at every table.",
        "{name} joue sans filet, désormais et à toutes les tables.";
    plain_net_off_this_time(name: &str) => "{name} plays without the safety net this time. It is back once this match is left.",
        "{name} joue sans filet cette fois. Il reviendra quand vous quitterez ce match.";
    plain_how_to_net => "Type net, a name, and on, off, or off this time: net Zoé on",
        "Tapez par exemple : filet Zoé oui, filet Zoé non, ou filet Zoé non cette fois";
    plain_no_such_person(name: &str) => "No one called {name} has played.", "Personne du nom de {name} n'a joué.";
    plain_see_people => "Type people to hear who has.", "Tapez joueurs pour entendre la liste.";
    plain_did_you_mean(known: &str) => "Did you mean {known}?", "Vouliez-vous dire {known} ?";
    plain_is_new(name: &str) => "{name} has not played here before.", "{name} n'a encore jamais joué ici.";
    plain_looks_like(name: &str, known: &str) => "{name} would be someone new. If you meant {known}, who has played before, type yes.",
        "{name} serait quelqu'un de nouveau. S'il s'agit de {known}, qui a déjà joué, tapez oui.";
    plain_also_looks_like(name: &str, known: &str) => "{name} would be someone new. If you meant {known}, type: rename {name} to {known}",
        "{name} serait quelqu'un de nouveau. S'il s'agit de {known}, tapez : renommer {name} en {known}";
    plain_ask_who(cell: Cell, name: &str, known: &str) => "{cell} was not played. First, is {name} really {known}? Type yes or no.",
        "{cell} n'a pas été joué. D'abord, {name} et {known} sont-ils la même personne ? Tapez oui ou non.";
    plain_nothing_was_asked => "No question is waiting for an answer.", "Aucune question n'attend de réponse.";
    plain_renamed_everywhere(old: &str, new: &str) => "{old} is now {new}, in every match. To undo that, type: rename {new} to {old} everywhere",
        "{old} s'appelle maintenant {new}, dans tous les matchs. Pour annuler, tapez : renommer {new} en {old} partout";
    plain_merged(old: &str, new: &str, saved: &str) => "{old} and {new} are now one person, {new}. To undo that, type: separate {saved}",
        "{old} et {new} ne font plus qu'une personne, {new}. Pour annuler, tapez : séparer {saved}";
    plain_moved(games: &str) => "That moved {games}.", "Cela déplace {games}.";
    plain_keeps(old: &str, games: &str) => "{old} keeps {games} from an earlier sitting.", "{old} garde {games} d'une autre séance.";
    plain_moved_earlier(games: usize, old: &str, new: &str) =>
        "From an earlier sitting: {games}. To leave those to {old}, type rename {new} to {old}, and then: rename {old} to {new} this time",
        "D'une autre séance : {games}. Pour les laisser à {old}, tapez renommer {new} en {old}, puis : renommer {old} en {new} cette fois";
    plain_no_games_this_time => "This match was over before this sitting, so it has no game from this time.",
        "Ce match était déjà fini : aucune de ses parties n'a été jouée cette fois.";
    plain_keeps_spelling(old: &str, new: &str) => "{old} is spelt so in other matches too. Type: rename {old} to {new} everywhere",
        "{old} s'écrit ainsi dans d'autres matchs aussi. Tapez : renommer {old} en {new} partout";
    plain_separated(name: &str, person: &str) => "{name} and {person} are two people again.", "{name} et {person} sont de nouveau deux personnes.";
    plain_stands_for(name: &str, person: &str) => "{name} stands for {person}. To undo that, type: separate {name}",
        "{name} désigne {person}. Pour annuler, tapez : séparer {name}";
    plain_nothing_to_separate => "No name stands for another.", "Aucun nom n'en désigne un autre.";

    plain_no_tables => "There are no tables yet. A table is a set of people who have played together.",
        "Il n'y a pas encore de table. Une table réunit des personnes qui ont joué ensemble.";
    plain_no_such_table => "There is no such table. Type tables to hear them.", "Cette table n'existe pas. Tapez tables pour la liste.";
    plain_at_that_table => "You are at that table already. Type new for another match.",
        "Vous êtes déjà à cette table. Tapez nouveau pour un autre match.";
    plain_half_played(score: &str, names: &str) => "There is an unfinished match: {score}. To go on with it, type: table {names}",
        "Un match est en cours : {score}. Pour le reprendre, tapez : table {names}";
    plain_other_terms(terms: &str, names: &str) => "This table has other terms. {terms} To play on them, type: table {names}",
        "Cette table a d'autres réglages. {terms} Pour les reprendre, tapez : table {names}";
    plain_no_terms => "No net, no clock and no set length.", "Ni filet, ni pendule, ni nombre de parties.";
}

words_for! {
    yes_or_no(bool) {
        true => "yes", "oui";
        false => "no", "non";
    }
}

impl Lang {
    /// Who plays, on what terms, and how far their match has got if it has begun.
    pub fn table_in_a_line(self, series: &Series) -> String {
        const ANY_WIDTH: usize = usize::MAX / 2;
        let terms = series.terms();
        let who = if terms.evening.is_some() {
            self.labelled(
                self.evening(),
                self.list(terms.players().map(|player| self.guest(player))),
            )
        } else {
            self.teams_at(&terms.seating, ANY_WIDTH)
        };
        let line = format!("{who}. {}", self.terms_in_a_line(terms));
        if !series.has_begun() {
            return line;
        }
        let score = self.score(&series.summary(), ANY_WIDTH);
        format!("{line} {score}. {}.", self.progress(series))
    }

    pub fn terms_in_a_line(self, terms: &Terms) -> String {
        let words = format!("{} {}", self.nets(terms), self.limits(terms));
        match words.trim() {
            "" => self.plain_no_terms().into(),
            words => words.into(),
        }
    }

    pub fn finished_games(self, games: usize) -> String {
        let finished = self.pick("", if games > 1 { " finies" } else { " finie" });
        self.count(games, "finished game", "partie") + finished
    }

    pub fn plain_games_moved(self, games: GamesToMove, span: Span, old: &str, new: &str) -> String {
        let moved = |games| self.plain_moved(&self.finished_games(games));
        let GamesToMove { all, earlier } = games;
        match span {
            _ if earlier == 0 => moved(all),
            Span::WholeMatch => format!(
                "{} {}",
                moved(all),
                self.plain_moved_earlier(earlier, old, new)
            ),
            Span::ThisSitting => {
                let kept = self.plain_keeps(old, &self.finished_games(earlier));
                format!("{} {kept}", moved(all - earlier))
            }
        }
    }

    /// Adds what becomes of anyone who has taken a name since, when its first owner gets it back.
    pub fn with_later_namesake(self, words: String, name: &Name, people: &KnownPeople) -> String {
        let Some(later) = people.find(name) else {
            return words;
        };
        let saved = people.profiles.saved_name(later);
        format!(
            "{words} {}",
            self.later_namesake(later.as_str(), saved.as_str())
        )
    }

    pub fn have_met(self, HaveMet(one, other): &HaveMet) -> String {
        const LONGEST_NAME: usize = 12;
        self.not_one_person(
            &clip(one.as_str(), LONGEST_NAME),
            &clip(other.as_str(), LONGEST_NAME),
        )
    }
}
