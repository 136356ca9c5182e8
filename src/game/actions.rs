//! What a player can do besides moving.

use bevy::{ecs::system::SystemParam, prelude::*};

use xiangqi_rules::{Ending, Outcome};

use super::{
    Clocks, Hint, HintStep, Hints, MoveRequest, Notice, Notices, OpenQuestion, Question, Replay, Rules, Seats, Sender,
    Settings, TakeBacks, moves::Docket,
};

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Against the computer, its reply goes back too.
    TakeBack,
    Redo,
    /// Looks at the position after this many moves, without changing the game.
    Show(usize),
    /// In a study, plays the move that has this place among those that can come next.
    Follow(usize),
    /// Shows the repetition that the game has come to, move by move.
    ReplayCycle,
    Hint,
    OfferDraw,
    Resign,
    Pause,
    /// Yes or no to the open question.
    Answer(bool),
    /// The same, to a question that is for the computer.
    ComputerAnswer(bool),
}

impl Action {
    pub(crate) fn is_possible(self, rules: &Rules, seats: Seats, settings: &Settings) -> bool {
        let customs = seats.are_both_human().then_some(&settings.friends);
        let may_take_back = customs.is_none_or(|customs| customs.take_backs != TakeBacks::Off);
        let has_odds_to_undo =
            || seats.awaits_person(rules) && rules.odds().is_some_and(|odds| !odds.played.is_empty());
        match self {
            Action::Show(ply) => ply < rules.line().len() && ply != rules.shown_ply(),
            Action::Follow(place) => rules.is_study() && place < rules.record().children(rules.shown_node()).len(),
            Action::Hint if rules.is_study() => rules.position().has_legal_move(),
            Action::Hint if !rules.is_real_game() => seats.awaits_person(rules),
            _ if !rules.is_real_game() => false,
            Action::TakeBack => may_take_back && (seats.last_human_ply(rules).is_some() || has_odds_to_undo()),
            Action::Redo => may_take_back && rules.can_redo(),

            Action::Hint => seats.awaits_person(rules) && settings.coaching_at(seats).hints != Hints::Off,
            Action::OfferDraw | Action::Resign => rules.outcome().is_none() && seats.acting_side(rules).is_some(),
            Action::Pause => rules.outcome().is_none(),
            Action::ReplayCycle | Action::Answer(_) | Action::ComputerAnswer(_) => true,
        }
    }
}

#[derive(SystemParam)]
pub(super) struct Table<'w> {
    rules: ResMut<'w, Rules>,
    seats: Res<'w, Seats>,
    settings: Res<'w, Settings>,
    clocks: Res<'w, Clocks>,
    question: ResMut<'w, OpenQuestion>,
    docket: ResMut<'w, Docket>,
    hint: ResMut<'w, Hint>,
    replay: ResMut<'w, Replay>,
    notices: ResMut<'w, Notices>,
}

pub(super) fn carry_out(mut actions: MessageReader<Action>, mut table: Table) {
    for &action in actions.read() {
        if !action.is_possible(&table.rules, *table.seats, &table.settings) {
            continue;
        }
        table.notices.hush();
        match action {
            Action::TakeBack => table.ask_to_take_back(),
            Action::Redo => table.redo(),
            Action::Show(ply) => table.rules.show(ply),
            Action::Follow(place) => {
                let node = table.rules.record().children(table.rules.shown_node())[place];
                table.rules.go_to(node);
            }
            Action::ReplayCycle => table.replay.start(),
            Action::Hint => table.ask_for_hint(),
            Action::OfferDraw => table.offer_draw(),
            Action::Resign => table.ask(table.seats.acting_side(&table.rules).map(Question::Resign)),
            Action::Pause => {
                table.ask((table.clocks.is_timed() && table.question.get().is_none()).then_some(Question::Paused))
            }
            Action::Answer(yes) => table.answer(yes, Sender::Person),
            Action::ComputerAnswer(yes) => table.answer(yes, Sender::Computer),
        }
    }
}

impl Table<'_> {
    fn ask_for_hint(&mut self) {
        let is_outright = self.settings.coaching.hints == Hints::AtOnce && self.rules.is_real_game();
        self.hint.ask(if is_outright { HintStep::Move } else { HintStep::Idea });
        if self.rules.is_rated() {
            self.rules.unrate();
        }
    }

    fn ask_to_take_back(&mut self) {
        let needs_consent = self.seats.are_both_human() && self.settings.friends.take_backs == TakeBacks::ByConsent;
        let turn = self.rules.position().turn();
        let last_mover = if self.rules.moves().is_empty() { turn } else { !turn };
        // After the end, it is the loser who wants another try.
        let by = self.rules.outcome().and_then(Outcome::winner).map_or(last_mover, |winner| !winner);
        if needs_consent { self.ask(Some(Question::TakeBack { by })) } else { self.take_back() }
    }

    fn take_back(&mut self) {
        match self.seats.last_human_ply(&self.rules) {
            Some(ply) => (ply..self.rules.moves().len()).for_each(|_| self.rules.take_back()),
            None => self.rules.take_back_odds_move(),
        }
    }

    fn redo(&mut self) {
        self.rules.redo();
        if self.rules.can_redo() && !self.seats.is_human(self.rules.position().turn()) {
            self.rules.redo();
        }
    }

    /// The arbiter's question is put to both players, so a draw in answer to it is agreed already.
    fn offer_draw(&mut self) {
        match self.question.get() {
            Some(Question::Ruling(_)) => self.end(Outcome::new(None, Ending::Agreement)),
            _ => self.ask(self.seats.acting_side(&self.rules).map(|by| Question::Draw { by })),
        }
    }

    fn ask(&mut self, question: Option<Question>) {
        if let Some(question) = question {
            self.question.ask(question, &self.rules);
        }
    }

    fn answer(&mut self, yes: bool, sender: Sender) {
        if self
            .question
            .get()
            .is_some_and(|question| question.for_computer(*self.seats).is_some() != (sender == Sender::Computer))
        {
            return;
        }
        match (self.question.take(&self.rules), yes) {
            (Some(Question::Resign(side)), true) => self.end(Outcome::new(Some(!side), Ending::Resignation)),
            (Some(Question::Draw { .. }), true) => self.end(Outcome::new(None, Ending::Agreement)),
            (Some(Question::Draw { by }), false) => self.notices.say(Notice::DrawDeclined { by: !by }),
            (Some(Question::TakeBack { .. }), true) => self.take_back(),
            (Some(Question::TakeBack { by }), false) => self.notices.say(Notice::TakeBackDeclined { by: !by }),
            (Some(Question::LosingMove(mv) | Question::Blunder(mv)), true) => {
                self.docket.0.push(MoveRequest::by_person(mv, &self.rules))
            }
            (Some(Question::Ruling(outcome)), true) => self.end(outcome),
            (Some(Question::NobodyCanWin), true) => self.offer_draw(),
            _ => {}
        }
    }

    fn end(&mut self, outcome: Outcome) {
        self.rules.show(usize::MAX);
        self.rules.set_outcome(Some(outcome));
    }
}
