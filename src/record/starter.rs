//! Words that say who starts, such as `White starts` or `Premier coup : Ana`.

use super::{
    chars::{words, words_as_written},
    who::Who,
};
use crate::series::Seating;

const STARTS: &[&str] = &[
    "start",
    "starts",
    "started",
    "starting",
    "starter",
    "begin",
    "begins",
    "began",
    "opens",
    "opened",
    "opener",
    "lead",
    "leads",
    "tomove",
    "toplay",
    "commence",
    "commencent",
    "commencer",
    "debute",
    "debutent",
    "ouvre",
    "trait",
    "abord",
];
/// These say who starts, unless a word of `COUNTED` follows, as in `First game`.
const FIRST: &[&str] = &["first", "1st", "premier", "premiere", "premiers", "1er"];
/// `Red plays second` is easy to get wrong, so it is noticed only to be refused.
const SECOND: &[&str] = &["second", "seconde", "deuxieme"];
const COUNTED: &[&str] = &[
    "game", "round", "match", "night", "league", "club", "cup", "partie", "manche", "ronde",
    "tour", "tournoi", "soiree",
];
/// These may stand in a claim without changing it, as in `White has the first move`.
const FILLERS: &[&str] = &[
    "the", "to", "by", "is", "has", "had", "was", "will", "goes", "go", "went", "plays", "play",
    "played", "moves", "move", "moved", "player", "game", "this", "with", "turn", "who", "le",
    "la", "les", "l", "a", "au", "aux", "de", "d", "en", "c", "est", "qui", "ont", "joue",
    "jouent", "coup", "joueur", "partie", "cette",
];

/// One of these makes `Bo starts` or `Bo goes first` a sentence, which `Fresh start` is not.
const VERBS: &[&str] = &[
    "starts", "started", "begins", "began", "opens", "opened", "leads", "goes", "went", "plays",
    "played", "moves", "moved", "has", "had", "will", "commence", "debute", "ouvre", "joue",
];
/// These start or begin as a player does, but are no one's name. Nor is a word of `COUNTED`.
const NOT_NAMES: &[&str] = &[
    "it",
    "season",
    "tournament",
    "final",
    "battle",
    "tout",
    "saison",
    "finale",
];

/// The text speaks of who starts, but not plainly enough.
pub(super) struct Unclear;

/// Whether the text needs reading once the players' names are known.
pub(super) fn speaks_of_starting(text: &str) -> bool {
    clauses_on_starting(text).next().is_some()
}

/// Who starts, if the text says.
pub(super) fn named_in(text: &str, seating: &Seating) -> Result<Option<Who>, Unclear> {
    let mut starters = Vec::new();
    for clause in clauses_on_starting(text) {
        if let Some(who) = clause.starter(seating)? {
            starters.push(who);
        }
    }
    if starters.is_empty() {
        return Ok(None);
    }
    let who = Who::agreed(&starters).ok_or(Unclear)?;
    Ok(Some(who))
}

fn clauses_on_starting(text: &str) -> impl Iterator<Item = Clause<'_>> {
    text.split([',', ';', '.', '!', '—', '–'])
        .map(Clause::new)
        .filter(Clause::speaks_of_starting)
}

struct Clause<'a> {
    text: &'a str,
    /// Folded, and with a phrase such as `to move` made into one word.
    words: Vec<String>,
}

impl<'a> Clause<'a> {
    fn new(text: &'a str) -> Self {
        let joined = words(text)
            .join(" ")
            .replace("to move", "tomove")
            .replace("to play", "toplay")
            .replace("de jouer", "toplay");
        Self {
            text,
            words: joined.split(' ').map(String::from).collect(),
        }
    }

    fn speaks_of_starting(&self) -> bool {
        for (at, word) in self.words.iter().enumerate() {
            if is_in(STARTS, word) {
                return true;
            }
            let is_ordinal = is_in(FIRST, word) || is_in(SECOND, word);
            let next = self.words.get(at + 1);
            if is_ordinal && !next.is_some_and(|next| is_in(COUNTED, next)) {
                return true;
            }
        }
        false
    }

    fn starter(&self, seating: &Seating) -> Result<Option<Who>, Unclear> {
        let mut other_words = self.words.clone();
        let named = Who::take_from(&mut other_words, seating);
        other_words.retain(|word| !belongs_in_a_claim(word));
        if named.is_empty() {
            let is_a_time = other_words
                .iter()
                .any(|word| word.starts_with(char::is_numeric));
            if !other_words.is_empty() && !is_a_time && self.names_a_stranger() {
                return Err(Unclear);
            }
            return Ok(None);
        }
        // Any other word could reverse the meaning, as in `Red did not start`.
        if !other_words.is_empty() {
            return Err(Unclear);
        }
        let who = Who::agreed(&named).ok_or(Unclear)?;
        Ok(Some(who))
    }

    /// Whether the start is given to what looks like a name, though no player has it. Taking
    /// `Bo starts` for a title could give every move to the wrong side.
    fn names_a_stranger(&self) -> bool {
        let Some((before_colon, after_colon)) = self.text.split_once(':') else {
            return is_sentence_about_a_name(self.text);
        };
        let after_last_colon = after_colon.rsplit(':').next().unwrap_or(after_colon);
        is_label_and_name(before_colon, after_colon)
            || is_sentence_about_a_name(before_colon)
            || is_sentence_about_a_name(after_last_colon)
    }
}

/// Such as `First player: Bo`.
fn is_label_and_name(label: &str, value: &str) -> bool {
    let label = words(label);
    let is_about_starting = label.iter().any(|word| means_starting(word))
        && label.iter().all(|word| belongs_in_a_claim(word));
    let is_one_word = value.split_whitespace().count() == 1;
    let has_capitals = value.split_whitespace().all(is_capitalised);
    is_about_starting && (is_one_word || has_capitals)
}

/// Such as `Bo starts` or `Grandpa Joe goes first`, and not `A new beginning starts`.
fn is_sentence_about_a_name(text: &str) -> bool {
    let written: Vec<&str> = words_as_written(text).collect();
    let folded = words(text);
    let Some(subject) = folded.iter().rposition(|word| !belongs_in_a_claim(word)) else {
        return false;
    };
    if !says_subject_starts(&folded[subject + 1..]) {
        return false;
    }
    if is_in(NOT_NAMES, &folded[subject]) || is_in(COUNTED, &folded[subject]) {
        return false;
    }
    let is_one_word = subject == 0;
    // A capital shows a name only if the next word has none, unlike in `The Fun Begins`.
    let stands_out = is_capitalised(written[subject]) && !is_capitalised(written[subject + 1]);
    is_one_word || stands_out
}

/// Whether the words after a subject are such as `starts`, `will begin` or `to move`.
fn says_subject_starts(words: &[String]) -> bool {
    let has_verb = words.iter().any(|word| is_in(VERBS, word));
    let has_start = words.iter().any(|word| means_starting(word));
    (has_verb && has_start) || words == ["to", "move"]
}

fn is_capitalised(word: &str) -> bool {
    word.starts_with(char::is_uppercase)
}

/// Whether the word can stand beside a name or a colour in a claim.
fn belongs_in_a_claim(word: &str) -> bool {
    means_starting(word) || is_in(FILLERS, word)
}

fn means_starting(word: &str) -> bool {
    is_in(STARTS, word) || is_in(FIRST, word)
}

fn is_in(list: &[&str], word: &str) -> bool {
    list.contains(&word)
}
