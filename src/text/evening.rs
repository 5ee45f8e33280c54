//! The words of evenings and standings.

use crate::{
    series::{Entrant, Evening, GuestError, Mode, Player, Rotation, Standing, Standings, Tally},
    settings::Lang,
};

phrases! {
    evening => "An evening of games", "Une soirée de jeu";
    about_evening => "3 to 12 people take turns.", "De 3 à 12 personnes, à tour de rôle.";
    evening_of(people: usize) => "Evening of {people}", "Soirée à {people}";
    standings => "Standings", "Classement";
    all_time => "Standings of all time", "Classement général";
    no_standings => "No game has been saved yet.", "Aucune partie n'est encore sauvegardée.";
    tally_heading => "won drawn  lost", "gag.  nul. perd.";
    wins_heading => "won", "gag.";
    starts_mark => "starts", "commence";
    up_next(names: &str) => "Next: {names}", "Ensuite : {names}";
    versus => " v ", " contre ";
    sits_out => "sits out", "se repose";
    has_left => "has left", "a quitté";
    see_standings => "Enter: who plays next.", "Entrée : à qui le tour.";
    end_evening => "End the evening", "Finir la soirée";
    ask_end_evening => "End the evening, and see who won?", "Finir la soirée, et voir qui a gagné ?";
    who_beat_whom => "Wins over", "Victoires sur";
    skipped(file: &str) => "Skipped {file}", "Ignoré : {file}";
    change_partners => "Change partners", "Changer d'équipes";
    key_partners => "change partners", "changer d'équipes";
    key_sit_out => "sit one out", "repos";
    key_leave => "leave", "départ";
    key_join => "add", "ajout";
    key_home => "start screen", "accueil";
    key_end => "end", "finir";
    key_standings => "standings", "classement";

    plain_between_games => "Press Enter for that game, or type join, leave or rest and a name, undo, review, end or quit.",
        "Entrée pour cette partie, ou tapez arrive, part ou repos et un nom, annuler, analyse, fin ou quitter.";
    plain_partners => "Type partners to change partners.", "Tapez partenaires pour changer d'équipes.";
    plain_coming(players: &str, starter: &str) => "Next game: {players}. {starter} starts.",
        "Partie suivante : {players}. {starter} commence.";
    plain_then(names: &str) => "After that: {names}.", "Ensuite : {names}.";
    plain_present(names: &str) => "Here: {names}.", "Présents : {names}.";
    plain_beat(name: &str, names: &str) => "{name} beat {names}.", "{name} a battu {names}.";
}

impl Lang {
    pub fn rotation(self, rotation: Rotation, mode: Mode) -> &'static str {
        match (rotation, mode) {
            (Rotation::Round, Mode::Singles) => self.pick("all play all", "tous contre tous"),
            (Rotation::Round, Mode::Doubles) => self.pick("all partner all", "tous avec tous"),
            (Rotation::Stay, _) => self.pick("winners stay on", "le gagnant reste"),
        }
    }

    /// What to call someone who is not in a seat.
    pub fn guest(self, player: &Player) -> String {
        match (&player.name, player.computer) {
            (Some(name), _) => name.as_str().into(),
            (None, level) => self.seated_as(self.computer(), level.map_or("", |it| self.level(it))),
        }
    }

    pub fn entrant(self, standing: &Standing) -> String {
        match standing.who {
            Entrant::Nameless(colour) => self.colour(colour).into(),
            _ => self.guest(&standing.player),
        }
    }

    /// The players who come on next, in seat order or in the order of the queue.
    pub fn line_up(self, players: &[Player], rotation: Rotation) -> String {
        if rotation == Rotation::Stay {
            return self.list(players.iter().map(|it| self.guest(it)));
        }
        let team = |side| {
            players
                .iter()
                .skip(side)
                .step_by(2)
                .map(|it| self.guest(it))
                .collect::<Vec<_>>()
                .join(" & ")
        };
        [team(0), team(1)].join(self.versus())
    }

    pub fn tally(self, Tally { won, drawn, lost }: Tally) -> String {
        let french = [(won, "gagnée"), (drawn, "nulle"), (lost, "perdue")]
            .map(|(count, word)| Self::French.count(count, "", word));
        self.pick(format!("{won} won, {drawn} drawn, {lost} lost"), french.join(", "))
    }

    /// As `standings` prints it.
    pub fn standing(self, standing: &Standing) -> String {
        format!("{}{} {}", self.entrant(standing), self.colon(), self.tally(standing.total))
    }

    /// Who is ahead, or once the evening is over, who has won it.
    pub fn leaders(self, standings: &Standings, is_over: bool) -> String {
        let leaders = standings.leaders();
        let (english, french) = match (leaders.len(), is_over) {
            (0, _) => return self.pick("No wins", "Aucune victoire").into(),
            (1, false) => ("leads", "mène"),
            (_, false) => ("lead", "mènent"),
            (1, true) => ("wins the evening", "gagne la soirée"),
            (_, true) => ("share the evening", "se partagent la soirée"),
        };
        format!(
            "{} {}",
            self.list(leaders.iter().map(|it| self.entrant(it))),
            self.pick(english, french)
        )
    }

    pub fn guest_error(self, error: &GuestError) -> String {
        let most = Evening::MOST;
        match error {
            GuestError::NoEvening => self
                .pick("That is for an evening of games.", "Cela ne vaut que pour une soirée.")
                .into(),
            GuestError::TooFew(fewest) => self.pick(
                format!("An evening needs at least {fewest} players."),
                format!("Il faut au moins {fewest} joueurs."),
            ),
            GuestError::TooMany => self.pick(
                format!("An evening has at most {most} players."),
                format!("Il faut au plus {most} joueurs."),
            ),
            GuestError::NoName => {
                self.pick("Each player needs a name.", "Il faut un nom à chaque joueur.").into()
            }
            GuestError::Twice(who) => {
                let name = self.guest(who);
                self.pick(format!("{name} is named twice."), format!("{name} figure deux fois."))
            }
            GuestError::Unknown(who) => {
                let name = self.guest(who);
                self.pick(
                    format!("No one here is called {name}."),
                    format!("Personne ici ne s'appelle {name}."),
                )
            }
        }
    }
}
