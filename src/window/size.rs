//! Full screen, and the window's size from one run to the next.

use bevy::{
    prelude::*,
    window::{WindowMode, WindowResized},
};

use crate::{frame::Step, platform::IN_BROWSER, settings::Settings};

pub(super) const SMALLEST: UVec2 = UVec2::new(320, 300);

/// Whether the command line or a browser has chosen a size for this run.
#[derive(Resource)]
pub(super) struct SizeIsGiven(pub(super) bool);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (toggle_full_screen, follow_setting.run_if(resource_changed::<Settings>), remember)
            .chain()
            .in_set(Step::UpdateWindow),
    );
}

/// This runs once the settings are loaded, and before the window opens.
pub(super) fn restore(world: &mut World) {
    let (size, is_given) = (world.resource::<Settings>().window_size, world.resource::<SizeIsGiven>().0);
    for mut window in world.query::<&mut Window>().iter_mut(world).filter(|_| !is_given) {
        window.resolution = UVec2::from(size).clamp(SMALLEST, UVec2::splat(8192)).into();
    }
}

fn toggle_full_screen(keys: Res<ButtonInput<KeyCode>>, mut settings: ResMut<Settings>) {
    if keys.just_pressed(KeyCode::F11) && !IN_BROWSER {
        settings.full_screen ^= true;
    }
}

fn follow_setting(
    settings: Res<Settings>,
    given: Res<SizeIsGiven>,
    mut was_full: Local<Option<bool>>,
    mut window: Single<&mut Window>,
) {
    let before = was_full.replace(settings.full_screen);
    if before.map_or(settings.full_screen && !given.0, |before| before != settings.full_screen) {
        window.mode = if settings.full_screen {
            WindowMode::BorderlessFullscreen(MonitorSelection::Current)
        } else {
            WindowMode::Windowed
        };
    }
}

fn remember(mut resizes: MessageReader<WindowResized>, given: Res<SizeIsGiven>, mut settings: ResMut<Settings>) {
    let Some(resize) = resizes.read().last() else { return };
    let size = Vec2::new(resize.width, resize.height).round().as_uvec2();
    // A minimised window can be smaller than the player could make it.
    if !given.0 && !settings.full_screen && size.cmpge(SMALLEST).all() {
        settings.window_size = size.into();
    }
}
