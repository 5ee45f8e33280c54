//! The words of plain mode.

use crate::rules::Cell;

phrases! {
    plain_welcome => "Red joins rows 1 and 11, White joins columns a and k. A closed ring also wins.\n\
        Type a slot such as f6, or help.",
        "Rouge relie les rangées 1 et 11, Blanc les colonnes a et k. Un anneau fermé gagne aussi.\n\
        Tapez une case comme f6, ou aide.";
    plain_help => "f6        place a piece in that slot\n\
        board     draw the board\n\
        describe  say what is joined, and what is left\n\
        moves     list the moves so far\n\
        score     say the score\n\
        record    print the record, and where it is saved\n\
        undo      take a move back\n\
        redo      play it again\n\
        hint      suggest a slot\n\
        resign    give up this game\n\
        next      start the next game\n\
        rematch   after a game, begin a new match\n\
        review    say where a finished game was lost\n\
        retry     try the move that lost it again\n\
        danger    say why the safety net held a move back\n\
        partners  after doubles, begin a match with new partners\n\
        standings say who has won how many\n\
        harder    after three wins, play the computer's next level\n\
        rename Dii to Di  correct a name\n\
        join Ana  in an evening: add Ana\n\
        join Ana=net, Ana=5 or HAL=hard  the same with a safety net, 5 minutes, or as a computer\n\
        leave Ana take Ana out of the evening\n\
        rest Ana  have Ana sit out one game\n\
        end       end the evening, and say who won\n\
        rules     read the rules\n\
        quit      stop; the match is saved",
        "f6 : poser une pièce sur cette case\n\
        planche : dessiner la planche\n\
        décrire : dire ce qui est relié, et ce qui reste\n\
        coups : lister les coups joués\n\
        score : donner le score\n\
        relevé : afficher le relevé, et dire où il est\n\
        annuler : reprendre un coup\n\
        rétablir : le rejouer\n\
        indice : proposer une case\n\
        abandonner : renoncer à cette partie\n\
        suite : commencer la partie suivante\n\
        revanche : après une partie, commencer un autre match\n\
        analyse : trouver le coup qui a fait perdre\n\
        réessayer : chercher mieux que ce coup\n\
        danger : dire pourquoi le filet vous avertit\n\
        partenaires : après un double, changer d'équipes\n\
        classement : donner les victoires de chacun\n\
        monter : après trois victoires, passer au niveau suivant\n\
        renommer Pual en Paul : corriger un nom\n\
        arrive Ana : ajouter Ana à la soirée\n\
        arrive Ana=filet, Ana=5 ou HAL=difficile : avec un filet, 5 minutes, ou comme ordinateur\n\
        part Ana : retirer Ana de la soirée\n\
        repos Ana : mettre Ana au repos pour une partie\n\
        fin : finir la soirée, et dire qui gagne\n\
        règles : lire les règles\n\
        quitter : arrêter ; le match est sauvegardé";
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
    plain_moves(slots: &str) => "Moves: {slots}.", "Cases jouées : {slots}.";
    plain_box(colour: &str, left: &str, slots: &str) => "{colour} has {left} left. Played: {slots}.",
        "{colour} a encore {left}. Cases jouées : {slots}.";
    plain_group(colour: &str, squares: &str) => "{colour} joins {squares}.", "{colour} relie {squares}.";
    plain_threats(colour: &str, slots: &str) => "{colour} would win at {slots}.",
        "{colour} gagnerait en {slots}.";
    plain_free(slots: &str) => "Free slots: {slots}.", "Cases libres : {slots}.";
    plain_move_number(number: usize) => "Move {number}:", "Coup {number} :";
}
