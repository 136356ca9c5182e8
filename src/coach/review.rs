//! Reviews the line in a study, keeps the player's own mistakes for later, and lets one be tried again.

use bevy::prelude::*;
use xiangqi_coach::{Note, OwnMistake, REVIEW_MOVE_TIME, Review, weigh_every_move};
use xiangqi_engine::{Limits, Line};
use xiangqi_record::NodeId;
use xiangqi_rules::{Arbiter, Move, Side};

use super::{AnalystMind, Progress, today};
use crate::{
    ai::{Feed, Job},
    game::{Alarm, Docket, Edit, GameSystems, MoveRequest, Rules, Settings, tags},
};

/// Of winning chances. A slip in a game that was decided already teaches little.
const LEAST_COST: f32 = 0.1;
const MISTAKES_PER_GAME: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Reviewing>().add_message::<ReviewOrder>().add_systems(
        Update,
        (judge_retry.in_set(GameSystems::SecondGate), (obey, collect).chain().in_set(GameSystems::Judged)),
    );
}

#[derive(Message, Clone, Copy, Debug)]
pub enum ReviewOrder {
    Start,
    Cancel,
    /// The position after this many of the reviewed moves.
    Show(usize),
    /// These two are about the reviewed move at this place.
    ShowBetterLine(usize),
    TryAgain(usize),
}

struct Findings {
    review: Review,
    own_mistakes: Vec<(String, OwnMistake)>,
}

struct Work {
    job: Job<Option<Findings>>,
    feed: Feed<usize>,
    done: usize,
    plies: usize,
}

#[derive(Resource, Default)]
pub struct Reviewing {
    /// Whether its findings are drawn on the board.
    pub is_on_show: bool,
    game_number: u64,
    work: Option<Work>,
    review: Option<Review>,
    retry: Option<Retry>,
}

/// The player is looking for a better move than the one in the game.
pub struct Retry {
    pub ply: usize,
    pub last_try: Option<Note>,
    lines: Job<Vec<Line>>,
    waiting: Option<MoveRequest>,
}

impl Reviewing {
    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    pub fn retry(&self) -> Option<&Retry> {
        self.retry.as_ref()
    }

    /// Only while one is under way.
    pub fn share_done(&self) -> Option<f32> {
        self.work.as_ref().map(|work| work.done as f32 / work.plies as f32)
    }

    /// How many of these moves, from the first, are the reviewed ones.
    pub(crate) fn plies_shared_with(&self, moves: impl IntoIterator<Item = Move>) -> usize {
        self.moves().zip(moves).take_while(|(reviewed, other)| reviewed == other).count()
    }

    /// On the move that has led to the position on the board.
    pub fn note(&self, rules: &Rules) -> Option<&Note> {
        let is_reviewed = self.plies_shared_with(rules.moves().iter().copied()) == rules.moves().len();
        self.review.as_ref().filter(|_| is_reviewed)?.notes.get(rules.moves().len().checked_sub(1)?)
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        self.review.iter().flat_map(|review| &review.notes).map(|note| note.played.first)
    }
}

fn obey(
    mut orders: MessageReader<ReviewOrder>,
    mut reviewing: ResMut<Reviewing>,
    mind: Res<AnalystMind>,
    rules: Res<Rules>,
    settings: Res<Settings>,
    alarm: Res<Alarm>,
    mut edits: MessageWriter<Edit>,
) {
    if reviewing.game_number != rules.game_number() {
        *reviewing = Reviewing { is_on_show: reviewing.is_on_show, game_number: rules.game_number(), ..default() };
    }
    // It ends when the board leaves its position, but for the move that solves it.
    let shared = reviewing.plies_shared_with(rules.moves().iter().copied());
    let is_on_show = reviewing.is_on_show;
    reviewing.retry.take_if(|retry| !is_on_show || shared != retry.ply || rules.moves().len() > retry.ply + 1);
    for &order in orders.read().filter(|_| rules.is_study()) {
        let line: Vec<Move> = reviewing.moves().collect();
        let note = |ply: usize| reviewing.review.as_ref()?.notes.get(ply);
        let reach = match order {
            ReviewOrder::Start => {
                reviewing.work = start(&mind, &rules, &settings, &alarm);
                continue;
            }
            ReviewOrder::Cancel => {
                reviewing.work = None;
                continue;
            }
            ReviewOrder::Show(ply) | ReviewOrder::TryAgain(ply) => {
                // Moves that have been deleted since come back only as far as they are asked for.
                let step =
                    |node: &mut NodeId, &mv| rules.record().continuation(*node, mv).inspect(|&next| *node = next);
                let kept = line.iter().scan(NodeId::START, step).count();
                Edit::Reach { line: line.iter().copied().take(kept.max(ply)).collect(), ply }
            }
            ReviewOrder::ShowBetterLine(ply) => {
                let Some(note) = note(ply) else { continue };
                Edit::Reach { line: line[..ply].iter().copied().chain(note.better_line()).collect(), ply: ply + 1 }
            }
        };
        edits.write(reach);
        reviewing.retry = match order {
            ReviewOrder::TryAgain(ply) if ply < line.len() => {
                let game = replayed(&rules, &line[..ply]);
                let lines = Job::start(&rules, &alarm, move |stop| weigh_every_move(&game, stop));
                Some(Retry { ply, last_try: None, lines, waiting: None })
            }
            _ => None,
        };
        alarm.0();
    }
}

