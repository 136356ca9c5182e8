//! Turns move requests into moves or refusals.

use bevy::prelude::*;
use xiangqi_rules::{Move, Position, Refusal};

use super::{GameSystems, Notice, Notices, Rules, Seats};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<MoveRequest>()
        .add_message::<MovePlayed>()
        .add_message::<MoveRefused>()
        .init_resource::<Docket>()
        .add_systems(Update, file_requests.after(GameSystems::Request).before(GameSystems::Gate));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sender {
    Person,
    Computer,
}

#[derive(Message, Clone, Copy, Debug)]
pub struct MoveRequest {
    pub mv: Move,
    pub sender: Sender,
    /// Of the game that the sender was looking at. If the game has changed since, the request is dropped.
    pub revision: u64,
}

impl MoveRequest {
    pub fn by_person(mv: Move, rules: &Rules) -> MoveRequest {
        MoveRequest { mv, sender: Sender::Person, revision: rules.revision() }
    }

    pub(crate) fn is_due(self, rules: &Rules, seats: Seats) -> bool {
        self.revision == rules.revision()
            && rules.outcome().is_none()
            && seats.is_human(rules.position().turn()) == (self.sender == Sender::Person)
    }
}

#[derive(Message, Clone, Copy, Debug)]
pub struct MovePlayed {
    pub before: Position,
    pub mv: Move,
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveRefused {
    pub position: Position,
    pub mv: Move,
    pub refusal: Refusal,
}

/// This frame's requests. A gate takes out those that it holds back.
#[derive(Resource, Default)]
pub(crate) struct Docket(pub(crate) Vec<MoveRequest>);

fn file_requests(mut requests: MessageReader<MoveRequest>, mut docket: ResMut<Docket>) {
    docket.0.extend(requests.read());
}

pub(super) fn judge(
    mut docket: ResMut<Docket>,
    mut rules: ResMut<Rules>,
    seats: Res<Seats>,
    mut notices: ResMut<Notices>,
    mut played: MessageWriter<MovePlayed>,
    mut refused: MessageWriter<MoveRefused>,
) {
    for request in docket.0.drain(..) {
        if !request.is_due(&rules, *seats) {
            continue;
        }
        let (position, mv) = (*rules.position(), request.mv);
        if let Some(Err(refusal)) =
            rules.odds().filter(|_| position.check(mv).is_ok()).map(|odds| odds.check(&position, mv))
        {
            notices.say(Notice::OddsRefused(refusal));
            continue;
        }
        match rules.play(mv) {
            Ok(()) => _ = played.write(MovePlayed { before: position, mv }),
            Err(refusal) => _ = refused.write(MoveRefused { position, mv, refusal }),
        }
    }
}
