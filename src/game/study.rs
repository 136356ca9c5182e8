//! What can be done to a record that is being studied, and playing it through unattended.

use std::time::Duration;

use bevy::prelude::*;
use xiangqi_record::{Game, GameResult, without_clock};
use xiangqi_rules::Move;

use super::{GameSystems, Pacing, Rules, Screen, actions::carry_out};

const PAUSE: Duration = Duration::from_millis(900);
const PAUSE_PER_CHARACTER: Duration = Duration::from_millis(70);
const LONGEST_PAUSE: Duration = Duration::from_secs(8);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Edit>()
        .init_resource::<Autoplay>()
        .add_systems(Update, (edit, play_through).chain().before(carry_out).in_set(GameSystems::Judge));
}

/// Each is about the move at the cursor, or about the whole game.
#[derive(Message, Clone, Debug)]
pub enum Edit {
    /// Makes its line the main one.
    Promote,
    /// With all that follows it.
    Delete,
    /// Takes back the last move added, promotion or deletion.
    Undo,
    Comment(String),
    Tag(&'static str, String),
    Result(GameResult),
    /// Follows these moves from the start, adding those that are new, and shows the position after `ply` of them.
    Reach {
        line: Vec<Move>,
        ply: usize,
    },
    /// The same record, with comments and variations added.
    Annotate(Box<Game>),
}

#[derive(Resource, Default)]
pub struct Autoplay {
    /// Of the game as autoplay left it. Anything else that changes the game stops it.
    revision: Option<u64>,
    due: Duration,
}

impl Autoplay {
    pub fn is_on(&self) -> bool {
        self.revision.is_some()
    }

    pub fn toggle(&mut self, rules: &Rules) {
        *self = Autoplay { revision: (!self.is_on()).then(|| rules.revision()), due: Duration::ZERO };
    }
}

pub(super) fn edit(mut edits: MessageReader<Edit>, mut rules: ResMut<Rules>) {
    for edit in edits.read() {
        if rules.allows(edit) {
            rules.edit(edit);
        }
    }
}

/// It lingers on a move that has a comment, for as long as that takes to read.
fn play_through(
    mut autoplay: ResMut<Autoplay>,
    mut rules: ResMut<Rules>,
    screen: Res<State<Screen>>,
    mut pacing: ResMut<Pacing>,
) {
    let next = rules.shown_ply() + 1;
    autoplay
        .revision
        .take_if(|revision| *revision != rules.revision() || next == rules.line().len() || *screen != Screen::Game);
    if autoplay.is_on() && pacing.has_reached(autoplay.due) {
        rules.show(next);
        let reading = without_clock(rules.record().comment(rules.shown_node())).chars().take(200).count() as u32;
        *autoplay = Autoplay {
            revision: Some(rules.revision()),
            due: pacing.now() + (PAUSE + PAUSE_PER_CHARACTER * reading).min(LONGEST_PAUSE),
        };
    }
}
