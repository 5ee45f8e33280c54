//! What a line of plain mode can ask for.

use crate::{
    engine::Level,
    series::{Attendance, Name, Player},
    session::Command,
    typeset::Charset,
};

#[derive(Clone, Debug)]
pub(super) enum Request {
    Match(Command),
    Attend(Attendance),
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
        let (folded, who) = (Charset::Ascii.show(word).to_ascii_lowercase(), player(name));
        Some(match folded.as_str() {
            "join" | "arrive" => Self::Attend(Attendance::Join(who?)),
            "leave" | "part" => Self::Attend(Attendance::Leave(who?)),
            "retry" | "reessayer" if name.is_empty() => Self::Retry(None),
            "retry" | "reessayer" => Self::Retry(Some(name.trim().parse().ok()?)),
            "skip" | "passer" if name.is_empty() => Self::Skip,
            "rest" | "sit" | "skip" | "repos" => Self::Attend(Attendance::SitOut(who?)),
            _ if !name.is_empty() => return None,
            "end" | "fin" => Self::Attend(Attendance::End),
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

/// A name, or a level for the computer of that level. `Ana=net` has the safety net.
fn player(text: &str) -> Option<Player> {
    let with_net = text.strip_suffix("=net").or(text.strip_suffix("=filet"));
    let name = Name::new(with_net.unwrap_or(text)).filter(|it| !it.as_str().contains(','))?;
    Some(Level::from_keyword(name.as_str()).map_or(
        Player { has_net: with_net.is_some(), ..Player::person(Some(name)) },
        Player::computer,
    ))
}
