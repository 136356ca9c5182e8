use std::{fs, time::Duration};

use bevy::prelude::*;
use xiangqi::{
    audio::Cue,
    board::{Face, Piece, Place, Showing},
    coach::{Advice, Hint},
    frame::{Pacing, Screen},
    modes::EnterMode,
    notices::Problem,
    play::{Action, Premove, StartGame},
    profile::{ProfileOrder, Profiles, Standing},
    settings::{Set, Settings},
    storage::{Export, Origin, Product},
};
use xiangqi_record::{Game, NodeId, Source};
use xiangqi_rules::{Deal, Disclosure, Handicap, Kind, Ruleset, Side, Variant};

use super::{FRAME, Table, mv, seats};

/// Under both, b2 has a soldier and a9 a chariot. Under the first b9 has a horse, and under the second a chariot.
pub(super) const DEALS: [&str; 2] = ["rnbaabnrccpppppCPPPPPCRNBAABNR", "rrppppccnnbbaapRRNNBPBAACCPPPP"];

pub(super) fn start(deal: &str, black: &str, disclosure: Disclosure) -> StartGame {
    let start = Variant::Jieqi.start();
    let StartGame(mut record) = StartGame::new(start, seats("human", black), Ruleset::Wxf);
    record.deal_as(&Game::dealt(*start, Deal::read(&start, deal).unwrap()));
    record.set_disclosure(disclosure);
    StartGame(record)
}

/// The letters of the pieces that a record knows.
fn known(record: &Game) -> String {
    record.deal().letters(record.setup(NodeId::START)).replace(['x', 'X'], "")
}

impl Table {
    fn tray(&mut self) -> Vec<Face> {
        let mut pieces = self.app.world_mut().query::<(&Piece, &Place)>();
        pieces
            .iter(self.app.world())
            .filter(|(_, place)| place.point().is_none())
            .map(|(piece, _)| piece.face)
            .collect()
    }

    fn showing_on(&mut self, point: &str) -> (Showing, f32) {
        let mut pieces = self.app.world_mut().query::<(&Place, &Showing, &Transform)>();
        let found = pieces.iter(self.app.world()).find(|(place, ..)| place.point() == point.parse().ok());
        found.map(|(_, showing, transform)| (*showing, transform.translation.y)).unwrap()
    }

    fn exported(&mut self, product: Product, name: &str) -> Vec<u8> {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join(name);
        self.send(Export { product, to: Some(file.clone()) });
        self.step_until(|table| fs::metadata(&file).is_ok_and(|about| about.len() > 0) || !table.problems().is_empty());
        fs::read(file).unwrap_or_default()
    }
}

#[test]
fn nothing_that_can_be_seen_heard_or_saved_for_others_depends_on_a_hidden_piece() {
    let [first, second] = DEALS.map(|deal| {
        let folder = tempfile::tempdir().unwrap();
        let mut table = Table::in_folder(folder.path());
        table.send(start(deal, "human", Disclosure::Neither));
        for played in ["b2b9", "a9b9"] {
            table.play(played);
            table.settle();
        }
        let products = [(Product::Record, "a.pgn"), (Product::Record, "a.txt"), (Product::Diagram, "a.png")];
        let files = products.map(|(product, name)| table.exported(product, name));
        let live = (format!("{:?}", table.rules().arbiter()), table.heard(), table.tray().len(), files);
        assert!(table.tray().contains(&Face::Down(Side::Black)));

        table.send(EnterMode::Replay);
        let replayed = known(table.rules().record());
        // A library that has never seen the game half played can list it only as it ended up.
        let (saved, copy) = (folder.path().join("current.pgn"), tempfile::tempdir().unwrap());
        drop(table);
        fs::copy(saved, copy.path().join("current.pgn")).unwrap();
        let mut table = Table::in_folder(copy.path());
        let id = table.await_library(&[Origin::Current])[0];
        table.open_from_library(id);
        assert_eq!([replayed, known(table.rules().record())], ["rP"; 2]);
        live
    });
    assert!(first == second);
}

#[test]
fn a_piece_that_is_taken_face_down_lies_face_up_for_those_who_may_see_it() {
    let lies_face_up = |(black, disclosure)| {
        let mut table = Table::starting(start(DEALS[0], black, disclosure));
        table.play("b2b9");
        table.tray()[0] != Face::Down(Side::Black)
    };
    let games = [("human", Disclosure::Both), ("ai:1", Disclosure::Captor), ("human", Disclosure::Captor)];
    assert_eq!(games.map(lies_face_up), [true, true, false]);

    let StartGame(mut record) = start(DEALS[0], "ai:1", Disclosure::Captor);
    ["a3a4", "h7h0"].into_iter().fold(NodeId::START, |node, text| record.add_move(node, mv(text)).unwrap());
    assert_eq!(Table::starting(StartGame(record)).tray(), [Face::Down(Side::Red)]);
}

