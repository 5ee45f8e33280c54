//! Menus, beside the board where there is room for both.

use ratatui::style::Style;

use super::{
    board::{self, Scene},
    canvas::Canvas,
    keybar::{self, Prompt},
    layout::Layout,
    pen::Pen,
    table,
};
use crate::{
    series::{Decision, Series},
    settings::{Lang, Settings},
    text,
    ui::{
        action::{Action, Drastic, Preference},
        app::App,
        screens::{Menu, Table, Topic},
    },
};

pub(super) fn draw(canvas: &mut Canvas, layout: &Layout, app: &App, menu: &Menu) {
    let (palette, lang) = (&canvas.theme.palette, canvas.theme.lang);
    let scene = backdrop(app, menu).filter(|_| !layout.is_stacked());
    if let Some(scene) = &scene {
        board::draw(canvas, &layout.grid, scene);
    }
    let mut pen = canvas.pen(if scene.is_some() { layout.panel } else { layout.sheet });
    pen.take(u16::from(scene.is_some()));
    introduce(&mut pen, app, menu);
    pen.gap(menu.items.len() + 2);
    for (index, action) in menu.items.iter().enumerate() {
        let (mut row, style) = pen.item(index, index == menu.selected);
        if let &Action::Adjust(preference, _) = action {
            row = pen.choice(row, index, value(preference, &app.settings), style);
        }
        pen.canvas.write(row, &label(lang, &menu.topic, action), style);
    }
    pen.gap(2);
    match &app.notice {
        Some(notice) => pen.paragraph(notice, palette.accent),
        None => pen.paragraph(&about(lang, menu, pen.area.width), palette.quiet),
    }
    let leave = match menu.topic {
        Topic::Home(_) => Prompt::letter('q', lang.key_quit(), 1),
        _ => Prompt::escape(lang, lang.key_back(), 1),
    };
    let prompts = vec![
        Prompt::arrows("↑↓", lang.key_choose(), None, 2),
        Prompt::enter(lang, lang.key_select()),
        leave,
    ];
    keybar::draw(canvas, layout.keys, prompts);
}

/// The game that the menu is about, or else a sample.
fn backdrop(app: &App, menu: &Menu) -> Option<Scene> {
    let of = |series: &Series| Scene::new(*series.game().position());
    match &menu.topic {
        Topic::Result | Topic::Confirm(Drastic::Delete(_)) => None,
        Topic::Saved(entry) => entry.record.as_ref().ok().map(|record| of(&record.series)),
        Topic::Home(Some(series)) if menu.selected == 0 => Some(of(series)),
        _ => Some(
            app.table().map_or_else(|| Scene::new(text::showcase()), |it| table::scene(app, it)),
        ),
    }
}

fn introduce(pen: &mut Pen, app: &App, menu: &Menu) {
    let (lang, title) = (pen.canvas.theme.lang, pen.canvas.theme.palette.accent.bold());
    let series = app.table().map(Table::series);
    let words = match &menu.topic {
        Topic::Home(_) => {
            pen.line(lang.title(), title);
            return pen.paragraph(lang.tagline(), Style::new());
        }
        Topic::Result => return series.map_or((), |series| results(pen, series, menu.items.len())),
        Topic::Pause => lang.paused().into(),
        Topic::Settings => lang.settings().into(),
        Topic::Lessons => lang.learn().into(),
        Topic::Saved(entry) => match &entry.record {
            Ok(record) => lang.score(&record.series, pen.area.width.into()),
            Err(error) => lang.load_error_briefly(error),
        },
        Topic::Confirm(Drastic::Resign) => {
            let team =
                series.map(|it| lang.team(&it.terms().seating, it.game().position().mover()));
            lang.ask_resign(&pen.canvas.fit(&team.unwrap_or_default(), pen.area.width - 2))
        }
        Topic::Confirm(Drastic::Restart) => lang.ask_restart().into(),
        Topic::Confirm(Drastic::NewMatch) => lang.ask_new_match().into(),
        Topic::Confirm(Drastic::Delete(_)) => lang.ask_delete().into(),
    };
    pen.paragraph(&words, title);
}

