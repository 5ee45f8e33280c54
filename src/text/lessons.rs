//! The words of the lessons.

use crate::{learning::Lesson, rules::Slot, settings::Lang};

pub(crate) struct LessonText {
    pub title: &'static str,
    pub task: &'static str,
    /// Why a legal move is not the answer.
    pub miss: &'static str,
    pub praise: &'static str,
}

phrases! {
    lesson_number(number: usize, of: usize) => "Lesson {number}/{of}", "Leçon {number}/{of}";
    not_that_slot(slot: Slot, why: &str) => "Not {slot}. {why}", "Pas {slot}. {why}";
    puzzles_next => "That was the last lesson. Press Enter for a puzzle.", "C'était la dernière leçon. Entrée pour passer aux problèmes.";
    plain_after_lessons => "Next, try a puzzle: connections puzzle --plain\nOr play the easy computer: connections play --plain --computer white=easy",
        "Essayez maintenant un problème : connections puzzle --plain\nOu affrontez l'ordinateur au niveau facile : connections play --plain --computer blanc=facile";
    lessons_done => "That is the whole game. Enjoy it!", "Vous savez tout. Bon jeu !";
}

impl Lang {
    pub fn lesson(self, lesson: Lesson) -> LessonText {
        match self {
            Self::English => in_english(lesson),
            Self::French => in_french(lesson),
        }
    }
}

fn in_english(lesson: Lesson) -> LessonText {
    match lesson {
        Lesson::Place => LessonText {
            title: "Place a piece",
            task: "You are Red. Move with the arrows, then press Enter to join two red squares.",
            miss: "Any slot between two red squares will do.",
            praise: "Yes. A piece always joins two squares of its own colour.",
        },
        Lesson::Connect => LessonText {
            title: "Finish a connection",
            task: "Red wins by joining the top to the bottom. One piece is missing: place it.",
            miss: "The line is still broken. Follow it up from f1 to the gap.",
            praise: "Yes! An unbroken line between your two sides wins.",
        },
        Lesson::Block => LessonText {
            title: "Block a connection",
            task: "White is one piece from joining left to right. Take that slot first.",
            miss: "White would still win, by filling the gap in row 6.",
            praise: "Yes. Lines cannot cross, so White must go round.",
        },
        Lesson::Ring => LessonText {
            title: "Close a ring",
            task: "A closed ring around an opposing square also wins. Close one around g8.",
            miss: "The ring is still open, just below g8.",
            praise: "Yes! That is an enclosure. Most games end this way.",
        },
        Lesson::EdgeRing => LessonText {
            title: "Use an edge piece",
            task: "The rim is not a wall, so this U encloses nothing yet. Close it on your edge.",
            miss: "The U is still open at the bottom, in row 1.",
            praise: "Yes! Only you can play your edge, so no one can block it.",
        },
        Lesson::DoubleThreat => LessonText {
            title: "Make a double threat",
            task: "Find a piece that leaves you two ways to win. Then take the one that is left.",
            miss: "White could stop that. Link your two groups.",
            praise: "Yes! White could block only one of your two threats.",
        },
        Lesson::Chain => LessonText {
            title: "Chain your threats",
            task: "Win in three pieces. Begin with a threat that White must block, and build on it.",
            miss: "That does not win in time. Which threat also prepares the next?",
            praise: "Yes! White had to block, and never had a move of its own.",
        },
        Lesson::EarlyDefence => LessonText {
            title: "Defend the edge early",
            task: "You cannot block on White's edge, so act before its U is made. Hold for three moves.",
            miss: "White makes a U, and closes it on its own edge.",
            praise: "Yes! Two pieces side by side at an edge need an answer at once.",
        },
    }
}

fn in_french(lesson: Lesson) -> LessonText {
    match lesson {
        Lesson::Place => LessonText {
            title: "Poser une pièce",
            task: "Vous êtes Rouge. Visez avec les flèches, puis reliez deux carreaux rouges avec Entrée.",
            miss: "Toute case entre deux carreaux rouges convient.",
            praise: "Oui. Une pièce relie toujours deux carreaux de sa couleur.",
        },
        Lesson::Connect => LessonText {
            title: "Finir une Connection",
            task: "Rouge gagne en reliant le haut et le bas. Il manque une pièce : posez-la.",
            miss: "La ligne reste coupée. Suivez-la depuis f1 jusqu'au trou.",
            praise: "Oui ! Vos deux côtés sont reliés : c'est gagné.",
        },
        Lesson::Block => LessonText {
            title: "Bloquer une Connection",
            task: "Encore une pièce et Blanc relie gauche et droite. Prenez la case avant lui.",
            miss: "Blanc gagne quand même, par le trou de la rangée 6.",
            praise: "Oui. Les lignes ne se croisent pas : Blanc fera un détour.",
        },
        Lesson::Ring => LessonText {
            title: "Fermer un anneau",
            task: "Un anneau fermé autour d'un carreau adverse gagne aussi. Entourez g8.",
            miss: "L'anneau reste ouvert, juste sous g8.",
            praise: "Oui ! C'est un encadrement, la fin la plus fréquente.",
        },
        Lesson::EdgeRing => LessonText {
            title: "Jouer sur le bord",
            task: "Le bord n'est pas un mur : ce U n'encadre rien. Fermez-le sur votre bord.",
            miss: "Le U reste ouvert en bas, sur la rangée 1.",
            praise: "Oui ! Sur votre bord, personne ne peut vous bloquer.",
        },
        Lesson::DoubleThreat => LessonText {
            title: "La double menace",
            task: "D'un seul coup, créez deux menaces. Blanc en pare une : jouez l'autre.",
            miss: "Blanc pourrait parer. Reliez vos deux groupes.",
            praise: "Oui ! Blanc ne pouvait parer qu'une des deux menaces.",
        },
        Lesson::Chain => LessonText {
            title: "Enchaîner les menaces",
            task: "Gagnez en trois pièces. Commencez par une menace que Blanc doit parer.",
            miss: "Trop lent. Quelle menace prépare aussi la suivante ?",
            praise: "Oui ! Blanc a dû parer, sans jamais pouvoir attaquer.",
        },
        Lesson::EarlyDefence => LessonText {
            title: "Gare au bord !",
            task: "Impossible de bloquer Blanc sur son bord : empêchez son U. Tenez trois coups.",
            miss: "Blanc fait un U, et le ferme sur son bord.",
            praise: "Oui ! Deux pièces côte à côte près du bord ? Réagissez vite.",
        },
    }
}
