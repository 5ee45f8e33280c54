use super::*;
use crate::series::Name;

fn read(line: &str) -> Result<Option<Setting>, BadSetting> {
    Setting::from_line(line, false)
}

#[test]
fn a_value_may_have_quotes_and_a_comment() {
    for value in [
        "fr",
        "\"fr\"",
        "'FR'",
        "fr # moi",
        "« fr » ; moi",
        "\"fr\"#moi",
    ] {
        let line = format!("Language = {value}");
        assert_eq!(read(&line), Ok(Some(Setting::Lang(Lang::French))), "{line}");
    }
    assert_eq!(
        read("turn-board = \"on\" # Bo"),
        Ok(Some(Setting::TurnBoard(true)))
    );
}

#[test]
fn a_name_keeps_its_quotes_and_signs() {
    let name = |text| Name::new(text).unwrap();
    for text in ["\"Ana\" #1 = x", "=", "a==b=", "Zo\u{fffd}", "; Bo"] {
        for change in [
            ProfileChange::Net(name(text), Some(true)),
            ProfileChange::Net(name(text), Some(false)),
            ProfileChange::Offered(name(text), false),
            ProfileChange::StandsFor(name(text), Name::new(text)),
        ] {
            let setting = Setting::Profile(change);
            let mut lines = Vec::new();
            setting.put_in(&mut lines);
            setting.put_in(&mut lines);
            assert_eq!(lines.len(), 1);
            assert_eq!(read(&lines[0]), Ok(Some(setting)));
        }
    }
}

#[test]
fn only_a_known_key_can_have_a_bad_value() {
    for line in [
        "language = klingon",
        "theme =",
        "safety-net =",
        "other-name = M",
        "trace-wins = maybe",
        "puzzle-skill = high",
    ] {
        assert_eq!(read(line).unwrap_err().line, line);
    }
    for line in [
        "",
        "# language = klingon",
        "future = 1",
        "lesson-future = done",
    ] {
        assert_eq!(read(line), Ok(None), "{line}");
    }
}
