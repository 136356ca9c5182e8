//! What a study shows under its moves: the variations that can come next, the tools for annotating, and the comment.

use bevy::prelude::{Commands, Res, ResMut};
use bevy_egui::egui::{Frame, Margin, Rect, RichText, ScrollArea, TextBuffer, TextEdit, Ui, text::LayoutJob, vec2};
use xiangqi_record::{Glyph, NodeId};

use super::{
    more::{MoreMenu, Tools},
    space::Panel,
};
use crate::{
    frame::Projector,
    play::{Action, Edit, Rules},
    ui::{
        theme::{CORNER, GOLD, MUTED, RAISED, TEXT, plain},
        vocabulary::Vocabulary,
        widgets::{
            ButtonRow, Icon, LONGEST_TEXT, announce_field, chips, control_height, paragraph, region, take_bottom,
            with_whole_moves,
        },
    },
};

pub(super) fn show(
    mut panel: Panel,
    words: Res<Vocabulary>,
    rules: Res<Rules>,
    mut projector: ResMut<Projector>,
    mut more: ResMut<MoreMenu>,
    mut commands: Commands,
) {
    let ui = &mut panel.ui("notes");
    let (layout, free) = (panel.layout(), panel.contents());
    let height = control_height(ui, (0.24 * free.height()).round());
    if let Some(comment) = edit_comment(ui, take_bottom(free, height), &words, &rules) {
        commands.write_message(Edit::Comment(comment));
    }
    let mut tools = Tools::new(layout.is_phone, &mut more, || ButtonRow::new(ui, take_bottom(free, 28.0), 5, 2.0));
    let edits = [
        (Icon::Raise, "study-raise", Edit::Raise),
        (Icon::Lower, "study-lower", Edit::Lower),
        (Icon::Sign, "study-sign", Edit::Sign(next_sign(&rules))),
        (Icon::Mirror, "study-mirror", Edit::Mirror),
    ];
    for (icon, name, edit) in edits {
        if tools.offer(icon, words.get(name), rules.can_apply(&edit)) {
            commands.write_message(edit);
        }
    }
    // Only a key leaves the projector.
    if !layout.is_phone && tools.offer(Icon::Projector, words.get("study-projector"), true) {
        projector.0 = true;
    }
    if let Some(place) = choose_variation(ui, free, &words, &rules) {
        commands.write_message(Action::Follow(place));
    }
}

/// The signs take turns, and after the last there is none.
fn next_sign(rules: &Rules) -> Option<Glyph> {
    let signs = rules.record().glyphs(rules.shown_node());
    let present = Glyph::FOR_MOVES.iter().position(|sign| signs.contains(sign));
    Glyph::FOR_MOVES.get(present.map_or(0, |place| place + 1)).copied()
}

/// The moves that can come next are shown only where there is a choice.
fn choose_variation(ui: &mut Ui, free: &mut Rect, words: &Vocabulary, rules: &Rules) -> Option<usize> {
    let written = |(place, &node): (usize, &NodeId)| {
        Some((Some(place), words.move_text(rules.shown_position(), rules.record().arrival(node)?.1)))
    };
    let choices: Vec<_> = rules.continuations().iter().enumerate().filter_map(written).collect();
    if choices.len() < 2 {
        return None;
    }
    let rows = (choices.len().div_ceil(3) as f32).min(if free.height() < 200.0 { 1.0 } else { 2.5 });
    let area = take_bottom(free, (control_height(ui, 34.0) + 6.0) * rows - 4.0);
    let mut chosen = None;
    ScrollArea::vertical().min_scrolled_height(0.0).show(&mut region(ui, "variations", area), |ui| {
        ui.add_space(2.0);
        chips(ui, "choices", &mut chosen, &choices, 3);
    });
    chosen
}

/// Returns the comment's new words if they were changed.
fn edit_comment(ui: &mut Ui, area: Rect, words: &Vocabulary, rules: &Rules) -> Option<String> {
    let node = rules.shown_node();
    let prose = &rules.record().words(node);
    ui.painter().rect_filled(area, CORNER, RAISED);
    let inside = area.shrink2(vec2(10.0, 0.0));
    let show = |ui: &mut Ui| {
        if prose.chars().nth(LONGEST_TEXT).is_some() {
            paragraph(ui, words.get("study-comment-long"), plain(13.0), GOLD);
            paragraph(ui, prose, plain(14.0), TEXT);
            return None;
        }
        let (mut text, name) = (prose.to_owned(), words.get("study-comment"));
        let edit = TextEdit::multiline(&mut text).id_salt(node).hint_text(RichText::new(&name).color(MUTED));
        let edit = edit
            .font(plain(14.0))
            .frame(Frame::new().inner_margin(Margin::symmetric(0, 7)))
            .desired_rows(1)
            .desired_width(f32::INFINITY);
        let mut lay_out = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
            let job = LayoutJob::simple(text.as_str().into(), plain(14.0), TEXT, width);
            ui.painter().layout_job(with_whole_moves(ui.painter(), job))
        };
        let response = ui.add(edit.layouter(&mut lay_out).min_size(inside.size()).char_limit(LONGEST_TEXT));
        announce_field(ui, &response, &name, &text, LONGEST_TEXT, true);
        response.changed().then_some(text)
    };
    let scrolling = ScrollArea::vertical().id_salt(node).auto_shrink(false).min_scrolled_height(0.0);
    scrolling.show(&mut region(ui, "comment", inside), show).inner
}
