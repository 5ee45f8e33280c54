//! People and tables, by ear.

use std::fs;

use crate::{home::Home, plain::says};

fn family() -> Home {
    let home = Home::new();
    let options = "--names Lily,Dad --safety-net Lily --best-of 3 --clock 9";
    says(&home, &format!("play {options}"), "f6 resign e5", &[]);
    says(&home, "play --names M,Tom", "f6 resign", &[]);
    says(&home, "play --names Mum,Émile", "f6 resign", &[]);
    home
}

#[test]
fn a_table_is_found_again_by_its_number_or_its_names() {
    let home = family();
    let line = "3. Lily v Dad. Safety net for Lily. 9 min each. Best of 3. Lily 1–0 Dad. Game 2, 1 move, unfinished.";
    says(&home, "", "tables", &["1. Mum v Émile. No net", line]);
    for table in ["table_3", "table_dad,_LILY"] {
        says(
            &home,
            "",
            table,
            &["Saved in", "Lily has the safety net.\nMoves: e5."],
        );
    }
    says(
        &home,
        "",
        "table_Emile,Lily",
        &["Game 1. Émile (Red) and Lily (White).\nLily has the"],
    );
    says(
        &home,
        "",
        "table_Tom,M",
        &["Game 1. M (Red) and Tom (White).\nTom (White) to move"],
    );
    says(
        &home,
        "",
        "table_0 table_9 table_Cy table_Cy,Tom",
        &[
            "no such table",
            "no such table",
            "No one called Cy",
            "Cy has not played here",
            "Cy (Red) and Tom",
        ],
    );
    says(
        &home,
        "--lang fr",
        "tables joueurs",
        &["Filet pour Lily.", "Lily : filet"],
    );
    assert_eq!(home.matches().len(), 3);
    says(
        &home,
        "",
        "table_Tom,tom table_lily,tom,emile",
        &[
            "Tom is named twice",
            "Lily, Tom and Émile. Safety net for Lily.",
        ],
    );
}

#[test]
fn play_says_what_it_knows_of_its_people_and_gives_them_their_nets() {
    let home = family();
    let unfinished =
        "There is an unfinished match: Lily 1–0 Dad. To go on with it, type: table Dad, Lily";
    says(
        &home,
        "play --names dad,lily",
        "",
        &[
            unfinished,
            "Dad (Red) and Lily (White).\nLily has the safety net.",
        ],
    );
    says(
        &home,
        "play --names M,Tom --clock 1",
        "",
        &["This table has other terms.", "table M, Tom"],
    );
    says(
        &home,
        "play --names Emile,Lily",
        "people",
        &[
            "If you meant Émile",
            "Lily has the safety net.",
            "Lily: safety net",
        ],
    );
    says(
        &home,
        "play --names Emile,Mun",
        "yes yes",
        &[
            "Mun has not played here",
            "Emile is now Émile.",
            "No question",
        ],
    );
    assert_eq!(home.run("play --plain --names tom,TOM", "").status, 2);
}

#[test]
fn a_net_is_given_and_taken_away_at_every_table() {
    let home = family();
    says(
        &home,
        "",
        "net_emile_on net_Lily_off net_Lily net_Cy_on",
        &[
            "Émile has the safety net, from",
            "Lily has no",
            "Type net",
            "No one called Cy",
        ],
    );
    says(
        &home,
        "",
        "people table_3",
        &[
            "Émile has the",
            "Émile: safety net",
            "Lily: no safety net",
            "Dad (White).\nMoves",
        ],
    );
    says(
        &home,
        "evening --names Ana,Bo,Cy",
        "join_émile join_Di=net",
        &["Cy, Émile and Di"],
    );
    says(
        &home,
        "",
        "people tables",
        &["Di: safety net", "Safety net for Émile and Di."],
    );
}

#[test]
fn a_stray_name_is_merged_with_no_save_rewritten_and_separated_again() {
    let home = family();
    let contents = || {
        let mut all = Vec::from_iter(home.matches().iter().map(|path| fs::read(path).unwrap()));
        all.sort();
        all
    };
    let saves = contents();
    let before = home.run("standings", "").out;
    says(
        &home,
        "",
        "rename_M_to_Tom_everywhere rename_m_to_mum_everywhere",
        &["cannot be one person", "type: separate M"],
    );
    assert!(
        home.run("standings", "")
            .out
            .starts_with("Mum: 2 won, 0 drawn, 0 lost\n")
    );
    says(
        &home,
        "play --names m,Tom",
        "yes f6 resign",
        &["If you meant Mum", "Mum (Red)", "Overall: Mum 2–0 Tom"],
    );
    says(
        &home,
        "--lang fr",
        "séparer_M",
        &["M et Mum sont de nouveau deux personnes."],
    );
    assert!(before.contains("M: 1 won") && home.run("standings", "").out.contains("M: 1 won"));
    assert!(saves.iter().all(|save| contents().contains(save)));
}

