//! The worth of each term, and the text in which that is kept.

use std::{
    fmt,
    str::FromStr,
    sync::{Arc, LazyLock},
};

use xiangqi_rules::{Kind, Position};

use super::terms::{self, GROUPS, Group, ONE, TERMS};

static SHIPPED: LazyLock<Arc<Weights>> = LazyLock::new(|| {
    Arc::new(include_str!("../../../../assets/engine/jieqi.txt").parse().expect("the weights are tested"))
});

/// As text, each line has the name of a group of terms and their weights. A group that is left out counts for nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights([i16; TERMS]);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not the name of a group of terms, followed by a whole number for each")]
pub struct InvalidWeights(String);

impl Weights {
    pub fn shipped() -> Arc<Weights> {
        SHIPPED.clone()
    }

    /// In points, for fitting.
    pub fn values(&self) -> &[i16] {
        &self.0
    }

    pub fn values_mut(&mut self) -> &mut [i16] {
        &mut self.0
    }

    /// How much of each term a position has, for the side to move, in the order of [`Weights::values`].
    pub fn amounts(position: &Position) -> Vec<f32> {
        let mut amounts = vec![0.0; TERMS];
        terms::count(position, |term, amount| amounts[term] += amount as f32 / ONE as f32);
        amounts
    }

    /// For the side to move.
    #[inline(always)]
    pub(crate) fn evaluate(&self, position: &Position) -> i32 {
        let mut sum = 0;
        terms::count(position, |term, amount| sum += i32::from(self.0[term]) * amount);
        sum / ONE
    }

    /// How much more this kind is worth face up than face down.
    pub(crate) fn gain_by_turning(&self, kind: Kind) -> i32 {
        let of = |group: Group| i32::from(self.0[group.start() + kind.index()]);
        of(Group::Piece) - of(Group::Hidden)
    }
}

/// Each group's name, and where its weights are.
fn groups() -> impl Iterator<Item = (&'static str, std::ops::Range<usize>)> {
    GROUPS.iter().scan(0, |end, &(name, length)| {
        *end += length;
        Some((name, *end - length..*end))
    })
}

impl FromStr for Weights {
    type Err = InvalidWeights;

    fn from_str(text: &str) -> Result<Weights, InvalidWeights> {
        let mut weights = Weights([0; TERMS]);
        for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
            let (name, numbers) = line.split_once(' ').unwrap_or((line, ""));
            let numbers: Option<Vec<i16>> = numbers.split_whitespace().map(|number| number.parse().ok()).collect();
            let group = groups().find(|group| group.0 == name).map(|group| group.1);
            let fitting = group.zip(numbers).filter(|(places, numbers)| places.len() == numbers.len());
            let (places, numbers) = fitting.ok_or_else(|| InvalidWeights(line.into()))?;
            weights.0[places].copy_from_slice(&numbers);
        }
        Ok(weights)
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, places) in groups() {
            let numbers: Vec<String> = self.0[places].iter().map(i16::to_string).collect();
            writeln!(f, "{name} {}", numbers.join(" "))?;
        }
        Ok(())
    }
}
