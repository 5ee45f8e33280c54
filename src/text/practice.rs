//! The words of exercises: what to do, and what came of a try.

use crate::{
    learning::{
        Course, ExerciseHint, Fault, Goal, Judgement, Lesson, Nudge, Progress, PuzzleSize,
        SizeChange, Skill, Stage, Subject, Why,
    },
    rules::{Position, Slot, Win},
    settings::Lang,
};

phrases! {
    puzzles => "Puzzles", "Problèmes";
    daily_puzzle => "Puzzle of the day", "Problème du jour";
    making_a_puzzle => "Making a puzzle.", "Préparation du problème.";
    difficulty(rungs: usize, of: usize) => "Difficulty {rungs} of {of}.", "Difficulté {rungs} sur {of}.";
    try_again => "Try again", "Réessayez";
    enter_to_try_again => "Press Enter to try again.", "Appuyez sur Entrée pour réessayer.";
    try_slot(slot: Slot) => "Hint: try {slot}.", "Indice : essayez {slot}.";
    you_are(colour: &str) => "You are {colour}.", "Vous êtes {colour}.";
    there_is_a_win => "There is a win here. Find it.", "Il y a un gain ici. Trouvez-le.";
    finish_the_win => "Finish the win.", "Terminez l'attaque.";
    win_with_this_piece => "Win with this piece.", "Gagnez en un coup.";
    win_with(pieces: usize, other: &str) => "Win with {pieces} pieces, whatever {other} does.",
        "Gagnez en {pieces} pièces, quoi que fasse {other}.";
    hold_for(moves: &str) => "Hold for {moves}.", "Tenez encore {moves}.";
    stop_the_attack(other: &str) => "Stop {other}'s attack.", "{other} attaque : défendez-vous.";

    attack_stopped => "Yes! That stops the attack.", "Oui ! L'attaque est parée.";
    wins_when_shown => "That wins, but you were shown a move.", "Gagné, mais avec un coup de pouce.";
    found_the_win => "Yes! You found the win.", "Oui ! Vous avez trouvé la solution.";
    good_and_answers(other: &str, slot: Slot) => "Good. {other} answers {slot}.", "Bien. {other} répond {slot}.";
    then_wins_soon(other: &str, soon: &str) => "{other} then wins {soon}.", "{other} gagne alors {soon}.";
    too_slow(other: &str, slot: Slot, soon: &str) => "{other} answers {slot}, and you cannot win {soon}.",
        "{other} répond {slot}, et vous ne gagnez pas {soon}.";
    that_buys_time => "Yes! That buys time.", "Oui ! C'est un répit.";
    does_not_win => "That does not win.", "Ce coup ne gagne pas.";
    threat_is_blocked(slot: Slot, other: &str, reply: Slot) => "{slot} makes only one threat, and {other}'s {reply} blocks it.",
        "{slot} ne crée qu'une menace, que {other} pare en {reply}.";
    gives_time(slot: Slot, other: &str) => "{slot} makes no threat, so {other} has time to defend.",
        "{slot} ne menace rien : {other} a le temps de se défendre.";
    move_in_the_game(slot: Slot, line: &str) => "{slot}, played in the game, lost to this line: {line}",
        "{slot}, joué dans la partie, perdait ainsi : {line}";
    is_no_win(slot: Slot) => "{slot} completes no line, and closes no ring.", "{slot} n'achève aucune ligne et ne ferme aucun anneau.";

    key_answer => "answer", "réponse";
    key_skip => "skip", "passer";
    plain_practice_help => "Type a slot such as f6, or board, describe, look, threats, hint, skip, rules or quit.",
        "Tapez une case comme f6, ou planche, décrire, voir, menaces, indice, passer, règles ou quitter.";
    plain_retry_help => "Type a slot such as f6, or why, hint, board, describe, look, threats or back.",
        "Tapez une case comme f6, ou pourquoi, indice, planche, décrire, voir, menaces ou retour.";
    plain_place_task => "You are Red. Type a slot between two red squares, such as f6, to join them. If the game is new to you, type rules first.",
        "Vous êtes Rouge. Tapez une case entre deux carreaux rouges, comme f6, pour les relier. Si le jeu est nouveau pour vous, tapez d'abord règles.";
    plain_go_on => "Press Enter to go on, or type quit.", "Entrée pour continuer, ou tapez quitter.";
    plain_back_to_match => "Back to the match.", "Retour au match.";
}

