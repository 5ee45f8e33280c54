//! How screens look: snapshots, and what must hold on all of them at any size and in any theme.

use ratatui::style::Color;

use super::{rig::*, tour::tour};
use crate::{
    board::{Depth, Display},
    settings::{Lang, ThemeName},
    typeset::Charset,
};

#[test]
fn main_screens() {
    let mut middle = Rig::playing(&format!("{SINGLES} [BestOf \"3\"] {MIDDLE}"));
    insta::assert_snapshot!("start", Rig::home().text());
    insta::assert_snapshot!("set_up", Rig::home().click("Set up").keys("↑→↓Ana").text());
    insta::assert_snapshot!("singles", middle.keys("←↑").text());
    insta::assert_snapshot!("compact", middle.resize(40, 15).text());
    middle.app.settings.theme = ThemeName::Mono;
    insta::assert_snapshot!("enclosure", middle.resize(80, 24).keys("⏎").text());
    let mut doubles = Rig::playing(&format!("{DOUBLES} [ClockMinutes \"2\"] d6 e5"));
    doubles.app.display.charset = Charset::Ascii;
    insta::assert_snapshot!("doubles", doubles.text());
    insta::assert_snapshot!("rules", Rig::home().keys("?→→").text());
}

#[test]
fn no_text_is_cut_or_dropped_in_either_language() {
    let mut cut = Vec::new();
    for lang in Lang::ALL {
        tour(lang, [SINGLES, DOUBLES], &mut |rig| {
            for (width, height) in [(40, 15), (64, 26), (80, 23), (80, 24), (120, 40)] {
                let mut buffer = rig.resize(width, height).frame().0;
                let dropped = rig
                    .app
                    .visit(&mut buffer, None, |canvas| canvas.dropped_text);
                let text = rig.text();
                if dropped || text.contains('…') {
                    cut.push(text);
                }
            }
        });
    }
    assert!(cut.is_empty(), "{}", cut.join("\n"));
}

#[test]
fn in_the_smallest_window_some_key_always_leads_on_or_back() {
    for lang in Lang::ALL {
        tour(lang, [SINGLES, DOUBLES], &mut |rig| {
            let text = rig.resize(40, 15).text();
            let shows = |key: &str| text.contains(&format!("{key} "));
            let has_a_way_on = shows(lang.enter()) || shows(lang.escape());
            assert!(has_a_way_on, "{text}");
        });
    }
}

#[test]
fn every_screen_survives_any_size_and_any_name() {
    let singles = format!(
        "[Red \"{}\"] [White \"👨‍👩‍👧 山田\u{1b}[2J e\u{301}\"]",
        "é".repeat(200)
    );
    let doubles = format!(
        "{singles} [Red2 \"{}\"] [White2 \"\u{301}\"]",
        "太".repeat(200)
    );
    let mut rng = fastrand::Rng::with_seed(1);
    tour(Lang::French, [&singles, &doubles], &mut |rig| {
        let random = std::iter::repeat_with(|| (rng.u16(1..140), rng.u16(1..50))).take(12);
        for (width, height) in
            random.chain([(1, 1), (500, 1), (1, 200), (500, 200), (40, 15), (80, 24)])
        {
            let (buffer, cursor) = rig.resize(width, height).frame();
            assert!(cursor.is_none_or(|at| buffer.area.contains(at)));
            assert!(
                !buffer
                    .content
                    .iter()
                    .any(|cell| cell.symbol().contains(char::is_control))
            );
            rig.app.target_at(Position::new(width / 3, height - 1));
        }
    });
}

#[test]
fn long_and_wide_names_move_nothing_else() {
    let columns = |name: &str| {
        let (buffer, _) = Rig::playing(&format!("[Red \"{name}\"] [White \"{name}\"] f6")).frame();
        let marks = buffer
            .area
            .positions()
            .filter(|&at| "▒█".contains(buffer[at].symbol()));
        marks.collect::<Vec<_>>()
    };
    for name in ["Zoé", "山田太郎", "🎲🎲", &"x".repeat(200)] {
        assert_eq!(columns(name), columns("Ana"));
    }
}

