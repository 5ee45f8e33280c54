//! A player's name.

use std::sync::Arc;

/// Text that is safe to show: never blank, on one line, and free of control characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Name(Arc<str>);

impl Name {
    pub fn new(text: &str) -> Option<Self> {
        let clean: String = text.chars().filter_map(Self::keep).collect();
        Some(clean.trim()).filter(|name| !name.is_empty()).map(|name| Self(name.into()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether the text is this name, in any letter case.
    pub fn matches(&self, text: &str) -> bool {
        self.0.chars().flat_map(char::to_lowercase).eq(text.chars().flat_map(char::to_lowercase))
    }

    pub fn given_twice<'a>(names: &[&'a Self]) -> Option<&'a Self> {
        let repeats = |index: &usize| names[..*index].iter().any(|it| it.matches(&names[*index].0));
        (0..names.len()).find(repeats).map(|index| names[index])
    }

    /// What a character becomes in a name. Direction overrides would reorder the rest of a line.
    pub fn keep(c: char) -> Option<char> {
        match c {
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => None,
            _ if c.is_whitespace() => Some(' '),
            _ if c.is_control() => None,
            _ => Some(c),
        }
    }
}
