//! This game beside chess-tui, in one run.
//!
//! `CHESS_TUI=path/to/chess-tui cargo bench --bench terminal`

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "linux")]
#[path = "../subject/mod.rs"]
mod subject;

fn main() {
    #[cfg(target_os = "linux")]
    linux::measure();
    #[cfg(not(target_os = "linux"))]
    println!("This benchmark needs Linux.");
}
