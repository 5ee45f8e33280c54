//! The table's keys, at each stage of a game.

use super::Action;
use crate::{
    board::Arrow,
    series::{Game, Mode},
    session::{Command, Match, Refusal},
    settings::Lang,
    ui::{Key, Keymap, Listed},
};

/// Adds to the cursor's keys.
pub(super) fn during_the_game(
    mut keys: Keymap<Action>,
    current: &Match,
    lang: Lang,
) -> Keymap<Action> {
    if let Some(warning) = current.warning() {
        let explain = Action::Command(Command::ShowDanger);
        let insist = Action::Command(Command::Insist(warning.slot));
        keys = keys.letter('d', explain, lang.key_danger(), Listed::Always);
        keys = keys.letter('p', insist, lang.key_insist(), Listed::Always);
    }
    let hint = Action::Command(Command::Hint);
    keys = match current.series().terms().seating.mode {
        // In a hurry, a finger that is meant for `u` easily lands on `i`.
        Mode::Singles if is_a_race_between_people(current.game()) => {
            keys.unlisted([(Key::Char('i'), Action::NoHint)])
        }
        Mode::Singles => keys.letter('i', hint, lang.key_hint(), Listed::IfRoom),
        // Doubles has no hints, but the key stays bound so that the match can say so.
        Mode::Doubles => keys.unlisted([(Key::Char('i'), hint)]),
    };
    keys = keys.unlisted(('0'..='9').map(|digit| (Key::Char(digit), Action::Digit)));
    if current.is_what_if() {
        return with_what_if_keys(keys, lang);
    }
    keys = match current.to_review() {
        Ok(_) => keys.letter('a', Action::Review, lang.key_review_last(), Listed::IfRoom),
        Err(Refusal::ReviewOnTheClock) => keys.unlisted([(Key::Char('a'), Action::Review)]),
        Err(_) => keys,
    };
    keys = keys.letter('v', Action::LookBack, lang.key_look_back(), Listed::InHelp);
    with_match_keys(keys, lang)
}

fn is_a_race_between_people(game: &Game) -> bool {
    let seating = &game.terms().seating;
    game.is_timed() && seating.seats().all(|seat| seating[seat].computer.is_none())
}

pub(super) fn while_danger_is_shown(lang: Lang) -> Keymap<Action> {
    let hide = Action::HideDanger;
    Keymap::new()
        .back(hide, lang, Listed::Always)
        .unlisted([(Key::Enter, hide), (Key::Char('d'), hide)])
        .unlisted(Arrow::ALL.map(|arrow| (Key::Arrow(arrow), hide)))
}

pub(super) fn after_the_game(current: &Match, lang: Lang) -> Keymap<Action> {
    if current.is_what_if() {
        let keys = Keymap::new().unlisted([(Key::Enter, Action::Next)]);
        return with_what_if_keys(keys, lang);
    }
    let mut keys = Keymap::new().key(Key::Enter, Action::Next, lang.key_next(), Listed::Always);
    if current.level_on_offer().is_some() {
        keys = keys.letter('n', Action::Promote, lang.key_harder(), Listed::Usually);
    }
    keys = keys.letter('a', Action::Review, lang.key_review(), Listed::Usually);
    keys = keys.letter('v', Action::LookBack, lang.key_replay(), Listed::Often);
    if current.series().can_change_partners() {
        let change = Action::ChangePartners;
        keys = keys.letter('p', change, lang.key_partners(), Listed::Often);
    }
    with_match_keys(keys, lang)
}

fn with_undo_keys(keys: Keymap<Action>, lang: Lang) -> Keymap<Action> {
    let undo = Action::Command(Command::Undo);
    let redo = Action::Command(Command::Redo);
    keys.letter('u', undo, lang.key_undo(), Listed::Often)
        .letter('r', redo, lang.key_redo(), Listed::InHelp)
}

/// A what-if has no menu, since all that is in the menu is about the real match.
fn with_what_if_keys(keys: Keymap<Action>, lang: Lang) -> Keymap<Action> {
    with_undo_keys(keys, lang).back(Action::Leave, lang, Listed::Always)
}

/// Adds the keys that work both during a game and after it.
fn with_match_keys(keys: Keymap<Action>, lang: Lang) -> Keymap<Action> {
    with_undo_keys(keys, lang)
        .letter('c', Action::Copy, lang.key_copy(), Listed::InHelp)
        .key(Key::Escape, Action::Pause, lang.key_menu(), Listed::Often)
}
