//! What a form asks: its rows, and what becomes of the answers.

use crate::{
    board::Arrow,
    people::KnownPeople,
    rules::Colour,
    series::{Name, TimeLimit},
    settings::Lang,
    ui::{Route, widgets::TextField},
};

/// Why an answer cannot be taken, in the player's words.
pub(in crate::ui) type Complaint = String;

pub(in crate::ui) trait Contents {
    /// Names a row, wherever it moves to as other rows come and go.
    type Id: Copy + PartialEq;

    fn title(&self, lang: Lang) -> String;

    fn people(&self) -> &KnownPeople;

    /// Something that is allowed, but is probably a mistake.
    fn warning(&self, _: Lang) -> Option<String> {
        None
    }

    /// The rows, from the top. The last one finishes the form.
    fn ids(&self) -> Vec<Self::Id>;

    /// The row that has the focus when the form opens.
    fn first_focus(&self) -> Self::Id;

    /// The row that gets the letters typed on a row with no name to edit.
    fn row_for_letters(&self) -> Option<Self::Id> {
        None
    }

    /// The people who have a place in the form, other than in this row.
    fn seated_besides(&self, _: Self::Id) -> Vec<Name> {
        Vec::new()
    }

    /// Whether one of them would leave that place for the row that is being typed in.
    fn can_move(&self, _: &Name) -> bool {
        false
    }

    /// The person whose name this row can spell in any way.
    fn respells(&self, _: Self::Id) -> Option<&Name> {
        None
    }

    fn row(&self, id: Self::Id, lang: Lang) -> Row<'_>;

    fn field(&mut self, id: Self::Id) -> Option<&mut TextField>;

    /// The text of a row has just changed, and may change again.
    fn note_typing(&mut self, _: Self::Id) {}

    /// Takes in what was typed in a row. This may add rows or remove them.
    fn commit(&mut self, id: Self::Id, lang: Lang) -> Result<(), Complaint>;

    /// Takes in the lines that were pasted on the row for letters.
    fn add_lines(&mut self, _lines: &[&str], _: Lang) -> Result<(), Complaint> {
        Ok(())
    }

    fn adjust(&mut self, _: Self::Id, _: Arrow) {}

    fn set_tick(&mut self, _: Self::Id, _is_ticked: bool) {}

    fn finish(&self, lang: Lang) -> Result<Route, Complaint>;
}

/// How a row looks, and what it takes. From the left: a tick, a label, a name, and a value.
#[derive(Default)]
pub(in crate::ui) struct Row<'a> {
    pub tick: Option<bool>,
    pub label: String,
    /// The colour of the seat that the label names.
    pub colour: Option<Colour>,
    pub typing: Typing<'a>,
    /// What the left and right arrows change.
    pub value: Option<String>,
    /// The value in fewer words, for a narrow screen.
    pub short_value: Option<&'static str>,
    /// Whether the value stands out from those of the rows around it.
    pub is_marked: bool,
    /// What the key bar says of the arrows, where "change" would not be plain.
    pub arrows: Option<&'static str>,
    pub enter: Enter,
    /// A line on the row, for when it has the focus.
    pub about: &'static str,
    /// If the arrows give a safety net, a line that explains it.
    pub about_net: Option<&'static str>,
    /// Whether a blank row comes before it, where there is room.
    pub starts_group: bool,
}

/// What can be typed on a row. A number or a time is typed in place of the value.
#[derive(Clone, Copy, Default)]
pub(in crate::ui) enum Typing<'a> {
    #[default]
    Nothing,
    Name(&'a TextField),
    /// A seat's name while a computer has it. Letters do nothing, where `q` would quit.
    Ignored,
    Number,
    Time,
}

/// What Enter does on a row.
#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::ui) enum Enter {
    #[default]
    Next,
    Tick,
    /// Takes in the text, and stays for more.
    Add,
    /// Swaps the colours, and stays. Enter on the row above passes over this one.
    Swap,
    /// Goes to the last row.
    Skip,
    /// Finishes a form that begins a match.
    Start,
    /// Finishes a form about the match in play.
    Done,
}

impl<'a> Row<'a> {
    pub fn choice(label: impl Into<String>, value: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            value: Some(value.into()),
            ..Self::default()
        }
    }

    pub fn last(label: impl Into<String>, enter: Enter) -> Self {
        Self {
            label: label.into(),
            enter,
            starts_group: true,
            ..Self::default()
        }
    }

    pub fn name(&self) -> Option<&'a TextField> {
        match self.typing {
            Typing::Name(field) => Some(field),
            _ => None,
        }
    }

    /// Whether the arrows, Home and End move in the name: while it is edited, or if it has no value.
    pub fn has_caret(&self) -> bool {
        let Some(name) = self.name() else {
            return false;
        };
        name.is_edited() || (self.value.is_none() && !name.text().is_empty())
    }

    pub fn accepts(&self, c: char) -> bool {
        match self.typing {
            Typing::Nothing => false,
            Typing::Name(_) | Typing::Ignored => true,
            Typing::Number => c.is_ascii_digit(),
            Typing::Time => TimeLimit::is_part(c),
        }
    }
}

impl Enter {
    pub fn finishes(self) -> bool {
        matches!(self, Self::Start | Self::Done)
    }

    pub fn words(self, lang: Lang) -> &'static str {
        match self {
            Self::Next | Self::Skip => lang.key_next(),
            Self::Tick => lang.key_tick(),
            Self::Add => lang.key_add(),
            Self::Swap => lang.key_swap(),
            Self::Done => lang.key_done(),
            Self::Start => lang.key_start(),
        }
    }
}
