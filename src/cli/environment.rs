//! The language, theme and terminal: from the system, then the stored settings, then the flags.

use std::{
    env,
    ffi::OsString,
    io::{self, IsTerminal, Write},
};

use super::{arguments::Flags, display};
use crate::{
    board::Display,
    plain::Narrator,
    session::Saves,
    settings::{Lang, Settings, ThemeName},
    store::{LoadError, Store},
    system::System,
    text::{Paths, spelling},
    typeset::Charset,
};

pub(super) struct Environment {
    pub saves: Saves,
    pub settings: Settings,
    /// The screen covers the warnings on standard error, so it repeats the first.
    pub first_warning: Option<String>,
    pub display: Display,
    pub flags: Flags,
}

/// A variable that is set and not empty, in lower case.
pub(super) fn var(name: &str) -> Option<String> {
    env::var_os(name)
        .filter(|value| !value.is_empty())
        .map(|value| value.to_string_lossy().to_lowercase())
}

impl Environment {
    /// `--lang` and `--ascii` are picked out of `words` here, before the command line is parsed,
    /// because help and errors from parsing must obey them.
    pub fn detect(words: &[OsString]) -> Self {
        let store = Store::locate();
        let mut settings = Settings {
            lang: system_lang(),
            ..Settings::default()
        };
        if var("NO_COLOR").is_some() {
            settings.theme = ThemeName::Mono;
        }
        for setting in store.read_settings().0 {
            settings.apply(setting);
        }
        if let Some(lang) = lang_option(words) {
            settings.lang = lang;
        }
        let mut display = display::detect(var, System::THIS);
        if words.iter().any(|word| word == "--ascii") {
            display.charset = Charset::Ascii;
        }
        Self {
            saves: Saves::new(store),
            settings,
            first_warning: None,
            display,
            flags: Flags::default(),
        }
    }

    pub fn apply(&mut self, flags: Flags) {
        if let Some(theme) = flags.theme {
            self.settings.theme = theme;
        }
        self.display.mouse = !flags.no_mouse;
        self.flags = flags;
    }

    pub fn narrator(&self) -> Narrator {
        let charset = match self.display.charset {
            // The console's font has no say in what goes to a file or a pipe.
            Charset::Cp437 if !io::stdout().is_terminal() => Charset::Unicode,
            charset => charset,
        };
        Narrator {
            lang: self.settings.lang,
            charset,
        }
    }

    /// Standard error may be a dead terminal, and then there is no one to tell.
    pub fn warn(&self, message: &str) {
        _ = writeln!(io::stderr(), "{}", self.display.charset.show(message));
    }

    pub fn warn_at_start(&mut self, message: String) {
        self.warn(&message);
        self.first_warning.get_or_insert(message);
    }

    pub fn warn_of(&self, error: &LoadError) {
        let message = self.settings.lang.load_error(error, Paths::Whole);
        let shown = self.display.charset.show_with_path(&message, error.path());
        _ = writeln!(io::stderr(), "{shown}");
    }
}

/// The language of the first `--lang fr` or `--lang=fr`. The first word is the program's name.
fn lang_option(words: &[OsString]) -> Option<Lang> {
    for pair in words.windows(2) {
        let previous = &pair[0];
        let word = pair[1].to_string_lossy();
        if let Some(keyword) = word.strip_prefix("--lang=") {
            return spelling::lang(keyword);
        }
        if previous == "--lang" {
            return spelling::lang(&word);
        }
    }
    None
}

/// The language that gettext would choose: the first that we have among those listed in `LANGUAGE`,
/// and then the locale's. The system is asked only if no variable names a locale.
fn system_lang() -> Lang {
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(var);
    // gettext ignores `LANGUAGE` in the C locale.
    let is_c_locale = matches!(locale.as_deref(), Some("c" | "posix"));
    if !is_c_locale && let Some(lang) = var("LANGUAGE").as_deref().and_then(first_known_lang) {
        return lang;
    }
    let locale = locale.or_else(sys_locale::get_locale).unwrap_or_default();
    first_known_lang(&locale).unwrap_or_default()
}

/// Reads a list of locales, such as `de:fr_CA.UTF-8:en`.
fn first_known_lang(locales: &str) -> Option<Lang> {
    locales
        .split(':')
        .filter_map(|locale| locale.split(['_', '-', '.', '@']).next())
        .find_map(|language| language.parse().ok())
}
