//! What the players agree on before a game, and what two friends keep between games.

use serde::{Deserialize, Serialize};
use xiangqi_record::TimeControl;
use xiangqi_rules::Handicap;

use super::as_text;

/// One of the two at the table, whichever colour they have today. Against the computer, the person is first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Player {
    #[default]
    First,
    Second,
}

impl Player {
    pub(crate) const BOTH: [Player; 2] = [Player::First, Player::Second];

    pub fn other(self) -> Player {
        Player::BOTH[1 - self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Terms {
    #[serde(with = "as_text::optional")]
    pub clock: Option<TimeControl>,
    /// The second player's, if it differs.
    #[serde(with = "as_text::optional")]
    pub second_clock: Option<TimeControl>,
    #[serde(with = "as_text::optional")]
    pub handicap: Option<Handicap>,
    pub giver: Player,
    /// With a handicap, that decides who starts.
    pub black_starts: bool,
}

impl Terms {
    pub(crate) fn clock_of(self, player: Player) -> Option<TimeControl> {
        self.clock.map(|usual| self.second_clock.filter(|_| player == Player::Second).unwrap_or(usual))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Seating {
    #[default]
    SideBySide,
    /// The far pieces and plate are turned towards the far player.
    FaceToFace,
    /// The board turns towards whoever is to move.
    Turning,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TakeBacks {
    #[default]
    Free,
    ByConsent,
    Off,
}

/// How two people like to play.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Friends {
    /// Either may be empty.
    pub names: [String; 2],
    /// Who has Red in the next game.
    pub red: Player,
    pub seating: Seating,
    pub take_backs: TakeBacks,
    pub hints: bool,
    /// Leaves it to the players whether a repetition ends the game.
    pub friendly_arbiter: bool,
    pub terms: Terms,
    pub series: Series,
}

/// The running score of two players.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Series {
    /// Whose score it is. A result between others starts a new series.
    pub names: [String; 2],
    /// A win counts 2 and a draw 1.
    pub half_points: [u32; 2],
}

impl Friends {
    pub(crate) fn trimmed_names(&self) -> [String; 2] {
        self.names.each_ref().map(|name| name.trim().into())
    }

    /// The score of the two who are named now.
    pub fn half_points(&self) -> [u32; 2] {
        self.series.between(&self.trimmed_names()).unwrap_or_default()
    }
}
