//! The one palette and the typefaces.

use std::sync::Arc;

use bevy_egui::egui::{
    self, Color32, Context, FontData, FontDefinitions, FontFamily, FontId, FontTweak, Stroke, TextStyle, vec2,
};
use xiangqi_rules::Side;

use crate::platform::{chinese_font, icon_font};

pub(super) const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

pub(super) const GROUND: Color32 = hex(0x17120f);
pub(super) const PANEL: Color32 = hex(0x241c17);
pub(super) const RAISED: Color32 = hex(0x33281f);
pub(super) const HOVERED: Color32 = hex(0x463729);
pub(super) const TEXT: Color32 = hex(0xf1e6d2);
pub(super) const MUTED: Color32 = hex(0xb3a28a);
pub(super) const DISABLED: Color32 = hex(0x5f5243);
pub(super) const ACCENT: Color32 = hex(0xb5362a);
pub(super) const ACCENT_HOVERED: Color32 = hex(0x9e2c21);
/// The seal of a lost game has this colour.
pub(super) const SLATE: Color32 = hex(0x566380);
pub(super) const GOLD: Color32 = hex(0xd9ab55);
pub(super) const JADE: Color32 = hex(0x1f7f5a);
pub(super) const RED_TEXT: Color32 = hex(0xf0917f);
pub(super) const HINT_TEXT: Color32 = hex(0x7fb0e6);
pub(super) const GOOD_TEXT: Color32 = hex(0x86cf9f);
pub(super) const AMBER_TEXT: Color32 = hex(0xf2a65a);
pub(super) const PAPER: Color32 = hex(0xebd19e);
pub(super) const RIVER: Color32 = hex(0xb7cdb6);
pub(super) const ARROW: Color32 = hex(0x1e60b0);
pub(super) const INK: Color32 = hex(0x4a2e16);
pub(super) const IVORY: Color32 = hex(0xfaedce);
pub(super) const IVORY_EDGE: Color32 = hex(0x9a7444);

pub(super) const CORNER: f32 = 11.0;

pub(super) const fn lacquer(side: Side) -> Color32 {
    hex(if matches!(side, Side::Red) { 0xb3241a } else { 0x1c1a19 })
}

/// A colour that lets what is under it show through. Blending is linear, so egui's own way would leave it too dark.
pub(super) fn faded(colour: Color32, opacity: f32) -> Color32 {
    let [red, green, blue, _] = colour.gamma_multiply(opacity.powf(1.0 / 2.2)).to_array();
    Color32::from_rgba_premultiplied(red, green, blue, (255.0 * opacity).round() as u8)
}

pub(super) fn plain(size: f32) -> FontId {
    FontId::proportional(size)
}

pub(super) fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

/// This face is for the few characters that are written large.
pub(super) fn brush(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("brush".into()))
}

pub(super) fn icons(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("icons".into()))
}

pub(super) fn install(ctx: &Context) {
    ctx.set_fonts(fonts());
    ctx.set_theme(egui::Theme::Dark);
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    ctx.all_styles_mut(|style| {
        style.text_styles.insert(TextStyle::Body, plain(14.0));
        style.spacing.item_spacing = vec2(8.0, 8.0);
        style.spacing.scroll = egui::style::ScrollStyle {
            bar_width: 6.0,
            floating_width: 3.0,
            dormant_handle_opacity: 0.35,
            ..egui::style::ScrollStyle::floating()
        };
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = 0.35;
        let visuals = &mut style.visuals;
        visuals.window_fill = GROUND;
        visuals.window_stroke = Stroke::new(1.0, HOVERED);
        visuals.override_text_color = Some(TEXT);
        visuals.extreme_bg_color = GROUND;
        visuals.selection.bg_fill = ACCENT;
        visuals.selection.stroke.color = GOLD;
        visuals.widgets.inactive.fg_stroke.color = MUTED;
        // A blinking cursor would keep the window drawing.
        visuals.text_cursor.blink = false;
    });
}

/// Kai is lighter and smaller on its body than the Latin face beside it.
pub(super) fn kai_tweak() -> FontTweak {
    FontTweak { scale: 1.08, ..FontTweak::default() }
}

fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    for (name, data) in [
        ("sans", FontData::from_static(include_bytes!("../../assets/fonts/sans.otf"))),
        ("sans-bold", FontData::from_static(include_bytes!("../../assets/fonts/sans-bold.otf"))),
        ("kai", FontData { font: chinese_font(), index: 0, tweak: kai_tweak() }),
        ("icons", FontData { font: icon_font(), index: 0, tweak: FontTweak::default() }),
        ("kai-bold", FontData::from_static(include_bytes!("../../assets/fonts/kai-bold.ttf"))),
    ] {
        fonts.font_data.insert(name.into(), Arc::new(data));
    }
    for (family, first) in [
        (plain(0.0).family, "sans"),
        (FontFamily::Monospace, "sans"),
        (bold(0.0).family, "sans-bold"),
        (brush(0.0).family, "kai-bold"),
    ] {
        fonts.families.insert(family, vec![first.into(), "kai".into()]);
    }
    fonts.families.insert(icons(0.0).family, vec!["icons".into(), "sans".into()]);
    fonts
}

#[cfg(test)]
mod tests {
    use super::*;

    fn contrast(text: Color32, ground: Color32) -> f32 {
        let [text, ground] = [text, ground]
            .map(egui::Rgba::from)
            .map(|light| 0.2126 * light.r() + 0.7152 * light.g() + 0.0722 * light.b() + 0.05);
        text.max(ground) / text.min(ground)
    }

    #[test]
    fn every_colour_of_text_has_a_contrast_of_four_and_a_half_on_every_ground_that_it_is_used_on() {
        let uses: [(&[Color32], &[Color32]); 4] = [
            (&[TEXT, MUTED, GOLD, RED_TEXT, HINT_TEXT, GOOD_TEXT, AMBER_TEXT], &[GROUND, PANEL, RAISED, HOVERED]),
            (&[TEXT, IVORY], &[ACCENT, ACCENT_HOVERED, DISABLED, lacquer(Side::Black)]),
            (&[GROUND], &[TEXT, IVORY]),
            (&[INK, lacquer(Side::Red), lacquer(Side::Black)], &[IVORY]),
        ];
        for (texts, grounds) in uses {
            for (&text, &ground) in texts.iter().flat_map(|text| grounds.iter().map(move |ground| (text, ground))) {
                assert!(contrast(text, ground) >= 4.5, "{text:?} on {ground:?}: {}", contrast(text, ground));
            }
        }
        assert!((contrast(Color32::WHITE, Color32::BLACK) - 21.0).abs() < 0.01);
    }
}
