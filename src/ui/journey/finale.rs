//! The end of the race: the scroll runs past from its beginning, and all twelve gather at the Dragon's gate.

use std::f32::consts::{PI, TAU};

use bevy::{
    math::curve::{Curve, EaseFunction},
    prelude::{Commands, DetectChanges, Local, Res, ResMut},
};
use bevy_egui::egui::{Align, Align2, Color32, Painter, Pos2, Rect, Stroke, Ui, Vec2, accesskit::Role, pos2, vec2};
use xiangqi_cast::animal_of;
use xiangqi_engine::Level;
use xiangqi_journey::stops;
use xiangqi_portraits::{Emblem, Expression, Mood};
use xiangqi_scroll::{HEIGHT, STRETCHES, WIDTH};

use super::mounting::{self, BROCADE};
use crate::{
    audio::Cue,
    frame::Pacing,
    profile::{Profile, Profiles},
    ui::{
        gallery::Gallery,
        navigation::Page,
        pages::Sheet,
        theme::{GOLD, GROUND, IVORY, MUTED, TEXT, bold, faded, hex, plain},
        vocabulary::Vocabulary,
        widgets::{centred, describe, emblem, fitted, label, name_in, portrait, seal, star},
    },
};

/// The times are in seconds from the start.
const SECONDS_A_STRETCH: f32 = 0.9;
const ARRIVAL: f32 = SECONDS_A_STRETCH * STRETCHES as f32;
const STAMPING: f32 = ARRIVAL + 1.2;
const END: f32 = STAMPING + 8.0;
const BURST_SECONDS: f32 = 1.7;
const SPARKS: [Color32; 4] = [hex(0xe03a26), hex(0xfff3c4), hex(0x2f8fd0), hex(0xe0559a)];

pub(super) fn show(
    mut sheet: Sheet,
    words: Res<Vocabulary>,
    profiles: Res<Profiles>,
    page: Res<Page>,
    mut time: Local<f32>,
    mut gallery: ResMut<Gallery>,
    mut pacing: ResMut<Pacing>,
    mut commands: Commands,
) {
    let ui = &sheet.place_to_the_edges();
    let before = if page.is_changed() { 0.0 } else { *time };
    // A click skips to the arrival. egui may lay a frame out twice.
    let skipped = if ui.input(|input| input.pointer.any_click()) && !page.is_changed() { ARRIVAL } else { 0.0 };
    let step = if ui.ctx().current_pass_index() == 0 { pacing.step() } else { 0.0 };
    *time = (before + step).max(skipped).min(END);
    if *time < END {
        pacing.keep_animating();
    }
    if page.is_changed() {
        commands.write_message(Cue::Tune(STRETCHES - 1));
    }
    if before < STAMPING && *time >= STAMPING {
        commands.write_message(Cue::Win);
    }

    let whole = ui.max_rect();
    let (mounted, foot) =
        whole.split_top_bottom_at_y(whole.bottom() - if sheet.layout().is_tall() { 190.0 } else { 132.0 });
    let picture = mounted.shrink2(vec2(0.0, BROCADE));
    let painter = ui.painter_at(picture);
    run_scroll_past(&painter, picture, *time, &mut gallery);
    paint_fireworks(&painter, picture, *time - ARRIVAL);
    paint_company(&painter, picture, *time, profiles.active().emblem.unwrap_or(Emblem::ALL[0]));
    mounting::paint(ui.painter(), mounted, false);
    ui.painter().rect_filled(foot, 0.0, GROUND);
    tell(ui, foot, &words, profiles.active(), *time);
    let back = Rect::from_min_size(picture.min + vec2(8.0, 8.0), vec2(44.0, 44.0));
    ui.painter().rect_filled(back, 9.0, GROUND);
    sheet.offer_way_back(ui, back);
}

fn run_scroll_past(painter: &Painter, picture: Rect, time: f32, gallery: &mut Gallery) {
    let scale = (picture.height() / HEIGHT).max(picture.width() / WIDTH);
    let size = vec2(WIDTH, HEIGHT) * scale;
    let travelled = EaseFunction::SineInOut.sample_clamped(time / ARRIVAL) * (STRETCHES - 1) as f32;
    for stretch in 0..STRETCHES {
        let centre = picture.center() + vec2((stretch as f32 - travelled) * size.x, 0.0);
        let frame = Rect::from_center_size(centre, size);
        if frame.shrink(1.0).intersects(picture) {
            gallery.paint(painter, stretch, frame, f32::MAX);
        } else if (0.0..2.0).contains(&(stretch as f32 - travelled)) {
            gallery.prepare(painter, stretch, frame, f32::MAX);
        }
    }
}

