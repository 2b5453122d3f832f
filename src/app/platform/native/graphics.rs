//! Chooses what draws the window: Vulkan, Metal or DirectX 12, and failing those OpenGL.
//!
//! Bevy can choose for itself, but it does not tell wgpu which display the window will be on, and
//! without that OpenGL cannot draw there.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::renderer::{
    RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper,
};
use bevy::render::settings::{RenderCreation, WgpuSettings};
use bevy::tasks::block_on;
use bevy::winit::DisplayHandleWrapper;
use wgpu::{
    Backends, DeviceDescriptor, DeviceType, Instance, InstanceDescriptor, RequestAdapterOptions,
};

use super::startup::{self, Lack};

pub(in crate::app) fn graphics(app: &App) -> RenderCreation {
    let display = app.world().resource::<DisplayHandleWrapper>();
    let mut in_software = None;
    for backends in [Backends::PRIMARY, Backends::GL] {
        match open(backends, display) {
            // Mesa offers Vulkan in software even where the graphics card has OpenGL.
            Some((DeviceType::Cpu, renderer)) => in_software = in_software.or(Some(renderer)),
            Some((_, renderer)) => return renderer,
            None => {}
        }
    }
    in_software.unwrap_or_else(|| startup::give_up(Lack::Graphics))
}

fn open(
    backends: Backends,
    display: &DisplayHandleWrapper,
) -> Option<(DeviceType, RenderCreation)> {
    // These follow `WGPU_BACKEND` and `WGPU_POWER_PREF`.
    let settings = WgpuSettings::default();
    let instance = Instance::new(InstanceDescriptor {
        backends: backends & settings.backends?,
        flags: settings.instance_flags,
        ..InstanceDescriptor::new_with_display_handle(Box::new(display.0.clone()))
    });
    let wanted = RequestAdapterOptions {
        power_preference: settings.power_preference,
        ..default()
    };
    let adapter = block_on(instance.request_adapter(&wanted)).ok()?;
    // The game runs on WebGL2, so it needs no optional feature.
    let needs = DeviceDescriptor {
        required_limits: adapter.limits(),
        ..default()
    };
    let (device, queue) = block_on(adapter.request_device(&needs)).ok()?;
    let info = adapter.get_info();
    let kind = info.device_type;
    let renderer = RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(info)),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    );
    Some((kind, renderer))
}
