//! The words of plain mode.

use crate::rules::{Cell, Slot};

phrases! {
    plain_welcome => "Red joins rows 1 and 11, White joins columns a and k. A closed ring also wins.\n\
        Type a slot such as f6, or help.",
        "Rouge relie les rangées 1 et 11, Blanc les colonnes a et k. Un anneau fermé gagne aussi.\n\
        Tapez une case comme f6, ou aide.";
    plain_unknown(word: &str) => "\"{word}\" is no slot or command. Type a slot such as f6, or help.",
        "« {word} » n'est ni une case ni une commande. Tapez une case comme f6, ou aide.";
    plain_plays(name: &str, joins: &str) => "{name} plays: {joins}.", "{name} joue : {joins}.";
    plain_after_game => "Press Enter for the next game, or type undo, review or quit.",
        "Entrée pour la partie suivante, ou tapez annuler, analyse ou quitter.";
    plain_too_late(cell: Cell) => "Too late: {cell} was not played.", "Trop tard : {cell} n'a pas été joué.";
    plain_after_match => "Type rematch, undo, review or quit.", "Tapez revanche, annuler, analyse ou quitter.";
    plain_taken_back(slots: &str) => "Taken back: {slots}.", "Annulé : {slots}.";
    plain_resignation_taken_back => "The resignation is taken back.", "L'abandon est annulé.";
    plain_score(score: &str) => "Score: {score}", "Score : {score}";
    plain_time_left(time: &str) => "{time} left", "reste {time}";
    plain_time_is_low => "Time is low!", "Le temps presse !";
    plain_untimed => "no clock", "sans pendule";
    plain_no_clock => "This game has no clock.", "Cette partie se joue sans pendule.";
    plain_moves(slots: &str) => "Moves: {slots}.", "Cases jouées : {slots}.";
    plain_box(colour: &str, left: &str, slots: &str) => "{colour} has {left} left. Played: {slots}.",
        "{colour} a encore {left}. Cases jouées : {slots}.";
    plain_group(colour: &str, squares: &str) => "{colour} joins {squares}.", "{colour} relie {squares}.";
    plain_threats(colour: &str, slots: &str) => "{colour} would win at {slots}.",
        "{colour} gagnerait en {slots}.";
    plain_no_threats => "Neither colour can win with one piece.", "Aucune couleur ne peut gagner en une pièce.";
    plain_unblockable(slot: Slot, edge: &str) => "{slot} is on {edge}, so it cannot be blocked.",
        "{slot} est sur {edge} : l'adversaire ne peut pas bloquer cette case.";
    plain_free_for(colour: &str, slots: &str) => "Free for {colour} only: {slots}.", "Libres pour {colour} seulement : {slots}.";
    plain_what_if_begins(number: usize) => "A what-if, from just before move {number}. Nothing in it is saved or counted. Type back to return.",
        "Un essai, juste avant le coup {number}. Rien n'y est sauvegardé ni compté. Tapez retour pour en sortir.";
    plain_after_what_if => "The what-if has ended. Type undo to try again, or back to return.",
        "L'essai est fini. Tapez annuler pour réessayer, ou retour pour en sortir.";
    plain_not_in_a_what_if => "That is for the real match. Type back first.", "Réservé au vrai match. Tapez d'abord retour.";
    plain_no_what_if => "You are in the real match already.", "Vous êtes déjà dans le vrai match.";
    plain_empty_board => "The board is empty.", "La planche est vide.";
    plain_free(slots: &str) => "Free slots: {slots}.", "Cases libres : {slots}.";
    plain_many_free(count: usize) => "{count} slots are free. Type look 4 or look f to hear a row or a column.",
        "{count} cases sont libres. Tapez voir 4 ou voir f pour une rangée ou une colonne.";
    plain_line_runs(slots: &str) => "It runs through {slots}.", "Elle passe par {slots}.";
    plain_resumed => "Resuming your last match. Type new to begin another between the same people.",
        "Votre dernier match reprend. Tapez nouveau pour en commencer un autre entre les mêmes joueurs.";
    plain_move_number(number: usize) => "Move {number}:", "Coup {number} :";
}
