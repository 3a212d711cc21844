//! What there is to work out about a network. Each part waits until it is first asked for.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use crate::document::Document;
use crate::error::{Result, refuse};
use crate::model::{Answer, Goal, LIMIT, Network};
use crate::solve::{Rate, at_rate, best};
use crate::teach::{Choices, Lesson, Workings};

pub(crate) struct Answers {
    network: Arc<Network>,
    least: OnceCell<Rc<Answer>>,
    greatest: OnceCell<Rc<Answer>>,
    /// The rate that was last tried.
    tried: RefCell<Option<(u64, Rc<Answer>)>>,
    workings: Workings,
}

impl Answers {
    pub fn new(document: &Document) -> Self {
        let (least, greatest, tried, workings) = Default::default();
        Self { network: document.network.clone(), least, greatest, tried, workings }
    }

    /// The answers for an edited document. After a drag, a rename or a change of goal they are these.
    pub fn after_edit(self: &Rc<Self>, edited: &Document) -> Rc<Self> {
        let is_same =
            Arc::ptr_eq(&self.network, &edited.network) || self.network.asks_the_same_as(&edited.network);
        if is_same { self.clone() } else { Rc::new(Self::new(edited)) }
    }

    pub fn best(&self, goal: Goal) -> &Rc<Answer> {
        let goal = goal.within(&self.network).unwrap_or(Goal::Any);
        let kept = match goal {
            Goal::Least | Goal::Any => &self.least,
            Goal::Greatest => &self.greatest,
        };
        kept.get_or_init(|| best(&self.network, goal).into())
    }

    /// At `rate`, or else for the goal. The greatest rate comes with its cut. Fails for a rate above the limit.
    pub fn at(&self, goal: Goal, rate: Option<u64>) -> Result<Rc<Answer>> {
        let best = self.best(goal);
        let (Some(rate), range) = (rate, best.range()) else { return Ok(best.clone()) };
        if range.is_some_and(|range| range.max_x == Some(rate) && (rate > range.min_x || goal.raises())) {
            return Ok(self.best(Goal::Greatest).clone());
        }
        let known = self.tried.take().filter(|tried| tried.0 == rate).map(|tried| tried.1);
        if rate > LIMIT {
            refuse!("the rate is above the limit of {}", self.network.unit.limit());
        }
        let answer = known.unwrap_or_else(|| at_rate(&self.network, Rate::Exactly(rate)).into());
        self.tried.replace(Some((rate, answer.clone())));
        Ok(answer)
    }

    pub fn lesson<'a>(&'a self, document: &'a Document, goal: Goal, choices: &'a Choices) -> Lesson<'a> {
        Lesson::new(document, goal, self.best(goal), &self.workings, choices)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::document::Edit;
    use crate::show::Subject;

    #[test]
    fn nothing_is_solved_until_asked_for_nor_again_after_a_drag_or_a_rename() {
        let document = crate::read(include_str!("../../tests/cases/own_look.txt")).unwrap().document;
        let answers = Rc::new(Answers::new(&document));
        Subject::Question.show(&document, &answers, Default::default()).unwrap();
        assert!(answers.least.get().is_none());
        Subject::at(None).show(&document, &answers, Default::default()).unwrap();
        let is_solved_after =
            |edit| answers.after_edit(&document.apply(&[edit]).unwrap().0).least.get().is_some();
        assert!(
            is_solved_after(Edit::MoveNode(1, 5.0, 5.0)) && is_solved_after(Edit::RenameNode(1, "a".into()))
        );
        assert!(!is_solved_after(Edit::ReversePipe(0)) && !is_solved_after(Edit::SetSink(1)));
    }
}
