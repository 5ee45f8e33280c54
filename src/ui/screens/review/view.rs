//! How a review looks.

use ratatui::style::Style;

use super::{ReviewMode, ReviewScreen};
use crate::{
    board::Scene,
    learning::{Fault, Finding, TurningPoint, Why},
    rules::{Position, Slot},
    settings::Lang,
    ui::{
        screen::Context,
        screens::{learner::Learner, refutation::Refutation},
        widgets::{Canvas, Pen, Surround, moves},
    },
};

/// A board that departs from the game as it was played, and the words that go with it.
struct ReviewPage {
    scene: Scene,
    /// The one thing to know. It fits the strip above a small board.
    headline: String,
    /// What to do, or what would have been better.
    message: String,
    /// The reason, in a sentence or two.
    why: String,
    /// How many of the game's moves to list.
    listed: usize,
}

/// Writes the pages of one review, at one size of screen.
struct Author<'a> {
    screen: &'a ReviewScreen,
    canvas: &'a Canvas<'a>,
    cx: &'a Context<'a>,
}

impl ReviewScreen {
    pub(super) fn view(&self, canvas: &mut Canvas, cx: &Context) {
        canvas.introduce_table(&self.playback.game.terms().seating);
        let author = Author {
            screen: self,
            canvas,
            cx,
        };
        let page = match (&self.mode, self.finding(), self.attack()) {
            (ReviewMode::Asking(learner), Some(finding), _) => author.question(finding, learner),
            (ReviewMode::Found(better), Some(finding), _) => author.praise(finding, *better),
            (ReviewMode::Explaining, Some(finding), _) => author.answer(finding),
            (ReviewMode::Explaining, None, Some(line)) => author.attack(line),
            _ => {
                let title = self.playback.title(cx.lang.review_title(), cx.lang);
                let caption = self.caption(&author);
                return self
                    .playback
                    .draw(canvas, cx, &title, &caption, self.findings());
            }
        };
        self.draw_page(canvas, cx, &page);
    }

    fn caption(&self, author: &Author) -> String {
        let lang = author.cx.lang;
        let Some(review) = &self.review else {
            return lang.seeking_turning_point().into();
        };
        if let Some(remark) = self.remark {
            return remark.into();
        }
        if let Some(finding) = self.finding() {
            return author.fault(finding);
        }
        if self.attack().is_some() {
            return author.attack_begins();
        }
        if self.playback.is_at_the_end() && review.turning_point == TurningPoint::None {
            return lang.nothing_to_find().into();
        }
        self.playback.caption(lang)
    }

    fn page_title(&self, lang: Lang) -> String {
        let shown = self.playback.shown();
        let Some(finding) = self.finding() else {
            return self.playback.title(lang.review_title(), lang);
        };
        let turning_point = self.review.as_ref().map(|review| &review.turning_point);
        if turning_point == Some(&TurningPoint::Mistake(finding.turn)) {
            lang.turning_point(moves::number(shown))
        } else {
            self.playback.title(lang.review_title(), lang)
        }
    }

    fn draw_page(&self, canvas: &mut Canvas, cx: &Context, page: &ReviewPage) {
        let layout = cx.layout;
        let palette = &canvas.theme.palette;
        let game = &self.playback.game;
        let facing = self.playback.facing;
        canvas.board(
            &layout.grid,
            &Scene {
                facing,
                ..page.scene
            },
        );
        if matches!(self.mode, ReviewMode::Asking(_)) {
            canvas.cells(layout.grid.facing(facing));
        }
        let turn = self
            .finding()
            .map_or(self.playback.shown(), |finding| finding.turn);
        let lit = palette.shades[game.seat_at(turn).colour()].lit;
        let above = |pen: &mut Pen| {
            if !layout.is_stacked() {
                let band = pen.take(1);
                pen.canvas.tint(band, lit);
                pen.canvas
                    .write(band, &format!(" {}", self.page_title(cx.lang)), lit);
                pen.gap(0);
                pen.paragraph(&page.headline, Style::new().bold());
            }
            if !page.why.is_empty() {
                pen.paragraph(&page.why, Style::new());
            }
        };
        let below = |pen: &mut Pen| {
            if layout.is_stacked() && !page.why.is_empty() {
                return;
            }
            let listed = game.rewound(page.listed);
            moves::draw(pen.canvas, pen.area, &listed, page.listed, self.findings());
        };
        let aiming = match &self.mode {
            ReviewMode::Asking(learner) if learner.is_choosing() => {
                Some((&learner.cursor, &page.scene.position))
            }
            _ => None,
        };
        let surround = Surround {
            heading: self.playback.heading(cx.lang),
            headline: (page.headline.clone(), lit),
            message: &page.message,
            aiming,
        };
        surround.draw(canvas, layout, above, below);
    }
}

