//! Another program as an engine, spoken to in UCI or UCCI. Nothing that it says is trusted.

mod answers;
mod process;

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::atomic::AtomicBool,
    time::Duration,
};

use answers::Numbering;
pub use answers::{Offer, OfferKind};
use process::Process;
use serde::{Deserialize, Serialize};
use xiangqi_rules::{Arbiter, Move};

use crate::{Analyst, Limits, Line, Score};

const GREETING_TIME: Duration = Duration::from_secs(4);
/// Loading a large network or clearing a large table is slow.
const SETUP_TIME: Duration = Duration::from_secs(20);
const STOPPING_TIME: Duration = Duration::from_secs(3);
const UNLIMITED_THOUGHT: Duration = Duration::from_secs(1);
/// A search to a depth, with no time of its own, is stopped after this long.
const LONGEST_THOUGHT: Duration = Duration::from_secs(600);
/// Red's only move is d0e0, so the answer shows how the engine counts ranks, and whether it plays this game.
const PROBE: &str = "5k3/9/9/9/9/9/9/9/r8/3K5 w - - 0 1";
const NETWORK_OPTION: &str = "EvalFile";
/// The game sets these itself.
const RESERVED_OPTIONS: [&str; 5] = ["uci_variant", "multipv", "ponder", "protocol", "batch"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Protocol {
    #[default]
    Uci,
    Ucci,
}

/// How to start an engine.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Launch {
    pub program: PathBuf,
    pub protocol: Protocol,
    /// Those that the player has changed.
    pub options: BTreeMap<String, String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fault {
    #[error("it cannot be started: {0}")]
    CannotStart(String),
    #[error("it has stopped running")]
    Crashed,
    #[error("it does not answer")]
    Silent,
    #[error("it does not play Xiangqi")]
    OtherGame,
    #[error("it played {0:?}, which is no legal move")]
    IllegalMove(String),
}

/// Dropping it tells the program to quit, and ends it if it does not.
pub struct Outside {
    process: Process,
    protocol: Protocol,
    numbering: Numbering,
    name: Option<String>,
    offers: Vec<Offer>,
    lines: usize,
    has_scored: bool,
}

impl Outside {
    /// If the program fails to start and has printed anything, that is given as the cause.
    pub fn start(launch: &Launch, stop: &AtomicBool) -> Result<Outside, Fault> {
        let mut engine = Outside {
            process: Process::start(&launch.program)?,
            protocol: launch.protocol,
            numbering: Numbering::FromZero,
            name: None,
            offers: Vec::new(),
            lines: 1,
            has_scored: false,
        };
        match engine.set_up(launch, stop) {
            Ok(()) => Ok(engine),
            Err(Fault::OtherGame) => Err(Fault::OtherGame),
            Err(fault) => Err(engine.process.last_words().map_or(fault, Fault::CannotStart)),
        }
    }

    fn set_up(&mut self, launch: &Launch, stop: &AtomicBool) -> Result<(), Fault> {
        self.greet(stop)?;
        self.set("UCI_Variant", "xiangqi");
        if let Some(network) = self.network_in_folder_above(&launch.program) {
            self.set(NETWORK_OPTION, &network.to_string_lossy());
        }
        launch.options.iter().for_each(|(name, value)| self.set(name, value));
        self.process.say("isready");
        self.process.wait_for(SETUP_TIME, stop, |line| (line.trim() == "readyok").then_some(()))?;
        self.process.say(&format!("position fen {PROBE}"));
        self.process.say("go depth 1");
        self.numbering = match self.process.wait_for(SETUP_TIME, stop, answers::best_move)?.as_deref() {
            Some("d0e0") => Numbering::FromZero,
            Some("d1e1") => Numbering::FromOne,
            _ => return Err(Fault::OtherGame),
        };
        Ok(())
    }

    /// Pikafish is packed with a folder of programs for each system, and one network above them all.
    fn network_in_folder_above(&self, program: &Path) -> Option<PathBuf> {
        let file = &self.offers.iter().find(|offer| offer.name.eq_ignore_ascii_case(NETWORK_OPTION))?.default;
        let program = program.canonicalize().ok()?;
        let (beside, above) = (program.parent()?.join(file), program.parent()?.parent()?.join(file));
        (!beside.is_file() && above.is_file()).then_some(above)
    }

    /// Tries UCI, and then UCCI.
    pub fn discover(program: PathBuf, stop: &AtomicBool) -> Result<(Launch, Outside), Fault> {
        program.to_str().ok_or(Fault::CannotStart("its path is not Unicode, and could not be stored".into()))?;
        let attempt = |protocol| {
            let launch = Launch { program: program.clone(), protocol, options: BTreeMap::new() };
            Outside::start(&launch, stop).map(|engine| (launch, engine))
        };
        // What it printed says more than its silence in the other protocol.
        let plainer = |first, second| {
            if matches!(first, Fault::Crashed | Fault::Silent) && matches!(second, Fault::CannotStart(_)) {
                second
            } else {
                first
            }
        };
        attempt(Protocol::Uci).or_else(|first| attempt(Protocol::Ucci).map_err(|second| plainer(first, second)))
    }

    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The options that a player may set.
    pub fn offers(&self) -> impl Iterator<Item = &Offer> {
        self.offers.iter().filter(|offer| !RESERVED_OPTIONS.contains(&&*offer.name.to_lowercase()))
    }

    fn greet(&mut self, stop: &AtomicBool) -> Result<(), Fault> {
        let [greeting, reply] = if self.protocol == Protocol::Uci { ["uci", "uciok"] } else { ["ucci", "ucciok"] };
        self.process.say(greeting);
        self.process.wait_for(GREETING_TIME, stop, |line| {
            self.name = line.strip_prefix("id name ").map(|name| name.trim().into()).or(self.name.take());
            self.offers.extend(answers::offer(line));
            (line.trim() == reply).then_some(())
        })
    }

    /// Only if the engine has such an option.
    fn set(&self, name: &str, value: &str) {
        if let Some(Offer { name, .. }) = self.offers.iter().find(|offer| offer.name.eq_ignore_ascii_case(name)) {
            self.process.say(&match self.protocol {
                Protocol::Uci => format!("setoption name {name} value {value}"),
                Protocol::Ucci => format!("setoption {name} {value}"),
            });
        }
    }

    /// From the last capture on, which is all that the repetition rules need.
    fn show(&self, game: &Arbiter) {
        let since = game.moves().len().saturating_sub(game.position().quiet_plies().into());
        let moves: String = game.moves()[since..].iter().map(|&mv| format!(" {}", self.numbering.write(mv))).collect();
        let keyword = if moves.is_empty() { "" } else { " moves" };
        self.process.say(&format!("position fen {}{keyword}{moves}", game.positions()[since]));
    }
}

impl Analyst for Outside {
    /// Only the limits' time and depth count. There are no lines if the engine says that it has no move.
    fn analyse(
        &mut self,
        game: &Arbiter,
        limits: &Limits,
        wanted: usize,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(u8, &[Line]),
    ) -> Result<Vec<Line>, Fault> {
        let (position, numbering) = (game.position(), self.numbering);
        if !position.has_legal_move() {
            return Ok(Vec::new());
        }
        if std::mem::replace(&mut self.lines, wanted) != wanted {
            self.set("MultiPV", &wanted.to_string());
        }
        self.show(game);
        let time = match limits.depth {
            Some(_) => limits.time_budget().map_or(LONGEST_THOUGHT, |budget| budget.most),
            None => limits.time_budget().map_or(UNLIMITED_THOUGHT, |budget| budget.aim.unwrap_or(budget.most)),
        };
        // UCCI engines disagree on the unit of time, but all of them obey `stop`.
        self.process.say(&match (limits.depth, self.protocol) {
            (Some(depth), _) => format!("go depth {}", depth.max(1)),
            (None, Protocol::Uci) => format!("go movetime {}", time.as_millis().max(1)),
            (None, Protocol::Ucci) => "go depth 60".into(),
        });
        let mut lines = Vec::<Line>::new();
        let mut listen = |text: &str| {
            if let Some(info) = answers::info(text, position, numbering).filter(|info| info.rank < wanted) {
                let known = take_line(&mut lines, info.line.first);
                lines.insert(info.rank.min(lines.len()), continued(info.line, known));
                lines.truncate(wanted);
                progress(info.depth, &lines);
            }
            answers::best_move(text)
        };
        let answer = match self.process.wait_for(time, stop, &mut listen) {
            Err(Fault::Silent) => {
                self.process.say("stop");
                self.process.wait_for(STOPPING_TIME, &AtomicBool::new(false), &mut listen)?
            }
            answer => answer?,
        };
        self.has_scored = !lines.is_empty();
        let Some(answer) = answer else { return Ok(Vec::new()) };
        let first =
            numbering.read(&answer).filter(|&mv| position.check(mv).is_ok()).ok_or(Fault::IllegalMove(answer))?;
        let score = lines.first().map_or(Score::LEVEL, |line| line.score);
        let known = take_line(&mut lines, first);
        lines.insert(0, known.unwrap_or(Line { first, rest: Vec::new(), score }));
        lines.truncate(wanted);
        Ok(lines)
    }

    fn has_scored(&self) -> bool {
        self.has_scored
    }
}

fn take_line(lines: &mut Vec<Line>, first: Move) -> Option<Line> {
    lines.iter().position(|line| line.first == first).map(|place| lines.remove(place))
}

/// An engine that is stopped in the middle of a depth may name only the start of a line that it has given before.
/// A mate is left as it is, since the older moves need not lead to it.
fn continued(line: Line, known: Option<Line>) -> Line {
    match known {
        Some(known) if known.rest.starts_with(&line.rest) && line.score.mate_in().is_none() => {
            Line { rest: known.rest, ..line }
        }
        _ => line,
    }
}
