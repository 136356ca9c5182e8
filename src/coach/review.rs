//! Reviews the line in a study, keeps the player's own mistakes for later, and lets one be tried again.

use bevy::prelude::*;
use xiangqi_coach::{Luck, Note, Review, Story};
use xiangqi_jobs::{Answer, Judge, Learner, Request, Update as News};
use xiangqi_record::NodeId;
use xiangqi_rules::{Arbiter, Move, Side};

use super::{analyst::Analyst, course::today};
use crate::{
    ai::{Search, Searches},
    frame::{BoardOrientation, Pacing},
    play::{CurrentGame, Edit, GameReplaced, MoveRequest, PendingMoves, Rules},
    profile::{ProfileId, Profiles, learner_in},
    settings::Settings,
};

#[derive(Message, Clone, Copy, Debug)]
pub enum ReviewOrder {
    Start,
    Cancel,
    /// Shows the position after this many of the reviewed moves.
    Show(usize),
    /// Shows what was better than the reviewed move at this ply.
    ShowBetterLine(usize),
    /// Lets the player look for a better move at this ply.
    TryAgain(usize),
    /// Shows the graph and the verdicts, or the story again.
    ShowDetails(bool),
}

#[derive(Resource, Default)]
pub struct Reviewing {
    /// Whether the findings are drawn on the board.
    pub is_on_show: bool,
    /// Whether the story has given way to the graph and the verdicts.
    pub shows_details: bool,
    work: Option<Work>,
    review: Option<Review>,
    story: Option<(Side, Story)>,
    /// These two are known once the review is over.
    judge: Option<Judge>,
    hard_moves: Vec<usize>,
    luck: Luck,
    retry: Option<Retry>,
}

/// A review that is under way.
struct Work {
    search: Search,
    plies: usize,
    /// Of the pass that it is in.
    share_done: f32,
    is_deepening: bool,
    judged: Option<(Judge, Vec<usize>)>,
    /// Whose profile the mistakes go to.
    learner: Option<ProfileId>,
    /// The learner's side, if there is a learner.
    side: Option<Side>,
}

/// The player is looking for a better move than the one in the game.
pub struct Retry {
    pub ply: usize,
    pub last_try: Option<Note>,
    weighing: Search,
    waiting: Option<MoveRequest>,
}

impl Reviewing {
    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    /// The review's three moments, and the side that they are told to.
    pub fn story(&self) -> Option<(Side, Story)> {
        self.story
    }

    pub fn retry(&self) -> Option<&Retry> {
        self.retry.as_ref()
    }

    /// How far the review has got, or `None` if none is under way.
    pub fn share_done(&self) -> Option<f32> {
        self.work.as_ref().map(|work| work.share_done)
    }

    /// Whether the review on show is a first pass, which a deeper look is about to replace.
    pub fn is_deepening(&self) -> bool {
        self.work.as_ref().is_some_and(|work| work.is_deepening)
    }

    pub fn judge(&self) -> Option<&Judge> {
        self.judge.as_ref()
    }

    /// It is empty until the review is over.
    pub fn luck(&self) -> &Luck {
        &self.luck
    }

    /// Whether the reviewed move at this ply deserves praise.
    pub fn was_hard_to_find(&self, ply: usize) -> bool {
        self.hard_moves.contains(&ply)
    }

    fn show(&mut self, review: Review, side: Side) {
        let mut story = review.story(side);
        let is_own = |&&place: &&usize| review.notes[place].position.turn() == side;
        let is_plain = story.best_move.is_none_or(|(place, tactic)| tactic.is_none() && !self.was_hard_to_find(place));
        if let Some(&place) = self.hard_moves.iter().find(is_own).filter(|_| is_plain) {
            story.best_move = Some((place, None));
        }
        (self.story, self.review) = (Some((side, story)), Some(review));
    }

    /// Whether there are moves, and no review of them either made or under way.
    pub(crate) fn is_due(&self, rules: &Rules) -> bool {
        rules.last_ply() > 0 && self.review.is_none() && self.work.is_none()
    }

