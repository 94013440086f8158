//! The committed wasm replies as the native code does.

use serde_json::json;
use sumsmith::{Game, Ruleset, deal, respond};
use wasmi::{Instance, Linker, Module, Store};

use crate::checker::listed_answers;
use crate::engine::{request, worksheet};
use crate::{rows, rules};

/// Runs the committed wasm, as the page's loader does.
struct Wasm {
    store: Store<()>,
    instance: Instance,
}

impl Wasm {
    fn load() -> Self {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/dist/assets/sumsmith.wasm");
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

/// Requests of every kind, under every built-in ruleset.
fn requests() -> Vec<String> {
    let mut requests = Vec::new();
    // A small set stands in for `reach-ladder`, which an interpreter would take minutes to deal.
    let built_in = Ruleset::builtin_names().map(rules).filter(|ruleset| !ruleset.is_set());
    let set = "reach.4.1-10.asm.positive.some.10-60.nearest.n2-4~c3.g10-20~base~base".parse();
    for (day, ruleset) in (20_800..).zip(built_in.chain([set.unwrap()])) {
        let mut add = |name, fields| requests.push(request(name, &ruleset, fields));
        let dealt = deal(&ruleset, "ä", day).unwrap();
        let (board, solution) = (&dealt[0].board.to_string(), &dealt[0].solution.to_string());
        if ruleset.settings().game == Game::Forge {
            let boards = [board.as_str(); 10].join(" ");
            add("forge", json!({"boards": boards, "taps": "+12hz/21hhhsssg"}));
            add("forgeV1", json!({"boards": board, "taps": "12+3h"}));
        } else {
            let moves = ["Sdoubled 0", "c1", "h", "H", "I (", "t900", &format!("A{solution}")];
            add("reach", json!({"board": board, "moves": moves}));
            add("steps", json!({"board": board, "text": solution, "change": "undo"}));
            add("nearestSoFar", json!({"board": board, "text": format!("{solution})")}));
            add("read", json!({"board": board, "text": format!("{solution} + (")}));
        }
        add("rules", json!({}));
        add("largeTiles", json!({}));
        add("deal", json!({"seed": "ä", "day": day}));
        add("ideas", json!({}));
        add("deal", json!({"seed": "ä", "day": day, "idea": "factors"}));
        add("routes", json!({"board": board, "answers": [solution]}));
        add("hints", json!({"board": board}));
        add("nearestTargets", json!({"board": "2,3,7=18"}));
        add("worksheet", json!({"seed": "seed", "count": "2"}));
        add("worksheet", worksheet(["", "+", "1-9", "10-10", "2"]));
        add("savedSheet", json!({"boards": board, "code": "6W9W"}));
        add("numberBonds", json!({"seed": "seed", "count": "20", "total": "10"}));
        add("timesTable", json!({"seed": "seed", "operators": "*/", "table": "7"}));
    }
    let examples = rows(include_str!("ruleset-keys.tsv"));
    requests.extend(examples.map(|[_, text]| request("rules", &text.parse().unwrap(), json!({}))));
    requests.extend(listed_answers().map(|[name, board, answer, _]| {
        request("check", &rules(&name), json!({"board": board, "text": answer}))
    }));
    requests
}

#[test]
fn native_and_wasm_replies_agree() {
    let mut wasm = Wasm::load();
    for request in requests() {
        let native = respond(&request);
        assert!(!native.contains("rules.error.request"), "malformed: {request}");
        assert_eq!(
            wasm.respond(request.as_bytes()),
            native,
            "{request}\nIf the core has changed, run scripts/build-wasm."
        );
    }
    assert_eq!(wasm.respond(b"\xff"), respond(""));
}

#[test]
fn repeated_requests_reuse_their_memory() {
    let mut wasm = Wasm::load();
    let fields = json!({"board": "100,75,50,25,6,3=952", "moves": ["h"]});
    let request = request("reach", &rules("countdown"), fields);
    let mut memory_after = |requests| {
        for _ in 0..requests {
            wasm.respond(request.as_bytes());
        }
        wasm.memory_size()
    };
    assert_eq!(memory_after(2), memory_after(10));
}
