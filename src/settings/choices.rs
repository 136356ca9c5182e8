//! Every setting, and its default.

use bevy::prelude::*;
use serde::{Deserialize, Deserializer, Serialize, de::Error};
use serde_with::serde_as;
use xiangqi_engine::{Level, Strength};
use xiangqi_pictures::Faces;
use xiangqi_record::Notation;
use xiangqi_rules::Ruleset;
use xiangqi_words::{Language, PieceNames};

use super::{
    appearance::{Effects, Quality, Set, Speed, View},
    as_text::AsText,
    coaching::{Coaching, Experience},
    engines::Engines,
    game_options::{Friends, GameOptions, Player, SideChoice},
};

#[serde_as]
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Settings {
    /// Whether the first start's question has been answered.
    pub introduced: bool,
    #[serde_as(as = "AsText")]
    pub language: Language,
    pub faces: Faces,
    pub set: Set,
    pub colour_blind: bool,
    /// The size of the UI in percent. A small window may allow less.
    pub ui_scale: u8,
    pub piece_names: PieceNames,
    #[serde_as(as = "AsText")]
    pub notation: Notation,
    /// Whether the coach says moves in words instead of notation. `None` does so for a beginner.
    pub plain_words: Option<bool>,
    pub view: View,
    /// `None` lets the graphics adapter decide.
    pub quality: Option<Quality>,
    pub speed: Speed,
    pub effects: Effects,
    /// Whether captures and checks are called out. A mate always is.
    pub call_outs: bool,
    pub full_screen: bool,
    /// The width and the height, in logical pixels.
    pub window_size: [u32; 2],
    /// The loudness of the effects, in percent.
    #[serde(deserialize_with = "percentage")]
    pub volume: u8,
    /// The loudness of the music, in percent.
    #[serde(deserialize_with = "percentage")]
    pub music: u8,
    /// The person's side against the computer.
    pub side: SideChoice,
    #[serde_as(as = "AsText")]
    pub level: Level,
    /// `None` stands for the level's usual effort.
    pub effort: Option<u8>,
    /// Whether the level and the effort follow the active player's rating.
    pub even_match: bool,
    /// The id of the opening to practise against the computer.
    pub opening: Option<String>,
    /// Whether the opponents say anything.
    pub remarks: bool,
    #[serde_as(as = "AsText")]
    pub rules: Ruleset,
    pub against_computer: GameOptions,
    pub friends: Friends,
    pub coaching: Coaching,
    pub engines: Engines,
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
            notation: usual_notation(language),
            plain_words: None,
            view: View::Solid,
            quality: None,
            speed: Speed::Normal,
            effects: Effects::Normal,
            call_outs: true,
            full_screen: false,
            window_size: [1280, 800],
            volume: 80,
            music: 65,
            side: SideChoice::Red,
            level: Level::WEAKEST,
            effort: None,
            even_match: false,
            opening: None,
            remarks: true,
            rules: Ruleset::default(),
            against_computer: GameOptions::default(),
            friends: Friends::default(),
            coaching: Coaching::default(),
            engines: Engines::default(),
        }
    }
}

impl Settings {
    /// Someone who wants no motion gets no effects.
    pub(crate) fn shown_effects(&self) -> Option<Effects> {
        (self.speed != Speed::Instant).then_some(self.effects)
    }

    pub fn strength(&self) -> Strength {
        self.effort.and_then(|effort| Strength::new(self.level, effort)).unwrap_or(self.level.into())
    }

    pub fn set_strength(&mut self, strength: Strength) {
        self.level = strength.level();
        self.effort = (!strength.is_usual()).then_some(strength.effort());
    }

    /// An opening is practised only in a game that begins as usual.
    pub(crate) fn practised_opening(&self) -> Option<&str> {
        let options = self.against_computer;
        let is_known = |id: &&str| xiangqi_coach::opening_ids().any(|known| known == *id);
        self.opening
            .as_deref()
            .filter(is_known)
            .filter(|_| options.is_ordinary() && options.handicap.is_none() && !options.black_starts)
    }

    /// The name of the outside engine that will play for the computer.
    pub(crate) fn outside_opponent(&self) -> Option<&str> {
        self.engines.opponent.as_deref().filter(|_| self.against_computer.is_ordinary())
    }

    /// The help that one of two friends has.
    pub fn help_for(&self, player: Player) -> Coaching {
        let shared = if self.friends.hints { self.coaching } else { Coaching::NONE };
        self.friends.own(player).help.unwrap_or(shared)
    }

    /// The notation follows the language, unless the player has chosen one of their own.
    pub fn set_language(&mut self, language: Language) {
        if self.notation == usual_notation(self.language) {
            self.notation = usual_notation(language);
        }
        self.language = language;
    }

    /// Sets the opponent and the help that suit the answer to the first start's question.
    pub fn introduce(&mut self, experience: Experience) {
        let is_new = experience == Experience::None;
        self.introduced = true;
        self.set_strength(experience.first_opponent().into());
        self.coaching.marks_hanging = is_new;
        self.coaching.asks_before_blunder = is_new;
    }
}

fn usual_notation(language: Language) -> Notation {
    match language {
        Language::SimplifiedChinese | Language::TraditionalChinese => Notation::Chinese,
        Language::Vietnamese => Notation::Vietnamese,
        _ => Notation::Wxf,
    }
}

fn percentage<'de, D: Deserializer<'de>>(source: D) -> Result<u8, D::Error> {
    match u8::deserialize(source)? {
        percent @ 0..=100 => Ok(percent),
        _ => Err(D::Error::custom("expected 0 to 100")),
    }
}
