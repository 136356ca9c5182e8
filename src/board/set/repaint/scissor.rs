//! Confines the set's drawing to a rectangle, by slipping one command in among the things that are drawn.

use bevy::{
    core_pipeline::core_3d::{Transparent3d, TransparentSortingInfo3d},
    ecs::{
        query::ROQueryItem,
        system::{
            SystemParamItem,
            lifetimeless::{Read, SRes},
        },
    },
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        extract_resource::{ExtractResource, ExtractResourcePlugin},
        render_phase::{
            AddRenderCommand, DrawFunctions, PhaseItemExtraIndex, RenderCommand, RenderCommandResult,
            TrackedRenderPass, ViewSortedRenderPhases,
        },
        render_resource::CachedRenderPipelineId,
        view::ExtractedView,
    },
};

use crate::board::set::material::Part;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Scissor>().add_plugins(ExtractResourcePlugin::<Scissor>::default());
    app.sub_app_mut(RenderApp)
        .add_render_command::<Transparent3d, SetScissor>()
        .add_systems(Render, queue.in_set(RenderSystems::Queue));
}

#[derive(Resource, ExtractResource, Clone, Default)]
pub(super) struct Scissor {
    /// The area is in physical pixels. It may be empty, or reach beyond the window.
    pub(super) area: URect,
    pub(super) keeps_panel: bool,
}

fn queue(
    mut phases: ResMut<ViewSortedRenderPhases<Transparent3d>>,
    commands: Res<DrawFunctions<Transparent3d>>,
    scissor: Res<Scissor>,
) {
    // The scissor comes after the curtain whenever egui draws the panel, which needs a fresh ground.
    let half_a_part = (Part::Ground.sorting_bias() - Part::Curtain.sorting_bias()) / 2.0;
    let depth_bias = Part::Curtain.sorting_bias() + if scissor.keeps_panel { -half_a_part } else { half_a_part };
    for phase in phases.values_mut() {
        phase.add_transient(Transparent3d {
            sorting_info: TransparentSortingInfo3d::Sorted { mesh_center: Vec3::ZERO, depth_bias },
            distance: 0.0,
            pipeline: CachedRenderPipelineId::INVALID,
            entity: (Entity::PLACEHOLDER, Entity::PLACEHOLDER.into()),
            draw_function: commands.read().id::<SetScissor>(),
            batch_range: 0..1,
            extra_index: PhaseItemExtraIndex::None,
            indexed: false,
        });
    }
}

struct SetScissor;

impl RenderCommand<Transparent3d> for SetScissor {
    type Param = SRes<Scissor>;
    type ViewQuery = Read<ExtractedView>;
    type ItemQuery = ();

    fn render<'w>(
        _: &Transparent3d,
        view: ROQueryItem<'w, '_, Self::ViewQuery>,
        _: Option<()>,
        scissor: SystemParamItem<'w, '_, Self::Param>,
        pass: &mut TrackedRenderPass<'w>,
    ) -> RenderCommandResult {
        let [min, max] = [scissor.area.min, scissor.area.max].map(|corner| corner.min(view.viewport.zw()));
        let size = max.saturating_sub(min);
        pass.set_scissor_rect(min.x, min.y, size.x, size.y);
        RenderCommandResult::Success
    }
}
