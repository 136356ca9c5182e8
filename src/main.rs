//! Reads the command line, and starts the game.

use std::{
    fs::File,
    path::{Path, PathBuf},
    process::ExitCode,
    time::Instant,
};

use anyhow::{Context, Result, ensure};
use bevy::prelude::{App, NextState, UVec2};
use clap::Parser;
use xiangqi::{
    game::{Notices, Quality, Screen, Seat, Seats, Settings, StartGame, View},
    storage::{Collection, Overrides, StoragePlugin, is_left_unfinished},
    window::{BenchmarkPlugin, CapturePlugin, GameWindowPlugin, ScreenshotPlugin, Step},
};
use xiangqi_record::{Encoding, Source, encoding_named};
use xiangqi_rules::{Position, Side};
use xiangqi_words::Language;

/// Chinese chess, in 3D and 2D, against the computer or a friend.
///
/// A seat, a position or a file skips the menu.
#[derive(Parser)]
#[command(version)]
struct Flags {
    /// Games to replay, in any format; - reads standard input. With a seat, the first is played on
    #[arg(conflicts_with = "fen")]
    file: Option<PathBuf>,
    /// The file's encoding, such as gbk or big5, where it is not told correctly
    #[arg(long, value_name = "NAME", requires = "file", value_parser = encoding_named)]
    encoding: Option<&'static Encoding>,
    /// Who plays Red: human, or ai:LEVEL with a level from 1 to 12
    #[arg(long, value_name = "SEAT")]
    red: Option<Seat>,
    /// Who plays Black
    #[arg(long, value_name = "SEAT")]
    black: Option<Seat>,
    /// The position to start from
    #[arg(long)]
    fen: Option<String>,
    /// The board, for this run
    #[arg(long)]
    view: Option<View>,
    /// The language, for this run
    #[arg(long, value_name = "en|zh-Hans|zh-Hant|vi")]
    lang: Option<Language>,
    /// The graphics quality, for this run
    #[arg(long)]
    quality: Option<Quality>,
    /// The window's size
    #[arg(long, value_name = "WIDTHxHEIGHT", value_parser = window_size)]
    size: Option<UVec2>,
    /// Where settings and games are kept
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Save a PNG once the scene has settled, then exit
    #[arg(long, value_name = "FILE")]
    screenshot: Option<PathBuf>,
    /// Save each frame of the steps as DIR/STEP-FRAME.png, at exactly 25 a second, then exit
    #[arg(long, value_name = "DIR", requires = "steps", conflicts_with = "screenshot")]
    capture: Option<PathBuf>,
    /// What to capture: moves such as h2e2, back, rematch, view, flip, names, and a finger's down:X,Y slide:X,Y up:X,Y
    #[arg(long, value_name = "STEP", num_args = 1.., requires = "capture")]
    steps: Vec<Step>,
    /// Measure the start, the frame rate, the systems' time, the idle load and the memory, then exit
    #[arg(long, conflicts_with_all = ["file", "red", "black", "fen", "screenshot", "capture"])]
    benchmark: bool,
}

fn window_size(text: &str) -> Result<UVec2, &'static str> {
    let side = |text: &str| text.parse().ok().filter(|pixels| (300..=8192).contains(pixels));
    let size = text.split_once(['x', 'X']).and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));
    size.ok_or("expected a size such as 1280x800, with each side from 300 to 8192")
}

fn main() -> ExitCode {
    run(Flags::parse()).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}

fn run(flags: Flags) -> Result<ExitCode> {
    let started = Instant::now();
    let position = flags.fen.as_deref().map(str::parse::<Position>).transpose().context("bad FEN")?;
    let read =
        |path: &Path| read_games(path, flags.encoding).with_context(|| format!("cannot open {}", path.display()));
    let collection = flags.file.as_deref().map(read).transpose()?;
    let usual_folder = || Some(directories::ProjectDirs::from("", "", "xiangqi")?.data_dir().into());
    let folder = flags.data_dir.or_else(usual_folder).context("there is no home folder: name one with --data-dir")?;
    let has_display =
        ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| std::env::var_os(name).is_some_and(|set| !set.is_empty()));
    ensure!(has_display || !cfg!(target_os = "linux"), "there is no display: the game needs an X11 or Wayland desktop");

    let mut app = App::new();
    app.add_plugins((GameWindowPlugin { size: flags.size }, xiangqi::logic, xiangqi::presentation));
    let overrides = Overrides { view: flags.view, language: flags.lang, quality: flags.quality };
    if flags.benchmark {
        app.add_plugins(BenchmarkPlugin { overrides, started });
    } else {
        app.add_plugins(StoragePlugin { folder, overrides });
    }
    if let Some(path) = flags.screenshot {
        app.add_plugins(ScreenshotPlugin { path });
    }

    if let Some(folder) = flags.capture {
        std::fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
        app.add_plugins(CapturePlugin { folder, steps: flags.steps });
    }

    let has_seats = flags.red.is_some() || flags.black.is_some();
    let first_game = collection.as_ref().and_then(|collection| collection.game(0));
    match collection {
        Some(collection) if !has_seats && !first_game.as_ref().is_some_and(is_left_unfinished) => {
            app.insert_resource(NextState::Pending(if collection.count() == 1 { Screen::Game } else { Screen::Menu }));
            collection.show(app.world_mut());
        }
        _ if has_seats || first_game.is_some() || position.is_some() => {
            let world = app.world_mut();
            collection
                .and_then(|collection| collection.trouble())
                .into_iter()
                .for_each(|trouble| world.resource_mut::<Notices>().report(trouble));
            let new_game = || {
                StartGame::new(
                    position.unwrap_or_else(Position::start),
                    Seats::default(),
                    world.resource::<Settings>().rules,
                )
            };
            let start = first_game
                .map_or_else(new_game, StartGame)
                .seating(Side::Red, flags.red)
                .seating(Side::Black, flags.black);
            world.write_message(start);
            world.insert_resource(NextState::Pending(Screen::Game));
        }
        _ => {}
    }
    Ok(if app.run().is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn read_games(path: &Path, encoding: Option<&'static Encoding>) -> Result<Collection> {
    let is_piped = path == Path::new("-");
    let source =
        if is_piped { Source::read(std::io::stdin(), encoding)? } else { Source::read(File::open(path)?, encoding)? };
    let collection = Collection::read(&source, (!is_piped).then(|| path.into()));
    match collection.flaws.first() {
        Some(flaw) if collection.count() == 0 => Err(flaw.clone().into()),
        _ => Ok(collection),
    }
}
