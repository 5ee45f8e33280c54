//! What plain mode says in the review of a game.

use std::io;

use super::Narrator;
use crate::{
    learning::{Fault, Finding, Outlook, Prospect, Review, TurningPoint, Victory, Why},
    rules::{Colour, Slot},
    series::{Ending, Game},
};

/// Tells one game's review, and says no winning line twice.
pub(in crate::plain) struct Reviewer<'a> {
    narrator: Narrator,
    game: &'a Game,
    review: &'a Review,
    /// The winner, the first move and the length of each win that has been told.
    wins_told: Vec<(Colour, Slot, usize)>,
    reasons_told: Vec<Why>,
    has_told_the_ending: bool,
}

impl<'a> Reviewer<'a> {
    pub fn new(narrator: Narrator, game: &'a Game, review: &'a Review) -> Self {
        Self {
            narrator,
            game,
            review,
            wins_told: Vec::new(),
            reasons_told: Vec::new(),
            has_told_the_ending: false,
        }
    }

    /// The turning point, how the game was won, and what to type next.
    pub fn tell_the_story(mut self) -> io::Result<()> {
        let narrator = self.narrator;
        let lang = narrator.lang;
        if let Some(finding) = self.review.turning_mistake() {
            self.turning_point(finding.turn)?;
            if let Some(allowed) = lang.what_it_allowed(finding) {
                narrator.say(allowed)?;
            }
            self.allowed_win(finding)?;
            match &finding.defence {
                Some(defence) => {
                    let only_delays = finding.outlook == Outlook::Delays;
                    narrator.say(format!(
                        "{} {}",
                        lang.better_move(finding),
                        lang.method(defence)
                    ))?;
                    narrator.say(lang.attack_met_by_ear(defence, &finding.before, only_delays))?;
                }
                None => narrator.say(lang.better_move(finding))?,
            }
            self.win(finding.turn, finding.missed.as_deref())?;
        } else if let TurningPoint::Forfeit(prospect) = &self.review.turning_point {
            self.forfeit(prospect)?;
        } else if let TurningPoint::Attack { turn, ref line } = self.review.turning_point
            && let Some(&played) = self.game.moves().get(turn)
        {
            self.turning_point(turn)?;
            narrator.say(lang.attack(self.mover_at(turn), line, played))?;
            self.win(turn, Some(line))?;
        } else if self.review.findings.is_empty() {
            narrator.say(lang.no_findings())?;
        }
        match (&self.review.victory, self.game.ending()) {
            _ if self.has_told_the_ending => {}
            (Some(victory), _) => self.victory(victory)?,
            _ if matches!(self.review.turning_point, TurningPoint::Forfeit(_)) => {}
            (None, Some(ending)) => narrator.say(lang.explanation(self.game, ending))?,
            (None, None) => {}
        }
        self.offer_another_try()?;
        if self.review.findings.is_empty() {
            return Ok(());
        }
        let told = usize::from(self.review.turning_mistake().is_some());
        match self.review.findings.len() - told {
            0 => narrator.say(lang.plain_no_other_mistake()),
            others => narrator.say(lang.plain_other_mistakes(others)),
        }
    }

    /// Every mistake that the story counts, in the order of play.
    pub fn list_every_mistake(mut self) -> io::Result<()> {
        let narrator = self.narrator;
        let lang = narrator.lang;
        let mut gathered = Vec::new();
        for finding in &self.review.findings {
            if !gathered.contains(&finding.turn) {
                let place =
                    lang.plain_move_of(finding.turn + 1, lang.colour(finding.before.mover()));
                gathered.extend(self.mistake(finding, &place)?);
            }
        }
        if self.review.findings.is_empty() {
            narrator.say(lang.no_findings())?;
        }
        self.offer_another_try()
    }

    fn forfeit(&mut self, prospect: &Prospect) -> io::Result<()> {
        let lang = self.narrator.lang;
        let Some(Ending::Forfeit(loser, how)) = self.game.ending() else {
            return Ok(());
        };
        let turn = self.game.moves().len();
        self.narrator
            .say(lang.plain_turning_point(turn + 1, &lang.gave_up(loser, how)))?;
        let standing = lang.how_the_loser_stood(prospect, lang.colour(loser));
        let advice = lang.what_the_loser_had(prospect, loser);
        self.narrator.say(format!("{standing} {advice}"))?;
        self.win(turn, Some(prospect.line()))
    }

