//! The keys that a review offers in each of its modes.

use super::{Action, ReviewMode, ReviewScreen, Topic};
use crate::{
    rules::Slot,
    settings::Lang,
    ui::{Key, Keymap, Listed},
};

impl ReviewScreen {
    pub(super) fn keymap(&self, lang: Lang) -> Keymap<Action> {
        if self.review.is_none() {
            return Keymap::new().back(Action::Back, lang, Listed::Usually);
        }
        let mut keys = match &self.mode {
            ReviewMode::Asking(learner) => {
                let keys = learner.keys(lang, Action::Aim);
                if learner.cursor.is_typing() {
                    return keys;
                }
                let keys = keys.letter('i', Action::Hint, lang.key_hint(), Listed::Usually);
                self.with_ways_out(keys, lang.key_answer(), lang)
            }
            ReviewMode::Found { better, .. } => self.keys_once_found(*better, lang),
            ReviewMode::Stepping | ReviewMode::Explaining(_) => self.stepping_keys(lang),
        };
        let ending = self.victory().map(|_| Topic::Victory);
        if let Some(topic) = ending.or(self.prospect().map(|_| Topic::Forfeit))
            && !matches!(self.mode, ReviewMode::Explaining(shown) if shown == topic)
        {
            keys = keys.letter(
                'w',
                Action::Explain(topic),
                lang.key_victory(),
                Listed::Usually,
            );
        }
        if let Some(turn) = self.next_mistake() {
            let does = match self.findings() {
                [_] => lang.key_only_mistake(),
                _ => lang.key_mistake(),
            };
            keys = keys.letter('n', Action::Ask(turn), does, Listed::Usually);
        }
        keys.back(Action::Back, lang, Listed::WithHelp)
    }

    fn keys_once_found(&self, better: Slot, lang: Lang) -> Keymap<Action> {
        let mut keys = Keymap::new();
        if self.what_if_with(better).is_some() {
            let play_on = Action::PlayOnWith(better);
            keys = keys.key(Key::Enter, play_on, lang.key_play_on(), Listed::Always);
        }
        self.with_ways_out(keys, lang.key_why(), lang)
    }

    /// Adds the keys that leave a question: for its answer, and for the game as it was played.
    fn with_ways_out(
        &self,
        keys: Keymap<Action>,
        explain: &'static str,
        lang: Lang,
    ) -> Keymap<Action> {
        let step_back = Action::ShowMoves(self.playback.shown() - 1);
        let answer = Action::Explain(self.first_topic().unwrap_or(Topic::Missed));
        keys.letter('d', answer, explain, Listed::Always).letter(
            'v',
            step_back,
            lang.key_replay(),
            Listed::Often,
        )
    }

    fn stepping_keys(&self, lang: Lang) -> Keymap<Action> {
        let mut keys = self.playback.keys(lang, Action::ShowMoves);
        if let Some(finding) = self.finding() {
            let ask = Action::Ask(finding.turn);
            keys = keys.letter('t', ask, lang.key_try(), Listed::Often);
        }
        let sequel = match self.finding() {
            Some(finding) if finding.missed.is_some() => {
                Some((Topic::Missed, lang.key_missed_win()))
            }
            Some(finding) if finding.defence.is_some() => {
                Some((Topic::Defence, lang.key_defence()))
            }
            _ => None,
        };
        keys = match (&self.mode, sequel, self.first_topic()) {
            (ReviewMode::Explaining(Topic::Allowed), Some((topic, does)), _) => {
                let next = Action::Explain(topic);
                keys.letter('d', next, does, Listed::Always)
                    .unlisted([(Key::Enter, next)])
            }
            (ReviewMode::Explaining(_), ..) => {
                keys.unlisted([(Key::Char('d'), Action::ShowMoves(self.playback.shown()))])
            }
            (.., Some(topic)) => {
                keys.letter('d', Action::Explain(topic), lang.key_why(), Listed::Usually)
            }
            (.., None) => keys,
        };
        keys.letter('p', Action::PlayOn, lang.key_play_on(), Listed::Often)
    }
}
