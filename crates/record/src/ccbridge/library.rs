//! CBL: an index, and blocks that hold one CBR each.

use super::read_record;
use crate::{Entry, Problem, binary::Bytes};

const CAPACITY: usize = 60;
const INDEX: usize = 66_624;
const INDEX_ENTRY_BYTES: usize = 276;
const BLOCK_BYTES: usize = 4_096;
/// Deleted records keep their blocks.
const LIVE: usize = 7;

pub(crate) fn read_library(bytes: &[u8]) -> Box<dyn Iterator<Item = Entry> + '_> {
    match records(Bytes(bytes)) {
        Ok(records) => {
            let count = records.len() as f32;
            Box::new(
                records
                    .into_iter()
                    .enumerate()
                    .map(move |(done, record)| Entry { progress: done as f32 / count, ..read_record(record) }),
            )
        }
        Err(problem) => Box::new([Entry::refusing(None, problem)].into_iter()),
    }
}

/// In the order in which CCBridge shows them. Those of a file that was cut short are cut short or empty.
fn records(file: Bytes<'_>) -> Result<Vec<&[u8]>, Problem> {
    let mut data = file.at(INDEX);
    let index = data.take(file.at(CAPACITY).number()?.saturating_mul(INDEX_ENTRY_BYTES))?;
    let mut records = Vec::new();
    for mut listed in index.chunks(INDEX_ENTRY_BYTES).map(Bytes) {
        let (state, order, blocks) = (listed.number()?, listed.number()?, listed.number()?);
        let record = data.take(blocks.saturating_mul(BLOCK_BYTES).min(data.0.len()))?;
        records.extend((state == LIVE).then_some((order, record)));
    }
    records.sort_by_key(|&(order, _)| order);
    Ok(records.into_iter().map(|(_, record)| record).collect())
}
