//! The words of exercises: what to do, and what came of a try.

use crate::{
    engine::{Fault, Goal, PuzzleSize, Reply},
    lessons::Lesson,
    rules::Slot,
    session::{Course, Stage, Subject},
    settings::Lang,
};

phrases! {
    puzzles => "Puzzles", "Problèmes";
    daily_puzzle => "Puzzle of the day", "Problème du jour";
    about_puzzles(solved: u32) => "{solved} solved. Wins make them harder.", "Résolus : {solved}. Réussir les durcit.";
    making_a_puzzle => "Making a puzzle.", "Un problème se prépare.";
    try_again => "Try again", "Réessayer";
    enter_to_try_again => "Press Enter to try again.", "Appuyez sur Entrée pour réessayer.";
    try_slot(slot: Slot) => "Hint: try {slot}.", "Indice : essayez {slot}.";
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

    /// Which lesson, puzzle or move this is.
    pub fn subject(self, subject: &Subject) -> String {
        match subject {
            Subject::Lesson(lesson) => self.lesson_number(lesson.number(), Lesson::ALL.len()),
            Subject::Puzzle(id) => format!("{} {}", self.pick("Puzzle", "Problème"), id.seed),
            Subject::Daily(_) => self.pick("Daily puzzle", "Du jour").into(),
            Subject::Retry(finding) => {
                format!("{} {}", self.pick("Move", "Coup"), finding.turn + 1)
            }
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
                    self.pick("There is a win", "Il y a un gain"),
                    self.in_pieces(finding.pieces)
                )
            }
            (Subject::Retry(_), Goal::Win(_)) => {
                self.pick("Finish the win.", "Menez le gain à bout.").into()
            }
            (_, Goal::Win(1)) => {
                self.pick("Win with this piece.", "Gagnez avec cette pièce.").into()
            }
            (_, Goal::Win(pieces)) => self.pick(
                format!("Win with {pieces} pieces, whatever {other} does."),
                format!("Gagnez en {pieces} pièces, quoi que fasse {other}."),
            ),
            (Subject::Lesson(_), Goal::Hold { turns, .. }) => format!(
                "{} {}.",
                self.pick("Hold for", "Tenez encore"),
                self.count(turns, "more move", "coup")
            ),
            (_, Goal::Hold { .. } | Goal::Place) => self
                .pick(format!("Stop {other}'s attack."), format!("Arrêtez l'attaque de {other}.")),
        };
        format!("{} {you}. {goal}", self.pick("You are", "Vous êtes"))
    }

    /// What to say of a try, once the course has taken it.
    pub fn reply(self, course: &Course, reply: &Reply) -> String {
        let Some(stage) = course.stage else { return String::new() };
        let other = self.colour(!stage.learner);
        let lesson =
            if let Subject::Lesson(it) = course.subject { Some(self.lesson(it)) } else { None };
        let (line, why) = match (reply, lesson) {
            (Reply::Solved, Some(text)) => return text.praise.into(),
            (Reply::Solved, None) if stage.exercise.position.outcome().is_none() => {
                return self.pick("Yes! That holds.", "Oui ! Cela tient.").into();
            }
            (Reply::Solved, None) => {
                return self
                    .pick("Yes! You found the win.", "Oui ! Vous avez trouvé le gain.")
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
                    None => self.pick("That does not win.", "Cela ne gagne pas.").into(),
                },
            ),
        };
        line.first().map_or(why.clone(), |&slot| self.not_that_slot(slot, &why))
    }
}
