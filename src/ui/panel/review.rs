//! A review: its progress, then its story, and on request the graph, the accuracies and the turning points.

use bevy::prelude::{Commands, Res};
use bevy_egui::egui::{Align2, Id, Rect, ScrollArea, Ui, vec2};
use xiangqi_coach::{Note, Review, Verdict};
use xiangqi_jobs::Judge;
use xiangqi_rules::Side;

use super::{
    graph, review_notes, review_story,
    space::{Panel, TOOLS_HEIGHT},
};
use crate::{
    coach::{ReviewOrder, Reviewing},
    play::{Edit, Rules},
    ui::{
        phrases::{explanations, verdicts},
        theme::{GOLD, MUTED, RED_TEXT, TEXT, bold, plain},
        vocabulary::Vocabulary,
        widgets::{
            Button, ButtonRow, Control, Icon, columns, control_height, fitted, label, paragraph, progress_bar, region,
            row, take_bottom, take_top, tile, write,
        },
    },
};

const NOTE_HEIGHT: f32 = 146.0;
const LEAST_NOTE_HEIGHT: f32 = 120.0;
/// The moves are left out if they would get no more height than this.
const LEAST_MOVES_HEIGHT: f32 = 62.0;

pub(super) fn show(
    mut panel: Panel,
    words: Res<Vocabulary>,
    rules: Res<Rules>,
    reviewing: Res<Reviewing>,
    mut commands: Commands,
) {
    let ui = &mut panel.ui("review");
    let free = panel.contents();
    let first_pass = reviewing.share_done().filter(|_| !reviewing.is_deepening());
    if first_pass.is_none() && reviewing.review().is_some() {
        name_judge(ui, take_top(free, 14.0), &words, &reviewing);
    }
    let order = match (first_pass, reviewing.review()) {
        (Some(share), _) => show_progress(&mut region(ui, "progress", take_top(free, 112.0)), &words, share),
        (None, None) => invite(&mut region(ui, "invitation", take_top(free, 112.0)), &words, reviewing.is_due(&rules)),
        (None, Some(review)) if !reviewing.shows_details => show_story(ui, free, &words, &rules, &reviewing, review),
        (None, Some(review)) => show_findings(ui, free, &words, &rules, &reviewing, review),
    };
    if let Some(order) = order {
        commands.write_message(order);
    }
    if free.height() <= LEAST_MOVES_HEIGHT {
        free.min.y = free.bottom();
    }
}

fn name_judge(ui: &Ui, area: Rect, words: &Vocabulary, reviewing: &Reviewing) {
    let naming = |id, name: &str| words.with(id, [("name", name.into())]);
    let text = match (reviewing.share_done(), reviewing.judge()) {
        (Some(share), _) => words.with("review-deepening", [("percent", ((100.0 * share) as u8).into())]),
        (None, Some(Judge::Outside(name))) => naming("review-judge", name),
        (None, Some(Judge::Both(name))) => naming("review-judges", name),
        (None, _) => words.get("review-judge-own"),
    };
    let colour = if reviewing.is_deepening() { GOLD } else { MUTED };
    label(ui, area.left_center(), Align2::LEFT_CENTER, fitted(ui.painter(), &text, plain(12.5), colour, area.width()));
}

fn invite(ui: &mut Ui, words: &Vocabulary, has_moves: bool) -> Option<ReviewOrder> {
    ui.add_space(6.0);
    paragraph(ui, words.get(if has_moves { "review-invitation" } else { "review-no-moves" }), plain(13.5), MUTED);
    let area = row(ui, 36.0);
    (has_moves && Button::answer(words.get("review-start")).primary(true).show(ui, area)).then_some(ReviewOrder::Start)
}

fn show_progress(ui: &mut Ui, words: &Vocabulary, share: f32) -> Option<ReviewOrder> {
    ui.add_space(6.0);
    paragraph(ui, words.with("review-progress", [("percent", ((100.0 * share) as u8).into())]), plain(14.0), TEXT);
    let (bar, area) = (row(ui, 8.0), row(ui, 34.0).translate(vec2(0.0, 6.0)));
    progress_bar(ui.painter(), bar, share, GOLD);
    Button::answer(words.get("review-cancel")).show(ui, area).then_some(ReviewOrder::Cancel)
}

/// The story leaves no room for the moves, since their signs are among the details.
fn show_story(
    ui: &mut Ui,
    free: &mut Rect,
    words: &Vocabulary,
    rules: &Rules,
    reviewing: &Reviewing,
    review: &Review,
) -> Option<ReviewOrder> {
    let area = take_top(free, free.height());
    if reviewing.retry().is_some() {
        return review_notes::show(
            ui,
            area.with_max_y(area.top() + NOTE_HEIGHT.min(area.height())),
            words,
            rules,
            reviewing,
        );
    }
    let (story, shown_ply) = (reviewing.story()?, reviewing.plies_shared_with(rules.moves().iter().copied()));
    let was_hard = story.1.best_move.is_some_and(|(place, _)| reviewing.was_hard_to_find(place));
    let tell = |ui: &mut Ui| review_story::show(ui, words, review, reviewing.luck(), story, was_hard, shown_ply);
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(&mut region(ui, "story", area), tell).inner
}

