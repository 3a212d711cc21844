//! The steps that raise a valid flow to the greatest, by augmenting paths.

use strum::VariantArray;

use super::board::Board;
use super::code::{self, Part};
use super::moves::Moment;
use super::step::Step;
use crate::figure::{Look, Region, Sketch};
use crate::maxflow::{Chosen, Method, Move, Run};
use crate::model::{Amount, Cut, Solution};
use crate::teach::detour::rate_of;
use crate::teach::page::Page;
use crate::teach::words::{self, strong};
use crate::teach::{Story, cut};

/// Further paths are taken together in one step, except up to the last that the class has chosen.
const MAX_PATHS: usize = 8;
const MAX_CHOSEN: usize = 300;
/// How many arcs a method may look at. Depth first, the number of paths grows with the capacities.
const MAX_EFFORT: usize = 5_000_000;

/// A run at a move, or after the path of that move is sent.
#[derive(Clone)]
pub(super) struct Beat {
    pub run: Run,
    last: Option<Move>,
    is_sent: bool,
}

pub(super) struct Climb<'a> {
    /// Whether the reduction has found the flow to start from.
    pub is_from_reduction: bool,
    start: Run,
    /// None if X has no limit.
    best: Option<&'a Solution>,
    /// The beats of each path that has a step of its own.
    paths: Vec<Vec<Beat>>,
    /// The run at the first move that is not shown, if there is one.
    rest: Option<Run>,
    is_steered: bool,
}

impl<'a> Climb<'a> {
    pub fn new(start: Run, is_from_reduction: bool, best: Option<&'a Solution>, chosen: Chosen) -> Self {
        let shown = chosen.iter().map(|path| path.0.saturating_add(1)).fold(MAX_PATHS, usize::max);
        let (mut run, mut beats) = (start.clone().with_chosen(chosen), Vec::new());
        let mut climb =
            Self { is_from_reduction, start, best, paths: Vec::new(), rest: None, is_steered: false };
        while let Some(last) = best.and_then(|_| run.next()) {
            let is_too_far = climb.paths.len() >= MAX_PATHS && run.effort > MAX_EFFORT;
            if climb.paths.len() >= shown.min(MAX_CHOSEN) || is_too_far {
                return Self { rest: Some(run), ..climb };
            }
            // The beat before has shown that path being sent.
            run.surge.clear();
            let mut beat = Beat { run: run.clone(), last: Some(last.clone()), is_sent: false };
            beats.push(beat.clone());
            if let Move::Path { is_chosen, .. } = last {
                beat.run.send();
                beats.push(Beat { is_sent: true, ..beat });
                climb.paths.push(std::mem::take(&mut beats));
                climb.is_steered |= is_chosen;
            }
        }
        climb
    }

    pub fn steps(&self) -> Vec<Step> {
        let paths = (0..self.paths.len()).map(Step::Path).chain(self.rest.iter().map(|_| Step::MorePaths));
        let ending: &[Step] = match self.best {
            None => &[Step::Proof],
            Some(_) if self.paths.is_empty() => &[Step::Stuck, Step::Agreement],
            Some(_) => &[Step::Stuck, Step::Agreement, Step::Comparison],
        };
        [Step::Residual].into_iter().chain(paths).chain(ending.iter().copied()).collect()
    }

    pub fn beat_count(&self, after: usize) -> usize {
        self.paths[after].len()
    }

    /// Whether the class's path can be sent after so many others.
    pub fn takes_choice(&self, after: usize) -> bool {
        self.best.is_some() && after < MAX_CHOSEN
    }

    /// None for a step that is not the climb's.
    pub fn beat(&self, step: Step, beat: usize) -> Option<Beat> {
        let resting = |run| Some(Beat { run, last: None, is_sent: false });
        match step {
            Step::Residual => resting(self.start.clone()),
            Step::Path(after) => self.paths.get(after)?.get(beat).cloned(),
            Step::MorePaths | Step::Stuck | Step::Agreement | Step::Comparison => resting(self.end().0),
            _ => None,
        }
    }

    /// The run at a maximum flow, and whether it came there by itself.
    pub fn end(&self) -> (Run, bool) {
        let shown = || self.paths.last().and_then(|beats| beats.last()).map_or(&self.start, |beat| &beat.run);
        let (mut run, is_done) = finished(self.rest.as_ref().unwrap_or_else(shown).clone());
        if let Some(best) = self.best.filter(|_| !is_done) {
            run = run.at_flows(best.flow.signed());
        }
        (run.levels, run.surge) = Default::default();
        (run, is_done)
    }

    /// The picture of `beat`, before anything is marked in it.
    pub fn picture(board: &Board, beat: &Beat, look: Look) -> Sketch {
        let mut sketch = Sketch::question(board.document);
        Moment { board, run: &beat.run, look }.show(&mut sketch);
        sketch
    }

