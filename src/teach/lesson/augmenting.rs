//! The steps that raise a valid flow to the greatest, by routes in the residual network.

use super::run::told;
use crate::document::Document;
use crate::figure::{Region, Sketch};
use crate::model::{Answer, Cut, Goal, Network};
use crate::teach::detour::{Detour, rate_of, room, shortest_route};
use crate::teach::words::{self, strong};
use crate::teach::{Story, cut};

/// Further routes are taken together, in one step.
const MAX_ROUTES: usize = 8;

pub(super) struct Climb {
    start: Vec<i64>,
    routes: Vec<Detour>,
    end: Vec<i64>,
    /// Whether it takes more routes than are shown.
    is_abridged: bool,
}

impl Climb {
    pub fn new(network: &Network, answer: &Answer, start: Vec<i64>) -> Self {
        let mut climb = Self { routes: Vec::new(), end: start.clone(), start, is_abridged: false };
        while let (Some(best), Ok(route)) =
            (answer.solution(), shortest_route(network, Goal::Greatest, &climb.end))
        {
            if climb.routes.len() == MAX_ROUTES {
                return Self {
                    end: best.flow.flows.iter().map(|&flow| flow as i64).collect(),
                    is_abridged: true,
                    ..climb
                };
            }
            route.send(&mut climb.end);
            climb.routes.push(route);
        }
        climb
    }

    pub fn step_count(&self) -> usize {
        self.routes.len() + usize::from(self.is_abridged)
    }

    pub fn rooms(&self, document: &Document) -> (Sketch, Story) {
        let (network, flows) = (document.network(), &self.start);
        let origin = match rate_of(network, flows) {
            _ if flows.iter().all(|&flow| flow == 0) => "Start with every pipe empty".to_owned(),
            x => format!("Start from a valid flow, here with X = {x}"),
        };
        let text = format!(
            "{origin}. Beside each pipe, the forward arrow says how much more it can take, and the backward arrow how much of its flow can be given back. These arrows are the {}.",
            strong("residual network")
        );
        told(residual(document, flows), "What each pipe can still do", text)
    }

    /// A route, on the flow from before it is sent.
    pub fn route(&self, document: &Document, index: usize) -> (Sketch, Story) {
        let (network, mut flows) = (document.network(), self.start.clone());
        let Some(route) = self.routes.get(index) else {
            let text = format!(
                "Go on in the same way for as long as there is a route. X rises to {}.",
                strong(rate_of(network, &self.end))
            );
            return told(residual(document, &self.end), "More routes", text);
        };
        self.routes[..index].iter().for_each(|earlier| earlier.send(&mut flows));
        let mut sketch = residual(document, &flows);
        route.mark(&mut sketch);
        let tightest = route.pipes.iter().find(|&&(pipe, is_backward)| {
            room(&network.pipes()[pipe], flows[pipe], is_backward) == route.amount
        });
        let against = route.pipes.iter().find(|step| step.1).map_or(String::new(), |step| {
            format!(
                " It goes {} the pink pipe {}, so flow that went there is sent another way.",
                strong("against"),
                network.pipe_name(step.0)
            )
        });
        let text = format!(
            "Every arrow along {} is above 0.{against} The smallest is {}, at {}, so send that much: X becomes {}.",
            route.name(network),
            strong(route.amount),
            tightest.map_or(String::new(), |step| network.pipe_name(step.0)),
            strong(rate_of(network, &flows) + route.amount)
        );
        told(sketch, &format!("Route {}", index + 1), text)
    }

    fn reached(&self, network: &Network) -> Vec<usize> {
        shortest_route(network, Goal::Greatest, &self.end).err().unwrap_or_default()
    }

    pub fn stuck(&self, document: &Document) -> (Sketch, Story) {
        let (network, mut sketch) = (document.network(), residual(document, &self.end));
        let reached = self.reached(network);
        sketch.region = Some(Region {
            inside: network.members(&reached),
            caption: "can be reached".to_owned(),
            is_obstacle: false,
        });
        let text = format!(
            "From the source, arrows above 0 lead only to {}. Every arrow out of that set is 0, so no route is left, at {}. The set has the source and lacks the sink: it is a {}.",
            words::nodes(network, &reached),
            strong(format!("X = {}", rate_of(network, &self.end))),
            strong("cut")
        );
        told(sketch, "No route is left", text)
    }

    pub fn agreement(&self, document: &Document) -> (Sketch, Story) {
        let (network, mut sketch) = (document.network(), Sketch::question(document));
        sketch.show_flows(self.end.iter().copied());
        sketch.caption_ends(network, Some(rate_of(network, &self.end)));
        let text = Cut::of(network, &self.reached(network)).map_or(String::new(), |found| {
            cut::shade(&mut sketch, network, &found, "minimum cut");
            let back = if found.backward > 0 { "at its lower bound" } else { "empty" };
            format!(
                "All of X has to cross the cut, so no flow can beat its value, {}{}. This flow meets it: each pipe out of the cut is full and each pipe into it is {back}, or an arrow would lead out. So the flow is the greatest, and the cut is a minimum cut.",
                cut::working(network, &found),
                strong(cut::value(&found))
            )
        });
        told(sketch, "Why the two agree", text)
    }
}

fn residual(document: &Document, flows: &[i64]) -> Sketch {
    let mut sketch = Sketch::question(document);
    sketch.show_rooms(flows);
    sketch.caption_ends(document.network(), Some(rate_of(document.network(), flows)));
    sketch
}
