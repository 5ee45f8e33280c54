//! Flood fill, and the questions about wins that it answers.

use super::{Cell, Cells, Colour, Win};

/// All that can be reached from `start` by steps through `open`.
pub(super) fn fill(start: Cells, open: Cells) -> Cells {
    let mut reached = start & open;
    loop {
        // Two steps cross a piece, and halve the tests, which cost more than the steps.
        let next = (reached.spread() & open).spread() & open;
        if next == reached {
            return reached;
        }
        reached = next;
    }
}

/// The win that a new piece between two squares would complete. `network` is the colour's squares
/// and its earlier pieces.
pub(super) fn win(network: Cells, colour: Colour, [from, to]: [Cell; 2]) -> Option<Win> {
    let group = fill(from.into(), network);
    if group.contains(to) {
        return Some(Win::Enclosure);
    }
    let group = group | fill(to.into(), network);
    let [near, far] = Cells::sides(colour);
    (group.meets(near) && group.meets(far)).then_some(Win::Connection)
}

/// The cells that a flood from the rim cannot reach without crossing `wall`.
pub(super) fn enclosed(wall: Cells) -> Cells {
    let open = Cells::ALL - wall;
    open - fill(Cells::RIM, open)
}

/// A shortest path through `open` from `start` to `goal`, ends included; empty if there is none.
pub(super) fn shortest_path(start: Cells, goal: Cells, open: Cells) -> Cells {
    let mut waves = vec![start & open];
    let mut reached = start & open;
    while !reached.meets(goal) {
        let wave = (reached.spread() & open) - reached;
        if wave.is_empty() {
            return Cells::NONE;
        }
        reached = reached | wave;
        waves.push(wave);
    }
    let (mut path, mut next) = (Cells::NONE, goal);
    for wave in waves.into_iter().rev() {
        let step: Cells = (wave & next).iter().take(1).collect();
        path = path | step;
        next = step.spread();
    }
    path
}
