//! The words for what went wrong. The library's errors display in English.

use std::{
    io::{self, ErrorKind},
    path::Path,
};

use crate::{
    session::SaveNotice,
    settings::{BadSetting, Expected, Lang},
    store::{FileError, LoadError, SaveError},
    typeset::clip,
};

phrases! {
    not_a_terminal => "The board needs a terminal. Add --plain to play in lines of text.",
        "Il faut un terminal pour la planche. Ajoutez --plain pour jouer en lignes de texte.";
    no_console => "This window gives the board no keys. Run it in Windows Terminal or as winpty connections, or add --plain.",
        "Cette fenêtre ne transmet pas les touches. Utilisez Terminal Windows ou winpty connections, ou ajoutez --plain.";
    legacy_console => "The board cannot be drawn in the legacy console. Untick \"Use legacy console\" in this window's\n\
        Properties, or add --plain.",
        "La planche ne s'affiche pas dans l'ancienne console. Décochez « Utiliser l'ancienne console » dans les\n\
        Propriétés de cette fenêtre, ou ajoutez --plain.";
    enter_to_close => "Press Enter to finish.", "Appuyez sur Entrée pour terminer.";
    too_small(width: u16, height: u16) => "Too small: the game needs {width}×{height}.",
        "Trop petit : il faut {width}×{height}.";
    suspended => "Connections is paused. Press Enter to go on.",
        "Connections est en pause. Appuyez sur Entrée pour reprendre.";
    no_unfinished_match(flag: &str) => "There is no unfinished match. Start one with: connections play{flag}",
        "Aucun match n'est en cours. Pour en commencer un : connections play{flag}";
    record_above => "The record is above: paste it into a file to resume it.",
        "Le relevé est ci-dessus : collez-le dans un fichier pour le reprendre.";
    unreadable_setting(line: &str, advice: &str) => "settings.txt: cannot read \"{line}\". {advice}.",
        "settings.txt : « {line} » est incorrect. {advice}.";
    try_one_of(choices: &str) => "Try: {choices}", "Essayez : {choices}";
    write_key_and_value => "Write it as key = value", "Écrivez clé = valeur";
    save_as_unicode => "Save the file as UTF-8", "Enregistrez le fichier en UTF-8";
    expects_seat => "red, white, red2 or white2", "red, white, red2 ou white2";
    expects_level => "easy, medium, hard or master", "easy, medium, hard ou master";
    expects_games => "a number of games, from 1 to 65535", "un nombre de parties, de 1 à 65535";
    expects_minutes => "minutes up to 1440, such as 2, 0.5 or 3+2",
        "au plus 1440 minutes, comme 2 ou 0,5 ou 3+2";
    expects_number => "a whole number", "un nombre entier";
    expected(what: &str) => "expected {what}", "il faut {what}";
    system_error(error: &io::Error) => "system error: {error}", "erreur du système : {error}";
    no_home => "no home folder", "pas de dossier personnel";
    not_saved_because(why: &str) => "Not saved: {why}.", "Non sauvegardé : {why}.";
    not_read(why: &str) => "Not read, and left as it is: {why}", "Illisible, et laissé tel quel : {why}";
    upgrade_waits(why: &str) => "The data folder could not be upgraded: {why}. Nothing is lost: the next start tries again.",
        "Dossier de données non mis à jour : {why}. Rien n'est perdu : nouvel essai au prochain lancement.";
    now_saving_to(path: &str) => "The save changed elsewhere. Now saving to {path}",
        "Sauvegarde modifiée ailleurs. La suite va dans {path}";
    overtaken => "That match has gone on in another window, so nothing was recorded here.",
        "Ce match a continué dans une autre fenêtre : rien n'a été enregistré ici.";
    copy_is_in(place: &str) => "A copy is in {place}", "Une copie est dans {place}";
    printed_on_exit => "It will be printed on exit.", "Relevé affiché à la sortie.";
    already_exists(path: &str, flag: &str) => "{path} already exists. To continue it: connections resume{flag} {path}",
        "{path} existe déjà. Pour le reprendre : connections resume{flag} {path}";
    empty_file(path: &str) => "{path}: the file is empty", "{path}: le fichier est vide";
}

words_for! {
    save_flag(&SaveNotice) {
        SaveNotice::Failed(_) => "NOT SAVED", "NON SAUVEGARDÉ";
        _ => "IN A COPY", "DANS UNE COPIE";
    }
}

/// How much of a path to give.
#[derive(Clone, Copy)]
pub(crate) enum Paths {
    Whole,
    /// For a screen, where room is short.
    FileName,
}