#[test]
fn a_spelling_changes_only_when_it_is_corrected_everywhere() {
    let home = family();
    says(
        &home,
        "play --names TOM,bo",
        "f6 rename_Tom_to_tom rename_bo_to_Bo",
        &["Tom (Red)", "rename Tom to tom everywhere", "bo is now Bo."],
    );
    says(
        &home,
        "",
        "rename_Tom_to_tom_everywhere people",
        &["Tom (Red) and Bo", "tom: no", "Bo (White) to move"],
    );
    assert!(
        home.run("standings", "")
            .out
            .contains("tom: 0 won, 0 drawn, 1 lost")
    );
}

#[test]
fn only_a_good_command_that_plays_upgrades_the_folder() {
    let home = Home::new();
    let old = "red = Ana\nwhite = Bo\n";
    fs::create_dir(home.path("connections")).unwrap();
    home.write("connections/settings.txt", old);
    home.write("game.cgn", "f6");
    for args in ["standings", "check game.cgn", "--plain -- game.cgn"] {
        assert_eq!(home.run(args, "").status, 0, "{args}");
    }
    for args in ["play --plain --first red2", "play --plain --safety-net Cy"] {
        assert_eq!(home.run(args, "").status, 2, "{args}");
    }
    assert_eq!(home.read("connections/settings.txt"), old);
    says(
        &home,
        "play --safety-net Bo",
        "",
        &["Ana (Red) and Bo (White).\nBo has the"],
    );
    assert!(!home.read("connections/settings.txt").contains("Ana\n"));
}

fn decisions(home: &Home) -> Vec<String> {
    let settings = home.read("connections/settings.txt");
    settings.lines().map(String::from).collect()
}

#[test]
fn a_net_is_off_only_until_the_match_is_left() {
    const LOSING: &str = "d6 b2 f6 j2 e5 b10";
    let home = Home::new();
    says(&home, "play --names Dad,Zoé --safety-net white", "", &[]);
    for (lang, off) in [
        ("en", "net_zoe_off_this_time"),
        ("fr", "filet_Zoé_non_cette_fois"),
    ] {
        let args = format!("play --names Dad,Zoé --lang {lang}");
        says(&home, &args, &format!("{off} {LOSING}"), &["b10 "]);
        says(
            &home,
            "resume",
            "moves",
            &["Zoé has the safety net.", "e5 and b10."],
        );
    }
    says(
        &home,
        "",
        "net_Zoé_off_this_time new",
        &["this time", "Zoé has the"],
    );
    assert_eq!(decisions(&home), ["safety-net = Zoé"]);
}

#[test]
fn a_net_that_was_just_asked_for_goes_with_a_name_until_the_first_move() {
    let home = family();
    let args = "play --names Emile,Dad --safety-net Emile";
    says(&home, args, "yes", &["Emile is now Émile.\nÉmile has the"]);
    says(
        &home,
        "evening --names Mum,Dad,M",
        "f6 join_Tomm=net yes",
        &["Tom has the"],
    );
    let args = "play --names Kim,Dad --safety-net Kim";
    says(&home, args, "f6 rename_Kim_to_Mum", &["Mum has no"]);
    let nets = ["Lily", "Émile", "Tom", "Kim"].map(|name| format!("safety-net = {name}"));
    assert_eq!(decisions(&home), nets);
}

#[test]
fn a_second_person_of_a_name_has_only_their_own_games_even_at_one_evening() {
    let home = Home::new();
    let lines =
        "f6 resign rename_Sam_to_Samuel_everywhere join_Sam leave_Bo leave_Cy next f6 resign";
    let args = "evening --names Sam,Bo,Cy --safety-net Sam";
    says(&home, args, lines, &["Sam has not played here"]);
    says(
        &home,
        "play --names Sam,Bo",
        "f6 resign people",
        &["Sam: no", "Samuel: safety"],
    );
    let standings = home.run("standings", "").out;
    assert!(
        standings.starts_with("Sam: 2 won, 0 drawn, 0 lost\nSamuel: 1 won, 0 drawn, 1 lost\n"),
        "{standings}"
    );
    says(
        &home,
        "",
        "rename_Samuel_to_Sam_everywhere",
        &["cannot be one person"],
    );
}

