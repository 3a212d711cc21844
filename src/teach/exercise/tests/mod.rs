mod marks;
mod mistakes;
mod student;
mod words;

use student::Student;

use super::advice::{self, Advice};
use super::attempt::Request;
use super::*;
use crate::document::{Document, Edit};
use crate::figure::{Carrying, Emphasis, Sketch, positioned};
use crate::model::Amount;
use crate::model::{Answer, Goal};
use crate::random::Random;
use crate::teach::Tapped;
use crate::teach::story::{Entry, Input, Sheet, Task};
use crate::teach::tests::{by_hand, plain, questions};
use crate::teach::{Story, Tone};
use crate::{check_for, read, solve_for};

const LOOK: &str = include_str!("../../../../tests/cases/own_look.txt");
const BLOCKED: &str = include_str!("../../../../tests/cases/sgu176_sample2.txt");

#[test]
fn random_students_are_marked_as_check_would_and_hints_alone_finish_their_work() {
    let (mut random, mut legal_routes, mut loops, mut tasks_done) = (Random(15), 0, 0, Vec::new());
    for ((document, goal, answer), input) in questions()
        .into_iter()
        .flat_map(|question| [Input::Pipes, Input::Routes].map(|input| (question.clone(), input)))
    {
        let network = document.network.clone();
        let mut student =
            Student { document, goal, answer, attempt: Attempt { input: Some(input), ..Attempt::default() } };
        student.attempt.fills = network
            .pipes()
            .iter()
            .map(|_| (random.below(2) == 0).then(|| Amount::from(random.below(6) as i64)))
            .collect();
        student.attempt.nodes = (0..network.node_count()).filter(|_| random.below(3) == 0).collect();
        for task in student.sheet().tasks.into_iter().take_while(|&task| task != Task::Flow) {
            student.finishes(task);
            assert!(student.is_right());
            tasks_done.push(task);
        }

        student.attempt.task = Some(Task::Flow);
        let mut flows: Vec<i64> = crate::min_flow(&network).map_or(vec![1; network.pipes().len()], |flow| {
            flow.flows.iter().map(|&flow| flow as i64).collect()
        });
        for _ in 0..if flows.is_empty() || student.sheet().entry == Entry::Route { 0 } else { 4 } {
            let pipe = random.below(flows.len());
            flows[pipe] = (flows[pipe] + random.below(5) as i64 - 2).max(0);
            network.cancel_opposed(&mut flows);
            student.attempt.flows = student.as_typed(&flows);
            let aim = if student.sheet().entry == Entry::Start { Goal::Any } else { goal };
            assert_eq!(student.is_right(), student.has_right_rate(aim, &flows), "{flows:?} {network:?}");
            student.assert_blames_truly(&flows);
        }
        if student.sheet().entry == Entry::Start {
            student.finishes(Task::Flow);
            student.attempt.start = student.is_right().then(|| student.attempt.flows.clone());
        }
        for _ in 0..if student.sheet().entry == Entry::Route && !network.has_two_way_pipes() { 20 } else { 0 }
        {
            legal_routes += usize::from(student.tries_a_random_route(&mut random));
            let is_plain = student.says(Request::Check).contains("nothing to find");
            assert_eq!(
                student.is_right() || is_plain,
                student.has_right_rate(goal, &student.flows_on_show())
            );
        }

        student.finishes(Task::Flow);
        let is_found = student.is_right() || student.says(Request::Check).contains("nothing to find");
        assert_eq!(is_found, student.answer.solution().is_some(), "{}", student.says(Request::Check));
        let onward = [("It's impossible", Task::Impossible), ("It's unlimited", Task::Unlimited)]
            .into_iter()
            .find(|way| student.says(Request::Hint).contains(way.0));
        assert_eq!(onward.is_none(), is_found);
        if let Some(task) =
            onward.map(|way| way.1).or(student.look(Some(Request::Check)).1.sheet.unwrap().next)
        {
            assert!(student.sheet().tasks.contains(&task));
            student.finishes(task);
            assert!(student.is_right(), "{task:?}: {}", student.says(Request::Hint));
            tasks_done.push(task);
        }
        if is_found && student.sheet().tasks.contains(&Task::Cheapest) {
            student.attempt.input = Some(if input == Input::Routes { Input::Loops } else { input });
            student.finishes(Task::Cheapest);
            assert!(student.is_right(), "{}", student.says(Request::Hint));
            assert!(student.passes_check(goal, &student.flows_on_show()));
            loops += student.attempt.loops.len();
            tasks_done.push(Task::Cheapest);
        }
    }
    assert!(loops > 20, "{loops}");
    let all = [
        Task::Cheapest,
        Task::Blanks,
        Task::Cuts,
        Task::Minimal,
        Task::Maximal,
        Task::Unlimited,
        Task::Impossible,
    ];
    assert!(legal_routes > 200 && all.iter().all(|task| tasks_done.contains(task)), "{legal_routes}");
}

