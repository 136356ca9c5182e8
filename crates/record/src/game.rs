//! A game as a tree of legal moves, with tags and comments.

use xiangqi_rules::{Deal, Disclosure, Move, Refusal, Setup, Side};

use crate::{GameResult, Glyph};

/// A position in one game's tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(usize);

impl NodeId {
    /// The position before any move.
    pub const START: NodeId = NodeId(0);
}

#[derive(Clone, Debug)]
struct Node {
    setup: Setup,
    /// The parent, and the move from it.
    arrival: Option<(NodeId, Move)>,
    /// The main continuation comes first.
    children: Vec<NodeId>,
    comment: String,
    glyphs: Box<[Glyph]>,
}

impl Node {
    fn new(setup: Setup, arrival: Option<(NodeId, Move)>) -> Node {
        Node { setup, arrival, children: Vec::new(), comment: String::new(), glyphs: Box::default() }
    }
}

/// A start, the moves and variations that follow from it, and what is known about the game.
///
/// Only legality is checked: the result stands as given, and no repetition cuts the record short.
#[derive(Clone, Debug)]
pub struct Game {
    tags: Vec<(String, String)>,
    result: GameResult,
    nodes: Vec<Node>,
    pub(crate) deal: Deal,
}

impl Game {
    pub fn new(start: Setup) -> Game {
        Game::dealt(start, Deal::default())
    }

    /// A game of Jieqi, with a deal that was made for this start.
    pub fn dealt(start: Setup, deal: Deal) -> Game {
        Game { tags: Vec::new(), result: GameResult::Unfinished, nodes: vec![Node::new(start, None)], deal }
    }

    /// A game with no moves, and this one's tags and result.
    pub(crate) fn restarted_at(&self, start: Setup) -> Game {
        Game { tags: self.tags.clone(), result: self.result, ..Game::new(start) }
    }

