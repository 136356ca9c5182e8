//! Blue-and-green mountains on silk, to stand behind a portrait.

use fastrand::Rng;
use tiny_skia::{
    Color, FillRule, GradientStop, LineCap, LineJoin, LinearGradient, Paint, Path, PathBuilder, Pixmap, Point,
    PremultipliedColorU8, RadialGradient, Shader, SpreadMode, Stroke, Transform,
};

use crate::paper::palette::Colour;
use crate::picture::{LONGEST_SIDE, Picture};

/// The time of day in a landscape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Light {
    Day,
    Night,
}

struct Colours {
    sky: Colour,
    mist: Colour,
    distance: Colour,
    summit: Colour,
    slope: Colour,
    foot: Colour,
    ink: Colour,
    pines: Colour,
}

const DAY: Colours = Colours {
    sky: Colour::hex(0xe7d2a0),
    mist: Colour::hex(0xf1e2bb),
    distance: Colour::hex(0x86a79c),
    summit: Colour::hex(0x14579c),
    slope: Colour::hex(0x35a07f),
    foot: Colour::hex(0xcba35c),
    ink: Colour::hex(0x173744),
    pines: Colour::hex(0x1d5c55),
};

const NIGHT: Colours = Colours {
    sky: Colour::hex(0x18243a),
    mist: Colour::hex(0x27434e),
    distance: Colour::hex(0x2f5068),
    summit: Colour::hex(0x164f8c),
    slope: Colour::hex(0x21786a),
    foot: Colour::hex(0x3b5844),
    ink: Colour::hex(0x0b1a26),
    pines: Colour::hex(0x0f2f30),
};

/// Every landscape is drawn this high, with y running down from the top, and then scaled.
const HEIGHT: f32 = 100.0;
/// A wider picture than this is stretched, so that the number of peaks stays bounded.
const WIDEST: f32 = 12.0 * HEIGHT;

/// Draws opaque mountains that rise at the sides and leave the middle quiet. The same seed gives the same mountains.
pub fn landscape(light: Light, seed: u64, width: u32, height: u32) -> Picture {
    let (width, height) = (width.min(LONGEST_SIDE), height.min(LONGEST_SIDE));
    let Some(pixmap) = Pixmap::new(width, height) else { return Picture::new(width, height, Vec::new()) };
    let span = (HEIGHT * width as f32 / height as f32).min(WIDEST);
    let mut scroll = Scroll {
        pixmap,
        place: Transform::from_scale(width as f32 / span, height as f32 / HEIGHT),
        span,
        random: Rng::with_seed(seed),
        colours: match light {
            Light::Day => DAY,
            Light::Night => NIGHT,
        },
    };
    scroll.sky(light);
    scroll.distant_range(76.0, 0.3);
    scroll.distant_range(86.0, 0.55);
    scroll.range(86.0, 62.0, 0.36, 0.5);
    scroll.mist(48.0, 84.0, 0.95);
    scroll.range(95.0, 80.0, 0.27, 0.0);
    scroll.mist(62.0, 92.0, 0.85);
    scroll.wisps();
    scroll.ripples();
    scroll.range(106.0, 38.0, 0.26, 0.0);
    scroll.mist(86.0, 102.0, 0.6);
    scroll.weave();
    Picture::new(width, height, scroll.pixmap.take())
}

struct Scroll {
    pixmap: Pixmap,
    place: Transform,
    /// The width, in hundredths of the height.
    span: f32,
    random: Rng,
    colours: Colours,
}

impl Scroll {
    fn sky(&mut self, light: Light) {
        self.pixmap.fill(colour(self.colours.sky, 1.0));
        self.mist(10.0, 85.0, 1.0);
        // The stars are placed by day too, so that a seed's mountains are the same in both lights.
        for _ in 0..(self.span / 4.0) as u32 {
            let (x, y) = (self.between(0.0, self.span), self.between(0.0, 48.0));
            let (radius, opacity) = (self.between(0.14, 0.36), self.between(0.2, 0.75) * (1.0 - y / 55.0));
            if light == Light::Night {
                self.fill(PathBuilder::from_circle(x, y, radius), solid(DAY.mist, opacity));
            }
        }
    }

    fn distant_range(&mut self, base: f32, opacity: f32) {
        let mut x = self.between(-15.0, 0.0);
        while x < self.span + 15.0 {
            let from_middle = (2.0 * x / self.span - 1.0).abs().min(1.0);
            let height = (22.0 + 40.0 * from_middle) * self.between(0.55, 1.0);
            let ridge = self.ridge(x, base, self.span * 0.04 + 12.0 + height * 0.35, height);
            let wash = [
                (0.0, self.colours.mist.mix(self.colours.distance, opacity.into()), 1.0),
                (1.0, self.colours.mist, 1.0),
            ];
            self.fill(line_through(&ridge), downwards(base - height, base, &wash));
            x += self.span * 0.04 + self.between(12.0, 34.0);
        }
    }

