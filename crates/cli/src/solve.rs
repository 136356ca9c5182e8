//! `solve`: the shortest forced mate in a position.

use std::{
    io::{self, Write},
    time::Duration,
};

use anyhow::Result;
use serde_json::json;
use xiangqi_rules::Move;

#[derive(clap::Args)]
pub struct Arguments {
    /// The position, with the attacker to move
    #[arg(long)]
    fen: String,
    /// The most time to take, in milliseconds
    #[arg(long, value_name = "MS", default_value_t = 1_000)]
    movetime: u64,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let position = crate::start_position(Some(&arguments.fen))?;
    let found = xiangqi_engine::solve(&position, Duration::from_millis(arguments.movetime));
    let line: Vec<String> = found.iter().flatten().map(Move::to_string).collect();
    let text = match found.as_ref().map(Vec::len) {
        plies if arguments.json => json!({ "mate_in_plies": plies, "line": line }).to_string(),
        Some(plies) => format!("Mate in {}: {}", plies.div_ceil(2), line.join(" ")),
        None => format!("No forced mate was found in {} ms.", arguments.movetime),
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}
