//! The names of keys, and what they do.

use crate::settings::Lang;

phrases! {
    enter => "Enter", "Entrée";
    escape => "Esc", "Échap";
    keys_title => "Keys", "Touches";
    key_move => "move", "viser";
    key_place => "place", "poser";
    key_undo => "undo", "annuler";
    key_hint => "hint", "indice";
    key_help => "help", "aide";
    key_menu => "menu", "menu";
    key_quit => "quit", "quitter";
    key_next => "next", "suite";
    key_previous => "previous", "précédent";
    key_replay => "replay", "revoir";
    key_review => "review", "analyse";
    key_choose => "choose", "choisir";
    key_select => "select", "valider";
    key_back => "back", "retour";
    key_change => "change", "changer";
    key_page => "page", "page";
    key_rules => "rules", "règles";
    key_game => "game", "partie";
    key_play_on => "play on", "jouer";
    key_mistake => "next mistake", "erreur suivante";
    key_start => "start", "jouer";
}

impl Lang {
    /// The keys at the board.
    pub fn key_table(self) -> [(&'static str, &'static str); 10] {
        [
            ("←↑↓→ hjkl", self.pick("move (or use the mouse)", "viser (ou à la souris)")),
            (
                self.pick("Enter Space", "Entrée Espace"),
                self.pick("place a piece (or click)", "poser (ou cliquer)"),
            ),
            (self.pick(":f6 Enter", ":f6 Entrée"), self.pick("place by name", "poser par son nom")),
            ("u r", self.pick("undo, redo", "annuler, rétablir")),
            ("i", self.pick("hint (in singles)", "indice (en simple)")),
            ("v", self.pick("replay a finished game", "revoir la partie finie")),
            ("a", self.pick("review a finished game", "analyser la partie finie")),
            ("?", self.pick("keys and rules", "touches et règles")),
            (self.escape(), self.pick("menu, or close", "menu, ou fermer")),
            ("q Ctrl-C", self.pick("quit; the match is saved", "quitter ; tout est gardé")),
        ]
    }
}
