//! Reaching the display, or saying why not.

use winit::event_loop::EventLoop;

use crate::window::Signal;

const HEADLESS_ADVICE: &str = "\
Without a window you can still play a level from a script, and draw or verify the run:
    peg-replay run first-light --shots 10,-25,40 --record run.pegr
    peg-replay render run.pegr -o run.png
In a checkout, `cargo run -p peg-replay --` stands for `peg-replay`.";

pub(crate) fn connect() -> Result<EventLoop<Signal>, String> {
    let connected = match obstacle() {
        Some(obstacle) => Err(obstacle.to_owned()),
        None => EventLoop::with_user_event()
            .build()
            .map_err(|error| without_source_line(&error.to_string())),
    };
    connected.map_err(|cause| format!("no display to open a window on: {cause}\n{HEADLESS_ADVICE}"))
}

/// winit starts its messages with the place in its own source, which means nothing to a player.
fn without_source_line(message: &str) -> String {
    let cause = message.strip_prefix("os error at ").and_then(|rest| rest.split_once(": "));
    cause.map_or(message, |(_, cause)| cause).to_owned()
}

/// What winit would panic on, or report obscurely.
#[cfg(target_os = "linux")]
fn obstacle() -> Option<&'static str> {
    let is_set = |variable| std::env::var_os(variable).is_some_and(|value| !value.is_empty());
    let is_wayland = is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET");
    if !is_wayland && !is_set("DISPLAY") {
        Some("neither DISPLAY nor WAYLAND_DISPLAY is set")
    } else if xkbcommon_dl::xkbcommon_option().is_none() {
        Some("the library libxkbcommon is not installed")
    } else if !is_wayland && xkbcommon_dl::x11::xkbcommon_x11_option().is_none() {
        Some("the library libxkbcommon-x11 is not installed")
    } else {
        None
    }
}

#[cfg(not(target_os = "linux"))]
fn obstacle() -> Option<&'static str> {
    None
}
