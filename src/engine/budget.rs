//! The limit on the engine's work, and the count against it.

use std::fmt;

/// How much work the engine may do.
///
/// ```
/// use std::time::{Duration, Instant};
///
/// use connections::engine::{Budget, Level, advise};
/// use connections::rules::{Colour, Position};
///
/// let deadline = Instant::now() + Duration::from_millis(50);
/// let budget = Budget { stop: &|| Instant::now() >= deadline, ..Budget::default() };
/// assert!(advise(&Position::new(Colour::Red), Level::Master, 1, budget).is_some());
/// ```
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    /// The most positions to look at. One that must be weighed up counts as two, and a playout as
    /// several.
    pub nodes: u64,
    /// Asked every few thousand nodes. On `true`, the engine answers with what it has.
    pub stop: &'a dyn Fn() -> bool,
}

impl Default for Budget<'_> {
    /// About a second's work at most.
    fn default() -> Self {
        Self {
            nodes: 4_000_000,
            stop: &|| false,
        }
    }
}

impl fmt::Debug for Budget<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget")
            .field("nodes", &self.nodes)
            .finish_non_exhaustive()
    }
}

/// Counts nodes against the budget.
pub(super) struct Meter<'a> {
    /// The positions looked at so far.
    pub nodes: u64,
    /// The nodes, and other work valued in nodes.
    pub spent: u64,
    /// The value of `spent` at which the work in hand must end. It is zero once the caller has said
    /// to stop.
    pub limit: u64,
    pub stop: &'a dyn Fn() -> bool,
}

impl<'a> Meter<'a> {
    const NODES_BETWEEN_STOPS: u64 = 2048;

    pub fn new(budget: Budget<'a>) -> Self {
        Self {
            nodes: 0,
            spent: 0,
            limit: budget.nodes,
            stop: budget.stop,
        }
    }

    /// Counts one position, and now and then asks the caller whether to stop.
    pub fn count(&mut self) {
        self.nodes += 1;
        self.spent += 1;
        if self.nodes.is_multiple_of(Self::NODES_BETWEEN_STOPS) && (self.stop)() {
            self.limit = 0;
        }
    }

    /// Counts the work of guessing at a position, which takes about as long as reaching it.
    pub fn count_guess(&mut self) {
        self.spent += 1;
    }

    pub fn left(&self) -> u64 {
        self.limit.saturating_sub(self.spent)
    }

    pub fn is_spent(&self) -> bool {
        self.spent >= self.limit
    }
}