impl Paths {
    pub fn show(self, path: &Path) -> String {
        let shown = match (self, path.file_name()) {
            (Self::FileName, Some(name)) => name,
            _ => path.as_os_str(),
        };
        shown.to_string_lossy().replace('\n', "?")
    }
}

impl Lang {
    pub fn io(self, error: &io::Error) -> String {
        let (english, french) = match error.kind() {
            ErrorKind::NotFound => ("no such file or folder", "fichier ou dossier introuvable"),
            ErrorKind::PermissionDenied => ("permission denied", "accès refusé"),
            ErrorKind::ReadOnlyFilesystem => ("the disk is read-only", "disque en lecture seule"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
                ("the disk is full", "disque plein")
            }
            ErrorKind::FileTooLarge => ("the file is too large", "fichier trop gros"),
            ErrorKind::InvalidData => {
                ("save this file as UTF-8", "enregistrez ce fichier en UTF-8")
            }
            ErrorKind::IsADirectory => ("this is a folder", "c'est un dossier"),
            ErrorKind::NotADirectory | ErrorKind::AlreadyExists => (
                "a file is in the folder's place",
                "un fichier bloque le chemin",
            ),
            ErrorKind::ResourceBusy => ("the folder is in use", "dossier occupé"),
            ErrorKind::InvalidInput => {
                ("not an ordinary file", "ce n'est pas un fichier ordinaire")
            }
            _ => return self.system_error(error),
        };
        self.pick(english, french).into()
    }

    pub fn bad_setting(self, bad: &BadSetting) -> String {
        let advice = match &bad.expected {
            Expected::Unicode => self.save_as_unicode().into(),
            Expected::KeyAndValue => self.write_key_and_value().into(),
            Expected::OneOf(choices) => self.try_one_of(&choices.join(", ")),
        };
        self.unreadable_setting(&clip(&bad.line, 40), &advice)
    }

    pub fn file_error(self, error: &FileError, paths: Paths) -> String {
        format!("{}: {}", paths.show(&error.path), self.io(&error.source))
    }

    pub fn not_saved(self, error: &SaveError, paths: Paths) -> String {
        let why = match (error, paths) {
            (SaveError::NoHome, _) => self.no_home().into(),
            (SaveError::File(error), Paths::Whole) => self.file_error(error, paths),
            (SaveError::File(error), Paths::FileName) => self.io(&error.source),
        };
        self.not_saved_because(&why)
    }

    /// The same for a small file, such as the settings. It is named, or players would fear for the match.
    pub fn file_not_saved(self, error: &SaveError, paths: Paths) -> String {
        match error {
            SaveError::File(error) => self.not_saved_because(&self.file_error(error, paths)),
            SaveError::NoHome => self.not_saved(error, paths),
        }
    }

    pub fn not_upgraded(self, error: &SaveError) -> String {
        let why = match error {
            SaveError::File(error) => self.file_error(error, Paths::FileName),
            SaveError::NoHome => self.no_home().into(),
        };
        self.upgrade_waits(&why)
    }

    pub fn save_notice(self, notice: &SaveNotice, paths: Paths) -> String {
        let (error, remedy) = match (notice, paths) {
            (SaveNotice::Moved(path), _) => return self.now_saving_to(&paths.show(path)),
            (SaveNotice::Overtaken, _) => return self.overtaken().into(),
            (SaveNotice::Unlisted(error), _) => return self.file_not_saved(error, paths),
            (SaveNotice::Copied(path, error), Paths::Whole) => {
                (error, self.copy_is_in(&paths.show(path)))
            }
            (SaveNotice::Copied(_, error), Paths::FileName) => {
                (error, self.copy_is_in(self.past_matches()))
            }
            (SaveNotice::Failed(error), _) => (error, self.printed_on_exit().into()),
        };
        format!("{} {remedy}", self.not_saved(error, paths))
    }

    /// Why `--save` cannot have this file. `flag` goes into the command that it advises.
    pub fn cannot_create(self, error: &FileError, flag: &str) -> String {
        if error.source.kind() != ErrorKind::AlreadyExists {
            return self.file_error(error, Paths::Whole);
        }
        self.already_exists(&Paths::Whole.show(&error.path), flag)
    }

    pub fn load_error(self, error: &LoadError, paths: Paths) -> String {
        match error {
            LoadError::File(error) => self.file_error(error, paths),
            LoadError::Empty(path) => self.empty_file(&paths.show(path)),
            LoadError::Record(path, error) => {
                let line = error
                    .line()
                    .map(|line| format!(":{line}"))
                    .unwrap_or_default();
                format!("{}{line}: {}", paths.show(path), self.read_error(error))
            }
        }
    }
}