    /// Draws peaks from both edges inwards over `reach` of the width, each lower than the last.
    fn range(&mut self, base: f32, tallest: f32, reach: f32, haze: f32) {
        let reach = reach * self.span;
        // A square picture has little room beside the portrait, so its peaks are more slender.
        let girth = (self.span / 190.0).clamp(0.88, 1.45);
        for is_right in [false, true] {
            let mut inset = (self.between(5.0, 12.0) + 34.0 * haze) * girth;
            let mut share = self.between(0.86, 1.0);
            while inset < reach {
                let height = tallest * share * (1.0 - 0.55 * inset / reach);
                let x = if is_right { self.span - inset } else { inset };
                self.mountain(x, base, (9.0 + 0.2 * height) * girth, height, haze);
                inset += self.between(21.0, 31.0) * girth;
                share = self.between(0.62, 0.95);
            }
        }
    }

    /// A mountain is a tall lobe with lower ones overlapping its flanks.
    fn mountain(&mut self, x: f32, base: f32, half_width: f32, height: f32, haze: f32) {
        self.lobe(x, base, half_width, height, haze);
        let mut side = if self.random.bool() { 1.0 } else { -1.0 };
        for share in [0.8, 0.66, 0.5, 0.36] {
            if height * share > 11.0 {
                let x = x + side * half_width * (1.0 - share) * self.between(0.9, 1.5);
                let height = height * share * self.between(0.92, 1.08);
                self.lobe(x, base, half_width * (0.42 + 0.4 * share), height, haze);
            }
            side = -side;
        }
    }

    fn lobe(&mut self, x: f32, base: f32, half_width: f32, height: f32, haze: f32) {
        let Colours { summit, slope, foot, ink, mist, pines, .. } = self.colours;
        let hazy = |colour: Colour| colour.mix(mist, haze.into());
        let top = slope.mix(summit, f64::from((height - 8.0) / 42.0).clamp(0.15, 1.0));
        let ridge = self.ridge(x, base, half_width, height);
        let stops = [(0.05, hazy(top), 1.0), (0.5, hazy(slope), 1.0), (0.88, hazy(foot), 1.0), (1.0, mist, 0.0)];
        self.fill(line_through(&ridge), downwards(base - height, base, &stops));
        let fading = |opacity: f32| downwards(base - height, base, &[(0.4, hazy(ink), opacity), (0.92, ink, 0.0)]);
        self.stroke(line_through(&ridge), 0.3, fading(0.8));
        // Wrinkles follow the contour, a little way inside it.
        let middle = ridge.len() / 2;
        for index in 0..(height / 11.0) as usize {
            let start = self.random.usize(1..middle / 2);
            let (inwards, length) = (self.between(0.25, 0.8), self.random.usize(5..9));
            let steps = (start..start + length).map(|step| if index % 2 == 0 { middle + step } else { middle - step });
            let inside =
                |point: Point| Point::from_xy(ridge[middle].x + (point.x - ridge[middle].x) * inwards, point.y + 2.0);
            let wrinkle: Vec<_> = steps.map(|step| inside(ridge[step])).collect();
            self.stroke(line_through(&wrinkle), 0.24, fading(0.5));
        }
        if haze == 0.0 && height < 50.0 && self.random.bool() {
            let first = self.random.usize(middle - 6..middle + 4);
            for point in ridge[first..].iter().step_by(2).take(self.random.usize(2..4)) {
                let size = self.between(2.4, 4.0);
                self.fill(pine(point.x, point.y + 0.8, size), solid(pines, 1.0));
            }
        }
    }

    /// The skyline of one lobe, from its left foot to its right.
    fn ridge(&mut self, x: f32, base: f32, half_width: f32, height: f32) -> Vec<Point> {
        const STEPS: i32 = 18;
        let lean = self.between(-0.16, 0.16) * half_width;
        let (phase, beat) = (self.between(0.0, 6.3), self.between(13.0, 19.0));
        let point = |step: i32| {
            let along = step as f32 / STEPS as f32;
            let fall = along.abs().powf(1.7);
            let spread = along * (0.72 + 0.28 * along.abs().powi(3));
            let ledges = (along * beat + phase).sin() * 0.045 + self.between(-0.02, 0.02);
            let ledges = ledges * (3.0 * along.abs()).min(1.0);
            Point::from_xy(x + (spread + ledges) * half_width + lean * (1.0 - fall), base - height * (1.0 - fall))
        };
        (-STEPS..=STEPS).map(point).collect()
    }

    /// Mist thickens from nothing at `top` to `opacity` at `bottom` and below.
    fn mist(&mut self, top: f32, bottom: f32, opacity: f32) {
        let area = tiny_skia::Rect::from_ltrb(-1.0, top, self.span + 1.0, HEIGHT + 1.0).map(PathBuilder::from_rect);
        let mist = self.colours.mist;
        self.fill(area, downwards(top, bottom, &[(0.0, mist, 0.0), (0.5, mist, 0.35 * opacity), (1.0, mist, opacity)]));
    }

