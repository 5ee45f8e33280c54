//! The rules, in short pages.

use crate::learning::RulePage;

phrases! {
    board_title => "The board", "La planche";
    board_in_words => "The board has 11 columns, a to k from the left, and 11 rows, 1 to 11 from the bottom. \
        A cell is named by its column and its row: f6 is the centre.\n\n\
        Red's squares are in the odd rows, at columns b, d, f, h and j. Red's sides are rows 1 and 11.\n\n\
        White's squares are in the even rows, at columns a, c, e, g, i and k. White's sides are columns a and k.\n\n\
        The remaining cells, except the four corners, are slots.\n\n\
        In an even row, a Red piece joins the squares below and above it, and a White piece those to its left and right. \
        In an odd row, a Red piece joins left and right, and a White piece below and above.",
        "La planche a 11 colonnes, de a à k depuis la gauche, et 11 rangées, de 1 à 11 depuis le bas. \
        On nomme la colonne, puis la rangée : f6 est le centre.\n\n\
        Les carreaux rouges sont sur les rangées impaires, aux colonnes b, d, f, h et j. Les côtés de Rouge sont les rangées 1 et 11.\n\n\
        Les carreaux blancs sont sur les rangées paires, aux colonnes a, c, e, g, i et k. Les côtés de Blanc sont les colonnes a et k.\n\n\
        Tout le reste, sauf les quatre coins, ce sont les cases.\n\n\
        Sur une rangée paire, une pièce rouge relie les carreaux du dessous et du dessus, et une blanche ceux de gauche et de droite. \
        Sur une rangée impaire, une rouge relie la gauche et la droite, et une blanche le dessous et le dessus.";
}

words_for! {
    rule_title(RulePage) {
        RulePage::Piece => "A piece", "Une pièce";
        RulePage::Connection => "Win by connection", "Gagner par Connection";
        RulePage::Enclosure => "Win by enclosure", "Gagner par encadrement";
        RulePage::Edge => "An edge piece", "Une pièce de bord";
        RulePage::Table => "Draws and doubles", "Partie nulle, double";
    }
    rule_text(RulePage) {
        RulePage::Piece =>
            "Red and White take turns to place one piece, in an empty slot, but never in a corner. \
            You may begin anywhere, and a piece need not touch any other.\n\n\
            A piece joins two squares of its own colour, so the slot fixes its direction: \
            Red's d6 joins d5 and d7.\n\n\
            Each colour has a box of 21 pieces. Nobody passes.",
            "Rouge et Blanc posent tour à tour une pièce, sur une case libre, jamais dans un coin. \
            On commence où l'on veut, et une pièce n'a pas à en toucher une autre.\n\n\
            Une pièce relie deux carreaux de sa couleur, ce qui fixe son sens : \
            en d6, Rouge relie d5 et d7.\n\n\
            Chaque couleur a une boîte de 21 pièces. On ne passe pas.";
        RulePage::Connection =>
            "Join your two sides with an unbroken line, straight or crooked, and you win.\n\n\
            Red joins the top to the bottom. White joins the left to the right.\n\n\
            Lines cannot cross, so each piece also stands in the other colour's way.",
            "Reliez vos deux côtés par une ligne continue, droite ou non, et vous gagnez.\n\n\
            Rouge relie le haut et le bas. Blanc relie la gauche et la droite.\n\n\
            Les lignes ne se croisent pas : chaque pièce barre aussi la route à l'adversaire.";
        RulePage::Enclosure =>
            "Close a ring around an opposing square, and you win.\n\n\
            The smallest ring takes four pieces: Red's d6, e5, f6 and e7 surround e6.\n\n\
            A ring may be any size, and may hold pieces and squares of either colour.",
            "Fermez un anneau autour d'un carreau adverse, et vous gagnez.\n\n\
            Le plus petit demande quatre pièces : avec d6, e5, f6 et e7, Rouge entoure e6.\n\n\
            Petit ou grand, il peut contenir des pièces et des carreaux des deux couleurs.";
        RulePage::Edge =>
            "Only you can play the slots along your own two sides, so no one can block them.\n\n\
            The rim is not a wall. A U that returns to your side encloses nothing until \
            edge pieces close it, as e1 closes Red's d2, e3 and f2.\n\n\
            Edge pieces have no other use.",
            "Les cases de vos deux côtés sont à vous : personne ne peut les bloquer.\n\n\
            Le bord n'est pas un mur. Un U posé sur votre bord n'encadre rien : fermez-le \
            par des pièces de bord, comme e1 pour d2, e3 et f2.\n\n\
            Ces pièces ne servent qu'à cela.";
        RulePage::Table =>
            "If both boxes are empty and no one has won, the game is a draw.\n\n\
            In doubles, partners sit opposite and share a box. Turns go round the table. \
            Partners may not confer, instruct or signal.\n\n\
            The start moves on one seat with each game.",
            "Si les deux boîtes sont vides sans gagnant, la partie est nulle.\n\n\
            En double, les partenaires se font face et partagent une boîte. On joue tour à \
            tour, sans se concerter ni se faire signe.\n\n\
            À chaque partie, le joueur suivant commence.";
    }
}
