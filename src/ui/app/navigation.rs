//! Following routes: opening and closing screens, and the matches and settings on disk.

use std::rc::Rc;

use super::App;
use crate::{
    board::Scene,
    learning::{Course, Subject, lessons},
    series::{Attendance, Identity},
    session::Match,
    settings::Setting,
    store::SaveFile,
    text::Paths,
    ui::{route::Route, screen::Screen, screens::*},
};

impl App {
    pub(super) fn open(&mut self, screen: impl Screen + 'static) {
        self.screens.push(Box::new(screen));
    }

    pub(super) fn play(&mut self, current: Match) {
        self.close_all();
        let (game, is_an_evening) = (current.game(), current.series().evening().is_some());
        let is_between_games = is_an_evening && (game.is_untouched() || game.ending().is_some());
        self.table = Some(Table::new(current));
        if is_between_games {
            self.go(Route::Lobby);
        }
    }

    fn close_all(&mut self) {
        self.screens.clear();
        if let Some(Table { mut current, .. }) = self.table.take() {
            current.save_all();
            self.parting = current
                .path()
                .map(|path| self.settings.lang.parting(current.series(), path));
        }
    }

    /// Opens a screen about the match in play.
    fn over_table<S: Screen + 'static>(&mut self, screen: impl FnOnce(&Table, &Self) -> S) {
        if let Some(table) = &self.table {
            self.open(screen(table, self));
        }
    }

    fn next_seed(&mut self) -> u64 {
        self.seed = self.seed.wrapping_add(1);
        self.seed
    }

    fn remember(&mut self, settings: &[Setting]) {
        if let Err(error) = self.saves.store.remember(settings) {
            self.notice = Some(self.settings.lang.not_saved(&error, Paths::FileName));
        }
    }

    /// The board to show beside a menu.
    fn backdrop(&self) -> Option<Scene> {
        match &self.table {
            Some(table) => table.backdrop(&self.settings),
            None => Some(Scene::new(lessons::showcase())),
        }
    }

    fn archive(&self) -> Archive {
        Archive::new(self.saves.store.entries().map(Rc::new).collect())
    }

    pub(super) fn attend(&mut self, change: Attendance) {
        let Some(Table { current, .. }) = &mut self.table else {
            return;
        };
        let concerned = match &change {
            Attendance::Join(player) | Attendance::Leave(player) | Attendance::SitOut(player) => {
                Some(player.identity())
            }
            Attendance::Only(_) | Attendance::End => None,
        };
        if let Err(error) = current.attend(change) {
            self.notice = Some(self.settings.lang.guest_error(&error));
        } else if current.series().is_over() {
            let finale = Finale::new(current.series().standings());
            self.screens.clear();
            self.open(finale);
        } else {
            self.open_lobby(concerned);
        }
    }

    pub(super) fn open_lobby(&mut self, selected: Option<Identity>) {
        self.screens.clear();
        let Some(table) = &self.table else { return };
        if let Some(lobby) = Lobby::new(table.current.series().clone(), selected) {
            self.open(lobby);
        }
    }

    fn open_lobby_or_round_end(&mut self) {
        let Some(table) = &self.table else { return };
        let series = table.current.series();
        let Some(round) = series.completed_round() else {
            return self.open_lobby(None);
        };
        let screen = round_end(round, series.standings());
        self.screens.clear();
        self.open(screen);
    }

    fn copy_record(&mut self) {
        self.save();
        let (lang, Some(Table { current, .. })) = (self.settings.lang, &self.table) else {
            return;
        };
        let place = current
            .path()
            .map(|path| lang.saved_in(&Paths::Whole.show(path)));
        self.notice = Some(format!(
            "{} {}",
            lang.asked_to_copy(),
            place.unwrap_or_default()
        ));
        self.clipboard = Some(current.record().to_string());
    }

    pub(super) fn go(&mut self, route: Route) {
        let (lang, backdrop) = (self.settings.lang, self.backdrop());
        let series = |table: &Table| table.current.series().clone();
        match route {
            Route::Back => _ = self.screens.pop(),
            Route::Quit => self.close_all(),
            Route::Home => {
                self.close_all();
                let recent = self.saves.store.to_continue();
                let damage = recent.as_ref().and_then(|entry| entry.record().err());
                self.notice = damage.map(|error| lang.load_error(error, Paths::FileName));
                self.open(home(recent));
            }
            Route::Instead(route) => [Route::Back, *route].into_iter().for_each(|it| self.go(it)),
            Route::Ask(question) => self.open(menus::confirm(question, backdrop)),

            Route::SetUp(terms) => self.open(Form::new(SetUp::new(&terms))),
            Route::Start(series) => {
                let names = self.settings.adopt_names(series.terms());
                self.remember(&names);
                self.go(Route::Begin(series));
            }
            Route::Begin(series) => {
                let seed = self.next_seed();
                self.play(Match::begin(series, SaveFile::default(), &self.saves, seed));
            }
            Route::Resume(path) => {
                let seed = self.next_seed();
                match Match::resume(&path, &self.saves, seed) {
                    Ok(current) => self.play(current),
                    Err(error) => self.notice = Some(lang.load_error(&error, Paths::FileName)),
                }
            }
            Route::Command(command) => {
                self.screens.clear();
                self.table
                    .iter_mut()
                    .for_each(|table| table.command(command, &self.settings));
            }
            Route::Pause => self.over_table(|table, _| menus::pause(series(table), backdrop)),
            Route::MatchResult => self.over_table(|table, _| results(series(table))),
            Route::LookBack => self.over_table(|table, app| {
                Replay::look_back(series(table), table.facing(&app.settings))
            }),
            Route::Review => self.over_table(|table, app| {
                let series = table.current.series();
                ReviewScreen::new(series, series.number() - 1, table.facing(&app.settings))
            }),
            Route::ReviewGame {
                series,
                index,
                facing,
            } => {
                self.open(ReviewScreen::new(&series, index, facing));
            }
            Route::CopyRecord => self.copy_record(),
            Route::CorrectNames(wanted) => {
                self.over_table(|table, _| Form::new(Names::new(table.current.series(), wanted)));
            }
            Route::Rename(renames) => self.save_names(&renames),

            Route::Guests => {
                let known = self.saves.store.known_people();
                let series = self.table.as_ref().map(|table| table.current.series());
                self.open(Form::new(GuestList::new(
                    known,
                    series,
                    self.settings.level,
                )));
            }
            Route::Lobby => self.open_lobby_or_round_end(),
            Route::AnotherRound => self.open_lobby(None),
            Route::Attend(change) => self.attend(change),
            Route::RenameAndAttend(renames, change) => self.rename_and_attend(&renames, change),

            Route::AllTime => self.open(AllTime::default()),
            Route::Archive => self.open(self.archive()),
            Route::Saved(entry) => self.open(menus::saved_match(entry)),
            Route::Replay(entry) => entry
                .series()
                .into_iter()
                .for_each(|it| self.open(Replay::new(it.clone(), 0))),
            Route::Delete(entry) => {
                let deleted = entry.delete();
                self.go(Route::Home);
                self.open(self.archive().near(&entry.path));
                (self.notice, self.parting) = (
                    deleted
                        .err()
                        .map(|error| lang.file_error(&error, Paths::FileName)),
                    None,
                );
            }

            Route::Rules => self.open(Help::rules()),
            Route::Learn => self.open(learn(&self.settings.progress, self.today)),
            Route::Practise(subject) => {
                self.open(Practice::new(Course::new(subject, self.settings.progress)))
            }
            Route::Puzzles => {
                let chance = self.next_seed();
                self.go(Route::Practise(Subject::ladder(
                    &self.settings.progress,
                    chance,
                )));
            }
            Route::Graduate => {
                // The list is opened afresh, so that going back finds it at what is left to do.
                for route in [Route::Home, Route::Learn, Route::Puzzles] {
                    self.go(route);
                }
            }
            Route::Settings => self.open(menus::settings(backdrop)),
            Route::Set(setting) => self.go(Route::SetAll(vec![setting])),
            Route::SetAll(settings) => {
                settings
                    .iter()
                    .for_each(|it| self.settings.apply(it.clone()));
                self.remember(&settings);
            }
        }
    }
}
