//! What the game has to tell the player, as data. The UI finds the words.

use std::{path::PathBuf, time::Duration};

use bevy::prelude::*;
use xiangqi_engine::outside::Fault;
use xiangqi_record::{Flaw, MoveError};
use xiangqi_rules::{OddsRefusal, Side};

use super::{GameSystems, MovePlayed, MoveRefused, Pacing, Rules, Seats};

/// Long enough for a child to read a sentence twice.
const READING_TIME: Duration = Duration::from_secs(7);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_systems(Update, keep_current.in_set(GameSystems::Settle));
}

/// A passing remark about the position on show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Refused(Box<MoveRefused>),
    BadTypedMove(String, MoveError),
    OddsRefused(OddsRefusal),
    DrawDeclined { by: Side },
    TakeBackDeclined { by: Side },
    Copied,
    Saved(PathBuf),
}

/// Something wrong with a file or an engine. It stays until it is dismissed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// A damaged file was moved out of the way.
    SetAside {
        file: PathBuf,
        moved_to: PathBuf,
        cause: String,
    },
    /// A file from a later version of the game is neither used nor changed.
    Newer {
        file: PathBuf,
    },
    CannotRead {
        file: PathBuf,
        cause: String,
    },
    CannotWrite {
        file: PathBuf,
        cause: String,
    },
    Library {
        file: PathBuf,
        cause: String,
    },
    CannotExport {
        file: PathBuf,
        cause: String,
    },
    Unplayable(String),
    /// Another engine has failed, and the game's own has taken its place.
    Engine {
        name: String,
        fault: Fault,
    },
    /// Some or all of a file could not be made into games. It has no name if it was pasted.
    Flawed {
        file: Option<PathBuf>,
        first: Box<Flaw>,
        count: usize,
    },
    /// The system could show no file dialog. What was to be saved went here.
    NoDialog(Option<PathBuf>),
}

#[derive(Resource, Default)]
pub struct Notices {
    passing: Option<Notice>,
    /// Set in the first frame in which the notice is up.
    expires: Option<Duration>,
    troubles: Vec<Trouble>,
    reported_once: Vec<Trouble>,
}

impl Notices {
    pub fn passing(&self) -> Option<&Notice> {
        self.passing.as_ref()
    }

    pub fn say(&mut self, notice: Notice) {
        (self.passing, self.expires) = (Some(notice), None);
    }

    pub(crate) fn hush(&mut self) {
        self.passing = None;
    }

    pub fn troubles(&self) -> &[Trouble] {
        &self.troubles
    }

    pub fn report(&mut self, trouble: Trouble) {
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
    }

    /// For a trouble that would come back after every game.
    pub(crate) fn report_once(&mut self, trouble: Trouble) {
        if !self.reported_once.contains(&trouble) {
            self.reported_once.push(trouble.clone());
            self.report(trouble);
        }
    }

    pub(crate) fn dismiss(&mut self, trouble: &Trouble) {
        self.troubles.retain(|other| other != trouble);
    }
}

fn keep_current(
    mut notices: ResMut<Notices>,
    mut refusals: MessageReader<MoveRefused>,
    mut played: MessageReader<MovePlayed>,
    rules: Res<Rules>,
    seats: Res<Seats>,
    mut about: Local<(u64, usize)>,
    mut pacing: ResMut<Pacing>,
) {
    let on_show = (rules.revision(), rules.shown_ply());
    // The computer moves right after it has declined a draw, which must not sweep its answer away.
    let is_reply = played.read().last().is_some_and(|last| !seats.is_human(last.before.turn()));
    let outlasts_reply = is_reply && matches!(notices.passing, Some(Notice::DrawDeclined { .. }));
    if std::mem::replace(&mut *about, on_show) != on_show && !outlasts_reply {
        notices.hush();
    }
    if let Some(&refused) = refusals.read().last() {
        notices.say(Notice::Refused(refused.into()));
    }
    if notices.passing.is_some() {
        let expires = *notices.expires.get_or_insert(pacing.now() + READING_TIME);
        if pacing.has_reached(expires) {
            notices.hush();
        }
    }
}
