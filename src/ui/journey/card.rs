//! The card of the chosen stop: its story, its goal and the terms of its stars.

use bevy_egui::egui::{Align2, Rect, Shape, Stroke, Ui, Vec2, pos2, vec2};
use xiangqi_journey::{Stop, Travels};

use super::stops::Placing;
use crate::ui::{
    phrases::{opponents, stops},
    theme::{GOLD, MUTED, PANEL, TEXT, bold, plain},
    vocabulary::Vocabulary,
    widgets::{Button, fitted, label, shrunk, star, take_bottom, take_top},
};

pub(super) const STACKED_HEIGHT: f32 = 238.0;
const FLOATING_SIZE: Vec2 = vec2(700.0, 122.0);
const TERM_HEIGHT: f32 = 21.0;

/// The card lies at the foot of the picture and points at its stop. Returns whether its button was clicked.
pub(super) fn show_floating(
    ui: &Ui,
    placing: Placing,
    words: &Vocabulary,
    stop: &Stop,
    travels: &Travels,
    is_under_way: bool,
) -> bool {
    let (picture, target) = (placing.picture, placing.disc(stop).center().x);
    if !picture.x_range().contains(target) {
        return false;
    }
    let half = FLOATING_SIZE.x / 2.0;
    let middle = target.min(picture.right() - half - 38.0).max(picture.left() + half + 12.0).round();
    let overhang = if picture.height() < 600.0 { 9.0 } else { -10.0 };
    let area = Align2::CENTER_BOTTOM.anchor_size(pos2(middle, picture.bottom() + overhang), FLOATING_SIZE);
    let tip = pos2(target.clamp(area.left() + 28.0, area.right() - 28.0), area.top() - 11.0);
    ui.painter().add(Shape::convex_polygon(
        vec![tip, tip + vec2(13.0, 13.0), tip + vec2(-13.0, 13.0)],
        PANEL,
        Stroke::NONE,
    ));
    ui.painter().rect_filled(area, 14.0, PANEL);

    let (story, rest) = area.shrink2(vec2(18.0, 11.0)).split_left_right_at_x(area.left() + 290.0);
    let (terms, button) = rest.split_left_right_at_x(rest.right() - 124.0);
    tell_story(ui, story, words, stop);
    tell_terms(ui, terms.shrink2(vec2(16.0, 0.0)), words, stop, travels);
    offer_play(
        ui,
        Rect::from_center_size(button.center(), vec2(button.width(), 52.0)),
        words,
        stop,
        travels,
        is_under_way,
    )
}

/// The card has the room under the picture or beside it, in a compact window.
pub(super) fn show_stacked(
    ui: &Ui,
    area: Rect,
    words: &Vocabulary,
    stop: &Stop,
    travels: &Travels,
    is_under_way: bool,
) -> bool {
    let mut free = Rect::from_center_size(area.center(), vec2(area.width().min(520.0) - 28.0, area.height() - 10.0));
    tell_story(ui, take_top(&mut free, 82.0).translate(vec2(0.0, 3.0)), words, stop);
    let button = take_bottom(&mut free, 44.0);
    tell_terms(ui, free, words, stop, travels);
    offer_play(ui, button, words, stop, travels, is_under_way)
}

fn tell_story(ui: &Ui, area: Rect, words: &Vocabulary, stop: &Stop) {
    let (painter, width) = (ui.painter(), area.width());
    label(ui, area.min, Align2::LEFT_TOP, fitted(painter, &stops::caption(words, stop), bold(12.5), GOLD, width));
    let title = fitted(painter, &words.stop_title(stop), bold(19.0), TEXT, width);
    label(ui, area.min + vec2(0.0, 17.0), Align2::LEFT_TOP, title);
    let story = shrunk(painter, &stops::story(words, stop), plain(13.5), MUTED, area.size() - vec2(0.0, 45.0));
    label(ui, area.min + vec2(0.0, 45.0), Align2::LEFT_TOP, story);
}

/// Only the number of stars is kept, so with two it is not known which term was met. The stop itself shows the number.
fn tell_terms(ui: &Ui, area: Rect, words: &Vocabulary, stop: &Stop, travels: &Travels) {
    let (painter, width) = (ui.painter(), area.width() - 24.0);
    let goal = shrunk(
        painter,
        &words.goal(&stop.task),
        bold(13.5),
        TEXT,
        vec2(width, area.height() - 2.0 * TERM_HEIGHT - 4.0),
    );
    let terms = stops::terms(words, &stop.task).map(|term| fitted(painter, &term, plain(13.5), TEXT, width));
    let mut top = area.center().y - (goal.size().y + 2.0 * TERM_HEIGHT) / 2.0;
    for (text, count) in [goal].into_iter().chain(terms).zip([1, 3, 3]) {
        star(painter, pos2(area.left() + 8.0, top + 8.0), 16.0, travels.stars(stop) >= count);
        top = label(ui, pos2(area.left() + 24.0, top), Align2::LEFT_TOP, text).bottom() + 5.0;
    }
}

/// A stop that lies ahead offers its animal's game, which opens the road.
fn offer_play(ui: &Ui, area: Rect, words: &Vocabulary, stop: &Stop, travels: &Travels, is_under_way: bool) -> bool {
    let animal = || [("name", opponents::name(words, stop.level()).into())];
    let is_ahead = stop.number > travels.next().number;
    let button = match travels.is_open(stop) {
        false => Button::new(words.get("journey-ahead")).detail(words.with("journey-ahead-detail", animal())),
        true if is_under_way => Button::answer(words.get("menu-continue")).primary(true),
        true if is_ahead => Button::answer(words.get("journey-challenge")).primary(true),
        true => Button::answer(words.get("journey-play")).primary(true),
    };
    button.show(ui, area)
}
