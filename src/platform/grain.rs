//! The large textures, which a browser gets in a smaller format.

/// A grey picture of a material's figure.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Grain {
    Boxwood,
    Rosewood,
    Stone,
    Paper,
}
