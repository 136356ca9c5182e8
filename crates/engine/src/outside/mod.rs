//! Another program as an engine, spoken to in UCI or UCCI. Nothing that it says is trusted.

mod answers;
mod process;

use std::{collections::BTreeMap, path::PathBuf, sync::atomic::AtomicBool, time::Duration};

use answers::Numbering;
pub use answers::{Offer, OfferKind};
use process::Process;
use serde::{Deserialize, Serialize};
use xiangqi_rules::Arbiter;

use crate::{Analyst, Limits, Line, Score};

const GREETING_TIME: Duration = Duration::from_secs(4);
/// Loading a large network or clearing a large table is slow.
const SETUP_TIME: Duration = Duration::from_secs(20);
const STOPPING_TIME: Duration = Duration::from_secs(3);
const UNLIMITED_THOUGHT: Duration = Duration::from_secs(1);
/// Red's only move is d0e0, so the answer shows how the engine counts ranks, and whether it plays this game.
const PROBE: &str = "5k3/9/9/9/9/9/9/9/r8/3K5 w - - 0 1";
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

/// Dropping it ends the program.
pub struct Outside {
    process: Process,
    protocol: Protocol,
    numbering: Numbering,
    name: Option<String>,
    offers: Vec<Offer>,
    lines: usize,
}

impl Outside {
    pub fn start(launch: &Launch, stop: &AtomicBool) -> Result<Outside, Fault> {
        let (process, protocol) = (Process::start(&launch.program)?, launch.protocol);
        let mut engine =
            Outside { process, protocol, numbering: Numbering::FromZero, name: None, offers: Vec::new(), lines: 1 };
        engine.greet(stop)?;
        engine.set("UCI_Variant", "xiangqi");
        launch.options.iter().for_each(|(name, value)| engine.set(name, value));
        engine.process.say("isready");
        engine.process.wait_for(SETUP_TIME, stop, |line| (line.trim() == "readyok").then_some(()))?;
        engine.process.say(&format!("position fen {PROBE}"));
        engine.process.say("go depth 1");
        engine.numbering = match &*engine.process.wait_for(SETUP_TIME, stop, answers::best_move)? {
            "d0e0" => Numbering::FromZero,
            "d1e1" => Numbering::FromOne,
            _ => return Err(Fault::OtherGame),
        };
        Ok(engine)
    }

    /// Tries UCI, and then UCCI.
    pub fn discover(program: PathBuf, stop: &AtomicBool) -> Result<(Launch, Outside), Fault> {
        program.to_str().ok_or(Fault::CannotStart("its path is not Unicode, and could not be stored".into()))?;
        let attempt = |protocol| {
            let launch = Launch { program: program.clone(), protocol, options: BTreeMap::new() };
            Outside::start(&launch, stop).map(|engine| (launch, engine))
        };
        attempt(Protocol::Uci).or_else(|fault| attempt(Protocol::Ucci).or(Err(fault)))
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
    /// Only the limits' time counts.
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
        let time = limits.time_budget().map_or(UNLIMITED_THOUGHT, |budget| budget.aim.unwrap_or(budget.most));
        // UCCI engines disagree on the unit of time, but all of them obey `stop`.
        self.process.say(&match self.protocol {
            Protocol::Uci => format!("go movetime {}", time.as_millis().max(1)),
            Protocol::Ucci => "go depth 60".into(),
        });
        let mut lines = Vec::<Line>::new();
        let mut listen = |text: &str| {
            if let Some(info) = answers::info(text, position, numbering).filter(|info| info.rank < wanted) {
                lines.retain(|line| line.first != info.line.first);
                lines.insert(info.rank.min(lines.len()), info.line);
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
        let first =
            numbering.read(&answer).filter(|&mv| position.check(mv).is_ok()).ok_or(Fault::IllegalMove(answer))?;
        let score = lines.first().map_or(Score::LEVEL, |line| line.score);
        let known = lines.iter().position(|line| line.first == first).map(|place| lines.remove(place));
        lines.insert(0, known.unwrap_or(Line { first, rest: Vec::new(), score }));
        lines.truncate(wanted);
        Ok(lines)
    }
}
