//! The map: the scroll between its two bars, and the ways to move along it.

use std::time::Duration;

use bevy::prelude::{Commands, Res, ResMut};
use bevy_egui::egui::{Align2, CursorIcon, Key, Pos2, Rect, Sense, Ui, emath::GuiRounding, pos2, vec2};
use xiangqi_journey::{STOPS_PER_STRETCH, Travels, stops};
use xiangqi_scroll::{HEIGHT, STRETCHES, WIDTH};

use super::{
    card,
    mounting::{self, BROCADE, ROLLER_WIDTH},
    road,
    stops::{self as stop_marks, Placing},
    strip,
    view::MapView,
};
use crate::{
    frame::Pacing,
    journey::{Challenge, RaceRequest},
    play::{Rules, tags},
    profile::Profiles,
    ui::{
        canvas::Canvas,
        gallery::Gallery,
        layout::Layout,
        navigation::{Navigate, Page},
        pages::Sheet,
        theme::{GOLD, GROUND, RAISED, TEXT, bold},
        vocabulary::Vocabulary,
        widgets::{Control, Icon, fitted, focus_ring, label, star},
    },
};

const BAR_HEIGHT: f32 = 54.0;
const LOW_CARD_WIDTH: f32 = 290.0;
/// In a short window the sky is cut off, so that the card still has room under the road.
const LEAST_WIDE_SCALE: f32 = 0.86;
/// The colour reaches this far ahead of the traveller.
const FLOOD_LEAD: f32 = 250.0;
/// Painting ahead waits until the program's start is over.
const FIRST_PAINTING: Duration = Duration::from_secs(2);

/// How the map shares out the window.
struct Parts {
    top: Rect,
    mounted: Rect,
    picture: Rect,
    strip: Rect,
    /// A compact window has a place apart for the stop's card. Elsewhere that floats over the picture.
    card: Option<Rect>,
    scale: f32,
}

impl Parts {
    fn of(ui: &Ui, layout: &Layout) -> Parts {
        let whole = ui.max_rect();
        let (top, rest) = whole.split_top_bottom_at_y(whole.top() + if layout.is_low() { 46.0 } else { BAR_HEIGHT });
        let (mut mounted, mut strip) = rest.split_top_bottom_at_y(rest.bottom() - strip::height(whole));
        let mut card = None;
        if layout.is_tall() {
            card = Some(mounted.with_min_y(mounted.bottom() - card::STACKED_HEIGHT));
            mounted.max.y -= card::STACKED_HEIGHT;
        } else if layout.is_low() {
            card = Some(rest.with_min_x(rest.right() - LOW_CARD_WIDTH));
            mounted.max.x -= LOW_CARD_WIDTH;
            strip.max.x -= LOW_CARD_WIDTH;
        }
        let silk = mounted.with_max_x(mounted.right() - if card.is_some() { 0.0 } else { ROLLER_WIDTH });
        let picture = silk.shrink2(vec2(0.0, BROCADE)).round_to_pixels(ui.pixels_per_point());
        let scale = (picture.height() / HEIGHT).max(if card.is_some() { 0.0 } else { LEAST_WIDE_SCALE });
        Parts { top, mounted, picture, strip, card, scale }
    }
}

/// While the menu rests, has the stretches painted that the map will open on.
pub(super) fn prepare(
    canvas: Res<Canvas>,
    profiles: Res<Profiles>,
    mut pacing: ResMut<Pacing>,
    mut gallery: ResMut<Gallery>,
) {
    if !pacing.has_reached(FIRST_PAINTING) {
        return;
    }
    let (ui, reached) = (canvas.ui("map", canvas.layout.screen), road::reached(&profiles.active().journey));
    let Parts { picture, scale, .. } = Parts::of(&ui, &canvas.layout);
    let span = picture.width() / scale;
    let left = (reached - span / 2.0).min(road::LENGTH - span).max(0.0);
    let placing = Placing::new(left, scale, picture);
    for (stretch, frame) in frames(placing).filter(|(_, frame)| frame.intersects(picture)) {
        gallery.prepare(ui.painter(), stretch, frame, placing.at(pos2(reached + FLOOD_LEAD, 0.0)).x);
    }
}

fn frames(placing: Placing) -> impl Iterator<Item = (usize, Rect)> {
    let corner = move |number: usize, y: f32| placing.at(pos2(WIDTH * number as f32, y));
    (0..STRETCHES).map(move |stretch| (stretch, Rect::from_min_max(corner(stretch, 0.0), corner(stretch + 1, HEIGHT))))
}

