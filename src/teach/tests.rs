use super::advice::{self, Advice};
use super::attempt::{Request, Task};
use super::*;
use crate::document::Document;
use crate::figure::{Carrying, Emphasis, Sketch, positioned};
use crate::model::Answer;
use crate::{check, read, samples, solve};

fn documents() -> Vec<Document> {
    let generated = (0..90).map(|seed| generate(seed, 1 + seed as usize % 3).unwrap());
    let known = [samples::files("tests/cases"), samples::files("www/examples")].concat();
    known.into_iter().chain((0..150).map(samples::sparse)).chain(generated).map(positioned).collect()
}

/// What each node receives minus what it sends, in a picture whose flows are all within their bounds.
fn balances(sketch: &Sketch) -> Vec<i64> {
    let mut held = vec![0; sketch.nodes.len()];
    for drawn in &sketch.pipes {
        let flow = drawn.flow().unwrap();
        assert!((drawn.pipe.lower..=drawn.pipe.upper).contains(&(flow as u64)));
        held[drawn.pipe.to()] += flow;
        held[drawn.pipe.from()] -= flow;
    }
    held
}

#[test]
fn the_lesson_ends_at_the_solvers_answer_and_every_step_balances() {
    for document in documents() {
        let (network, answer, method) =
            (document.network(), solve(document.network()), Method::new(document.network()));
        let show =
            |number, probe, frame| step(&document, &answer, &method, Cursor { step: number, probe, frame });
        let x = answer.solution().map(|solution| solution.flow.x);
        assert_eq!(method.least(), x);
        assert!(method.probes().iter().all(|&(limit, is_enough)| is_enough == x.is_some_and(|x| limit >= x)));
        let held = balances(&show(2, None, 0).0).into_iter().enumerate();
        assert_eq!(held.map(|(node, held)| held - network.demand(node)).collect::<Vec<_>>(), method.surplus);

        let mut runs = vec![show(6, None, 0).0, show(7, None, 0).0, show(10, None, 0).0];
        for (probe, &(_, is_enough)) in method.probes().iter().enumerate() {
            let frames = show(7, Some(probe), 0).1.frames;
            runs.extend((0..frames).map(|frame| show(7, Some(probe), frame).0));
            assert_eq!(balances(runs.last().unwrap())[method.super_sink()] as u64 == method.need, is_enough);
        }
        assert!(runs.iter().all(|run| balances(run)[..network.node_count()].iter().all(|&held| held == 0)));

        let flows: Vec<String> =
            show(8, None, 0).0.pipes.iter().map(|pipe| pipe.flow().unwrap().to_string()).collect();
        assert_eq!(check(network, format!("{}\n{}", x.unwrap_or(0), flows.join(" "))).is_ok(), x.is_some());
        let shortcut = method.shortcut();
        assert_eq!((shortcut.stuck == 0).then_some(shortcut.left), x);
        for number in 1..=10 {
            assert!(
                document.points().iter().zip(&show(number, None, 0).0.nodes).all(|(&at, node)| at == node.at)
            );
        }
    }
}

#[test]
fn the_greedy_example_takes_flow_back() {
    let document = read(include_str!("../../www/examples/05-greedy.json")).unwrap().document;
    let (answer, method) = (solve(document.network()), Method::new(document.network()));
    let frame = |frame| step(&document, &answer, &method, Cursor { step: 6, probe: Some(0), frame });
    assert!(
        (0..frame(0).1.frames).any(|index| frame(index)
            .0
            .pipes
            .iter()
            .any(|pipe| pipe.emphasis == Emphasis::Backward))
    );
}

fn attempt(task: Task, flows: &[i64], nodes: &[usize], request: Option<Request>) -> Attempt {
    Attempt {
        task,
        flows: flows.iter().copied().map(Some).collect(),
        nodes: nodes.to_vec(),
        pasted: None,
        request,
    }
}

#[test]
fn following_the_hints_solves_the_exercise() {
    for document in documents() {
        let answer = solve(document.network());
        let mut flows: Vec<i64> = document.network().pipes().iter().map(|pipe| pipe.lower as i64).collect();
        let mut rounds = 0;
        while let Advice::Mend(_, _, Ok(detour)) = advice::on_flow(document.network(), &flows) {
            for (pipe, is_lowered) in detour.pipes {
                flows[pipe] += if is_lowered { -detour.amount } else { detour.amount } as i64;
            }
            rounds += 1;
            assert!(rounds < 100, "the hints go round in circles");
        }
        let verdict = exercise(&document, &answer, &attempt(Task::Flow, &flows, &[], Some(Request::Check))).1;
        let ends =
            [advice::on_flow(document.network(), &flows) == Advice::HandIn, verdict.tone == Tone::Right];
        assert_eq!(ends, [answer.solution().is_some(); 2]);
    }
}

