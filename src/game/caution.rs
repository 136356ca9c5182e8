//! Sees a repetition coming, so that nobody loses to one by surprise.

use bevy::prelude::*;
use xiangqi_rules::{Move, Repetition};

use super::{GameSystems, OpenQuestion, Question, Rules, Seats, Sender, moves::Docket};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Caution>().add_systems(
        Update,
        (
            hold_losing_move.in_set(GameSystems::Gate),
            (watch, put_ruling_to_players).chain().in_set(GameSystems::Judged),
        ),
    );
}

#[derive(Resource, Default)]
pub struct Caution {
    /// The repetition that the game is in, is about to be lost by, or has been ended by.
    pub repetition: Option<Repetition>,
    /// What the side to move must not play.
    pub losing_moves: Vec<Move>,
    about: Option<u64>,
}

fn watch(mut caution: ResMut<Caution>, rules: Res<Rules>) {
    if caution.about == Some(rules.revision()) {
        return;
    }
    if rules.is_study() {
        return *caution = Caution { about: Some(rules.revision()), ..default() };
    }
    let (arbiter, outcome) = (rules.arbiter(), rules.outcome());
    let forfeits = if outcome.is_none() { arbiter.forfeiting_moves() } else { Vec::new() };
    let present = arbiter
        .repetition()
        .filter(|repetition| outcome.is_none_or(|outcome| outcome == repetition.verdict().outcome()));
    // What would lose the game matters more than what is repeating now, where the two differ.
    let coming = forfeits.first().map(|forfeit| &forfeit.1);
    let coming = coming.filter(|coming| present.as_ref().is_none_or(|present| present.verdict() != coming.verdict()));
    *caution = Caution {
        repetition: coming.cloned().or(present),
        losing_moves: forfeits.iter().map(|forfeit| forfeit.0).collect(),
        about: Some(rules.revision()),
    };
}

fn hold_losing_move(
    mut docket: ResMut<Docket>,
    caution: Res<Caution>,
    rules: Res<Rules>,
    seats: Res<Seats>,
    mut question: ResMut<OpenQuestion>,
) {
    // A friendly arbiter asks afterwards, as the coach does in an exercise, and nothing is lost until then.
    if rules.has_friendly_arbiter() || !rules.is_real_game() {
        return;
    }
    docket.0.retain(|request| {
        let loses = request.sender == Sender::Person
            && request.is_due(&rules, *seats)
            && caution.losing_moves.contains(&request.mv);
        if loses {
            question.ask(Question::LosingMove(request.mv), &rules);
        }
        !loses
    });
}

/// Players who have chosen to play on are left alone until the cycle has gone round once more.
fn put_ruling_to_players(
    caution: Res<Caution>,
    rules: Res<Rules>,
    mut question: ResMut<OpenQuestion>,
    mut asked_at: Local<Option<(u64, usize)>>,
) {
    let (game, ply) = (rules.game_number(), rules.moves().len());
    asked_at.take_if(|asked| asked.0 != game || asked.1 > ply);
    let Some(repetition) = caution.repetition.as_ref().filter(|_| caution.is_changed()) else { return };
    let is_waived = asked_at.is_some_and(|asked| ply < asked.1 + repetition.cycle().len());
    if let Some(ruling) = rules.withheld_ruling().filter(|_| !is_waived) {
        *asked_at = Some((game, ply));
        question.ask(Question::Ruling(ruling), &rules);
    }
}
