//! Runs the committed wasm, as the page's loader does.

use serde_json::Value;
use sumsmith::Ruleset;
use wasmi::{Instance, Linker, Module, Store};

pub struct Engine {
    store: Store<()>,
    instance: Instance,
}

impl Engine {
    /// `part` is `forge`, `reach` or `sumsmith`, the whole.
    pub fn load(part: &str) -> Self {
        let path = format!("{}/templates/assets/{part}.wasm", env!("CARGO_MANIFEST_DIR"));
        let engine = wasmi::Engine::default();
        let module = Module::new(&engine, std::fs::read(path).unwrap()).unwrap();
        let mut store = Store::new(&engine, ());
        let instance = Linker::new(&engine).instantiate_and_start(&mut store, &module).unwrap();
        Self { store, instance }
    }

    pub fn ask(&mut self, request: &str, ruleset: &Ruleset, fields: &[&str]) -> Value {
        self.send([&[request, &ruleset.to_string()], fields].concat().join("\t").as_bytes())
    }

    pub fn send(&mut self, request: &[u8]) -> Value {
        let memory = self.instance.get_memory(&self.store, "memory").unwrap();
        let at = self.call("reserve", request.len() as u32);
        memory.write(&mut self.store, at, request).unwrap();
        let (length, at) = (self.call("call", ()), self.call("reply", ()));
        serde_json::from_slice(&memory.data(&self.store)[at..at + length]).unwrap()
    }

    pub fn memory_size(&self) -> usize {
        self.instance.get_memory(&self.store, "memory").unwrap().data(&self.store).len()
    }

    fn call<P: wasmi::WasmParams>(&mut self, name: &str, parameters: P) -> usize {
        let function = self.instance.get_typed_func::<P, u32>(&self.store, name).unwrap();
        function.call(&mut self.store, parameters).unwrap() as usize
    }
}

/// A message as its key and then its values, such as `rules.hint.pair 5 2`.
pub fn gist(message: &Value) -> String {
    let values = message["args"].as_object().unwrap().values();
    let words: Vec<_> = [&message["key"]].into_iter().chain(values).map(text).collect();
    words.join(" ")
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is not text"))
}