    /// How many of these moves, from the first, are the reviewed ones.
    pub(crate) fn plies_shared_with(&self, moves: impl IntoIterator<Item = Move>) -> usize {
        self.moves().zip(moves).take_while(|(reviewed, other)| reviewed == other).count()
    }

    /// The note on the move that has led to the position on the board.
    pub fn note(&self, rules: &Rules) -> Option<&Note> {
        let is_reviewed = self.plies_shared_with(rules.moves().iter().copied()) == rules.moves().len();
        self.note_at(rules.moves().len().checked_sub(1)?).filter(|_| is_reviewed)
    }

    fn note_at(&self, ply: usize) -> Option<&Note> {
        self.review.as_ref()?.notes.get(ply)
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        self.review.iter().flat_map(|review| &review.notes).map(|note| note.played.first)
    }

    /// Moves that have been deleted since the review come back only as far as they are asked for.
    fn reach(&self, ply: usize, rules: &Rules) -> Edit {
        let step = |node: &mut NodeId, mv: Move| {
            *node = rules.record().continuation(*node, mv)?;
            Some(())
        };
        let still_in_record = self.moves().scan(NodeId::START, step).count();
        Edit::Reach { line: self.moves().take(still_in_record.max(ply)).collect(), ply }
    }

    /// A retry ends when the board leaves its position, except by the move that solves it.
    fn end_retry_if_left(&mut self, rules: &Rules) {
        let shared = self.plies_shared_with(rules.moves().iter().copied());
        let is_on_show = self.is_on_show;
        self.retry.take_if(|retry| !is_on_show || shared != retry.ply || rules.moves().len() > retry.ply + 1);
    }
}

pub(super) fn forget(_: On<GameReplaced>, mut reviewing: ResMut<Reviewing>) {
    *reviewing = Reviewing { is_on_show: reviewing.is_on_show, ..default() };
}

pub(super) fn take_orders(
    mut orders: MessageReader<ReviewOrder>,
    mut reviewing: ResMut<Reviewing>,
    mut analyst: ResMut<Analyst>,
    game: CurrentGame,
    settings: Res<Settings>,
    profiles: Res<Profiles>,
    searches: Searches,
    mut pacing: ResMut<Pacing>,
    mut edits: MessageWriter<Edit>,
) {
    let rules = &game.rules;
    reviewing.end_retry_if_left(rules);
    for &order in orders.read().filter(|_| game.permissions.annotate) {
        pacing.keep_animating();
        match order {
            ReviewOrder::Start => reviewing.work = start(rules, &profiles, &settings, &mut analyst, &searches),
            ReviewOrder::Cancel => reviewing.work = None,
            ReviewOrder::Show(ply) => {
                edits.write(reviewing.reach(ply, rules));
                reviewing.retry = None;
            }
            ReviewOrder::ShowBetterLine(ply) => {
                let Some(note) = reviewing.note_at(ply) else { continue };
                let line = reviewing.moves().take(ply).chain(note.better_line()).collect();
                edits.write(Edit::Reach { line, ply: ply + 1 });
                reviewing.retry = None;
            }
            ReviewOrder::TryAgain(ply) if reviewing.note_at(ply).is_some() => {
                edits.write(reviewing.reach(ply, rules));
                let game = replayed(rules, reviewing.moves().take(ply));
                let weighing = searches.start(Request::WeighMoves { game });
                reviewing.retry = Some(Retry { ply, last_try: None, weighing, waiting: None });
            }
            ReviewOrder::TryAgain(_) => {}
            ReviewOrder::ShowDetails(shows_details) => reviewing.shows_details = shows_details,
        }
    }
}

/// The game after these moves. Some may have been deleted from the record since the review.
fn replayed(rules: &Rules, moves: impl Iterator<Item = Move>) -> Arbiter {
    let mut record = rules.record().clone();
    let end = moves.fold(NodeId::START, |node, mv| record.follow(node, mv).unwrap_or(node));
    record.arbiter_at(end, rules.arbiter().ruleset()).expect("the start is a position")
}

