//! Games are played, and each remark is checked against the board by means of its own.

use std::{
    collections::{BTreeSet, HashSet},
    sync::atomic::AtomicBool,
};

use xiangqi_cast::{Character, Finish, Happening, Remark, Rivalry, Topic, animal_of};
use xiangqi_coach::name_opening;
use xiangqi_engine::{Book, Engine, Level, Limits, Line};
use xiangqi_portraits::{Animal, Mood};
use xiangqi_rules::{Arbiter, Deal, Disclosure, Ending, Kind, Outcome, PointSet, Position, Ruleset, Side, Variant};
use xiangqi_words::{Language, PieceNames, Words};

fn engine(level: Level, seed: u64) -> Engine {
    let mut engine = Engine::new(1);
    engine.set_level(level);
    engine.set_book(Some(Book::of_level(level)));
    engine.new_game(seed);
    engine
}

fn think(engine: &mut Engine, game: &Arbiter) -> Line {
    engine.search(game, &Limits::default(), &AtomicBool::new(false), |_| {}).unwrap()
}

/// A game as the opponent has seen it so far.
struct Seen<'a> {
    game: &'a Arbiter,
    level: Level,
    side: Side,
    /// The line behind every move, by either side.
    thoughts: &'a [Line],
}

impl Seen<'_> {
    /// The position this many plies ago.
    fn ago(&self, plies: usize) -> &Position {
        &self.game.positions()[self.game.moves().len() - plies]
    }

    fn thought(&self, plies_ago: usize) -> &Line {
        &self.thoughts[self.thoughts.len() - plies_ago]
    }

    fn lost(&self, side: Side, kinds: &[Kind], plies: usize) -> usize {
        kinds.iter().map(|&kind| self.ago(plies).find(side, kind).len() - self.ago(0).find(side, kind).len()).sum()
    }

    fn is_true(&self, remark: &Remark) -> bool {
        use Kind::{Advisor, Cannon, Chariot, Elephant, Horse, Soldier};
        let (now, mv, it, you) = (self.ago(0), self.thought(1).first, self.side, !self.side);
        let (mover, moved, majors) = (!now.turn(), now.piece_at(mv.to()).unwrap().kind(), [Chariot, Horse, Cannon]);
        let attacked = now.side(!mover).into_iter().filter(|&point| now.attackers(point, mover).contains(mv.to()));
        let forks = attacked
            .filter(|&point| !matches!(now.piece_at(point).unwrap().kind(), Soldier | Advisor | Elephant))
            .count()
            >= 2;
        let crossings = self.game.moves().iter().zip(self.game.positions()).filter(|(mv, before)| {
            let ranks = [mv.from(), mv.to()].map(|point| point.seen_by(mover).rank());
            before.find(mover, Soldier).contains(mv.from()) && ranks == [4, 5]
        });
        let is_first_crossing = crossings.map(|(_, before)| before.key()).eq([self.ago(1).key()]);
        let is_own_opening =
            self.level.repertoire(it).iter().any(|name| remark.opening == Some(&format!("opening-{name}")));
        let is_named = remark.opening.is_some() && remark.opening == name_opening(self.game.positions());
        match remark.topic {
            Topic::Opening => is_named && !is_own_opening,
            Topic::OwnOpening => is_named && is_own_opening,
            Topic::Fork => mover == it && forks,
            Topic::Forked => mover == you && forks,
            Topic::Sacrifice => {
                let reply = self.thought(1).rest[0];
                mover == it && now.is_legal(reply) && reply.to() == mv.to() && self.thought(1).score.points() > 0
            }
            Topic::YourSacrifice => {
                let is_worse = self.thought(1).score.points() < self.thought(3).score.points().min(0);
                mover == it && self.thought(2).first.to() == mv.to() && is_worse
            }
            Topic::Blunder => {
                mover == you && self.lost(it, &majors, 1) == 1 && self.thought(2).rest.first() != Some(&mv)
            }
            Topic::TakesChariot => self.lost(you, &[Chariot], 1) == 1,
            Topic::LosesChariot => self.lost(it, &[Chariot], 1) == 1,
            Topic::Trade => majors.iter().any(|&kind| Side::ALL.map(|side| self.lost(side, &[kind], 2)) == [1, 1]),
            Topic::Check => mover == it && now.in_check(),
            Topic::Checked => mover == you && now.in_check(),
            Topic::CannonShot => moved == Cannon && self.lost(you, &Kind::ALL, 1) == 1,
            Topic::River => mover == it && is_first_crossing,
            Topic::YourRiver => mover == you && is_first_crossing,
            Topic::TakesGuard => self.lost(you, &[Advisor, Elephant], 1) == 1,
            Topic::Ending => now.pieces().filter(|(_, piece)| majors.contains(&piece.kind())).count() <= 4,
            Topic::LongGame => self.ago(1).move_number() == 60,
            _ => false,
        }
    }
}

