//! The window and its event loop.

use std::path::PathBuf;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use peg_app::{App, Frame, Request};
use peg_render::Size;
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event::{DeviceEvent, DeviceId, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::window::{Fullscreen, Window, WindowId};

use crate::capture::Capture;
use crate::identity;
use crate::presenter::{Preference, Presenter};
use crate::speaker::Speaker;

/// The frame rate on a screen that does not tell its own, in thousandths of a hertz.
const USUAL_MILLIHERTZ: u32 = 60_000;

/// A window of the default size takes at most this share of the screen each way.
const MOST_OF_THE_SCREEN: f64 = 0.9;

/// What other threads tell the event loop.
pub(crate) enum Signal {
    /// The program was asked to end from outside, as by Ctrl-C.
    Interrupted,
    /// There is something new to show.
    Redraw,
    /// A folder could not be shown.
    NoFileManager,
}

/// Shows `app` until the player quits.
pub(crate) fn run(
    event_loop: EventLoop<Signal>,
    app: App,
    size: Option<Size>,
    preference: Preference,
) -> Result<(), String> {
    let proxy = event_loop.create_proxy();
    // Ending through the event loop saves the run or the work in progress. Without the handler the
    // game still works.
    let _ = ctrlc::set_handler(move || drop(proxy.send_event(Signal::Interrupted)));
    let (proxy, frame_thread) = (event_loop.create_proxy(), thread::current().id());
    // What a frame itself asks for comes back with that frame.
    app.egui().set_request_repaint_callback(move |_| {
        if thread::current().id() != frame_thread {
            let _ = proxy.send_event(Signal::Redraw);
        }
    });
    let mut shell = Shell {
        app,
        proxy: event_loop.create_proxy(),
        size,
        preference,
        speaker: Speaker::new(),
        open: None,
        failure: None,
    };
    event_loop.run_app(&mut shell).map_err(|error| format!("the window failed: {error}"))?;
    shell.failure.map_or(Ok(()), Err)
}

struct Shell {
    app: App,
    proxy: EventLoopProxy<Signal>,
    size: Option<Size>,
    preference: Preference,
    speaker: Speaker,
    open: Option<Open>,
    failure: Option<String>,
}

/// All that exists only while there is a window.
struct Open {
    presenter: Presenter,
    window: Arc<Window>,
    input: egui_winit::State,
    capture: Capture,
    title: String,
    /// One refresh of the screen.
    interval: Duration,
    /// No frame starts before this.
    not_before: Instant,
    /// When the next frame is wanted, if one is.
    wanted: Option<Instant>,
}

impl Shell {
    fn open(&self, event_loop: &ActiveEventLoop) -> Result<Open, winit::error::OsError> {
        let attributes = identity::attributes();
        let attributes = match self.size {
            Some(size) => attributes.with_inner_size(PhysicalSize::new(size.width, size.height)),
            None => attributes.with_inner_size(default_size(event_loop)),
        };
        let window = Arc::new(event_loop.create_window(attributes)?);
        let (egui, scale) = (self.app.egui().clone(), window.scale_factor() as f32);
        Ok(Open {
            presenter: Presenter::new(Arc::clone(&window), self.preference),
            input: egui_winit::State::new(
                egui,
                egui::ViewportId::ROOT,
                &window,
                Some(scale),
                None,
                None,
            ),
            capture: Capture::default(),
            title: String::new(),
            interval: refresh_interval(&window),
            not_before: Instant::now(),
            wanted: Some(Instant::now()),
            window,
        })
    }

    fn draw(&mut self, event_loop: &ActiveEventLoop) {
        let Some(open) = &mut self.open else { return };
        open.wanted = None;
        // The size is read once, so that all of a frame agrees on it.
        let Some(size) = size_to_draw(open.window.inner_size()) else { return };
        let started = Instant::now();
        let input = open.input.take_egui_input(&open.window);
        let draw = |pixels: &mut [u32]| {
            let begun = Instant::now();
            let frame = self.app.frame(input, pixels, size);
            self.app.note_drawing(begun.elapsed());
            frame
        };
        match open.presenter.present(size, draw) {
            Ok(frame) => {
                frame.cues.iter().for_each(|&cue| self.speaker.play(cue));
                open.finish(frame, started, event_loop, &self.proxy);
            }
            Err(error) => self.fail(event_loop, format!("the picture cannot be shown: {error}")),
        }
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, message: String) {
        self.failure = Some(message);
        event_loop.exit();
    }
}

impl Open {
    fn finish(
        &mut self,
        mut frame: Frame,
        started: Instant,
        event_loop: &ActiveEventLoop,
        proxy: &EventLoopProxy<Signal>,
    ) {
        self.capture.set(&self.window, frame.captures_mouse);
        if frame.captures_mouse {
            frame.platform.cursor_icon = egui::CursorIcon::None;
        }
        self.input.handle_platform_output(&self.window, frame.platform);
        if frame.title != self.title {
            self.window.set_title(&frame.title);
            self.title = frame.title;
        }
        for request in frame.requests {
            match request {
                Request::ShowFolder(folder) => show_folder(folder, proxy.clone()),
                Request::Quit => event_loop.exit(),
                Request::FullScreen(is_full) => {
                    self.window.set_fullscreen(is_full.then_some(Fullscreen::Borderless(None)));
                }
            }
        }
        // Counting from the last deadline keeps the rate even. A presenter that waits for the screen
        // needs only a guard against spinning while the window is hidden.
        let interval = if self.presenter.is_paced() { self.interval / 2 } else { self.interval };
        self.not_before =
            (self.not_before + interval).clamp(started + interval / 2, started + interval);
        self.wanted = started.checked_add(frame.redraw_after);
    }
}

impl ApplicationHandler<Signal> for Shell {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.open.is_none() {
            match self.open(event_loop) {
                Ok(open) => self.open = Some(open),
                Err(error) => self.fail(event_loop, format!("no window can be opened: {error}")),
            }
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, signal: Signal) {
        match signal {
            Signal::Interrupted => event_loop.exit(),
            Signal::Redraw => {}
            Signal::NoFileManager => {
                self.app.report("No file manager answered. Use “Copy path” instead.".into());
            }
        }
        if let Some(open) = &mut self.open {
            open.wanted = Some(Instant::now());
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(open) = &mut self.open else { return };
        match event {
            WindowEvent::CloseRequested if !self.app.may_quit() => {
                // The question must be seen, even if the window was closed from a task bar.
                open.window.set_minimized(false);
                open.wanted = Some(Instant::now());
            }
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::RedrawRequested => self.draw(event_loop),
            event => {
                if let WindowEvent::Moved(_) | WindowEvent::Resized(_) = event {
                    open.interval = refresh_interval(&open.window);
                }
                // A window that is minimised draws no frame that could let go.
                if event == WindowEvent::Focused(false) {
                    open.capture.set(&open.window, false);
                }
                if open.input.on_window_event(&open.window, &event).repaint {
                    open.wanted = Some(Instant::now());
                }
            }
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let (Some(open), DeviceEvent::MouseMotion { delta }) = (&mut self.open, event) {
            let motion = open.capture.motion(egui::vec2(delta.0 as f32, delta.1 as f32));
            open.input.egui_input_mut().events.extend(motion.map(egui::Event::MouseMoved));
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Some(open) = &self.open else { return };
        event_loop.set_control_flow(match open.wanted.map(|wanted| wanted.max(open.not_before)) {
            Some(due) if due > Instant::now() => ControlFlow::WaitUntil(due),
            Some(_) => {
                open.window.request_redraw();
                ControlFlow::Wait
            }
            None => ControlFlow::Wait,
        });
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The window must go while its connection to the display is still open.
        self.open = None;
    }
}

/// A file manager may be slow or missing, so no frame waits for it.
fn show_folder(folder: PathBuf, proxy: EventLoopProxy<Signal>) {
    thread::spawn(move || {
        if let Err(error) = open::that(&folder) {
            crate::complain(format!("cannot show {}: {error}", folder.display()));
            let _ = proxy.send_event(Signal::NoFileManager);
        }
    });
}

/// A minimised window has none, and no presenter can show an empty picture.
fn size_to_draw(PhysicalSize { width, height }: PhysicalSize<u32>) -> Option<Size> {
    Some(Size::new(width, height)).filter(|size| size.area() > 0)
}

fn refresh_interval(window: &Window) -> Duration {
    let millihertz = window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
    Duration::from_secs(1000)
        / millihertz.filter(|&rate| rate >= 20_000).unwrap_or(USUAL_MILLIHERTZ)
}

/// The usual size, or as much of it as fits the screen.
fn default_size(event_loop: &ActiveEventLoop) -> LogicalSize<f64> {
    let (width, height) = (f64::from(Size::DEFAULT.width), f64::from(Size::DEFAULT.height));
    let screen = event_loop
        .primary_monitor()
        .map(|monitor| monitor.size().to_logical::<f64>(monitor.scale_factor()));
    let fit = screen.map_or(1.0, |screen| (screen.width / width).min(screen.height / height));
    let scale = if fit >= 1.0 { 1.0 } else { (fit * MOST_OF_THE_SCREEN).max(0.25) };
    LogicalSize::new(width * scale, height * scale)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_with_no_width_or_no_height_is_not_drawn() {
        let drawn = [(0, 0), (0, 720), (1280, 0), (1, 1)].map(|size| size_to_draw(size.into()));
        assert_eq!(drawn, [None, None, None, Some(Size::new(1, 1))]);
    }
}
