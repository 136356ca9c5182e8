//! The embedded grey images, as textures.

use bevy::{
    asset::RenderAssetUsages,
    image::{ImageAddressMode, ImageFilterMode, ImageSampler, ImageSamplerDescriptor},
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use image::GrayImage;
use xiangqi_pictures::ATLAS;

use crate::platform::{Grain, load_grain};
use crate::settings::{Quality, Set};

/// The grain of the board and the pieces, and that of the frame and the table.
pub(super) fn grains(set: Set, quality: Quality) -> [Image; 2] {
    let twice = |image: Image| [image.clone(), image];
    match set {
        Set::Boxwood | Set::Figures => [Grain::Boxwood, Grain::Rosewood].map(|wood| grain(wood, quality)),
        Set::Jade => twice(grain(Grain::Stone, quality)),
        Set::Ink => twice(grain(Grain::Paper, quality)),
    }
}

/// A distance field needs no mipmaps: the shaders widen its edge instead.
pub(super) fn carvings() -> Image {
    texture(vec![ATLAS.clone()], ImageSamplerDescriptor::linear())
}

fn grain(material: Grain, quality: Quality) -> Image {
    let full = load_grain(material);
    let halve = |larger: &GrayImage| {
        (larger.height() > 1).then(|| image::imageops::thumbnail(larger, larger.width() / 2, larger.height() / 2))
    };
    // On a processor, each further texel that a filter reads costs frames.
    let (mipmap_filter, anisotropy_clamp) = match quality {
        Quality::Low => (ImageFilterMode::Nearest, 1),
        Quality::Medium => (ImageFilterMode::Linear, 4),
        Quality::High => (ImageFilterMode::Linear, 16),
    };
    let sampler = ImageSamplerDescriptor {
        address_mode_u: ImageAddressMode::MirrorRepeat,
        address_mode_v: ImageAddressMode::MirrorRepeat,
        mipmap_filter,
        anisotropy_clamp,
        ..ImageSamplerDescriptor::linear()
    };
    texture(std::iter::successors(Some(full), halve).collect(), sampler)
}

fn texture(levels: Vec<GrayImage>, sampler: ImageSamplerDescriptor) -> Image {
    let size = Extent3d { width: levels[0].width(), height: levels[0].height(), depth_or_array_layers: 1 };
    let mut image =
        Image::new_uninit(size, TextureDimension::D2, TextureFormat::R8Unorm, RenderAssetUsages::RENDER_WORLD);
    image.texture_descriptor.mip_level_count = levels.len() as u32;
    image.data = Some(levels.into_iter().flat_map(GrayImage::into_raw).collect());
    image.sampler = ImageSampler::Descriptor(sampler);
    image
}
