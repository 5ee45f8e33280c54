//! What plain mode says about a match.

use std::io::{self, Write};

use crate::{
    board,
    learning::{Fault, Review, RulePage, TurningPoint, Verdicts, Why},
    rules::{Colour, Position},
    series::{BestOf, Game, Mode, Seat, Series},
    session::{Change, Warning},
    settings::Lang,
    typeset::{Charset, wrap},
};

#[derive(Clone, Copy)]
pub(crate) struct Narrator {
    pub lang: Lang,
    pub charset: Charset,
}

impl Narrator {
    pub fn say(&self, words: impl AsRef<str>) -> io::Result<()> {
        writeln!(io::stdout(), "{}", self.charset.show(words.as_ref()))
    }

    /// Such as `Ana (Red)`, or just `Red`.
    pub(super) fn player(&self, game: &Game, seat: Seat) -> String {
        let (lang, seating) = (self.lang, &game.terms().seating);
        let name = lang.player(seating, seat);
        if name == lang.seat(seat, seating.mode) {
            name
        } else {
            lang.seated_as(&name, lang.colour(seat.colour()))
        }
    }

    /// The rules, with diagrams in these characters.
    pub fn rules(&self, diagrams: Charset) -> io::Result<()> {
        const WIDTH: usize = 76;
        let pages = RulePage::ALL.map(|page| {
            let (title, text) = self.lang.rule_page(page);
            let mut parts = vec![title.to_uppercase(), wrap(text, WIDTH).join("\n")];
            parts.extend(
                page.diagram()
                    .map(|it| board::diagram(&it, diagrams, self.lang)),
            );
            parts.join("\n\n")
        });
        self.say(pages.join("\n\n"))
    }

    /// Every move of every game.
    pub fn replay(&self, series: &Series) -> io::Result<()> {
        series.games().zip(1..).try_for_each(|(game, number)| {
            self.moves(game, 0)?;
            self.state(number, game)
        })
    }

    pub fn change(&self, series: &Series, change: Change) -> io::Result<()> {
        let lang = self.lang;
        match change {
            Change::WentOn { from } => self
                .moves(series.game(), from)
                .and_then(|()| self.result(series)),
            Change::TookBack(slots) if slots.is_empty() => {
                self.say(lang.plain_resignation_taken_back())
            }
            Change::TookBack(slots) => self.say(lang.plain_taken_back(&lang.list(slots))),
            Change::Began => self.introduce(series),
            Change::HeldBack(warning) => self.warn(warning),
            Change::Danger(line) => self.say(lang.danger(&line, !series.game().position().mover())),
            Change::SeekingHint => Ok(()),
            Change::Hint(hint) => self.say(lang.hint(hint)),
            Change::Withdrawn(slot) => self.say(lang.withdrawn(slot)),
        }
    }

    fn warn(&self, Warning { slot, safe, .. }: Warning) -> io::Result<()> {
        let lang = self.lang;
        self.say(format!(
            "{} {}",
            lang.second_look(slot),
            lang.plain_second_look(slot)
        ))?;
        if let Some(safe) = safe {
            self.say(lang.plain_safe(&lang.list(safe)))?;
        }
        Ok(())
    }

    pub fn introduce(&self, series: &Series) -> io::Result<()> {
        let (lang, game, terms) = (self.lang, series.game(), series.terms());
        let number = lang.game_number(series.number(), terms.best_of.map(BestOf::games));
        self.say(format!(
            "{number}. {}.",
            lang.list(terms.seating.seats().map(|seat| self.player(game, seat)))
        ))?;
        self.place_in_round(series)?;
        if terms.seating.mode == Mode::Doubles {
            self.say(lang.no_conferring())?;
        }
        for seat in terms
            .seating
            .seats()
            .filter(|&seat| terms.seating[seat].has_net)
        {
            self.say(lang.has_net(&lang.player(&terms.seating, seat)))?;
        }
        if game.moves().is_empty() {
            Ok(())
        } else {
            self.say(lang.plain_moves(&lang.list(game.moves())))
        }
    }

    pub fn prompt(&self, series: &Series, mark_threats: bool) -> io::Result<()> {
        let (lang, game) = (self.lang, series.game());
        if game.ending().is_some() && series.evening().is_some() {
            return self.say(lang.plain_between_games());
        }
        if series.can_change_partners() {
            self.say(lang.plain_partners())?;
        }
        if game.ending().is_some() {
            return self.say(
                series
                    .decision()
                    .map_or(lang.plain_after_game(), |_| lang.plain_after_match()),
            );
        }
        if mark_threats {
            self.threats(game.position())?;
        }
        let time = game.time_left(game.position().mover());
        let time = time.map(|left| format!(", {}", lang.plain_time_left(&lang.time(left))));
        self.say(format!(
            "{}{}.",
            lang.to_move(&self.player(game, game.seat_to_move())),
            time.unwrap_or_default()
        ))
    }

