//! Chooses the graphics backend, and keeps the game going in a window that Wayland does not show.

use std::{
    env, io,
    process::Command,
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
    Adapter, Backend, Backends, DeviceDescriptor, DeviceType, Features, Instance, InstanceDescriptor, Limits,
    RequestAdapterOptions,
    rwh::{HasDisplayHandle, RawDisplayHandle},
};

use super::restart;

const BACKENDS: [Backends; 4] = [Backends::VULKAN, Backends::METAL, Backends::DX12, Backends::GL];
const USUAL_MILLIHERTZ: u32 = 60_000;
const MESA_WAITS_FOR_DISPLAY: &str = "vblank_mode";

pub fn has_display() -> bool {
    !cfg!(target_os = "linux") || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}

fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty())
}

/// Through OpenGL wgpu always waits for the display, and Mesa can be told otherwise only by the environment.
/// So under Wayland the program starts again with that variable. Call this before anything is read.
pub fn stop_opengl_from_waiting() -> io::Result<()> {
    let is_wayland = cfg!(target_os = "linux") && is_set("WAYLAND_DISPLAY");
    if !is_wayland || env::var_os(MESA_WAITS_FOR_DISPLAY).is_some() {
        return Ok(());
    }
    restart(Command::new(env::current_exe()?).args(env::args_os().skip(1)).env(MESA_WAITS_FOR_DISPLAY, "0"))
}

/// Takes the first backend that opens a graphics card, or else the first that draws on the processor.
/// Bevy would panic at an adapter that does not open, and would not tell OpenGL of the display.
pub(crate) fn prepare_graphics(app: &mut App) -> RenderCreation {
    let display = app.world().resource::<DisplayHandleWrapper>().0.clone();
    let settings = WgpuSettings::default();
    let find = |backend: Backends| {
        let instance = Instance::new(InstanceDescriptor {
            backends: backend & settings.backends?,
            flags: settings.instance_flags,
            ..InstanceDescriptor::new_with_display_handle(Box::new(display.clone()))
        });
        let wanted = RequestAdapterOptions { power_preference: settings.power_preference, ..default() };
        Some((block_on(instance.request_adapter(&wanted)).ok()?, instance))
    };
    let mut on_processor = Vec::new();
    let on_card = BACKENDS.into_iter().filter_map(find).find_map(|found| {
        if found.0.get_info().device_type == DeviceType::Cpu {
            on_processor.push(found);
            return None;
        }
        open(found)
    });
    let Some(creation) = on_card.or_else(|| on_processor.into_iter().find_map(open)) else {
        // Bevy then reports that it has found no adapter.
        return WgpuSettings { backends: Some(Backends::empty()), ..settings }.into();
    };
    if display.display_handle().is_ok_and(|it| matches!(it.as_raw(), RawDisplayHandle::Wayland(_))) {
        pace_frames_by_the_clock(app);
    }
    creation
}

fn wanted_of(adapter: &Adapter) -> DeviceDescriptor<'static> {
    if adapter.get_info().backend == Backend::Gl {
        // Some of Bevy's compute shaders are more than OpenGL can take, and the game needs only what WebGL 2 has.
        let required_limits = Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        return DeviceDescriptor { required_limits, ..default() };
    }
    // Buffers that the processor can map are slow on a card with its own memory.
    let unwanted = Features::all_experimental_mask() | Features::MAPPABLE_PRIMARY_BUFFERS;
    DeviceDescriptor {
        required_features: adapter.features() - unwanted,
        required_limits: adapter.limits(),
        ..default()
    }
}

fn open((adapter, instance): (Adapter, Instance)) -> Option<RenderCreation> {
    let (device, queue) = block_on(adapter.request_device(&wanted_of(&adapter))).ok()?;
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
