//! What the review, the hints, the puzzles and the net claim, against a search that shares no code
//! with the engine. `claims.rs` lists the claims.

mod claims;
mod referee;
