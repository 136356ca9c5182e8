//! The colours of the paper.

#[derive(Clone, Copy)]
pub(crate) struct Colour {
    pub rgb: [u8; 3],
    pub alpha: u8,
}

pub(crate) const INK: Colour = Colour::hex(0x2a1f26);
pub(crate) const PAPER: Colour = Colour::hex(0xfcf2dc);
pub(crate) const SAND: Colour = Colour::hex(0xe8c796);
pub(crate) const PEACH: Colour = Colour::hex(0xf5ab9b);
pub(crate) const RED: Colour = Colour::hex(0xcc3b2b);
pub(crate) const ORANGE: Colour = Colour::hex(0xec8730);
pub(crate) const YELLOW: Colour = Colour::hex(0xf0bd4c);
pub(crate) const UMBER: Colour = Colour::hex(0x94522f);
pub(crate) const CELADON: Colour = Colour::hex(0xa8d2b4);
pub(crate) const GREEN: Colour = Colour::hex(0x43a07a);
pub(crate) const PINE: Colour = Colour::hex(0x1d5c55);
pub(crate) const AZURE: Colour = Colour::hex(0x2f74aa);
pub(crate) const INDIGO: Colour = Colour::hex(0x23365e);
pub(crate) const SLATE: Colour = Colour::hex(0x8f96ad);
pub(crate) const PLUM: Colour = Colour::hex(0x77375f);
pub(crate) const GOLD: Colour = Colour::hex(0xd9ab55);
/// Shadows and the insides of mouths have this colour.
pub(crate) const WINE: Colour = Colour::hex(0x4d1528);
pub(crate) const WHITE: Colour = Colour::hex(0xfffdf6);
pub(crate) const ROSE: Colour = PEACH.mix(RED, 0.38);
pub(crate) const AMBER: Colour = YELLOW.mix(UMBER, 0.4);

impl Colour {
    pub const fn hex(code: u32) -> Self {
        Self { rgb: [(code >> 16) as u8, (code >> 8) as u8, code as u8], alpha: 255 }
    }

    pub const fn mix(self, other: Self, share: f64) -> Self {
        const fn part(from: u8, to: u8, share: f64) -> u8 {
            (from as f64 * (1.0 - share) + to as f64 * share + 0.5) as u8
        }
        let (from, to) = (self.rgb, other.rgb);
        Self { rgb: [part(from[0], to[0], share), part(from[1], to[1], share), part(from[2], to[2], share)], ..self }
    }

    pub const fn darker(self, share: f64) -> Self {
        self.mix(WINE, share)
    }

    pub const fn lighter(self, share: f64) -> Self {
        self.mix(PAPER, share)
    }

    pub const fn with_opacity(self, opacity: f64) -> Self {
        Self { alpha: (opacity * 255.0) as u8, ..self }
    }
}
