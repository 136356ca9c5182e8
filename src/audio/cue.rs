//! What can be heard.

use bevy::prelude::Message;
use xiangqi_engine::Level;
use xiangqi_rules::Kind;

/// `across` runs from -1 at Red's left edge of the board to 1 at the right.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Clack {
        across: f32,
    },
    SoftClack {
        across: f32,
    },
    Capture {
        across: f32,
    },
    Tray {
        across: f32,
    },
    /// A figure sets off.
    Act {
        kind: Kind,
        attacks: bool,
    },
    Shot,
    /// An elephant comes down.
    Stamp,
    Ripple {
        across: f32,
    },
    /// The set answers a capture. Its weight runs up to 1, for a chariot.
    Blow {
        weight: f32,
        has_figures: bool,
    },
    /// A face-down piece is lifted.
    Turning,
    /// It has landed face up. Its weight runs up to 1, for a chariot.
    Turned {
        weight: f32,
    },
    /// So many of a beaten general's exits are now crossed out.
    ExitClosed(usize),
    Topple,
    Seal,
    Check,
    Select,
    Refusal,
    /// A repetition is coming, or time is low.
    Warning,
    /// One of the last ten seconds has gone.
    Tick,
    /// An exercise is solved.
    Right,
    /// A lantern is collected, and so many are left.
    Lantern {
        left: usize,
    },
    /// The map has come to this stretch of the Journey.
    Tune(usize),
    /// An opponent says something.
    Voice(Level),
    Win,
    Loss,
    Draw,
}