    pub fn show(
        &self,
        board: &Board,
        step: Step,
        beat: &Beat,
        look: Look,
        page: &mut Page,
    ) -> (Sketch, Story) {
        let (mut sketch, moment) = (Self::picture(board, beat, look), Moment { board, run: &beat.run, look });
        let (x, number) = (
            board.network.amount(rate_of(board.network, &beat.run.flows)),
            beat.run.sent + usize::from(!beat.is_sent),
        );
        let is_from_nothing = self.start.flows.iter().all(|&flow| flow == 0);
        let mut coming = None;
        let (part, heading, text) = match (step, &beat.last) {
            (_, Some(Move::Levels)) => (Part::Levels, "Levels".to_owned(), moment.levels()),
            (_, Some(Move::Path { arcs, amount, .. })) if beat.is_sent => {
                (Part::Send, format!("Path {number} is sent"), moment.sent(&mut sketch, arcs, *amount))
            }
            (_, Some(Move::Path { arcs, amount, is_chosen })) => {
                coming = Some(board.network.amount(*amount));
                let text = moment.path(&mut sketch, arcs, *amount, *is_chosen);
                let meaning = if number == 1 {
                    " Such a path from the source to the sink is an augmenting path."
                } else {
                    ""
                };
                let part = if *is_chosen { Part::Loop } else { Part::Find };
                (
                    part,
                    format!("Augmenting path {number}"),
                    text + if beat.run.flows.iter().any(|&flow| flow > 0) { "" } else { meaning },
                )
            }
            (Step::Residual, _) => {
                (Part::Start, "The residual network".to_owned(), opening(is_from_nothing, x, look))
            }
            (Step::MorePaths, _) => (Part::Loop, "More paths".to_owned(), self.more_paths(x)),
            (Step::Stuck, _) => (Part::Proof, "No path is left".to_owned(), stuck(&moment, &mut sketch, x)),
            (Step::Agreement, _) => {
                (Part::Proof, "Maximum flow = minimum cut".to_owned(), agreement(&moment, &mut sketch))
            }
            _ => (Part::Proof, "How many paths?".to_owned(), self.comparison(x, page)),
        };
        if step != Step::Comparison {
            page.code = code::of_method(self.start.method, is_from_nothing, part);
        }
        page.so_far = Some((format!("X = {x}"), coming));
        (sketch, Story::told(&heading, text))
    }

    fn more_paths(&self, x: Amount) -> String {
        let count = match self.end() {
            (run, true) => format!("{} more", strong(run.sent - self.paths.len())),
            _ => "more than can be counted here".to_owned(),
        };
        format!(
            "Go on in the same way for as long as there is a path. It takes {count}, and X rises to {}.",
            strong(x)
        )
    }

    fn comparison(&self, x: Amount, page: &mut Page) -> String {
        let count = |(run, is_done): (Run, bool)| {
            if is_done { run.sent.to_string() } else { format!("over {}", run.sent) }
        };
        let by = |&method: &Method| (method, count(finished(self.start.clone().with_method(method))));
        page.counts = Method::VARIANTS.iter().map(by).collect();
        let verdict = match page.counts.iter().all(|(_, count)| *count == page.counts[0].1) {
            true => "On this network, these four also need the same number of paths.",
            false => "But the choice decides how many paths it takes.",
        };
        let steered = if self.is_steered {
            format!(" With your choices it took {}.", strong(count(self.end())))
        } else {
            String::new()
        };
        format!(
            "All ways of choosing paths end at the maximum flow, {}. {verdict}{steered}",
            strong(format!("X = {x}"))
        )
    }
}

/// And whether it came to its end within the limit of effort.
fn finished(mut run: Run) -> (Run, bool) {
    let most = run.effort + MAX_EFFORT;
    while run.next().is_some() {
        if run.effort > most {
            return (run, false);
        }
    }
    (run, true)
}

fn opening(is_from_nothing: bool, x: Amount, look: Look) -> String {
    let (origin, name) = (
        if is_from_nothing {
            "Start with no flow".to_owned()
        } else {
            format!("Start with a valid flow, here X = {x}")
        },
        strong("residual network"),
    );
    match look {
        Look::Plain => format!(
            "{origin}. Beside each pipe, one arrow says how much more it can take, and one how much of its flow can be taken back. These arrows are the {name}."
        ),
        Look::Pipes if is_from_nothing => format!(
            "{origin}. The {name} has an arc wherever more can be sent, and its number is the room for that. So far, that is each pipe's capacity."
        ),
        Look::Pipes => format!(
            "{origin}. The {name} has an arc wherever more can be sent, and its number is the room for that. A dashed arc takes flow back."
        ),
    }
}

fn stuck(moment: &Moment, sketch: &mut Sketch, x: Amount) -> String {
    let (network, reached) = (moment.board.network, moment.run.reached());
    sketch.region =
        Some(Region { inside: network.members(&reached), caption: "reached".to_owned(), is_obstacle: false });
    format!(
        "The source now reaches only {}, and no {} leaves that set. So X stops at {}. A set of nodes with the source and without the sink is a {}.",
        words::nodes(network, &reached),
        moment.arc(),
        strong(x),
        strong("cut")
    )
}

fn agreement(moment: &Moment, sketch: &mut Sketch) -> String {
    let network = moment.board.network;
    let Some(found) = Cut::of(network, &moment.run.reached()) else { return String::new() };
    cut::shade(sketch, network, &found, "minimum cut");
    sketch.region.iter_mut().for_each(|region| region.caption = "minimum cut".to_owned());
    format!(
        "All of X has to cross the cut, which lets through at most {}{}. This flow does that: each pipe out of the cut is full, and each pipe into it is {}. So it is a {}, and the cut a {}.",
        cut::working(network, &found),
        strong(cut::value(network, &found)),
        if found.backward > 0 { "at its lower bound" } else { "empty" },
        strong("maximum flow"),
        strong("minimum cut")
    )
}
