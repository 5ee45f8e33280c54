//! The words for what went wrong. The library's errors display in English.

use std::{io::ErrorKind, path::Path};

use crate::{
    record::{Cause, FORMAT, ReadError, SIZE_LIMIT, Tag},
    settings::Lang,
    store::{LoadError, LoadProblem, SaveError},
};

phrases! {
    not_a_terminal => "The board needs a terminal. Add --plain to play in lines of text.",
        "La planche demande un terminal. Ajoutez --plain pour jouer en lignes de texte.";
    too_small(width: u16, height: u16) => "Too small: the game needs {width}×{height}.",
        "Trop petit : le jeu demande {width}×{height}.";
    suspended => "Connections is paused. Press Enter to go on.",
        "Connections est en pause. Appuyez sur Entrée pour reprendre.";
    no_unfinished_match => "There is no unfinished match. Start one with: connections play",
        "Aucun match n'est en cours. Pour en commencer un : connections play";
    record_above => "The record is above: paste it into a file to resume it.",
        "Le relevé est ci-dessus : collez-le dans un fichier pour le reprendre.";
    printed_on_exit => "The record will be printed on exit.", "Le relevé s'affichera à la sortie.";
    not_saved_short => "NOT SAVED", "NON SAUVÉ";
    expects_seat => "red, white, red2 or white2", "red, white, red2 ou white2";
    expects_level => "easy, medium, hard or master", "easy, medium, hard ou master";
    expects_games => "a number of games, from 1 to 65535", "un nombre de parties, de 1 à 65535";
    expects_minutes => "minutes, such as 2 or 0.5, up to 1440", "des minutes, comme 2 ou 0.5, jusqu'à 1440";
    expects_number => "a whole number", "un nombre entier";
    expected(what: &str) => "expected {what}", "il faut {what}";
}

/// A path on one line.
fn shown(path: &Path) -> String {
    path.to_string_lossy().replace('\n', "?")
}

impl Lang {
    pub fn io(self, kind: ErrorKind) -> String {
        let (english, french) = match kind {
            ErrorKind::NotFound => ("no such file or folder", "fichier ou dossier introuvable"),
            ErrorKind::PermissionDenied => ("permission denied", "accès refusé"),
            ErrorKind::ReadOnlyFilesystem => ("the disk is read-only", "disque en lecture seule"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
                ("the disk is full", "disque plein")
            }
            ErrorKind::FileTooLarge => ("the file is too large", "fichier trop gros"),
            ErrorKind::IsADirectory => ("this is a folder", "c'est un dossier"),
            ErrorKind::NotADirectory | ErrorKind::AlreadyExists => {
                ("a file is in the folder's place", "un fichier est à la place du dossier")
            }
            ErrorKind::ResourceBusy => ("the folder is in use", "dossier occupé"),
            ErrorKind::InvalidInput => {
                ("not an ordinary file", "ce n'est pas un fichier ordinaire")
            }
            _ => return format!("{} ({kind})", self.pick("system error", "erreur du système")),
        };
        self.pick(english, french).into()
    }

    pub fn not_saved(self, error: SaveError) -> String {
        let why = match error {
            SaveError::NoHome => self.pick("no home folder", "pas de dossier personnel").into(),
            SaveError::Io(kind) => self.io(kind),
        };
        format!("{}{} {why}.", self.pick("Not saved", "Non sauvegardé"), self.colon())
    }

    pub fn saved_beside(self, path: &Path) -> String {
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        self.pick(
            format!("The save changed elsewhere. Now saving to {file}"),
            format!("Sauvegarde modifiée ailleurs. La suite va dans {file}"),
        )
    }

    pub fn already_exists(self, path: &Path) -> String {
        let path = shown(path);
        self.pick(
            format!("{path} already exists. To continue it: connections resume {path}"),
            format!("{path} existe déjà. Pour le reprendre : connections resume {path}"),
        )
    }

    pub fn load_error(self, error: &LoadError) -> String {
        self.problem(&shown(&error.path), &error.problem)
    }

    /// The same without the folder, for a screen.
    pub fn load_error_briefly(self, error: &LoadError) -> String {
        self.problem(&error.path.file_name().unwrap_or_default().to_string_lossy(), &error.problem)
    }

    fn problem(self, file: &str, problem: &LoadProblem) -> String {
        match problem {
            LoadProblem::Io(kind) => format!("{file}: {}", self.io(*kind)),
            LoadProblem::Empty => {
                format!("{file}: {}", self.pick("the file is empty", "le fichier est vide"))
            }
            LoadProblem::Record(error) => {
                let line = error.line().map(|line| format!(":{line}")).unwrap_or_default();
                format!("{file}{line}: {}", self.read_error(error))
            }
        }
    }

    fn read_error(self, error: &ReadError) -> String {
        let Some(mistake) = &error.0 else {
            let french = format!("trop gros : un relevé fait au plus {} Mio", SIZE_LIMIT >> 20);
            return self.pick(error.to_string(), french);
        };
        let turn = mistake.turn.map(|turn| format!("coup {turn}, ")).unwrap_or_default();
        let french = format!("{turn}{} : {}", mistake.quoted(), cause_in_french(mistake.cause));
        self.pick(mistake.to_string(), french)
    }
}

fn cause_in_french(cause: Cause) -> String {
    let lang = Lang::French;
    match cause {
        Cause::NotAMove => {
            "ce n'est pas un coup : une case s'écrit comme f6, de a à k et de 1 à 11".into()
        }
        Cause::Illegal(why) => lang.illegal(why),
        Cause::WrongDirection(colour) => {
            format!("la pièce de {} ne peut pas avoir cette direction ici", lang.colour(colour))
        }
        Cause::WrongNumber => {
            "ce numéro est décalé : manque-t-il un coup, ou une balise avant une partie ?".into()
        }
        Cause::BrokenTag => "une balise s'écrit [Red \"Ana\"]".into(),
        Cause::OpenComment => "il manque } à ce commentaire".into(),
        Cause::NewerFormat => {
            format!("ce format est plus récent que le programme, qui lit le format {FORMAT}")
        }
        Cause::BadValue(tag) => lang.expected(match tag {
            Tag::Format => lang.expects_number(),
            Tag::First | Tag::Name(_) => lang.expects_seat(),
            Tag::Computer(_) => lang.expects_level(),
            Tag::BestOf => lang.expects_games(),
            Tag::Clock => lang.expects_minutes(),
            Tag::TimeLeft(_) => "un nombre de secondes",
        }),
    }
}
