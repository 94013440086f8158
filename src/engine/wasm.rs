//! The wasm's exports, with the allocator and panic handler that a `no_std` module has to supply.
//!
//! A script calls `reserve`, writes a request at the address that it returns, calls `call`, and reads
//! the reply at the address that `reply` returns.

use alloc::vec::Vec;
use core::cell::RefCell;

use talc::wasm::{WasmDynamicTalc, new_wasm_dynamic_allocator};

#[global_allocator]
static ALLOCATOR: WasmDynamicTalc = new_wasm_dynamic_allocator();

/// Contains the request, and then the reply.
static BUFFER: Buffer = Buffer(RefCell::new(Vec::new()));

struct Buffer(RefCell<Vec<u8>>);

// SAFETY: the module is built without atomics, so no second thread can share its memory.
unsafe impl Sync for Buffer {}

/// Returns where to write a request of this many bytes.
#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    BUFFER.0.replace(alloc::vec![0; length]);
    BUFFER.0.borrow_mut().as_mut_ptr()
}

/// Answers the request, and returns the reply's length in bytes.
#[unsafe(no_mangle)]
extern "C" fn call() -> usize {
    let reply = super::respond(str::from_utf8(&BUFFER.0.take()).unwrap_or_default());
    let length = reply.len();
    BUFFER.0.replace(reply.into_bytes());
    length
}

/// Returns where to read the reply.
#[unsafe(no_mangle)]
extern "C" fn reply() -> *const u8 {
    BUFFER.0.borrow().as_ptr()
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    core::arch::wasm32::unreachable()
}
