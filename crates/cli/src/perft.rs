//! `perft`: counts the sequences of legal moves, so that the generator can be checked against others.

use std::io::{self, Write};

use anyhow::{Context, Result};
use xiangqi_rules::{Deal, Variant};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The length, in plies
    #[arg(value_parser = clap::value_parser!(u8).range(..=12))]
    depth: u8,
    /// The position to count from, instead of the start
    #[arg(long)]
    fen: Option<String>,
    /// The game that is played
    #[arg(long, default_value_t, value_name = "xiangqi|jieqi")]
    variant: Variant,
    /// What Jieqi's face-down pieces are: their letters, in the order in which the FEN has them
    #[arg(long, default_value = "", hide_default_value = true)]
    deal: String,
}

pub(crate) fn run(Arguments { depth, fen, variant, deal }: &Arguments) -> Result<()> {
    let is_other_game = *variant == Variant::Xiangqi && fen.as_deref().map(Variant::of_fen) == Some(Variant::Jieqi);
    let cause = if is_other_game { "bad FEN (one of Jieqi needs --variant jieqi)" } else { "bad FEN" };
    let position = fen.as_deref().map_or(Ok(variant.start()), |fen| variant.position(fen)).context(cause)?;
    let deal = Deal::read(&position, deal).and_then(|deal| deal.check_whole(&position).map(|()| deal));
    let deal = deal.context("bad --deal")?;
    let mut total = u64::from(*depth == 0);
    for &mv in position.legal_moves().iter().filter(|_| *depth > 0) {
        let count = deal.perft(&deal.play(&position, mv), depth - 1);
        writeln!(io::stdout(), "{mv}: {count}")?;
        total += count;
    }
    Ok(writeln!(io::stdout(), "{total}")?)
}
