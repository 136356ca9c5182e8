//! Starts the game as the command line asks.
#![windows_subsystem = "windows"]

mod flags;

use std::{fs::File, io::Write, path::Path, process::ExitCode, time::Instant};

use anyhow::{Context, Result, ensure};
use bevy::prelude::{App, NextState};
use clap::{CommandFactory, Parser};
use flags::Flags;
use xiangqi::{
    game::{Notices, Screen, Seats, Settings, StartGame},
    storage::{Collection, Overrides, StoragePlugin, is_left_unfinished},
    window::{BenchmarkPlugin, CapturePlugin, GameWindowPlugin, ScreenshotPlugin, complain},
};
use xiangqi_record::{Encoding, Source};
use xiangqi_rules::{Position, Side};

fn main() -> ExitCode {
    let flags = Flags::try_parse().unwrap_or_else(|usage| {
        #[cfg(windows)]
        complain(&usage.to_string());
        usage.exit()
    });
    run(flags).unwrap_or_else(|error| {
        complain(&format!("error: {error:#}"));
        ExitCode::FAILURE
    })
}

fn run(flags: Flags) -> Result<ExitCode> {
    let started = Instant::now();
    if let Some(shell) = flags.completions {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut Flags::command(), "xiangqi", &mut script);
        return Ok(std::io::stdout().write_all(&script).map(|()| ExitCode::SUCCESS)?);
    }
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
