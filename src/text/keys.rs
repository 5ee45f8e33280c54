//! The names of keys, and what they do.

phrases! {
    enter => "Enter", "Entrée";
    escape => "Esc", "Échap";
    space => "Space", "Espace";
    home_key => "Home", "Début";
    end_key => "End", "Fin";
    delete_key => "Del", "Suppr";
    keys_title => "Keys", "Touches";
    key_move => "move", "viser";
    key_place => "place", "poser";
    key_undo => "undo", "annuler";
    key_redo => "redo", "rétablir";
    key_by_name => "by name, as in :f6", "par nom, comme :f6";
    key_ends => "first, last", "début, fin";
    key_yes => "yes", "oui";
    key_no => "no", "non";
    shift => "Shift", "Maj";
    key_leap => "two cells", "saut de 2";
    key_diagonal => "diagonally", "en diagonale";
    key_look_back => "look back", "revoir";
    key_copy => "copy the record", "copier le relevé";
    key_hint => "hint", "indice";
    key_harder => "harder", "niveau +";
    key_step => "step", "coups";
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
    key_mistake => "next mistake", "autre erreur";
    key_continue => "continue", "continuer";
    key_player => "player", "joueur";
    key_new_match => "new match", "nouveau match";
    key_start => "start", "jouer";
}
