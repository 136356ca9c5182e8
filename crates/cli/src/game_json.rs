//! A game as JSON, as docs/formats.md describes it.

use serde_json::{Map, Value, json};
use xiangqi_record::{Game, NodeId};

pub(crate) fn to_json(game: &Game) -> Value {
    let tags: Map<String, Value> = game.tags().map(|(name, value)| (name.into(), value.into())).collect();
    let mut variations = Vec::new();
    let mut pending = Vec::new();
    let (moves, comments) = line_from(game, NodeId::START, 0, 0, &mut pending);
    while let Some(Branch { parent, ply, first }) = pending.pop() {
        let (moves, comments) = line_from(game, first, variations.len() + 1, ply, &mut pending);
        variations.push(json!({ "parent": parent, "ply": ply, "moves": moves, "comments": comments }));
    }
    json!({
        "tags": tags,
        "fen": game.setup(NodeId::START).to_string(),
        "moves": moves,
        "result": game.result().to_string(),
        "comments": comments,
        "variations": variations,
    })
}

/// A line whose first move replaces the move at `ply` of line number `parent`.
struct Branch {
    parent: usize,
    ply: usize,
    first: NodeId,
}

/// The moves and the comments by ply of the line that starts at `first`. Its alternatives go onto `pending`.
fn line_from(
    game: &Game,
    first: NodeId,
    number: usize,
    first_ply: usize,
    pending: &mut Vec<Branch>,
) -> (Vec<String>, Map<String, Value>) {
    let (mut moves, mut comments, mut branches) = (Vec::new(), Map::new(), Vec::new());
    let nodes = std::iter::successors(Some(first), |&node| game.children(node).first().copied());
    for (ply, node) in (first_ply..).zip(nodes) {
        moves.extend(game.arrival(node).map(|(_, mv)| mv.to_string()));
        if !game.comment(node).is_empty() {
            comments.insert(ply.to_string(), game.comment(node).into());
        }
        branches.extend(game.children(node).iter().skip(1).map(|&first| Branch {
            parent: number,
            ply: ply + 1,
            first,
        }));
    }
    pending.extend(branches.into_iter().rev());
    (moves, comments)
}
