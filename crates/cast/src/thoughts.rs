//! What an opponent saw when it chose its moves. A weak one sees little, and feels only that.

use xiangqi_coach::material_gain;
use xiangqi_engine::Line;
use xiangqi_portraits::Mood;
use xiangqi_rules::Move;

use crate::board_events::Ply;

/// These are in the engine's points, of which a horse is worth about 350.
const PLEASING: i32 = 250;
const HOPELESS: i32 = -700;
const SHOCK: i32 = 300;
/// These are in half soldiers, as `material_gain` counts.
const A_GUARD: i32 = 4;
const NEARLY_A_HORSE: i32 = 7;

#[derive(Clone, Debug, Default)]
pub(crate) struct Thoughts {
    /// Each line comes with the number of the ply that it began with.
    lines: Vec<(usize, Line)>,
}

impl Thoughts {
    pub(crate) fn remember(&mut self, ply: Ply, line: Line) {
        self.forget_from(ply.number);
        self.lines.push((ply.number, line));
    }

    pub(crate) fn forget_from(&mut self, number: usize) {
        self.lines.retain(|&(earlier, _)| earlier < number);
    }

    fn at(&self, ply: Ply) -> Option<&Line> {
        self.lines.iter().rfind(|&&(number, _)| number == ply.number).map(|(_, line)| line)
    }

    /// How much worse things looked at this move of its own than at its last one.
    fn fall(&self, ply: Ply) -> Option<i32> {
        Some(self.at(ply.previous()?.previous()?)?.score.points() - self.at(ply)?.score.points())
    }

    /// How it feels once its own move is on the board.
    pub(crate) fn mood(&self, ply: Ply) -> Mood {
        let Some(line) = self.at(ply) else { return Mood::Calm };
        // Odds that it has given are no cause for gloom.
        let at_first =
            self.lines.first().filter(|&&(number, _)| number < 2).map_or(0, |(_, first)| first.score.points());
        let (lead, fall) = (line.score.points() - at_first.min(0), self.fall(ply).unwrap_or(0));
        if lead >= PLEASING {
            Mood::Pleased
        } else if fall >= SHOCK && lead + fall > HOPELESS {
            Mood::Startled
        } else if lead <= HOPELESS {
            Mood::Beaten
        } else {
            Mood::Calm
        }
    }

    pub(crate) fn is_sacrifice(&self, own: Ply) -> bool {
        let Some(line) = self.at(own) else { return false };
        let expects_capture = line.rest.first().is_some_and(|reply| reply.to() == own.mv.to());
        let is_chosen = !own.before.in_check() && line.score.points() >= PLEASING && self.fall(own) <= Some(0);
        expects_capture && is_chosen && material_gain(own.before, &[own.mv]) <= -A_GUARD
    }

    pub(crate) fn regrets_taking(&self, own: Ply) -> bool {
        let Some(offer) = own.previous().filter(|offer| offer.mv.to() == own.mv.to() && offer.turned().is_none())
        else {
            return false;
        };
        let stands_worse = self.at(own).is_some_and(|line| line.score.points() <= -PLEASING);
        stands_worse && self.fall(own) >= Some(SHOCK) && material_gain(offer.before, &[offer.mv, own.mv]) <= -A_GUARD
    }

    /// The player's move wins a piece that the opponent had not expected to lose.
    pub(crate) fn had_overlooked(&self, reply: Ply) -> bool {
        let Some(own) = reply.previous().filter(|own| reply.takes_major() && own.turned().is_none()) else {
            return false;
        };
        let Some(line) = self.at(own) else { return false };
        let was_unseen = line.rest.first() != Some(&reply.mv) && line.score.points() > HOPELESS;
        let had_no_warning = self.fall(own) < Some(SHOCK / 2);
        let is_lost = |moves: &[Move]| material_gain(own.before, moves) <= -NEARLY_A_HORSE;
        was_unseen && had_no_warning && is_lost(&[own.mv, reply.mv])
    }
}
