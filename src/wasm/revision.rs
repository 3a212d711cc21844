//! One step of the page's history: an editor, and the answers to its network.

use std::rc::Rc;

use kurbo::{Point, Rect};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::api::{Asked, Written, written};
use super::boundary::{from_js, to_js};
use super::figure::Figure;
use crate::check::Claim;
use crate::dialect::{Dialect, Preview};
use crate::document::{Edit, Homework, NamedCut, TaskName};
use crate::editor::{self, Editor};
use crate::error::Error;
use crate::figure::{Look, Pictures, Sketch, Stage};
use crate::format::{self, Format, Report, Writing};
use crate::geometry::extent;
use crate::layout::clear_spot;
use crate::model::{Amount, Answer, Cut, Goal, IndexMap, LIMIT, Matching, RateRange};
use crate::show::{Answers, PathList, Printing, Subject, cost_curve};
use crate::teach::{
    Attempt, Choices, Cursor, Exercise, Given, Submission, Tapped, Variants, Verdict, cut_value,
    extend_route, generate, suggest_flow, total_cost,
};

/// What can be said of a revision without solving it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    title: String,
    note: String,
    homework: Homework,
    is_homework: bool,
    /// The format that holds the network whole, and the one that its text is in.
    format: Format,
    text_format: Format,
    warnings: Vec<String>,
    node_count: usize,
    pipe_count: usize,
    /// A two-way pipe has two indexes, but one row.
    row_count: usize,
    goal: Goal,
    /// The source and the sink.
    ends: Option<[usize; 2]>,
    cuts: Vec<CutFacts>,
    has_given_flow: bool,
    /// Whether a pipe has one that is short of its capacity, and whether one must be filled.
    has_lower_bounds: bool,
    has_must_fill: bool,
    has_costs: bool,
    is_matching: bool,
    /// Whether some pipe has a bound.
    has_limits: bool,
    /// Whether the positions are still as minflow has laid them out.
    is_arranged: bool,
    /// Pipes whose bounds are equal, though the user did not tick them as must-fill.
    unticked: Vec<usize>,
    /// Whether the text has comments or ignored columns.
    has_remarks: bool,
    is_crowded: bool,
    /// Left, top, right and bottom of the nodes' centres.
    extent: [f64; 4],
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Rates {
    min_x: Amount,
    max_x: Option<Amount>,
    /// The goal's X. None if it has no limit, or is above the limit.
    best: Option<Amount>,
    /// The limit in words, if X is above it.
    passed_limit: Option<String>,
    /// The network's unit.
    step: Amount,
    /// A little past the range, so that both ways of failing can be tried.
    scale_end: Amount,
    /// Whether a set of nodes shows why that is best.
    has_proof: bool,
    /// The least cost at the goal's X, in words.
    total: Option<String>,
}

#[derive(Serialize, Tsify)]
pub struct CutFacts {
    name: String,
    nodes: Vec<usize>,
    value: String,
}

#[derive(Serialize, Tsify)]
pub struct NodeFacts {
    name: String,
    demand: Amount,
    x: i32,
    y: i32,
}

#[derive(Serialize, Tsify)]
pub struct Spoke {
    pipe: usize,
    pairs: Vec<usize>,
}

#[derive(Serialize, Tsify)]
pub struct Spot {
    x: f64,
    y: f64,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Change {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Revision")]
    revision: JsValue,
    map: IndexMap,
    /// What the edit did beyond what was asked.
    notices: Vec<String>,
    is_rearranged: bool,
    is_other_network: bool,
}

#[derive(Serialize, Tsify)]
pub struct Opened {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Revision")]
    revision: JsValue,
    dialect: Dialect,
    preview: Preview,
}

#[derive(Serialize, Tsify)]
pub struct Picked {
    choices: Choices,
    cursor: Cursor,
}

#[wasm_bindgen]
pub struct Revision {
    editor: Editor,
    answers: Rc<Answers>,
}

impl Revision {
    fn new(editor: Editor) -> Self {
        Self { answers: Rc::new(Answers::new(&editor.document)), editor }
    }

