//! Runs the product beside its peers, and prints each ratio.
//!
//! `cargo bench` runs everything. `cargo bench -- solver` runs one of `solver`, `census` and `site`.

mod census;
mod measure;
mod site;
mod solver;

fn main() {
    let named: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let groups = [("solver", solver::run as fn()), ("census", census::run), ("site", site::run)];
    for (name, run) in groups {
        if named.is_empty() || named.iter().any(|wanted| wanted == name) {
            run();
        }
    }
}
