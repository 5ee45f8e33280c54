//! How a review looks.

use ratatui::style::Style;

use super::{
    ReviewMode, ReviewScreen,
    author::{Author, ReviewPage},
};
use crate::{
    board::Scene,
    learning::{Review, TurningPoint},
    settings::Lang,
    ui::{
        Context,
        widgets::{Canvas, Pen, Surround, moves},
    },
};

impl ReviewScreen {
    pub(super) fn view(&self, canvas: &mut Canvas, cx: &Context) {
        canvas.introduce_table(&self.playback.game.terms().seating);
        let author = Author {
            screen: self,
            canvas,
            cx,
        };
        if let Some(page) = author.page() {
            return self.draw_page(canvas, cx, &page);
        }
        let title = self.playback.title(cx.lang.review_title(), cx.lang);
        let caption = self.caption(&author);
        self.playback
            .draw(canvas, cx, &title, &caption, self.findings());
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
        let turning_mistake = self.review.as_ref().and_then(Review::turning_mistake);
        match self.finding() {
            Some(finding) if Some(finding) == turning_mistake => {
                lang.turning_point(finding.turn + 1)
            }
            _ => self.playback.title(lang.review_title(), lang),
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
        let lit = palette.shades[game.seat_at(page.turn).colour()].lit;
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
        let mut heading = self.playback.heading(cx.lang);
        if layout.is_stacked() {
            // There is no room for the title, which has the move's number.
            heading.short = cx.lang.move_number(page.turn + 1);
            heading.full = format!("{} · {}", heading.full, heading.short);
        }
        let surround = Surround {
            heading,
            headline: (page.headline.clone(), lit),
            message: &page.message,
            aiming,
        };
        surround.draw(canvas, layout, above, below);
    }
}
