//! Keeps the best lines, and the opponent's threat, up to date with the position in a study.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use xiangqi_coach::{Tactic, next_blow};
use xiangqi_engine::{Limits, Line};
use xiangqi_rules::Arbiter;

use super::{AnalystMind, Reviewing};
use crate::{
    ai::{Feed, Job},
    game::{Alarm, GameSystems, Notices, Rules, Screen, Settings},
};

const LINES: usize = 3;
/// Then the machine may rest.
const LONGEST_ANALYSIS: Duration = Duration::from_secs(20);
/// The first depths come faster than anyone could read them.
const FIRST_NEWS: Duration = Duration::from_millis(80);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Analysis>().add_systems(Update, analyse.in_set(GameSystems::Settle));
}

#[derive(Resource, Default)]
pub struct Analysis {
    pub is_on: bool,
    pub shows_threat: bool,
    /// The outside engine that is at work, if any.
    pub analyst: Option<String>,
    /// These two are of the position on the board.
    pub depth: u8,
    pub lines: Vec<Line>,
    search: Option<(Job<()>, Feed<(u8, Vec<Line>)>)>,
    threat: Option<Job<Option<(Line, Option<Tactic>)>>>,
}

impl Analysis {
    /// What the other side would do if it had the move.
    pub fn threat(&self) -> Option<&(Line, Option<Tactic>)> {
        self.threat.as_ref()?.answer()?.as_ref()
    }

    pub fn is_running(&self) -> bool {
        self.search.as_ref().is_some_and(|(job, _)| job.answer().is_none())
    }
}

fn analyse(
    mut analysis: ResMut<Analysis>,
    reviewing: Res<Reviewing>,
    mind: Res<AnalystMind>,
    rules: Res<Rules>,
    settings: Res<Settings>,
    screen: Res<State<Screen>>,
    alarm: Res<Alarm>,
    mut chosen: Local<Option<String>>,
    mut notices: ResMut<Notices>,
) {
    mind.0.take_trouble().into_iter().for_each(|trouble| notices.report(trouble));
    let is_wanted = analysis.is_on && rules.is_study() && *screen == Screen::Game && reviewing.share_done().is_none();
    let wants_threat = is_wanted && analysis.shows_threat;
    analysis.threat.take_if(|job| !wants_threat || !job.is_for(&rules));
    let has_changed = std::mem::replace(&mut *chosen, settings.engines.analyst.clone()) != *chosen;
    analysis.analyst = chosen.clone().filter(|_| !mind.0.has_failed());
    if analysis.search.take_if(|(job, _)| !is_wanted || has_changed || !job.is_for(&rules)).is_some() {
        (analysis.depth, analysis.lines) = (0, Vec::new());
    }
    if !is_wanted {
        return;
    }
    let (_, feed) = analysis.search.get_or_insert_with(|| search(&mind, &rules, &settings, &alarm));
    if let Some(news) = feed.take() {
        (analysis.depth, analysis.lines) = news;
    }
    if let Some(passed) = rules.position().pass().filter(|_| wants_threat && analysis.threat.is_none()) {
        let game = Arbiter::new(passed, rules.arbiter().ruleset());
        analysis.threat = Some(Job::start(&rules, &alarm, move |stop| next_blow(&game, stop)));
    }
}

fn search(mind: &AnalystMind, rules: &Rules, settings: &Settings, alarm: &Alarm) -> (Job<()>, Feed<(u8, Vec<Line>)>) {
    let (mind, game, game_number, feed) =
        (mind.0.clone(), rules.arbiter().clone(), rules.game_number(), Feed::new(alarm));
    let (outside, news) = (settings.engines.named(settings.engines.analyst.as_deref()), feed.clone());
    let job = Job::start(rules, alarm, move |stop| {
        let (limits, started, mut reached) =
            (Limits { move_time: Some(LONGEST_ANALYSIS), ..default() }, Instant::now(), 0);
        let mut progress = |depth, lines: &[Line]| {
            reached = depth;
            if started.elapsed() >= FIRST_NEWS {
                news.send((depth, lines.to_vec()));
            }
        };
        let lines = mind.consult(
            game_number,
            outside,
            stop,
            |_| {},
            |engine| engine.analyse(&game, &limits, LINES, stop, &mut progress),
        );
        news.send((reached, lines));
    });
    (job, feed)
}
