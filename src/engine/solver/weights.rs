//! Fitted weights for the search's guesses. `docs/engine.md` gives the method.
//!
//! Each row weighs one measure. The columns add up to the logarithms of the size of a search and of
//! the odds on the attacker, first with the attacker to move and then with the defender.

use super::shape::MEASURES;

pub(super) type WeightRow = [f32; 4];

/// The two columns that apply to a position.
pub(super) struct WeightColumns {
    pub size: usize,
    pub odds: usize,
}

pub(super) const ATTACKER_TO_MOVE: WeightColumns = WeightColumns { size: 0, odds: 1 };
pub(super) const DEFENDER_TO_MOVE: WeightColumns = WeightColumns { size: 2, odds: 3 };

pub(super) const GENERAL: [WeightRow; 3] = [
    [-1.040, -2.573, -1.751, 4.173], // a constant
    [-2.948, 2.253, -1.861, -1.587], // only some moves are of use
    [-1.686, 2.059, -0.220, -2.247], // the logarithm of their number
];

pub(super) const ATTACKER: [WeightRow; MEASURES] = [
    [0.827, -1.840, 0.059, -1.779], // pieces in a spanning tree, as far as the box allows
    [0.851, -3.269, -0.125, -2.616], // further pieces that the tree needs
    [-1.416, -1.276, 0.337, 0.511], // too few links for two trees
    [-2.088, -2.179, -2.781, -1.355], // pieces in the shortest line
    [10.265, -0.141, 8.457, -1.352], // the logarithm of that
    [-0.153, 0.553, 0.097, 0.394],  // links of shortest lines, for each piece
    [-0.344, 0.020, -0.560, -0.542], // groups with two links
    [0.156, -0.006, 0.001, 0.181],  // groups with three
    [-0.409, 0.016, 0.049, 0.129],  // groups with five or more
    [-0.273, -0.215, -0.199, -0.215], // links between two groups of three or fewer
    [-3.114, -0.731, -1.607, -1.300], // links from a side back to itself
    [0.290, 0.054, 0.284, 0.025],   // links at the poorer side
];

pub(super) const DEFENDER: [WeightRow; MEASURES] = [
    [-0.279, 2.023, 0.448, 1.665], // pieces in a spanning tree, as far as the box allows
    [-0.349, 1.447, 0.170, 1.190], // further pieces that the tree needs
    [5.075, 1.698, 3.734, -0.112], // too few links for two trees
    [-0.007, 0.929, -1.965, 0.779], // pieces in the shortest line
    [-1.955, 0.323, 6.304, 2.523], // the logarithm of that
    [0.092, -0.308, 0.045, -0.394], // links of shortest lines, for each piece
    [-0.925, 0.183, -0.423, 0.744], // groups with two links
    [-0.013, 0.505, 0.050, 0.677], // groups with three
    [-0.042, -0.036, -0.081, -0.671], // groups with five or more
    [-0.176, -0.449, -0.217, -0.313], // links between two groups of three or fewer
    [-1.176, -0.359, -3.097, -0.972], // links from a side back to itself
    [0.244, 0.133, 0.182, 0.157],  // links at the poorer side
];
