//! A match being played: its keys, and what it makes of the match's answers.

mod banner;
mod view;

use std::time::Duration;

use crate::{
    board::{Arrow, Danger, Facing, Scene},
    rules::Slot,
    series::Mode,
    session::{Answer, Change, Command, Job, Match, Warning},
    settings::{Lang, Settings},
    ui::{
        input::{Gesture, Key, Target},
        keys::{Keymap, Listed},
        route::Route,
        screen::{Context, Controls, Screen},
        widgets::{Aim, Canvas, Choice, Cursor},
    },
};

/// How long an Enter that was already on its way can take to arrive.
const ENTER_ON_ITS_WAY: Duration = Duration::from_millis(750);
/// The least time between two answers to Enter on a held move, so that a key left down makes no flicker.
const BETWEEN_ANSWERS: Duration = Duration::from_millis(250);
/// How long a winning shape takes to trace itself, and each step of that.
const TRACE: Duration = Duration::from_millis(700);
const TRACE_FRAME: Duration = Duration::from_millis(25);

pub(in crate::ui) struct Table {
    pub current: Match,
    pub cursor: Cursor,
    /// The answer to the last command, until the cursor moves.
    remark: Option<String>,
    ignore_enter_for: Duration,
    trace_left: Duration,
    /// The loss that would follow a held-back move, while it is on show.
    danger: Option<Vec<Slot>>,
    /// It changes each time a held move is tried again, and the warning changes its look with it.
    is_flipped: bool,
}

#[derive(Clone, Copy)]
pub(in crate::ui) enum Action {
    Aim(Aim),
    Command(Command),
    /// Part of a slot's name, typed without its colon.
    Digit,
    HideDanger,
    Promote,
    Next,
    LookBack,
    Review,
    Copy,
    Pause,
}

impl Table {
    pub fn new(current: Match) -> Self {
        Self {
            current,
            cursor: Cursor::at(Slot::CENTRE),
            remark: None,
            ignore_enter_for: Duration::ZERO,
            trace_left: Duration::ZERO,
            danger: None,
            is_flipped: false,
        }
    }

    pub fn command(&mut self, command: Command, settings: &Settings) {
        match self.current.apply(command) {
            Ok(change) => self.show(change, settings),
            Err(refusal) => self.remark = Some(settings.lang.refusal(refusal)),
        }
    }

    fn show(&mut self, change: Change, settings: &Settings) {
        let lang = settings.lang;
        self.remark = None;
        self.danger = None;
        match change {
            Change::WentOn { .. } if self.has_ended() => {
                (self.cursor.typed, self.ignore_enter_for) = (None, ENTER_ON_ITS_WAY);
                let has_shape = self.current.game().position().evidence().is_some();
                self.trace_left = if has_shape && settings.trace_wins {
                    TRACE
                } else {
                    Duration::ZERO
                };
            }
            Change::WentOn { .. } | Change::TookBack(_) => {}
            Change::Began => self.cursor = Cursor::at(Slot::CENTRE),
            Change::HeldBack(Warning {
                is_repeat: true, ..
            }) => {
                self.is_flipped = !self.is_flipped;
                self.ignore_enter_for = BETWEEN_ANSWERS;
            }
            Change::HeldBack(_) => self.is_flipped = false,
            Change::Danger(line) => {
                let winner = !self.current.game().position().mover();
                (self.remark, self.danger) = (Some(lang.danger(&line, winner)), Some(line));
            }
            Change::SeekingHint => self.remark = Some(lang.looking().into()),
            Change::Withdrawn(slot) => self.remark = Some(lang.withdrawn(slot)),
            Change::Hint(hint) => {
                (self.cursor, self.remark) = (Cursor::at(hint.slot), Some(lang.hint(hint)))
            }
        }
    }

    fn choose(&mut self, choice: Option<Choice>, settings: &Settings) {
        match choice {
            Some(Ok(cell)) => self.command(Command::Place(cell), settings),
            Some(Err(why)) => self.remark = Some(why),
            None => {}
        }
    }

