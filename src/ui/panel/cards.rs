//! Questions and the result, as cards at the foot of the move list. They never cover the board.

use bevy_egui::egui::{Align2, Id, Rect, ScrollArea, Ui, vec2};
use xiangqi_coach::Reason;
use xiangqi_rules::{Outcome, Side};

use super::Tab;
use crate::{
    board::Scene,
    game::{Action, Question, Screen, Seat, Standing, StartGame},
    ui::{
        Desk, explanation, opponents,
        pages::{Page, friends},
        theme::{GOLD, MUTED, TEXT, bold, plain},
        widgets::{Button, card, columns, fitted, paragraph, region, row, seal, write},
    },
};

const STAMP_SECONDS: f32 = 0.22;
const BUTTON_ROW: f32 = 36.0;
/// A card's margins, and the space between its parts.
const PADDING: f32 = 28.0;
const GAP: f32 = 8.0;

/// Returns the card's height, if there is a card.
pub(super) fn show(ui: &mut Ui, free: Rect, desk: &mut Desk) -> Option<f32> {
    let question = desk.question.get().filter(|question| question.for_computer(*desk.seats).is_none());
    // A card waits for the last move to land, but does not blink away while the game is looked through.
    let has_landed = desk.pacing.settled_since().is_some()
        || ui.data(|data| data.get_temp(Id::new("landed"))) == Some(desk.rules.revision());
    let outcome = desk.rules.outcome();
    if !has_landed
        || desk.flourish.scene().is_some_and(Scene::ends_the_game)
        || (question.is_none() && outcome.is_none())
    {
        return None;
    }
    ui.data_mut(|data| data.insert_temp(Id::new("landed"), desk.rules.revision()));

    // A card is laid out from its top, so it takes a pass to learn where that is.
    let height = ui.data(|data| data.get_temp(Id::new("card height"))).unwrap_or(0.0f32);
    let mut place = region(ui, "card", free.with_min_y(free.bottom() - height));
    let area = card(&mut place, GOLD, |ui| match (question, outcome) {
        (Some(question), _) => ask(ui, desk, question, free.height() - PADDING),
        (None, Some(outcome)) => announce(ui, desk, outcome, free.height() - PADDING),
        (None, None) => {}
    });
    if (area.height() - height).abs() > 0.5 {
        ui.data_mut(|data| data.insert_temp(Id::new("card height"), area.height()));
        ui.ctx().request_discard("a card has changed its height");
    }
    Some(area.height())
}

fn ask(ui: &mut Ui, desk: &mut Desk, question: Question, room: f32) {
    let words = &desk.words;
    let both = |id, side: Side| {
        words.with(id, [("name", desk.player_name(side).into()), ("other", desk.player_name(!side).into())])
    };
    let yes_or_no = |yes, no| vec![(yes, Action::Answer(true)), (no, Action::Answer(false))];
    let (text, answers) = match question {
        Question::Resign(_) if desk.seats.lone_human().is_some() => {
            (words.get("ask-resign"), yes_or_no("answer-resign", "answer-play-on"))
        }
        Question::Resign(side) => (both("ask-resign-named", side), yes_or_no("answer-resign", "answer-play-on")),
        Question::Draw { by } => (both("ask-draw", by), yes_or_no("answer-accept", "answer-decline")),
        Question::TakeBack { by } => (both("ask-take-back", by), yes_or_no("answer-allow", "answer-decline")),
        Question::NobodyCanWin => (words.get("ask-nobody-can-win"), yes_or_no("answer-offer-draw", "answer-play-on")),
        Question::Paused => (words.get("ask-paused"), vec![("answer-resume", Action::Answer(true))]),
        Question::LosingMove(mv) => {
            let written = desk.words.written(desk.settings.notation, desk.rules.position(), mv);
            let answers = vec![("answer-vary", Action::Answer(false)), ("answer-play-anyway", Action::Answer(true))];
            (words.with("ask-losing-move", [("move", written.into())]), answers)
        }
        Question::Blunder(mv) => {
            let written = desk.words.written(desk.settings.notation, desk.rules.position(), mv);
            let reason = match desk.coach.guard.warning.as_ref().and_then(|note| note.reason) {
                Some(Reason::Allows(tactic)) => words.tactic("ask-blunder-allows", desk.settings.notation, &tactic),
                Some(Reason::Misses(_)) => words.get("ask-blunder-misses"),
                None => words.get("ask-blunder-costs"),
            };
            let answers =
                vec![("answer-look-again", Action::Answer(false)), ("answer-play-anyway", Action::Answer(true))];
            (words.with("ask-blunder", [("move", written.into()), ("reason", reason.into())]), answers)
        }
        Question::Ruling(outcome) => {
            let mut answers = yes_or_no("answer-accept", "answer-play-on");
            answers.splice(1..1, outcome.winner().map(|_| ("answer-agree-draw", Action::OfferDraw)));
            (words.with("ask-ruling", [("result", desk.headline(outcome).into())]), answers)
        }
    };
    scrolling(ui, room - BUTTON_ROW - GAP, |ui| {
        paragraph(ui, text, plain(14.5), TEXT);
        if matches!(question, Question::Ruling(_)) {
            explain_repetition(ui, desk);
        }
    });
    if let Some(action) = buttons(ui, desk, &answers) {
        desk.act(action);
    }
}

