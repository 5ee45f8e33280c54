//! The four arrows, and how they move through a list.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Arrow {
    Left,
    Up,
    Down,
    Right,
}

impl Arrow {
    pub const ALL: [Self; 4] = [Self::Left, Self::Up, Self::Down, Self::Right];

    pub fn symbol(self) -> &'static str {
        match self {
            Self::Left => "←",
            Self::Up => "↑",
            Self::Down => "↓",
            Self::Right => "→",
        }
    }

    /// The index before or after this one. Past either end, it goes round to the other.
    pub fn cycle(self, index: usize, count: usize) -> usize {
        if count == 0 {
            return 0;
        }
        match self {
            Self::Left | Self::Up => (index + count - 1) % count,
            Self::Right | Self::Down => (index + 1) % count,
        }
    }

    /// The index before or after this one, stopping at the ends.
    pub fn nudge(self, index: usize, count: usize) -> usize {
        let moved = match self {
            Self::Left | Self::Up => index.saturating_sub(1),
            Self::Right | Self::Down => index + 1,
        };
        moved.min(count.saturating_sub(1))
    }

    /// The choice before or after the current one, going round. If the current one is not among
    /// the choices, it is the first.
    pub fn choose<T: Copy + PartialEq>(self, current: T, choices: &[T]) -> T {
        match choices.iter().position(|&choice| choice == current) {
            Some(index) => choices[self.cycle(index, choices.len())],
            None => choices[0],
        }
    }
}
