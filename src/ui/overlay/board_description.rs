//! The board for a screen reader: each point with what stands on it, which can be clicked, and the last move.

use bevy::prelude::{Commands, Res};
use bevy_egui::egui::{
    Id, Rect, Vec2,
    accesskit::{Action, Live, Role},
    pos2,
};
use xiangqi_rules::{Move, Point};
use xiangqi_words::capitalised;

use crate::{
    board::{BoardView, Selection, home_position, point_centre},
    frame::BoardOrientation,
    input::BoardPointer,
    play::CurrentGame,
    settings::Settings,
    ui::{canvas::Canvas, vocabulary::Vocabulary, widgets::describe},
};

pub(super) fn describe_board(
    canvas: Res<Canvas>,
    words: Res<Vocabulary>,
    view: Res<BoardView>,
    game: CurrentGame,
    selection: Res<Selection>,
    settings: Res<Settings>,
    orientation: Res<BoardOrientation>,
    mut commands: Commands,
) {
    let layout = &canvas.layout;
    let ui = canvas.ui("board", layout.board);
    let has_reader = canvas.ctx.accesskit_node_builder(ui.unique_id(), |node| {
        node.set_role(Role::Group);
        node.set_label(words.get("board-name"));
    });
    if has_reader.is_none() {
        return;
    }
    let on_screen = |point: Point| {
        let spot = home_position(point_centre(point), settings.view, *orientation, layout.board_frame()) / layout.zoom;
        pos2(spot.x, spot.y)
    };
    let size = Vec2::splat(layout.board.size().min_elem() / 14.0);
    // The points are read from the far left, as the player sees them.
    let mut points: Vec<Point> = Point::all().collect();
    points.sort_by_key(|point| [-point.rank(), point.file()].map(|step| step * orientation.near_side.forward()));
    for point in points {
        let id = Id::new(("point", point));
        describe(&ui, Rect::from_center_size(on_screen(point), size), id, Role::Button, |node| {
            node.set_label(match view.setup.and_then(|setup| words.introduce_piece(&setup, point)) {
                Some(name) => format!("{point}, {name}"),
                None => point.to_string(),
            });
            node.add_action(Action::Click);
            let can_come_here =
                |held: Point| game.awaits_person() && game.rules.position().check(Move::new(held, point)).is_ok();
            match selection.held {
                Some(held) if held == point => node.set_description(words.get("board-point-held")),
                Some(held) if can_come_here(held) => node.set_description(words.get("board-point-reachable")),
                _ => {}
            }
        });
        if ui.input(|input| input.has_accesskit_action_request(id, Action::Click)) {
            for step in BoardPointer::click(point) {
                commands.write_message(step);
            }
        }
    }
    describe(&ui, layout.board, Id::new("last move"), Role::Status, |node| {
        node.set_label(last_move(&words, &game).unwrap_or_default());
        node.set_live(Live::Polite);
    });
}

/// Gives "Red cannon from h2 to e2", with whatever the move took or showed.
fn last_move(words: &Vocabulary, game: &CurrentGame) -> Option<String> {
    let mv = *game.rules.shown_moves().last()?;
    let before = &game.rules.arbiter().positions()[game.rules.shown_ply() - 1];
    let victim = words.piece_with_side_on(before, mv.to());
    let id = if victim.is_some() { "board-last-capture" } else { "board-last-move" };
    let arguments = [
        ("piece", words.piece_with_side_on(before, mv.from())?.into()),
        ("from", mv.from().to_string().into()),
        ("to", mv.to().to_string().into()),
        ("victim", victim.into()),
    ];
    let find = game.rules.arbiter().finds()[game.rules.shown_ply() - 1];
    let shown = [("jieqi-turned-up", find.turned()), ("jieqi-taken-was", find.taken())]
        .map(|(id, piece)| Some(format!(" {}", words.with(id, [("piece", words.piece(piece?).into())]))));
    Some(capitalised(&words.with(id, arguments)) + &shown.into_iter().flatten().collect::<String>())
}
