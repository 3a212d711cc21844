//! All three goals, each pipe's range and the paths, against brute force. Nothing here uses the solver's sums.

use std::collections::BTreeMap;

use super::*;
use crate::model::{Cut, Proof, ProofKind};
use crate::random::Random;
use crate::{check_for, read};

/// Stands in for `inf`. It is above all that the bounds and demands of a network here can force or allow.
const PLENTY: u64 = 20;

/// Loops, twins, `inf`, source = sink, no ends, and demands that mostly add up.
fn tiny(seed: u64) -> Network {
    let mut random = Random(seed);
    let count = 1 + random.below(4);
    let mut network = Network::new(count, 0, random.below(count).max(random.below(count))).unwrap();
    if random.below(6) == 0 {
        network.drop_ends();
    }
    let mut unlimited = 0;
    for _ in 0..random.below(6) {
        let upper = random.below(4) as u64;
        let lower = [upper.min(2), upper / 2].get(random.below(7)).copied().unwrap_or(0);
        let is_unlimited = random.below(6) == 0 && unlimited < 2;
        unlimited += usize::from(is_unlimited);
        network
            .add_pipe(random.below(count), random.below(count), lower, (!is_unlimited).then_some(upper))
            .unwrap();
    }
    for _ in 0..random.below(3) {
        let amount = 1 + random.below(2) as i64;
        for change in [amount, if random.below(12) == 0 { 0 } else { -amount }] {
            let node = random.below(count);
            network.set_demand(node, network.demand(node) + change).unwrap();
        }
    }
    network
}

fn rate_of(network: &Network, flows: &[u64]) -> Option<u64> {
    let mut given: Vec<i64> = (0..network.node_count()).map(|node| network.demand(node)).collect();
    for (pipe, &flow) in network.pipes().iter().zip(flows) {
        given[pipe.from()] += flow as i64;
        given[pipe.to()] -= flow as i64;
    }
    let x = std::mem::take(&mut given[network.source()]);
    given[network.sink()] += x;
    u64::try_from(x).ok().filter(|_| given.iter().all(|&amount| amount == 0))
}

/// Every valid flow, by its rate.
fn brute_force(network: &Network, plenty: u64) -> BTreeMap<u64, Vec<Vec<u64>>> {
    let (mut by_rate, pipes) = (BTreeMap::<_, Vec<_>>::new(), network.pipes());
    let mut flows: Vec<u64> = pipes.iter().map(|pipe| pipe.lower()).collect();
    loop {
        if let Some(x) = rate_of(network, &flows) {
            by_rate.entry(x).or_default().push(flows.clone());
        }
        let Some(turned) = (0..flows.len()).find(|&pipe| flows[pipe] < pipes[pipe].upper().unwrap_or(plenty))
        else {
            return by_rate;
        };
        (0..turned).for_each(|pipe| flows[pipe] = pipes[pipe].lower());
        flows[turned] += 1;
    }
}

/// The capacities out of a set, the lower bounds into it, and its supplies and demands; with `mirrored`, of the
/// network turned round.
fn sums(network: &Network, nodes: &[usize], mirrored: bool) -> [u64; 4] {
    let mut sums = [0u64; 4];
    for pipe in network.pipes() {
        let (from, to) = (nodes.contains(&pipe.from()), nodes.contains(&pipe.to()));
        match if mirrored { (to, from) } else { (from, to) } {
            (true, false) => sums[0] += pipe.upper().unwrap_or(1 << 40),
            (false, true) => sums[1] += pipe.lower(),
            _ => {}
        }
    }
    for demand in nodes.iter().map(|&node| network.demand(node)) {
        sums[2 + usize::from((demand > 0) != mirrored)] += demand.unsigned_abs();
    }
    sums
}

/// `must − can`, and whether the set has the end that could take that up and not the other.
fn recount(network: &Network, proof: &Proof) -> (i64, bool) {
    let is_mirrored = proof.kind == ProofKind::Deficit;
    let [out, forced_in, supply, demand] = sums(network, &proof.nodes, is_mirrored);
    assert_eq!((proof.must, proof.can), (forced_in + supply, out + demand));
    let ends = [network.source(), network.sink()].map(|end| proof.nodes.contains(&end));
    (proof.must as i64 - proof.can as i64, ends == [is_mirrored, !is_mirrored])
}

fn value_of(network: &Network, nodes: &[usize]) -> i64 {
    let [out, forced_in, supply, demand] = sums(network, nodes, false).map(|sum| sum as i64);
    out - forced_in + demand - supply
}

