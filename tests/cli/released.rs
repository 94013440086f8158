//! The JSON that programs read keeps every field that it had. See `tests/stored/README.md`.

use std::mem::discriminant;

use serde_json::Value;

use crate::fixture::Site;

/// These follow the dealer and the model of difficulty, so only their types are promised.
const DEALT_OR_RANKED: [&str; 6] =
    ["boards", "tiles", "target", "difficulty", "solution", "solutions"];

/// Whether `now` says all that `then` did. An object may have gained members.
fn upholds(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => then.iter().all(|(key, then)| {
            let may_differ = DEALT_OR_RANKED.contains(&key.as_str())
                || (key == "routes" && now.contains_key("date"));
            let has_same_type = |now| discriminant(now) == discriminant(then);
            now.get(key).is_some_and(|now| upholds(now, then) || (may_differ && has_same_type(now)))
        }),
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

#[test]
fn each_command_prints_the_json_that_it_did() {
    let site = Site::empty().copy_of("tests/cli/json-output");
    for row in site.read("commands.tsv").lines().skip(1) {
        let [output, code, arguments] = row.split('\t').collect::<Vec<_>>()[..] else { panic!() };
        let mut printed = site.run(arguments).exits(code.parse().unwrap()).stdout;
        if arguments.starts_with("boards") {
            // The site asks for two days, and a build now holds at least three.
            printed.truncate(printed.find("{\"date\":\"2027-03-03\"").unwrap());
        }
        assert_upholds(&printed, &site.read(output));
    }
    site.run("build --today 2027-03-01").succeeds();
    assert_upholds(&site.read("site/2027-03-02/boards.json"), &site.read("day.json"));
}