fn replayed(rules: &Rules, moves: &[Move]) -> Arbiter {
    let mut game = Arbiter::new(rules.arbiter().positions()[0], rules.arbiter().ruleset());
    let _ = moves.iter().try_for_each(|&mv| game.play(mv));
    game
}

fn start(mind: &AnalystMind, rules: &Rules, settings: &Settings, alarm: &Alarm) -> Option<Work> {
    let moves: Vec<Move> = rules.line().iter().filter_map(|&node| Some(rules.record().arrival(node)?.1)).collect();
    let (mind, game, game_number) = (mind.0.clone(), replayed(rules, &moves), rules.game_number());
    let is_named = |&side: &Side| tags::name(rules.record(), side) == Some(settings.name.trim());
    let own_side = tags::seats(rules.record()).lone_human().or_else(|| Side::ALL.into_iter().find(is_named));
    let (outside, feed) = (settings.engines.named(settings.engines.analyst.as_deref()), Feed::new(alarm));
    let news = feed.clone();
    let really_played = rules.record().main_line().zip(&moves).take_while(|((_, played), mv)| played == *mv).count();
    let work = move |stop: &_| {
        let limits = Limits { move_time: Some(REVIEW_MOVE_TIME), ..default() };
        let review = mind.consult(
            game_number,
            outside,
            stop,
            |_| {},
            |engine| Review::of(&game, engine, &limits, stop, |done| news.send(done)),
        )?;
        let mut own: Vec<&Note> =
            review.notes.iter().take(really_played).filter(|note| Some(note.position.turn()) == own_side).collect();
        own.sort_by(|a, b| b.loss().total_cmp(&a.loss()));
        let keep = |note: &Note| {
            let lines = weigh_every_move(&Arbiter::new(note.position, game.ruleset()), stop);
            (note.position.to_string(), OwnMistake::new(note, &lines, today()))
        };
        let own_mistakes =
            own.into_iter().filter(|note| note.loss() >= LEAST_COST).take(MISTAKES_PER_GAME).map(keep).collect();
        Some(Findings { review, own_mistakes })
    };
    (!moves.is_empty()).then(|| Work { job: Job::start(rules, alarm, work), feed, done: 0, plies: moves.len() })
}

fn collect(mut reviewing: ResMut<Reviewing>, mut progress: ResMut<Progress>) {
    let Some(work) = &mut reviewing.work else { return };
    work.done = work.feed.take().unwrap_or(work.done);
    let Some(work) = reviewing.work.take_if(|work| work.job.answer().is_some()) else { return };
    if let Some(Some(findings)) = work.job.answer() {
        reviewing.review = Some(findings.review.clone());
        for (fen, mistake) in &findings.own_mistakes {
            progress.mistakes.entry(fen.clone()).or_insert_with(|| mistake.clone());
        }
    }
}

/// Only a good move gets onto the board, so that wrong tries leave no variations behind.
fn judge_retry(mut docket: ResMut<Docket>, mut reviewing: ResMut<Reviewing>, rules: Res<Rules>) {
    let Reviewing { retry: Some(retry), review: Some(review), .. } = &mut *reviewing else { return };
    let (position, in_game) = (rules.position(), &review.notes[retry.ply]);
    if rules.moves().len() != retry.ply {
        return;
    }
    retry.waiting = docket.0.extract_if(.., |request| position.check(request.mv).is_ok()).last().or(retry.waiting);
    let Some(lines) = retry.lines.answer() else { return };
    let Some(request) = retry.waiting.take().filter(|request| request.revision == rules.revision()) else { return };
    retry.last_try = match request.mv {
        mv if mv == in_game.played.first => Some(in_game.clone()),
        mv if mv == in_game.best.first => Some(Note::new(position, in_game.best.clone(), in_game.best.clone())),
        mv => Note::among(position, lines, mv),
    };
    docket.0.extend(retry.last_try.as_ref().is_some_and(|note| !note.verdict.is_fault()).then_some(request));
}
