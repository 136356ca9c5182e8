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
use crate::game::{Action, MoveRequest, Rules, Settings, Stage, StartGame};

const FRAME: Duration = Duration::from_millis(40);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Play(Move),
    Back,
    Rematch,
    View,
    Flip,
    Names,
    /// A finger at this logical pixel.
    Touch(Vec2, TouchPhase),
}

impl FromStr for Step {
    type Err = String;

    fn from_str(text: &str) -> Result<Step, String> {
        let touch = || {
            let (gesture, (x, y)) =
                text.split_once(':').and_then(|(gesture, pixel)| Some((gesture, pixel.split_once(',')?)))?;
            let phases = [("down", TouchPhase::Started), ("slide", TouchPhase::Moved), ("up", TouchPhase::Ended)];
            let phase = phases.into_iter().find(|phase| phase.0 == gesture)?.1;
            Some(Step::Touch(Vec2::new(x.parse().ok()?, y.parse().ok()?), phase))
        };
        match text {
            "back" => Ok(Step::Back),
            "rematch" => Ok(Step::Rematch),
            "view" => Ok(Step::View),
            "flip" => Ok(Step::Flip),
            "names" => Ok(Step::Names),
            _ => text.parse().map(Step::Play).ok().or_else(touch).ok_or(
                "a step is a move such as h2e2, back, rematch, view, flip, names, down:X,Y, slide:X,Y or up:X,Y".into(),
            ),
        }
    }
}

pub struct CapturePlugin {
    pub folder: PathBuf,
    pub steps: Vec<Step>,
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
    steps: VecDeque<Step>,
    /// Of the step under way, from 1, and of its next frame.
    step: usize,
    frame: usize,
    /// A picture comes back some frames later.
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
        (shoot.frame, shoot.awaited) = (shoot.frame + 1, shoot.awaited + 1);
        let save =
            move |captured: On<ScreenshotCaptured>, mut shoot: ResMut<Shoot>, mut exit: MessageWriter<AppExit>| {
                shoot.awaited -= 1;
                exit.write_batch(Some(write_png(&captured.image, &path)).filter(AppExit::is_error));
            };
        commands.spawn(Screenshot::primary_window()).observe(save);
    } else if wakefulness.is_settled() {
        match shoot.steps.pop_front() {
            Some(step) => {
                (shoot.step, shoot.frame) = (shoot.step + 1, 0);
                commands.queue(move |world: &mut World| take(step, world));
            }
            None if shoot.awaited == 0 => _ = commands.write_message(AppExit::Success),
            None => {}
        }
    }
}

fn take(step: Step, world: &mut World) -> Result {
    world.resource_mut::<Wakefulness>().stir();
    match step {
        Step::Play(mv) => _ = world.write_message(MoveRequest::by_person(mv, world.resource::<Rules>())),
        Step::Back => _ = world.write_message(Action::TakeBack),
        Step::Rematch => _ = world.write_message(StartGame::rematch(world.resource::<Rules>())),
        Step::View => {
            let view = &mut world.resource_mut::<Settings>().into_inner().view;
            *view = view.other();
        }
        Step::Flip => {
            let side = &mut world.resource_mut::<Stage>().into_inner().near_side;
            *side = !*side;
        }
        Step::Names => world.resource_mut::<Stage>().shows_names ^= true,
        Step::Touch(position, phase) => {
            let window = world.query_filtered::<Entity, With<Window>>().single(world)?;
            let touch = TouchInput { phase, position, window, force: None, id: 0 };
            world.write_message(touch);
            world.write_message(WindowEvent::TouchInput(touch));
        }
    }
    Ok(())
}
