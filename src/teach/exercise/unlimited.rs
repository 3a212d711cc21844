//! Showing that X has no limit, by a path that has none.

use super::attempt::Request;
use super::desk::{Desk, hint, remind, right, wrong};
use super::routes::{course, mark};
use super::trail::Trail;
use crate::figure::{Emphasis, Sketch};
use crate::solve::unlimited_path;
use crate::teach::{Story, words};

pub(super) fn work(desk: &Desk, sketch: &mut Sketch) -> Story {
    let (network, path) = (desk.network, unlimited_path(desk.network));
    let lowest: Vec<i64> = network.pipes().iter().map(|pipe| pipe.lower as i64).collect();
    let (draft, error) = Trail::read(network, &desk.attempt.route).follow(network, &lowest);
    mark(sketch, &draft);
    let limited = draft
        .pipes
        .iter()
        .find(|&&(pipe, is_backward)| is_backward || network.pipes()[pipe].upper().is_some());
    match (desk.attempt.request, path) {
        (None, _) => Story::default(),
        (Some(Request::Nudge), _) => {
            hint("Start at the source, and follow only pipes whose capacity is ∞.".to_owned())
        }
        (Some(Request::Hint), Some(path)) if desk.is_unlimited() => {
            hint(format!("Take {}.", words::stops(network, &path).join(" → ")))
        }
        (Some(Request::Hint), _) => hint("X is not unlimited here. Try to find a flow.".to_owned()),
        _ if desk.attempt.route.trim().is_empty() => remind("Give a path first."),
        _ => match (error.or(course(desk, &draft).err().map(|refusal| refusal.0)), limited) {
            (Some(text), _) => wrong(text),
            (_, Some(&(pipe, is_backward))) => {
                sketch.emphasise([pipe], Emphasis::Wrong);
                wrong(format!(
                    "Pipe {} {}.",
                    network.pipe_name(pipe),
                    if is_backward { "runs the other way" } else { "has a limit" }
                ))
            }
            _ if desk.is_unlimited() => {
                right("Any amount can be added along this path, so X has no limit.".to_owned())
            }
            _ => wrong(
                "Any amount could be added along this path, if there were a flow to add it to. Is there one?"
                    .to_owned(),
            ),
        },
    }
}
