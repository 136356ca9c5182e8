//! Each player's rating, and the opponents that they have beaten.

use std::collections::BTreeSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use xiangqi_engine::Level;
use xiangqi_rules::{Outcome, Side};

use super::{GameSystems, Rules, Seat, Seats, Settings, tags};

/// Where two friends start when neither has played a rated game.
const USUAL_RATING: i32 = 1_000;
/// The most that a first game can move a rating. It falls with each game, so that the early ones find the level.
const FIRST_STAKE: f32 = 400.0;
const LEAST_STAKE: f32 = 32.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RatingChange>()
        .add_systems(Update, rate.run_if(resource_changed::<Rules>).in_set(GameSystems::Settle));
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Standing {
    /// Nothing before the first rated game.
    pub rating: Option<i32>,
    pub rated_games: u32,
    /// The levels beaten in a rated game, and in one with hints, take backs or odds.
    pub beaten: BTreeSet<u8>,
    pub beaten_with_help: BTreeSet<u8>,
}

impl Standing {
    /// The opponent that would give the most even game.
    pub fn match_for(&self) -> Option<Level> {
        let rating = self.rating?;
        Level::all().min_by_key(|level| level.rating().abs_diff(rating))
    }

    /// A newcomer is taken for the equal of the first opponent. Returns the change.
    fn count(&mut self, opponent: i32, score: f32) -> i32 {
        let rating = self.rating.unwrap_or(opponent);
        let expected = 1.0 / (1.0 + 10f32.powf((opponent as f32 - rating as f32) / 400.0));
        self.rated_games = self.rated_games.saturating_add(1);
        let stake = (FIRST_STAKE / (self.rated_games as f32).powf(0.75)).max(LEAST_STAKE);
        let after = rating.saturating_add((stake * (score - expected)).round() as i32).max(0);
        self.rating = Some(after);
        after.saturating_sub(rating)
    }
}

/// What the result on the board did to each side's rating, Red's first.
#[derive(Resource, Default)]
pub struct RatingChange {
    pub by_side: [Option<i32>; 2],
    game_number: u64,
}

impl Settings {
    /// The name under which the person on this side is rated. Between friends, it takes a name to have a rating.
    pub(crate) fn rated_name(&self, rules: &Rules, side: Side) -> Option<String> {
        let (seats, name) = (tags::seats(rules.record()), tags::name(rules.record(), side));
        let own_name = (seats.lone_human() == Some(side)).then(|| self.name.trim());
        name.or(own_name).filter(|_| seats.is_human(side)).map(String::from)
    }

    /// Of whoever plays the computer next.
    pub(crate) fn own_standing(&self) -> Option<&Standing> {
        self.standings.get(self.name.trim())
    }
}

/// A result counts once, when it comes about. Taking it back does not undo that, and what follows is unrated.
fn rate(
    rules: Res<Rules>,
    seats: Res<Seats>,
    mut settings: ResMut<Settings>,
    mut change: ResMut<RatingChange>,
    mut live_game: Local<Option<u64>>,
) {
    let was_live = std::mem::replace(&mut *live_game, rules.outcome().is_none().then(|| rules.game_number()))
        == Some(rules.game_number());
    if rules.outcome().is_none() || change.game_number != rules.game_number() {
        *change = RatingChange { by_side: [None; 2], game_number: rules.game_number() };
    }
    let Some(winner) = rules
        .outcome()
        .filter(|_| was_live && rules.is_real_game() && tags::engine(rules.record()).is_none())
        .map(Outcome::winner)
    else {
        return;
    };
    let names = Side::ALL.map(|side| settings.rated_name(&rules, side));
    let is_rated = rules.is_rated() && rules.moves().len() >= 2 && names[0] != names[1];
    let ratings = Side::ALL.map(|side| match seats[side] {
        Seat::Computer(level) => Some(level.rating()),
        Seat::Human => settings.standings.get(names[side.index()].as_ref()?)?.rating,
    });
    for (side, name) in Side::ALL.into_iter().zip(&names) {
        let has_opponent = !seats.is_human(!side) || names[(!side).index()].is_some();
        let Some(name) = name.clone().filter(|_| has_opponent) else { continue };
        let standing = settings.standings.entry(name).or_default();
        if is_rated {
            let opponent = ratings[(!side).index()].or(standing.rating).unwrap_or(USUAL_RATING);
            change.by_side[side.index()] =
                Some(standing.count(opponent, winner.map_or(0.5, |winner| f32::from(winner == side))));
        }
        if let (Seat::Computer(level), true) = (seats[!side], winner == Some(side) && rules.began_as_usual()) {
            if is_rated { &mut standing.beaten } else { &mut standing.beaten_with_help }.insert(level.number());
        }
    }
}
