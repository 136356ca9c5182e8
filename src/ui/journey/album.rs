//! The album: the stretches, which stars fill with colour, the animals, the emblems of mates and the seals of openings.

use std::sync::LazyLock;

use bevy::prelude::{Commands, Res, ResMut};
use bevy_egui::egui::{Align, Align2, Color32, Painter, Rect, Stroke, StrokeKind, Ui, Vec2, accesskit::Role, vec2};
use xiangqi_cast::animal_of;
use xiangqi_coach::{mate_ids, opening_ids};
use xiangqi_engine::Level;
use xiangqi_journey::{STOPS_PER_STRETCH, Travels, stops};
use xiangqi_portraits::{Expression, Mood};
use xiangqi_scroll::{HEIGHT, STRETCHES, WIDTH};
use xiangqi_words::{Language, PieceNames, Words, capitalised};

use super::mounting::animal_character;
use crate::{
    profile::{Profile, Profiles},
    ui::{
        gallery::Gallery,
        navigation::{Navigate, Page},
        pages::Sheet,
        phrases::opponents,
        theme::{ACCENT, GOLD, INK, IVORY, IVORY_EDGE, MUTED, TEXT, bold, hex, plain},
        vocabulary::Vocabulary,
        widgets::{
            Button, Icon, centred, describe, fitted, grid, label, mate_emblem, mate_emblem_in_ink, name_in, paragraph,
            portrait, portrait_in_ink, row, seal, star,
        },
    },
};

const LEAF: Color32 = hex(0xefe2c0);
const SEAL_SIZE: f32 = 58.0;
const SEAL_CELL: Vec2 = vec2(108.0, 118.0);

/// Seals are cut in traditional characters, except for a reader of simplified ones.
static SEAL_WORDS: LazyLock<Words> = LazyLock::new(|| Words::new(Language::TraditionalChinese, PieceNames::Military));

pub(super) fn show(
    mut sheet: Sheet,
    words: Res<Vocabulary>,
    profiles: Res<Profiles>,
    mut gallery: ResMut<Gallery>,
    mut commands: Commands,
) {
    let profile = profiles.active();
    sheet.show("page-album", |ui| {
        if profile.journey.is_finished() {
            let area = row(ui, 46.0);
            if Button::new(words.get("album-finale")).icon(Icon::Play).primary(true).show(ui, area) {
                commands.write_message(Navigate::Open(Page::Finale));
            }
        }
        heading(ui, &words, "album-stretches", [profile.journey.total_stars(), 3 * stops().len()]);
        show_stretches(ui, &words, &profile.journey, &mut gallery);
        show_animals(ui, &words, profile);
        for (title, ids, earned) in [
            ("album-mates", Vec::from_iter(mate_ids()), &profile.album.mates),
            ("album-openings", Vec::from_iter(opening_ids()), &profile.album.openings),
        ] {
            heading(ui, &words, title, [ids.iter().filter(|&&id| earned.contains(id)).count(), ids.len()]);
            for (cell, id) in grid(ui, ids.len(), SEAL_CELL.x, |_| SEAL_CELL.y).into_iter().zip(ids) {
                let picture = show_leaf(ui, cell, &words, capitalised(&words.get(id)), earned.contains(id));
                match (title, earned.contains(id)) {
                    _ if !ui.is_rect_visible(picture) => {}
                    ("album-mates", true) => mate_emblem(ui.painter(), "album", picture.center(), SEAL_SIZE + 6.0, id),
                    ("album-mates", false) => mate_emblem_in_ink(ui.painter(), picture.center(), SEAL_SIZE + 6.0, id),
                    (_, is_earned) => {
                        let cut = if words.language == Language::SimplifiedChinese {
                            words.get(id)
                        } else {
                            SEAL_WORDS.get(id)
                        };
                        cut_seal(ui.painter(), picture, &cut, is_earned);
                    }
                }
            }
        }
    });
}

fn heading(ui: &mut Ui, words: &Words, id: &str, [earned, all]: [usize; 2]) {
    ui.add_space(6.0);
    paragraph(ui, format!("{}  ·  {earned} / {all}", words.get(id)), bold(16.0), GOLD);
    ui.add_space(-6.0);
    paragraph(ui, words.get(&format!("{id}-about")), plain(13.0), MUTED);
}

