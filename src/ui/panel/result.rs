//! The card that announces the result, with the opponent's face and the player's record against it.

use bevy::{
    ecs::system::SystemParam,
    prelude::{Commands, Local, Res, ResMut},
};
use bevy_egui::egui::{
    Align2, Rect, Ui,
    accesskit::{Live, Role},
    vec2,
};
use xiangqi_cast::animal_of;
use xiangqi_engine::{Level, Strength};
use xiangqi_rules::{Outcome, Side};

use super::{
    cards::{Answers, Card, GAP, scrolling},
    face::OpponentFace,
    finish, repetition,
};
use crate::{
    cast::Presence,
    frame::Pacing,
    play::{CurrentGame, RepetitionWarning, StartGame, tags},
    profile::{Profile, Profiles, RatingChange, Series, Standing},
    settings::Settings,
    ui::{
        layout::Purpose,
        navigation::{Navigate, Page, Tab},
        phrases::{opponents, players},
        theme::{ACCENT, GOLD, MUTED, SLATE, TEXT, bold, plain},
        vocabulary::Vocabulary,
        widgets::{describe, falling_seal, fitted, label, paragraph, portrait, row, two_lines, write},
    },
};

const STAMP_SECONDS: f32 = 0.22;
const FACE_SIZE: f32 = 62.0;
const SEAL_SIZE: f32 = 38.0;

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
    EvenMatch(Strength),
    Review,
    NewGame,
}

/// All that the card tells of.
#[derive(SystemParam)]
pub(super) struct Ending<'w> {
    words: Res<'w, Vocabulary>,
    game: CurrentGame<'w>,
    profiles: Res<'w, Profiles>,
    series: Res<'w, Series>,
    change: Res<'w, RatingChange>,
    presence: Res<'w, Presence>,
    face: Res<'w, OpponentFace>,
}

pub(super) fn show(
    mut card: Card,
    ending: Ending,
    warning: Res<RepetitionWarning>,
    mut stamping: Local<Stamping>,
    mut settings: ResMut<Settings>,
    mut pacing: ResMut<Pacing>,
    mut commands: Commands,
) {
    let (words, game, rules) = (&ending.words, &ending.game, &ending.game.rules);
    let Some(outcome) = rules.outcome().filter(|_| card.panel.layout().purpose == Purpose::Result) else { return };
    let named = |id: &str, next: Next| (words.get(id), next);
    let mut again = vec![named("result-rematch", Next::Rematch)];
    again.extend(ending.even_match().map(|even| named("opponent-even-match", Next::EvenMatch(even))));
    let others = vec![named("study-review", Next::Review), named("result-new-game", Next::NewGame)];
    let answers = Answers::new(card.panel.layout(), [again, others]);

    let mut next = None;
    card.show(|ui, room| {
        let stamped = stamping.advance(ui, rules.revision(), &mut pacing);
        let headline = ending.show_headline(ui, outcome, stamped);
        scrolling(ui, room - headline.height() - answers.height(ui) - GAP, |ui| {
            ending.tell(ui, outcome);
            if let Some(action) =
                warning.repetition.as_ref().and_then(|cycle| repetition::explain(ui, words, game, cycle))
            {
                commands.write_message(action);
            }
            if warning.repetition.is_none() {
                finish::offer(ui, words, rules, &mut commands);
            }
        });
        next = answers.show(ui);
    });
    match next {
        Some(Next::Rematch) => _ = commands.write_message(StartGame::rematch(rules)),
        Some(Next::EvenMatch(even)) => {
            settings.set_strength(even);
            commands.write_message(StartGame::rematch(rules).against(even));
        }
        Some(Next::Review) => _ = commands.write_message(Navigate::Study(Tab::Review)),
        Some(Next::NewGame) => {
            let page = if game.seats.are_both_people() { Page::Friends } else { Page::Computer };
            commands.write_message(Navigate::ToMenu(page));
        }
        None => {}
    }
}

