//! What the review, the hints, the puzzles and the net claim, against a search that shares no code
//! with the engine. `docs/learning.md` lists the claims.

mod claims;
mod referee;
