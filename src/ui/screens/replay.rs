//! Stepping through the games of a match.

use super::playback::Playback;
use crate::{
    board::{Arrow, Facing},
    series::Series,
    ui::{Context, Controls, Gesture, Key, Keymap, Listed, Route, Screen, widgets::Canvas},
};

pub(in crate::ui) struct Replay {
    series: Series,
    playback: Playback,
    remark: Option<&'static str>,
    /// Whether this looks back through a game still being played, which gets no help from the engine.
    in_play: bool,
}

#[derive(Clone, Copy)]
pub(in crate::ui) enum Action {
    ShowMoves(usize),
    ShowGame(usize),
    Review,
    PlayOn,
    Back,
}

impl Replay {
    pub fn new(series: Series, index: usize) -> Self {
        let playback = Playback::new(&series, index, Facing::default());
        Self {
            series,
            playback,
            remark: None,
            in_play: false,
        }
    }

    /// The match's current game: from its start if it has ended, and else from one move ago.
    pub fn look_back(series: Series, facing: Facing) -> Self {
        let mut playback = Playback::new(&series, series.number() - 1, facing);
        let in_play = series.game().ending().is_none();
        playback.has_live_cards = in_play;
        if in_play {
            playback.show(series.game().moves().len().saturating_sub(1));
        }
        Self {
            series,
            playback,
            remark: None,
            in_play,
        }
    }
}

impl Controls for Replay {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        let lang = cx.lang;
        let earlier = Action::ShowGame(self.playback.index().saturating_sub(1));
        let later = Action::ShowGame(self.playback.index() + 1);
        let mut keys = self.playback.keys(lang, Action::ShowMoves);
        if self.series.number() > 1 {
            let games = [
                (Key::Arrow(Arrow::Up), earlier),
                (Key::Arrow(Arrow::Down), later),
            ];
            keys = keys
                .group(games, lang.key_game(), Listed::Often)
                .unlisted([(Key::PageUp, earlier), (Key::PageDown, later)]);
        }
        if self.in_play {
            let back = [(Key::Escape, Action::Back), (Key::Char('v'), Action::Back)];
            return keys.group(back, lang.key_back(), Listed::Always);
        }
        keys.letter('a', Action::Review, lang.key_review(), Listed::Usually)
            .letter('p', Action::PlayOn, lang.key_play_on(), Listed::Often)
            .back(Action::Back, lang, Listed::Usually)
    }

    fn act(&mut self, action: Action, cx: &Context) -> Option<Route> {
        self.remark = None;
        let index = self.playback.index();
        let facing = self.playback.facing;
        match action {
            Action::ShowMoves(moves) => self.playback.show(moves),
            Action::ShowGame(wanted) => {
                if wanted != index && wanted < self.series.number() {
                    self.playback = Playback::new(&self.series, wanted, facing);
                    let is_the_game_in_play = self.in_play && wanted + 1 == self.series.number();
                    self.playback.has_live_cards =
                        is_the_game_in_play || self.keeps_clocks_running();
                }
            }
            Action::Review => {
                return Some(Route::ReviewGame {
                    series: self.series.clone(),
                    index,
                    facing,
                });
            }
            Action::PlayOn => match self.playback.play_on(self.playback.shown()) {
                Some(route) => return Some(route),
                None => self.remark = Some(cx.lang.step_back_to_play()),
            },
            Action::Back => return Some(Route::Back),
        }
        None
    }
}

impl Screen for Replay {
    fn gesture(&mut self, gesture: Gesture, cx: &Context) -> Option<Route> {
        let moves = self.playback.asked_by(gesture)?;
        self.act(Action::ShowMoves(moves), cx)
    }

    fn keeps_clocks_running(&self) -> bool {
        self.in_play
            && self.series.game().running_clock().is_some()
            && self.series.computer_to_move().is_none()
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let lang = cx.lang;
        let mut message = match self.remark {
            Some(remark) => remark.into(),
            None => self.playback.caption(lang),
        };
        if self.keeps_clocks_running() {
            message = format!("{message}\n{}", lang.clock_runs());
        }
        let title = self.playback.title(lang.replay_title(), lang);
        self.playback.draw(canvas, cx, &title, &message, &[]);
    }
}
