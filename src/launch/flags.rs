//! The game's command line.

use std::path::PathBuf;

use bevy::math::UVec2;
use clap::{Parser, ValueEnum};
use clap_complete::Shell;
use xiangqi::{
    play::Seat,
    settings::{Quality, Set, View},
    ui::Page,
    window::CaptureStep,
};
use xiangqi_record::{Encoding, encoding_named};
use xiangqi_rules::Variant;
use xiangqi_words::Language;

/// Chinese chess, in 3D and 2D, against the computer or a friend.
///
/// A seat, a position or a file skips the menu.
#[derive(Parser)]
#[command(version)]
pub struct Flags {
    /// Games to replay, in any format; - reads standard input. With a seat, the first is played on
    #[arg(conflicts_with = "fen")]
    pub file: Option<PathBuf>,
    /// The file's encoding, such as gbk or big5, where it is not told correctly
    #[arg(long, value_name = "NAME", requires = "file", value_parser = encoding_named)]
    pub encoding: Option<&'static Encoding>,
    /// Who plays Red: human, or ai:LEVEL with a level from 1 to 12. ai:5.1 is level 5 at its gentlest effort
    #[arg(long, value_name = "SEAT")]
    pub red: Option<Seat>,
    /// Who plays Black
    #[arg(long, value_name = "SEAT")]
    pub black: Option<Seat>,
    /// The position to start from
    #[arg(long)]
    pub fen: Option<String>,
    /// The game to play, for this run
    #[arg(long, value_name = "xiangqi|jieqi")]
    pub variant: Option<Variant>,
    /// Open on this screen
    #[arg(long, value_name = "NAME", conflicts_with_all = ["file", "red", "black", "fen", "benchmark"])]
    pub screen: Option<FirstScreen>,
    /// The board, for this run
    #[arg(long)]
    pub view: Option<View>,
    /// The set, for this run
    #[arg(long)]
    pub set: Option<Set>,
    /// The language, for this run
    #[arg(long, value_name = "en|zh-Hans|zh-Hant|vi")]
    pub lang: Option<Language>,
    /// The graphics quality, for this run
    #[arg(long)]
    pub quality: Option<Quality>,
    /// The window's size
    #[arg(long, value_name = "WIDTHxHEIGHT", value_parser = window_size)]
    pub size: Option<UVec2>,
    /// Where settings and games are kept
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// Save a PNG once the scene has settled, then exit
    #[arg(long, value_name = "FILE")]
    pub screenshot: Option<PathBuf>,
    /// Save each frame of the steps as DIR/STEP-FRAME.png, at exactly 25 a second, then exit
    #[arg(long, value_name = "DIR", requires = "steps", conflicts_with = "screenshot")]
    pub capture: Option<PathBuf>,
    /// What to capture: moves such as h2e2, back, rematch, view, flip, names, and a finger's down:X,Y slide:X,Y up:X,Y
    /// (down2, slide2 and up2 for a second finger)
    #[arg(long, value_name = "STEP", num_args = 1.., requires = "capture")]
    pub steps: Vec<CaptureStep>,
    /// Measure the start, the frame rate, the systems' time, the idle load, the memory and the map, then exit
    #[arg(long, conflicts_with_all = ["file", "red", "black", "fen", "screenshot", "capture"])]
    pub benchmark: bool,
    /// Print the script that lets a shell complete these flags, then exit
    #[arg(long, value_name = "SHELL", exclusive = true)]
    pub completions: Option<Shell>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum FirstScreen {
    Menu,
    Opponents,
    Friends,
    Players,
    Journey,
    Album,
    Classics,
    Lessons,
    Puzzles,
    Library,
    Settings,
}

impl FirstScreen {
    pub fn page(self) -> Page {
        match self {
            FirstScreen::Menu => Page::Home,
            FirstScreen::Opponents => Page::Computer,
            FirstScreen::Friends => Page::Friends,
            FirstScreen::Players => Page::Players,
            FirstScreen::Journey => Page::Journey,
            FirstScreen::Album => Page::Album,
            FirstScreen::Classics => Page::Classics,
            FirstScreen::Lessons => Page::Lessons,
            FirstScreen::Puzzles => Page::Puzzles,
            FirstScreen::Library => Page::Library,
            FirstScreen::Settings => Page::Settings,
        }
    }
}

impl Flags {
    /// The flags that say how this run looks, and not what it opens.
    pub fn for_restart(&self) -> Vec<String> {
        let flags = [
            ("view", self.view.and_then(name_of)),
            ("set", self.set.and_then(name_of)),
            ("variant", self.variant.map(|variant| variant.to_string())),
            ("quality", self.quality.and_then(name_of)),
            ("lang", self.lang.map(|language| language.to_string())),
            ("size", self.size.map(|size| format!("{}x{}", size.x, size.y))),
        ];
        flags.into_iter().filter_map(|(flag, value)| Some(format!("--{flag}={}", value?))).collect()
    }
}

fn name_of(value: impl ValueEnum) -> Option<String> {
    Some(value.to_possible_value()?.get_name().into())
}

fn window_size(text: &str) -> Result<UVec2, &'static str> {
    let side = |text: &str| text.parse().ok().filter(|pixels| (300..=8192).contains(pixels));
    let size = text.split_once(['x', 'X']).and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));
    size.ok_or("expected a size such as 1280x800, with each side from 300 to 8192")
}
