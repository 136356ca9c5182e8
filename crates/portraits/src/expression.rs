//! Moods, and the numbers that pose a face.

/// How an opponent feels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mood {
    #[default]
    Calm,
    Thinking,
    Pleased,
    Startled,
    Beaten,
}

impl Mood {
    pub const ALL: [Mood; 5] = [Mood::Calm, Mood::Thinking, Mood::Pleased, Mood::Startled, Mood::Beaten];
}

/// The pose of a face. Every part of a portrait moves smoothly with it, so any two expressions blend.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Expression {
    /// How much of the animal's own resting look shows, such as the Tiger's scowl or the Dog's grin.
    pub(crate) habit: f64,
    /// How heavy the upper lids are.
    pub(crate) droop: f64,
    /// At 1 the eyes are shut in happy arches.
    pub(crate) joy: f64,
    /// At 1 the eyes are wide, with small irises.
    pub(crate) surprise: f64,
    pub(crate) blink: f64,
    pub(crate) gaze: [f64; 2],
    /// Worry raises the inner ends of the brows and lids.
    pub(crate) worry: f64,
    /// Doubt raises one brow and pulls the mouth aside.
    pub(crate) doubt: f64,
    /// The corners of the mouth are down at -1 and up at 1.
    pub(crate) smile: f64,
    /// How far the mouth is open.
    pub(crate) open: f64,
    /// Ears, combs and plumes hang at -1 and stand at 1.
    pub(crate) ears: f64,
    /// The head leans clockwise by this many degrees.
    pub(crate) tilt: f64,
    /// The head sinks by this many hundredths of the ground's radius.
    pub(crate) sink: f64,
}

const CALM: Expression = Expression {
    habit: 1.0,
    droop: 0.0,
    joy: 0.0,
    surprise: 0.0,
    blink: 0.0,
    gaze: [0.0, 0.0],
    worry: 0.0,
    doubt: 0.0,
    smile: 0.65,
    open: 0.0,
    ears: 0.0,
    tilt: 0.0,
    sink: 0.0,
};

impl Expression {
    /// The face of a mood.
    pub fn of(mood: Mood) -> Self {
        let lively = Self { habit: 0.0, ..CALM };
        match mood {
            Mood::Calm => CALM,
            Mood::Thinking => Self {
                habit: 0.3,
                droop: 0.32,
                gaze: [0.8, -0.8],
                doubt: 1.0,
                smile: -0.1,
                ears: -0.15,
                tilt: -6.0,
                ..CALM
            },
            Mood::Pleased => Self { joy: 1.0, smile: 1.0, open: 0.9, ears: 0.45, tilt: 4.0, sink: -2.0, ..lively },
            Mood::Startled => {
                Self { surprise: 1.0, worry: 0.25, smile: -0.2, open: 1.0, ears: 1.0, sink: -3.5, ..lively }
            }
            Mood::Beaten => Self {
                droop: 0.35,
                gaze: [-0.2, 0.25],
                worry: 1.0,
                smile: -0.4,
                ears: -1.0,
                tilt: 5.0,
                sink: 5.0,
                ..lively
            },
        }
    }

    /// The face that lies `share` of the way to `other`, from 0 to 1.
    #[must_use]
    pub fn blend(self, other: Self, share: f32) -> Self {
        let share = bounded(share, 0.0);
        let mix = |from: f64, to: f64| from * (1.0 - share) + to * share;
        Self {
            habit: mix(self.habit, other.habit),
            droop: mix(self.droop, other.droop),
            joy: mix(self.joy, other.joy),
            surprise: mix(self.surprise, other.surprise),
            blink: mix(self.blink, other.blink),
            gaze: [mix(self.gaze[0], other.gaze[0]), mix(self.gaze[1], other.gaze[1])],
            worry: mix(self.worry, other.worry),
            doubt: mix(self.doubt, other.doubt),
            smile: mix(self.smile, other.smile),
            open: mix(self.open, other.open),
            ears: mix(self.ears, other.ears),
            tilt: mix(self.tilt, other.tilt),
            sink: mix(self.sink, other.sink),
        }
    }

    /// The same face with another gaze, which the head follows a little. X is right and y is down, each from -1 to 1.
    #[must_use]
    pub fn looking(self, gaze: [f32; 2]) -> Self {
        Self { gaze: gaze.map(|part| bounded(part, -1.0)), ..self }
    }

    /// With no second eye to mirror it, a sloping lid looks cross. So in profile, defeat is a sigh with the
    /// eye shut and a rueful smile.
    pub(crate) fn in_profile(self) -> Self {
        let sigh = self.dismay();
        Self { worry: 0.5 * self.worry, blink: self.blink.max(sigh), smile: self.smile + 0.6 * sigh, ..self }
    }

    /// The share of worry that goes beyond a mere start, from 0 to 1.
    pub(crate) fn dismay(self) -> f64 {
        ((self.worry - 0.3) / 0.7).max(0.0)
    }

    /// The share of a habitual grin that shows, from 0 to 1. It is gone in thought, when some habit remains.
    pub(crate) fn ease(self) -> f64 {
        ((self.habit - 0.3) / 0.7).max(0.0)
    }

    /// The same face in a blink, from 0 for none to 1 for shut eyes.
    #[must_use]
    pub fn blinking(self, share: f32) -> Self {
        Self { blink: bounded(share, 0.0), ..self }
    }
}

fn bounded(value: f32, least: f64) -> f64 {
    if value.is_nan() { 0.0 } else { f64::from(value).clamp(least, 1.0) }
}
