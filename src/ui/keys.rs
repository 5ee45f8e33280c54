//! A screen's keys, declared once for input, the key bar and the help page.

use super::input::Key;
use crate::{board::Arrow, settings::Lang};

/// Where a binding is listed. A narrow key bar drops the later kinds first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Listed {
    /// This key and help are kept before any other.
    WithHelp,
    Always,
    Usually,
    Often,
    IfRoom,
    InHelp,
}

/// Some keys, and what they do.
#[derive(Clone, Debug)]
pub(super) struct Prompt {
    pub keys: Vec<Key>,
    pub does: &'static str,
    pub listed: Listed,
}

pub(super) struct Keymap<A> {
    actions: Vec<(Key, A)>,
    pub prompts: Vec<Prompt>,
}

impl<A: Copy> Keymap<A> {
    pub fn new() -> Self {
        // A keymap is made for every key and every frame, so it has room for any screen's at once.
        Self {
            actions: Vec::with_capacity(32),
            prompts: Vec::with_capacity(16),
        }
    }

    pub fn key(self, key: Key, action: A, does: &'static str, listed: Listed) -> Self {
        self.group([(key, action)], does, listed)
    }

    pub fn letter(self, letter: char, action: A, does: &'static str, listed: Listed) -> Self {
        self.key(Key::Char(letter), action, does, listed)
    }

    /// Escape, listed as the way back.
    pub fn back(self, action: A, lang: Lang, listed: Listed) -> Self {
        self.key(Key::Escape, action, lang.key_back(), listed)
    }

    pub fn arrows(
        self,
        arrows: &[Arrow],
        action: impl Fn(Arrow) -> A,
        does: &'static str,
        listed: Listed,
    ) -> Self {
        let bindings = arrows
            .iter()
            .map(|&arrow| (Key::Arrow(arrow), action(arrow)));
        self.group(bindings, does, listed)
    }

    /// Keys that are listed together.
    pub fn group(
        mut self,
        bindings: impl IntoIterator<Item = (Key, A)>,
        does: &'static str,
        listed: Listed,
    ) -> Self {
        let start = self.actions.len();
        self.actions.extend(bindings);
        let keys = self.actions[start..].iter().map(|&(key, _)| key).collect();
        self.prompts.push(Prompt { keys, does, listed });
        self
    }

    /// Keys that do what a listed one does, or that need no telling.
    pub fn unlisted(mut self, bindings: impl IntoIterator<Item = (Key, A)>) -> Self {
        self.actions.extend(bindings);
        self
    }

    /// Changes the words and the listing of the prompt that includes this key.
    pub fn described(mut self, key: Key, does: &'static str, listed: Listed) -> Self {
        if let Some(prompt) = self
            .prompts
            .iter_mut()
            .find(|prompt| prompt.keys.contains(&key))
        {
            prompt.does = does;
            prompt.listed = listed;
        }
        self
    }

    /// Every key that does something, listed or not.
    #[cfg(test)]
    pub fn bound_keys(&self) -> Vec<Key> {
        self.actions.iter().map(|&(key, _)| key).collect()
    }

    /// A later binding of a key overrides an earlier one.
    pub fn action(&self, key: Key) -> Option<A> {
        self.actions
            .iter()
            .rfind(|&&(bound, _)| bound == key)
            .map(|&(_, action)| action)
    }
}

impl Prompt {
    /// The keys' names, such as `←→` or `Home End`.
    pub fn label(&self, lang: Lang) -> String {
        if let [first @ Key::Shifted(_), ..] = self.keys[..] {
            return name(first, lang) + "+←↑↓→";
        }
        let are_arrows = self.keys.iter().all(|key| matches!(key, Key::Arrow(_)));
        let names: Vec<_> = self.keys.iter().map(|&key| name(key, lang)).collect();
        names.join(if are_arrows { "" } else { " " })
    }

    /// The label, followed by the characters that can be pressed in place of the keys.
    pub fn full_label(&self, lang: Lang) -> String {
        let mut aliases = String::new();
        for (alias, key) in Key::ALIASES {
            if self.keys.contains(&key) {
                aliases += &name(Key::Char(alias), lang);
            }
        }
        format!("{} {aliases}", self.label(lang))
    }
}

fn name(key: Key, lang: Lang) -> String {
    match key {
        Key::Arrow(arrow) => arrow.symbol(),
        Key::Shifted(_) => lang.shift(),
        Key::Enter => lang.enter(),
        Key::Escape => lang.escape(),
        Key::Backspace | Key::Delete => lang.delete_key(),
        Key::ClearLine => "Ctrl-U",
        Key::Tab | Key::BackTab => "Tab",
        Key::Home => lang.home_key(),
        Key::End => lang.end_key(),
        Key::PageUp => "Pg↑",
        Key::PageDown => "Pg↓",
        Key::Char(' ') => lang.space(),
        Key::Char(c) => return c.into(),
    }
    .into()
}
