//! What a screen can ask of the app, and how the app does it.

use std::path::PathBuf;

use super::{
    app::App,
    event::{Arrow, Effect},
    screens::{Archive, Help, Menu, Practice, Replay, Screen, Setup, Table},
};
use crate::{
    record::Record,
    series::{Mode, Seat, Series},
    settings::{Lang, Setting, ThemeName},
    store::Entry,
    text::Lesson,
};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Action {
    Close,
    Quit,
    Say(String),
    /// Says something, and ignores an Enter that is already on its way.
    Warn(String),
    /// Shows something that a second press of Enter must not skip.
    Hush,
    StartScreen,
    Singles,
    Doubles,
    SetUp,
    Start {
        series: Series,
        seed: Option<u64>,
    },
    PlayOn(Series),
    Resume(PathBuf),
    Rematch,
    Pause,
    MatchResult,
    Ask(Drastic),
    Do(Drastic),
    Replay(Series),
    ReplayGame,
    ReviewGame,
    Keys,
    Rules,
    Lessons,
    Lesson(Lesson),
    NextLesson(Lesson),
    Archive,
    List(usize),
    Inspect(Entry),
    Settings,
    Adjust(Preference, Arrow),
}

/// What is asked about first.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Drastic {
    Resign,
    Restart,
    NewMatch,
    Delete(PathBuf),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Preference {
    Lang,
    Theme,
    MarkThreats,
    TurnBoard,
}

impl App {
    pub(super) fn perform(&mut self, action: Action) {
        match action {
            Action::Close => self.close(),
            Action::Quit => {
                self.save_clocks();
                self.effects.push(Effect::Quit);
            }
            Action::Say(words) => self.notice = Some(words),
            Action::Warn(words) => {
                self.notice = Some(words);
                self.hush();
            }
            Action::Hush => self.hush(),
            Action::StartScreen => {
                self.leave_for(Screen::Menu(Menu::home(None)));
                self.effects.push(Effect::FindUnfinished);
            }
            Action::Singles => {
                self.begin(Series::new(self.settings.terms(Mode::Singles), Seat::Red))
            }
            Action::Doubles => {
                self.open(Screen::Setup(Setup::new(self.settings.terms(Mode::Doubles))))
            }
            Action::SetUp => {
                self.open(Screen::Setup(Setup::new(self.settings.terms(Mode::Singles))))
            }
            Action::Start { series, seed } => {
                self.effects
                    .push(Effect::Remember(self.settings.learn_names(&series.terms().seating)));
                self.begin(series);
                self.seed = seed.unwrap_or(self.seed);
            }
            Action::PlayOn(series) => self.begin(series),
            Action::Resume(path) => self.effects.push(Effect::Open(path)),
            Action::Rematch => self.with_series(|app, series| app.begin(series.rematch())),
            Action::Pause => {
                self.with_series(|app, series| app.open(Screen::Menu(Menu::pause(&series))))
            }
            Action::MatchResult => {
                self.open(Screen::Menu(Menu::result()));
                self.hush();
            }
            Action::Ask(step) => self.ask(step),
            Action::Do(step) => {
                self.close();
                self.carry_out(step);
            }
            Action::Replay(series) => self.open(Screen::Replay(Replay::new(series, 0))),
            Action::ReplayGame => self.replay(|replay| replay),
            Action::ReviewGame => self.replay(Replay::reviewed),
            Action::Keys => self.open(Screen::Help(Help::KEYS)),
            Action::Rules => self.open(Screen::Help(Help::RULES)),
            Action::Lessons => self.open(Screen::Menu(Menu::lessons())),
            Action::Lesson(lesson) => self.open(Screen::Practice(Practice::new(lesson))),
            Action::NextLesson(done) => match Lesson::ALL.get(done as usize + 1) {
                Some(&next) => self.screen = Screen::Practice(Practice::new(next)),
                None => {
                    self.perform(Action::StartScreen);
                    self.notice = Some(self.settings.lang.lessons_done().into());
                }
            },
            Action::Archive => {
                self.open(Screen::Archive(Archive::default()));
                self.effects.push(Effect::List(0));
            }
            Action::List(page) => self.effects.push(Effect::List(page)),
            Action::Inspect(entry) => self.open(Screen::Menu(Menu::saved(entry))),
            Action::Settings => self.open(Screen::Menu(Menu::settings())),
            Action::Adjust(preference, arrow) => self.adjust(preference, arrow),
        }
    }

    fn with_series(&mut self, act: impl FnOnce(&mut Self, Series)) {
        if let Some(series) = self.table().map(|table| table.series().clone()) {
            act(self, series);
        }
    }

    fn begin(&mut self, series: Series) {
        let record = Record::new(series);
        self.leave_for(Screen::Table(Table::new(record.clone())));
        self.seed = self.seed.wrapping_add(1);
        self.effects.push(Effect::Begin);
        if record.series.has_moves() {
            self.effects.push(Effect::Save(record));
        }
    }

    fn replay(&mut self, prepare: fn(Replay) -> Replay) {
        self.with_series(|app, series| {
            let last = series.number() - 1;
            app.open(Screen::Replay(prepare(Replay::new(series, last))));
        });
    }

    /// Asks only when something is at stake.
    fn ask(&mut self, step: Drastic) {
        let series = self.table().map(Table::series);
        let at_stake = match (&step, series) {
            // A record can only say that the side to move resigned.
            (Drastic::Resign, Some(series)) if series.computer_to_move().is_some() => {
                self.notice = Some(self.settings.lang.wait_for_computer().into());
                return;
            }
            (Drastic::Restart, Some(series)) => !series.game().moves().is_empty(),
            (Drastic::NewMatch, Some(series)) => series.has_moves() && series.is_unfinished(),
            _ => true,
        };
        if at_stake { self.open(Screen::Menu(Menu::confirm(step))) } else { self.carry_out(step) }
    }

    /// The menu that offered the step is on top.
    fn carry_out(&mut self, step: Drastic) {
        match step {
            Drastic::NewMatch => self.with_series(|app, series| {
                app.open(Screen::Setup(Setup::new(series.terms().clone())));
            }),
            Drastic::Delete(path) => {
                self.close();
                self.effects.extend([Effect::Delete(path), Effect::FindUnfinished]);
                if let Screen::Archive(archive) = &self.screen {
                    self.effects.push(Effect::List(archive.page.index));
                }
            }
            Drastic::Resign | Drastic::Restart => {
                self.close();
                if let Screen::Table(table) = &mut self.screen {
                    if step == Drastic::Resign { table.resign() } else { table.restart() }
                }
            }
        }
    }

    fn adjust(&mut self, preference: Preference, arrow: Arrow) {
        let now = &self.settings;
        let setting = match preference {
            Preference::Lang => Setting::Lang(arrow.choose(now.lang, &Lang::ALL)),
            Preference::Theme => Setting::Theme(arrow.choose(now.theme, &ThemeName::ALL)),
            Preference::MarkThreats => Setting::MarkThreats(!now.mark_threats),
            Preference::TurnBoard => Setting::TurnBoard(!now.turn_board),
        };
        self.settings.apply(setting.clone());
        self.effects.push(Effect::Remember(vec![setting]));
    }
}
