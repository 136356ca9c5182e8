//! The card at the end of a game that was played for a stop of the Journey.

use bevy::prelude::{Commands, Local, Res, ResMut};
use bevy_egui::egui::Ui;
use xiangqi_engine::Level;

use super::{
    cards::{Answers, Card, scrolling},
    finish, repetition,
    stars::{StarsAppearing, tell_terms},
    stop::offer_help,
};
use crate::{
    cast::Presence,
    frame::Pacing,
    journey::{Challenge, GameStars, Offer, RaceRequest},
    play::{CurrentGame, RepetitionWarning, Rules},
    profile::Profiles,
    ui::{
        layout::Purpose,
        navigation::{Navigate, Page, Tab},
        phrases::{opponents, players},
        theme::{MUTED, TEXT, bold, plain},
        vocabulary::Vocabulary,
        widgets::paragraph,
    },
};

#[derive(Clone, Copy)]
enum Next {
    Retry,
    Review,
    Open(Page),
}

pub(super) fn is_due(stars: Res<GameStars>) -> bool {
    stars.0.is_some()
}

pub(super) fn show(
    mut card: Card,
    words: Res<Vocabulary>,
    stars: Res<GameStars>,
    game: CurrentGame,
    warning: Res<RepetitionWarning>,
    profiles: Res<Profiles>,
    presence: Res<Presence>,
    mut appearing: Local<StarsAppearing>,
    mut pacing: ResMut<Pacing>,
    mut commands: Commands,
) {
    let Some((stop, earned)) = stars.0.filter(|_| card.panel.layout().purpose == Purpose::Result) else {
        *appearing = StarsAppearing::default();
        return;
    };
    let named = |id: &str, next: Next| (words.get(id), next);
    let (retry, review) = (named("practice-retry", Next::Retry), named("study-review", Next::Review));
    let rows = match earned[0] {
        true if stop.level() == Level::STRONGEST => {
            [vec![named("journey-finish", Next::Open(Page::Finale))], vec![retry, review]]
        }
        true => [vec![named("journey-go-on", Next::Open(Page::Journey))], vec![retry, review]],
        false => [vec![retry], vec![named("journey-map", Next::Open(Page::Journey)), review]],
    };
    let answers = Answers::new(card.panel.layout(), rows);
    let player = profiles.playing(game.rules.record(), stop.task.start.turn()).unwrap_or(profiles.active());
    let (mut next, offer) = (None, Offer::at(stop, &player.journey));
    card.show(|ui, room| {
        let appeared = appearing.advance(ui, earned[0], &mut pacing);
        scrolling(ui, room - answers.height(ui), |ui| {
            if earned[0] {
                StarsAppearing::paint(ui, &words, earned, appeared);
            }
            tell_result(ui, &words, &game.rules, &presence);
            if let Some(action) = warning.repetition.as_ref().and_then(|it| repetition::explain(ui, &words, &game, it))
            {
                commands.write_message(action);
            }
            if offer >= Offer::Hint && !earned[0] {
                offer_help(ui, &words, stop, offer, &mut commands);
            }
            tell_terms(ui, &words, &stop.task, earned);
            finish::offer(ui, &words, &game.rules, &mut commands);
        });
        next = answers.show(ui);
    });
    match next {
        Some(Next::Retry) => _ = commands.write_message(RaceRequest::Begin(Challenge::Stop(stop))),
        Some(Next::Review) => _ = commands.write_message(Navigate::Study(Tab::Review)),
        Some(Next::Open(page)) => _ = commands.write_message(Navigate::ToMenu(page)),
        None => {}
    }
}

fn tell_result(ui: &mut Ui, words: &Vocabulary, rules: &Rules, presence: &Presence) {
    let Some(outcome) = rules.outcome() else { return };
    paragraph(ui, players::headline(words, rules.record(), outcome), bold(20.0), TEXT);
    if let Some(remark) = presence.remark() {
        paragraph(
            ui,
            words.with("result-quote", [("text", opponents::remark(words, remark).into())]),
            plain(14.0),
            TEXT,
        );
    }
    paragraph(ui, players::mate_name(words, rules).unwrap_or_else(|| words.reason(outcome)), plain(13.0), MUTED);
}
