//! The real binary under Xvfb with Mesa's software Vulkan, driven by a real pointer. `scripts/test` installs all three.

use std::{
    fs,
    io::{BufRead, BufReader},
    os::unix::{fs::MetadataExt, process::CommandExt},
    path::Path,
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use bevy::math::{UVec2, Vec2};
use tempfile::TempDir;
use xiangqi::{
    board::{home_position, point_centre},
    frame::BoardOrientation,
    settings::View,
    ui::board_frame,
};
use xiangqi_rules::{Move, Point};

use crate::headless::QUICK_MATE;

const NOBODY: u32 = 65_534;
const ACCENT: [u8; 3] = [0xb5, 0x36, 0x2a];

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

/// A screen of its own, exactly the window's size.
struct Desktop {
    _server: Process,
    display: String,
    folder: TempDir,
    size: UVec2,
    scale: f32,
}

fn eventually(what: &str, mut is_so: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < Duration::from_secs(90), "never happened: {what}");
        sleep(Duration::from_millis(30));
    }
}

impl Desktop {
    fn new(size: UVec2, scale: f32) -> Desktop {
        let folder = tempfile::tempdir().unwrap();
        let pixels = (size.as_vec2() * scale).as_uvec2();
        let mut server = Command::new("Xvfb");
        server
            .args([
                "-displayfd",
                "1",
                "-noreset",
                "-nocursor",
                "-screen",
                "0",
                &format!("{}x{}x24", pixels.x, pixels.y),
                "-fbdir",
            ])
            .arg(folder.path());
        let mut server = Process(server.stdout(Stdio::piped()).spawn().expect("Xvfb is needed: run scripts/test"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Desktop { _server: server, display: format!(":{number}"), folder, size, scale }
    }

    fn game(&self, data: &str, arguments: &[&str]) -> Command {
        let drivers = fs::read_dir("/usr/share/vulkan/icd.d").unwrap().map(|entry| entry.unwrap().path());
        let software = drivers.filter(|path| path.to_string_lossy().contains("lvp_icd"));
        let mut game = Command::new(env!("CARGO_BIN_EXE_xiangqi"));
        game.args(["--lang", "en", "--size", &format!("{}x{}", self.size.x, self.size.y), "--data-dir", data])
            .args(arguments)
            .current_dir(self.folder.path())
            .env("DISPLAY", &self.display)
            .env("WINIT_X11_SCALE_FACTOR", self.scale.to_string())
            .env("VK_ICD_FILENAMES", std::env::join_paths(software).unwrap())
            .env_remove("WAYLAND_DISPLAY")
            .stderr(Stdio::null());
        game
    }

    fn launch(&self, arguments: &[&str]) -> Process {
        self.await_window(&mut self.game("data", arguments))
    }

    fn await_window(&self, game: &mut Command) -> Process {
        let game = Process(game.spawn().unwrap());
        eventually("the window draws", || self.screen().iter().any(|&pixel| pixel != [0; 3]));
        self.await_stillness();
        game
    }

    /// The framebuffer that Xvfb keeps in a file, whose pixels are its last bytes.
    fn screen(&self) -> Vec<[u8; 3]> {
        let dump = fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        let count = (self.size.as_vec2() * self.scale).as_uvec2().element_product() as usize;
        dump[dump.len() - 4 * count..].chunks(4).map(|bgrx| [bgrx[2], bgrx[1], bgrx[0]]).collect()
    }

    fn await_stillness(&self) {
        eventually("the picture comes to rest", || {
            let before = self.screen();
            sleep(Duration::from_millis(1200));
            before == self.screen()
        });
    }

    fn xdotool(&self, command: &str) {
        assert!(
            Command::new("xdotool").args(command.split(' ')).env("DISPLAY", &self.display).status().unwrap().success()
        );
    }

    fn point_at(&self, spot: Vec2) {
        self.xdotool(&format!("mousemove {:.0} {:.0} sleep 0.1", spot.x * self.scale, spot.y * self.scale));
    }

    fn saved(&self) -> String {
        fs::read_to_string(self.folder.path().join("data/current.pgn")).unwrap_or_default()
    }

    fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("data/log.txt")).unwrap_or_default()
    }

    fn pixel_of(&self, point: Point, view: View) -> Vec2 {
        home_position(point_centre(point), view, BoardOrientation::default(), board_frame(self.size.as_vec2()))
    }

