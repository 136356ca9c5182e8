//! Rates the players of a game when it ends.

use bevy::prelude::*;
use xiangqi_rules::Side;

use super::{player::ProfileId, profiles::Profiles};
use crate::{
    play::{GameEnded, GameReopened, GameReplaced, Seat},
    settings::Settings,
};

/// Two friends start from this rating when neither has played a rated game.
const USUAL_RATING: i32 = 1_000;

/// What the result on the board did to each side's rating, Red's first.
#[derive(Resource, Default)]
pub struct RatingChange {
    pub by_side: [Option<i32>; 2],
}

/// Taking a result back does not undo this, and whatever follows a take back is unrated.
pub(super) fn rate_finished_game(
    ended: On<GameEnded>,
    mut profiles: ResMut<Profiles>,
    mut change: ResMut<RatingChange>,
) {
    let GameEnded { outcome, header, .. } = &*ended;
    let ids = header.profiles.each_ref().map(|id| id.as_deref().map(ProfileId::from));
    if header.engine.is_some() || ids[0] == ids[1] {
        return;
    }
    let ratings_before = Side::ALL.map(|side| match header.seats[side] {
        Seat::Engine(strength) => Some(strength.rating()),
        _ => profiles.get(ids[side.index()].as_ref()?)?.standing_in(header.variant).rating,
    });
    for side in Side::ALL {
        let opponent = (!side).index();
        let is_against_guest = header.seats.is_person(!side) && ids[opponent].is_none();
        let Some(id) = ids[side.index()].as_ref().filter(|_| !is_against_guest) else { continue };
        let Some(standing) = profiles.get_mut(id).map(|profile| profile.standing_in_mut(header.variant)) else {
            continue;
        };
        if ended.is_rated {
            let opponents_rating = ratings_before[opponent].or(standing.rating).unwrap_or(USUAL_RATING);
            let score = outcome.winner().map_or(0.5, |winner| f32::from(winner == side));
            change.by_side[side.index()] = Some(standing.count(opponents_rating, score));
        }
        if let Seat::Engine(strength) = header.seats[!side]
            && outcome.winner() == Some(side)
            && ended.began_as_usual
        {
            let is_full_win = ended.is_rated && strength >= strength.level().into();
            let beaten = if is_full_win { &mut standing.beaten } else { &mut standing.beaten_with_help };
            beaten.insert(strength.level().number());
        }
    }
}

pub(super) fn keep_match_even(profiles: Res<Profiles>, mut settings: ResMut<Settings>) {
    let even =
        profiles.active().standing_in(settings.against_computer.variant).best_match().filter(|_| settings.even_match);
    if let Some(even) = even.filter(|&even| even != settings.strength()) {
        settings.set_strength(even);
    }
}

pub(super) fn forget_change_of_replaced_game(_: On<GameReplaced>, mut change: ResMut<RatingChange>) {
    *change = RatingChange::default();
}

pub(super) fn forget_change_of_reopened_game(_: On<GameReopened>, mut change: ResMut<RatingChange>) {
    *change = RatingChange::default();
}
