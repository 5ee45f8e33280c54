//! Why a better move works: the same attack is played against it, up to the point where it fails.

use super::{
    Why,
    outlook::{HORIZON, forced_block, proven_defence},
};
use crate::{
    engine::{
        Budget,
        forced::{self, showing},
    },
    rules::{Colour, Position, Slot, Win},
};

/// A mistake, and the first move and the pieces of the win that it allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lapse {
    pub played: Slot,
    pub attack: Slot,
    pub pieces: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Defence {
    pub defender: Colour,
    lapse: Lapse,
    pub better: Slot,
    /// The piece on which the attack fails: the better move, or the reply for which it gained time.
    pub extra: Slot,
    pub method: Method,
    /// From the better move on: each move of the attack, and the reply that meets it.
    pub exchanges: Vec<[Slot; 2]>,
    pub failure: Failure,
    /// Whether the attacker has another win after one of those replies, which takes longer.
    pub is_put_off: bool,
}

/// What the better move does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Method {
    TakesASlot,
    /// It threatens a win of so many pieces, which comes before the attack's.
    Threatens(usize),
    PreparesAReply,
}

/// What becomes of the attack after the exchanges.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Failure {
    /// Its next move would have been in the extra piece's slot.
    SlotIsTaken,
    /// The same, though the win that the player was shown has no such move. This is the one that would have.
    NoLongerWins(Vec<Slot>),
    /// After its next move, which is this, the defender forces a win by this line.
    Loses(Slot, Vec<Slot>),
    /// Thanks to the extra piece, the last reply threatens such a win. After the block, `then` leaves the
    /// attacker no quick win.
    MustBlock {
        threat: Slot,
        win: Win,
        then: Option<Slot>,
    },
    /// The last reply is the move that was played, which with the better one ends the attack.
    RunsOut,
}

impl Defence {
    /// After `better`, the attacker must have no win as quick as the one that the lapse allowed.
    pub(super) fn of(
        before: &Position,
        better: Slot,
        lapse: Lapse,
        budget: Budget,
    ) -> Option<Self> {
        let defended = before.after(better)?;
        let as_played = before.after(lapse.played)?;
        let mut trial = Trial {
            shown: showing::win_from(&as_played, lapse.attack, lapse.pieces)?,
            as_played,
            defended,
            extra: better,
            exchanges: Vec::new(),
            is_put_off: false,
        };
        let failure = trial.run(budget)?;
        let method = match failure {
            Failure::Loses(..) => forced::threatened_win(&defended, HORIZON)
                .map_or(Method::PreparesAReply, Method::Threatens),
            _ if trial.extra == better && trial.is_in_the_way() => Method::TakesASlot,
            _ => Method::PreparesAReply,
        };
        Some(Self {
            defender: before.mover(),
            lapse,
            better,
            extra: trial.extra,
            method,
            is_put_off: trial.is_put_off,
            exchanges: trial.exchanges,
            failure,
        })
    }

    /// The better move, and the moves up to any win for the defender.
    pub fn opening(&self) -> Vec<Slot> {
        let mut line = vec![self.better];
        line.extend(self.exchanges.as_flattened());
        if let Failure::Loses(attack, _) = self.failure {
            line.push(attack);
        }
        line
    }

    /// The defender's win after the opening. It has no moves if there is none.
    pub fn win(&self) -> &[Slot] {
        match &self.failure {
            Failure::Loses(_, win) => win,
            _ => &[],
        }
    }

    pub fn why_it_wins(&self, before: &Position) -> Option<Why> {
        let mut opening = self.opening().into_iter();
        Why::of_win(&opening.try_fold(*before, Position::after)?, self.win())
    }

    /// The first threat of the defender's win that would be none after the mistake.
    pub fn threat_it_makes_possible(&self, before: &Position) -> Option<Slot> {
        let mut defended = before.after(self.better)?;
        let mut as_played = before.after(self.lapse.played)?;
        let has_a_threat = |position: &Position| position.threats(self.defender).next().is_some();
        let (_, lead_up) = self.win().split_last()?;
        for &slot in self.opening()[1..].iter().chain(lead_up) {
            let is_defenders = defended.mover() == self.defender;
            defended.play(slot).ok()?;
            as_played.play(slot).ok()?;
            if is_defenders && has_a_threat(&defended) && !has_a_threat(&as_played) {
                return Some(slot);
            }
        }
        None
    }

    /// If the better move threatens to win at once, the block, and what the attack is worth after it.
    pub fn after_the_block(&self, before: &Position) -> Option<(Slot, Respite)> {
        let (block, blocked) = forced_block(before, self.better)?;
        let left = blocked.pieces_left(!self.defender);
        let needed = self.lapse.pieces;
        let respite = if left < needed {
            Respite::TooFewPieces { left, needed }
        } else {
            forced::safe_defence(&blocked, HORIZON).map_or(Respite::None, Respite::Defends)
        };
        Some((block, respite))
    }
}

