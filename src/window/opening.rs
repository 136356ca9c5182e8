//! Shows the window, with its icon, only once there is a picture in it.

use bevy::{diagnostic::FrameCount, prelude::*, winit::WINIT_WINDOWS};
use winit::window::Icon;

use crate::platform::{IN_BROWSER, WebPage};

/// The renderer runs a frame behind, and compiles its pipelines in the first two.
pub(super) const FRAMES_HIDDEN: u32 = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, reveal.run_if(|frames: Res<FrameCount>| frames.0 == FRAMES_HIDDEN));
}

/// The system is exclusive, because winit's windows belong to the main thread.
fn reveal(world: &mut World) -> Result {
    if IN_BROWSER {
        WebPage::reveal();
    } else {
        let picture = image::load_from_memory(include_bytes!("../../assets/icon.png"))?.into_rgba8();
        let icon = Icon::from_rgba(picture.to_vec(), picture.width(), picture.height())?;
        WINIT_WINDOWS
            .with_borrow(|all| all.windows.values().for_each(|window| window.set_window_icon(Some(icon.clone()))));
    }
    world.query::<&mut Window>().single_mut(world)?.visible = true;
    Ok(())
}
