//! The Snake, a cool strategist whose tail holds a fan of feathers.

use crate::expression::Expression;
use crate::face::*;
use crate::ornaments::*;
use crate::paper::Pen;
use crate::paper::palette::*;
use crate::paper::shapes::*;

const EYES: Eyes = Eyes {
    at: (25.0, -5.0),
    size: (13.5, 13.0),
    iris: YELLOW,
    iris_share: 0.86,
    pupil: (0.27, 0.8),
    droop: 0.6,
    scowl: 0.35,
    flick: 5.0,
};
const BROWS: Brows = Brows { at: (25.0, -23.0), shape: Brows::FINE, colour: PINE.mix(INK, 0.4), scowl: 8.0 };
const MOUTH: Mouth = Mouth { y: 25.0, width: 26.0, depth: 14.0, smirk: 0.45, teeth: Teeth::Fangs(7.5), ..Mouth::PLAIN };

pub(super) fn draw(pen: &Pen, mood: &Expression) {
    let Pose { body, head, face } = Pose::on_ground(pen, PEACH, -5.0, mood);
    fan(&pen.at(-62, 40).turned(-20.0 + 8.0 * mood.ears));
    coil(&body, "M-30 78 C-62 80 -72 60 -63 46 Q-58 40 -64 36", [22, 15, 4]);
    coil(&body, "M84 66 C60 50 0 52 -34 72", [26, 26, 26]);
    let neck = "M14 -6 C58 4 58 40 24 48 C-4 54 -14 66 -4 92";
    let skin = body.cut(ribbon(neck, [34, 36, 42]), GREEN);
    let belly = "M4 4 C42 10 44 31 18 37 C-14 44 -28 64 -16 98";
    skin.fill(ribbon(belly, [18, 19, 24]), YELLOW).line(ribs(belly, 13, 24.0), 1.2, ORANGE);
    diamonds(&skin, "M40 -6 C70 14 62 50 30 58 Q8 62 8 76", 6);
    coil(&body, "M-76 68 C-46 96 40 98 82 66", [24, 28, 24]);
    let (head, face) = (head.at(2, -24), face.at(2, -24));
    let skull = head.cut(whole("M0 -41 C28 -41 50 -27 52 -4 C53 20 26 44 0 44"), GREEN);
    let marks = face.on(&skull);
    marks.fill(whole("M0 26 Q28 26 54 4 L54 50 L0 50"), CELADON);
    marks.fill(whole("M0 -32 L6 -22 L0 -10"), YELLOW);
    for side in marks.sides() {
        blush(&side.at(39, 13), 7.0, PEACH.with_opacity(0.8), mood);
        side.at(6, 15).turned(-35).fill(oval(0, 0, 1.5, 2.6), PINE.mix(INK, 0.4));
    }
    EYES.draw(&face, mood);
    BROWS.draw(&face, mood);
    let lip = MOUTH.upper_lip(0.0, mood).midpoint(MOUTH.lower_lip(0.0, mood));
    MOUTH.draw(&face, mood);
    let tongue = face.at(lip.x, lip.y + 0.8).turned(-14.0 * mood.doubt).scaled(0.45 + 0.55 * mood.habit.max(mood.open));
    tongue.paste("M-2 0 C-4 8 1 11 -1 16 Q-3 21 -7 24 Q-1 23 1.5 19 Q4 23 9 24 Q4 19 3.5 15 C4 9 0 7 2 0Z", RED);
    hat(&head.at(0, -3.0 * mood.surprise).turned(-8.0 * mood.worry));
    sweat(&head.at(-46, -22), mood);
}

fn coil(pen: &Pen, spine: &'static str, widths: [i32; 3]) {
    diamonds(&pen.cut(ribbon(spine, widths), GREEN), spine, 7);
}

fn diamonds(skin: &Pen, spine: &'static str, count: u32) {
    for (point, across) in spaced(spine, count) {
        let mark = skin.at(point.x, point.y).turned(across.angle().to_degrees());
        mark.fill("M0 -6.5 L7 0 L0 6.5 L-7 0Z", PINE);
        mark.fill("M0 -2.2 L2.4 0 L0 2.2 L-2.4 0Z", YELLOW);
    }
}

fn hat(pen: &Pen) {
    pen.paste(ribbon("M-36 -48 H36", [2, 3, 3]), YELLOW);
    jewel(&pen.at(37, -48), 4.5, RED);
    let cap = pen.cut(whole("M0 -74 Q6 -74 8 -70 Q16 -73 18 -65 Q26 -65 26 -56 L22 -36 L0 -36"), INDIGO);
    cap.line("M8 -71 L6 -38 M-8 -71 L-6 -38 M18 -66 L15 -38 M-18 -66 L-15 -38", 1.3, GOLD);
    pen.paste(whole("M0 -43 Q14 -43 24 -39 L24 -32 Q14 -36 0 -36"), YELLOW);
}

fn fan(pen: &Pen) {
    pen.line("M0 14 V-6", 4, UMBER);
    for (degrees, length) in [(-39, 40), (39, 40), (-26, 48), (26, 48), (-13, 54), (13, 54), (0, 58)] {
        let feather = pen.turned(degrees).scaled(f64::from(length) / 50.0);
        let feather = feather.paste(whole("M0 -50 C8 -44 9 -28 0 0"), WHITE);
        feather.fill("M-9 -38 L0 -42 L9 -38 V-52 H-9Z", INDIGO);
        feather.brush("M0 -40 V0", 1, SLATE);
    }
    pen.paste(disc(0, -7, 7), YELLOW).fill(disc(0, -7, 3), RED);
}