    fn changed(
        &self,
        editor::Change { editor, map, notices, is_rearranged, is_other_network }: editor::Change,
    ) -> Ts<Change> {
        let revision = Self { answers: self.answers.after_edit(&editor.document), editor }.into();
        to_js(&Change { revision, map, notices, is_rearranged, is_other_network })
    }
}

fn scale_end(range: RateRange) -> u64 {
    range
        .max_x
        .map_or(2 * range.min_x + 10, |max_x| max_x + max_x.div_ceil(4).max(2))
        .min(LIMIT)
        .max(range.min_x)
}

#[wasm_bindgen]
impl Revision {
    pub fn open(text: &str) -> Result<Revision, Error> {
        Ok(Self::new(Editor::open(text.as_bytes(), Default::default())?.0))
    }

    /// Opens a user's file.
    pub fn read(input: &[u8], asked: Ts<Asked>) -> Result<Ts<Opened>, Error> {
        let (editor, dialect, preview) = Editor::open(input, from_js(asked)?.options()?)?;
        Ok(to_js(&Opened { revision: Self::new(editor).into(), dialect, preview }))
    }

    pub fn restore(document: &str, format: Ts<Format>, unticked: Vec<usize>) -> Result<Revision, Error> {
        Editor::restore(document, from_js(format)?, unticked).map(Self::new)
    }

    /// Fails unless the text still reads as this document.
    #[wasm_bindgen(js_name = withSavedText)]
    pub fn with_saved_text(&self, text: &str, shown: Ts<Format>) -> Result<Revision, Error> {
        self.editor.with_saved_text(text, from_js(shown)?).map(Self::new)
    }

    pub fn exercise(seed: u32, level: usize, goal: Ts<Goal>) -> Result<Revision, Error> {
        Ok(Self::new(Editor::new(generate(seed, level, from_js(goal)?)?, Format::Judge)))
    }

    /// Fails if the network allows no variants for this goal.
    pub fn variant(&self, goal: Ts<Goal>, key: &str) -> Result<Revision, Error> {
        let mut document = self.editor.document.clone();
        document.set_goal(from_js(goal)?)?;
        Ok(Self::new(Editor::new(Variants::of(&document)?.of_key(key), self.editor.format)))
    }

    /// The tasks that can be given marks.
    pub fn settable(&self, goal: Ts<Goal>) -> Result<Vec<Ts<TaskName>>, Error> {
        let (goal, attempt) = (from_js(goal)?, Attempt::default());
        Ok(Exercise::new(&self.editor.document, goal, self.answers.best(goal), &attempt)
            .settable()
            .iter()
            .map(to_js)
            .collect())
    }

    pub fn apply(&self, edits: Vec<Ts<Edit>>) -> Result<Ts<Change>, Error> {
        let edits: Vec<Edit> = edits.into_iter().map(from_js).collect::<Result<_, _>>()?;
        Ok(self.changed(self.editor.apply(&edits)?))
    }

    pub fn retype(&self, text: &str, shown: Ts<Format>) -> Result<Ts<Change>, Error> {
        Ok(self.changed(self.editor.retype(text, from_js(shown)?)?))
    }

    pub fn tidy(&self) -> Ts<Change> {
        self.changed(self.editor.tidy())
    }

    /// With positions that fill the stage, if they are minflow's own and do not yet.
    pub fn filling(&self, stage: Ts<Stage>) -> Result<Option<Revision>, Error> {
        Ok(self.editor.filling(&from_js(stage)?).map(|editor| Self { editor, answers: self.answers.clone() }))
    }

    #[wasm_bindgen(js_name = isLike)]
    pub fn is_like(&self, other: &Revision) -> bool {
        self.editor.is_like(&other.editor)
    }