#[test]
fn in_played_games_every_remark_is_true_and_rare_and_none_comes_twice() {
    let (mut heard, mut remarks, mut plies) = (BTreeSet::new(), 0, 0);
    for seed in 0..400 {
        let (level, side) = (Level::try_from(1 + seed as u8 % 7).unwrap(), Side::ALL[seed as usize % 2]);
        let players_level = Level::try_from(level.number() + u8::from(seed % 3 == 0)).unwrap();
        let mut engines = [engine(level, seed), engine(players_level, !seed)];
        let (mut character, mut game) =
            (Character::new(level, side, seed), Arbiter::new(Position::start(), Ruleset::Wxf));
        let (mut thoughts, mut said) = (Vec::new(), Vec::new());
        while game.outcome().is_none() && game.moves().len() < 130 {
            let is_own = game.position().turn() == side;
            let line = think(&mut engines[usize::from(!is_own)], &game);
            game.play(line.first).unwrap();
            thoughts.push(line.clone());
            let Some(remark) = character.see_move(&game, is_own.then_some(line)) else { continue };
            let seen = Seen { game: &game, level, side, thoughts: &thoughts };
            assert!(seen.is_true(&remark), "{remark:?} after {} in {}", seen.thought(1).first, seen.ago(1));
            assert!(said.iter().all(|&(topic, ply)| topic != remark.topic && game.moves().len() >= ply + 10));
            said.push((remark.topic, game.moves().len()));
        }
        assert!(said.len() <= 4);
        heard.extend(said.iter().map(|&(topic, _)| topic));
        remarks += said.len();
        plies += game.moves().len();
    }
    assert_eq!(heard.len(), 18, "{heard:?}");
    assert!(plies / remarks >= 20, "{remarks} remarks in {plies} plies");
}

#[test]
fn the_greeting_recalls_the_last_game_and_only_the_third_win_in_a_row_is_a_streak() {
    use Finish::{Draw, Loss, Win};
    use Topic::{AgainDrawn, AgainLost, AgainWon, Draws, Greeting, Loses, Streak, Wins};
    let mut rivalry = Rivalry::default();
    for (greeting, finish, farewell) in [
        (Greeting, Loss, Wins),
        (AgainWon, Win, Loses),
        (AgainLost, Draw, Draws),
        (AgainDrawn, Win, Loses),
        (AgainLost, Win, Loses),
        (AgainLost, Win, Streak),
        (AgainLost, Win, Loses),
    ] {
        let mut character = Character::new(Level::WEAKEST, Side::Black, 1);
        assert_eq!(character.greet(&rivalry).unwrap().topic, greeting);
        rivalry.add(finish);
        let winner = (finish != Draw).then_some(if finish == Win { Side::Red } else { Side::Black });
        assert_eq!(character.see_end(Outcome::new(winner, Ending::Unstated), &rivalry).unwrap().topic, farewell);
    }
    rivalry.withdraw();
    assert_eq!([rivalry.wins, rivalry.draws, rivalry.losses], [4, 1, 1]);
}

