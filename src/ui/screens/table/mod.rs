//! A match or a what-if being played: its keys, and what it makes of the match's answers.

mod banner;
mod keys;
mod view;

use std::time::Duration;

use banner::Banner;
use view::TableView;

use super::confirmation::confirm_if;
use crate::{
    board::{Danger, Facing, Scene},
    rules::Slot,
    series::Seat,
    session::{Change, Command, Job, JobResult, Match, Warning},
    settings::Settings,
    ui::{
        Confirmation, Context, Controls, Gesture, Keymap, Route, Screen, Target,
        widgets::{Aim, Canvas, Choice, Cursor},
    },
};

/// How long Enter is ignored after a surprise, such as the end of the game. A player may already
/// be pressing it, meaning something else.
const ENTER_ON_ITS_WAY: Duration = Duration::from_millis(750);
/// How long Enter is ignored after a held move is tried again. The warning changes its look at
/// each try, and would flicker under a key that is left down.
const BETWEEN_TRIES: Duration = Duration::from_millis(250);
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
    ChangePartners,
    /// Says why there is none.
    NoHint,
    Next,
    LookBack,
    Review,
    Copy,
    Pause,
    /// Out of a what-if.
    Leave,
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
            Change::WentOn { .. } if self.has_ended() => self.show_ending(settings),
            Change::WentOn { .. } | Change::TookBack(_) | Change::Offer(_) => {}
            Change::Began => self.cursor = Cursor::at(Slot::CENTRE),
            Change::HeldBack(Warning {
                is_repeat: true, ..
            }) => {
                self.is_flipped = !self.is_flipped;
                self.ignore_enter_for = BETWEEN_TRIES;
            }
            Change::HeldBack(_) => self.is_flipped = false,
            Change::Danger(line) => {
                let winner = !self.current.game().position().mover();
                self.remark = Some(lang.danger(&line, winner));
                self.danger = Some(line);
            }
            Change::SeekingHint => self.remark = Some(lang.looking().into()),
            Change::Withdrawn(slot) => self.remark = Some(lang.withdrawn(slot)),
            Change::Hint(hint) => {
                self.cursor = Cursor::at(hint.slot);
                self.remark = Some(lang.hint(hint));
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

    fn show_ending(&mut self, settings: &Settings) {
        self.cursor.typed = None;
        self.ignore_enter_for = ENTER_ON_ITS_WAY;
        let has_shape = self.current.game().position().evidence().is_some();
        self.trace_left = if has_shape && settings.trace_wins {
            TRACE
        } else {
            Duration::ZERO
        };
    }

    /// Runs the clocks, and the table's own timers.
    pub fn pass_time(&mut self, time: Duration, settings: &Settings) {
        self.ignore_enter_for = self.ignore_enter_for.saturating_sub(time);
        self.trace_left = self.trace_left.saturating_sub(time);
        if let Some(change) = self.current.spend(time) {
            self.show(change, settings);
        }
    }

    /// Leaves a game that has ended, for whatever comes after it.
    fn go_on(&mut self, settings: &Settings) -> Option<Route> {
        let series = self.current.series();
        if self.current.is_what_if() {
            return Some(Route::Back);
        }
        if series.evening().is_some() {
            return Some(Route::Lobby);
        }
        if series.decision().is_some() {
            return Some(Route::MatchResult);
        }
        self.command(Command::NextGame, settings);
        None
    }

    /// Moves the cursor with the mouse, and places a piece if that chooses a slot.
    fn point(&mut self, gesture: Gesture, settings: &Settings) {
        let before = self.cursor.cell;
        let mut choice = self.cursor.point(gesture, settings);
        // Even where it takes two taps to place a piece, one tap on a held move repeats its warning.
        if matches!(gesture, Gesture::Click(Target::Cell(_))) && self.points_at_held_move() {
            choice = Some(Ok(self.cursor.cell));
        }
        if self.cursor.cell != before {
            self.remark = None;
        }
        self.choose(choice, settings);
    }

    /// The safety net's warning. It gives way while the loss that it warns of is on show.
    fn banner(&self) -> Option<Banner<'_>> {
        if self.danger.is_some() {
            return None;
        }
        Some(Banner {
            game: self.current.game(),
            warning: self.current.warning()?,
            is_flipped: self.is_flipped,
        })
    }

    fn points_at_held_move(&self) -> bool {
        let held = self.current.warning().map(|warning| warning.slot.cell());
        held == Some(self.cursor.cell) && !self.cursor.is_typing() && self.danger.is_none()
    }

    pub fn has_ended(&self) -> bool {
        self.current.game().ending().is_some()
    }

    /// The board faces the person to move, or while a computer moves, the person who moved last.
    /// It stays put when a move ends the game.
    pub fn facing(&self, settings: &Settings) -> Facing {
        if !settings.turn_board {
            return Facing::default();
        }
        let game = self.current.game();
        let mut turn = game.moves().len();
        if game.position().outcome().is_some() {
            turn -= 1;
        }
        // The seats come round every four turns, so counting down from four turns ahead gives this
        // turn's seat and then those before it, even at the start of a game.
        for ahead in (1..=Seat::ALL.len()).rev() {
            let seat = game.seat_at(turn + ahead);
            if game.terms().seating[seat].computer.is_none() {
                return Facing(seat);
            }
        }
        Facing::default()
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
        let mover = match game.ending() {
            Some(_) => None,
            None => Some(game.position().mover()),
        };
        Scene {
            danger,
            facing: self.facing(settings),
            last: game.moves().last().copied(),
            mover,
            mark_threats: settings.mark_threats,
            traced: 1.0 - self.trace_left.div_duration_f32(TRACE),
            ..Scene::new(*game.position())
        }
    }

    /// The board to show beside a menu. There is none if the menu stops a clock, since players could
    /// study the board without spending their time.
    pub fn backdrop(&self, settings: &Settings) -> Option<Scene> {
        if self.current.game().running_clock().is_some() {
            return None;
        }
        Some(self.scene(settings))
    }
}

