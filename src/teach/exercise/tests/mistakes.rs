//! Wrong work earns nothing, and is told what kind of wrong it is.

use super::super::verdict::{Gap, Mistake, Obstacle};
use super::*;

const TWO_ROADS: &str = "from,to,capacity,cost\ns,a,4,1\ns,b,4,3\na,m,9,0\nb,m,9,0\nm,t,5,1";

fn checked(student: &Student) -> Verdict {
    student.step(Submission::Check)
}

fn obstacle(student: &mut Student, route: &str, amount: &str) -> Obstacle {
    (student.attempt.route, student.attempt.amount) = (route.into(), amount.into());
    let Verdict::NotSent { obstacle } = student.step(Submission::Send) else { panic!("{route} was sent") };
    obstacle
}

#[test]
fn a_flow_is_wrong_for_a_broken_rule_then_for_its_x_and_then_for_its_cost() {
    let mut student = Student::of(TWO_ROADS);
    student.attempt.task = Some(Task::Cheapest);
    assert_eq!(checked(&student), Gap::NoFlows.into());
    let mut verdict = |flows: [i64; 5]| {
        student.attempt.cheapest = student.as_typed(&flows);
        checked(&student)
    };
    assert!(matches!(verdict([4, 1, 4, 0, 5]), Verdict::Wrong { mistake: Mistake::Flow(_) }));
    assert_eq!(verdict([4, 0, 4, 0, 4]), Mistake::NotBest.into());
    assert_eq!(verdict([3, 2, 3, 2, 5]), Mistake::Dearer.into());
    assert_eq!(verdict([4, 1, 4, 1, 5]), Verdict::Right { task: Task::Cheapest });
}

#[test]
fn loops_change_the_flow_that_was_found_within_their_room() {
    let mut student = Student::of(TWO_ROADS);
    student.types(&[1, 4, 1, 4, 5]);
    (student.attempt.task, student.attempt.input) = (Some(Task::Cheapest), Some(Input::Loops));
    assert!(matches!(obstacle(&mut student, "s a m b s", "4"), Obstacle::NoRoom(..)));
    assert!(matches!(obstacle(&mut student, "s a m a s", "1"), Obstacle::NodeTwice(_)));
    student.sends("s a m b s", "2").unwrap();
    assert_eq!((student.flows_on_show(), checked(&student)), (vec![3, 2, 3, 2, 5], Mistake::Dearer.into()));
    student.sends("m b s a m", "1").unwrap();
    assert!(student.is_right());
}

#[test]
fn a_step_of_a_loop_takes_back_from_the_dearest_pipe() {
    let mut student =
        Student::of("from,to,capacity,cost\ns,a,2,1\ns,a,2,7\ns,b,4,2\na,m,9,0\nb,m,9,0\nm,t,4,0");
    student.types(&[2, 2, 0, 4, 0, 4]);
    (student.attempt.task, student.attempt.input) = (Some(Task::Cheapest), Some(Input::Loops));
    student.sends("s b m a s", "2").unwrap();
    assert_eq!(student.flows_on_show(), [2, 0, 2, 2, 2, 4]);
}

#[test]
fn no_path_takes_x_below_0() {
    let mut student = Student::of("2 3 1 2\n1 2 0 9\n2 1 0 9\n1 1 1 1");
    student.attempt.input = Some(Input::Routes);
    student.attempt.start = Some(student.as_typed(&[2, 0, 1]));
    assert_eq!(obstacle(&mut student, "2 1", "3"), Obstacle::BelowZero(2.into()));
    student.sends("2 1", "2").unwrap();
    assert!(student.is_right());
}

#[test]
fn a_path_with_a_limit_is_shown_that_pipe() {
    let mut student = Student::of("from,to,capacity\ns,a,inf\na,t,4\na,b,inf\nb,t,inf");
    (student.attempt.task, student.attempt.route) = (Some(Task::Unlimited), "s a t".into());
    assert_eq!(checked(&student), Mistake::Limited(1, false).into());
}

#[test]
fn only_tasks_that_the_network_could_need_are_offered() {
    let tasks = |text: &str| Student::of(text).sheet().tasks;
    assert!(
        !Student::of("# goal: any\nfrom,to,lower,upper\ns,t,1,4").sheet().inputs.contains(&Input::Routes)
    );
    assert_eq!(tasks("from,to,capacity\ns,t,4"), [Task::Flow, Task::Maximal]);
    assert_eq!(tasks("# goal: any\nfrom,to,lower,upper\ns,t,1,inf"), [Task::Flow, Task::Impossible]);
    assert_eq!(tasks("from,to,lower,upper\ns,t,1,inf"), [Task::Flow, Task::Minimal, Task::Impossible]);
}

#[test]
fn the_hints_on_a_proof_fit_its_task() {
    let hint = |text, task, nodes: &[usize], request| {
        let mut student = Student::of(text);
        student.selects(task, nodes).attempt.sum.clear();
        student.says(request)
    };
    assert!(hint(BLOCKED, Task::Impossible, &[], Request::Nudge).contains("more is forced in"));
    assert!(hint(BLOCKED, Task::Minimal, &[], Request::Hint).contains("no best X to prove"));
    assert!(hint(LOOK, Task::Impossible, &[], Request::Hint).contains("this network has a flow"));
    let sums = "8 must enter, at most 2 can leave. The difference is 6.";
    assert!(hint(LOOK, Task::Minimal, &[3, 4, 5], Request::Hint).ends_with(sums));
}

#[test]
fn a_hint_on_blanks_starts_at_an_inner_node_with_one_of_them() {
    let student = Student::of("from,to,capacity,given flow\na,t,9,\ns,a,9,4\ns,t,9,2");
    assert_eq!(student.look(None).1.status, "1 blank left.");
    assert!(student.says(Request::Nudge).contains("Look at node a."));
}

#[test]
fn a_right_flow_is_praised_for_its_goal() {
    let praise =
        |goal| Student::of(&format!("# goal: {goal}\n2 1 1 2\n1 2 2 5")).types(&[2]).says(Request::Check);
    assert!(praise("least").contains("X = 2 is minimal") && !praise("any").contains("X ="));
}
