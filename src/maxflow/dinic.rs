//! Dinic's algorithm, one move at a time, so that a lesson can show each.

use super::residual::Residual;
use crate::model::Pipe;

const NO_LEVEL: u32 = u32::MAX;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Move {
    /// A phase begins: the nodes have new levels.
    Levels,
    /// `amount` went along these pipes, each marked `true` if it was used backward.
    Path { pipes: Vec<(usize, bool)>, amount: u64 },
}

/// Iterates over the moves of one maximum flow.
#[derive(Clone)]
pub(crate) struct Dinic {
    graph: Residual,
    backward: Vec<Option<usize>>,
    /// Each arc's pipe, and whether it runs against it.
    pipe_of: Vec<(usize, bool)>,
    from: usize,
    to: usize,
    levels: Vec<u32>,
    next_arc: Vec<usize>,
    pub value: u64,
}

impl Dinic {
    pub fn new(node_count: usize, pipes: &[Pipe], from: usize, to: usize) -> Self {
        let graph = Residual::new(node_count, pipes);
        let mut pipe_of = vec![(0, false); graph.arc_count()];
        let backward: Vec<_> = graph.backward_arcs(pipes).collect();
        for (pipe, &arc) in backward.iter().enumerate() {
            if let Some(arc) = arc {
                pipe_of[arc] = (pipe, true);
                pipe_of[graph.twin(arc)] = (pipe, false);
            }
        }
        Self {
            graph,
            backward,
            pipe_of,
            from,
            to,
            levels: vec![NO_LEVEL; node_count],
            next_arc: Vec::new(),
            value: 0,
        }
    }

    pub fn flow(&self, pipe: usize) -> u64 {
        self.graph.flow(self.backward[pipe])
    }

    /// How many arcs with room lie between the start and `node`, as of the last search.
    pub fn level(&self, node: usize) -> Option<u32> {
        (self.levels[node] != NO_LEVEL).then_some(self.levels[node])
    }

    fn find_levels(&mut self) {
        self.levels.fill(NO_LEVEL);
        self.levels[self.from] = 0;
        self.next_arc = (0..self.levels.len()).map(|node| self.graph.arcs_of(node).start).collect();
        let (mut queue, mut next) = (vec![self.from], 0);
        while let Some(&node) = queue.get(next) {
            next += 1;
            for arc in self.graph.arcs_of(node) {
                let head = self.graph.head(arc);
                if self.graph.is_open(arc) && self.levels[head] == NO_LEVEL {
                    self.levels[head] = self.levels[node] + 1;
                    queue.push(head);
                }
            }
        }
    }

    /// The arcs of a path that climbs one level with each.
    fn find_path(&mut self) -> Option<Vec<usize>> {
        self.level(self.to)?;
        let (mut path, mut node) = (Vec::new(), self.from);
        while node != self.to {
            let graph = &self.graph;
            let climbs =
                |&arc: &usize| graph.is_open(arc) && self.levels[graph.head(arc)] == self.levels[node] + 1;
            let end = self.graph.arcs_of(node).end;
            self.next_arc[node] = (self.next_arc[node]..end).find(climbs).unwrap_or(end);
            if self.next_arc[node] < end {
                path.push(self.next_arc[node]);
                node = graph.head(self.next_arc[node]);
            } else {
                node = graph.head(graph.twin(path.pop()?));
                self.next_arc[node] += 1;
            }
        }
        Some(path)
    }
}

impl Iterator for Dinic {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let Some(path) = self.find_path() else {
            self.find_levels();
            return self.level(self.to).map(|_| Move::Levels);
        };
        let amount = path.iter().map(|&arc| self.graph.room(arc)).min()?;
        path.iter().for_each(|&arc| self.graph.send(arc, amount));
        self.value += amount;
        Some(Move::Path { pipes: path.iter().map(|&arc| self.pipe_of[arc]).collect(), amount })
    }
}
