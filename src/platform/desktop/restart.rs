//! Hands over to another process.

use std::{io, process::Command};

/// The new program takes this process's place, so whoever started the game still sees it running.
#[cfg(unix)]
pub fn restart(command: &mut Command) -> io::Result<()> {
    Err(std::os::unix::process::CommandExt::exec(command))
}

/// The caller must end this process next.
#[cfg(not(unix))]
pub fn restart(command: &mut Command) -> io::Result<()> {
    command.spawn().map(drop)
}
