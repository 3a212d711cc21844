use super::suggest::is_trap;
use super::*;
use crate::document::{Document, Edit};
use crate::figure::positioned;
use crate::model::{Answer, Goal};
use crate::random::Random;
use crate::{read, samples, solve, solve_for};

pub(super) const GOALS: [Goal; 3] = [Goal::Least, Goal::Greatest, Goal::Any];

/// Known, random and generated networks, each with every goal that it can have.
pub(super) fn questions() -> Vec<(Document, Goal, Answer)> {
    let generated =
        (0..90).map(|seed| generate(seed, 1 + seed as usize % 3, GOALS[seed as usize / 30]).unwrap());
    let with_demands = (0..60).map(|seed| {
        let (mut document, mut random) = (samples::sparse(1000 + seed), Random(seed));
        let network = document.network_mut();
        for demand in [2, if seed % 10 == 0 { -1 } else { -2 }] {
            network.set_demand(random.below(network.node_count()), demand).unwrap();
        }
        document
    });
    let documents = samples::known()
        .into_iter()
        .chain((0..150).map(samples::sparse))
        .chain(with_demands)
        .chain((0..80).map(samples::with_costs))
        .chain(generated)
        .map(positioned);
    let asked = |document: Document| {
        let goals = GOALS.into_iter().filter(|&goal| goal == Goal::Any || document.network().has_ends());
        goals
            .map(|goal| (document.clone(), goal, solve_for(document.network(), goal).unwrap()))
            .collect::<Vec<_>>()
    };
    documents.flat_map(asked).collect()
}

pub(super) fn plain(text: &str) -> String {
    unmarked(text).replace('\u{a0}', " ")
}

/// The network of `own_by_hand.csv`, with a given flow.
pub(super) fn by_hand(given: [&str; 7]) -> Document {
    let document = positioned(read(include_str!("../../tests/cases/own_by_hand.csv")).unwrap().document);
    let edits: Vec<Edit> =
        given.iter().enumerate().map(|(pipe, &flow)| Edit::SetGivenFlow(pipe, flow.into())).collect();
    document.apply(&edits).unwrap().0
}

#[test]
fn generated_exercises_keep_their_promises() {
    for (goal, level) in GOALS.into_iter().flat_map(|goal| (1..=3).map(move |level| (goal, level))) {
        let mut impossible = 0;
        for seed in 0..50 {
            let document = generate(seed, level, goal).unwrap();
            let (network, answer) = (document.network(), solve_for(document.network(), goal).unwrap());
            assert_eq!((document.goal(), &document), (goal, &generate(seed, level, goal).unwrap()));
            impossible += usize::from(answer.solution().is_none());
            assert!(
                answer.solution().is_none_or(|best| best.flow.flows.iter().any(|&flow| flow > 0)),
                "{goal:?} {seed}"
            );
            let Some(given) = Given::of(&document) else {
                assert!(goal == Goal::Any || (goal, level) == (Goal::Least, 1));
                continue;
            };
            let flows = given.completion().unwrap();
            assert!(given.undetermined().is_empty() && given.blanks().is_empty() == (level == 1));
            assert_ne!(detour::rate_of(network, &flows), answer.solution().unwrap().flow.x.into());
            let plain_route = |flows: &[i64]| {
                detour::Search {
                    only_backward: Some(goal == Goal::Least),
                    ..detour::Search::from(network, flows, 0)
                }
                .route(goal, &mut |_| 0)
            };
            let mut stuck = flows.clone();
            while let Ok(route) = plain_route(&stuck) {
                route.send(&mut stuck);
            }
            let is_short = detour::rate_of(network, &stuck) != answer.solution().unwrap().flow.x.into();
            assert!(level == 1 || (is_short && is_trap(network, goal, &flows)));
        }
        assert_eq!((3..20).contains(&impossible), goal == Goal::Any || (goal, level) == (Goal::Least, 1));
    }
}

#[test]
fn a_suggested_flow_is_valid_and_not_best_where_there_is_one() {
    for (document, goal, answer) in questions() {
        let (network, suggested) = (document.network(), suggest_flow(document.network(), goal, 7));
        assert_eq!(suggested.is_ok(), answer.range().is_some());
        let (Ok(flows), Some(range)) = (suggested, solve(network).range()) else { continue };
        let x = crate::check::validate_flows(network, &flows).unwrap();
        let is_best = answer.solution().is_some_and(|best| best.flow.x == x);
        assert!(goal == Goal::Any || is_best == (range.max_x == Some(range.min_x)));
    }
}

#[test]
fn the_author_is_told_what_is_wrong_with_a_given_flow() {
    for (given, words) in [
        (["7", "4", "3", "4", "4", "3", "8"], "valid. X = 11 is not yet the greatest"),
        (["7", "7", "6", "1", "7", "6", "8"], "already the greatest"),
        (["", "4", "3", "", "", "3", "8"], "3 blanks, with just one way"),
        // Only the bounds settle these.
        (["", "", "6", "", "7", "6", ""], "4 blanks, with just one way"),
        (["", "4", "3", "", "4", "3", ""], "not determined. More than one value fits S → A, A → D and D → T"),
        (["8", "4", "3", "4", "4", "3", ""], "carries 8, but its capacity is 7"),
        (["7", "4", "3", "4", "4", "5", "8"], "Node C does not balance"),
        (["7", "", "1", "", "4", "", "8"], "No values in the blanks can balance"),
    ] {
        let Story { heading, text, .. } = Given::review(&by_hand(given), Goal::Greatest).1;
        assert!(plain(&format!("{heading} {text}")).contains(words), "{heading} {text}");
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

#[test]
fn above_easy_no_generated_proof_is_one_node_or_all_but_one() {
    for (seed, level) in (0..120).map(|seed| (seed, 2 + seed as usize % 2)) {
        let document = generate(seed, level, GOALS[seed as usize / 40]).unwrap();
        let (network, answer) = (document.network(), solve_for(document.network(), document.goal()).unwrap());
        let cut = answer.solution().and_then(|solution| solution.cut.as_ref()).map(|cut| &cut.nodes);
        let side = cut.or(answer.proof().map(|proof| &proof.nodes));
        assert!(side.is_some() || document.goal() == Goal::Any);
        assert!(side.is_none_or(|side| (2..=network.node_count() - 2).contains(&side.len())), "seed {seed}");
    }
}
