//! What plain mode's `help` says of each command.

phrases! {
    help_place => "f6        place a piece in that slot", "f6 : poser une pièce sur cette case";
    help_look => "look g7   say what is in a slot, or with look 4 or look f, in a row or a column",
        "voir g7 : dire ce qu'il y a sur une case ; voir 4 ou voir f, sur une rangée ou une colonne";
    help_describe => "describe  say what is joined, and what is left", "décrire : dire ce qui est relié, et ce qui reste";
    help_threats => "threats   say where either colour would win at once", "menaces : dire où une couleur gagnerait aussitôt";
    help_board => "board     draw the board", "planche : dessiner la planche";
    help_moves => "moves     list the moves so far, or with moves 15, those around that one",
        "coups : lister les coups joués ; coups 15, ceux qui entourent celui-là";
    help_clock => "clock     say both sides' time", "pendule : donner le temps des deux camps";
    help_score => "score     say the score", "score : donner le score";
    help_record => "record    print the record, and where it is saved", "relevé : afficher le relevé, et dire où il est";
    help_undo => "undo      take a move back", "annuler : reprendre un coup";
    help_redo => "redo      play it again", "rétablir : le rejouer";
    help_hint => "hint      suggest a slot", "indice : proposer une case";
    help_resign => "resign    give up this game", "abandonner : renoncer à cette partie";
    help_next => "next      start the next game", "suite : commencer la partie suivante";
    help_rematch => "rematch   begin a new match", "revanche : commencer un autre match";
    help_review => "review    after a game, say where it was lost", "analyse : après la partie, trouver le coup qui a fait perdre";
    help_retry => "retry 8   look for a better move 8, or with no number, for one where it was lost",
        "réessayer 8 : chercher mieux que le coup 8 ou, sans numéro, que celui qui a fait perdre";
    help_review_all => "review all  list every mistake", "analyse tout : lister toutes les erreurs";
    help_what_if => "whatif 7  after a game, play on from just before move 7, or the turning point, without changing it",
        "etsi 7 : après la partie, rejouer depuis le coup 7, ou le tournant, sans la changer";
    help_new => "new       leave this match saved, and begin another between the same people",
        "nouveau : garder ce match, et en commencer un autre entre les mêmes joueurs";
    help_back => "back      leave this what-if", "retour : sortir de cet essai";
    help_danger => "danger    say why the safety net held a move back", "danger : dire pourquoi le filet vous avertit";
    help_partners => "partners  begin a match with new partners", "partenaires : changer d'équipes";
    help_standings => "standings say who has won how many", "classement : donner les victoires de chacun";
    help_harder => "harder    play the computer's next level", "monter : passer au niveau suivant";
    help_rename => "rename Dii to Di  correct a name, in every game of this match",
        "renommer Pual en Paul : corriger un nom, dans toutes les parties de ce match";
    help_this_time => "rename Mum to Tom this time  Tom is in Mum's chair. She keeps her games from earlier sittings",
        "renommer Maman en Tom cette fois : Tom a pris la place de Maman, qui garde ses parties des autres jours";
    help_everywhere => "rename M to Mum everywhere  correct it in every match so far, or make two people one. The old name is then free for a second person",
        "renommer M en Maman partout : le corriger dans tous les matchs, ou réunir deux personnes. L'ancien nom devient libre pour un homonyme";
    help_separate => "separate M  undo that", "séparer M : revenir sur cette correction";
    help_tables => "tables    list who has played together, and their unfinished matches",
        "tables : lister ceux qui ont joué ensemble, et leurs matchs en cours";
    help_table => "table 2 or table Ana and Bo  leave this match saved, and go to that table. A name can be new, and three names begin an evening",
        "table 2 ou table Ana et Bo : garder ce match, et passer à cette table. Un nom peut être nouveau, et trois noms font une soirée";
    help_people => "people    list everyone, and who has the safety net", "joueurs : lister tout le monde, et dire qui a un filet";
    help_net => "net Zoé on or net Zoé off  give the safety net, or take it away, from now on",
        "filet Zoé oui ou filet Zoé non : donner ou retirer le filet, désormais";
    help_net_this_time => "net Zoé off this time  play without it, until this match is left",
        "filet Zoé non cette fois : jouer sans filet, jusqu'à ce que vous quittiez ce match";
    help_join => "join Ana  add Ana to the evening", "arrive Ana : ajouter Ana à la soirée";
    help_join_with => "join Ana=net, Ana=5 or HAL=hard  the same with a safety net, 5 minutes, or as a computer",
        "arrive Ana=filet, Ana=5 ou HAL=difficile : avec un filet, 5 minutes, ou comme ordinateur";
    help_leave => "leave Ana take Ana out of the evening", "part Ana : retirer Ana de la soirée";
    help_rest => "rest Ana  have Ana sit out one game", "repos Ana : mettre Ana au repos pour une partie";
    help_end => "end       end the evening, and say who won", "fin : finir la soirée, et dire qui gagne";
    help_rules => "rules     read the rules", "règles : lire les règles";
    help_quit => "quit      stop; the match is saved", "quitter : arrêter ; le match est sauvegardé";
    help_elsewhere => "For more, quit and run one of these.\n\
        Lessons: connections learn --plain\n\
        Puzzles: connections puzzle --plain\n\
        The computer: connections play --plain --computer white=easy\n\
        A clock of 5 minutes each: connections play --plain --clock 5\n\
        A match of 3 games: connections play --plain --best-of 3\n\
        The standings of all time: connections standings",
        "Pour le reste, quittez et lancez une de ces commandes.\n\
        Leçons : connections learn --plain\n\
        Problèmes : connections puzzle --plain\n\
        L'ordinateur : connections play --plain --computer blanc=facile\n\
        Une pendule, 5 minutes chacun : connections play --plain --clock 5\n\
        Un match en 3 parties : connections play --plain --best-of 3\n\
        Le classement général : connections standings";
}
