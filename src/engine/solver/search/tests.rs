use super::*;
use crate::{engine::Budget, rules::Position};

#[test]
fn a_proof_may_be_larger_than_the_table() {
    let mut position = Position::new(Colour::Red);
    for name in "e1 a5 d8 h8 h2".split(' ') {
        position.play(name.parse().unwrap()).unwrap();
    }
    let claim = Claim {
        attacker: Colour::Red,
        breadth: Breadth::Narrow,
    };
    let capacity = 6000;
    let mut search = Search {
        table: Transpositions::new(capacity),
        ..Search::new(claim)
    };
    let mut meter = Meter::new(Budget {
        nodes: 10_000_000,
        stop: &|| false,
    });
    assert_eq!(
        search.run(&Board::new(&position), &mut meter),
        Some(Colour::Red)
    );
    // A position goes into the table for about every ten nodes.
    assert!(meter.nodes > 30 * capacity as u64, "{}", meter.nodes);
}
