//! CBF: a head of named fields, and the tree as a flat list of moves.

use html_escape::decode_html_entities;
use quick_xml::{
    Reader,
    events::{BytesStart, Event},
};
use xiangqi_rules::Position;

use crate::{
    Entry, Game, GameResult, Problem, dhtmlxq, fields,
    movetext::Lines,
    tree::{self, StoredNode},
};

pub(crate) fn is_xml_record(text: &str) -> bool {
    text.trim_start().starts_with('<') && text.contains("<ChineseChessRecord")
}

pub(crate) fn read_xml(text: &str) -> Entry {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let game = match read_head(&mut reader) {
        Ok(game) => game,
        Err(problem) => return Entry::refusing(Some(Lines::new(text).at(reader.buffer_position() as usize)), problem),
    };
    let mut lines = Lines::new(text);
    tree::grow(game, || {
        let Some(element) = next_element(&mut reader)? else { return Ok(None) };
        let line = Some(lines.at(reader.buffer_position() as usize));
        let attribute = |name: &str| {
            element.try_get_attribute(name).ok().flatten().map(|found| found.value.into_owned()).unwrap_or_default()
        };
        let digits: Vec<u8> = attribute("value").into_iter().filter(|&byte| byte != b'-').collect();
        Ok(Some(StoredNode {
            mv: dhtmlxq::read_move(&digits),
            has_child: attribute("end") != b"1",
            has_sibling: attribute("branch") == b"1",
            comment: contents(&mut reader)?,
            line,
        }))
    })
}

fn read_head(reader: &mut Reader<&[u8]>) -> Result<Game, Problem> {
    let (mut start, mut described) = (*Position::start(), Game::new(*Position::start()));
    while let Some(element) = next_element(reader)? {
        match str::from_utf8(element.name().as_ref()).unwrap_or_default() {
            "ChineseChessRecord" | "Head" => {}
            "MoveList" => break,
            name => match (name, contents(reader)?.trim()) {
                ("FEN", fen) if !fen.is_empty() => start = fen.parse().map_err(Problem::Fen)?,
                ("RecordResult", code) => described.set_result(GameResult::from_code(code.parse().unwrap_or_default())),
                (_, value) => fields::tag_for(name)
                    .filter(|&tag| tag != "Result")
                    .into_iter()
                    .for_each(|tag| described.fill_tag(tag, value)),
            },
        }
    }
    Ok(described.restarted_at(start))
}

fn next_element<'a>(reader: &mut Reader<&'a [u8]>) -> Result<Option<BytesStart<'a>>, Problem> {
    loop {
        match reader.read_event().map_err(|_| Problem::Damaged)? {
            Event::Start(element) => return Ok(Some(element)),
            Event::Eof => return Ok(None),
            _ => {}
        }
    }
}

/// The text up to the end of the element that has just begun.
fn contents(reader: &mut Reader<&[u8]>) -> Result<String, Problem> {
    let mut text = String::new();
    loop {
        match reader.read_event().map_err(|_| Problem::Damaged)? {
            Event::Text(part) => text += &String::from_utf8_lossy(&part),
            Event::CData(part) => text += &String::from_utf8_lossy(&part),
            Event::GeneralRef(name) => text += &decode_html_entities(&format!("&{};", String::from_utf8_lossy(&name))),
            Event::End(_) => return Ok(text),
            Event::Start(_) | Event::Eof => return Err(Problem::Damaged),
            _ => {}
        }
    }
}
