//! The tags that hold a seat's options, such as `[RedSafetyNet "on"]`.

use crate::{
    engine::Level,
    series::{OptionKind, PlayerOption, TimeLimit},
};

/// The value that cancels something from an earlier game.
pub(super) const NONE: &str = "none";
const ON: &str = "on";
const OFF: &str = "off";

/// What follows the seat in the tag's name.
pub(super) fn suffix(kind: OptionKind) -> &'static str {
    match kind {
        OptionKind::Net => "SafetyNet",
        OptionKind::Clock => "ClockMinutes",
        OptionKind::Computer => "Computer",
    }
}

pub(super) fn write(option: PlayerOption) -> String {
    match option {
        PlayerOption::Net(true) => ON.into(),
        PlayerOption::Net(false) => OFF.into(),
        PlayerOption::Clock(limit) => or_none(limit),
        PlayerOption::Computer(level) => or_none(level.map(Level::keyword)),
    }
}

pub(super) fn read(kind: OptionKind, value: &str) -> Option<PlayerOption> {
    match kind {
        OptionKind::Net if value.eq_ignore_ascii_case(ON) => Some(PlayerOption::Net(true)),
        OptionKind::Net if value.eq_ignore_ascii_case(OFF) => Some(PlayerOption::Net(false)),
        OptionKind::Net => None,
        OptionKind::Clock => optional(value, TimeLimit::parse).map(PlayerOption::Clock),
        OptionKind::Computer => optional(value, Level::from_keyword).map(PlayerOption::Computer),
    }
}

pub(super) fn or_none(value: Option<impl ToString>) -> String {
    value.map_or_else(|| NONE.into(), |value| value.to_string())
}

/// `Some(None)` for a value that cancels, and `None` for a bad one.
pub(super) fn optional<T>(value: &str, parse: fn(&str) -> Option<T>) -> Option<Option<T>> {
    if value.is_empty() || value.eq_ignore_ascii_case(NONE) {
        return Some(None);
    }
    parse(value).map(Some)
}
