mod games;
mod notes;
mod round_trips;
mod saves;
mod styles;
mod titles;
mod typed;

use super::{Cause, Record};
use crate::series::Series;

const CLEAN: &str = "[Red \"Zoé\"]\n[White \"Bo\"]\n[First \"White\"]\n\n1. f6 e5 2. d4 h10\n";

fn read(text: impl AsRef<[u8]>) -> Series {
    let text = text.as_ref();
    Record::parse(text)
        .unwrap_or_else(|error| panic!("{error} in {}", text.escape_ascii()))
        .series
}

fn cause(text: impl AsRef<[u8]>) -> Cause {
    let text = text.as_ref();
    let error = Record::parse(text).expect_err(&text.escape_ascii().to_string());
    error.0.unwrap().cause
}
