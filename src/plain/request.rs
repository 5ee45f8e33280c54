//! What a line of plain mode can ask for.

use crate::{session::Command, typeset::Charset};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Request {
    Match(Command),
    Board,
    Describe,
    Moves,
    Score,
    Record,
    Review,
    Rules,
    Help,
    Quit,
}

impl Request {
    /// Both languages are always understood, in any letter case, with or without accents, and with
    /// or without the colon that the full screen needs.
    pub fn parse(line: &str) -> Option<Self> {
        let word = line.strip_prefix(':').unwrap_or(line).trim();
        Some(match Charset::Ascii.show(word).to_ascii_lowercase().as_str() {
            "undo" | "annuler" | "u" => Self::Match(Command::Undo),
            "redo" | "retablir" | "r" => Self::Match(Command::Redo),
            "hint" | "indice" | "i" => Self::Match(Command::Hint),
            "resign" | "abandonner" => Self::Match(Command::Resign),
            "next" | "suite" | "n" | "" => Self::Match(Command::NextGame),
            "rematch" | "revanche" => Self::Match(Command::Rematch),
            "board" | "show" | "planche" | "b" => Self::Board,
            "describe" | "decrire" | "d" => Self::Describe,
            "moves" | "coups" | "m" => Self::Moves,
            "score" | "s" => Self::Score,
            "record" | "releve" | "copy" | "c" => Self::Record,
            "review" | "analyse" | "a" => Self::Review,
            "rules" | "regles" => Self::Rules,
            "help" | "aide" | "h" => Self::Help,
            "quit" | "exit" | "quitter" | "q" => Self::Quit,
            _ if word == "?" => Self::Help,
            _ => Self::Match(Command::Place(word.parse().ok()?)),
        })
    }
}
