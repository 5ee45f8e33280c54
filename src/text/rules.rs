//! The rules, in short pages.

use crate::{learning::RulePage, settings::Lang};

impl Lang {
    /// A page's title and text.
    pub fn rule_page(self, page: RulePage) -> (&'static str, &'static str) {
        match page {
            RulePage::Piece => self.pick(
                (
                    "A piece",
                    "Red and White take turns to place one piece, in any empty slot.\n\n\
                     A piece joins two squares of its own colour, so the slot fixes its direction. \
                     Here Red has played d6, and White h6.\n\n\
                     Each colour has a box of 21 pieces. Nobody passes.",
                ),
                (
                    "Une pièce",
                    "Rouge et Blanc posent tour à tour une pièce, sur une case libre de la planche.\n\n\
                     Une pièce relie deux carreaux de sa couleur : la case fixe donc son sens. \
                     Ici Rouge a joué d6, et Blanc h6.\n\n\
                     Chaque couleur a une boîte de 21 pièces. On ne passe pas.",
                ),
            ),
            RulePage::Connection => self.pick(
                (
                    "Win by connection",
                    "Join your two sides with an unbroken line, straight or crooked, and you win.\n\n\
                     Red joins the top to the bottom. White joins the left to the right.\n\n\
                     Lines cannot cross, so each piece also stands in the other colour's way.",
                ),
                (
                    "Gagner par Connection",
                    "Reliez vos deux côtés par une ligne continue, droite ou non, et vous gagnez.\n\n\
                     Rouge relie le haut et le bas. Blanc relie la gauche et la droite.\n\n\
                     Les lignes ne se croisent pas : chaque pièce barre aussi la route à l'adversaire.",
                ),
            ),
            RulePage::Enclosure => self.pick(
                (
                    "Win by enclosure",
                    "Close a ring around an opposing square, and you win.\n\n\
                     The smallest ring takes four pieces: here Red surrounds e6.\n\n\
                     A ring may be any size, and may hold pieces and squares of either colour.",
                ),
                (
                    "Gagner par encadrement",
                    "Fermez un anneau autour d'un carreau adverse, et vous gagnez.\n\n\
                     Le plus petit demande quatre pièces : ici Rouge entoure e6.\n\n\
                     Petit ou grand, il peut contenir des pièces et des carreaux des deux couleurs.",
                ),
            ),
            RulePage::Edge => self.pick(
                (
                    "An edge piece",
                    "Only you can play the slots along your own two sides, so no one can block them.\n\n\
                     The rim is not a wall. A U that returns to your side encloses nothing until \
                     edge pieces close it, as Red's e1 does here.\n\n\
                     Edge pieces have no other use.",
                ),
                (
                    "Une pièce de bord",
                    "Les cases de vos deux côtés sont à vous : personne ne peut les bloquer.\n\n\
                     Le bord n'est pas un mur. Un U posé sur votre bord n'encadre rien : fermez-le \
                     par des pièces de bord, comme ici e1.\n\n\
                     Ces pièces ne servent qu'à cela.",
                ),
            ),
            RulePage::Table => self.pick(
                (
                    "Draws and doubles",
                    "If both boxes are empty and no one has won, the game is a draw.\n\n\
                     In doubles, partners sit opposite and share a box. Turns go round the table. \
                     Partners may not confer, instruct or signal.\n\n\
                     The start moves on one seat with each game.",
                ),
                (
                    "Partie nulle, double",
                    "Si les deux boîtes sont vides sans gagnant, la partie est nulle.\n\n\
                     En double, les partenaires se font face et partagent une boîte. On joue tour à \
                     tour, sans se concerter ni se faire signe.\n\n\
                     À chaque partie, le joueur suivant commence.",
                ),
            ),
        }
    }
}
