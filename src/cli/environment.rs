//! The language, theme and terminal: from the system, then the stored settings, then the flags.

use std::{
    env,
    ffi::OsString,
    io::{self, Write},
};

use super::{arguments::Flags, display};
use crate::{
    board::Display,
    plain::Narrator,
    session::Saves,
    settings::{BadSetting, Lang, Settings, ThemeName},
    store::Store,
    typeset::Charset,
};

pub(super) struct Environment {
    pub saves: Saves,
    pub settings: Settings,
    pub bad_settings: Vec<BadSetting>,
    pub display: Display,
    pub flags: Flags,
}

/// A variable that is set and not empty, in lower case.
pub(super) fn var(name: &str) -> Option<String> {
    env::var_os(name)
        .filter(|it| !it.is_empty())
        .map(|it| it.to_string_lossy().to_lowercase())
}

impl Environment {
    /// Looks ahead in the arguments for the flags that help and errors must already obey.
    pub fn detect(words: &[OsString]) -> Self {
        let store = Store::locate();
        let mut settings = Settings::default();
        settings.lang = system_lang();
        if var("NO_COLOR").is_some() {
            settings.theme = ThemeName::Mono;
        }
        let (stored, bad_settings) = store.read_settings();
        for setting in stored {
            settings.apply(setting);
        }
        let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
        let asked = words
            .windows(2)
            .find_map(|pair| match pair[1].strip_prefix("--lang=") {
                Some(lang) => Some(lang),
                None => (pair[0] == "--lang").then_some(&*pair[1]),
            });
        settings.lang = asked.and_then(Lang::from_keyword).unwrap_or(settings.lang);
        let mut display = display::detect(var);
        if words.iter().any(|word| word == "--ascii") {
            display.charset = Charset::Ascii;
        }
        Self {
            saves: Saves::new(store),
            settings,
            bad_settings,
            display,
            flags: Flags::default(),
        }
    }

    pub fn apply(&mut self, flags: Flags) {
        self.settings.theme = flags.theme.unwrap_or(self.settings.theme);
        self.display.mouse = !flags.no_mouse;
        self.flags = flags;
    }

    pub fn narrator(&self) -> Narrator {
        Narrator {
            lang: self.settings.lang,
            charset: self.display.charset,
        }
    }

    /// Standard error may be a dead terminal, and then there is no one to tell.
    pub fn warn(&self, message: &str) {
        _ = writeln!(io::stderr(), "{}", self.display.charset.show(message));
    }
}

/// As gettext chooses it. The system is asked only if no variable names a locale.
fn system_lang() -> Lang {
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(var);
    let preferred = var("LANGUAGE").filter(|_| !matches!(locale.as_deref(), Some("c" | "posix")));
    let names = [preferred, locale.or_else(sys_locale::get_locale)]
        .map(Option::unwrap_or_default)
        .join(":");
    names
        .split(':')
        .find_map(|name| Lang::from_keyword(name.split(['_', '-', '.', '@']).next()?))
        .unwrap_or_default()
}
