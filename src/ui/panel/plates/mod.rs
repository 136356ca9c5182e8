//! The players' plates: who they are, whether it is their turn, their captures, their score and their time.

mod facts;
mod plate;
mod stage;

use std::time::Duration;

use bevy::prelude::{Res, ResMut};
use facts::{Figure, Plate, Players, THINKING_BEAT_MILLIS};

use super::{face::OpponentFace, space::Panel, unseen};
use crate::{
    cast::Presence,
    frame::{BoardOrientation, Pacing},
    play::Rules,
    ui::{
        layout::Purpose,
        phrases::opponents,
        vocabulary::Vocabulary,
        widgets::{FINGERTIP, control_height, take_bottom, take_top, upside_down},
    },
};

/// The opponent's stage leaves this much to the moves or to a question.
const LEFT_FOR_MOVES: f32 = 212.0;
const STAGE_HEIGHTS: [f32; 2] = [196.0, 380.0];

pub(super) fn show(
    mut panel: Panel,
    words: Res<Vocabulary>,
    mut players: Players,
    rules: Res<Rules>,
    presence: Res<Presence>,
    face: Res<OpponentFace>,
    orientation: Res<BoardOrientation>,
    mut pacing: ResMut<Pacing>,
) {
    let [far, near] = [!orientation.near_side, orientation.near_side].map(|side| players.plate(side, &words, &pacing));
    if far.thinking_beat.or(near.thinking_beat).is_some() {
        let beat = pacing.now().as_millis() as u64 / THINKING_BEAT_MILLIS;
        pacing.wake_at(Duration::from_millis((beat + 1) * THINKING_BEAT_MILLIS));
    }
    let layout = panel.layout();
    // The result card has the opponent's face, and in a small window it needs the plates' room.
    let has_result = layout.purpose == Purpose::Result;
    if has_result && !panel.is_roomy() {
        return;
    }
    // An animal keeps its stage when the board is flipped.
    let is_animal = |plate: &Plate| matches!(plate.figure, Figure::Animal(_));
    let (upper, lower) = if is_animal(&near) && !is_animal(&far) { (near, far) } else { (far, near) };
    let ui = &panel.ui("plates");
    // A phone's list of moves needs the near player's room, but leaves them their clock.
    let is_crowded = layout.is_phone && layout.purpose == Purpose::Moves && layout.panel.height() < 310.0;
    let gives_way = is_crowded && lower.clock.is_none();
    let height = if panel.is_roomy() {
        70.0
    } else if is_crowded {
        44.0
    } else if layout.is_slim() {
        // The plate has what a row of moves for a finger leaves.
        (panel.controls().height() - FINGERTIP - 8.0).clamp(44.0, 70.0)
    } else {
        62.0
    };
    if !panel.is_taken_by_question() && !gives_way {
        let area = if layout.is_compact() {
            take_top(panel.controls(), height)
        } else {
            take_bottom(panel.controls(), height)
        };
        lower.paint(ui, area, &words, None);
        if layout.is_slim() {
            let free = panel.controls();
            free.min.y = free.top().min(free.bottom() - control_height(ui, 36.0));
        }
    }

    let remark = presence.remark().map(|remark| opponents::remark(&words, remark));
    let actor = stage::Actor { plate: &upper, expression: face.expression(), remark: remark.as_deref() };
    let (ui, area) = match (layout.is_compact(), upper.figure) {
        (true, Figure::Animal(level)) => return actor.paint_strip(&panel.top_ui("stage"), &words, level),
        (false, Figure::Animal(level)) if !has_result => {
            let spare = panel.controls().height()
                - unseen::height(&rules)
                - if panel.shows_moves() || panel.has_question() { LEFT_FOR_MOVES } else { 52.0 };
            let area = take_top(panel.controls(), spare.clamp(STAGE_HEIGHTS[0], STAGE_HEIGHTS[1]).round());
            return actor.paint_card(ui, area, &words, level);
        }
        (true, _) => {
            let ui = panel.top_ui("far plate");
            let area = stage::paint_scenery_for_plate(&ui);
            (ui, area)
        }
        (false, _) => (panel.ui("far plate"), take_top(panel.controls(), height)),
    };
    let paint = || upper.paint(&ui, area, &words, Some(face.expression()));
    if orientation.is_face_to_face { upside_down(ui.painter(), area.center(), paint) } else { paint() }
}
