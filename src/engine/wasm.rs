//! What the module exports, and what it needs in order to run with no imports: a heap, and a
//! response to panics. This is the crate's only unsafe code. It relies on wasm having one thread.

use alloc::vec::Vec;
use core::alloc::{GlobalAlloc, Layout};
use core::arch::wasm32;
use core::cell::{Cell, RefCell};

use super::request::Requests;
use crate::puzzle::Game;

/// Raised whenever a request or reply changes, so that a stale loader fails loudly.
const PROTOCOL: u32 = 5;

/// A module named after a game holds that game alone, so that a first board waits for no more.
const REQUESTS: Requests = {
    let (mut requests, mut games): (Requests, _) = (super::all_requests, Game::ALL);
    while let [game, rest @ ..] = games {
        if game.name().eq_ignore_ascii_case(env!("SUMSMITH_WASM")) {
            requests = super::requests_of(*game);
        }
        games = rest;
    }
    requests
};

const PAGE: usize = 1 << 16;

struct OneThread<T>(T);

// SAFETY: the module is built without atomics, so no second thread can share its memory.
unsafe impl<T> Sync for OneThread<T> {}

/// Holds the request, and then the reply.
static BUFFER: OneThread<RefCell<Vec<u8>>> = OneThread(RefCell::new(Vec::new()));

#[unsafe(no_mangle)]
extern "C" fn protocol() -> u32 {
    PROTOCOL
}

/// Returns where to write a request of this many bytes.
#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    BUFFER.0.replace(alloc::vec![0; length]);
    reply()
}

/// Answers the request, and returns the reply's length.
#[unsafe(no_mangle)]
extern "C" fn call() -> usize {
    let reply = super::respond_from(REQUESTS, str::from_utf8(&BUFFER.0.take()).unwrap_or_default());
    let length = reply.len();
    BUFFER.0.replace(reply.into_bytes());
    length
}

#[unsafe(no_mangle)]
extern "C" fn reply() -> *mut u8 {
    BUFFER.0.borrow_mut().as_mut_ptr()
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    wasm32::unreachable()
}

/// Blocks in powers of two, with a free list for each size. Memory is reused but never merged,
/// which suits requests that ask for the same few sizes over and over. It is smaller and faster
/// than a crate's: see `docs/performance.md`.
struct Heap {
    /// The address of each size's first free block, which holds the address of the next.
    free: [Cell<usize>; usize::BITS as usize],
    /// Where the memory not yet handed out starts and ends.
    fresh: Cell<(usize, usize)>,
}

#[global_allocator]
static HEAP: OneThread<Heap> =
    OneThread(Heap { free: [const { Cell::new(0) }; _], fresh: Cell::new((0, 0)) });

/// The size of the smallest block, and the alignment of them all.
const GRAIN: usize = 16;

fn size_class(layout: Layout) -> usize {
    layout.size().max(GRAIN).next_power_of_two().trailing_zeros() as usize
}

// SAFETY: each block is carved once from freshly grown pages, aligned to `GRAIN`, and is then
// either on one free list or with one owner.
unsafe impl GlobalAlloc for OneThread<Heap> {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let (class, Heap { free, fresh }) = (size_class(layout), &self.0);
        if layout.align() > GRAIN {
            return core::ptr::null_mut();
        }
        let recycled = free[class].get() as *mut usize;
        if !recycled.is_null() {
            // SAFETY: `dealloc` wrote the next address at the start of this block.
            free[class].set(unsafe { recycled.read() });
            return recycled.cast();
        }
        let (size, (mut start, mut end)) = (1_usize << class, fresh.get());
        if end - start < size {
            let pages = size.div_ceil(PAGE);
            let first_page = wasm32::memory_grow::<0>(pages);
            if first_page == usize::MAX {
                return core::ptr::null_mut();
            }
            (start, end) = (first_page * PAGE, (first_page + pages) * PAGE);
        }
        fresh.set((start + size, end));
        start as *mut u8
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        let next = self.0.free[size_class(layout)].replace(block as usize);
        // SAFETY: the caller gives up the block, which is large enough and aligned for an address.
        unsafe { block.cast::<usize>().write(next) }
    }
}
