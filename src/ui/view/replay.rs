//! A replay, and its review.

use super::{
    board::{self, Scene},
    canvas::Canvas,
    keybar::Prompt,
    layout::Layout,
    moves,
    panel::{self, Players},
    stage::Stage,
};
use crate::{
    engine::Mark,
    series::Game,
    settings::Lang,
    ui::{app::App, event::Arrow, screens::Replay},
};

pub(super) fn draw(canvas: &mut Canvas, layout: &Layout, app: &App, replay: &Replay) {
    let (theme, lang, game) = (canvas.theme, canvas.theme.lang, &replay.so_far());
    let mark = replay.shown.checked_sub(1).and_then(|turn| replay.review.as_ref()?.mark(turn));
    let scene = Scene {
        last: game.moves().last().copied(),
        ghost: mark.and_then(Mark::better).map(|better| (better, !game.position().mover())),
        mark_threats: app.settings.mark_threats,
        ..Scene::new(*game.position())
    };
    board::draw(canvas, &layout.grid, &scene);

    let title = if replay.review.is_some() { lang.review_title() } else { lang.replay_title() };
    let progress = lang.move_of(replay.shown, replay.game().moves().len());
    let (banner, banner_style) = match game.ending() {
        Some(ending) => panel::result(canvas, layout, game, ending),
        None if layout.is_stacked() => {
            ((format!("{title} · {progress}"), String::new()), theme.palette.accent)
        }
        None => ((title.into(), progress), theme.palette.accent),
    };
    let mut prompts = vec![
        Prompt::arrows("←", lang.key_previous(), Some(Arrow::Left), 0),
        Prompt::arrows("→", lang.key_next(), Some(Arrow::Right), 0),
    ];
    if replay.series.number() > 1 {
        prompts.push(Prompt::arrows("↑↓", lang.key_game(), Some(Arrow::Down), 3));
    }
    prompts.extend([
        match &replay.review {
            Some(review) if review.mistakes().count() > 0 => {
                Prompt::letter('n', lang.key_mistake(), 2)
            }
            _ => Prompt::letter('a', lang.key_review(), 2),
        },
        Prompt::letter('p', lang.key_play_on(), 1),
        Prompt::escape(lang, lang.key_back(), 4),
    ]);
    let stage = Stage {
        heading: lang.game_number(replay.index + 1, Some(replay.series.number())),
        banner,
        banner_style,
        message: app.notice.clone().unwrap_or_else(|| message(lang, replay, game, mark)),
        message_style: theme.palette.accent,
        prompts,
        typing: false,
    };
    let free = stage.draw(canvas, layout);
    let players = Players { game, facing: scene.facing, score: None };
    let mut pen = canvas.pen(free);
    if layout.is_stacked() {
        players.draw_narrow(&mut pen, layout)
    } else {
        players.draw_wide(&mut pen)
    }
    let rest = pen.area;
    moves::draw(canvas, rest, replay.game(), replay.shown, replay.review.as_ref());
}

fn message(lang: Lang, replay: &Replay, game: &Game, mark: Option<Mark>) -> String {
    let last = game.moves().last().copied();
    match (&replay.review, last.zip(mark), game.ending()) {
        (Some(review), ..) if replay.job().is_some() => {
            let (done, total) = review.progress();
            lang.reviewing(done, total)
        }
        (Some(review), ..)
            if replay.shown == replay.game().moves().len() && review.is_spotless() =>
        {
            lang.no_mistakes().into()
        }
        (_, Some((slot, mark)), _) => lang.mark(slot, mark),
        (_, _, Some(ending)) => lang.explanation(game, ending),
        _ => last
            .and_then(|slot| Some(lang.joins(slot, slot.ends(!game.position().mover())?)))
            .unwrap_or_else(|| lang.replay_keys().into()),
    }
}
