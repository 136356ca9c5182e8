//! The things that an opponent may remark on.

use xiangqi_portraits::Animal;

macro_rules! topics {
    ($($(#[$doc:meta])* $topic:ident = $id:literal, $percent:literal;)+) => {
        /// Each is said only when it is true. "It" is the opponent, and "you" are the player.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Topic {
            $($(#[$doc])* $topic),+
        }

        impl Topic {
            pub const ALL: &[Topic] = &[$(Topic::$topic),+];

            fn id(self) -> &'static str {
                match self {
                    $(Topic::$topic => $id),+
                }
            }

            /// How often, in percent, the opponent takes a chance to say it. What happens in every game is seldom said.
            pub(crate) fn percent(self) -> u8 {
                match self {
                    $(Topic::$topic => $percent),+
                }
            }
        }
    };
}

topics! {
    /// Your first game together begins.
    Greeting = "greeting", 100;
    /// A game begins, and it won the last one.
    AgainWon = "again-won", 100;
    AgainLost = "again-lost", 100;
    AgainDrawn = "again-drawn", 100;
    /// You have beaten it for the third time in a row.
    Streak = "streak", 100;
    Opening = "opening", 45;
    /// The opening is in its repertoire.
    OwnOpening = "own-opening", 60;
    Fork = "fork", 100;
    Forked = "forked", 100;
    /// It has put a piece where it expects you to take it, and thinks that this pays.
    Sacrifice = "sacrifice", 100;
    /// It has taken what you gave, and now sees that it stands worse for it.
    YourSacrifice = "your-sacrifice", 100;
    /// You have won a chariot, a horse or a cannon, and it had not seen that coming.
    Blunder = "blunder", 100;
    TakesChariot = "takes-chariot", 40;
    LosesChariot = "loses-chariot", 40;
    /// Two chariots, two horses or two cannons have been exchanged.
    Trade = "trade", 30;
    Check = "check", 12;
    Checked = "checked", 15;
    CannonShot = "cannon-shot", 12;
    /// Its first soldier has crossed the river.
    River = "river", 20;
    YourRiver = "your-river", 20;
    /// It has taken an advisor or an elephant.
    TakesGuard = "takes-guard", 15;
    OwnTime = "own-time", 100;
    YourTime = "your-time", 100;
    TakeBack = "take-back", 50;
    /// A capture has left four chariots, horses and cannons on the board.
    Ending = "ending", 30;
    /// The game has reached its sixtieth move.
    LongGame = "long-game", 60;
    DeclinesDraw = "declines-draw", 100;
    Resigns = "resigns", 100;
    /// You would rather play the mate out than accept its resignation.
    PlayOn = "play-on", 100;
    Wins = "wins", 100;
    Loses = "loses", 100;
    Draws = "draws", 100;
    /// In Jieqi, it has turned up a chariot.
    Lucky = "lucky", 80;
    /// It has turned up a soldier, where a chariot was still unseen.
    Unlucky = "unlucky", 20;
    YourLuck = "your-luck", 80;
    YourBadLuck = "your-bad-luck", 20;
}

impl Topic {
    /// A topic that comes up in most games has a second line.
    pub fn lines(self) -> u8 {
        if matches!(self, Topic::AgainWon | Topic::AgainLost | Topic::Wins | Topic::Loses) { 2 } else { 1 }
    }

    /// The id of an animal's message for this topic. Lines count from 1.
    pub fn message(self, animal: Animal, line: u8) -> String {
        let suffix = if line > 1 { format!("-{line}") } else { String::new() };
        format!("{}-says-{}{suffix}", animal.id(), self.id())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remark {
    pub topic: Topic,
    /// The id of the message.
    pub message: String,
    /// The id of the opening's name, which the message takes as `opening`.
    pub opening: Option<&'static str>,
}