pub(super) fn show(
    mut sheet: Sheet,
    words: Res<Vocabulary>,
    profiles: Res<Profiles>,
    rules: Res<Rules>,
    mut view: ResMut<MapView>,
    mut gallery: ResMut<Gallery>,
    mut pacing: ResMut<Pacing>,
    mut commands: Commands,
) {
    let (ui, profile) = (&mut sheet.place_to_the_edges(), profiles.active());
    let travels = &profile.journey;
    let Parts { top, mounted, picture, strip: strip_area, card: stacked, scale } = Parts::of(ui, sheet.layout());
    view.set_span(picture.width() / scale);
    if take_input(ui, picture, scale, &mut view) {
        pacing.keep_animating();
    }
    let placing = Placing::new(view.left(), scale, picture);
    let front = view.walker() + FLOOD_LEAD;
    paint_stretches(ui, &words, placing, front, &mut gallery);
    let clicked = stop_marks::show(ui, &words, placing, profile, &view);

    mounting::paint(ui.painter(), mounted, stacked.is_none());
    // Once the map has arrived, the window is cleared to this colour, which costs a processor far less.
    for bar in [top, strip_area].into_iter().chain(stacked).filter(|_| ui.opacity() < 1.0) {
        ui.painter().rect_filled(bar, 0.0, GROUND);
    }
    mounting::paint_knobs(ui.painter(), mounted, stacked.is_none());
    sheet.offer_way_back(ui, Rect::from_center_size(top.left_center() + vec2(28.0, 0.0), vec2(44.0, 44.0)));
    if show_top_bar(ui, top, &words, travels) {
        commands.write_message(Navigate::Open(Page::Album));
    }

    let chosen = view.chosen();
    let is_own_game = tags::profile(rules.record(), chosen.task.start.turn()) == Some(profiles.active_id());
    let is_under_way = is_own_game && rules.is_in_progress() && tags::stop(rules.record()) == Some(&chosen.id);
    let asked = match stacked {
        Some(stacked) => card::show_stacked(ui, stacked, &words, chosen, travels, is_under_way),
        None => card::show_floating(ui, placing, &words, chosen, travels, is_under_way),
    };
    let is_entered = is_keyboard_free(ui) && ui.input(|input| input.key_pressed(Key::Enter));
    if asked || is_entered || clicked == Some(chosen.number) {
        match travels.is_open(chosen) {
            true if is_under_way => _ = commands.write_message(Navigate::ToGame),
            true => _ = commands.write_message(RaceRequest::Begin(Challenge::Stop(chosen))),
            false => view.choose_and_show(chosen.stretch() * STOPS_PER_STRETCH + STOPS_PER_STRETCH - 1),
        }
    } else if let Some(number) = clicked {
        view.choose(number);
    }
    if let Some(number) = strip::show(ui, strip_area, &words, travels, &view, picture.width() / scale) {
        view.choose_and_show(number);
    }
}

/// While a control has the focus, the arrows and Enter are for that.
fn is_keyboard_free(ui: &Ui) -> bool {
    ui.memory(|memory| memory.focused().is_none())
}

/// Returns whether the view has been set going.
fn take_input(ui: &Ui, picture: Rect, scale: f32, view: &mut MapView) -> bool {
    let response = ui.interact(picture, ui.id().with("scroll"), Sense::DRAG).on_hover_cursor(CursorIcon::Grab);
    // egui may lay a frame out twice.
    if ui.ctx().current_pass_index() > 0 {
        return false;
    }
    let wheel = ui.input(|input| input.smooth_scroll_delta.x + input.smooth_scroll_delta.y);
    if response.dragged() || wheel != 0.0 {
        view.shift(-(response.drag_delta().x + 2.0 * wheel) / scale);
    }
    if response.drag_stopped() {
        view.fling(-ui.input(|input| input.pointer.velocity().x) / scale);
    }
    let (step, stretch, all) = (isize::from(is_keyboard_free(ui)), STOPS_PER_STRETCH as isize, stops().len() as isize);
    let keys = [
        (Key::ArrowLeft, -step),
        (Key::ArrowRight, step),
        (Key::PageUp, -stretch),
        (Key::PageDown, stretch),
        (Key::Home, -all),
        (Key::End, all),
    ];
    let steps: isize =
        keys.into_iter().map(|(key, steps)| steps * ui.input(|input| input.num_presses(key)) as isize).sum();
    if steps != 0 {
        view.choose_and_show(view.chosen().number.saturating_add_signed(steps));
    }
    steps != 0 || response.drag_stopped()
}

fn paint_stretches(ui: &Ui, words: &Vocabulary, placing: Placing, front: f32, gallery: &mut Gallery) {
    let painter = ui.painter_at(placing.picture);
    let front = placing.at(pos2(front, 0.0)).x;
    for (stretch, frame) in frames(placing) {
        if frame.intersects(placing.picture) {
            gallery.paint(&painter, stretch, frame, front);
            mounting::inscribe(&painter, stretch, frame, words.language);
        } else if frame.expand(0.6 * frame.width()).intersects(placing.picture) {
            gallery.prepare(&painter, stretch, frame, front);
        }
    }
}

/// Returns whether the album was asked for.
fn show_top_bar(ui: &Ui, bar: Rect, words: &Vocabulary, travels: &Travels) -> bool {
    let (painter, name) = (ui.painter(), words.get("page-album"));
    let count = format!("{} / {}", travels.total_stars(), 3 * stops().len());
    let count = fitted(painter, &count, bold(15.0), TEXT, 90.0);
    let size = vec2(count.size().x + 74.0, 44.0);
    let button = Align2::RIGHT_CENTER
        .anchor_size(bar.right_center() - vec2(if bar.width() > 600.0 { 36.0 } else { 4.0 }, 0.0), size);
    let (response, glow) = Control::button(&name).clickable(ui, button, ui.id().with("album"));
    painter.rect_filled(button.shrink(4.0), 18.0, RAISED.gamma_multiply(0.6 + 0.4 * glow));
    focus_ring(ui, &response, 18.0);
    star(painter, button.left_center() + vec2(22.0, 0.0), 20.0, true);
    label(ui, button.left_center() + vec2(37.0, 0.0), Align2::LEFT_CENTER, count);
    Icon::Book.paint(painter, button.right_center() - vec2(22.0, 0.0), 17.0, GOLD);

    let (left, right) = (bar.left() + 54.0, button.left());
    let title = fitted(painter, &words.get("page-journey"), bold(19.0), TEXT, right - left);
    let centre = Pos2::new(bar.center().x.min(right - title.size().x / 2.0 - 4.0), bar.center().y);
    label(ui, centre, Align2::CENTER_CENTER, title);
    response.on_hover_text(name).clicked()
}
