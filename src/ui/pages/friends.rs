//! The options for a game between two people.

use bevy_egui::egui::{Rect, Ui, vec2};
use xiangqi_rules::{Kind, Piece, Side};
use xiangqi_words::Words;

use super::{settings::named_choice, terms};
use crate::{
    game::{Friends, Player, Seating, Settings, StartGame, TakeBacks},
    ui::{
        Desk,
        theme::{GOLD, bold},
        widgets::{Button, Icon, icon_button, note, paragraph, region, row, switch, text_field},
    },
};

pub(super) const LONGEST_NAME: usize = 24;

pub(in crate::ui) fn start(desk: &mut Desk) {
    desk.send.start.write(StartGame::between_friends(&desk.settings));
}

pub(in crate::ui) fn unnamed(words: &Words, player: Player) -> String {
    words.with("player-unnamed", [("number", (player as u8 + 1).into())])
}

fn names(words: &Words, friends: &Friends) -> [String; 2] {
    Player::BOTH.map(|player| match friends.names[player as usize].trim() {
        "" => unnamed(words, player),
        name => name.into(),
    })
}

/// "2½"
pub(in crate::ui) fn points(half_points: u32) -> String {
    match (half_points / 2, half_points % 2) {
        (whole, 0) => whole.to_string(),
        (0, _) => "½".into(),
        (whole, _) => format!("{whole}½"),
    }
}

/// "Lan 2 – 1 Minh", once there is a score.
pub(in crate::ui) fn score(words: &Words, friends: &Friends) -> Option<String> {
    let ([first, second], [a, b]) = (names(words, friends), friends.half_points().map(points));
    let arguments = [("first", first.into()), ("second", second.into()), ("a", a.into()), ("b", b.into())];
    (friends.half_points() != [0; 2]).then(|| words.with("series-score", arguments))
}

pub(in crate::ui) fn summary(desk: &Desk) -> String {
    let (words, friends) = (&desk.words, &desk.settings.friends);
    let [red, black] = [friends.red, friends.red.other()].map(|player| names(words, friends)[player as usize].clone());
    let players = match score(words, friends) {
        Some(score) => score,
        None if friends.names.iter().all(String::is_empty) => words.get("menu-two-players-detail"),
        None => words.with("game-between", [("red", red.into()), ("black", black.into())]),
    };
    terms::with_terms(words, players, friends.terms)
}

pub(super) fn show(ui: &mut Ui, desk: &mut Desk) {
    desk.edit_settings(|desk, Settings { friends, rules, .. }| {
        let words = &desk.words;
        name_players(ui, desk, friends);
        ui.add_space(6.0);
        choose_seating(ui, words, &mut friends.seating);
        let take_backs = [
            (TakeBacks::Free, "takebacks-free"),
            (TakeBacks::ByConsent, "takebacks-by-consent"),
            (TakeBacks::Off, "takebacks-off"),
        ];
        named_choice(ui, words, "setup-take-backs", &mut friends.take_backs, take_backs);
        switch(ui, words.get("setup-hints"), &mut friends.hints);
        switch(ui, words.get("setup-friendly-arbiter"), &mut friends.friendly_arbiter);
        note(ui, words.get("setup-friendly-arbiter-detail"));
        let names = names(words, friends);
        terms::show(ui, words, &mut friends.terms, rules, &names);
    });
}

pub(super) fn choose_seating(ui: &mut Ui, words: &Words, seating: &mut Seating) {
    let seatings = [
        (Seating::SideBySide, "seating-side-by-side"),
        (Seating::FaceToFace, "seating-face-to-face"),
        (Seating::Turning, "seating-turning"),
    ];
    named_choice(ui, words, "setup-seating", seating, seatings);
}

fn name_players(ui: &mut Ui, desk: &Desk, friends: &mut Friends) {
    let (words, top) = (&desk.words, ui.cursor().top());
    for player in Player::BOTH {
        let area = row(ui, 42.0);
        let side = if player == friends.red { Side::Red } else { Side::Black };
        desk.disc(Piece::new(side, Kind::General)).paint(ui.painter(), area.left_center() + vec2(20.0, 0.0), 40.0);
        let field = area.with_min_x(area.left() + 50.0).with_max_x(area.right() - 44.0);
        text_field(ui, field, &mut friends.names[player as usize], unnamed(words, player), LONGEST_NAME);
    }
    let swap = Rect::from_min_size((ui.max_rect().right() - 38.0, top + 27.0).into(), vec2(38.0, 38.0));
    if icon_button(ui, swap, Icon::Flip, words.get("setup-swap-colours"), true) {
        friends.red = friends.red.other();
    }
    if let Some(score) = score(words, friends) {
        let area = row(ui, 32.0);
        let (text, button) = area.split_left_right_at_x(area.right() - 112.0);
        paragraph(&mut region(ui, "score", text.translate(vec2(0.0, 6.0))), score, bold(14.0), GOLD);
        if Button::answer(words.get("series-reset")).show(ui, button) {
            friends.series.half_points = [0; 2];
        }
    }
}
