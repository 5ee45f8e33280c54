//! The match or the evening that the options describe.

use clap::ArgMatches;

use super::usage::UsageError;
use crate::{
    engine::Level,
    series::{Evening, Mode, Name, Player, Seat, Series, Terms, TimeLimit},
    settings::{Lang, Settings},
};

/// An option's value, if the command has that option and it was given.
pub(super) fn value<T: Clone + Send + Sync + 'static>(args: &ArgMatches, id: &str) -> Option<T> {
    args.try_get_one::<T>(id).ok().flatten().cloned()
}

/// The values of an option that can be repeated.
pub(super) fn values<T: Clone + Send + Sync + 'static>(args: &ArgMatches, id: &str) -> Vec<T> {
    args.get_many::<T>(id)
        .into_iter()
        .flatten()
        .cloned()
        .collect()
}

/// The match that the options of `play` describe.
pub(super) fn of_match(args: &ArgMatches, settings: &Settings) -> Result<Series, UsageError> {
    let lang = settings.lang;
    let names: Option<Vec<Option<Name>>> = value(args, "names");
    let implied = if names.as_ref().is_some_and(|it| it.len() > 2) {
        Mode::Doubles
    } else {
        Mode::Singles
    };
    let mode = value(args, "players").unwrap_or(implied);
    let seated = |seat: Seat| match mode.seats().contains(&seat) {
        true => Ok(seat),
        false => Err(UsageError(
            lang.cli_needs_doubles(&seat.keyword().to_lowercase()),
        )),
    };
    let mut seating = settings.terms(mode).seating;
    for &(seat, level) in args
        .get_many::<(Seat, Level)>("computer")
        .into_iter()
        .flatten()
    {
        let player = &mut seating[seated(seat)?];
        *player = Player::computer(level);
    }
    if let Some(names) = names {
        // Computers in the last seats need no names.
        let unnamed = mode.seats().get(names.len()..);
        if unnamed.is_none_or(|seats| seats.iter().any(|&seat| seating[seat].computer.is_none())) {
            return Err(UsageError(
                lang.cli_names_mismatch(names.len(), mode.seats().len()),
            ));
        }
        Seat::ALL
            .into_iter()
            .zip(names)
            .for_each(|(seat, name)| seating[seat].name = name);
    }
    let mut players: Vec<_> = seating.seats().map(|seat| seating[seat].clone()).collect();
    let clock = give_aids(args, &mut players, mode, lang)?;
    Seat::ALL
        .into_iter()
        .zip(players)
        .for_each(|(seat, player)| seating[seat] = player);
    let terms = Terms {
        seating,
        best_of: value(args, "best-of"),
        clock,
        evening: None,
    };
    Ok(Series::new(
        terms,
        seated(value(args, "first").unwrap_or_default())?,
    ))
}

pub(super) fn of_evening(args: &ArgMatches, lang: Lang) -> Result<Series, UsageError> {
    let names: Vec<Option<Name>> = value(args, "names").unwrap_or_default();
    let mut players: Vec<_> = names.into_iter().map(Player::person).collect();
    let mut terms = Terms::default();
    terms.seating.mode = value(args, "players").unwrap_or_default();
    for (who, level) in values::<(Name, Level)>(args, "computer") {
        find(&who, &mut players, terms.seating.mode, lang)?.computer = Some(level);
    }
    terms.clock = give_aids(args, &mut players, terms.seating.mode, lang)?;
    let evening = Evening::new(value(args, "rotation").unwrap_or_default(), players);
    terms.evening = Some(
        evening
            .map_err(|error| UsageError(lang.guest_error(&error)))?
            .into(),
    );
    Ok(Series::new(terms, Seat::Red))
}

/// Gives players their safety nets and their own clocks, and returns the common clock.
fn give_aids(
    args: &ArgMatches,
    players: &mut [Player],
    mode: Mode,
    lang: Lang,
) -> Result<Option<TimeLimit>, UsageError> {
    for who in values::<Name>(args, "safety-net") {
        let player = find(&who, players, mode, lang)?;
        player.has_net = player.computer.is_none();
    }
    let mut common = None;
    for (who, limit) in values::<(Option<Name>, TimeLimit)>(args, "clock") {
        *match who {
            Some(who) => &mut find(&who, players, mode, lang)?.clock,
            None => &mut common,
        } = Some(limit);
    }
    Ok(common)
}

/// The one player of that name, or else the one who has that seat in the first game.
fn find<'a>(
    who: &Name,
    players: &'a mut [Player],
    mode: Mode,
    lang: Lang,
) -> Result<&'a mut Player, UsageError> {
    let is_named = |at: &usize| {
        players[*at]
            .name
            .as_ref()
            .is_some_and(|it| it.matches(who.as_str()))
    };
    let place = match (0..players.len()).filter(is_named).collect::<Vec<_>>()[..] {
        [place] => Some(place),
        _ => Seat::from_keyword(who.as_str())
            .filter(|it| mode.seats().contains(it))
            .map(|seat| seat as usize),
    };
    place
        .and_then(|at| players.get_mut(at))
        .ok_or_else(|| UsageError(lang.cli_unknown_who(who.as_str())))
}
