//! What a title has to do with who starts. Only a whole line such as `Bo starts` can say who does.
//! Any other can at most have the record refused.

use super::{Cause, chars::words, who::Mention};
use crate::{rules::Colour, series::Seating};

const STARTS: &[&str] = &["starts", "commence", "commencent"];
const WORDS_FOR_STARTING: &str = "start starts started starting starter begin begins began opens \
    opened opener first 1st commence commencent debute debutent ouvre ouvrent premier premiere \
    abord trait";

pub(super) fn speaks_of_starting(text: &str) -> bool {
    let words = words(text);
    let has_word = |wanted: &str| words.iter().any(|word| word == wanted);
    let has_pair = |wanted: [&str; 2]| words.windows(2).any(|pair| pair == wanted);
    WORDS_FOR_STARTING.split(' ').any(has_word)
        || has_pair(["to", "move"])
        || has_pair(["to", "play"])
}

/// Who starts, if the whole line is such as `White starts` or `Les blancs commencent`.
pub(super) fn stated_by(line: &str, seating: &Seating) -> Result<Option<Mention>, Cause> {
    let mut subject = words(line);
    let verb = subject.pop().unwrap_or_default();
    if !STARTS.contains(&verb.as_str()) || line.contains(['[', ',', ':', '?']) {
        return Ok(None);
    }
    match Mention::take_from(&mut subject, seating)[..] {
        [who] if subject.is_empty() || subject == ["les"] => Ok(Some(who)),
        // `Bo starts` is meant to be obeyed, and cannot be if no player is called Bo.
        [] if subject.len() == 1 && line.starts_with(char::is_uppercase) => {
            Err(Cause::UnclearStarter)
        }
        _ => Ok(None),
    }
}

/// Whether the text holds this colour, or the name of one of its players.
pub(super) fn names_side(text: &str, colour: Colour, seating: &Seating) -> bool {
    let named = Mention::take_from(&mut words(text), seating);
    named.iter().any(|who| who.colour() == colour)
}
