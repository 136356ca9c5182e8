//! Gathers what a plate shows.

use bevy::{ecs::system::SystemParam, prelude::Res};
use bevy_egui::egui::Color32;
use xiangqi_engine::Level;
use xiangqi_portraits::Emblem;
use xiangqi_rules::{Kind, Side};

use crate::{
    board::{BoardView, Face},
    frame::Pacing,
    play::{Clocks, CurrentGame, OpenQuestion, Reading, Seat, tags},
    profile::{Profiles, Series},
    settings::{Player, Settings},
    ui::{
        panel::landed::LandedPly,
        phrases::{opponents, players},
        theme::{GOLD, MUTED, RED_TEXT},
        vocabulary::Vocabulary,
    },
};

/// The beat is slow, since each one is a frame that the search must share the processor with.
pub(super) const THINKING_BEAT_MILLIS: u64 = 400;
/// The values are in half soldiers. A piece that has stayed face down counts as the mean of an army.
const GREATEST_FIRST: [(Option<Kind>, u32); 7] = [
    (Some(Kind::Chariot), 18),
    (Some(Kind::Cannon), 9),
    (Some(Kind::Horse), 8),
    (None, 7),
    (Some(Kind::Elephant), 4),
    (Some(Kind::Advisor), 4),
    (Some(Kind::Soldier), 2),
];

#[derive(Clone, Copy)]
pub(super) enum Figure {
    Animal(Level),
    Emblem(Emblem),
    General,
}

pub(super) struct Plate {
    pub(super) side: Side,
    pub(super) name: String,
    pub(super) figure: Figure,
    pub(super) status: (String, Color32),
    pub(super) is_to_move: bool,
    /// Which of the three dots is lit, while the computer thinks.
    pub(super) thinking_beat: Option<u64>,
    pub(super) series: Option<String>,
    pub(super) clock: Option<Reading>,
    pub(super) captures: Vec<Face>,
    /// By how much its captures outweigh the other side's, if they do.
    pub(super) lead: Option<String>,
}

#[derive(SystemParam)]
pub(in crate::ui::panel) struct Players<'w, 's> {
    game: CurrentGame<'w>,
    view: Res<'w, BoardView>,
    clocks: Res<'w, Clocks>,
    question: Res<'w, OpenQuestion>,
    series: Res<'w, Series>,
    profiles: Res<'w, Profiles>,
    settings: Res<'w, Settings>,
    landed: LandedPly<'s>,
}

impl Players<'_, '_> {
    pub(super) fn plate(&mut self, side: Side, words: &Vocabulary, pacing: &Pacing) -> Plate {
        let rules = &self.game.rules;
        let landed = self.landed.follow(rules, pacing);
        let is_to_move = rules.outcome().is_none() && rules.position().turn() == side;
        let is_thinking = is_to_move && !self.game.seats.is_person(side) && self.question.get().is_none();
        let [(captures, won), (_, lost)] = [side, !side].map(|side| self.captured_by(side, landed));
        let score = self.series.by_side(rules.record()).filter(|score| *score != [0; 2]);
        Plate {
            side,
            name: players::name(words, rules.record(), side),
            figure: self.figure(side),
            status: self.status(words, side, is_to_move, pacing.is_settled()),
            is_to_move,
            thinking_beat: is_thinking.then(|| pacing.now().as_millis() as u64 / THINKING_BEAT_MILLIS % 3),
            series: score
                .map(|score| words.with("plate-series", [("points", players::points(score[side.index()]).into())])),
            clock: self.clocks.read(side),
            captures,
            lead: (won > lost).then(|| format!("+{}", players::points(won - lost))),
        }
    }

    fn figure(&self, side: Side) -> Figure {
        let record = self.game.rules.record();
        if let Seat::Engine(strength) = self.game.seats[side] {
            return if tags::engine(record).is_some() { Figure::General } else { Figure::Animal(strength.level()) };
        }
        let profile = tags::profile(record, side).and_then(|id| self.profiles.get(&id.into()));
        let as_friend = tags::first_player(record).map(|first| self.settings.friends.emblem(Player::on(side, first)));
        profile.and_then(|profile| profile.emblem).or(as_friend).map_or(Figure::General, Figure::Emblem)
    }

    fn status(&self, words: &Vocabulary, side: Side, is_to_move: bool, has_landed: bool) -> (String, Color32) {
        let rules = &self.game.rules;
        match (self.game.seats[side], is_to_move) {
            (Seat::Engine(_), _) if tags::engine(rules.record()).is_some() => (words.side(side), MUTED),
            (Seat::Engine(strength), _) => (opponents::grade(words, strength.rating()), MUTED),
            (_, true) if rules.position().in_check() => (words.get("plate-in-check"), RED_TEXT),
            (_, true) => (words.get("plate-your-move"), GOLD),
            (_, false) => match rules.outcome().filter(|_| has_landed) {
                Some(outcome) if outcome.winner() == Some(side) => (words.get("plate-winner"), GOLD),
                _ if players::name(words, rules.record(), side) != words.side(side) => (words.side(side), MUTED),
                Some(_) => (words.get("plate-game-over"), MUTED),
                None => (words.get("plate-waiting"), MUTED),
            },
        }
    }

    /// The pieces, and what they are worth together.
    fn captured_by(&self, side: Side, plies: usize) -> (Vec<Face>, u32) {
        let lost = |(kind, value): (Option<Kind>, u32)| {
            let victims = self.view.victims(plies).filter(move |face| face.side() != side && face.kind() == kind);
            victims.map(move |face| (face, value))
        };
        let (pieces, values): (Vec<Face>, Vec<u32>) = GREATEST_FIRST.into_iter().flat_map(lost).unzip();
        (pieces, values.iter().sum())
    }
}