impl Author<'_> {
    /// A phrase about whoever makes the move with this index, no longer than a headline.
    fn about(&self, turn: usize, phrase: impl Fn(&str) -> String) -> String {
        let name = self.screen.playback.player(turn, self.cx.lang);
        self.canvas
            .fit_name(&name, self.cx.layout.page.width - 2, phrase)
    }

    fn fault(&self, finding: &Finding) -> String {
        let lang = self.cx.lang;
        match finding.fault {
            Fault::Allows => {
                self.about(finding.turn + 1, |name| lang.let_win(finding.played, name))
            }
            Fault::Misses => lang.missed_a_win(finding.played),
        }
    }

    fn attack_begins(&self) -> String {
        self.about(self.screen.playback.shown(), |name| {
            self.cx.lang.can_force_a_win(name)
        })
    }

    /// The reason for a line that begins with the move with this index.
    fn reason(&self, why: Option<&Why>, turn: usize, line: &[Slot]) -> String {
        let Some(why) = why else { return String::new() };
        let last_defence = (turn + line.len()).saturating_sub(2);
        let defender = self.screen.playback.player(last_defence, self.cx.lang);
        self.cx.lang.why(
            why,
            &self.canvas.shorten(&defender, self.cx.layout.panel.width),
        )
    }

    /// It shows nothing that came after the mistake, and marks no threat.
    fn question(&self, finding: &Finding, learner: &Learner) -> ReviewPage {
        let lang = self.cx.lang;
        let &Finding {
            turn,
            before,
            played,
            ..
        } = finding;
        match &learner.refutation {
            Some(refutation) if refutation.loses => return self.loses(before, refutation, turn),
            Some(refutation) => return self.too_slow(before, refutation, turn),
            None => {}
        }
        let mut scene = learner.scene();
        if learner.is_choosing() {
            scene.last = self.screen.playback.game.moves()[..turn].last().copied();
        }
        let remark = learner.remark.as_deref();
        ReviewPage {
            scene,
            headline: self.about(turn, |name| lang.played_here(name, played)),
            message: remark.unwrap_or(lang.find_a_better_move()).into(),
            why: String::new(),
            listed: turn,
        }
    }

    fn praise(&self, finding: &Finding, better: Slot) -> ReviewPage {
        let lang = self.cx.lang;
        let headline = match finding.fault {
            Fault::Allows if is_a_threat(finding.before, better) => {
                self.about(finding.turn + 1, |name| lang.gains_time(better, name))
            }
            Fault::Allows => lang.stops_the_attack(better),
            Fault::Misses => lang.wins_by_force(better),
        };
        ReviewPage {
            scene: Scene::new(finding.before).with_move(better),
            headline,
            message: String::new(),
            why: String::new(),
            listed: finding.turn,
        }
    }

    /// A try at the move with this index, which lets a win slip.
    fn too_slow(&self, before: Position, refutation: &Refutation, turn: usize) -> ReviewPage {
        let lang = self.cx.lang;
        let line = &refutation.line;
        let why = match line.get(1) {
            Some(&defence) => lang.holds_out_with(defence),
            None => String::new(),
        };
        ReviewPage {
            scene: with_line(before, line, None, refutation.pieces_due()),
            headline: lang.not_that_slot(line[0], lang.look_for_a_quick_win()),
            message: String::new(),
            why,
            listed: turn,
        }
    }

    /// A try at the move with this index, which loses the game.
    fn loses(&self, before: Position, refutation: &Refutation, turn: usize) -> ReviewPage {
        let lang = self.cx.lang;
        let line = &refutation.line;
        let why = Why::of_refutation(&before, line);
        let refuted = |name: &str| lang.not_that_slot(line[0], &lang.then_wins(name));
        ReviewPage {
            scene: with_line(before, line, why.as_ref(), refutation.pieces_due()),
            headline: self.about(turn + 1, refuted),
            message: String::new(),
            why: self.reason(why.as_ref(), turn, line),
            listed: turn,
        }
    }

    fn answer(&self, finding: &Finding) -> ReviewPage {
        let why = finding.why();
        ReviewPage {
            scene: with_line(finding.before, &finding.line, why.as_ref(), usize::MAX),
            headline: self.fault(finding),
            message: self.about(finding.turn, |name| self.cx.lang.remedy(finding, name)),
            why: self.reason(why.as_ref(), finding.turn, &finding.line),
            listed: finding.turn + 1,
        }
    }

    fn attack(&self, line: &[Slot]) -> ReviewPage {
        let turn = self.screen.playback.shown();
        let start = *self.screen.playback.game.rewound(turn).position();
        let why = Why::of_win(&start, line);
        ReviewPage {
            scene: with_line(start, line, why.as_ref(), usize::MAX),
            headline: self.attack_begins(),
            message: String::new(),
            why: self.reason(why.as_ref(), turn, line),
            listed: turn,
        }
    }
}

/// At most so many pieces of a line. A threat on the edge is pointed out, with no reply to it.
fn with_line(start: Position, line: &[Slot], why: Option<&Why>, most: usize) -> Scene {
    let threat = why.and_then(Why::edge_threat);
    let length = if threat.is_some() {
        line.len() - 2
    } else {
        line.len()
    };
    let scene = Scene::new(start).with_line(&line[..length.min(most)]);
    match threat {
        Some(threat) if most > length => Scene {
            cursor: Some(threat.cell()),
            mover: threat.edge_of(),
            ..scene
        },
        _ => scene,
    }
}

/// Whether the move threatens to win at once. Such a move may only put an attack off: the
/// attacker answers it, and can then carry on.
fn is_a_threat(mut position: Position, slot: Slot) -> bool {
    let mover = position.mover();
    position.play(slot).is_ok() && position.threats(mover).next().is_some()
}