    /// Whether no edit between the two changed the answer, or what the question gives.
    #[wasm_bindgen(js_name = asksTheSameAs)]
    pub fn asks_the_same_as(&self, other: &Revision) -> bool {
        let [own, others] = [self, other].map(|revision| &revision.editor.document);
        let has_same_cuts =
            own.cuts.iter().map(|cut| &cut.nodes).eq(others.cuts.iter().map(|cut| &cut.nodes));
        Rc::ptr_eq(&self.answers, &other.answers) && own.given == others.given && has_same_cuts
    }

    pub fn summary(&self) -> Ts<Summary> {
        let Editor { document, format, warnings, remarks, .. } = &self.editor;
        let (network, extent) = (document.network(), extent(&document.points()));
        let cut = |NamedCut { name, nodes }: &NamedCut| {
            let value = Cut::of(network, nodes).map(|cut| cut_value(network, &cut)).unwrap_or_default();
            CutFacts { name: name.clone(), nodes: nodes.clone(), value }
        };
        to_js(&Summary {
            title: document.title.clone(),
            note: document.note.clone(),
            homework: document.homework.clone(),
            is_homework: document.homework.is_set(),
            format: *format,
            text_format: self.editor.text_format(),
            warnings: warnings.clone(),
            node_count: network.node_count(),
            pipe_count: network.pipes().len(),
            row_count: network.listed_count(),
            goal: document.goal(),
            ends: network.has_ends().then_some([network.source(), network.sink()]),
            cuts: document.cuts.iter().map(cut).collect(),
            has_given_flow: document.has_given_flow(),
            has_lower_bounds: network.pipes().iter().any(|pipe| pipe.lower > 0 && !pipe.must_fill()),
            has_must_fill: network.pipes().iter().any(|pipe| pipe.must_fill()),
            has_costs: network.has_costs(),
            is_matching: Matching::of(network).is_some(),
            has_limits: network.pipes().iter().any(|pipe| pipe.lower > 0 || pipe.upper().is_some()),
            is_arranged: self.editor.arranged.is_some(),
            unticked: self.editor.unticked.clone(),
            has_remarks: !remarks.is_empty(),
            is_crowded: Sketch::is_crowded_by(network),
            extent: [extent.x0, extent.y0, extent.x1, extent.y1],
        })
    }

    /// None if it is impossible.
    pub fn rates(&self, goal: Ts<Goal>) -> Result<Option<Ts<Rates>>, Error> {
        let goal = from_js(goal)?;
        let answer = self.answers.best(goal);
        let best = answer.solution().map(|solution| solution.flow.x);
        let unit = self.editor.document.network().unit;
        let passed_limit = matches!(**answer, Answer::AboveLimit { .. }).then(|| unit.limit());
        let has_proof = best.is_some_and(|x| goal.raises() || (goal.lowers() && x > 0));
        Ok(answer.range().map(|range| {
            let total = answer.cost().map(|cost| total_cost(self.editor.document.network(), cost));
            let [min_x, step, scale_end] = [range.min_x, 1, scale_end(range)].map(|count| unit.of(count));
            let [max_x, best] = [range.max_x, best].map(|rate| rate.map(|count| unit.of(count)));
            to_js(&Rates { min_x, max_x, best, passed_limit, step, scale_end, has_proof, total })
        }))
    }

    /// Rates and the least cost at each, in turn.
    #[wasm_bindgen(js_name = costCurve)]
    pub fn cost_curve(&self, goal: Ts<Goal>) -> Result<Vec<f64>, Error> {
        let (network, range) = (self.editor.document.network(), self.answers.best(from_js(goal)?).range());
        let points = range.into_iter().flat_map(|range| cost_curve(network, range, scale_end(range)));
        Ok(points
            .flat_map(|(x, total)| [network.amount(x), network.total(total)])
            .map(Amount::to_number)
            .collect())
    }

