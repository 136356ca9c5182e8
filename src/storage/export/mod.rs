//! Saves games and positions somewhere of the player's choosing, as records, pictures or a worksheet. Also a profile.

mod destination;
mod records;
mod style;
mod worksheet;

use std::path::PathBuf;

use bevy::{ecs::system::SystemParam, prelude::*};
use destination::Destination;
pub(super) use destination::report;
pub use destination::{Product, RECORD_EXTENSIONS};
pub(super) use records::write_records;
pub(super) use style::Style;
pub use worksheet::Worksheet;
pub(super) use worksheet::{MOST_PROBLEMS, write_worksheet};
use xiangqi_pictures::{Look, animation, animation_of_finish, marked_diagram};
use xiangqi_record::{Drawing, Game, NodeId, Pen, tags_cut_by_xqf};
use xiangqi_rules::Position;

use super::{carried_profile, saved_game, writer::Writer};
use crate::{
    board::closed_exits,
    frame::BoardOrientation,
    modes::{Draft, KeptMoves},
    notices::{Cause, Notice},
    platform::{BackgroundTasks, Dialogs},
    play::{CurrentGame, ShownDrawings, first_deciding_ply},
    profile::{Profile, Profiles},
    settings::Settings,
};

/// A player would miss these if a format cut them short.
const NOTICED_TAGS: [&str; 6] = ["Title", "Event", "Site", "Date", "Red", "Black"];

#[derive(Message, Clone, Debug)]
pub struct Export {
    pub product: Product,
    /// The player is asked if this is `None`.
    pub to: Option<PathBuf>,
}

/// What any export needs from the world.
#[derive(SystemParam)]
pub(super) struct Exporting<'w> {
    settings: Res<'w, Settings>,
    orientation: Res<'w, BoardOrientation>,
    dialogs: Res<'w, Dialogs>,
    writer: Res<'w, Writer>,
}

impl Exporting<'_> {
    pub(super) fn style(&self) -> Style {
        let Settings { faces, piece_names, notation, language, .. } = *self.settings;
        Style { look: Look { faces, names: piece_names, near_side: self.orientation.near_side }, notation, language }
    }

    pub(super) fn destination(&self, Export { product, to }: Export) -> Destination {
        Destination { product, to, dialogs: self.dialogs.clone(), store: self.writer.store.clone() }
    }
}

/// What is on the board, so that an export can go on while that changes.
struct Subject {
    record: Game,
    shown: NodeId,
    end: NodeId,
    /// The position from which the game was decided.
    turning_point: NodeId,
    drawings: Vec<Drawing>,
    problems: Vec<Game>,
    player: Profile,
}

impl Subject {
    fn title(&self, product: Product) -> String {
        let tag = |name: &str| self.record.tag(name).map(str::trim).filter(|value| !value.is_empty());
        match (tag("Red"), tag("Black")) {
            _ if product == Product::Worksheet => "xiangqi".into(),
            _ if product == Product::Profile => format!("xiangqi {}", self.player.name).trim().into(),
            (Some(red), Some(black)) => format!("{red} - {black}"),
            _ => tag("Title").unwrap_or("xiangqi").into(),
        }
    }

    fn bytes(&self, product: Product, extension: &str, style: Style) -> Result<Vec<u8>, Cause> {
        let Subject { record, shown, .. } = self;
        let diagram = |node: NodeId, drawings: &[Drawing]| {
            let last_move = record.arrival(node).map(|(_, mv)| mv);
            marked_diagram(record.setup(node), last_move, drawings, style.look).map_err(Cause::other)
        };
        match product {
            Product::Record | Product::RecordAs(_) => write_records(|| [record.clone()], extension, style.notation),
            Product::Diagram => diagram(*shown, &self.drawings),
            Product::FinishPicture => diagram(self.end, &self.closing_lines()),
            Product::FinishAnimation => {
                animation_of_finish(record, self.turning_point, self.end, &self.closing_lines(), style.look)
                    .map_err(Cause::other)
            }
            Product::Animation => animation(record, self.end, style.look).map_err(Cause::other),
            Product::Worksheet => write_worksheet(&self.problems, style),
            Product::Profile => Ok(carried_profile::to_text(&self.player).into()),
        }
    }

    /// Red arrows give the check, and yellow ones bar the exits. An exit that his own piece blocks is ringed.
    fn closing_lines(&self) -> Vec<Drawing> {
        let Ok(position) = Position::try_from(*self.record.setup(self.end)) else { return Vec::new() };
        let exits = closed_exits(&position).into_iter();
        let general = position.general(position.turn());
        let checks = position
            .checkers(position.turn())
            .into_iter()
            .filter_map(|from| Some(Drawing::new(Pen::Red, from, general?)));
        exits
            .map(|exit| Drawing::new(Pen::Yellow, exit.barred_by.unwrap_or(exit.point), exit.point))
            .chain(checks)
            .collect()
    }

    fn notice(&self, path: PathBuf) -> Notice {
        let is_xqf = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("xqf"));
        let is_cut = is_xqf && tags_cut_by_xqf(&self.record).iter().any(|tag| NOTICED_TAGS.contains(tag));
        if is_cut { Notice::SavedWithShortNames(path) } else { Notice::Saved(path) }
    }
}

pub(super) fn export(
    mut requests: MessageReader<Export>,
    game: CurrentGame,
    (draft, kept): (Res<Draft>, Res<KeptMoves>),
    drawings: Res<ShownDrawings>,
    worksheet: Res<Worksheet>,
    profiles: Res<Profiles>,
    exporting: Exporting,
    tasks: Res<BackgroundTasks>,
) {
    let rules = &game.rules;
    for request in requests.read().cloned() {
        let (record, shown, end) = match (game.permissions.set_up, request.product) {
            (true, Product::Record | Product::RecordAs(_)) => {
                (kept.with_start_of(&draft), NodeId::START, NodeId::START)
            }
            (true, _) => (Game::new(draft.setup), NodeId::START, NodeId::START),
            (false, _) => (saved_game::for_sharing(rules.record()), rules.shown_node(), rules.line()[rules.last_ply()]),
        };
        let turning_point = rules.line().get(first_deciding_ply(rules)).copied().unwrap_or(NodeId::START);
        let subject = Subject {
            record,
            shown,
            end,
            turning_point,
            drawings: drawings.0.clone(),
            problems: worksheet.problems().to_vec(),
            player: profiles.active().clone(),
        };
        let (product, style, destination) = (request.product, exporting.style(), exporting.destination(request));
        let save = move || {
            let saved = destination.save(&subject.title(product), |extension| subject.bytes(product, extension, style));
            Ok(saved?.map(|path| subject.notice(path)))
        };
        tasks.run(save, report);
    }
}
