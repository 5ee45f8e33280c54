//! What the review, the hints, the puzzles and the net claim, against a search that shares no code
//! with the engine.
//!
//! Each test takes one kind of sentence, and checks what it says of the position. A win in N takes N
//! more of the winner's pieces against the best defence.
//!
//! - "j6 let Bo force a win. Bo then wins." Bo has a win in four, or in five at a turning point of that
//!   size. The line is Bo's quickest.
//! - "j6 let Bo win quickly." The same, where even the better move only buys time.
//! - "f6 kept a forced win, but f2 was quicker." f6 begins a win in five, and f2 one in four or fewer.
//! - "j6 missed a win. h6 wins." The mover had a win in four, which h6 begins and j6 does not.
//! - "i9 would have held." The opponent then has no win of any length.
//! - "i9 stops the attack." The same, or else the opponent has no win in five, and i9 is not a threat
//!   that only gains a move.
//! - "g7 buys time." The opponent then has no win in four. Either g7 is a threat, or a win in five
//!   remains.
//! - "e3 takes a slot that the attack needs." With the same moves on the board as played, e3 wins.
//! - "b10 begins a faster attack." It threatens a win, and after the attacker's same move it has one.
//! - "If Ana still plays d2, Bo answers e3." d2 wins on the board as played. After the better move and
//!   e3, Ana has no win in four, unless "Ana has another way to win".
//! - "Without i9, that answer lost." The line that follows is Ana's quickest on the board as played.
//! - "Red was not lost. e7 would have won." The loser's own move is proven to win, or to draw.
//! - "Bo had to block at e5." Any other move loses at once.
//! - "Bo answers c3, and you cannot win in four." Counting the try, no win in four is left. The try
//!   does not lose in four, or it would be shown losing.
//! - "e3 forces a block." Only the reply shown does not lose at once.
//! - "After b4, no defence holds. Later, …" b4 begins a win in five. What follows is true further along
//!   the line shown.
//! - "e3 makes two threats at once." Each wins at once, and neither did before e3.
//! - "i9 threatens a ring at k9, on White's edge." k9 wins at once, and only White may play there.
//! - "e7 threatens to win at e5, and Bo does not block it." That was the only threat, and could be
//!   blocked.
//! - A hint that blocks, threatens or gives no quick win: It does so, and the opponent then has no win
//!   in four.
//! - "Nothing can stop White's win in two." After any move White wins in two, and after the hint in no
//!   fewer.
//! - A nudge: It is true of the puzzle's answer.
//! - The net's warning, and its `OK`: The move loses in one or two pieces, and an `OK` does not. An
//!   `OK` may still lose in three.

mod claims;
mod defences;
mod games;
mod lines;
mod referee;
