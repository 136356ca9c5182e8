//! A record's tags and result, to be read and changed.

use bevy_egui::egui::{Align2, Id, Ui};
use xiangqi_record::GameResult;
use xiangqi_rules::Side;

use crate::{
    game::Edit,
    ui::{
        Desk,
        description::score,
        theme::{MUTED, plain},
        widgets::{fitted, paragraph, region, row, segmented, text_field, write},
    },
};

const DETAILS: [(&str, &str); 6] = [
    ("Title", "study-title"),
    ("Red", "side-red"),
    ("Black", "side-black"),
    ("Event", "library-event"),
    ("Site", "study-place"),
    ("Date", "study-date"),
];
const LONGEST_DETAIL: usize = 400;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk) {
    let record = desk.rules.record();
    for (tag, name) in DETAILS {
        let (mut value, area) = (record.tag(tag).unwrap_or_default().to_owned(), row(ui, 34.0));
        let name = desk.words.get(name);
        write(
            ui.painter(),
            area.left_center(),
            Align2::LEFT_CENTER,
            fitted(ui.painter(), &name, plain(13.0), MUTED, 62.0),
        );
        if text_field(
            &mut region(ui, tag, area),
            area.with_min_x(area.left() + 66.0),
            &mut value,
            String::new(),
            LONGEST_DETAIL,
        )
        .changed()
        {
            desk.send.edit.write(Edit::Tag(tag, value));
        }
    }
    let (mut result, area) = (record.result(), row(ui, 34.0));
    let results = [GameResult::Win(Side::Red), GameResult::Draw, GameResult::Win(Side::Black), GameResult::Unfinished];
    segmented(ui, area, Id::new("stated result"), &mut result, &results.map(|result| (result, score(result).into())));
    desk.send.edit.write_batch((result != record.result()).then_some(Edit::Result(result)));
    for (name, value) in record
        .tags()
        .filter(|(name, value)| !value.is_empty() && DETAILS.iter().all(|detail| !detail.0.eq_ignore_ascii_case(name)))
    {
        paragraph(ui, format!("{name}: {value}"), plain(13.0), MUTED);
    }
}
