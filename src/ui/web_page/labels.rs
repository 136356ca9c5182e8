//! A canvas is blank to a screen reader, so once one has asked, the page gets egui's AccessKit tree as a list.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::{
    EguiInput, EguiOutput, EguiPostUpdateSet, EguiPreUpdateSet,
    egui::{
        Event,
        accesskit::{Action, ActionRequest, Node, NodeId, Role, Toggled, TreeId},
    },
};

use crate::{
    platform::{Label, PageEvent, WebPage},
    ui::canvas::Canvas,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, serve.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass))
        .add_systems(PostUpdate, tell_page.after(EguiPostUpdateSet::ProcessOutput));
}

fn serve(
    mut events: MessageReader<PageEvent>,
    mut has_reader: Local<bool>,
    canvas: Res<Canvas>,
    mut input: Single<&mut EguiInput>,
) {
    for event in events.read() {
        *has_reader |= *event == PageEvent::ReaderArrived;
        if let PageEvent::Pressed(id) = *event {
            let click =
                ActionRequest { action: Action::Click, target_tree: TreeId::ROOT, target_node: NodeId(id), data: None };
            input.events.push(Event::AccessKitActionRequest(click));
        }
    }
    // The tree costs time in every frame, so it is not built for nobody.
    if *has_reader { canvas.ctx.enable_accesskit() } else { canvas.ctx.disable_accesskit() }
}

fn tell_page(output: Single<&EguiOutput>, canvas: Res<Canvas>, mut told: Local<Vec<Label>>) {
    let Some(update) = &output.platform_output.accesskit_update else { return };
    let nodes: HashMap<NodeId, &Node> = update.nodes.iter().map(|(id, node)| (*id, node)).collect();
    let (mut labels, mut waiting) = (Vec::new(), Vec::from_iter(update.tree.as_ref().map(|tree| tree.root)));
    while let Some(id) = waiting.pop() {
        let Some(node) = nodes.get(&id) else { continue };
        labels.extend(label(id, node, canvas.layout.zoom));
        waiting.extend(node.children().iter().rev());
    }
    if labels != *told {
        WebPage::set_labels(&labels);
        *told = labels;
    }
}

fn label(id: NodeId, node: &Node, zoom: f32) -> Option<Label> {
    let role = match node.role() {
        Role::Button => "button",
        Role::RadioButton => "radio",
        Role::CheckBox => "checkbox",
        Role::TextInput | Role::MultilineTextInput => "textbox",
        Role::Status => "status",
        Role::Label if node.live().is_some() => "status",
        Role::Timer => "timer",
        Role::Image => "img",
        Role::Label | Role::Slider => "paragraph",
        _ => return None,
    };
    let bounds = node.bounds()?;
    let words: Vec<&str> = node.label().or(node.value()).into_iter().chain(node.description()).collect();
    Some(Label {
        id: id.0.to_string(),
        area: [bounds.x0, bounds.y0, bounds.width(), bounds.height()].map(|points| points as f32 * zoom),
        role,
        name: words.join(", "),
        is_chosen: node.toggled().map(|toggled| toggled == Toggled::True),
        is_enabled: !node.is_disabled(),
    })
}
