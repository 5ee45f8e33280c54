//! The slowest key: the time from a press to the first bytes of its frame, on every kind of screen.
//!
//! `[BASELINE=another/connections] cargo bench --bench keys`

#[cfg(target_os = "linux")]
#[path = "../../tests/common/mod.rs"]
mod common;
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
