//! What can be said of a position without search: forced moves, and the replies that matter.

use crate::{
    engine::board::{Board, geometry::Square, network::Network},
    rules::{Colour, Slots},
};

/// What a search proves or refutes: that the attacker can force a win in the moves left.
#[derive(Clone, Copy)]
pub(super) struct Claim {
    pub attacker: Colour,
    pub breadth: Breadth,
}

impl Claim {
    /// Whether this colour may leave its pairs for later, rather than play them out at once.
    fn may_keep_pairs(self, colour: Colour) -> bool {
        colour == self.attacker && self.breadth == Breadth::Full
    }
}

/// Which of the attacker's moves a search tries.
///
/// To play out a pair is to take one of its slots, so that the opponent must block the other. That
/// block is useless to the opponent, since no ring or line of its colour can cross the ring that it
/// breaks. The only cost is a piece from each box. That never harms the defender, who therefore
/// always plays out its pairs, but it may leave the attacker short.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Breadth {
    /// The attacker plays out its pairs too, and takes an edge slot only in a pair or to win. A win
    /// is a proof, and a failure is not.
    Narrow,
    /// The attacker tries everything.
    Full,
}

/// What is known of a position once its forced moves have been played.
pub(super) enum Settled {
    /// This colour gets its way: the attacker wins, or the defender does not lose.
    Decided(Colour),
    /// Only these moves can be of any use to the mover.
    Open(Slots),
}

/// Plays the moves that are forced or free, up to the next real choice.
pub(super) fn settle(board: &mut Board, claim: Claim) -> Settled {
    loop {
        let mover = board.mover;
        if !board.threats(mover).is_empty() {
            return Settled::Decided(mover);
        }
        let threats = board.threats(!mover);
        if let Some(block) = threats.first() {
            if board.networks[!mover].unstoppable(threats) {
                return Settled::Decided(!mover);
            }
            board.play(block);
            continue;
        }
        // With no threat yet, the attacker needs one piece to make a threat and one to win.
        if board.turns(claim.attacker) < 2 {
            return Settled::Decided(!claim.attacker);
        }
        if !claim.may_keep_pairs(mover)
            && let Some(pair) = board.networks[mover].find_pair(board.empty)
        {
            board.play(pair.slot);
            continue;
        }
        return assess_choice(board, claim);
    }
}

/// Narrows down the mover's choice, in a position where neither colour has a threat.
fn assess_choice(board: &Board, claim: Claim) -> Settled {
    let mover = board.mover;
    if board.turns(mover) >= 2 && fork(&board.networks[mover], board.empty).is_some() {
        return Settled::Decided(mover);
    }
    let is_last_chance = mover == claim.attacker && board.turns(mover) == 2;
    let useful = if is_last_chance {
        threatening_moves(board, claim)
    } else if let Some(danger) = forcing_win(board, !mover) {
        danger | threatening_moves(board, claim)
    } else {
        return Settled::Open(board.legal());
    };
    let moves = useful & board.legal();
    if moves.is_empty() {
        Settled::Decided(!mover)
    } else {
        Settled::Open(moves)
    }
}

/// The slots in which the mover's piece would make a threat.
fn threatening_moves(board: &Board, claim: Claim) -> Slots {
    let network = &board.networks[board.mover];
    let mut moves = network.all_crossings(board.empty);
    // Any other mover has already played out its pairs.
    if claim.may_keep_pairs(board.mover) {
        moves |= network.all_pairs(board.empty);
    }
    moves
}

/// Whether the mover would lose to forcing moves alone, if it passed.
pub(in crate::engine) fn is_forced(board: &Board) -> bool {
    !board.threats(!board.mover).is_empty() || forcing_win(board, !board.mover).is_some()
}

/// The slots of a double threat to connect that one piece would make.
fn fork(network: &Network, empty: Slots) -> Option<Slots> {
    let crossing = network
        .crossings(empty)
        .find(|crossing| crossing.is_fork())?;
    Some(crossing.slots())
}

/// The slots that this colour would use to win by playing out its pairs, were it to move. Any reply
/// outside them must be a threat, or it loses.
fn forcing_win(board: &Board, colour: Colour) -> Option<Slots> {
    let mut network = board.networks[colour];
    let mut empty = board.empty;
    // For each group, the slots that went into building it.
    let mut used = [Slots::NONE; Square::SPACE];
    // Each pair takes a turn, and one turn is kept back for the winning piece.
    for _ in 2..=board.turns(colour) {
        let Some(pair) = network.find_pair(empty) else {
            let finish = fork(&network, empty)?;
            return Some(slots_of_win(finish, &network, &used));
        };
        let [kept, merged] = network.groups(pair.slot);
        used[kept.index()] |= used[merged.index()] | pair.slot | pair.others;
        empty -= pair.slot;
        network.join(pair.slot, empty);
        let threats = network.threats(empty);
        if network.unstoppable(threats) {
            return Some(slots_of_win(threats, &network, &used));
        }
        // The opponent blocks.
        empty -= threats;
    }
    None
}

/// The slots that finish a win, and those `used` to build the groups at their ends.
fn slots_of_win(finish: Slots, network: &Network, used: &[Slots; Square::SPACE]) -> Slots {
    let mut slots = finish;
    for slot in finish.iter() {
        for group in network.groups(slot) {
            slots |= used[group.index()];
        }
    }
    slots
}