fn show_stretches(ui: &mut Ui, words: &Vocabulary, travels: &Travels, gallery: &mut Gallery) {
    let narrowest = if ui.available_width() < 600.0 { 150.0 } else { 240.0 };
    let cells = grid(ui, STRETCHES, narrowest, |width| (width * HEIGHT / WIDTH).round() + 28.0);
    for (stretch, cell) in cells.into_iter().enumerate().filter(|(_, cell)| ui.is_rect_visible(*cell)) {
        let earned: usize =
            stops().iter().filter(|stop| stop.stretch() == stretch).map(|stop| travels.stars(stop)).sum();
        let (all, (frame, foot)) = (3 * STOPS_PER_STRETCH, cell.split_top_bottom_at_y(cell.bottom() - 28.0));
        let front = match earned {
            0 => f32::MIN,
            _ if earned >= all => f32::MAX,
            _ => frame.left() + frame.width() * earned as f32 / all as f32,
        };
        gallery.paint(&ui.painter_at(frame), stretch, frame, front);
        if earned >= all {
            seal(ui.painter(), frame.right_top() + vec2(-22.0, 22.0), 30.0, animal_character(stretch, words.language));
        }
        let count = fitted(ui.painter(), &format!("{earned}/{all}"), plain(12.5), MUTED, 50.0);
        let count = label(ui, foot.right_center(), Align2::RIGHT_CENTER, count);
        star(ui.painter(), count.left_center() - vec2(10.0, 0.0), 13.0, earned > 0);
        let room = foot.with_max_x(count.left() - 22.0).size();
        let name = name_in(ui.painter(), &words.stretch_name(stretch), bold(13.0), TEXT, room, Align::Min);
        label(ui, foot.left_center(), Align2::LEFT_CENTER, name);
    }
}

fn show_animals(ui: &mut Ui, words: &Vocabulary, profile: &Profile) {
    heading(ui, words, "album-animals", [Level::all().filter(|&level| profile.has_beaten(level)).count(), STRETCHES]);
    for (stretch, (cell, level)) in grid(ui, STRETCHES, 92.0, |_| 108.0).into_iter().zip(Level::all()).enumerate() {
        let (is_beaten, place) = (profile.has_beaten(level), format!("album {stretch}"));
        let centre = show_leaf(ui, cell, words, opponents::name(words, level), is_beaten).center() + vec2(0.0, 6.0);
        if is_beaten {
            portrait(ui.painter(), &place, centre, 58.0, animal_of(level), Expression::of(Mood::Pleased));
            seal(ui.painter(), centre + vec2(24.0, 20.0), 24.0, animal_character(stretch, words.language));
        } else {
            portrait_in_ink(ui.painter(), &place, centre, 58.0, animal_of(level));
        }
    }
}

/// Paints a leaf of paper with a name at its foot, and returns the place of its picture.
fn show_leaf(ui: &Ui, cell: Rect, words: &Words, name: String, is_earned: bool) -> Rect {
    ui.painter().rect_filled(cell, 6.0, LEAF);
    let picture = Align2::CENTER_TOP.anchor_size(cell.center_top() + vec2(0.0, 10.0), Vec2::splat(SEAL_SIZE));
    let foot = cell.shrink(4.0).with_min_y(picture.bottom() + 2.0 + (SEAL_CELL.y - cell.height()) * 1.4);
    centred(ui.painter(), foot, &name, plain(12.0), INK);
    let said = words.with(if is_earned { "album-earned" } else { "album-not-yet" }, [("name", name.into())]);
    describe(ui, cell, ui.id().with(&said), Role::Label, |node| node.set_value(said.as_str()));
    picture
}

/// The characters run down in columns from the right. A seal that is not earned yet is only sketched.
fn cut_seal(painter: &Painter, area: Rect, name: &str, is_earned: bool) {
    // A long name says what the opening answers or turns into, which its seal leaves out.
    let name = name.split(['轉', '转']).next().unwrap_or(name);
    let name = if name.chars().count() > 5 { name.rsplit(['對', '对']).next().unwrap_or(name) } else { name };
    let ink = if is_earned { IVORY } else { IVORY_EDGE.gamma_multiply(0.55) };
    if is_earned {
        painter.rect_filled(area, 7.0, ACCENT);
    }
    painter.rect_stroke(area.shrink(3.0), 5.0, Stroke::new(1.2, ink), StrokeKind::Inside);
    let characters: Vec<char> = name.chars().collect();
    let columns: Vec<&[char]> = characters.chunks(characters.len().div_ceil(2).max(2)).collect();
    let inside = area.shrink(6.0);
    for (column, across) in columns.iter().zip(0u8..) {
        for (&character, down) in column.iter().zip(0u8..) {
            let share = vec2(
                1.0 - (f32::from(across) + 0.5) / columns.len() as f32,
                (f32::from(down) + 0.5) / column.len() as f32,
            );
            let size = if columns[0].len() > 2 { 15.0 } else { 20.0 };
            painter.text(inside.lerp_inside(share), Align2::CENTER_CENTER, character, plain(size), ink);
        }
    }
}
