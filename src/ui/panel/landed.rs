//! How far the game has got for someone who watches the board. What a move does counts from the moment of contact.

use bevy::{ecs::system::SystemParam, prelude::Local};

use crate::{frame::Pacing, play::Rules};

#[derive(SystemParam)]
pub(super) struct LandedPly<'s>(Local<'s, usize>);

impl LandedPly<'_> {
    pub(super) fn follow(&mut self, rules: &Rules, pacing: &Pacing) -> usize {
        *self.0 = if pacing.is_settled() { rules.shown_ply() } else { rules.shown_ply().min(*self.0) };
        *self.0
    }
}