#[test]
fn the_undo_that_a_message_gives_leaves_nothing_behind() {
    let home = family();
    let before = decisions(&home);
    let lines = "rename_Lily_to_Lil_everywhere rename_Lil_to_Lily_everywhere \
        rename_M_to_Mum_everywhere separate_M";
    says(
        &home,
        "",
        lines,
        &["type: rename Lil to Lily everywhere", "type: separate M"],
    );
    let args = "play --names Tom,HAL --computer white=easy";
    says(
        &home,
        args,
        "rename_Tom_to_HAL_everywhere",
        &["cannot be one person"],
    );
    assert_eq!(decisions(&home), before);
}

#[test]
fn someone_in_anothers_chair_gets_only_the_games_of_this_sitting() {
    for (line, said, wins) in [
        (
            "rename_Mum_to_Tom_this_time",
            "moved 1 finished game. Mum keeps 1",
            "Mum: 1 won",
        ),
        (
            "renommer_Mum_en_Tom_cette_fois",
            "moved 1 finished game. Mum keeps 1",
            "Tom: 1 won",
        ),
        ("rename_Mum_to_Tom", "moved 2 finished games.", "Tom: 2 won"),
    ] {
        let home = family();
        says(&home, "", &format!("next resign {line}"), &[said]);
        assert!(home.run("standings", "").out.contains(wins));
    }
}

#[test]
fn a_table_is_reached_by_the_words_that_tables_has_for_it() {
    let home = family();
    says(&home, "play --names A,B,C,D", "f6", &[]);
    says(&home, "evening --names A,B,C,D", "e5", &[]);
    says(&home, "play --names A --computer white=medium", "d4", &[]);
    says(&home, "play --names A,", "b2", &[]);
    says(
        &home,
        "play --names A,B",
        "rename_B_to_Tom_and_Jerry h8",
        &[],
    );
    for lang in ["en", "fr"] {
        let run = |line: &str| {
            home.run(&format!("play --plain --names , --lang {lang}"), line)
                .out
        };
        let listed = run("tables");
        let tables = Vec::from_iter(
            listed
                .lines()
                .filter_map(|line| line.get(1..)?.strip_prefix(". ")),
        );
        assert_eq!(tables.len(), 8);
        for table in tables {
            let (who, _) = table.split_once(". ").unwrap();
            let said = run(&format!("table {who}"));
            assert!(said.contains(table), "{table}\n{said}");
        }
    }
    let expected = [
        "Ed has not played",
        "A (Red), Ed (White), B (Red) and Lily (White)",
    ];
    says(&home, "", "table_A_and_B_v_Ed_and_Lily", &expected);
}

#[test]
fn everyone_is_known_in_a_large_folder_with_no_index() {
    let home = Home::new();
    fs::create_dir_all(home.path("connections/matches")).unwrap();
    for number in 0..140 {
        let name = if number == 0 { "Grandma" } else { "Bo" };
        let file = format!("connections/matches/2026-01-01_120000_{number:03}.cgn");
        home.write(&file, &format!("[Red '{name}'] f6 resign"));
    }
    let said = home.run("play --plain --names GRANDMA,bo", "").out;
    assert!(
        said.contains("Grandma (Red) and Bo") && !said.contains("not played"),
        "{said}"
    );
}

#[test]
fn a_pairs_other_half_played_matches_are_listed_last() {
    let home = family();
    says(&home, "play --names Lily,Dad", "d4", &[]);
    let second = "4. Lily v Dad. Safety net for Lily. 9 min each. Best of 3. Lily 1–0 Dad. Game 2";
    says(
        &home,
        "",
        "tables table_4",
        &["1. Lily v Dad", second, "Moves: e5."],
    );
}

#[test]
fn playing_writes_no_setting_though_a_visitor_comes_back() {
    let home = family();
    let settings = "not-offered = Tom\nsafety-net = Lily\n";
    home.write("connections/settings.txt", settings);
    let lines = "people f6 resign new e5 people";
    let args = "play --names Tom,Lily --safety-net Lily";
    says(
        &home,
        args,
        lines,
        &["Tom: no safety net, not offered", "Tom: no safety net\n"],
    );
    assert_eq!(home.read("connections/settings.txt"), settings);
}

#[test]
fn settings_that_cannot_be_read_are_named_and_continue_opens_the_same_match() {
    let home = family();
    says(&home, "", "table_Lily,Dad d4", &[]);
    fs::remove_file(home.path("connections/settings.txt")).unwrap();
    fs::create_dir(home.path("connections/settings.txt")).unwrap();
    let ran = home.run("--plain", "");
    assert!(ran.err.contains("settings.txt"), "{ran:?}");
    assert!(
        ran.out
            .contains("Lily has the safety net.\nMoves: e5 and d4."),
        "{ran:?}"
    );
}
