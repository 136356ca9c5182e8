//! One material for the whole set, which picks a shader by the part that it draws.

use bevy::{
    asset::uuid::Uuid,
    mesh::MeshVertexBufferLayoutRef,
    pbr::{MaterialPipeline, MaterialPipelineKey},
    prelude::*,
    render::render_resource::{
        AsBindGroup, CompareFunction, Face, RenderPipelineDescriptor, ShaderType, SpecializedMeshPipelineError,
    },
};

use strum::VariantArray;

use crate::{
    board::measures::shader_constants,
    settings::{Quality, Set},
};

const SHADER_IDS: u128 = 0x7869_616e_6771_6900_8000_0000_0000_0000;

macro_rules! shader {
    ($name:literal) => {
        Shader::from_wgsl(include_str!(concat!("../../../assets/shaders/", $name, ".wgsl")), concat!($name, ".wgsl"))
    };
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(MaterialPlugin::<SetMaterial>::default());
    let libraries = [
        Shader::from_wgsl(shader_constants(), "measures.wgsl"),
        shader!("finish"),
        shader!("common"),
        shader!("solid"),
    ];
    let mut shaders = app.world_mut().resource_mut::<Assets<Shader>>();
    for (number, shader) in Part::VARIANTS.iter().map(|part| part.shader()).chain(libraries).enumerate() {
        shaders.insert(&shader_handle(number), shader).expect("a handle made from a UUID is always valid");
    }
}

fn shader_handle(number: usize) -> Handle<Shader> {
    Uuid::from_u128(SHADER_IDS + number as u128).into()
}

/// The parts are in the order in which they are painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub(super) enum Part {
    Curtain,
    Ground,
    Table,
    Surface,
    Tray,
    Frame,
    Grid,
    Lettering,
    Stain,
    Shadow,
    Reflection,
    Prop,
    Veil,
    Mark,
    Piece,
    Figure,
    RaisedMark,
    Spark,
}

impl Part {
    /// Has each part painted after all of the part before, whatever their distances.
    pub(super) fn sorting_bias(self) -> f32 {
        100.0 * f32::from(self as u8)
    }

    fn is_opaque(self) -> bool {
        matches!(self, Part::Curtain | Part::Ground | Part::Table | Part::Surface)
    }

    fn shader(self) -> Shader {
        match self {
            Part::Curtain => shader!("curtain"),
            Part::Ground => shader!("ground"),
            Part::Table => shader!("table"),
            Part::Surface => shader!("surface"),
            Part::Tray => shader!("tray"),
            Part::Frame => shader!("frame"),
            Part::Grid => shader!("grid"),
            Part::Lettering => shader!("lettering"),
            Part::Shadow => shader!("shadow"),
            Part::Stain | Part::Spark => shader!("speck"),
            Part::Prop | Part::Figure => shader!("sculpture"),
            Part::Veil => shader!("veil"),
            Part::Mark | Part::RaisedMark => shader!("mark"),
            Part::Piece | Part::Reflection => shader!("piece"),
        }
    }
}

/// This mirrors `Scene` in common.wgsl.
#[derive(ShaderType, Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct SceneUniform {
    /// The cosine and sine of the angle at which the viewer sits. The lamp keeps to the viewer's left.
    pub(super) facing: Vec2,
    pub(super) flatness: f32,
    pub(super) trays: f32,
    pub(super) figures: f32,
    pub(super) focus_distance: f32,
    /// How much blur each step of distance from the focus adds.
    pub(super) defocus: f32,
    pub(super) line_width: f32,
    /// Where the side panel begins, from -1 at the window's left to 1 at its right.
    pub(super) curtain_edge: f32,
    pub(super) colour_blind: f32,
    /// WebGL 2 wants the size of a uniform to be a multiple of 16 bytes.
    pub(super) padding: Vec2,
}

/// What decides a material's pipeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Variant {
    pub(super) part: Part,
    /// Compiles the 3D lighting out, which the glide needs but the finished 2D board does not.
    pub(super) is_flat: bool,
    pub(super) quality: Quality,
    pub(super) set: Set,
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Debug, PartialEq)]
#[bind_group_data(Variant)]
pub(super) struct SetMaterial {
    #[uniform(0)]
    pub(super) scene: SceneUniform,
    #[texture(1)]
    #[sampler(2)]
    pub(super) grain: Handle<Image>,
    #[texture(3)]
    #[sampler(4)]
    pub(super) carvings: Handle<Image>,
    pub(super) variant: Variant,
}

impl From<&SetMaterial> for Variant {
    /// Each pipeline takes megabytes, so those that would be alike are one. Only the figures' drums differ from boxwood.
    fn from(material: &SetMaterial) -> Variant {
        let Variant { part, set, .. } = material.variant;
        Variant {
            part: if part == Part::Prop { Part::Figure } else { part },
            set: if part == Part::Piece { set } else { set.board() },
            ..material.variant
        }
    }
}

impl Material for SetMaterial {
    /// Opaque parts count as blended too, since only blended things are drawn in an order that can be chosen.
    fn alpha_mode(&self) -> AlphaMode {
        AlphaMode::Blend
    }

    fn depth_bias(&self) -> f32 {
        self.variant.part.sorting_bias()
    }

    fn enable_prepass() -> bool {
        false
    }

    fn enable_shadows() -> bool {
        false
    }

    fn specialize(
        _: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let Variant { part, is_flat, quality, set } = key.bind_group_data;
        let switches = [
            ("FLAT", is_flat),
            ("MIRRORED", part == Part::Reflection),
            ("IN_FRONT", matches!(part, Part::RaisedMark | Part::Spark)),
            ("POLISH", quality >= Quality::Medium),
            ("SAMPLED", key.mesh_key.msaa_samples() > 1),
            ("FINE", quality == Quality::High),
            ("JADE", set == Set::Jade),
            ("INK", set == Set::Ink),
            ("FIGURES", set == Set::Figures),
        ];
        let definitions = switches.into_iter().filter(|switch| switch.1).map(|switch| switch.0.into());
        descriptor.vertex.shader = shader_handle(part as usize);
        descriptor.vertex.shader_defs.extend(definitions.clone());
        if let Some(fragment) = &mut descriptor.fragment {
            fragment.shader = shader_handle(part as usize);
            fragment.shader_defs.extend(definitions);
            for target in fragment.targets.iter_mut().flatten().filter(|_| part.is_opaque()) {
                target.blend = None;
            }
        }
        if let Some(depth) = &mut descriptor.depth_stencil {
            // From low down, the board hides part of the far tray and its pieces.
            depth.depth_write_enabled =
                Some(matches!(part, Part::Curtain | Part::Surface | Part::Frame | Part::Prop | Part::Figure));
            // A mirror image lies under the board, and is inside out.
            if part == Part::Reflection {
                depth.depth_compare = Some(CompareFunction::Always);
                descriptor.primitive.cull_mode = Some(Face::Front);
            }
        }
        Ok(())
    }
}
