//! Starts the game, in the way of the system that it was built for.
#![windows_subsystem = "windows"]

mod launch;

fn main() -> std::process::ExitCode {
    launch::start()
}
