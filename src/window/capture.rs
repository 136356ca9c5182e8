//! `--capture`: acts out some steps with time advancing exactly, and saves every frame.

use std::{collections::VecDeque, path::PathBuf, str::FromStr, time::Duration};

use bevy::{
    input::touch::TouchPhase,
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
    time::TimeUpdateStrategy,
    window::{RequestRedraw, WindowEvent},
};
use xiangqi_rules::Move;

use super::{
    idling::{Wakefulness, plan_next_frame},
    screenshot::write_png,
};
use crate::{
    board::PieceFaces,
    frame::BoardOrientation,
    play::{Action, MoveRequest, Rules, StartGame},
    settings::Settings,
};

const FRAME: Duration = Duration::from_millis(40);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CaptureStep {
    Play(Move),
    Back,
    Rematch,
    View,
    Flip,
    Names,
    Touch { finger: u64, pixel: Vec2, phase: TouchPhase },
}

impl FromStr for CaptureStep {
    type Err = String;

    fn from_str(text: &str) -> Result<CaptureStep, String> {
        match text {
            "back" => Ok(CaptureStep::Back),
            "rematch" => Ok(CaptureStep::Rematch),
            "view" => Ok(CaptureStep::View),
            "flip" => Ok(CaptureStep::Flip),
            "names" => Ok(CaptureStep::Names),
            _ => text.parse().map(CaptureStep::Play).ok().or_else(|| touch(text)).ok_or(
                "a step is a move such as h2e2, back, rematch, view, flip, names, down:X,Y, slide:X,Y or up:X,Y".into(),
            ),
        }
    }
}

/// Reads `down:X,Y`, or `down2:X,Y` for a second finger.
fn touch(text: &str) -> Option<CaptureStep> {
    let (gesture, pixel) = text.split_once(':')?;
    let (x, y) = pixel.split_once(',')?;
    let (gesture, finger) = gesture.strip_suffix('2').map_or((gesture, 0), |gesture| (gesture, 1));
    let phase = match gesture {
        "down" => TouchPhase::Started,
        "slide" => TouchPhase::Moved,
        "up" => TouchPhase::Ended,
        _ => return None,
    };
    Some(CaptureStep::Touch { finger, pixel: Vec2::new(x.parse().ok()?, y.parse().ok()?), phase })
}

pub struct CapturePlugin {
    pub folder: PathBuf,
    pub steps: Vec<CaptureStep>,
}

impl Plugin for CapturePlugin {
    fn build(&self, app: &mut App) {
        let shoot = Shoot { folder: self.folder.clone(), steps: self.steps.iter().copied().collect(), ..default() };
        app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))
            .insert_resource(shoot)
            .add_systems(Last, direct.after(plan_next_frame));
    }
}

#[derive(Resource, Default)]
struct Shoot {
    folder: PathBuf,
    steps: VecDeque<CaptureStep>,
    /// These number the step under way, from 1, and its next frame.
    step: usize,
    frame: usize,
    /// This many pictures have yet to come back, which takes some frames.
    awaited: usize,
}

fn direct(
    mut shoot: ResMut<Shoot>,
    wakefulness: Res<Wakefulness>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    redraw.write(RequestRedraw);
    if !wakefulness.is_settled() && shoot.step > 0 {
        let path = shoot.folder.join(format!("{:02}-{:03}.png", shoot.step, shoot.frame));
        shoot.frame += 1;
        shoot.awaited += 1;
        let save =
            move |captured: On<ScreenshotCaptured>, mut shoot: ResMut<Shoot>, mut exit: MessageWriter<AppExit>| {
                shoot.awaited -= 1;
                exit.write_batch(Some(write_png(&captured.image, &path)).filter(AppExit::is_error));
            };
        commands.spawn(Screenshot::primary_window()).observe(save);
    } else if wakefulness.is_settled() {
        match shoot.steps.pop_front() {
            Some(step) => {
                shoot.step += 1;
                shoot.frame = 0;
                commands.queue(move |world: &mut World| take(step, world));
            }
            None if shoot.awaited == 0 => _ = commands.write_message(AppExit::Success),
            None => {}
        }
    }
}

fn take(step: CaptureStep, world: &mut World) -> Result {
    world.resource_mut::<Wakefulness>().stir();
    match step {
        CaptureStep::Play(mv) => _ = world.write_message(MoveRequest::by_person(mv, world.resource::<Rules>())),
        CaptureStep::Back => _ = world.write_message(Action::TakeBack),
        CaptureStep::Rematch => _ = world.write_message(StartGame::rematch(world.resource::<Rules>())),
        CaptureStep::View => world.resource_mut::<Settings>().view.toggle(),
        CaptureStep::Flip => world.resource_mut::<BoardOrientation>().flip(),
        CaptureStep::Names => world.resource_mut::<PieceFaces>().shows_names ^= true,
        CaptureStep::Touch { finger, pixel, phase } => {
            let window = world.query_filtered::<Entity, With<Window>>().single(world)?;
            let touch = TouchInput { phase, position: pixel, window, force: None, id: finger };
            world.write_message(touch);
            world.write_message(WindowEvent::TouchInput(touch));
        }
    }
    Ok(())
}
