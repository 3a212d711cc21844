//! Judging an answer.

mod common;

use common::*;
use minflow::*;

#[test]
fn check_names_the_first_fault() {
    let sample = network("4 4 1 4\n1 2 0 2\n2 4 1 2\n1 3 2 2\n3 4 0 3");
    for (answer, pipe, node, words) in [
        ("3\n3 1 2 2", Some(0), None, "Pipe 1 → 2 (number 1) carries 3, but its capacity is 2"),
        ("3\n1 0 2 2", Some(1), None, "at least 1"),
        ("3\n1 1 1 2", Some(2), None, "must be filled to 2"),
        ("3\n-1 1 2 2", Some(0), None, "carries -1"),
        (
            "3\n1 1 2 3",
            None,
            Some(2),
            "Node 3 does not balance: it receives 2 and sends 3. One wrong flow would explain it: pipe 3 → 4 (number 4) should be 2.",
        ),
        ("2\n1 1 2 2", None, Some(0), "says X = 2, but the source 1 sends a net 3"),
        ("4\n2 2 2 2", None, None, "X can be smaller: 3 instead of 4"),
        ("Impossible", None, None, "a valid flow exists"),
        ("3\n1 1 2", None, None, "3 flows after X, but the network has 4 pipes"),
        ("3\n1 1 two 2", None, None, "Line 2, column 5"),
        (" ", None, None, "empty"),
    ] {
        let fault = check(&sample, answer).unwrap_err();
        assert!(fault.to_string().contains(words), "{fault}");
        assert_eq!((fault.pipe, fault.node), (pipe, node), "{fault}");
    }
    let look = network(include_str!("cases/own_look.txt"));
    assert!(
        check(&look, "6\n4 2 0 4 4 2 2 1 4")
            .unwrap_err()
            .message
            .ends_with("pipe 5 → 4 (number 8) should be 0.")
    );
    assert!(check(&look, "6\n4 2 1 4 4 2 2 1 4").unwrap_err().message.ends_with("sends 5."));
    assert_eq!(check(&sample, "\u{feff}3\r\n1\r\n1 2 2"), Ok(()));
    assert!(check(&network("2 1\n2 1 3 0"), "-1\n1").unwrap_err().message.contains("cannot be negative"));
}
