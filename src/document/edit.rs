//! Every change that a gesture can make to a document.

use std::sync::Arc;

use kurbo::Point;
use serde::Deserialize;

use super::{Document, Position};
use crate::error::{Result, quoted, refuse};
use crate::model::{Network, Pipe, amount, check_name, is_blank, is_unprintable, name_as_number};

const NEW_CAPACITY: u64 = 1;

/// Amounts come as typed, so that they are read by the same rules as a file.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Edit {
    AddNode(i32, i32),
    MoveNode(usize, i32, i32),
    RenameNode(usize, String),
    RemoveNode(usize),
    SetSource(usize),
    SetSink(usize),
    AddPipe(usize, usize),
    SetCapacity(usize, String),
    SetLower(usize, String),
    ToggleMustFill(usize),
    ReversePipe(usize),
    RemovePipe(usize),
    SetTitle(String),
}

impl Document {
    pub(crate) fn apply(&self, edit: &Edit) -> Result<Self> {
        let mut next = self.clone();
        next.positions.resize(self.network.node_count(), None);
        let place = |x: i32, y: i32| Some(Position::near(Point::new(x.into(), y.into())));
        match *edit {
            Edit::MoveNode(node, x, y) => {
                self.network.check_node(node)?;
                next.positions[node] = place(x, y);
            }
            Edit::SetTitle(ref title) => next.title = title.replace(is_unprintable, " "),
            _ => {
                let network = edited(&self.network, edit)?;
                match *edit {
                    Edit::AddNode(x, y) => next.positions.push(place(x, y)),
                    Edit::RemoveNode(node) => drop(next.positions.remove(node)),
                    _ => {}
                }
                if network != *self.network {
                    next.network = Arc::new(network);
                    // The note spoke of the network as it was.
                    next.note.clear();
                }
            }
        }
        Ok(next)
    }
}

fn edited(network: &Network, edit: &Edit) -> Result<Network> {
    let (mut names, mut pipes) = (network.names(), network.pipes().to_vec());
    let (mut source, mut sink) = (network.source(), network.sink());
    match *edit {
        Edit::AddNode(..) => names.push(unused_name(network)),
        Edit::RenameNode(node, ref name) => {
            let name = name.trim_matches(is_blank);
            network.check_node(node)?;
            check_name(name)?;
            if network.find(name).is_some_and(|other| other != node) {
                refuse!("another node is already named {}", quoted(name));
            }
            names[node] = name.to_owned();
        }
        Edit::RemoveNode(node) => {
            network.check_node(node)?;
            if network.is_end(node) {
                let end = if node == source { "source" } else { "sink" };
                refuse!("a network needs its {end}; make another node the {end} first");
            }
            let shifted = |other: usize| other - usize::from(other > node);
            names.remove(node);
            pipes.retain(|pipe| !pipe.touches(node));
            for pipe in &mut pipes {
                *pipe = Pipe::new(shifted(pipe.from()), shifted(pipe.to()), pipe.lower, pipe.upper);
            }
            (source, sink) = (shifted(source), shifted(sink));
        }
        // Choosing the other end means turning the network round far more often than source = sink.
        Edit::SetSource(node) => (source, sink) = (node, if node == sink { source } else { sink }),
        Edit::SetSink(node) => (source, sink) = (if node == source { sink } else { source }, node),
        Edit::AddPipe(from, to) => pipes.push(Pipe::new(from, to, 0, NEW_CAPACITY)),
        Edit::SetCapacity(index, ref typed) => {
            let (pipe, upper) = (pipe_at(&mut pipes, index)?, amount::parse(typed.trim_matches(is_blank))?);
            if pipe.must_fill() {
                pipe.lower = upper;
            }
            pipe.upper = upper;
        }
        Edit::SetLower(index, ref typed) => {
            let typed = typed.trim_matches(is_blank);
            pipe_at(&mut pipes, index)?.lower = if typed.is_empty() { 0 } else { amount::parse(typed)? };
        }
        Edit::ToggleMustFill(index) => {
            let pipe = pipe_at(&mut pipes, index)?;
            if pipe.upper == 0 {
                refuse!("a pipe of capacity 0 has nothing to fill");
            }
            pipe.lower = if pipe.must_fill() { 0 } else { pipe.upper };
        }
        Edit::ReversePipe(index) => {
            let pipe = pipe_at(&mut pipes, index)?;
            *pipe = Pipe::new(pipe.to(), pipe.from(), pipe.lower, pipe.upper);
        }
        Edit::RemovePipe(index) => {
            pipe_at(&mut pipes, index)?;
            pipes.remove(index);
        }
        Edit::MoveNode(..) | Edit::SetTitle(_) => {}
    }
    let mut next = Network::named(names, source, sink)?;
    next.add_pipes(&pipes)?;
    Ok(next)
}

fn pipe_at(pipes: &mut [Pipe], index: usize) -> Result<&mut Pipe> {
    let Some(pipe) = pipes.get_mut(index) else { refuse!("there is no pipe with index {index}") };
    Ok(pipe)
}

/// A letter among named nodes, while letters last; else the lowest free number.
fn unused_name(network: &Network) -> String {
    let mut taken = vec![false; network.node_count() + 2];
    for node in 0..network.node_count() {
        if let Some(slot) = name_as_number(&network.name(node)).and_then(|number| taken.get_mut(number)) {
            *slot = true;
        }
    }
    let letter = ('a'..='r').map(String::from).find(|letter| network.find(letter).is_none());
    let number = || (1..taken.len()).find(|&number| !taken[number]).unwrap_or(1).to_string();
    letter.filter(|_| !taken.contains(&true)).unwrap_or_else(number)
}
