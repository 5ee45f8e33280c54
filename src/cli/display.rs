//! What the terminal can show, as far as the environment tells.

use crate::{
    board::{Depth, Display},
    system::System,
    typeset::Charset,
};

/// `var` gives a variable that is set and not empty, in lower case.
pub(super) fn detect(var: impl Fn(&str) -> Option<String>, system: System) -> Display {
    let term = var("TERM").unwrap_or_default();
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
        .into_iter()
        .find_map(&var)
        .unwrap_or_default();
    // tmux may call itself screen too, but it translates any colour well.
    let is_gnu_screen = term.starts_with("screen") && var("TMUX").is_none();
    let is_windows_terminal = var("WT_SESSION").is_some();
    // Every Windows console that obeys escape sequences takes 24-bit colour, and we accept no other.
    let offers_true_colour = system == System::Windows
        || is_windows_terminal
        || matches!(var("COLORTERM").as_deref(), Some("truecolor" | "24bit"));
    let depth = if has_no_colour(&term) {
        Depth::None
    } else if has_few_colours(&term) || (is_gnu_screen && !term.contains("256color")) {
        Depth::Sixteen
    } else if offers_true_colour && !is_gnu_screen {
        // Inside GNU screen, that variable is left over from the terminal outside.
        Depth::TrueColour
    } else {
        Depth::Indexed
    };
    let charset = match charset(&term, &locale) {
        Charset::Unicode if system == System::Windows && !is_windows_terminal => Charset::Cp437,
        charset => charset,
    };
    Display {
        charset,
        depth,
        mouse: true,
    }
}

/// A locale that names no charset, such as C, says nothing of the terminal, which is likely UTF-8.
fn charset(term: &str, locale: &str) -> Charset {
    if let Some((_, charset)) = locale.split_once('.')
        && !charset.replace('-', "").starts_with("utf8")
    {
        return Charset::Ascii;
    }
    if term.starts_with("linux") {
        Charset::Console
    } else {
        Charset::Unicode
    }
}

fn has_no_colour(term: &str) -> bool {
    let is_a_vt = term
        .strip_prefix("vt")
        .is_some_and(|model| model.starts_with(char::is_numeric));
    (is_a_vt && !term.contains("color")) || term.ends_with("-mono")
}

/// Such a terminal would round our 256 colours badly: yellow can become red.
fn has_few_colours(term: &str) -> bool {
    let is_basic = ["linux", "ansi", "cons"]
        .iter()
        .any(|family| term.starts_with(family));
    let says_so = ["-color", "-8color", "-16color", "-88color"]
        .iter()
        .any(|end| term.ends_with(end));
    let is_an_old_rxvt = term.starts_with("rxvt") && !term.contains("256color");
    is_basic || says_so || is_an_old_rxvt
}
