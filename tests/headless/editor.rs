use bevy::prelude::*;
use xiangqi::modes::{Draft, EnterMode, Mode, Tool};
use xiangqi_rules::{Impossibility, Kind, Piece, Side};

use super::{Table, handling::point};

impl Table {
    fn take_up(&mut self, tool: Tool) {
        self.app.world_mut().resource_mut::<Draft>().tool = tool;
    }

    fn draft(&self) -> String {
        self.get::<Draft>().setup.to_string().split(' ').next().unwrap().into()
    }
}

#[test]
fn pieces_are_stamped_carried_and_dragged_off() {
    let mut table = Table::new("human", "human");
    table.play("h2e2");
    table.send(EnterMode::Editor(Box::new("3k5/9/9/9/9/9/9/9/9/4K4 w".parse().unwrap())));
    table.take_up(Tool::Stamp(Piece::new(Side::Red, Kind::Horse)));
    table.click("a0 b0 c0 b0");
    table.drag("a0", "i9", Vec2::ZERO);
    table.drag("c0", "a0", Vec2::new(-2.0, 0.0));
    assert_eq!(table.draft(), "3k4N/9/9/9/9/9/9/9/9/4K4");
    table.take_up(Tool::Stamp(Piece::new(Side::Red, Kind::General)));
    table.click("f1");
    table.take_up(Tool::Hand);
    table.click("i9 i9 a5 i9 i8");
    assert_eq!(table.draft(), "3k5/8N/9/9/9/9/9/9/5K3/9");
    table.take_up(Tool::Eraser);
    table.click("i8");
    table.settle();
    assert_eq!(table.draft(), "3k5/9/9/9/9/9/9/9/5K3/9");
    table.send(EnterMode::Live);
    assert_eq!(table.moves(), "h2e2");
}

#[test]
fn an_impossible_record_opens_in_the_editor_which_points_at_the_cause() {
    let mut table = Table::build(None);
    table.study("3k5/9/9/9/3R5/9/9/9/9/4K4 w");
    let draft = table.get::<Draft>();
    assert_eq!((table.mode(), draft.position()), (Mode::Editor, Err(Impossibility::WaitingSideInCheck(Side::Black))));
    assert_eq!(draft.culprits().into_iter().collect::<Vec<_>>(), [point("d5"), point("d9")]);
}
