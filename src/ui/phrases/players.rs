//! What the players of a game are called, and what is said of their results.

use xiangqi_coach::name_mate;
use xiangqi_record::{Game, NodeId};
use xiangqi_rules::{Outcome, Side, Variant};
use xiangqi_words::Words;

use super::opponents;
use crate::{
    play::{Rules, Seat, tags},
    profile::Profile,
    settings::{Friends, Player},
    storage::Collection,
    ui::widgets::excerpt,
};

/// A record from elsewhere may have a name of any length.
const LONGEST_NAME: usize = 120;

pub(in crate::ui) fn name(words: &Words, record: &Game, side: Side) -> String {
    let seats = tags::seats(record);
    match (seats[side], tags::name(record, side), tags::first_player(record)) {
        (Seat::Engine(strength), ..) => opponents::name_in(words, record, strength.level()),
        (_, Some(name), _) => excerpt(name, LONGEST_NAME).into(),
        _ if seats.lone_person().is_some() => words.get("player-you"),
        (_, None, Some(first_players_side)) => unnamed(words, Player::on(side, first_players_side)),
        (_, None, None) => words.side(side),
    }
}

pub(in crate::ui) fn unnamed(words: &Words, player: Player) -> String {
    words.with("player-unnamed", [("number", (player as u8 + 1).into())])
}

/// The first friend's name comes first.
pub(in crate::ui) fn friends_names(words: &Words, friends: &Friends) -> [String; 2] {
    Player::BOTH.map(|player| friends.name(player).map_or_else(|| unnamed(words, player), String::from))
}

pub(in crate::ui) fn profile_name(words: &Words, profile: &Profile) -> String {
    if profile.name.is_empty() { words.get("player-nameless") } else { profile.name.clone() }
}

pub(in crate::ui) fn rating(words: &Words, profile: &Profile, variant: Variant) -> String {
    let rating = profile.standing_in(variant).rating;
    let grade = rating.map_or_else(|| words.get("rating-none"), |rating| opponents::grade(words, rating));
    if variant == Variant::Jieqi { words.with("rating-jieqi", [("grade", grade.into())]) } else { grade }
}

/// Jieqi's is given only once there is one.
pub(in crate::ui) fn ratings(words: &Words, profile: &Profile) -> String {
    let is_told = |&variant: &Variant| variant == Variant::Xiangqi || profile.standing_in(variant).rating.is_some();
    let ratings: Vec<_> = Variant::ALL.into_iter().filter(is_told).map(|it| rating(words, profile, it)).collect();
    ratings.join(" · ")
}

/// A beginner is shown a number that only rises.
pub(in crate::ui) fn puzzle_standing(words: &Words, profile: &Profile) -> String {
    match profile.is_beginner() {
        true => words.with("puzzles-solved", [("count", profile.progress.puzzles_solved().into())]),
        false => words.with("puzzles-rating", [("rating", profile.progress.rating().to_string().into())]),
    }
}

pub(in crate::ui) fn file_name(words: &Words, collection: &Collection) -> String {
    let name = collection.file.as_ref().and_then(|file| file.file_name());
    name.map_or_else(|| words.get("trouble-pasted"), |name| name.display().to_string())
}

/// Gives a change as "+12" or "−8".
pub(in crate::ui) fn signed(change: i32) -> String {
    format!("{change:+}").replace('-', "−")
}

/// Gives half points as "2½".
pub(in crate::ui) fn points(half_points: u32) -> String {
    match (half_points / 2, half_points % 2) {
        (whole, 0) => whole.to_string(),
        (0, _) => "½".into(),
        (whole, _) => format!("{whole}½"),
    }
}

/// Gives "Lan 2 – 1 Minh", once there is a score.
pub(in crate::ui) fn score(words: &Words, [first, second]: [String; 2], half_points: [u32; 2]) -> Option<String> {
    let [a, b] = half_points.map(points);
    let arguments = [("first", first.into()), ("second", second.into()), ("a", a.into()), ("b", b.into())];
    (half_points != [0; 2]).then(|| words.with("series-score", arguments))
}

/// Gives "Lan wins".
pub(in crate::ui) fn headline(words: &Words, record: &Game, outcome: Outcome) -> String {
    let seats = tags::seats(record);
    match (outcome.winner(), seats.lone_person()) {
        (Some(winner), Some(person)) if winner == person => words.get("result-you-win"),
        (Some(winner), person) if person.is_some() || seats.are_both_people() => {
            words.with("result-win", [("side", name(words, record, winner).into())])
        }
        _ => words.result(outcome),
    }
}

/// The name of the mate that has ended the game, if it has one.
pub(in crate::ui) fn mate_name(words: &Words, rules: &Rules) -> Option<String> {
    Some(words.get(mate_id(rules)?))
}

pub(in crate::ui) fn mate_id(rules: &Rules) -> Option<&'static str> {
    name_mate(rules.position(), *rules.moves().last()?)?.id
}

/// Gives "Goat, level 3 · move 12". Where several people share the machine, it also says whose game it is.
pub(in crate::ui) fn game_summary(words: &Words, record: &Game, names_owner: bool) -> String {
    let seats = tags::seats(record);
    let names = Side::ALL.map(|side| tags::name(record, side).map(|name| excerpt(name, LONGEST_NAME).into_owned()));
    let owner = seats.lone_person().and_then(|side| names[side.index()].clone()).filter(|_| names_owner);
    let players = match (seats.0, names) {
        ([Seat::Engine(strength), _] | [_, Seat::Engine(strength)], _) => {
            let level = strength.level();
            let name = opponents::name_in(words, record, level);
            words.with("game-against-computer", [("name", name.into()), ("level", level.number().into())])
        }
        (_, [Some(red), Some(black)]) => words.with("game-between", [("red", red.into()), ("black", black.into())]),
        _ => words.get("menu-two-players"),
    };
    let last = record.main_line().last().map_or(NodeId::START, |(node, _)| node);
    let summary =
        words.with("game-summary", [("players", players.into()), ("move", record.setup(last).move_number().into())]);
    owner.map_or(summary.clone(), |owner| format!("{owner} · {summary}"))
}
