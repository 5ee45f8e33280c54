//! The words of the forms that set up a match or an evening, or correct a name.

use crate::{series::Series, settings::Lang};

phrases! {
    more_rows(arrow: &str, rows: usize) => "{arrow} {rows} more", "{arrow} encore {rows}";
    key_add => "add", "ajouter";
    key_done => "done", "terminer";
    key_tick => "tick", "cocher";

    safety_net => "safety net", "filet";
    no_safety_net => "no safety net", "sans filet";
    no_net => "no net", "sans filet";
    no_net_this_time => "no net this time", "sans filet cette fois";
    not_this_time => "not this time", "pas cette fois";
    no_net_for_good => "no net from now on", "sans filet désormais";
    off_for_good => "off for good", "plus de filet";
    about_net_kept => "The net is off until you leave this match, and then comes back.",
        "Sans filet jusqu'à ce que vous quittiez ce match. Il reviendra ensuite.";
    about_net_taken => "The net is taken away for good, at every table.",
        "Le filet est retiré pour de bon, à toutes les tables.";
    about_net => "A safety net warns a child before a move that loses.",
        "Le filet avertit un enfant avant un coup qui fait perdre.";

    clock => "Clock", "Pendule";
    no_clock => "none", "aucune";
    unequal_clocks => "Unequal clocks", "Temps différents";
    same_clock => "as usual", "habituelle";
    about_clock => "Minutes a game for each colour. Type 3+2 to add 2 seconds a move.",
        "Minutes par partie et par couleur. Tapez 3+2 pour 2 secondes de plus par coup.";
    about_unequal_clocks => "Gives some players more time than others.",
        "Donne plus de temps à certains joueurs.";
    about_own_clock => "This player's minutes a game. ←→, or type them.",
        "Ses minutes par partie : ←→, ou tapez un nombre.";
    about_partners_clocks => "This player's minutes a game. Partners play on the longer of their two.",
        "Son temps par partie. En équipe, le plus long des deux compte.";

    players => "Players", "Joueurs";
    swap_colours => "Swap the colours", "Échanger les couleurs";
    key_swap => "swap", "échanger";
    starts => "Starts", "Qui commence";
    length => "Length", "Nombre de parties";
    start_match => "Start the match", "Commencer le match";
    about_seat => "Type a name. → switches the safety net, then gives the seat to the computer.",
        "Tapez un nom. Touche → : filet, puis ordinateur.";
    about_computer_seat => "←→ chooses its level, or goes back to a person.",
        "←→ règle son niveau, ou rend la place à une personne.";
    about_swap => "Gives each player the other colour, for the whole match.",
        "Donne à chacun l'autre couleur, pour tout le match.";
    new_mark => "(new)", "(nouv.)";
    key_known => "who else", "qui d'autre";
    is_known(name: &str) => "{name} has played before. For someone new, press Backspace.",
        "{name} a déjà joué. Pour quelqu'un d'autre : Retour arrière.";
    are_known(name: &str, next: &str) => "{name}, or Pg↓ for {next}. For someone new, press Backspace.",
        "{name}, ou Pg↓ pour {next}. Sinon : Retour arrière.";
    looks_like(known: &str) => "Someone new. If you mean {known}, press Pg↓.", "Nouveau nom. S'il s'agit de {known} : Pg↓.";
    ask_if_new(name: &str, known: &str) => "Is {name} someone new? If so, go on. For {known}, press Pg↓.",
        "{name} n'a jamais joué ? Continuez. Pour {known} : Pg↓.";
    is_one_person(name: &str) => "{name} has played before. For a second {name}, add to the name.",
        "{name} a déjà joué. Pour un homonyme, allongez le nom.";
    moves_here(name: &str) => "{name} moves to this seat. Backspace keeps what you typed.",
        "{name} prend cette place. Sinon : Retour arrière.";
    is_seated(name: &str) => "{name} has a place already. No one can have two.",
        "{name} a déjà une place. Personne ne peut en avoir deux.";
    same_name(name: &str) => "Two players are called {name}.", "Deux joueurs s'appellent {name}.";
    about_length => "←→, or type a number of games.", "←→, ou tapez un nombre de parties.";
    about_starts => "The start moves on one seat with each game.",
        "À chaque partie, le joueur suivant commence.";

    who_is_here => "Who is here?", "Qui est là ?";
    new_name => "Add a name:", "Ajouter un nom :";
    about_new_name => "Type a name, then Enter. When all are in, Enter again.",
        "Tapez un nom, puis Entrée. Pour finir, encore Entrée.";
    about_guest => "→ turns the safety net on or off. Type to correct the name.",
        "→ met ou retire le filet. Tapez pour corriger le nom.";
    about_known_guest => "Has played before. Enter ticks. → turns the safety net on or off.",
        "A déjà joué. Entrée pour cocher, → pour le filet.";
    about_computer_guest => "Enter ticks. ←→ chooses its level.", "Entrée pour cocher, ←→ pour le niveau.";
    about_stand_in => "The computer, at medium, takes the fourth seat.", "L'ordinateur (moyen) prend la quatrième place.";
    name_taken(name: &str) => "Someone else here is called {name}.", "Quelqu'un d'autre ici s'appelle {name}.";
    already_here(name: &str) => "{name} is already on the list.", "{name} est déjà sur la liste.";
    games => "Games", "Parties";
    turns => "Turns", "Ordre";
    about_rounds => "Everyone gets as many games.", "Autant de parties pour chacun.";
    about_staying_on => "Whoever loses goes to the back of the queue.", "Le perdant cède sa place et attend son tour.";
    start_evening(people: usize) => "Start the evening ({people})", "Commencer la soirée ({people})";
    done(people: usize) => "Done ({people})", "Terminé ({people})";

    correct_a_name => "Correct a name", "Corriger un nom";
    about_correction => "Type the right name. It changes in this match only.",
        "Tapez le bon nom. Il ne change que dans ce match.";
    about_correction_at_an_evening => "Type the right name. It changes in this evening only.",
        "Tapez le bon nom. Il ne change que dans cette soirée.";
    give_names => "Give your names", "Donner vos noms";
    about_naming => "Type a name, and these games will count for that person.",
        "Tapez un nom : ces parties compteront pour cette personne.";
    net_title => "Safety net", "Filet";
    about_switching_the_net => "→ switches this person's safety net.", "→ met ou retire le filet de cette personne.";
    save_changes => "Save the changes", "Valider";
}

impl Lang {
    /// Guests have no name to correct.
    pub fn names_title(self, series: &Series) -> &'static str {
        if series.terms().seating.has_guest() {
            return self.give_names();
        }
        self.correct_a_name()
    }
}
