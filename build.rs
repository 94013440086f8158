//! Tells Cargo about the folders that the generator embeds, which it cannot see by itself.

fn main() {
    for folder in ["content", "strings", "templates"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
