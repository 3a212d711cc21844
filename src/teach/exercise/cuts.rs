//! Giving the values of the named cuts.

use super::attempt::Request;
use super::blanks;
use super::desk::{Desk, hint, remind, right, solution, wrong};
use crate::figure::{Region, Sketch};
use crate::model::{Cut, amount};
use crate::teach::words::strong;
use crate::teach::{Story, cut};

struct Question<'a> {
    name: &'a str,
    cut: Cut,
    typed: &'a str,
}

impl Question<'_> {
    /// Within, None is no limit.
    fn given(&self) -> Option<Option<i128>> {
        let number = amount::parse_signed(&self.typed.replace('−', "-"), amount::parse).ok().map(i128::from);
        if amount::is_infinity(self.typed) { Some(None) } else { number.map(Some) }
    }

    fn sum(&self, desk: &Desk) -> String {
        format!("{}: {}{}", self.name, cut::working(desk.network, &self.cut), strong(cut::value(&self.cut)))
    }
}

pub(super) fn work(desk: &Desk, sketch: &mut Sketch) -> Story {
    blanks::show(desk, sketch);
    let questions = desk.document.cuts.iter().filter_map(|named| {
        let entry = desk.attempt.values.iter().find(|(name, _)| *name == named.name);
        let typed = entry.map_or("", |(_, typed)| typed.trim());
        Some(Question { name: &named.name, cut: Cut::of(desk.network, &named.nodes)?, typed })
    });
    let questions: Vec<Question> = questions.collect();
    let first_wrong = questions.iter().find(|question| question.given() != Some(question.cut.value()));
    let Some(request) = desk.attempt.request else { return Story::default() };
    let Some(question @ Question { name, cut, typed }) = first_wrong.filter(|_| request != Request::Solution)
    else {
        let lines: Vec<String> =
            questions.iter().map(|question| question.sum(desk) + &meaning(&question.cut)).collect();
        return match request {
            Request::Check => right(lines.join("\n")),
            Request::Solution => solution(lines.join("\n")),
            _ => hint("Your values are right. Press Check.".to_owned()),
        };
    };
    if request == Request::Check && question.given().is_none() {
        return remind(&if typed.is_empty() {
            format!("Give a value for {name} first.")
        } else {
            format!("The value of {name} is a whole number, or inf.")
        });
    }
    sketch.region = Some(Region {
        inside: desk.network.members(&cut.nodes),
        caption: format!("the source's side of {name}"),
        is_obstacle: false,
    });
    let demands =
        if desk.network.has_demands() { " Add its demands, and take off its supplies." } else { "" };
    let rule = format!(
        "Add the capacities of the pipes that leave the shaded side, and take off the lower bounds of those that enter it.{demands}"
    );
    match request {
        Request::Check => {
            wrong(format!("{name} is not {}. {}", question.typed.replace('\u{1}', ""), slip(question)))
        }
        Request::Hint => {
            cut::shade(sketch, desk.network, cut, name);
            hint(format!("Only the marked pipes count. {}.", question.sum(desk)))
        }
        _ => hint(format!("Look at {name}. {rule}")),
    }
}

fn meaning(cut: &Cut) -> String {
    match cut.value() {
        None => ", so it sets no limit to X.".to_owned(),
        Some(..0) => ", and X cannot be negative, so there is no flow.".to_owned(),
        Some(value) => format!(", so X is at most {value}."),
    }
}

/// The likely cause, where the number gives it away.
fn slip(question: &Question) -> &'static str {
    let Cut { forward, backward, demand, .. } = question.cut;
    let (forward, backward, demand) = (i128::from(forward), i128::from(backward), i128::from(demand));
    match question.given().flatten() {
        Some(given) if given == forward + demand => "A pipe that comes back across the cut counts too.",
        Some(given) if given == forward + backward + demand => "What must come back is taken off, not added.",
        Some(given) if given == forward - backward => {
            "The supplies and demands on the source's side count too."
        }
        _ => "See which way each pipe crosses it, and count bounds, not flows.",
    }
}
