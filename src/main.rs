//! The `connections` program.

fn main() -> std::process::ExitCode {
    connections::run()
}
