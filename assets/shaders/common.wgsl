// What every part of the set shares: its bindings, its lamp, and soft edges.
#define_import_path xiangqi::common

#import bevy_pbr::mesh_view_bindings::view
#import xiangqi::finish::{FILL_COLOUR, KEY_COLOUR, flat_line_colour, line_colour, srgb}

struct Scene {
    facing: vec2<f32>,
    flatness: f32,
    trays: f32,
    figures: f32,
    focus_distance: f32,
    defocus: f32,
    line_width: f32,
    curtain_edge: f32,
    colour_blind: f32,
    padding: vec2<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> scene: Scene;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var grain_texture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var grain_sampler: sampler;
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var carvings_texture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(4) var carvings_sampler: sampler;

// Colours are linear.
const GROUND: vec3<f32> = vec3(0.00857, 0.00605, 0.00478);

fn to_clip(world: vec3<f32>) -> vec4<f32> {
    return view.clip_from_view * (view.view_from_world * vec4(world, 1.0));
}

// Brings a vertex before all of the set, though not before the panel's ground.
fn in_front(clip: vec4<f32>) -> vec4<f32> {
    return vec4(clip.xy, 0.99 * clip.w, clip.w);
}

// Turns anticlockwise, by the angle that has this cosine and sine.
fn turned(spot: vec2<f32>, by: vec2<f32>) -> vec2<f32> {
    return vec2(spot.x * by.x - spot.y * by.y, spot.x * by.y + spot.y * by.x);
}

// To an eye without red cones a deep red is nearly black, and vermilion is not.
fn brightened(colour: vec3<f32>) -> vec3<f32> {
    return mix(colour, srgb(222.0, 84.0, 0.0), scene.colour_blind * f32(colour.r > 8.0 * colour.g));
}

// A piece's light is below zero while it stands in the shade of a mate.
fn dimmed(colour: vec3<f32>, light: f32) -> vec3<f32> {
    return colour * (1.0 + 0.68 * min(light, 0.0));
}

fn eye() -> vec3<f32> {
    return view.world_position;
}

// Turns a direction from the viewer's right, up and back into the world's axes.
fn from_seat(direction: vec3<f32>) -> vec3<f32> {
    let turn = scene.facing;
    return vec3(direction.x * turn.x + direction.z * turn.y, direction.y, direction.z * turn.x - direction.x * turn.y);
}

// Towards the lamp, which hangs beyond the board on the viewer's left.
fn key_direction() -> vec3<f32> {
    return from_seat(vec3(-0.52, 0.79, -0.325));
}

// How much of the lamp's pool of light falls on a spot.
fn pool(spot: vec2<f32>) -> f32 {
    let from_centre = spot - from_seat(vec3(-1.2, 0.0, -0.6)).xz;
    let falloff = 1.0 + dot(from_centre, from_centre) * 0.0046;
    return 1.0 / (falloff * falloff);
}

// The light that a matt surface gives back: the lamp, a cool window behind the viewer, and the room.
fn matt_light(normal: vec3<f32>) -> vec3<f32> {
    let key = saturate((dot(normal, key_direction()) + 0.12) / 1.12);
    let window = 0.55 + 0.45 * dot(normal, from_seat(vec3(0.45, 0.55, 0.7)));
    return KEY_COLOUR * key + FILL_COLOUR * window;
}

// A cheap stand-in for a power of the cosine.
fn lobe(cosine: f32, tightness: f32) -> f32 {
    let base = saturate(1.0 - (1.0 - cosine) * tightness * 0.25);
    return base * base * base * base;
}

// The room as polish mirrors it: the lamp, a paper window, and a dim ceiling.
fn surroundings(mirrored: vec3<f32>, tightness: f32) -> vec3<f32> {
    let lamp = lobe(dot(mirrored, key_direction()), tightness);
    let window = lobe(dot(mirrored, from_seat(vec3(0.62, 0.42, 0.66))), tightness * 0.6);
    return KEY_COLOUR * lamp + vec3(0.3, 0.33, 0.4) * window + vec3(0.05, 0.04, 0.03) * saturate(mirrored.y + 0.3);
}

// How far out of focus a spot is, as a width in steps of the grid.
fn blur(world: vec3<f32>) -> f32 {
    return scene.defocus * max(abs(distance(world, eye()) - scene.focus_distance) - 0.7, 0.0);
}

// How much a quantity changes from one pixel to the next.
fn per_pixel(value: f32) -> f32 {
    return max(length(vec2(dpdx(value), dpdy(value))), 1e-5);
}

// How much of a pixel lies where a signed distance is negative.
fn inside(signed_distance: f32, softness: f32) -> f32 {
    return saturate(0.5 - signed_distance / (per_pixel(signed_distance) + softness));
}

fn rounded_rectangle(spot: vec2<f32>, half_size: vec2<f32>, radius: f32) -> f32 {
    let beyond = abs(spot) - half_size + radius;
    return length(max(beyond, vec2(0.0))) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

// From 0 for the darkest grain to 1 for the palest. The grain runs along v.
fn grain(uv: vec2<f32>) -> f32 {
    return textureSample(grain_texture, grain_sampler, uv).r;
}

// The signed distance to a carving's edge, in widths of its cell: negative in the cut.
fn carving(cell: vec2<f32>, uv: vec2<f32>) -> f32 {
    let level = textureSampleLevel(carvings_texture, carvings_sampler, (cell + clamp(uv, vec2(0.004), vec2(0.996))) / vec2(14.0, 8.0), 0.0);
    return (0.5 - level.r) * 0.1;
}

fn atlas_cell(number: u32) -> vec2<f32> {
    return vec2(f32(number % 14u), f32(number / 14u));
}

fn ink() -> vec3<f32> {
    return mix(line_colour(), flat_line_colour(), scene.flatness);
}
