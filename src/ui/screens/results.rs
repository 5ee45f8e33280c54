//! The end of a match.

use ratatui::{
    layout::{Rect, Size},
    style::Style,
};

use super::menu::{Item, Menu, MenuKind};
use crate::{
    board::{Grid, MINIATURE, Scene},
    series::{Decision, Ending, Game, Series},
    session::Command,
    settings::Settings,
    ui::{
        route::Route,
        screen::Context,
        widgets::{Canvas, Pen, centred},
    },
};

const MENU_WIDTH: u16 = 24;
/// With more rows than this left, there is room for gaps.
const ROOMY: usize = 20;
/// A taller page has the rest as margins.
const TALLEST: u16 = 36;

pub(in crate::ui) fn results(series: Series) -> Menu {
    let (terms, is_doubles) = (series.terms().clone(), series.can_change_partners());
    let items = move |&Settings { lang, .. }: &Settings| {
        let mut items = vec![Item::new(lang.rematch(), Route::Command(Command::Rematch))];
        items.extend(is_doubles.then(|| {
            Item::new(
                lang.change_partners(),
                Route::Command(Command::ChangePartners),
            )
        }));
        items.extend([
            Item::new(lang.replay_title(), Route::LookBack),
            Item::new(lang.new_match(), Route::SetUp(terms.clone())),
            Item::new(lang.start_screen(), Route::Home),
        ]);
        items
    };
    Menu::new(MenuKind::Outcome, items, move |canvas, cx, _, rows| {
        scenery(canvas, cx, &series, rows)
    })
}

/// The winners, the score, and a board of each game.
fn scenery(canvas: &mut Canvas, cx: &Context, series: &Series, items: u16) -> Rect {
    let (palette, lang, seating, page) = (
        &canvas.theme.palette,
        cx.lang,
        &series.terms().seating,
        cx.layout.page,
    );
    let decision = series.decision().unwrap_or(Decision::Tied);
    let team = decision
        .winner()
        .map(|it| lang.team(seating, it))
        .unwrap_or_default();
    let style = decision
        .winner()
        .map_or(palette.accent.reversed(), |it| palette.shades[it].lit);
    let words = canvas.fit_name(&team, page.width - 2, |team| {
        lang.decision(seating, decision, team)
    });
    canvas.keys = cx.layout.keys(Rect {
        x: cx.layout.sheet.x,
        width: cx.layout.sheet.width,
        ..page
    });
    let mut pen = canvas.pen(page);
    pen.take(page.height.saturating_sub(TALLEST) / 2);
    let banner = pen.take(if cx.layout.is_stacked() { 1 } else { 3 });
    pen.canvas.tint(banner, style);
    pen.canvas.write_centred(
        Rect {
            y: banner.y + banner.height / 2,
            ..banner
        },
        &words,
        style,
    );
    pen.gap(ROOMY);
    pen.centred(&lang.score(series, page.width.into()), Style::new().bold());
    pen.gap(ROOMY);
    games(&mut pen, series, items);
    pen.gap(items.into());
    centred(pen.area, MENU_WIDTH)
}

/// The largest boards that show every game, or else miniatures of the latest.
fn games(pen: &mut Pen, series: &Series, items: u16) {
    let (width, height) = (pen.area.width, pen.area.height - items);
    // The last row of boards needs no gap below it.
    let (with_caption, height) = (
        |size: Size| Size::new(size.width + 2, size.height + 2),
        height + 1,
    );
    let across = |size: Size| usize::from((width + 2) / size.width);
    let room = |size: Size| across(size) * usize::from(height / size.height);
    let grid = (1..=2)
        .rev()
        .map(Grid::bare)
        .find(|it| room(with_caption(it.area.as_size())) >= series.number());
    let size = with_caption(grid.map_or(MINIATURE, |it| it.area.as_size()));
    let shown: Vec<_> = series
        .games()
        .zip(1..)
        .skip(series.number().saturating_sub(room(size)))
        .collect();
    for row in shown.chunks(across(size)) {
        let area = centred(
            pen.take(size.height.min(pen.area.height - items)),
            size.width * row.len() as u16 - 2,
        );
        for (&(game, number), x) in row.iter().zip((area.x..).step_by(size.width.into())) {
            let (place, scene) = (
                Rect {
                    x,
                    width: size.width - 2,
                    ..area
                },
                Scene::new(*game.position()),
            );
            match grid {
                Some(grid) => pen.canvas.board(&grid.at(x, place.y + 1), &scene),
                None => pen.canvas.miniature(
                    Rect {
                        y: place.y + 1,
                        ..place
                    },
                    &scene,
                ),
            }
            caption(pen.canvas, place, game, number);
        }
    }
}

fn caption(canvas: &mut Canvas, row: Rect, game: &Game, number: usize) {
    let (palette, lang) = (&canvas.theme.palette, canvas.theme.lang);
    let (name, style) = match (game.ending(), game.ending().and_then(Ending::winner)) {
        (_, Some(winner)) => (
            lang.team(&game.terms().seating, winner),
            palette.shades[winner].text,
        ),
        (Some(_), None) => (lang.drawn().into(), palette.quiet),
        (None, None) => ("-".into(), palette.quiet),
    };
    let rest = canvas.write(row, &format!("{number}. "), palette.quiet);
    let rest = canvas.write(rest, &name, style);
    let how = game
        .ending()
        .filter(|it| it.winner().is_some())
        .map(|it| lang.won_how(it))
        .unwrap_or_default();
    if canvas.width(how) < rest.width {
        canvas.write(rest, &format!(" {how}"), palette.quiet);
    }
}
