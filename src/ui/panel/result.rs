//! The card that announces the result.

use bevy::prelude::{Commands, Local, Res, ResMut};
use bevy_egui::egui::{
    Align2, Ui,
    accesskit::{Live, Role},
    vec2,
};
use xiangqi_engine::Level;
use xiangqi_record::Game;
use xiangqi_rules::{Outcome, Side};

use super::{
    cards::{BUTTON_HEIGHT, Card, GAP, scrolling},
    repetition,
};
use crate::{
    frame::Pacing,
    play::{CurrentGame, OpenQuestion, RepetitionWarning, Seat, StartGame, tags},
    profile::{Profiles, RatingChange, Series},
    settings::Settings,
    ui::{
        navigation::{Navigate, Page, Tab},
        phrases::{opponents, players},
        theme::{GOLD, MUTED, TEXT, bold, plain},
        vocabulary::Vocabulary,
        widgets::{Button, answers, describe, fitted, paragraph, row, seal, write},
    },
};

const STAMP_SECONDS: f32 = 0.22;
const HEADLINE_HEIGHT: f32 = 38.0;

/// How far the seal has come down on the result of this revision, from 0 to 1.
#[derive(Default)]
pub(super) struct Stamping {
    revision: u64,
    progress: f32,
}

impl Stamping {
    fn advance(&mut self, ui: &Ui, revision: u64, pacing: &mut Pacing) -> f32 {
        if self.revision != revision {
            *self = Stamping { revision, progress: 0.0 };
        // egui may lay a frame out twice.
        } else if ui.ctx().current_pass_index() == 0 {
            self.progress = (self.progress + pacing.step() / STAMP_SECONDS).min(1.0);
        }
        if self.progress < 1.0 {
            pacing.keep_animating();
        }
        self.progress
    }
}

#[derive(Clone, Copy)]
enum Next {
    Rematch,
    Review,
    NewGame,
}

pub(super) fn show(
    mut card: Card,
    words: Res<Vocabulary>,
    game: CurrentGame,
    question: Res<OpenQuestion>,
    warning: Res<RepetitionWarning>,
    (profiles, series, change): (Res<Profiles>, Res<Series>, Res<RatingChange>),
    mut stamping: Local<Stamping>,
    mut settings: ResMut<Settings>,
    mut pacing: ResMut<Pacing>,
    mut commands: Commands,
) {
    let rules = &game.rules;
    let Some(outcome) = rules.outcome().filter(|_| question.for_person(*game.seats).is_none()) else { return };
    card.show(pacing.is_settled(), |ui, room| {
        let stamped = stamping.advance(ui, rules.revision(), &mut pacing);
        show_headline(ui, &words, &game, outcome, stamped);
        scrolling(ui, room - HEADLINE_HEIGHT - BUTTON_HEIGHT - 2.0 * GAP, |ui| {
            if let Some(action) =
                warning.repetition.as_ref().and_then(|cycle| repetition::explain(ui, &words, &game, cycle))
            {
                commands.write_message(action);
            }
            if let Some(name) = players::mate_name(&words, rules) {
                paragraph(ui, name, bold(14.0), GOLD);
            }
            paragraph(ui, words.reason(outcome), plain(13.5), MUTED);
            if let Some(score) = series_score(&words, rules.record(), &series) {
                paragraph(ui, score, bold(14.0), GOLD);
            }
            for side in Side::ALL {
                let Some(change) = change.by_side[side.index()] else { continue };
                if let Some(level) = tell_rating(ui, &words, &game, &profiles, side, change) {
                    settings.level = level;
                    commands.write_message(StartGame::rematch(rules).with_seat(!side, Seat::Engine(level)));
                }
            }
        });
        let choices =
            [("result-rematch", Next::Rematch), ("study-review", Next::Review), ("result-new-game", Next::NewGame)];
        let area = row(ui, BUTTON_HEIGHT);
        match answers(ui, area, choices.map(|(id, next)| (words.get(id), next)).into(), true) {
            Some(Next::Rematch) => _ = commands.write_message(StartGame::rematch(rules)),
            Some(Next::Review) => _ = commands.write_message(Navigate::Study(Tab::Review)),
            Some(Next::NewGame) => {
                let page = if game.seats.are_both_people() { Page::Friends } else { Page::Computer };
                commands.write_message(Navigate::ToMenu(page));
            }
            None => {}
        }
    });
}

fn show_headline(ui: &mut Ui, words: &Vocabulary, game: &CurrentGame, outcome: Outcome, stamped: f32) {
    let character = match outcome.winner() {
        None => "和",
        Some(winner) if game.seats.lone_person() == Some(!winner) => "负",
        Some(_) => "胜",
    };
    let area = row(ui, HEADLINE_HEIGHT);
    // The seal comes down in steps, since each size needs its own glyph.
    let height = 1.0 - stamped.powi(3);
    let mut painter = ui.painter().clone();
    painter.set_opacity(1.0 - height);
    seal(&painter, area.left_center() + vec2(19.0, 0.0), 38.0 + 6.0 * (6.0 * height).round(), character);
    let headline = players::headline(words, game.rules.record(), outcome);
    let text = fitted(ui.painter(), &headline, bold(20.0), TEXT, area.width() - 50.0);
    write(ui.painter(), area.left_center() + vec2(50.0, 0.0), Align2::LEFT_CENTER, text);
    describe(ui, area, ui.id().with("headline"), Role::Label, |node| {
        node.set_value(headline);
        node.set_live(Live::Polite);
    });
}

fn series_score(words: &Vocabulary, record: &Game, series: &Series) -> Option<String> {
    let (first, score) = (tags::first_player(record)?, series.by_side(record)?);
    let sides = [first, !first];
    players::score(words, sides.map(|side| players::name(words, record, side)), sides.map(|side| score[side.index()]))
}

/// Also offers the opponent who now matches the rating, and returns that level if it was chosen.
fn tell_rating(
    ui: &mut Ui,
    words: &Vocabulary,
    game: &CurrentGame,
    profiles: &Profiles,
    side: Side,
    change: i32,
) -> Option<Level> {
    let record = game.rules.record();
    let standing = &profiles.get(&tags::profile(record, side)?.into())?.standing;
    let figures = format!("{} ({})", standing.rating?, players::signed(change));
    let id = if game.seats.are_both_people() { "rating-of-player" } else { "rating-of" };
    let text = words.with(id, [("name", players::name(words, record, side).into()), ("rating", figures.into())]);
    paragraph(ui, text, plain(13.5), TEXT);

    let Seat::Engine(played) = game.seats[!side] else { return None };
    let even = standing.best_match().filter(|&even| even != played)?;
    let area = row(ui, 32.0);
    Button::answer(words.with("rating-play", [("name", opponents::name(words, even).into())]))
        .show(ui, area)
        .then_some(even)
}
