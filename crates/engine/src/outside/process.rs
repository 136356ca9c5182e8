//! A program's pipes, each on a thread of its own, so that one that neither reads nor writes holds nothing up.

use std::{
    io::{BufRead, BufReader, Read, Write},
    path::Path,
    process::{Child, Command, Stdio},
    sync::{
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    time::{Duration, Instant},
};

use super::Fault;

const POLL: Duration = Duration::from_millis(10);
/// These two bound the memory that a program can fill by talking.
const LONGEST_LINE: u64 = 1 << 14;
const UNREAD_LINES: usize = 256;

pub(super) struct Process {
    child: Child,
    commands: Sender<String>,
    answers: Receiver<String>,
}

impl Process {
    pub(super) fn start(program: &Path) -> Result<Process, Fault> {
        // An engine looks for its network beside itself. A bare name is left to the search path.
        let found = program.canonicalize().ok().filter(|path| path.is_file());
        let mut command = Command::new(found.as_deref().unwrap_or(program));
        found.as_deref().and_then(Path::parent).map(|folder| command.current_dir(folder));
        #[cfg(windows)]
        {
            const CREATE_NO_WINDOW: u32 = 0x0800_0000;
            std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
        }
        let spawned = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut child = spawned.map_err(|error| Fault::CannotStart(error.to_string()))?;
        let (mut input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let ((commands, to_write), (heard, answers)) = (mpsc::channel::<String>(), mpsc::sync_channel(UNREAD_LINES));
        std::thread::spawn(move || to_write.iter().try_for_each(|line| input.write_all(line.as_bytes())));
        std::thread::spawn(move || {
            let mut output = BufReader::new(output);
            let next_line = || {
                let mut line = Vec::new();
                let length = output.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).ok()?;
                (length > 0).then(|| String::from_utf8_lossy(&line).into_owned())
            };
            std::iter::from_fn(next_line).try_for_each(|line| heard.send(line))
        });
        Ok(Process { child, commands, answers })
    }

    /// As one line, whatever it holds. A program that has gone is noticed when its answer is awaited.
    pub(super) fn say(&self, command: &str) {
        let _ = self.commands.send(command.replace(char::is_control, " ") + "\n");
    }

    /// Shows `accept` each line until it takes one. Being stopped counts as running out of time.
    pub(super) fn wait_for<T>(
        &self,
        time: Duration,
        stop: &AtomicBool,
        mut accept: impl FnMut(&str) -> Option<T>,
    ) -> Result<T, Fault> {
        let started = Instant::now();
        while started.elapsed() < time && !stop.load(Relaxed) {
            match self.answers.recv_timeout(POLL).map(|line| accept(&line)) {
                Ok(Some(answer)) => return Ok(answer),
                Err(RecvTimeoutError::Disconnected) => return Err(Fault::Crashed),
                Ok(None) | Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Err(Fault::Silent)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
