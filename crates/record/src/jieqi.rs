//! What a record of Jieqi has beyond its moves: the deal, and who was shown what.

use xiangqi_rules::{
    Arbiter, Deal, Disclosure, Find, Impossibility, Move, Piece, PointSet, Position, Refusal, Ruleset, Side, Variant,
};

use crate::{Game, NodeId};

pub(crate) const VARIANT: &str = "Variant";
pub(crate) const DEAL: &str = "Deal";
pub(crate) const DISCLOSURE: &str = "CapturesShownTo";

impl Game {
    pub fn variant(&self) -> Variant {
        self.setup(NodeId::START).variant()
    }

    /// What the face-down pieces are, as far as the record knows. No setup of its nodes depends on one that is unturned.
    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    /// Draws the face-down pieces on these points, unless they are known. `below(n)` is a random number under `n`.
    pub fn draw(&mut self, points: PointSet, below: impl FnMut(usize) -> usize) {
        let start = *self.setup(NodeId::START);
        self.deal.draw(&start, points, below);
    }

    /// As [`Game::follow`]. What a new move shows is drawn first, if the record does not know it.
    pub fn follow_drawing(
        &mut self,
        node: NodeId,
        mv: Move,
        below: impl FnMut(usize) -> usize,
    ) -> Result<NodeId, Refusal> {
        if self.continuation(node, mv).is_none() {
            self.draw(self.setup(node).face_down() & (PointSet::from(mv.from()) | mv.to()), below);
        }
        self.follow(node, mv)
    }

    /// Takes over what another record knows of the pieces that lie face down at this one's start.
    pub fn deal_as(&mut self, other: &Game) {
        self.deal = other.deal.on(self.setup(NodeId::START).face_down());
    }

    /// Who sees a piece that is captured face down.
    pub fn disclosure(&self) -> Disclosure {
        self.tag(DISCLOSURE).and_then(|name| name.trim().parse().ok()).unwrap_or_default()
    }

    /// It means nothing to a game with no piece face down, which is left as it is.
    pub fn set_disclosure(&mut self, disclosure: Disclosure) {
        if self.variant() == Variant::Jieqi {
            self.set_tag(DISCLOSURE, disclosure);
        }
    }

    /// What the move that leads to this node showed.
    pub fn find(&self, node: NodeId) -> Find {
        let found = |(parent, mv)| self.deal.find(self.setup(parent), mv, self.disclosure());
        self.arrival(node).map(found).unwrap_or_default()
    }

    /// The line that leads to a node, with all that its moves showed to either player.
    pub fn arbiter_at(&self, node: NodeId, ruleset: Ruleset) -> Result<Arbiter, Impossibility> {
        let mut game = Arbiter::new(Position::try_from(*self.setup(NodeId::START))?, ruleset);
        for (node, mv) in self.path_to(node) {
            game.play_finding(mv, self.find(node)).expect("a record holds only legal moves");
        }
        Ok(game)
    }

    /// Forgets all of the deal that its moves have not shown to one player. With no player, it keeps what both saw.
    pub fn forget_unseen(&mut self, viewer: Option<Side>) {
        let shown_by = |node| {
            let (find, mv) = (self.find(node).known_to(viewer), self.arrival(node).map(|(_, mv)| mv));
            [find.turned().and(mv.map(Move::from)), find.taken().and(mv.map(Move::to))]
        };
        self.deal = self.deal.on(self.tree().flat_map(shown_by).flatten().collect());
    }

    /// Takes in what a written move says that it showed. The error is a piece that cannot have been there.
    pub(crate) fn learn(&mut self, node: NodeId, mv: Move, find: Find) -> Result<(), Piece> {
        if find == Find::default() {
            return Ok(());
        }
        let (start, before) = (*self.setup(NodeId::START), *self.setup(node));
        for (point, piece) in [(mv.from(), find.turned()), (mv.to(), find.taken())] {
            match piece {
                Some(piece) if before.is_face_down(point) => {
                    self.deal.learn(&start, point, piece).map_err(|_| piece)?
                }
                Some(piece) if before.piece_at(point) != Some(piece) => return Err(piece),
                _ => {}
            }
        }
        Ok(())
    }

    /// The tags, with those that say which game it is and how it was dealt.
    pub(crate) fn written_tags(&self) -> Vec<(&str, String)> {
        let mut tags: Vec<_> = self.tags().map(|(name, value)| (name, value.to_owned())).collect();
        if self.variant() == Variant::Jieqi {
            tags.extend([(VARIANT, "Jieqi".into()), (DEAL, self.deal.letters(self.setup(NodeId::START)))]);
        }
        tags
    }
}

/// As programs and players name it.
pub(crate) fn is_named(variant: &str) -> bool {
    ["jieqi", "揭棋", "cờ úp", "co up"].contains(&&*variant.trim().to_lowercase())
}
