//! A review: its progress, then the graph, the turning points, and what the coach says of the move on the board.

use bevy_egui::egui::{Align2, Color32, Id, Rect, ScrollArea, Ui, vec2};
use xiangqi_coach::{Note, Reason, Review, Verdict};
use xiangqi_rules::Side;

use super::{graph, move_list, take_bottom, take_top};
use crate::{
    coach::{Retry, ReviewOrder},
    game::Edit,
    ui::{
        Desk,
        theme::{CORNER, GOLD, GOOD_TEXT, MUTED, RAISED, RED_TEXT, TEXT, bold, plain},
        verdicts,
        widgets::{Button, Icon, columns, fitted, paragraph, progress_bar, region, row, tile, tool_button, write},
    },
};

const CARD_HEIGHT: f32 = 146.0;

/// Whether there are moves, and no review of them either made or under way.
pub(super) fn is_due(desk: &Desk) -> bool {
    let reviewing = &desk.coach.reviewing;
    desk.rules.line().len() > 1 && reviewing.review().is_none() && reviewing.share_done().is_none()
}

pub(super) fn show(ui: &mut Ui, mut free: Rect, desk: &mut Desk) {
    let order = match (desk.coach.reviewing.share_done(), desk.coach.reviewing.review()) {
        (None, Some(review)) => findings(ui, &mut free, desk, review),
        (share, _) => invitation(&mut region(ui, "invitation", take_top(&mut free, 112.0)), desk, share),
    };
    desk.send.review.write_batch(order);
    if free.height() > 62.0 {
        move_list::show(&mut region(ui, "moves", free), desk);
    }
}

fn invitation(ui: &mut Ui, desk: &Desk, share: Option<f32>) -> Option<ReviewOrder> {
    ui.add_space(6.0);
    let Some(share) = share else {
        paragraph(
            ui,
            desk.words.get(if is_due(desk) { "review-invitation" } else { "review-no-moves" }),
            plain(13.5),
            MUTED,
        );
        let (area, button) = (row(ui, 36.0), Button::answer(desk.words.get("review-start")).primary(true));
        return (is_due(desk) && button.show(ui, area)).then_some(ReviewOrder::Start);
    };
    paragraph(ui, desk.words.with("review-progress", [("percent", ((100.0 * share) as u8).into())]), plain(14.0), TEXT);
    let (bar, area) = (row(ui, 8.0), row(ui, 34.0).translate(vec2(0.0, 6.0)));
    progress_bar(ui.painter(), bar, share, GOLD);
    Button::answer(desk.words.get("review-cancel")).show(ui, area).then_some(ReviewOrder::Cancel)
}

fn findings(ui: &mut Ui, free: &mut Rect, desk: &Desk, review: &Review) -> Option<ReviewOrder> {
    let (reviewing, ply) = (&desk.coach.reviewing, desk.rules.moves().len());
    let shared = reviewing.plies_shared_with(desk.rules.moves().iter().copied());
    let height = (0.17 * free.height()).round();
    let pointed = graph::show(ui, take_top(free, height), review, Some(shared));
    accuracies(ui, take_top(free, 34.0), desk, review);
    let chosen = turning_points(ui, free, desk, review);
    let mut card = take_top(free, CARD_HEIGHT.min(free.height()));
    ui.painter().rect_filled(card, CORNER, RAISED);
    card = card.shrink2(vec2(12.0, 9.0));
    let order = match (reviewing.retry(), reviewing.note(&desk.rules)) {
        (Some(retry), _) => second_try(ui, card, desk, retry),
        (None, Some(note)) => verdict(ui, card, desk, note, ply - 1),
        (None, None) if ply == 0 => {
            say(ui, card, desk, (desk.words.get("review-done"), GOLD), desk.words.get("review-how"), &[])
        }
        (None, None) => {
            let back = [("review-back", ReviewOrder::Show(shared + 1)), ("review-this-line", ReviewOrder::Start)];
            say(ui, card, desk, (desk.words.get("review-variation"), MUTED), desk.words.get("review-off-line"), &back)
        }
    };
    pointed.filter(|&pointed| pointed != ply || shared != ply).or(chosen).map(ReviewOrder::Show).or(order)
}

fn accuracies(ui: &Ui, area: Rect, desk: &Desk, review: &Review) {
    let painter = ui.painter();
    for (cell, side) in columns(area, 2, 8.0).zip(Side::ALL) {
        let Some(percent) = review.accuracy(side) else { continue };
        let text = desk.words.with(
            "review-accuracy",
            [("side", desk.words.side(side).into()), ("percent", (percent.round() as u8).into())],
        );
        let colour = if side == Side::Red { RED_TEXT } else { TEXT };
        write(painter, cell.left_top(), Align2::LEFT_TOP, fitted(painter, &text, bold(13.0), colour, cell.width()));
        let mut left = cell.left_bottom();
        for verdict in [Verdict::Blunder, Verdict::Mistake, Verdict::Inaccuracy] {
            let count =
                review.notes.iter().filter(|note| (note.position.turn(), note.verdict) == (side, verdict)).count();
            let (text, colour) = (
                format!("{} {count}", verdicts::sign(verdict)),
                if count == 0 { MUTED } else { verdicts::colour(verdict) },
            );
            left.x = painter.text(left, Align2::LEFT_BOTTOM, text, plain(12.5), colour).right() + 12.0;
        }
    }
}

/// "12… H8+7"
fn numbered(desk: &Desk, note: &Note) -> String {
    let written = desk.words.written(desk.settings.notation, &note.position, note.played.first);
    format!("{}{} {written}", note.position.move_number(), ['.', '…'][note.position.turn().index()])
}

