//! The Snake, a cool strategist whose tail holds a fan of feathers.

use crate::expression::Expression;
use crate::face::*;
use crate::ornaments::*;
use crate::paper::Pen;
use crate::paper::palette::*;
use crate::paper::shapes::*;

const SKIN: Colour = GREEN.mix(CELADON, 0.18);
const EYES: Eyes = Eyes {
    at: (25.0, -5.0),
    size: (13.5, 13.0),
    iris: YELLOW,
    iris_share: 0.86,
    pupil: (0.36, 0.8),
    droop: 0.62,
    scowl: 0.45,
    flick: 5.0,
};
const BROWS: Brows = Brows { at: (25.0, -21.0), shape: Brows::BOLD, colour: PINE, scowl: 8.0 };
const MOUTH: Mouth =
    Mouth { y: 26.0, width: 23.0, depth: 16.0, cleft: 1.5, smirk: 0.6, teeth: Teeth::Fangs, ..Mouth::PLAIN };

pub(super) fn draw(pen: &Pen, mood: &Expression) {
    let Pose { body, head, face } = Pose::on_ground(pen, PEACH, -5.0, mood);
    let (head, face) = (head.at(6, -18).scaled(1.06), face.at(6, -18).scaled(1.06));
    let back = "M-46 84 C-40 52 50 46 84 70";
    diamonds(&body.cut(ribbon(back, [24, 26, 24]), GREEN.mix(PINE, 0.4)), back, 7);
    hood(&head, mood);
    let neck = "M6 0 C8 24 24 36 20 56 C14 70 0 76 -4 96";
    let skin = body.cut(ribbon(neck, [44, 38, 48]), SKIN);
    skin.fill(ribbon(neck, [28, 23, 30]), YELLOW).line(ribs(neck, 12, 32.0), 1.3, ORANGE);
    fan(&pen.at(-58, 57).turned(-24.0 + 7.0 * mood.ears).at(0, -15));
    let front = "M96 58 C60 92 4 94 -26 83 C-42 77 -60 74 -65 63";
    diamonds(&body.cut(ribbon(front, [28, 26, 8]), SKIN), "M76 73 C44 91 -2 92 -40 77", 6);
    pen.fill(ribbon("M-62.5 66.5 C-72 54 -58 48 -47 56", [10, 8, 1]), SKIN);
    let skull = head.cut(whole("M0 -40 C24 -40 44 -32 49 -12 C53 4 42 20 30 32 Q16 46 0 46"), SKIN);
    let marks = face.on(&skull);
    marks.fill(whole("M0 27 Q26 27 54 2 L54 54 L0 54"), CELADON.lighter(0.55));
    marks.fill(whole("M0 -31 L6 -21 L0 -7"), YELLOW);
    for side in marks.sides() {
        side.at(6, 16).turned(-35).fill(oval(0, 0, 1.5, 2.8), PINE.mix(INK, 0.4));
    }
    EYES.draw(&face, mood);
    BROWS.draw(&face, mood);
    MOUTH.draw(&face, mood);
    let lip = MOUTH.upper_lip(0.0, mood).midpoint(MOUTH.lower_lip(0.0, mood));
    let tongue = face.at(lip.x, lip.y + 0.8).turned(-14.0 * mood.doubt).scaled(1.0 - 0.4 * mood.worry);
    tongue.paste("M-2 0 C-4 8 1 11 -1 16 Q-3 21 -7 24 Q-1 23 1.5 19 Q4 23 9 24 Q4 19 3.5 15 C4 9 0 7 2 0Z", RED);
    hat(&head.at(0, -3.0 * mood.surprise).turned(-8.0 * mood.worry));
    sweat(&head.at(-45, -24), mood);
}

/// The hood spreads and folds as other animals' ears do.
fn hood(head: &Pen, mood: &Expression) {
    let head = head.widened(1.0 + 0.11 * mood.ears);
    let hood = head.cut(whole("M0 -38 C34 -42 68 -26 68 6 C67 38 32 50 18 76 L0 76"), GOLD);
    let lining = hood.fill(whole("M0 -35 C32 -39 65 -24 65 6 C64 36 29 48 14 76 L0 76"), PINE);
    for side in head.on(&lining).sides() {
        for (point, across) in spaced("M52 -14 C60 6 54 28 26 48", 5) {
            let mark = side.at(point.x, point.y).turned(across.angle().to_degrees());
            mark.fill("M0 -3.6 L5 0 L0 3.6 L-5 0Z", YELLOW);
        }
    }
}

fn diamonds(skin: &Pen, spine: &'static str, count: u32) {
    for (point, across) in spaced(spine, count) {
        let mark = skin.at(point.x, point.y).turned(across.angle().to_degrees());
        mark.fill("M0 -7.5 L8 0 L0 7.5 L-8 0Z", PINE);
        mark.fill("M0 -2.6 L2.8 0 L0 2.6 L-2.8 0Z", YELLOW);
    }
}

fn hat(pen: &Pen) {
    pen.paste(ribbon("M-36 -48 H36", [2, 3, 3]), AMBER);
    jewel(&pen.at(37, -48), 4.5, RED);
    let cap = pen.cut(whole("M0 -74 Q6 -74 8 -70 Q16 -73 18 -65 Q26 -65 26 -56 L22 -36 L0 -36"), INDIGO);
    cap.line("M8 -71 L6 -38 M-8 -71 L-6 -38 M18 -66 L15 -38 M-18 -66 L-15 -38", 1.3, GOLD);
    pen.paste(whole("M0 -43 Q14 -43 24 -39 L24 -32 Q14 -36 0 -36"), YELLOW);
}

fn fan(pen: &Pen) {
    pen.line("M0 25 V-6", 4.5, RED);
    for (degrees, length) in [(-39, 40), (39, 40), (-26, 48), (26, 48), (-13, 54), (13, 54), (0, 58)] {
        let feather = pen.turned(degrees).scaled(f64::from(length) / 50.0);
        let feather = feather.paste(whole("M0 -50 C8 -44 9 -28 0 0"), WHITE);
        feather.fill("M-9 -38 L0 -42 L9 -38 V-52 H-9Z", AZURE);
        feather.brush("M0 -40 V0", 1, SLATE);
    }
    pen.paste(disc(0, -7, 7), YELLOW).fill(disc(0, -7, 3), RED);
}
