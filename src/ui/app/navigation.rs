//! Following routes: opening and closing screens, and the matches and settings on disk.

use std::path::Path;

use super::App;
use crate::{
    board::Scene,
    learning::{Course, Subject, lessons},
    people::Nets,
    series::{Mode, Page, Series},
    session::{Command, Match},
    settings::Setting,
    store::{Entry, SaveFile},
    text::Paths,
    ui::{
        Route, Screen,
        screens::{
            self, AllTime, Archive, Form, Help, Home, NameEverywhere, PersonPage, Practice, Replay,
            ReviewScreen, SetUp, Table,
        },
    },
};

impl App {
    pub(super) fn go(&mut self, route: Route) {
        match route {
            Route::Back => self.close_top(),
            Route::Quit => self.close_all(),
            Route::Home => self.open_home(),
            Route::Instead(next) => {
                self.close_top();
                self.go(*next);
            }
            Route::Confirm(step) => self.open(screens::confirmation(step, self.backdrop())),
            Route::Decide(change) => self.decide(change),
            Route::Correct(correction) => self.correct(&correction),

            Route::SetUp => self.open_set_up(),
            Route::Play(series) => {
                let current = self.begin(series);
                self.play(current);
            }
            Route::PlayAsSetUp(series, nets) => self.begin_as_set_up(series, nets),
            Route::WhatIf(series) => {
                let what_if = Match::what_if(series, self.next_seed());
                self.open(Table::new(what_if));
            }
            Route::Resume(path) => self.resume(&path),
            Route::Command(command) => self.return_to_table_with(command),
            Route::Pause => self.open_pause(),
            Route::MatchResult => self.open_results(),
            Route::LookBack => self.look_back(),
            Route::Review => self.review_the_last_game(),
            Route::ReviewGame {
                series,
                index,
                facing,
            } => self.open(ReviewScreen::new(&series, index, facing)),
            Route::CopyRecord => self.copy_record(),
            Route::People(errand) => self.open_people(errand),
            Route::ChangePeople(change, span) => self.change_people(change, span),

            Route::Guests => self.open_guest_list(),
            Route::Lobby => self.open_lobby_or_round_end(),
            Route::AnotherRound => self.open_lobby(None),
            Route::Attend(change) => self.attend(change),
            Route::ChangeGuests(players, nets) => self.change_guests(players, nets),

            Route::AllTime => self.open_standings(),
            Route::Archive => self.open_with_memory(Archive::default()),
            Route::Person(name, results) => self.open(PersonPage::new(name, results)),
            Route::CorrectEverywhere(name, people) => {
                self.open(Form::new(NameEverywhere::new(name, *people)));
            }
            Route::SavedMatch(entry) => self.open(screens::saved_match(entry)),
            Route::Replay(entry) => self.replay(&entry),
            Route::Delete(entry) => self.delete(&entry),

            Route::Rules => self.open(Help::rules()),
            Route::Learn => self.open(screens::learn(&self.settings.progress, self.today)),
            Route::Practise(subject) => self.practise(subject),
            Route::Puzzles => self.open_puzzle(),
            Route::Graduate => self.graduate(),
            Route::Settings => self.open(screens::settings(self.backdrop())),
            Route::ChangeSettings(changes) => self.change_settings(&changes),
        }
    }

    pub(super) fn open(&mut self, screen: impl Screen + 'static) {
        self.screens.push(Box::new(screen));
    }

    fn close_top(&mut self) {
        self.screens.pop();
    }

    /// Closes every screen, and saves and leaves the match in play.
    fn close_all(&mut self) {
        self.screens.clear();
        let Some(Table { mut current, .. }) = self.table.take() else {
            return;
        };
        current.save_all();
        let lang = self.settings.lang;
        self.parting = current.path().map(|path| {
            let line = lang.parting(&current.series().summary(), path);
            self.display.charset.show_with_path(&line, path)
        });
    }

    pub(super) fn open_home(&mut self) {
        self.close_all();
        self.notice = None;
        self.open(Home::default());
        self.recall();
    }

    fn open_set_up(&mut self) {
        let people = self.everyone();
        let series = match &self.table {
            Some(table) => table.current.series().sequel(),
            None => self.memory.tables.to_set_up(),
        };
        let form = SetUp::new(series.game(), &self.memory.tables, people);
        self.open(Form::new(form));
    }

    /// The board to show beside a menu.
    fn backdrop(&self) -> Option<Scene> {
        match &self.table {
            Some(table) => table.backdrop(&self.settings),
            None => Some(Scene::new(lessons::showcase())),
        }
    }

