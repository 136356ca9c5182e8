//! Starts the game as the command line asks.

use std::{fs::File, io::Write, path::Path, process::ExitCode, sync::Arc, time::Instant};

use anyhow::{Context, Result, ensure};
use bevy::prelude::{App, NextState, World};
use clap::{CommandFactory, Parser};
use xiangqi::{
    frame::Screen,
    platform::{FolderStore, Log, has_display, stop_opengl_from_waiting, usual_data_folder},
    play::{Seat, Seats, StartGame},
    settings::{Overrides, Settings},
    storage::{Collection, Open, StoragePlugin, is_left_unfinished, is_named_as_a_player},
    window::{
        BenchmarkPlugin, CapturePlugin, GameWindowPlugin, ScreenshotPlugin, complain, log_panics, run_and_recover,
    },
};
use xiangqi_record::{Encoding, Source};
use xiangqi_rules::{Position, Side, Variant};

use super::flags::Flags;

pub fn start() -> ExitCode {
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

fn run(mut flags: Flags) -> Result<ExitCode> {
    let started = Instant::now();
    if let Some(shell) = flags.completions {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut Flags::command(), "xiangqi", &mut script);
        std::io::stdout().write_all(&script)?;
        return Ok(ExitCode::SUCCESS);
    }
    stop_opengl_from_waiting().unwrap_or_else(|error| eprintln!("warning: a hidden window may stall: {error}"));
    let kept_flags = flags.for_restart();
    let variant = flags.variant.or(flags.fen.as_deref().map(Variant::of_fen)).unwrap_or_default();
    let position = flags.fen.as_deref().map(|fen| variant.position(fen)).transpose().context("bad FEN")?;
    let read =
        |path: &Path| read_games(path, flags.encoding).with_context(|| format!("cannot open {}", path.display()));
    let player = flags.file.take_if(|file| is_named_as_a_player(file) && file.is_file());
    let collection = flags.file.as_deref().map(read).transpose()?;
    let folder =
        flags.data_dir.or_else(usual_data_folder).context("there is no home folder: name one with --data-dir")?;
    ensure!(has_display(), "there is no display: the game needs an X11 or Wayland desktop");
    let is_unattended = flags.benchmark || flags.screenshot.is_some() || flags.capture.is_some();

    let mut app = App::new();
    let log = (!flags.benchmark).then(|| Log::in_folder(&folder));
    log_panics(log.clone());
    app.add_plugins((GameWindowPlugin { size: flags.size, log }, xiangqi::logic, xiangqi::presentation));
    let overrides = Overrides {
        view: flags.view,
        set: flags.set,
        variant: flags.variant,
        language: flags.lang,
        quality: flags.quality,
        skips_welcome: flags.screen.is_some(),
    };
    if flags.benchmark {
        app.add_plugins(BenchmarkPlugin { overrides, started });
    } else {
        xiangqi_endings::Shelf::shared().cache_in(folder.join("endings"));
        app.add_plugins(StoragePlugin { store: Arc::new(FolderStore::open(folder.clone())), overrides });
    }
    if let Some(path) = flags.screenshot {
        app.add_plugins(ScreenshotPlugin { path });
    }
    if let Some(folder) = flags.capture {
        std::fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
        app.add_plugins(CapturePlugin { folder, steps: flags.steps });
    }
    if let Some(screen) = flags.screen {
        app.insert_resource(screen.page());
    }
    open_first_screen(app.world_mut(), collection, position, variant, [flags.red, flags.black]);
    app.world_mut().write_message_batch(player.map(|file| Open::Paths(vec![file])));

    let exit = if is_unattended { app.run() } else { run_and_recover(app, &folder, &kept_flags) };
    Ok(if exit.is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// A file is studied, unless a seat is given or it is a game that was left unfinished here. With nothing, the menu opens.
fn open_first_screen(
    world: &mut World,
    file: Option<Collection>,
    position: Option<Position>,
    variant: Variant,
    seats: [Option<Seat>; 2],
) {
    let has_seats = seats.iter().any(Option::is_some);
    let first_game = file.as_ref().and_then(|collection| collection.game(0));
    let plays_on = has_seats || first_game.as_ref().is_some_and(is_left_unfinished);
    match file {
        Some(collection) if !plays_on => {
            if collection.count() == 1 {
                world.insert_resource(NextState::Pending(Screen::Game));
            }
            return collection.show(world);
        }
        Some(collection) => collection.report_flaws(&mut world.resource_mut()),
        None if !has_seats && position.is_none() => return,
        None => {}
    }
    let ruleset = world.resource::<Settings>().rules;
    let new_game = || StartGame::new(position.unwrap_or(variant.start()), Seats::default(), ruleset);
    let mut start = first_game.map_or_else(new_game, StartGame::from_file);
    for (side, seat) in Side::ALL.into_iter().zip(seats) {
        if let Some(seat) = seat {
            start = start.with_seat(side, seat);
        }
    }
    world.write_message(start);
    world.insert_resource(NextState::Pending(Screen::Game));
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
