use super::*;
use crate::document::Edit;

const LOOK: &str = include_str!("../../tests/cases/own_look.txt");

fn open(text: &str) -> Board {
    Board::open(text, None, None).unwrap()
}

#[test]
fn the_text_moves_to_a_format_that_holds_the_edit() {
    let board = open(LOOK);
    for (edit, format) in [
        (Edit::SetCapacity(0, "1e3".into()), Format::Judge),
        (Edit::SetLower(0, "2".into()), Format::Bounds),
        (Edit::AddNode(0, 0), Format::Bounds),
        (Edit::SetSink(0), Format::Bounds),
        (Edit::RenameNode(1, " pump ".into()), Format::Csv),
        (Edit::RemoveNode(1), Format::Csv),
    ] {
        let next = board.apply(&edit).unwrap();
        assert_eq!((next.format, next.notice.is_empty()), (format, format == Format::Judge), "{edit:?}");
        assert_eq!(
            open(&next.text().unwrap()).document.network().pipes().len(),
            next.document.network().pipes().len()
        );
    }
}

#[test]
fn choosing_judge_again_renumbers_and_keeps_positions() {
    let board = open(LOOK);
    let back = board.apply(&Edit::RenameNode(1, "pump".into())).unwrap().with_format(Format::Judge).unwrap();
    assert_eq!((&back.document, &*back.notice), (&board.document, "1 node renumbered: pump is now 2."));
}

#[test]
fn edits_that_would_break_a_rule_are_refused() {
    let board = open(LOOK);
    for (edit, words) in [
        (Edit::SetLower(0, "7".into()), "above the capacity"),
        (Edit::SetCapacity(3, "inf".into()), "10^15"),
        (Edit::RenameNode(0, "2".into()), "already named"),
        (Edit::RenameNode(0, " ".into()), "needs a name"),
        (Edit::RemoveNode(5), "needs its sink"),
        (Edit::RemovePipe(9), "no pipe"),
        (Edit::AddPipe(0, 6), "no node"),
    ] {
        assert!(board.apply(&edit).err().unwrap().message().contains(words), "{edit:?}");
    }
}

#[test]
fn typing_keeps_the_positions_of_the_nodes_that_remain() {
    let board = open(LOOK).apply(&Edit::MoveNode(2, 123, 456)).unwrap();
    let grown = board.retype(&format!("{}6 7 9 0 # new\n", LOOK.replace("6 9", "7 10"))).unwrap();
    assert_eq!(grown.document.positions[..6], board.document.positions);
    assert!(!grown.is_rearranged && grown.text().unwrap().ends_with("# new\n"));
    for other in ["6 5\n1 5 1 0\n5 2 1 0\n2 6 1 0\n1 4 1 0\n3 6 1 0", "3 2\n1 2 1 0\n2 3 5 1"] {
        assert_eq!(board.retype(other).unwrap().document, open(other).document);
    }
}

#[test]
fn the_page_has_its_own_limit() {
    let nodes: String = (0..200_001).map(|node| format!("n{node}\n")).collect();
    for text in [
        format!("from,to,max\n{nodes}"),
        "200001 0".to_owned(),
        format!("from,to,max\n{}", "s,t,1\n".repeat(200_001)),
    ] {
        assert!(Board::open(&text, None, None).err().unwrap().message().contains("the limit is 200000 here"));
    }
}
