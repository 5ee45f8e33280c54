//! A game being stepped through, as a replay and a review both show it.

use ratatui::style::Style;

use crate::{
    board::{Arrow, Facing, Scene},
    learning::Finding,
    series::{Game, Series},
    session::Match,
    settings::Lang,
    ui::{
        Context, Gesture, Key, Keymap, Listed, Route, Target,
        widgets::{Canvas, Cards, Heading, Pen, Surround, Wins, moves, row_at},
    },
};

pub(super) struct Playback {
    pub game: Game,
    /// The game's number, and that of the last of its match or round, as the table showed them.
    number: usize,
    last_game: Option<usize>,
    pub facing: Facing,
    /// Whether the cards show the game in play, with its mover and its clocks, whatever the board shows.
    pub has_live_cards: bool,
    /// The number of moves on show.
    shown: usize,
}

impl Playback {
    pub fn new(series: &Series, index: usize, facing: Facing) -> Self {
        Self {
            game: series.nth(index).clone(),
            number: index + 1,
            last_game: series.last_game_as_of(index),
            facing,
            has_live_cards: false,
            shown: 0,
        }
    }

    pub fn index(&self) -> usize {
        self.number - 1
    }

    pub fn shown(&self) -> usize {
        self.shown
    }

    pub fn is_at_the_end(&self) -> bool {
        self.shown == self.game.moves().len()
    }

    pub fn show(&mut self, moves: usize) {
        self.shown = moves.min(self.game.moves().len());
    }

    /// `show` makes the action that shows so many moves.
    pub fn keys<A: Copy>(&self, lang: Lang, show: fn(usize) -> A) -> Keymap<A> {
        let back = show(self.shown.saturating_sub(1));
        let on = show(self.shown + 1);
        let steps = [
            (Key::Arrow(Arrow::Left), back),
            (Key::Arrow(Arrow::Right), on),
        ];
        let ends = [(Key::Home, show(0)), (Key::End, show(usize::MAX))];
        Keymap::new()
            .group(steps, lang.key_step(), Listed::Always)
            .group(ends, lang.key_ends(), Listed::InHelp)
            .unlisted([(Key::Backspace, back), (Key::Enter, on)])
    }

    /// The number of moves that a click or the wheel asks for.
    pub fn asked_by(&self, gesture: Gesture) -> Option<usize> {
        match gesture {
            Gesture::Click(Target::Row(turn)) => Some(turn + 1),
            Gesture::Scroll(arrow) => Some(arrow.nudge(self.shown, usize::MAX)),
            _ => None,
        }
    }

    /// A what-if from the game's first moves, unless they end it.
    pub fn play_on(&self, moves: usize) -> Option<Route> {
        Series::branch(&self.game, moves).map(Route::WhatIf)
    }

    /// Who makes the move with this index, as the first words of a sentence.
    pub fn player(&self, turn: usize, lang: Lang) -> String {
        lang.player_at_sentence_start(&self.game.terms().seating, self.game.seat_at(turn))
    }

    pub fn heading(&self, lang: Lang) -> Heading {
        Heading::of_game(self.number, self.last_game, lang)
    }

    /// Such as `Replay · Move 3 of 4`.
    pub fn title(&self, kind: &str, lang: Lang) -> String {
        let last = self.game.moves().len();
        format!("{kind} · {}", lang.move_of(self.shown, last))
    }

    /// How the game ended, or what the last move on show joins.
    pub fn caption(&self, lang: Lang) -> String {
        let game = self.so_far();
        if let Some(ending) = game.ending() {
            return lang.explanation(&game, ending);
        }
        if let Some(&slot) = game.moves().last()
            && let Some(ends) = slot.ends(!game.position().mover())
        {
            return lang.joins(slot, ends);
        }
        lang.replay_keys().into()
    }

    /// The game up to the move on show. A whole game is not rewound, since that would drop a
    /// resignation or a loss on time.
    fn so_far(&self) -> Game {
        if self.is_at_the_end() {
            self.game.clone()
        } else {
            self.game.rewound(self.shown)
        }
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        cx: &Context,
        title: &str,
        message: &str,
        findings: &[Finding],
    ) {
        let layout = cx.layout;
        let accent = canvas.theme.palette.accent;
        let game = &self.so_far();
        let scene = Scene {
            facing: self.facing,
            last: game.moves().last().copied(),
            mark_threats: cx.settings.mark_threats,
            ..Scene::new(*game.position())
        };
        canvas.introduce_table(&game.terms().seating);
        canvas.board(&layout.grid, &scene);
        let live = cx.current.filter(|_| self.has_live_cards).map(Match::game);
        let cards = Cards {
            game: live.unwrap_or(game),
            facing: self.facing,
            is_in_play: live.is_some(),
            wins: Wins::Hidden,
        };
        let hurry = |canvas: &Canvas, width| live.and_then(|_| cards.hurry(canvas, width));
        let width = layout.page.width - 2;
        let headline = match cards.game.ending() {
            Some(_) => cards.headline(canvas, width),
            None => hurry(canvas, width).unwrap_or((title.into(), accent.reversed())),
        };
        let above = |pen: &mut Pen| {
            if layout.is_stacked() {
                return cards.draw(pen, layout);
            }
            write_title(pen, title, accent);
            cards.draw(pen, layout);
            if let Some((words, style)) = hurry(pen.canvas, pen.area.width) {
                pen.gap(0);
                pen.banner(&words, style, false);
            }
        };
        let below = |pen: &mut Pen| {
            moves::draw(pen.canvas, pen.area, &self.game, self.shown, findings);
        };
        let surround = Surround {
            heading: self.heading(cx.lang),
            headline,
            message,
            aiming: None,
        };
        surround.draw(canvas, layout, above, below);
    }
}

/// It goes in the blank row that a wide panel has under its heading.
fn write_title(pen: &mut Pen, title: &str, style: Style) {
    let row_above = row_at(pen.area, pen.area.y - 1);
    pen.canvas.write(row_above, title, style.bold());
}