/// Returns `None` if there is no move to review.
fn start(
    rules: &Rules,
    profiles: &Profiles,
    settings: &Settings,
    analyst: &mut Analyst,
    searches: &Searches,
) -> Option<Work> {
    let game = rules.arbiter_at(rules.line()[rules.last_ply()]);
    let plies = game.moves().len();
    if plies == 0 {
        return None;
    }
    let main_line = rules.record().main_line().map(|(_, mv)| mv);
    let played_plies = main_line.zip(game.moves()).take_while(|(played, reviewed)| played == *reviewed).count();
    let (profile, side) = learner_in(rules.record(), profiles).unzip();
    let learner = side.map(|side| Learner::new(side, played_plies, today()));
    let request = Request::Review { game, engine: analyst.choose(settings, rules), learner };
    Some(Work {
        search: searches.start_on(analyst, request),
        plies,
        share_done: 0.0,
        is_deepening: false,
        judged: None,
        learner: profile,
        side,
    })
}

pub(super) fn collect(
    mut reviewing: ResMut<Reviewing>,
    mut profiles: ResMut<Profiles>,
    orientation: Res<BoardOrientation>,
) {
    let Some(mut work) = reviewing.work.take() else { return };
    // The answer is looked for first, so that no news that came before it can be missed.
    let (is_over, side) = (work.search.answer().is_some(), work.side.unwrap_or(orientation.near_side));
    for news in work.search.take_news() {
        match news {
            News::Reviewed { plies } => work.share_done = plies as f32 / work.plies as f32,
            News::Deepened(percent) => work.share_done = f32::from(percent) / 100.0,
            News::FirstPass(review) => {
                (work.is_deepening, work.share_done, reviewing.judge) = (true, 0.0, None);
                reviewing.hard_moves.clear();
                reviewing.luck = default();
                reviewing.show(review, side);
            }
            News::Luck(luck) => reviewing.luck = luck,
            News::Judged { judge, hard_moves } => work.judged = Some((judge, hard_moves)),
            _ => {}
        }
    }
    if !is_over {
        return reviewing.work = Some(work);
    }
    let (Some(Answer::Review { review, own_mistakes }), Some((judge, hard_moves))) =
        (work.search.answer(), work.judged)
    else {
        return;
    };
    (reviewing.judge, reviewing.hard_moves) = (Some(judge), hard_moves);
    reviewing.show(review.clone(), side);
    let Some(learner) = work.learner.and_then(|id| profiles.get_mut(&id)) else { return };
    for (fen, mistake) in own_mistakes {
        learner.progress.mistakes.entry(fen.clone()).or_insert_with(|| mistake.clone());
    }
}

/// Only a good move gets onto the board, so that wrong tries leave no variations behind.
pub(super) fn judge_retry(mut pending: ResMut<PendingMoves>, mut reviewing: ResMut<Reviewing>, rules: Res<Rules>) {
    let Reviewing { retry: Some(retry), review: Some(review), .. } = &mut *reviewing else { return };
    let Some(in_game) = review.notes.get(retry.ply).filter(|_| rules.moves().len() == retry.ply) else { return };
    let position = rules.position();
    if let Some(request) = pending.extract_if(.., |request| position.check(request.mv).is_ok()).last() {
        retry.waiting = Some(request);
    }
    let Some(lines) = retry.weighing.lines() else { return };
    let Some(request) = retry.waiting.take().filter(|request| request.age(&rules) == 0) else { return };
    retry.last_try = match request.mv {
        mv if mv == in_game.played.first => Some(in_game.clone()),
        mv if mv == in_game.best.first => Some(Note::new(position, in_game.best.clone(), in_game.best.clone())),
        mv => Note::among(position, lines, mv),
    };
    if retry.last_try.as_ref().is_some_and(|note| !note.verdict.is_fault()) {
        pending.push(request);
    }
}
