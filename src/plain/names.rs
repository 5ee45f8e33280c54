//! Whom a line means, and with what options.

use crate::{
    engine::Level,
    people::{KnownPeople, NetChoice},
    series::{Guest, GuestError, Identity, Name, Person, Player, PlayerOption, Series},
    settings::Lang,
    text::spelling,
};

/// The words that stand between the two names of `rename`.
const RENAME_LINKS: [&str; 2] = ["to", "en"];
pub(super) const THIS_TIME: [&str; 2] = ["this time", "cette fois"];

/// Reads `Ana`, `Zoé=net=5`, `HAL=hard`, or `easy` for the computer of that level. The name of
/// someone who has been here means that person, whatever else it could mean.
pub(super) fn arrival(text: &str, series: &Series) -> Result<Player, GuestError> {
    let people = series.people();
    let is_known = |name: &str| person_named(name, &people).is_some();
    let mut player = Player::default();
    let mut name = text.trim();
    // As in a record, an equals sign with nothing after it ends a name.
    let mut is_surely_a_name = false;
    // Options are taken off the end one by one, until what is left is the name.
    while !is_known(name) && !is_surely_a_name {
        let Some((before, word)) = name.rsplit_once('=') else {
            break;
        };
        match option(word) {
            Some(option) => player.set(option),
            None if word.is_empty() => is_surely_a_name = true,
            None => break,
        }
        name = before.trim();
    }
    let may_be_a_level =
        !is_surely_a_name && !is_known(name) && !player.has_net && player.computer.is_none();
    match Level::from_keyword(name) {
        Some(level) if may_be_a_level => player.computer = Some(level),
        _ => player.name = Name::new(name),
    }
    if player.name.is_none() && player.computer.is_none() {
        return Err(GuestError::NoName);
    }
    Ok(player)
}

/// An option by its keyword, or by its word on a French screen.
fn option(word: &str) -> Option<PlayerOption> {
    if spelling::fold(word) == Lang::French.net() {
        return Some(PlayerOption::Net(true));
    }
    match spelling::level(word) {
        Some(level) => Some(PlayerOption::Computer(Some(level))),
        None => PlayerOption::from_keyword(word),
    }
}

/// The guest who is called this, or else the computer of this level.
pub(super) fn guest(text: &str, series: &Series, lang: Lang) -> Result<Player, GuestError> {
    let evening = series.evening().ok_or(GuestError::NoEvening)?;
    let name = Name::new(text).ok_or(GuestError::NoName)?;
    let is_meant = |guest: &&Guest| name.matches(&lang.guest(&guest.player));
    match evening.guests.iter().find(is_meant) {
        Some(guest) => Ok(guest.player.clone()),
        None => arrival(text, series),
    }
}

/// The text without its last words, if those are one of these phrases.
pub(super) fn before_last_words<'a>(text: &'a str, phrases: &[&str]) -> Option<&'a str> {
    let is_one = |words| {
        let words = spelling::fold(words);
        phrases.iter().any(|phrase| spelling::fold(phrase) == words)
    };
    let mut spaces = text.match_indices(' ').map(|(space, _)| space);
    let space = spaces.find(|&space| is_one(&text[space..]))?;
    Some(text[..space].trim())
}

/// Reads `Zoé on`, `Zoé off` or `Zoé off this time`.
pub(super) fn net_choice(text: &str) -> Option<(Name, NetChoice)> {
    let before_off = |text| before_last_words(text, &["off", "no", "non"]);
    let (name, choice) = if let Some(name) = before_last_words(text, &["on", "yes", "oui"]) {
        (name, NetChoice::On)
    } else if let Some(text) = before_last_words(text, &THIS_TIME) {
        (before_off(text)?, NetChoice::OffThisTime)
    } else {
        (before_off(text)?, NetChoice::Off)
    };
    Some((Name::new(name)?, choice))
}

/// Each way to read the text as `OLD to NEW`, since a name may hold `to` itself.
pub(super) fn old_and_new_names(text: &str) -> Vec<(&str, Name)> {
    let mut readings = Vec::new();
    for (space, _) in text.match_indices(' ') {
        let Some((link, new)) = text[space + 1..].split_once(' ') else {
            continue;
        };
        let is_a_link = RENAME_LINKS
            .iter()
            .any(|word| word.eq_ignore_ascii_case(link));
        if is_a_link && let Some(new) = Name::new(new) {
            readings.push((text[..space].trim(), new));
        }
    }
    readings
}

/// The person of this name. A person with no name is meant by their seat, such as `Red`.
pub(super) fn person(text: &str, series: &Series, known: &KnownPeople) -> Option<Person> {
    let people = series.people();
    let who = known.who(&Name::new(text)?);
    let found = || person_named(who.found()?.as_str(), &people);
    if let Some(person) = person_named(text, &people).or_else(found) {
        return Some(person.clone());
    }
    let seat = spelling::seat(text)?;
    people
        .into_iter()
        .find(|person| person.identity == Identity::Nameless(seat))
}

fn person_named<'a>(text: &str, people: &'a [Person]) -> Option<&'a Person> {
    let identity = Identity::Named(Name::new(text)?.key());
    people.iter().find(|person| person.identity == identity)
}
