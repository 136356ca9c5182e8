//! The rows on one page of an SQLite file. Any of its bytes may be wrong, and a row that makes no sense is left out.

use std::collections::HashSet;

use super::pages::{PAGE_SIZE, Pages, u32_at};

/// A page's first byte says what kind it is.
const TABLE_LEAF: u8 = 13;
const INDEX_LEAF: u8 = 10;
const INDEX_BRANCH: u8 = 2;
/// The format fixes how many bytes of a long row stay on its own page.
const MOST_ON_TABLE_PAGE: usize = PAGE_SIZE - 35;
const MOST_ON_INDEX_PAGE: usize = (PAGE_SIZE - 12) * 64 / 255 - 23;
const LEAST_ON_PAGE: usize = (PAGE_SIZE - 12) * 32 / 255 - 23;
const MOST_COLUMNS: usize = 9;

pub(super) enum Value {
    Null,
    Integer(i64),
    Text(String),
    Other,
}

pub(super) struct Row {
    /// A row of an index has no id.
    pub(super) id: Option<i64>,
    pub(super) values: Vec<Value>,
}

pub(super) fn rows_on(pages: &Pages, number: u32) -> impl Iterator<Item = Row> {
    let page = pages.read(number);
    let starts = row_starts(&page).unwrap_or_default();
    starts.into_iter().filter_map(move |start| read_row(pages, page[0], page.get(start..)?))
}

fn row_starts(page: &[u8]) -> Option<Vec<usize>> {
    // On a branch, the header and each row also hold the number of a child page.
    let child_number = match *page.first()? {
        TABLE_LEAF | INDEX_LEAF => 0,
        INDEX_BRANCH => 4,
        _ => return None,
    };
    let count = usize::from(u16::from_be_bytes([*page.get(3)?, *page.get(4)?]));
    let (pointers, _) = page.get(8 + child_number..)?.as_chunks();
    Some(pointers.get(..count)?.iter().map(|&bytes| usize::from(u16::from_be_bytes(bytes)) + child_number).collect())
}

fn read_row(pages: &Pages, page_kind: u8, mut bytes: &[u8]) -> Option<Row> {
    let length = usize::try_from(take_varint(&mut bytes)?).ok()?;
    let (id, most_on_page) = match page_kind {
        TABLE_LEAF => (Some(take_varint(&mut bytes)? as i64), MOST_ON_TABLE_PAGE),
        _ => (None, MOST_ON_INDEX_PAGE),
    };
    let values = if length <= most_on_page {
        read_values(bytes.get(..length)?)?
    } else {
        read_values(&gather_long_row(pages, bytes, length, most_on_page)?)?
    };
    Some(Row { id, values })
}

/// A long row goes on in a chain of pages, each of which begins with the number of the next.
fn gather_long_row(pages: &Pages, start: &[u8], length: usize, most_on_page: usize) -> Option<Vec<u8>> {
    let remainder = LEAST_ON_PAGE + (length - LEAST_ON_PAGE) % (PAGE_SIZE - 4);
    let on_page = if remainder <= most_on_page { remainder } else { LEAST_ON_PAGE };
    let mut row = start.get(..on_page)?.to_vec();
    let mut next = u32_at(start, on_page)?;
    let mut visited = HashSet::new();
    while row.len() < length {
        if !visited.insert(next) {
            return None;
        }
        let page = pages.read(next);
        next = u32_at(&page, 0)?;
        row.extend(page[4..].get(..(length - row.len()).min(PAGE_SIZE - 4))?);
    }
    Some(row)
}

/// A row begins with the length of its header and a code for each value's type and size.
fn read_values(row: &[u8]) -> Option<Vec<Value>> {
    let header_length = usize::try_from(take_varint(&mut &row[..])?).ok()?;
    let (mut header, mut body) = row.split_at_checked(header_length)?;
    take_varint(&mut header)?;
    let mut values = Vec::new();
    while !header.is_empty() && values.len() < MOST_COLUMNS {
        let code = usize::try_from(take_varint(&mut header)?).ok()?;
        let size = match code {
            0..=4 => code,
            5 => 6,
            6 | 7 => 8,
            8..=11 => 0,
            _ => (code - 12) / 2,
        };
        let bytes = body.split_off(..size)?;
        values.push(match code {
            0 => Value::Null,
            1..=6 => Value::Integer(bytes.iter().fold(0, |number, &byte| number << 8 | i64::from(byte))),
            8 => Value::Integer(0),
            9 => Value::Integer(1),
            13.. if code % 2 == 1 => Value::Text(str::from_utf8(bytes).ok()?.into()),
            _ => Value::Other,
        });
    }
    (header.is_empty() && body.is_empty()).then_some(values)
}

/// Each byte gives seven bits and says whether another follows, except that a ninth gives all eight.
fn take_varint(bytes: &mut &[u8]) -> Option<u64> {
    let mut number = 0;
    for _ in 0..8 {
        let byte = *bytes.split_off_first()?;
        number = number << 7 | u64::from(byte & 0x7f);
        if byte < 0x80 {
            return Some(number);
        }
    }
    Some(number << 8 | u64::from(*bytes.split_off_first()?))
}
