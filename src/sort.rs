//! One stable sort for the core.
//!
//! The standard sorts add several kilobytes to the wasm for each type they are used on. Sorting by
//! insertion adds almost nothing, and is as quick on the short lists that the core keeps.

pub fn by_key<T, K: PartialOrd>(items: &mut [T], key: impl Fn(&T) -> K) {
    for unsorted in 1..items.len() {
        let mut place = unsorted;
        while place > 0 && key(&items[place]) < key(&items[place - 1]) {
            items.swap(place, place - 1);
            place -= 1;
        }
    }
}

pub fn ascending(numbers: &mut [u32]) {
    by_key(numbers, |&number| number);
}
