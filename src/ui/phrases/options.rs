//! A game's options in a few words.

use xiangqi_record::{TimeControl, Timing};
use xiangqi_words::Words;

use super::{opponents, players};
use crate::settings::{Coaching, Friends, GameOptions, Hints, Seating, Settings, SideChoice};

pub(in crate::ui) fn side_id(choice: SideChoice) -> &'static str {
    match choice {
        SideChoice::Red => "side-red",
        SideChoice::Random => "setup-random",
        SideChoice::Black => "side-black",
    }
}

pub(in crate::ui) fn timing_id(timing: Timing) -> &'static str {
    match timing {
        Timing::Increment => "timing-increment",
        Timing::MoveLimit => "timing-move-limit",
        Timing::Countdown => "timing-countdown",
        _ => "timing-sudden-death",
    }
}

/// Gives "5+3".
pub(in crate::ui) fn clock(words: &Words, control: TimeControl) -> String {
    let (minutes, seconds) = (control.total.as_secs() / 60, control.per_move.as_secs());
    words.with(
        &format!("{}-short", timing_id(control.timing)),
        [("minutes", minutes.into()), ("seconds", seconds.into())],
    )
}

pub(in crate::ui) fn opponent_name(words: &Words, settings: &Settings) -> String {
    settings.outside_opponent().map_or_else(|| opponents::name_and_effort(words, settings.strength()), String::from)
}

pub(in crate::ui) fn against_computer(words: &Words, settings: &Settings) -> String {
    let id = if settings.outside_opponent().is_some() { "menu-engine-detail" } else { "menu-computer-detail" };
    let (side, name) = (words.get(side_id(settings.side)), opponent_name(words, settings));
    let players =
        words.with(id, [("side", side.into()), ("name", name.into()), ("level", settings.level.number().into())]);
    let summary = with_options(words, players, settings.against_computer);
    settings.practised_opening().map_or(summary.clone(), |id| format!("{summary} · {}", words.get(id)))
}

pub(in crate::ui) fn between_friends(words: &Words, friends: &Friends, half_points: [u32; 2]) -> String {
    let names = players::friends_names(words, friends);
    let [red, black] = [friends.red, friends.red.other()].map(|player| names[player as usize].clone());
    let players = match players::score(words, names, half_points) {
        Some(score) => score,
        None if friends.names.iter().all(String::is_empty) => words.get("menu-two-players-detail"),
        None => words.with("game-between", [("red", red.into()), ("black", black.into())]),
    };
    with_options(words, players, friends.options)
}

pub(in crate::ui) fn seating_id(seating: Seating) -> &'static str {
    match seating {
        Seating::SideBySide => "seating-side-by-side",
        Seating::FaceToFace => "seating-face-to-face",
        Seating::Turning => "seating-turning",
    }
}

pub(in crate::ui) fn help(words: &Words, coaching: Coaching) -> String {
    let has_warnings = coaching.marks_hanging || coaching.asks_before_blunder;
    words.get(match (coaching.hints != Hints::Off, has_warnings) {
        (false, false) => "help-none",
        (true, false) => "help-hints",
        (false, true) => "help-warnings",
        (true, true) => "help-all",
    })
}

/// Gives "Red · 10 min · No handicap".
pub(in crate::ui) fn terms_against_computer(words: &Words, settings: &Settings) -> String {
    let last = settings.practised_opening().map(|id| words.get(id));
    terms(words, words.get(side_id(settings.side)), settings.against_computer, last)
}

pub(in crate::ui) fn terms_between_friends(words: &Words, friends: &Friends) -> String {
    terms(words, words.get(seating_id(friends.seating)), friends.options, None)
}

fn terms(words: &Words, first: String, options: GameOptions, opening: Option<String>) -> String {
    let time = options.clock.map_or_else(|| words.get("setup-no-clock"), |control| clock(words, control));
    if !options.is_ordinary() {
        return [first, time].join(" · ");
    }
    let handicap = options.handicap.map(|handicap| words.get(&format!("handicap-{handicap}")));
    [first, time, opening.or(handicap).unwrap_or_else(|| words.get("setup-no-handicap"))].join(" · ")
}

fn with_options(words: &Words, players: String, options: GameOptions) -> String {
    let mut parts = Vec::from_iter((!options.is_ordinary()).then(|| words.get("jieqi-name")));
    parts.push(players);
    parts.extend(options.clock.map(|control| clock(words, control)));
    parts.extend(options.odds().map(|_| words.get("setup-handicap")));
    parts.join(" · ")
}
