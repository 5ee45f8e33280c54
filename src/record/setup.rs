//! What each known tag's value does to the game below it.

use std::{sync::Arc, time::Duration};

use super::{
    Format, Tag,
    format_2::{self, SeatedNames},
    guests::{self, Roster},
    options::{self, NONE, optional},
};
use crate::{
    rules::ByColour,
    series::{BestOf, Evening, Mode, Name, Terms, TimeLimit},
};

/// Follows the rotation of an evening that has been ended.
pub(super) const OVER: &str = ", over";

/// All that a header says of its game, apart from who starts.
pub(super) struct GameSetup {
    /// Shared with the game before, until a tag changes something.
    pub terms: Arc<Terms>,
    pub time_left: ByColour<Option<Duration>>,
    pub time_owed: ByColour<Duration>,
}

impl GameSetup {
    pub fn new(terms: Arc<Terms>) -> Self {
        Self {
            terms,
            time_left: ByColour::default(),
            time_owed: ByColour::default(),
        }
    }

    /// Gives `None` for a bad value. Only an evening's list needs `format` and `seated_names`.
    pub fn apply(
        &mut self,
        tag: Tag,
        value: &str,
        format: Option<Format>,
        seated_names: &SeatedNames,
    ) -> Option<()> {
        // Any mention of a partner makes the game doubles.
        if let Tag::Name(seat) | Tag::Option(seat, _) = tag
            && seat.is_partner()
        {
            self.terms_mut().seating.mode = Mode::Doubles;
        }
        match tag {
            // The header reads these itself.
            Tag::Format | Tag::First | Tag::Starter => {}
            Tag::Name(seat) => self.terms_mut().seating[seat].name = Name::new(value),
            Tag::Option(seat, kind) => {
                let option = options::read(kind, value)?;
                self.terms_mut().seating[seat].set(option);
            }
            Tag::BestOf => self.terms_mut().best_of = optional(value, BestOf::parse)?,
            Tag::Clock => self.terms_mut().clock = optional(value, TimeLimit::parse)?,
            Tag::Evening if value.eq_ignore_ascii_case(NONE) => self.terms_mut().evening = None,
            Tag::Evening => {
                let keyword = value.strip_suffix(OVER).unwrap_or(value);
                let evening = self.evening_mut();
                evening.is_over = value.ends_with(OVER);
                evening.rotation = keyword.parse().ok()?;
            }
            Tag::Guests => {
                let fewest = Evening::fewest(self.terms.seating.mode);
                let attendance = match format {
                    Some(Format::Three) => guests::read(value),
                    Some(Format::Two) => format_2::read_list(value, seated_names, fewest),
                    Some(Format::One) | None => Roster::read(value.split(',')),
                }?;
                let evening = self.evening_mut();
                evening.guests = attendance.guests;
                evening.departed = attendance.departed;
            }
            Tag::TimeLeft(colour) => self.time_left[colour] = Some(parse_seconds(value)?),
            Tag::TimeOwed(colour) => self.time_owed[colour] = parse_seconds(value)?,
        }
        Some(())
    }

    pub fn terms_mut(&mut self) -> &mut Terms {
        Arc::make_mut(&mut self.terms)
    }

    fn evening_mut(&mut self) -> &mut Evening {
        Arc::make_mut(self.terms_mut().evening.get_or_insert_default())
    }
}

/// Takes a decimal point or a decimal comma.
fn parse_seconds(value: &str) -> Option<Duration> {
    let seconds: f64 = value.replace(',', ".").parse().ok()?;
    let millis = (seconds * 1000.0).round();
    if millis.is_nan() || millis < 0.0 {
        return None;
    }
    Some(Duration::from_millis(millis as u64))
}
