//! Written results, such as `1-0` or `Bo won`. They decide nothing, and are only checked against the moves.

use super::{
    Cause,
    chars::{fold, words},
    error::Mistake,
    tag::RawTag,
    who::Mention,
    word::Word,
};
use crate::{
    rules::Colour,
    series::{Ending, Game, Seating},
};

/// Any more would only bury the first, and fill the memory.
const MOST_WARNINGS: usize = 100;

const WINS: &[&str] = &[
    "wins",
    "win",
    "won",
    "winner",
    "gagne",
    "gagnent",
    "vainqueur",
];
const LOSES: &[&str] = &["loses", "lost", "perd", "perdent", "perdu"];
const RESULT: &[&str] = &["result", "resultat"];
const DRAWS: &[&str] = &["draw", "drawn", "nul", "nulle"];
/// These begin to say how a game was won.
const HOW: &[&str] = &["by", "on", "par", "au"];
const MAY_BE_LEFT_OUT: &[&str] = &[
    "a", "has", "game", "result", "resultat", "les", "ont", "partie", "match",
];

/// The winner, or `None` for a draw.
#[derive(Clone, Copy)]
pub(super) enum WrittenResult {
    Figures(Option<Colour>),
    Words(Option<Colour>),
}

#[derive(Default)]
pub(super) struct Results {
    waiting: Vec<Written>,
    pub warnings: Vec<Mistake>,
}

struct Written {
    /// The index of its game.
    index: usize,
    result: WrittenResult,
    warning: Mistake,
}

impl Results {
    pub fn add(&mut self, index: usize, result: WrittenResult, warning: Mistake) {
        if self.waiting.len() + self.warnings.len() < MOST_WARNINGS {
            self.waiting.push(Written {
                index,
                result,
                warning,
            });
        }
    }

    /// Checks against a game what was written for any game up to this index.
    pub fn check(&mut self, index: usize, game: &Game) {
        for written in self
            .waiting
            .extract_if(.., |written| written.index <= index)
        {
            if !agrees(written.result, game) {
                self.warnings.push(written.warning);
            }
        }
    }
}

fn agrees(result: WrittenResult, game: &Game) -> bool {
    let Some(winner) = game.ending().map(Ending::winner) else {
        return false;
    };
    match result {
        // If White started, the first figure may be meant for either side.
        WrittenResult::Figures(said) if game.first().colour() == Colour::White => {
            said.is_some() == winner.is_some()
        }
        WrittenResult::Figures(said) | WrittenResult::Words(said) => said == winner,
    }
}

/// What a whole line such as `White wins`, `Bo lost on time`, `Partie nulle` or `Result: 1-0` says.
pub(super) fn in_words(line: &str, seating: &Seating) -> Option<WrittenResult> {
    if let Some((label, figures)) = line.trim().rsplit_once([':', ' '])
        && let Some(Word::Result(winner)) = Word::parse(figures)
        && words(label)
            .iter()
            .all(|word| RESULT.contains(&word.as_str()))
    {
        return Some(WrittenResult::Figures(winner));
    }
    let mut words = words(line);
    let named = Mention::take_from(&mut words, seating);
    words.retain(|word| !MAY_BE_LEFT_OUT.contains(&word.as_str()));
    let words = Vec::from_iter(words.iter().map(String::as_str));
    let has_lost = match words.split(|word| HOW.contains(word)).next()? {
        [verb] if named.is_empty() && DRAWS.contains(verb) => {
            return Some(WrittenResult::Words(None));
        }
        [verb] if WINS.contains(verb) => false,
        [verb] if LOSES.contains(verb) => true,
        ["gave" | "gives", "up"] | ["ran" | "runs", "out", "of", "time"] => true,
        _ => return None,
    };
    let subject = Mention::agreed(&named)?.colour();
    let winner = if has_lost { !subject } else { subject };
    Some(WrittenResult::Words(Some(winner)))
}

/// Whether a word that stands among moves begins to give a result.
pub(super) fn is_a_word_for_one(word: &str) -> bool {
    let all = [WINS, LOSES, DRAWS, RESULT].concat();
    matches!(&words(word)[..], [word] if all.contains(&word.as_str()))
}

/// The cause for which this result is refused under a game that has not ended.
pub(super) fn why_too_early(line: &str) -> Cause {
    if words(line)
        .iter()
        .any(|word| word == "time" || word == "temps")
    {
        return Cause::TimeInWords;
    }
    Cause::EarlyResult
}

/// What a tag such as `[Result "1-0"]` holds.
pub(super) fn in_tag(tag: &RawTag) -> Option<Word> {
    if !RESULT.contains(&fold(tag.name).as_str()) {
        return None;
    }
    Word::parse(tag.value.trim())
}
