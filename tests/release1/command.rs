use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use super::{BLOCKED, CHAIN, LOCKED, OPEN};

const FILE: &str = "tests/fixtures/v1/document.json";

/// The exit code, standard output, and whether anything went to standard error.
fn run(arguments: &str, input: &str) -> (i32, String, bool) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_minflow"));
    command.args(arguments.split_whitespace());
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // A usage error exits without reading.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap(), !output.stderr.is_empty())
}

#[track_caller]
fn printed(arguments: &str, input: &str) -> String {
    let (code, output, has_errors) = run(arguments, input);
    assert_eq!((code, has_errors), (0, false), "{arguments}");
    output
}

#[test]
fn solve_prints_x_and_the_flows() {
    for arguments in ["", "-", "solve", "solve -"] {
        assert_eq!(printed(arguments, CHAIN), "4\n4 4\n");
    }
    assert_eq!([FILE, &format!("solve {FILE}")].map(|arguments| printed(arguments, "")), ["4\n4 4 0\n"; 2]);
    assert_eq!(printed("", BLOCKED), "Impossible\n");
    assert_eq!(printed("", "2 1\n1 2 5\n"), "0\n0\n");
    assert_eq!(printed("--rate 5", CHAIN), "5\n5 5\n");
    assert_eq!(printed("solve --rate max", CHAIN), "7\n7 7\n");
    assert_eq!(printed("solve --source 2 --sink 1 --rate max", "2 1\n2 1 5 0"), "5\n5\n");
    assert_eq!(run("--rate 8", CHAIN), (0, "Impossible\n".into(), true));
    assert_eq!(run("", "from,to,max,colour\ns,t,1,red\n"), (0, "0\n0\n".into(), true));
}

#[test]
fn json_keeps_its_keys() {
    let object = |arguments, input| serde_json::from_str::<Value>(&printed(arguments, input)).unwrap();
    let floor = json!({"kind": "surplus", "nodes": ["3"], "must": 4, "can": 0});
    assert_eq!(
        object("--json --rate max", CHAIN),
        json!({"status": "solved", "x": 7, "minX": 4, "maxX": 7, "flows": [7, 7], "saturated": [1],
            "alwaysSaturated": [1], "warnings": [], "proof": floor})
    );
    assert_eq!(
        object("solve --json", OPEN),
        json!({"status": "solved", "x": 0, "minX": 0, "maxX": null, "flows": [0], "saturated": [],
            "alwaysSaturated": [], "warnings": [], "proof": null})
    );
    assert_eq!(
        object("--json --rate 3", CHAIN),
        json!({"status": "outOfRange", "x": 3, "minX": 4, "maxX": 7, "warnings": [], "proof": floor})
    );
    assert_eq!(
        object("--json", BLOCKED),
        json!({"status": "impossible", "warnings": [],
            "proof": {"kind": "deficit", "nodes": ["2"], "must": 5, "can": 1}})
    );
}

#[test]
fn check_tells_by_its_exit_code() {
    let code = |flags: &str, answer| run(&format!("check {FILE} - {flags}"), answer).0;
    assert_eq!(["4\n4 4 0", "5\n4 4 1", "Impossible", "?"].map(|answer| code("", answer)), [0, 1, 1, 1]);
    assert_eq!(code("--source sea --sink spring", "Impossible"), 0);
    assert_eq!(run(&format!("check - {FILE}"), CHAIN).0, 1);
}

#[test]
fn convert_and_draw_write_what_reads_back() {
    let plain = "3 2\n1 2 9 0\n2 3 4 0\n";
    for format in ["judge", "bounds", "csv", "dimacs", "json"] {
        assert_eq!(
            printed("convert - --to judge", &printed(&format!("convert --to {format}"), plain)),
            plain
        );
    }
    assert_eq!(printed("convert --to bounds --source 2 --sink 1", CHAIN), "3 2 2 1\n1 2 0 9\n2 3 4 7\n");
    for flags in ["--to svg", "--to tikz", "--to svg --question", "--question --to tikz"] {
        assert_eq!(printed("convert --to judge", &printed(&format!("draw {flags}"), LOCKED)), LOCKED);
        let turned = printed(&format!("draw {flags} --source 3 --sink 2"), CHAIN);
        assert!(printed("convert --to bounds", &turned).starts_with("3 2 3 2\n"));
    }
    assert!(printed("draw --to svg", LOCKED).contains("data-saturated"));
    assert!(!printed("draw --to svg --question", LOCKED).contains("data-saturated"));
}

#[test]
fn bad_input_and_bad_usage_exit_with_2() {
    for (arguments, input) in [
        ("", "2 1\n1 2 x 0"),
        ("missing.txt", ""),
        ("--rate max", OPEN),
        ("--rate 1.5", CHAIN),
        ("--source 9", CHAIN),
        ("--unheard-of", CHAIN),
        ("convert --to judge", CHAIN),
        ("convert", CHAIN),
        ("check - -", CHAIN),
        ("draw --to pdf", CHAIN),
    ] {
        assert_eq!(run(arguments, input), (2, String::new(), true), "{arguments}");
    }
    assert!(["--help", "-h", "help", "--version", "-V"].iter().all(|flag| !printed(flag, "").is_empty()));
}
