//! What a line of plain mode can ask for.

use crate::{session::Command, typeset::Charset};

#[derive(Clone, Debug)]
pub(super) enum Request {
    Match(Command),
    /// These four keep the rest of their line, which only the match can make sense of.
    Join(String),
    Leave(String),
    Rest(String),
    Rename(String),
    EndEvening,
    Standings,
    Board,
    Describe,
    Moves,
    Score,
    Record,
    Review,
    /// The move with this number, or else the turning point.
    Retry(Option<usize>),
    Skip,
    Rules,
    Help,
    Quit,
}

impl Request {
    /// Both languages are always understood, in any letter case, with or without accents, and with
    /// or without the colon that the full screen needs.
    pub fn parse(line: &str) -> Option<Self> {
        let word = line.strip_prefix(':').unwrap_or(line).trim();
        let (word, name) = word.split_once(char::is_whitespace).unwrap_or((word, ""));
        let name = name.trim();
        let folded = Charset::Ascii.show(word).to_ascii_lowercase();
        Some(match folded.as_str() {
            "join" | "arrive" if !name.is_empty() => Self::Join(name.into()),
            "leave" | "part" if !name.is_empty() => Self::Leave(name.into()),
            "rename" | "renommer" => Self::Rename(name.into()),
            "retry" | "reessayer" if name.is_empty() => Self::Retry(None),
            "retry" | "reessayer" => Self::Retry(Some(name.parse().ok()?)),
            "skip" | "passer" if name.is_empty() => Self::Skip,
            "rest" | "sit" | "skip" | "repos" if !name.is_empty() => Self::Rest(name.into()),
            _ if !name.is_empty() => return None,
            "end" | "fin" => Self::EndEvening,
            "standings" | "classement" => Self::Standings,
            "danger" | "why" | "pourquoi" => Self::Match(Command::ShowDanger),
            "partners" | "partenaires" => Self::Match(Command::ChangePartners),
            "undo" | "annuler" | "u" => Self::Match(Command::Undo),
            "redo" | "retablir" | "r" => Self::Match(Command::Redo),
            "hint" | "indice" | "i" => Self::Match(Command::Hint),
            "resign" | "abandonner" => Self::Match(Command::Resign),
            "next" | "suite" | "n" | "" => Self::Match(Command::NextGame),
            "harder" | "monter" => Self::Match(Command::Promote),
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
