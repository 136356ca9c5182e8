//! Keeps the score of two friends' games, in the settings.

use bevy::prelude::*;
use xiangqi_rules::{Outcome, Side};

use super::{GameSystems, Player, Rules, Series, Settings, tags};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, keep_score.run_if(resource_changed::<Rules>).in_set(GameSystems::Settle));
}

impl Series {
    /// Which of the series' players has this side, if the game is one of a series.
    pub fn player(rules: &Rules, side: Side) -> Option<Player> {
        tags::first_player(rules.record()).map(|first| if side == first { Player::First } else { Player::Second })
    }

    /// The half points of the player who has this side, if the game is one of a series.
    pub(crate) fn half_points_of(&self, rules: &Rules, side: Side) -> Option<u32> {
        Some(self.between(&names_in(rules)?).unwrap_or_default()[Series::player(rules, side)? as usize])
    }

    /// The score of these two, in whichever order they are named, if it is theirs.
    pub(super) fn between(&self, names: &[String; 2]) -> Option<[u32; 2]> {
        let [first, second] = self.half_points;
        let is_reversed = self.names.iter().eq(names.iter().rev());
        (self.names == *names).then_some([first, second]).or(is_reversed.then_some([second, first]))
    }
}

fn names_in(rules: &Rules) -> Option<[String; 2]> {
    let first = tags::first_player(rules.record())?;
    Some([first, !first].map(|side| tags::name(rules.record(), side).unwrap_or_default().into()))
}

#[derive(Default)]
struct Tally {
    game_number: Option<u64>,
    /// A game that was over when it was opened has been counted long ago.
    is_live: bool,
    counted: Option<Outcome>,
}

/// A result counts when it comes about, and stops counting if its last move is taken back.
fn keep_score(rules: Res<Rules>, mut settings: ResMut<Settings>, mut tally: Local<Tally>) {
    let (game_number, outcome) = (Some(rules.game_number()), rules.outcome());
    if tally.game_number != game_number {
        *tally = Tally { game_number, is_live: outcome.is_none(), counted: None };
    }
    let (Some(names), Some(red)) = (names_in(&rules), Series::player(&rules, Side::Red)) else { return };
    if !tally.is_live || tally.counted == outcome {
        return;
    }
    let (earlier, friends) = (std::mem::replace(&mut tally.counted, outcome), &mut settings.friends);
    let are_at_the_table = friends.trimmed_names() == names;
    // Another pair's score gives way only now, so that a slip in a name can still be put right.
    let Some(mut half_points) = friends.series.between(&names).or(are_at_the_table.then_some([0; 2])) else { return };
    for (side, player) in Side::ALL.into_iter().zip([red, red.other()]) {
        let earned = |outcome: Option<Outcome>| {
            outcome.map_or(0, |outcome| outcome.winner().map_or(1, |winner| 2 * u32::from(winner == side)))
        };
        let score = &mut half_points[player as usize];
        *score = score.saturating_sub(earned(earlier)).saturating_add(earned(outcome));
    }
    friends.series = Series { names, half_points };
    if are_at_the_table {
        friends.red = if outcome.is_some() { red.other() } else { red };
    }
}
