//! The committed wasm is fresh, and answers as the native code does.

use std::path::Path;

use sumsmith::{Game, Ruleset, deal, respond};
use wasmi::{Instance, Linker, Module, Store};

use crate::checker::listed_answers;
use crate::engine::request;
use crate::{rules, sha256};

const WHOLE: &str = "sumsmith";

/// Runs the committed wasm, as the page's loader does.
struct Wasm {
    store: Store<()>,
    instance: Instance,
}

impl Wasm {
    fn load(part: &str) -> Self {
        let path = format!("{}/templates/assets/{part}.wasm", env!("CARGO_MANIFEST_DIR"));
        let engine = wasmi::Engine::default();
        let module = Module::new(&engine, std::fs::read(path).unwrap()).unwrap();
        let mut store = Store::new(&engine, ());
        let instance = Linker::new(&engine).instantiate_and_start(&mut store, &module).unwrap();
        Self { store, instance }
    }

    fn respond(&mut self, request: &[u8]) -> String {
        let memory = self.instance.get_memory(&self.store, "memory").unwrap();
        let at = self.call("reserve", request.len() as u32);
        memory.write(&mut self.store, at, request).unwrap();
        let (length, at) = (self.call("call", ()), self.call("reply", ()));
        String::from_utf8(memory.data(&self.store)[at..at + length].to_vec()).unwrap()
    }

    fn memory_size(&self) -> usize {
        self.instance.get_memory(&self.store, "memory").unwrap().data(&self.store).len()
    }

    fn call<P: wasmi::WasmParams>(&mut self, name: &str, parameters: P) -> usize {
        let function = self.instance.get_typed_func::<P, u32>(&self.store, name).unwrap();
        function.call(&mut self.store, parameters).unwrap() as usize
    }
}

fn read(path: &str) -> String {
    let text = std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path));
    text.unwrap_or_default().replace("\r\n", "\n")
}

#[test]
fn the_wasm_was_built_from_these_inputs() {
    // A new source file has to be named in an old one, so checking the old ones is enough.
    for line in include_str!("wasm-inputs.txt").lines() {
        let (recorded, input) = line.split_once("  ").unwrap();
        let is_fresh = match input.strip_prefix("crate ") {
            Some(name) => {
                read("Cargo.lock").contains(&format!("\"{name}\"\nversion = \"{recorded}\""))
            }
            None => sha256(read(input).as_bytes()) == recorded,
        };
        assert!(is_fresh, "{input} has changed: run scripts/build-wasm");
    }
}

/// Requests of every kind, each with the smallest part that answers it.
fn requests() -> Vec<(&'static str, String)> {
    let mut requests = Vec::new();
    for (day, name) in (20_800..).zip(Ruleset::builtin_names()) {
        let ruleset = rules(name);
        let mut add =
            |part, name, fields: &[&str]| requests.push((part, request(name, &ruleset, fields)));
        let dealt = deal(&ruleset, "ä", day).unwrap();
        let (board, solution) = (&dealt[0].board.to_string(), &dealt[0].solution.to_string());
        let game = ruleset.settings().game;
        add(WHOLE, "rules", &[]);
        match game {
            Game::Forge => {
                add("forge", "forge", &[&[board.as_str(); 10].join(" "), "+12hz/21hhhsssg"]);
                add("forge", "forge-v1", &[board, "12+3h"]);
            }
            Game::Reach => {
                let moves = ["Sdoubled 0", "c1", "h", "H", "I (", "t900", &format!("A{solution}")];
                add(WHOLE, "reach", &[&[board.as_str()], &moves[..]].concat());
                add(WHOLE, "steps", &[board, solution, "", "undo"]);
                add("reach", "nearer", &[board, "", &format!("{solution})"), ""]);
                add("reach", "opening", &[board]);
                add("reach", "read", &[board, &format!("{solution} + (")]);
            }
            _ => unimplemented!("no requests are listed for {game}"),
        }
        add(WHOLE, "deal", &["ä", &day.to_string()]);
        add(WHOLE, "routes", &[board, solution]);
        add(WHOLE, "hints", &[board]);
        add(WHOLE, "nearest", &["2,3,7=18"]);
        add(WHOLE, "sheet", &["seed", "2", "", "", "", "", ""]);
        add(WHOLE, "sheet", &["seed", "", "+", "1-9", "10-10", "", "2"]);
        add(WHOLE, "bonds", &["seed", "20", "10"]);
        add(WHOLE, "table", &["seed", "*/", "7"]);
        add(game.name(), "juggle", &[]);
    }
    requests.extend(listed_answers().map(|[name, board, answer, _]| {
        ("reach", request("check", &rules(&name), &[&board, &answer]))
    }));
    requests
}

#[test]
fn native_and_wasm_replies_agree() {
    let requests = requests();
    for part in ["forge", "reach", WHOLE] {
        let mut wasm = Wasm::load(part);
        for (_, request) in
            requests.iter().filter(|(smallest, _)| [*smallest, WHOLE].contains(&part))
        {
            assert_eq!(wasm.respond(request.as_bytes()), respond(request), "{part}: {request}");
        }
        assert_eq!(wasm.respond(b"\xff"), respond(""));
    }
}

#[test]
fn a_game_knows_as_much_of_its_rules_as_it_needs() {
    let request = request("rules", &rules("countdown-timed"), &[]);
    let whole = respond(&request);
    for part in ["forge", "reach"] {
        let reply = Wasm::load(part).respond(request.as_bytes());
        assert!(reply.contains("summary") && whole.starts_with(&reply[..reply.len() - 1]));
    }
}

#[test]
fn repeated_requests_reuse_their_memory() {
    let mut wasm = Wasm::load(WHOLE);
    let request = request("reach", &rules("countdown"), &["100,75,50,25,6,3=952", "h"]);
    let mut memory_after = |requests| {
        for _ in 0..requests {
            wasm.respond(request.as_bytes());
        }
        wasm.memory_size()
    };
    assert_eq!(memory_after(2), memory_after(10));
}
