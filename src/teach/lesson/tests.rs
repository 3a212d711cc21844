use strum::VariantArray;

use super::*;
use crate::check_for;
use crate::figure::{Emphasis, PipeRole, positioned};
use crate::geometry::crosses;
use crate::maxflow::Method;
use crate::teach::tests::{by_hand, plain, questions};

type Shown = (Sketch, Story);

struct Class {
    document: Document,
    goal: Goal,
    answer: Answer,
    workings: Workings,
    choices: Choices,
}

impl Class {
    fn new((document, goal, answer): (Document, Goal, Answer)) -> Self {
        Self { document, goal, answer, workings: Workings::default(), choices: Choices::default() }
    }

    fn on(document: Document, goal: Goal) -> Self {
        let answer = crate::solve_for(document.network(), goal).unwrap();
        Self::new((positioned(document), goal, answer))
    }

    fn of(text: &str) -> Self {
        let document = crate::read(text).unwrap().document;
        Self::on(document.clone(), document.goal())
    }

    fn lesson(&self) -> Lesson<'_> {
        Lesson::new(&self.document, self.goal, &self.answer, &self.workings, &self.choices)
    }

    fn at(&self, step: usize) -> Shown {
        self.lesson().show(Cursor::at(step), Look::Pipes)
    }

    /// All that Next leads through from a place.
    fn from(&self, start: Cursor) -> Vec<(Cursor, Shown)> {
        let lesson = self.lesson();
        let shown = |cursor| (cursor, lesson.show(cursor, Look::Pipes));
        std::iter::successors(Some(shown(start)), |(_, last)| page(last).next.map(shown)).take(500).collect()
    }

    fn walk(&self) -> Vec<Shown> {
        self.from(Cursor::at(1)).into_iter().map(|place| place.1).collect()
    }

    /// The frames of one test of the search.
    fn watch(&self, test: usize) -> Vec<Shown> {
        let places = self.from(Cursor { step: 7, beat: Some(test), frame: Some(0) }).into_iter();
        places.take_while(|place| place.0.frame.is_some()).map(|place| place.1).collect()
    }

    fn pick(&mut self, mut cursor: Cursor, names: &str) -> Cursor {
        for name in names.split(' ') {
            let node = self.document.network().find(name).unwrap();
            (self.choices, cursor) = self.lesson().pick(cursor, Tapped::Node(node));
        }
        cursor
    }
}

fn page(shown: &Shown) -> &Page {
    shown.1.page.as_ref().unwrap()
}

