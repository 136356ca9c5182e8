//! The card on which the coach speaks of the reviewed move on the board.

use bevy_egui::egui::{Align2, Color32, Rect, ScrollArea, Ui, vec2};
use xiangqi_coach::{Note, Reason, Verdict};

use crate::{
    coach::{Retry, ReviewOrder, Reviewing},
    play::Rules,
    ui::{
        phrases::{explanations, verdicts},
        theme::{CORNER, GOLD, GOOD_TEXT, MUTED, RAISED, RED_TEXT, TEXT, bold, plain},
        vocabulary::Vocabulary,
        widgets::{answers, control_height, fitted, label, paragraph, region, take_bottom, take_top},
    },
};

/// What the card says. Each choice comes with the id of its name.
struct Remark {
    title: String,
    colour: Color32,
    text: String,
    choices: Vec<(&'static str, ReviewOrder)>,
}

pub(super) fn show(
    ui: &mut Ui,
    area: Rect,
    words: &Vocabulary,
    rules: &Rules,
    reviewing: &Reviewing,
) -> Option<ReviewOrder> {
    let Remark { title, colour, text, choices } = choose_remark(words, rules, reviewing);
    ui.painter().rect_filled(area, CORNER, RAISED);
    let mut free = area.shrink2(vec2(12.0, 9.0));
    let title = fitted(ui.painter(), &title, bold(14.5), colour, free.width());
    label(ui, take_top(&mut free, 15.0).left_top(), Align2::LEFT_TOP, title);
    let buttons = (!choices.is_empty()).then(|| take_bottom(&mut free, control_height(ui, 32.0)));
    let scrolling = ScrollArea::vertical().min_scrolled_height(0.0);
    scrolling.show(&mut region(ui, "remark", free), |ui| paragraph(ui, text, plain(13.5), TEXT));
    answers(ui, buttons?, choices.into_iter().map(|(id, order)| (words.get(id), order)).collect(), false)
}

fn choose_remark(words: &Vocabulary, rules: &Rules, reviewing: &Reviewing) -> Remark {
    match (reviewing.retry(), reviewing.note(rules)) {
        (Some(retry), _) => on_retry(words, rules, retry),
        (None, Some(note)) => on_move(words, note, rules.moves().len() - 1, reviewing),
        (None, None) if rules.moves().is_empty() => {
            Remark { title: words.get("review-done"), colour: GOLD, text: words.get("review-how"), choices: Vec::new() }
        }
        (None, None) => {
            let shared = reviewing.plies_shared_with(rules.moves().iter().copied());
            let choices =
                vec![("review-back", ReviewOrder::Show(shared + 1)), ("review-this-line", ReviewOrder::Start)];
            Remark { title: words.get("review-variation"), colour: MUTED, text: words.get("review-off-line"), choices }
        }
    }
}

fn on_move(words: &Vocabulary, note: &Note, ply: usize, reviewing: &Reviewing) -> Remark {
    let choices =
        vec![("practice-retry", ReviewOrder::TryAgain(ply)), ("review-better-line", ReviewOrder::ShowBetterLine(ply))];
    let (verdict, colour, text) = match note.verdict {
        _ if reviewing.was_hard_to_find(ply) => (words.get("review-hard"), GOOD_TEXT, words.get("review-hard-detail")),
        Verdict::Best | Verdict::Good => (words.get("review-sound"), MUTED, explanations::of_note(words, note)),
        fault => (words.verdict(fault), verdicts::colour(fault), explanations::of_note(words, note)),
    };
    let luck = words.luck(reviewing.luck(), ply);
    let text = [text].into_iter().chain(luck).collect::<Vec<_>>().join(" ");
    Remark {
        title: format!("{verdict}  ·  {}", explanations::heading(words, note)),
        colour,
        text,
        choices: if note.verdict.is_fault() { choices } else { Vec::new() },
    }
}

/// A wrong try is told what it allows, and never what it misses.
fn on_retry(words: &Vocabulary, rules: &Rules, retry: &Retry) -> Remark {
    let mut choices = vec![
        ("review-back", ReviewOrder::Show(retry.ply + 1)),
        ("review-better-line", ReviewOrder::ShowBetterLine(retry.ply)),
    ];
    let (title, colour, text) = match &retry.last_try {
        None => (
            "review-find",
            GOLD,
            words.with("review-find-detail", [("side", words.side(rules.position().turn()).into())]),
        ),
        Some(note) if !note.verdict.is_fault() => {
            choices.truncate(1);
            (
                "practice-right",
                GOOD_TEXT,
                words.get(if note.verdict == Verdict::Best { "note-best" } else { "review-good-too" }),
            )
        }
        Some(Note { reason: Some(Reason::Allows(tactic)), .. }) => {
            ("practice-wrong", RED_TEXT, explanations::allowed(words, tactic))
        }
        Some(_) => ("practice-wrong", RED_TEXT, words.get("miss-inferior")),
    };
    Remark { title: words.get(title), colour, text, choices }
}
