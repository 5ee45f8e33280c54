//! Colour codes for terminals that lack the 256-colour form, which is the only one that crossterm
//! writes.

use std::io::{self, Write};

use crate::board::Depth;

/// Standard output, which takes a frame at a time.
pub(super) struct Screen {
    depth: Depth,
    frame: Vec<u8>,
}

impl Screen {
    pub fn new(depth: Depth) -> Self {
        Self {
            depth,
            frame: Vec::new(),
        }
    }
}

impl Write for Screen {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.frame.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        if matches!(self.depth, Depth::None | Depth::Sixteen) {
            self.frame = simplified(&String::from_utf8_lossy(&self.frame), self.depth).into_bytes();
        }
        let mut out = io::stdout().lock();
        let written = out.write_all(&self.frame).and_then(|()| out.flush());
        self.frame.clear();
        written
    }
}

fn simplified(frame: &str, depth: Depth) -> String {
    let mut parts = frame.split("\x1b[");
    let mut simple = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (numbers, rest) = part.split_at(
            part.find(|c: char| !c.is_ascii_digit() && c != ';')
                .unwrap_or(0),
        );
        match rest
            .strip_prefix('m')
            .filter(|_| !numbers.is_empty())
            .map(|text| (codes(numbers, depth), text))
        {
            Some((codes, text)) if codes.is_empty() => simple += text,
            Some((codes, text)) => simple += &format!("\x1b[{}m{text}", codes.join(";")),
            None => simple += &format!("\x1b[{part}"),
        }
    }
    simple
}

fn codes(numbers: &str, depth: Depth) -> Vec<String> {
    let (mut numbers, mut codes) = (
        numbers.split(';').filter_map(|it| it.parse::<u8>().ok()),
        Vec::new(),
    );
    while let Some(number) = numbers.next() {
        codes.extend(match number {
            38 | 48 => numbers
                .nth(1)
                .map(|index| number - 8 + index % 8 + if index < 8 { 0 } else { 60 }),
            39 | 49 if depth == Depth::None => None,
            _ => Some(number),
        });
    }
    codes.iter().map(u8::to_string).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_are_rewritten_and_text_is_not() {
        let frame = "\x1b[2;1H\x1b[38;5;9;48;5;4m38;5;1m\x1b[?25l\x1b[39m";
        assert_eq!(
            simplified(frame, Depth::Sixteen),
            "\x1b[2;1H\x1b[91;44m38;5;1m\x1b[?25l\x1b[39m"
        );
        assert_eq!(simplified("\x1b[39;49ma\x1b[7m", Depth::None), "a\x1b[7m");
    }
}
