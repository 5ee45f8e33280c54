//! The words of evenings.

use crate::{
    rules::{ByColour, Colour},
    series::{Evening, GuestError, Mode, Player, Rotation, Seat},
    settings::Lang,
};

phrases! {
    evening => "An evening of games", "Une soirée de jeu";
    about_evening => "3 to 12 people take turns.", "De 3 à 12 personnes, à tour de rôle.";
    evening_of(people: usize) => "Evening of {people}", "Soirée à {people}";
    starts_mark => "starts", "commence";
    up_next(names: &str) => "Next: {names}", "Ensuite : {names}";
    versus => " v ", " contre ";
    sits_out => "sits out", "se repose";
    has_left => "has left", "ne joue plus";
    see_standings => "Enter: who plays next.", "Entrée : à qui le tour ?";
    round(number: usize) => "Round {number}", "Tour {number}";
    last_of_round => "The last game of this round.", "Dernière partie de ce tour.";
    round_is_over(number: usize) => "Round {number} is over", "Le tour {number} est fini";
    not_everyone_met => "Latecomers do not catch up, so not everyone has met.",
        "Avec les arrivées tardives, certains ne se sont pas affrontés.";
    another_round => "Play another round", "Refaire un tour";
    see_the_result => "End the evening, and see who won", "Finir la soirée et voir qui gagne";
    stand_in_is_no_guest => "The computer only fills in when you are three.", "L'ordinateur ne joue que si vous êtes trois.";
    end_evening => "End the evening", "Finir la soirée";
    ask_end_evening => "End the evening, and see who won?", "Finir la soirée et voir qui a gagné ?";
    change_partners => "Change partners", "Changer d'équipes";
    key_partners => "change partners", "changer d'équipes";
    key_new_evening => "new evening", "autre soirée";
    key_who => "who", "nom";
    key_sit_out => "sits out", "passer";
    key_leave => "leaves", "partir";
    key_play_again => "plays after all", "rejouer";
    key_come_back => "comes back", "revenir";
    key_join => "add", "ajouter";
    key_rename => "rename", "renommer";
    key_home => "start screen", "accueil";
    key_end => "end", "finir";

    no_evening => "That is for an evening of games.", "Réservé aux soirées de jeu.";
    too_few_guests(fewest: usize) => "An evening needs at least {fewest} players.", "Il faut au moins {fewest} joueurs.";
    too_many_guests(most: usize) => "An evening has at most {most} players.", "Pas plus de {most} joueurs.";
    guest_needs_a_name => "Each player needs a name.", "Il faut un nom à chaque joueur.";
    named_twice(name: &str) => "{name} is named twice.", "{name} figure déjà sur la liste.";
    unknown_guest(name: &str) => "No one here is called {name}.", "Personne ici ne s'appelle {name}.";

    plain_between_games => "Press Enter for that game, or type join, leave or rest and a name, undo, review, end or quit.",
        "Entrée pour continuer, ou tapez arrive Ana, part Ana, repos Ana, annuler, analyse, fin ou quitter.";
    plain_after_round => "Press Enter for another round, or type end for the result.",
        "Entrée pour un autre tour, ou tapez fin pour le résultat.";
    plain_evening_was_ended => "This evening was ended. Playing on opens it again.",
        "Cette soirée est finie. Elle reprendra si vous jouez.";
    plain_how_to_rename => "Type rename, the old name, to, and the new one: rename Dii to Di",
        "Tapez par exemple : renommer Pual en Paul";
    plain_renamed(old: &str, new: &str) => "{old} is now {new}.", "{old} s'appelle maintenant {new}.";
    plain_partners => "Type partners to change partners.", "Tapez partenaires pour changer d'équipes.";
    plain_coming(players: &str, starter: &str) => "Next game: {players}. {starter} starts.",
        "Partie suivante : {players}. {starter} commence.";
    plain_then(names: &str) => "After that: {names}.", "Ensuite : {names}.";
    plain_present(names: &str) => "Here: {names}.", "Présents : {names}.";
}

impl Lang {
    pub fn rotation(self, rotation: Rotation, mode: Mode) -> &'static str {
        match (rotation, mode) {
            (Rotation::Round, Mode::Singles) => self.pick("all play all", "tous contre tous"),
            (Rotation::Round, Mode::Doubles) => self.pick("all partner all", "tous avec tous"),
            (Rotation::Stay, _) => self.pick("winners stay on", "le gagnant reste"),
        }
    }

    pub fn wins_this_evening(self, wins: usize) -> String {
        let wins = self.count(wins, "win", "victoire");
        format!("{wins} {}", self.pick("this evening", "ce soir"))
    }

    /// What to call someone who is not in a seat.
    pub fn guest(self, player: &Player) -> String {
        if let Some(name) = &player.name {
            return name.as_str().into();
        }
        let level = player.computer.map_or("", |level| self.level(level));
        self.seated_as(self.computer(), level)
    }

    /// The players who come on next, in seat order or in the order of the queue.
    pub fn line_up(self, players: &[Player], rotation: Rotation) -> String {
        if rotation == Rotation::Stay {
            return self.list(players.iter().map(|player| self.guest(player)));
        }
        let mut teams: ByColour<Vec<String>> = ByColour::default();
        for (seat, player) in Seat::ALL.into_iter().zip(players) {
            teams[seat.colour()].push(self.guest(player));
        }
        let red = teams[Colour::Red].join(" & ");
        let white = teams[Colour::White].join(" & ");
        format!("{red}{}{white}", self.versus())
    }

    pub fn guest_error(self, error: &GuestError) -> String {
        match error {
            GuestError::NoEvening => self.no_evening().into(),
            GuestError::TooFew(fewest) => self.too_few_guests(*fewest),
            GuestError::TooMany => self.too_many_guests(Evening::MOST),
            GuestError::NoName => self.guest_needs_a_name().into(),
            GuestError::Twice(who) => self.named_twice(&self.guest(who)),
            GuestError::NameTaken(who) => self.name_taken(&self.guest(who)),
            GuestError::Unknown(who) => self.unknown_guest(&self.guest(who)),
        }
    }
}
