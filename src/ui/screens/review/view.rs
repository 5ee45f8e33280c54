//! How a review looks.

use ratatui::style::Style;

use super::{
    ReviewScreen, Stage,
    question::{Question, State},
};
use crate::{
    board::Scene,
    learning::{Fault, Finding, TurningPoint, Why},
    rules::{Position, Slot},
    settings::Lang,
    ui::{
        screen::Context,
        widgets::{Canvas, Pen, Surround, moves},
    },
};

/// A board that leaves the game as it was played, and the words that go with it.
struct Page {
    scene: Scene,
    /// The one thing to know. It fits the strip above a small board.
    headline: String,
    /// What to do, or what would have been better.
    message: String,
    /// The reason, in a sentence or two.
    why: String,
    /// The game's first moves, to list.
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
        let author = Author {
            screen: self,
            canvas,
            cx,
        };
        let page = match (&self.stage, self.finding(), self.attack()) {
            (Stage::Asking(question), ..) => author.question(question),
            (Stage::Explaining, Some(finding), _) => author.answer(finding),
            (Stage::Explaining, None, Some(line)) => author.attack(line),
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

    fn draw_page(&self, canvas: &mut Canvas, cx: &Context, page: &Page) {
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
        if matches!(self.stage, Stage::Asking(_)) {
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
        let aiming = match &self.stage {
            Stage::Asking(question) if question.is_open() => {
                Some((&question.cursor, &question.finding.before))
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
        self.cx
            .lang
            .why(why, &self.canvas.fit(&defender, self.cx.layout.panel.width))
    }

    /// It shows nothing that came after the mistake, and marks no threat.
    fn question(&self, question: &Question) -> Page {
        let lang = self.cx.lang;
        let Finding {
            turn,
            before,
            played,
            fault,
            ..
        } = question.finding;
        let last = self.screen.playback.game.moves()[..turn].last().copied();
        let open = Page {
            scene: Scene {
                last,
                cursor: Some(question.cursor.cell),
                mover: Some(before.mover()),
                ..Scene::new(before)
            },
            headline: self.about(turn, |name| lang.played_here(name, played)),
            message: lang.find_a_better_move().into(),
            why: String::new(),
            listed: turn,
        };
        match &question.state {
            State::Open => open,
            State::Refused(words) => Page {
                message: words.clone(),
                ..open
            },
            State::Tried(slot) => Page {
                scene: with_move(before, *slot),
                ..open
            },
            State::Right(slot) => Page {
                scene: with_move(before, *slot),
                headline: match fault {
                    Fault::Allows if is_a_threat(before, *slot) => {
                        self.about(turn + 1, |name| lang.gains_time(*slot, name))
                    }
                    Fault::Allows => lang.stops_the_attack(*slot),
                    Fault::Misses => lang.wins_by_force(*slot),
                },
                message: String::new(),
                ..open
            },
            State::Wrong {
                line, loses: false, ..
            } => Page {
                scene: with_line(before, line, None, question.pieces_shown()),
                headline: lang.not_that_slot(line[0], lang.look_for_a_quick_win()),
                why: match line.get(1) {
                    Some(&defence) => lang.holds_out_with(defence),
                    None => String::new(),
                },
                message: String::new(),
                ..open
            },
            State::Wrong {
                line, loses: true, ..
            } => {
                let why = Why::of_refutation(&before, line);
                let refuted = |name: &str| lang.not_that_slot(line[0], &lang.then_wins(name));
                Page {
                    scene: with_line(before, line, why.as_ref(), question.pieces_shown()),
                    headline: self.about(turn + 1, refuted),
                    why: self.reason(why.as_ref(), turn, line),
                    message: String::new(),
                    ..open
                }
            }
        }
    }

    fn answer(&self, finding: &Finding) -> Page {
        let why = finding.why();
        Page {
            scene: with_line(finding.before, &finding.line, why.as_ref(), usize::MAX),
            headline: self.fault(finding),
            message: self.about(finding.turn, |name| self.cx.lang.remedy(finding, name)),
            why: self.reason(why.as_ref(), finding.turn, &finding.line),
            listed: finding.turn + 1,
        }
    }

    fn attack(&self, line: &[Slot]) -> Page {
        let turn = self.screen.playback.shown();
        let start = *self.screen.playback.game.rewound(turn).position();
        let why = Why::of_win(&start, line);
        Page {
            scene: with_line(start, line, why.as_ref(), usize::MAX),
            headline: self.attack_begins(),
            message: String::new(),
            why: self.reason(why.as_ref(), turn, line),
            listed: turn,
        }
    }
}

fn with_move(before: Position, slot: Slot) -> Scene {
    let mut position = before;
    match position.play(slot) {
        Ok(()) => Scene {
            last: Some(slot),
            ..Scene::new(position)
        },
        Err(_) => Scene::new(before),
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

/// Such a move may only put an attack off, since the attacker must answer it first.
fn is_a_threat(mut position: Position, slot: Slot) -> bool {
    let mover = position.mover();
    position.play(slot).is_ok() && position.threats(mover).next().is_some()
}
