//! Everything that the screens read and send.

use bevy::{ecs::system::SystemParam, prelude::*};
use xiangqi_coach::name_mate;
use xiangqi_rules::{Outcome, Piece, Setup, Side};
use xiangqi_words::{Language, PieceNames, Words};

use super::{
    opponents,
    pages::{Page, friends},
    panel::Tab,
    transition::Transition,
    widgets::Disc,
};
use crate::{
    board::{AdapterQuality, Flourish},
    coach::{Analysis, Course, EngineOrder, Guard, Inspection, Lead, Practice, Progress, ReviewOrder, Reviewing},
    game::{
        Action, Autoplay, Caution, Clocks, Draft, Edit, Hint, Mode, MoveRequest, Notices, OpenQuestion, Pacing,
        RatingChange, Rules, Screen, Seat, Seats, Selection, Series, Settings, Stage, StartGame, Visit, tags,
    },
    storage::{Catalogue, Collection, Export, LibraryOrder, Open, Resume, UnfinishedGames},
};

#[derive(Resource, Deref)]
pub(super) struct Vocabulary {
    #[deref]
    words: Words,
    choice: (Language, PieceNames),
}

impl Vocabulary {
    fn new(choice: (Language, PieceNames)) -> Vocabulary {
        Vocabulary { words: Words::new(choice.0, choice.1), choice }
    }
}

impl Default for Vocabulary {
    fn default() -> Vocabulary {
        Vocabulary::new(Default::default())
    }
}

pub(super) fn follow_language(settings: Res<Settings>, mut vocabulary: ResMut<Vocabulary>) {
    if vocabulary.choice != (settings.language, settings.piece_names) {
        *vocabulary = Vocabulary::new((settings.language, settings.piece_names));
    }
}

#[derive(SystemParam)]
pub(super) struct Desk<'w> {
    pub(super) words: Res<'w, Vocabulary>,
    pub(super) rules: Res<'w, Rules>,
    pub(super) seats: Res<'w, Seats>,
    pub(super) question: Res<'w, OpenQuestion>,
    pub(super) selection: Res<'w, Selection>,
    pub(super) hint: Res<'w, Hint>,
    pub(super) caution: Res<'w, Caution>,
    pub(super) clocks: Res<'w, Clocks>,
    pub(super) screen: Res<'w, State<Screen>>,
    pub(super) adapter: Res<'w, AdapterQuality>,
    pub(super) unfinished: Res<'w, UnfinishedGames>,
    pub(super) transition: Res<'w, Transition>,
    pub(super) rating: Res<'w, RatingChange>,
    pub(super) mode: Res<'w, Mode>,
    pub(super) collection: Res<'w, Collection>,
    pub(super) catalogue: ResMut<'w, Catalogue>,
    pub(super) draft: ResMut<'w, Draft>,
    pub(super) autoplay: ResMut<'w, Autoplay>,
    pub(super) settings: ResMut<'w, Settings>,
    pub(super) stage: ResMut<'w, Stage>,
    pub(super) flourish: ResMut<'w, Flourish>,
    pub(super) notices: ResMut<'w, Notices>,
    pub(super) pacing: ResMut<'w, Pacing>,
    pub(super) page: ResMut<'w, Page>,
    pub(super) tab: ResMut<'w, Tab>,
    pub(super) coach: Coach<'w>,
    pub(super) send: Outbox<'w>,
}

#[derive(SystemParam)]
pub(super) struct Coach<'w> {
    pub(super) practice: Res<'w, Practice>,
    pub(super) guard: Res<'w, Guard>,
    pub(super) inspection: Res<'w, Inspection>,
    pub(super) progress: ResMut<'w, Progress>,
    pub(super) analysis: ResMut<'w, Analysis>,
    pub(super) reviewing: ResMut<'w, Reviewing>,
}

