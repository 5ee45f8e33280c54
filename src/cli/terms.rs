//! The match or the evening that the options describe.

use clap::ArgMatches;

use super::{
    ids::ArgId,
    options::{ClockOption, ComputerGuest, ComputerSeat},
    usage::UsageError,
    values::{value, values},
};
use crate::{
    people::{KnownPeople, Nets},
    series::{Evening, Mode, Name, Player, Seat, Seating, Series, Terms, TimeLimit},
    settings::Lang,
    store::{Memory, Store},
    text::spelling,
};

/// A match that the options describe.
pub(super) struct NewMatch {
    pub series: Series,
    /// Those that the options ask for.
    pub nets: Nets,
    /// What was known before it.
    pub memory: Memory,
}

/// The match that the options of `play` describe. Of the last match, it takes only the names.
pub(super) fn of_match(
    args: &ArgMatches,
    store: &Store,
    lang: Lang,
) -> Result<NewMatch, UsageError> {
    let names: Option<Vec<Option<Name>>> = value(args, ArgId::Names);
    let mode = value(args, ArgId::Players).unwrap_or(mode_implied_by(names.as_deref()));
    let memory = recall(store);
    let mut seating = Seating::of(mode);
    if names.is_none() {
        seating = memory.tables.last_names(mode);
    }
    for ComputerSeat { seat, level } in values(args, ArgId::Computer) {
        require_seat(seat, mode, lang)?;
        seating[seat] = Player::computer(level);
    }
    if let Some(names) = names {
        give_names(&mut seating, names, lang)?;
    }

    // Nets and clocks are given to a list of players, since an evening has only that.
    let mut players: Vec<_> = seating.seats().map(|seat| seating[seat].clone()).collect();
    give_nets(args, &mut players, mode, lang)?;
    let clock = give_clocks(args, &mut players, mode, lang)?;
    let nets = recognise(&mut players, &memory.people);
    for (&seat, player) in mode.seats().iter().zip(players) {
        seating[seat] = player;
    }
    if let Some(name) = seating.name_given_twice() {
        return Err(UsageError(lang.named_twice(name.as_str())));
    }

    let starter = value(args, ArgId::First).unwrap_or_default();
    require_seat(starter, mode, lang)?;
    let terms = Terms {
        seating,
        best_of: value(args, ArgId::BestOf),
        clock,
        evening: None,
    };
    let series = Series::new(terms, starter);
    Ok(NewMatch {
        series,
        nets,
        memory,
    })
}

/// The evening that the options of `evening` describe.
pub(super) fn of_evening(
    args: &ArgMatches,
    store: &Store,
    lang: Lang,
) -> Result<NewMatch, UsageError> {
    let names: Vec<Option<Name>> = value(args, ArgId::Names).unwrap_or_default();
    let mode = value(args, ArgId::Players).unwrap_or_default();
    let rotation = value(args, ArgId::Rotation).unwrap_or_default();
    let mut players: Vec<_> = names.into_iter().map(Player::person).collect();
    for ComputerGuest { who, level } in values(args, ArgId::Computer) {
        let player = find_player(&who, &mut players, mode, lang)?;
        player.computer = Some(level);
    }
    give_nets(args, &mut players, mode, lang)?;
    let clock = give_clocks(args, &mut players, mode, lang)?;
    let memory = recall(store);
    let nets = recognise(&mut players, &memory.people);
    let evening =
        Evening::new(rotation, players).map_err(|error| UsageError(lang.guest_error(&error)))?;
    let mut terms = Terms {
        clock,
        evening: Some(evening.into()),
        ..Terms::default()
    };
    terms.seating.mode = mode;
    let series = Series::new(terms, Seat::Red);
    Ok(NewMatch {
        series,
        nets,
        memory,
    })
}

/// The memory as it will be after any upgrade, which must wait until the command line is known to be good.
fn recall(store: &Store) -> Memory {
    match store.plan_upgrade() {
        Ok(Some(upgrade)) => upgrade.memory,
        _ => store.recall(&|| false),
    }
}

