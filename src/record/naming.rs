//! The players that a line above a game names: with their colours, or only as `Ana v Bo`.

use super::{
    chars::{fold, is_wrapping, words},
    word,
};
use crate::{
    rules::{ByColour, Colour},
    series::{Mode, Name, Seat, Seating},
};

/// A longer line, in bytes, names no one, or a hostile one would be slow to read.
const LONGEST_LINE: usize = 2000;
const VERSUS: [&str; 4] = ["v", "vs", "versus", "contre"];
const BETWEEN_PARTNERS: [&str; 4] = ["&", "+", "and", "et"];
/// The words of a name that need no capital.
const PARTICLES: &str = "al bin da de del der di du el la le van von";

/// Each colour's players, of whom there may be none.
#[derive(Default)]
pub(super) struct Teams(ByColour<Vec<Name>>);

impl Teams {
    /// Those of `Ana (red)`, `Red (Ana)` and `Red: Ana`.
    pub fn named_in(line: &str) -> Self {
        let mut teams = Self::default();
        if line.len() > LONGEST_LINE || !line.contains(['(', ':', '（', '：']) {
            return teams;
        }
        let line = line
            .replace('（', "(")
            .replace('）', ")")
            .replace('：', ":");
        for part in line.split(')') {
            let Some((before, inside)) = part.rsplit_once('(') else {
                continue;
            };
            if let Some(colour) = colour_in(inside) {
                teams.add(colour, inside, &names_at_end(before));
            } else if let Some((_, label, colour)) = label_at_end(before) {
                teams.add(colour, label, inside);
            }
        }
        let mut rest = &*line;
        while let Some((before, after)) = rest.split_once(':') {
            if let Some((_, label, colour)) = label_at_end(before) {
                teams.add(colour, label, up_to_a_label(after));
            }
            rest = after;
        }
        if Colour::ALL.iter().any(|&colour| teams.0[colour].len() > 2) {
            return Self::default();
        }
        teams
    }

    /// A remark, as in `Red: won`, lacks the capital that its colour has.
    fn add(&mut self, colour: Colour, label: &str, text: &str) {
        for name in partners_in(text) {
            let text = name.as_str();
            let is_a_remark = label.contains(char::is_uppercase)
                && text.starts_with(char::is_lowercase)
                && !text.contains(char::is_uppercase);
            if !is_a_remark && !self.0[colour].iter().any(|other| other.is(&name)) {
                self.0[colour].push(name);
            }
        }
    }

    /// A later line outranks an earlier one, for each colour that it names.
    pub fn update(&mut self, later: Self) {
        for colour in Colour::ALL {
            if !later.0[colour].is_empty() {
                self.0[colour].clone_from(&later.0[colour]);
            }
        }
    }

    pub fn are_both_named(&self) -> bool {
        Colour::ALL.iter().all(|&colour| !self.0[colour].is_empty())
    }

    /// Words for one colour alone are a remark, such as `Red: Well played`, unless they look like a name.
    pub fn are_unnamed(&self) -> bool {
        let mut names = Colour::ALL
            .iter()
            .flat_map(|&colour| &self.0[colour])
            .peekable();
        let is_a_remark = |name: &Name| !name.as_str().split(' ').all(fits_in_a_name);
        names.peek().is_none() || (!self.are_both_named() && names.any(is_a_remark))
    }

    pub fn seat(&self, seating: &mut Seating) {
        if Colour::ALL.iter().any(|&colour| self.0[colour].len() > 1) {
            seating.mode = Mode::Doubles;
        } else if self.are_both_named() {
            seating.mode = Mode::Singles;
        }
        for colour in Colour::ALL {
            let seats = Seat::ALL.into_iter().filter(|seat| seat.colour() == colour);
            for (seat, name) in seats.zip(&self.0[colour]) {
                let replaced = seating[seat].name.replace(name.clone());
                // Someone who is named alone may have changed colours.
                for other in seating.team(!colour).filter(|_| !self.are_both_named()) {
                    if seating[other].name.as_ref().is_some_and(|own| own.is(name)) {
                        seating[other].name.clone_from(&replaced);
                    }
                }
            }
            if self.are_both_named() && self.0[colour].len() == 1 {
                seating[Mode::Doubles.seat_after(colour.into(), 2)].name = None;
            }
        }
    }
}

