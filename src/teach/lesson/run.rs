//! Pictures of the reduced network, and of Dinic's run on it frame by frame.

use kurbo::{Point, Rect};

use super::method::{Method, Outcome};
use crate::document::Document;
use crate::figure::{Carrying, Emphasis, NodeRole, Paint, PipeRole, Sketch, SketchNode, SketchPipe};
use crate::geometry::extent;
use crate::maxflow::{Dinic, Move};
use crate::model::{Goal, Network, amount::INFINITE};
use crate::teach::story::Page;
use crate::teach::words::{self, strong};
use crate::teach::{Story, Tone};

/// With more feeds and drains than this, or more nodes, they get stubs.
const MAX_LONG_PIPES: usize = 4;
const MAX_NODES_UNDER_LONG_PIPES: usize = 8;
/// In a larger picture nothing is in the clear anyway.
const MAX_PIPES_WITH_STUBS: usize = 200;
const STUB_ROOM: f64 = 215.0;

pub(super) fn told(sketch: Sketch, heading: &str, text: String) -> (Sketch, Story) {
    (sketch, Story::new(Tone::Plain, heading, text))
}

/// The network with room for the nodes and pipes that the method adds.
pub(super) struct Stage<'a> {
    pub document: &'a Document,
    pub network: &'a Network,
    pub goal: Goal,
    pub method: &'a Method,
    /// What every step keeps room for.
    pub frame: Rect,
    /// Whether S* and T* are drawn once for each of their pipes.
    pub has_stubs: bool,
    super_source: Point,
    super_sink: Point,
    return_depth: f64,
}

impl<'a> Stage<'a> {
    pub fn new(document: &'a Document, goal: Goal, method: &'a Method) -> Self {
        let points = document.points();
        let around = extent(&points);
        let gap = (0.16 * around.height()).max(150.0);
        // Each lies over the nodes that it serves, but towards the middle, clear of the return pipe.
        let over = |sign: i64| {
            let served: Vec<Point> = (0..points.len())
                .filter(|&node| method.surplus[node].signum() == sign)
                .map(|node| points[node])
                .collect();
            around
                .center()
                .lerp(if served.is_empty() { around.center() } else { extent(&served).center() }, 0.1)
                .x
        };
        let (super_source, super_sink) =
            (Point::new(over(1), around.y0 - gap), Point::new(over(-1), around.y1 + gap));
        let added = method.surplus.iter().filter(|&&amount| amount != 0).count();
        let is_tangled = added > MAX_LONG_PIPES || (added > 0 && points.len() > MAX_NODES_UNDER_LONG_PIPES);
        let has_stubs =
            is_tangled && points.len().max(document.network().pipes().len()) <= MAX_PIPES_WITH_STUBS;
        let return_depth = super_sink.y + if has_stubs { 1.5 * gap } else { 0.6 * gap };
        let has_return = goal.lowers() || document.network().source() != document.network().sink();
        let bottom = if has_return { return_depth + 24.0 } else { super_sink.y + 60.0 };
        let frame = Rect::new(around.x0 - 125.0, super_source.y - 60.0, around.x1 + 125.0, bottom);
        Self {
            document,
            network: document.network(),
            goal,
            method,
            frame: if has_stubs { frame.union(around.inflate(STUB_ROOM, STUB_ROOM)) } else { frame },
            has_stubs,
            super_source,
            super_sink,
            return_depth,
        }
    }

    /// Half the total surplus, where a search for the least X starts. Any other goal takes any X.
    pub fn first_limit(&self) -> u64 {
        if self.goal.lowers() { self.method.need / 2 } else { INFINITE }
    }

    /// The run's flows with the lower bounds added back.
    pub fn restored_flows(&self, limit: u64) -> Vec<i64> {
        let run = self.method.finish(limit);
        self.network
            .pipes()
            .iter()
            .enumerate()
            .map(|(index, pipe)| (pipe.lower + run.flows[index]) as i64)
            .collect()
    }

    /// The network with each pipe's room as its capacity.
    pub fn rooms(&self) -> Sketch {
        let mut sketch = Sketch::question(self.document);
        // Supplies and demands are part of the surpluses and deficits now.
        self.network
            .demands()
            .filter(|&(node, _)| !self.network.is_end(node))
            .for_each(|(node, _)| sketch.nodes[node].caption = None);
        sketch.pipes.iter_mut().zip(self.method.pipes(0)).for_each(|(drawn, pipe)| drawn.pipe = pipe);
        sketch
    }

    /// The whole reduced network, with the flows of `run` if there is one.
    pub fn reduced(&self, limit: u64, run: Option<&Outcome>) -> Sketch {
        let (mut sketch, pipes) = (self.rooms(), self.method.pipes(limit));
        for (name, at) in [("S*", self.super_source), ("T*", self.super_sink)] {
            let (name, emphasis) = (name.to_owned(), Emphasis::Plain);
            sketch.nodes.push(SketchNode { name, at, role: NodeRole::Helper, caption: None, emphasis });
        }
        for (index, &pipe) in pipes.iter().enumerate().skip(sketch.pipes.len()) {
            let role =
                if index + 1 == pipes.len() { PipeRole::Return(self.return_depth) } else { PipeRole::Helper };
            sketch.pipes.push(SketchPipe::new(pipe, Carrying::Hidden, role));
        }
        if let Some(run) = run {
            sketch.show_flows(run.flows.iter().map(|&flow| flow as i64));
        }
        // Only the lesson for the least X has words for a return pipe that leads nowhere.
        if !self.goal.lowers() && self.network.source() == self.network.sink() {
            sketch.pipes.pop();
        }
        sketch
    }

