//! Bevy's own plugins, set up for a game that is mostly still and sometimes thinks hard.

use bevy::{
    app::TaskPoolThreadAssignmentPolicy,
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    log::{BoxedLayer, Level, LogPlugin, tracing_subscriber},
    prelude::*,
    render::RenderPlugin,
    window::WindowResizeConstraints,
};
use bevy_egui::EguiPrimaryContextPass;

use super::{idling, opening, size};
use crate::platform::{IN_BROWSER, Log, prepare_graphics};

pub struct GameWindowPlugin {
    pub size: Option<UVec2>,
    pub log: Option<Log>,
}

#[derive(Resource)]
struct LogFile(Option<Log>);

/// Copies Bevy's warnings and errors to the log.
fn log_layer(app: &mut App) -> Option<BoxedLayer> {
    let log = app.world().resource::<LogFile>().0.clone()?;
    Some(Box::new(tracing_subscriber::fmt::layer().with_ansi(false).with_writer(move || log.clone())))
}

/// This is added in the usual one's place, since the graphics can be chosen only once the display is open.
fn render_plugin(app: &mut App) {
    let render_creation = prepare_graphics(app);
    // A sleeping app would never show a mesh whose pipeline was finished later.
    app.add_plugins(RenderPlugin { render_creation, synchronous_pipeline_compilation: true, ..default() });
}

impl Plugin for GameWindowPlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(LogFile(self.log.clone()));
        let smallest = if IN_BROWSER { Vec2::ONE } else { size::SMALLEST.as_vec2() };
        let window = Window {
            title: "Xiangqi".into(),
            name: Some("xiangqi".into()),
            visible: false,
            resolution: self.size.map(Into::into).unwrap_or_default(),
            resize_constraints: WindowResizeConstraints { min_width: smallest.x, min_height: smallest.y, ..default() },
            canvas: Some("#game".into()),
            fit_canvas_to_parent: true,
            // The page decides which of the browser's own keys and gestures still work.
            prevent_default_event_handling: false,
            ..default()
        };
        let mut pools = TaskPoolOptions::default();
        // A search holds its thread, and the opponent, a hint and a screenshot must not queue behind each other.
        pools.async_compute = TaskPoolThreadAssignmentPolicy { min_threads: 3, ..pools.async_compute };
        app.add_plugins(
            DefaultPlugins
                .set(WindowPlugin { primary_window: Some(window), ..default() })
                .set(TaskPoolPlugin { task_pool_options: pools })
                .add_before::<RenderPlugin>(render_plugin)
                .disable::<RenderPlugin>()
                .set(LogPlugin {
                    level: Level::ERROR,
                    // In every frame, OpenGL complains of the shape of Bevy's shadow maps, which the game never reads.
                    filter: "xiangqi=warn,wgpu_hal::gles=off,wgpu_hal::gles::device=error".into(),
                    custom_layer: log_layer,
                    ..default()
                }),
        )
        .insert_resource(size::SizeIsGiven(self.size.is_some() || IN_BROWSER))
        .add_plugins((idling::plugin, opening::plugin, size::plugin));
    }

    fn finish(&self, app: &mut App) {
        size::restore(app.world_mut());
        // The game's systems are too brief to repay being handed to other threads.
        for schedule in [Update.intern(), Last.intern(), EguiPrimaryContextPass.intern()] {
            app.edit_schedule(schedule, |schedule| _ = schedule.set_executor(SingleThreadedExecutor::new()));
        }
    }
}