fn turning_points(ui: &Ui, free: &mut Rect, desk: &Desk, review: &Review) -> Option<usize> {
    let places = Some(review.turning_points()).filter(|places| !places.is_empty())?;
    let (shown, mut chosen) = (desk.coach.reviewing.note(&desk.rules), None);
    for (cell, place) in columns(take_top(free, 30.0), 3, 5.0).zip(places) {
        let note = &review.notes[place];
        chosen = tile(ui, cell, Id::new(("turning point", place)), shown == Some(note)).then_some(place + 1).or(chosen);
        let label = fitted(
            ui.painter(),
            &numbered(desk, note),
            plain(12.5),
            verdicts::colour(note.verdict),
            cell.width() - 6.0,
        );
        write(ui.painter(), cell.center(), Align2::CENTER_CENTER, label);
    }
    chosen
}

fn verdict(ui: &mut Ui, area: Rect, desk: &Desk, note: &Note, ply: usize) -> Option<ReviewOrder> {
    let title = format!("{}  ·  {}", numbered(desk, note), desk.words.verdict(note.verdict));
    let choices =
        [("practice-retry", ReviewOrder::TryAgain(ply)), ("review-better-line", ReviewOrder::ShowBetterLine(ply))];
    // The better move is kept back where it can be, for the player to find.
    let text = match &note.reason {
        Some(Reason::Allows(tactic)) => desk.words.tactic("note-allows", desk.settings.notation, tactic),
        _ => desk.words.explanation(desk.settings.notation, note),
    };
    say(
        ui,
        area,
        desk,
        (title, verdicts::colour(note.verdict)),
        text,
        if note.verdict.is_fault() { &choices } else { &[] },
    )
}

/// A wrong try is told what it allows, and never what it misses.
fn second_try(ui: &mut Ui, area: Rect, desk: &Desk, retry: &Retry) -> Option<ReviewOrder> {
    let (words, back) = (&desk.words, ("review-back", ReviewOrder::Show(retry.ply + 1)));
    let (title, colour, text) = match &retry.last_try {
        None => (
            "review-find",
            GOLD,
            words.with("review-find-detail", [("side", words.side(desk.rules.position().turn()).into())]),
        ),
        Some(note) if !note.verdict.is_fault() => {
            let praise = words.get(if note.verdict == Verdict::Best { "note-best" } else { "review-good-too" });
            return say(ui, area, desk, (words.get("practice-right"), GOOD_TEXT), praise, &[back]);
        }
        Some(Note { reason: Some(Reason::Allows(tactic)), .. }) => {
            ("practice-wrong", RED_TEXT, words.tactic("note-allows", desk.settings.notation, tactic))
        }
        Some(_) => ("practice-wrong", RED_TEXT, words.get("miss-inferior")),
    };
    say(
        ui,
        area,
        desk,
        (words.get(title), colour),
        text,
        &[back, ("review-better-line", ReviewOrder::ShowBetterLine(retry.ply))],
    )
}

fn say(
    ui: &mut Ui,
    mut area: Rect,
    desk: &Desk,
    (title, colour): (String, Color32),
    text: String,
    choices: &[(&str, ReviewOrder)],
) -> Option<ReviewOrder> {
    let title = fitted(ui.painter(), &title, bold(14.5), colour, area.width());
    write(ui.painter(), take_top(&mut area, 15.0).left_top(), Align2::LEFT_TOP, title);
    let buttons = if choices.is_empty() { Rect::NOTHING } else { take_bottom(&mut area, 32.0) };
    ScrollArea::vertical()
        .min_scrolled_height(0.0)
        .show(&mut region(ui, "saying", area), |ui| paragraph(ui, text, plain(13.5), TEXT));
    let cells = columns(buttons, choices.len(), 6.0).zip(choices);
    cells.fold(None, |chosen, (cell, &(name, order))| {
        Button::answer(desk.words.get(name)).show(ui, cell).then_some(order).or(chosen)
    })
}

pub(super) fn actions(ui: &Ui, area: Rect, desk: &mut Desk) {
    let (review, mut cells) = (desk.coach.reviewing.review(), columns(area, 3, 0.0));
    let mut button = |icon, name, is_enabled| {
        cells.next().is_some_and(|cell| tool_button(ui, cell, icon, desk.words.get(name), is_enabled))
    };
    let here = desk.coach.reviewing.plies_shared_with(desk.rules.moves().iter().copied());
    let notes = (1..).zip(review.iter().flat_map(|review| &review.notes));
    let faults: Vec<usize> = notes.filter(|(_, note)| note.verdict.is_fault()).map(|(ply, _)| ply).collect();
    let neighbours = [
        (Icon::Previous, "review-previous", faults.iter().rfind(|&&ply| ply < here)),
        (Icon::Next, "review-next", faults.iter().find(|&&ply| ply > here)),
    ];
    for (icon, name, ply) in neighbours {
        let is_clicked = button(icon, name, ply.is_some());
        desk.send.review.write_batch(ply.filter(|_| is_clicked).map(|&ply| ReviewOrder::Show(ply)));
    }
    if let (true, Some(review)) = (button(Icon::Save, "review-save", review.is_some()), review) {
        let mut record = desk.rules.record().clone();
        review.write_into(&mut record, &desk.words.accuracies(review), |note| {
            desk.words.remark(desk.settings.notation, note)
        });
        desk.send.edit.write(Edit::Annotate(record.into()));
    }
}
