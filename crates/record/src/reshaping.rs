//! A whole game in another place: mirrored, or from another start.

use xiangqi_rules::{Deal, Move, Setup};

use crate::{Drawing, Game, NodeId};

impl Game {
    /// The same game from left to right, drawings and all. Moves that its comments quote stay as they are written.
    pub fn mirrored(&self) -> Game {
        let mut mirrored = self.copied(self.setup(NodeId::START).mirrored(), self.deal.mirrored(), Move::mirrored);
        for node in [NodeId::START].into_iter().chain(mirrored.tree()).collect::<Vec<_>>() {
            let image = |drawing: Drawing| Drawing::new(drawing.pen, drawing.from.mirrored(), drawing.to.mirrored());
            let drawings: Vec<Drawing> = mirrored.drawings(node).into_iter().map(image).collect();
            if !drawings.is_empty() {
                mirrored.set_drawings(node, &drawings);
            }
        }
        mirrored
    }

    /// The same record from another start. Each line goes as far as it is legal there.
    pub fn replayed_from(&self, start: Setup) -> Game {
        let deal = if start == *self.setup(NodeId::START) { self.deal } else { Deal::default() };
        self.copied(start, deal, |mv| mv)
    }

    fn copied(&self, start: Setup, deal: Deal, image: impl Fn(Move) -> Move) -> Game {
        let mut copy = self.restarted_at(start);
        copy.deal = deal;
        let mut pending = vec![(NodeId::START, NodeId::START)];
        while let Some((original, twin)) = pending.pop() {
            copy.set_comment(twin, self.comment(original));
            copy.set_glyphs(twin, self.glyphs(original).to_vec());
            for &child in self.children(original) {
                let added = self.arrival(child).and_then(|(_, mv)| copy.add_move(twin, image(mv)).ok());
                pending.extend(added.map(|added| (child, added)));
            }
        }
        copy
    }
}
