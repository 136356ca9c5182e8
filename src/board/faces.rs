//! What overrules the player's choice of faces for a while.

use bevy::prelude::*;

#[derive(Resource, Default)]
pub struct PieceFaces {
    /// Whether the pieces are being held turned over, to show their English names.
    pub shows_names: bool,
    /// Whether a lesson needs the pieces to show their characters.
    pub needs_characters: bool,
}