impl Controls for Table {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        let lang = cx.lang;
        if self.has_ended() {
            return keys::after_the_game(&self.current, lang);
        }
        if self.danger.is_some() {
            return keys::while_danger_is_shown(lang);
        }
        let cursor_keys = self.cursor.keys(lang, Action::Aim);
        if self.cursor.is_typing() {
            return cursor_keys;
        }
        keys::during_the_game(cursor_keys, &self.current, lang)
    }

    fn act(&mut self, action: Action, cx: &Context) -> Option<Route> {
        let is_enter = matches!(action, Action::Next | Action::Aim(Aim::Choose));
        if is_enter && !self.ignore_enter_for.is_zero() {
            return None;
        }
        self.remark = None;
        self.ignore_enter_for = Duration::ZERO;
        match action {
            Action::Aim(aim) => {
                let choice = self.cursor.aim(aim, self.facing(cx.settings), cx.lang);
                self.choose(choice, cx.settings);
            }
            Action::Command(Command::Undo) if self.current.would_undo_history() => {
                let series = self.current.series().clone();
                return Some(Route::Confirm(Confirmation::Undo(series)));
            }
            Action::Command(command) => self.command(command, cx.settings),
            Action::Digit => {
                self.remark = Some(cx.lang.colon_first().into());
                self.ignore_enter_for = ENTER_ON_ITS_WAY;
            }
            Action::Promote => {
                let is_unfinished = self.current.series().is_unfinished();
                return Some(confirm_if(is_unfinished, Confirmation::Promote));
            }
            Action::ChangePartners => {
                let could_go_on = !self.current.series().is_over();
                return Some(confirm_if(could_go_on, Confirmation::ChangePartners));
            }
            Action::NoHint => self.remark = Some(cx.lang.no_hints_on_the_clock().into()),
            Action::HideDanger => self.danger = None,
            Action::Next => return self.go_on(cx.settings),
            Action::LookBack => return Some(Route::LookBack),
            Action::Review => return Some(Route::Review),
            Action::Copy => return Some(Route::CopyRecord),
            Action::Pause => return Some(Route::Pause),
            Action::Leave => return Some(Route::Back),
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
            self.point(gesture, cx.settings);
        }
        None
    }

    fn takes(&self, _: char) -> bool {
        self.cursor.is_typing()
    }

    /// On a held move a repeated Enter is harmless, since it only repeats the warning.
    /// Ignoring it there would look as if the key had failed.
    fn ignores_repeats(&self) -> bool {
        !self.points_at_held_move()
    }

    fn interrupt(&mut self) {
        self.trace_left = Duration::ZERO;
    }

    fn elapse(&mut self, time: Duration, cx: &Context) {
        self.pass_time(time, cx.settings);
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

    fn take_result(&mut self, job: Job, result: JobResult, cx: &Context) -> Option<Route> {
        if let Some(change) = self.current.take_result(job, result) {
            self.show(change, cx.settings);
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let mut scene = self.scene(cx.settings);
        if let Some(line) = &self.danger {
            scene = scene.with_line(line);
        }
        let view = TableView {
            banner: self.banner(),
            current: &self.current,
            scene,
            cursor: &self.cursor,
            remark: cx.notice.or(self.remark.as_deref()),
        };
        view.draw(canvas, cx.layout);
    }
}
