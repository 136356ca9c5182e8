//! `review`: the coach's verdict on each move of a game.

use std::{
    io::{self, Write},
    num::NonZeroUsize,
    sync::atomic::AtomicBool,
    time::Duration,
};

use anyhow::{Context, Result, bail};
use indicatif::ProgressBar;
use serde_json::json;
use xiangqi_coach::{Luck, Note, REVIEW_NODES, Review, Reviewer};
use xiangqi_engine::{Engine, Limits};
use xiangqi_record::{Game, NodeId, Notation};
use xiangqi_rules::Side;
use xiangqi_words::{Language, PieceNames, Words};

use crate::input::Input;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    input: Input,
    /// Which of the file's games
    #[arg(long, value_name = "NUMBER", default_value = "1")]
    game: NonZeroUsize,
    /// Give each move this many milliseconds, in one pass. The verdicts may then differ from run to run
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u64).range(1..), conflicts_with = "nodes")]
    movetime: Option<u64>,
    /// The nodes for each move in the first pass. The later passes take multiples of it
    #[arg(long, default_value_t = REVIEW_NODES, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,
    /// How moves are written in the explanations
    #[arg(long, default_value = "iccs", value_name = "iccs|wxf|chinese|vietnamese")]
    notation: Notation,
    /// The language of the explanations
    #[arg(long, default_value = "en", value_name = "en|zh-Hans|zh-Hant|vi")]
    lang: Language,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let record = chosen_game(arguments)?;
    let ruleset = record.tag("Rules").and_then(|name| name.parse().ok()).unwrap_or_default();
    let end = record.main_line().last().map_or(NodeId::START, |(node, _)| node);
    let game = record.arbiter_at(end, ruleset).context("the game's start is impossible")?;

    let (plies, never) = (game.moves().len(), AtomicBool::new(false));
    let bar = ProgressBar::new(plies as u64);
    let review = match arguments.movetime {
        Some(time) => {
            let (mut engine, limits) =
                (Engine::default(), Limits { move_time: Some(Duration::from_millis(time)), ..Limits::default() });
            engine.set_endings(true);
            Review::of(&game, &mut engine, &limits, &never, |_| bar.inc(1))?
        }
        None => {
            let mut reviewer = Reviewer::new(arguments.nodes);
            let progress = |share: f32| bar.set_position((share * plies as f32) as u64);
            reviewer
                .first_pass(&game, &never, |_| {})
                .and_then(|review| reviewer.deepen(&game, review, &never, progress))
        }
    };
    let luck = Reviewer::new(arguments.nodes).luck(&game, &never).unwrap_or_default();
    bar.finish_and_clear();

    let (review, words) = (review.context("the review was stopped")?, Words::new(arguments.lang, PieceNames::Military));
    let write = if arguments.json { as_json } else { as_text };
    Ok(writeln!(io::stdout(), "{}", write(&review, &luck, &words, arguments.notation))?)
}

fn chosen_game(arguments: &Arguments) -> Result<Game> {
    let (source, file) = (arguments.input.read()?, arguments.input.file.display());
    let entry = source.entries().nth(arguments.game.get() - 1);
    let entry = entry.with_context(|| format!("{file} has no game {}", arguments.game))?;
    let (is_whole, flaws) = (entry.has_whole_main_line(), entry.flaws.iter().map(ToString::to_string));
    match entry.game.filter(|_| is_whole) {
        Some(game) => Ok(game),
        None => bail!("cannot review {file}: {}", flaws.collect::<Vec<_>>().join("; ")),
    }
}

fn as_json(review: &Review, luck: &Luck, words: &Words, notation: Notation) -> String {
    let [red, black] =
        Side::ALL.map(|side| review.accuracy(side).map(|percent| (f64::from(percent) * 10.0).round() / 10.0));
    let describe = |(ply, note): (usize, &Note)| {
        let mut described = json!({
            "move": note.played.first.to_string(),
            "verdict": note.verdict.to_string(),
            "best": note.best.first.to_string(),
            "explanation": words.explanation(notation, note),
        });
        if let Some(stroke) = luck.at(ply) {
            described["luck"] = stroke.percent.into();
        }
        described
    };
    json!({ "accuracy": { "red": red, "black": black }, "moves": review.notes.iter().enumerate().map(describe).collect::<Vec<_>>() }).to_string()
}

fn as_text(review: &Review, luck: &Luck, words: &Words, notation: Notation) -> String {
    let describe = |(ply, note): (usize, &Note)| {
        let luck = words.luck(luck, ply).map(|luck| format!("  {luck}")).unwrap_or_default();
        let (position, dots) = (&note.position, if note.position.turn() == Side::Red { ".  " } else { "..." });
        let remark = if note.verdict.is_fault() { words.remark(notation, note) } else { words.verdict(note.verdict) };
        format!(
            "{:>3}{dots} {}  {remark}{luck}\n",
            position.move_number(),
            words.written(notation, position, note.played.first)
        )
    };
    review.notes.iter().enumerate().map(describe).chain([words.accuracies(review)]).collect()
}
