use super::*;
use crate::check_for;
use crate::figure::Emphasis;
use crate::teach::tests::{by_hand, plain, questions};

fn at(step: usize) -> Cursor {
    Cursor { step, probe: None, frame: 0 }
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

fn is_marked_backward(sketch: &Sketch) -> bool {
    sketch.pipes.iter().any(|pipe| pipe.emphasis == Emphasis::Backward)
}

#[test]
fn the_methods_runs_balance_and_find_the_least_x() {
    for (document, goal, answer) in questions()
        .into_iter()
        .filter(|(document, goal, _)| *goal == Goal::Least && document.network().net_demand() == 0)
    {
        let (network, method) = (document.network(), Method::new(document.network()));
        let lesson = Lesson::new(&document, goal, &answer, &method);
        let x = answer.solution().map(|solution| solution.flow.x);
        assert_eq!((method.least(), lesson.steps.len()), (x, 10));
        assert!(method.probes().iter().all(|&(limit, is_enough)| is_enough == x.is_some_and(|x| limit >= x)));
        let held = balances(&lesson.show(at(2)).0).into_iter().enumerate();
        assert_eq!(held.map(|(node, held)| held - network.demand(node)).collect::<Vec<_>>(), method.surplus);

        let mut runs = [6, 7, 10].map(|step| lesson.show(at(step)).0).to_vec();
        for (probe, &(_, is_enough)) in method.probes().iter().enumerate() {
            let show = |frame| lesson.show(Cursor { step: 7, probe: Some(probe), frame });
            let frames = show(0).1.page.unwrap().frames;
            runs.extend((0..frames).map(|frame| show(frame).0));
            assert_eq!(
                balances(runs.last().unwrap()).iter().map(|&held| held.max(0) as u64).sum::<u64>()
                    == method.need,
                is_enough
            );
            assert_eq!(show(frames - 1).1.text.contains("too small"), !is_enough && x.is_some());
        }
        assert!(runs.iter().all(|run| balances(run)[..network.node_count()].iter().all(|&held| held == 0)));
        let verdict = x.map_or("impossible".to_owned(), |x| format!("X = {x}"));
        assert!([7, 10].iter().all(|&step| lesson.show(at(step)).1.text.contains(&verdict)));
    }
}

#[test]
fn every_lesson_ends_at_a_right_answer_in_short_steps_with_its_nodes_in_place() {
    for (document, goal, answer) in questions() {
        let (network, method) = (document.network(), Method::new(document.network()));
        let lesson = Lesson::new(&document, goal, &answer, &method);
        let steps: Vec<_> = (1..=lesson.steps.len()).map(|step| lesson.show(at(step))).collect();
        for (sketch, story) in &steps {
            assert!(document.points().iter().zip(&sketch.nodes).all(|(&at, node)| at == node.at));
            assert!((1..=3).contains(&(story.text.matches(". ").count() + 1)), "{}", story.text);
        }
        let is_veiled = |step: usize| steps[step].1.page.as_ref().unwrap().is_veiled;
        assert!(is_veiled(0) && !is_veiled(steps.len() - 1));
        if let Some(best) = answer.solution().filter(|_| goal != Goal::Any || network.net_demand() == 0) {
            let sketch = &steps[if goal == Goal::Least { 8 } else { steps.len() - 1 }].0;
            let flows: Vec<i64> = sketch.pipes.iter().map(|pipe| pipe.flow().unwrap()).collect();
            let x = if goal == Goal::Any {
                crate::check::validate_flows(network, &flows).unwrap()
            } else {
                best.flow.x
            };
            let output: String = flows.iter().map(|flow| format!(" {flow}")).collect();
            assert_eq!(check_for(network, goal, format!("{x}{output}")), Ok(()));
        }
    }
}

#[test]
fn the_greedy_examples_take_flow_back() {
    for text in [
        include_str!("../../../www/examples/05-greedy.json"),
        include_str!("../../../www/examples/13-first-maximum.json"),
    ] {
        let document = crate::read(text).unwrap().document;
        let (goal, method) = (document.goal(), Method::new(document.network()));
        let answer = crate::solve_for(document.network(), goal).unwrap();
        let lesson = Lesson::new(&document, goal, &answer, &method);
        let place = |count| {
            if goal == Goal::Least { Cursor { step: 6, probe: Some(0), frame: count } } else { at(count) }
        };
        assert!((0..12).any(|count| is_marked_backward(&lesson.show(place(count)).0)));
    }
}

#[test]
fn the_lesson_for_the_greatest_x_starts_from_a_given_flow() {
    let document = by_hand(["7", "4", "3", "4", "4", "3", "8"]);
    let (answer, method) =
        (crate::solve_for(document.network(), Goal::Greatest).unwrap(), Method::new(document.network()));
    let lesson = Lesson::new(&document, Goal::Greatest, &answer, &method);
    for (step, words) in
        [(2, "X = 11"), (3, "S → B → D ← A → C → T"), (4, "only to nodes S, B and D"), (5, "7 + 8 − 1 = 14")]
    {
        assert!(plain(&lesson.show(at(step)).1.text).contains(words), "{step}");
    }
    assert_eq!(lesson.place(at(99)).step, 5);
}

#[test]
fn a_large_networks_finished_runs_are_maximum_flows_as_dinics_are() {
    let rows = (1..700).map(|node| format!("{node} {} {} 5000\n", node + 1, node * 37 % 101));
    let document = crate::read(format!("700 699 1 700\n{}", rows.collect::<String>())).unwrap().document;
    let (answer, method) = (crate::solve(document.network()), Method::new(document.network()));
    for limit in [0, 99, 100, method.need] {
        assert_eq!(method.finish(limit).value, method.watch(limit).after(usize::MAX).0.value);
    }
    let lesson = Lesson::new(&document, Goal::Least, &answer, &method);
    assert!(balances(&lesson.show(at(7)).0)[..700].iter().all(|&held| held == 0));
    assert!(lesson.show(at(10)).1.text.contains("X = 100"));
}