    /// The moves from this one on, and what each joins.
    pub fn moves(&self, game: &Game, from: usize) -> io::Result<()> {
        game.moves()
            .iter()
            .enumerate()
            .skip(from)
            .try_for_each(|(turn, &slot)| {
                let seat = game.seat_at(turn);
                let joins = slot
                    .ends(seat.colour())
                    .map(|ends| self.lang.joins(slot, ends));
                self.say(
                    self.lang
                        .plain_plays(&self.player(game, seat), &joins.unwrap_or_default()),
                )
            })
    }

    pub fn state(&self, number: usize, game: &Game) -> io::Result<()> {
        self.say(self.lang.state_of(number, game))?;
        game.ending().map_or(Ok(()), |ending| {
            self.say(self.lang.explanation(game, ending))
        })
    }

    /// Says nothing while the game goes on.
    pub fn result(&self, series: &Series) -> io::Result<()> {
        if series.game().ending().is_none() {
            return Ok(());
        }
        self.state(series.number(), series.game())?;
        self.score(series)?;
        self.coming_game(series)?;
        let (Some(decision), seating) = (series.decision(), &series.terms().seating) else {
            return Ok(());
        };
        let team = decision
            .winner()
            .map(|it| self.lang.team(seating, it))
            .unwrap_or_default();
        self.say(self.lang.decision(seating, decision, &team) + ".")
    }

    pub fn score(&self, series: &Series) -> io::Result<()> {
        if series.evening().is_some() {
            return self.standings(series);
        }
        let (lang, score) = (self.lang, series.score());
        let teams = Colour::ALL
            .map(|it| format!("{} {}", lang.team(&series.terms().seating, it), score[it]));
        self.say(lang.plain_score(&teams.join(", ")))
    }

    pub fn pieces(&self, position: &Position) -> io::Result<()> {
        let lang = self.lang;
        Colour::ALL.into_iter().try_for_each(|it| {
            self.say(format!(
                "{}{} {}.",
                lang.colour(it),
                lang.colon(),
                lang.list(position.pieces(it).iter())
            ))
        })
    }

    pub fn describe(&self, position: &Position) -> io::Result<()> {
        let lang = self.lang;
        for colour in Colour::ALL {
            let (name, left) = (
                lang.colour(colour),
                lang.pieces(position.pieces_left(colour)),
            );
            self.say(lang.plain_box(name, &left, &lang.list(position.pieces(colour).iter())))?;
            position
                .groups(colour)
                .try_for_each(|group| self.say(lang.plain_group(name, &lang.list(group.iter()))))?;
        }
        self.say(lang.plain_free(&lang.list(position.legal_slots())))
    }

    fn threats(&self, position: &Position) -> io::Result<()> {
        let mut threatening = Colour::ALL
            .into_iter()
            .filter(|&it| position.threats(it).next().is_some());
        threatening.try_for_each(|colour| {
            self.say(self.lang.plain_threats(
                self.lang.colour(colour),
                &self.lang.list(position.threats(colour)),
            ))
        })
    }

    fn of_move(&self, turn: usize, words: &str) -> io::Result<()> {
        self.say(format!("{} {words}", self.lang.plain_move_number(turn + 1)))
    }

    fn why(&self, why: Option<Why>, defender: Colour) -> io::Result<()> {
        let Some(why) = why else { return Ok(()) };
        self.say(self.lang.why(&why, self.lang.colour(defender)))
    }

    pub fn review(&self, game: &Game, review: &Review) -> io::Result<()> {
        let lang = self.lang;
        for finding in &review.findings {
            self.of_move(finding.turn, &lang.finding(finding))?;
            self.say(lang.proof(finding))?;
            let mover = finding.before.mover();
            let defender = match finding.fault {
                Fault::Allows => mover,
                Fault::Misses => !mover,
            };
            self.why(finding.why(), defender)?;
        }
        match &review.turning_point {
            TurningPoint::Mistake(turn) => self.say(format!(
                "{} {}",
                lang.plain_turning_point(turn + 1),
                lang.plain_retry()
            )),
            TurningPoint::Attack { turn, line } => {
                let winner = game.seat_at(*turn).colour();
                self.of_move(*turn, &lang.attack(winner, line))?;
                self.say(lang.forced_line(line, winner))?;
                self.why(Why::of_win(game.rewound(*turn).position(), line), !winner)
            }
            TurningPoint::None => self.say(lang.no_findings()),
        }
    }

    /// To say that nothing was thrown away would seem to deny the findings, if there are any.
    pub fn verdicts(&self, game: &Game, review: &Review, verdicts: &Verdicts) -> io::Result<()> {
        let marks = game
            .moves()
            .iter()
            .enumerate()
            .filter_map(|(turn, &slot)| Some((turn, slot, verdicts.mark(turn)?)));
        let marks: Vec<_> = marks.collect();
        if !marks.is_empty() {
            self.say(self.lang.plain_perfect_play())?;
        } else if review.findings.is_empty() {
            self.say(self.lang.no_mistakes())?;
        }
        marks
            .iter()
            .try_for_each(|&(turn, slot, mark)| self.of_move(turn, &self.lang.mark(slot, mark)))
    }
}
