//! Which page and which tab are open, and the ways from one to another.

use bevy::prelude::*;

use crate::{
    coach::{Analysis, ReviewOrder, Reviewing},
    frame::{Pacing, Projector, Screen},
    modes::{AidConsulted, EnterMode},
    play::{Action, Arrival, GameReplaced, Permissions},
    profile::ProfileOrder,
    storage::{CollectionOpened, LibraryOrder},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Page>()
        .init_resource::<Trail>()
        .init_resource::<Tab>()
        .insert_resource(LastList(Page::Library))
        .add_message::<Navigate>()
        .add_observer(close_page_for_game)
        // A change of screen takes effect right after this schedule, so the page and the screen change in one frame.
        .add_systems(PreUpdate, (navigate.in_set(Navigating), follow_page, follow_projector, follow_tab).chain());
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Navigating;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum Page {
    /// The menu's first page, or the game's own panel.
    #[default]
    Home,
    Computer,
    ComputerOptions,
    Friends,
    FriendsOptions,
    Players,
    Rules,
    Settings,
    Guide,
    Shortcuts,
    Unfinished,
    Share,
    Library,
    Collection,
    Lessons,
    Puzzles,
    Engines,
    Classics,
    Endings,
    Journey,
    Album,
    Finale,
}

impl Page {
    /// Whether it takes the whole window when it is opened from the menu.
    pub(super) fn is_wide(self) -> bool {
        use Page::{Album, Classics, Computer, Endings, Friends, Guide, Lessons, Rules};
        matches!(self, Guide | Rules | Lessons | Classics | Endings | Album | Computer | Friends)
            || self.lists_games()
            || self.is_picture()
    }

    /// Whether it paints every pixel of the window itself.
    pub(super) fn is_picture(self) -> bool {
        matches!(self, Page::Journey | Page::Finale)
    }

    /// The page that the way back leads to, unless another has opened this one.
    fn parent(self) -> Page {
        match self {
            Page::ComputerOptions => Page::Computer,
            Page::FriendsOptions => Page::Friends,
            Page::Album => Page::Journey,
            Page::Finale => Page::Album,
            Page::Classics | Page::Endings => Page::Puzzles,
            _ => Page::Home,
        }
    }

    pub(super) fn steps_home(self) -> u32 {
        if self == Page::Home { 0 } else { 1 + self.parent().steps_home() }
    }

    pub(super) fn lists_games(self) -> bool {
        matches!(self, Page::Library | Page::Collection)
    }
}

/// The pages that have opened one another on the way to the present one.
#[derive(Resource, Default)]
pub(super) struct Trail(Vec<Page>);

impl Trail {
    pub(super) fn steps_home(&self, page: Page) -> u32 {
        self.0.len() as u32 + self.0.first().unwrap_or(&page).steps_home()
    }

    fn extend(&mut self, from: Page, to: Page) {
        self.0.push(from);
        self.0.truncate(self.0.iter().take_while(|&&earlier| earlier != to).count());
    }
}

/// The part of a study's panel that is on show.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray)]
pub enum Tab {
    #[default]
    Moves,
    Analysis,
    Review,
    Explorer,
    Details,
}

/// The list of games that was looked at last.
#[derive(Resource)]
pub(super) struct LastList(pub(super) Page);

#[derive(Message, Clone, Copy, Debug)]
pub enum Navigate {
    /// Opens a page on the screen that is showing.
    Open(Page),
    /// Opens a page in the panel, and pauses the game, because the page hides the clocks.
    OpenOverGame(Page),
    /// Goes to a page of the menu.
    ToMenu(Page),
    ToGame,
    Back,
    ShowTab(Tab),
    /// Opens what is on the board as a study.
    Study(Tab),
}

fn navigate(
    mut requests: MessageReader<Navigate>,
    screen: Res<State<Screen>>,
    permissions: Res<Permissions>,
    mut next_screen: ResMut<NextState<Screen>>,
    mut page: ResMut<Page>,
    mut trail: ResMut<Trail>,
    mut tab: ResMut<Tab>,
    mut commands: Commands,
) {
    for &request in requests.read() {
        let (to_screen, to_page) = match request {
            Navigate::Open(page) => (**screen, page),
            Navigate::OpenOverGame(page) => {
                commands.write_message(Action::Pause);
                (**screen, page)
            }
            Navigate::ToMenu(page) => (Screen::Menu, page),
            Navigate::ToGame => (Screen::Game, Page::Home),
            Navigate::Back if page.lists_games() && !permissions.compete => (Screen::Game, Page::Home),
            Navigate::Back => (**screen, trail.0.pop().unwrap_or(page.parent())),
            Navigate::ShowTab(wanted) => {
                *tab = wanted;
                continue;
            }
            Navigate::Study(wanted) => {
                commands.write_message(EnterMode::Replay);
                if wanted == Tab::Review {
                    commands.write_message(ReviewOrder::Start);
                }
                *tab = wanted;
                continue;
            }
        };
        match request {
            Navigate::Open(_) => trail.extend(*page, to_page),
            Navigate::Back if to_page != Page::Home => {}
            _ => trail.0.clear(),
        }
        // The menu gives the board back to the live game, but a list of games leaves a study where it is.
        if to_screen == Screen::Menu && !to_page.lists_games() {
            commands.write_message(EnterMode::Live);
        }
        if to_screen != **screen {
            next_screen.set(to_screen);
        }
        page.set_if_neq(to_page);
    }
}

fn follow_page(page: Res<Page>, mut last_list: ResMut<LastList>, mut commands: Commands) {
    if page.is_changed() && page.lists_games() {
        last_list.0 = *page;
        commands.trigger(AidConsulted);
    }
}

/// Only a study is projected, and with no tab that would give the coming moves away.
fn follow_projector(
    mut projector: ResMut<Projector>,
    mut tab: ResMut<Tab>,
    (screen, page): (Res<State<Screen>>, Res<Page>),
    permissions: Res<Permissions>,
) {
    if projector.0 {
        projector.0 = permissions.annotate && *screen == Screen::Game && *page == Page::Home;
        tab.set_if_neq(Tab::Moves);
    }
}

fn follow_tab(tab: Res<Tab>, mut analysis: ResMut<Analysis>, mut reviewing: ResMut<Reviewing>) {
    analysis.is_on = *tab == Tab::Analysis;
    reviewing.is_on_show = *tab == Tab::Review;
}

fn close_page_for_game(replaced: On<GameReplaced>, mut page: ResMut<Page>, mut trail: ResMut<Trail>) {
    if replaced.0 != Arrival::Restored {
        trail.0.clear();
        *page = Page::Home;
    }
}

/// Games that arrive in numbers open their list, and a player who arrives opens that of the players.
pub(super) fn open_arriving_games(
    mut collections: MessageReader<CollectionOpened>,
    mut orders: MessageReader<LibraryOrder>,
    mut players: MessageReader<ProfileOrder>,
    mut requests: MessageWriter<Navigate>,
    mut pacing: ResMut<Pacing>,
) {
    if !collections.is_empty() || !orders.is_empty() {
        pacing.keep_animating();
    }
    for _ in players.read().filter(|order| matches!(order, ProfileOrder::Adopt(_))) {
        requests.write(Navigate::ToMenu(Page::Players));
        pacing.keep_animating();
    }
    for _ in collections.read() {
        requests.write(Navigate::ToMenu(Page::Collection));
    }
    for _ in orders.read().filter(|order| matches!(order, LibraryOrder::Import(paths) if !paths.is_empty())) {
        requests.write(Navigate::ToMenu(Page::Library));
    }
}
