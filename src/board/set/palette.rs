//! The material of each part, kept up to date with the view and the quality.

use bevy::{prelude::*, render::renderer::RenderAdapterInfo};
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
    materials: [Handle<SetMaterial>; Part::ALL.len()],
    carvings: Handle<Image>,
}

impl FromWorld for Palette {
    fn from_world(world: &mut World) -> Palette {
        let materials = Part::ALL.map(|_| world.resource::<Assets<SetMaterial>>().reserve_handle());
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
pub(super) struct Figures((Set, Quality), [Handle<Image>; 2]);

pub(super) fn refresh(
    palette: Res<Palette>,
    viewpoint: Res<Viewpoint>,
    lens: Res<Lens>,
    settings: Res<Settings>,
    adapter: Res<AdapterQuality>,
    mut figures: Local<Option<Figures>>,
    mut images: ResMut<Assets<Image>>,
    mut materials: ResMut<Assets<SetMaterial>>,
) -> Result {
    let quality = adapter.unless_chosen(&settings);
    let set = settings.set;
    figures.take_if(|figures| figures.0 != (set, quality));
    let Figures(_, [fine, coarse]) = figures
        .get_or_insert_with(|| Figures((set, quality), textures::figures(set, quality).map(|image| images.add(image))));
    let scene = SceneUniform {
        facing: Vec2::from_angle(viewpoint.facing()),
        flatness: viewpoint.flatness(),
        trays: viewpoint.trays(),
        focus_distance: lens.focus_distance,
        defocus: MENU_DEFOCUS * viewpoint.menu().powi(3),
        line_width: lens.line_width,
        curtain_edge: lens.curtain_edge,
        colour_blind: settings.colour_blind.into(),
    };
    for (part, handle) in Part::ALL.into_iter().zip(&palette.materials) {
        let is_costly = matches!(part, Part::Surface | Part::Piece | Part::Tray);
        let material = SetMaterial {
            scene,
            figure: if matches!(part, Part::Table | Part::Frame | Part::Tray) { coarse.clone() } else { fine.clone() },
            carvings: palette.carvings.clone(),
            variant: Variant { part, is_flat: is_costly && scene.flatness == 1.0, quality, set },
        };
        if materials.get(handle) != Some(&material) {
            materials.insert(handle, material)?;
        }
    }
    Ok(())
}
