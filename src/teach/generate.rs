//! New exercises: small networks in columns, without crossings, from a seed.

use kurbo::Point;

use super::detour::rate_of;
use super::given::Given;
use super::suggest::{is_trap, suggest_flow};
use super::variant::has_plain_proof;
use crate::document::{Document, Edit};
use crate::error::Result;
use crate::model::{Answer, Cut, Goal, Network};
use crate::random::Random;
use crate::solve::{best, solve, solve_for};

/// The heights of the columns between the source and the sink, by level.
const SHAPES: [&[&[usize]]; 3] = [&[&[2], &[2, 1], &[1, 2]], &[&[2, 2]], &[&[2, 3, 2], &[3, 3], &[2, 2, 2]]];
const COLUMN_GAP: f64 = 220.0;

/// `level` is 1, 2 or 3. Where no flow is given, one network in five is impossible. Above level 1, no proof is one node or
/// all but one.
pub(crate) fn generate(seed: u32, level: usize, goal: Goal) -> Result<Document> {
    let level = level.clamp(1, 3);
    let mut random = Random(u64::from(seed) * 4 + level as u64);
    let wants_impossible = random.below(5) == 0;
    loop {
        let mut document = draft(&mut random, level, goal)?;
        let is_good = match goal {
            Goal::Any => {
                give_demands(&mut document, &mut random)?;
                is_worth_finding(document.network(), level, wants_impossible)
            }
            Goal::Least if document.network().forces_nothing() => false,
            Goal::Least if level == 1 => is_worth_finding(document.network(), level, wants_impossible),
            _ => {
                is_worth_finding(document.network(), level, false)
                    && give_flow(&mut document, &mut random, level)?
            }
        };
        let is_plain = || has_plain_proof(document.network(), goal, &best(document.network(), goal));
        if is_good && (level == 1 || !is_plain()) {
            return Ok(Document { title: format!("Exercise, level {level}"), ..document });
        }
    }
}

/// Above level 1, the least X is neither 0 nor the sum of the surpluses.
fn is_worth_finding(network: &Network, level: usize, wants_impossible: bool) -> bool {
    match solve(network) {
        Answer::Impossible(_) => wants_impossible,
        _ if wants_impossible => false,
        Answer::Solved(solution) if !network.forces_nothing() => {
            let (x, flows) = (solution.flow.x, solution.flow.flows);
            let is_plain = x == 0
                || (level > 1
                    && x == network.surpluses().iter().map(|&surplus| surplus.max(0) as u64).sum::<u64>());
            is_mostly_used(flows.iter().map(|&flow| flow > 0)) && !(is_plain && network.has_ends())
        }
        _ => true,
    }
}

fn is_mostly_used(pipes: impl ExactSizeIterator<Item = bool>) -> bool {
    2 * pipes.len() <= 3 * pipes.filter(|&is_used| is_used).count()
}

/// The source becomes a supply, which the sink and one more node share.
fn give_demands(document: &mut Document, random: &mut Random) -> Result<()> {
    let network = document.network_mut();
    let (sink, shares) = (network.sink(), [2 + random.below(5) as i64, 1 + random.below(4) as i64]);
    network.drop_ends();
    network.set_demand(0, -shares[0] - shares[1])?;
    network.set_demand(sink, shares[0])?;
    network.set_demand(1 + random.below(sink - 1), shares[1])
}

/// A flow to improve, with blanks above level 1 and for the greatest X a cut to value. Returns whether it will do.
fn give_flow(document: &mut Document, random: &mut Random, level: usize) -> Result<bool> {
    let (network, goal) = (document.network.clone(), document.goal());
    let flows = suggest_flow(&network, goal, random.below(1000) as u64)?;
    let Answer::Solved(best) = solve_for(&network, goal)? else { return Ok(false) };
    let x = rate_of(&network, &flows) as u64;
    if !is_mostly_used(flows.iter().map(|&flow| flow > 0))
        || x == best.flow.x
        || best.flow.x == 0
        || (level > 1 && !is_trap(&network, goal, &flows))
    {
        return Ok(false);
    }
    document.given = flows.iter().map(|&flow| Some(network.amount(flow))).collect();
    for _ in 1..if level == 1 { 0 } else { level + 1 } {
        let pipe = random.below(flows.len());
        if network.pipes()[pipe].must_fill() || document.given_flow(pipe).is_none() {
            return Ok(false);
        }
        document.set_given_flow(pipe, None);
    }
    let has_cut = goal != Goal::Greatest || give_cut(document, random, level, best.flow.x)?;
    Ok(has_cut && Given::of(document).is_some_and(|given| given.undetermined().is_empty()))
}

