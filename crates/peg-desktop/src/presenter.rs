//! Getting a buffer of pixels onto the window: through the GPU if there is a real one, else directly.

use std::error::Error;
use std::num::NonZeroU32;
use std::sync::Arc;

use peg_render::Size;
use pixels::{Pixels, PixelsBuilder, SurfaceTexture, wgpu};
use winit::window::Window;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Which presenter to use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Preference {
    /// The GPU if there is a real one, else the CPU
    #[default]
    Auto,
    /// The GPU, even an emulated one
    Gpu,
    /// The CPU
    Cpu,
}

enum Backend {
    Gpu(Box<Pixels<'static>>),
    Cpu(softbuffer::Surface<Arc<Window>, Arc<Window>>),
}

pub(crate) struct Presenter {
    window: Arc<Window>,
    /// There is none between the GPU's failing and the next frame.
    backend: Option<Backend>,
    size: Option<Size>,
}

impl Presenter {
    pub(crate) fn new(window: Arc<Window>, preference: Preference) -> Self {
        let pixels = match preference {
            Preference::Cpu => None,
            // An emulated GPU is many times slower than none.
            Preference::Auto => gpu(&window)
                .ok()
                .filter(|pixels| pixels.adapter().get_info().device_type != wgpu::DeviceType::Cpu),
            Preference::Gpu => gpu(&window).inspect_err(|error| warn(error)).ok(),
        };
        Self { window, backend: pixels.map(|pixels| Backend::Gpu(Box::new(pixels))), size: None }
    }

    /// Whether presenting waits for the screen, and so sets the frame rate by itself.
    pub(crate) fn is_paced(&self) -> bool {
        matches!(self.backend, Some(Backend::Gpu(_)))
    }

    /// Calls `draw` once with a buffer of `size`, which must not be empty, and shows it. If the GPU
    /// fails, the CPU takes over for good.
    pub(crate) fn present<T>(
        &mut self,
        size: Size,
        draw: impl FnOnce(&mut [u32]) -> T,
    ) -> Result<T> {
        let is_resized = self.size.replace(size) != Some(size);
        if let Some(Backend::Gpu(pixels)) = &mut self.backend {
            match resized(pixels, size, is_resized) {
                Ok(buffer) => {
                    let drawn = draw(buffer);
                    self.window.pre_present_notify();
                    if let Err(error) = pixels.render() {
                        self.give_up_the_gpu(&error);
                    }
                    return Ok(drawn);
                }
                Err(error) => self.give_up_the_gpu(&*error),
            }
        }
        if self.backend.is_none() {
            let context = softbuffer::Context::new(Arc::clone(&self.window))?;
            self.backend =
                Some(Backend::Cpu(softbuffer::Surface::new(&context, Arc::clone(&self.window))?));
        }
        let Some(Backend::Cpu(surface)) = &mut self.backend else {
            unreachable!("it was just made")
        };
        surface.resize(NonZeroU32::try_from(size.width)?, NonZeroU32::try_from(size.height)?)?;
        let mut buffer = surface.buffer_mut()?;
        let drawn = draw(&mut buffer);
        self.window.pre_present_notify();
        buffer.present()?;
        Ok(drawn)
    }

    fn give_up_the_gpu(&mut self, error: &dyn Error) {
        warn(error);
        self.backend = None;
        self.window.request_redraw();
    }
}

fn warn(error: &dyn Error) {
    eprintln!("peg-desktop: the GPU cannot be used ({error}), so the CPU shows the picture");
}

fn gpu(window: &Arc<Window>) -> std::result::Result<Pixels<'static>, pixels::Error> {
    // Any size will do until the first frame. These bytes are a little-endian 0xAARRGGBB.
    PixelsBuilder::new(1, 1, SurfaceTexture::new(1, 1, Arc::clone(window)))
        .texture_format(wgpu::TextureFormat::Bgra8UnormSrgb)
        .blend_state(wgpu::BlendState::REPLACE)
        .build()
}

fn resized<'a>(
    pixels: &'a mut Pixels<'static>,
    size: Size,
    is_resized: bool,
) -> Result<&'a mut [u32]> {
    if is_resized {
        pixels.resize_buffer(size.width, size.height)?;
        pixels.resize_surface(size.width, size.height)?;
    }
    bytemuck::try_cast_slice_mut(pixels.frame_mut()).map_err(|error| error.to_string().into())
}
