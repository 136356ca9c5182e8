//! One opponent in one game: its mood, and its choice of what to say.

use fastrand::Rng;
use xiangqi_engine::{Level, Line};
use xiangqi_portraits::Mood;
use xiangqi_rules::{Arbiter, Kind, Outcome, Side};

use crate::{
    animal_of,
    board_events::Ply,
    remark::{Remark, Topic},
    rivalry::{Finish, Rivalry},
    thoughts::Thoughts,
};

/// It remarks on no more moves than this in a game, and lets this many plies pass between two.
const MOST_REMARKS_ON_MOVES: usize = 4;
const QUIET_PLIES: usize = 10;
const STREAK: usize = 3;

/// Something other than a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Happening {
    /// This side's clock has run low.
    LowTime(Side),
    /// The player has taken back all but this many plies.
    TakeBack(usize),
    DeclinesDraw,
    OffersResignation,
    ResignationDeclined,
}

#[derive(Clone, Debug)]
pub struct Character {
    level: Level,
    side: Side,
    rng: Rng,
    mood: Mood,
    thoughts: Thoughts,
    said: Vec<Topic>,
    /// The numbers of the plies that it has remarked on.
    remarked_on: Vec<usize>,
}

impl Character {
    pub fn new(level: Level, side: Side, seed: u64) -> Character {
        let (rng, thoughts) = (Rng::with_seed(seed).fork(), Thoughts::default());
        Character { level, side, rng, mood: Mood::Calm, thoughts, said: Vec::new(), remarked_on: Vec::new() }
    }

    /// It rests only on moves that are on the board, and never on a search that is under way.
    pub fn mood(&self) -> Mood {
        self.mood
    }

    pub fn greet(&mut self, rivalry: &Rivalry) -> Option<Remark> {
        self.say(match rivalry.last() {
            None => Topic::Greeting,
            Some(Finish::Win) => Topic::AgainLost,
            Some(Finish::Draw) => Topic::AgainDrawn,
            Some(Finish::Loss) => Topic::AgainWon,
        })
    }

    /// Reacts to the game's last move. For a move of its own, `thought` is the line for which it chose that.
    pub fn see_move(&mut self, game: &Arbiter, thought: Option<Line>) -> Option<Remark> {
        let ply = Ply::last(game)?;
        if let Some(line) = thought.filter(|line| line.first == ply.mv) {
            self.thoughts.remember(ply, line);
        }
        let mut topics = if ply.side() == self.side { self.see_own_move(ply) } else { self.see_players_move(ply) };
        let is_own =
            |id: &str| self.level.repertoire(self.side).iter().any(|name| id.strip_prefix("opening-") == Some(name));
        let has_named_one = self.said.iter().any(|topic| matches!(topic, Topic::Opening | Topic::OwnOpening));
        let opening = ply.opening().filter(|_| !has_named_one);
        topics.extend(opening.map(|id| if is_own(id) { Topic::OwnOpening } else { Topic::Opening }));
        let others = [
            (ply.completes_trade(), Topic::Trade),
            (ply.begins_ending(), Topic::Ending),
            (ply.makes_game_long(), Topic::LongGame),
        ];
        topics.extend(those_that_hold(&others));

        let has_rested = self.remarked_on.last().is_none_or(|&last| ply.number >= last + QUIET_PLIES);
        if game.outcome().is_some() || !has_rested || self.remarked_on.len() == MOST_REMARKS_ON_MOVES {
            return None;
        }
        let remark = topics.into_iter().find_map(|topic| self.say(topic))?;
        self.remarked_on.push(ply.number);
        let is_about_opening = matches!(remark.topic, Topic::Opening | Topic::OwnOpening);
        Some(Remark { opening: opening.filter(|_| is_about_opening), ..remark })
    }

    pub fn see(&mut self, happening: Happening) -> Option<Remark> {
        let (topic, mood) = match happening {
            Happening::LowTime(side) if side == self.side => (Topic::OwnTime, Mood::Startled),
            Happening::LowTime(_) => (Topic::YourTime, self.mood),
            Happening::TakeBack(plies) => {
                self.thoughts.forget_from(plies);
                (Topic::TakeBack, Mood::Calm)
            }
            Happening::DeclinesDraw => (Topic::DeclinesDraw, self.mood),
            Happening::OffersResignation => (Topic::Resigns, Mood::Beaten),
            Happening::ResignationDeclined => (Topic::PlayOn, Mood::Calm),
        };
        self.mood = mood;
        self.say(topic)
    }

    /// The rivalry must count this game already.
    pub fn see_end(&mut self, outcome: Outcome, rivalry: &Rivalry) -> Option<Remark> {
        let (topic, mood) = match Finish::of(outcome, !self.side) {
            Finish::Win if rivalry.wins_in_a_row() == STREAK => (Topic::Streak, Mood::Beaten),
            Finish::Win => (Topic::Loses, Mood::Beaten),
            Finish::Draw => (Topic::Draws, Mood::Calm),
            Finish::Loss => (Topic::Wins, Mood::Pleased),
        };
        self.mood = mood;
        self.say(topic)
    }

    /// Returns what is true of the move, the most remarkable first.
    fn see_own_move(&mut self, ply: Ply) -> Vec<Topic> {
        self.mood = match self.thoughts.mood(ply) {
            Mood::Calm if ply.is_lucky() => Mood::Pleased,
            mood => mood,
        };
        those_that_hold(&[
            (ply.is_lucky(), Topic::Lucky),
            (self.thoughts.regrets_taking(ply), Topic::YourSacrifice),
            (self.thoughts.is_sacrifice(ply), Topic::Sacrifice),
            (ply.forks(), Topic::Fork),
            (ply.victim() == Some(Kind::Chariot) && !ply.completes_trade(), Topic::TakesChariot),
            (ply.mover() == Some(Kind::Cannon) && ply.victim().is_some(), Topic::CannonShot),
            (matches!(ply.victim(), Some(Kind::Advisor | Kind::Elephant)), Topic::TakesGuard),
            (ply.checks(), Topic::Check),
            (ply.brings_first_soldier_across(), Topic::River),
            (ply.is_unlucky(), Topic::Unlucky),
        ])
    }

    fn see_players_move(&mut self, ply: Ply) -> Vec<Topic> {
        let (had_overlooked, is_forked) = (self.thoughts.had_overlooked(ply), ply.forks());
        if had_overlooked || is_forked || ((ply.checks() || ply.is_lucky()) && self.mood != Mood::Beaten) {
            self.mood = Mood::Startled;
        }
        those_that_hold(&[
            (ply.is_lucky(), Topic::YourLuck),
            (had_overlooked, Topic::Blunder),
            (is_forked, Topic::Forked),
            (ply.victim() == Some(Kind::Chariot) && !ply.completes_trade(), Topic::LosesChariot),
            (ply.checks(), Topic::Checked),
            (ply.brings_first_soldier_across(), Topic::YourRiver),
            (ply.is_unlucky(), Topic::YourBadLuck),
        ])
    }

    fn say(&mut self, topic: Topic) -> Option<Remark> {
        if self.said.contains(&topic) || self.rng.u8(..100) >= topic.percent() {
            return None;
        }
        self.said.push(topic);
        let message = topic.message(animal_of(self.level), self.rng.u8(1..=topic.lines()));
        Some(Remark { topic, message, opening: None })
    }
}

fn those_that_hold(claims: &[(bool, Topic)]) -> Vec<Topic> {
    claims.iter().filter(|(holds, _)| *holds).map(|&(_, topic)| topic).collect()
}
