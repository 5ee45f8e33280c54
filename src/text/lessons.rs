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
        "Essayez maintenant un problème : connections puzzle --plain\nOu affrontez l'ordinateur au niveau facile : connections play --plain --computer white=easy";
    lessons_done => "That is the whole game. Enjoy it!", "Vous savez tout. Bon jeu !";
}

impl Lang {
    pub fn lesson(self, lesson: Lesson) -> LessonText {
        let [title, task, miss, praise] = match lesson {
            Lesson::Place => self.pick(
                [
                    "Place a piece",
                    "You are Red. Move with the arrows, then press Enter to join two red squares.",
                    "Any slot between two red squares will do.",
                    "Yes. A piece always joins two squares of its own colour.",
                ],
                [
                    "Poser une pièce",
                    "Vous êtes Rouge. Visez avec les flèches, puis reliez deux carreaux rouges avec Entrée.",
                    "Toute case entre deux carreaux rouges convient.",
                    "Oui. Une pièce relie toujours deux carreaux de sa couleur.",
                ],
            ),
            Lesson::Connect => self.pick(
                [
                    "Finish a connection",
                    "Red wins by joining the top to the bottom. One piece is missing: place it.",
                    "The line is still broken. Follow it up from f1 to the gap.",
                    "Yes! An unbroken line between your two sides wins.",
                ],
                [
                    "Finir une Connection",
                    "Rouge gagne en reliant le haut et le bas. Il manque une pièce : posez-la.",
                    "La ligne reste coupée. Suivez-la depuis f1 jusqu'au trou.",
                    "Oui ! Une ligne continue entre vos deux côtés gagne.",
                ],
            ),
            Lesson::Block => self.pick(
                [
                    "Block a connection",
                    "White is one piece from joining left to right. Take that slot first.",
                    "White would still win, by filling the gap in row 6.",
                    "Yes. Lines cannot cross, so White must go round.",
                ],
                [
                    "Bloquer une Connection",
                    "Encore une pièce et Blanc relie gauche et droite. Prenez la case avant lui.",
                    "Blanc gagne quand même, par le trou de la rangée 6.",
                    "Oui. Les lignes ne se croisent pas : Blanc doit contourner.",
                ],
            ),
            Lesson::Ring => self.pick(
                [
                    "Close a ring",
                    "A closed ring around an opposing square also wins. Close one around g8.",
                    "The ring is still open, just below g8.",
                    "Yes! That is an enclosure. Most games end this way.",
                ],
                [
                    "Fermer un anneau",
                    "Un anneau fermé autour d'un carreau adverse gagne aussi. Entourez g8.",
                    "L'anneau reste ouvert, juste sous g8.",
                    "Oui ! C'est un encadrement, la fin la plus fréquente.",
                ],
            ),
            Lesson::EdgeRing => self.pick(
                [
                    "Use an edge piece",
                    "The rim is not a wall, so this U encloses nothing yet. Close it on your edge.",
                    "The U is still open at the bottom, in row 1.",
                    "Yes! Only you can play your edge, so no one can block it.",
                ],
                [
                    "Jouer sur le bord",
                    "Le bord n'est pas un mur : ce U n'encadre rien. Fermez-le sur votre bord.",
                    "Le U reste ouvert en bas, sur la rangée 1.",
                    "Oui ! Sur votre bord, personne ne peut vous bloquer.",
                ],
            ),
            Lesson::DoubleThreat => self.pick(
                [
                    "Make a double threat",
                    "Find a piece that leaves you two ways to win. Then take the one that is left.",
                    "White could stop that. Link your two groups.",
                    "Yes! White could block only one of your two threats.",
                ],
                [
                    "La double menace",
                    "Créez deux façons de gagner avec une seule pièce, puis jouez celle qui reste.",
                    "Blanc pourrait parer. Reliez vos deux groupes.",
                    "Oui ! Blanc ne pouvait parer qu'une des deux menaces.",
                ],
            ),
            Lesson::Chain => self.pick(
                [
                    "Chain your threats",
                    "Win in three pieces. Begin with a threat that White must block, and build on it.",
                    "That does not win in time. Which threat also prepares the next?",
                    "Yes! White had to block, and never had a move of its own.",
                ],
                [
                    "Enchaîner les menaces",
                    "Gagnez en trois pièces. Commencez par une menace que Blanc doit parer.",
                    "Trop lent. Quelle menace prépare aussi la suivante ?",
                    "Oui ! Blanc a dû parer, sans jamais pouvoir attaquer.",
                ],
            ),
            Lesson::EarlyDefence => self.pick(
                [
                    "Defend the edge early",
                    "You cannot block on White's edge, so act before its U is made. Hold for three moves.",
                    "White makes a U, and closes it on its own edge.",
                    "Yes! Two pieces side by side at an edge need an answer at once.",
                ],
                [
                    "Anticiper au bord",
                    "On ne bloque pas Blanc sur son bord : agissez avant son U. Tenez trois coups.",
                    "Blanc fait un U, et le ferme sur son bord.",
                    "Oui ! Deux pièces côte à côte au bord exigent une réponse.",
                ],
            ),
        };
        LessonText {
            title,
            task,
            miss,
            praise,
        }
    }
}
