//! The Dog, a cheerful watchman with a lantern.

use crate::expression::Expression;
use crate::face::*;
use crate::ornaments::*;
use crate::paper::Pen;
use crate::paper::palette::*;
use crate::paper::shapes::*;

const FUR: Colour = ORANGE.mix(SAND, 0.3);
const EYES: Eyes = Eyes { at: (23.0, -11.0), size: (11.5, 12.5), iris_share: 0.87, ..Eyes::ROUND };
const BROWS: Brows = Brows { at: (24.0, -30.0), shape: "M-8 2 C-9 -6 6 -6 9 3 Q0 0 -8 2Z", colour: PAPER, scowl: -8.0 };
const MOUTH: Mouth = Mouth { y: 28.0, width: 26.0, depth: 23.0, cleft: 3.8, stem: 9.0, grin: 0.7, ..Mouth::PLAIN };

pub(super) fn draw(pen: &Pen, mood: &Expression) {
    let Pose { body, head, face } = Pose::on_ground(pen, GREEN, 4.0, mood);
    coat(&body);
    let skull = head.cut(whole("M0 -53 C30 -53 47 -38 50 -12 C51 0 55 10 54 22 C52 46 28 58 0 58"), FUR);
    let marks = face.on(&skull);
    marks.at(-25, -12).turned(20).fill(oval(0, 0, 19, 22), FUR.mix(UMBER, 0.6));
    marks.fill(whole("M0 -60 L9 -60 C4 -40 5 -14 12 -2 C18 7 39 8 40 30 C40 48 26 64 0 64"), PAPER);
    for side in marks.sides() {
        blush(&side.at(42, 12), 8.5, ROSE.with_opacity(0.75), mood);
        side.fill(dots(&[(17, 16), (23, 14), (22, 20)], 1.1), UMBER);
    }
    for side in head.sides() {
        let ear = side.at(39, -41).turned(-4.0 - 17.0 * mood.ears - 9.0 * mood.doubt * side.side());
        let ear = ear.cut("M-8 -6 C10 -16 30 -6 39 16 C47 36 46 62 31 65 C16 67 10 48 8 32 C6 16 2 4 -8 -6Z", UMBER);
        ear.brush("M18 6 Q30 22 32 46 M17 24 Q19 38 24 50", 2.6, FUR.mix(UMBER, 0.45));
    }
    EYES.draw(&face, mood);
    BROWS.draw(&face, mood);
    MOUTH.draw(&face, mood);
    tongue(&face, mood);
    face.paste(whole("M0 4 C8 4 12.5 6 12.5 10 C12.5 15 5 20 0 20"), INK).fill(oval(-3, 8, 4.5, 1.8), SLATE);
    hat(&head.at(0, -4.0 * mood.surprise).turned(4.0 - 8.0 * mood.worry));
    sweat(&head.at(-40, -30), mood);
    lantern(&pen.at(-76, 40).turned_about(3.0 + 5.0 * mood.ears, 33, 37));
}

fn coat(body: &Pen) {
    let coat = shoulders(body, INDIGO);
    curl(&coat.at(48, 76), 2.0, PAPER);
    let collar = coat.paste("M-42 44 H42 L46 57 Q0 88 -46 57Z", RED);
    collar.fill(dots(&[(-34, 58), (-19, 64), (19, 64), (34, 58)], 2.0), YELLOW);
    let bell = coat.cut(disc(0, 79, 12), YELLOW);
    bell.line("M-12 75 Q0 78 12 75 M0 84 V92", 1.5, UMBER);
    bell.fill(disc(0, 83, 2.5), UMBER);
}

fn tongue(face: &Pen, mood: &Expression) {
    let lolling = mood.ease() + mood.joy;
    let (top, bottom) = (MOUTH.upper_lip(0.0, mood), MOUTH.lower_lip(0.0, mood));
    let root = top.lerp(bottom, 0.5);
    let tongue = face.at(root.x, root.y).scaled(lolling.max(0.01));
    tongue.paste(whole("M0 1 Q5 -2 9 1 C11 12 8 20 0 20"), ROSE).brush("M0 1 V14", 1.6, RED);
}

fn hat(pen: &Pen) {
    let straw = pen.cut(whole("M0 -84 Q22 -64 54 -53 Q30 -42 0 -42"), YELLOW);
    straw.line("M0 -84 L-36 -45 M0 -84 L-13 -42 M0 -84 L13 -42 M0 -84 L36 -45", 1, AMBER);
    straw.line("M-54 -53 Q-30 -42 0 -42 Q30 -42 54 -53", 5, AMBER);
    pen.paste(whole("M0 -86 Q12 -80 25 -62 L16 -64 L14 -56 L6 -61 L0 -54"), RED);
    jewel(&pen.at(0, -87), 5.0, YELLOW);
}

/// The lantern hangs from the origin.
fn lantern(pen: &Pen) {
    pen.paste(ribbon("M-5 -2 Q26 -2 33 40", [2.6, 3.4, 4.0]), UMBER);
    pen.line("M0 0 V48", 1.4, YELLOW);
    pen.fill("M-2 44 H2 L4.5 58 H-4.5Z", RED);
    pen.paste("M-7 7 H7 V42 H-7Z", YELLOW);
    let shade = pen.cut(oval(0, 24.5, 18, 14.5), RED);
    shade.fill(oval(0, 24.5, 12, 14.5), ORANGE);
    shade.fill(oval(0, 24.5, 5, 14.5), YELLOW);
    pen.cut(oval(33, 37, 11, 10), PAPER).line("M22 34 h7 M22 40 h7", 1.2, SAND.darker(0.2));
}
