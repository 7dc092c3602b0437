//! What `main.mjs` calls. A bare WebAssembly module has no files and takes only numbers, so a replay
//! goes in and its verdict comes out through one buffer in the module's memory.

#![expect(unsafe_code, reason = "an export needs `no_mangle`")]

use std::cell::RefCell;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes the buffer so long, keeping what it holds, and returns its address.
#[unsafe(no_mangle)]
extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the replay in the buffer with the verdict on it, and returns the length of that.
#[unsafe(no_mangle)]
extern "C" fn judge() -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = crate::verdict(buffer).into_bytes();
        buffer.len()
    })
}
