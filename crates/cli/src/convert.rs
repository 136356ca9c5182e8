//! `convert`: reads games in any format, and writes them in a chosen one.

use std::{
    fs::File,
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;
use xiangqi_record::{Format, Notation, Source};

use crate::{
    game_json::to_json,
    input::{Input, is_standard_stream},
};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Target {
    Pgn,
    Json,
    Dhtmlxq,
    Text,
}

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    input: Input,
    /// What to write
    #[arg(long, value_enum, default_value_t = Target::Pgn)]
    to: Target,
    /// How moves are written in PGN and text; JSON always has ICCS
    #[arg(long, default_value = "iccs", value_name = "iccs|wxf|chinese|vietnamese")]
    notation: Notation,

    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

#[derive(Default)]
struct Tally {
    games: usize,
    flaws: usize,
    /// Games of which more than a variation was lost.
    spoilt: usize,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let (file, source) = (&arguments.input.file, arguments.input.read()?);
    let tally = match arguments.output.as_deref().filter(|path| !is_standard_stream(path)) {
        Some(path) => save(&source, arguments, path).with_context(|| format!("cannot write {}", path.display()))?,
        None => convert(&source, arguments, io::stdout().lock())?,
    };
    ensure!(tally.games > 0, "no game could be read from {}", file.display());
    ensure!(tally.spoilt == 0, "only part of {} could be read", file.display());
    Ok(())
}

/// Atomically, and never with a part in place of something whole, so that converting a file onto itself cannot lose it.
fn save(source: &Source, arguments: &Arguments, path: &Path) -> Result<Tally> {
    let existing = path.metadata().ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        // A device or a pipe must be written to, not replaced.
        return Ok(convert(source, arguments, File::create(path)?)?);
    }
    let mut file = AtomicWriteFile::open(path)?;
    let tally = convert(source, arguments, &mut file)?;
    let is_the_source = path.canonicalize().ok() == arguments.input.file.canonicalize().ok();
    let would_lose =
        (tally.spoilt > 0 || (tally.flaws > 0 && is_the_source)) && existing.is_some_and(|existing| existing.len() > 0);
    ensure!(!would_lose, "it is left as it was, since not everything could be read; a new file would get the rest");
    if tally.games > 0 {
        file.commit()?;
    }
    Ok(tally)
}

fn convert(source: &Source, arguments: &Arguments, output: impl Write) -> io::Result<Tally> {
    let (mut output, mut tally) = (BufWriter::new(output), Tally::default());
    let [opening, separator, closing] = if arguments.to == Target::Json { ["[", ",\n", "]\n"] } else { ["", "\n", ""] };
    for entry in source.entries() {
        let is_spoilt = !entry.has_whole_main_line();
        entry.flaws.iter().for_each(|flaw| eprintln!("{}: {flaw}", if is_spoilt { "error" } else { "warning" }));
        tally.spoilt += usize::from(is_spoilt);
        tally.flaws += entry.flaws.len();
        let Some(game) = entry.game else { continue };
        let text = match arguments.to {
            Target::Pgn => Format::Pgn(arguments.notation).write(&game),
            Target::Text => Format::Text(arguments.notation).write(&game),
            Target::Dhtmlxq => Format::DhtmlXq.write(&game),
            Target::Json => to_json(&game).to_string(),
        };
        write!(output, "{}{text}", if tally.games == 0 { opening } else { separator })?;
        tally.games += 1;
    }
    write!(output, "{}", if tally.games == 0 { "" } else { closing })?;
    output.flush()?;
    Ok(tally)
}
