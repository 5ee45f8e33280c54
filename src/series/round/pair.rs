//! Two people, in either order.

/// The number that a schedule gives to each person that it sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Ticket(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Pair([Ticket; 2]);

impl Pair {
    pub fn new(one: Ticket, other: Ticket) -> Self {
        Self([one.min(other), one.max(other)])
    }

    pub fn people(self) -> [Ticket; 2] {
        self.0
    }

    pub fn has(self, person: Ticket) -> bool {
        self.0.contains(&person)
    }

    pub fn is_among(self, people: &[Ticket]) -> bool {
        self.0.iter().all(|person| people.contains(person))
    }
}