impl Ending<'_> {
    fn profile(&self, side: Side) -> Option<&Profile> {
        self.profiles.playing(self.game.rules.record(), side)
    }

    fn standing_of<'a>(&self, profile: &'a Profile) -> &'a Standing {
        profile.standing_in(self.game.rules.record().variant())
    }

    /// The animal's level, and the player who has faced it.
    fn rivals(&self) -> Option<(Level, &Profile)> {
        let (side, strength) = self.game.animal()?;
        Some((strength.level(), self.profile(!side)?))
    }

    /// The opponent who matches the player's rating, if that is not the one who was just played.
    fn even_match(&self) -> Option<Strength> {
        let (_, played) = self.game.seats.lone_engine()?;
        self.standing_of(self.rivals()?.1).best_match().filter(|&even| even != played)
    }

    fn show_headline(&self, ui: &mut Ui, outcome: Outcome, stamped: f32) -> Rect {
        let (words, rivals) = (&self.words, self.rivals());
        let picture_size = if rivals.is_some() { FACE_SIZE } else { SEAL_SIZE };
        let area = row(ui, picture_size);
        let (centre, text) =
            (area.left_center() + vec2(picture_size / 2.0, 0.0), area.with_min_x(area.left() + picture_size + 14.0));
        let headline = players::headline(words, self.game.rules.record(), outcome);
        let (mut seal_at, mut seal_size) = (centre, SEAL_SIZE);
        if let Some((level, profile)) = rivals {
            portrait(ui.painter(), "result", centre, FACE_SIZE, animal_of(level), self.face.expression());
            let title = fitted(ui.painter(), &headline, bold(20.0), TEXT, text.width());
            write(ui.painter(), text.left_top() + vec2(0.0, 2.0), Align2::LEFT_TOP, title);
            // A set position does not count for the record.
            if tags::began_as_usual(self.game.rules.record()) {
                let record = opponents::record(words, &profile.rivalry(level));
                let record = two_lines(ui.painter(), &record, plain(13.0), GOLD, text.width());
                label(ui, text.left_top() + vec2(0.0, 30.0), Align2::LEFT_TOP, record);
            }
            (seal_at, seal_size) = (centre + vec2(26.0, 22.0), 22.0);
        } else {
            let size = if ui.painter().layout_no_wrap(headline.clone(), bold(20.0), TEXT).size().x > text.width() {
                15.0
            } else {
                20.0
            };
            write(
                ui.painter(),
                text.left_center(),
                Align2::LEFT_CENTER,
                two_lines(ui.painter(), &headline, bold(size), TEXT, text.width()),
            );
        }
        let (character, colour) = match outcome.winner() {
            None => ("和".into(), ACCENT),
            Some(winner) if self.game.seats.lone_person() == Some(!winner) => (self.words.get("seal-loss"), SLATE),
            Some(_) => (self.words.get("seal-win"), ACCENT),
        };
        falling_seal(ui.painter(), seal_at, seal_size, &character, colour, stamped);
        describe(ui, area, ui.id().with("headline"), Role::Label, |node| {
            node.set_value(headline);
            node.set_live(Live::Polite);
        });
        area
    }

    fn tell(&self, ui: &mut Ui, outcome: Outcome) {
        let (words, rules) = (&self.words, &self.game.rules);
        ui.spacing_mut().item_spacing.y = 3.0;
        if let Some(remark) = self.presence.remark() {
            paragraph(
                ui,
                words.with("result-quote", [("text", opponents::remark(words, remark).into())]),
                plain(14.0),
                TEXT,
            );
        }
        finish::name_the_mate(ui, words, rules);
        paragraph(ui, words.reason(outcome), plain(13.0), MUTED);
        if let Some(score) = self.series_score() {
            paragraph(ui, score, bold(13.5), GOLD);
        }
        for text in Side::ALL.into_iter().filter_map(|side| self.new_rating(side)) {
            paragraph(ui, text, plain(13.0), TEXT);
        }
    }

    fn series_score(&self) -> Option<String> {
        let (words, record) = (&self.words, self.game.rules.record());
        let (first, score) = (tags::first_player(record)?, self.series.by_side(record)?);
        let sides = [first, !first];
        players::score(
            words,
            sides.map(|side| players::name(words, record, side)),
            sides.map(|side| score[side.index()]),
        )
    }

    fn new_rating(&self, side: Side) -> Option<String> {
        let (change, rating) = (self.change.by_side[side.index()]?, self.standing_of(self.profile(side)?).rating?);
        let grade = format!("{} ({})", opponents::grade(&self.words, rating), players::signed(change));
        let name = players::name(&self.words, self.game.rules.record(), side);
        Some(self.words.with("rating-new-grade", [("name", name.into()), ("grade", grade.into())]))
    }
}
