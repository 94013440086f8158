//! Times rivals in turn, so that a change in the machine's load falls on all of them alike.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use wait4::Wait4;

const REPEATS: usize = 7;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    pub time: Duration,
    /// Known only for work done in a process of its own.
    pub peak_bytes: Option<u64>,
}

pub type Rival<'a> = (&'a str, &'a dyn Fn() -> Cost);

pub fn in_process<T>(work: impl FnOnce() -> T) -> Cost {
    let start = Instant::now();
    std::hint::black_box(work());
    Cost { time: start.elapsed(), peak_bytes: None }
}

pub fn process(command: &mut Command) -> Cost {
    let start = Instant::now();
    let child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
    let usage = child.and_then(|child| child.wait4()).expect("the program should start");
    assert!(usage.status.success(), "{command:?} failed");
    Cost { time: start.elapsed(), peak_bytes: Some(usage.rusage.maxrss) }
}

pub fn sumsmith() -> Command {
    Command::new(env!("CARGO_BIN_EXE_sumsmith"))
}

/// Prints each rival's median time, and that time as a multiple of the first rival's.
pub fn compare(title: &str, rivals: &[Rival]) {
    let mut samples = vec![Vec::new(); rivals.len()];
    for _ in 0..REPEATS {
        samples.iter_mut().zip(rivals).for_each(|(costs, (_, run))| costs.push(run()));
    }
    samples.iter_mut().for_each(|costs| costs.sort());
    let medians: Vec<Cost> = samples.iter().map(|costs| costs[REPEATS / 2]).collect();

    println!("\n{title}");
    for ((name, _), Cost { time, peak_bytes }) in rivals.iter().zip(&medians) {
        let ratio = time.div_duration_f64(medians[0].time);
        let memory = peak_bytes.map_or(String::new(), |bytes| format!("{:6} MiB", bytes >> 20));
        println!("  {name:34}{:9.1} ms{ratio:8.2}×{memory}", time.as_secs_f64() * 1e3);
    }
}
