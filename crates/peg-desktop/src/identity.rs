//! How the desktop knows the window: its title, its icon and its application id.

use std::io::Cursor;

use winit::window::{Icon, Window, WindowAttributes};

pub(crate) fn attributes() -> WindowAttributes {
    let attributes = Window::default_attributes().with_title("Peg Arcade").with_window_icon(icon());
    #[cfg(target_os = "linux")]
    let attributes = {
        /// The desktop entry's name, by which a desktop finds the window's launcher and icon.
        const APP_ID: &str = "peg-arcade";
        // One setting is both X11's class and Wayland's id.
        winit::platform::x11::WindowAttributesExtX11::with_name(attributes, APP_ID, APP_ID)
    };
    attributes
}

fn icon() -> Option<Icon> {
    let mut png = png::Decoder::new(Cursor::new(peg_assets::ICON)).read_info().ok()?;
    let mut rgba = vec![0; png.output_buffer_size()?];
    let frame = png.next_frame(&mut rgba).ok()?;
    Icon::from_rgba(rgba, frame.width, frame.height).ok()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_icon_is_a_picture_that_a_window_can_take() {
        assert!(super::icon().is_some());
    }
}
