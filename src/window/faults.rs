//! What happens after a panic or a lost graphics device: the log gets the cause, and the game starts again and says so.

use std::{
    io::Write,
    panic::{AssertUnwindSafe, catch_unwind},
    path::Path,
    process::Command,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use bevy::{
    diagnostic::FrameCount,
    prelude::*,
    render::{
        error_handler::{RenderErrorHandler, RenderErrorPolicy},
        renderer::RenderDevice,
    },
};
use xiangqi_words::Words;

use super::opening::FRAMES_HIDDEN;
use crate::{
    frame::Pacing,
    notices::{Problem, Problems},
    platform::{Log, restart, show_system_message},
    settings::Settings,
};

/// This variable tells the new process why it was started.
const RESTARTED_AFTER: &str = "XIANGQI_RESTARTED_AFTER";
/// This variable makes the game fail on purpose, so that its recovery can be tested.
const REHEARSED_FAULT: &str = "XIANGQI_REHEARSED_FAULT";
const PANIC: &str = "panic";
const ABORT: &str = "abort";
const GRAPHICS: &str = "graphics";
/// A restarted game that fails again sooner than this would only go on failing.
const SHORTEST_RECOVERY: Duration = Duration::from_secs(30);
const NO_ADAPTER: &str = "there is no usable graphics adapter. The game needs Vulkan, Metal, DirectX 12 or OpenGL 3.3. \
    On Debian or Ubuntu, install libvulkan1 and mesa-vulkan-drivers, which work without a graphics card.";

static HAVE_GRAPHICS_FAILED: AtomicBool = AtomicBool::new(false);

/// This is for when there is no window to say it in. On Windows there is no console either.
pub fn complain(message: &str) {
    eprintln!("{message}");
    if cfg!(windows) {
        show_system_message(message);
    }
}

pub fn log_panics(log: Option<Log>) {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if let Some(mut log) = log.clone() {
            let (time, version) = (jiff::Timestamp::now(), env!("CARGO_PKG_VERSION"));
            let trace = std::backtrace::Backtrace::force_capture();
            let _ = log.write_all(format!("{time} xiangqi {version} {panic}\n{trace}\n").as_bytes());
        }
        // wgpu often panics on a lost device before Bevy has heard of the loss.
        if panic.location().is_some_and(|place| place.file().contains("wgpu")) {
            HAVE_GRAPHICS_FAILED.store(true, Relaxed);
        }
        // Bevy panics when it finds no adapter.
        if panic.payload_as_str().is_some_and(|message| message.contains("Unable to find a GPU")) {
            complain(&format!("error: {NO_ADAPTER}"));
            std::process::exit(1);
        }
        usual(panic);
    }));
}

/// Runs the game for a player, who must never see the window vanish without a word.
/// A restart gets the `kept_flags`.
pub fn run_and_recover(mut app: App, folder: &Path, kept_flags: &[String]) -> AppExit {
    let (started, log) = (Instant::now(), Log::in_folder(folder).path().to_owned());
    let earlier_fault = std::env::var(RESTARTED_AFTER).ok();
    if let Some(fault) = &earlier_fault {
        let problem = Problem::Restarted { graphics_failed: fault == GRAPHICS, log: log.clone() };
        app.world_mut().resource_mut::<Problems>().report(problem);
    }
    if let Ok(fault) = std::env::var(REHEARSED_FAULT) {
        app.add_systems(PreUpdate, move |world: &mut World| rehearse(&fault, world));
    }
    app.insert_resource(RenderErrorHandler(|_, main_world, _| {
        HAVE_GRAPHICS_FAILED.store(true, Relaxed);
        main_world.write_message(AppExit::error());
        RenderErrorPolicy::StopRendering
    }));
    let &Settings { language, piece_names, .. } = app.world().resource();

    let (folder, kept_flags, is_restarted) = (folder.to_owned(), kept_flags.to_vec(), earlier_fault.is_some());
    let recover = Arc::new(move || {
        let may_restart = !is_restarted || started.elapsed() > SHORTEST_RECOVERY;
        if !(may_restart && start_again(&folder, &kept_flags).is_ok()) {
            let words = Words::new(language, piece_names);
            let message = words.with("trouble-closed", [("log", log.display().to_string().into())]);
            eprintln!("{message}");
            show_system_message(&message);
        }
    });
    let (logging, last_resort) = (std::panic::take_hook(), recover.clone());
    std::panic::set_hook(Box::new(move |panic| {
        logging(panic);
        // With its device lost, wgpu may panic again while it is dropped. Rust aborts after that, and nothing is caught.
        if panic.payload_as_str().is_some_and(|message| message.contains("in a destructor during cleanup")) {
            last_resort();
        }
    }));

    // The app is dropped on the way out, even by a panic, and that finishes its writes.
    if catch_unwind(AssertUnwindSafe(move || app.run())).is_ok_and(|exit| exit.is_success()) {
        return AppExit::Success;
    }
    recover();
    AppExit::error()
}

fn start_again(folder: &Path, kept_flags: &[String]) -> std::io::Result<()> {
    let fault = if HAVE_GRAPHICS_FAILED.load(Relaxed) { GRAPHICS } else { PANIC };
    let mut command = Command::new(std::env::current_exe()?);
    restart(
        command.arg("--data-dir").arg(folder).args(kept_flags).env(RESTARTED_AFTER, fault).env_remove(REHEARSED_FAULT),
    )
}

struct PanicsWhenDropped;

impl Drop for PanicsWhenDropped {
    fn drop(&mut self) {
        panic!("this second panic is a rehearsal");
    }
}

fn rehearse(fault: &str, world: &mut World) {
    world.resource_mut::<Pacing>().keep_animating();
    if world.resource::<FrameCount>().0 == 2 * FRAMES_HIDDEN {
        let _second_panic = if fault == ABORT { Some(PanicsWhenDropped) } else { None };
        assert_eq!(fault, GRAPHICS, "this panic is a rehearsal");
        world.resource::<RenderDevice>().wgpu_device().destroy();
    }
}
