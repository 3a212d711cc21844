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

fn said(text: &str, goal: Goal, output: &str) -> String {
    let document = read_with(text.as_bytes(), &outcome::options("")).unwrap().document;
    check_for(document.network(), goal, output).map_or_else(|fault| fault.to_string(), |()| "OK".to_owned())
}

#[test]
fn a_valid_flow_is_no_answer_where_x_has_no_limit() {
    let unlimited = said("2 1 1 2\n1 2 0 inf", Goal::Greatest, "3\n3");
    assert!(unlimited.starts_with("The right answer is Unlimited."), "{unlimited}");
}

#[test]
fn a_number_that_cannot_be_counted_is_told_why() {
    let (whole, tenths) = ("from,to,capacity\ns,t,2", "from,to,capacity\ns,t,99999999999999.5");
    for (text, output, words) in [
        (whole, "1.5", "is not a whole number"),
        (tenths, "0.125", "too many decimal places"),
        (tenths, "many", "of up to 18 digits"),
    ] {
        let said = said(text, Goal::Greatest, output);
        assert!(said.contains(words), "{said}");
    }
}

#[test]
fn where_any_rate_will_do_a_flow_is_held_to_the_least_cost_at_its_own() {
    let roads = "from,to,capacity,cost\ns,t,2,1\ns,t,2,5";
    assert_eq!(said(roads, Goal::Any, "3\n2 1\ncost 7"), "OK");
    assert!(said(roads, Goal::Any, "3\n1 2").starts_with("The least cost is 7."));
}

#[test]
fn of_many_pipes_that_would_mend_a_leak_twenty_are_named() {
    let twins = |count: usize| {
        let text = format!("3 {} 1 3\n1 2 1 1\n{}", count + 1, "2 3 0 1\n".repeat(count));
        said(&text, Goal::Least, &format!("1\n1{}", " 0".repeat(count)))
    };
    assert!(twins(20).ends_with("(number 21) should be 1."), "{}", twins(20));
    assert!(twins(23).ends_with("(number 21) should be 1, or one of 3 more."), "{}", twins(23));
}
