//! Help that comes unasked during a game: the pieces that hang, and a question before a blunder.

use bevy::prelude::*;
use xiangqi_coach::{Note, Verdict, hanging, weigh_every_move};
use xiangqi_engine::Line;
use xiangqi_rules::{PointSet, Side};

use crate::{
    ai::Job,
    game::{
        Alarm, Clocks, Direction, Docket, GameSystems, MoveRequest, OpenQuestion, Question, Rules, Screen, Seats,
        Sender, Settings,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Guard>().add_systems(
        Update,
        (
            hold_blunder.in_set(GameSystems::SecondGate),
            watch.in_set(GameSystems::Settle),
            spare_clock.in_set(GameSystems::React),
        ),
    );
}

#[derive(Resource, Default)]
pub struct Guard {
    /// Of both sides.
    pub hanging: PointSet,
    /// On the move that has been asked about.
    pub warning: Option<Note>,
    about: Option<(u64, bool)>,
    /// Every move is weighed while the player thinks, so that a sound one is not kept waiting.
    lines: Option<Job<Vec<Line>>>,
    waiting: Option<MoveRequest>,
}

fn watch(
    mut guard: ResMut<Guard>,
    rules: Res<Rules>,
    seats: Res<Seats>,
    settings: Res<Settings>,
    screen: Res<State<Screen>>,
    alarm: Res<Alarm>,
    mut directions: MessageWriter<Direction>,
) {
    let is_due =
        rules.is_real_game() && *screen == Screen::Game && seats.awaits_person(&rules) && rules.odds().is_none();
    let help = settings.coaching_at(*seats);
    let (marks, asks) = (is_due && help.marks_hanging, is_due && help.asks_before_blunder);
    if guard.about.replace((rules.revision(), marks)) != Some((rules.revision(), marks)) {
        let sides = Side::ALL.into_iter().filter(|_| marks);
        guard.hanging = sides.flat_map(|side| hanging(rules.position(), side)).collect();
    }
    guard.lines.take_if(|job| !asks || !job.is_for(&rules));
    if asks && guard.lines.is_none() {
        let game = rules.arbiter().clone();
        guard.lines = Some(Job::start(&rules, &alarm, move |stop| weigh_every_move(&game, stop)));
    }
    directions.write_batch(((marks || asks) && rules.is_rated()).then_some(Direction::Unrate));
}

/// The player has moved, and it is the coach who is still thinking.
fn spare_clock(guard: Res<Guard>, mut clocks: ResMut<Clocks>) {
    if guard.waiting.is_some() {
        clocks.hold();
    }
}

fn hold_blunder(
    mut docket: ResMut<Docket>,
    mut guard: ResMut<Guard>,
    rules: Res<Rules>,
    mut question: ResMut<OpenQuestion>,
) {
    let Guard { lines, waiting, warning, .. } = &mut *guard;
    let Some(job) = lines.as_ref().filter(|job| job.is_for(&rules)) else { return docket.0.extend(waiting.take()) };
    let is_playable = |request: &mut MoveRequest| {
        request.sender == Sender::Person
            && request.revision == rules.revision()
            && rules.position().check(request.mv).is_ok()
    };
    *waiting = docket.0.extract_if(.., is_playable).next().or(*waiting);
    let Some((lines, request)) = job.answer().and_then(|lines| Some((lines, waiting.take()?))) else { return };
    *warning = Note::among(rules.position(), lines, request.mv).filter(|note| note.verdict == Verdict::Blunder);
    match warning {
        Some(_) => question.ask(Question::Blunder(request.mv), &rules),
        None => docket.0.push(request),
    }
}
