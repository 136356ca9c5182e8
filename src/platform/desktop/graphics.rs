//! Falls back to OpenGL, and keeps the game going in a window that Wayland does not show.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::{
    prelude::*,
    render::{
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::{RenderCreation, WgpuSettings},
    },
    tasks::block_on,
    window::{Monitor, PresentMode},
    winit::DisplayHandleWrapper,
};
use wgpu::{
    Adapter, Backends, DeviceDescriptor, DeviceType, Instance, InstanceDescriptor, Limits,
    rwh::{HasDisplayHandle, RawDisplayHandle},
};

const USUAL_MILLIHERTZ: u32 = 60_000;

/// OpenGL is taken where there is no Vulkan, Metal or DirectX 12, or where only OpenGL reaches the graphics card.
pub(crate) fn prepare_graphics(app: &mut App) -> RenderCreation {
    let display = app.world().resource::<DisplayHandleWrapper>().0.clone();
    let settings = WgpuSettings::default();
    let find = |backend: Backends| {
        let instance = Instance::new(InstanceDescriptor {
            backends: backend & settings.backends?,
            flags: settings.instance_flags,
            ..InstanceDescriptor::new_with_display_handle(Box::new(display.clone()))
        });
        Some((block_on(instance.request_adapter(&default())).ok()?, instance))
    };
    let is_card = |(adapter, _): &(Adapter, Instance)| adapter.get_info().device_type != DeviceType::Cpu;
    let modern = find(Backends::PRIMARY);
    if !modern.as_ref().is_some_and(is_card)
        && let Some(found) = find(Backends::GL).filter(|found| is_card(found) || modern.is_none())
        && let Some(creation) = open(found)
    {
        return creation;
    }
    if display.display_handle().is_ok_and(|handle| matches!(handle.as_raw(), RawDisplayHandle::Wayland(_))) {
        pace_frames_by_the_clock(app);
    }
    WgpuSettings { backends: settings.backends.map(|allowed| allowed & Backends::PRIMARY), ..settings }.into()
}

/// Bevy would not tell OpenGL of the display, and could then show nothing on it.
fn open((adapter, instance): (Adapter, Instance)) -> Option<RenderCreation> {
    // Some of Bevy's compute shaders are more than OpenGL can take, and the game needs only what WebGL 2 has.
    let required_limits = Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
    let wanted = DeviceDescriptor { required_limits, ..default() };
    let (device, queue) = block_on(adapter.request_device(&wanted)).ok()?;
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}

/// A frame that waits for the display would wait until a hidden window is shown again, and the whole game with it.
fn pace_frames_by_the_clock(app: &mut App) {
    let world = app.world_mut();
    for mut window in world.query::<&mut Window>().iter_mut(world) {
        window.present_mode = PresentMode::Mailbox;
    }
    app.add_systems(Last, |monitors: Query<&Monitor>, mut last_frame: Local<Option<Instant>>| {
        let fastest = monitors.iter().filter_map(|monitor| monitor.refresh_rate_millihertz).max();
        let interval = Duration::from_secs(1_000) / fastest.unwrap_or_default().max(USUAL_MILLIHERTZ);
        std::thread::sleep(interval.saturating_sub(last_frame.map_or(interval, |frame| frame.elapsed())));
        *last_frame = Some(Instant::now());
    });
}
