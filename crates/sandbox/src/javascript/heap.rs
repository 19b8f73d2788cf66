//! QuickJS's memory, which can be put back as it was.
//!
//! Each game needs fresh globals and untouched built-ins. Building them anew takes longer than a
//! quick bot's whole game, and copying their bytes back takes a few microseconds.

#![expect(unsafe_code, reason = "an allocator deals in raw memory")]

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::mem::MaybeUninit;
use std::ptr;
use std::rc::Rc;

use podhradi_arena::Script;
use rquickjs::allocator::{Allocator, RustAllocator};

/// The saved blocks and their copies are held beside all that the bot may take.
const MOST_SAVED_BYTES: usize = Script::MEMORY_BYTES / 2;

#[derive(Clone, Default)]
pub struct Heap(Rc<RefCell<Blocks>>);

#[derive(Default)]
struct Blocks {
    /// With their bytes as they were. They stay allocated until the process ends.
    saved: BTreeMap<*mut u8, Box<[MaybeUninit<u8>]>>,
    others: BTreeSet<*mut u8>,
}

impl Heap {
    pub fn is_small_enough_to_save(&self) -> bool {
        let others = &self.0.borrow().others;
        others
            .iter()
            .map(|&block| size_of_block(block))
            .sum::<usize>()
            <= MOST_SAVED_BYTES
    }

    /// Remembers the memory as it is.
    pub fn save(&self) {
        let Blocks { saved, others } = &mut *self.0.borrow_mut();
        for block in std::mem::take(others) {
            saved.insert(block, Box::new_uninit_slice(size_of_block(block)));
        }
        for (block, bytes) in saved {
            // SAFETY: Both have this size.
            unsafe { ptr::copy_nonoverlapping(block.cast(), bytes.as_mut_ptr(), bytes.len()) };
        }
    }

    /// Undoes all that the runtime has done since the last [`Heap::save`].
    ///
    /// # Safety
    ///
    /// It has been saved. No JavaScript is running, or was then.
    /// Rust holds the very values that it held then, since
    /// their counts of references go back too. Among them is every function written in Rust, whose
    /// closure lies outside this heap and would not come back once freed.
    pub unsafe fn restore(&self) {
        let Blocks { saved, others } = &mut *self.0.borrow_mut();
        for block in std::mem::take(others) {
            // SAFETY: Nothing in the saved state points to it.
            unsafe { RustAllocator.dealloc(block) };
        }
        for (block, bytes) in saved {
            // SAFETY: A saved block is never freed or resized.
            unsafe { ptr::copy_nonoverlapping(bytes.as_ptr(), block.cast(), bytes.len()) };
        }
    }

    fn note(&self, block: *mut u8) -> *mut u8 {
        if !block.is_null() {
            self.0.borrow_mut().others.insert(block);
        }
        block
    }
}

fn size_of_block(block: *mut u8) -> usize {
    // SAFETY: Only the blocks that are allocated are listed.
    unsafe { RustAllocator::usable_size(block) }
}

// SAFETY: Every block is `RustAllocator`'s, and is freed no sooner than QuickJS has let it go.
unsafe impl Allocator for Heap {
    fn alloc(&mut self, size: usize) -> *mut u8 {
        self.note(RustAllocator.alloc(size))
    }

    fn calloc(&mut self, count: usize, size: usize) -> *mut u8 {
        self.note(RustAllocator.calloc(count, size))
    }

    unsafe fn dealloc(&mut self, block: *mut u8) {
        if self.0.borrow_mut().others.remove(&block) {
            unsafe { RustAllocator.dealloc(block) };
        }
    }

    unsafe fn realloc(&mut self, block: *mut u8, size: usize) -> *mut u8 {
        let saved = self.0.borrow().saved.get(&block).map(|bytes| bytes.len());
        let moved = match saved {
            Some(_) => RustAllocator.alloc(size),
            None => unsafe { RustAllocator.realloc(block, size) },
        };
        match saved {
            _ if moved.is_null() => {}
            Some(before) => unsafe { ptr::copy_nonoverlapping(block, moved, before.min(size)) },
            None => drop(self.0.borrow_mut().others.remove(&block)),
        }
        self.note(moved)
    }

    unsafe fn usable_size(block: *mut u8) -> usize {
        unsafe { RustAllocator::usable_size(block) }
    }
}
