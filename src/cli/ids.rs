//! The id of each option, which is also its long name. Defining and reading an option share one of
//! these, so a mistyped id does not compile.

#[derive(Clone, Copy)]
pub(super) enum Id {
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

impl Id {
    pub fn name(self) -> &'static str {
        match self {
            Self::Ascii => "ascii",
            Self::BestOf => "best-of",
            Self::Clock => "clock",
            Self::Command => "command",
            Self::Computer => "computer",
            Self::Daily => "daily",
            Self::File => "file",
            Self::First => "first",
            Self::Help => "help",
            Self::Lang => "lang",
            Self::Level => "level",
            Self::Names => "names",
            Self::NoMouse => "no-mouse",
            Self::Of => "of",
            Self::Pieces => "pieces",
            Self::Plain => "plain",
            Self::Players => "players",
            Self::Print => "print",
            Self::Rotation => "rotation",
            Self::SafetyNet => "safety-net",
            Self::Save => "save",
            Self::Seed => "seed",
            Self::Shell => "shell",
            Self::Theme => "theme",
            Self::Version => "version",
        }
    }
}
