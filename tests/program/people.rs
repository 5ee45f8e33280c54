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
        "table_0 table_9 table_Cy,Tom",
        &["no such table", "no such table", "No one called Cy"],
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
fn play_says_what_it_knows_of_its_people_and_gives_no_net_unasked() {
    let home = family();
    let unfinished =
        "There is an unfinished match: Lily 1–0 Dad. To go on with it, type: table Dad, Lily";
    says(
        &home,
        "play --names dad,lily",
        "",
        &[unfinished, "Dad (Red) and Lily (White).\nDad"],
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
            "net Lily on",
            "Lily: safety net, but not in this match",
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
        "f6 resign",
        &["Mum (Red)", "Overall: Mum 2–0 Tom"],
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