    /// None where X or the cost is above the limit.
    pub fn answer(&self, goal: Ts<Goal>) -> Result<Option<Ts<Report>>, Error> {
        let (network, goal) = (self.editor.document.network(), from_js(goal)?);
        let answer = Answer::clone(self.answers.best(goal));
        Ok(Report::new(network, Some(goal), answer, &self.editor.warnings).as_ref().map(to_js))
    }

    /// Reads a goal as a host page writes it. Fails if this network cannot have it.
    #[wasm_bindgen(js_name = readGoal)]
    pub fn read_goal(&self, goal: &str) -> Result<Ts<Goal>, Error> {
        Ok(to_js(&goal.parse::<Goal>()?.within(self.editor.document.network())?))
    }

    #[wasm_bindgen(js_name = nodesWithin)]
    pub fn nodes_within(&self, x0: f64, y0: f64, x1: f64, y1: f64) -> Vec<usize> {
        let (area, points) = (Rect::new(x0, y0, x1, y1).abs(), self.editor.document.points());
        (0..points.len()).filter(|&node| area.contains(points[node])).collect()
    }

    pub fn node(&self, node: usize) -> Ts<NodeFacts> {
        let document = &self.editor.document;
        let (name, at) = (document.network().name(node).into_owned(), document.position(node));
        let at = at.expect("the editor has laid out every node");
        to_js(&NodeFacts {
            name,
            demand: document.network().amount(document.network().demand(node)),
            x: at.x,
            y: at.y,
        })
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.editor.document.network().find(name)
    }

    #[wasm_bindgen(js_name = isTicked)]
    pub fn is_ticked(&self, pipe: usize) -> bool {
        self.editor.is_ticked(pipe)
    }

    #[wasm_bindgen(js_name = clearSpot)]
    pub fn clear_spot(&self, x: f64, y: f64, gap: f64, node: Option<usize>) -> Ts<Spot> {
        let Point { x, y } = clear_spot(&self.editor.document, node, Point::new(x, y), gap);
        to_js(&Spot { x, y })
    }

    /// The text as the user sees it in `format`, comments and all. A warning says which numbers stand for names.
    pub fn text(&self, format: Ts<Format>) -> Result<Ts<Written>, Error> {
        let format = from_js(format)?;
        let numbering = self.editor.numbering(format)?;
        let numbers =
            (!numbering.keeps_names()).then(|| numbering.list(self.editor.document.network(), "is"));
        Ok(written(Writing { text: self.editor.text(format)?, warnings: numbers.into_iter().collect() }))
    }

    /// A file for others. The note may give the answer away.
    pub fn write(&self, format: Ts<Format>, keeps_note: bool) -> Result<Ts<Written>, Error> {
        let mut document = self.editor.document.clone();
        document.note.retain(|_| keeps_note);
        format::write(&document, from_js(format)?).map(written)
    }

    /// Whether the text reads as a program's whole output for this network.
    #[wasm_bindgen(js_name = isOutput)]
    pub fn is_output(&self, text: &str) -> bool {
        Claim::parse(self.editor.document.network(), text).is_ok_and(|claim| !matches!(claim, Claim::Rate(_)))
    }

    #[wasm_bindgen(js_name = givenFlow)]
    pub fn given_flow(&self, pipe: usize) -> Option<f64> {
        self.editor.document.given_net_flow(pipe).map(Amount::to_number)
    }

    /// Reads a pipe's flow as a student types it.
    #[wasm_bindgen(js_name = readFlow)]
    pub fn read_flow(&self, pipe: usize, typed: &str) -> Result<f64, Error> {
        let network = self.editor.document.network();
        let flow = network.typed_flow(pipe, typed)?;
        flow.count_in(network.unit).map(|_| flow.to_number()).map_err(|error| Error::new(error.message()))
    }

    /// None unless the pipe is a pair of a matching.
    #[wasm_bindgen(js_name = spokesOf)]
    pub fn spokes_of(&self, pipe: usize) -> Vec<Ts<Spoke>> {
        let spokes = Matching::spokes_of(self.editor.document.network(), pipe);
        spokes.into_iter().map(|(pipe, pairs)| to_js(&Spoke { pipe, pairs })).collect()
    }