/// The people of `Ana v Bo`, or `Ana & Cy v Bo & Di`.
pub(super) fn pairing_in(line: &str) -> Option<Vec<Name>> {
    let all = Vec::from_iter(line.get(..line.len().min(LONGEST_LINE))?.split_whitespace());
    let versus = all.iter().position(|word| is_one_of(word, &VERSUS))?;
    let after = all[versus + 1..].join(" ");
    let after = after.split(ends_a_name).next()?.split_whitespace();
    let one = partners_in(&names_at_end(&all[..versus].join(" ")));
    let other = partners_in(&name_words(after).join(" "));
    if one.is_empty() || other.is_empty() {
        return None;
    }
    Some([one, other].concat())
}

/// Whether a pairing is of these people. A title may say more or less of a name than a tag does.
pub(super) fn is_of(pairing: &[Name], people: &[Name]) -> bool {
    let is_within = |part: &Name, whole: &Name| {
        let whole = words(whole.as_str());
        words(part.as_str()).iter().all(|word| whole.contains(word))
    };
    let is_one_of_them = |name: &Name| {
        let is_they = |person| is_within(name, person) || is_within(person, name);
        people.iter().any(is_they)
    };
    pairing.len() >= people.len() && pairing.iter().all(is_one_of_them)
}

fn is_one_of(word: &str, list: &[&str]) -> bool {
    list.contains(&&*fold(word.trim_end_matches('.')))
}

fn colour_in(text: &str) -> Option<Colour> {
    word::colour(&words(text).join(" "))
}

fn ends_a_name(c: char) -> bool {
    matches!(
        c,
        ',' | ';' | ':' | '|' | '│' | '\t' | '(' | ')' | '"' | '–' | '—'
    )
}

/// If the text's last word is a colour: what comes before it, that word, and the colour.
fn label_at_end(text: &str) -> Option<(&str, &str, Colour)> {
    let text = text.trim_end_matches(|c: char| c.is_whitespace() || is_wrapping(c));
    let before = text.trim_end_matches(char::is_alphanumeric);
    let label = &text[before.len()..];
    Some((before, label, colour_in(label)?))
}

/// What follows `Red:`, as far as the end of the line or a `White:`.
fn up_to_a_label(text: &str) -> &str {
    let Some((before, _)) = text.split_once(':') else {
        return text;
    };
    let name = label_at_end(before).map_or("", |(name, ..)| name);
    let name = name.trim_end_matches(|c: char| !c.is_alphanumeric() && c != ')');
    match name.rsplit_once(' ') {
        Some((name, last)) if is_one_of(last, &VERSUS) => name,
        _ => name,
    }
}

/// The name or the team that ends the text, as in `The final between Ana`.
fn names_at_end(text: &str) -> String {
    let mut parts = text
        .trim_end()
        .rsplit(ends_a_name)
        .flat_map(|part| part.rsplit("  "));
    let last = parts.next().unwrap_or_default();
    let mut name = name_words(last.split_whitespace().rev());
    name.reverse();
    name.join(" ")
}

fn fits_in_a_name(word: &str) -> bool {
    !word.starts_with(char::is_lowercase) || PARTICLES.split(' ').any(|particle| particle == word)
}

/// The first word, and as many more as could be of the same name or team.
fn name_words<'a>(all: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut name: Vec<&str> = Vec::new();
    for word in all {
        let bare = word.trim_matches(is_wrapping);
        let begins_a_name = name
            .last()
            .is_none_or(|last| is_one_of(last, &BETWEEN_PARTNERS));
        let is_a_word = bare.starts_with(char::is_alphabetic) && !is_one_of(bare, &VERSUS);
        let goes_on = fits_in_a_name(bare) && name.last().is_some_and(|last| fits_in_a_name(last));
        if !is_one_of(bare, &BETWEEN_PARTNERS) && !(is_a_word && (begins_a_name || goes_on)) {
            break;
        }
        name.push(word);
    }
    name
}

/// One name, or those of a team. A name begins with a letter, and is not a colour.
fn partners_in(text: &str) -> Vec<Name> {
    let all = Vec::from_iter(text.split(' '));
    let names = all.split(|word| is_one_of(word, &BETWEEN_PARTNERS));
    let name = |words: &[&str]| {
        let text = words.join(" ");
        let text = text.trim_matches(|c: char| c.is_whitespace() || is_wrapping(c));
        let is_a_colour = colour_in(text.trim_end_matches(['1', '2'])).is_some();
        Name::new(text).filter(|_| text.starts_with(char::is_alphabetic) && !is_a_colour)
    };
    names.filter_map(name).collect()
}
