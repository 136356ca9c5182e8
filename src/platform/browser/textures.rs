//! The textures, which the page has fetched as JPEG.

use image::GrayImage;
use zune_jpeg::{
    JpegDecoder,
    zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions},
};

use super::host;
use crate::platform::grain::Grain;

pub(crate) fn load_grain(grain: Grain) -> GrayImage {
    let jpeg = host::file(&format!("{grain:?}.jpg").to_lowercase());
    let grey = DecoderOptions::default().jpeg_set_out_colorspace(ColorSpace::Luma);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(jpeg), grey);
    let picture = decoder.decode().ok().zip(decoder.info());
    let image =
        picture.and_then(|(pixels, about)| GrayImage::from_raw(about.width.into(), about.height.into(), pixels));
    image.expect("the site's grain is a JPEG")
}