fn words(shown: &Shown) -> String {
    plain(&format!("{}. {}", shown.1.heading, shown.1.text))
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

const FIRST_MAXIMUM: &str = include_str!("../../../www/examples/10-first-maximum.json");
const BAD_CHOICE: &str = include_str!("../../../www/examples/11-bad-choice.json");

#[test]
fn the_searchs_runs_balance_and_find_the_least_x() {
    for class in questions().into_iter().map(Class::new) {
        let (network, lesson) = (class.document.network(), class.lesson());
        if !lesson.plan.has(Step::Search) {
            continue;
        }
        let (reduction, x) = (lesson.board.reduction, class.answer.solution().map(|best| best.flow.x));
        assert_eq!(reduction.least(), x);
        assert!(
            reduction.probes().iter().all(|&(limit, is_enough)| is_enough == x.is_some_and(|x| limit >= x))
        );
        if lesson.plan.has(Step::Advance) {
            let held = balances(&class.at(2).0).into_iter().enumerate();
            assert!(
                held.map(|(node, held)| held - network.demand(node)).eq(reduction.surplus.iter().copied())
            );
        }
        let mut runs = [6, 7, 10].map(|step| class.at(step)).to_vec();
        for (test, &(_, is_enough)) in reduction.probes().iter().enumerate() {
            runs.extend(class.watch(test));
            let last = runs.last().unwrap();
            let arrived: i64 = balances(&last.0).iter().map(|&held| held.max(0)).sum();
            assert_eq!(arrived as u64 == reduction.need, is_enough);
            assert_eq!(last.1.text.contains("too small"), !is_enough && x.is_some());
        }
        assert!(
            runs.iter().all(|run| balances(&run.0)[..network.node_count()].iter().all(|&held| held == 0))
        );
        let verdict = x.map_or("impossible".to_owned(), |x| format!("X = {x}"));
        assert!([7, 10].iter().all(|&step| class.at(step).1.text.contains(&verdict)));
    }
}

#[test]
fn every_lesson_ends_at_a_right_answer_in_short_steps_with_its_nodes_in_place() {
    for (count, mut class) in questions().into_iter().map(Class::new).enumerate() {
        class.choices.method = Method::VARIANTS[count % 4];
        let (network, goal, steps) = (class.document.network(), class.goal, class.walk());
        for (sketch, story) in &steps {
            assert!(class.document.points().iter().zip(&sketch.nodes).all(|(&at, node)| at == node.at));
            assert!((1..=3).contains(&(story.text.matches(". ").count() + 1)), "{}", story.text);
        }
        let last = steps.last().unwrap();
        assert!(page(&steps[0]).is_veiled && !page(last).is_veiled && page(last).next.is_none());
        let Some(best) = class.answer.solution() else { continue };
        let sketch = if goal == Goal::Least && !network.has_costs() { class.at(9).0 } else { last.0.clone() };
        let flows: Vec<i64> = sketch.pipes.iter().map(|pipe| pipe.flow().unwrap()).collect();
        let x = crate::check::validate_flows(network, &flows).unwrap();
        assert!(goal == Goal::Any || x == best.flow.x);
        let output: String = flows.iter().map(|flow| format!(" {flow}")).collect();
        let claim = if best.prices().is_some() == network.has_costs() {
            format!("{x}{output}")
        } else {
            "Unbounded".to_owned()
        };
        assert_eq!(check_for(network, goal, claim), Ok(()));
    }
}

#[test]
fn next_always_says_something_new_and_back_undoes_it() {
    for class in questions().into_iter().map(Class::new) {
        let places = class.from(Cursor::at(1));
        let mut said: Vec<String> = places.iter().map(|place| words(&place.1)).collect();
        assert!(places.windows(2).all(|pair| page(&pair[1].1).previous == Some(pair[0].0)));
        if class.document.network().forces_nothing() {
            assert!(said.iter().all(|words| !words.contains("feed")), "{said:?}");
        }
        said.sort();
        assert!(said.windows(2).all(|pair| pair[0] != pair[1]), "{said:?}");
    }
}

#[test]
fn steps_that_a_network_does_not_need_are_skipped_and_the_rest_keep_their_numbers() {
    let unmet = Class::of("from,to,min,max\ns,a,0,5\na,t,0,5\n\nnode,demand\na,3");
    let free = Class::of("3 2\n1 2 4 0\n2 3 4 0");
    for class in [unmet, free] {
        assert_eq!(page(&class.at(1)).steps, [1, 9]);
        assert_eq!([2, 6, 10].map(|step| class.lesson().place(Cursor::at(step)).step), [9; 3]);
    }
}

#[test]
fn the_added_pipes_of_each_example_cross_little() {
    for document in crate::samples::known().into_iter().filter(|document| !document.title.is_empty()) {
        let class = Class::on(document, Goal::Least);
        if !class.lesson().plan.has(Step::Test) {
            continue;
        }
        let Sketch { nodes, pipes, .. } = class.at(6).0;
        let line =
            |drawn: &crate::figure::SketchPipe| (nodes[drawn.pipe.from()].at, nodes[drawn.pipe.to()].at);
        let added = pipes.iter().enumerate().filter(|(_, drawn)| drawn.role == PipeRole::Helper);
        let crossings: usize = added
            .clone()
            .map(|(index, one)| pipes[..index].iter().filter(|other| crosses(line(one), line(other))).count())
            .sum();
        assert!(crossings <= 2.max(added.count() / 3), "{crossings} in {}", class.document.title);
    }
}

#[test]
fn the_greedy_networks_take_flow_back() {
    let greedy = Class::of(include_str!("../../../tests/networks/greedy.json"));
    for steps in [greedy.watch(0), Class::of(FIRST_MAXIMUM).walk()] {
        let undoing =
            steps.iter().find(|shown| shown.0.pipes.iter().any(|pipe| pipe.emphasis == Emphasis::Backward));
        assert!(words(undoing.unwrap()).contains("runs against a pipe"));
    }
}

#[test]
fn a_bad_choice_of_paths_needs_200_and_a_good_one_2() {
    let mut class = Class::of(BAD_CHOICE);
    class.choices.method = Method::FordFulkerson;
    let steps = class.walk();
    let counts: Vec<&str> = page(steps.last().unwrap()).counts.iter().map(|count| &count.1[..]).collect();
    assert_eq!(counts, ["200", "2", "2", "2"]);
    assert!(steps.iter().any(|shown| words(shown).contains("It takes 192 more, and X rises to 200")));
}

#[test]
fn each_method_takes_the_paths_that_it_is_named_for() {
    // A thin pipe straight to the sink, a middling way of three pipes that comes first, and a wide one of two.
    let text = "from,to,capacity\ns,a,3\na,b,3\nb,t,3\ns,c,9\nc,t,9\ns,t,1";
    for (method, first) in [
        (Method::FordFulkerson, "s → a → b → t has"),
        (Method::EdmondsKarp, "s → t has"),
        (Method::Widest, "s → c → t has"),
        (Method::Dinic, "t is at level 1"),
    ] {
        let mut class = Class::of(text);
        class.choices.method = method;
        assert!(words(&class.at(3)).contains(first), "{}", words(&class.at(3)));
        assert!(class.walk()[1..].iter().all(|shown| {
            page(shown).code.iter().filter(|line| line.is_current).count()
                == usize::from(page(shown).counts.is_empty())
        }));
    }
}

#[test]
fn the_lesson_goes_on_from_the_path_that_the_class_chooses() {
    let mut class = Class::of(BAD_CHOICE);
    let half = class.pick(Cursor::at(2), "b a");
    assert!(words(&class.lesson().show(half, Look::Pipes)).contains("No arc leads from b to a"));
    let cursor = class.pick(half, "s a b t");
    assert_eq!(cursor, Cursor::at(3));
    assert!(words(&class.at(3)).contains("Your path s → a → b → t has room for 1"));
    let cursor = class.pick(Cursor { beat: Some(1), ..cursor }, "b a t");
    assert!(cursor == Cursor::at(4) && words(&class.at(4)).contains("takes back the 1"));
    assert!(
        words(class.walk().last().unwrap())
            .contains("X = 200. But the choice decides how many paths it takes. With your choices it took 4")
    );
}

#[test]
fn the_lesson_for_the_greatest_x_starts_from_a_given_flow() {
    let class = Class::on(by_hand(["7", "4", "3", "4", "4", "3", "8"]), Goal::Greatest);
    for (step, said) in
        [(2, "X = 11"), (3, "S → B → D → A → C → T"), (4, "only nodes S, B and D"), (5, "7 + 8 − 1 = 14")]
    {
        assert!(words(&class.at(step)).contains(said), "{step}");
    }
    assert_eq!(class.lesson().place(Cursor::at(99)).step, 6);
}

#[test]
fn a_large_networks_finished_runs_are_maximum_flows_as_dinics_are() {
    let rows = (1..700).map(|node| format!("{node} {} {} 5000\n", node + 1, node * 37 % 101));
    let class = Class::of(&format!("700 699 1 700\n{}", rows.collect::<String>()));
    let reduction = class.lesson().board.reduction;
    for limit in [0, 99, 100, reduction.need] {
        assert_eq!(
            reduction.finish(limit).value,
            reduction.watch(limit, Vec::new()).after(usize::MAX).0.value
        );
    }
    assert!(balances(&class.at(7).0)[..700].iter().all(|&held| held == 0));
    assert!(class.at(10).1.text.contains("X = 100"));
}

#[test]
fn each_loop_of_a_lesson_saves_what_it_says_and_the_prices_end_it() {
    let class = Class::of(include_str!("../../../www/examples/22-transport.json"));
    let steps = class.walk();
    let network = class.document.network();
    let costs: Vec<i128> = steps
        .iter()
        .filter(|shown| {
            ["What does it cost?", "The prices prove it"].contains(&&shown.1.heading[..])
                || shown.1.heading.ends_with("is sent") && shown.1.heading.starts_with("Loop")
        })
        .map(|(sketch, story)| {
            let flows: Vec<i64> = sketch.pipes.iter().map(|pipe| pipe.flow().unwrap()).collect();
            assert!(crate::check::validate_flows(network, &flows).is_ok());
            assert!(story.text.contains(&network.cost_of(&flows).to_string()), "{}", story.text);
            network.cost_of(&flows)
        })
        .collect();
    let [falling @ .., last] = &costs[..] else { panic!() };
    assert!(falling.len() > 1 && falling.is_sorted_by(|one, next| one > next) && *last == 235, "{costs:?}");
    assert!(steps.last().unwrap().0.nodes.iter().all(|node| node.price.is_some()));
}
