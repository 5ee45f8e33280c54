//! The words of exercises: what to do, and what came of a try.

use crate::{
    learning::{
        Course, Fault, Goal, Lesson, Nudge, Progress, PuzzleSize, Reply, SizeChange, Skill, Stage,
        Subject, Tip,
    },
    rules::{Slot, Win},
    settings::Lang,
};

phrases! {
    puzzles => "Puzzles", "Problèmes";
    daily_puzzle => "Puzzle of the day", "Problème du jour";
    making_a_puzzle => "Making a puzzle.", "Préparation du problème.";
    try_again => "Try again", "Réessayer";
    enter_to_try_again => "Press Enter to try again.", "Appuyez sur Entrée pour réessayer.";
    try_slot(slot: Slot) => "Hint: try {slot}.", "Indice : essayez {slot}.";
    key_answer => "answer", "solution";
    key_skip => "skip", "passer";
    plain_practice_help => "Type a slot such as f6, or board, describe, hint, skip, rules or quit.",
        "Tapez une case comme f6, ou planche, décrire, indice, passer, règles ou quitter.";
    plain_place_task => "You are Red. Type a slot between two red squares, such as f6, to join them.",
        "Vous êtes Rouge. Tapez une case entre deux carreaux rouges, comme f6, pour les relier.";
    plain_go_on => "Press Enter to go on, or type quit.", "Entrée pour continuer, ou tapez quitter.";
    plain_back_to_match => "Back to the match.", "Retour au match.";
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
        let all = Skill::RUNGS_A_SIZE;
        self.pick(
            format!("Step {rungs} of {all}."),
            format!("Étape {rungs} sur {all}."),
        )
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

    pub fn tip(self, tip: Tip) -> String {
        match tip {
            Tip::Nudge(nudge) => self.nudge(nudge).into(),
            Tip::Move(slot) => self.try_slot(slot),
        }
    }

    fn nudge(self, nudge: Nudge) -> &'static str {
        match nudge {
            Nudge::AnySlot => self.pick(
                "Any slot between two of your squares.",
                "Visez entre deux de vos carreaux.",
            ),
            Nudge::Finish(Win::Connection) => self.pick(
                "Look for the gap in your connection.",
                "Cherchez le trou dans votre Connection.",
            ),
            Nudge::Finish(Win::Enclosure) => {
                self.pick("Look for a ring to close.", "Cherchez un anneau à fermer.")
            }
            Nudge::EdgeRing => self.pick(
                "Look for an edge ring.",
                "Cherchez un anneau sur votre bord.",
            ),
            Nudge::Block => self.pick(
                "Look for a threat to block.",
                "Cherchez une menace à parer.",
            ),
            Nudge::TwoThreats => self.pick(
                "Look for two threats at once.",
                "Cherchez une double menace.",
            ),
            Nudge::Threaten(Win::Connection) => self.pick(
                "First threaten a connection.",
                "Menacez d'abord de finir une Connection.",
            ),
            Nudge::Threaten(Win::Enclosure) => self.pick(
                "First threaten a ring.",
                "Menacez d'abord de fermer un anneau.",
            ),
            Nudge::Prepare => self.pick(
                "Build first: the threats come later.",
                "Préparez l'attaque, sans menacer encore.",
            ),
            Nudge::Forestall => self.pick(
                "Where would your opponent play next?",
                "Où l'adversaire voudrait-il jouer ?",
            ),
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
            Subject::Retry(finding) => {
                format!("{} {}", self.pick("Move", "Coup"), finding.turn + 1)
            }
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
        match (&course.subject, course.subject.puzzle().zip(course.stage)) {
            (Subject::Lesson(lesson), _) => self.lesson(*lesson).title.into(),
            (Subject::Retry(_), _) => self.try_again().into(),
            (_, Some((id, stage))) => format!(
                "{}{} {}",
                self.colour(stage.learner),
                self.colon(),
                self.puzzle_size(id.size)
            ),
            (_, None) => self.puzzles().into(),
        }
    }

    pub fn task(self, subject: &Subject, stage: Stage) -> String {
        let (you, other) = (self.colour(stage.learner), self.colour(!stage.learner));
        let goal = match (subject, stage.exercise.goal) {
            (Subject::Lesson(lesson), _) if stage.is_first => {
                return self.lesson(*lesson).task.into();
            }
            (Subject::Retry(finding), _) if stage.is_first && finding.fault == Fault::Misses => {
                format!(
                    "{} {}.",
                    self.pick("There is a win", "On peut gagner"),
                    self.in_pieces(finding.pieces)
                )
            }
            (Subject::Retry(_), Goal::Win(_)) => {
                self.pick("Finish the win.", "Terminez l'attaque.").into()
            }
            (_, Goal::Win(1)) => self
                .pick("Win with this piece.", "Gagnez avec cette pièce.")
                .into(),
            (_, Goal::Win(pieces)) => self.pick(
                format!("Win with {pieces} pieces, whatever {other} does."),
                format!("Gagnez en {pieces} pièces, quoi que fasse {other}."),
            ),
            (Subject::Lesson(_), Goal::Hold { turns, .. }) => format!(
                "{} {}.",
                self.pick("Hold for", "Tenez encore"),
                self.count(turns, "more move", "coup")
            ),
            (_, Goal::Hold { .. } | Goal::Place) => self.pick(
                format!("Stop {other}'s attack."),
                format!("Arrêtez l'attaque de {other}."),
            ),
        };
        format!("{} {you}. {goal}", self.pick("You are", "Vous êtes"))
    }

    /// What to say of a try, once the course has taken it.
    pub fn reply(self, course: &Course, reply: &Reply) -> String {
        let Some(stage) = course.stage else {
            return String::new();
        };
        let other = self.colour(!stage.learner);
        let lesson = if let Subject::Lesson(it) = course.subject {
            Some(self.lesson(it))
        } else {
            None
        };
        let (line, why) = match (reply, lesson) {
            (Reply::Solved, Some(text)) => return text.praise.into(),
            (Reply::Solved, None) if stage.exercise.position.outcome().is_none() => {
                return self
                    .pick("Yes! That holds.", "Oui ! L'attaque est parée.")
                    .into();
            }
            (Reply::Solved, None) if course.was_shown_a_move() => {
                return self
                    .pick(
                        "That wins, but you were shown a move.",
                        "Gagné, mais on vous a montré un coup.",
                    )
                    .into();
            }
            (Reply::Solved, None) => {
                return self
                    .pick(
                        "Yes! You found the win.",
                        "Oui ! Vous avez trouvé la solution.",
                    )
                    .into();
            }
            (Reply::GoesOn(slot, _), _) => {
                return self.pick(
                    format!("Good. {other} answers {slot}."),
                    format!("Bien. {other} répond {slot}."),
                );
            }
            (Reply::Loses(line) | Reply::TooSlow(line), Some(text)) if stage.is_first => {
                (line, text.miss.into())
            }
            (Reply::Loses(line), _) => (
                line,
                format!(
                    "{other} {} {}.",
                    self.pick("then wins", "gagne alors"),
                    self.in_pieces(line.len() / 2)
                ),
            ),
            (Reply::TooSlow(line), _) => (
                line,
                match line.get(1) {
                    Some(slot) => self.pick(
                        format!("After {slot}, {other} holds long enough."),
                        format!("Après {slot}, {other} tient assez longtemps."),
                    ),
                    None => self
                        .pick("That does not win.", "Ce coup ne gagne pas.")
                        .into(),
                },
            ),
        };
        line.first()
            .map_or(why.clone(), |&slot| self.not_that_slot(slot, &why))
    }
}