fn assert_smallest_minimum_cut(network: &Network, cut: &Cut, x: u64) {
    let [forward, backward, supply, demand] = sums(network, &cut.nodes, false);
    assert_eq!((cut.forward, cut.backward, cut.demand), (forward, backward, demand as i64 - supply as i64));
    assert_eq!(value_of(network, &cut.nodes), x as i64);
    assert!(cut.nodes.contains(&network.source()) && !cut.nodes.contains(&network.sink()));
    for bits in 0..1 << network.node_count() {
        let other: Vec<usize> = (0..network.node_count()).filter(|node| bits >> node & 1 == 1).collect();
        if other.contains(&network.source())
            && !other.contains(&network.sink())
            && value_of(network, &other) <= x as i64
        {
            assert!(cut.nodes.iter().all(|node| other.contains(node)));
        }
    }
}

fn written(x: u64, flows: &[u64]) -> String {
    flows.iter().fold(x.to_string(), |text, flow| format!("{text} {flow}"))
}

#[test]
fn all_three_goals_agree_with_brute_force() {
    let mut seen = BTreeMap::<&str, usize>::new();
    for network in (0..4000).map(tiny) {
        let valid = brute_force(&network, PLENTY);
        let is_unlimited = valid.keys().last() != brute_force(&network, PLENTY + 1).keys().last();
        assert_eq!(solve_for(&network, Goal::Greatest).is_err(), !network.has_ends());
        for goal in [Goal::Least, Goal::Any, Goal::Greatest] {
            let Ok(answer) = solve_for(&network, goal) else { continue };
            let best = if goal == Goal::Greatest {
                valid.keys().last().filter(|_| !is_unlimited)
            } else {
                valid.keys().next()
            };
            let kind = match &answer {
                Answer::Impossible(proof) => {
                    let (excess, has_relief) = recount(&network, proof);
                    assert!(valid.is_empty() && excess > 0 && !has_relief, "{network:?}");
                    if network.net_demand() == 0 { "impossible" } else { "unbalanced" }
                }
                Answer::Unlimited { min_x } => {
                    assert!(is_unlimited && valid.keys().next() == Some(min_x));
                    let path: Vec<_> =
                        unlimited_path(&network).unwrap().iter().map(|&pipe| network.pipes()[pipe]).collect();
                    let end = path.iter().try_fold(network.source(), |node, pipe| {
                        (pipe.from() == node && pipe.upper().is_none()).then(|| pipe.to())
                    });
                    assert_eq!(end, Some(network.sink()));
                    "unlimited"
                }
                Answer::Solved(Solution { flow, range, proof, cut, .. }) => {
                    assert!(best == Some(&flow.x) && valid[&flow.x].contains(&flow.flows), "{network:?}");
                    assert_eq!(
                        proof.as_ref().map_or((0, true), |proof| recount(&network, proof)),
                        (range.min_x as i64, true)
                    );
                    assert_eq!(cut.is_some(), goal == Goal::Greatest && network.source() != network.sink());
                    cut.iter().for_each(|cut| assert_smallest_minimum_cut(&network, cut, flow.x));
                    if network.has_demands() { "solved with demands" } else { "solved" }
                }
                Answer::OutOfRange { .. } | Answer::AboveLimit { .. } => unreachable!(),
            };
            *seen.entry(kind).or_default() += 1;
            let accepts = |answer: &str| check_for(&network, goal, answer).is_ok();
            assert_eq!(
                [accepts("Impossible"), accepts("Unlimited")],
                [valid.is_empty(), kind == "unlimited"]
            );
            for (x, flows) in &valid {
                assert_eq!(
                    accepts(&written(*x, &flows[0])),
                    goal == Goal::Any || !network.has_ends() || best == Some(x)
                );
            }
            let lowest: Vec<u64> = network.pipes().iter().map(|pipe| pipe.lower()).collect();
            assert!(rate_of(&network, &lowest) == Some(0) || !accepts(&written(0, &lowest)));
        }
    }
    assert!(seen.len() == 5 && seen.values().all(|&count| count > 30), "{seen:?}");
}

#[test]
fn each_pipes_range_agrees_with_brute_force() {
    let mut forced = 0;
    for network in (0..2500).map(tiny) {
        let (valid, wider) = (brute_force(&network, PLENTY), brute_force(&network, PLENTY + 1));
        for (&x, pipe) in
            valid.keys().take(3).flat_map(|x| (0..network.pipes().len()).map(move |pipe| (x, pipe)))
        {
            let carried = |all: &[Vec<u64>]| all.iter().map(|flows| flows[pipe]).collect::<Vec<_>>();
            let (least, most) =
                (carried(&valid[&x]).into_iter().min(), carried(&valid[&x]).into_iter().max());
            let range = pipe_range(&network, pipe, x).unwrap();
            let most = most.filter(|_| most == carried(&wider[&x]).into_iter().max());
            assert_eq!((Some(range.least), range.most), (least, most), "pipe {pipe} at {x} in {network:?}");
            assert_eq!(range.forced_by.is_some(), least == most && network.pipes()[pipe].room() > 0);
            if let Some((around, proof)) = range.forced_by {
                let (excess, is_floor) = recount(&around, &proof);
                assert_eq!(if is_floor { excess } else { -excess }, range.least as i64);
                forced += 1;
            }
        }
    }
    assert!(forced > 300);
}

