//! Where each key, sequence or string ends, by the grammar of ECMA-48 and the ways in which
//! terminals depart from it. Nothing here depends on which keys the game uses.

pub(super) const ESC: u8 = 0x1b;
pub(super) const PASTE_START: &[u8] = b"\x1b[200~";
pub(super) const PASTE_END: &[u8] = b"\x1b[201~";
pub(super) const LINE_FEED: Lexeme = Lexeme::Control(b'\n');
const CTRL_C: u8 = 0x03;
const BEL: u8 = 0x07;

#[derive(Debug, PartialEq)]
pub(super) enum Lexeme<'a> {
    Char(char),
    /// An ASCII control character other than Esc.
    Control(u8),
    Escape,
    /// `ESC [`, then parameters and intermediates, then a last byte.
    Csi {
        body: &'a [u8],
        last: u8,
    },
    /// `ESC O`, then perhaps a modifier, then a last byte.
    Ss3 {
        body: &'a [u8],
        last: u8,
    },
    /// The button, column and row from a terminal that lacks the newer form, each plus 32.
    X10Mouse([u8; 3]),
    Paste(&'a [u8]),
    /// Esc straight before a sequence: Alt with a key, or the Esc key and then a report.
    AfterEscape(Box<Lexeme<'a>>),
    /// Alt with a character, a string, any other sequence, or one that was cut short.
    Other,
}

pub(super) struct Split<'a> {
    pub token: Lexeme<'a>,
    /// How many bytes the token took, which is at least one.
    pub length: usize,
}

/// Whether Esc and this byte open a control sequence, a single shift or a string.
pub(super) fn opens_a_sequence(byte: u8) -> bool {
    matches!(byte, b'[' | b'N' | b'O') || opens_a_string(byte)
}

/// DCS, SOS, OSC, PM and APC.
fn opens_a_string(byte: u8) -> bool {
    matches!(byte, b'P' | b'X' | b']' | b'^' | b'_')
}

/// The first token, or `None` while more bytes are needed.
pub(super) fn split(bytes: &[u8]) -> Option<Split<'_>> {
    match *bytes {
        [] | [ESC] | [ESC, ESC] => None,
        [ESC, ESC, b'[' | b'O', ..] => {
            let inner = split(&bytes[1..])?;
            found(Lexeme::AfterEscape(inner.token.into()), 1 + inner.length)
        }
        [ESC, ESC, ..] => found(Lexeme::Escape, 1),
        _ if bytes.starts_with(PASTE_START) => paste(bytes),
        [ESC, b'[', b'M', ..] => x10_mouse(bytes),
        // The Linux console's F1 to F5 go on past what should be their last byte.
        [ESC, b'[', b'['] => None,
        [ESC, b'[', b'[', b'A'..=b'E', ..] => found(Lexeme::Other, 4),
        [ESC, b'[', ..] => control_sequence(bytes),
        [ESC, b'N' | b'O', ..] => single_shift(bytes),
        [ESC, opener, ..] if opens_a_string(opener) => string(bytes),
        [ESC, b' '..=b'/', ..] => with_intermediates(bytes),
        // Ctrl-C works whatever came before it.
        [ESC, CTRL_C, ..] => found(Lexeme::Other, 1),
        // Alt with a character.
        [ESC, ..] => found(Lexeme::Other, 1 + character(&bytes[1..])?.length),
        _ => character(bytes),
    }
}

fn found(token: Lexeme<'_>, length: usize) -> Option<Split<'_>> {
    Some(Split { token, length })
}

/// The place of the first byte after the two that open a sequence which is not part of its body.
fn end_of_body(bytes: &[u8], is_in_body: impl Fn(u8) -> bool) -> Option<usize> {
    (2..bytes.len()).find(|&at| !is_in_body(bytes[at]))
}

fn is_printable(byte: u8) -> bool {
    matches!(byte, b' '..=b'~')
}

fn character(bytes: &[u8]) -> Option<Split<'_>> {
    let first = *bytes.first()?;
    if first.is_ascii_control() {
        return found(Lexeme::Control(first), 1);
    }
    let head = &bytes[..bytes.len().min(4)];
    if let Some(c) = head.utf8_chunks().next()?.valid().chars().next() {
        return found(Lexeme::Char(c), c.len_utf8());
    }
    // An error has no length while the character may yet be completed.
    let invalid = str::from_utf8(head).err()?.error_len()?;
    found(Lexeme::Other, invalid)
}

fn control_sequence(bytes: &[u8]) -> Option<Split<'_>> {
    // rxvt ends a shifted key with `$`, which is otherwise an intermediate.
    if let [_, _, b'1'..=b'8', b'$', ..] = bytes {
        return found(Lexeme::Other, 4);
    }
    if let [_, _, b'1'..=b'3', b'0'..=b'9', b'$', ..] = bytes {
        return found(Lexeme::Other, 5);
    }
    let end = end_of_body(bytes, |byte| matches!(byte, b' '..=b'?'))?;
    if !is_printable(bytes[end]) {
        return found(Lexeme::Other, end);
    }
    let body = &bytes[2..end];
    let last = bytes[end];
    found(Lexeme::Csi { body, last }, end + 1)
}

/// The standard allows one character after SS2 or SS3. Konsole and old xterms put a modifier first.
fn single_shift(bytes: &[u8]) -> Option<Split<'_>> {
    let end = end_of_body(bytes, |byte| byte.is_ascii_digit() || byte == b';')?;
    if !is_printable(bytes[end]) {
        return found(Lexeme::Other, end);
    }
    if bytes[1] == b'N' {
        return found(Lexeme::Other, end + 1);
    }
    let body = &bytes[2..end];
    let last = bytes[end];
    found(Lexeme::Ss3 { body, last }, end + 1)
}

fn with_intermediates(bytes: &[u8]) -> Option<Split<'_>> {
    let end = end_of_body(bytes, |byte| matches!(byte, b' '..=b'/'))?;
    if !is_printable(bytes[end]) {
        return found(Lexeme::Other, end);
    }
    found(Lexeme::Other, end + 1)
}

/// A string may hold text, tabs and line ends. Any other control character ends it, so that Ctrl-C
/// and the arrows get through a string that has lost its end.
fn string(bytes: &[u8]) -> Option<Split<'_>> {
    let end = end_of_body(bytes, |byte| matches!(byte, 0x08..=0x0d | b' '..))?;
    match bytes[end..] {
        [BEL, ..] => found(Lexeme::Other, end + 1),
        [ESC] => None,
        [ESC, b'\\', ..] => found(Lexeme::Other, end + 2),
        _ => found(Lexeme::Other, end),
    }
}

fn x10_mouse(bytes: &[u8]) -> Option<Split<'_>> {
    const START: usize = 3;
    let mut report = [0; 3];
    for (index, place) in report.iter_mut().enumerate() {
        *place = *bytes.get(START + index)?;
        // Another key has cut it short. A zero is xterm's way to say that a column is too far out.
        if (1..b' ').contains(place) {
            return found(Lexeme::Other, START + index);
        }
    }
    found(Lexeme::X10Mouse(report), START + report.len())
}

fn paste(bytes: &[u8]) -> Option<Split<'_>> {
    let end = bytes
        .windows(PASTE_END.len())
        .position(|window| window == PASTE_END)?;
    found(
        Lexeme::Paste(&bytes[PASTE_START.len()..end]),
        end + PASTE_END.len(),
    )
}