#[test]
fn an_output_is_told_the_main_fact_and_only_a_pipe_that_mends_it() {
    for (network, output, start, end, blamed) in [
        ("3 3\n1 2 2 1\n1 2 5 0\n2 3 4 1", "4\n2 1 4", "X = 4 is right.", "(number 2) should be 2.", vec![1]),
        (
            "4 4\n1 2 5 0\n3 2 3 0\n2 3 5 0\n3 4 3 1",
            "3\n3 0 2 3",
            "X = 3 is right.",
            "(number 3) should be 3.",
            vec![2],
        ),
        ("3 2\n1 2 1 0\n2 3 2 1", "2\n1 2", "The right answer is Impossible.", "sends 2.", vec![]),
        (
            "3 3\n1 2 5 0\n1 2 5 0\n2 3 4 1",
            "4 1 1 4",
            "X = 4 is right.",
            "should be 3, or pipe 1 → 2 (number 2) should be 3.",
            vec![0, 1],
        ),
        (LOOK, "7", "The least X is 6.", "says X = 7.", vec![]),
    ] {
        let mut student = Student::of(network);
        (student.attempt.input, student.attempt.pasted) = (Some(Input::Output), Some(output.into()));
        assert_eq!(student.says(Request::Check).trim(), "Checking an output tells you the answer.");
        student.attempt.may_tell = true;
        let message = crate::check(student.document.network(), output).unwrap_err().message;
        assert!(message.starts_with(start) && message.ends_with(end), "{message}");
        assert_eq!(
            (student.says(Request::Check), student.blamed(Request::Check)),
            (format!("Not yet. {message}"), blamed)
        );
    }
}

#[test]
fn a_route_is_refused_with_the_pipe_to_blame_and_read_however_it_is_written() {
    let mut student = Student::new(by_hand(["7", "4", "3", "4", "4", "3", "8"]));
    for (route, amount, words, blamed) in [
        ("S A C T", "", "S → A is full", vec![0]),
        ("S B D A C T", "5", "Only 3 can go back along pipe A → D", vec![3]),
        ("S B D A C T", "", "Give the amount", vec![]),
        ("S B C T", "1", "No pipe joins B and C", vec![]),
        ("S B X", "1", "No node is named \"X\"", vec![]),
        ("B D T", "1", "from the source S to the sink T", vec![]),
    ] {
        let (said, pipes) = student.sends(route, amount).unwrap_err();
        assert!(said.contains(words) && pipes == blamed, "{said}");
    }
    assert!(
        ["sbdact", "S-B to D then A-C to T", "SB, BD → D <- A -> (C, T)"]
            .iter()
            .all(|route| student.sends(route, "1").is_ok())
    );
    assert_eq!(student.sheet().routes[2], ("S → B → D ← A → C → T".to_owned(), 1.into()));
    assert!(student.is_right() && student.says(Request::Hint).contains("only nodes S, B and D"));
    assert!(student.selects(Task::Maximal, &[0, 2, 4]).is_right());
    assert_eq!(student.flows_on_show(), [7, 7, 6, 1, 7, 6, 8]);
    assert!(student.selects(Task::Maximal, &[0]).says(Request::Check).contains("X ≤ 16"));
}