    /// Red clicks, and Black drags.
    fn play(&self, view: View, moves: &[&str]) {
        let spot = |point: Point| self.pixel_of(point, view);
        for (text, is_drag) in moves.iter().zip([false, true].into_iter().cycle()) {
            let mv: Move = text.parse().unwrap();
            self.point_at(spot(mv.from()));
            self.xdotool(if is_drag { "mousedown 1" } else { "click 1" });
            self.point_at(spot(mv.from()).midpoint(spot(mv.to())));
            self.point_at(spot(mv.to()));
            self.xdotool(if is_drag { "mouseup 1" } else { "click 1" });
            eventually(text, || self.saved().contains(text));
        }
    }

    /// Only what changes is repainted, so after a game the window must still equal one that is drawn afresh.
    fn assert_is_clean(&self, game: Process, look: &str) {
        self.point_at(Vec2::splat(3.0));
        self.await_stillness();
        let played = self.screen();
        drop(game);
        let arguments = ["data/current.pgn", "--red", "human", look, "--screenshot", "fresh.png"];
        assert!(self.game("other", &arguments).status().unwrap().success());
        let fresh = image::open(self.folder.path().join(Path::new("fresh.png"))).unwrap().into_rgb8();

        let differs = |((.., fresh), played): &((u32, u32, &image::Rgb<u8>), [u8; 3])| {
            fresh.0.iter().zip(played).any(|(a, b)| a.abs_diff(*b) > 2)
        };
        assert_eq!(fresh.enumerate_pixels().zip(played).filter(differs).count(), 0);
    }

    fn assert_red_has_mated(&self) {
        let saved = self.saved();
        assert!(saved.contains("[Result \"1-0\"]") && saved.contains("[Termination \"checkmate\"]"), "{saved}");
        assert!(saved.ends_with("1. b2e2 a6a5\n2. e2e6 a5a4\n3. h2h4 a4a3\n4. h4e4\n1-0\n"), "{saved}");
    }
}

#[test]
fn a_game_in_3d_is_played_to_mate_with_the_mouse_and_survives_a_kill_halfway() {
    let (desktop, moves) = (Desktop::new(UVec2::new(1280, 800), 1.0), QUICK_MATE.split(' ').collect::<Vec<_>>());
    let game = desktop.launch(&["--red", "human"]);
    desktop.play(View::Solid, &moves[..4]);
    drop(game);

    let game = desktop.launch(&[]);
    // The menu's one cinnabar button, below its seal and above its choice of language, is Continue.
    let is_accent = |row: &usize| desktop.screen()[row * 1280 + 360] == ACCENT;
    let row = (250..600).step_by(10).find(is_accent).expect("the menu offers to continue");
    desktop.point_at(Vec2::new(360.0, row as f32 + 15.0));
    desktop.xdotool("click 1");
    desktop.await_stillness();
    desktop.play(View::Solid, &moves[4..]);
    desktop.assert_red_has_mated();
    desktop.assert_is_clean(game, "--view=3d");
}

#[test]
fn figures_are_picked_up_by_their_heads_and_leave_no_trace_of_their_battles() {
    let desktop = Desktop::new(UVec2::new(1280, 800), 1.0);
    let game = desktop.launch(&["--red", "human", "--set", "figures"]);
    let [foot, behind, target] = ["b2", "b3", "e2"].map(|point| desktop.pixel_of(point.parse().unwrap(), View::Solid));
    for spot in [foot.lerp(behind, 0.65), target] {
        desktop.point_at(spot);
        desktop.xdotool("click 1");
    }
    eventually("the cannon moves", || desktop.saved().contains("b2e2"));
    desktop.play(View::Solid, &QUICK_MATE.split(' ').collect::<Vec<_>>()[1..]);
    desktop.assert_red_has_mated();
    desktop.assert_is_clean(game, "--set=figures");
}

#[test]
fn a_game_in_2d_is_played_to_mate_in_a_small_window_at_a_scale_factor() {
    let desktop = Desktop::new(UVec2::new(800, 600), 1.5);
    let game = desktop.launch(&["--red", "human", "--view", "2d"]);
    desktop.play(View::Flat, &QUICK_MATE.split(' ').collect::<Vec<_>>());
    desktop.assert_red_has_mated();
    desktop.assert_is_clean(game, "--view=2d");
}