/// Gives everyone with a name their own spelling and net. Returns the nets that were asked for.
fn recognise(players: &mut [Player], people: &KnownPeople) -> Nets {
    let mut nets = Nets::default();
    for player in players {
        if let Some(typed) = player.persons_name() {
            let who = people.who(typed);
            nets.recognise(player, &who);
        }
    }
    nets
}

fn mode_implied_by(names: Option<&[Option<Name>]>) -> Mode {
    match names {
        Some(names) if names.len() > Mode::Singles.seats().len() => Mode::Doubles,
        _ => Mode::Singles,
    }
}

/// Refuses a partner's seat in a match of singles.
fn require_seat(seat: Seat, mode: Mode, lang: Lang) -> Result<(), UsageError> {
    if !mode.seats().contains(&seat) {
        let keyword = seat.keyword().to_lowercase();
        return Err(UsageError(lang.cli_needs_doubles(&keyword)));
    }
    Ok(())
}

/// Names the seats in order. The list may stop short only if computers have the seats that are left.
fn give_names(
    seating: &mut Seating,
    names: Vec<Option<Name>>,
    lang: Lang,
) -> Result<(), UsageError> {
    let seats = seating.mode.seats();
    let mut seats_left = seats.iter().skip(names.len());
    let leaves_a_person_out = seats_left.any(|&seat| seating[seat].computer.is_none());
    if names.len() > seats.len() || leaves_a_person_out {
        return Err(UsageError(
            lang.cli_names_mismatch(names.len(), seats.len()),
        ));
    }
    for (&seat, name) in seats.iter().zip(names) {
        seating[seat].name = name;
    }
    Ok(())
}

/// Gives a safety net to each person who is to have one. A computer never gets one.
fn give_nets(
    args: &ArgMatches,
    players: &mut [Player],
    mode: Mode,
    lang: Lang,
) -> Result<(), UsageError> {
    for who in values::<Name>(args, ArgId::SafetyNet) {
        let player = find_player(&who, players, mode, lang)?;
        player.has_net = player.computer.is_none();
    }
    Ok(())
}

/// Gives players their own clocks, and returns the common clock.
fn give_clocks(
    args: &ArgMatches,
    players: &mut [Player],
    mode: Mode,
    lang: Lang,
) -> Result<Option<TimeLimit>, UsageError> {
    let mut common = None;
    for clock in values(args, ArgId::Clock) {
        match clock {
            ClockOption::Common(limit) => common = Some(limit),
            ClockOption::Own(who, limit) => {
                let player = find_player(&who, players, mode, lang)?;
                player.clock = Some(limit);
            }
        }
    }
    Ok(common)
}

/// The one player of that name, or else the one who has that seat in the first game.
fn find_player<'a>(
    who: &Name,
    players: &'a mut [Player],
    mode: Mode,
    lang: Lang,
) -> Result<&'a mut Player, UsageError> {
    let unknown = || UsageError(lang.cli_unknown_who(who.as_str()));
    let index = index_by_name(who, players)
        .or_else(|| index_by_seat(who, mode))
        .ok_or_else(unknown)?;
    players.get_mut(index).ok_or_else(unknown)
}

/// `None` unless exactly one player has the name.
fn index_by_name(who: &Name, players: &[Player]) -> Option<usize> {
    let mut namesakes = Vec::new();
    for (index, player) in players.iter().enumerate() {
        if let Some(name) = &player.name
            && name.matches(who.as_str())
        {
            namesakes.push(index);
        }
    }
    match namesakes[..] {
        [only] => Some(only),
        _ => None,
    }
}

/// Players are listed in the order of their seats.
fn index_by_seat(who: &Name, mode: Mode) -> Option<usize> {
    let wanted = spelling::seat(who.as_str())?;
    mode.seats().iter().position(|&seat| seat == wanted)
}