    fn next_seed(&mut self) -> u64 {
        self.seed = self.seed.wrapping_add(1);
        self.seed
    }

    pub(super) fn play(&mut self, current: Match) {
        self.close_all();
        let game = current.game();
        let is_an_evening = current.series().evening().is_some();
        let is_over = current.series().is_over();
        let is_between_games = game.is_untouched() || game.ending().is_some();
        self.table = Some(Table::new(current));
        if is_an_evening && is_over {
            self.open_finale();
        } else if is_an_evening && is_between_games {
            self.go(Route::Lobby);
        }
    }

    fn begin(&mut self, series: Series) -> Match {
        let seed = self.next_seed();
        Match::begin(series, SaveFile::default(), &self.saves, seed)
    }

    fn begin_as_set_up(&mut self, series: Series, nets: Nets) {
        let mut current = self.begin(series);
        current.keep_terms();
        let stored = current.choose_nets(nets);
        self.play(current);
        self.say_if_not_stored(stored);
    }

    fn resume(&mut self, path: &Path) {
        let lang = self.settings.lang;
        let seed = self.next_seed();
        match Match::resume(path, self.everyone(), &self.saves, seed) {
            Ok(current) => self.play(current),
            Err(error) => self.notice = Some(lang.load_error(&error, Paths::FileName)),
        }
    }

    fn return_to_table_with(&mut self, command: Command) {
        self.screens.clear();
        if let Some(table) = &mut self.table {
            table.command(command, &self.settings);
        }
    }

    fn open_pause(&mut self) {
        let Some(table) = &self.table else { return };
        let series = table.current.series().clone();
        self.open(screens::pause(series, self.backdrop()));
    }

    fn open_standings(&mut self) {
        let page = match &self.table {
            Some(table) => Page::of(&table.current.game().terms().seating),
            None => Page::People(Mode::Singles),
        };
        self.open(AllTime::new(page));
    }

    fn open_results(&mut self) {
        let Some(table) = &self.table else { return };
        self.open(screens::results(
            table.current.series().can_change_partners(),
        ));
    }

    fn look_back(&mut self) {
        let Some(table) = &self.table else { return };
        let series = table.current.series().clone();
        self.open(Replay::look_back(series, table.facing(&self.settings)));
    }

    fn review_the_last_game(&mut self) {
        let Some(table) = &self.table else { return };
        let facing = table.facing(&self.settings);
        match table.current.to_review() {
            Ok((series, index)) => self.open(ReviewScreen::new(series, index, facing)),
            Err(refusal) => self.notice = Some(self.settings.lang.refusal(refusal)),
        }
    }

    fn copy_record(&mut self) {
        self.save();
        let Some(Table { current, .. }) = &mut self.table else {
            return;
        };
        current.save_all();
        let lang = self.settings.lang;
        let place = match current.path().map(|path| Paths::Whole.show(path)) {
            // A path with letters that the screen cannot show would name no file.
            Some(path) if self.display.charset.show(&path) == path => lang.saved_in(&path),
            _ => String::new(),
        };
        self.notice = Some(format!("{} {place}", lang.asked_to_copy()));
        self.clipboard = Some(current.record().to_string());
    }

    fn replay(&mut self, entry: &Entry) {
        if let Some(series) = entry.series() {
            self.open(Replay::new(series.clone(), 0));
        }
    }

    /// The match's own menu closes, and Past matches is beneath it.
    fn delete(&mut self, entry: &Entry) {
        let lang = self.settings.lang;
        let failure = self.saves.store.delete(entry).err();
        self.close_top();
        self.recall();
        self.notice = failure.map(|error| lang.file_error(&error, Paths::FileName));
        // The line printed on exit could name the deleted file.
        self.parting = None;
    }

    fn practise(&mut self, subject: Subject) {
        let mut practice = Practice::new(Course::new(subject, self.settings.progress));
        if let Some(route) = practice.save_progress() {
            self.go(route);
        }
        self.open(practice);
    }

    fn open_puzzle(&mut self) {
        let seed = self.next_seed();
        self.practise(Subject::ladder(&self.settings.progress, seed));
    }

    fn graduate(&mut self) {
        // The list of lessons is opened afresh, so that going back finds it at what is left to do.
        self.go(Route::Home);
        self.go(Route::Learn);
        self.go(Route::Puzzles);
    }

    fn change_settings(&mut self, changes: &[Setting]) {
        for setting in changes {
            self.settings.apply(setting.clone());
        }
        if let Some(error) = self.saves.remember(changes) {
            self.notice = Some(self.settings.lang.file_not_saved(&error, Paths::FileName));
        }
    }
}