fn announce(ui: &mut Ui, desk: &mut Desk, outcome: Outcome, room: f32) {
    let stamp = match outcome.winner() {
        None => "和",
        Some(winner) if desk.seats.lone_human() == Some(!winner) => "负",
        Some(_) => "胜",
    };
    let top = row(ui, 38.0);
    // It comes down from above, in steps, since each size needs its own glyph.
    let height = 1.0 - pressed(ui, desk).powi(3);
    let mut painter = ui.painter().clone();
    painter.set_opacity(1.0 - height);
    seal(&painter, top.left_center() + vec2(19.0, 0.0), 38.0 + 6.0 * (6.0 * height).round(), stamp);
    let headline = fitted(ui.painter(), &desk.headline(outcome), bold(20.0), TEXT, top.width() - 50.0);
    write(ui.painter(), top.left_center() + vec2(50.0, 0.0), Align2::LEFT_CENTER, headline);
    scrolling(ui, room - top.height() - BUTTON_ROW - 2.0 * GAP, |ui| {
        if desk.caution.repetition.is_some() {
            explain_repetition(ui, desk);
        }
        desk.mate_name().into_iter().for_each(|name| paragraph(ui, name, bold(14.0), GOLD));
        paragraph(ui, desk.words.reason(outcome), plain(13.5), MUTED);
        let pair = &desk.settings.friends;
        let score = pair.series.half_points_of(&desk.rules, Side::Red).and_then(|_| friends::score(&desk.words, pair));
        score.into_iter().for_each(|score| paragraph(ui, score, bold(14.0), GOLD));
        tell_ratings(ui, desk);
    });
    let choices: [(&str, fn(&mut Desk)); 3] = [
        ("result-rematch", |desk| _ = desk.send.start.write(StartGame::rematch(&desk.rules))),
        ("study-review", |desk| desk.study_in(Tab::Review)),
        ("result-new-game", |desk| {
            desk.go_to(Screen::Menu, if desk.seats.are_both_human() { Page::Friends } else { Page::Computer })
        }),
    ];
    buttons(ui, desk, &choices).into_iter().for_each(|chosen| chosen(desk));
}

/// What the result did to each rating, and an offer of the opponent that now matches it.
fn tell_ratings(ui: &mut Ui, desk: &mut Desk) {
    for (side, change) in Side::ALL.into_iter().zip(desk.rating.by_side) {
        let standing = desk.settings.rated_name(&desk.rules, side).and_then(|name| desk.settings.standings.get(&name));
        let (Some(change), Some(rating)) = (change, standing.and_then(|standing| standing.rating)) else { continue };
        let figures = format!("{rating} ({})", format!("{change:+}").replace('-', "−"));
        let whose = if desk.seats.are_both_human() { "rating-of-player" } else { "rating-of" };
        paragraph(
            ui,
            desk.words.with(whose, [("name", desk.player_name(side).into()), ("rating", figures.into())]),
            plain(13.5),
            TEXT,
        );
        let (Seat::Computer(played), Some(even)) = (desk.seats[!side], standing.and_then(Standing::match_for)) else {
            continue;
        };
        if even != played {
            let (area, offer) =
                (row(ui, 32.0), desk.words.with("rating-play", [("name", opponents::name(&desk.words, even).into())]));
            if Button::answer(offer).show(ui, area) {
                desk.settings.level = even;
                desk.send.start.write(StartGame::rematch(&desk.rules).seating(!side, Some(Seat::Computer(even))));
            }
        }
    }
}

/// From 0 when the result first appears to 1 when its seal is down.
fn pressed(ui: &Ui, desk: &mut Desk) -> f32 {
    // egui may lay a frame out twice.
    let (revision, step) =
        (desk.rules.revision(), if ui.ctx().current_pass_index() == 0 { desk.pacing.step() } else { 0.0 });
    let progress = ui.data_mut(|data| {
        let (about, progress): &mut (u64, f32) = data.get_temp_mut_or_default(Id::new("seal"));
        *progress = if std::mem::replace(about, revision) == revision {
            (*progress + step / STAMP_SECONDS).min(1.0)
        } else {
            0.0
        };
        *progress
    });
    if progress < 1.0 {
        desk.pacing.keep_animating();
    }
    progress
}

/// The grounds, a button that replays the cycle on the board, and the cycle move by move.
fn explain_repetition(ui: &mut Ui, desk: &mut Desk) {
    let Some(repetition) = &desk.caution.repetition else { return };
    paragraph(ui, desk.words.grounds(repetition, desk.seats.lone_human()), plain(13.5), GOLD);
    let replay = row(ui, 30.0);
    let wants_replay = Button::answer(desk.words.get("result-replay")).show(ui, replay);
    let first_ply = desk.rules.moves().len().saturating_sub(repetition.cycle().len()) + 1;
    let clicked = explanation::show(ui, desk, repetition, desk.rules.shown_ply().checked_sub(first_ply));
    if let Some(action) =
        clicked.map(|place| Action::Show(first_ply + place)).or(wants_replay.then_some(Action::ReplayCycle))
    {
        desk.act(action);
    }
}

/// As tall as its contents, up to a limit that does not depend on where the card was put in the last pass.
fn scrolling(ui: &mut Ui, tallest: f32, contents: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical()
        .auto_shrink([false, true])
        .min_scrolled_height(tallest)
        .max_height(tallest)
        .show(ui, contents);
}

/// A row of buttons, the first of them primary.
fn buttons<T: Copy>(ui: &mut Ui, desk: &Desk, choices: &[(&str, T)]) -> Option<T> {
    let cells = columns(row(ui, BUTTON_ROW), choices.len(), 6.0).zip(choices).enumerate();
    cells.fold(None, |chosen, (place, (cell, &(name, choice)))| {
        Button::answer(desk.words.get(name)).primary(place == 0).show(ui, cell).then_some(choice).or(chosen)
    })
}
