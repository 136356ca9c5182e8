//! How things are put to the player: the language, the notation and the faces of the pieces.

use bevy::prelude::*;
use xiangqi_record::Notation;
use xiangqi_rules::{Move, Point, Setup};
use xiangqi_words::{Language, PieceNames, Words};

use super::widgets::Disc;
use crate::{
    board::Face,
    profile::Profiles,
    settings::{Faces, Settings},
};

#[derive(Resource, Deref)]
pub(super) struct Vocabulary {
    #[deref]
    words: Words,
    pub(super) language: Language,
    pub(super) notation: Notation,
    pub(super) faces: Faces,
    /// Whether the coach says moves in words instead of notation.
    pub(super) is_plain: bool,
    piece_names: PieceNames,
}

impl Vocabulary {
    fn of(&Settings { language, notation, faces, piece_names, .. }: &Settings) -> Vocabulary {
        Vocabulary { words: Words::new(language, piece_names), language, notation, faces, is_plain: false, piece_names }
    }

    pub(super) fn move_text(&self, before: &Setup, mv: Move) -> String {
        self.words.written(self.notation, before, mv)
    }

    /// Gives "Red horse", or "Red face-down piece, which moves as the horse does".
    pub(super) fn introduce_piece(&self, setup: &Setup, point: Point) -> Option<String> {
        let (name, like) = (self.piece_with_side_on(setup, point)?, self.piece(setup.piece_at(point)?));
        let with_its_way = || self.with("jieqi-moves-as", [("piece", name.as_str().into()), ("kind", like.into())]);
        Some(setup.is_face_down(point).then(with_its_way).unwrap_or(name))
    }

    pub(super) fn disc(&self, face: impl Into<Face>) -> Disc {
        Disc::new(face, self.faces, self.piece_names)
    }
}

impl FromWorld for Vocabulary {
    fn from_world(world: &mut World) -> Vocabulary {
        Vocabulary::of(world.resource())
    }
}

pub(super) fn follow_settings(settings: Res<Settings>, profiles: Res<Profiles>, mut words: ResMut<Vocabulary>) {
    let chosen = (settings.language, settings.notation, settings.faces, settings.piece_names);
    if chosen != (words.language, words.notation, words.faces, words.piece_names) {
        *words = Vocabulary::of(&settings);
    }
    let is_plain = settings.plain_words.unwrap_or_else(|| !profiles.active().reads_notation());
    if words.is_plain != is_plain {
        words.is_plain = is_plain;
    }
}
