// A piece: a turned drum with a lacquered carving in 3D, a ringed disc in 2D. MIRRORED draws its image in the board.

#import bevy_pbr::mesh_functions::{get_tag, get_world_from_local}
#import xiangqi::common::{atlas_cell, blur, brightened, carving, dimmed, eye, grain, inside, key_direction, matt_light, pool, rounded_rectangle, scene, surroundings, to_clip}
#import xiangqi::finish::{BOUNCE_COLOUR, GLOSS, GLOSS_TIGHTNESS, KEY_COLOUR, REFLECTANCE, body_colour, flat_body_colour, flat_rim_colour, lacquer_colour}
#import xiangqi::measures::{PIECE_HEIGHT, PIECE_RADIUS, SURFACE}
#import xiangqi::solid::trace_drum

#ifdef MIRRORED
const MIRROR: vec3<f32> = vec3(1.0, -1.0, 1.0);
#else
const MIRROR: vec3<f32> = vec3(1.0);
#endif
#ifdef FIGURES
const FLAT_RIM: f32 = 0.04;
#else
const FLAT_RIM: f32 = 0.013;
#endif
const BULGE: f32 = 0.078;
// The width of the atlas's cell on the face.
const SOLID_CELL: f32 = 0.765;
const FLAT_CELL: f32 = 0.85;

struct Varyings {
    @builtin(position) clip: vec4<f32>,
    @location(0) local: vec3<f32>,
    @location(1) view_direction: vec3<f32>,
    // The piece's axes in the world, with the lamp's strength and the blur.
    @location(2) @interpolate(flat) right: vec4<f32>,
    @location(3) @interpolate(flat) up: vec4<f32>,
    // The atlas's cell, the opacity, and the light, which is above zero for a highlight.
    @location(4) @interpolate(flat) face: vec4<f32>,
    // The grain's direction, its place in the plank, and the wood's paleness.
    @location(5) @interpolate(flat) wood: vec4<f32>,
#ifdef MIRRORED
    @location(6) world: vec3<f32>,
#endif
#ifdef FIGURES
    // How far the drum is pressed down into a plinth. One that lies face down stays a drum.
    @location(7) @interpolate(flat) plinth: f32,
#endif
}

@vertex
fn vertex(@builtin(instance_index) instance: u32, @location(0) position: vec3<f32>) -> Varyings {
    let placing = get_world_from_local(instance);
    let axes = mat3x3(normalize(placing[0].xyz), normalize(placing[1].xyz), normalize(placing[2].xyz));
    let world = (placing * vec4(position, 1.0)).xyz;
    let centre = placing[3].xyz;
    let tag = get_tag(instance);
    let bytes = unpack4x8unorm(tag);
    let luck = fract(bytes.y * vec3(37.3, 91.7, 53.1));
    return Varyings(
        to_clip(world * MIRROR),
        position,
        (world - eye() * MIRROR) * axes / vec3(1.0, length(placing[1].xyz) / length(placing[0].xyz), 1.0),
        vec4(axes[0], mix(pool(centre.xz), 1.0, 0.55)),
        vec4(axes[1], blur(centre)),
        vec4(atlas_cell(tag & 255u), bytes.z, 2.0 * bytes.w - 1.0),
        vec4(cos(luck.x * 3.14), sin(luck.x * 3.14), luck.y, luck.z),
#ifdef MIRRORED
        world,
#endif
#ifdef FIGURES
        saturate(1.55 * (1.0 - length(placing[1].xyz) / length(placing[0].xyz))),
#endif
    );
}

// Red's faces are in the even columns of the atlas.
fn is_black(in: Varyings) -> bool {
    return fract(in.face.x / 2.0) > 0.25;
}

// Blending is linear, in which a half-covered pixel of dark on pale looks too pale.
fn lacquer_share(depth: f32, softness: f32) -> f32 {
    let share = saturate(0.5 - depth / softness);
    return share * (1.35 - 0.35 * share);
}

