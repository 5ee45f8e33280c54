//! Between an evening's games: who plays now, who is next, and the standings.

mod view;

use crate::{
    board::Arrow,
    series::{Attendance, Guest, Identity, LineUp, Player, Series, Standings},
    session::Command,
    ui::{
        Confirmation, Context, Controls, Errand, Gesture, Key, Keymap, Listed, Route, Screen,
        widgets::{Canvas, List, Step},
    },
};

pub(in crate::ui) struct Lobby {
    series: Series,
    standings: Standings,
    line_up: LineUp,
    list: List,
    /// Why the last key did nothing.
    complaint: Option<&'static str>,
}

#[derive(Clone, Copy)]
pub(in crate::ui) enum Action {
    List(Step),
    SitOut,
    Leave,
    Add,
    Rename,
    End,
    Back,
}

#[derive(Clone, Copy, PartialEq)]
enum Presence {
    Ready,
    Resting,
    Gone,
    /// The computer that makes up a four, which comes and goes by itself.
    StandIn,
}

impl Lobby {
    /// The cursor starts on `selected`, wherever the standings now put them. `None` outside an evening.
    pub fn new(series: Series, selected: Option<Identity>) -> Option<Self> {
        let line_up = series.line_up()?;
        let mut scoresheet = series.scoresheet();
        // Someone who left before they played needs a row too, to be brought back from.
        for person in series.people() {
            scoresheet.enter(&person.player);
        }
        for player in series.evening()?.everyone() {
            scoresheet.enter(player);
        }
        let standings = scoresheet.standings();
        let row = standings
            .rows
            .iter()
            .position(|row| Some(row.identity) == selected);
        let list = List::at(row.unwrap_or(0));
        Some(Self {
            series,
            standings,
            line_up,
            list,
            complaint: None,
        })
    }

    fn selected(&self) -> Option<&Player> {
        Some(&self.standings.rows.get(self.list.selected)?.player)
    }

    fn guest(&self, player: &Player) -> Option<&Guest> {
        self.series.evening()?.guest(player)
    }

    fn presence(&self, player: &Player) -> Presence {
        match self.guest(player) {
            Some(guest) if self.series.is_resting(guest) => Presence::Resting,
            Some(_) => Presence::Ready,
            None if player.name.is_some() => Presence::Gone,
            None if self.series.guests_ever().contains(&player.identity()) => Presence::Gone,
            None => Presence::StandIn,
        }
    }

    /// Makes a change for the selected guest, or brings back someone who has left.
    fn attend(&mut self, change: fn(Player) -> Attendance, cx: &Context) -> Option<Route> {
        let player = self.selected()?.clone();
        match self.presence(&player) {
            Presence::Ready | Presence::Resting => Some(Route::Attend(change(player))),
            // Asking for no options brings back those that they had last.
            Presence::Gone => Some(Route::Attend(Attendance::Join(player.identity_only()))),
            Presence::StandIn => {
                self.complaint = Some(cx.lang.stand_in_is_no_guest());
                None
            }
        }
    }

    fn start(&self) -> Route {
        if self.series.game().ending().is_some() {
            Route::Command(Command::NextGame)
        } else {
            Route::Back
        }
    }
}

impl Controls for Lobby {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        let lang = cx.lang;
        let presence = self.selected().map(|player| self.presence(player));
        let rest = if presence == Some(Presence::Resting) {
            lang.key_play_again()
        } else {
            lang.key_sit_out()
        };
        let leave = if presence == Some(Presence::Gone) {
            lang.key_come_back()
        } else {
            lang.key_leave()
        };
        List::keys(lang, lang.key_start(), Action::List)
            .described(Key::Arrow(Arrow::Up), lang.key_who(), Listed::Usually)
            .letter('a', Action::Add, lang.key_join(), Listed::Usually)
            .letter('s', Action::SitOut, rest, Listed::Usually)
            .letter('x', Action::Leave, leave, Listed::Usually)
            .letter('n', Action::Rename, lang.key_rename(), Listed::Usually)
            .letter('e', Action::End, lang.key_end(), Listed::Usually)
            .back(Action::Back, lang, Listed::Often)
    }

    fn act(&mut self, action: Action, cx: &Context) -> Option<Route> {
        self.complaint = None;
        match action {
            Action::List(Step::Enter) => Some(self.start()),
            Action::List(step) => {
                self.list.step(step, self.standings.rows.len());
                None
            }
            Action::SitOut => self.attend(Attendance::SitOut, cx),
            Action::Leave => self.attend(Attendance::Leave, cx),
            Action::Add => Some(Route::Guests),
            Action::Rename => Some(Route::People(Errand::NameOf(self.selected()?.identity()))),
            Action::End => Some(Route::Confirm(Confirmation::EndEvening)),
            Action::Back => Some(Route::Back),
        }
    }
}

impl Screen for Lobby {
    fn gesture(&mut self, gesture: Gesture, _: &Context) -> Option<Route> {
        self.list.point(gesture, self.standings.rows.len());
        None
    }

    fn ignores_repeats(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        self.view(canvas, cx);
    }
}
