//! What an input says that a network cannot hold as it stands. The editor's rewrites then add nodes and pipes for it,
//! after the input's own.

use std::collections::BTreeMap;

use kurbo::Point;

use crate::document::{Document, End, Position};
use crate::error::{Result, counted, quoted, refuse};
use crate::geometry::distance;
use crate::model::{Amount, Network, Unit};

/// Positions are scaled so that the middle one of the pipes is this long, or more to keep near nodes apart.
const PIPE_LENGTH: f64 = 240.0;
const LEAST_LENGTH: f64 = 130.0;
const MAX_SPREAD: f64 = 2.5;

#[derive(Default)]
pub(super) struct Extras {
    pub given_flows: Vec<(usize, Amount)>,
    /// By node, in the input's own scale, with `y` downward.
    pub points: Vec<(usize, Point)>,
    /// The sources and the sinks, where there is more than one. For pairs, the two sides.
    pub joined: [Vec<usize>; 2],
    pub is_pairs: bool,
    /// What has to go from the source to the sink.
    pub rate: Option<Amount>,
    /// Whether supplies may exceed the demands.
    pub keeps_surplus: bool,
    /// Whether a node has a supply or a demand, be it 0.
    pub states_demands: bool,
    pub limits: BTreeMap<usize, Amount>,
}

impl Extras {
    /// The network with its given flow and its positions.
    pub fn beside(&self, network: Network) -> Result<Document> {
        let mut document = Document { positions: self.positions(&network), ..network.into() };
        self.given_flows.iter().for_each(|&(pipe, flow)| document.set_given_net_flow(pipe, Some(flow)));
        document.fit_unit().map(|()| document)
    }

    /// None where the nodes lie on top of each other.
    fn positions(&self, network: &Network) -> Vec<Option<Position>> {
        let mut points = vec![None; if self.points.is_empty() { 0 } else { network.node_count() }];
        self.points.iter().for_each(|&(node, point)| points[node] = Some(point));
        let pipes = network.pipes().iter().filter(|pipe| !points.is_empty() && !pipe.is_loop());
        let mut lengths: Vec<f64> =
            pipes.filter_map(|pipe| Some(distance(points[pipe.from()]?, points[pipe.to()]?))).collect();
        lengths.sort_by(f64::total_cmp);
        let Some(&shortest) = lengths.first().filter(|&&shortest| shortest > 0.0) else { return Vec::new() };
        let usual = PIPE_LENGTH / lengths[lengths.len() / 2];
        let (scale, origin) = (usual.max(LEAST_LENGTH / shortest).min(MAX_SPREAD * usual), self.points[0].1);
        points.into_iter().map(|point| Some(Position::near(((point? - origin) * scale).to_point()))).collect()
    }

    /// Returns what it has done, in words.
    pub fn rewrite(&mut self, document: &mut Document) -> Result<Vec<String>> {
        let mut remarks =
            if self.is_pairs { vec![self.pair_up(document)?] } else { self.join_and_split(document)? };
        if let Some(rate) = self.rate {
            let Some([source, sink]) = document.network().ends() else {
                refuse!("a rate needs a source and a sink to run between")
            };
            let network = document.network_mut();
            network.add_demand(source, -rate).and_then(|()| network.add_demand(sink, rate))?;
            network.drop_ends();
            let [source, sink] = [source, sink].map(|end| quoted(&network.name(end)));
            remarks.push(format!("the rate {rate} became a supply at {source} and a demand at {sink}"));
        }
        if let surplus @ 1.. = -document.network().net_demand()
            && self.keeps_surplus
        {
            document.keep_surplus()?;
            let (network, surplus) = (document.network(), document.network().amount(surplus));
            let unused = quoted(&network.name(network.node_count() - 1));
            remarks.push(format!(
                "the supplies exceed the demands by {surplus}, which goes to a new node, {unused}, at no cost"
            ));
        }
        Ok(remarks)
    }

    fn join_and_split(&mut self, document: &mut Document) -> Result<Vec<String>> {
        let mut remarks = Vec::new();
        for (nodes, (end, role)) in self.joined.iter().zip([(End::Source, "source"), (End::Sink, "sink")]) {
            if nodes.len() > 1 {
                document.join(nodes, end)?;
                let new = quoted(&document.network().name(document.network().node_count() - 1));
                remarks.push(format!("a new {role}, {new}, joins the {}", counted(nodes.len(), role)));
            }
        }
        self.limits.retain(|_, limit| !limit.is_infinite());
        if let Some((&node, _)) = self.limits.first_key_value() {
            let (name, others) = (quoted(&document.network().name(node)), self.limits.len() - 1);
            document.limit_nodes(&std::mem::take(&mut self.limits).into_iter().collect::<Vec<_>>())?;
            let more = if others > 0 {
                format!("; the same goes for {}", counted(others, "other node"))
            } else {
                String::new()
            };
            remarks.push(format!("the node {name} was split in two, with its limit on a pipe between{more}"));
        }
        Ok(remarks)
    }

    /// A node with a limit may be in that many pairs.
    fn pair_up(&self, document: &mut Document) -> Result<String> {
        document.network_mut().refine_for(&self.limits.values().copied().collect::<Vec<_>>())?;
        let (goal, unit) = (document.goal, document.network().unit);
        for (nodes, end) in self.joined.iter().zip([End::Source, End::Sink]) {
            let share = |node: &usize| self.limits.get(node).unwrap_or(&Unit::WHOLE.of(1)).capacity_in(unit);
            let shares: Result<Vec<_>> = nodes.iter().map(|node| Ok((*node, Some(share(node)?)))).collect();
            document.join_each(&shares?, end)?;
        }
        document.goal = goal;
        let more = if self.limits.is_empty() { "" } else { ", or as many as its limit says" };
        let [left, right] = self.joined.each_ref().map(Vec::len);
        Ok(format!(
            "read as possible pairs, with {left} on one side and {right} on the other; each can be in one pair{more}"
        ))
    }
}
