//! What a line of plain mode can ask for.

use crate::{rules::Cell, session::Command, text::spelling::fold};

#[derive(Clone, Debug)]
pub(super) enum Request {
    Match(Command),
    /// These keep the rest of their line, which only the match can make sense of.
    Join(String),
    Leave(String),
    Rest(String),
    Rename(String),
    Separate(String),
    Net(String),
    Table(String),
    Tables,
    People,
    /// These two answer a name that was suggested.
    Yes,
    No,
    EndEvening,
    Standings,
    Survey(Survey),
    Clock,
    Moves,
    /// Those around the move with this number.
    MovesAround(usize),
    Score,
    Record,
    /// About a move that was held back, an answer just found, or else the last game.
    Why,
    Review,
    ReviewAll,
    /// The move with this number, or else the turning point.
    Retry(Option<usize>),
    Skip,
    /// From just before the move with this number, or else the turning point.
    WhatIf(Option<usize>),
    /// Out of a what-if.
    Back,
    Help,
    Quit,
}

/// What can be asked wherever there is a board.
#[derive(Clone, Copy, Debug)]
pub(super) enum Survey {
    Board,
    Describe,
    /// `None` if the line does not say at what.
    Look(Option<Sight>),
    Threats,
    Rules,
}

/// What `look` can look at. A row and a column are given by their first cell.
#[derive(Clone, Copy, Debug)]
pub(super) enum Sight {
    Cell(Cell),
    Row(Cell),
    Column(Cell),
}

impl Sight {
    /// Reads `g7`, `4` or `f`.
    fn parse(text: &str) -> Option<Self> {
        if let Ok(cell) = text.parse() {
            return Some(Self::Cell(cell));
        }
        if let Ok(first) = format!("a{text}").parse() {
            return Some(Self::Row(first));
        }
        if text.len() > 1 {
            return None;
        }
        format!("{text}1").parse().ok().map(Self::Column)
    }
}

impl Request {
    /// Both languages are always understood, in any letter case, with or without accents, and with
    /// or without the colon that the full screen needs.
    pub fn parse(line: &str) -> Option<Self> {
        let line = line.strip_prefix(':').unwrap_or(line).trim();
        match line.split_once(char::is_whitespace) {
            Some((word, argument)) => Self::with_argument(word, argument.trim()),
            None => Self::of_one_word(line),
        }
    }

    fn with_argument(word: &str, argument: &str) -> Option<Self> {
        match fold(word).as_str() {
            "look" | "voir" | "regarder" | "l" => {
                Some(Self::Survey(Survey::Look(Sight::parse(argument))))
            }
            "moves" | "coups" | "m" => Some(Self::MovesAround(argument.parse().ok()?)),
            "join" | "arrive" => Some(Self::Join(argument.into())),
            "leave" | "part" => Some(Self::Leave(argument.into())),
            "rest" | "sit" | "skip" | "repos" => Some(Self::Rest(argument.into())),
            "rename" | "renommer" => Some(Self::Rename(argument.into())),
            "separate" | "separer" => Some(Self::Separate(argument.into())),
            "net" | "filet" => Some(Self::Net(argument.into())),
            "table" => Some(Self::Table(argument.into())),
            "retry" | "reessayer" => Some(Self::Retry(Some(argument.parse().ok()?))),
            "review" | "analyse" | "a" => {
                matches!(fold(argument).as_str(), "all" | "tout").then_some(Self::ReviewAll)
            }
            "whatif" | "etsi" => Some(Self::WhatIf(Some(argument.parse().ok()?))),
            // The same, in two words.
            "what" | "et" => Self::parse(&format!("{word}{argument}")),
            _ => None,
        }
    }

    /// A word that is no command is read as a cell.
    fn of_one_word(word: &str) -> Option<Self> {
        // This is tested before folding, which may turn other characters into question marks.
        if word == "?" {
            return Some(Self::Help);
        }
        let request = match fold(word).as_str() {
            "rename" | "renommer" => Self::Rename(String::new()),
            "separate" | "separer" => Self::Separate(String::new()),
            "net" | "filet" => Self::Net(String::new()),
            "yes" | "oui" => Self::Yes,
            "no" | "non" => Self::No,
            "tables" | "table" => Self::Tables,
            "people" | "joueurs" | "personnes" | "gens" => Self::People,
            "retry" | "reessayer" => Self::Retry(None),
            "look" | "voir" | "regarder" | "l" => Self::Survey(Survey::Look(None)),
            "threats" | "menaces" | "t" => Self::Survey(Survey::Threats),
            "whatif" | "etsi" => Self::WhatIf(None),
            "back" | "retour" => Self::Back,
            "clock" | "pendule" => Self::Clock,
            "skip" | "passer" => Self::Skip,
            "end" | "fin" => Self::EndEvening,
            "standings" | "classement" => Self::Standings,
            "danger" => Self::Match(Command::ShowDanger),
            "why" | "pourquoi" => Self::Why,
            "partners" | "partenaires" => Self::Match(Command::ChangePartners),
            "undo" | "annuler" | "u" => Self::Match(Command::Undo),
            "redo" | "retablir" | "r" => Self::Match(Command::Redo),
            "hint" | "indice" | "i" => Self::Match(Command::Hint),
            "resign" | "abandonner" | "abandon" => Self::Match(Command::Resign),
            "next" | "suite" | "n" | "" => Self::Match(Command::NextGame),
            "harder" | "monter" => Self::Match(Command::Promote),
            "rematch" | "revanche" => Self::Match(Command::Rematch),
            "new" | "nouveau" => Self::Match(Command::NewMatch),
            "board" | "show" | "planche" | "b" => Self::Survey(Survey::Board),
            "describe" | "decrire" | "d" => Self::Survey(Survey::Describe),
            "moves" | "coups" | "m" => Self::Moves,
            "score" | "s" => Self::Score,
            "record" | "releve" | "copy" | "c" => Self::Record,
            "review" | "analyse" | "a" => Self::Review,
            "rules" | "regles" => Self::Survey(Survey::Rules),
            "help" | "aide" | "h" => Self::Help,
            "quit" | "exit" | "quitter" | "q" => Self::Quit,
            _ => Self::Match(Command::Place(word.parse().ok()?)),
        };
        Some(request)
    }
}
