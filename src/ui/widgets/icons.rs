//! Line icons, on a square of 24 units.

use bevy_egui::egui::{Color32, Painter, Pos2, Stroke, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::ui) enum Icon {
    Previous,
    Next,
    First,
    Last,
    TakeBack,
    Redo,
    Hint,
    Draw,
    Resign,
    Flip,
    Options,
    Help,
    Book,
    Shelf,
    Exit,
    Recentre,
    Pause,
    Scales,
    Tick,
    Cross,
    Play,
    Share,
    Save,
    Folder,
    Copy,
    Picture,
    Pencil,
    Bin,
    Promote,
    Library,
    Pointer,
    Magnifier,
    Star,
    Again,
    Chip,
}

type Line = Vec<Vec2>;

fn line<const N: usize>(points: [(f32, f32); N]) -> Line {
    points.map(Vec2::from).into()
}

fn frame((left, top): (f32, f32), (right, bottom): (f32, f32)) -> Line {
    line([(left, top), (right, top), (right, bottom), (left, bottom), (left, top)])
}

fn tray() -> Line {
    line([(4.5, 14.0), (4.5, 20.0), (19.5, 20.0), (19.5, 14.0)])
}

/// Degrees run clockwise from the right.
fn arc(centre: (f32, f32), radius: f32, from: f32, to: f32) -> Line {
    (0..=20u8)
        .map(|step| {
            Vec2::from(centre) + radius * Vec2::angled((from + (to - from) * f32::from(step) / 20.0).to_radians())
        })
        .collect()
}

fn mirrored(lines: Vec<Line>) -> Vec<Line> {
    lines.into_iter().map(|line| line.into_iter().map(|point| vec2(24.0 - point.x, point.y)).collect()).collect()
}