/// The end of a match, with as many of its games as fit above the menu, the latest kept.
fn results(pen: &mut Pen, series: &Series, items: usize) {
    let (theme, lang, seating) = (pen.canvas.theme, pen.canvas.theme.lang, &series.terms().seating);
    let width = pen.area.width;
    let decision = series.decision().unwrap_or(Decision::Tied);
    let (team, style) = match decision {
        Decision::Won(colour) => (lang.team(seating, colour), theme.palette.shades[colour].text),
        Decision::Tied => (String::new(), theme.palette.accent),
    };
    let words =
        pen.canvas.fit_name(&team, width - 1, |team| lang.decision(seating, decision, team));
    let banner = pen.take(1);
    pen.canvas.tint(banner, style.reversed());
    pen.canvas.write(banner, &format!(" {words}"), style.reversed().bold());
    pen.line(&lang.score(series, width.into()), Style::new().bold());
    pen.gap(series.number() + items + 1);
    let room = usize::from(pen.area.height).saturating_sub(items);
    for (index, game) in series.games().enumerate().skip(series.number().saturating_sub(room)) {
        let (seating, row) = (&game.terms().seating, pen.take(1));
        let row = pen.canvas.write(row, &format!("{:>2}. ", index + 1), theme.palette.quiet);
        let moves = if width > Layout::SMALLEST.width {
            lang.moves(game.moves().len())
        } else {
            String::new()
        };
        let row = pen.canvas.write_right(row, &moves, theme.palette.quiet);
        let Some(ending) = game.ending() else {
            pen.canvas.write(row, lang.unfinished(), theme.palette.quiet);
            continue;
        };
        let winner =
            ending.winner().map(|it| (lang.team(seating, it), theme.palette.shades[it].text));
        let (team, style) = winner.unwrap_or_default();
        let words =
            pen.canvas.fit_name(&team, row.width, |team| lang.result(seating, ending, team));
        pen.canvas.write(row, &words, style);
    }
}

fn label(lang: Lang, topic: &Topic, action: &Action) -> String {
    match (action, topic) {
        (Action::Do(step), _) => {
            return lang.yes(&label(lang, topic, &Action::Ask(step.clone())).to_lowercase());
        }
        (&Action::Lesson(lesson), _) => {
            return format!("{}. {}", lesson as usize + 1, lang.lesson(lesson).title);
        }
        (Action::Close, Topic::Pause) => lang.back_to_game(),
        (Action::Close, Topic::Confirm(_)) => lang.no(),
        (Action::Resume(_), Topic::Home(_)) => lang.continue_match(),
        (Action::Resume(_), _) => lang.resume(),
        (Action::Singles, _) => lang.play_singles(),
        (Action::Doubles, _) => lang.play_doubles(),
        (Action::SetUp, _) => lang.set_up(),
        (Action::Lessons, _) => lang.learn(),
        (Action::Rules, _) => lang.rules(),
        (Action::Archive, _) => lang.past_matches(),
        (Action::Settings, _) => lang.settings(),
        (Action::Quit, _) => lang.quit(),
        (Action::StartScreen, _) => lang.start_screen(),
        (Action::Rematch, _) => lang.rematch(),
        (Action::Replay(_) | Action::ReplayGame, _) => lang.replay_title(),
        (Action::Ask(Drastic::Resign), _) => lang.resign(),
        (Action::Ask(Drastic::Restart), _) => lang.restart(),
        (Action::Ask(Drastic::NewMatch), _) => lang.new_match(),
        (Action::Ask(Drastic::Delete(_)), _) => lang.delete(),
        (Action::Adjust(Preference::Lang, _), _) => lang.language(),
        (Action::Adjust(Preference::Theme, _), _) => lang.theme(),
        (Action::Adjust(Preference::MarkThreats, _), _) => lang.mark_threats(),
        (Action::Adjust(Preference::TurnBoard, _), _) => lang.turn_board(),
        _ => lang.back(),
    }
    .into()
}

fn value(preference: Preference, settings: &Settings) -> &'static str {
    let lang = settings.lang;
    match preference {
        Preference::Lang => lang.own_name(),
        Preference::Theme => lang.theme_name(settings.theme),
        Preference::MarkThreats => lang.switch(settings.mark_threats),
        Preference::TurnBoard => lang.switch(settings.turn_board),
    }
}

/// A line on the selected item.
fn about(lang: Lang, menu: &Menu, width: u16) -> String {
    match (menu.items.get(menu.selected), &menu.topic) {
        (Some(Action::Resume(_)), Topic::Home(Some(series))) => {
            let moves = lang.moves(series.game().moves().len());
            let game = lang.game_number(series.number(), None);
            return format!("{}\n{game}, {moves}", lang.score(series, width.into()));
        }
        (Some(Action::Singles), _) => lang.about_singles(),
        (Some(Action::Doubles), _) => lang.about_doubles(),
        (Some(Action::SetUp), _) => lang.about_set_up(),
        (Some(Action::Lessons), _) => lang.about_learn(),
        (Some(Action::Archive), _) => lang.about_past_matches(),
        (Some(Action::Adjust(Preference::MarkThreats, _)), _) => lang.about_mark_threats(),
        (Some(Action::Adjust(Preference::TurnBoard, _)), _) => lang.about_turn_board(),
        _ => "",
    }
    .into()
}