#[test]
fn paths_and_loops_add_up_to_any_flow() {
    for network in (0..2500).map(tiny) {
        for (&x, flows) in brute_force(&network, 4).iter().map(|(x, all)| (x, all.last().unwrap())) {
            let paths = decompose(&network, &Flow { x, flows: flows.clone() });
            let mut total = vec![0; flows.len()];
            for path in &paths.listed {
                let pipes: Vec<_> = path.pipes.iter().map(|&pipe| network.pipes()[pipe]).collect();
                let (first, last) = (pipes[0].from(), pipes[pipes.len() - 1].to());
                assert!(path.amount > 0 && pipes.windows(2).all(|pair| pair[0].to() == pair[1].from()));
                assert_eq!(path.is_loop, first == last);
                assert!(path.is_loop || first == network.source() || network.demand(first) < 0);
                assert!(path.is_loop || last == network.sink() || network.demand(last) > 0);
                path.pipes.iter().for_each(|&pipe| total[pipe] += path.amount);
            }
            assert!(paths.is_whole && &total == flows);
        }
    }
}

fn greatest(text: &str) -> (u64, Vec<usize>, u64, u64) {
    let Ok(Answer::Solved(solution)) = solve_for(read(text).unwrap().document.network(), Goal::Greatest)
    else {
        panic!()
    };
    let cut = solution.cut.unwrap();
    (solution.flow.x, cut.nodes, cut.forward, cut.backward)
}

#[test]
fn of_minimum_cuts_that_tie_the_one_nearest_the_source_is_given() {
    assert_eq!(greatest("4 3\n1 2 9\n2 3 5\n3 4 5"), (5, vec![0, 1], 5, 0));
}

#[test]
fn a_pipe_of_capacity_0_crosses_the_cut_and_leads_nowhere() {
    assert_eq!(greatest("4 4\n1 2 0\n2 4 7\n1 3 9\n3 4 2"), (2, vec![0, 2], 2, 0));
}

#[test]
fn a_lower_bound_that_runs_back_across_the_cut_counts_against_it() {
    let text = include_str!("../../tests/cases/own_by_hand.csv");
    let names = |nodes: Vec<usize>| {
        nodes
            .into_iter()
            .map(|node| read(text).unwrap().document.network().name(node).into_owned())
            .collect::<String>()
    };
    let (x, nodes, forward, backward) = greatest(text);
    assert_eq!((x, names(nodes), forward, backward), (14, "SBD".to_owned(), 15, 1));
}

#[test]
fn demands_must_add_up_within_each_part() {
    let text = "from,to,capacity,demand\na,b,9,\nc,d,9,\na,,,-3\nb,,,2\nc,,,-1\nd,,,2\n";
    let Answer::Impossible(proof) = solve(read(text).unwrap().document.network()) else { panic!() };
    assert_eq!((proof.kind, proof.nodes, proof.must, proof.can), (ProofKind::Deficit, vec![2, 3], 2, 1));
}

#[test]
fn a_loop_is_left_once_the_paths_are_taken_out() {
    let network = read("4 4\n1 4 2 1\n2 3 5 1\n3 2 9 0\n1 2 3 0").unwrap().document.network().clone();
    let paths = decompose(&network, &min_flow(&network).unwrap()).listed;
    let listed: Vec<_> = paths.iter().map(|path| (path.pipes.clone(), path.amount, path.is_loop)).collect();
    assert_eq!(listed, [(vec![0], 2, false), (vec![1, 2], 5, true)]);
}

#[test]
fn the_greatest_x_is_unlimited_only_by_a_path_without_limits() {
    let network = |last: &str| crate::read(format!("2 2\n1 2 1e15\n1 2 {last}\n")).unwrap().document;
    let answer = |last| solve_for(network(last).network(), Goal::Greatest);
    assert_eq!(answer("0").unwrap().solution().map(|solution| solution.flow.x), Some(LIMIT));
    assert!(answer("1").unwrap_err().message().contains("above the limit of 10^15"));
    assert!(matches!(answer("inf"), Ok(Answer::Unlimited { .. })));
}

#[test]
fn only_the_goal_greatest_comes_with_a_cut() {
    let document = crate::read("2 1\n1 2 5\n").unwrap().document;
    assert_eq!(
        solve_at(document.network(), Rate::Max).unwrap().solution().map(|best| &best.cut),
        Some(&None)
    );
}
