//! `xiangqi-cli`: the engine, the arbiter and the converter, with no window.

mod convert;
mod ending;
mod game_json;
mod input;
mod judge;
mod perft;
mod review;
mod solve;
mod stops;

use std::{
    io::{self, Write},
    process::ExitCode,
    time::Instant,
};

use anyhow::{Context, Result};
use clap::{CommandFactory, Parser, Subcommand, error::ErrorKind};
use clap_complete::Shell;
use xiangqi_rules::{Position, Variant};

/// Xiangqi on the command line. With no command it is an engine that speaks UCI and UCCI.
#[derive(Parser)]
#[command(name = "xiangqi-cli", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Count the legal move sequences of a given length
    Perft(perft::Arguments),
    /// Search fixed positions to a fixed depth, and print the nodes and the speed
    Bench,
    /// Play moves until one ends the game or is illegal, and say how the game stands
    Judge(judge::Arguments),
    /// Read games and write them in another form
    Convert(convert::Arguments),
    /// Look for the shortest forced mate
    Solve(solve::Arguments),
    /// Build the table of an ending, and print the length of its longest mate
    Ending(ending::Arguments),
    /// Give a verdict on each move of a game, and explain the mistakes
    Review(review::Arguments),
    /// List the stops of the Great Race
    Stops(stops::Arguments),
    /// Print the script that lets a shell complete these commands
    Completions { shell: Shell },
}

fn main() -> ExitCode {
    let done = match Arguments::parse_from(std::env::args_os().map(judge::shield_rear_piece)).command {
        None => serve_engine(),
        Some(Command::Perft(arguments)) => perft::run(&arguments),
        Some(Command::Bench) => bench(),
        Some(Command::Completions { shell }) => completions(shell),
        Some(Command::Judge(arguments)) => judge::run(&arguments),
        Some(Command::Convert(arguments)) => match arguments.conflict() {
            Some(conflict) => Arguments::command().error(ErrorKind::ArgumentConflict, conflict).exit(),
            None => convert::run(&arguments),
        },
        Some(Command::Solve(arguments)) => solve::run(&arguments),
        Some(Command::Ending(arguments)) => ending::run(&arguments),
        Some(Command::Stops(arguments)) => stops::run(&arguments),
        Some(Command::Review(arguments)) => review::run(&arguments),
    };
    let reader_left = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    match done {
        Err(error) if !error.downcast_ref().is_some_and(reader_left) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn start_position(fen: Option<&str>) -> Result<Position> {
    let is_jieqi = fen.map(Variant::of_fen) == Some(Variant::Jieqi);
    let cause = if is_jieqi { "bad FEN (this command does not know Jieqi)" } else { "bad FEN" };
    fen.map_or(Ok(Position::start()), str::parse).context(cause)
}

fn serve_engine() -> Result<()> {
    let say = |line: &str| {
        if writeln!(io::stdout(), "{line}").is_err() {
            // The interface has gone, and nobody is left to search for.
            std::process::exit(0);
        }
    };
    Ok(xiangqi_engine::protocol::serve(io::stdin().lock(), say)?)
}

fn completions(shell: Shell) -> Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "xiangqi-cli", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

fn bench() -> Result<()> {
    let started = Instant::now();
    let nodes = xiangqi_engine::bench(|position, nodes| eprintln!("{nodes:>9}  {position}"));
    Ok(writeln!(io::stdout(), "{nodes} nodes {:.0} nps", nodes as f64 / started.elapsed().as_secs_f64())?)
}