#[derive(SystemParam)]
pub(super) struct Outbox<'w> {
    pub(super) screen: ResMut<'w, NextState<Screen>>,
    pub(super) action: MessageWriter<'w, Action>,
    pub(super) start: MessageWriter<'w, StartGame>,
    pub(super) resume: MessageWriter<'w, Resume>,
    pub(super) visit: MessageWriter<'w, Visit>,
    pub(super) edit: MessageWriter<'w, Edit>,
    pub(super) mv: MessageWriter<'w, MoveRequest>,
    pub(super) open: MessageWriter<'w, Open>,
    pub(super) export: MessageWriter<'w, Export>,
    pub(super) library: MessageWriter<'w, LibraryOrder>,
    pub(super) lead: MessageWriter<'w, Lead>,
    pub(super) review: MessageWriter<'w, ReviewOrder>,
    pub(super) engine: MessageWriter<'w, EngineOrder>,
    pub(super) exit: MessageWriter<'w, AppExit>,
}

impl Desk<'_> {
    pub(super) fn can(&self, action: Action) -> bool {
        action.is_possible(&self.rules, *self.seats, &self.settings)
    }

    pub(super) fn act(&mut self, action: Action) {
        self.send.action.write(action);
    }

    pub(super) fn begin(&mut self, course: Option<Course>) {
        self.send.lead.write_batch(course.map(Lead::Begin));
    }

    /// Opens what is on the board as a study.
    pub(super) fn study_in(&mut self, tab: Tab) {
        self.send.visit.write(Visit::Replay);
        self.send.review.write_batch((tab == Tab::Review).then_some(ReviewOrder::Start));
        *self.tab = tab;
    }

    /// The page hides the clocks, so they must not run behind it.
    pub(super) fn open_over_game(&mut self, page: Page) {
        self.act(Action::Pause);
        *self.page = page;
    }

    /// The menu gives the board back to the game in play. The library leaves a study where it is.
    pub(super) fn go_to(&mut self, screen: Screen, page: Page) {
        if screen == Screen::Menu && !page.lists_games() {
            self.send.visit.write(Visit::Leave);
        }
        self.send.screen.as_mut().set_if_neq(screen);
        *self.page = page;
    }

    /// Changes are made on a copy, so that the settings count as changed only when they are.
    pub(super) fn edit_settings(&mut self, edit: impl FnOnce(&Desk, &mut Settings)) {
        let mut settings = self.settings.clone();
        edit(self, &mut settings);
        self.settings.set_if_neq(settings);
    }

    pub(super) fn shown_setup(&self) -> &Setup {
        if *self.mode == Mode::Edit { &self.draft.setup } else { self.rules.shown_position() }
    }

    /// A piece with the faces that the player has chosen.
    pub(super) fn disc(&self, piece: Piece) -> Disc {
        Disc::new(piece, self.settings.faces, self.settings.piece_names)
    }

    pub(super) fn player_name(&self, side: Side) -> String {
        match (self.seats[side], tags::name(self.rules.record(), side)) {
            (Seat::Computer(level), _) => opponents::name_in(&self.words, self.rules.record(), level),
            (Seat::Human, Some(name)) => name.into(),
            (Seat::Human, None) if self.seats.lone_human().is_some() => self.words.get("player-you"),
            (Seat::Human, None) => Series::player(&self.rules, side)
                .map_or_else(|| self.words.side(side), |player| friends::unnamed(&self.words, player)),
        }
    }

    /// The name of the mate that has ended the game, if it has one.
    pub(super) fn mate_name(&self) -> Option<String> {
        Some(self.words.get(name_mate(self.rules.position(), *self.rules.moves().last()?)?.id?))
    }

    /// "Lan wins"
    pub(super) fn headline(&self, outcome: Outcome) -> String {
        match (outcome.winner(), self.seats.lone_human()) {
            (Some(winner), Some(person)) if winner == person => self.words.get("result-you-win"),
            (Some(winner), person) if person.is_some() || self.seats.are_both_human() => {
                self.words.with("result-win", [("side", self.player_name(winner).into())])
            }
            _ => self.words.result(outcome),
        }
    }
}
