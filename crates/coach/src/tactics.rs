//! Says how a line of best play wins.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use xiangqi_engine::Line;
use xiangqi_rules::{Kind, Move, Point, PointSet, Position};

use crate::{
    material::reached,
    mates::{MateId, read_mate_id},
    motifs::material_motif,
    name_mate,
};

/// Further on, a line is the engine's guess.
pub(crate) const TRUSTED_PLIES: usize = 8;
/// The longest mate that a player can be expected to see.
pub(crate) const PLAIN_MATE: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tactic {
    /// With the winner to move.
    pub position: Position,
    pub mv: Move,
    pub motif: Motif,
}

/// The points are those after the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", rename_all_fields = "kebab-case")]
pub enum Motif {
    /// `name` is the id of its pattern.
    Mate {
        moves: u8,
        #[serde(deserialize_with = "read_mate_id")]
        name: Option<MateId>,
    },
    /// The move itself wins a piece. It is free if nothing protects it.
    Capture {
        is_free: bool,
    },
    /// The same, because the piece that would take back is pinned to its general.
    PinnedGuard {
        guard: Point,
        pinner: Point,
    },
    /// The first target is the more valuable.
    Fork {
        targets: [Point; 2],
    },
    Pin {
        pinner: Point,
        victim: Point,
        behind: Point,
    },
    Discovery {
        uncovered: Point,
        target: Point,
    },
    /// The line wins this, in none of the other ways.
    Combination {
        prize: Kind,
    },
}

/// A motif without its points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    Mate(u8),
    Capture,
    Fork,
    Pin,
    Discovery,
    Combination,
}

impl Theme {
    /// Those that puzzles have.
    pub const ALL: [Theme; 10] = [
        Theme::Mate(1),
        Theme::Mate(2),
        Theme::Mate(3),
        Theme::Mate(4),
        Theme::Mate(5),
        Theme::Capture,
        Theme::Fork,
        Theme::Pin,
        Theme::Discovery,
        Theme::Combination,
    ];
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Theme::Mate(moves) => return write!(f, "mate{moves}"),
            Theme::Capture => "capture",
            Theme::Fork => "fork",
            Theme::Pin => "pin",
            Theme::Discovery => "discovery",
            Theme::Combination => "combination",
        })
    }
}

impl FromStr for Theme {
    type Err = ();

    fn from_str(text: &str) -> Result<Theme, ()> {
        Theme::ALL.into_iter().find(|theme| theme.to_string() == text).ok_or(())
    }
}

impl Tactic {
    /// Nothing unless the line mates, or wins more than a soldier.
    pub fn in_line(position: &Position, line: &Line) -> Option<Tactic> {
        let moves: Vec<Move> = line.moves().collect();
        let motif = match line.score.mate_in() {
            Some(count) => {
                let name = name_mate(&reached(position, &moves), *moves.last()?).and_then(|mate| mate.id);
                Motif::Mate { moves: count.try_into().ok()?, name }
            }
            None => material_motif(position, &moves[..moves.len().min(TRUSTED_PLIES)])?,
        };
        Some(Tactic { position: *position, mv: line.first, motif })
    }

    /// As [`Tactic::in_line`], but a piece won at once is easier to see than the long mate that follows from it.
    pub(crate) fn plainest(position: &Position, line: &Line) -> Option<Tactic> {
        let tactic = Tactic::in_line(position, line)?;
        let is_distant = matches!(tactic.motif, Motif::Mate { moves, .. } if moves > PLAIN_MATE);
        let capture = material_motif(position, &[line.first])
            .filter(|motif| is_distant && matches!(motif, Motif::Capture { .. }));
        Some(Tactic { motif: capture.unwrap_or(tactic.motif), ..tactic })
    }

    pub fn after(&self) -> Position {
        self.position.play_unchecked(self.mv)
    }

    pub fn theme(&self) -> Theme {
        match self.motif {
            Motif::Mate { moves, .. } => Theme::Mate(moves),
            Motif::Capture { .. } => Theme::Capture,
            Motif::Fork { .. } => Theme::Fork,
            Motif::Pin { .. } | Motif::PinnedGuard { .. } => Theme::Pin,
            Motif::Discovery { .. } => Theme::Discovery,
            Motif::Combination { .. } => Theme::Combination,
        }
    }

    /// The attacks that the move brings about, each from a piece to its target.
    pub fn attacks(&self) -> Vec<Move> {
        match self.motif {
            Motif::Fork { targets } => targets.map(|target| Move::new(self.mv.to(), target)).into(),
            Motif::Pin { pinner, behind, .. } => vec![Move::new(pinner, behind)],
            Motif::PinnedGuard { pinner, .. } => {
                Vec::from_iter(self.position.general(!self.position.turn()).map(|general| Move::new(pinner, general)))
            }
            Motif::Discovery { uncovered, target } => vec![Move::new(uncovered, target)],
            Motif::Mate { .. } | Motif::Capture { .. } | Motif::Combination { .. } => Vec::new(),
        }
    }

    /// The loser's pieces that suffer.
    pub fn victims(&self) -> PointSet {
        match self.motif {
            Motif::Mate { .. } => self.position.find(!self.position.turn(), Kind::General),
            Motif::Capture { .. } => self.mv.to().into(),
            Motif::Pin { victim, .. } => victim.into(),
            Motif::PinnedGuard { guard, .. } => PointSet::from(guard) | self.mv.to(),
            _ => self.attacks().into_iter().map(Move::to).collect(),
        }
    }
}
