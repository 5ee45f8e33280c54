//! The words of the forms that set up a match or an evening.

phrases! {
    players => "Players", "Joueurs";
    person => "person", "humain";
    swap_colours => "Swap colours", "Échanger les couleurs";
    starts => "Starts", "Qui commence";
    length => "Length", "Nombre de parties";
    clock => "Clock", "Pendule";
    no_clock => "none", "aucune";
    whites_clock => "White's clock", "Pendule de Blanc";
    same_clock => "the same", "la même";
    start_match => "Start the match", "Commencer le match";
    about_seat => "Type a name. → then Enter: a computer, or a safety net.", "Tapez un nom. → puis Entrée : ordinateur, ou filet.";
    about_role => "Enter changes who plays. ← goes back to the name.", "Entrée change de joueur. ← revient au nom.";
    same_name(name: &str) => "Two players are called {name}.", "Deux joueurs s'appellent {name}.";
    about_length => "←→, or type a number of games.", "←→, ou tapez un nombre de parties.";
    about_clock => "Minutes a game for each colour. Type 3+2 to add 2 seconds a move.",
        "Minutes par partie et par couleur. Tapez 3+2 pour 2 secondes de plus par coup.";
    about_starts => "The start moves on one seat with each game.",
        "À chaque partie, le joueur suivant commence.";

    who_is_here => "Who is here?", "Qui est là ?";
    new_name => "Name", "Nom";
    about_new_name => "Type a name and press Enter. When all are in, press Enter again.",
        "Tapez un nom, puis Entrée. Quand tous y sont, encore Entrée.";
    about_guest => "Enter ticks. ←→: a safety net, for a child. Digits: own minutes.",
        "Entrée coche. ←→ : un filet, pour un enfant. Chiffres : ses minutes.";
    about_computer_guest => "Enter ticks. ←→ chooses its level.", "Entrée coche. ←→ règle son niveau.";
    about_stand_in => "The computer, at medium, takes the fourth seat.", "L'ordinateur, en moyen, prend la quatrième place.";
    games => "Games", "Parties";
    turns => "Turns", "Ordre";
    start_evening(people: usize) => "Start the evening ({people})", "Commencer la soirée ({people})";
    done(people: usize) => "Done ({people})", "Terminé ({people})";
    key_done => "done", "terminer";
    key_tick => "tick", "cocher";
    safety_net => "safety net", "filet";
    no_net => "no net", "sans filet";
    about_net => "A move that loses in one or two pieces is held back for a second look.",
        "Un coup qui perd en une ou deux pièces est retenu, le temps d'y repenser.";
}
