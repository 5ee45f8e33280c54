//! Why a better move works: the same attack is played against it, up to the point where it fails.

use super::{
    Why,
    finding::{self, DEEP_HORIZON, HORIZON},
};
use crate::{
    engine::{
        Budget,
        forced::{self, showing},
    },
    rules::{Colour, Position, Slot},
};

/// A mistake, and the first move of the win that it allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lapse {
    pub played: Slot,
    pub attack: Slot,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Defence {
    pub defender: Colour,
    pub better: Slot,
    pub method: Method,
    /// From the better move on: each move of the attack, and the reply that meets it.
    pub exchanges: Vec<[Slot; 2]>,
    pub failure: Failure,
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
    /// Its next move would have been in the better move's slot.
    SlotIsTaken,
    /// After its next move, which is this, the defender forces a win by this line.
    Loses(Slot, Vec<Slot>),
    /// Thanks to the better move, the last reply threatens to win here.
    MustBlock(Slot),
    /// The attacker has no win within the horizon.
    RunsOut,
    /// The attacker still has one, but it takes longer than before.
    IsPutOff,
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
        let mut trial = Trial {
            as_played: before.after(lapse.played)?,
            defended,
            better,
            exchanges: Vec::new(),
        };
        let failure = trial.run(lapse.attack, budget)?;
        let method = match failure {
            Failure::SlotIsTaken => Method::TakesASlot,
            Failure::Loses(..) => forced::threatened_win(&defended, HORIZON)
                .map_or(Method::PreparesAReply, Method::Threatens),
            _ => Method::PreparesAReply,
        };
        Some(Self {
            defender: before.mover(),
            better,
            method,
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
        let mut position = *before;
        for slot in self.opening() {
            position.play(slot).ok()?;
        }
        Why::of_win(&position, self.win())
    }
}

/// The same moves on two boards, which differ only in the defender's first.
struct Trial {
    as_played: Position,
    defended: Position,
    better: Slot,
    exchanges: Vec<[Slot; 2]>,
}

impl Trial {
    /// Each move of the attack is one that wins on the board as it was played.
    fn run(&mut self, mut attack: Slot, budget: Budget) -> Option<Failure> {
        let defender = !self.defended.mover();
        while attack != self.better {
            let is_in_the_way = self.is_in_the_way(attack);
            self.as_played.play(attack).ok()?;
            self.defended.play(attack).ok()?;
            // A slot that is simply taken is easier to see than a long win.
            let horizon = if is_in_the_way { 1 } else { HORIZON };
            if let Some(win) = showing::quickest_win(&self.defended, horizon) {
                return Some(Failure::Loses(attack, win));
            }
            let Some(reply) = self.reply(budget) else {
                return self.give_out(attack);
            };
            self.exchanges.push([attack, reply]);
            self.defended.play(reply).ok()?;
            if self.as_played.play(reply).is_err() {
                return Some(Failure::RunsOut);
            }
            let next = showing::quickest_win(&self.as_played, HORIZON);
            let Some(&[next, ..]) = next.as_deref() else {
                return Some(Failure::RunsOut);
            };
            let mut threats = self.defended.threats(defender);
            if next != self.better
                && let Some(threat) = threats.find(|&threat| threat != next)
            {
                return Some(Failure::MustBlock(threat));
            }
            attack = next;
        }
        Some(Failure::SlotIsTaken)
    }

    /// Whether the better move is in the line of the win that this move begins.
    fn is_in_the_way(&self, attack: Slot) -> bool {
        let wins = |&pieces: &usize| forced::wins_with(&self.as_played, attack, pieces);
        let pieces = (1..=DEEP_HORIZON).find(wins);
        let line = pieces.and_then(|pieces| showing::win_from(&self.as_played, attack, pieces));
        line.is_some_and(|line| line.contains(&self.better))
    }

    /// One that leaves the attacker no win within the horizon, and keeps any win or draw.
    fn reply(&self, budget: Budget) -> Option<Slot> {
        let position = &self.defended;
        if let Some(block) = position.threats(!position.mover()).next() {
            let holds = position.after(block).is_some()
                && forced::allows(position, block, HORIZON).is_none();
            return holds.then_some(block);
        }
        let natural = forced::safe_defence(position, HORIZON)?;
        let proven = finding::proven_defence(position, natural, budget);
        Some(proven.map_or(natural, |(slot, _)| slot))
    }

    /// No reply to this move holds for long. A line that has held until now ends before it.
    fn give_out(&mut self, attack: Slot) -> Option<Failure> {
        if !self.exchanges.is_empty() {
            return Some(Failure::RunsOut);
        }
        let (longest, _) = forced::best_defence(&self.defended, HORIZON)?;
        self.exchanges.push([attack, longest]);
        Some(Failure::IsPutOff)
    }
}