/// Some columns and a part of the next. From level 2 a pipe runs back across it, and at level 3 one with a lower
/// bound. It is no minimum cut, which is for the student to find. Returns whether it will do.
fn give_cut(document: &mut Document, random: &mut Random, level: usize, greatest: u64) -> Result<bool> {
    let network = document.network();
    let nodes: Vec<usize> = (0..2 + random.below(network.node_count() - 3)).collect();
    let mut entering =
        network.pipes().iter().filter(|pipe| pipe.from() >= nodes.len() && pipe.to() < nodes.len());
    let is_worth_it = level == 1 || entering.any(|pipe| level == 2 || pipe.lower > 0);
    let is_minimum = Cut::of(network, &nodes).and_then(|cut| cut.value()) == Some(greatest.into());
    *document = document.apply(&[Edit::AddCut(nodes)])?.0;
    Ok(is_worth_it && !is_minimum)
}

fn draft(random: &mut Random, level: usize, goal: Goal) -> Result<Document> {
    let heights = [&[1], SHAPES[level - 1][random.below(SHAPES[level - 1].len())], &[1]].concat();
    let (mut points, mut links) = (Vec::new(), Vec::new());
    for (column, &height) in heights.iter().enumerate() {
        let first = points.len();
        let gap = if heights.contains(&3) { 200.0 } else { 260.0 };
        points.extend((0..height).map(|row| {
            Point::new(column as f64 * COLUMN_GAP, (row as f64 - (height - 1) as f64 / 2.0) * gap)
        }));
        for node in first + 1..first + height {
            links.extend([Some((node - 1, node)), Some((node, node - 1)), None][random.below(3)]);
        }
        let Some(&next_height) = heights.get(column + 1) else { break };
        // A ladder between two columns: each rung moves one end down, so no two cross.
        let (mut left, mut right) = (0, 0);
        loop {
            let (from, to) = (first + left, first + height + right);
            let is_diagonal = height == next_height && left != right;
            links.push(if is_diagonal && level > 1 && random.below(3) > usize::from(goal != Goal::Least) {
                (to, from)
            } else {
                (from, to)
            });
            match ((2 * left + 2) * next_height).cmp(&((2 * right + 2) * height)) {
                _ if left + 1 == height && right + 1 == next_height => break,
                std::cmp::Ordering::Less => left += 1,
                std::cmp::Ordering::Greater => right += 1,
                std::cmp::Ordering::Equal => {
                    *(if random.below(2) == 0 { &mut left } else { &mut right }) += 1
                }
            }
        }
    }
    let mut network = Network::new(points.len(), 0, points.len() - 1)?;
    for (from, to) in links {
        let upper = 2 + random.below(3 + 2 * level) as u64;
        let lower = match random.below(10) {
            0..=2 if goal == Goal::Least => upper,
            3 | 4 if level == 3 => 1 + random.below(upper as usize - 1) as u64,
            _ => 0,
        };
        network.add_pipe(from, to, lower, Some(upper))?;
    }
    if goal != Goal::Least {
        let inner = ('A'..).take(points.len() - 2);
        let ends = if goal == Goal::Any { ['P', 'Q'] } else { ['S', 'T'] };
        network.set_names([ends[0]].into_iter().chain(inner).chain([ends[1]]).map(String::from).collect());
    }
    Ok(Document { goal, ..Document::from(network).with_points(&points) })
}
