//! The main lines of opening theory, as assets/engine/openings.txt lists them.

use std::sync::LazyLock;

use xiangqi_rules::Move;

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TheoryLine {
    /// The names of the openings that it belongs to, such as `screen-horses`.
    pub openings: Vec<&'static str>,
    /// How often it is chosen, in proportion to the other lines.
    pub weight: u32,
    pub moves: Vec<Move>,
}

pub fn theory() -> &'static [TheoryLine] {
    static LINES: LazyLock<Vec<TheoryLine>> = LazyLock::new(|| {
        parse(include_str!("../../../../assets/engine/openings.txt")).expect("the embedded openings are tested")
    });
    &LINES
}

fn parse(text: &'static str) -> Option<Vec<TheoryLine>> {
    let (mut lines, mut openings) = (Vec::new(), Vec::new());
    for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if let Some(heading) = line.strip_prefix('[') {
            openings = heading.strip_suffix(']')?.split(' ').collect();
            continue;
        }
        let (weight, moves) = line.split_once(' ')?;
        let moves = moves.split(' ').map(|text| text.parse().ok()).collect::<Option<_>>()?;
        lines.push(TheoryLine { openings: openings.clone(), weight: weight.parse().ok()?, moves });
    }
    Some(lines)
}
