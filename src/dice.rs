//! Seeded draws that are the same on every machine, and in every version.
//!
//! Friends pass on the seeds of puzzles, and a saved evening's next seats come from draws too. A crate
//! may change its sequence in any release, so this is our own: the wyrand generator, with Lemire's
//! way of bringing a number into a range. Nothing here may change.

const STEP: u64 = 0x2d35_8dcc_aa6c_78a5;
const SCRAMBLE: u64 = 0x8bb8_4b93_962e_acc9;

pub(crate) struct Dice {
    state: u64,
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self { state: seed }
    }

    /// An index into so many things, of which there must be some.
    pub fn index(&mut self, count: usize) -> usize {
        self.below(count as u128, u64::BITS) as usize
    }

    /// A number below `limit`. It uses other bits of a draw than `index` does, so neither can stand in
    /// for the other.
    pub fn roll(&mut self, limit: u32) -> u32 {
        self.below(limit.into(), u32::BITS) as u32
    }

    /// Cuts a draw down to one of 2^`bits` values, and shares those evenly among `limit` results.
    fn below(&mut self, limit: u128, bits: u32) -> u128 {
        let values = 1 << bits;
        loop {
            let value = u128::from(self.draw()) % values;
            let scaled = value * limit;
            let remainder = scaled % values;
            // Some values are left over, and would make some results likelier than others. They are
            // fewer than `limit`, so the first test nearly always spares the slow division.
            let is_left_over = remainder < limit && remainder < values % limit;
            if !is_left_over {
                return scaled / values;
            }
        }
    }

    fn draw(&mut self) -> u64 {
        self.state = self.state.wrapping_add(STEP);
        let product = u128::from(self.state) * u128::from(self.state ^ SCRAMBLE);
        (product >> u64::BITS) as u64 ^ product as u64
    }
}
