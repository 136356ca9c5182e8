use std::time::Duration;

use fastrand::Rng;
use xiangqi_engine::solve;
use xiangqi_rules::{Kind, Piece, Point, Position, Setup, Side};

/// Long enough that the clock decides nothing: a mate that is proven shortest ends the search.
const PATIENCE: Duration = Duration::from_secs(600);

fn mates_within(position: &Position, plies: usize) -> bool {
    position.legal_moves().iter().any(|&mv| {
        let next = position.play_unchecked(mv);
        next.legal_moves().iter().all(|&reply| plies > 1 && mates_within(&next.play_unchecked(reply), plies - 2))
    })
}

fn shortest(position: &Position) -> Option<usize> {
    [1, 3, 5].into_iter().find(|&plies| mates_within(position, plies))
}

fn scattered(rng: &mut Rng) -> Option<Position> {
    use Kind::{Advisor, Cannon, Chariot, General, Horse, Soldier};
    let mut setup = Setup::empty();
    let red = [General, Chariot, Horse, Cannon, Soldier].map(|kind| Piece::new(Side::Red, kind));
    for piece in red.into_iter().chain([General, Advisor, Horse].map(|kind| Piece::new(Side::Black, kind))) {
        setup.put(rng.choice(Point::all().filter(|&point| piece.can_stand_on(point)).collect::<Vec<_>>())?, piece);
    }
    setup.try_into().ok()
}

#[test]
fn it_agrees_with_trying_every_move_and_its_line_has_the_longest_defence() {
    let (mut rng, mut quiet_keys) = (Rng::with_seed(1), 0);
    let mates = std::iter::repeat_with(|| scattered(&mut rng))
        .flatten()
        .filter_map(|position| Some((position, shortest(&position)?)));
    for (mut position, plies) in mates.take(25) {
        let line = solve(&position, PATIENCE).unwrap();
        assert_eq!(line.len(), plies, "{position}");
        quiet_keys += usize::from(!position.gives_check(line[0]));
        for (played, mv) in line.into_iter().enumerate() {
            assert!(played % 2 == 1 || shortest(&position) == Some(plies - played), "{position}");
            position = position.play(mv).unwrap();
        }
        assert!(!position.has_legal_move());
    }
    assert!(quiet_keys >= 3);
}

#[test]
fn checks_that_could_only_go_on_for_ever_are_no_mate() {
    assert_eq!(solve(&"3k5/9/9/9/9/9/9/r7r/4p4/R4K3 w".parse().unwrap(), Duration::from_millis(200)), None);
}
