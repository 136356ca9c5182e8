//! Turns move requests into moves or refusals.

use bevy::prelude::*;
use xiangqi_rules::{Move, Position};

use super::{
    permissions::Permissions,
    rules::Rules,
    seats::{Seats, Sender},
};
use crate::notices::{Notice, Notices, RefusedMove};

#[derive(Message, Clone, Copy, Debug)]
pub struct MoveRequest {
    pub mv: Move,
    pub sender: Sender,
    /// The revision of the game that the sender was looking at. The request is dropped if the game has changed since.
    revision: u64,
}

impl MoveRequest {
    pub fn new(mv: Move, sender: Sender, rules: &Rules) -> MoveRequest {
        MoveRequest { mv, sender, revision: rules.revision() }
    }

    pub fn by_person(mv: Move, rules: &Rules) -> MoveRequest {
        MoveRequest::new(mv, Sender::Person, rules)
    }

    /// How many times the game has changed since the request was made.
    pub(crate) fn age(self, rules: &Rules) -> u64 {
        rules.revision() - self.revision
    }

    /// Whether it is for the game as it stands, and from the seat whose turn it is.
    pub(crate) fn is_due(self, rules: &Rules, seats: Seats) -> bool {
        self.age(rules) == 0 && rules.outcome().is_none() && seats[rules.position().turn()].sender() == self.sender
    }
}

#[derive(Message, Clone, Copy, Debug)]
pub struct MovePlayed {
    pub before: Position,
    pub mv: Move,
}

#[derive(Message, Clone, Copy, Debug, Deref)]
pub struct MoveRefused(pub RefusedMove);

/// This frame's requests. A gate takes out those that it holds back.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct PendingMoves(Vec<MoveRequest>);

pub(super) fn collect(mut requests: MessageReader<MoveRequest>, mut pending: ResMut<PendingMoves>) {
    pending.extend(requests.read());
}

pub(super) fn judge(
    mut pending: ResMut<PendingMoves>,
    mut rules: ResMut<Rules>,
    seats: Res<Seats>,
    permissions: Res<Permissions>,
    mut notices: ResMut<Notices>,
    mut played: MessageWriter<MovePlayed>,
    mut refused: MessageWriter<MoveRefused>,
) {
    for request in pending.drain(..) {
        if !permissions.move_pieces || !request.is_due(&rules, *seats) {
            continue;
        }
        let (position, mv) = (*rules.position(), request.mv);
        if let Some(odds) = rules.odds()
            && position.check(mv).is_ok()
            && let Err(refusal) = odds.check(&position, mv)
        {
            notices.say(Notice::OddsRefused(refusal));
            continue;
        }
        let result =
            if permissions.annotate { rules.explore(mv, request.sender) } else { rules.play(mv, request.sender) };
        match result {
            Ok(()) => _ = played.write(MovePlayed { before: position, mv }),
            Err(refusal) => _ = refused.write(MoveRefused(RefusedMove { position, mv, refusal })),
        }
    }
}
