//! The panel in the editor: the pieces to stamp or drag, the side to move, and what to do with the position.

use bevy::prelude::{Commands, DetectChangesMut, Res, ResMut};
use bevy_egui::egui::{Area, Id, Order, Rect, Sense, Ui};
use xiangqi_record::Game;
use xiangqi_rules::{Kind, Piece, Point, Position, Side};
use xiangqi_words::capitalised;

use super::space::{Panel, TOOLS_HEIGHT};
use crate::{
    board::Selection,
    frame::{BoardOrientation, Pacing},
    modes::{Draft, EnterMode, Tool},
    play::{Seat, Seats, StartGame},
    settings::Settings,
    ui::{
        navigation::{Navigate, Page},
        phrases::opponents,
        theme::{MUTED, TEXT, plain},
        vocabulary::Vocabulary,
        widgets::{
            Button, ButtonRow, Control, Icon, choice_row, columns, note, paragraph, region, row, take_bottom, take_top,
            tile,
        },
    },
};

const KINDS: [Kind; 7] =
    [Kind::General, Kind::Chariot, Kind::Horse, Kind::Cannon, Kind::Advisor, Kind::Elephant, Kind::Soldier];
/// What stands under the tools needs about this much height.
const CHOICES_HEIGHT: f32 = 290.0;

pub(super) fn show(
    mut panel: Panel,
    words: Res<Vocabulary>,
    settings: Res<Settings>,
    selection: Res<Selection>,
    mut draft: ResMut<Draft>,
    mut orientation: ResMut<BoardOrientation>,
    mut pacing: ResMut<Pacing>,
    mut commands: Commands,
) {
    let (ui, mut edited) = (&mut panel.ui("editor"), *draft);
    let mut buttons = ButtonRow::new(ui, take_bottom(panel.controls(), TOOLS_HEIGHT), 4, 0.0);
    if buttons.tool(Icon::Cross, words.get("editor-clear"), true) {
        edited.clear();
    }
    if buttons.tool(Icon::Recentre, words.get("editor-start"), true) {
        edited.setup = *Position::start();
    }
    if buttons.tool(Icon::Flip, words.get("editor-flip"), true) {
        orientation.flip();
    }
    if buttons.tool(Icon::Share, words.get("editor-share"), true) {
        commands.write_message(Navigate::Open(Page::Share));
    }

    let kept_free = if panel.layout().has_two_columns() { 16.0 } else { CHOICES_HEIGHT };
    let tile_height = ((panel.controls().height() - kept_free) / 4.0).clamp(34.0, 62.0).round();
    let tools = &mut region(ui, "tools", take_top(panel.controls(), 4.0 * (tile_height + 4.0)));
    offer_tools(tools, &words, tile_height, selection.hovered, &mut edited);

    let ui = &mut panel.take_contents("draft");
    note(ui, words.get("editor-how"));
    let mut turn = edited.setup.turn();
    choice_row(ui, words.get("editor-turn"), &mut turn, &Side::ALL.map(|side| (side, words.side(side))));
    edited.setup.set_turn(turn);
    match edited.position() {
        Ok(position) => offer_uses(ui, &words, &settings, position, &mut commands),
        Err(_) => paragraph(ui, words.get("editor-not-yet"), plain(13.5), MUTED),
    }
    if draft.set_if_neq(edited) {
        pacing.keep_animating();
    }
}

fn offer_tools(ui: &mut Ui, words: &Vocabulary, height: f32, hovered: Option<Point>, draft: &mut Draft) {
    ui.spacing_mut().item_spacing.y = 4.0;
    for (side, other_tool) in [(Side::Red, Tool::Hand), (Side::Black, Tool::Eraser)] {
        let tools: Vec<Tool> =
            KINDS.into_iter().map(|kind| Tool::Stamp(Piece::new(side, kind))).chain([other_tool]).collect();
        for line in tools.chunks(4) {
            for (area, &tool) in columns(row(ui, height), 4, 4.0).zip(line) {
                offer_tool(ui, area, words, tool, hovered, draft);
            }
        }
    }
}

fn offer_tool(ui: &Ui, area: Rect, words: &Vocabulary, tool: Tool, hovered: Option<Point>, draft: &mut Draft) {
    let name = match tool {
        Tool::Hand => words.get("editor-hand"),
        Tool::Eraser => words.get("editor-eraser"),
        Tool::Stamp(piece) => capitalised(&words.piece_with_side(piece)),
    };
    let id = ui.id().with(&name);
    let drag = ui.interact(area, id.with("drag"), Sense::DRAG);
    if tile(ui, area, id, Control::option(&name, draft.tool == tool)) {
        draft.tool = tool;
    }
    let Tool::Stamp(piece) = tool else {
        let icon = if tool == Tool::Hand { Icon::Pointer } else { Icon::Bin };
        return icon.paint(ui.painter(), area.center(), 24.0, TEXT);
    };
    words.disc(piece).paint(ui.painter(), area.center(), area.height() - 8.0);
    let Some(pointer) = drag.interact_pointer_pos() else { return };
    if drag.dragged() && !area.contains(pointer) {
        // The piece is in an area, since the board is repainted only under what egui knows to be showing.
        let hand =
            Area::new(Id::new("carried")).order(Order::Tooltip).interactable(false).fade_in(false).fixed_pos(pointer);
        hand.show(ui.ctx(), |ui| words.disc(piece).paint(&ui.ctx().layer_painter(ui.layer_id()), pointer, 52.0));
    }
    if let Some(point) = hovered.filter(|_| drag.drag_stopped() && !ui.clip_rect().contains(pointer)) {
        draft.put(point, piece);
    }
}

fn offer_uses(ui: &mut Ui, words: &Vocabulary, settings: &Settings, position: Position, commands: &mut Commands) {
    let start = |seats: Seats| StartGame::new(position, seats, settings.rules);
    let against = words.with("editor-play", [("name", opponents::name(words, settings.level).into())]);
    let area = row(ui, 40.0);
    if Button::answer(against).primary(true).show(ui, area) {
        commands.write_message(start(Seats::person_against(position.turn(), Seat::Engine(settings.strength()))));
    }
    let (left, right) = row(ui, 36.0).split_left_right_at_fraction(0.5);
    if Button::answer(words.get("menu-two-players")).show(ui, left.with_max_x(left.right() - 3.0)) {
        commands.write_message(start(Seats::default()));
    }
    if Button::answer(words.get("editor-study")).show(ui, right.with_min_x(right.left() + 3.0)) {
        commands.write_message(EnterMode::study(Game::new(*position)));
    }
}
