use xiangqi_pictures::{Faces, Look, animation, diagram};
use xiangqi_record::Source;
use xiangqi_rules::Side;
use xiangqi_words::PieceNames;

const LOOK: Look = Look { faces: Faces::Traditional, names: PieceNames::Military, near_side: Side::Red };

#[test]
fn a_diagram_has_each_piece_in_its_colour_on_its_point_from_either_side() {
    for (near_side, [red_corner, black_corner]) in
        [(Side::Red, [[75, 1005], [875, 105]]), (Side::Black, [[875, 105], [75, 1005]])]
    {
        let png = diagram(&"8r/9/9/9/9/9/9/9/9/R8 w".parse().unwrap(), None, Look { near_side, ..LOOK }).unwrap();
        let picture = image::load_from_memory(&png).unwrap().into_rgb8();
        for (lacquer, [x, y]) in [([179, 30, 20], red_corner), ([26, 24, 23], black_corner)] {
            let spots: Vec<_> = picture.enumerate_pixels().filter(|pixel| pixel.2.0 == lacquer).collect();
            assert!(spots.len() > 300 && spots.iter().all(|spot| spot.0.abs_diff(x) < 44 && spot.1.abs_diff(y) < 44));
        }
    }
}

#[test]
fn an_animation_slides_through_each_move_and_stores_only_what_changes() {
    let game = Source::from_text("1. h2e2 h9g7").first().whole().unwrap();
    let bytes = animation(&game, game.main_line().last().unwrap().0, LOOK).unwrap();
    let frames: Vec<_> =
        gif::DecodeOptions::new().read_info(&bytes[..]).unwrap().into_iter().map(Result::unwrap).collect();
    assert_eq!(frames.iter().map(|frame| frame.delay).collect::<Vec<_>>(), [85, 4, 4, 4, 4, 85, 4, 4, 4, 4, 350]);
    assert_eq!((frames[0].width, frames[0].height), (570, 666));
    assert!(
        frames[1..5].iter().all(|frame| (450..=460).contains(&frame.top) && frame.height < 65),
        "the cannon keeps to its rank"
    );
}
