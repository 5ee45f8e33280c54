//! A position in the form that search needs.

pub(super) mod geometry;
pub(super) mod network;

use network::Network;

use crate::rules::{ByColour, Colour, Position, Slot, Slots};

#[derive(Clone, Copy)]
pub(super) struct Board {
    pub networks: ByColour<Network>,
    pub pieces: ByColour<Slots>,
    pub empty: Slots,
    pub mover: Colour,
    /// Moves until the boxes are empty, or until a nearer horizon set by the search.
    pub moves_left: usize,
}

impl Board {
    /// The position must be unfinished.
    pub fn new(position: &Position) -> Self {
        let mut board = Self {
            networks: ByColour::from_fn(Network::new),
            pieces: ByColour::default(),
            empty: Slot::all().collect(),
            mover: position.mover(),
            moves_left: position.pieces_left(Colour::Red) + position.pieces_left(Colour::White),
        };
        for slot in Slot::all() {
            if let Some(colour) = position.piece_at(slot) {
                board.place(colour, slot);
            }
        }
        board
    }

    /// Plays a legal move that does not win.
    pub fn play(&mut self, slot: Slot) {
        self.place(self.mover, slot);
        self.pass();
    }

    /// A quicker `play` for random games. It keeps threats up to date, but not pairs or `pieces`.
    pub fn play_roughly(&mut self, slot: Slot) {
        self.empty -= slot;
        self.networks[self.mover].merge(slot);
        self.pass();
    }

    fn pass(&mut self) {
        self.mover = !self.mover;
        self.moves_left -= 1;
    }

    pub fn after(mut self, slot: Slot) -> Self {
        self.play(slot);
        self
    }

    /// As if the mover had thrown a piece away.
    pub fn after_pass(mut self) -> Self {
        self.pass();
        self
    }

    /// This position, ending as soon as the colour has had so many turns.
    pub fn limited(mut self, colour: Colour, turns: usize) -> Self {
        // The mover's last turn comes one move sooner than the opponent's would.
        let moves = (2 * turns).saturating_sub(usize::from(colour == self.mover));
        self.moves_left = self.moves_left.min(moves);
        self
    }

    /// A slot that the mover must take, or lose at once.
    pub fn block(&self) -> Option<Slot> {
        (self.threats(!self.mover) & self.legal()).first()
    }

    pub fn legal(&self) -> Slots {
        self.networks[self.mover].geometry.playable & self.empty
    }

    /// The turns that this colour still gets.
    pub fn turns(&self, colour: Colour) -> usize {
        (self.moves_left + usize::from(colour == self.mover)) / 2
    }

    /// Where this colour would win on its next turn, if it gets one.
    pub fn threats(&self, colour: Colour) -> Slots {
        if self.turns(colour) == 0 {
            Slots::NONE
        } else {
            self.networks[colour].threats(self.empty)
        }
    }

    fn place(&mut self, colour: Colour, slot: Slot) {
        self.empty -= slot;
        self.pieces[colour] |= slot;
        self.networks[colour].join(slot, self.empty);
    }
}
