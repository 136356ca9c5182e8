//! A finished drawing.

/// No picture is wider or taller than this, so that an absurd size cannot exhaust the memory.
pub(crate) const LONGEST_SIDE: u32 = 4096;

/// A finished drawing, at most 4,096 pixels each way.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Picture {
    width: u32,
    height: u32,
    pixels: Vec<u8>,
}

impl Picture {
    pub(crate) fn new(width: u32, height: u32, pixels: Vec<u8>) -> Self {
        Self { width, height, pixels }
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The rows from top to bottom, as premultiplied sRGB with four bytes a pixel: red, green, blue and alpha.
    pub fn pixels(&self) -> &[u8] {
        &self.pixels
    }
}

impl std::fmt::Debug for Picture {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Picture").field("width", &self.width).field("height", &self.height).finish_non_exhaustive()
    }
}
