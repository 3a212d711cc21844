//! Hints that start from the student's own work. A nudge says where to look; a full hint says what to do.

use super::attempt::Task;
use super::balance::held;
use super::words::{self, strong};
use crate::check;
use crate::figure::{Emphasis, Sketch};
use crate::model::{Amount, Answer, Network};

/// A way to move flow: each pipe with whether its flow goes down, and how much can move.
struct Detour {
    pipes: Vec<(usize, bool)>,
    stops: Vec<usize>,
    amount: i128,
}

pub(super) fn for_flow(sketch: &mut Sketch, network: &Network, flows: &[i64], is_full: bool) -> String {
    if let Some(index) = check::validate(network, 0, flows).err().and_then(|fault| fault.pipe) {
        let (pipe, name) = (&network.pipes()[index], network.pipe_name(index));
        sketch.pipes[index].emphasis = Emphasis::Marked;
        return match (is_full, pipe.must_fill()) {
            (false, _) => format!("Start with the bounds. Look at pipe {name}."),
            (true, true) => {
                format!("The lock on {name} means that it must carry exactly {}.", strong(pipe.lower))
            }
            (true, false) => format!(
                "Pipe {name} must carry from {} to {}.",
                strong(pipe.lower),
                strong(Amount(pipe.upper, "∞"))
            ),
        };
    }
    let held = held(network, flows);
    let (source, sink, x) = (network.source(), network.sink(), -held[network.source()]);
    let unbalanced = (0..held.len()).find(|&node| held[node] != 0 && !network.is_end(node));
    let (start, most, problem) = match unbalanced {
        Some(node) if held[node] > 0 => (
            node,
            held[node],
            format!("Node {} receives {} more than it sends.", network.name(node), held[node]),
        ),
        Some(node) => (
            node,
            -held[node],
            format!("Node {} sends {} more than it receives.", network.name(node), -held[node]),
        ),
        None if x < 0 => {
            (source, -x, "The source takes in more than it sends, but X cannot be negative.".to_owned())
        }
        None => (sink, x, "Your flow is valid.".to_owned()),
    };
    let is_pulled = held[start] < 0;
    let is_goal =
        |node: usize| node != start && (network.is_end(node) || held[node].signum() == -held[start].signum());
    let found = search(network, flows, start, is_pulled, &is_goal);
    let is_valid = unbalanced.is_none() && x >= 0;
    match found {
        _ if is_valid && (x == 0 || found.is_err()) => {
            "Your flow is valid, and no path can lower X. Press Check.".to_owned()
        }
        _ if !is_full && is_valid => format!(
            "{problem} Does all that the source sends have to reach the sink? Flow can be taken back, or sent round another way."
        ),
        _ if !is_full => {
            sketch.nodes[start].emphasis = Emphasis::Marked;
            format!("{problem} Change the pipes that meet there.")
        }
        Ok(detour) => {
            let goal = detour.stops[if is_pulled { 0 } else { detour.stops.len() - 1 }];
            let amount =
                detour.amount.min(most).min(if network.is_end(goal) { most } else { held[goal].abs() });
            let change = |place: usize| {
                let (pipe, is_lowered) = detour.pipes[place];
                format!("{} {}", if is_lowered { "lower" } else { "raise" }, network.pipe_name(pipe))
            };
            for &(pipe, is_lowered) in &detour.pipes {
                sketch.pipes[pipe].emphasis = if is_lowered { Emphasis::Backward } else { Emphasis::Marked };
            }
            let aim = if is_valid {
                "X can be lowered along the marked path".to_owned()
            } else {
                format!("To mend node {}", network.name(start))
            };
            format!("{aim}: {} by {}.", words::listed(detour.pipes.len(), &change), strong(amount))
        }
        Err(reached) => {
            reached.iter().for_each(|&node| sketch.nodes[node].emphasis = Emphasis::Marked);
            format!(
                "No change within the bounds can mend that. Add up what must and can cross the border of {}.",
                words::nodes(network, &reached)
            )
        }
    }
}

/// The shortest way to send flow from `start` to a goal or, if `is_pulled`, from a goal to `start`.
/// Failing that, the nodes that could be reached.
fn search(
    network: &Network,
    flows: &[i64],
    start: usize,
    is_pulled: bool,
    is_goal: &dyn Fn(usize) -> bool,
) -> Result<Detour, Vec<usize>> {
    let mut exits = vec![Vec::new(); network.node_count()];
    for (index, (pipe, &flow)) in network.pipes().iter().zip(flows).enumerate() {
        let (above, below) =
            (i128::from(pipe.upper) - i128::from(flow), i128::from(flow) - i128::from(pipe.lower));
        for (from, to, is_lowered, room) in
            [(pipe.from(), pipe.to(), false, above), (pipe.to(), pipe.from(), true, below)]
        {
            let (near, far) = if is_pulled { (to, from) } else { (from, to) };
            exits[near].extend((room > 0).then_some((far, index, is_lowered, room)));
        }
    }
    let mut came_by = vec![None; exits.len()];
    let (mut reached, mut next) = (vec![start], 0);
    while let Some(&node) = reached.get(next) {
        next += 1;
        if is_goal(node) {
            let mut detour = Detour { pipes: Vec::new(), stops: vec![node], amount: i128::MAX };
            while let Some((before, pipe, is_lowered, room)) = came_by[detour.stops[detour.pipes.len()]] {
                detour.pipes.push((pipe, is_lowered));
                detour.stops.push(before);
                detour.amount = detour.amount.min(room);
            }
            if !is_pulled {
                detour.pipes.reverse();
                detour.stops.reverse();
            }
            return Ok(detour);
        }
        for &(far, pipe, is_lowered, room) in &exits[node] {
            if far != start && came_by[far].is_none() {
                came_by[far] = Some((node, pipe, is_lowered, room));
                reached.push(far);
            }
        }
    }
    Err(reached)
}

pub(super) fn for_proof(
    sketch: &mut Sketch,
    network: &Network,
    answer: &Answer,
    task: Task,
    inside: &[bool],
    is_full: bool,
) -> String {
    let text = match (task, answer.solution(), answer.proof()) {
        (Task::Impossible, ..) if !is_full => {
            "Look for nodes where the lower bounds force more in than the capacities let out, or the other way round."
        }
        _ if !is_full => {
            "Take the sink and some of its neighbours, but not the source. X is at least what must enter them minus what can leave, so make that as large as you can."
        }
        (Task::Impossible, Some(_), _) => "No set will show that: this network has a flow. Try to find it.",
        (Task::Minimal, None, _) => {
            "There is no minimal X to prove. Try to show that the network is impossible."
        }
        (_, _, None) => "X can be 0 here, and that needs no proof.",
        (_, _, Some(proof)) => {
            // The other side of the same border proves the same, so aim for whichever is nearer.
            let wanted = proof.members(network);
            let differing = |flip: bool| {
                (0..inside.len()).filter(|&node| inside[node] != (wanted[node] != flip)).collect::<Vec<_>>()
            };
            let (direct, mirrored) = (differing(false), differing(true));
            let is_mirrored = inside.contains(&true) && mirrored.len() < direct.len();
            let node = (if is_mirrored { mirrored } else { direct }).first().copied().unwrap_or(0);
            sketch.nodes[node].emphasis = Emphasis::Marked;
            return format!(
                "Try {} node {}.",
                if inside[node] { "leaving out" } else { "adding" },
                network.name(node)
            );
        }
    };
    text.to_owned()
}