    /// Tells of a mistake, with any later ones that miss the same win. Returns the turns of them all.
    fn mistake(&mut self, finding: &Finding, place: &str) -> io::Result<Vec<usize>> {
        let lang = self.narrator.lang;
        let run = self.run_of_misses(finding);
        if run.len() > 1 {
            let numbers = lang.list(run.iter().map(|turn| turn + 1));
            let mover = lang.colour(finding.before.mover());
            let soon = lang.in_pieces(finding.pieces);
            let words = lang.plain_missed_each_time(&numbers, mover, finding.better, soon);
            self.narrator.say(words)?;
        } else if let Some(allowed) = lang.what_it_allowed(finding) {
            self.narrator
                .say(format!("{place} {allowed} {}", lang.better_move(finding)))?;
            self.allowed_win(finding)?;
        } else {
            self.narrator
                .say(format!("{place} {}", lang.better_move(finding)))?;
        }
        self.win(finding.turn, finding.missed.as_deref())?;
        Ok(run)
    }

    /// The turns of its player's mistakes from this one on, for as long as they miss the same win.
    /// The turning point is told by itself.
    fn run_of_misses(&self, first: &Finding) -> Vec<usize> {
        let is_the_same_miss = |other: &&Finding| {
            other.fault == Fault::Misses
                && (other.better, other.pieces) == (first.better, first.pieces)
                && self.review.turning_point != TurningPoint::Mistake(other.turn)
        };
        let findings = self.review.findings.iter();
        findings
            .filter(|other| {
                other.turn >= first.turn && other.before.mover() == first.before.mover()
            })
            .take_while(is_the_same_miss)
            .map(|other| other.turn)
            .collect()
    }

    fn mover_at(&self, turn: usize) -> Colour {
        self.game.seat_at(turn).colour()
    }

    /// Says whose move it was and where it came, for someone who has not been counting.
    fn turning_point(&self, turn: usize) -> io::Result<()> {
        let lang = self.narrator.lang;
        let mover = self.mover_at(turn);
        let mut what = lang.plain_played(lang.colour(mover), self.game.moves()[turn]);
        if let Some(&previous) = self.game.moves()[..turn].last() {
            what = lang.plain_just_after(&what, lang.colour(!mover), previous);
        }
        self.narrator.say(lang.plain_turning_point(turn + 1, &what))
    }

    fn allowed_win(&mut self, finding: &Finding) -> io::Result<()> {
        let line = finding.allowed.as_ref().map(|line| &line[1..]);
        self.win(finding.turn + 1, line)
    }

    /// A forced win from the move with this index, and why it works.
    fn win(&mut self, turn: usize, line: Option<&[Slot]>) -> io::Result<()> {
        let lang = self.narrator.lang;
        let winner = self.mover_at(turn);
        // A win of one piece needs no more words than its slot.
        let Some(line @ [first, _, ..]) = line else {
            return Ok(());
        };
        if self.wins_told.contains(&(winner, *first, line.len())) {
            return Ok(());
        }
        self.wins_told.push((winner, *first, line.len()));
        let moves = lang.forced_line(line, winner);
        if self.game.moves()[turn..] != *line {
            self.narrator
                .say(lang.plain_against_best_defence(lang.colour(!winner), &moves))?;
        } else {
            self.has_told_the_ending = true;
            self.narrator
                .say(lang.plain_how_won(lang.colour(winner), turn + 1, &moves))?;
        }
        match Why::of_win(self.game.rewound(turn).position(), line) {
            Some(why) => self.why(why),
            None => Ok(()),
        }
    }

    fn why(&mut self, why: Why) -> io::Result<()> {
        let lang = self.narrator.lang;
        if !self.reasons_told.contains(&why) {
            self.narrator
                .say(lang.why(&why, lang.colour(!why.winner)))?;
            self.reasons_told.push(why);
        }
        Ok(())
    }

    fn victory(&mut self, victory: &Victory) -> io::Result<()> {
        let narrator = self.narrator;
        let lang = narrator.lang;
        let winner = victory.start.mover();
        let name = lang.colour(winner);
        if let Some(line) = &victory.put_off
            && let Some(&last) = victory.line.last()
        {
            if !self.reasons_told.contains(&victory.why) {
                let line = lang.forced_line(line, winner);
                narrator.say(lang.plain_could_have_won(name, victory.turn + 1, &line))?;
            }
            self.why(victory.why.clone())?;
            return narrator.say(lang.plain_won_late(name, last, self.game.moves().len()));
        }
        let line = lang.forced_line(&victory.line, winner);
        narrator.say(lang.plain_how_won(name, victory.turn + 1, &line))?;
        self.why(victory.why.clone())
    }

    fn offer_another_try(&self) -> io::Result<()> {
        let lang = self.narrator.lang;
        match self.review.turning_mistake() {
            Some(finding) => self.narrator.say(lang.plain_retry(finding.turn + 1)),
            None => self.narrator.say(lang.plain_offer_what_if()),
        }
    }
}