    /// A finished run, with its unfilled feeds marked, and what that says about `limit`.
    pub fn verdict(&self, limit: u64, run: &Outcome) -> (Sketch, String) {
        let (mut sketch, mut starved, need) = (self.reduced(limit, Some(run)), Vec::new(), self.method.need);
        for feed in sketch
            .pipes
            .iter_mut()
            .filter(|feed| feed.pipe.from() == self.method.super_source() && !feed.is_saturated())
        {
            feed.emphasis = Emphasis::Wrong;
            starved.push(feed.pipe.to());
        }
        let outcome = match (self.goal.lowers(), starved.is_empty()) {
            (true, true) => format!("so {}", strong(format!("L = {limit} is enough"))),
            (true, false) if self.method.is_enough(need) => {
                format!("so {}", strong(format!("L = {limit} is too small")))
            }
            (true, false) if run.flows[sketch.pipes.len() - 1] < limit => {
                format!(
                    "so {}; nor is the return pipe full, so a larger L cannot help",
                    strong(format!("L = {limit} fails"))
                )
            }
            (true, false) => format!("so {}", strong(format!("L = {limit} fails"))),
            (_, true) => format!("so {}", strong("a valid flow exists")),
            (_, false) => format!("so {}", strong("no valid flow exists")),
        };
        let text = match starved.len() {
            _ if need == 0 => format!("There is no feed to fill, {outcome}."),
            0 => format!("A maximum flow from S* to T* carries all {need}. Every feed is full, {outcome}."),
            count => format!(
                "A maximum flow from S* to T* carries only {} of {need}. The red {} {} {} not full, {outcome}.",
                run.value,
                if count == 1 { "feed of" } else { "feeds of" },
                words::nodes(self.network, &starved),
                if count == 1 { "is" } else { "are" },
            ),
        };
        (sketch, text)
    }

    /// One frame of a probe: a move, or after the last move the verdict.
    pub fn frame(&self, probe: usize, frame: usize, page: &mut Page) -> (Sketch, Story) {
        let limit = match probe {
            1.. if self.goal.lowers() => {
                self.method.probes().get(probe).map_or(self.method.need, |probe| probe.0)
            }
            _ => self.first_limit(),
        };
        let replay = self.method.watch(limit);
        page.frames = replay.move_count + 1;
        let (run, last) = replay.after(frame);
        let outcome = self.method.outcome_of(&run);
        let mut sketch = self.reduced(limit, Some(&outcome));
        let (heading, text) = match last {
            Some(Move::Levels) => ("Levels", self.levels(&mut sketch, &run, frame)),
            Some(Move::Path { pipes, amount }) => {
                ("An augmenting path", self.path(&mut sketch, &run, &pipes, amount))
            }
            None => {
                let verdict;
                (sketch, verdict) = self.verdict(limit, &outcome);
                ("No path is left", verdict)
            }
        };
        told(
            sketch,
            &if self.goal.lowers() { format!("L = {limit}: {heading}") } else { heading.to_owned() },
            text,
        )
    }

    fn levels(&self, sketch: &mut Sketch, run: &Dinic, frame: usize) -> String {
        for node in 0..sketch.nodes.len() {
            sketch.nodes[node].caption = None;
            if let Some(level) = run.level(node) {
                sketch.caption(node, format!("level {level}"), Paint::Proof);
            }
        }
        let distance = strong(run.level(self.method.super_sink()).unwrap_or(0));
        match frame {
            0 => format!(
                "Count the steps from S* to each node, along pipes with room. T* is {distance} steps away, so look for paths of that length."
            ),
            _ => format!(
                "The shorter paths are used up, so count again; a pipe with flow may also be walked backward. T* is now {distance} steps away."
            ),
        }
    }

    fn path(&self, sketch: &mut Sketch, run: &Dinic, pipes: &[(usize, bool)], amount: u64) -> String {
        let (mut stops, mut undone, mut bottleneck) = (vec!["S*".to_owned()], String::new(), String::new());
        for &(index, is_backward) in pipes {
            let pipe = sketch.pipes[index].pipe;
            let (from, to) = (&sketch.nodes[pipe.from()].name, &sketch.nodes[pipe.to()].name);
            stops.push(if is_backward { from } else { to }.clone());
            if bottleneck.is_empty() && run.flow(index) == if is_backward { 0 } else { pipe.upper } {
                bottleneck = format!("{from} → {to}");
            }
            if is_backward && undone.is_empty() {
                undone = format!(
                    " The path runs {} along the pink pipe {from} → {to}, which takes earlier flow back.",
                    strong("backward")
                );
            }
            sketch.pipes[index].emphasis = if is_backward { Emphasis::Backward } else { Emphasis::Marked };
        }
        let (amount, path, need) = (strong(amount), words::path(&stops), self.method.need);
        format!(
            "Send {amount} along {path}; the bottleneck is {bottleneck}.{undone} That makes {} of {need}.",
            run.value
        )
    }
}
