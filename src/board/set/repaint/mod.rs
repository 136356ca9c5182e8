//! At the lowest quality, repaints only the part of the set that has changed.
//!
//! A processor pays for every pixel, and a move touches few. The camera's texture is never cleared,
//! so the rest of the last frame simply stays.

mod panel;
mod scissor;

use std::collections::VecDeque;

use bevy::{
    ecs::{entity::EntityHashMap, system::SystemParam},
    mesh::MeshTag,
    prelude::*,
    window::WindowEvent,
};
use panel::Panel;
use scissor::Scissor;

use super::{AdapterQuality, material::SetMaterial};
use crate::{
    board::BoardCamera,
    game::{Quality, Screen, Settings, Stage},
};

/// A change can take this many frames to reach the renderer, and must be wiped once it has gone.
const FRAMES_REPAINTED: usize = 3;
const EVERYWHERE: Rect = Rect { min: Vec2::ZERO, max: Vec2::MAX };

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(scissor::plugin).add_systems(Last, choose_area);
}

/// Half the size of the box, in an entity's own axes, outside which it paints nothing.
#[derive(Component, Clone, Copy, PartialEq)]
pub(super) struct Extent(pub(super) Vec3);

/// All that can change the whole picture.
#[derive(SystemParam)]
struct Upheavals<'w, 's> {
    settings: Res<'w, Settings>,
    adapter: Res<'w, AdapterQuality>,
    screen: Res<'w, State<Screen>>,
    materials: MessageReader<'w, 's, AssetEvent<SetMaterial>>,
    window: MessageReader<'w, 's, WindowEvent>,
    last_view: Local<'s, (Mat4, GlobalTransform)>,
}

impl Upheavals<'_, '_> {
    fn any(&mut self, view: (Mat4, GlobalTransform)) -> bool {
        use WindowEvent::{AppLifecycle, WindowFocused, WindowOccluded, WindowResized};
        let may_lose_frames = |event: &&WindowEvent| {
            matches!(event, AppLifecycle(_) | WindowFocused(_) | WindowOccluded(_) | WindowResized(_))
        };
        let events = self.materials.read().count() + self.window.read().filter(may_lose_frames).count();
        std::mem::replace(&mut *self.last_view, view) != view
            || events > 0
            || self.settings.is_changed()
            || *self.screen != Screen::Game
            || self.adapter.unless_chosen(&self.settings) != Quality::Low
    }
}

fn choose_area(
    camera: Single<(&Camera, &GlobalTransform), With<BoardCamera>>,
    changed: Query<(Entity, &GlobalTransform, &Extent), Or<(Changed<GlobalTransform>, Changed<MeshTag>)>>,
    mut removed: RemovedComponents<Extent>,
    mut upheavals: Upheavals,
    mut panel: Panel,
    stage: Res<Stage>,
    mut last_painted: Local<EntityHashMap<(GlobalTransform, Extent)>>,
    mut recent: Local<VecDeque<Rect>>,
    mut scissor: ResMut<Scissor>,
) {
    let (camera, eye) = *camera;
    let mut boxes: Vec<_> = removed.read().filter_map(|entity| last_painted.remove(&entity)).collect();
    for (entity, &placing, &extent) in &changed {
        boxes.extend(last_painted.insert(entity, (placing, extent)).into_iter().chain([(placing, extent)]));
    }
    let footprints = boxes.into_iter().map(|(placing, extent)| footprint(camera, eye, placing, extent));
    // egui blends over the last frame, so whatever it draws over the set needs a fresh ground each time.
    let changes = footprints.chain(stage.overdrawn.iter().copied()).fold(Rect::EMPTY, |all, area| all.union(area));

    let is_upheaval = upheavals.any((camera.clip_from_view(), *eye));
    recent.push_front(if is_upheaval { EVERYWHERE } else { changes });
    recent.truncate(FRAMES_REPAINTED);
    let area = recent.iter().fold(Rect::EMPTY, |all, &area| all.union(area));
    let pixels = |corner: Vec2| (corner * camera.target_scaling_factor().unwrap_or(1.0)).as_uvec2();
    let keeps_panel = panel.keep(stage.free.max.x, is_upheaval);
    let furthest = if keeps_panel { stage.free.max } else { Vec2::MAX };
    *scissor = Scissor {
        area: URect { min: pixels(area.min - 3.0), max: pixels((area.max + 4.0).min(furthest)) },
        keeps_panel,
    };
}

/// In logical pixels.
fn footprint(camera: &Camera, eye: &GlobalTransform, placing: GlobalTransform, Extent(half): Extent) -> Rect {
    let corner = |bits: u8| half * Vec3::from([1, 2, 4].map(|bit| if bits & bit == 0 { -1.0 } else { 1.0 }));
    let seen = (0..8).map(|bits| camera.world_to_viewport(eye, placing.transform_point(corner(bits))));
    seen.fold(Rect::EMPTY, |area, pixel| pixel.map_or(EVERYWHERE, |pixel| area.union_point(pixel)))
}