#[test]
fn a_step_takes_flow_back_and_then_fills_the_pipes_that_run_its_way() {
    let mut student = Student::of(
        "# goal: greatest\nfrom,to,upper,given flow\nS,A,3,3\nS,B,9,0\nA,B,3,3\nB,A,4,0\nA,T,9,0\nB,T,3,3",
    );
    assert!(student.sends("S B A T", "8").unwrap_err().0.contains("room for only 7"));
    assert!(["S B A T", "S → B → A → T"].iter().all(|route| student.sends(route, "2").is_ok()));
    assert_eq!(student.flows_on_show(), [3, 4, 0, 1, 4, 3]);
    assert!(student.sends("S B #3 A T", "1").is_err() && student.sends("S B #4 A T", "1").is_ok());
    let names: Vec<String> = student.sheet().routes.into_iter().map(|route| route.0).collect();
    assert_eq!(names, ["S → B ← A → T", "S → B → A → T", "S → B #4 → A → T"]);
}

#[test]
fn any_amounts_up_to_the_room_of_parallel_pipes_can_be_sent() {
    for amounts in [&["3", "4"][..], &["4", "3"], &["7"], &["2", "5"]] {
        let mut student = Student::of("from,to,capacity\nS,A,9\nA,T,3\nA,T,4");
        assert!(amounts.iter().all(|amount| student.sends("S A T", amount).is_ok()) && student.is_right());
    }
}

#[test]
fn an_output_that_cannot_be_read_tells_nothing_and_is_not_marked() {
    for output in ["hello", "7 1", "4 2 0 4 4 2 2 0 4"] {
        let mut student = Student::of(LOOK);
        student.attempt = Attempt {
            input: Some(Input::Output),
            pasted: Some(output.into()),
            may_tell: true,
            ..Attempt::default()
        };
        assert!(matches!(student.step(Submission::Check), Verdict::Unready { .. }));
        for said in [Request::Check, Request::Hint].map(|request| student.says(request)) {
            assert!(!said.contains('6') && !said.contains("Press Check"), "{said}");
        }
    }
}

#[test]
fn typing_starts_from_the_given_flow_and_from_what_routes_led_to() {
    let mut student = Student::new(by_hand(["7", "4", "3", "", "4", "3", "8"]));
    (student.attempt.task, student.attempt.input) = (Some(Task::Flow), Some(Input::Pipes));
    assert_eq!(student.sheet().flows[2..4], [Some(3.into()), None]);
    (student.attempt.fills, student.attempt.input) = (vec![Some(4.into()); 7], Some(Input::Routes));
    student.sends("S B D A C T", "3").unwrap();
    student.attempt.input = Some(Input::Pipes);
    assert_eq!(student.flows_on_show(), [7, 7, 6, 1, 7, 6, 8]);
    assert_eq!(student.sheet().solved, [Task::Blanks, Task::Flow]);
    assert_eq!(student.types(&[7, 7, 6, 1, 7, 6, 7]).sheet().solved, [Task::Blanks]);
}

#[test]
fn the_solution_of_the_blanks_is_the_given_flow_and_not_the_best() {
    let student = Student::new(by_hand(["7", "4", "3", "", "4", "3", "8"]));
    assert_eq!(student.look(Some(Request::Solution)).0.pipes[3].flow(), Some(4));
    assert_eq!(student.sheet().inputs, [Input::Pipes, Input::Routes]);
    assert!(
        Student::new(by_hand(["7", "4", "3", "9", "4", "3", "8"]))
            .look(None)
            .1
            .heading
            .contains("breaks a rule")
    );
}

#[test]
fn a_tap_on_a_pipe_tells_it_from_its_twin() {
    let network = read("3 3\n1 2 5\n1 2 5\n2 3 9").unwrap().document.network.clone();
    let mut text = String::new();
    let taps = [Tapped::Node(0), Tapped::Node(1), Tapped::Pipe(1), Tapped::Pipe(2), Tapped::Node(2)];
    let texts = taps.map(|tapped| {
        text = extend_route(&network, Some(Goal::Greatest), &text, tapped);
        text.clone()
    });
    assert_eq!(texts, ["1", "1 2", "1 #2 2", "1 #2 2 3", "1 #2 2"]);
}

