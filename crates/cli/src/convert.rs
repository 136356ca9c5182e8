//! `convert`: reads games in any format, and writes them in a chosen one.

use std::{
    fs::File,
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;
use xiangqi_record::{Format, Game, Notation, Source, in_gbk, tags_cut_by_xqf, write_xqbase_pgn, write_xqf};
use xiangqi_words::{Language, PieceNames, Words};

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
    Xqf,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Dialect {
    /// As XQWizard and vschess read it, in GBK
    Xqbase,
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
    /// Write PGN for other programs
    #[arg(long, value_enum)]
    dialect: Option<Dialect>,
    /// In JSON, give each game's opening with its ECCO code
    #[arg(long)]
    openings: bool,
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

impl Arguments {
    /// What is wrong with the flags, taken together.
    pub(crate) fn conflict(&self) -> Option<&'static str> {
        match self.to {
            Target::Json | Target::Dhtmlxq | Target::Text | Target::Xqf if self.dialect.is_some() => {
                Some("--dialect is only for --to pgn")
            }
            Target::Pgn | Target::Dhtmlxq | Target::Text | Target::Xqf if self.openings => {
                Some("--openings is only for --to json")
            }
            Target::Xqf if self.output.is_none() => Some("XQF is not text, so it needs a file: add -o OUT"),
            _ => None,
        }
    }
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let (file, source) = (&arguments.input.file, arguments.input.read()?);
    let has_several = || source.entries().filter(|entry| entry.game.is_some()).nth(1).is_some();
    ensure!(arguments.to != Target::Xqf || !has_several(), "XQF holds one game, and {} has more", file.display());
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
        return convert(source, arguments, File::create(path)?);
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

fn convert(source: &Source, arguments: &Arguments, output: impl Write) -> Result<Tally> {
    let words = arguments.openings.then(|| Words::new(Language::English, PieceNames::default()));
    let (mut output, mut tally) = (BufWriter::new(output), Tally::default());
    let [opening, separator, closing] = if arguments.to == Target::Json { ["[", ",\n", "]\n"] } else { ["", "\n", ""] };
    for entry in source.entries() {
        let is_spoilt = !entry.has_whole_main_line();
        entry.flaws.iter().for_each(|flaw| eprintln!("{}: {flaw}", if is_spoilt { "error" } else { "warning" }));
        tally.spoilt += usize::from(is_spoilt);
        tally.flaws += entry.flaws.len();
        let Some(game) = entry.game else { continue };
        tally.games += 1;
        let (bytes, loss) = write(&game, arguments, words.as_ref())?;
        if let Some(loss) = loss {
            eprintln!("warning: game {}: {loss}", tally.games);
            tally.flaws += 1;
        }
        write!(output, "{}", if tally.games == 1 { opening } else { separator })?;
        output.write_all(&bytes)?;
    }
    write!(output, "{}", if tally.games == 0 { "" } else { closing })?;
    output.flush()?;
    Ok(tally)
}

/// Also says what the format could not hold. `words` name the opening, if that is wanted.
fn write(game: &Game, arguments: &Arguments, words: Option<&Words>) -> Result<(Vec<u8>, Option<String>)> {
    let lacks_room = matches!(arguments.to, Target::Xqf | Target::Dhtmlxq) && !Format::DhtmlXq.can_hold(game);
    ensure!(!lacks_room, "XQF and DhtmlXQ cannot hold a game of Jieqi: use pgn, text or json");
    let text = match (arguments.to, arguments.dialect) {
        (Target::Xqf, _) => {
            let cut = Some(tags_cut_by_xqf(game)).filter(|cut| !cut.is_empty());
            let loss = cut.map(|cut| format!("XQF has no room for all of these tags: {}", cut.join(", ")));
            return Ok((write_xqf(game)?, loss));
        }
        (Target::Pgn, Some(Dialect::Xqbase)) => {
            let (bytes, is_whole) = in_gbk(&write_xqbase_pgn(game, arguments.notation));
            let loss = "GBK lacks some of its characters, which are written as numbers such as &#7841;";
            return Ok((bytes, (!is_whole).then(|| loss.into())));
        }
        (Target::Pgn, None) => Format::Pgn(arguments.notation).write(game),
        (Target::Text, _) => Format::Text(arguments.notation).write(game),
        (Target::Dhtmlxq, _) => Format::DhtmlXq.write(game),
        (Target::Json, _) => to_json(game, words).to_string(),
    };
    Ok((text.into_bytes(), None))
}
