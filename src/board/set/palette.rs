//! The material of each part, kept up to date with the view and the quality.

use bevy::{prelude::*, render::renderer::RenderAdapterInfo};
use strum::VariantArray;
use wgpu_types::DeviceType;

use super::{
    material::{Part, SceneUniform, SetMaterial, Variant},
    textures,
};
use crate::{
    board::{camera::Lens, viewpoint::Viewpoint},
    settings::{Quality, Set, Settings},
};

const MENU_DEFOCUS: f32 = 0.011;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Palette>().add_systems(PreStartup, judge_adapter);
}

/// The quality that suits the graphics adapter.
#[derive(Resource, Clone, Copy)]
pub(crate) struct AdapterQuality(pub(crate) Quality);

impl Default for AdapterQuality {
    fn default() -> AdapterQuality {
        AdapterQuality(Quality::Low)
    }
}

impl AdapterQuality {
    /// The quality that is drawn with: the player's choice, or else the adapter's.
    pub(crate) fn unless_chosen(self, settings: &Settings) -> Quality {
        settings.quality.unwrap_or(self.0)
    }
}

#[derive(Resource)]
pub(super) struct Palette {
    materials: Vec<Handle<SetMaterial>>,
    carvings: Handle<Image>,
}

impl FromWorld for Palette {
    fn from_world(world: &mut World) -> Palette {
        let materials =
            Part::VARIANTS.iter().map(|_| world.resource::<Assets<SetMaterial>>().reserve_handle()).collect();
        Palette { materials, carvings: world.add_asset(textures::carvings()) }
    }
}

impl Palette {
    pub(super) fn of(&self, part: Part) -> MeshMaterial3d<SetMaterial> {
        MeshMaterial3d(self.materials[part as usize].clone())
    }
}

fn judge_adapter(adapter: Res<RenderAdapterInfo>, mut commands: Commands) {
    commands.insert_resource(AdapterQuality(match adapter.device_type {
        DeviceType::DiscreteGpu => Quality::High,
        DeviceType::IntegratedGpu => Quality::Medium,
        _ => Quality::Low,
    }));
}

/// The textures of one set, filtered for one quality.
pub(super) struct Grains((Set, Quality), [Handle<Image>; 2]);

pub(super) fn refresh(
    palette: Res<Palette>,
    viewpoint: Res<Viewpoint>,
    lens: Res<Lens>,
    settings: Res<Settings>,
    adapter: Res<AdapterQuality>,
    mut grains: Local<Option<Grains>>,
    mut images: ResMut<Assets<Image>>,
    mut materials: ResMut<Assets<SetMaterial>>,
) -> Result {
    let quality = adapter.unless_chosen(&settings);
    let set = settings.set;
    grains.take_if(|grains| grains.0 != (set.board(), quality));
    let Grains(_, [fine, coarse]) = grains.get_or_insert_with(|| {
        Grains((set.board(), quality), textures::grains(set.board(), quality).map(|image| images.add(image)))
    });
    let scene = SceneUniform {
        padding: Vec2::ZERO,
        facing: Vec2::from_angle(viewpoint.facing()),
        flatness: viewpoint.flatness(),
        trays: viewpoint.trays(),
        figures: viewpoint.figures(),
        focus_distance: lens.focus_distance,
        defocus: MENU_DEFOCUS * viewpoint.menu().powi(3),
        line_width: lens.line_width,
        curtain_edge: lens.curtain_edge,
        colour_blind: settings.colour_blind.into(),
    };
    for (&part, handle) in Part::VARIANTS.iter().zip(&palette.materials) {
        let is_costly = matches!(part, Part::Surface | Part::Piece | Part::Tray);
        let material = SetMaterial {
            scene,
            grain: if matches!(part, Part::Table | Part::Frame | Part::Tray) { coarse.clone() } else { fine.clone() },
            carvings: palette.carvings.clone(),
            variant: Variant { part, is_flat: is_costly && scene.flatness == 1.0, quality, set },
        };
        if materials.get(handle) != Some(&material) {
            materials.insert(handle, material)?;
        }
    }
    Ok(())
}
