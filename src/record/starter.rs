//! Words that say who starts, such as `White starts` or `Premier coup : Ana`.

use super::{chars::words, who::Who};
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
        other_words.retain(|word| !means_starting(word) && !is_in(FILLERS, word));
        if named.is_empty() {
            let is_a_time = other_words
                .iter()
                .any(|word| word.starts_with(char::is_numeric));
            if !other_words.is_empty() && !is_a_time && self.has_subject() {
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

    /// Such as `Ana starts` or `First player: Ana`, and not `The club starts at eight`.
    fn has_subject(&self) -> bool {
        let before_colon = self.text.split(':').next().unwrap_or(self.text);
        ends_with_starting(self.text)
            || ends_with_starting(before_colon)
            || self.words.last().is_some_and(|word| means_starting(word))
    }
}

/// Whether the last word, fillers aside, speaks of starting.
fn ends_with_starting(text: &str) -> bool {
    let words = words(text);
    let last = words.iter().rfind(|word| !is_in(FILLERS, word));
    last.is_some_and(|word| means_starting(word))
}

fn means_starting(word: &str) -> bool {
    is_in(STARTS, word) || is_in(FIRST, word)
}

fn is_in(list: &[&str], word: &str) -> bool {
    list.contains(&word)
}