/// What the defender has won by forcing a block.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Respite {
    /// The attack takes more pieces than the attacker has left.
    TooFewPieces {
        left: usize,
        needed: usize,
    },
    /// This move leaves the attacker no quick win.
    Defends(Slot),
    None,
}

/// The same attack on two boards. One has the move that was played, and the other has the extra piece.
struct Trial {
    /// The win that the player has been shown. The trial keeps to it for as long as it can.
    shown: Vec<Slot>,
    as_played: Position,
    defended: Position,
    extra: Slot,
    exchanges: Vec<[Slot; 2]>,
    is_put_off: bool,
}

impl Trial {
    /// Each move of the attack is one that wins on the board as it was played.
    fn run(&mut self, budget: Budget) -> Option<Failure> {
        let defender = !self.defended.mover();
        let better = self.extra;
        let mut win = self.shown.clone();
        while let Some(&attack) = win.first().filter(|&&attack| attack != self.extra) {
            self.as_played.play(attack).ok()?;
            self.defended.play(attack).ok()?;
            // A slot that is simply taken is easier to see than a long win.
            let horizon = if self.is_in_the_way() { 1 } else { HORIZON };
            if let Some(own_win) = showing::quickest_win(&self.defended, horizon) {
                return Some(Failure::Loses(attack, own_win));
            }
            let expected = win.get(1).copied();
            let reply = self.reply(expected, budget)?;
            self.exchanges.push([attack, reply]);
            self.defended.play(reply).ok()?;
            self.is_put_off |= forced::quickest_win(&self.defended, HORIZON).is_some();
            if self.as_played.after(reply).is_none() {
                return Some(Failure::RunsOut);
            }
            if expected == Some(better) && self.has_gained_a_move(&win) {
                self.as_played.play(better).ok()?;
                self.extra = reply;
                win.drain(..2);
            } else if Some(reply) == expected {
                self.as_played.play(reply).ok()?;
                win.drain(..2);
            } else {
                self.as_played.play(reply).ok()?;
                win = showing::quickest_win(&self.as_played, HORIZON)?;
            }
            let next = *win.first()?;
            let threat = self
                .defended
                .threats(defender)
                .find(|&threat| threat != next);
            if next != self.extra
                && let Some(threat) = threat
            {
                return self.after_a_threat(threat, budget);
            }
        }
        if self.is_in_the_way() {
            return Some(Failure::SlotIsTaken);
        }
        Some(Failure::NoLongerWins(win))
    }

    /// The last reply has made this threat. If the defender can go on to win, that says more.
    fn after_a_threat(&mut self, threat: Slot, budget: Budget) -> Option<Failure> {
        let win = self.defended.win_at(threat, !self.defended.mover())?;
        self.defended.play(threat).ok()?;
        if let Some(rest) = showing::quickest_win(&self.defended, HORIZON)
            && !self.is_in_the_way()
        {
            let [attack, reply] = self.exchanges.pop()?;
            return Some(Failure::Loses(
                attack,
                [&[reply, threat], &rest[..]].concat(),
            ));
        }
        let holds = |&slot: &Slot| forced::allows(&self.defended, slot, HORIZON).is_none();
        let then = self.reply(None, budget).filter(holds);
        Some(Failure::MustBlock { threat, win, then })
    }

    /// The better move has made the expected reply in advance. The attack that was shown can then go on
    /// unchanged, unless only its last piece is left, or the reply that was made instead is a threat.
    fn has_gained_a_move(&self, win: &[Slot]) -> bool {
        let mut threats = self.defended.threats(!self.defended.mover());
        self.shown.ends_with(win) && win.len() > 3 && threats.next().is_none()
    }

    /// Whether the attacker plays in the extra piece's slot, in the win that was shown.
    fn is_in_the_way(&self) -> bool {
        self.shown
            .iter()
            .step_by(2)
            .any(|&attack| attack == self.extra)
    }

    /// One that puts off any win for longest, and keeps the defender's own win or draw. It is the
    /// expected one, if that is as good.
    fn reply(&self, expected: Option<Slot>, budget: Budget) -> Option<Slot> {
        let position = &self.defended;
        if let Some(block) = position.threats(!position.mover()).next() {
            return Some(block);
        }
        let (longest, loses_in) = forced::best_defence(position, HORIZON)?;
        let is_as_good = |&slot: &Slot| {
            position.after(slot).is_some() && forced::allows(position, slot, HORIZON) == loses_in
        };
        let natural = expected.filter(is_as_good).unwrap_or(longest);
        if loses_in.is_some() {
            return Some(natural);
        }
        Some(proven_defence(position, natural, budget).map_or(natural, |(slot, _)| slot))
    }
}
