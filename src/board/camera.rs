//! The one camera, which draws the set and the UI over it.

use bevy::{
    camera::{SubCameraView, visibility::NoFrustumCulling},
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    light::cluster::{ClusterConfig, GlobalClusterSettings},
    prelude::*,
    render::view::NoIndirectDrawing,
    window::PrimaryWindow,
};

use super::{framing::Framing, viewpoint::Viewpoint};
use crate::frame::{BoardViewport, Screen};

/// How far the scene reaches before and behind the focus.
const DEPTH_OF_SCENE: f32 = 40.0;
const SOLID_LINE_WIDTH: f32 = 0.026;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lens>()
        // Bevy culls by the lens as it would be unshifted, which loses pieces at the edge.
        .register_required_components::<Mesh3d, NoFrustumCulling>()
        .add_systems(PreStartup, spawn_camera);
}

#[derive(Component)]
pub(crate) struct BoardCamera;

/// What the shaders need to know of the camera.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) struct Lens {
    pub(super) focus_distance: f32,
    pub(super) line_width: f32,
    pub(super) curtain_edge: f32,
}

fn spawn_camera(mut commands: Commands, mut clustering: ResMut<GlobalClusterSettings>) {
    // There are no lights to cluster, and the GPU's way of doing so cannot cope with no clusters.
    clustering.gpu_clustering = None;
    // The set's shaders light it, smooth its edges and choose its final colours, so all else is switched off.
    commands.spawn((
        BoardCamera,
        Camera3d::default(),
        Camera { clear_color: ClearColorConfig::None, ..default() },
        Msaa::Off,
        Tonemapping::None,
        DebandDither::Disabled,
        ClusterConfig::None,
        NoIndirectDrawing,
    ));
}

pub(super) fn aim(
    camera: Single<(&mut Camera, &mut Transform, &mut Projection), With<BoardCamera>>,
    window: Single<&Window, With<PrimaryWindow>>,
    viewpoint: Res<Viewpoint>,
    viewport: Res<BoardViewport>,
    screen: Res<State<Screen>>,
    mut lens: ResMut<Lens>,
) {
    let (mut camera, mut transform, mut projection) = camera.into_inner();
    let size = window.size().max(Vec2::ONE);
    let free = Framing::new(&viewpoint, viewport.frame, size);
    let (snapped, flat_line_width) = free.on_pixel_grid(window.scale_factor());
    let framing = if viewpoint.flatness() == 1.0 { snapped } else { free };

    transform.set_if_neq(framing.transform());
    let near = (framing.distance - DEPTH_OF_SCENE).max(1.0);
    *projection = Projection::Perspective(PerspectiveProjection {
        fov: 2.0 * (size.y / 2.0 / framing.scale / framing.distance).atan(),
        aspect_ratio: size.x / size.y,
        near,
        far: framing.distance + DEPTH_OF_SCENE,
        near_clip_plane: Vec4::new(0.0, 0.0, -1.0, -near),
    });
    // The lens is shifted and the camera is not turned, so that the board is symmetrical though it is off centre.
    let pixels = window.physical_size().max(UVec2::ONE);
    let offset = (size / 2.0 - framing.centre) * window.scale_factor();
    camera.sub_camera_view = Some(SubCameraView { full_size: pixels, offset, size: pixels });
    let line_width = SOLID_LINE_WIDTH.lerp(flat_line_width, viewpoint.flatness());
    let has_curtain = *screen == Screen::Game && viewpoint.menu() <= Viewpoint::CURTAIN_FALLS;
    let curtain_edge = if has_curtain { 2.0 * viewport.free.max.x / size.x - 1.0 } else { 1.0 };
    lens.set_if_neq(Lens { focus_distance: framing.distance, line_width, curtain_edge });
}