    /// Long thin clouds drift across the peaks on both sides.
    fn wisps(&mut self) {
        for (across, down) in [(0.1, 50.0), (0.2, 64.0), (0.93, 44.0), (0.82, 60.0)] {
            let (x, y) = (across * self.span + self.between(-4.0, 4.0), down + self.between(-4.0, 4.0));
            let length = 0.06 * self.span + self.between(12.0, 18.0);
            let place = Transform::from_row(length, 0.0, 0.0, 4.5, x, y);
            let stops = [(0.0, 0.7), (0.45, 0.4), (1.0, 0.0)]
                .map(|(at, opacity)| GradientStop::new(at, colour(self.colours.mist, opacity)));
            if let Some(cloud) =
                RadialGradient::new(Point::zero(), 0.0, Point::zero(), 1.0, stops.into(), SpreadMode::Pad, place)
            {
                self.fill(PathBuilder::from_circle(0.0, 0.0, 1.0).and_then(|circle| circle.transform(place)), cloud);
            }
        }
    }

    fn ripples(&mut self) {
        for index in 0..(self.span / 14.0) as u32 {
            let (x, y) = (14.0 * index as f32 + self.between(0.0, 6.0), self.between(85.0, 98.0));
            let mut ripple = PathBuilder::new();
            ripple.move_to(x - 4.0, y);
            ripple.quad_to(x - 2.0, y - 0.9, x, y);
            ripple.quad_to(x + 2.0, y - 0.9, x + 4.0, y);
            self.stroke(ripple.finish(), 0.24, solid(self.colours.slope, 0.4));
        }
    }

    /// Faint threads make the ground look like silk, and hide the bands of the gradients.
    fn weave(&mut self) {
        let width = self.pixmap.width() as usize;
        let warp: Vec<i8> = (0..width).map(|_| self.random.i8(-1..=1)).collect();
        for row in self.pixmap.pixels_mut().chunks_mut(width) {
            let weft = self.random.i8(-1..=1);
            for (pixel, warp) in row.iter_mut().zip(&warp) {
                let thread = (warp + weft + (self.random.u8(..) & 3) as i8 - 1) * 2 / 3;
                let [red, green, blue] =
                    [pixel.red(), pixel.green(), pixel.blue()].map(|part| part.saturating_add_signed(thread));
                *pixel = PremultipliedColorU8::from_rgba(red, green, blue, 255).unwrap_or(*pixel);
            }
        }
    }

    fn between(&mut self, least: f32, most: f32) -> f32 {
        least + (most - least) * self.random.f32()
    }

    fn fill(&mut self, path: Option<Path>, shader: Shader) {
        if let Some(path) = path {
            self.pixmap.fill_path(&path, &Paint { shader, ..Paint::default() }, FillRule::Winding, self.place, None);
        }
    }

    fn stroke(&mut self, path: Option<Path>, width: f32, shader: Shader) {
        let stroke = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        self.fill(path.and_then(|path| path.stroke(&stroke, self.place.sy)), shader);
    }
}

/// A smooth line that passes close to the points.
fn line_through(points: &[Point]) -> Option<Path> {
    let (first, last) = (points.first()?, points.last()?);
    let mut path = PathBuilder::new();
    path.move_to(first.x, first.y);
    for [via, next] in points[1..].array_windows() {
        path.quad_to(via.x, via.y, via.x.midpoint(next.x), via.y.midpoint(next.y));
    }
    path.line_to(last.x, last.y);
    path.finish()
}

fn pine(x: f32, y: f32, height: f32) -> Option<Path> {
    let half = [(0.03, 0.0), (0.03, 0.22), (0.34, 0.18), (0.08, 0.46), (0.26, 0.44), (0.05, 0.7), (0.16, 0.68)];
    let mut path = PathBuilder::new();
    path.move_to(x, y - height);
    for (across, up) in half.into_iter().rev().chain(half.map(|(across, up)| (-across, up))) {
        path.line_to(x + across * height, y - up * height);
    }
    path.finish()
}

fn colour(colour: Colour, opacity: f32) -> Color {
    let [red, green, blue] = colour.rgb;
    Color::from_rgba8(red, green, blue, (opacity * 255.0) as u8)
}

fn solid(paint: Colour, opacity: f32) -> Shader<'static> {
    Shader::SolidColor(colour(paint, opacity))
}

/// A gradient whose stops are each a position, a colour and an opacity.
fn downwards(top: f32, bottom: f32, stops: &[(f32, Colour, f32)]) -> Shader<'static> {
    let stops = stops.iter().map(|&(at, paint, opacity)| GradientStop::new(at, colour(paint, opacity))).collect();
    let (start, end) = (Point::from_xy(0.0, top), Point::from_xy(0.0, bottom));
    LinearGradient::new(start, end, stops, SpreadMode::Pad, Transform::identity())
        .unwrap_or(Shader::SolidColor(Color::TRANSPARENT))
}
