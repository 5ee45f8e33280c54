//! A time limit that is chosen with the arrows, or typed.

use super::TextField;
use crate::{board::Arrow, series::TimeLimit, settings::Lang};

/// What the arrows step through, as it would be typed. The empty text means no limit.
const CHOICES: [&str; 9] = ["", "0.5", "1", "2", "2+1", "3", "3+2", "5", "10"];

#[derive(Clone, Default)]
pub(in crate::ui) struct ClockField {
    pub field: TextField,
}

impl ClockField {
    pub fn new(limit: Option<TimeLimit>) -> Self {
        let text = limit.map(|limit| limit.to_string()).unwrap_or_default();
        Self {
            field: TextField::new(text),
        }
    }

    pub fn limit(&self) -> Option<TimeLimit> {
        TimeLimit::parse(self.field.text())
    }

    pub fn adjust(&mut self, arrow: Arrow) {
        self.field = TextField::new(arrow.choose(self.field.text(), &CHOICES));
    }

    /// Ends the typing, and says what was expected if it cannot be read.
    pub fn commit(&mut self, lang: Lang) -> Result<(), String> {
        if self.field.text() == "0" {
            *self = Self::new(None);
        }
        self.field.leave();
        let is_read = self.field.text().is_empty() || self.limit().is_some();
        if is_read {
            Ok(())
        } else {
            Err(lang.expected(lang.expects_minutes()))
        }
    }

    /// The limit in words, or the text itself while it is being typed or cannot be read.
    pub fn show(&self, lang: Lang, if_none: &str) -> String {
        if self.field.text().is_empty() {
            return if_none.into();
        }
        match self.limit() {
            Some(limit) if !self.field.is_edited() => lang.time_limit(limit),
            _ => self.field.text().into(),
        }
    }
}
