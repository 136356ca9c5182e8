//! The options that an interface is offered, and reading those that it sets.

use std::ops::RangeInclusive;

use xiangqi_rules::Ruleset;

use super::{Dialect, parsed};
use crate::{Level, Strength, engine::DEFAULT_HASH_MEGABYTES};

const THREADS: RangeInclusive<usize> = 1..=256;
const HASH_MEGABYTES: RangeInclusive<usize> = 1..=4096;
const LINES: RangeInclusive<usize> = 1..=128;

pub(super) enum Setting {
    Threads(usize),
    Hash(usize),
    Lines(usize),
    Level(Level),
    LimitsStrength(bool),
    Rating(i32),
    Rules(Ruleset),
    Book(bool),
    Milliseconds(bool),
    NewGame,
    /// Pondering needs no preparing.
    Ponder,
}

fn ratings() -> RangeInclusive<usize> {
    *Strength::ratings().start() as usize..=*Strength::ratings().end() as usize
}

pub(super) fn offered(dialect: Dialect) -> Vec<String> {
    let spin = |default: usize, range: RangeInclusive<usize>| match dialect {
        Dialect::Uci => format!("spin default {default} min {} max {}", range.start(), range.end()),
        Dialect::Ucci => format!("spin min {} max {} default {default}", range.start(), range.end()),
    };
    let rules = match dialect {
        Dialect::Uci => "combo default wxf var wxf var traditional",
        Dialect::Ucci => "combo var wxf var traditional default wxf",
    };
    let strongest = Level::STRONGEST.number().into();
    let options = [
        (["", "usemillisec"], "check default false".into()),
        (["Threads", "threads"], spin(1, THREADS)),
        (["Hash", "hashsize"], spin(DEFAULT_HASH_MEGABYTES, HASH_MEGABYTES)),
        (["MultiPV", "multipv"], spin(1, LINES)),
        (["Level", "level"], spin(strongest, 1..=strongest)),
        (["UCI_LimitStrength", "limitstrength"], "check default false".into()),
        (["UCI_Elo", "elo"], spin(*ratings().end(), ratings())),
        (["Rules", "rules"], rules.into()),
        (["OwnBook", "usebook"], "check default true".into()),
        (["Ponder", "ponder"], "check default false".into()),
        (["Clear Hash", "newgame"], "button".into()),
    ];
    let offer = |([uci, ucci], kind): ([&str; 2], String)| match dialect {
        Dialect::Uci => (!uci.is_empty()).then(|| format!("option name {uci} type {kind}")),
        Dialect::Ucci => Some(format!("option {ucci} type {kind}")),
    };
    options.into_iter().filter_map(offer).collect()
}

impl Setting {
    /// The words after `setoption`, in either protocol.
    pub(super) fn read(words: &[&str]) -> Result<Setting, String> {
        let (name, value) = match words {
            ["name", rest @ ..] => {
                let mut parts = rest.splitn(2, |&word| word == "value").map(|part| part.join(" "));
                (parts.next().unwrap_or_default(), parts.next().unwrap_or_default())
            }
            [name, value @ ..] => ((*name).into(), value.join(" ")),
            [] => return Err("setoption needs the name of an option".into()),
        };
        let within = |range: RangeInclusive<usize>| {
            let number = value.parse().ok().filter(|number| range.contains(number));
            number.ok_or(format!("{name} must be from {} to {}, not {value:?}", range.start(), range.end()))
        };
        let switch = || match value.to_ascii_lowercase().as_str() {
            "true" | "on" => Ok(true),
            "false" | "off" => Ok(false),
            _ => Err(format!("{name} must be true or false, not {value:?}")),
        };
        match name.to_ascii_lowercase().as_str() {
            "threads" => within(THREADS).map(Setting::Threads),
            // In UCCI this leaves the size to the engine.
            "hashsize" if value == "0" => Ok(Setting::Hash(DEFAULT_HASH_MEGABYTES)),
            "hash" | "hashsize" => within(HASH_MEGABYTES).map(Setting::Hash),
            "multipv" => within(LINES).map(Setting::Lines),
            "level" => parsed(&value).map(Setting::Level),
            "uci_limitstrength" | "limitstrength" => switch().map(Setting::LimitsStrength),
            "uci_elo" | "elo" => within(ratings()).map(|rating| Setting::Rating(rating as i32)),
            "rules" => parsed(&value).map(Setting::Rules),
            "ownbook" | "usebook" => switch().map(Setting::Book),
            "usemillisec" => switch().map(Setting::Milliseconds),
            "ponder" => switch().map(|_| Setting::Ponder),
            "clear hash" | "clearhash" | "newgame" => Ok(Setting::NewGame),
            _ => Err(format!("there is no option {name:?}")),
        }
    }
}
