//! A game as JSON, as docs/formats.md describes it.

use serde_json::{Map, Value, json};
use xiangqi_coach::Ecco;
use xiangqi_record::{Game, NodeId};
use xiangqi_rules::Variant;
use xiangqi_words::Words;

/// With `words`, it names the opening.
pub(crate) fn to_json(game: &Game, words: Option<&Words>) -> Value {
    let tags: Map<String, Value> = game.tags().map(|(name, value)| (name.into(), value.into())).collect();
    let mut variations = Vec::new();
    let mut pending = Vec::new();
    let mut whole = line_from(game, NodeId::START, 0, 0, &mut pending);
    while let Some(Branch { parent, ply, first }) = pending.pop() {
        let mut variation = line_from(game, first, variations.len() + 1, ply, &mut pending);
        (variation["parent"], variation["ply"]) = (parent.into(), ply.into());
        variations.push(variation);
    }
    whole["tags"] = tags.into();
    whole["fen"] = game.setup(NodeId::START).to_string().into();
    whole["result"] = game.result().to_string().into();
    whole["variations"] = variations.into();
    if game.variant() != Variant::Xiangqi {
        whole["variant"] = game.variant().to_string().into();
        whole["deal"] = game.deal().letters(game.setup(NodeId::START)).into();
    }
    if let Some(words) = words {
        let describe = |ecco: Ecco| json!({ "ecco": ecco.to_string(), "name": words.ecco_name(ecco) });
        whole["opening"] = Ecco::of_game(game).map(describe).into();
    }
    whole
}

/// A line whose first move replaces the move at `ply` of line number `parent`.
struct Branch {
    parent: usize,
    ply: usize,
    first: NodeId,
}

/// The moves, and the comments and signs by ply, of the line that starts at `first`. Its alternatives go onto `pending`.
fn line_from(game: &Game, first: NodeId, number: usize, first_ply: usize, pending: &mut Vec<Branch>) -> Value {
    let (mut moves, mut comments, mut signs, mut branches) = (Vec::new(), Map::new(), Map::new(), Vec::new());
    let nodes = std::iter::successors(Some(first), |&node| game.children(node).first().copied());
    for (ply, node) in (first_ply..).zip(nodes) {
        moves.extend(game.arrival(node).map(|(_, mv)| mv.to_string()));
        if !game.comment(node).is_empty() {
            comments.insert(ply.to_string(), game.comment(node).into());
        }
        if !game.glyphs(node).is_empty() {
            signs.insert(ply.to_string(), game.glyphs(node).iter().map(|glyph| glyph.number()).collect());
        }
        branches.extend(game.children(node).iter().skip(1).map(|&first| Branch {
            parent: number,
            ply: ply + 1,
            first,
        }));
    }
    pending.extend(branches.into_iter().rev());
    let mut line = json!({ "moves": moves, "comments": comments });
    if !signs.is_empty() {
        line["nags"] = signs.into();
    }
    line
}