#[test]
fn in_jieqi_luck_is_remarked_on_when_it_happens_and_no_hidden_piece_is_named() {
    let mut heard = BTreeSet::new();
    for seed in 0..150 {
        let (level, mut rng) = (Level::try_from(1 + seed as u8 % 5).unwrap(), fastrand::Rng::with_seed(seed));
        let (mut game, mut deal) = (Arbiter::new(Variant::Jieqi.start(), Ruleset::Wxf), Deal::default());
        deal.draw(game.position(), PointSet::ALL, |bound| rng.usize(..bound));
        let (mut player, mut character) = (engine(level, seed), Character::new(level, Side::Black, seed));
        while game.outcome().is_none() && game.moves().len() < 60 {
            let (before, line) = (*game.position(), think(&mut player, &game));
            let (mv, is_own) = (line.first, before.turn() == Side::Black);
            game.play_finding(mv, deal.find(&before, mv, Disclosure::Neither)).unwrap();
            let Some(remark) = character.see_move(&game, is_own.then_some(line)) else { continue };
            let turned =
                game.position().piece_at(mv.to()).filter(|_| before.is_face_down(mv.from())).map(|it| it.kind());
            let is_true = match remark.topic {
                Topic::Lucky | Topic::YourLuck => {
                    turned == Some(Kind::Chariot) && is_own == (remark.topic == Topic::Lucky)
                }
                Topic::Unlucky | Topic::YourBadLuck => {
                    turned == Some(Kind::Soldier) && is_own == (remark.topic == Topic::Unlucky)
                }
                Topic::TakesChariot | Topic::LosesChariot | Topic::TakesGuard => !before.is_face_down(mv.to()),
                Topic::CannonShot => turned.is_none(),
                topic => !matches!(topic, Topic::Opening | Topic::OwnOpening),
            };
            assert!(is_true, "{:?} after {mv} in {before}", remark.topic);
            heard.insert(remark.topic);
        }
    }
    assert!([Topic::Lucky, Topic::Unlucky, Topic::YourLuck, Topic::YourBadLuck].iter().all(|it| heard.contains(it)));
}

#[test]
fn low_time_is_remarked_on_once_for_each_clock() {
    let mut character = Character::new(Level::WEAKEST, Side::Black, 1);
    let said = [Side::Red, Side::Black, Side::Red].map(|side| Some(character.see(Happening::LowTime(side))?.topic));
    assert_eq!(said, [Some(Topic::YourTime), Some(Topic::OwnTime), None]);
}

/// How this level feels after its last move, in each game in which a stronger level mates it.
fn moods_before_mate(level: u8) -> Vec<Mood> {
    let [level, stronger] = [level, level + 2].map(|number| Level::try_from(number).unwrap());
    let last_mood = |seed| {
        let (mut engines, mut game) =
            ([engine(stronger, seed), engine(level, seed)], Arbiter::new(Position::start(), Ruleset::Wxf));
        let mut character = Character::new(level, Side::Black, seed);
        while game.outcome().is_none() {
            let line = think(&mut engines[game.position().turn().index()], &game);
            game.play(line.first).unwrap();
            if game.position().turn() == Side::Red {
                character.see_move(&game, Some(line));
            }
        }
        (game.outcome() == Some(Outcome::new(Some(Side::Red), Ending::Checkmate))).then(|| character.mood())
    };
    (0..30).filter_map(last_mood).collect()
}

#[test]
fn the_rabbit_can_stay_cheerful_before_a_mate_and_the_rat_nearly_always_sees_it_coming() {
    let is_cheerful = |mood: &Mood| matches!(mood, Mood::Calm | Mood::Pleased);
    let [rabbit, rat] = [1, 6].map(moods_before_mate);
    assert!(rabbit.iter().any(is_cheerful), "{rabbit:?}");
    // The Rat overlooks one reply in twenty-five.
    assert!(rat.len() >= 20 && rat.iter().filter(|mood| is_cheerful(mood)).count() <= 2, "{rat:?}");
}

#[test]
fn every_animal_has_a_story_and_thirty_lines_of_its_own_in_every_language() {
    for language in Language::ALL {
        let (words, mut all) = (Words::new(language, PieceNames::Military), HashSet::new());
        for animal in Level::all().map(animal_of) {
            let messages = |topic: &Topic| Vec::from_iter((1..=topic.lines()).map(|line| topic.message(animal, line)));
            let lines: Vec<String> = Topic::ALL.iter().flat_map(messages).collect();
            assert!(lines.len() >= 30);
            for id in lines.into_iter().chain(["title", "story"].map(|part| format!("{}-{part}", animal.id()))) {
                let text = words.with(&id, [("opening", "OPENING".into())]);
                assert!(words.has(&id) && !text.contains('{'), "{language} {id}");
                assert_eq!(text.contains("OPENING"), id.ends_with("opening"), "{language} {id}");
                assert!(all.insert(text), "{language} {id} is another's line");
            }
        }
        assert_eq!(all.len(), Animal::ALL.len() * 42);
    }
}