/// Each animal joins as its own stretch goes by, and the player stands in their midst.
fn paint_company(painter: &Painter, picture: Rect, time: f32, player: Emblem) {
    let is_narrow = picture.width() < 700.0;
    let in_a_row: f32 = if is_narrow { 6.0 } else { 13.4 };
    let size = (picture.width() / (in_a_row + 0.6)).min(104.0).round();
    let floor = picture.bottom() - 0.62 * size;
    let hop =
        |delay: f32| if time < END - 1.0 { 0.16 * size * (PI * (2.2 * time - delay)).sin().max(0.0) } else { 0.0 };
    for (level, place) in Level::all().zip(0u8..) {
        let risen = EaseFunction::BackOut.sample_clamped((time - (f32::from(place) + 0.4) * SECONDS_A_STRETCH) / 0.4);
        let (across, up) = match is_narrow {
            true => (f32::from(place % 6) - 2.5, f32::from(place / 6) * 1.1),
            false => (f32::from(place) - if place < 6 { 6.2 } else { 4.8 }, 0.0),
        };
        let lift = (up + 1.4) * size * (risen - 1.0) + up * size + hop(f32::from(place) * 0.35);
        let centre = pos2(picture.center().x + across * size, floor - lift);
        painter.circle(centre, 0.47 * size, IVORY, Stroke::new(1.5, GOLD));
        let (key, mood) = (format!("finale {place}"), Expression::of(Mood::Pleased));
        portrait(painter, &key, centre, 0.9 * size, animal_of(level), mood);
    }
    let centre = pos2(picture.center().x, floor - hop(0.0) - size * if is_narrow { 2.5 } else { 0.25 });
    painter.circle(centre, 0.6 * size + 4.0, IVORY, Stroke::new(3.0, GOLD));
    emblem(painter, centre, 1.2 * size, player);
}

/// The bursts are slow and small, so nothing flashes.
fn paint_fireworks(painter: &Painter, picture: Rect, time: f32) {
    for burst in 0..18u8 {
        let age = (time - 0.4 * f32::from(burst)) / BURST_SECONDS;
        if !(0.0..1.0).contains(&age) {
            continue;
        }
        let mut rng = fastrand::Rng::with_seed(burst.into()).fork();
        let centre: Pos2 = picture.lerp_inside(vec2(0.1 + 0.8 * rng.f32(), 0.12 + 0.3 * rng.f32()));
        let (reach, colour) = (80.0 + 60.0 * rng.f32(), SPARKS[usize::from(burst) % SPARKS.len()]);
        for spark in 0..54u8 {
            let way = Vec2::angled(TAU * f32::from(spark) / 54.0) * reach * [1.0, 0.55, 0.8][usize::from(spark % 3)];
            let at = |age: f32| centre + way * EaseFunction::CubicOut.sample_clamped(age) + vec2(0.0, 36.0 * age * age);
            let colour = faded(colour, 1.0 - age.powi(3));
            painter.line_segment([at(0.62 * age), at(age)], Stroke::new(1.6, colour));
            painter.circle_filled(at(age), 3.0, colour);
        }
    }
}

fn tell(ui: &Ui, foot: Rect, words: &Vocabulary, profile: &Profile, time: f32) {
    let mut painter = ui.painter().clone();
    let text = Rect::from_center_size(foot.center(), vec2(foot.width().min(820.0) - 28.0, foot.height() - 20.0));
    if time < ARRIVAL {
        return centred(&painter, text, &words.get("finale-road"), plain(20.0), MUTED);
    }
    let title =
        name_in(&painter, &words.get("finale-title"), bold(26.0), GOLD, text.size() - vec2(100.0, 0.0), Align::Center);
    let title = label(ui, text.center_top(), Align2::CENTER_TOP, title);
    let (story, count) = text.with_min_y(title.bottom()).split_top_bottom_at_y(text.bottom() - 22.0);
    centred(&painter, story, &words.get("finale-story"), plain(15.5), TEXT);
    describe(ui, story, ui.id().with("story"), Role::Label, |node| node.set_value(words.get("finale-story")));
    let stars = format!("{} / {}", profile.journey.total_stars(), 3 * stops().len());
    let stars = label(
        ui,
        count.center() + vec2(12.0, 0.0),
        Align2::CENTER_CENTER,
        fitted(&painter, &stars, bold(15.0), TEXT, 120.0),
    );
    star(&painter, stars.left_center() - vec2(15.0, 0.0), 20.0, true);
    // The seal comes down in steps, since each size needs its own glyph.
    let height = 1.0 - ((time - STAMPING + 0.25) / 0.25).clamp(0.0, 1.0).powi(3);
    painter.set_opacity(1.0 - height);
    seal(&painter, title.right_center() + vec2(28.0, 0.0), 36.0 + 8.0 * (6.0 * height).round(), &words.get("seal-win"));
}
