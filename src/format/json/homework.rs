//! The document's keys for homework.

use std::fmt::Write;

use strum::VariantArray;

use super::value::{Member, Value};
use crate::document::{Homework, TaskName};
use crate::error::{Result, quoted, refuse};
use crate::model::numeral;

pub(super) fn read(
    [question, marks, hints, solutions, variants]: [Member; 5],
    version: u64,
) -> Result<Homework> {
    let mut homework = Homework::default();
    for (member, flag) in [
        (hints, &mut homework.hints),
        (solutions, &mut homework.solutions),
        (variants, &mut homework.variants),
    ] {
        *flag = member.since(3, version)?.map_or(Ok(*flag), Value::flag)?;
    }
    if let Some(question) = question.since(3, version)? {
        homework = Homework { question: question.text()?.into(), ..homework }
            .checked()
            .map_err(|error| error.at(question.0))?;
    }
    let Some(marks) = marks.since(3, version)? else { return Ok(homework) };
    marks.expect('{')?;
    for (key, value) in marks.pairs() {
        let Ok(task) = key.text()?.parse() else {
            let names: Vec<&str> = TaskName::VARIANTS.iter().map(Into::into).collect();
            refuse!(at key.0, "no task is named {}; there are {}", quoted(&key.text()?), names.join(", "))
        };
        if homework.marks.iter().any(|own| own.0 == task) {
            refuse!(at key.0, "duplicate field {}", quoted(&key.text()?));
        }
        let Ok(marks) = numeral::whole(value.word().text) else {
            refuse!(at value.0, "a task's marks are a whole number")
        };
        homework.marks.push((task, marks));
        homework = homework.checked().map_err(|error| error.at(value.0))?;
    }
    Ok(homework)
}

/// A line for each key that says something.
pub(super) fn write(Homework { question, marks, hints, solutions, variants }: &Homework) -> String {
    let marks: Vec<String> =
        marks.iter().map(|(task, marks)| format!("\"{}\": {marks}", <&str>::from(task))).collect();
    let members = [
        ("question", !question.is_empty(), serde_json::to_string(question).unwrap_or_default()),
        ("marks", !marks.is_empty(), format!("{{{}}}", marks.join(", "))),
        ("hints", !hints, hints.to_string()),
        ("solutions", !solutions, solutions.to_string()),
        ("variants", *variants, variants.to_string()),
    ];
    members.into_iter().filter(|member| member.1).fold(String::new(), |mut text, (key, _, value)| {
        let _ = writeln!(text, "  \"{key}\": {value},");
        text
    })
}
