//! The words of menus.

use std::time::Duration;

use crate::{
    series::{BestOf, Mode, TimeLimit},
    settings::{Lang, ThemeName},
};

phrases! {
    tagline => "Connections: join your two sides, or ring an opposing square.",
        "Connections : reliez vos deux côtés, ou encadrez un carreau adverse.";
    continue_match => "Continue", "Continuer";
    play_singles => "Play singles", "Jouer en simple";
    play_doubles => "Play doubles", "Jouer en double";
    play_computer => "Play the computer", "Contre l'ordinateur";
    set_up => "Set up a match", "Préparer un match";
    learn => "Learn", "Apprendre";
    rules => "Rules", "Règles";
    past_matches => "Past matches", "Anciens matchs";
    past_matches_and_standings => "Past matches and standings", "Anciens matchs et classement";
    settings => "Settings", "Réglages";
    quit => "Quit", "Quitter";
    about_singles => "Two players, one keyboard.", "À deux, sur un clavier.";
    about_doubles => "Four players in two teams.", "À quatre, en deux équipes.";
    about_computer => "←→ chooses its level.", "←→ règle son niveau.";
    about_set_up => "Names, safety net, length and clocks.", "Noms, filet, nombre de parties, pendule.";
    about_learn => "Lessons, puzzles and the rules.", "Leçons, problèmes et règles.";
    about_past_matches => "Resume, replay, or see who is ahead.", "Reprendre, revoir, savoir qui mène.";
    guests => "guests", "invités";
    about_guests => "With no names, the games count only for Red and White.", "Sans noms, les parties ne comptent que pour Rouge et Blanc.";
    arrows_for_guests => "Not you? ←→ for guests with no names.", "Pas vous ? ←→ : des invités sans nom.";

    paused => "Menu", "Menu";
    board_hidden => "The board is hidden while the clock is stopped.",
        "La planche est cachée tant que la pendule est arrêtée.";
    back_to_game => "Back to the game", "Retour à la partie";
    back => "Back", "Retour";
    resign => "Resign", "Abandonner";
    restart => "Restart the game", "Recommencer la partie";
    restart_step => "Restart", "Recommencer";
    new_match => "New match", "Nouveau match";
    start_screen => "Start screen", "Accueil";
    rematch => "Rematch", "Revanche";
    resume => "Resume", "Reprendre";
    delete => "Delete", "Supprimer";
    no => "No, go back", "Non, annuler";
    yes(action: &str) => "Yes: {action}", "Oui, {action}";
    ask_resign(name: &str) => "Resign this game for {name}?", "{name} : abandonner cette partie ?";
    ask_restart => "Restart the game? Its moves will be lost.",
        "Recommencer la partie ? Les coups seront perdus.";
    ask_new_match => "Leave this match for a new one? You can resume it later.",
        "Quitter ce match pour un autre ? Vous pourrez le reprendre.";
    ask_delete => "Delete this match for good?", "Supprimer ce match pour de bon ?";

    language => "Language", "Langue";
    own_name => "English", "Français";
    theme => "Theme", "Thème";
    mark_threats => "Mark threats", "Voir les menaces";
    turn_board => "Turn the board", "Planche tournante";
    trace_wins => "Trace wins", "Animation";
    tap_twice => "Touch screen", "Écran tactile";
    about_trace_wins => "The winning line or ring draws itself.", "La ligne ou l'anneau gagnant se dessine.";
    about_tap_twice => "One tap previews a piece, and a second places it.", "Touchez une fois pour viser, une autre pour poser.";
    about_mark_threats => "Marks each slot where a colour would win at once.",
        "Marque les cases où une couleur gagnerait aussitôt.";
    about_turn_board => "The mover faces their own side, as at a real table.",
        "La planche se tourne vers celui qui doit jouer.";

    no_past_matches => "No matches yet. Each one is saved here as you play.",
        "Aucun match pour l'instant. Vos matchs seront sauvegardés ici.";
    date_format => "%Y-%m-%d", "%d/%m/%Y";
    short_date_format => "%m-%d", "%d/%m";
    damaged => "damaged", "illisible";
    finished => "finished", "finie";
    unfinished => "unfinished", "en cours";
}

impl Lang {
    pub fn mode(self, mode: Mode) -> &'static str {
        match mode {
            Mode::Singles => self.pick("singles (2)", "simple (2)"),
            Mode::Doubles => self.pick("doubles (4)", "double (4)"),
        }
    }

    pub fn switch(self, on: bool) -> &'static str {
        if on {
            self.pick("on", "oui")
        } else {
            self.pick("off", "non")
        }
    }

    pub fn theme_name(self, theme: ThemeName) -> &'static str {
        match theme {
            ThemeName::Default => self.pick("default", "sombre"),
            ThemeName::Light => self.pick("light", "clair"),
            ThemeName::Contrast => self.pick("high contrast", "contrasté"),
            ThemeName::Mono => self.pick("monochrome", "monochrome"),
        }
    }

    pub fn best_of(self, best_of: Option<BestOf>) -> String {
        match (best_of, self) {
            (Some(games), Self::English) => format!("best of {games}"),
            (Some(games), Self::French) => self.count(games.games(), "", "partie"),
            (None, _) => self.pick("open-ended", "illimité").into(),
        }
    }

    /// Such as `30 s`, `1 min 30 s` or `3 min + 2 s`.
    pub fn time_limit(self, limit: TimeLimit) -> String {
        let time = self.duration(limit.time());
        if limit.increment().is_zero() {
            return time;
        }
        format!("{time} + {}", self.duration(limit.increment()))
    }

    fn duration(self, time: Duration) -> String {
        let minutes = time.as_secs() / 60;
        let rest = time - Duration::from_secs(60 * minutes);
        let seconds = (rest.as_millis() as f64 / 1000.0)
            .to_string()
            .replace('.', self.pick(".", ","));
        if minutes == 0 {
            format!("{seconds} s")
        } else if rest.is_zero() {
            format!("{minutes} min")
        } else {
            format!("{minutes} min {seconds} s")
        }
    }
}