#[test]
fn hints_and_steps_say_their_numbers() {
    let [look, blocked] = ["own_look", "sgu176_sample2"].map(|name| {
        positioned(read(std::fs::read(format!("tests/cases/{name}.txt")).unwrap()).unwrap().document)
    });
    let plain = |story: Story| story.text.replace('\u{1}', "");
    let hint = |flows: &[i64], request| {
        plain(exercise(&look, &solve(look.network()), &attempt(Task::Flow, flows, &[], Some(request))).1)
    };
    assert_eq!(hint(&[], Request::Hint), "The lock on 2 → 4 means that it must carry exactly 4.");
    let nudge = hint(&[6, 0, 0, 4, 4], Request::Nudge);
    assert_eq!(nudge, "Node 2 has 2 more than it passes on. Change the pipes that meet there.");
    let lowering = hint(&[6, 2, 2, 4, 4, 0, 4, 0, 4], Request::Hint);
    assert!(lowering.ends_with("lower 4 → 6, raise 4 → 3 and lower 1 → 3 by 2."), "{lowering}");
    for (document, verdict) in [(look, "X = 6"), (blocked, "impossible")] {
        let (answer, method) = (solve(document.network()), Method::new(document.network()));
        let words = |number| {
            plain(step(&document, &answer, &method, Cursor { step: number, probe: None, frame: 0 }).1)
        };
        assert!(words(7).contains(verdict) && words(10).contains(verdict));
    }
}

#[test]
fn any_valid_proof_of_either_kind_is_accepted() {
    let tone = |text: &str, task, nodes: &[usize]| {
        let document = read(text).unwrap().document;
        exercise(&document, &solve(document.network()), &attempt(task, &[], nodes, Some(Request::Check)))
            .1
            .tone
    };
    let (look, blocked) = (
        include_str!("../../tests/cases/own_look.txt"),
        include_str!("../../tests/cases/sgu176_sample2.txt"),
    );
    assert_eq!(
        [&[3, 4, 5][..], &[0, 1, 2], &[4, 5], &[2], &[]]
            .map(|nodes| tone(look, Task::Minimal, nodes) == Tone::Right),
        [true, true, false, false, false]
    );
    assert_eq!(tone(look, Task::Impossible, &[3, 4, 5]), Tone::Wrong);
    assert_eq!(
        [&[1][..], &[2], &[0, 1, 3], &[3]].map(|nodes| tone(blocked, Task::Impossible, nodes) == Tone::Right),
        [true, true, true, false]
    );
}

#[test]
fn hints_leave_a_right_proof_alone_and_mend_a_wrong_one() {
    let document = read(include_str!("../../tests/cases/sgu176_sample2.txt")).unwrap().document;
    let ask = |task, nodes: &[usize], request| {
        exercise(&document, &solve(document.network()), &attempt(task, &[], nodes, Some(request))).1.text
    };
    assert!(ask(Task::Impossible, &[1], Request::Hint).contains("This set will do"));
    assert_eq!(ask(Task::Impossible, &[], Request::Hint), "Try adding node 3.");
    assert!(ask(Task::Minimal, &[2, 3], Request::Check).contains("if there is a flow at all"));
}

#[test]
fn an_untouched_exercise_shows_nothing_of_the_answer() {
    for document in documents() {
        let (sketch, story) =
            exercise(&document, &solve(document.network()), &attempt(Task::Flow, &[], &[], None));
        assert!(sketch.region.is_none() && story.text.is_empty());
        assert!(
            sketch
                .pipes
                .iter()
                .all(|pipe| pipe.carrying == Carrying::Blank && pipe.emphasis == Emphasis::Plain)
        );
    }
}

#[test]
fn generated_exercises_keep_their_promises() {
    for level in 1..=3 {
        let mut impossible = 0;
        for seed in 0..100 {
            let document = generate(seed, level).unwrap();
            assert_eq!(document, generate(seed, level).unwrap());
            match solve(document.network()) {
                Answer::Solved(solution) => {
                    assert!(
                        solution.flow.x > 0
                            && (level == 1 || solution.flow.x != Method::new(document.network()).need)
                    );
                }
                _ => impossible += 1,
            }
        }
        assert!((8..35).contains(&impossible));
    }
}

#[test]
fn reasons_state_their_sums() {
    let words = |text: &str, rate: u64| {
        let document = read(text).unwrap().document;
        let answer = crate::solve_at(document.network(), crate::Rate::Exactly(rate)).unwrap();
        super::answer(&document, crate::Goal::Least, &answer)
            .1
            .text
            .replace('\u{1}', "")
            .replace('\u{a0}', " ")
    };
    let look = include_str!("../../tests/cases/own_look.txt");
    let floor = "Must-fill pipes bring 4 + 4 = 8 into nodes 4, 5 and 6. At most 2 can leave again, so the sink has to take at least 8 − 2 = 6.";
    assert_eq!(words(look, 6), floor);
    assert_eq!(words(look, 9), "At most 8 can leave node 1, so that is all the source can produce.");
    assert_eq!(
        words("3 2\n1 2 1 0\n2 3 5 1", 0),
        "5 units must leave node 2, and only 1 can enter: 4 units are missing."
    );
}
