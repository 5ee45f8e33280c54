//! How far a review looks, and what a defence is worth.

use crate::{
    engine::{self, Budget, Verdict, forced},
    rules::{Position, Slot},
};

/// Wins of more pieces than this are too long to learn from.
pub(super) const HORIZON: usize = 4;
/// How far to look when the horizon is not enough: to explain a loss, or to tell whether a defence
/// only puts one off.
pub(crate) const DEEP_HORIZON: usize = HORIZON + 1;

/// What a defence is worth. The first two are proofs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outlook {
    Wins,
    Draws,
    /// It ends this attack, though the game may be lost in the long run.
    Stops,
    /// It only buys time.
    Delays,
}

/// The best of the moves after which the opponent has no win of so many pieces. One that is proven
/// to win or draw comes before any other.
pub(super) fn defence_to_advise(
    position: &Position,
    pieces: usize,
    budget: Budget,
) -> Option<(Slot, Outlook)> {
    let natural = forced::safe_defence(position, pieces)?;
    proven_defence(position, natural, budget).or_else(|| Some(firmest_defence(position, natural)))
}

/// A move that is proven to win or draw, if one is.
pub(super) fn proven_defence(
    position: &Position,
    natural: Slot,
    budget: Budget,
) -> Option<(Slot, Outlook)> {
    let proof = engine::judge(position, budget)?;
    let (outlook, opponents_lot) = match proof.verdict {
        Verdict::Win => (Outlook::Wins, Verdict::Loss),
        Verdict::Draw => (Outlook::Draws, Verdict::Draw),
        Verdict::Loss | Verdict::Unclear => return None,
    };
    // The natural defence is easier to follow, if it is as good.
    let after = position.after(natural)?;
    let is_as_good = natural == proof.slot
        || engine::judge(&after, budget).is_some_and(|reply| reply.verdict == opponents_lot);
    Some((if is_as_good { natural } else { proof.slot }, outlook))
}

/// Looks one piece further, for a defence that does more than buy time.
fn firmest_defence(position: &Position, natural: Slot) -> (Slot, Outlook) {
    // On an open board each can take a few tenths of a second.
    const MOST_DEEP_SEARCHES: usize = 3;
    let defends = |&slot: &Slot| {
        !makes_a_threat(*position, slot) && forced::allows(position, slot, HORIZON).is_none()
    };
    let others = position.legal_slots().filter(|&slot| slot != natural);
    let candidates = [natural].into_iter().chain(others).filter(defends);
    let firm = candidates
        .take(MOST_DEEP_SEARCHES)
        .find(|&slot| !only_delays(position, slot));
    match firm {
        Some(firm) => (firm, Outlook::Stops),
        None => (natural, Outlook::Delays),
    }
}

/// Whether a defence may only put the attack off. The attacker can answer a threat and then carry on,
/// or may have a win just beyond the horizon.
pub(super) fn only_delays(position: &Position, defence: Slot) -> bool {
    makes_a_threat(*position, defence) || forced::allows(position, defence, DEEP_HORIZON).is_some()
}

/// Whether a defence forces a block that leaves nothing of the attack, as when that empties the box.
pub(super) fn outlasts(position: &Position, defence: Slot) -> bool {
    forced_block(position, defence)
        .is_some_and(|(_, blocked)| forced::threatened_win(&blocked, DEEP_HORIZON).is_none())
}

/// If this move threatens to win at once, the block, and the position after both.
pub(super) fn forced_block(position: &Position, slot: Slot) -> Option<(Slot, Position)> {
    let threatening = position.after(slot)?;
    let block = threatening.threats(position.mover()).next()?;
    Some((block, threatening.after(block)?))
}

/// Whether the mover would then threaten to win at once.
pub(super) fn makes_a_threat(mut position: Position, slot: Slot) -> bool {
    let mover = position.mover();
    position.play(slot).is_ok() && position.threats(mover).next().is_some()
}