#[test]
fn a_take_back_does_not_deal_again_and_makes_the_game_unrated_even_across_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut table = Table::in_folder(folder.path());
    table.change_settings(|settings| settings.friends.options.variant = Variant::Jieqi);
    table.send(StartGame::between_friends(table.get()));
    let moves = "a3a4 a6a5 i3i4 i6i5 c3c4 c6c5";
    table.play(moves);
    let (position, deal) = (*table.rules().position(), *table.rules().record().deal());
    assert!(table.rules().is_rated() && table.moves() == moves);
    (0..5).for_each(|_| table.act(Action::TakeBack));
    table.settle();
    drop(table);

    let mut table = Table::in_folder(folder.path());
    table.go_to(Screen::Game);
    table.play(moves.trim_start_matches("a3a4"));
    assert_eq!((*table.rules().position(), *table.rules().record().deal()), (position, deal));
    assert!(!table.rules().is_rated());
    table.send(StartGame::rematch(table.rules()));
    assert!(table.rules().record().variant() == Variant::Jieqi && *table.rules().record().deal() != deal);
}

#[test]
fn a_finished_record_has_its_whole_deal_and_counts_for_a_rating_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let mut table = Table::in_folder(folder.path());
    table.send(ProfileOrder::Add("Lan".into()));
    table.send(start(DEALS[0], "ai:3", Disclosure::Captor));
    table.play("b2b9");
    table.step_until(|table| table.rules().moves().len() == 2);
    [Action::Resign, Action::Answer(true)].into_iter().for_each(|action| table.act(action));
    let record = Source::read(&table.exported(Product::Record, "a.pgn")[..], None).unwrap().first().whole().unwrap();
    assert_eq!((known(&record), record.main_line().count()), (DEALS[0].into(), 2));
    assert!(table.exported(Product::Record, "a.xqf").is_empty());
    assert!(matches!(table.problems(), [Problem::CannotExport { .. }]), "{:?}", table.problems());
    drop(table);

    let profile = Table::in_folder(folder.path()).get::<Profiles>().active().clone();
    assert_eq!((profile.jieqi.rated_games, profile.standing), (1, Standing::default()));
}

#[test]
fn what_only_xiangqi_has_is_left_out_and_the_clock_and_hints_stay() {
    let mut settings = Settings { opening: Some("opening-central-cannon".into()), ..default() };
    let options = &mut settings.against_computer;
    (options.variant, options.handicap, options.clock) = (Variant::Jieqi, Some(Handicap::ALL[0]), "300+3".parse().ok());
    let mut table = Table::starting(StartGame::against_computer(&settings));
    assert_eq!((*table.rules().position(), table.rules().record().tag("Rules")), (Variant::Jieqi.start(), Some("wxf")));
    assert!(table.rules().is_rated() && table.rules().record().tag("TimeControl").is_some());
    table.act(Action::Hint);
    table.step_until(|table| matches!(table.get::<Hint>(), Hint::Given(..)));
    let Hint::Given(Advice { mv, .. }, _) = *table.get() else { unreachable!() };
    assert!(table.rules().position().is_legal(mv));
}

#[test]
fn a_study_draws_the_pieces_that_its_record_does_not_know() {
    let mut table = Table::build(None);
    table.send(EnterMode::study(Source::from_text("[Variant \"Jieqi\"]\n1. a3a4R *").first().whole().unwrap()));
    table.play("c3c4 c6c5");
    assert_eq!((table.moves(), known(table.rules().record()).len()), ("c3c4 c6c5".into(), 3));
}

#[test]
fn an_advisor_that_roams_can_be_moved_ahead_of_time() {
    let position = Variant::Jieqi.position("3k5/9/9/9/9/2A6/9/9/9/3XK4 b").unwrap();
    assert_eq!(["c4", "d0"].map(|from| Premove::targets(&position, from.parse().unwrap()).len()), [4, 1]);
}

/// How long the turn takes, how high the piece goes, and what is heard.
fn watch_turn(from: &str, to: &str, kind: Kind) -> (Duration, f32, Vec<Cue>) {
    let mut table = Table::starting(start(DEALS[0], "human", Disclosure::Both));
    table.change_settings(|settings| settings.set = Set::Figures);
    table.settle();
    table.play(&format!("{from}{to}"));
    let mut frames = Vec::new();
    while !table.get::<Pacing>().is_settled() {
        frames.push(table.showing_on(to));
        table.step();
    }
    let turned_at = frames.iter().position(|(showing, _)| showing.face != Face::Down(Side::Red)).unwrap();
    assert!(turned_at > frames.len() / 3 && frames[turned_at].1 > 0.5, "it is turned over in the air");
    assert!(frames.iter().all(|(showing, _)| showing.risen == 0.0), "its figure waits for the landing");
    table.settle();
    let face = Face::Up(xiangqi_rules::Piece::new(Side::Red, kind));
    assert_eq!(table.showing_on(to).0, Showing { face, risen: 1.0 });
    table.act(Action::TakeBack);
    table.settle();
    assert_eq!(table.showing_on(from).0, Showing { face: Face::Down(Side::Red), risen: 0.0 });
    (FRAME * frames.len() as u32, frames.iter().map(|frame| frame.1).fold(0.0, f32::max), table.heard())
}

#[test]
fn a_piece_lifts_flips_and_lands_and_a_chariot_makes_more_of_it() {
    let (soldier, chariot) = (watch_turn("c3", "c4", Kind::Soldier), watch_turn("a0", "a1", Kind::Chariot));
    assert!(soldier.0 < chariot.0 && chariot.0 < Duration::from_secs(1) && 1.5 * soldier.1 < chariot.1);
    assert!(chariot.2.contains(&Cue::Turning) && chariot.2.contains(&Cue::Turned { weight: 1.0 }), "{:?}", chariot.2);
}