impl Icon {
    fn lines(self) -> Vec<Line> {
        match self {
            Icon::Previous => vec![line([(15.0, 5.5), (8.5, 12.0), (15.0, 18.5)])],
            Icon::Next => mirrored(Icon::Previous.lines()),
            Icon::First => vec![line([(18.0, 5.5), (11.5, 12.0), (18.0, 18.5)]), line([(6.5, 5.5), (6.5, 18.5)])],
            Icon::Last => mirrored(Icon::First.lines()),
            Icon::TakeBack => vec![
                line([(8.5, 4.5), (4.0, 9.0), (8.5, 13.5)]),
                [line([(4.0, 9.0)]), arc((14.5, 14.25), 5.25, -90.0, 90.0), line([(9.0, 19.5)])].concat(),
            ],
            Icon::Redo => mirrored(Icon::TakeBack.lines()),
            Icon::Hint => vec![
                [line([(9.2, 17.0)]), arc((12.0, 9.2), 6.2, 125.0, 415.0), line([(14.8, 17.0), (9.2, 17.0)])].concat(),
                line([(10.0, 20.8), (14.0, 20.8)]),
            ],
            Icon::Pause => vec![line([(9.0, 5.5), (9.0, 18.5)]), line([(15.0, 5.5), (15.0, 18.5)])],
            Icon::Scales => {
                let left = vec![
                    line([(12.0, 6.5), (5.5, 6.5), (2.2, 13.5), (8.8, 13.5), (5.5, 6.5)]),
                    line([(7.5, 20.5), (12.0, 20.5)]),
                ];
                [left.clone(), mirrored(left), vec![line([(12.0, 3.5), (12.0, 20.5)])]].concat()
            }
            Icon::Tick => vec![line([(5.0, 12.5), (10.0, 17.5), (19.0, 7.0)])],
            Icon::Cross => vec![line([(6.5, 6.5), (17.5, 17.5)]), line([(17.5, 6.5), (6.5, 17.5)])],
            Icon::Play => vec![line([(7.5, 5.0), (19.0, 12.0), (7.5, 19.0), (7.5, 5.0)])],
            Icon::Share => {
                vec![tray(), line([(12.0, 15.0), (12.0, 3.5)]), line([(8.0, 7.5), (12.0, 3.5), (16.0, 7.5)])]
            }
            Icon::Save => {
                vec![tray(), line([(12.0, 15.0), (12.0, 3.5)]), line([(8.0, 11.0), (12.0, 15.0), (16.0, 11.0)])]
            }
            Icon::Folder => {
                vec![line([(3.0, 19.0), (3.0, 5.0), (9.5, 5.0), (12.0, 8.0), (21.0, 8.0), (21.0, 19.0), (3.0, 19.0)])]
            }
            Icon::Copy => vec![frame((9.0, 9.0), (20.0, 20.5)), line([(4.5, 15.0), (4.5, 4.0), (15.0, 4.0)])],
            Icon::Picture => vec![
                frame((3.5, 5.0), (20.5, 19.0)),
                line([(3.5, 16.0), (9.0, 10.5), (14.0, 15.5), (16.5, 13.0), (20.5, 17.0)]),
            ],
            Icon::Pencil => vec![line([(4.0, 20.0), (5.0, 15.0), (16.0, 4.0), (20.0, 8.0), (9.0, 19.0), (4.0, 20.0)])],
            Icon::Bin => vec![
                line([(4.5, 7.0), (19.5, 7.0)]),
                line([(6.5, 7.0), (7.5, 20.0), (16.5, 20.0), (17.5, 7.0)]),
                line([(10.0, 3.8), (14.0, 3.8)]),
            ],
            Icon::Promote => vec![
                line([(5.0, 4.0), (19.0, 4.0)]),
                line([(12.0, 20.5), (12.0, 8.5)]),
                line([(7.0, 13.5), (12.0, 8.5), (17.0, 13.5)]),
            ],
            Icon::Library => {
                vec![frame((3.5, 4.5), (8.0, 19.5)), frame((8.0, 7.5), (12.5, 19.5)), line([(15.5, 5.5), (20.5, 19.5)])]
            }
            Icon::Pointer => vec![line([(6.0, 3.5), (19.0, 13.5), (12.0, 14.5), (8.0, 20.5), (6.0, 3.5)])],

            Icon::Magnifier => vec![arc((10.5, 10.5), 6.5, 0.0, 360.0), line([(15.5, 15.5), (20.5, 20.5)])],
            Icon::Star => {
                let corner = |number: u8| {
                    vec2(12.0, 13.0)
                        + Vec2::angled((36.0 * f32::from(number) - 90.0).to_radians())
                            * [9.5, 4.4][usize::from(number % 2)]
                };
                vec![(0..=10).map(corner).collect()]
            }
            Icon::Again => vec![arc((12.0, 12.5), 7.5, -140.0, 160.0), line([(5.5, 3.5), (5.8, 8.0), (10.3, 7.7)])],
            Icon::Chip => {
                let pins = [9.5, 14.5].into_iter().flat_map(|at| {
                    [
                        line([(at, 3.0), (at, 6.0)]),
                        line([(at, 18.0), (at, 21.0)]),
                        line([(3.0, at), (6.0, at)]),
                        line([(18.0, at), (21.0, at)]),
                    ]
                });
                pins.chain([frame((6.0, 6.0), (18.0, 18.0))]).collect()
            }
            Icon::Draw => vec![line([(5.0, 9.0), (19.0, 9.0)]), line([(5.0, 15.0), (19.0, 15.0)])],
            Icon::Resign => vec![line([(6.0, 21.0), (6.0, 4.0), (19.0, 4.0), (15.8, 8.7), (19.0, 13.4), (6.0, 13.4)])],
            Icon::Flip => vec![
                line([(8.0, 19.5), (8.0, 4.5)]),
                line([(4.0, 8.5), (8.0, 4.5), (12.0, 8.5)]),
                line([(16.0, 4.5), (16.0, 19.5)]),
                line([(12.0, 15.5), (16.0, 19.5), (20.0, 15.5)]),
            ],
            Icon::Options => [(7.5, 9.0), (16.5, 15.0)]
                .into_iter()
                .flat_map(|(y, x)| {
                    [line([(3.5, y), (x - 2.7, y)]), arc((x, y), 2.7, 0.0, 360.0), line([(x + 2.7, y), (20.5, y)])]
                })
                .collect(),
            Icon::Help => vec![
                arc((12.0, 12.0), 9.5, 0.0, 360.0),
                [arc((12.0, 9.7), 2.8, 190.0, 410.0), line([(12.0, 13.4)])].concat(),
                line([(12.0, 16.7), (12.0, 17.0)]),
            ],
            Icon::Book => {
                let page = vec![line([
                    (12.0, 7.0),
                    (8.5, 5.0),
                    (3.0, 5.0),
                    (3.0, 18.0),
                    (8.5, 18.0),
                    (12.0, 20.0),
                    (12.0, 7.0),
                ])];
                [page.clone(), mirrored(page)].concat()
            }
            Icon::Shelf => vec![arc((12.0, 12.0), 9.0, 0.0, 360.0), line([(12.0, 7.0), (12.0, 12.0), (15.5, 14.2)])],
            Icon::Exit => vec![arc((12.0, 13.0), 8.0, -55.0, 235.0), line([(12.0, 3.0), (12.0, 12.0)])],
            Icon::Recentre => {
                let left =
                    vec![line([(4.0, 9.0), (4.0, 4.0), (9.0, 4.0)]), line([(4.0, 15.0), (4.0, 20.0), (9.0, 20.0)])];
                [left.clone(), mirrored(left), vec![arc((12.0, 12.0), 2.6, 0.0, 360.0)]].concat()
            }
        }
    }

    pub(in crate::ui) fn paint(self, painter: &Painter, centre: Pos2, size: f32, colour: Color32) {
        let stroke = Stroke::new(1.9 * size / 24.0, colour);
        for line in self.lines() {
            let points: Vec<Pos2> =
                line.into_iter().map(|point| centre + (point - Vec2::splat(12.0)) * size / 24.0).collect();
            for &end in points.first().into_iter().chain(points.last()) {
                painter.circle_filled(end, stroke.width / 2.0 - 0.1, colour);
            }
            painter.line(points, stroke);
        }
    }
}
