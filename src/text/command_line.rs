//! The words of `--help`, the manual page, and mistakes on the command line.

use crate::settings::Lang;

phrases! {
    cli_about => "Connections, the board game, for two or four players at one keyboard",
        "Connections, le jeu de plateau, à deux ou à quatre sur un clavier";
    cli_usage => "Usage:", "Usage :";
    cli_commands => "Commands", "Commandes";
    cli_arguments => "Arguments", "Arguments";
    cli_everywhere => "For every command", "Options communes";
    cli_command => "COMMAND", "COMMANDE";
    cli_file => "FILE", "FICHIER";
    cli_seat => "SEAT", "PLACE";
    cli_level => "LEVEL", "NIVEAU";
    cli_name => "NAME", "NOM";
    cli_examples => "Examples:\n  \
        connections                                  open the start screen\n  \
        connections play --names Ana,Bo --best-of 3  play a match\n  \
        connections play --names Ana,Bo,Cy,Di        play doubles\n  \
        connections evening --names Ana,Bo,Cy        take turns all evening\n  \
        connections play --computer white=easy       play the computer\n  \
        connections game.cgn                         replay a record\n  \
        echo f6 e5 d4 | connections hint -           ask for a move",
        "Exemples:\n  \
        connections                                  ouvrir l'accueil\n  \
        connections play --names Ana,Bo --best-of 3  jouer un match\n  \
        connections play --names Ana,Bo,Cy,Di        jouer en double\n  \
        connections evening --names Ana,Bo,Cy        jouer toute une soirée\n  \
        connections play --computer blanc=facile     jouer contre l'ordinateur\n  \
        connections partie.cgn                       revoir un relevé\n  \
        echo f6 e5 d4 | connections hint -           demander un coup";

    cli_play => "Go straight to the board of a new match", "Commencer aussitôt un nouveau match";
    cli_evening => "Play games among 3 to 12 people, until they stop", "Faire jouer de 3 à 12 personnes, à tour de rôle";
    cli_standings => "Print each person's results", "Donner les résultats de chacun (en anglais)";
    cli_records => "Records, or - for standard input; by default, every saved match", "Des relevés, ou - pour l'entrée standard ; par défaut, tous les matchs";
    cli_standings_players => "Count only singles, or only doubles", "Ne compter que le simple, ou que le double";
    cli_standings_of => "Print this person's results against each opponent", "Donner ses résultats contre chaque adversaire";
    cli_expects_name => "a player's name", "le nom d'un joueur";
    cli_guests => "Everyone's name", "Le nom de chacun";
    cli_rotation => "round: all play all (the default); stay: winners stay on", "round : tous contre tous (par défaut) ; stay : le gagnant reste";
    cli_net => "Hold back this player's quickly losing moves, from now on", "Filet : l'avertir désormais avant un coup perdant";
    cli_guest_computer => "Have the computer play under one of the names", "Faire jouer l'ordinateur sous l'un des noms";
    cli_who => "WHO", "QUI";
    cli_seconds => "SECONDS", "SECONDES";
    cli_expects_rotation => "round or stay", "round ou stay";
    cli_unknown_who(who: &str) => "'{who}' is neither a seat in this game nor the name of one player",
        "« {who} » n'est ni une place de cette partie, ni le nom d'un seul joueur";
    cli_resume => "Continue the match last played, or a file",
        "Reprendre le dernier match joué, ou un fichier";
    cli_replay => "Step through a record's games", "Revoir les parties d'un relevé";
    cli_check => "Print the state of each game in a record", "Donner l'état de chaque partie d'un relevé (en anglais)";
    cli_hint => "Print a move and a verdict for each unfinished game",
        "Proposer un coup par partie en cours (en anglais)";
    cli_review => "Print each move that allowed or missed a short win", "Lister les gains rapides offerts ou manqués (en anglais)";
    cli_learn => "Take the lessons", "Suivre les leçons";
    cli_puzzle => "Solve puzzles, or print one", "Résoudre des problèmes, ou en afficher un";
    cli_pieces => "The pieces that the win takes: 2, 3, 4 or 5", "Nombre de pièces pour gagner : 2, 3, 4 ou 5";
    cli_expects_pieces => "2, 3, 4 or 5", "2, 3, 4 ou 5";
    cli_puzzle_seed => "The puzzle's number. With --pieces, it repeats a puzzle", "Numéro du problème à refaire, avec --pieces";
    cli_daily => "The puzzle of the day, in place of --pieces and --seed", "Le problème du jour, au lieu de --pieces et --seed";
    cli_print => "Print the puzzle as a record", "Afficher le relevé du problème";
    cli_rules => "Print the rules, with diagrams", "Afficher les règles, avec des schémas";
    cli_completions => "Print completions for a shell", "Afficher les complétions d'un shell";
    cli_man => "Print the manual page", "Afficher la page de manuel";
    cli_help => "Print help", "Afficher l'aide";
    cli_version => "Print the version", "Afficher la version";

    cli_record => "A record, such as game.cgn", "Un relevé, comme partie.cgn";
    cli_record_or_input => "A record, or - for standard input", "Un relevé, ou - pour l'entrée standard";
    cli_shell => "bash, elvish, fish, powershell or zsh", "bash, elvish, fish, powershell ou zsh";
    cli_players => "2 for singles (the default), 4 for doubles", "2 en simple (par défaut), 4 en double";
    cli_names => "In seat order: red, white, red2, white2", "Dans l'ordre : rouge, blanc, rouge2, blanc2";
    cli_first => "Who starts the first game (red by default)", "Qui commence (rouge par défaut)";
    cli_best_of => "End the match once it is decided", "Jouer au meilleur des N parties";
    cli_clock => "Time for a game, such as 0.5, 3+2, or Ana=5 for one side", "Temps par partie, comme 0,5 ou 3+2, ou Ana=5 pour un camp";
    cli_computer => "Seat the computer: easy, medium, hard, master", "Placer l'ordinateur : facile, moyen, difficile, maître";
    cli_hint_level => "easy, medium, hard or master (the default)", "facile, moyen, difficile ou maître (par défaut)";
    cli_seed => "Make the computer's choices repeatable", "Même N, mêmes coups de l'ordinateur";
    cli_save => "Save in this new file, not the data folder", "Sauvegarder dans ce nouveau fichier";
    cli_lang => "English or French", "Anglais ou français";
    cli_theme => "default, light, high-contrast or mono", "sombre, clair, contrasté ou monochrome";
    cli_ascii => "Draw with ASCII only", "Dessiner en ASCII seulement";
    cli_plain => "Lines of text, for screen readers and pipes", "En lignes de texte, pour lecteurs d'écran et scripts";
    cli_no_mouse => "Leave the mouse to the terminal", "Laisser la souris au terminal";

    cli_see_help => "For help: connections --help", "Pour l'aide : connections --help";
    cli_unknown(word: &str) => "unknown command or option '{word}'", "commande ou option inconnue : « {word} »";
    cli_perhaps(word: &str) => "; did you mean '{word}'?", " ; vouliez-vous dire « {word} » ?";
    cli_missing(what: &str) => "missing a value for {what}", "il manque une valeur pour {what}";
    cli_repeated(what: &str) => "{what} is given twice", "{what} est donné deux fois";
    cli_bad_value(value: &str, option: &str) => "bad value '{value}' for {option}",
        "valeur « {value} » incorrecte pour {option}";
    cli_bad_line => "the command line is not understood", "ligne de commande incorrecte";
    cli_expects_players => "2 or 4", "2 ou 4";
    cli_expects_seat => "red, white, red2 or white2", "rouge, blanc, rouge2 ou blanc2";
    cli_expects_level => "easy, medium, hard or master", "facile, moyen, difficile ou maître";
    cli_expects_lang => "en or fr", "en ou fr";
    cli_expects_names => "two or four names, such as Ana,Bo", "deux ou quatre noms, comme Ana,Bo";
    cli_expects_computer => "a seat and a level (easy, medium, hard, master), such as white=easy",
        "une place et un niveau (facile, moyen, difficile, maître), comme blanc=facile";
    cli_expects_guest_computer => "a name and a level (easy, medium, hard, master), such as Bo=easy",
        "un nom et un niveau (facile, moyen, difficile, maître), comme Bo=facile";
    cli_names_mismatch(names: usize, players: usize) => "{players} players need {players} names, and --names gives {names}",
        "il faut {players} noms pour {players} joueurs, et --names en donne {names}";
    cli_needs_doubles(seat: &str) => "singles have no seat {seat}; use --players 4",
        "pas de place {seat} en simple ; utilisez --players 4";
}

impl Lang {
    /// clap ends its headings with a bare colon, and French wants a space before one.
    pub fn with_spaced_headings(self, help: &str) -> String {
        help.replace(":\n", &format!("{}\n", self.colon()))
    }

    pub fn cli_error(self, message: &str) -> String {
        self.labelled("connections", message) + "\n" + self.cli_see_help()
    }
}
