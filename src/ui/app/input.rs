//! Keys and the mouse: which are dropped as slips, which the app obeys, and which a screen gets.

use ratatui::layout::Position;

use super::App;
use crate::ui::{
    Gesture, Key, Keymap, Listed, Prompt, Route, Screen, Target, screens::Help, widgets::Layout,
};

/// What the keys that every screen has do.
#[derive(Clone, Copy)]
enum CommonAction {
    Help,
    Quit,
}

impl App {
    pub(super) fn press(&mut self, key: Key) {
        if self.must_wait(key) {
            self.typed_ahead.push(key);
            return;
        }
        self.typed_ahead.clear();
        self.tell(|screen, _| screen.interrupt());
        if let Key::Char(character) = key
            && self.is_taken_as_text(character)
        {
            self.type_character(character);
            return;
        }
        let key = key.as_command();
        let is_repeat = self.slips.key(key);
        if is_repeat && self.ignores_repeats() {
            return;
        }
        self.obey(key);
    }

    /// Escape never waits, so that a slow disk cannot trap the player. Nor do help and quit, unless
    /// they would overtake another key.
    fn must_wait(&self, key: Key) -> bool {
        let is_loading = self.in_view().is_some_and(|screen| {
            let needs_memory =
                screen.relies_on_memory(key.as_command()) || !self.typed_ahead.is_empty();
            screen.is_loading() || (self.is_recalling() && needs_memory)
        });
        if !is_loading || key == Key::Escape {
            return false;
        }
        let is_common = self.common_action(key.as_command()).is_some();
        !is_common || !self.typed_ahead.is_empty()
    }

    pub(super) fn press_typed_ahead(&mut self) {
        for key in std::mem::take(&mut self.typed_ahead) {
            self.press(key);
        }
    }

    pub(super) fn hover(&mut self, at: Position) {
        if let Some(target) = self.target_at(at) {
            self.send_gesture(Gesture::Hover(target));
        }
    }

    pub(super) fn click(&mut self, at: Position) {
        self.typed_ahead.clear();
        self.tell(|screen, _| screen.interrupt());
        let only_gives_focus = self.slips.focuses();
        let Some(target) = self.target_at(at) else {
            return;
        };
        let is_repeat = self.slips.click(at);
        if only_gives_focus {
            return;
        }
        if is_repeat && !self.allows_quick_clicks_on(target) {
            return;
        }
        self.notice = None;
        match target {
            Target::Key(key) => self.obey(key),
            _ => self.send_gesture(Gesture::Click(target)),
        }
    }

    /// The keys of the top screen, then those common ones that it has not bound itself.
    pub(super) fn prompts(&self, layout: &Layout) -> Vec<Prompt> {
        let mut prompts = self.screen_prompts(layout);
        for common in self.common_keys().prompts {
            if !prompts.iter().any(|own| own.keys == common.keys) {
                prompts.push(common);
            }
        }
        prompts
    }

    fn screen_prompts(&self, layout: &Layout) -> Vec<Prompt> {
        match self.top() {
            Some(screen) => screen.prompts(&self.context(layout)),
            None => Vec::new(),
        }
    }

    fn is_taken_as_text(&self, character: char) -> bool {
        self.in_view().is_some_and(|screen| screen.takes(character))
    }

    fn ignores_repeats(&self) -> bool {
        self.top().is_some_and(Screen::ignores_repeats)
    }

    /// People click a value's arrows or the key bar quickly on purpose, to step along.
    /// Anywhere else, a second click is the other half of a double click.
    fn allows_quick_clicks_on(&self, target: Target) -> bool {
        matches!(target, Target::Adjust(..) | Target::Key(_)) && !self.ignores_repeats()
    }

    fn type_character(&mut self, character: char) {
        // After any other key, the next Enter is not a repeat.
        self.slips.key(Key::Char(character));
        self.notice = None;
        self.send_gesture(Gesture::Text(&character.to_string()));
    }

    fn obey(&mut self, key: Key) {
        self.notice = None;
        match self.common_action(key) {
            Some(CommonAction::Quit) => self.go(Route::Quit),
            Some(CommonAction::Help) => self.open_help(),
            None => self.send(|screen, cx| screen.press(key, cx)),
        }
    }

    fn open_help(&mut self) {
        if let Some(layout) = Layout::new(self.size) {
            self.open(Help::new(self.prompts(&layout)));
        }
    }

    /// There are none while letters are being typed into a field.
    fn common_keys(&self) -> Keymap<CommonAction> {
        if self.is_taken_as_text('q') {
            return Keymap::new();
        }
        let lang = self.settings.lang;
        Keymap::new()
            .letter('?', CommonAction::Help, lang.key_help(), Listed::Usually)
            .letter('q', CommonAction::Quit, lang.key_quit(), Listed::Often)
    }

    /// A screen that lists a common key among its own overrides it.
    fn common_action(&self, key: Key) -> Option<CommonAction> {
        let action = self.common_keys().action(key)?;
        if let Some(layout) = Layout::new(self.size) {
            let own = self.screen_prompts(&layout);
            if own.iter().any(|prompt| prompt.keys.contains(&key)) {
                return None;
            }
        }
        Some(action)
    }
}
