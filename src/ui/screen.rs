//! What every screen is: some state, its keys, and its view.

use std::time::Duration;

use super::{
    input::{Gesture, Key},
    keys::{Keymap, Prompt},
    route::Route,
    widgets::{Canvas, Layout},
};
use crate::{
    people::Correction,
    session::{Job, JobResult, Match},
    settings::{Lang, Settings},
    store::Memory,
};

/// What a screen may know of the app.
pub(super) struct Context<'a> {
    pub settings: &'a Settings,
    pub lang: Lang,
    pub layout: &'a Layout,
    /// News from the app, such as a failed save, to show in place of the screen's own message.
    pub notice: Option<&'a str>,
    /// The match in play. Only views are given it.
    pub current: Option<&'a Match>,
}

/// A screen's keys, and what they do.
pub(super) trait Controls {
    type Action: Copy;

    fn keys(&self, cx: &Context) -> Keymap<Self::Action>;
    fn act(&mut self, action: Self::Action, cx: &Context) -> Option<Route>;
}

/// `Controls` without its type of action, so that different screens can be stacked.
pub(super) trait Keyed {
    fn prompts(&self, cx: &Context) -> Vec<Prompt>;
    fn press(&mut self, key: Key, cx: &Context) -> Option<Route>;

    /// The name of the screen's type, and every key that it binds.
    #[cfg(test)]
    fn name_and_keys(&self, cx: &Context) -> (&'static str, Vec<Key>);
}

impl<C: Controls> Keyed for C {
    fn prompts(&self, cx: &Context) -> Vec<Prompt> {
        self.keys(cx).prompts
    }

    fn press(&mut self, key: Key, cx: &Context) -> Option<Route> {
        let action = self.keys(cx).action(key)?;
        self.act(action, cx)
    }

    #[cfg(test)]
    fn name_and_keys(&self, cx: &Context) -> (&'static str, Vec<Key>) {
        (std::any::type_name::<C>(), self.keys(cx).bound_keys())
    }
}

pub(super) trait Screen: Keyed {
    fn draw(&self, canvas: &mut Canvas, cx: &Context);

    fn gesture(&mut self, _: Gesture, _: &Context) -> Option<Route> {
        None
    }

    /// Whether this character would be typed into a text field, rather than act as a key.
    fn takes(&self, _: char) -> bool {
        false
    }

    /// Whether a doubled or held press could do harm here, such as place a piece.
    fn ignores_repeats(&self) -> bool {
        false
    }

    /// Whether there is nothing to act on until the screen's job is done. Keys are kept until then.
    fn is_loading(&self) -> bool {
        false
    }

    /// Whether what this key does depends on which matches are the latest. If so, it is kept until
    /// all the saves have been read.
    fn relies_on_memory(&self, _: Key) -> bool {
        false
    }

    /// The saves have been read again, or something has been decided about a person.
    fn remember(&mut self, _: &Memory, _: &Settings) {}

    /// Someone is called something else. `remember` comes next.
    fn follow(&mut self, _: &Correction) {}

    /// Whether the clocks of the match beneath run on, since its board can be studied from here.
    fn keeps_clocks_running(&self) -> bool {
        false
    }

    /// Some key or click has come, whether or not it means anything here.
    fn interrupt(&mut self) {}

    fn elapse(&mut self, _: Duration, _: &Context) {}

    /// When the screen will next change with no key pressed.
    fn next_tick(&self) -> Option<Duration> {
        None
    }

    /// The slow work that this screen wants done. An answer to anything else is stale, and is dropped.
    fn job(&self) -> Option<Job> {
        None
    }

    fn take_result(&mut self, _: Job, _: JobResult, _: &Context) -> Option<Route> {
        None
    }
}
