//! The player's choices.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use xiangqi_engine::Level;
use xiangqi_pictures::Faces;
use xiangqi_record::Notation;
use xiangqi_rules::{Ruleset, Side};
use xiangqi_words::{Language, PieceNames};

use super::{Coaching, Engines, Friends, Standing, Terms, as_text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum View {
    #[serde(rename = "3d")]
    #[value(name = "3d")]
    Solid,
    #[serde(rename = "2d")]
    #[value(name = "2d")]
    Flat,
}

impl View {
    pub fn other(self) -> View {
        if self == View::Solid { View::Flat } else { View::Solid }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Quality {
    Low,
    Medium,
    High,
}

/// What the 3D board, its pieces and its table are made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Set {
    Boxwood,
    Jade,
    Ink,
}

/// Of every animation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Speed {
    Slow,
    Normal,
    Fast,
    /// Reduced motion: everything arrives at once.
    Instant,
}

impl Speed {
    pub(super) fn scale(self, seconds: f32) -> f32 {
        match self {
            Speed::Slow => seconds * 0.55,
            Speed::Normal => seconds,
            Speed::Fast => seconds * 1.7,
            Speed::Instant => 60.0,
        }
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

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Settings {
    /// Whether the first start's question has been answered.
    pub introduced: bool,
    #[serde(with = "as_text")]
    pub language: Language,
    pub faces: Faces,
    pub set: Set,
    pub colour_blind: bool,
    /// In percent, as far as the window has room.
    pub ui_scale: u8,
    pub piece_names: PieceNames,
    #[serde(with = "as_text")]
    pub notation: Notation,
    pub view: View,
    /// Nothing leaves the choice to the graphics adapter.
    pub quality: Option<Quality>,
    pub speed: Speed,
    /// Of captures and checks. A mate always has its scene.
    pub call_outs: bool,
    pub full_screen: bool,
    /// In logical pixels.
    pub window_size: [u32; 2],
    /// Of the effects and of the music, in percent.
    pub volume: u8,
    pub music: u8,
    /// Of whoever plays the computer. It may be empty.
    pub name: String,
    pub side: SideChoice,
    #[serde(with = "as_text")]
    pub level: Level,
    #[serde(with = "as_text")]
    pub rules: Ruleset,
    pub against_computer: Terms,
    pub friends: Friends,
    pub coaching: Coaching,
    pub engines: Engines,
    /// By name.
    pub standings: BTreeMap<String, Standing>,
}

impl Default for Settings {
    fn default() -> Settings {
        let language = sys_locale::get_locale().map_or(Language::English, |locale| Language::for_locale(&locale));
        Settings {
            introduced: false,
            language,
            faces: Faces::Traditional,
            set: Set::Boxwood,
            colour_blind: false,
            ui_scale: 100,
            piece_names: PieceNames::Military,
            notation: Settings::usual_notation(language),
            view: View::Solid,
            quality: None,
            speed: Speed::Normal,
            call_outs: true,
            full_screen: false,
            window_size: [1280, 800],
            volume: 80,
            music: 0,
            name: String::new(),
            side: SideChoice::Red,
            level: Level::WEAKEST,
            rules: Ruleset::default(),
            against_computer: Terms::default(),
            friends: Friends::default(),
            coaching: Coaching::default(),
            engines: Engines::default(),
            standings: BTreeMap::new(),
        }
    }
}

impl Settings {
    /// The notation follows, unless the player has chosen another than the old language's own.
    pub fn set_language(&mut self, language: Language) {
        if self.notation == Settings::usual_notation(self.language) {
            self.notation = Settings::usual_notation(language);
        }
        self.language = language;
    }

    fn usual_notation(language: Language) -> Notation {
        match language {
            Language::SimplifiedChinese | Language::TraditionalChinese => Notation::Chinese,
            Language::Vietnamese => Notation::Vietnamese,
            _ => Notation::Wxf,
        }
    }
}
