//! The ten steps of Explain: a picture and a sentence or two each, made when asked for.

use serde::Deserialize;

use super::balance::caption_imbalances;
use super::method::Shortcut;
use super::run::Stage;
use super::words::{self, strong};
use super::{Method, Story, Tone};
use crate::document::Document;
use crate::figure::{Emphasis, Paint, Sketch};
use crate::model::Answer;

/// A place in the lesson. With `probe`, it is a frame of that probe's run of Dinic's algorithm.
#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct Cursor {
    pub step: u8,
    pub probe: Option<usize>,
    pub frame: usize,
}

pub(crate) fn step(document: &Document, answer: &Answer, method: &Method, cursor: Cursor) -> (Sketch, Story) {
    let stage = Stage::new(document, method);
    let (mut sketch, story) = match cursor.step {
        // The method evens surpluses and deficits out, which takes them to be equal.
        3.. if stage.network.net_demand() != 0 => proof(&stage, answer),
        6 | 7 if cursor.probe.is_some() => stage.frame(cursor.probe.unwrap_or(0), cursor.frame),
        ..=1 => question(&stage),
        2 => advance(&stage),
        3 => imbalance(&stage),
        4 => super_nodes(&stage),
        5 => return_pipe(&stage),
        6 => first_test(&stage),
        7 => search(&stage),
        8 => restore(&stage),
        9 => proof(&stage, answer),
        10.. => short_method(&stage),
    };
    (sketch.frame, sketch.cuts) = (Some(stage.frame), Vec::new());
    (sketch, story)
}

fn told(sketch: Sketch, heading: &str, text: String) -> (Sketch, Story) {
    (sketch, Story::new(Tone::Plain, heading, text))
}

fn bounded(stage: &Stage) -> Vec<usize> {
    (0..stage.network.pipes().len()).filter(|&pipe| stage.network.pipes()[pipe].lower > 0).collect()
}

fn question(stage: &Stage) -> (Sketch, Story) {
    let (network, bounded) = (stage.network, bounded(stage));
    let demand = |place: usize| {
        let pipe = &network.pipes()[bounded[place]];
        let how = if pipe.must_fill() { "exactly" } else { "at least" };
        format!("{} must carry {how} {}", network.pipe_name(bounded[place]), strong(pipe.lower))
    };
    let demands = match bounded.len() {
        0 => "No pipe here has a lower bound".to_owned(),
        1..=3 => format!("Pipe {}", words::listed(bounded.len(), &demand)),
        count if bounded.iter().all(|&pipe| network.pipes()[pipe].must_fill()) => {
            format!("The {} pipes with a lock must be full", strong(count))
        }
        count => format!("{} pipes must carry at least their lower bound", strong(count)),
    };
    let rule = if network.has_demands() {
        "balances, with its supply or demand"
    } else {
        "passes on all that it receives"
    };
    let text = match network.has_ends() {
        true => format!("{demands}. How little can the source produce, if every other node {rule}?"),
        false => format!("{demands}. Is there a flow in which every node {rule}?"),
    };
    told(Sketch::question(stage.document), "The question", text)
}

fn advance(stage: &Stage) -> (Sketch, Story) {
    let (network, bounded) = (stage.network, bounded(stage));
    let mut sketch = Sketch::question(stage.document);
    sketch.show_flows(network.pipes().iter().map(|pipe| pipe.lower as i64));
    sketch.emphasise(bounded.iter().copied(), Emphasis::Marked);
    // A pipe with room to spare makes the better example.
    let text = match bounded.iter().find(|&&pipe| network.pipes()[pipe].room() > 0).or(bounded.first()) {
        None => "With no lower bounds there is nothing to give in advance. Every pipe keeps all its room."
            .to_owned(),
        Some(&index) => {
            let pipe = &network.pipes()[index];
            let room = match pipe.upper() {
                None => "still has no limit".to_owned(),
                Some(_) if pipe.must_fill() => "has no room left".to_owned(),
                Some(upper) => {
                    format!("has room for {} more", words::difference(upper, pipe.lower))
                }
            };
            let (name, lower) = (network.pipe_name(index), strong(pipe.lower));
            format!(
                "Put each lower bound into its pipe now, without asking where it comes from. So {name} gets {lower} and {room}."
            )
        }
    };
    told(sketch, "Give each pipe its lower bound", text)
}

