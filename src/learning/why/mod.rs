//! Why a forced win works, in terms that a player can check on the board. It is read off the line
//! by the rules alone, with no search.

use crate::rules::{Colour, Position, Slot, Win};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Why {
    pub winner: Colour,
    pub lead_up: LeadUp,
    pub finish: Finish,
}

/// The winner's moves before the finish.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum LeadUp {
    None,
    /// Each makes one threat, and the reply has to block it.
    Forcing(Vec<Slot>),
    /// The attack begins with this move, and leaves the defender choices, of which none holds.
    Quiet(Slot),
}

/// What leaves the defender helpless.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Finish {
    /// The win takes this one piece.
    AtOnce(Slot, Win),
    /// After `by`, either of the slots wins.
    TwoThreats { by: Slot, threats: [Slot; 2] },
    /// The same, but the defender blocks neither, so only this one is in the line.
    TwoOpenThreats { by: Slot, threat: Slot },
    /// After `by`, a slot on the winner's own edge wins, and the defender may not play there.
    Edge { by: Slot, threat: Slot },
    /// After `by` there is one threat, which the defender leaves open. Only a real game ends so.
    Unblocked { by: Slot, threat: Slot },
}

impl Why {
    /// The line ends in a win for the mover, who takes the first chance of it. If it has more than two
    /// of the mover's pieces, the first forces a win.
    pub fn of_win(start: &Position, line: &[Slot]) -> Option<Self> {
        let winner = start.mover();
        let (&last, earlier) = line.split_last()?;
        // Before the winning piece, the line is pairs of an attack and its reply.
        let (exchanges, _) = earlier.as_chunks::<2>();
        let Some((&[by, defence], lead_up)) = exchanges.split_last() else {
            let finish = Finish::AtOnce(last, start.win_at(last, winner)?);
            return Some(Self {
                winner,
                lead_up: LeadUp::None,
                finish,
            });
        };
        let mut position = *start;
        let mut is_forcing = true;
        for &[attack, reply] in lead_up {
            position.play(attack).ok()?;
            is_forcing &= position.threats(winner).eq([reply]);
            position.play(reply).ok()?;
        }
        let attacks: Vec<Slot> = lead_up.iter().map(|&[attack, _]| attack).collect();
        let lead_up = if attacks.is_empty() {
            LeadUp::None
        } else if is_forcing {
            LeadUp::Forcing(attacks)
        } else {
            LeadUp::Quiet(attacks[0])
        };
        position.play(by).ok()?;
        let finish = Finish::after(&position, by, defence, last);
        Some(Self {
            winner,
            lead_up,
            finish,
        })
    }

    /// The same for a line in which the winner may have passed over a chance. Only its last piece is
    /// then explained.
    pub fn of_any_win(start: &Position, line: &[Slot]) -> Option<Self> {
        let (exchanges, last) = line.as_chunks::<2>();
        let mut position = *start;
        let mut has_waited = false;
        for &[attack, reply] in exchanges {
            has_waited |= position.threats(start.mover()).next().is_some();
            position = position.after(attack)?.after(reply)?;
        }
        if has_waited {
            return Self::of_win(&position, last);
        }
        Self::of_win(start, line)
    }

    /// The line is a move, and then the opponent's win.
    pub fn of_refutation(start: &Position, line: &[Slot]) -> Option<Self> {
        let (&first, win) = line.split_first()?;
        Self::of_win(&start.after(first)?, win)
    }

    /// The threat at which a picture of the line should stop, since any reply to it would be a
    /// stray piece.
    pub fn edge_threat(&self) -> Option<Slot> {
        match self.finish {
            Finish::Edge { threat, .. } => Some(threat),
            _ => None,
        }
    }
}

impl Finish {
    /// `by` has just been played. `defence` follows it, and then `last` wins.
    fn after(position: &Position, by: Slot, defence: Slot, last: Slot) -> Self {
        let winner = !position.mover();
        let others: Vec<Slot> = position
            .threats(winner)
            .filter(|&threat| threat != last)
            .collect();
        if others.contains(&defence) {
            let threats = [defence, last];
            return Self::TwoThreats { by, threats };
        }
        if last.edge_of().is_some() {
            return Self::Edge { by, threat: last };
        }
        if others.is_empty() {
            return Self::Unblocked { by, threat: last };
        }
        Self::TwoOpenThreats { by, threat: last }
    }
}

#[cfg(test)]
mod tests;
