//! Getting a buffer of pixels onto the window: through the GPU if there is a real one, else directly.

use std::error::Error;
use std::num::NonZeroU32;
use std::sync::Arc;

use peg_render::Size;
use winit::window::Window;

use crate::gpu::Gpu;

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
    Gpu(Box<Gpu>),
    Cpu(softbuffer::Surface<Arc<Window>, Arc<Window>>),
}

pub(crate) struct Presenter {
    window: Arc<Window>,
    /// There is none between the GPU's failing and the next frame.
    backend: Option<Backend>,
}

impl Presenter {
    pub(crate) fn new(window: Arc<Window>, preference: Preference) -> Self {
        let gpu = match preference {
            Preference::Cpu => None,
            // An emulated GPU is many times slower than none.
            Preference::Auto => Gpu::new(&window, false).ok(),
            Preference::Gpu => Gpu::new(&window, true).inspect_err(|error| warn(&**error)).ok(),
        };
        Self { window, backend: gpu.map(|gpu| Backend::Gpu(Box::new(gpu))) }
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
        if let Some(Backend::Gpu(gpu)) = &mut self.backend {
            match gpu.buffer(size) {
                Ok(buffer) => {
                    let drawn = draw(buffer);
                    self.window.pre_present_notify();
                    match gpu.show() {
                        Ok(true) => {}
                        Ok(false) => self.window.request_redraw(),
                        Err(error) => self.give_up_the_gpu(&*error),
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
    crate::complain(format!("the GPU cannot be used ({error}), so the CPU shows the picture"));
}
