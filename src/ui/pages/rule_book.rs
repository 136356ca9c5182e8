//! docs/rules.md, as a page of the game. Its examples are explained by the arbiter itself.

use std::sync::OnceLock;

use bevy::prelude::Res;
use bevy_egui::egui::{Color32, Label, TextFormat, Ui, text::LayoutJob};
use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd};
use xiangqi_rules::{Arbiter, Repetition, Ruleset};
use xiangqi_words::Language;

use super::{diagram::cycle_diagram, sheet::Sheet};
use crate::ui::{
    cycle,
    theme::{GOLD, MUTED, TEXT, bold, plain},
    vocabulary::Vocabulary,
    widgets::{card, paragraph},
};

static BOOKS: [OnceLock<Vec<Block>>; Language::ALL.len()] = [const { OnceLock::new() }; Language::ALL.len()];

/// Runs of text, each bold or not.
type Runs = Vec<(String, bool)>;

enum Block {
    Heading(String, HeadingLevel),
    Paragraph(Runs),
    Item(Runs),
    /// An example is judged under the traditional rules, and under the tournament's.
    Example([Repetition; 2]),
}

fn parse(markdown: &str) -> Vec<Block> {
    let (mut blocks, mut runs, mut is_bold) = (Vec::new(), Runs::new(), false);
    let whole = |runs: &mut Runs| runs.drain(..).map(|run| run.0).collect::<String>();
    for event in Parser::new(markdown) {
        match event {
            Event::Text(text) | Event::Code(text) => runs.push((text.into_string(), is_bold)),
            Event::SoftBreak => runs.push((" ".into(), false)),
            Event::Start(Tag::Strong) | Event::End(TagEnd::Strong) => is_bold = !is_bold,
            // The page has its title already.
            Event::End(TagEnd::Heading(HeadingLevel::H1)) => runs.clear(),
            Event::End(TagEnd::Heading(level)) => blocks.push(Block::Heading(whole(&mut runs), level)),
            Event::End(TagEnd::Paragraph) => blocks.push(Block::Paragraph(std::mem::take(&mut runs))),
            Event::End(TagEnd::Item) => blocks.push(Block::Item(std::mem::take(&mut runs))),
            Event::End(TagEnd::CodeBlock) => blocks.extend(example(&whole(&mut runs)).map(Block::Example)),
            _ => {}
        }
    }
    blocks
}

/// An example is a line of FEN, and a line of the moves that lead back to it.
fn example(text: &str) -> Option<[Repetition; 2]> {
    let mut lines = text.lines();
    let mut game = Arbiter::new(lines.next()?.parse().ok()?, Ruleset::Traditional);
    lines.next()?.split_whitespace().try_for_each(|mv| game.play(mv.parse().ok()?).ok())?;
    Some(
        [Ruleset::Traditional, Ruleset::Wxf]
            .map(|ruleset| Repetition::judge(ruleset, &game.positions()[0], game.moves())),
    )
}

pub(super) fn show(mut sheet: Sheet, words: Res<Vocabulary>) {
    sheet.show("page-rules", |ui| show_book(ui, &words));
}

fn show_book(ui: &mut Ui, words: &Vocabulary) {
    let language = words.language;
    let book = BOOKS[language as usize].get_or_init(|| parse(language.rule_book()));
    for (number, block) in book.iter().enumerate() {
        match block {
            Block::Heading(text, level) => {
                ui.add_space(12.0);
                paragraph(ui, text, bold(if *level == HeadingLevel::H2 { 20.0 } else { 15.5 }), GOLD);
            }
            Block::Paragraph(runs) => prose(ui, runs),
            Block::Item(runs) => {
                ui.horizontal_top(|ui| {
                    paragraph(ui, "•", plain(14.5), GOLD);
                    prose(ui, runs);
                });
            }
            Block::Example(judged) => {
                _ = ui.push_id(number, |ui| card(ui, Color32::TRANSPARENT, |ui| show_example(ui, words, judged)))
            }
        }
    }
}

fn prose(ui: &mut Ui, runs: &Runs) {
    let mut job = LayoutJob::default();
    for (text, is_bold) in runs {
        let font_id = if *is_bold { bold(14.5) } else { plain(14.5) };
        job.append(text, 0.0, TextFormat { font_id, color: TEXT, line_height: Some(21.0), ..TextFormat::default() });
    }
    ui.add(Label::new(job).wrap());
}

/// A click on a move shows it on the diagram.
fn show_example(ui: &mut Ui, words: &Vocabulary, [traditional, wxf]: &[Repetition; 2]) {
    let id = ui.id().with("step");
    let step = ui.data(|data| data.get_temp(id)).unwrap_or(0usize);
    let is_wide = ui.available_width() > 500.0;
    let contents = |ui: &mut Ui| {
        cycle_diagram(ui, words, &traditional.cycle()[step], if is_wide { 32.0 } else { 24.0 });
        ui.vertical(|ui| {
            if let Some(clicked) = cycle::show(ui, words, traditional, Some(step)) {
                ui.data_mut(|data| data.insert_temp(id, clicked));
            }
            for (name, repetition) in [("rules-traditional", traditional), ("rules-wxf", wxf)] {
                let (rules, result) = (words.get(name), words.result(repetition.verdict().outcome()));
                paragraph(
                    ui,
                    words.with("rules-verdict", [("rules", rules.into()), ("result", result.into())]),
                    bold(13.5),
                    MUTED,
                );
            }
        });
    };
    if is_wide {
        ui.horizontal_top(contents);
    } else {
        contents(ui);
    }
}
