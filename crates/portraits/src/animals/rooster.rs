//! The Rooster, a strutting sergeant, seen from the side.

use kurbo::{Point, Vec2};

use crate::expression::Expression;
use crate::face::*;
use crate::ornaments::*;
use crate::paper::Pen;
use crate::paper::palette::*;
use crate::paper::shapes::*;

const EYE: Eyes = Eyes {
    at: (-11.0, -24.0),
    size: (13.0, 13.5),
    iris: ORANGE,
    iris_share: 0.76,
    droop: 0.35,
    scowl: 0.35,
    flick: 4.0,
    ..Eyes::ROUND
};
const BROW: Brows = Brows { at: (-10.0, -42.0), shape: Brows::BOLD, colour: INK, scowl: 12.0 };

pub(super) fn draw(pen: &Pen, mood: &Expression) {
    // He is drawn facing left, as the shared eye expects, and then turned round.
    let pen = pen.mirrored();
    // In profile a lean is a nod, so his beak rises in thought and sinks in defeat.
    let nodding = Expression { tilt: 8.0 * mood.doubt - 1.3 * mood.sink - 3.0 * mood.gaze[1], ..*mood };
    let Pose { body, head, .. } = Pose::on_ground(&pen, AZURE, 3.0, &nodding);
    tail(&pen.at(53, 60).turned(1.0 - 7.0 * mood.ears));
    let armour = body.cut("M-74 104 C-78 64 -54 38 -20 34 L30 40 C56 46 76 64 86 104Z", PINE);
    armour.at(-78, 46).fill(scales(13, 8, 12.0), GOLD);

    hackles(&body.at(-4, 6), 76.0 + 4.0 * mood.surprise, 7, RED, PEACH);
    hackles(&body.at(-4, 4), 59.0 + 4.0 * mood.surprise, 6, ORANGE, YELLOW);
    // His rank hangs on his chest, for all to see.
    let medal = body.at(-40, 72);
    medal.cut(scallop(13.5, 10), YELLOW).line(disc(0, 0, 9), 1.2, AMBER);
    jewel(&medal, 6.0, RED);
    comb(&head.at(-4, -48), mood);
    let skull = "M-6 -61 C20 -62 35 -42 36 -18 C37 2 42 18 52 32 Q40 32 33 26 Q34 38 31 46 Q21 40 17 32 Q14 44 6 51 \
        Q0 42 -1 34 Q-8 45 -17 48 Q-20 40 -19 32 Q-28 40 -39 40 C-32 22 -42 0 -42 -22 C-42 -46 -28 -60 -6 -61Z";
    let skull = head.cut(skull, PAPER);
    skull.brush("M24 -4 Q25 12 32 24 M12 8 Q13 20 16 30 M-2 12 Q-3 22 -1 32 M-16 12 Q-16 22 -19 30", 2.2, SAND);
    skull.fill("M-44 -16 C-36 -30 -28 -44 -12 -44 C6 -44 15 -30 15 -18 C15 4 -14 10 -44 2Z", PEACH);
    blush(&skull.at(2, -7), 7.0, ROSE.mix(PEACH, 0.3), mood);
    EYE.draw_one(&head, &mood.in_profile());
    BROW.draw_in_profile(&head, mood);
    let wattles = head.at(-36, -1).turned(-mood.tilt - 10.0 * mood.open);
    wattles.cut("M-2 0 C-20 10 -22 32 -9 34 C2 35 6 16 4 0Z", RED.darker(0.2));
    wattles.cut("M0 0 C-10 14 -10 40 4 40 C18 40 16 14 7 0Z", RED).brush("M1 14 Q-3 24 0 33", 2.6, ROSE);
    beak(&head.at(-31, -9), &mood.in_profile());
    sweat(&head.at(24, -34), mood);
}

fn tail(pen: &Pen) {
    for (spine, colour) in [
        ("M-6 0 C-14 -50 0 -96 26 -98 C40 -98 48 -88 50 -76", PINE),
        ("M-4 0 C-6 -40 10 -72 32 -70 C46 -68 52 -56 50 -42", GREEN),
        ("M-4 2 C0 -26 16 -46 32 -42 C44 -38 46 -26 43 -16", INDIGO),
    ] {
        pen.cut(ribbon(spine, [8, 20, 0]), colour).brush(spine, 1.8, GOLD);
    }
}

/// A fan of pointed feathers hangs from the origin.
fn hackles(pen: &Pen, length: f64, count: u32, colour: Colour, vein: Colour) {
    for index in 0..count {
        let feather = pen.turned(180.0 + 14.5 * (f64::from(index) - f64::from(count - 1) / 2.0)).at(0, 44.0 - length);
        feather.paste(leaf(46, 20), colour).at(0, -18).fill(leaf(20, 3), vein);
    }
}

fn comb(pen: &Pen, mood: &Expression) {
    let hanging = (-mood.ears).max(0.0);
    for (degrees, length) in [(84.0, 52.0), (47.0, 58.0), (10.0, 60.0), (-30.0, 50.0)] {
        let length = length * (1.0 + 0.08 * mood.ears);
        let lobe = pen.turned(degrees + 14.0 * hanging).scaled(length / 50.0);
        let bend = 14.0 + 95.0 * hanging - 14.0 * mood.surprise;
        let lobe =
            lobe.cut(bent(whole("M0 -50 C8 -50 12.5 -44 12.5 -36 C12.5 -26 9 -14 8 0 L0 0"), 10.0, 50.0, bend), RED);
        lobe.fill(bent(whole("M0 -43 Q4 -34 0 -20"), 10.0, 50.0, bend), ROSE);
    }
}

/// The origin is the corner of the beak.
fn beak(pen: &Pen, mood: &Expression) {
    let gape = mood.open * (23.0 + 5.0 * mood.surprise);
    let (upper, lower) = (pen.turned(0.45 * gape), pen.turned(-gape));
    let tip = |degrees: f64| (Vec2::from_angle(degrees.to_radians()) * -26.0).to_point();
    pen.fill(polyline([Point::new(2.0, 0.0), tip(0.45 * gape + 4.0), tip(-gape - 4.0)]), WINE);
    lower.fill(oval(-17, 0, 10, 3.5 * mood.open), ROSE);
    lower.paste("M3 -1 L-33 0 Q-23 13 -4 10 Q3 7 3 -1Z", ORANGE);
    let bill = upper.paste("M3 0 C2 -10 -4 -18 -12 -19 C-25 -19 -36 -11 -41 3 Q-26 -1 3 0Z", YELLOW);
    bill.brush("M-16 -15 Q-30 -12 -38 -4", 2.4, PAPER.with_opacity(0.7));
    bill.fill(oval(-13, -9, 3, 1.7), UMBER);
    // A beak cannot smile, so the crease behind it does.
    let mut crease = polyline([Point::new(-8.0, -0.2)]);
    crease.quad_to((6.0, 0.5 + 6.0 * mood.smile), (12.0, 1.5 - 5.5 * mood.smile));
    pen.fill(ribbon(crease, [0.5, 2.4, 1.4]), INK);
}
