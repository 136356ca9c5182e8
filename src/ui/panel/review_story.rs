//! What a review opens with: the game in three moments, and in Jieqi what luck did.

use bevy_egui::egui::{Align2, Color32, Rect, Ui, text::LayoutJob, vec2};
use xiangqi_coach::{Luck, Motif, Note, Reason, Review, Story};
use xiangqi_rules::Side;

use crate::{
    coach::ReviewOrder,
    ui::{
        phrases::explanations,
        theme::{AMBER_TEXT, GOLD, GOOD_TEXT, HINT_TEXT, TEXT, bold, plain},
        vocabulary::Vocabulary,
        widgets::{Control, Icon, fitted, row, tile, with_whole_moves, write},
    },
};

const MARGIN: f32 = 12.0;
const TITLE_HEIGHT: f32 = 24.0;

struct Moment {
    title: &'static str,
    icon: Icon,
    colour: Color32,
    text: String,
    order: Option<ReviewOrder>,
}

/// The player's best move is praised only if it `was_hard` to find. `shown_ply` is how many of the reviewed moves the board shows.
pub(super) fn show(
    ui: &mut Ui,
    words: &Vocabulary,
    review: &Review,
    luck: &Luck,
    (side, story): (Side, Story),
    was_hard: bool,
    shown_ply: usize,
) -> Option<ReviewOrder> {
    let moments = [
        best_move(words, review, story, was_hard),
        turning_point(words, review, story, side),
        thing_to_try(words, review, story),
    ];
    let mut chosen = None;
    for Moment { title, icon, colour, text, order } in moments.into_iter().chain(fortune(words, luck)) {
        let width = ui.available_width() - 2.0 * MARGIN;
        let body = ui
            .painter()
            .layout_job(with_whole_moves(ui.painter(), LayoutJob::simple(text.clone(), plain(13.5), TEXT, width)));
        let (area, name) = (row(ui, TITLE_HEIGHT + body.size().y + 2.0 * MARGIN - 4.0), words.get(title));
        let is_on_show = matches!(order, Some(ReviewOrder::Show(ply)) if ply == shown_ply);
        if tile(ui, area, ui.id().with(title), Control::option(&name, is_on_show)) {
            chosen = order;
        }
        ui.ctx().accesskit_node_builder(ui.id().with(title), |node| node.set_description(text));
        let inside: Rect = area.shrink2(vec2(MARGIN, MARGIN - 2.0));
        icon.paint(ui.painter(), inside.min + vec2(9.0, 9.0), 18.0, colour);
        let name = fitted(ui.painter(), &name, bold(15.0), colour, width - 26.0);
        write(ui.painter(), inside.min + vec2(26.0, 9.0), Align2::LEFT_CENTER, name);
        write(ui.painter(), inside.min + vec2(0.0, TITLE_HEIGHT), Align2::LEFT_TOP, body);
    }
    chosen
}

fn best_move(words: &Vocabulary, review: &Review, story: Story, was_hard: bool) -> Moment {
    let text = match story.best_move {
        Some((place, tactic)) => {
            let note = &review.notes[place];
            let (id, deed) = match tactic {
                Some(tactic) => ("story-best-tactic", words.plain_tactic(&tactic)),
                None => ("story-best-quiet", words.plain_move(&note.position, note.played.first)),
            };
            words.with(
                if was_hard { id } else { "story-best-easy" },
                [("number", note.position.move_number().into()), ("deed", deed.into())],
            )
        }
        None => words.get("story-best-none"),
    };
    let order = story.best_move.map(|(place, _)| ReviewOrder::Show(place + 1));
    Moment { title: "story-best", icon: Icon::Star, colour: GOOD_TEXT, text, order }
}

fn turning_point(words: &Vocabulary, review: &Review, story: Story, side: Side) -> Moment {
    let text = match story.turning_point.map(|place| &review.notes[place]) {
        Some(note) => {
            let id = if note.position.turn() == side { "story-turn-own" } else { "story-turn-theirs" };
            // The better move is not given away where the next card asks for it.
            let is_asked_for =
                story.thing_to_try == story.turning_point && !matches!(note.reason, Some(Reason::Allows(_)));
            let why = if is_asked_for { words.get("miss-inferior") } else { explanations::of_note(words, note) };
            let arguments = [
                ("number", note.position.move_number().into()),
                ("side", words.side(note.position.turn()).into()),
                ("why", why.into()),
            ];
            words.with(id, arguments)
        }
        None => words.get("story-turn-none"),
    };
    let order = story.turning_point.map(|place| ReviewOrder::Show(place + 1));
    Moment { title: "story-turn", icon: Icon::Scales, colour: AMBER_TEXT, text, order }
}

fn thing_to_try(words: &Vocabulary, review: &Review, story: Story) -> Moment {
    let text = match story.thing_to_try.map(|place| &review.notes[place]) {
        Some(note) => {
            let (number, habit) = (note.position.move_number(), words.get(habit_against(note)));
            words.with("story-try-at", [("habit", habit.into()), ("number", number.into())])
        }
        None => words.get("story-try-none"),
    };
    let order = story.thing_to_try.map(ReviewOrder::TryAgain);
    Moment { title: "story-try", icon: Icon::Hint, colour: HINT_TEXT, text, order }
}

fn fortune(words: &Vocabulary, luck: &Luck) -> Option<Moment> {
    let order = luck.greatest().map(|stroke| ReviewOrder::Show(stroke.ply + 1));
    let moment =
        || Moment { title: "story-luck", icon: Icon::Dice, colour: GOLD, text: words.luck_of_game(luck), order };
    (!luck.is_empty()).then(moment)
}

/// The id of the advice that would have avoided this fault.
fn habit_against(note: &Note) -> &'static str {
    match note.reason {
        Some(Reason::Allows(tactic)) => match tactic.motif {
            Motif::Mate { .. } => "story-habit-guard",
            Motif::Capture { .. } | Motif::PinnedGuard { .. } => "story-habit-look",
            _ => "story-habit-threats",
        },
        Some(Reason::Misses(tactic)) if matches!(tactic.motif, Motif::Mate { .. }) => "story-habit-checks",
        Some(Reason::Misses(_)) => "story-habit-captures",
        None => "story-habit-compare",
    }
}
