//! Random inputs of every kind. `Table::step` checks the entities after each. XIANGQI_SOAK sets how many.

use bevy::{input::keyboard::Key, prelude::*};
use fastrand::Rng;
use xiangqi::{
    board::Tint,
    coach::{Analysis, Course, Practice, PracticeRequest, ReviewOrder, Reviewing},
    frame::{BoardOrientation, Screen},
    input::{BoardPointer, Sketch},
    modes::{Draft, EnterMode, Tool},
    play::{Action, Edit, MoveRequest, StartGame},
    profile::{ProfileOrder, Profiles},
    settings::{Hints, Seating, Settings, Speed, TakeBacks},
    storage::{Open, Resume, UnfinishedGames},
};
use xiangqi_coach::lessons;
use xiangqi_record::{Format, Notation};
use xiangqi_rules::{Disclosure, Handicap, Kind, Move, Piece, Point, Ruleset, Side, Variant};
use xiangqi_words::Language;

use super::Table;

const SHORT_SOAK: usize = 5_000;
const INPUTS_PER_FOLDER: usize = 2_500;

type Input = fn(&mut Table, &mut Rng);

/// With how often each comes.
const INPUTS: [(usize, Input); 12] = [
    (60, legal_move),
    (30, pointer),
    (22, action),
    (8, key),
    (8, edit),
    (6, coach),
    (4, setting),
    (2, change_mode),
    (1, change_player),
    (1, new_game),
    (1, load),
    (6, |table, _| (0..12).for_each(|_| table.step())),
];

#[test]
fn no_input_panics_or_parts_the_entities_from_the_position() {
    let count = std::env::var("XIANGQI_SOAK").map_or(SHORT_SOAK, |count| count.parse().unwrap());
    let inputs: Vec<Input> = INPUTS.into_iter().flat_map(|(weight, input)| vec![input; weight]).collect();
    let (mut modes, mut longest) = (Vec::new(), 0);
    for seed in 0..count.div_ceil(INPUTS_PER_FOLDER) {
        let (folder, mut rng) = (tempfile::tempdir().unwrap(), Rng::with_seed(seed as u64));
        let mut table = Table::in_folder(folder.path());
        for _ in 0..INPUTS_PER_FOLDER {
            pick(&mut rng, &inputs)(&mut table, &mut rng);
            // A second input may come in the same frame.
            if rng.u8(..8) > 0 {
                table.step();
            }
            modes.extend(Some(table.mode()).filter(|mode| !modes.contains(mode)));
            longest = longest.max(table.rules().moves().len());
        }
        drop(table);
        assert_eq!(Table::in_folder(folder.path()).problems(), [], "what seed {seed} stored does not open");
    }
    assert!(modes.len() == 4 && longest > 20, "it reached only {modes:?} and {longest} plies");
}

fn pick<T: Copy>(rng: &mut Rng, options: &[T]) -> T {
    options[rng.usize(..options.len())]
}

fn any_point(rng: &mut Rng) -> Point {
    Point::all().nth(rng.usize(..Point::COUNT)).unwrap()
}

impl Table {
    fn post(&mut self, message: impl Message) {
        self.app.world_mut().write_message(message);
    }
}

fn legal_move(table: &mut Table, rng: &mut Rng) {
    let advised = table.get::<Practice>().session().and_then(|session| session.attempt.advice(table.rules().arbiter()));
    let any = rng.choice(table.rules().position().legal_moves().to_vec());
    let mv = advised.filter(|_| rng.bool()).or(any).unwrap_or(Move::new(any_point(rng), any_point(rng)));
    table.post(MoveRequest::by_person(mv, table.rules()));
}

fn pointer(table: &mut Table, rng: &mut Rng) {
    let (point, spot) = (Some(any_point(rng)), Vec2::new(rng.f32(), rng.f32()) * 14.0 - 7.0);
    let piece = rng.choice(table.rules().position().occupied().into_iter().collect::<Vec<_>>());
    use BoardPointer::{Cancel, Drag, Hover, Press, Release};
    table.post(pick(
        rng,
        &[Press(point), Press(piece), Press(piece), Press(None), Hover(point), Drag(spot), Release, Release, Cancel],
    ));
    if rng.u8(..10) == 0 {
        table.post(Sketch {
            stroke: Move::new(any_point(rng), any_point(rng)),
            tint: Tint::Jade,
            is_finished: rng.bool(),
        });
    }
}

fn action(table: &mut Table, rng: &mut Rng) {
    use Action::{Answer, Follow, Hint, OfferDraw, Pause, Redo, ReplayCycle, ReplayFinish, Resign, Show, TakeBack};
    let (ply, end) = (rng.usize(..40), table.rules().line().len() - 1);
    let rare = pick(rng, &[OfferDraw, Resign, Pause, ReplayCycle, ReplayFinish, Follow(ply % 3)]);
    table.post(pick(rng, &[TakeBack, Redo, Show(ply), Show(end), Hint, Answer(true), Answer(false), rare]));
}

fn key(table: &mut Table, rng: &mut Rng) {
    let letter = Key::Character(pick(rng, &["h", "2", "e", "炮", "=", "?"]).into());
    let keys = [
        Key::Enter,
        Key::Enter,
        Key::Escape,
        Key::ArrowLeft,
        Key::ArrowRight,
        Key::ArrowUp,
        Key::End,
        Key::Delete,
        letter,
    ];
    table.press_keys(rng.choice(keys));
}

