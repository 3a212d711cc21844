//! What is said and marked on the way to a verdict.

use super::*;

const CHAIN: &str = "# goal: greatest\nfrom,to,capacity\ns,a,5\na,t,3\n";

#[test]
fn the_hint_on_a_finished_flow_says_what_to_press() {
    let hint = |student: &mut Student| student.types(&[3, 3]).says(Request::Nudge);
    assert!(hint(&mut Student::of(CHAIN)).contains("no path can improve X. Press Check"));
    assert!(hint(&mut Student::of(&CHAIN.replace("greatest", "any"))).ends_with("is valid. Press Check."));
}

#[test]
fn a_route_is_marked_as_it_is_entered_and_arrives_only_at_the_sink() {
    let mut student = Student::of(CHAIN);
    for (route, marked, has_arrived) in [("s a", 2, false), ("s a t", 3, true), ("s a t x", 3, false)] {
        student.attempt.route = route.into();
        let nodes = student.look(None).0.nodes;
        let found = nodes.iter().filter(|node| node.emphasis == Emphasis::Marked).count();
        assert_eq!((found, student.sheet().has_arrived), (marked, has_arrived), "{route}");
    }
}

#[test]
fn routes_that_no_longer_fit_are_named_as_such() {
    let mut student = Student::of(CHAIN);
    student.sends("s a t", "2").unwrap();
    assert!(!student.look(None).1.status.contains("no longer fit"));
    assert!(plain(&student.look(Some(Request::Send)).1.status).contains("X = 2"));
    student.attempt.routes.push(student.attempt.routes[0].clone());
    assert!(student.look(None).1.status.contains("no longer fit"));
}

#[test]
fn a_path_without_a_limit_is_judged_only_when_asked_and_must_be_whole() {
    let mut student = Student::of(&CHAIN.replace(['5', '3'], "inf"));
    (student.attempt.task, student.attempt.route) = (Some(Task::Unlimited), "s a t".into());
    assert!(student.look(None).1.heading.is_empty() && student.is_right());
    student.attempt.route = "s a".into();
    assert!(!student.is_right());
}

#[test]
fn the_cuts_have_a_solution_of_their_own() {
    let student = Student::new(read(CHAIN).unwrap().document.apply(&[Edit::AddCut(vec![0])]).unwrap().0);
    assert!(student.says(Request::Solution).starts_with("Solution. C1: 5"));
}

#[test]
fn totals_are_given_once_something_is_typed() {
    let mut student = Student::of("from,to,capacity,demand\na,b,5,\na,,,-3\nb,,,3\n");
    assert_eq!(student.look(None).1.status, "");
    assert!(student.types(&[1]).look(None).1.status.contains("2 nodes do not balance"));
}

#[test]
fn a_valid_flow_with_a_worse_x_is_told_which_way_to_go() {
    assert!(
        Student::of(CHAIN).types(&[2, 2]).says(Request::Check).starts_with("Valid, but X can be greater")
    );
    let least = CHAIN.replace("greatest", "least");
    assert!(Student::of(&least).types(&[2, 2]).says(Request::Check).contains("X can be smaller"));
}

#[test]
fn routes_that_empty_every_pipe_are_work_like_any_other() {
    let mut student = Student::of("# goal: least\nfrom,to,capacity,given flow\ns,a,5,2\na,t,3,2\n");
    assert!(student.says(Request::Check).contains("X can be smaller"));
    student.sends("t a s", "2").unwrap();
    assert!(student.is_right());
}

#[test]
fn the_first_hint_on_a_valid_flow_goes_by_the_goal() {
    assert!(Student::of(CHAIN).types(&[2, 2]).says(Request::Nudge).contains("can take more"));
    let least = CHAIN.replace("greatest", "least");
    assert!(Student::of(&least).types(&[2, 2]).says(Request::Nudge).contains("taken back"));
}

#[test]
fn a_step_against_a_pipe_with_nothing_to_give_back_is_told_why() {
    for (lower, words) in [(0, "carries nothing"), (1, "at its lower bound of 1")] {
        let mut student = Student::of(&format!(
            "# goal: greatest\nfrom,to,lower,upper,given flow\ns,a,0,5,0\nb,a,{lower},5,{lower}\nb,t,0,5,0\n\
             s,b,0,5,{lower}\na,t,0,5,{lower}\n"
        ));
        assert!(student.sends("s a b t", "1").unwrap_err().0.contains(words), "{lower}");
    }
}

#[test]
fn with_nothing_to_find_the_greatest_flow_is_offered() {
    assert!(Student::of(&CHAIN.replace("greatest", "least")).look(None).1.offers.len() == 1);
}

#[test]
fn a_pasted_output_gets_its_totals() {
    let mut student = Student::of(CHAIN);
    (student.attempt.input, student.attempt.pasted) = (Some(Input::Output), Some("3\n3 2".into()));
    assert!(student.look(None).1.status.contains("1 node does not balance"));
}

#[test]
fn a_hint_names_an_x_that_the_flows_do_not_make() {
    let mut student = Student::of(CHAIN);
    (student.attempt.input, student.attempt.pasted) = (Some(Input::Output), Some("4\n3 3".into()));
    assert_eq!(student.says(Request::Hint), "Hint. The output says X = 4, but its flows make X = 3.");
}

#[test]
fn flows_without_an_x_are_told_so() {
    let student = Student::of("from,to,capacity,demand\na,b,5,\na,b,5,\na,,,-3\nb,,,3\n");
    let fault = check_for(student.document.network(), Goal::Any, "1 2").unwrap_err();
    assert!(fault.message.ends_with("put X before them: without a source it is 0."), "{fault}");
}

#[test]
fn sending_again_says_that_the_route_was_sent() {
    let mut student = Student::of(CHAIN);
    student.sends("s a t", "2").unwrap();
    assert!(student.says(Request::Send).starts_with("Your last path is sent."));
}

#[test]
fn the_route_that_was_sent_last_travels_down_its_pipes_in_turn() {
    let mut student = Student::of(CHAIN);
    student.sends("s a t", "2").unwrap();
    assert_eq!(student.look(None).0.surge, [(0, (0, false)), (1, (1, false))]);
}
