//! The commands for scripts, and mistakes on the command line.

use std::{fs, process::Stdio};

use crate::{
    LINE, RING,
    common::{data, rows},
    drawn_game,
    home::{Home, Ran, run},
    waiting::{self, read_until},
};

#[test]
fn check_words_every_state() {
    let record = format!(
        "{LINE} [First \"White\"] b6 b2 d6 d2 f6 f2 h6 h2 j6 [First \"Red\"] {} [Event \"\"] f6 resign [Event \"\"] timeout [Event \"\"] f6 e5 [First \"Red\"] {RING}",
        drawn_game()
    );
    let expected = "Game 1: Red wins by connection after 9 moves\n\
        Game 2: White wins by connection after 9 moves\n\
        Game 3: draw after 42 moves\n\
        Game 4: White wins by resignation after 1 move\n\
        Game 5: White wins on time after 0 moves\n\
        Game 6: White to move after 2 moves\n\
        Game 7: Red wins by enclosure after 7 moves\n";
    assert_eq!(
        Home::new().run("check - --lang fr", &record),
        Ran {
            status: 0,
            out: expected.into(),
            err: String::new()
        }
    );
}

#[test]
fn each_bad_record_gets_its_message() {
    let home = Home::new();
    let messages = fs::read_to_string(data("bad/messages.txt")).unwrap();
    assert_eq!(
        messages.lines().count() + 1,
        fs::read_dir(data("bad")).unwrap().count()
    );
    for message in messages.lines() {
        let file = message.split(':').next().unwrap();
        let ran = run(
            home.command(&format!("check {file}"))
                .current_dir(data("bad")),
            "",
        );
        assert_eq!(
            ran,
            Ran {
                status: 1,
                out: String::new(),
                err: format!("{message}\n")
            }
        );
    }
}

