//! A route as the student writes it: node names in a row, with `#4` before a node to say which pipe leads there.

use serde::Deserialize;

use crate::error::quoted;
use crate::model::{Goal, Network};
use crate::teach::detour::{Detour, between, room, route_ends};

#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", content = "index", rename_all = "camelCase")]
pub(crate) enum Tapped {
    Node(usize),
    Pipe(usize),
}

/// A node, the pipe that was chosen to get there, and whether an arrow said to go backward.
type Stop = (usize, Option<usize>, Option<bool>);

pub(super) struct Trail {
    pub stops: Vec<Stop>,
    /// Why the rest could not be read.
    pub error: Option<String>,
}

fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || ",;-–—<>→←".contains(letter)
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

impl Trail {
    pub fn read(network: &Network, mut text: &str) -> Self {
        let (mut stops, mut chosen, mut way) = (Vec::new(), None, None);
        while let Some(letter) = text.chars().next() {
            let digits = text
                .strip_prefix('#')
                .map(|rest| rest.split(|letter: char| !letter.is_ascii_digit()).next().unwrap_or(""));
            let length = if let Some((node, length)) = first_node(network, text) {
                stops.push((node, chosen.take(), way.take()));
                length
            } else if let Some((number, digits)) =
                digits.and_then(|digits| Some((digits.parse::<usize>().ok()?, digits)))
            {
                chosen = Some(number.wrapping_sub(1));
                1 + digits.len()
            } else if is_separator(letter) {
                way = way.or("<←>→".contains(letter).then(|| "<←".contains(letter)));
                letter.len_utf8()
            } else {
                let word = text.split(is_separator).next().unwrap_or(text);
                return Self { stops, error: Some(format!("No node is named {}.", quoted(word))) };
            };
            text = &text[length..];
        }
        Self { stops, error: None }
    }

    /// As far as pipes join its nodes, and why it stops there. Of several pipes, one that can be taken as its
    /// arrow points is meant, and then the one with most room.
    pub fn follow(&self, network: &Network, flows: &[i64]) -> (Detour, Option<String>) {
        let mut detour =
            Detour { stops: self.stops.iter().take(1).map(|stop| stop.0).collect(), ..Detour::default() };
        for pair in self.stops.windows(2) {
            let ((from, ..), (to, chosen, way)) = (pair[0], pair[1]);
            let steps = between(network, from, to)
                .into_iter()
                .filter(|&pipe| chosen.is_none_or(|chosen| chosen == pipe));
            let steps = steps.rev().map(|pipe| (pipe, network.pipes()[pipe].to() == from));
            let roomiest = steps.max_by_key(|&(pipe, is_backward)| {
                let room = room(&network.pipes()[pipe], flows[pipe], is_backward);
                (room > 0 && way == Some(is_backward), room, !is_backward)
            });
            let Some(step) = roomiest else {
                let which = chosen.map_or("No pipe".to_owned(), |pipe| {
                    format!("No pipe with the number {}", pipe.wrapping_add(1))
                });
                return (
                    detour,
                    Some(format!("{which} joins {} and {}.", network.name(from), network.name(to))),
                );
            };
            detour.pipes.push(step);
            detour.stops.push(to);
        }
        (detour, self.error.clone())
    }
}

/// The text after a tap. The last node again takes it off, and a pipe leads on or replaces its twin.
pub(crate) fn extend_route(network: &Network, goal: Goal, text: &str, tapped: Tapped) -> String {
    let (mut stops, start) = (Trail::read(network, text).stops, route_ends(network, goal).0);
    let last = stops.last().map(|stop| stop.0);
    match tapped {
        Tapped::Node(node) if last == Some(node) => drop(stops.pop()),
        Tapped::Node(node) if node < network.node_count() => stops.push((node, None, None)),
        Tapped::Pipe(index) if index < network.pipes().len() => {
            let pipe = network.pipes()[index];
            if matches!(stops[..], [.., before, last] if pipe.touches(before.0) && pipe.touches(last.0)) {
                stops.pop();
            }
            let from = stops.last().map_or(start, |stop| stop.0);
            if pipe.touches(from) && !pipe.is_loop() {
                let to = pipe.from() + pipe.to() - from;
                stops.extend(stops.is_empty().then_some((start, None, None)));
                stops.push((to, (between(network, from, to).len() > 1).then_some(index), None));
            }
        }
        _ => {}
    }
    // A name with a space in it could run into the next one.
    let gap = if (0..network.node_count()).any(|node| network.name(node).contains(' ')) { ", " } else { " " };
    let word = |&(node, chosen, way): &Stop| {
        chosen.map_or(String::new(), |pipe| format!("#{} ", pipe.wrapping_add(1)))
            + if way == Some(true) { "← " } else { "" }
            + &network.name(node)
    };
    stops.iter().map(word).collect::<Vec<_>>().join(gap)
}