    /// The tags in the order in which they were first set. The start and the result are not among them.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    pub fn set_tag(&mut self, name: &str, value: impl ToString) {
        match self.tags.iter_mut().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
            Some((_, old)) => *old = value.to_string(),
            None => self.tags.push((name.into(), value.to_string())),
        }
    }

    pub fn remove_tag(&mut self, name: &str) {
        self.tags.retain(|(known, _)| !known.eq_ignore_ascii_case(name));
    }

    pub fn result(&self) -> GameResult {
        self.result
    }

    pub fn set_result(&mut self, result: GameResult) {
        self.result = result;
    }

    pub fn setup(&self, node: NodeId) -> &Setup {
        &self.nodes[node.0].setup
    }

    /// The node's parent and the move that leads from it; nothing for the start.
    pub fn arrival(&self, node: NodeId) -> Option<(NodeId, Move)> {
        self.nodes[node.0].arrival
    }

    /// The continuations from a node, the main one first.
    pub fn children(&self, node: NodeId) -> &[NodeId] {
        &self.nodes[node.0].children
    }

    /// The comment that follows the node's move, or that opens the game.
    pub fn comment(&self, node: NodeId) -> &str {
        &self.nodes[node.0].comment
    }

    pub fn set_comment(&mut self, node: NodeId, comment: impl Into<String>) {
        self.nodes[node.0].comment = comment.into();
    }

    pub fn append_comment(&mut self, node: NodeId, text: &str) {
        let comment = &mut self.nodes[node.0].comment;
        if !comment.is_empty() && !text.is_empty() {
            comment.push(' ');
        }
        comment.push_str(&text.replace("\r\n", "\n").replace('\r', "\n"));
    }

    /// The signs that follow the node's move.
    pub fn glyphs(&self, node: NodeId) -> &[Glyph] {
        &self.nodes[node.0].glyphs
    }

    /// The start has no move, and takes none.
    pub fn set_glyphs(&mut self, node: NodeId, glyphs: Vec<Glyph>) {
        if node != NodeId::START {
            self.nodes[node.0].glyphs = glyphs.into();
        }
    }

    /// Adds a continuation after any that the node has already.
    pub fn add_move(&mut self, node: NodeId, mv: Move) -> Result<NodeId, Refusal> {
        let before = self.setup(node);
        let setup = before.play_finding(mv, self.deal.find(before, mv, Disclosure::Neither))?;
        let child = NodeId(self.nodes.len());
        self.nodes.push(Node::new(setup, Some((node, mv))));
        self.nodes[node.0].children.push(child);
        Ok(child)
    }

    /// The continuation by this move, which is added if it is new.
    pub fn follow(&mut self, node: NodeId, mv: Move) -> Result<NodeId, Refusal> {
        self.continuation(node, mv).map_or_else(|| self.add_move(node, mv), Ok)
    }

    pub fn continuation(&self, node: NodeId, mv: Move) -> Option<NodeId> {
        self.children(node).iter().copied().find(|&child| self.arrival(child) == Some((node, mv)))
    }

    /// Ends the game's line at this node. Returns what followed, which [`Game::graft`] can put back.
    pub fn cut(&mut self, node: NodeId) -> Vec<NodeId> {
        std::mem::take(&mut self.nodes[node.0].children)
    }

    /// Puts back what [`Game::cut`] took from this node.
    pub fn graft(&mut self, node: NodeId, children: Vec<NodeId>) {
        self.nodes[node.0].children.extend(children);
    }

    /// The node after each move of the main line, with that move.
    pub fn main_line(&self) -> impl Iterator<Item = (NodeId, Move)> {
        let next = |node: NodeId| self.children(node).first().copied();
        std::iter::successors(next(NodeId::START), move |&node| next(node))
            .filter_map(|node| Some((node, self.arrival(node)?.1)))
    }

    /// Every node after the start, each before what follows from it and then its alternatives.
    pub fn tree(&self) -> impl Iterator<Item = NodeId> {
        let mut pending: Vec<NodeId> = self.children(NodeId::START).iter().rev().copied().collect();
        std::iter::from_fn(move || pending.pop().inspect(|&node| pending.extend(self.children(node).iter().rev())))
    }

    /// The moves that lead from the start to a node, each with the node after it.
    pub fn path_to(&self, node: NodeId) -> Vec<(NodeId, Move)> {
        let ancestors = std::iter::successors(Some(node), |&node| Some(self.arrival(node)?.0));
        let mut path: Vec<_> = ancestors.filter_map(|node| Some((node, self.arrival(node)?.1))).collect();
        path.reverse();
        path
    }

    /// Makes the line through this node the main one, all the way from the start.
    pub fn promote(&mut self, node: NodeId) {
        let mut parent = NodeId::START;
        for (step, _) in self.path_to(node) {
            self.nodes[parent.0].children.sort_by_key(|&child| child != step);
            parent = step;
        }
    }

    /// Gives a node's move this place among the alternatives to it. The first is the main one.
    pub fn move_among_siblings(&mut self, node: NodeId, place: usize) {
        let Some((parent, _)) = self.arrival(node) else { return };
        let siblings = &mut self.nodes[parent.0].children;
        if let Some(old_place) = siblings.iter().rposition(|&sibling| sibling == node) {
            siblings.remove(old_place);
            siblings.insert(place.min(siblings.len()), node);
        }
    }

    /// Removes a node's move and all that follows from it.
    pub fn delete(&mut self, node: NodeId) {
        if let Some((parent, _)) = self.arrival(node) {
            self.nodes[parent.0].children.retain(|&child| child != node);
        }
    }

    /// Before the first move, in a format that does not say reliably whose it is.
    pub(crate) fn give_first_move_to(&mut self, side: Side) {
        self.nodes[0].setup.set_turn(side);
    }

    pub(crate) fn node_count(&self) -> usize {
        self.nodes.len()
    }
}
