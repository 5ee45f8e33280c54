//! A match being played: its keys, and what it makes of the match's answers.

mod view;

use std::time::Duration;

use crate::{
    board::{Facing, Scene},
    engine::Advice,
    series::Mode,
    session::{Change, Command, Job, Match},
    settings::{Lang, Settings},
    ui::{
        input::{Gesture, Key},
        keys::{Keymap, Listed},
        route::Route,
        screen::{Context, Controls, Screen},
        widgets::{Aim, Canvas, Choice, Cursor},
    },
};

/// How long an Enter that was already on its way can take to arrive.
const ENTER_ON_ITS_WAY: Duration = Duration::from_millis(600);

pub(in crate::ui) struct Table {
    pub current: Match,
    pub cursor: Cursor,
    /// The answer to the last command, until the cursor moves.
    remark: Option<String>,
    ignore_enter_for: Duration,
}

#[derive(Clone, Copy)]
pub(in crate::ui) enum Action {
    Aim(Aim),
    Command(Command),
    /// Part of a slot's name, typed without its colon.
    Digit,
    Next,
    LookBack,
    Review,
    Pause,
}

impl Table {
    pub fn new(current: Match) -> Self {
        Self { current, cursor: Cursor::new(), remark: None, ignore_enter_for: Duration::ZERO }
    }

    pub fn command(&mut self, command: Command, lang: Lang) {
        match self.current.apply(command) {
            Ok(change) => self.show(change, lang),
            Err(refusal) => self.remark = Some(lang.refusal(refusal)),
        }
    }

    fn show(&mut self, change: Change, lang: Lang) {
        self.remark = None;
        match change {
            Change::WentOn { .. } if self.has_ended() => {
                (self.cursor.typed, self.ignore_enter_for) = (None, ENTER_ON_ITS_WAY);
            }
            Change::WentOn { .. } | Change::TookBack(_) => {}
            Change::Began => self.cursor = Cursor::new(),
            Change::SeekingHint => self.remark = Some(lang.looking().into()),
            Change::Hint(slot, why) => {
                (self.cursor.slot, self.remark) = (slot, Some(lang.hint(slot, why)))
            }
        }
    }

    fn choose(&mut self, choice: Option<Choice>, lang: Lang) {
        match choice {
            Some(Ok(cell)) => self.command(Command::Place(cell), lang),
            Some(Err(why)) => self.remark = Some(why),
            None => {}
        }
    }

    fn has_ended(&self) -> bool {
        self.current.game().ending().is_some()
    }

    /// The board turns for people only, and stays put when a move ends the game.
    fn facing(&self, settings: &Settings) -> Facing {
        let game = self.current.game();
        let turn = game.moves().len() - usize::from(game.position().outcome().is_some());
        let mut seats = (turn + 1..=turn + 4).rev().map(|turn| game.seat_at(turn));
        let person = seats.find(|&seat| game.terms().seating[seat].computer.is_none());
        person.filter(|_| settings.turn_board).map(Facing).unwrap_or_default()
    }

    /// The board without its cursor.
    fn scene(&self, settings: &Settings) -> Scene {
        let game = self.current.game();
        Scene {
            facing: self.facing(settings),
            last: game.moves().last().copied(),
            mover: game.ending().is_none().then(|| game.position().mover()),
            mark_threats: settings.mark_threats,
            ..Scene::new(*game.position())
        }
    }

    /// The board to show beside a menu: none if the menu stops a clock, or thinking would be free.
    pub fn backdrop(&self, settings: &Settings) -> Option<Scene> {
        self.current.game().running_clock().is_none().then(|| self.scene(settings))
    }
}

impl Controls for Table {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        let (lang, singles) =
            (cx.lang, self.current.series().terms().seating.mode == Mode::Singles);
        let hint = Action::Command(Command::Hint);
        let keys = if self.has_ended() {
            Keymap::new()
                .key(Key::Enter, Action::Next, lang.key_next(), Listed::Always)
                .letter('v', Action::LookBack, lang.key_replay(), Listed::Usually)
                .letter('a', Action::Review, lang.key_review(), Listed::Usually)
        } else {
            self.cursor
                .keys(lang, Action::Aim)
                .when(singles && !self.cursor.is_typing(), |keys| {
                    keys.letter('i', hint, lang.key_hint(), Listed::IfRoom)
                })
                .unlisted([(Key::Char('i'), hint)])
                .unlisted(('0'..='9').map(|digit| (Key::Char(digit), Action::Digit)))
        };
        keys.when(!self.cursor.is_typing(), |keys| {
            keys.letter('u', Action::Command(Command::Undo), lang.key_undo(), Listed::Often)
                .letter('r', Action::Command(Command::Redo), lang.key_redo(), Listed::InHelp)
                .key(Key::Escape, Action::Pause, lang.key_menu(), Listed::Often)
        })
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
                self.choose(choice, cx.lang);
            }
            Action::Command(command) => self.command(command, cx.lang),
            Action::Digit => {
                (self.remark, self.ignore_enter_for) =
                    (Some(cx.lang.colon_first().into()), ENTER_ON_ITS_WAY);
            }
            Action::Next if self.current.series().decision().is_some() => {
                return Some(Route::MatchResult);
            }
            Action::Next => self.command(Command::NextGame, cx.lang),
            Action::LookBack => return Some(Route::LookBack),
            Action::Review => return Some(Route::Review),
            Action::Pause => return Some(Route::Pause),
        }
        None
    }
}

impl Screen for Table {
    fn gesture(&mut self, gesture: Gesture, cx: &Context) -> Option<Route> {
        if !self.has_ended() {
            let before = self.cursor.slot;
            let choice = self.cursor.point(gesture);
            self.remark.take_if(|_| self.cursor.slot != before);
            self.choose(choice, cx.lang);
        }
        None
    }

    fn takes(&self, _: char) -> bool {
        self.cursor.is_typing()
    }

    fn ignores_repeats(&self) -> bool {
        true
    }

    fn elapse(&mut self, time: Duration, lang: Lang) {
        self.ignore_enter_for = self.ignore_enter_for.saturating_sub(time);
        self.current.spend(time).into_iter().for_each(|change| self.show(change, lang));
    }

    fn next_tick(&self) -> Option<Duration> {
        self.current.next_tick()
    }

    fn job(&self) -> Option<Job> {
        self.current.job()
    }

    fn answer(&mut self, job: Job, advice: Advice, lang: Lang) {
        self.current.answer(job, advice).into_iter().for_each(|change| self.show(change, lang));
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let view = view::View {
            series: self.current.series(),
            scene: self.scene(cx.settings),
            cursor: &self.cursor,
            remark: cx.notice.or(self.remark.as_deref()),
            save_trouble: self.current.save_trouble(),
        };
        view.draw(canvas, cx.layout);
    }
}
