//! No two systems that touch the same data may run in an order that is left to chance.

use std::sync::Arc;

use bevy::{
    ecs::schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel},
    prelude::*,
    state::app::StatesPlugin,
};
use xiangqi::{platform::MemoryStore, play::Rules, storage::StoragePlugin};

fn game() -> App {
    let mut app = App::new();
    let storage = StoragePlugin { store: Arc::new(MemoryStore::default()), overrides: default() };
    app.add_plugins((MinimalPlugins, StatesPlugin, xiangqi::logic, storage, xiangqi::ui::screens_plugin));
    app
}

/// Builds every schedule with ambiguity as an error, but for `StateTransition`, which holds only Bevy's own systems.
fn errors(mut app: App) -> Vec<String> {
    let world = app.world_mut();
    let labels: Vec<_> = world.resource::<Schedules>().iter().map(|(_, schedule)| schedule.label()).collect();
    let build = |world: &mut World, schedule: &mut Schedule| {
        schedule.set_build_settings(ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..default() });
        let error = schedule.initialize(world).err()?;
        Some(format!("{:?}: {}", schedule.label(), error.to_string(schedule.graph(), world)))
    };
    labels
        .into_iter()
        .filter(|&label| label != StateTransition.intern())
        .filter_map(|label| world.schedule_scope(label, build))
        .collect()
}

#[test]
fn the_order_of_every_schedule_is_settled() {
    let errors = errors(game());
    assert!(errors.is_empty(), "{}", errors.join("\n"));
}

#[test]
fn a_system_outside_every_step_is_caught() {
    let mut app = game();
    app.add_systems(Update, |_: Res<Rules>| {});
    assert!(errors(app).iter().any(|error| error.starts_with("Update")));
}
