//! The textures, from the program's own file.

use image::GrayImage;

use crate::platform::grain::Grain;

pub(crate) fn load_grain(grain: Grain) -> GrayImage {
    let png: &[u8] = match grain {
        Grain::Boxwood => include_bytes!("../../../assets/textures/boxwood.png"),
        Grain::Rosewood => include_bytes!("../../../assets/textures/rosewood.png"),
        Grain::Stone => include_bytes!("../../../assets/textures/stone.png"),
        Grain::Paper => include_bytes!("../../../assets/textures/paper.png"),
    };
    image::load_from_memory(png).expect("the embedded grain is a PNG").into_luma8()
}
