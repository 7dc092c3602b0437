//! Showing a buffer of pixels through the GPU, in step with the screen.
//!
//! The `pixels` crate does this job, but its 0.17 retries for ever if the window changes size during
//! a frame, which freezes the game on going full screen. Here such a frame is dropped.

use std::error::Error;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use peg_render::{Image, Size};
use wgpu::CurrentSurfaceTexture;
use wgpu::util::TextureBlitter;
use winit::window::Window;

pub(crate) struct Gpu {
    surface: wgpu::Surface<'static>,
    device: wgpu::Device,
    queue: wgpu::Queue,
    config: wgpu::SurfaceConfiguration,
    blitter: TextureBlitter,
    /// The buffer and its texture, while the surface is set up for their size.
    frame: Option<(Image, wgpu::Texture)>,
    /// wgpu reports errors by callback, and without one it panics.
    errors: Receiver<String>,
}

impl Gpu {
    pub(crate) fn new(window: &Arc<Window>, may_be_emulated: bool) -> Result<Self, Box<dyn Error>> {
        let instance =
            wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
        let surface = instance.create_surface(Arc::clone(window))?;
        let wanted = wgpu::RequestAdapterOptions {
            compatible_surface: Some(&surface),
            ..Default::default()
        };
        let adapter = pollster::block_on(instance.request_adapter(&wanted))?;
        if adapter.get_info().device_type == wgpu::DeviceType::Cpu && !may_be_emulated {
            return Err("it is only emulated".into());
        }
        let wanted =
            wgpu::DeviceDescriptor { required_limits: adapter.limits(), ..Default::default() };
        let (device, queue) = pollster::block_on(adapter.request_device(&wanted))?;
        let (report, errors) = mpsc::channel();
        let report_loss = report.clone();
        device.on_uncaptured_error(Arc::new(move |error| drop(report.send(error.to_string()))));
        device.set_device_lost_callback(move |_, cause| drop(report_loss.send(cause)));

        let mut config =
            surface.get_default_config(&adapter, 1, 1).ok_or("it cannot draw on this window")?;
        config.present_mode = wgpu::PresentMode::Fifo;
        let blitter = TextureBlitter::new(&device, config.format);
        Ok(Self { surface, device, queue, config, blitter, frame: None, errors })
    }

    /// The buffer to draw the next frame in.
    pub(crate) fn buffer(&mut self, size: Size) -> Result<&mut [u32], Box<dyn Error>> {
        let frame = match self.frame.take().filter(|(image, _)| image.size() == size) {
            Some(frame) => frame,
            None => self.set_up(size),
        };
        self.check()?;
        Ok(self.frame.insert(frame).0.pixels_mut())
    }

    /// Shows the buffer. Returns false if the window has changed, so that it must be drawn again.
    pub(crate) fn show(&mut self) -> Result<bool, Box<dyn Error>> {
        let Some((image, texture)) = &self.frame else { return Ok(false) };
        let target = match self.surface.get_current_texture() {
            CurrentSurfaceTexture::Success(target) | CurrentSurfaceTexture::Suboptimal(target) => {
                target
            }
            CurrentSurfaceTexture::Occluded | CurrentSurfaceTexture::Timeout => return Ok(true),
            CurrentSurfaceTexture::Outdated => {
                self.frame = None;
                return Ok(false);
            }
            CurrentSurfaceTexture::Lost | CurrentSurfaceTexture::Validation => {
                return Err("it has lost the window".into());
            }
        };
        let layout = wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some(4 * texture.width()),
            ..Default::default()
        };
        self.queue.write_texture(
            texture.as_image_copy(),
            bytemuck::cast_slice(image.pixels()),
            layout,
            texture.size(),
        );
        let [from, to] =
            [texture, &target.texture].map(|texture| texture.create_view(&Default::default()));
        let mut commands = self.device.create_command_encoder(&Default::default());
        self.blitter.copy(&self.device, &mut commands, &from, &to);
        self.queue.submit([commands.finish()]);
        target.present();
        self.check().map(|()| true)
    }

    fn set_up(&mut self, size: Size) -> (Image, wgpu::Texture) {
        (self.config.width, self.config.height) = (size.width, size.height);
        self.surface.configure(&self.device, &self.config);
        // These bytes are a little-endian 0xAARRGGBB. They are decoded only if the surface encodes them again.
        let format = wgpu::TextureFormat::Bgra8Unorm;
        let texture = self.device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d {
                width: size.width,
                height: size.height,
                depth_or_array_layers: 1,
            },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: if self.config.format.is_srgb() { format.add_srgb_suffix() } else { format },
            usage: wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST,
            view_formats: &[],
        });
        (Image::new(size), texture)
    }

    fn check(&self) -> Result<(), Box<dyn Error>> {
        self.errors.try_recv().map_or(Ok(()), |error| Err(error.into()))
    }
}
