//! The id of each option, which is also its long name. Defining and reading an option share one of
//! these, so a mistyped id does not compile.

#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum ArgId {
    Ascii,
    BestOf,
    Clock,
    Command,
    Computer,
    Daily,
    File,
    First,
    Help,
    Lang,
    Level,
    Names,
    NoMouse,
    Of,
    Pieces,
    Plain,
    Players,
    Print,
    Rotation,
    SafetyNet,
    Save,
    Seed,
    Shell,
    Theme,
    Version,
}

impl ArgId {
    pub fn name(self) -> &'static str {
        self.into()
    }
}
