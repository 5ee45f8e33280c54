use super::*;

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
        assert_eq!(
            Setting::from_line(&line),
            Ok(Some(Setting::Lang(Lang::French))),
            "{line}"
        );
    }
    assert_eq!(
        Setting::from_line("turn-board = \"on\" # Bo"),
        Ok(Some(Setting::TurnBoard(true)))
    );
}

#[test]
fn a_name_keeps_its_quotes_and_signs() {
    let setting = Setting::Name(Seat::Red, Name::new("\"Ana\" #1 = x"));
    let (key, value) = setting.entry();
    assert_eq!(
        Setting::from_line(&format!("{key} = {value}")),
        Ok(Some(setting))
    );
}

#[test]
fn only_a_known_key_can_have_a_bad_value() {
    for line in [
        "language = klingon",
        "theme =",
        "trace-wins = maybe",
        "puzzle-skill = high",
    ] {
        assert_eq!(Setting::from_line(line).unwrap_err().line, line);
    }
    for line in [
        "",
        "# language = klingon",
        "future = 1",
        "lesson-future = done",
    ] {
        assert_eq!(Setting::from_line(line), Ok(None), "{line}");
    }
}