#[test]
fn records_as_people_send_them_are_read_or_refused_and_keep_their_meaning_when_saved() {
    let home = Home::new();
    let mut wrong = Vec::new();
    for [case, expected, record] in rows("records.tsv").into_iter().chain(rows("titles.tsv")) {
        let record = record
            .replace("\\n", "\n")
            .replace("\\r", "\r")
            .replace("\\t", "\t");
        let Ran { status, out, err } = home.run("check -", &record);
        let states: Vec<_> = out
            .lines()
            .filter_map(|line| Some(line.split_once(": ")?.1))
            .collect();
        let said = if status == 0 {
            states.join(" | ")
        } else {
            "error".into()
        };
        if !expected.split(" or ").any(|allowed| allowed == said) {
            wrong.push(format!("{case}: {said} {err}"));
        } else if let Ok(read) = connections::Record::parse(record.as_bytes()) {
            assert_eq!(
                home.run("check -", &read.to_string()).out,
                out,
                "{case}\n{read}"
            );
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_typed_record_is_held_to_its_own_evidence() {
    let home = Home::new();
    for [case, command, expected, record] in rows("typed.tsv") {
        home.write("typed.cgn", &record.replace("\\n", "\n"));
        let Ran { status, out, err } = home.run(&format!("{command} typed.cgn"), "");
        if let Some(words) = expected.strip_prefix("error: ") {
            assert!(status != 0 && err.contains(words), "{case}: {out}{err}");
        } else if expected == "warning" {
            assert!(status == 0 && err.contains("warning"), "{case}: {err}");
        } else {
            let lines = out.lines().map(|line| match line.split_once(": ") {
                Some((_, state)) if command == "check" => state,
                _ => line,
            });
            assert_eq!(Vec::from_iter(lines).join(" | "), expected, "{case}: {err}");
            assert_eq!(err, "", "{case}");
        }
    }
}

#[test]
fn a_typed_game_is_credited_to_those_whom_its_title_names() {
    let home = Home::new();
    for [case, winners, record] in rows("named-by-title.tsv") {
        home.write("typed.cgn", &record.replace("\\n", "\n"));
        let Ran { status, out, err } = home.run("standings typed.cgn", "");
        if let Some(words) = winners.strip_prefix("error: ") {
            assert!(status != 0 && err.contains(words), "{case}: {out}{err}");
            continue;
        }
        let lines = out.lines().filter(|line| !line.contains(": 0 won"));
        let names = lines.map(|line| line.split(':').next().unwrap());
        assert_eq!(Vec::from_iter(names).join(", "), winners, "{case}: {err}");
        assert_eq!(err, "", "{case}");
    }
}

#[test]
fn unreadable_and_endless_files_are_refused() {
    let home = Home::new();
    home.write("limit.cgn", &" ".repeat(16 << 20));
    assert_eq!(home.run("check limit.cgn", "").status, 0);
    home.write("over.cgn", &" ".repeat((16 << 20) + 1));
    let endless = if cfg!(unix) { "/dev/zero" } else { "over.cgn" };
    for (file, cause) in [
        ("none.cgn", "no such file"),
        ("over.cgn", "16 MiB"),
        (endless, "16 MiB"),
    ] {
        for command in ["check", "hint", "replay", "resume"] {
            let Ran { status, err, .. } = home.run(&format!("{command} {file}"), "");
            assert!(status == 1, "{err}");
            assert!(err.starts_with(file), "{err}");
            assert!(err.contains(cause), "{err}");
        }
    }
}

#[test]
fn check_ends_quietly_when_its_reader_does() {
    let home = Home::new();
    home.write("many.cgn", &"[First \"Red\"] f6\n".repeat(50_000));
    let mut child = home
        .command("check many.cgn")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let stdout = read_until(child.stdout.take().unwrap(), "first game", |bytes| {
        bytes.starts_with(b"Game 1: White to move after 1 move\n")
    });
    drop(stdout);
    let output = waiting::output(child);
    assert!(output.status.success());
    assert!(output.stderr.is_empty());
}

#[test]
fn standings_add_up_every_save_and_name_a_damaged_one() {
    let home = Home::new();
    for names in ["Ana,Bo", "bo,Cy", "Ana,Cy,Di,Bo"] {
        home.run(
            &format!("play --plain --names {names}"),
            &RING.replace(' ', "\n"),
        );
    }
    home.write(
        "connections/matches/bad.cgn",
        "[Red \"Ana\"] f6 resign [First \"Red\"] f6 f6",
    );
    let out = "Ana: 2 won, 0 drawn, 0 lost\nDi: 1 won, 0 drawn, 0 lost\nBo: 1 won, 0 drawn, 2 lost\nCy: 0 won, 0 drawn, 2 lost\n";
    let ran = home.run("standings", "");
    assert_eq!(
        (ran.status, &*ran.out, ran.err.contains("bad.cgn")),
        (0, out, true)
    );
    let ran = home.run("standings none.cgn -", "[Red 'Ana'] [White 'Bo'] resign");
    assert!(ran.status == 1);
    assert!(ran.err.contains("none.cgn"));
    assert!(ran.out.starts_with("Bo: 1 won"));
}

#[test]
fn hint_answers_each_unfinished_game() {
    let games = [
        RING,
        "d6 b2 f6 j2 e5 b10",
        "d6 b2 f6 j2 e5",
        drawn_game().rsplit_once(' ').unwrap().0,
    ]
    .map(|moves| format!("[First \"Red\"] {moves}\n"));
    let out = Home::new().run("hint - --lang fr", &games.concat()).out;
    let lines: Vec<&str> = out.lines().collect();
    assert!(
        matches!(lines[..], ["e7 win", "e7 loss", "b8 win"]),
        "{out}"
    );
    let openings: String = rows("positions.tsv")
        .into_iter()
        .map(|[moves]| format!("[First \"Red\"] {moves}\n"))
        .collect();
    let easy = |seed| {
        Home::new()
            .run(&format!("hint - --level easy --seed {seed}"), &openings)
            .out
    };
    assert!(easy(1) == easy(1));
    assert!(easy(1) != easy(2));
}

#[test]
fn a_bad_command_line_gets_two_lines_and_status_2() {
    for (args, word) in [
        ("plya", "'play'"),
        ("check", "FILE"),
        ("play --players 3", "2 or 4"),
        ("play --names A,B,C", "4 names"),
        ("play --players 2 --names A,B,C,D", "2 names"),
        ("play --first red2", "--players 4"),
        ("play --computer white2=easy", "--players 4"),
        ("play --computer white", "white=easy"),
        ("play --best-of 0", "from 1"),
        ("play --clock NaN", "minutes"),
        ("play --clock -1", "minutes"),
        ("play --safety-net Zed", "Zed"),
        ("play --clock red2=3", "red2"),
        ("evening", "--names"),
        ("evening --names Ana", "at least 3"),
        ("evening --names a,b,c,d,e,f,g,h,i,j,k,l,m", "at most 12"),
        ("evening --names Zoé,Bo,ZOÉ", "twice"),
        ("evening --names Ana,,Bo", "needs a name"),
        ("play --seed 1 --seed 2", "twice"),
        ("--theme \x1b[2J", "mono"),
        ("--lang=fr play --clock", "il manque"),
    ] {
        let Ran { status, out, err } = Home::new().run(args, "");
        assert!(status == 2, "{args}: {err}");
        assert!(out.is_empty(), "{args}: {err}");
        assert!(err.contains(word), "{args}: {err}");
        assert!(err.lines().count() == 2, "{err}");
        assert!(!err.contains('\x1b'), "{err}");
    }
}

#[test]
fn without_a_terminal_the_board_points_to_plain_mode() {
    for args in ["", "play"] {
        let Ran { status, out, err } = Home::new().run(args, "");
        assert!(status == 1);
        assert!(out.is_empty());
        assert!(err.contains("--plain"));
        assert!(!err.contains('\x1b'));
    }
}

#[test]
fn help_rules_manual_and_completions_print() {
    for (args, words) in [
        ("--help", "connections play --names Ana,Bo"),
        ("help play", "--best-of"),
        ("--lang fr --help", "Exemples"),
        ("--version", env!("CARGO_PKG_VERSION")),
        ("rules", "╬◆◆◆╬"),
        ("rules --ascii --lang fr", "ENCADREMENT"),
        ("man", "\\-\\-best\\-of"),
        ("man", ".SH DESCRIPTION"),
        ("man", ".SH EXIT STATUS"),
        ("man", ".SH ENVIRONMENT"),
        ("man", ".SH FILES"),
        ("completions zsh", "(bash elvish fish powershell zsh)"),
        ("completions bash", "bash elvish fish powershell zsh"),
        ("man --lang fr", "COMMANDES"),
        ("completions bash", "high-contrast"),
        ("completions zsh", "--computer"),
        ("completions fish", "replay"),
    ] {
        let Ran { status, out, .. } = Home::new().run(args, "");
        assert!(status == 0, "{args}: {out}");
        assert!(out.contains(words), "{args}: {out}");
        assert!(out.is_ascii() || !args.contains("--ascii"));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_locale_chooses_the_language_and_the_charset() {
    let home = Home::new();
    let rules = |locale| {
        run(
            home.command("rules")
                .env_remove("LANGUAGE")
                .env("LC_ALL", locale),
            "",
        )
        .out
    };
    assert!(rules("fr_CA.UTF-8").contains("UNE PIÈCE"));
    assert!(rules("fr_FR.ISO-8859-1").is_ascii());
    assert!(rules("de_DE.utf8").contains("A PIECE"));
    for (list, locale, is_french) in [
        ("de:fr", "de_DE.UTF-8", true),
        ("en_GB:fr", "fr_FR", false),
        ("de", "fr_FR", true),
        ("fr", "C", false),
    ] {
        let out = run(
            home.command("rules")
                .env("LANGUAGE", list)
                .env("LC_ALL", locale),
            "",
        )
        .out;
        assert_eq!(out.contains("UNE PI"), is_french, "{list} {locale}");
    }
}

#[test]
fn settings_may_be_quoted_and_one_that_cannot_be_read_is_named() {
    let home = Home::new();
    std::fs::create_dir(home.path("connections")).unwrap();
    home.write(
        "connections/settings.txt",
        "language = \"fr\" # moi\ntheme = pink\n",
    );
    let ran = home.run("play --plain", "");
    assert!(ran.status == 0, "{ran:?}");
    assert!(ran.out.contains("Rouge relie"), "{ran:?}");
    assert!(
        ran.err
            .starts_with("settings.txt : « theme = pink » est incorrect."),
        "{ran:?}"
    );
}

#[test]
fn check_warns_of_a_result_that_the_moves_contradict_and_still_reads_them() {
    let home = Home::new();
    let drawn = crate::drawn_game();
    for (game, result, warns) in [
        (crate::RING, "1/2-1/2", true),
        (crate::RING, "0-1", true),
        (crate::RING, "1-0", false),
        (&drawn, "1-0", true),
        (&drawn, "½-½", false),
        ("[First 'White'] f6 resign", "1-0", false),
        ("[First 'White'] f6 resign", "0-1", false),
        ("[First 'White'] f6 resign", "1/2-1/2", true),
    ] {
        let ran = home.run("check -", &format!("{game} {result}\n"));
        assert_eq!((ran.status, &ran.out), (0, &home.run("check -", game).out));
        let warning = format!(
            "<stdin>:1: \"{result}\": warning: the moves give another result, which is the one that counts\n"
        );
        assert_eq!(ran.err, if warns { warning } else { String::new() });
    }
}

#[test]
fn a_file_in_place_of_a_command_is_replayed() {
    let home = Home::new();
    home.write("game.cgn", RING);
    home.write("final", RING);
    let replayed = home.run("replay game.cgn --plain", "");
    assert_eq!(replayed.status, 0);
    for command in ["game.cgn --plain", "--plain game.cgn", "final --plain"] {
        assert_eq!(home.run(command, ""), replayed, "{command}");
    }
    assert_eq!(
        home.run("lost.cgn --plain", ""),
        home.run("replay lost.cgn --plain", "")
    );
    let mistyped = home.run("repaly", "");
    assert_eq!(mistyped.status, 2);
    assert!(mistyped.err.contains("replay"), "{mistyped:?}");
}

#[test]
fn two_spellings_of_one_name_are_refused() {
    for names in ["Ana,ANA", "Zo\u{e9},Bo,Cy,Zoe\u{301}"] {
        let ran = Home::new().run(&format!("play --plain --names {names}"), "");
        assert_eq!((ran.status, ran.out.as_str()), (2, ""), "{names}");
    }
}
