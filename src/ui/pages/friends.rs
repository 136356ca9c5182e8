//! Two friends take their places: each has an emblem, a name, a colour, and help of their own.

use bevy::prelude::{Commands, DetectChangesMut, Local, Res, ResMut};
use bevy_egui::egui::{Align2, Color32, Rect, Ui, vec2};
use xiangqi_portraits::{Emblem, Light};
use xiangqi_rules::{Kind, Piece, Side};

use super::{
    common_choices::choose_emblem,
    sheet::{Sheet, scroll_bare},
    starting,
};
use crate::{
    play::StartGame,
    profile::{LONGEST_NAME, ProfileId, ProfileOrder, Profiles, Series},
    settings::{Coaching, Friends, Hints, Player, Settings},
    ui::{
        navigation::Page,
        phrases::{options, players},
        theme::{CORNER, GOLD, GROUND, MUTED, PANEL, RAISED, bold, plain},
        vocabulary::Vocabulary,
        widgets::{
            Button, Control, Icon, chips, columns, control_height, emblem, fitted, focus_ring, icon_button, label,
            landscape, note, paragraph, region, row, text_field,
        },
    },
};

const WIDEST: f32 = 660.0;
const TALLEST: f32 = 780.0;
const COLUMN_GAP: f32 = 12.0;
const HELPS: [(Coaching, &str); 3] = [
    (Coaching::NONE, "help-none"),
    (Coaching { hints: Hints::InSteps, ..Coaching::NONE }, "help-hints"),
    (Coaching { hints: Hints::InSteps, marks_hanging: true, asks_before_blunder: true }, "help-all"),
];

pub(super) fn show(
    mut sheet: Sheet,
    words: Res<Vocabulary>,
    profiles: Res<Profiles>,
    series: Res<Series>,
    mut choosing_emblem: Local<Option<Player>>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    let (ui, mut chosen) = (&mut sheet.place(), settings.clone());
    let is_compact = sheet.layout().is_compact();
    let largest =
        vec2(if sheet.layout().is_low() { f32::MAX } else { WIDEST }, if is_compact { f32::MAX } else { TALLEST });
    let mut area = Align2::CENTER_CENTER.align_size_within_rect(ui.max_rect().size().min(largest), ui.max_rect());
    if !is_compact {
        area = sheet.header(ui, area, "menu-two-players");
    }
    let (mut body, mut foot) = area.split_top_bottom_at_y(area.bottom() - starting::HEIGHT - 22.0);
    if sheet.layout().is_low() {
        body = area.split_left_right_at_fraction(0.58).0;
        foot = foot.with_min_x(body.right()).translate(vec2(0.0, (body.center().y - foot.center().y).round()));
    }
    scroll_bare(ui, body, Page::Friends, |ui| {
        let scenery = row(ui, (body.height() - 320.0).clamp(130.0, 280.0));
        let stage = if is_compact { scenery } else { scenery.shrink2(vec2(12.0, 0.0)) };
        let picture = stage.with_max_y(stage.bottom() - 22.0);
        landscape(ui.painter(), picture, if is_compact { 0.0 } else { CORNER }, Light::Day, 0, Color32::TRANSPARENT);
        if is_compact {
            sheet.header_over(ui, stage, "menu-two-players", GROUND);
        }
        if let Some(player) = show_emblems(ui, scenery.shrink2(vec2(12.0, 0.0)), &words, &mut chosen.friends, &profiles)
        {
            *choosing_emblem = (*choosing_emblem != Some(player)).then_some(player);
        }
        starting::inset(ui, |ui| {
            if let Some(player) = *choosing_emblem
                && let Some(picked) = choose_emblem(ui, &words, Some(emblem_of(&chosen.friends, player, &profiles)))
            {
                chosen.friends.own_mut(player).emblem = Some(picked);
                if let Some(id) = profile_of(&chosen.friends, player, &profiles) {
                    commands.write_message(ProfileOrder::SetEmblem(id.clone(), picked));
                }
                *choosing_emblem = None;
            }
            let seat_height = 62.0 + control_height(ui, 42.0) + 3.0 * control_height(ui, 34.0);
            for (area, player) in columns(row(ui, seat_height), 2, COLUMN_GAP).zip(Player::BOTH) {
                seat(&mut region(ui, &players::unnamed(&words, player), area), &words, &mut chosen, player, &profiles);
            }
            note(ui, words.get("help-own-detail"));
            let names = players::friends_names(&words, &chosen.friends);
            if let Some(score) = players::score(&words, names, series.between_friends(&chosen.friends, &profiles))
                && offer_reset(ui, &words, &score)
            {
                commands.write_message(ProfileOrder::NewSeries);
            }
        });
    });
    let foot = foot.shrink2(vec2(12.0, 0.0)).with_min_y(foot.top() + 8.0);
    let summary = options::terms_between_friends(&words, &chosen.friends);
    let (variant, start) = (&mut chosen.friends.options.variant, words.get("setup-start"));
    if starting::show(ui, foot, &words, variant, (summary, Page::FriendsOptions), start, &mut commands) {
        commands.write_message(StartGame::between_friends(&chosen));
    }
    settings.set_if_neq(chosen);
}

