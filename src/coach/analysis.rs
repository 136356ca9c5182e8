//! Keeps the best lines, and the opponent's threat, up to date with the position in a study.

use bevy::prelude::*;
use xiangqi_coach::Tactic;
use xiangqi_endings::Outlook;
use xiangqi_engine::Line;
use xiangqi_jobs::{Request, Update as News};
use xiangqi_rules::{Arbiter, Move, Variant};

use super::{analyst::Analyst, review::Reviewing};
use crate::{
    ai::{Search, Searches},
    frame::Screen,
    play::CurrentGame,
    settings::Settings,
};

#[derive(Resource, Default)]
pub struct Analysis {
    pub is_on: bool,
    pub shows_threat: bool,
    /// The name of the outside engine that is at work, if any.
    pub analyst: Option<String>,
    /// The depth and the lines are for the position on the board.
    pub depth: u8,
    pub lines: Vec<Line>,
    /// In a small ending, what each move is worth, the best first.
    pub outlooks: Vec<(Move, Outlook)>,
    /// The hundredths that are built of the ending's tables, while that goes on.
    pub building: Option<u8>,
    /// Whether the outside engine has given no score, and left this position to the game's own.
    is_stood_in: bool,
    search: Option<Search>,
    /// The engine that the settings named when the search began.
    chosen_engine: Option<String>,
    threat: Option<Search>,
}

impl Analysis {
    /// What the other side would do if it had the move.
    pub fn threat(&self) -> Option<(&Line, Option<&Tactic>)> {
        self.threat.as_ref()?.threat()
    }

    pub fn is_running(&self) -> bool {
        self.search.as_ref().is_some_and(|search| search.answer().is_none())
    }
}

pub(super) fn analyse(
    analysis: ResMut<Analysis>,
    reviewing: Res<Reviewing>,
    mut analyst: ResMut<Analyst>,
    game: CurrentGame,
    settings: Res<Settings>,
    screen: Res<State<Screen>>,
    searches: Searches,
) {
    let (analysis, rules) = (analysis.into_inner(), &game.rules);
    let is_analyst_free = reviewing.share_done().is_none();
    let is_wanted = analysis.is_on && game.permissions.annotate && *screen == Screen::Game && is_analyst_free;
    let wants_threat = is_wanted && analysis.shows_threat;
    let has_other_engine = analysis.chosen_engine != settings.engines.analyst;

    analysis.threat.take_if(|search| !wants_threat || !search.is_for(rules));
    if analysis.search.take_if(|search| !is_wanted || has_other_engine || !search.is_for(rules)).is_some() {
        (analysis.depth, analysis.building, analysis.is_stood_in) = (0, None, false);
        analysis.lines.clear();
        analysis.outlooks.clear();
    }
    if is_wanted && analysis.search.is_none() {
        let request = Request::Analyse { game: rules.arbiter().clone(), engine: analyst.choose(&settings, rules) };
        analysis.search = Some(searches.start_on(&analyst, request));
        analysis.chosen_engine.clone_from(&settings.engines.analyst);
    }
    for news in analysis.search.iter().flat_map(Search::take_news) {
        match news {
            News::Lines { depth, lines } => (analysis.depth, analysis.lines) = (depth, lines),
            News::BuildingTables(percent) => analysis.building = Some(percent),
            News::Outlooks(outlooks) => (analysis.outlooks, analysis.building) = (outlooks, None),
            News::StoodIn => analysis.is_stood_in = true,
            _ => {}
        }
    }
    let name = if is_wanted { analyst.outside_name().map(String::from) } else { settings.engines.analyst.clone() };
    analysis.analyst = name.filter(|_| !analysis.is_stood_in && rules.record().variant() == Variant::Xiangqi);
    if wants_threat
        && analysis.threat.is_none()
        && let Some(passed) = rules.position().pass()
    {
        analysis.threat =
            Some(searches.start(Request::Threat { game: Arbiter::new(passed, rules.arbiter().ruleset()) }));
    }
}
