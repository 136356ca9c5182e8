//! The room that is still free in the panel, as its parts take theirs.

use bevy::{
    ecs::system::SystemParam,
    prelude::{Res, ResMut, Resource},
};
use bevy_egui::egui::{Rect, Ui, vec2};

pub(super) use crate::ui::layout::TOOLS_HEIGHT;
use crate::{
    board::{CallOut, CurrentCallOut},
    frame::{Pacing, Projector, Screen},
    play::{CurrentGame, OpenQuestion},
    ui::{
        canvas::Canvas,
        layout::{Layout, Purpose},
        navigation::Page,
        transition::Transition,
        widgets::{FINGERTIP, region, take_top},
    },
};

#[derive(Resource)]
pub(in crate::ui) struct PanelSpace {
    controls: Rect,
    /// A wide panel under the board has a second column for its contents. Otherwise they share the first.
    contents: Option<Rect>,
    has_question: bool,
    /// Whether the player has folded the moves away beside the board, or unfolded them under it.
    has_toggled_moves: bool,
}

impl Default for PanelSpace {
    fn default() -> PanelSpace {
        PanelSpace { controls: Rect::ZERO, contents: None, has_question: false, has_toggled_moves: false }
    }
}

#[derive(SystemParam)]
pub(super) struct Panel<'w> {
    canvas: Res<'w, Canvas>,
    transition: Res<'w, Transition>,
    space: ResMut<'w, PanelSpace>,
}

impl Panel<'_> {
    pub(super) fn layout(&self) -> Layout {
        self.canvas.layout
    }

    /// A place that covers the whole panel. No two in a frame may have the same name.
    pub(super) fn ui(&self, name: &str) -> Ui {
        self.canvas.panel_ui(&self.transition, name, Page::Home)
    }

    /// A place that covers the strip above the board.
    pub(super) fn top_ui(&self, name: &str) -> Ui {
        let mut ui = self.canvas.ui(name, self.canvas.layout.top_slid_in(self.transition.panel()));
        ui.set_clip_rect(self.canvas.layout.top);
        ui
    }

    /// The room for plates, tabs and rows of buttons.
    pub(super) fn controls(&mut self) -> &mut Rect {
        &mut self.space.controls
    }

    /// The room for moves, cards and text.
    pub(super) fn contents(&mut self) -> &mut Rect {
        let space = &mut *self.space;
        space.contents.as_mut().unwrap_or(&mut space.controls)
    }

    /// A place in all the room for contents, which leaves none for later parts.
    pub(super) fn take_contents(&mut self, name: &str) -> Ui {
        let area = *self.contents();
        self.contents().min.y = area.bottom();
        region(&mut self.ui(name), name, area)
    }

    /// Takes the first row, for a title. On a phone it lies between the header's two buttons.
    pub(super) fn take_heading(&mut self, height: f32) -> Rect {
        if self.layout().is_phone {
            take_top(self.controls(), height.max(FINGERTIP)).shrink2(vec2(FINGERTIP - 10.0, 0.0))
        } else {
            take_top(self.controls(), height)
        }
    }

    pub(super) fn is_roomy(&self) -> bool {
        self.canvas.layout.is_roomy()
    }

    pub(super) fn has_question(&self) -> bool {
        self.space.has_question
    }

    /// In a compact window, a question needs all of the panel.
    pub(super) fn is_taken_by_question(&self) -> bool {
        self.canvas.layout.is_compact() && self.space.has_question
    }

    pub(super) fn shows_moves(&self) -> bool {
        self.canvas.layout.is_compact() == self.space.has_toggled_moves
    }

    pub(super) fn toggle_moves(&mut self) {
        self.space.has_toggled_moves ^= true;
    }
}

/// Says what the layout must find room for. A card waits for the last move to land, and a result for a mate to be named.
pub(in crate::ui) fn choose_purpose(
    mut canvas: ResMut<Canvas>,
    mut space: ResMut<PanelSpace>,
    game: CurrentGame,
    question: Res<OpenQuestion>,
    call_out: Res<CurrentCallOut>,
    (screen, page): (Res<bevy::prelude::State<Screen>>, Res<Page>),
    pacing: Res<Pacing>,
    projector: Res<Projector>,
) {
    let is_live = game.permissions.compete;
    let is_asking = is_live && question.for_person(*game.seats).is_some();
    space.has_question = is_asking && (space.has_question || pacing.is_settled());
    // In a compact window the result takes room from the board, so there it waits for the whole scene.
    let is_in_the_way =
        |scene: CallOut| if canvas.layout.is_compact() { scene.ends_the_game() } else { scene.is_closing_exits() };
    let has_landed = pacing.is_settled() && !call_out.get().is_some_and(is_in_the_way);
    let has_result = game.rules.outcome().is_some() && !is_asking && (has_landed || canvas.purpose == Purpose::Result);
    canvas.purpose = match **screen {
        Screen::Menu if page.lists_games() => Purpose::Work,
        Screen::Menu => Purpose::Play,
        Screen::Game if projector.0 => Purpose::Projector,
        Screen::Game if game.permissions.analyse => Purpose::Work,
        Screen::Game if !is_live => Purpose::Task,
        Screen::Game if has_result => Purpose::Result,
        Screen::Game if space.has_toggled_moves || question.get().is_some_and(|it| it.needs_explaining()) => {
            Purpose::Moves
        }
        Screen::Game => Purpose::Play,
    };
}

pub(super) fn begin(mut panel: Panel) {
    let layout = panel.layout();
    let (whole, (top, foot)) = (panel.ui("panel").max_rect(), layout.margins());
    let side = if layout.is_roomy() { 16.0 } else { 12.0 };
    let free = Rect::from_min_max(whole.min + vec2(side, top), whole.max - vec2(side, foot));
    (panel.space.controls, panel.space.contents) = if layout.has_two_columns() {
        let (left, right) = free.split_left_right_at_fraction(0.5);
        (left.with_max_x(left.right() - 8.0), Some(right.with_min_x(right.left() + 8.0).shrink2(vec2(0.0, 4.0))))
    } else {
        (free, None)
    };
}