fn profile_of<'a>(friends: &Friends, player: Player, profiles: &'a Profiles) -> Option<&'a ProfileId> {
    profiles.find(friends.name(player)?)
}

fn emblem_of(friends: &Friends, player: Player, profiles: &Profiles) -> Emblem {
    let own = profile_of(friends, player, profiles).and_then(|id| profiles.get(id)?.emblem);
    own.unwrap_or(friends.emblem(player))
}

/// Returns the player whose emblem was clicked.
fn show_emblems(ui: &Ui, area: Rect, words: &Vocabulary, friends: &mut Friends, profiles: &Profiles) -> Option<Player> {
    let (painter, diameter) = (ui.painter(), (area.height() - 56.0).min(0.3 * area.width()).round());
    let level = area.bottom() - diameter / 2.0 - 2.0;
    let mut clicked = None;
    for (column, player) in columns(area, 2, COLUMN_GAP).zip(Player::BOTH) {
        let disc = Rect::from_center_size((column.center().x, level).into(), vec2(diameter, diameter));
        let name =
            words.with("emblem-of", [("name", players::friends_names(words, friends)[player as usize].clone().into())]);
        let (response, _) = Control::button(&name).clickable(ui, disc, ui.id().with(player as u8));
        painter.circle_filled(disc.center(), diameter / 2.0 + 5.0, PANEL);
        emblem(painter, disc.center(), diameter, emblem_of(friends, player, profiles));
        focus_ring(ui, &response, diameter / 2.0);
        let side = if player == friends.red { Side::Red } else { Side::Black };
        let corner = vec2(0.38, 0.36) * diameter;
        words.disc(Piece::new(side, Kind::General)).paint(painter, disc.center() + corner, (0.36 * diameter).max(34.0));
        let pencil = disc.center() + corner * vec2(-1.0, 1.0);
        painter.circle_filled(pencil, 13.0, RAISED);
        Icon::Pencil.paint(painter, pencil, 14.0, GOLD);
        clicked = response.clicked().then_some(player).or(clicked);
    }
    let swap = Rect::from_center_size((area.center().x, level).into(), vec2(44.0, 44.0));
    painter.circle_filled(swap.center(), 22.0, PANEL);
    if icon_button(ui, swap, Icon::Swap, words.get("setup-swap-colours"), true) {
        friends.red = friends.red.other();
    }
    clicked
}

fn seat(ui: &mut Ui, words: &Vocabulary, settings: &mut Settings, player: Player, profiles: &Profiles) {
    let (area, name) = (row(ui, 42.0), players::unnamed(words, player));
    text_field(ui, area, &name, &name, &mut settings.friends.names[player as usize], LONGEST_NAME);
    let grade = match profile_of(&settings.friends, player, profiles).and_then(|id| profiles.get(id)) {
        Some(profile) => players::rating(words, profile, settings.friends.options.variant),
        None => words.get(if settings.friends.name(player).is_some() { "rating-none" } else { "player-guest" }),
    };
    let area = row(ui, 22.0);
    label(ui, area.center(), Align2::CENTER_CENTER, fitted(ui.painter(), &grade, plain(13.0), MUTED, area.width()));

    let has = settings.help_for(player);
    let before = if has.marks_hanging || has.asks_before_blunder { 2 } else { usize::from(has.hints != Hints::Off) };
    let (mut help, options) = (before, Vec::from_iter(HELPS.map(|(_, id)| words.get(id)).into_iter().enumerate()));
    chips(ui, "help", &mut help, &options, 1);
    if help != before {
        settings.friends.own_mut(player).help = Some(HELPS[help].0);
    }
}

/// Shows the score, and returns whether the players want to start again from nothing.
fn offer_reset(ui: &mut Ui, words: &Vocabulary, score: &str) -> bool {
    let area = row(ui, 36.0);
    let (text, button) = area.split_left_right_at_x(area.right() - 112.0);
    paragraph(&mut region(ui, "score", text.translate(vec2(0.0, 8.0))), score, bold(14.0), GOLD);
    Button::answer(words.get("series-reset")).show(ui, button)
}
