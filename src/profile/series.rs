//! The running score of each pair of friends.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use xiangqi_record::Game;
use xiangqi_rules::Side;

use super::profiles::Profiles;
use crate::{
    play::{GameEnded, GameReopened, tags},
    settings::{Friends, Player, Settings},
};

/// This stands in for the id of a friend who has given no name.
const GUEST: &str = "guest";

/// The ids of the first player and of the second, or `None` for a guest.
type Pair<'a> = [Option<&'a str>; 2];

/// Scores are in half points: a win counts 2 and a draw 1.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Series(BTreeMap<String, [u32; 2]>);

impl Series {
    /// The score of the two who are named in the settings, the first player's first.
    pub fn between_friends(&self, friends: &Friends, profiles: &Profiles) -> [u32; 2] {
        named_pair(friends, profiles).map_or([0; 2], |pair| self.get(pair))
    }

    pub(super) fn reset(&mut self, friends: &Friends, profiles: &Profiles) {
        if let Some(pair) = named_pair(friends, profiles) {
            self.0.remove(&key(pair).0);
        }
    }

    /// Red's score and Black's, if this game is one of a series.
    pub(crate) fn by_side(&self, record: &Game) -> Option<[u32; 2]> {
        let first = tags::first_player(record)?;
        let [firsts, seconds] = self.get([first, !first].map(|side| tags::profile(record, side)));
        Some(if first == Side::Red { [firsts, seconds] } else { [seconds, firsts] })
    }

    pub(crate) fn set(&mut self, pair: Pair, [first, second]: [u32; 2]) {
        let (key, is_reversed) = key(pair);
        self.0.insert(key, if is_reversed { [second, first] } else { [first, second] });
    }

    pub(crate) fn get(&self, pair: Pair) -> [u32; 2] {
        let (key, is_reversed) = key(pair);
        let [first, second] = self.0.get(&key).copied().unwrap_or_default();
        if is_reversed { [second, first] } else { [first, second] }
    }
}

/// A pair has one key, in whichever order its players are named. Also returns whether the key reverses them.
fn key(pair: Pair) -> (String, bool) {
    let [first, second] = pair.map(|id| id.unwrap_or(GUEST));
    (format!("{} {}", first.min(second), first.max(second)), first > second)
}

/// Returns `None` if a name has no profile yet.
fn named_pair<'a>(friends: &Friends, profiles: &'a Profiles) -> Option<Pair<'a>> {
    let id_of = |player: Player| match friends.name(player) {
        Some(name) => profiles.find(name).map(|id| Some(id.as_str())),
        None => Some(None),
    };
    Some([id_of(Player::First)?, id_of(Player::Second)?])
}

/// What one game adds to its series.
struct SeriesResult<'a> {
    pair: Pair<'a>,
    half_points: [u32; 2],
    red: Player,
}

impl SeriesResult<'_> {
    /// A game that was over when it was opened was counted long ago.
    fn of(ended: &GameEnded) -> Option<SeriesResult<'_>> {
        let first = ended.header.first_player.filter(|_| !ended.was_opened_finished)?;
        let earned = |side: Side| match ended.outcome.winner() {
            None => 1,
            Some(winner) if winner == side => 2,
            Some(_) => 0,
        };
        Some(SeriesResult {
            pair: [first, !first].map(|side| ended.header.profiles[side.index()].as_deref()),
            half_points: [first, !first].map(earned),
            red: Player::on(Side::Red, first),
        })
    }
}

pub(super) fn count_result(
    ended: On<GameEnded>,
    mut series: ResMut<Series>,
    mut settings: ResMut<Settings>,
    profiles: Res<Profiles>,
) {
    let Some(SeriesResult { pair, half_points, red }) = SeriesResult::of(&ended) else { return };
    let before = series.get(pair);
    series.set(pair, [0, 1].map(|player| before[player].saturating_add(half_points[player])));
    if named_pair(&settings.friends, &profiles) == Some(pair) {
        settings.friends.red = red.other();
    }
}

pub(super) fn withdraw_result(
    reopened: On<GameReopened>,
    mut series: ResMut<Series>,
    mut settings: ResMut<Settings>,
    profiles: Res<Profiles>,
) {
    let Some(SeriesResult { pair, half_points, red }) = SeriesResult::of(&reopened.0) else { return };
    let before = series.get(pair);
    series.set(pair, [0, 1].map(|player| before[player].saturating_sub(half_points[player])));
    if named_pair(&settings.friends, &profiles) == Some(pair) {
        settings.friends.red = red;
    }
}
