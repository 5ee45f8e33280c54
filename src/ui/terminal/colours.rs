//! Colour codes for terminals that lack the 256-colour form, which is the only one that crossterm
//! writes.

use std::io::{self, Write};

use crate::board::Depth;

/// What begins a control sequence.
const CSI: &str = "\x1b[";
const INDEXED_FOREGROUND: u8 = 38;
const DEFAULT_FOREGROUND: u8 = 39;
const INDEXED_BACKGROUND: u8 = 48;
const DEFAULT_BACKGROUND: u8 = 49;

/// Standard output, which takes a frame at a time.
pub(super) struct FrameWriter {
    depth: Depth,
    frame: Vec<u8>,
}

impl FrameWriter {
    pub fn new(depth: Depth) -> Self {
        Self {
            depth,
            frame: Vec::new(),
        }
    }
}

impl Write for FrameWriter {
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

/// The frame with its colour codes rewritten for 16 colours, or for none.
pub(super) fn simplified(frame: &str, depth: Depth) -> String {
    let mut sequences = frame.split(CSI);
    let mut simple = sequences.next().unwrap_or_default().to_owned();
    for sequence in sequences {
        let Some((numbers, text)) = split_style(sequence) else {
            simple += CSI;
            simple += sequence;
            continue;
        };
        let codes = basic_codes(numbers, depth);
        if !codes.is_empty() {
            simple += &format!("{CSI}{}m", codes.join(";"));
        }
        simple += text;
    }
    simple
}

/// The numbers of a sequence that sets a style, and the text that follows it.
fn split_style(sequence: &str) -> Option<(&str, &str)> {
    let end = sequence.find(|c: char| !c.is_ascii_digit() && c != ';')?;
    let (numbers, rest) = sequence.split_at(end);
    if numbers.is_empty() {
        return None;
    }
    Some((numbers, rest.strip_prefix('m')?))
}

fn basic_codes(numbers: &str, depth: Depth) -> Vec<String> {
    let mut numbers = numbers
        .split(';')
        .filter_map(|number| number.parse::<u8>().ok());
    let mut codes = Vec::new();
    while let Some(number) = numbers.next() {
        match number {
            INDEXED_FOREGROUND | INDEXED_BACKGROUND => {
                // The form is `38;5;index`.
                if let Some(index) = numbers.nth(1) {
                    let black = if number == INDEXED_FOREGROUND { 30 } else { 40 };
                    let brightness = if index < 8 { 0 } else { 60 };
                    codes.push(black + brightness + index % 8);
                }
            }
            DEFAULT_FOREGROUND | DEFAULT_BACKGROUND if depth == Depth::None => {}
            _ => codes.push(number),
        }
    }
    codes.iter().map(u8::to_string).collect()
}
