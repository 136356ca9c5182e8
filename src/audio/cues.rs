//! Decides what is heard, and when. Nothing sounds before the piece has touched the board.

use bevy::prelude::*;
use xiangqi_rules::Point;

use crate::{
    board::{BoardSystems, Contact, PieceLanded},
    coach::{Phase, Practice},
    game::{
        Caution, Clocks, LAST_SECONDS, MoveRefused, Notice, Notices, Pacing, Rules, Seats, Selection, Set, Settings,
    },
};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Cue>().add_systems(
        Update,
        (cue_landings, cue_handling, cue_result, cue_caution, cue_practice, cue_clock, cue_sample)
            .chain()
            .after(BoardSystems::Move),
    );
}

/// `across` runs from -1 at Red's left edge of the board to 1 at the right.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Clack {
        across: f32,
    },
    SoftClack {
        across: f32,
    },
    Capture {
        across: f32,
    },
    Tray {
        across: f32,
    },
    Check,
    Select,
    Refusal,
    /// Of a repetition, or of low time.
    Warning,
    /// One of the last ten seconds.
    Tick,
    /// An exercise is solved.
    Right,
    Win,
    Loss,
    Draw,
}

fn cue_landings(mut landings: MessageReader<PieceLanded>, mut cues: MessageWriter<Cue>) {
    // One cue a frame, the weightiest: a dozen pieces that land together are one sound.
    let Some(&PieceLanded { contact, across }) = landings.read().max_by_key(|landing| landing.contact) else { return };
    cues.write(match contact {
        Contact::Silent => return,
        Contact::Soft => Cue::SoftClack { across },
        Contact::Tray => Cue::Tray { across },
        Contact::Move { captures: true, .. } => Cue::Capture { across },
        Contact::Move { .. } => Cue::Clack { across },
    });
    if matches!(contact, Contact::Move { checks: true, .. }) {
        cues.write(Cue::Check);
    }
}

fn cue_handling(
    selection: Res<Selection>,
    notices: Res<Notices>,
    mut refusals: MessageReader<MoveRefused>,
    mut was_held: Local<Option<Point>>,
    mut was_objecting: Local<bool>,
    mut cues: MessageWriter<Cue>,
) {
    let picked_up = std::mem::replace(&mut *was_held, selection.held) != selection.held && selection.held.is_some();
    let is_objecting = matches!(notices.passing(), Some(Notice::BadTypedMove(..) | Notice::OddsRefused(_)));
    let newly_objects = !std::mem::replace(&mut *was_objecting, is_objecting) && is_objecting;
    if refusals.read().count() > 0 || newly_objects {
        cues.write(Cue::Refusal);
    } else if picked_up {
        cues.write(Cue::Select);
    }
}

/// A game that was over when it was opened has no fanfare.
fn cue_result(
    rules: Res<Rules>,
    seats: Res<Seats>,
    pacing: Res<Pacing>,
    mut game_in_play: Local<Option<u64>>,
    mut cues: MessageWriter<Cue>,
) {
    let Some(outcome) = rules.outcome().filter(|_| rules.is_real_game()) else {
        return *game_in_play = Some(rules.game_number());
    };
    if pacing.settled_since().is_some() && game_in_play.take() == Some(rules.game_number()) {
        cues.write(match outcome.winner() {
            None => Cue::Draw,
            Some(winner) if seats.lone_human() == Some(!winner) => Cue::Loss,
            Some(_) => Cue::Win,
        });
    }
}

fn cue_caution(
    caution: Res<Caution>,
    rules: Res<Rules>,
    pacing: Res<Pacing>,
    mut was_warned: Local<bool>,
    mut cues: MessageWriter<Cue>,
) {
    let is_warned = caution.repetition.is_some() && rules.outcome().is_none();
    if pacing.settled_since().is_some() && !std::mem::replace(&mut *was_warned, is_warned) && is_warned {
        cues.write(Cue::Warning);
    }
}

fn cue_practice(
    practice: Res<Practice>,
    pacing: Res<Pacing>,
    mut heard: Local<Option<Phase>>,
    mut cues: MessageWriter<Cue>,
) {
    let phase = practice.session().map(|session| session.phase);
    if pacing.settled_since().is_some() && std::mem::replace(&mut *heard, phase) != phase {
        cues.write_batch(match phase {
            Some(Phase::Solved) => Some(Cue::Right),
            Some(Phase::Wrong(_)) => Some(Cue::Refusal),
            _ => None,
        });
    }
}

fn cue_clock(
    clocks: Res<Clocks>,
    seats: Res<Seats>,
    mut was_low: Local<[bool; 2]>,
    mut last_second: Local<u64>,
    mut cues: MessageWriter<Cue>,
) {
    let Some((side, reading)) =
        clocks.running().filter(|&side| seats.is_human(side)).and_then(|side| Some((side, clocks.read(side)?)))
    else {
        return;
    };
    let is_new_second =
        std::mem::replace(&mut *last_second, reading.this_move.as_secs()) != reading.this_move.as_secs();
    if !std::mem::replace(&mut was_low[side.index()], reading.is_low()) && reading.is_low() {
        cues.write(Cue::Warning);
    } else if is_new_second && reading.this_move < LAST_SECONDS {
        cues.write(Cue::Tick);
    }
}

/// Lets the player hear the volume, or the set, that they are choosing.
fn cue_sample(settings: Res<Settings>, mut heard: Local<Option<(u8, Set)>>, mut cues: MessageWriter<Cue>) {
    let chosen = (settings.volume, settings.set);
    if heard.replace(chosen).is_some_and(|before| before != chosen) {
        cues.write(Cue::Clack { across: 0.0 });
    }
}