    /// Whether a flow at this rate can be counted.
    #[wasm_bindgen(js_name = takesRate)]
    pub fn takes_rate(&self, rate: f64) -> bool {
        self.editor.document.clone().read_rate(&rate.to_string()).is_ok()
    }

    #[wasm_bindgen(js_name = isGivenFlowBroken)]
    pub fn is_given_flow_broken(&self) -> bool {
        Given::of(&self.editor.document).is_some_and(|given| given.completion().is_none())
    }

    #[wasm_bindgen(js_name = suggestFlow)]
    pub fn suggest_flow(&self, goal: Ts<Goal>, seed: u32) -> Result<Vec<f64>, Error> {
        let network = self.editor.document.network();
        let mut flows = suggest_flow(network, from_js(goal)?, seed.into())?;
        network.cancel_opposed(&mut flows);
        Ok(flows.into_iter().map(|flow| network.amount(flow).to_number()).collect())
    }

    /// Marks what a student hands in.
    pub fn step(
        &self,
        goal: Ts<Goal>,
        attempt: Ts<Attempt>,
        submission: Ts<Submission>,
    ) -> Result<Ts<Verdict>, Error> {
        let (goal, attempt) = (from_js(goal)?, from_js(attempt)?);
        let exercise = Exercise::new(&self.editor.document, goal, self.answers.best(goal), &attempt);
        Ok(to_js(&exercise.step(from_js(submission)?)))
    }

    #[wasm_bindgen(js_name = extendRoute)]
    pub fn extend_route(
        &self,
        goal: Option<Ts<Goal>>,
        text: &str,
        tapped: Ts<Tapped>,
    ) -> Result<String, Error> {
        Ok(extend_route(
            self.editor.document.network(),
            goal.map(from_js).transpose()?,
            text,
            from_js(tapped)?,
        ))
    }

    /// The nearest place that the goal's lesson has.
    #[wasm_bindgen(js_name = placeInLesson)]
    pub fn place_in_lesson(
        &self,
        goal: Ts<Goal>,
        choices: Ts<Choices>,
        cursor: Ts<Cursor>,
    ) -> Result<Ts<Cursor>, Error> {
        let choices = from_js(choices)?;
        Ok(to_js(
            &self.answers.lesson(&self.editor.document, from_js(goal)?, &choices).place(from_js(cursor)?),
        ))
    }

    /// What a click on the lesson's picture leads to.
    #[wasm_bindgen(js_name = pickInLesson)]
    pub fn pick_in_lesson(
        &self,
        goal: Ts<Goal>,
        choices: Ts<Choices>,
        cursor: Ts<Cursor>,
        tapped: Ts<Tapped>,
    ) -> Result<Ts<Picked>, Error> {
        let choices = from_js(choices)?;
        let lesson = self.answers.lesson(&self.editor.document, from_js(goal)?, &choices);
        let (choices, cursor) = lesson.pick(from_js(cursor)?, from_js(tapped)?);
        Ok(to_js(&Picked { choices, cursor }))
    }

    pub fn show(&self, subject: Ts<Subject>, look: Ts<Look>) -> Result<Figure, Error> {
        let look = from_js(look)?;
        let (sketch, story) = from_js(subject)?.show(&self.editor.document, &self.answers, look)?;
        Ok(Figure::new(Pictures::new(sketch, look), story))
    }

    /// Empty unless `subject` shows a flow.
    pub fn paths(&self, subject: Ts<Subject>) -> Result<Ts<PathList>, Error> {
        Ok(to_js(&from_js(subject)?.paths(&self.editor.document, &self.answers)?))
    }

    pub fn export(&self, subject: Ts<Subject>, printing: Ts<Printing>) -> Result<Ts<Written>, Error> {
        from_js(subject)?.export(&self.editor.document, &self.answers, from_js(printing)?).map(written)
    }
}