#[test]
fn a_finger_taps_drags_and_presses_buttons_and_every_frame_of_it_is_captured() {
    let desktop = Desktop::new(UVec2::new(800, 600), 1.0);
    let touch = |gesture: &str, point: &str| {
        let spot = desktop.pixel_of(point.parse().unwrap(), View::Flat);
        format!("{gesture}:{:.0},{:.0}", spot.x, spot.y)
    };
    let taps = ["h2", "e2"].map(|point| [touch("down", point), touch("up", point)]);
    let drag = [touch("down", "h9"), touch("slide", "g8"), touch("slide", "g7"), touch("up", "g7")];
    let then_take_back = ["h0g2", "down:550,565", "up:550,565"];
    let mut game = desktop.game("data", &["--red", "human", "--view", "2d", "--capture", "frames", "--steps"]);
    assert!(game.args(taps.concat()).args(drag).args(then_take_back).status().unwrap().success());
    assert!(desktop.saved().ends_with("1. h2e2 h9g7\n*\n"), "{}", desktop.saved());
    let [first, third] =
        ["09-000", "09-003"].map(|frame| fs::read(desktop.folder.path().join(format!("frames/{frame}.png"))).unwrap());
    assert_ne!(first, third);
}

#[test]
fn a_second_finger_on_the_real_window_neither_moves_nor_drops_the_piece_that_the_first_carries() {
    let desktop = Desktop::new(UVec2::new(800, 600), 1.0);
    let steps = [("down", "h2"), ("slide", "f2"), ("down2", "h5"), ("slide2", "h6"), ("up2", "h6")];
    let steps = steps.into_iter().chain([("slide", "e2"), ("up", "e2")]).map(|(gesture, point)| {
        let spot = desktop.pixel_of(point.parse().unwrap(), View::Flat);
        format!("{gesture}:{:.0},{:.0}", spot.x, spot.y)
    });
    let mut game = desktop.game("data", &["--red", "human", "--view", "2d", "--capture", "frames", "--steps"]);
    assert!(game.args(steps).status().unwrap().success());
    assert!(desktop.saved().ends_with("1. h2e2\n*\n"), "{}", desktop.saved());
}

#[test]
fn the_window_outlives_a_call_out_at_the_sizes_of_a_minimised_one() {
    let desktop = Desktop::new(UVec2::new(1280, 800), 1.0);
    let mut game = desktop.launch(&["--red", "human", "--view", "2d"]);
    desktop.xdotool("search --name Xiangqi windowfocus --sync");
    for (size, capture) in [("1 1", "h2h9"), ("1280 40", "i9h9"), ("40 800", "b2b9")] {
        desktop.xdotool(&format!("search --name Xiangqi windowsize {size} sleep 0.5"));
        desktop.xdotool(&format!("type {capture}\n"));
        eventually(capture, || desktop.saved().contains(capture));
        sleep(Duration::from_millis(1_200));
    }
    assert!(game.0.try_wait().unwrap().is_none());
    assert!(!desktop.log().contains("panicked"), "{}", desktop.log());
}

#[test]
fn after_a_panic_or_a_lost_graphics_device_the_log_has_the_cause_and_the_game_is_back_with_a_message() {
    for (fault, cause) in
        [("panic", "this panic is a rehearsal"), ("abort", "this second panic"), ("graphics", "error")]
    {
        let desktop = Desktop::new(UVec2::new(1280, 800), 1.0);
        let mut game = desktop.game("data", &["--red", "human"]);
        let mut game = Process(game.env("XIANGQI_REHEARSED_FAULT", fault).spawn().unwrap());
        eventually("it starts again", || desktop.log().contains("Restarted"));
        assert!(desktop.log().to_lowercase().contains(cause), "{}", desktop.log());
        assert!(desktop.log().contains(&format!("graphics_failed: {}", fault == "graphics")), "{}", desktop.log());
        // A cinnabar line runs across the window above the message.
        let is_banners_edge = |row: &[[u8; 3]]| row.iter().all(|&pixel| pixel == ACCENT);
        eventually("it says so", || desktop.screen().chunks(1280).any(is_banners_edge));
        assert!(game.0.try_wait().unwrap().is_none());
    }
}

#[test]
fn the_computer_moves_with_no_input_to_wake_the_window() {
    let desktop = Desktop::new(UVec2::new(800, 600), 1.0);
    let _game = desktop.launch(&["--red", "ai:12", "--fen", "3ak4/4a4/9/9/9/9/9/9/R8/3K5 w"]);
    eventually("it moves", || desktop.saved().contains("1. "));
}

#[test]
fn each_name_of_a_screen_opens_on_a_different_one() {
    let desktop = Desktop::new(UVec2::new(360, 640), 1.0);
    let pictures = ["menu", "opponents", "friends", "settings"].map(|screen| {
        let _game = desktop.launch(&["--screen", screen, "--view", "2d"]);
        desktop.screen()
    });
    assert_eq!(pictures.iter().collect::<std::collections::HashSet<_>>().len(), pictures.len());
}

