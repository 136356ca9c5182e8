//! The animal across the table, and the terms on which it is played.

use std::time::Duration;

use xiangqi::{
    audio::Cue,
    cast::Presence,
    frame::Pacing,
    play::{Action, Question, Seats, StartGame},
    profile::Profiles,
    settings::{Coaching, Experience, Hints, Player, Settings},
};
use xiangqi_cast::Topic;
use xiangqi_engine::{Level, Strength};
use xiangqi_portraits::Mood;
use xiangqi_rules::{Ending, Outcome, Side};

use super::{Table, seats};

/// Black has nothing but its general and a soldier, against both chariots.
const HOPELESS: &str = "4k4/9/9/p8/9/9/8P/9/9/1RRK5 w - - 0 30";

pub(super) const NO_HELP: Coaching = Coaching { hints: Hints::Off, marks_hanging: false, asks_before_blunder: false };

impl Table {
    fn topic(&self) -> Option<Topic> {
        self.get::<Presence>().remark().map(|remark| remark.topic)
    }

    fn record_against(&self, level: u8) -> [u32; 3] {
        let rivalry = self.get::<Profiles>().active().rivalry(level.try_into().unwrap());
        [rivalry.wins, rivalry.draws, rivalry.losses]
    }

    /// Red wastes these moves, and the computer answers each.
    fn dawdle(&mut self, moves: &str) {
        for mv in moves.split(' ') {
            let plies = self.rules().moves().len();
            self.play(mv);
            self.step_until(|table| table.rules().moves().len() == plies + 2);
            self.settle();
        }
    }
}

#[test]
fn an_animal_greets_the_player_in_its_own_voice_unless_remarks_are_off() {
    for has_remarks in [true, false] {
        let mut table = Table::build(None);
        table.change_settings(|settings| settings.remarks = has_remarks);
        table.start("human", "ai:4");
        table.settle();
        table.wait(Duration::from_millis(200));
        let voice = Cue::Voice(Level::try_from(4).unwrap());
        assert_eq!([table.topic().is_some(), table.heard().contains(&voice)], [has_remarks; 2]);
        table.wait(Duration::from_secs(7));
        assert_eq!(table.topic(), None);
    }
}

#[test]
fn a_face_tells_nothing_of_a_mate_that_it_has_found_until_the_move_has_landed() {
    let mut table = Table::from_position("4k4/9/9/9/r8/9/8P/9/9/3K5 w", "human", "ai:7");
    table.play("i3i4");
    let mut moods = vec![Mood::Calm];
    while table.rules().moves().len() < 2 || table.get::<Pacing>().settled_since().is_none() {
        moods.push(table.get::<Presence>().mood());
        table.step();
    }
    moods.dedup();
    assert_eq!(moods, [Mood::Calm, Mood::Thinking]);
    table.settle();
    assert_eq!(table.get::<Presence>().mood(), Mood::Pleased);
}

#[test]
fn from_level_five_the_computer_offers_once_to_resign_and_the_player_chooses() {
    let after_three_moves = |seat| {
        let mut table = Table::from_position(HOPELESS, "human", seat);
        table.dawdle("i3i4 i4i5 i5i6");
        table
    };
    assert_eq!(after_three_moves("ai:4").question(), None);

    let mut table = after_three_moves("ai:5");
    assert_eq!(table.question(), Some(Question::ComputerResigns(Side::Black)));
    table.act(Action::Answer(true));
    assert_eq!(table.rules().outcome(), Some(Outcome::new(Some(Side::Red), Ending::Resignation)));

    let mut table = after_three_moves("ai:8");
    table.act(Action::Answer(false));
    table.dawdle("i6h6");
    assert_eq!((table.question(), table.rules().outcome()), (None, None));
}

#[test]
fn a_rematch_swaps_colours_but_a_set_position_is_tried_from_the_same_side() {
    let mut table = Table::new("human", "ai:5.1");
    table.send(StartGame::rematch(table.rules()));
    assert_eq!(*table.get::<Seats>(), seats("ai:5.1", "human"));
    let mut table = Table::from_position(HOPELESS, "human", "ai:5");
    table.send(StartGame::rematch(table.rules()));
    assert_eq!(*table.get::<Seats>(), seats("human", "ai:5"));
}

#[test]
fn the_record_against_an_animal_follows_a_take_back_and_outlasts_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut table = Table::in_folder(folder.path());
    table.about_to_win("Lan");
    table.play("h4e4");
    table.settle();
    assert_eq!((table.record_against(3), table.get::<Presence>().mood()), ([1, 0, 0], Mood::Beaten));
    table.act(Action::TakeBack);
    assert_eq!(table.record_against(3), [0; 3]);
    [Action::Resign, Action::Answer(true)].into_iter().for_each(|action| table.act(action));
    drop(table);
    let table = Table::in_folder(folder.path());
    assert_eq!([table.record_against(3), table.record_against(4)], [[0, 0, 1], [0; 3]]);
}

#[test]
fn an_even_match_follows_the_players_rating() {
    let mut table = Table::build(None);
    table.about_to_win("Lan");
    table.change_settings(|settings| settings.even_match = true);
    assert_eq!(table.get::<Settings>().strength().to_string(), "3");
    table.play("h4e4");
    table.settle();
    let even = Strength::nearest(table.standing("Lan").rating.unwrap());
    assert_eq!((table.get::<Settings>().strength(), even.to_string()), (even, "4.1".into()));
}

#[test]
fn an_opening_is_practised_unrated_and_the_rematch_gives_its_other_side() {
    let mut table = Table::build(None);
    table.change_settings(|settings| settings.opening = Some("opening-screen-horses".into()));
    table.send(StartGame::against_computer(table.get()));
    let opening = xiangqi_coach::opening_moves("opening-screen-horses").unwrap();
    assert!(opening.len() >= 4 && table.rules().moves() == opening && !table.rules().is_rated());
    [Action::Resign, Action::Answer(true)].into_iter().for_each(|action| table.act(action));
    assert_eq!(table.record_against(table.get::<Settings>().level.number()), [0; 3], "nobody has moved yet");
    let first_seats = *table.get::<Seats>();
    table.send(StartGame::rematch(table.rules()));
    assert!(table.rules().moves() == opening && *table.get::<Seats>() != first_seats);
}

#[test]
fn a_child_is_warned_of_a_blunder_and_the_parent_is_not() {
    for (child, is_warned) in [(Player::First, true), (Player::Second, false)] {
        let mut table = Table::build(None);
        table.change_settings(|settings| {
            settings.introduce(Experience::None);
            settings.friends.own_mut(child).help = Some(settings.coaching);
            settings.friends.own_mut(child.other()).help = Some(NO_HELP);
        });
        table.send(StartGame::between_friends(table.get()));
        for mv in "h2e2 h9g7 h0g2 i9h9 i0h0 h7h5 h0h4 b9c7".split(' ') {
            let plies = table.rules().moves().len();
            table.play(mv);
            table.step_until(|table| table.rules().moves().len() > plies || table.question().is_some());
            table.act(Action::Answer(true));
        }
        table.settle();
        table.click("h4 h5");
        table.step_until(|table| table.rules().moves().len() == 9 || table.question().is_some());
        assert_eq!(table.question().is_some(), is_warned);
    }
}