    /// The cursor's keys, and those that answer a warning.
    fn aiming_keys(&self, lang: Lang) -> Keymap<Action> {
        let keys = self.cursor.keys(lang, Action::Aim);
        let Some(warning) = self.current.warning() else {
            return keys;
        };
        let explain = Action::Command(Command::ShowDanger);
        let insist = Action::Command(Command::Insist(warning.slot));
        keys.letter('d', explain, lang.key_danger(), Listed::Always)
            .letter('p', insist, lang.key_insist(), Listed::Always)
    }

    fn points_at_held_move(&self) -> bool {
        let held = self.current.warning().map(|warning| warning.slot.cell());
        held == Some(self.cursor.cell) && !self.cursor.is_typing() && self.danger.is_none()
    }

    fn has_ended(&self) -> bool {
        self.current.game().ending().is_some()
    }

    /// The board turns for people only, and stays put when a move ends the game.
    pub fn facing(&self, settings: &Settings) -> Facing {
        let game = self.current.game();
        let turn = game.moves().len() - usize::from(game.position().outcome().is_some());
        let mut seats = (turn + 1..=turn + 4).rev().map(|turn| game.seat_at(turn));
        let person = seats.find(|&seat| game.terms().seating[seat].computer.is_none());
        person
            .filter(|_| settings.turn_board)
            .map(Facing)
            .unwrap_or_default()
    }

    /// The board without its cursor.
    fn scene(&self, settings: &Settings) -> Scene {
        let game = self.current.game();
        let danger = self.current.warning().map(|warning| Danger {
            held: warning.slot,
            shape: warning.shape,
            safe: warning.safe.iter().flatten().copied().collect(),
            is_flipped: self.is_flipped,
        });
        Scene {
            danger,
            facing: self.facing(settings),
            last: game.moves().last().copied(),
            mover: game.ending().is_none().then(|| game.position().mover()),
            mark_threats: settings.mark_threats,
            traced: 1.0 - self.trace_left.div_duration_f32(TRACE),
            ..Scene::new(*game.position())
        }
    }

    /// The board to show beside a menu: none if the menu stops a clock, or thinking would be free.
    pub fn backdrop(&self, settings: &Settings) -> Option<Scene> {
        self.current
            .game()
            .running_clock()
            .is_none()
            .then(|| self.scene(settings))
    }
}

impl Controls for Table {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        let (lang, singles) = (
            cx.lang,
            self.current.series().terms().seating.mode == Mode::Singles,
        );
        let hint = Action::Command(Command::Hint);
        let keys = match self.has_ended() {
            false if self.danger.is_some() => {
                let back = [Key::Enter, Key::Char('d')]
                    .into_iter()
                    .chain(Arrow::ALL.map(Key::Arrow));
                return Keymap::new()
                    .key(
                        Key::Escape,
                        Action::HideDanger,
                        lang.key_back(),
                        Listed::Always,
                    )
                    .unlisted(back.map(|key| (key, Action::HideDanger)));
            }
            false if self.cursor.is_typing() => return self.cursor.keys(lang, Action::Aim),
            false => self
                .aiming_keys(lang)
                .when(singles, |keys| {
                    keys.letter('i', hint, lang.key_hint(), Listed::IfRoom)
                })
                .letter('v', Action::LookBack, lang.key_look_back(), Listed::InHelp)
                .unlisted([(Key::Char('i'), hint)])
                .unlisted(('0'..='9').map(|digit| (Key::Char(digit), Action::Digit))),
            true => Keymap::new()
                .key(Key::Enter, Action::Next, lang.key_next(), Listed::Always)
                .when(self.current.offer().is_some(), |keys| {
                    keys.letter('n', Action::Promote, lang.key_harder(), Listed::Usually)
                })
                .letter('a', Action::Review, lang.key_review(), Listed::Usually)
                .letter('v', Action::LookBack, lang.key_replay(), Listed::Often)
                .when(self.current.series().can_change_partners(), |keys| {
                    keys.letter(
                        'p',
                        Action::Command(Command::ChangePartners),
                        lang.key_partners(),
                        Listed::Often,
                    )
                }),
        };
        keys.letter(
            'u',
            Action::Command(Command::Undo),
            lang.key_undo(),
            Listed::Often,
        )
        .letter(
            'r',
            Action::Command(Command::Redo),
            lang.key_redo(),
            Listed::InHelp,
        )
        .letter('c', Action::Copy, lang.key_copy(), Listed::InHelp)
        .key(Key::Escape, Action::Pause, lang.key_menu(), Listed::Often)
    }

    fn act(&mut self, action: Action, cx: &Context) -> Option<Route> {
        if matches!(action, Action::Next | Action::Aim(Aim::Choose))
            && !self.ignore_enter_for.is_zero()
        {
            return None;
        }
        (self.remark, self.ignore_enter_for) = (None, Duration::ZERO);
        match action {
            Action::Aim(aim) => {
                let choice = self.cursor.aim(aim, self.facing(cx.settings), cx.lang);
                self.choose(choice, cx.settings);
            }
            Action::Command(command) => self.command(command, cx.settings),
            Action::Digit => {
                (self.remark, self.ignore_enter_for) =
                    (Some(cx.lang.colon_first().into()), ENTER_ON_ITS_WAY);
            }
            Action::Promote => {
                self.command(Command::Promote, cx.settings);
                return Some(Route::SetAll(self.current.take_settings()));
            }
            Action::HideDanger => self.danger = None,
            Action::Next if self.current.series().evening().is_some() => return Some(Route::Lobby),
            Action::Next if self.current.series().decision().is_some() => {
                return Some(Route::MatchResult);
            }
            Action::Next => self.command(Command::NextGame, cx.settings),
            Action::LookBack => return Some(Route::LookBack),
            Action::Review => return Some(Route::Review),
            Action::Copy => return Some(Route::CopyRecord),
            Action::Pause => return Some(Route::Pause),
        }
        None
    }
}

