//! The window, and when it draws.

mod benchmark;
mod capture;
mod idling;
mod opening;
mod screenshot;
mod size;

pub use benchmark::BenchmarkPlugin;
use bevy::{
    app::TaskPoolThreadAssignmentPolicy,
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    log::{Level, LogPlugin},
    prelude::*,
    render::RenderPlugin,
    window::WindowResizeConstraints,
};
use bevy_egui::EguiPrimaryContextPass;
pub use capture::{CapturePlugin, Step};
pub use screenshot::ScreenshotPlugin;

const NO_ADAPTER: &str = "there is no usable graphics adapter. The game needs Vulkan, Metal or DirectX 12. \
    On Debian or Ubuntu, install libvulkan1 and mesa-vulkan-drivers, which work without a graphics card.";

/// Bevy's own plugins, set up for a game that is mostly still and sometimes thinks hard.
pub struct GameWindowPlugin {
    pub size: Option<UVec2>,
}

impl Plugin for GameWindowPlugin {
    fn build(&self, app: &mut App) {
        explain_missing_adapter();
        let window = Window {
            title: "Xiangqi".into(),
            name: Some("xiangqi".into()),
            visible: false,
            resolution: self.size.map(Into::into).unwrap_or_default(),
            resize_constraints: WindowResizeConstraints {
                min_width: size::SMALLEST.x as f32,
                min_height: size::SMALLEST.y as f32,
                ..default()
            },
            ..default()
        };
        let mut pools = TaskPoolOptions::default();
        // A search holds its thread, and the opponent, a hint and a screenshot must not queue behind each other.
        pools.async_compute = TaskPoolThreadAssignmentPolicy { min_threads: 3, ..pools.async_compute };
        app.add_plugins(
            DefaultPlugins
                .set(WindowPlugin { primary_window: Some(window), ..default() })
                .set(TaskPoolPlugin { task_pool_options: pools })
                // A sleeping app would never show a mesh whose pipeline was finished later.
                .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
                .set(LogPlugin {
                    level: Level::ERROR,
                    filter: "bevy_kira_audio=warn,xiangqi=warn".into(),
                    ..default()
                }),
        )
        .insert_resource(size::SizeIsGiven(self.size.is_some()))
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

/// For when there is no window to say it in. On Windows there is no console either.
pub fn complain(message: &str) {
    eprintln!("{message}");
    #[cfg(windows)]
    rfd::MessageDialog::new().set_title("Xiangqi").set_description(message).show();
}

/// Bevy panics when it finds no adapter, and offers no way to ask first.
fn explain_missing_adapter() {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if panic.payload_as_str().is_some_and(|message| message.contains("Unable to find a GPU")) {
            complain(&format!("error: {NO_ADAPTER}"));
            std::process::exit(1);
        }
        usual(panic);
    }));
}
