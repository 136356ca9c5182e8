//! Generates what ships in assets/. Every generator is seeded, so a rerun changes nothing.

mod book;
mod carvings;
mod figure;
mod jieqi;
mod jobs;
mod matches;
mod network;
mod puzzles;
mod sculptures;
mod sounds;
mod stone_and_paper;
mod stops;
mod styles;
mod wood;

use std::{
    num::NonZeroUsize,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};
use image::{
    DynamicImage,
    codecs::png::{CompressionType, FilterType, PngEncoder},
};
use jobs::write_whole;

#[derive(Subcommand)]
enum Command {
    /// The faces of the pieces, the board's lettering and the icon
    Carvings,
    /// The figure of wood, stone and paper
    Figures,
    /// The models of the figures and of the things on the table
    Sculptures {
        /// Also save a picture of them all
        #[arg(long, value_name = "FILE")]
        sheet: Option<PathBuf>,
    },
    /// The sound effects
    Sounds,
    /// The engine's network, from its own games. It takes hours, and goes on where it was stopped
    Network(network::Recipe),
    /// Fits a network to games that have been played already
    Fit(network::Fit),
    /// Checks every move of the opening book with the engine
    Book(book::Check),
    /// The puzzles, from games between the levels. It goes on from those that the file holds
    Puzzles,
    /// The lines that prove the Great Race's stops, and their difficulties. It keeps a line that still holds
    Stops(stops::Proving),
    /// A match between two networks or levels, at a fixed number of nodes
    Duel(matches::Duel),
    /// A match between two programs, until it is clear whether the first is the stronger
    Sprt(matches::Sprt),
    /// The weights by which Jieqi is judged, from the engine's own games
    JieqiWeights(jieqi::Tuning),
    /// A match of Jieqi, with paired deals
    JieqiDuel(jieqi::Duel),
    /// Tunes the margins of the search by matches
    Spsa(matches::Spsa),
    /// Measures how each level plays, against its neighbours
    Styles(styles::Survey),
}

/// Generates the game's assets.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// The folder that holds fonts/, textures/, models/, sounds/ and engine/
    #[arg(long, global = true, default_value = "assets")]
    folder: PathBuf,
    /// How many games are played at once [default: one for each core]
    #[arg(long, global = true)]
    threads: Option<NonZeroUsize>,
}

fn main() -> Result<()> {
    let Arguments { command, folder, threads } = Arguments::parse();
    let threads = threads.map_or_else(std::thread::available_parallelism, Ok)?;
    rayon::ThreadPoolBuilder::new().num_threads(threads.get()).build_global().context("cannot start the threads")?;
    match command {
        Command::Carvings => {
            save(carvings::atlas(&folder.join("fonts"))?, &folder.join("textures/carvings.png"))?;
            let icon = carvings::icon(&folder.join("fonts"))?;
            std::fs::write(folder.join("desktop/xiangqi.ico"), carvings::icon_for_windows(&icon)?)?;
            save(icon, &folder.join("icon.png"))?;
        }
        Command::Figures => {
            save(stone_and_paper::stone(), &folder.join("textures/stone.png"))?;
            save(stone_and_paper::paper(), &folder.join("textures/paper.png"))?;
            save(wood::plank(&wood::BOXWOOD), &folder.join("textures/boxwood.png"))?;
            save(wood::plank(&wood::ROSEWOOD), &folder.join("textures/rosewood.png"))?;
        }
        Command::Sculptures { sheet } => {
            let models = sculptures::all();
            for (name, model) in &models {
                write_whole(&folder.join(format!("models/{name}.bin")), &model.to_bytes()?)?;
            }
            save(sculptures::sample(&models), &folder.join("textures/figures.png"))?;
            if let Some(path) = sheet {
                save(sculptures::sheet(&models), &path)?;
            }
        }
        Command::Sounds => {
            for (name, sound) in sounds::all() {
                let path = folder.join(format!("sounds/{name}.wav"));
                sound.save(&path).with_context(|| format!("cannot write {}", path.display()))?;
            }
        }
        Command::Network(recipe) => recipe.run(&folder.join("engine/network.bin"))?,
        Command::Fit(fit) => fit.run()?,
        Command::Sprt(sprt) => sprt.run()?,
        Command::Spsa(spsa) => spsa.run()?,
        Command::Book(check) => check.run()?,
        Command::Puzzles => puzzles::mine(&folder.join("puzzles.txt"))?,
        Command::Stops(proving) => proving.run(&folder.join("journey/proofs.toml"))?,
        Command::Duel(duel) => println!("{}", duel.run()),
        Command::JieqiWeights(tuning) => tuning.run(&folder.join("engine/jieqi.txt"))?,
        Command::JieqiDuel(duel) => println!("{}", duel.run()),
        Command::Styles(survey) => survey.run(),
    }
    Ok(())
}

fn save(image: impl Into<DynamicImage>, path: &Path) -> Result<()> {
    let mut bytes = Vec::new();
    image.into().write_with_encoder(PngEncoder::new_with_quality(
        &mut bytes,
        CompressionType::Best,
        FilterType::Adaptive,
    ))?;
    write_whole(path, &bytes)
}
