//! The move that is being typed.

use bevy::prelude::*;

#[derive(Resource, Default, Deref, DerefMut)]
pub struct TypedMove(pub String);

pub(super) fn clear(mut typed: ResMut<TypedMove>) {
    typed.clear();
}
