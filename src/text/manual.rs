//! The sections of the manual page that `--help` does not have.

phrases! {
    manual_description => "DESCRIPTION\n\
        Red and White take turns to place a piece that joins two squares of their colour. A colour wins by \
        joining its two sides, or by closing a ring around an opposing square.\n\
        With no command, the start screen opens. The arrows move, Enter places a piece, and ? lists each \
        screen's keys. Every move is saved as it is played.",
        "DESCRIPTION\n\
        Rouge et Blanc posent tour à tour une pièce qui relie deux carreaux de leur couleur. On gagne en \
        reliant ses deux côtés, ou en encadrant un carreau adverse.\n\
        Sans commande, l'accueil s'ouvre. Les flèches visent, Entrée pose une pièce, et ? donne les touches \
        de chaque écran. Chaque coup est aussitôt sauvegardé.";
    manual_status => "EXIT STATUS\n\
        0\tSuccess.\n\
        1\tA bad record, or a failed read or write. A match that could not be saved is printed.\n\
        2\tA bad command line.\n\
        After a signal, the match is saved, and the program ends by that signal.",
        "CODE DE RETOUR\n\
        0\tSuccès.\n\
        1\tRelevé incorrect, ou échec de lecture ou d'écriture. Un match non sauvegardé est affiché.\n\
        2\tLigne de commande incorrecte.\n\
        Après un signal, le match est sauvegardé, et le programme se termine par ce signal.";
    manual_environment => "ENVIRONMENT\n\
        XDG_DATA_HOME, HOME\tWhere the data folder is.\n\
        LANGUAGE, LC_ALL, LC_MESSAGES, LANG\tThe language, unless one has been saved.\n\
        LC_ALL, LC_CTYPE, LANG\tA charset other than UTF-8 selects ASCII.\n\
        NO_COLOR\tSelects the mono theme, unless one has been saved.\n\
        TERM, COLORTERM\tThe colours and glyphs on offer.",
        "ENVIRONNEMENT\n\
        XDG_DATA_HOME, HOME\tL'emplacement du dossier de données.\n\
        LANGUAGE, LC_ALL, LC_MESSAGES, LANG\tLa langue, si aucune n'est enregistrée.\n\
        LC_ALL, LC_CTYPE, LANG\tUn codage autre qu'UTF-8 impose l'ASCII.\n\
        NO_COLOR\tChoisit le thème mono, si aucun n'est enregistré.\n\
        TERM, COLORTERM\tLes couleurs et les caractères disponibles.";
    manual_files => "FILES\n\
        ~/.local/share/connections/\tThe data folder. On macOS it is in ~/Library/Application Support.\n\
        matches/\tIn it, one record for each match, as text.\n\
        settings.txt\tThe settings, the people and the order of play, as lines of key = value.\n\
        elsewhere.txt\tThe paths of the matches last played outside this folder.",
        "FICHIERS\n\
        ~/.local/share/connections/\tLe dossier de données. Sous macOS, il est dans ~/Library/Application Support.\n\
        matches/\tUn relevé par match, en texte.\n\
        settings.txt\tLes réglages, les joueurs et l'ordre des matchs, en lignes clé = valeur.\n\
        elsewhere.txt\tLes chemins des derniers matchs joués hors de ce dossier.";
}
