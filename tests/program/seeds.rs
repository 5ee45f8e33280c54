//! Puzzles and seatings that every version must give, on every machine.

use connections::Record;

use crate::{common::rows, home::Home};

#[test]
fn a_seed_gives_the_puzzle_that_it_always_has() {
    let home = Home::new();
    for [pieces, seed, first, moves] in rows("puzzles.tsv") {
        let printed = home
            .run(
                &format!("puzzle --pieces {pieces} --seed {seed} --print"),
                "",
            )
            .out;
        let [made, expected] = [printed, format!("[First '{first}'] {moves}")].map(|text| {
            let record = Record::parse(text.as_bytes()).unwrap();
            let game = record.games().next().unwrap();
            (game.first(), game.moves().to_vec())
        });
        assert_eq!(made, expected, "seed {seed}");
    }
}

/// `AB/B`, from `A (Red) and B (White). B starts.`
fn seats_and_starter(announcement: &str) -> String {
    let mut names: String = announcement
        .split(' ')
        .filter(|word| word.len() == 1)
        .collect();
    names.insert(names.len() - 1, '/');
    names
}

#[test]
fn an_evening_is_seated_as_it_always_has_been() {
    for [names, players, games] in rows("seatings.tsv") {
        let args = format!("--plain evening --names {names} --players {players}");
        let out = Home::new().run(&args, &"resign\n\n".repeat(12)).out;
        let announcements = out
            .lines()
            .filter_map(|line| line.strip_prefix("Next game: "));
        let seated: Vec<String> = announcements.map(seats_and_starter).collect();
        assert_eq!(seated.join(" "), games);
    }
}