#[test]
fn each_terminal_gets_only_what_it_has() {
    tour(Lang::French, [SINGLES, DOUBLES], &mut |rig| {
        for (theme, size) in ThemeName::ALL
            .into_iter()
            .zip([(80, 24), (40, 15)].into_iter().cycle())
        {
            rig.resize(size.0, size.1);
            let before = std::mem::replace(&mut rig.app.settings.theme, theme);
            rig.app.display = Display {
                charset: Charset::Ascii,
                depth: Depth::Sixteen,
                mouse: false,
            };
            assert!(rig.text().is_ascii());
            rig.app.display.charset = Charset::Console;
            assert_eq!(Charset::Console.show(&rig.text()), rig.text());
            for cell in rig.frame().0.content {
                match theme {
                    ThemeName::Mono => assert_eq!((cell.fg, cell.bg), (Color::Reset, Color::Reset)),
                    _ => assert!(matches!(
                        (cell.fg, cell.bg),
                        (Color::Indexed(..16), Color::Indexed(..8))
                    )),
                }
            }
            rig.app.settings.theme = before;
            rig.app.display = Display::default();
        }
        rig.resize(80, 24);
    });
}

#[test]
fn the_windows_console_gets_only_the_blocks_and_lines_of_code_page_437() {
    let is_lacking = |glyph: char| {
        ('\u{2190}'..='\u{2bff}').contains(&glyph) && !"←↑→↓↔↕─│┌┐└┘═║╔╗╚╝▀▄█░▒".contains(glyph)
    };
    tour(Lang::English, [SINGLES, DOUBLES], &mut |rig| {
        rig.app.display.charset = Charset::Cp437;
        for (theme, width, height) in [
            (ThemeName::Mono, 40, 15),
            (ThemeName::Contrast, 80, 24),
            (ThemeName::Light, 80, 23),
            (ThemeName::Default, 40, 15),
            (ThemeName::Default, 140, 50),
            (ThemeName::Default, 80, 24),
        ] {
            rig.app.settings.theme = theme;
            let text = rig.resize(width, height).text();
            assert!(!text.contains(is_lacking), "{text}");
        }
        rig.app.display = Display::default();
    });
}

#[test]
fn the_lower_band_is_unbroken_where_the_letters_stand_on_it() {
    let mut rig = Rig::playing("");
    let (buffer, _) = rig.resize(80, 23).keys(":a6⎋").frame();
    let first = rig.find("b   c");
    let last = rig.find("j   k");
    let band: Vec<_> = (first.x..=last.x).map(|x| &buffer[(x, first.y)]).collect();
    assert!(band.iter().all(|cell| cell.bg == band[0].bg));
    assert_ne!(band[0].bg, buffer[rig.find("a   b")].bg);
}

#[test]
fn every_colour_theme_paints_its_own_background() {
    for theme in [ThemeName::Default, ThemeName::Light, ThemeName::Contrast] {
        let mut rig = Rig::playing(&format!("[Red \"山田\"] {MIDDLE}"));
        rig.app.settings.theme = theme;
        for cell in rig.frame().0.content {
            assert_ne!(cell.fg, Color::Reset);
            assert_ne!(cell.bg, Color::Reset);
        }
    }
}

#[test]
fn four_long_names_fit_with_their_seats_whoever_is_up() {
    let names = ["Marie-Claire", "Grandpa Joe", "Zoé", "Jean-Pierre"];
    let tags = ["Red", "White", "Red2", "White2"]
        .iter()
        .zip(names)
        .map(|(tag, name)| format!("[{tag} \"{name}\"]"));
    let table: String = tags.collect();
    for lang in Lang::ALL {
        let mut rig = Rig::playing(&format!("{table} [ClockMinutes \"10\"]"));
        rig.app.settings.lang = lang;
        rig.shows(lang.no_conferring());
        for (name, slot) in names.into_iter().zip(["f6", "b2", "j2", "j10"]) {
            rig.shows(&lang.to_move(name));
            for name in names {
                rig.shows(name);
            }
            rig.place(slot).lacks(lang.no_conferring()).lacks("…");
        }
        rig.shows("← Grandpa Joe")
            .shows("↑ Zoé")
            .shows("→ Jean-Pierre");
    }
}