#[test]
fn a_cuts_value_is_marked_and_then_explained() {
    let mut student = Student::new(by_hand([""; 7]).apply(&[Edit::AddCut(vec![0, 2, 4])]).unwrap().0);
    for (typed, words) in [
        ("", "Give a value"),
        ("15", "comes back"),
        ("16", "taken off"),
        ("14", "C1: 7 + 8 − 1 = 14, so X is at most 14."),
    ] {
        student.attempt.values = vec![("C1".into(), typed.into())];
        assert!(student.says(Request::Check).contains(words) && student.is_right() == (typed == "14"));
    }
}

#[test]
fn hints_say_their_numbers() {
    let mut student = Student::of(LOOK);
    assert!(student.says(Request::Hint).ends_with("The lock on 2 → 4 means that it must carry exactly 4."));
    assert!(
        student.types(&[6, 0, 0, 4, 4]).says(Request::Nudge).contains("Node 2 has 2 more than it passes on.")
    );
    let lowering = student.types(&[6, 2, 2, 4, 4, 0, 4, 0, 4]).says(Request::Hint);
    assert!(lowering.ends_with("lower 4 → 6, raise 4 → 3 and lower 1 → 3 by 2."), "{lowering}");
}

#[test]
fn any_valid_proof_of_either_kind_is_accepted() {
    let passes = |text, task, nodes: &[usize]| Student::of(text).selects(task, nodes).is_right();
    let sets = [&[3, 4, 5][..], &[0, 1, 2], &[4, 5], &[2], &[]];
    assert_eq!(sets.map(|nodes| passes(LOOK, Task::Minimal, nodes)), [true, true, false, false, false]);
    assert!(!passes(LOOK, Task::Impossible, &[3, 4, 5]));
    assert_eq!(
        [&[1][..], &[2], &[0, 1, 3], &[3]].map(|nodes| passes(BLOCKED, Task::Impossible, nodes)),
        [true, true, true, false]
    );
    assert!(
        Student::of(BLOCKED)
            .selects(Task::Minimal, &[2, 3])
            .says(Request::Check)
            .contains("if there is a flow at all")
    );
}

#[test]
fn an_untouched_exercise_shows_nothing_of_the_answer_and_is_correct_only_if_nothing_can_flow() {
    for (document, goal, answer) in questions().into_iter().filter(|question| !question.0.has_given_flow()) {
        let student = Student { document, goal, answer, attempt: Attempt::default() };
        let (sketch, story) = student.look(None);
        let is_blocked = goal == Goal::Greatest
            && student.has_right_rate(goal, &vec![0; student.document.network().pipes().len()]);
        assert!(sketch.region.is_none() && story.tone != Tone::Right);
        assert_eq!(student.is_right(), is_blocked, "{goal:?} {:?}", student.document.network());
        assert!(sketch.pipes.iter().all(|pipe| matches!(pipe.carrying, Carrying::Blank | Carrying::Flow(0))
            && pipe.emphasis == Emphasis::Plain));
        assert_eq!(
            story.heading.contains("nothing to find"),
            goal != Goal::Greatest && student.document.network().forces_nothing()
        );
    }
}

#[test]
fn hints_alone_finish_an_exercise_with_two_way_pipes_and_decimals() {
    let mut finished = 0;
    for (seed, input) in (0..600).zip([Input::Pipes, Input::Routes].into_iter().cycle()) {
        let mut document = positioned(crate::samples::as_stated(seed));
        let Ok(mut flows) = crate::teach::suggest_flow(document.network(), document.goal(), seed) else {
            continue;
        };
        let network = document.network.clone();
        network.cancel_opposed(&mut flows);
        for pipe in network.listed_pipes().filter(|pipe| pipe % 4 != 1 && seed % 3 > 0) {
            document.set_given_net_flow(
                pipe,
                network.net_flow(pipe, |half| Some(flows[half])).map(|flow| network.amount(flow)),
            );
        }
        let mut student = Student::new(document);
        student.attempt.input = Some(input);
        let is_solved = student.answer.solution().is_some_and(|best| best.flow.x > 0);
        for task in student
            .sheet()
            .tasks
            .into_iter()
            .filter(|task| is_solved && matches!(task, Task::Blanks | Task::Flow))
        {
            student.finishes(task);
            assert!(student.is_right(), "{seed} {task:?}: {}", student.says(Request::Check));
            finished += 1;
        }
    }
    assert!(finished > 100, "{finished}");
}
