//! A route as the student writes it: node names in a row, with `#4` before a node to say which pipe leads there.

use super::verdict::Obstacle;
use super::walk::{Step, Walk};
use crate::model::{Goal, Network};
use crate::teach::Tapped;
use crate::teach::detour::{are_joined_twice, between, route_ends};

/// A node, and the pipe that was chosen to get there.
type Stop = (usize, Option<usize>);

pub(super) struct Trail {
    stops: Vec<Stop>,
    /// The word at which reading stopped.
    unknown: Option<String>,
}

fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || ",;-–—<>→←()[]".contains(letter)
}

/// The node with the longest name that `text` starts with, so that "SBT" needs no spaces. Its own letter case wins.
fn first_node(network: &Network, text: &str) -> Option<(usize, usize)> {
    let fits = (0..network.node_count()).filter_map(|node| {
        let name = network.name(node);
        let start = text.get(..name.len()).filter(|start| start.eq_ignore_ascii_case(&name))?;
        Some((name.len(), start == name, node))
    });
    fits.max().map(|(length, _, node)| (node, length))
}

/// The length of a word such as "to" that `text` starts with, where it stands between two nodes.
fn filler(text: &str) -> Option<usize> {
    let word = text.strip_prefix(' ')?.split_once(' ')?.0;
    ["to", "then"].contains(&word).then_some(1 + word.len())
}

impl Trail {
    pub fn read(network: &Network, mut text: &str) -> Self {
        let (mut stops, mut chosen) = (Vec::<Stop>::new(), None);
        while let Some(letter) = text.chars().next() {
            let digits = text
                .strip_prefix('#')
                .map(|rest| rest.split(|letter: char| !letter.is_ascii_digit()).next().unwrap_or(""));
            let is_no_name =
                |length: &usize| first_node(network, &text[1..]).is_none_or(|node| node.1 + 1 < *length);
            let length = if let Some(length) = filler(text).filter(is_no_name) {
                length
            } else if let Some((node, length)) = first_node(network, text) {
                // In "SA, AT" each pipe starts where the last one ended.
                if stops.last().is_none_or(|last| last.0 != node) {
                    stops.push((node, chosen.take()));
                }
                length
            } else if let Some((number, digits)) =
                digits.and_then(|digits| Some((digits.parse::<usize>().ok()?, digits)))
            {
                chosen = Some(number.wrapping_sub(1));
                1 + digits.len()
            } else if is_separator(letter) {
                letter.len_utf8()
            } else {
                return Self { stops, unknown: text.split(is_separator).next().map(str::to_owned) };
            };
            text = &text[length..];
        }
        Self { stops, unknown: None }
    }

    /// With the step back to its start, if that was left out.
    pub fn closed(mut self, network: &Network) -> Self {
        let start = match self.stops[..] {
            [first, .., last] => Some(first.0).filter(|&first| first != last.0),
            [only] => Some(only.0).filter(|&only| !between(network, only, only).is_empty()),
            [] => None,
        };
        self.stops.extend(start.filter(|_| self.unknown.is_none()).map(|start| (start, None)));
        self
    }

    /// As far as pipes join its nodes, and why it stops there.
    pub fn follow(self, network: &Network) -> (Walk, Option<Obstacle>) {
        let mut walk = Walk { start: self.stops.first().map(|stop| stop.0), steps: Vec::new() };
        for pair in self.stops.windows(2) {
            match Step::new(network, [pair[0].0, pair[1].0], pair[1].1) {
                Ok(step) => walk.steps.push(step),
                Err(obstacle) => return (walk, Some(obstacle)),
            }
        }
        (walk, self.unknown.map(Obstacle::UnknownNode))
    }
}

/// The text after a tap. The last node again takes it off, and a pipe leads on or replaces its twin.
/// Without a goal it is a loop, which starts wherever the first tap is.
pub(crate) fn extend_route(network: &Network, goal: Option<Goal>, text: &str, tapped: Tapped) -> String {
    let first = match tapped {
        Tapped::Node(node) => node,
        Tapped::Pipe(pipe) => network.pipes().get(pipe).map_or(0, |pipe| pipe.from()),
    };
    let (mut stops, start) =
        (Trail::read(network, text).stops, goal.map_or(first, |goal| route_ends(network, goal).0));
    let last = stops.last().map(|stop| stop.0);
    match tapped {
        Tapped::Node(node) if last == Some(node) => drop(stops.pop()),
        Tapped::Node(node) if node < network.node_count() => {
            // A click on the first arc names only the node that it leads to.
            stops.extend(
                (last.is_none() && node != start && !between(network, start, node).is_empty())
                    .then_some((start, None)),
            );
            stops.push((node, None));
        }
        Tapped::Pipe(index) if index < network.pipes().len() => {
            let pipe = network.pipes()[index];
            if matches!(stops[..], [.., before, last] if pipe.touches(before.0) && pipe.touches(last.0)) {
                stops.pop();
            }
            let from = stops.last().map_or(start, |stop| stop.0);
            if pipe.touches(from) && !pipe.is_loop() {
                let to = pipe.from() + pipe.to() - from;
                stops.extend(stops.is_empty().then_some((start, None)));
                stops.push((to, are_joined_twice(network, from, to).then_some(index)));
            }
        }
        _ => {}
    }
    // A name with a space in it could run into the next one.
    let gap = if (0..network.node_count()).any(|node| network.name(node).contains(' ')) { ", " } else { " " };
    let word = |&(node, chosen): &Stop| {
        chosen.map_or(String::new(), |pipe| format!("#{} ", pipe.wrapping_add(1))) + &network.name(node)
    };
    stops.iter().map(word).collect::<Vec<_>>().join(gap)
}
