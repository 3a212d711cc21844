//! What there is to work out about a network. Each part waits until it is first asked for.

use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;

use crate::document::Document;
use crate::model::{Answer, Network};
use crate::solve::solve;
use crate::teach::Method;

pub(crate) struct Answers {
    network: Arc<Network>,
    least: OnceCell<Answer>,
    method: OnceCell<Method>,
}

impl Answers {
    pub fn new(document: &Document) -> Self {
        Self { network: document.network.clone(), least: OnceCell::new(), method: OnceCell::new() }
    }

    /// The answers for an edited document. After a drag or a rename they are these.
    pub fn after_edit(self: &Rc<Self>, edited: &Document) -> Rc<Self> {
        let is_same =
            Arc::ptr_eq(&self.network, &edited.network) || self.network.asks_the_same_as(&edited.network);
        if is_same { self.clone() } else { Rc::new(Self::new(edited)) }
    }

    pub fn least(&self) -> &Answer {
        self.least.get_or_init(|| solve(&self.network))
    }

    pub fn method(&self) -> &Method {
        self.method.get_or_init(|| Method::new(&self.network))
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
        Subject::Question.show(&document, &answers).unwrap();
        assert!(answers.least.get().is_none());
        Subject::Answer(None).show(&document, &answers).unwrap();
        let is_solved_after =
            |edit| answers.after_edit(&document.apply(&[edit]).unwrap().0).least.get().is_some();
        assert!(
            is_solved_after(Edit::MoveNode(1, 5.0, 5.0)) && is_solved_after(Edit::RenameNode(1, "a".into()))
        );
        assert!(!is_solved_after(Edit::ReversePipe(0)) && !is_solved_after(Edit::SetSink(1)));
    }
}
