use super::*;
use crate::document::TaskName::{self, *};

const FIRST_MAXIMUM: &str = include_str!("../../../../www/examples/10-first-maximum.json");

fn set(mut document: Document, marks: &[(TaskName, u64)]) -> Student {
    document.homework.marks = marks.to_vec();
    Student::new(document)
}

#[test]
fn the_marks_choose_the_tasks_and_the_ways_to_do_them() {
    let sheet = |marks: &[(TaskName, u64)]| set(read(FIRST_MAXIMUM).unwrap().document, marks).sheet();
    let by_paths = sheet(&[(Routes, 4), (Maximal, 2), (Impossible, 3), (Cuts, 1)]);
    assert_eq!((by_paths.tasks, by_paths.inputs), (vec![Task::Flow, Task::Maximal], vec![Input::Routes]));
    assert_eq!(by_paths.marks, [(Routes, 4), (Maximal, 2)]);
    assert_eq!(sheet(&[(Flow, 1)]).inputs, [Input::Pipes, Input::Routes]);
    assert_eq!(sheet(&[(Maximal, 1)]).tasks, [Task::Maximal]);
    assert_eq!(sheet(&[]).inputs, [Input::Pipes, Input::Routes, Input::Output]);
}

#[test]
fn every_task_that_can_be_set_can_be_done_when_it_is_set_alone() {
    let mut done = Vec::new();
    for (document, goal, answer) in questions().into_iter().step_by(3) {
        for name in Exercise::new(&document, goal, &answer, &Attempt::default()).settable() {
            let mut student = set(Document { goal, ..document.clone() }, &[(name, 1)]);
            for task in student.sheet().tasks {
                student.attempt.task = Some(task);
                if student.sheet().entry == Entry::Start {
                    student.finishes(task);
                    student.attempt.start = Some(student.attempt.flows.clone());
                }
                student.finishes(task);
            }
            assert!(
                student.is_right(),
                "{name:?} {goal:?}: {} {:?}",
                student.says(Request::Check),
                document.network()
            );
            done.push(name);
        }
    }
    assert!(<TaskName as strum::VariantArray>::VARIANTS.iter().all(|name| done.contains(name)));
}

#[test]
fn the_student_adds_the_cut_up_and_is_not_told_its_value_before() {
    let mut student = Student::of("from,to,capacity\ns,a,17\ns,b,14\na,t,12\nb,t,19");
    student.selects(Task::Maximal, &[0]);
    for (typed, said) in [("", "Add your set up"), ("30", "not what this set adds up to"), ("31", "X ≤ 31")]
    {
        student.attempt.sum = typed.into();
        let (sketch, story) = student.look(None);
        let words = student.says(Request::Check) + &story.status + &sketch.region.unwrap().caption;
        assert!(words.contains(said) && words.contains("31") == (typed == "31"), "{words}");
    }
    assert!(student.selects(Task::Maximal, &[0, 1]).is_right());
    student.attempt.sum = "25".into();
    assert!(!student.is_right());
}