#[test]
fn with_no_vulkan_a_game_is_played_to_mate_through_opengl() {
    let desktop = Desktop::new(UVec2::new(800, 600), 1.0);
    let mut game = desktop.game("data", &["--red", "human", "--set", "figures"]);
    let _game = desktop.await_window(game.env("VK_ICD_FILENAMES", "none.json"));
    desktop.play(View::Solid, &QUICK_MATE.split(' ').collect::<Vec<_>>());
    desktop.assert_red_has_mated();
    assert!(!desktop.log().contains("ERROR"), "{}", desktop.log());
}

#[test]
fn under_wayland_the_computer_plays_on_in_a_hidden_window() {
    play_hidden_under_wayland(&[]);
}

#[test]
fn under_wayland_the_computer_plays_on_in_a_hidden_window_through_opengl() {
    play_hidden_under_wayland(&[("VK_ICD_FILENAMES", "none.json")]);
}

/// Sway gives no frames to a window on another workspace.
fn play_hidden_under_wayland(environment: &[(&str, &str)]) {
    let desktop = Desktop::new(UVec2::new(400, 400), 1.0);
    let sockets = tempfile::tempdir().unwrap();
    fs::write(sockets.path().join("config"), "xwayland disable\noutput * resolution 400x400").unwrap();
    let mut sway = Command::new("sway");
    // It will not run as root.
    if sockets.path().metadata().unwrap().uid() == 0 {
        std::os::unix::fs::chown(sockets.path(), Some(NOBODY), None).unwrap();
        sway.uid(NOBODY).gid(NOBODY);
    }
    let control = sockets.path().join("control");
    sway.args(["--config", "config"]).current_dir(sockets.path()).stderr(Stdio::null());
    sway.envs([("WLR_BACKENDS", "headless"), ("WLR_RENDERER", "pixman")]);
    let _sway = Process(sway.env("XDG_RUNTIME_DIR", sockets.path()).env("SWAYSOCK", &control).spawn().unwrap());
    eventually("a compositor", || control.exists() && sockets.path().join("wayland-1").exists());

    let mut game = desktop.game("data", &["--red", "ai:6", "--black", "ai:6"]);
    game.env_remove("DISPLAY").env("XDG_RUNTIME_DIR", sockets.path()).env("WAYLAND_DISPLAY", "wayland-1");
    let _game = Process(game.envs(environment.iter().copied()).spawn().unwrap());
    eventually("they begin", || desktop.saved().contains("\n2. "));
    assert!(
        Command::new("swaymsg").args(["-q", "workspace", "2"]).env("SWAYSOCK", control).status().unwrap().success()
    );
    eventually("they play on", || desktop.saved().contains("\n6. "));
}

#[test]
fn a_players_file_opens_from_the_command_line() {
    let desktop = Desktop::new(UVec2::new(400, 640), 1.0);
    let file = desktop.folder.path().join("Lan.toml");
    fs::write(&file, "version = 1\nname = \"Lan\"").unwrap();
    let _game = desktop.launch(&[file.to_str().unwrap()]);
    eventually("she is kept", || {
        let mut files = fs::read_dir(desktop.folder.path().join("data/profiles")).into_iter().flatten().flatten();
        files.any(|file| fs::read_to_string(file.path()).is_ok_and(|text| text.contains("\"Lan\"")))
    });
}

#[test]
fn with_no_display_or_no_adapter_a_plain_message_says_what_is_needed() {
    let desktop = Desktop::new(UVec2::new(800, 600), 1.0);
    for (variable, value, advice) in
        [("DISPLAY", "", "X11 or Wayland"), ("VK_ICD_FILENAMES", "none.json", "install libvulkan1")]
    {
        let output = desktop
            .game("data", &["--screenshot", "never.png"])
            .env(variable, value)
            .env("__EGL_VENDOR_LIBRARY_FILENAMES", "none.json")
            .stderr(Stdio::piped())
            .output()
            .unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(1) && message.contains(advice) && !message.contains("panic"),
            "{output:?}"
        );
    }
}

#[test]
fn bad_flags_are_refused_with_their_cause_before_any_window_opens() {
    for (flags, status, cause) in [
        (&["--fen", "9/9/9/9/9/9/9/9/9/4K4 w"][..], 1, "Black has no general"),
        (&["no-such-file.pgn"], 1, "cannot open no-such-file.pgn"),
        (&["--red", "ai:13"], 2, "use 1 to 12"),
        (&["--red", "ai:5.4"], 2, "an effort from 1 to 3"),
        (&["--screen", "attic"], 2, "opponents"),
        (&["--set", "marble"], 2, "figures"),
        (&["--size", "big"], 2, "1280x800"),
    ] {
        let output = Command::new(env!("CARGO_BIN_EXE_xiangqi")).args(flags).output().unwrap();
        assert_eq!(output.status.code(), Some(status));
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
}
