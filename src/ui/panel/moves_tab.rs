//! What a study shows under its moves: the variations that can come next, and the comment.

use bevy::prelude::{Commands, Res};
use bevy_egui::egui::{Frame, Rect, RichText, ScrollArea, TextEdit, Ui, vec2};
use xiangqi_record::{NodeId, without_clock};

use super::space::Panel;
use crate::{
    play::{Action, Edit, Rules},
    ui::{
        theme::{CORNER, GOLD, MUTED, RAISED, TEXT, plain},
        vocabulary::Vocabulary,
        widgets::{LONGEST_TEXT, chips, paragraph, region, take_bottom},
    },
};

pub(super) fn show(mut panel: Panel, words: Res<Vocabulary>, rules: Res<Rules>, mut commands: Commands) {
    let ui = &mut panel.ui("notes");
    let free = panel.contents();
    let height = (0.24 * free.height()).round();
    if let Some(comment) = edit_comment(ui, take_bottom(free, height), &words, &rules) {
        commands.write_message(Edit::Comment(comment));
    }
    if let Some(place) = choose_variation(ui, free, &words, &rules) {
        commands.write_message(Action::Follow(place));
    }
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
    let area = take_bottom(free, 40.0 * (choices.len().div_ceil(3) as f32).min(2.5) - 6.0);
    let mut chosen = None;
    ScrollArea::vertical().min_scrolled_height(0.0).show(&mut region(ui, "variations", area), |ui| {
        ui.add_space(2.0);
        chips(ui, "choices", &mut chosen, &choices, 3);
    });
    chosen
}

/// Returns the whole new comment if it was changed. A clock's reading stays at its head, unseen.
fn edit_comment(ui: &mut Ui, area: Rect, words: &Vocabulary, rules: &Rules) -> Option<String> {
    let node = rules.shown_node();
    let whole = rules.record().comment(node);
    let prose = without_clock(whole);
    ui.painter().rect_filled(area, CORNER, RAISED);
    let inside = area.shrink2(vec2(10.0, 7.0));
    let show = |ui: &mut Ui| {
        if prose.chars().nth(LONGEST_TEXT).is_some() {
            paragraph(ui, words.get("study-comment-long"), plain(13.0), GOLD);
            paragraph(ui, prose, plain(14.0), TEXT);
            return None;
        }
        let (mut text, name) = (prose.to_owned(), words.get("study-comment"));
        let edit = TextEdit::multiline(&mut text).id_salt(node).hint_text(RichText::new(&name).color(MUTED));
        let edit = edit.font(plain(14.0)).frame(Frame::NONE).desired_rows(1).desired_width(f32::INFINITY);
        let response = ui.add(edit.min_size(inside.size()).char_limit(LONGEST_TEXT));
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(name));
        response.changed().then_some(text)
    };
    let scrolling = ScrollArea::vertical().id_salt(node).auto_shrink(false).min_scrolled_height(0.0);
    let text = scrolling.show(&mut region(ui, "comment", inside), show).inner?;
    let clock = whole[..whole.len() - prose.len()].trim_end();
    let gap = if clock.is_empty() || text.is_empty() { "" } else { " " };
    Some(format!("{clock}{gap}{text}"))
}
