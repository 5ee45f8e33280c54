//! A match being played.

use ratatui::{layout::Rect, style::Style};

use super::{
    board::{self, Scene},
    canvas::Canvas,
    keybar::Prompt,
    layout::Layout,
    moves,
    panel::{self, Players},
    stage::{Stage, banner_width, cursor_message},
};
use crate::{
    series::{BestOf, Ending, Forfeit, Mode},
    settings::Lang,
    ui::{app::App, screens::Table},
};

/// The board without its cursor.
pub(super) fn scene(app: &App, table: &Table) -> Scene {
    let game = table.series().game();
    Scene {
        facing: table.facing(&app.settings),
        last: game.moves().last().copied(),
        mover: game.ending().is_none().then(|| game.position().mover()),
        mark_threats: app.settings.mark_threats,
        ..Scene::new(*game.position())
    }
}

pub(super) fn draw(canvas: &mut Canvas, layout: &Layout, app: &App, table: &Table) {
    let (theme, series) = (canvas.theme, table.series());
    let game = series.game();
    let mut scene = scene(app, table);
    scene.ghost = scene
        .mover
        .filter(|_| series.computer_to_move().is_none())
        .map(|it| (table.cursor.slot, it));
    board::draw(canvas, &layout.grid, &scene);
    board::targets(canvas, &layout.grid, scene.facing);

    let mut stage = match game.ending() {
        None => in_play(canvas, layout, app, table),
        Some(ending) => ended(canvas, layout, table, ending),
    };
    if let Some(notice) = &app.notice {
        (stage.message, stage.message_style) = (notice.clone(), theme.palette.accent.bold());
    }
    let heading_width = canvas.width(&stage.heading);
    let free = stage.draw(canvas, layout);
    let players = Players { game, facing: scene.facing, score: Some(series.score()) };
    let mut pen = canvas.pen(free);
    if let Some(error) = app.save_error {
        let reason = theme.lang.not_saved(error);
        let words = match layout.is_stacked() {
            true => theme.lang.not_saved_short().into(),
            false => format!("{reason} {}", theme.lang.printed_on_exit()),
        };
        let area = pen.take_last(pen.rows_for(&words));
        pen.canvas.pen(area).paragraph(&words, theme.palette.accent.reversed().bold());
    }
    if layout.is_stacked() {
        players.draw_narrow(&mut pen, layout);
    } else {
        // Beside the heading if it fits there, and else under it.
        let score = theme.lang.score(series, layout.panel.width.into());
        let below = heading_width + 2 + pen.canvas.width(&score) > layout.panel.width;
        pen.canvas.write_right(
            Rect { y: layout.panel.y + u16::from(below), ..layout.panel },
            &score,
            Style::new(),
        );
        players.draw_wide(&mut pen);
    }
    let rest = pen.area;
    moves::draw(canvas, rest, game, game.moves().len(), None);
}

fn heading(canvas: &Canvas, layout: &Layout, table: &Table) -> String {
    let (lang, series) = (canvas.theme.lang, table.series());
    let full = lang.game_number(series.number(), series.terms().best_of.map(BestOf::games));
    if canvas.width(&full) <= layout.panel.width {
        full
    } else {
        lang.game_number(series.number(), None)
    }
}

fn in_play(canvas: &Canvas, layout: &Layout, app: &App, table: &Table) -> Stage {
    let (theme, lang, game) = (canvas.theme, canvas.theme.lang, table.series().game());
    let (seating, seat) = (&game.terms().seating, game.seat_to_move());
    let thinking = table.series().computer_to_move().is_some();
    let turn = |name: &str| if thinking { lang.is_thinking(name) } else { lang.to_move(name) };
    let width =
        banner_width(layout).min(layout.strips.map_or(layout.panel.width - 2, |_| u16::MAX));
    let sides = lang.sides(table.facing(&app.settings).line(seat.colour()));

    let mut lines = Vec::new();
    let last = game.moves().last().copied();
    // Just after a move the cursor is on the new piece, which the next line names.
    let on_last = last == Some(table.cursor.slot) && table.cursor.typed.is_none();
    if !thinking && !on_last {
        lines.push(cursor_message(canvas, &table.cursor, game.position()));
    }
    if table.cursor.typed.is_none() && (lines.is_empty() || !layout.is_stacked()) {
        lines.push(last.map_or(lang.or_ring().into(), |slot| {
            let name = lang.player(seating, game.seat_at(game.moves().len() - 1));
            canvas.fit_name(&name, width, |name| lang.played(name, slot))
        }));
    }
    let mut prompts = vec![
        Prompt::arrows("←↑↓→", lang.key_move(), None, 1),
        Prompt::enter(lang, lang.key_place()),
        Prompt::letter('u', lang.key_undo(), 2),
    ];
    prompts
        .extend((seating.mode == Mode::Singles).then(|| Prompt::letter('i', lang.key_hint(), 5)));
    prompts.extend(always(lang));
    Stage {
        heading: heading(canvas, layout, table),
        banner: (
            canvas.fit_name(&lang.player(seating, seat), width, turn),
            lang.goal(lang.colour(seat.colour()), sides),
        ),
        banner_style: theme.palette.shades[seat.colour()].text,
        message: lines.join("\n"),
        message_style: theme.palette.accent,
        prompts,
        typing: table.cursor.typed.is_some(),
    }
}

fn ended(canvas: &Canvas, layout: &Layout, table: &Table, ending: Ending) -> Stage {
    let (lang, series) = (canvas.theme.lang, table.series());
    let game = series.game();
    let mut message = lang.explanation(game, ending);
    if !layout.is_stacked() {
        let starter = canvas.fit(&lang.player(&game.terms().seating, game.next_starter()), 14);
        let next = series
            .decision()
            .map_or(lang.next_starter(&starter), |_| lang.see_match_result().into());
        message = format!("{message}\n{next}");
    }
    let mut prompts = vec![
        Prompt::enter(lang, lang.key_next()),
        Prompt::letter('v', lang.key_replay(), 1),
        Prompt::letter('a', lang.key_review(), 2),
    ];
    let stands = matches!(ending, Ending::Forfeit(_, Forfeit::Time));
    prompts.extend((!stands).then(|| Prompt::letter('u', lang.key_undo(), 3)));
    prompts.extend(always(lang));
    let (banner, banner_style) = panel::result(canvas, layout, game, ending);
    Stage {
        heading: heading(canvas, layout, table),
        banner,
        banner_style,
        message,
        message_style: canvas.theme.palette.accent,
        prompts,
        typing: false,
    }
}

fn always(lang: Lang) -> [Prompt; 3] {
    [
        Prompt::letter('?', lang.key_help(), 0),
        Prompt::escape(lang, lang.key_menu(), 4),
        Prompt::letter('q', lang.key_quit(), 3),
    ]
}
