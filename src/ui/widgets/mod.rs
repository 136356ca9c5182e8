//! The game's own controls. Each is a function of a `Ui` and plain data, has an AccessKit name, and returns what was asked.

mod areas;
mod bubble;
mod buttons;
mod choices;
mod control;
mod disc;
mod fields;
mod fingers;
mod folding;
mod icons;
mod pictures;
mod scrolling;
mod stars;
mod surfaces;
mod text;
mod turned;
mod whole_moves;

pub(super) use areas::{columns, grid, region, row, take_bottom, take_top};
pub(super) use bubble::bubble;
pub(super) use buttons::{Button, ButtonRow, answers, icon_button};
pub(super) use choices::{chips, choice_row, segmented, slider, stepper, switch, tile};
pub(super) use control::{Control, describe, focus_ring};
pub(super) use disc::Disc;
pub(super) use fields::{announce_field, committed_field, take_fields, text_field};
pub(super) use fingers::{FINGERTIP, control_height, set_for_fingers};
pub(super) use folding::folding;
pub(super) use icons::Icon;
pub(super) use pictures::{emblem, figures, landscape, mate_emblem, mate_emblem_in_ink, portrait, portrait_in_ink};
pub(super) use scrolling::scroll_by_keys;
pub(super) use stars::{star, stars};
pub(super) use surfaces::{card, falling_seal, progress_bar, seal, tick};
pub(super) use text::{
    LONGEST_TEXT, centred, excerpt, fitted, label, name_in, note, paragraph, shrunk, two_lines, write,
};
pub(super) use turned::upside_down;
pub(super) use whole_moves::with_whole_moves;
