//! Numbers as text, without `core::fmt`, which would add a kilobyte to a game's wasm.

use alloc::string::String;

pub(crate) trait Numeral: Copy {
    fn write_to(self, text: &mut String);

    fn text(self) -> String {
        let mut text = String::new();
        self.write_to(&mut text);
        text
    }
}

impl Numeral for u64 {
    fn write_to(self, text: &mut String) {
        if self >= 10 {
            (self / 10).write_to(text);
        }
        text.push(char::from(b'0' + (self % 10) as u8));
    }
}

impl Numeral for u32 {
    fn write_to(self, text: &mut String) {
        u64::from(self).write_to(text);
    }
}

impl Numeral for usize {
    fn write_to(self, text: &mut String) {
        (self as u64).write_to(text);
    }
}
