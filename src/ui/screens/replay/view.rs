//! How a replay and a review look.

use ratatui::layout::Rect;

use super::Replay;
use crate::{
    board::Scene,
    engine::{Review, TurningPoint},
    rules::Slot,
    series::Game,
    settings::Lang,
    ui::{
        screen::{Context, Screen},
        widgets::{Canvas, Cards, Pen, Surround, moves},
    },
};

/// The rows kept for the footnote, so that the moves do not jump.
const FOOTNOTE_ROWS: u16 = 3;
/// On a small screen a finding takes the row of the keys, so they move to the panel.
const KEY_ROWS: u16 = 3;

impl Replay {
    pub(super) fn view(&self, canvas: &mut Canvas, cx: &Context) {
        let (lang, layout, whole, palette) =
            (cx.lang, cx.layout, self.game(), &canvas.theme.palette);
        let game = &if self.shown == whole.moves().len() {
            whole.clone()
        } else {
            whole.rewound(self.shown)
        };
        canvas.board(&layout.grid, &self.scene(game, cx));
        let progress = self.title(lang);
        let cards = Cards { game, facing: self.facing, score: None };
        let headline = match game.ending() {
            Some(_) if self.line().is_none() => cards.headline(canvas, layout.page.width - 2),
            _ => (progress.clone(), palette.accent.reversed()),
        };
        let mut message = self.remark.map_or_else(|| self.message(lang, game), String::from);
        if self.keeps_clocks_running() {
            message = format!("{message}\n{}", lang.clock_runs());
        }
        let heading =
            [Some(self.series.number()), None].map(|of| lang.game_number(self.index + 1, of));
        let above = |pen: &mut Pen| {
            if !layout.is_stacked() {
                pen.canvas.write(
                    Rect { y: pen.area.y - 1, ..pen.area },
                    &progress,
                    palette.accent.bold(),
                );
            }
            match self.review() {
                Some(review) => {
                    pen.gap(if layout.is_stacked() { usize::MAX } else { 0 });
                    moves::draw_dangers(pen, &review.dangers, self.shown);
                }
                None => cards.draw(pen, layout),
            }
        };
        let mut keys = None;
        let below = |pen: &mut Pen| {
            if self.review.is_some() && layout.is_stacked() {
                keys = Some(Rect { height: KEY_ROWS, ..pen.take_last(KEY_ROWS + 1) });
            } else if self.review.is_some() {
                let area = pen.take_last(FOOTNOTE_ROWS);
                pen.take_last(1);
                pen.canvas
                    .pen(area)
                    .paragraph(&self.footnote(lang).unwrap_or_default(), palette.quiet);
            }
            moves::draw(pen.canvas, pen.area, whole, self.shown, self.review());
        };
        Surround { heading, headline, message: &message, aiming: None }
            .draw(canvas, layout, above, below);
        canvas.keys = keys.unwrap_or(canvas.keys);
    }

    fn scene(&self, game: &Game, cx: &Context) -> Scene {
        let scene = |position| Scene { facing: self.facing, ..Scene::new(position) };
        match self.line().filter(|_| self.explains) {
            Some((position, line)) => scene(position).with_line(line),
            None => Scene {
                last: game.moves().last().copied(),
                cursor: self.finding().map(|it| it.better.cell()),
                mover: self.finding().map(|it| it.before.mover()),
                mark_threats: cx.settings.mark_threats,
                ..scene(*game.position())
            },
        }
    }

    fn title(&self, lang: Lang) -> String {
        let kind = match self.review().map(|it| &it.turning_point) {
            None => lang.replay_title(),
            Some(TurningPoint::Mistake(turn)) if turn + 1 == self.shown => {
                return lang.turning_point(self.shown);
            }
            Some(_) => lang.review_title(),
        };
        format!("{kind} · {}", lang.move_of(self.shown, self.game().moves().len()))
    }

    fn message(&self, lang: Lang, game: &Game) -> String {
        let joins = |&slot: &Slot| Some(lang.joins(slot, slot.ends(!game.position().mover())?));
        let lesson = self.review().and_then(|review| self.lesson(review, lang));
        let ending = || game.ending().map(|ending| lang.explanation(game, ending));
        lesson
            .or_else(ending)
            .or_else(|| game.moves().last().and_then(joins))
            .unwrap_or_else(|| lang.replay_keys().into())
    }

    /// What the review has to say of this move, if anything.
    fn lesson(&self, review: &Review, lang: Lang) -> Option<String> {
        let is_at_the_end = self.shown == self.game().moves().len();
        match (self.finding(), self.line()) {
            (Some(finding), _) => Some(lang.finding(finding)),
            (None, Some((position, line))) => Some(lang.attack(position.mover(), line)),
            _ if is_at_the_end && review.turning_point == TurningPoint::None => {
                Some(lang.no_findings().into())
            }
            _ => review.dangers[self.shown.checked_sub(1)?].map(|it| lang.peril(it)),
        }
    }

    /// What the numbers mean, or else the verdict of perfect play.
    fn footnote(&self, lang: Lang) -> Option<String> {
        if self.explains && self.line().is_some() {
            return Some(lang.about_line().into());
        }
        let turn = self.shown.checked_sub(1)?;
        let mark = self.review.as_ref()?.1.mark(turn)?;
        Some(lang.perfect_play(&lang.mark(self.game().moves()[turn], mark)))
    }
}