fn imbalance(stage: &Stage) -> (Sketch, Story) {
    let (mut sketch, surplus) = (stage.rooms(), &stage.method.surplus);
    for (node, &amount) in surplus.iter().enumerate().filter(|(_, amount)| **amount != 0) {
        let (word, paint) = if amount > 0 { ("surplus", Paint::Helper) } else { ("deficit", Paint::Wrong) };
        sketch.caption(node, format!("{word} {}", amount.unsigned_abs()), paint);
        sketch.nodes[node].emphasis = Emphasis::Marked;
    }
    let with_sign = |sign| {
        words::nodes(
            stage.network,
            &(0..surplus.len()).filter(|&node| surplus[node].signum() == sign).collect::<Vec<_>>(),
        )
    };
    let counting = if stage.network.has_demands() { "With the supplies and demands," } else { "Now" };
    let text = match stage.method.need {
        0 if bounded(stage).is_empty() => "Nothing was given, so no node has a surplus or a deficit.".to_owned(),
        0 => "Each node received exactly what it gave, so none has a surplus or a deficit. The pipes now show the room that is left.".to_owned(),
        need => format!(
            "{counting} there is a surplus at {1}, and a deficit at {2}: {0} in all on each side. The pipes show only the room that is left to even this out.",
            strong(need),
            with_sign(1),
            with_sign(-1)
        ),
    };
    told(sketch, "Surpluses and deficits", text)
}

fn super_nodes(stage: &Stage) -> (Sketch, Story) {
    let mut sketch = stage.reduced(0, None);
    sketch.pipes.pop();
    let added = stage.network.pipes().len()..sketch.pipes.len();
    sketch.emphasise(added, Emphasis::Marked);
    let text = match stage.method.need {
        0 => "A super source S* would feed each surplus, and a super sink T* would drain each deficit. Here they have nothing to do.".to_owned(),
        need => format!(
            "A super source S* feeds each surplus, and a super sink T* drains each deficit. Evening them out is now a plain flow problem: get all {} from S* to T*.",
            strong(need)
        ),
    };
    told(sketch, "Add a super source and a super sink", text)
}

fn return_pipe(stage: &Stage) -> (Sketch, Story) {
    let limit = stage.method.first_limit();
    let mut sketch = stage.reduced(limit, None);
    let last = sketch.pipes.len() - 1;
    sketch.emphasise([last], Emphasis::Marked);
    let text = match stage.network.source() == stage.network.sink() {
        true if !stage.network.has_ends() => "A return pipe would carry X from the sink back to the source. Here there are no ends, so it changes nothing and X is 0.".to_owned(),
        true => "A return pipe would carry X from the sink back to the source. Here they are one node, so it changes nothing and X can only be 0.".to_owned(),
        false => format!(
            "What the sink takes, the source produces, so let a return pipe carry it back: its flow is X. A limit L on that pipe, here {}, asks whether a rate of at most L is enough.",
            strong(limit)
        ),
    };
    told(sketch, "Add a return pipe with a limit L", text)
}

fn first_test(stage: &Stage) -> (Sketch, Story) {
    let limit = stage.method.first_limit();
    let (sketch, text) = stage.verdict(limit, &stage.method.finish(limit));
    told(sketch, &format!("Test one limit: L = {limit}"), text)
}

fn search(stage: &Stage) -> (Sketch, Story) {
    let (method, need) = (stage.method, stage.method.need);
    let limit = method.least().unwrap_or(need);
    let (sketch, _) = stage.verdict(limit, &method.finish(limit));
    let start = format!(
        "The return pipe never needs more than the total surplus, so do a binary search for L between 0 and {need}"
    );
    let text = match method.least() {
        _ if need == 0 => format!(
            "The search runs from 0 to the total surplus, which is 0 too. So {} at once.",
            strong("X = 0")
        ),
        None => format!(
            "{start}. Even L = {need} leaves a feed unfilled, so the network is {}.",
            strong("impossible")
        ),
        Some(0) => format!("{start}. Even L = 0 is enough, so {}.", strong("X = 0")),
        Some(x) => format!(
            "{start}. L = {} is too small and L = {x} is enough, so {}.",
            x - 1,
            strong(format!("X = {x}"))
        ),
    };
    let (sketch, story) = told(sketch, "Search for the least L", text);
    (sketch, Story { probes: method.probes().to_vec(), ceiling: need, ..story })
}