fn show_findings(
    ui: &mut Ui,
    free: &mut Rect,
    words: &Vocabulary,
    rules: &Rules,
    reviewing: &Reviewing,
    review: &Review,
) -> Option<ReviewOrder> {
    let (ply, shared) = (rules.moves().len(), reviewing.plies_shared_with(rules.moves().iter().copied()));
    // The note on the move comes first, and a low panel leaves out what would crowd it.
    let has_room = |free: &Rect, height: f32| free.height() - height >= LEAST_NOTE_HEIGHT;
    let height = control_height(ui, (0.17 * free.height()).round());
    let pointed = has_room(free, height)
        .then(|| graph::show(ui, take_top(free, height), &words.get("review-graph"), review, shared))
        .flatten();
    if has_room(free, 34.0) {
        show_accuracies(ui, take_top(free, 34.0), words, review);
    }
    let chosen = has_room(free, control_height(ui, 30.0))
        .then(|| show_turning_points(ui, free, words, review, reviewing.note(rules)))
        .flatten();
    let height = NOTE_HEIGHT.min(free.height());
    let order = review_notes::show(ui, take_top(free, height), words, rules, reviewing);
    let is_elsewhere = |&pointed: &usize| pointed != ply || shared != ply;
    pointed.filter(is_elsewhere).or(chosen).map(ReviewOrder::Show).or(order)
}

fn show_accuracies(ui: &Ui, area: Rect, words: &Vocabulary, review: &Review) {
    let painter = ui.painter();
    for (cell, side) in columns(area, 2, 8.0).zip(Side::ALL) {
        let Some(percent) = review.accuracy(side) else { continue };
        let text = words
            .with("review-accuracy", [("side", words.side(side).into()), ("percent", (percent.round() as u8).into())]);
        let colour = if side == Side::Red { RED_TEXT } else { TEXT };
        label(ui, cell.left_top(), Align2::LEFT_TOP, fitted(painter, &text, bold(13.0), colour, cell.width()));
        let mut left = cell.left_bottom();
        for verdict in [Verdict::Blunder, Verdict::Mistake, Verdict::Inaccuracy] {
            let count =
                review.notes.iter().filter(|note| note.position.turn() == side && note.verdict == verdict).count();
            let colour = if count == 0 { MUTED } else { verdicts::colour(verdict) };
            let text = format!("{} {count}", verdicts::sign(verdict));
            left.x = painter.text(left, Align2::LEFT_BOTTOM, text, plain(12.5), colour).right() + 12.0;
        }
    }
}

/// Returns the ply after the turning point that was clicked.
fn show_turning_points(
    ui: &Ui,
    free: &mut Rect,
    words: &Vocabulary,
    review: &Review,
    on_show: Option<&Note>,
) -> Option<usize> {
    let places = review.turning_points();
    if places.is_empty() {
        return None;
    }
    let mut chosen = None;
    for (cell, place) in columns(take_top(free, control_height(ui, 30.0)), 3, 5.0).zip(places) {
        let note = &review.notes[place];
        let text = match words.is_plain {
            true => words.with("review-move", [("number", note.position.move_number().into())]),
            false => explanations::heading(words, note),
        };
        let name = format!("{text}, {}", words.verdict(note.verdict));
        if tile(ui, cell, Id::new(("turning point", place)), Control::option(&name, on_show == Some(note))) {
            chosen = Some(place + 1);
        }
        let text = fitted(ui.painter(), &text, plain(12.5), verdicts::colour(note.verdict), cell.width() - 6.0);
        write(ui.painter(), cell.center(), Align2::CENTER_CENTER, text);
    }
    chosen
}

pub(super) fn show_actions(
    mut panel: Panel,
    words: Res<Vocabulary>,
    rules: Res<Rules>,
    reviewing: Res<Reviewing>,
    mut commands: Commands,
) {
    let (ui, review) = (panel.ui("actions"), reviewing.review());
    let area = take_bottom(panel.controls(), TOOLS_HEIGHT);
    if review.is_some() && !reviewing.shows_details {
        if Button::answer(words.get("review-details")).show(&ui, area.shrink2(vec2(0.0, 6.0))) {
            commands.write_message(ReviewOrder::ShowDetails(true));
        }
        return;
    }
    let mut buttons = ButtonRow::new(&ui, area, 4, 0.0);
    if buttons.tool(Icon::Book, words.get("review-story"), review.is_some()) {
        commands.write_message(ReviewOrder::ShowDetails(false));
    }
    let here = reviewing.plies_shared_with(rules.moves().iter().copied());
    let notes = (1..).zip(review.iter().flat_map(|review| &review.notes));
    let faults: Vec<usize> = notes.filter(|(_, note)| note.verdict.is_fault()).map(|(ply, _)| ply).collect();
    let neighbours = [
        (Icon::Previous, "review-previous", faults.iter().rfind(|&&ply| ply < here)),
        (Icon::Next, "review-next", faults.iter().find(|&&ply| ply > here)),
    ];
    for (icon, name, ply) in neighbours {
        if buttons.tool(icon, words.get(name), ply.is_some())
            && let Some(&ply) = ply
        {
            commands.write_message(ReviewOrder::Show(ply));
        }
    }
    if buttons.tool(Icon::Save, words.get("review-save"), review.is_some() && !reviewing.is_deepening())
        && let Some(review) = review
    {
        let mut record = rules.record().clone();
        review.write_into(&mut record, &words.accuracies(review), |note| words.remark(words.notation, note));
        commands.write_message(Edit::Annotate(record.into()));
    }
}