fn edit(table: &mut Table, rng: &mut Rng) {
    let edits = [
        Edit::Promote,
        Edit::Raise,
        Edit::Lower,
        Edit::Mirror,
        Edit::Delete,
        Edit::Undo,
        Edit::Comment("} \"[x]\n1-0".into()),
        Edit::Tag("Red", "兰 \"{".into()),
    ];
    table.post(rng.choice(edits).unwrap());
    let piece = Piece::new(pick(rng, &Side::ALL), pick(rng, &Kind::ALL));
    table.get_mut::<Draft>().tool = pick(rng, &[Tool::Hand, Tool::Eraser, Tool::Stamp(piece)]);
}

fn coach(table: &mut Table, rng: &mut Rng) {
    use ReviewOrder::{Cancel, Show, ShowBetterLine, Start, TryAgain};
    let (ply, is_on) = (rng.usize(..8), rng.u8(..4) == 0);
    table.post(pick(rng, &[Start, Cancel, Show(ply), ShowBetterLine(ply), TryAgain(ply), TryAgain(ply)]));
    table.post(PracticeRequest::Retry);
    (table.get_mut::<Analysis>().is_on, table.get_mut::<Analysis>().shows_threat) = (is_on, rng.bool());
    table.get_mut::<Reviewing>().is_on_show = !is_on;
    if table.rules().line().len() < 6 {
        table.step_until(|table| table.get::<Reviewing>().share_done().is_none());
    }
}

fn setting(table: &mut Table, rng: &mut Rng) {
    table.get_mut::<BoardOrientation>().near_side = pick(rng, &Side::ALL);
    let mut settings = table.get_mut::<Settings>();
    match rng.u8(..7) {
        0 => settings.view.toggle(),
        1 => settings.set_language(pick(rng, &Language::ALL)),
        2 => settings.speed = pick(rng, &[Speed::Slow, Speed::Normal, Speed::Instant]),
        3 => settings.friends.seating = pick(rng, &[Seating::SideBySide, Seating::FaceToFace, Seating::Turning]),
        4 => settings.friends.take_backs = pick(rng, &[TakeBacks::Free, TakeBacks::ByConsent, TakeBacks::Off]),
        5 => {
            (settings.coaching.hints, settings.friends.hints) =
                (pick(rng, &[Hints::Off, Hints::InSteps, Hints::AtOnce]), rng.bool())
        }
        _ => (settings.coaching.marks_hanging, settings.coaching.asks_before_blunder) = (rng.bool(), rng.u8(..4) == 0),
    }
}

fn change_mode(table: &mut Table, rng: &mut Rng) {
    let (progress, lesson) = (table.progress(), lessons().nth(rng.usize(..lessons().count())).unwrap());
    let courses = [Some(Course::lesson(lesson, progress)), Course::puzzles(None, progress), Course::mistakes(progress)];
    match (rng.u8(..7), rng.choice(courses).flatten()) {
        (0 | 1, Some(course)) => table.post(PracticeRequest::Begin(course)),
        (2 | 3, _) => table.post(EnterMode::Replay),
        (4, _) => table.post(EnterMode::Editor((**table.rules().shown_position()).into())),
        (5, _) => table.app.world_mut().insert_resource(NextState::Pending(pick(rng, &[Screen::Menu, Screen::Game]))),
        _ => table.post(EnterMode::Live),
    }
}

fn change_player(table: &mut Table, rng: &mut Rng) {
    let id = rng.choice(table.get::<Profiles>().by_name()).unwrap().0.clone();
    let name = pick(rng, &["", "Lan", "lan", "明", "../\"a\" = 1"]).to_owned();
    table.get_mut::<Settings>().friends.names[rng.usize(..2)] = name.clone();
    use ProfileOrder::{Add, Remove, Rename, SwitchTo};
    table.post(rng.choice([Add(name.clone()), SwitchTo(id.clone()), Rename(id.clone(), name), Remove(id)]).unwrap());
}

fn new_game(table: &mut Table, rng: &mut Rng) {
    let mut settings = table.get::<Settings>().clone();
    settings.friends.options.clock = pick(rng, &["", "3", "300+3", "5c2"]).parse().ok();
    settings.friends.options.handicap = Some(pick(rng, &Handicap::ALL)).filter(|_| rng.u8(..3) == 0);
    settings.friends.options.variant = pick(rng, &[Variant::Xiangqi, Variant::Xiangqi, Variant::Jieqi]);
    settings.friends.options.captures_shown_to = pick(rng, &Disclosure::ALL);
    (settings.against_computer, settings.friends.friendly_arbiter) = (settings.friends.options, rng.bool());
    settings.rules = pick(rng, &[Ruleset::Traditional, Ruleset::Wxf]);
    let from_draft = table.get::<Draft>().position().ok().map(|start| StartGame::new(start, default(), settings.rules));
    let starts = [
        StartGame::between_friends(&settings),
        StartGame::against_computer(&settings),
        StartGame::rematch(table.rules()),
        from_draft.filter(|_| rng.bool()).unwrap_or(StartGame::playing_on(table.rules(), &settings)),
    ];
    table.post(rng.choice(starts).unwrap());
}

fn load(table: &mut Table, rng: &mut Rng) {
    let text = Format::Pgn(pick(rng, &Notation::ALL)).write(table.rules().record());
    match rng.choice(&table.get::<UnfinishedGames>().0).filter(|_| rng.bool()) {
        Some(game) => table.post(Resume(game.clone())),
        None => table.post(Open::Pasted(text.chars().take(rng.usize(..=2 * text.len())).collect())),
    }
}
