//! The real program, in a real window on a virtual display.
//!
//! The tests that open a window need Xvfb and xdotool. Without them they say so and pass, unless
//! `PEG_REQUIRE_XVFB` is set, as `scripts/test` sets it.

#![cfg(target_os = "linux")]

mod desktop;
mod faults;
mod playing;
mod starting;
