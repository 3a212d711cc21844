//! What a teacher sets beside the network: the question's words, the tasks with their marks, and the help on offer.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::error::{Result, refuse};
use crate::model::is_unprintable;

const MAX_QUESTION_LETTERS: usize = 4000;
const MAX_MARKS: u64 = 1000;

/// What can earn marks. `Flow` may be found in any way, and `Routes` is the flow by augmenting paths.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub(crate) enum TaskName {
    Blanks,
    Cuts,
    Flow,
    Routes,
    Minimal,
    Maximal,
    Cheapest,
    Unlimited,
    Impossible,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct Homework {
    pub question: String,
    /// The tasks that are set, in order. With none, the student gets all that apply.
    pub marks: Vec<(TaskName, u64)>,
    pub hints: bool,
    pub solutions: bool,
    /// Whether each student gets other numbers.
    pub variants: bool,
}

impl Default for Homework {
    fn default() -> Self {
        Self { question: String::new(), marks: Vec::new(), hints: true, solutions: true, variants: false }
    }
}

impl Homework {
    pub fn is_set(&self) -> bool {
        *self != Self::default()
    }

    /// As a document keeps it.
    pub fn checked(mut self) -> Result<Self> {
        if self.question.chars().count() > MAX_QUESTION_LETTERS {
            refuse!("a question can have at most 4,000 characters");
        } else if self.marks.iter().any(|&(_, marks)| marks > MAX_MARKS) {
            refuse!("a task can have at most 1,000 marks");
        }
        let lines = self.question.trim().lines().map(|line| line.replace(is_unprintable, " "));
        self.question = lines.collect::<Vec<_>>().join("\n");
        self.marks.sort_by_key(|&(task, _)| task);
        self.marks.dedup_by_key(|&mut (task, _)| task);
        Ok(self)
    }
}
