//! The speed and memory of `check`, and the start screen's indifference to the number of saves.
//!
//! `[BASELINE=another/connections] cargo bench --bench records`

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
