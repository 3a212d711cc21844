//! What a picture shows, before any geometry: nodes, pipes, amounts, marks and a shaded set.

use kurbo::{Point, Rect};

use super::look::Look;
use super::palette::Paint;
use crate::document::Document;
use crate::geometry::extent;
use crate::layout::measure::bounds_text;
use crate::maxflow::Leg;
use crate::model::{Amount, Certificate, Matching, Network, Pipe, Proof, ProofKind, Solution, Unit, Way};

/// More could not be told apart, and each line has to keep off those before it.
pub(super) const MAX_DRAWN_CUTS: usize = 12;

#[derive(Clone)]
pub(crate) struct Sketch {
    pub nodes: Vec<SketchNode>,
    pub pipes: Vec<SketchPipe>,
    pub region: Option<Region>,
    /// Named cuts, each with whether a node is on the source's side.
    pub cuts: Vec<(String, Vec<bool>)>,
    /// Set in a picture that works with paths, and so has a residual network.
    pub tracing: Option<Tracing>,
    /// The legs that a path has just been sent along, each with the number of its step.
    pub surge: Vec<(usize, Leg)>,
    /// For a residual network: the `count` and the `size` of its flow's picture, so that the two are drawn alike.
    pub counts_as: Option<(usize, usize)>,
    /// What the nodes span over a series of pictures, such as a lesson's steps, so that those line up on screen.
    pub frame: Option<Rect>,
    /// Room to keep round the nodes for captions and shading that come and go, in glyph pixels.
    pub margin: f64,
    pub footer: Footer,
    pub look: Look,
    /// Whether a full pipe that is not `FullHere` is known to be always full.
    pub tells_always: bool,
    /// How many of its pipes are two-way. Each has two entries in `pipes`, and is drawn by the first.
    pub two_way_count: usize,
}

/// What is said of paths, beyond the emphasis of their pipes.
#[derive(Clone, Default)]
pub(crate) struct Tracing {
    /// A leg of each step that has the least room.
    pub bottlenecks: Vec<Leg>,
    /// Dinic's, by the `origin` of a node. Empty for any other method.
    pub levels: Vec<Option<u32>>,
    /// Whether each pipe has arcs of its own, with their costs.
    pub weighs_costs: bool,
    /// Whether the marked path has been sent. The arcs that would take it back are then marked.
    pub is_sent: bool,
    /// Whether the plain look numbers pipes that join the same nodes, for a student to name one.
    pub numbers_twins: bool,
}

/// What stands under an exported picture, and the question above it.
#[derive(Clone, Default)]
pub(crate) struct Footer {
    pub question: String,
    pub headline: String,
    pub reason: String,
    pub has_key: bool,
}

#[derive(Clone)]
pub(crate) struct SketchNode {
    pub name: String,
    /// The node that it stands for. S* and T* may be drawn more than once.
    pub origin: usize,
    pub at: Point,
    pub role: NodeRole,
    pub caption: Option<Caption>,
    /// A further line of its caption.
    pub price: Option<String>,
    pub emphasis: Emphasis,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum NodeRole {
    Inner,
    End,
    /// Added by the method.
    Helper,
}

#[derive(Clone)]
pub(crate) struct Caption {
    pub text: String,
    pub paint: Paint,
}

#[derive(Clone, Copy)]
pub(crate) struct SketchPipe {
    pub pipe: Pipe,
    pub unit: Unit,
    pub carrying: Carrying,
    pub role: PipeRole,
    pub emphasis: Emphasis,
    pub way: Way,
    /// Whether a two-way pipe is drawn as its second half, since it flows that way.
    pub is_turned: bool,
    /// Its flow is given or typed, and no answer.
    pub is_open_to_change: bool,
    pub part: Option<MatchingPart>,
    /// In a network that has costs.
    pub cost: Option<(i64, Unit)>,
}

/// What is written on a pipe.
#[derive(Default)]
pub(crate) struct Label {
    /// It is bold.
    pub flow: String,
    pub bounds: String,
    pub cost: String,
}

impl Label {
    pub fn plain(text: &str) -> Self {
        Self { bounds: text.to_owned(), ..Self::default() }
    }

