//! What the players choose before a game.

use serde::{Deserialize, Serialize};
use serde_with::serde_as;
use xiangqi_portraits::Emblem;
use xiangqi_record::TimeControl;
use xiangqi_rules::{Disclosure, Handicap, Side, Variant};

use super::{as_text::AsText, coaching::Coaching};

/// One of the two players, whichever colour they have today. Against the computer, the person is the first.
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
        if self == Player::First { Player::Second } else { Player::First }
    }

    /// The player who has `side` in a game where the first player has `first_players_side`.
    pub(crate) fn on(side: Side, first_players_side: Side) -> Player {
        if side == first_players_side { Player::First } else { Player::Second }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SideChoice {
    Red,
    Black,
    Random,
}

impl SideChoice {
    pub fn pick(self) -> Side {
        match self {
            SideChoice::Red => Side::Red,
            SideChoice::Black => Side::Black,
            SideChoice::Random => Side::ALL[fastrand::usize(..2)],
        }
    }
}

#[serde_as]
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct GameOptions {
    #[serde_as(as = "AsText")]
    pub variant: Variant,
    /// Who sees a piece that is captured face down.
    #[serde_as(as = "AsText")]
    pub captures_shown_to: Disclosure,
    #[serde_as(as = "Option<AsText>")]
    pub clock: Option<TimeControl>,
    /// The second player's clock, if it differs from the first's.
    #[serde_as(as = "Option<AsText>")]
    pub second_clock: Option<TimeControl>,
    #[serde_as(as = "Option<AsText>")]
    pub handicap: Option<Handicap>,
    /// Who gives the handicap.
    pub giver: Player,
    /// This is ignored with a handicap, which itself decides who starts.
    pub black_starts: bool,
}

impl GameOptions {
    /// Whether the game can have odds, a practised opening, a choice of rules or an outside engine.
    pub(crate) fn is_ordinary(self) -> bool {
        self.variant == Variant::Xiangqi
    }

    /// The handicap that the game will have. One that was chosen for Xiangqi waits while Jieqi is played.
    pub(crate) fn odds(self) -> Option<Handicap> {
        self.handicap.filter(|_| self.is_ordinary())
    }

    pub(crate) fn clock_of(self, player: Player) -> Option<TimeControl> {
        let usual = self.clock?;
        Some(if player == Player::Second { self.second_clock.unwrap_or(usual) } else { usual })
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

/// What each of two friends chooses for themselves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct OwnChoices {
    /// A friend whose profile has an emblem shows that one instead.
    pub emblem: Option<Emblem>,
    pub help: Option<Coaching>,
}

/// How two people like to play.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Friends {
    /// A name stands for the profile that has it. A guest's name is empty.
    pub names: [String; 2],
    /// Who has Red in the next game.
    pub red: Player,
    pub seating: Seating,
    pub take_backs: TakeBacks,
    /// Whether a friend who has chosen no help of their own gets the help of a game against the computer.
    pub hints: bool,
    pub first: OwnChoices,
    pub second: OwnChoices,
    /// A friendly arbiter leaves it to the players whether a repetition ends the game.
    pub friendly_arbiter: bool,
    #[serde(rename = "terms")]
    pub options: GameOptions,
}

impl Friends {
    pub fn own(&self, player: Player) -> &OwnChoices {
        if player == Player::First { &self.first } else { &self.second }
    }

    pub fn own_mut(&mut self, player: Player) -> &mut OwnChoices {
        if player == Player::First { &mut self.first } else { &mut self.second }
    }

    pub(crate) fn emblem(&self, player: Player) -> Emblem {
        self.own(player).emblem.unwrap_or(if player == Player::First { Emblem::Panda } else { Emblem::Koi })
    }

    /// The player's name, or `None` for a guest.
    pub(crate) fn name(&self, player: Player) -> Option<&str> {
        Some(self.names[player as usize].trim()).filter(|name| !name.is_empty())
    }

    pub(crate) fn first_players_side(&self) -> Side {
        if self.red == Player::First { Side::Red } else { Side::Black }
    }
}