words_for! {
    nudge(Nudge) {
        Nudge::AnySlot => "Any slot between two of your squares.", "Visez entre deux de vos carreaux.";
        Nudge::Finish(Win::Connection) => "Look for the gap in your connection.", "Cherchez le trou dans votre Connection.";
        Nudge::Finish(Win::Enclosure) => "Look for a ring to close.", "Cherchez un anneau à fermer.";
        Nudge::EdgeRing => "Look for an edge ring.", "Cherchez un anneau sur votre bord.";
        Nudge::Block => "Look for a threat to block.", "Cherchez une menace à parer.";
        Nudge::TwoThreats => "Look for two threats at once.", "Cherchez une double menace.";
        Nudge::Threaten(Win::Connection) => "First threaten a connection.", "Menacez d'abord de finir une Connection.";
        Nudge::Threaten(Win::Enclosure) => "First threaten a ring.", "Menacez d'abord de fermer un anneau.";
        Nudge::Prepare => "Build first: the threats come later.", "Préparez d'abord vos menaces.";
        Nudge::Forestall => "Where would your opponent play next?", "Où l'adversaire voudrait-il jouer ?";
    }
}

impl Lang {
    pub fn puzzle_size(self, size: PuzzleSize) -> &'static str {
        let names = self.pick(
            ["win in 2", "win in 3", "win in 4", "win in 5"],
            ["gain en 2", "gain en 3", "gain en 4", "gain en 5"],
        );
        names[size.pieces() - 2]
    }

    /// Such as `●●○○`.
    fn dots(rungs: usize) -> String {
        "●".repeat(rungs) + &"○".repeat(Skill::RUNGS_A_SIZE - rungs)
    }

    /// Where the learner stands among the puzzles of one size.
    pub fn rung(self, rungs: usize) -> String {
        self.difficulty(rungs, Skill::RUNGS_A_SIZE)
    }

    pub fn about_puzzles(self, progress: &Progress) -> String {
        let rungs = progress.skill.rungs_in(progress.skill.size());
        let count = progress.puzzles_solved as usize;
        let solved = self.pick(format!("{count} solved"), self.count(count, "", "résolu"));
        format!("{} {}\n{solved}.", Self::dots(rungs), self.rung(rungs))
    }

    pub fn size_change(self, change: SizeChange) -> String {
        let (words, size) = match change {
            SizeChange::Up(size) => (self.pick("Moving up", "On monte"), size),
            SizeChange::Down(size) => (self.pick("Moving down", "On redescend"), size),
        };
        format!("{words}{} {}.", self.colon(), self.puzzle_size(size))
    }

    pub fn exercise_hint(self, hint: ExerciseHint) -> String {
        match hint {
            ExerciseHint::Nudge(nudge) => self.nudge(nudge).into(),
            ExerciseHint::Move(slot) => self.try_slot(slot),
        }
    }

    /// Which lesson, puzzle or move this is.
    pub fn subject(self, subject: &Subject) -> String {
        match subject {
            Subject::Lesson(lesson) => self.lesson_number(lesson.number(), Lesson::ALL.len()),
            Subject::Ladder(id) | Subject::Puzzle(id) => {
                format!("{} {}", self.pick("Puzzle", "Problème"), id.seed)
            }
            Subject::Daily(_) => self.pick("Daily puzzle", "Problème du jour").into(),
            Subject::Retry(finding) => self.move_number(finding.turn + 1),
        }
    }

    /// The same, for the narrowest panel.
    pub fn short_subject(self, subject: &Subject) -> String {
        match subject {
            Subject::Daily(_) => self.pick("Today", "Aujourd'hui").into(),
            _ => self.subject(subject),
        }
    }

    /// The title, with the learner's place on the ladder.
    pub fn exercise_headline(self, course: &Course) -> String {
        let title = self.exercise_title(course);
        match course.rungs() {
            Some(rungs) => format!("{title}  {}", Self::dots(rungs)),
            None => title,
        }
    }

    pub fn exercise_title(self, course: &Course) -> String {
        match &course.subject {
            Subject::Lesson(lesson) => self.lesson_title(*lesson).into(),
            Subject::Retry(_) => self.try_again().into(),
            Subject::Ladder(_) | Subject::Puzzle(_) | Subject::Daily(_) => {
                self.puzzle_title(course)
            }
        }
    }

    /// Such as `Red: win in 2`, once the puzzle has been made.
    fn puzzle_title(self, course: &Course) -> String {
        let (Some(id), Some(stage)) = (course.subject.puzzle(), course.stage) else {
            return self.puzzles().into();
        };
        let colour = self.colour(stage.learner);
        self.labelled(colour, self.puzzle_size(id.size))
    }

    pub fn task(self, subject: &Subject, stage: Stage) -> String {
        if let Subject::Lesson(lesson) = subject
            && stage.is_first
        {
            return self.lesson_task(*lesson).into();
        }
        let you = self.you_are(self.colour(stage.learner));
        format!("{you} {}", self.goal_of_stage(subject, stage))
    }

    fn goal_of_stage(self, subject: &Subject, stage: Stage) -> String {
        let opponent = self.colour(!stage.learner);
        match (subject, stage.exercise.goal) {
            (Subject::Retry(finding), _) if stage.is_first && finding.fault == Fault::Misses => {
                self.there_is_a_win().into()
            }
            (Subject::Retry(_), Goal::Win(_)) => self.finish_the_win().into(),
            (_, Goal::Win(1)) => self.win_with_this_piece().into(),
            (_, Goal::Win(pieces)) => self.win_with(pieces, opponent),
            (Subject::Lesson(_), Goal::Hold { turns, .. }) => {
                self.hold_for(&self.count(turns, "more move", "coup"))
            }
            (_, Goal::Hold { .. } | Goal::Better { .. } | Goal::Place) => {
                self.stop_the_attack(opponent)
            }
        }
    }

    /// What to say of a try, once the course has taken it.
    pub fn judgement(self, course: &Course, judgement: &Judgement) -> String {
        let Some(stage) = course.stage else {
            return String::new();
        };
        match judgement {
            Judgement::Solved => self.praise(course, stage).into(),
            Judgement::Defends {
                only_delays: true, ..
            } => self.that_buys_time().into(),
            Judgement::Defends { .. } => self.attack_stopped().into(),
            Judgement::GoesOn(answer, _) => {
                self.good_and_answers(self.colour(!stage.learner), *answer)
            }
            Judgement::Loses(line) | Judgement::TooSlow(line) => {
                let why = self.why_wrong(&course.subject, stage, judgement, line);
                match line.first() {
                    Some(&tried) => self.not_that_slot(tried, &why),
                    None => why,
                }
            }
        }
    }

    fn praise(self, course: &Course, stage: Stage) -> &'static str {
        if let Subject::Lesson(lesson) = course.subject {
            self.lesson_praise(lesson)
        } else if stage.exercise.position.outcome().is_none() {
            self.attack_stopped()
        } else if course.was_shown_a_move() {
            self.wins_when_shown()
        } else {
            self.found_the_win()
        }
    }

    /// `line` is the wrong try, and what follows it.
    fn why_wrong(
        self,
        subject: &Subject,
        stage: Stage,
        judgement: &Judgement,
        line: &[Slot],
    ) -> String {
        let opponent = self.colour(!stage.learner);
        if let Subject::Lesson(lesson) = subject
            && stage.is_first
        {
            return self.lesson_miss(*lesson).into();
        }
        if let Judgement::Loses(_) = judgement {
            return self.then_wins_soon(opponent, self.in_pieces(line.len() / 2));
        }
        self.why_too_slow(stage.exercise.goal, line, opponent)
    }

    /// What went wrong with a try, for someone who has heard what follows it.
    pub fn why_it_fails(self, position: &Position, judgement: &Judgement) -> Option<String> {
        let learner = position.mover();
        let opponent = self.colour(!learner);
        Some(match judgement {
            Judgement::Loses(line) => {
                self.why(&Why::of_refutation(position, line)?, self.colour(learner))
            }
            Judgement::TooSlow(line) => match line[..] {
                [tried, reply] if position.after(tried)?.win_at(reply, learner).is_some() => {
                    self.threat_is_blocked(tried, opponent, reply)
                }
                [tried, _] => self.gives_time(tried, opponent),
                _ => self.is_no_win(*line.first()?),
            },
            _ => return None,
        })
    }

    /// `line` is a try that neither wins in time nor loses soon, and the reply to it of `opponent`.
    pub fn why_too_slow(self, goal: Goal, line: &[Slot], opponent: &str) -> String {
        match (goal, line) {
            (Goal::Win(pieces), &[_, defence]) => {
                self.too_slow(opponent, defence, self.in_pieces(pieces))
            }
            _ => self.does_not_win().into(),
        }
    }
}