impl Screen for Table {
    fn gesture(&mut self, gesture: Gesture, cx: &Context) -> Option<Route> {
        if self.danger.is_some() {
            if let Gesture::Click(_) = gesture {
                return self.act(Action::HideDanger, cx);
            }
        } else if !self.has_ended() {
            let before = self.cursor.cell;
            let mut choice = self.cursor.point(gesture, cx.settings);
            // Where it takes two taps to place, the first on a held move needs its answer too.
            if matches!(gesture, Gesture::Click(Target::Cell(_))) && self.points_at_held_move() {
                choice = Some(Ok(self.cursor.cell));
            }
            self.remark.take_if(|_| self.cursor.cell != before);
            self.choose(choice, cx.settings);
        }
        None
    }

    fn takes(&self, _: char) -> bool {
        self.cursor.is_typing()
    }

    /// Enter cannot play a held move, and to ignore it there would look as if the key had failed.
    fn ignores_repeats(&self) -> bool {
        !self.points_at_held_move()
    }

    fn interrupt(&mut self) {
        self.trace_left = Duration::ZERO;
    }

    fn elapse(&mut self, time: Duration, cx: &Context) {
        self.ignore_enter_for = self.ignore_enter_for.saturating_sub(time);
        self.trace_left = self.trace_left.saturating_sub(time);
        self.current
            .spend(time)
            .into_iter()
            .for_each(|change| self.show(change, cx.settings));
    }

    fn next_tick(&self) -> Option<Duration> {
        if self.trace_left.is_zero() {
            self.current.next_tick()
        } else {
            Some(TRACE_FRAME)
        }
    }

    fn job(&self) -> Option<Job> {
        self.current.job()
    }

    fn answer(&mut self, job: Job, answer: Answer, cx: &Context) -> Option<Route> {
        if let Some(change) = self.current.answer(job, answer) {
            self.show(change, cx.settings);
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let warning = self.current.warning().filter(|_| self.danger.is_none());
        let banner = warning.map(|warning| banner::Banner {
            game: self.current.game(),
            warning,
            is_flipped: self.is_flipped,
        });
        let view = view::View {
            banner,
            series: self.current.series(),
            last_game: self.current.last_game(),
            round: self.current.round(),
            scene: self
                .danger
                .iter()
                .fold(self.scene(cx.settings), |scene, line| scene.with_line(line)),
            cursor: &self.cursor,
            remark: cx.notice.or(self.remark.as_deref()),
            save_trouble: self.current.save_trouble(),
            hints: self.current.winners_hints(),
            offer: self.current.offer(),
        };
        view.draw(canvas, cx.layout);
    }
}
