use std::{collections::BTreeSet, fs, path::Path};

use fluent_bundle::FluentResource;
use skrifa::{FontRef, MetadataProvider};
use xiangqi_rules::{Move, Point, Position, Variant};
use xiangqi_words::{Language, PieceNames, Words};

fn ids(language: Language) -> BTreeSet<&'static str> {
    let lines = language.sources().flat_map(str::lines).filter(|line| line.starts_with(char::is_alphabetic));
    lines.map(|line| line.split(" =").next().unwrap()).collect()
}

fn rust_sources(folder: &Path) -> String {
    let read = |path: &Path| if path.is_dir() { rust_sources(path) } else { fs::read_to_string(path).unwrap() };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn every_language_parses_and_has_every_message() {
    for language in Language::ALL {
        assert!(language.sources().all(|source| FluentResource::try_new(source.into()).is_ok()), "{language}");
        assert_eq!(ids(language).symmetric_difference(&ids(Language::English)).collect::<Vec<_>>(), [&""; 0]);
    }
}

#[test]
fn every_message_that_the_code_names_exists() {
    let code = ["src", "../coach/src", "../../src/ui"].map(|folder| rust_sources(Path::new(folder))).concat();
    let known = ids(Language::English);
    let families: BTreeSet<&str> = known.iter().filter_map(|id| Some(id.split_once('-')?.0)).collect();
    let is_id = |text: &&str| {
        text.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-')
            && text.split_once('-').is_some_and(|(family, _)| families.contains(family))
    };
    let named: BTreeSet<&str> = code.split('"').filter(is_id).collect();
    assert!(named.len() > 100);
    assert_eq!(named.difference(&known).collect::<Vec<_>>(), [&""; 0]);
}

#[test]
fn the_fonts_cover_every_message_and_common_names() {
    let files = ["sans.otf", "kai.ttf"].map(|name| fs::read(Path::new("../../assets/fonts").join(name)).unwrap());
    let fonts = files.each_ref().map(|bytes| FontRef::new(bytes).unwrap());
    let names = "胡荣华 許銀川 呂欽 Lại Lý Huynh Nguyễn Thành Bảo Đặng Zoë 炮二平五 马８进７";
    let books = Language::ALL.map(|language| [language.rule_book(), language.own_name()]).concat();
    let text =
        Language::ALL.into_iter().flat_map(Language::sources).chain(books).chain([names, "½•·"]).flat_map(str::chars);
    let is_missing = |letter: &char| *letter != '\n' && fonts.iter().all(|font| font.charmap().map(*letter).is_none());
    assert_eq!(text.filter(is_missing).collect::<String>(), "");
}

#[test]
fn every_rule_book_has_the_same_examples() {
    let examples = |language: Language| language.rule_book().split("```").skip(1).step_by(2).collect::<Vec<_>>();
    assert_eq!(examples(Language::English).len(), 15);
    Language::ALL.into_iter().for_each(|language| assert_eq!(examples(language), examples(Language::English)));
}

#[test]
fn the_systems_locale_chooses_the_nearest_language() {
    let chosen = ["zh-CN", "zh_TW.UTF-8", "zh-Hant-HK", "zh-Hans-HK", "vi-VN", "fr-FR", ""]
        .map(|locale| Language::for_locale(locale).to_string());
    assert_eq!(chosen, ["zh-Hans", "zh-Hant", "zh-Hant", "zh-Hans", "vi", "en", "en"]);
}

#[test]
fn a_refusal_is_a_sentence_in_the_players_words() {
    let say = |language, names| {
        let (start, mv) = (Position::start(), "b0d1".parse().unwrap());
        Words::new(language, names).refusal(&start, mv, start.check(mv).unwrap_err())
    };
    let english = |names| say(Language::English, names);
    assert_eq!(english(PieceNames::Military), "The horse’s leg is blocked: your elephant stands on its first step.");
    assert_eq!(english(PieceNames::Chess), "The knight’s leg is blocked: your bishop stands on its first step.");
    assert_eq!(say(Language::SimplifiedChinese, PieceNames::Chess), "蹩马腿：己方的相挡在马的第一步上。");
}

#[test]
fn a_refusal_says_how_a_face_down_piece_moves_and_does_not_name_one_in_the_way() {
    let (start, mv) = (Variant::Jieqi.start(), "b0d1".parse().unwrap());
    assert_eq!(
        Words::new(Language::English, PieceNames::Military).refusal(&start, mv, start.check(mv).unwrap_err()),
        "Face down, this piece moves as the horse does. \
         The horse’s leg is blocked: your face-down piece stands on its first step."
    );
}

#[test]
fn no_refusal_leaves_a_blank_to_fill_in() {
    let fens = [
        "3k5/4r4/9/9/c8/2B3P2/p1p6/C2AR4/1p7/1NB1K1c2 w",
        "r2k5/9/9/p3r4/6P2/9/P8/C8/1n7/2B1K4 w",
        "xxxxkxxx1/9/1x5x1/x1x3x1x/4r4/9/X1X3X1X/1X2A2X1/9/XXXXKXXXX w",
    ];
    for (language, fen) in Language::ALL.into_iter().flat_map(|language| fens.map(|fen| (language, fen))) {
        let (words, position) =
            (Words::new(language, PieceNames::Military), Variant::of_fen(fen).position(fen).unwrap());
        for mv in Point::all().flat_map(|from| Point::all().map(move |to| Move::new(from, to))) {
            let Err(refusal) = position.check(mv) else { continue };
            let sentence = words.refusal(&position, mv, refusal);
            assert!(sentence.ends_with(['.', '。']) && !sentence.contains('{'), "{sentence}");
        }
    }
}
