//! The words of menus.

use std::time::Duration;

use chrono::{DateTime, Local, Utc};

use crate::{
    series::{BestOf, Mode, Seat, Seating, Series, Terms, TimeLimit},
    settings::{Lang, ThemeName},
    typeset::{clip_apart, columns},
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
    about_guests => "No names, no net and no clock. The games go on no one's record.",
        "Sans noms, sans filet, sans pendule. Les parties ne comptent pour personne.";
    who_starts(name: &str) => "{name} starts.", "{name} commence.";
    whose_move(name: &str) => "{name} to move.", "{name} doit jouer.";
    net_for(names: &str) => "Safety net for {names}.", "Filet pour {names}.";
    time_each(time: &str) => "{time} each.", "{time} par camp.";
    after_game(number: usize) => "After game {number}", "Après la partie {number}";
    arrows_for_others => "Not you? ←→ for others, or guests.", "Pas vous ? ←→ : les autres, invités.";
    about_challengers => "←→ its level. p for another player.", "←→ son niveau. p : un autre joueur.";
    settings_and_other_language => "Settings · Français", "Réglages · English";
    about_other_language => "Pour jouer en français : Entrée, deux fois.", "To play in English: Enter, twice.";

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
    undo_step => "Take it back", "Le retirer";
    ask_undo(result: &str) => "{result}. Take this result back? It will leave the standings.",
        "{result}. Retirer ce résultat ? Il sortira du classement.";
    ask_new_match => "Leave this match for a new one? You can resume it later.",
        "Quitter ce match pour un autre ? Vous pourrez le reprendre.";
    ask_delete(which: &str) => "Delete this match for good?\n{which}", "Supprimer ce match pour de bon ?\n{which}";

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
    finished => "finished", "terminé";
    not_begun => "not begun", "à commencer";
    unfinished => "unfinished", "en cours";
}

words_for! {
    switch(bool) {
        true => "on", "oui";
        false => "off", "non";
    }
    theme_name(ThemeName) {
        ThemeName::Default => "default", "sombre";
        ThemeName::Light => "light", "clair";
        ThemeName::Contrast => "high contrast", "contrasté";
        ThemeName::Mono => "monochrome", "monochrome";
    }
}

impl Lang {
    /// Who plays, and the score if the match has begun, in at most `width` columns.
    pub fn match_heading(self, series: &Series, width: usize) -> String {
        if !series.has_begun() {
            return self.teams_at(&series.terms().seating, width);
        }
        let mark = format!(", {}", self.unfinished());
        self.score(&series.summary(), width.saturating_sub(columns(&mark))) + &mark
    }

    pub fn date_and_time(self, time: DateTime<Utc>, date_format: &str) -> String {
        let format = format!("{date_format} %H:%M");
        time.with_timezone(&Local).format(&format).to_string()
    }

    /// Who moves next and who has a net, and on a second line any clock and length.
    pub fn terms(self, series: &Series) -> String {
        let game = series.game();
        let seating = &game.terms().seating;
        let next = match game.ending() {
            Some(_) => self.who_starts(&self.short_name(seating, game.next_starter())),
            None if game.is_untouched() => self.who_starts(&self.short_name(seating, game.first())),
            None => self.whose_move(&self.short_name(seating, game.seat_to_move())),
        };
        let people = format!("{next} {}", self.nets(game.terms()));
        format!("{}\n{}", people.trim_end(), self.limits(game.terms()))
            .trim_end()
            .into()
    }

    fn short_name(self, seating: &Seating, seat: Seat) -> String {
        const NAME_WIDTH: usize = 12;
        let name = |seat| self.player_at_sentence_start(seating, seat);
        clip_apart(
            &name(seat),
            NAME_WIDTH,
            &Vec::from_iter(seating.seats().map(name)),
        )
    }

    /// Who has a net. There are no words if no one has.
    pub fn nets(self, terms: &Terms) -> String {
        let seating = &terms.seating;
        let names: Vec<String> = if terms.evening.is_some() {
            let with_nets = terms.players().filter(|player| player.has_net);
            with_nets.map(|player| self.guest(player)).collect()
        } else {
            let with_nets = seating.seats().filter(|&seat| seating[seat].has_net);
            with_nets
                .map(|seat| self.short_name(seating, seat))
                .collect()
        };
        if names.is_empty() {
            return String::new();
        }
        self.net_for(&self.list(names))
    }

    /// The clocks and the length. There are no words if there are neither.
    pub fn limits(self, terms: &Terms) -> String {
        let name = |seat| self.short_name(&terms.seating, seat);
        let mut limits = Vec::new();
        let clock = |seat: Seat| Some(self.time_limit(terms.clock_of(seat.colour())?));
        if clock(Seat::Red) != clock(Seat::White) {
            let time = |seat| clock(seat).unwrap_or(self.plain_untimed().into());
            let own = |seat| format!("{} {}", name(seat), time(seat));
            limits.push(format!("{}, {}.", own(Seat::Red), own(Seat::White)));
        } else if let Some(time) = clock(Seat::Red) {
            limits.push(self.time_each(&time));
        }
        if let Some(length) = terms.best_of {
            limits.push(self.pick(
                format!("Best of {length}."),
                self.best_of(Some(length)) + ".",
            ));
        }
        limits.join(" ")
    }

    /// How far a saved match has got. After a game, an open-ended one is neither finished nor not.
    pub fn progress(self, series: &Series) -> String {
        let game = series.game();
        let mut parts = match game.ending() {
            Some(_) => vec![self.after_game(series.number())],
            None => vec![
                self.game_number(series.number(), None),
                self.moves(game.moves().len()),
            ],
        };
        if series.is_unfinished() {
            parts.push(self.unfinished_mark(series).into());
        } else if series.is_over() {
            parts.push(self.finished().into());
        }
        parts.join(", ")
    }

    pub fn unfinished_mark(self, series: &Series) -> &'static str {
        if series.has_begun() {
            self.unfinished()
        } else {
            self.not_begun()
        }
    }

    /// Such as `singles (2)`.
    pub fn mode(self, mode: Mode) -> String {
        format!("{} ({})", self.mode_heading(mode), mode.seats().len())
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
