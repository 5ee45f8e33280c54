//! A player's name, and what makes two names one person's.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
};

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;

use crate::printable::printable;

/// Text that is safe to show: never blank, on one line, and free of control characters.
///
/// `==` compares spellings. [`Name::is`] says whether two names are the same person's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Name(Arc<Spelling>);

#[derive(Debug, PartialEq, Eq)]
struct Spelling {
    key: NameKey,
    text: Box<str>,
}

/// Equal for names that are equal after Unicode normalisation and full case folding.
///
/// It is a 128-bit digest, so that the longest name is as quick to compare as the shortest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct NameKey([u64; 2]);

impl NameKey {
    fn of(text: &str) -> Self {
        let folded: String = if text.is_ascii() {
            text.to_ascii_lowercase()
        } else {
            text.chars().nfd().default_case_fold().nfd().collect()
        };
        let digest = |salt: u8| {
            let mut hasher = DefaultHasher::new();
            salt.hash(&mut hasher);
            folded.hash(&mut hasher);
            hasher.finish()
        };
        Self([digest(0), digest(1)])
    }
}

impl Name {
    pub fn new(text: &str) -> Option<Self> {
        let clean: String = text.chars().filter_map(printable).collect();
        let text = clean.trim();
        if text.is_empty() {
            return None;
        }
        Some(Self(Arc::new(Spelling {
            key: NameKey::of(text),
            text: text.into(),
        })))
    }

    /// The names in a list that commas divide, with `None` for each blank.
    pub fn list(text: &str) -> Vec<Option<Self>> {
        text.split(',').map(Self::new).collect()
    }

    pub fn as_str(&self) -> &str {
        &self.0.text
    }

    pub fn key(&self) -> NameKey {
        self.0.key
    }

    /// Whether both are the same person's.
    pub fn is(&self, other: &Self) -> bool {
        self.key() == other.key()
    }

    /// Whether the text is this person's name.
    pub fn matches(&self, text: &str) -> bool {
        Self::new(text).is_some_and(|name| self.is(&name))
    }

    /// The first name that repeats an earlier one.
    pub fn given_twice<'a>(names: &[&'a Self]) -> Option<&'a Self> {
        for (index, name) in names.iter().enumerate() {
            if names[..index].iter().any(|earlier| earlier.is(name)) {
                return Some(name);
            }
        }
        None
    }
}
