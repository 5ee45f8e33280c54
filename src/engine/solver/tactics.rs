//! What can be said of a position without search: forced moves, and the replies that matter.

use crate::{
    engine::board::{Board, geometry::Square, network::Network},
    rules::{Colour, Slots},
};

/// The question that a search answers: can the attacker force a win in the moves left?
#[derive(Clone, Copy)]
pub(in crate::engine) struct Goal {
    pub attacker: Colour,
    pub breadth: Breadth,
}

/// Playing out a pair is free: the forced block is a dead piece, since no ring or line of its
/// colour can cross the ring that it breaks. It costs only two moves from the boxes, which never
/// harms the defender, so the defender always does it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::engine) enum Breadth {
    /// The attacker plays out its pairs too, and takes an edge slot only in a pair or to win. A win
    /// is a proof, and a failure is not.
    Narrow,
    /// The attacker tries everything.
    Full,
}

pub(in crate::engine) enum State {
    /// This colour gets its way: the attacker wins, or the defender does not lose.
    Decided(Colour),
    /// Only these moves can be of any use to the mover.
    Open(Slots),
}

/// Plays the moves that are forced or free, up to the next real choice.
pub(in crate::engine) fn settle(board: &mut Board, goal: Goal) -> State {
    loop {
        let mover = board.mover;
        if !board.threats(mover).is_empty() {
            return State::Decided(mover);
        }
        let threats = board.threats(!mover);
        if let Some(block) = threats.first() {
            if board.networks[!mover].unstoppable(threats) {
                return State::Decided(!mover);
            }
            board.play(block);
            continue;
        }
        if board.turns(goal.attacker) < 2 {
            return State::Decided(!goal.attacker);
        }
        let keeps_pairs = mover == goal.attacker && goal.breadth == Breadth::Full;
        if !keeps_pairs && let Some(pair) = board.networks[mover].pair(board.empty) {
            board.play(pair.slot);
            continue;
        }
        if board.turns(mover) >= 2 && fork(&board.networks[mover], board.empty).is_some() {
            return State::Decided(mover);
        }
        let last_chance = mover == goal.attacker && board.turns(mover) == 2;
        let danger = if last_chance {
            Some(Slots::NONE)
        } else {
            forcing_win(board, !mover)
        };
        let Some(danger) = danger else {
            return State::Open(board.legal());
        };
        let network = &board.networks[mover];
        let pairs = if keeps_pairs {
            network.all_pairs(board.empty)
        } else {
            Slots::NONE
        };
        let forcing = network
            .crossings(board.empty)
            .fold(pairs, |all, [near, far]| all | near | far);
        let moves = (danger | forcing) & board.legal();
        return if moves.is_empty() {
            State::Decided(!mover)
        } else {
            State::Open(moves)
        };
    }
}

/// Whether the mover would lose to forcing moves alone, if it passed.
pub(in crate::engine) fn is_forced(board: &Board) -> bool {
    !board.threats(!board.mover).is_empty() || forcing_win(board, !board.mover).is_some()
}

/// The slots of a double threat to connect that one piece would make.
fn fork(network: &Network, empty: Slots) -> Option<Slots> {
    let mut crossings = network.crossings(empty);
    crossings
        .find(|[near, far]| near.several() || far.several())
        .map(|[near, far]| near | far)
}

/// The slots that this colour would use to win by playing out its pairs, were it to move. Any reply
/// outside them must be a threat, or it loses.
fn forcing_win(board: &Board, colour: Colour) -> Option<Slots> {
    let (mut network, mut empty) = (board.networks[colour], board.empty);
    // For each group, the slots that went into building it.
    let mut used = [Slots::NONE; Square::SPACE];
    for _ in 2..=board.turns(colour) {
        let finish = match network.pair(empty) {
            None => fork(&network, empty)?,
            Some(pair) => {
                let [kept, merged] = network.groups(pair.slot);
                used[kept.index()] |= used[merged.index()] | pair.slot | pair.others;
                empty -= pair.slot;
                network.join(pair.slot, empty);
                let threats = network.threats(empty);
                if !network.unstoppable(threats) {
                    empty -= threats;
                    continue;
                }
                threats
            }
        };
        let groups = finish.iter().flat_map(|slot| network.groups(slot));
        return Some(groups.fold(finish, |all, group| all | used[group.index()]));
    }
    None
}
