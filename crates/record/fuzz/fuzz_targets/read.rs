//! No input may make a reader panic or hang, and whatever one reads must survive every writer.
//!
//! The first byte chooses a reader, whose signature and fixed layout are supplied, so that the fuzzer starts inside it.
#![no_main]

use xiangqi_record::{Format, Notation, Source, encoding_named};

const FORMATS: [Format; 5] = [
    Format::Pgn(Notation::Chinese),
    Format::Pgn(Notation::Vietnamese),
    Format::Text(Notation::Wxf),
    Format::Text(Notation::Iccs),
    Format::DhtmlXq,
];

fn file(reader: u8, data: &[u8]) -> Vec<u8> {
    let (head, body) = data.split_at(data.len().min(4));
    match reader % 8 {
        0 => [b"XQ", data].concat(),
        1 => [b"CCBridge Record\0", data].concat(),
        2 => [b"CCBridgeLibrary\0", &[0; 44][..], head, &[0; 66_560], body].concat(),
        3 => [b"CCBridge\x15\0\0\0", &[0; 8][..], &miniz_oxide::deflate::compress_to_vec_zlib(data, 0)].concat(),
        4 => [b"<ChineseChessRecord>", data].concat(),
        5 => [b"[DhtmlXQ_", data].concat(),
        _ => data.into(),
    }
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&reader, data)) = input.split_first() else { return };
    let source = Source::read(&file(reader, data)[..], encoding_named("utf-8").ok()).unwrap();
    let plain = |game| Format::Pgn(Notation::Iccs).write(&game);
    for game in source.entries().take(3).filter_map(|entry| entry.game) {
        let written = FORMATS[usize::from(reader / 8) % FORMATS.len()].write(&game);
        assert_eq!(Source::from_text(&written).first().whole().map(plain), Ok(plain(game)), "{written}");
    }
});
