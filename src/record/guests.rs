//! The value of an `EveningPlayers` tag, such as `Ana, Zoé=net=5+2, Bo=out, =easy`.

use crate::{
    engine::Level,
    series::{Evening, Guest, Name, Player, TimeLimit},
};

const NET: &str = "net";
const SITS_OUT: &str = "out";

pub(super) fn write(guests: &[Guest]) -> String {
    let one = |Guest { player, sits_out }: &Guest| {
        let name = player.name.as_ref().map_or("", Name::as_str);
        // An empty option ends a name that has an equals sign of its own.
        let options = [
            name.contains('=').then(String::new),
            player.computer.map(|level| level.keyword().into()),
            player.has_net.then(|| NET.into()),
            player.clock.map(|clock| clock.to_string()),
            sits_out.then(|| SITS_OUT.into()),
        ];
        options
            .into_iter()
            .flatten()
            .fold(name.to_owned(), |text, option| format!("{text}={option}"))
    };
    guests.iter().map(one).collect::<Vec<_>>().join(", ")
}

/// Reads one more than an evening can have, which is enough to have it refused.
pub(super) fn parse(text: &str) -> Option<Vec<Guest>> {
    let one = |mut text: &str| {
        let mut guest = Guest::from(Player::default());
        while let Some((rest, option)) = text.rsplit_once('=') {
            text = rest;
            match (option.trim(), Level::from_keyword(option.trim())) {
                ("", _) => break,
                (NET, _) => guest.player.has_net = true,
                (SITS_OUT, _) => guest.sits_out = true,
                (_, Some(level)) => guest.player.computer = Some(level),
                (clock, None) => guest.player.clock = Some(TimeLimit::parse(clock)?),
            }
        }
        guest.player.name = Name::new(text);
        Some(guest)
    };
    text.split(',').take(Evening::MOST + 1).map(one).collect()
}
