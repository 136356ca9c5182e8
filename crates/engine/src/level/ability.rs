//! What holds the engine back at each strength.

use super::{style::Style, weakness::Weakness};

/// In Jieqi, a weak level has no more nodes than the geometric mean of its usual ones and these.
const JIEQI_KNEE: u64 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ability {
    Weak(Weakness),
    /// The whole engine, on one thread, with this many nodes for a move.
    Hurried(u64),
    Full,
}

impl Ability {
    pub(crate) fn weakness(self) -> Option<Weakness> {
        if let Ability::Weak(weakness) = self { Some(weakness) } else { None }
    }

    pub(crate) fn nodes(self) -> Option<u64> {
        match self {
            Ability::Weak(weakness) => Some(weakness.nodes),
            Ability::Hurried(nodes) => Some(nodes),
            Ability::Full => None,
        }
    }

    /// Luck narrows the gaps, so the lower levels have half their nodes. The Tiger has fewer still, since all share
    /// one evaluation, and only nodes can keep it below the Dragon.
    pub(crate) fn in_jieqi(self) -> Ability {
        let Ability::Weak(weakness) = self else { return self };
        Ability::Weak(Weakness { nodes: (weakness.nodes / 2).min((weakness.nodes * JIEQI_KNEE).isqrt()), ..weakness })
    }

    /// The ability that lies this share of the way to the next. What cannot be mixed comes from the nearer one.
    pub(super) fn towards(self, next: Ability, share: f64) -> Ability {
        let linear = |from: f64, to: f64| (from + (to - from) * share).round();
        // Strength grows with the logarithm of the nodes.
        let geometric = |from: u64, to: u64| (from as f64 * (to as f64 / from as f64).powf(share)).round() as u64;
        let nearer = if share < 0.5 { self } else { next };
        match (self, next, nearer) {
            (Ability::Weak(from), Ability::Weak(to), Ability::Weak(nearer)) if from.is_like(to) => {
                Ability::Weak(Weakness {
                    nodes: geometric(from.nodes, to.nodes),
                    noise: linear(from.noise.into(), to.noise.into()) as i32,
                    oversight: linear(from.oversight.into(), to.oversight.into()) as u8,
                    ..nearer
                })
            }
            (Ability::Hurried(from), Ability::Hurried(to), _) => Ability::Hurried(geometric(from, to)),
            _ => nearer,
        }
    }
}

/// A style, and its weight in percent. Each weight is as much as makes the style show in `xiangqi-workshop styles`.
type Taste = (Style, i32);

const RABBIT: Taste = (Style::Curious, 100);
const PIG: Taste = (Style::Greedy, 400);
const GOAT: Taste = (Style::Careful, 400);
const ROOSTER: Taste = (Style::Soldiers, 100);
const DOG: Taste = (Style::Trading, 550);
const RAT: Taste = (Style::Cannons, 100);
const OX: Taste = (Style::Careful, 160);
const MONKEY: Taste = (Style::Curious, 100);
const HORSE: Taste = (Style::Horses, 100);
const SNAKE: Taste = (Style::Trading, 150);
const TIGER: Taste = (Style::Attacking, 250);

const fn counting(depth: u8, nodes: u64, noise: i32, oversight: u8, (style, zeal): Taste) -> Ability {
    Ability::Weak(Weakness { depth, nodes, noise, oversight, style, zeal, has_network: false })
}

const fn judging(depth: u8, nodes: u64, noise: i32, oversight: u8, (style, zeal): Taste) -> Ability {
    Ability::Weak(Weakness { depth, nodes, noise, oversight, style, zeal, has_network: true })
}

/// Each level's efforts, the least first, with their ratings. docs/performance.md has the matches that space them.
/// Players' stored ratings rest on the middle efforts of levels 1 to 11, so those must keep their strength.
pub(super) const EFFORTS: [&[(i32, Ability)]; 12] = [
    &[
        (200, counting(1, 200, 260, 100, RABBIT)),
        (300, counting(1, 200, 170, 100, RABBIT)),
        (380, counting(1, 200, 160, 84, RABBIT)),
    ],
    &[
        (460, counting(1, 300, 155, 68, PIG)),
        (540, counting(1, 300, 150, 55, PIG)),
        (650, counting(1, 300, 130, 43, PIG)),
    ],
    &[
        (760, counting(2, 400, 165, 50, GOAT)),
        (870, counting(2, 400, 140, 38, GOAT)),
        (950, counting(2, 400, 120, 28, GOAT)),
    ],
    &[
        (1_040, counting(3, 450, 120, 24, ROOSTER)),
        (1_120, counting(3, 500, 100, 18, ROOSTER)),
        (1_220, counting(3, 650, 80, 12, ROOSTER)),
    ],
    &[
        (1_320, judging(4, 480, 135, 15, DOG)),
        (1_420, judging(4, 580, 108, 11, DOG)),
        (1_540, judging(5, 760, 94, 8, DOG)),
    ],
    &[
        (1_650, judging(6, 930, 89, 6, RAT)),
        (1_770, judging(7, 1_200, 75, 4, RAT)),
        (1_880, judging(8, 1_550, 62, 3, RAT)),
    ],
    &[
        (2_000, judging(9, 1_950, 50, 3, OX)),
        (2_110, judging(10, 2_500, 40, 2, OX)),
        (2_210, judging(11, 3_200, 34, 2, OX)),
    ],
    &[
        (2_320, judging(13, 4_100, 29, 1, MONKEY)),
        (2_420, judging(14, 5_200, 25, 1, MONKEY)),
        (2_550, judging(16, 7_000, 21, 0, MONKEY)),
    ],
    &[
        (2_690, judging(18, 8_600, 18, 0, HORSE)),
        (2_820, judging(20, 11_500, 15, 0, HORSE)),
        (2_910, judging(23, 16_500, 14, 0, HORSE)),
    ],
    &[
        (3_010, judging(27, 24_000, 13, 0, SNAKE)),
        (3_100, judging(30, 34_000, 12, 0, SNAKE)),
        (3_200, judging(33, 60_000, 10, 0, SNAKE)),
    ],
    &[
        (3_300, judging(37, 160_000, 8, 0, TIGER)),
        (3_400, judging(40, 310_000, 6, 0, TIGER)),
        (3_500, judging(40, 520_000, 4, 0, TIGER)),
    ],
    // Each of the Dragon's efforts about doubles the last, and so does full strength in its three seconds on one core.
    &[
        (3_600, Ability::Hurried(200_000)),
        (3_700, Ability::Hurried(450_000)),
        (3_800, Ability::Hurried(1_000_000)),
        (3_890, Ability::Hurried(2_200_000)),
        (3_980, Ability::Full),
    ],
];
