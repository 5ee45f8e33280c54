//! The words of the lessons.

use crate::{learning::Lesson, rules::Slot};

phrases! {
    lesson_number(number: usize, of: usize) => "Lesson {number}/{of}", "Leçon {number}/{of}";
    not_that_slot(slot: Slot, why: &str) => "Not {slot}. {why}", "Pas {slot}. {why}";
    puzzles_next => "That was the last lesson. Press Enter for a puzzle.", "C'était la dernière leçon. Entrée pour passer aux problèmes.";
    plain_after_lessons => "Next, try a puzzle: connections puzzle --plain\nOr play the easy computer: connections play --plain --computer white=easy",
        "Essayez maintenant un problème : connections puzzle --plain\nOu affrontez l'ordinateur au niveau facile : connections play --plain --computer blanc=facile";
    lessons_done => "That is the whole game. Enjoy it!", "Vous savez tout. Bon jeu !";
}

words_for! {
    lesson_title(Lesson) {
        Lesson::Place => "Place a piece", "Poser une pièce";
        Lesson::Connect => "Finish a connection", "Finir une Connection";
        Lesson::Block => "Block a connection", "Bloquer une Connection";
        Lesson::Ring => "Close a ring", "Fermer un anneau";
        Lesson::EdgeRing => "Use an edge piece", "Jouer sur le bord";
        Lesson::DoubleThreat => "Make a double threat", "La double menace";
        Lesson::Chain => "Chain your threats", "Enchaîner les menaces";
        Lesson::EarlyDefence => "Defend the edge early", "Gare au bord !";
    }
    lesson_task(Lesson) {
        Lesson::Place => "You are Red. Move with the arrows, then press Enter to join two red squares.",
            "Vous êtes Rouge. Visez avec les flèches, puis reliez deux carreaux rouges avec Entrée.";
        Lesson::Connect => "Red wins by joining the top to the bottom. One piece is missing: place it.",
            "Rouge gagne en reliant le haut et le bas. Il manque une pièce : posez-la.";
        Lesson::Block => "White is one piece from joining left to right. Take that slot first.",
            "Encore une pièce et Blanc relie gauche et droite. Prenez la case avant lui.";
        Lesson::Ring => "A closed ring around an opposing square also wins. Close one around g8.",
            "Un anneau fermé autour d'un carreau adverse gagne aussi. Entourez g8.";
        Lesson::EdgeRing => "The rim is not a wall, so this U encloses nothing yet. Close it on your edge.",
            "Le bord n'est pas un mur : ce U n'encadre rien. Fermez-le sur votre bord.";
        Lesson::DoubleThreat => "Find a piece that leaves you two ways to win. Then take the one that is left.",
            "D'un seul coup, créez deux menaces. Blanc en pare une : jouez l'autre.";
        Lesson::Chain => "Win in three pieces. Begin with a threat that White must block, and build on it.",
            "Gagnez en trois pièces. Commencez par une menace que Blanc doit parer.";
        Lesson::EarlyDefence => "You cannot block on White's edge, so act before its U is made. Hold for three moves.",
            "Impossible de bloquer Blanc sur son bord : empêchez son U. Tenez trois coups.";
    }
    // Why a legal move is not the answer.
    lesson_miss(Lesson) {
        Lesson::Place => "Any slot between two red squares will do.",
            "Toute case entre deux carreaux rouges convient.";
        Lesson::Connect => "The line is still broken. Follow it up from f1 to the gap.",
            "La ligne reste coupée. Suivez-la depuis f1 jusqu'au trou.";
        Lesson::Block => "White would still win, by filling the gap in row 6.",
            "Blanc gagne quand même, par le trou de la rangée 6.";
        Lesson::Ring => "The ring is still open, just below g8.",
            "L'anneau reste ouvert, juste sous g8.";
        Lesson::EdgeRing => "The U is still open at the bottom, in row 1.",
            "Le U reste ouvert en bas, sur la rangée 1.";
        Lesson::DoubleThreat => "White could stop that. Link your two groups.",
            "Blanc pourrait parer. Reliez vos deux groupes.";
        Lesson::Chain => "That does not win in time. Which threat also prepares the next?",
            "Trop lent. Quelle menace prépare aussi la suivante ?";
        Lesson::EarlyDefence => "White makes a U, and closes it on its own edge.",
            "Blanc fait un U, et le ferme sur son bord.";
    }
    lesson_praise(Lesson) {
        Lesson::Place => "Yes. A piece always joins two squares of its own colour.",
            "Oui. Une pièce relie toujours deux carreaux de sa couleur.";
        Lesson::Connect => "Yes! An unbroken line between your two sides wins.",
            "Oui ! Vos deux côtés sont reliés : c'est gagné.";
        Lesson::Block => "Yes. Lines cannot cross, so White must go round.",
            "Oui. Les lignes ne se croisent pas : Blanc fera un détour.";
        Lesson::Ring => "Yes! That is an enclosure. Most games end this way.",
            "Oui ! C'est un encadrement, la fin la plus fréquente.";
        Lesson::EdgeRing => "Yes! Only you can play your edge, so no one can block it.",
            "Oui ! Sur votre bord, personne ne peut vous bloquer.";
        Lesson::DoubleThreat => "Yes! White could block only one of your two threats.",
            "Oui ! Blanc ne pouvait parer qu'une des deux menaces.";
        Lesson::Chain => "Yes! White had to block, and never had a move of its own.",
            "Oui ! Blanc a dû parer, sans jamais pouvoir attaquer.";
        Lesson::EarlyDefence => "Yes! Two pieces side by side at an edge need an answer at once.",
            "Oui ! Deux pièces côte à côte près du bord ? Réagissez vite.";
    }
}