fn disc(in: Varyings, spot: vec2<f32>, cut: f32) -> vec3<f32> {
    let radius = length(spot);
    let upwards = -spot.y / PIECE_RADIUS;
    let rim = brightened(flat_rim_colour(is_black(in)));
    var colour = brightened(flat_body_colour(is_black(in))) * (1.0 + 0.09 * upwards + 0.14 * saturate(in.face.w));
    colour = mix(colour, rim, smoothstep(PIECE_RADIUS - 0.05, PIECE_RADIUS, radius) * (0.3 - 0.25 * upwards));
    colour = mix(rim, colour, inside(radius - PIECE_RADIUS + FLAT_RIM, 0.0));
    return mix(colour, brightened(lacquer_colour(is_black(in))), cut);
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4<f32> {
    let direction = normalize(in.view_direction);
#ifdef FLAT
    let middle = in.local - direction * in.local.y / direction.y;
    let uv = middle.xz / FLAT_CELL + 0.5;
    let cut = lacquer_share(carving(in.face.xy, uv), 0.66 * length(fwidth(uv))) * f32(direction.y < 0.0);
    return vec4(dimmed(disc(in, middle.xz, cut), in.face.w), inside(length(middle.xz) - PIECE_RADIUS, 0.0) * in.face.z);
#else
    let hit = trace_drum(in.local, direction, PIECE_RADIUS - BULGE, BULGE, PIECE_HEIGHT / 2.0);
    let axes = mat3x3(in.right.xyz, in.up.xyz, cross(in.right.xyz, in.up.xyz));
    let softness = in.up.w;

    // The cut's slope is needed only towards the lamp, which takes one more sample and not two.
    let uv = hit.position.xz / mix(SOLID_CELL, FLAT_CELL, scene.flatness) + 0.5;
    let edge_width = min(0.6 * length(fwidth(uv)) + softness * 1.3, 0.09);
    var on_face = f32(hit.normal.y > 0.7);
#ifdef FIGURES
    on_face *= 1.0 - in.plinth;
#endif
    let to_lamp = normalize((key_direction() * axes).xz + 1e-4);
    let depth = carving(in.face.xy, uv);
    let cut = lacquer_share(depth, edge_width) * on_face;
    let reach = 0.013 + 0.35 * edge_width;
    let depth_lampwards = carving(in.face.xy, uv + to_lamp * reach);
    let wall_in_shade = saturate(0.5 + depth_lampwards / (edge_width + 0.012));
    let slope = (depth_lampwards - depth) / reach;
    let lip = saturate(1.0 - abs(depth - 0.004) / (0.012 + 0.6 * edge_width)) * on_face * 0.02 / (0.02 + softness);

    // The drum is turned from a plank, so the grain crosses its face and runs down its side.
    let across = dot(hit.position.xz, in.wood.xy);
    let along = dot(hit.position.xz, vec2(-in.wood.y, in.wood.x)) + hit.position.y * 0.6;
    let figure = grain(vec2(across * 0.13 + hit.position.y * 0.03 + in.wood.z, along * 0.22 + in.wood.w));
    var body = body_colour(is_black(in), figure + 0.12 * in.wood.w + 0.2 * saturate(in.face.w));
#ifdef FIGURES
    // A figure's plinth is lacquered round the rim, and darkens under the figure's feet.
    let from_axis = length(hit.position.xz);
    body *= 1.0 - 0.5 * in.plinth * smoothstep(0.36, 0.08, distance(hit.position.xz, -0.12 * to_lamp));
    body = mix(flat_rim_colour(is_black(in)), body, inside(from_axis - 0.365, softness));
#endif
    body = brightened(body);

    let normal = axes * hit.normal;
    let height = hit.position.y / PIECE_HEIGHT * in.up.y + 0.5;
    let off_board = BOUNCE_COLOUR * saturate(0.55 - 0.6 * normal.y);
    let light = (matt_light(normal) + off_board) * (1.0 - 0.7 * (1.0 - height) * (1.0 - height));
    let mirrored = axes * reflect(direction, hit.normal);
    // No highlight may hide a face, so the flat top is all but matt.
    let polish = surroundings(mirrored, GLOSS_TIGHTNESS) * mix(GLOSS, 0.03, smoothstep(0.94, 1.0, hit.normal.y));
    let bare = body * light * (1.0 - lip * slope * 0.42) + polish;
    let glint = KEY_COLOUR * saturate(-slope) * lip * 0.05;
    let filled = brightened(lacquer_colour(is_black(in))) * light * (1.0 - 0.55 * wall_in_shade) + glint + polish * 0.3;
    let solid = mix(bare, filled, cut) * in.right.w;

    let colour = dimmed(mix(solid, disc(in, hit.position.xz, cut), scene.flatness), in.face.w);
#ifdef MIRRORED
    // No polish is perfect: the image blurs and fades as the piece rises from the board.
    let above = max(in.world.y + (axes * (hit.position - in.local)).y, 0.0);
    let on_board = mix(in.world.xz, eye().xz, in.world.y / (in.world.y + eye().y));
    let strength = REFLECTANCE * exp(-3.0 * above) * (1.0 - scene.flatness) * saturate(-20.0 * rounded_rectangle(on_board, SURFACE, 0.2));
    return vec4(colour, inside(hit.clearance, softness * 0.7 + 0.12 * above) * in.face.z * strength);
#else
    return vec4(colour, inside(hit.clearance, softness * 0.7) * in.face.z);
#endif
#endif
}