/// The run's flows with the lower bounds added back.
pub(super) fn restored_flows(stage: &Stage, limit: u64) -> Vec<i64> {
    let run = stage.method.finish(limit);
    stage
        .network
        .pipes()
        .iter()
        .enumerate()
        .map(|(index, pipe)| (pipe.lower + run.flow(index)) as i64)
        .collect()
}

fn restore(stage: &Stage) -> (Sketch, Story) {
    let (network, least, bounded) = (stage.network, stage.method.least(), bounded(stage));
    let flows = restored_flows(stage, least.unwrap_or(stage.method.need));
    let mut sketch = Sketch::question(stage.document);
    sketch.show_flows(flows.iter().copied());
    let Some(x) = least else {
        caption_imbalances(&mut sketch, network, &flows);
        let text = "Put the lower bounds back into the best attempt, and some nodes do not balance. What their feeds and drains could not move is still there.";
        return told(sketch, "Add the lower bounds back", text.to_owned());
    };
    sketch.caption_ends(network, Some(x.into()));
    sketch.emphasise(bounded.iter().copied(), Emphasis::Marked);
    let above = |&&pipe: &&usize| flows[pipe] as u64 > network.pipes()[pipe].lower;
    let example =
        bounded.iter().find(above).or(bounded.first()).map_or("; here there are none".to_owned(), |&pipe| {
            let lower = network.pipes()[pipe].lower;
            format!(
                ": {} carries {} + {lower} = {}",
                network.pipe_name(pipe),
                flows[pipe] as u64 - lower,
                strong(flows[pipe])
            )
        });
    let text = format!(
        "Drop the added pipes and put the lower bounds back{example}. Every node balances, and the source produces {}.",
        strong(x)
    );
    told(sketch, "Add the lower bounds back", text)
}

fn proof(stage: &Stage, answer: &Answer) -> (Sketch, Story) {
    let (mut sketch, story) = super::answer(stage.document, stage.goal(), answer);
    // Keep the flow of the step before, which may differ from the solver's.
    if let Some(x) = answer.solution().and_then(|_| stage.method.least()) {
        sketch.show_flows(restored_flows(stage, x).into_iter());
        sketch.tells_always = false;
    }
    let heading = match (stage.network.has_ends(), answer.solution()) {
        (true, Some(_)) => "Why X cannot be smaller",
        (true, None) => "Why no X works",
        (false, Some(_)) => "The flow is its own proof",
        (false, None) => "Why no flow exists",
    };
    (sketch, Story { heading: heading.to_owned(), offer: None, ..story })
}

fn short_method(stage: &Stage) -> (Sketch, Story) {
    let (need, Shortcut { left, opened, stuck }) = (stage.method.need, stage.method.shortcut());
    let mut sketch = stage.verdict(left, &opened).0;
    let opening =
        format!("Shut the return pipe and run one maximum flow: {} of {need} gets through", need - left);
    let text = match stuck {
        _ if need == 0 => format!(
            "One maximum flow with the return pipe shut is enough: the surplus that it leaves over is X. Here there is none to begin with, so {}.",
            strong("X = 0")
        ),
        _ if left == 0 => {
            format!("{opening}. Nothing is left for the return pipe, so {} with no search.", strong("X = 0"))
        }
        0 => format!(
            "{opening}. Open the return pipe for exactly the other {left}, and every feed fills, so {} with no search.",
            strong(format!("X = {left}"))
        ),
        stuck => format!(
            "{opening}. Opening the return pipe for the other {left} still leaves {stuck}, so it is {}, with no search.",
            strong("impossible")
        ),
    };
    sketch.pipes.last_mut().into_iter().for_each(|back| back.emphasis = Emphasis::Marked);
    told(sketch, "The short method", text)
}
