//! The commands that can be typed at this point of a match.

use std::io;

use super::Narrator;
use crate::{series::Mode, session::Match};

impl Narrator {
    pub fn help(&self, current: &Match) -> io::Result<()> {
        let lang = self.lang;
        let series = current.series();
        let game = series.game();
        let seating = &game.terms().seating;
        let has_ended = game.ending().is_some();
        let is_real = !current.is_what_if();
        let is_after_a_real_game = has_ended && is_real;
        let is_an_evening = series.evening().is_some();
        let has_net = seating.seats().any(|seat| seating[seat].has_net);

        let lines = [
            (lang.help_place(), !has_ended),
            (
                lang.help_next(),
                is_after_a_real_game && series.decision().is_none(),
            ),
            (lang.help_review(), has_ended || is_real),
            (lang.help_retry(), has_ended || is_real),
            (lang.help_review_all(), current.to_review().is_ok()),
            (lang.help_what_if(), is_real),
            (lang.help_back(), !is_real),
            (lang.help_rematch(), is_after_a_real_game && !is_an_evening),
            (
                lang.help_partners(),
                is_real && series.can_change_partners(),
            ),
            (lang.help_harder(), current.level_on_offer().is_some()),
            (lang.help_look(), true),
            (lang.help_describe(), true),
            (lang.help_threats(), !has_ended),
            (lang.help_board(), true),
            (lang.help_moves(), true),
            (lang.help_clock(), game.is_timed()),
            (lang.help_score(), is_real && !is_an_evening),
            (lang.help_standings(), is_an_evening),
            (lang.help_undo(), true),
            (lang.help_redo(), !has_ended),
            (
                lang.help_hint(),
                !has_ended && seating.mode == Mode::Singles,
            ),
            (lang.help_danger(), !has_ended && has_net),
            (lang.help_resign(), !has_ended && is_real),
            (lang.help_join(), is_an_evening),
            (lang.help_join_with(), is_an_evening),
            (lang.help_leave(), is_an_evening),
            (lang.help_rest(), is_an_evening),
            (lang.help_end(), is_an_evening),
            (lang.help_new(), is_real),
            (lang.help_rename(), is_real),
            (lang.help_this_time(), is_real),
            (lang.help_everywhere(), is_real),
            (lang.help_separate(), is_real),
            (lang.help_people(), is_real),
            (lang.help_net(), is_real),
            (lang.help_net_this_time(), is_real),
            (lang.help_tables(), is_real),
            (lang.help_table(), is_real),
            (lang.help_record(), is_real),
            (lang.help_rules(), true),
            (lang.help_quit(), true),
            (lang.help_elsewhere(), is_real),
        ];
        for (line, applies) in lines {
            if applies {
                self.say(line)?;
            }
        }
        Ok(())
    }
}
