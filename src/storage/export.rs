//! Saves the game or the position somewhere of the player's choosing, as a record or as a picture.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use xiangqi_pictures::{Look, animation, diagram};
use xiangqi_record::{Format, Game, NodeId, Notation};

use super::{DataFolder, dialogs, disk, errands::Errands, folder::unique_stamp, saved_game};
use crate::game::{Draft, GameSystems, Mode, Notice, Notices, Rules, Settings, Stage, Trouble};

pub(super) fn add(app: &mut App) {
    app.add_systems(Update, export.in_set(GameSystems::Request));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Product {
    /// PGN, unless the file's name asks for plain text or DhtmlXQ.
    Record,
    Diagram,
    Animation,
}

#[derive(Message, Clone, Debug)]
pub struct Export {
    pub product: Product,
    /// With none, the player is asked.
    pub to: Option<PathBuf>,
}

struct Subject {
    record: Game,
    shown: NodeId,
    end: NodeId,
    look: Look,
    notation: Notation,
}

impl Subject {
    fn suggested_name(&self, product: Product) -> String {
        let tag = |name| self.record.tag(name).map(str::trim).filter(|value| !value.is_empty());
        let players = tag("Red").zip(tag("Black")).map(|(red, black)| format!("{red} - {black}"));
        let title = players.or(tag("Title").map(String::from)).unwrap_or("xiangqi".into());
        let stem: String = title
            .chars()
            .take(48)
            .map(|letter| if letter.is_alphanumeric() || letter == ' ' { letter } else { '-' })
            .collect();
        format!("{stem}.{}", ["pgn", "png", "gif"][product as usize])
    }

    fn write(&self, product: Product, path: &Path) -> anyhow::Result<()> {
        let is_asked_for = |format: &Format| {
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(format.extension()))
        };
        let format = [Format::Text(self.notation), Format::DhtmlXq]
            .into_iter()
            .find(is_asked_for)
            .unwrap_or(Format::Pgn(self.notation));
        let bytes = match product {
            Product::Record => format.write(&self.record).into_bytes(),
            Product::Diagram => {
                diagram(self.record.setup(self.shown), self.record.arrival(self.shown).map(|(_, mv)| mv), self.look)?
            }
            Product::Animation => animation(&self.record, self.end, self.look)?,
        };
        Ok(disk::write(path, &bytes)?)
    }
}

fn export(
    mut requests: MessageReader<Export>,
    rules: Res<Rules>,
    mode: Res<Mode>,
    draft: Res<Draft>,
    settings: Res<Settings>,
    stage: Res<Stage>,
    folder: Res<DataFolder>,
    errands: Res<Errands>,
) {
    for Export { product, to } in requests.read().cloned() {
        let (record, shown, end) = match *mode {
            Mode::Edit => (Game::new(draft.setup), NodeId::START, NodeId::START),
            _ => (saved_game::for_sharing(rules.record()), rules.shown_node(), rules.line()[rules.line().len() - 1]),
        };
        let look = Look { faces: settings.faces, names: settings.piece_names, near_side: stage.near_side };
        let (subject, exports) =
            (Subject { record, shown, end, look, notation: settings.notation }, folder.0.join("exports"));
        let save = move || {
            let name = subject.suggested_name(product);
            let answer = to.map_or_else(|| dialogs::choose_where_to_save(&name), |path| Ok(vec![path]));
            let had_dialog = answer.is_ok();
            let path = answer.unwrap_or_else(|_| vec![exports.join(format!("{} {name}", unique_stamp()))]).pop()?;
            Some((subject.write(product, &path), path, had_dialog))
        };
        errands.run(save, |saved, world| match (saved, world.resource_mut::<Notices>()) {
            (None, _) => {}
            (Some((Err(error), file, _)), mut notices) => {
                notices.report(Trouble::CannotExport { file, cause: error.to_string() })
            }
            (Some((Ok(()), path, true)), mut notices) => notices.say(Notice::Saved(path)),
            (Some((Ok(()), path, false)), mut notices) => notices.report(Trouble::NoDialog(Some(path))),
        });
    }
}
