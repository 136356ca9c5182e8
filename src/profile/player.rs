//! What is kept of one player.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::Deref;
use serde::{Deserialize, Serialize};
use xiangqi_cast::{Rivalry, animal_of};
use xiangqi_coach::{Progress, lessons};
use xiangqi_engine::{Level, Strength};
use xiangqi_journey::{Stop, Travels, stops};
use xiangqi_portraits::Emblem;
use xiangqi_rules::Variant;

/// The most that a first game can move a rating. It falls with each game, so that the early ones find the level.
const FIRST_STAKE: f32 = 400.0;
const LEAST_STAKE: f32 = 32.0;
/// Whoever has this rating, in games or in puzzles, is no beginner.
const SEASONED: i32 = 1_200;

/// Names a profile's file, and stays the same when the player changes their name.
#[derive(Clone, Debug, Deref, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ProfileId(String);

impl ProfileId {
    /// One name always gives one id, so two copies of the game that add the same player agree about the file.
    pub(crate) fn for_name(name: &str) -> ProfileId {
        let letters: String = name.chars().filter(char::is_ascii_alphanumeric).take(16).collect();
        let stem = if letters.is_empty() { "player".into() } else { letters.to_ascii_lowercase() };
        ProfileId(format!("{stem}-{:08x}", crc32fast::hash(name.as_bytes())))
    }
}

impl From<&str> for ProfileId {
    fn from(id: &str) -> ProfileId {
        ProfileId(id.into())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// The name is empty for someone who has never given one.
    pub name: String,
    pub emblem: Option<Emblem>,
    /// The record against each animal, by its id.
    pub rivals: BTreeMap<String, Rivalry>,
    pub journey: Travels,
    pub album: Album,
    /// The classics and other composed problems that have been solved, by the keys of their positions.
    pub problems: BTreeSet<String>,
    /// Jieqi has a rating of its own.
    #[serde(skip_serializing_if = "Standing::is_blank")]
    pub jieqi: Standing,
    #[serde(flatten)]
    pub standing: Standing,
    /// The lessons, puzzles and mistakes.
    #[serde(flatten)]
    pub progress: Progress,
}

/// What a player has done in real games, by the ids of the mates and the openings.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Album {
    pub mates: BTreeSet<String>,
    pub openings: BTreeSet<String>,
}

impl Profile {
    pub fn standing_in(&self, variant: Variant) -> &Standing {
        if variant == Variant::Jieqi { &self.jieqi } else { &self.standing }
    }

    pub(super) fn standing_in_mut(&mut self, variant: Variant) -> &mut Standing {
        if variant == Variant::Jieqi { &mut self.jieqi } else { &mut self.standing }
    }

    pub fn is_beginner(&self) -> bool {
        self.standing.rating.max(self.progress.puzzle_rating).is_none_or(|rating| rating < SEASONED)
    }

    /// Whether the player has won against this animal, in a game of their own or at its stop.
    pub(crate) fn has_beaten(&self, level: Level) -> bool {
        let is_won = |stop: &Stop| stop.opponent().is_some() && stop.level() == level && self.journey.stars(stop) > 0;
        let Standing { beaten, beaten_with_help, .. } = &self.standing;
        beaten.contains(&level.number()) || beaten_with_help.contains(&level.number()) || stops().iter().any(is_won)
    }

    pub(crate) fn reads_notation(&self) -> bool {
        !self.is_beginner() || lessons().any(|lesson| lesson.id == "notation" && self.progress.has_finished(lesson))
    }

    pub fn rivalry(&self, level: Level) -> Rivalry {
        self.rivals.get(animal_of(level).id()).cloned().unwrap_or_default()
    }
}

/// A player's rating, and the opponents that they have beaten.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Standing {
    /// There is no rating before the first rated game.
    pub rating: Option<i32>,
    pub rated_games: u32,
    /// The levels beaten in a rated game.
    pub beaten: BTreeSet<u8>,
    /// The levels beaten with hints, take backs or odds, or at less than their usual effort.
    pub beaten_with_help: BTreeSet<u8>,
}

impl Standing {
    fn is_blank(&self) -> bool {
        *self == Standing::default()
    }

    /// The opponent that would give the most even game.
    pub fn best_match(&self) -> Option<Strength> {
        self.rating.map(Strength::nearest)
    }

    /// Counts a rated game, and returns the change. A newcomer is taken for the equal of their first opponent.
    pub(super) fn count(&mut self, opponent: i32, score: f32) -> i32 {
        let before = self.rating.unwrap_or(opponent);
        let expected = 1.0 / (1.0 + 10f32.powf((opponent as f32 - before as f32) / 400.0));
        self.rated_games = self.rated_games.saturating_add(1);
        let stake = (FIRST_STAKE / (self.rated_games as f32).powf(0.75)).max(LEAST_STAKE);
        let after = before.saturating_add((stake * (score - expected)).round() as i32).max(0);
        self.rating = Some(after);
        after.saturating_sub(before)
    }
}
