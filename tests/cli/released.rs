//! The JSON that programs read keeps every field that it had. See `tests/stored/README.md`.

use serde_json::Value;

use crate::fixture::Site;

/// Whether `now` says all that `then` did. An object may have gained members.
fn upholds(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(key, then)| now.get(key).is_some_and(|now| upholds(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| upholds(now, then))
        }
        _ => now == then,
    }
}

#[track_caller]
fn assert_upholds(now: &str, then: &str) {
    assert_eq!(now.lines().count(), then.lines().count(), "{now}");
    for (now, then) in now.lines().zip(then.lines()) {
        let [new, old] = [now, then].map(|line| serde_json::from_str(line).unwrap());
        assert!(upholds(&new, &old), "{now}\nwas\n{then}");
    }
}

/// `boards` printed any solution where the easiest is right, which `boards.rs` tests.
fn without_solutions(rows: &str) -> String {
    let strip = |line| {
        let mut row: serde_json::Map<String, Value> = serde_json::from_str(line).unwrap();
        row.remove("solution").unwrap();
        Value::from(row).to_string()
    };
    rows.lines().map(strip).collect::<Vec<_>>().join("\n")
}

#[test]
fn each_command_prints_the_json_that_it_did() {
    let site = Site::empty().copy_of("tests/cli/json-output");
    for row in site.read("commands.tsv").lines().skip(1) {
        let [output, code, arguments] = row.split('\t').collect::<Vec<_>>()[..] else { panic!() };
        let mut printed = site.run(arguments).exits(code.parse().unwrap()).stdout;
        let mut then = site.read(output);
        if arguments.starts_with("boards") {
            then = without_solutions(&then);
            // The site asks for two days, and a build now holds at least three.
            printed.truncate(printed.find("{\"date\":\"2027-03-03\"").unwrap());
        }
        assert_upholds(&printed, &then);
    }
    site.run("build --today 2027-03-01").succeeds();
    assert_upholds(&site.read("site/2027-03-02/boards.json"), &site.read("day.json"));
}