    pub fn text(&self) -> String {
        [&self.flow[..], &self.bounds, &self.cost].concat()
    }
}

/// In a matching every capacity is 1, so a pipe is a plain line with no label but its cost.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum MatchingPart {
    Pair,
    /// From the source, or to the sink.
    Spoke,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Carrying {
    /// Only the bounds are shown.
    Hidden,
    /// The student has not filled it in yet.
    Blank,
    Flow(i64),
    /// Full in this flow, but not in every one.
    FullHere,
    /// A flow, shown as what more the pipe can take and what can go back.
    Room(i64),
    /// It is no pipe but an arc of a residual network, and its capacity is that arc's room.
    Arc(ArcKind),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct ArcKind {
    /// Whether it only takes flow back.
    pub is_backward: bool,
    pub is_bottleneck: bool,
    /// Whether Dinic's levels rule it out.
    pub is_barred: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum PipeRole {
    Own,
    /// A feed or a drain, added by the method.
    Helper,
    /// The return pipe, a curve with these control points.
    Return([Point; 2]),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Emphasis {
    Plain,
    Marked,
    /// Used against its direction.
    Backward,
    Wrong,
    /// Part of the sums of the shaded set.
    Summed {
        is_obstacle: bool,
    },
}

#[derive(Clone)]
pub(crate) struct Region {
    pub inside: Vec<bool>,
    pub caption: String,
    /// Whether it shows that something cannot be done.
    pub is_obstacle: bool,
}

impl Region {
    pub fn of(network: &Network, proof: &Proof, is_obstacle: bool) -> Self {
        let (must_go, can_go) = proof.kind.verbs();
        // An amount that is also a node's name would read as that node.
        let mut must = network.amount(proof.must).to_string();
        if network.find(&must).is_some() {
            must += if must == "1" { " unit" } else { " units" };
        }
        let can = if proof.can == 0 {
            "nothing".to_owned()
        } else {
            format!("at most {}", network.amount(proof.can))
        };
        let caption = match proof.kind {
            _ if proof.nodes.iter().all(|&node| network.demand(node) == 0) => {
                format!("{must} must {must_go} · {can} can {can_go}")
            }
            ProofKind::Surplus => format!("has {must} · can get rid of {can}"),
            ProofKind::Deficit => format!("needs {must} · can get {can}"),
        };
        Self { inside: proof.members(network), caption, is_obstacle }
    }

    pub fn holds(&self, node: usize) -> bool {
        self.inside.get(node) == Some(&true)
    }
}

impl ProofKind {
    /// What `must` and `can` do.
    pub(crate) fn verbs(self) -> (&'static str, &'static str) {
        self.order("enter", "leave")
    }
}

impl SketchNode {
    /// Whether it should stay readable from afar.
    pub fn is_landmark(&self) -> bool {
        self.role != NodeRole::Inner || self.emphasis == Emphasis::Wrong
    }
}

impl SketchPipe {
    pub fn new(pipe: Pipe, unit: Unit, role: PipeRole) -> Self {
        let (carrying, emphasis) = (Carrying::Hidden, Emphasis::Plain);
        Self {
            pipe,
            unit,
            carrying,
            role,
            emphasis,
            way: Way::One,
            is_turned: false,
            is_open_to_change: false,
            part: None,
            cost: None,
        }
    }

    /// A two-way pipe has one only where it flows.
    pub fn has_head(&self) -> bool {
        let is_plain_line = self.part.is_some() && self.arc().is_none();
        !is_plain_line && (self.way == Way::One || self.flow().is_some_and(|flow| flow != 0))
    }

    pub fn flow(&self) -> Option<i64> {
        match self.carrying {
            Carrying::Hidden | Carrying::Blank | Carrying::Arc(_) => None,
            Carrying::Flow(flow) | Carrying::Room(flow) => Some(flow),
            Carrying::FullHere => Some(self.pipe.upper as i64),
        }
    }

    pub fn arc(&self) -> Option<ArcKind> {
        if let Carrying::Arc(kind) = self.carrying { Some(kind) } else { None }
    }

    /// What more it can take and what can go back, if it shows that.
    pub fn rooms(&self) -> Option<[String; 2]> {
        let Carrying::Room(flow) = self.carrying else { return None };
        let more = self.pipe.upper().map_or(self.pipe.upper, |upper| upper - flow as u64);
        let back = if self.way == Way::One {
            flow as u64 - self.pipe.lower
        } else {
            self.pipe.upper.saturating_add(flow as u64)
        };
        let cost = |sign: i64| self.cost.map(|(cost, unit)| format!(" ×{}", signed(unit.of(sign * cost))));
        // Beyond what it takes back, a two-way pipe costs the same either way.
        let is_returning = self.way == Way::One || flow > 0;
        let back =
            if self.cost.is_some() && self.way != Way::One && is_returning { flow as u64 } else { back };
        let signs = [(more, 1), (back, if is_returning { -1 } else { 1 })];
        Some(signs.map(|(room, sign)| {
            self.unit.of(room).to_string() + &cost(sign).filter(|_| room > 0).unwrap_or_default()
        }))
    }

    pub fn is_saturated(&self) -> bool {
        self.flow()
            .and_then(|flow| u64::try_from(flow).ok())
            .is_some_and(|flow| self.pipe.is_saturated_by(flow))
    }

    /// A matching's pipe has its cost alone.
    pub fn label(&self) -> Label {
        match self.part {
            Some(_) => Label { cost: self.cost_text().unwrap_or_default(), ..Label::default() },
            None => self.full_label(),
        }
    }

    /// A flow gives a two-way pipe a head. Whoever has to change that flow must still see that it can turn.
    pub fn either_way(&self) -> &'static str {
        if self.is_open_to_change && self.way != Way::One && self.has_head() { " ↔" } else { "" }
    }

    /// An arc's cost always has its sign.
    pub fn cost_text(&self) -> Option<String> {
        let (cost, unit) = self.cost?;
        Some(format!(
            "{}{}",
            if self.arc().is_some() && cost > 0 { "+" } else { "" },
            unit.of(cost).typeset()
        ))
    }

    /// Beside a cost, it goes without saying that a pipe has no limit.
    pub fn full_label(&self) -> Label {
        let bounds = bounds_text(&self.pipe, self.unit);
        let is_open = self.cost.is_some() && self.pipe.lower == 0 && self.pipe.upper().is_none();
        let (flow, bounds) = match self.carrying {
            Carrying::Arc(_) => (bounds, String::new()),
            Carrying::Hidden if matches!(self.role, PipeRole::Return(_)) && self.pipe.upper().is_some() => {
                (String::new(), format!("L = {bounds}"))
            }
            Carrying::Hidden => (String::new(), if is_open { String::new() } else { bounds }),
            _ => (
                self.flow().map_or("?".to_owned(), |flow| self.unit.of(flow).to_string()),
                if is_open { String::new() } else { format!(" / {bounds}") },
            ),
        };
        let bounds = bounds + self.either_way();
        let gap = if flow.is_empty() && bounds.is_empty() { "" } else { " " };
        Label { flow, bounds, cost: self.cost_text().map_or(String::new(), |cost| format!("{gap}× {cost}")) }
    }
}

impl Sketch {
    /// Bounds and locks alone.
    pub fn question(document: &Document) -> Self {
        let network = document.network();
        let node = |(node, at)| SketchNode {
            name: network.name(node).into_owned(),
            origin: node,
            at,
            role: if network.is_end(node) { NodeRole::End } else { NodeRole::Inner },
            caption: None,
            price: None,
            emphasis: Emphasis::Plain,
        };
        let is_matching = Matching::of(network).is_some();
        let pipes = network.pipes().iter().enumerate().map(|(index, &pipe)| {
            let is_spoke = network.is_end(pipe.from()) || network.is_end(pipe.to());
            let part = is_matching.then_some(if is_spoke { MatchingPart::Spoke } else { MatchingPart::Pair });
            let is_free_spoke = part == Some(MatchingPart::Spoke) && network.cost(index) == 0;
            let cost =
                (network.has_costs() && !is_free_spoke).then(|| (network.cost(index), network.cost_unit));
            SketchPipe {
                way: network.way(index),
                part,
                cost,
                ..SketchPipe::new(pipe, network.unit, PipeRole::Own)
            }
        });
        let nodes = document.points().into_iter().enumerate().map(node).collect();
        let mut sketch = Self {
            nodes,
            pipes: pipes.collect(),
            region: None,
            cuts: document
                .cuts
                .iter()
                .take(MAX_DRAWN_CUTS)
                .map(|cut| (cut.name.clone(), network.members(&cut.nodes)))
                .collect(),
            tracing: None,
            surge: Vec::new(),
            counts_as: None,
            frame: None,
            margin: 0.0,
            footer: Footer::default(),
            look: Look::Pipes,
            tells_always: false,
            two_way_count: network.pipes().len() - network.listed_count(),
        };
        network.demands().for_each(|(node, _)| sketch.caption_beside_demand(network, node, None));
        sketch.caption_ends(network, None);
        sketch
    }

    /// The flow, with the pipes that are always full told from the rest.
    pub fn solution(document: &Document, solution: &Solution) -> Self {
        let mut sketch = Self::question(document);
        sketch.show_flows(solution.flow.flows.iter().map(|&flow| flow as i64));
        solution.saturated.iter().for_each(|&pipe| sketch.pipes[pipe].carrying = Carrying::FullHere);
        for &pipe in &solution.always_saturated {
            sketch.pipes[pipe].carrying = Carrying::Flow(solution.flow.flows[pipe] as i64);
        }
        sketch.tells_always = true;
        sketch.caption_ends(document.network(), Some(solution.flow.x.into()));
        sketch
    }

    pub fn emphasise(&mut self, pipes: impl IntoIterator<Item = usize>, emphasis: Emphasis) {
        pipes.into_iter().for_each(|pipe| self.pipes[pipe].emphasis = emphasis);
    }

    /// Shades the proof's nodes, and marks the pipes of its sums.
    pub fn show_sums(&mut self, network: &Network, proof: &Proof, is_obstacle: bool) {
        self.region = Some(Region::of(network, proof, is_obstacle));
        self.show_certificate(network, &Certificate::of_proof(network, proof), is_obstacle);
    }

    /// A set shows as the pipes that count in its sums. With costs nearly all would, so there the prices show.
    pub fn show_certificate(&mut self, network: &Network, certificate: &Certificate, is_obstacle: bool) {
        if !certificate.counts_costs {
            return self
                .emphasise(certificate.counted_pipes(network).concat(), Emphasis::Summed { is_obstacle });
        }
        for (node, &price) in self.nodes.iter_mut().zip(&certificate.prices) {
            node.price = Some(format!("price {}", network.price(price)));
        }
    }

    pub fn has_costs(&self) -> bool {
        self.pipes.iter().any(|drawn| drawn.cost.is_some())
    }

    pub fn hide_costs(&mut self) {
        self.pipes.iter_mut().for_each(|drawn| drawn.cost = None);
    }

    pub fn has_lower_bounds(&self) -> bool {
        self.pipes.iter().any(|drawn| drawn.pipe.lower > 0)
    }

    pub fn has_limits(&self) -> bool {
        self.pipes.iter().any(|drawn| drawn.pipe.lower > 0 || drawn.pipe.upper().is_some())
    }

    pub fn is_matching(&self) -> bool {
        self.pipes.first().is_some_and(|drawn| drawn.part.is_some())
    }

    /// Gives a matching its labels back, for flows that someone types.
    pub fn show_labels(&mut self) {
        self.pipes.iter_mut().for_each(|drawn| drawn.part = None);
    }

    pub fn is_residual(&self) -> bool {
        self.counts_as.is_some()
    }

    /// What its labels are.
    pub fn title(&self) -> &'static str {
        let has_flow = self.pipes.iter().any(|drawn| drawn.carrying != Carrying::Hidden);
        match (has_flow, self.pipes.iter().any(|drawn| drawn.pipe.lower > 0 && !drawn.pipe.must_fill())) {
            _ if self.is_residual() && self.has_costs() => "Residual network: room × cost",
            _ if self.is_residual() => "Residual network",
            _ if self.is_matching() && self.has_costs() => "Pairs, with their costs",
            (true, _) if self.has_costs() && !self.has_limits() => "Flow × cost",
            (true, _) if self.has_costs() => "Flow / capacity × cost",
            (false, _) if self.has_costs() && !self.has_limits() => "Cost of each unit",
            (false, _) if self.has_costs() => "Capacity × cost",
            _ if self.is_matching() => "Pairs: every capacity is 1",
            (true, true) => "Flow / min–max",
            (true, false) => "Flow / capacity",
            (false, true) => "Min–max",
            (false, false) => "Capacity",
        }
    }

    /// What the centres of the nodes span.
    pub fn extent(&self) -> Rect {
        extent(&self.nodes.iter().map(|node| node.at).collect::<Vec<_>>())
    }

    pub fn show_flows(&mut self, flows: impl Iterator<Item = i64>) {
        self.pipes.iter_mut().zip(flows).for_each(|(pipe, flow)| pipe.carrying = Carrying::Flow(flow));
        if self.is_matching() && self.pipes.iter().any(|drawn| !matches!(drawn.flow(), Some(0 | 1))) {
            self.show_labels();
        }
    }

    /// `flows`, which are within their bounds, with their residual network. A named cut's line would be in the way.
    pub fn show_residual(&mut self, flows: &[i64]) -> &mut Tracing {
        self.show_flows(flows.iter().copied());
        self.cuts.clear();
        self.tracing.get_or_insert_default()
    }

    pub fn mark(&mut self, legs: impl IntoIterator<Item = Leg>) {
        for (pipe, is_backward) in legs {
            self.pipes[pipe].emphasis = if is_backward { Emphasis::Backward } else { Emphasis::Marked };
        }
    }

    /// Flows of which some are blank.
    pub fn show_known(&mut self, flows: &[Option<i64>]) {
        self.show_labels();
        for (index, pipe) in self.pipes.iter_mut().enumerate() {
            pipe.is_open_to_change = true;
            pipe.carrying = flows.get(index).copied().flatten().map_or(Carrying::Blank, Carrying::Flow);
        }
    }

    /// Says which node is the source and which the sink, with the rate if it is known.
    pub fn caption_ends(&mut self, network: &Network, rate: Option<i128>) {
        self.caption_each_end(network, rate.map(|rate| (rate, -rate)));
    }

    /// The same, with each end's own net outflow.
    pub fn caption_each_end(&mut self, network: &Network, outflows: Option<(i128, i128)>) {
        let (at_source, at_sink) = outflows
            .map(|(source, sink)| (signed(network.amount(source)), signed(network.amount(sink))))
            .unwrap_or_default();
        let mut caption = |node, text| self.caption_beside_demand(network, node, Some((text, Paint::Muted)));
        if network.source() != network.sink() {
            caption(network.source(), format!("source{at_source}"));
            caption(network.sink(), format!("sink{at_sink}"));
        } else if network.has_ends() {
            caption(network.source(), "source and sink".to_owned());
        }
    }

    /// A node's supply or demand is part of the question, so it stays whatever else is said there.
    pub fn caption_beside_demand(&mut self, network: &Network, node: usize, said: Option<(String, Paint)>) {
        let demand = network.demand(node);
        let own = (demand != 0).then(|| {
            format!("{} {}", if demand > 0 { "demand" } else { "supply" }, network.amount(demand.abs()))
        });
        let paint = said.as_ref().map_or(Paint::Contrast, |said| said.1);
        let parts: Vec<String> = said.map(|said| said.0).into_iter().chain(own).collect();
        self.caption(node, parts.join(" · "), paint);
    }

    pub fn caption(&mut self, node: usize, text: String, paint: Paint) {
        self.nodes[node].caption = Some(Caption { text, paint });
    }

    /// "a → b: 3 / 5".
    pub fn describe(&self, index: usize) -> String {
        let (pipe, Label { flow, bounds, cost }) = (&self.pipes[index].pipe, self.pipes[index].full_label());
        let lock = if pipe.must_fill() { ", must fill" } else { "" };
        let rooms = self.pipes[index]
            .rooms()
            .map(|[more, back]| format!("; can take {more} more, and {back} can go back"));
        let rooms = rooms.unwrap_or_default();
        let rest = if self.pipes[index].arc().is_some_and(|arc| arc.is_backward) { " back" } else { &bounds };
        let rest = format!("{rest}{}", cost.replace(" ×", ", cost").replace('×', "cost"));
        let (from, to) = (&self.nodes[pipe.from()].name, &self.nodes[pipe.to()].name);
        match (self.pipes[index].way, self.pipes[index].has_head()) {
            (Way::One, _) => format!("{from} → {to}: {flow}{rest}{lock}{rooms}"),
            (_, true) => format!("{from} ↔ {to}: {flow}{rest}, towards {to}{rooms}"),
            (_, false) => format!("{from} ↔ {to}: {flow}{rest}{rooms}"),
        }
    }

    /// The pipes that are drawn and listed.
    pub fn listed(&self) -> impl Iterator<Item = usize> {
        (0..self.pipes.len()).filter(|&pipe| self.pipes[pipe].way != Way::Back)
    }
}

/// " +3", " −3" or " 0".
fn signed(amount: Amount) -> String {
    format!(" {}{}", if amount > Amount::default() { "+" } else { "" }, amount.typeset())
}
