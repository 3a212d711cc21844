//! Giving the values of the named cuts.

use super::setting::Exercise;
use super::verdict::{Gap, Mistake, Verdict};
use crate::figure::{Region, Sketch};
use crate::model::{Amount, Cut, Network, numeral};
use crate::teach::cut;
use crate::teach::story::Task;
use crate::teach::words::strong;

struct Question<'a> {
    name: &'a str,
    cut: Cut,
    typed: &'a str,
    network: &'a Network,
}

impl Question<'_> {
    fn given(&self) -> Option<Amount> {
        numeral::typed(self.typed).ok()
    }

    fn is_right(&self) -> bool {
        self.given() == Some(self.cut.value().map_or(Amount::NO_LIMIT, |value| self.network.amount(value)))
    }

    fn sum(&self, exercise: &Exercise) -> String {
        format!(
            "{}: {}{}",
            self.name,
            cut::working(exercise.network, &self.cut),
            strong(cut::value(self.network, &self.cut))
        )
    }
}

fn questions<'a>(exercise: &'a Exercise) -> impl Iterator<Item = Question<'a>> {
    exercise.document.cuts.iter().filter_map(|named| {
        let entry = exercise.attempt.values.iter().find(|(name, _)| *name == named.name);
        let typed = entry.map_or("", |(_, typed)| typed.trim());
        Some(Question {
            name: &named.name,
            cut: Cut::of(exercise.network, &named.nodes)?,
            typed,
            network: exercise.network,
        })
    })
}

fn first_wrong<'a>(exercise: &'a Exercise) -> Option<(usize, Question<'a>)> {
    questions(exercise).enumerate().find(|(_, question)| !question.is_right())
}

pub(super) fn judge(exercise: &Exercise) -> Verdict {
    match first_wrong(exercise) {
        None => Verdict::Right { task: Task::Cuts },
        Some((place, question)) if question.given().is_none() => Gap::CutValue(place).into(),
        Some((place, _)) => Mistake::CutValue(place).into(),
    }
}

pub(super) fn reminder(exercise: &Exercise, place: usize) -> String {
    questions(exercise).nth(place).map_or(String::new(), |Question { name, typed, .. }| match typed {
        "" => format!("Give a value for {name} first."),
        _ => format!("The value of {name} is a number, or inf."),
    })
}

pub(super) fn slip(exercise: &Exercise, sketch: &mut Sketch, place: usize) -> String {
    let Some(question) = questions(exercise).nth(place) else { return String::new() };
    shade_side(exercise, sketch, &question);
    format!("{} is not {}. {}", question.name, question.typed.replace('\u{1}', ""), likely_cause(&question))
}

pub(super) fn solution(exercise: &Exercise) -> String {
    let lines = questions(exercise).map(|question| question.sum(exercise) + &meaning(&question));
    lines.collect::<Vec<_>>().join("\n")
}

pub(super) fn hint(exercise: &Exercise, sketch: &mut Sketch) -> String {
    let Some((_, question)) = first_wrong(exercise) else {
        return "Your values are right. Press Check.".to_owned();
    };
    if exercise.is_full_hint() {
        cut::shade(sketch, exercise.network, &question.cut, question.name);
        return format!("Only the marked pipes count. {}.", question.sum(exercise));
    }
    shade_side(exercise, sketch, &question);
    let demands =
        if exercise.network.has_demands() { " Add its demands, and take off its supplies." } else { "" };
    format!(
        "Look at {}. Add the capacities of the pipes that leave the shaded side, and take off the lower bounds of those that enter it.{demands}",
        question.name
    )
}

fn shade_side(exercise: &Exercise, sketch: &mut Sketch, Question { name, cut, .. }: &Question) {
    let (inside, caption) = (exercise.network.members(&cut.nodes), format!("the source's side of {name}"));
    sketch.region = Some(Region { inside, caption, is_obstacle: false });
}

fn meaning(Question { cut, network, .. }: &Question) -> String {
    match cut.value() {
        None => ", so it sets no limit to X.".to_owned(),
        Some(..0) => ", and X cannot be negative, so there is no flow.".to_owned(),
        Some(value) => format!(", so X is at most {}.", network.amount(value)),
    }
}

/// Where the number gives it away.
fn likely_cause(question: &Question) -> &'static str {
    let Cut { forward, backward, demand, .. } = question.cut;
    let (forward, backward, demand) = (i128::from(forward), i128::from(backward), i128::from(demand));
    match question.given().and_then(|given| given.exact_count(question.network.unit)).map(i128::from) {
        Some(given) if given == forward + demand => "A pipe that comes back across the cut counts too.",
        Some(given) if given == forward + backward + demand => "What must come back is taken off, not added.",
        Some(given) if given == forward - backward => {
            "The supplies and demands on the source's side count too."
        }
        _ => "See which way each pipe crosses it, and count bounds, not flows.",
    }
}
