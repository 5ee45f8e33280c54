//! Taking moves back, and playing them again.

use super::{Ending, Forfeit, Series};
use crate::rules::Slot;

/// One thing that undo took back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Undone {
    Move(Slot),
    Resignation,
}

impl Series {
    /// Takes back a resignation, or else the moves since a person's last turn, and says whether
    /// there was any. Time spent stays spent, so a loss on time stands.
    pub fn undo(&mut self) -> bool {
        let game = &mut self.current;
        let moves = game.moves().len();
        match game.ending() {
            Some(Ending::Forfeit(_, Forfeit::Time)) => return false,
            Some(Ending::Forfeit(_, Forfeit::Resignation)) => {
                self.undone.push(Undone::Resignation);
                *game = game.rewound(moves);
            }
            Some(Ending::Played(_)) | None => {
                let Some(turn) = (0..moves).rfind(|&turn| game.is_a_persons_turn(turn)) else {
                    return false;
                };
                for &slot in game.moves()[turn..].iter().rev() {
                    self.undone.push(Undone::Move(slot));
                }
                game.take_back_to(turn);
            }
        }
        self.reopen_evening();
        true
    }

    /// Reverses one undo, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        let mut has_redone = false;
        while let Some(undone) = self.undone.pop() {
            let result = match undone {
                Undone::Move(slot) => self.current.play_timed(slot),
                Undone::Resignation => self.current.forfeit(Forfeit::Resignation),
            };
            if result.is_ok() {
                has_redone = true;
            }
            if self.current.is_a_persons_turn(self.current.moves().len()) {
                break;
            }
        }
        if has_redone {
            self.reopen_evening();
        }
        has_redone
    }
}
