use super::*;
use crate::document::Edit;
use crate::format::Format;
use crate::model::{IndexMap, Network};
use crate::random::Random;
use crate::{read, samples};

const LOOK: &str = include_str!("../../tests/cases/own_look.txt");
const TOWN: &str =
    "# Water, 2026\nfrom;to;max;owner\ns;mill;5;\"Smith; Sons\"\n# relined\nmill;pond;4;town\npond;t;3;\n";

fn open(text: &str) -> Editor {
    Editor::open(text.as_bytes(), Default::default()).unwrap().0
}

fn edited(editor: &Editor, edit: Edit) -> Editor {
    editor.apply(&[edit]).unwrap().editor
}

fn bounds(pipe: usize, lower: Option<&str>, upper: Option<&str>) -> Edit {
    Edit::SetBounds(pipe, lower.map(String::from), upper.map(String::from))
}

fn text(editor: &Editor) -> String {
    editor.text(editor.format).unwrap()
}

fn retyped(editor: &Editor, old: &str, new: &str) -> Change {
    editor.retype(&text(editor).replacen(old, new, 1), editor.format).unwrap()
}

#[test]
fn the_text_moves_to_a_format_that_holds_the_edit() {
    for (edit, format) in [
        (bounds(0, None, Some("1e3")), Format::Judge),
        (bounds(0, Some("2"), None), Format::Bounds),
        (Edit::AddNode(0.0, 0.0), Format::Bounds),
        (Edit::SetSink(0), Format::Bounds),
        (Edit::RenameNode(1, " pump ".into()), Format::Csv),
        (Edit::RemoveNodes(vec![1]), Format::Csv),
    ] {
        let editor = edited(&open(LOOK), edit.clone());
        assert_eq!(editor.format, format, "{edit:?}");
        assert_eq!(
            named_pipes(open(&text(&editor)).document.network()),
            named_pipes(editor.document.network())
        );
    }
}

#[test]
fn edits_that_would_break_a_rule_are_refused() {
    for (edit, words) in [
        (bounds(0, Some("7"), None), "above the capacity"),
        (bounds(3, None, Some("inf")), "10^15"),
        (bounds(3, None, Some("")), "missing"),
        (Edit::RenameNode(0, "2".into()), "already named"),
        (Edit::RenameNode(0, " ".into()), "needs a name"),
        (Edit::RemoveNodes((0..6).collect()), "at least 1 node"),
        (Edit::RemovePipe(9), "no pipe"),
        (bounds(9, None, None), "no pipe"),
        (Edit::AddPipe(0, 6), "no node"),
    ] {
        let error = open(LOOK).apply(std::slice::from_ref(&edit)).err().unwrap();
        assert!(error.message().contains(words), "{edit:?}");
    }
}

#[test]
fn bounds_are_judged_together_and_only_a_tick_ties_them() {
    let after = |edits: &[Edit]| {
        let editor = edits.iter().cloned().fold(open("2 1\n1 2 1 0"), |editor, edit| edited(&editor, edit));
        let pipe = editor.document.network().pipes()[0];
        (pipe.lower, pipe.upper, editor.is_ticked(0))
    };
    let (one, five, tick) =
        (bounds(0, Some("1"), None), bounds(0, None, Some("5")), Edit::SetMustFill(0, true));
    assert_eq!(after(&[bounds(0, Some("2"), Some("5"))]), (2, 5, false));
    assert_eq!(after(&[one.clone(), five.clone()]), (1, 5, false));
    assert_eq!(after(&[tick.clone(), five.clone()]), (5, 5, true));
    assert_eq!(after(&[one.clone(), tick.clone(), five.clone()]), (5, 5, true));
    assert_eq!(after(&[tick, five, one]), (1, 5, false));
    let huge = open(LOOK).apply(&[bounds(0, None, Some("1e18"))]).unwrap();
    assert!(huge.notices[0].contains("\"1e18\" is above 10^15"));
}

fn named_pipes(network: &Network) -> Vec<(String, String, u64, u64)> {
    let name = |node| network.name(node).into_owned();
    network.pipes().iter().map(|pipe| (name(pipe.from()), name(pipe.to()), pipe.lower, pipe.upper)).collect()
}

/// What `map` keeps has the name, place and bounds that it had. Returns how many nodes and pipes that is.
fn assert_follows(old: &Editor, map: &IndexMap, new: &Editor) -> (usize, usize) {
    let (old, new) = (&old.document, &new.document);
    let kept = |moves: &crate::model::Moves, count| -> Vec<(usize, usize)> {
        (0..count).filter_map(|index| Some((index, moves.of(index)?))).collect()
    };
    let (nodes, pipes) =
        (kept(&map.nodes, old.network.node_count()), kept(&map.pipes, old.network.pipes().len()));
    for &(was, is) in &nodes {
        assert_eq!((old.network.name(was), old.position(was)), (new.network.name(is), new.position(is)));
    }
    let (before, after) = (named_pipes(old.network()), named_pipes(new.network()));
    assert!(pipes.iter().all(|&(was, is)| before[was] == after[is]));
    (nodes.len(), pipes.len())
}

#[test]
fn the_map_of_an_edit_or_of_retyping_leads_to_the_same_things() {
    let mut removed = 0;
    for seed in 0..200 {
        let (mut random, plain) = (Random(seed), Editor::new(samples::sparse(seed), Format::Judge));
        let (nodes, pipes) = (plain.document.network.node_count(), plain.document.network.pipes().len());
        let editor = edited(&plain, Edit::RenameNode(random.below(nodes), "pump".into()));
        for format in [Format::Bounds, Format::Csv, Format::Json] {
            let change = editor.retype(&editor.text(format).unwrap(), format).unwrap();
            assert_eq!(assert_follows(&editor, &change.map, &change.editor), (nodes, pipes));
        }
        let edits = [Edit::RemovePipe(random.below(pipes + 1)), Edit::RemoveNodes(vec![random.below(nodes)])];
        if let Ok(Change { editor: next, map, .. }) = editor.apply(&edits) {
            assert_eq!(
                assert_follows(&editor, &map, &next),
                (nodes - 1, next.document.network.pipes().len())
            );
            removed += 1;
        }
    }
    assert!(removed > 50);
}

#[test]
fn typing_keeps_the_positions_of_the_nodes_that_remain() {
    let editor = edited(&open(LOOK), Edit::MoveNode(2, 123.0, 456.0));
    let grown =
        editor.retype(&format!("{}6 7 9 0 # new\n", LOOK.replace("6 9", "7 10")), Format::Judge).unwrap();
    assert_eq!(grown.editor.document.positions[..6], editor.document.positions);
    assert!(!grown.is_rearranged && grown.notices.is_empty() && text(&grown.editor).ends_with("# new\n"));
    for other in ["6 5\n1 5 1 0\n5 2 1 0\n2 6 1 0\n1 4 1 0\n3 6 1 0", "3 2\n1 2 1 0\n2 3 5 1"] {
        let change = editor.retype(other, Format::Judge).unwrap();
        assert_eq!(change.editor.document, open(other).document);
        assert!(change.is_rearranged && change.notices[0].contains("another network"));
    }
}

#[test]
fn a_slip_in_the_header_leaves_no_trace() {
    let editor = open(include_str!("../../www/examples/02-sgu176-first.json"));
    for slip in ["6 4", "400 4"] {
        let slipped = retyped(&editor, "4 4", slip).editor;
        assert_eq!(retyped(&slipped, slip, "4 4").editor.document, editor.document);
    }
    let moved = edited(&retyped(&editor, "4 4", "6 4").editor, Edit::MoveNode(5, 0.0, 900.0));
    let back = retyped(&moved, "6 4", "4 4").editor.document;
    assert_eq!((back.positions, back.title), (editor.document.positions, editor.document.title));
}

#[test]
fn a_node_renamed_in_the_text_stays_where_it_is() {
    let editor = edited(&open(TOWN), Edit::MoveNode(1, 123.0, 456.0));
    let half = retyped(&editor, "mill", "weir").editor;
    let whole = retyped(&half, "mill", "weir").editor.document;
    assert_eq!((&*whole.network.name(1), whole.positions), ("weir", editor.document.positions));
}

#[test]
fn typing_among_numbers_keeps_the_names_that_they_stand_for() {
    let editor = open(TOWN);
    let numbered = editor.text(Format::Bounds).unwrap();
    assert_eq!(numbered, "# Water, 2026\n# goal: greatest\n4 3 1 4\n1 2 0 5\n# relined\n2 3 0 4\n3 4 0 3\n");
    let change =
        editor.retype(&format!("{}3 5 0 8\n", numbered.replace("4 3 1", "5 4 1")), Format::Bounds).unwrap();
    assert_eq!(change.editor.document.network.names(), ["s", "mill", "pond", "t", "5"]);
    assert_eq!(change.editor.format, Format::Csv);
    assert_eq!(change.notices, ["Only CSV has other columns, so these are gone: \"owner\"."]);
    let json = editor.retype(&editor.text(Format::Json).unwrap(), Format::Json).unwrap();
    assert!(json.notices[0].contains("no comments"));
}

#[test]
fn comments_and_ignored_columns_survive_edits() {
    let head = "# Water, 2026\n# goal: greatest\n# source: s\n# sink: t\nfrom,to,lower,upper,owner\n";
    let town = edited(&open(TOWN), bounds(0, Some("2"), None));
    let rows = "s,mill,2,5,\"Smith; Sons\"\n# relined\nmill,pond,0,4,town\npond,t,0,3,\n";
    assert_eq!(text(&town), format!("{head}{rows}"));
    assert_eq!(
        text(&edited(&town, Edit::RemoveNodes(vec![1]))),
        format!("{head}# relined\npond,t,0,3,\ns,,,\n")
    );

    let judge = open("Sheet 3\n# Source: SGU 176\n3 2 # small\n1 2 9 0 # wide\n2 3 4 1\n# end\n");
    let expected = "# Sheet 3\n## Source: SGU 176\n3 2 # small\n1 2 7 0 # wide\n2 3 4 1\n# end\n";
    assert_eq!(text(&edited(&judge, bounds(0, None, Some("7")))), expected);
    let table = text(&edited(&judge, Edit::RenameNode(1, "mill".into())));
    assert!(["Sheet 3", "SGU 176", "small", "wide", "end"].iter().all(|words| table.contains(words)));
    assert!(read(&table).unwrap().warnings.is_empty());

    let dimacs = "c first\np max 2 1\nn 1 s\nn 2 t\nc main\na 1 2 5\n";
    assert_eq!(text(&edited(&open(dimacs), bounds(0, None, Some("6")))), dimacs.replace('5', "6"));
}

#[test]
fn the_page_has_its_own_limit() {
    let nodes: String = (0..200_001).map(|node| format!("n{node}\n")).collect();
    for text in [
        format!("from,to,max\n{nodes}"),
        "200001 0".to_owned(),
        format!("from,to,max\n{}", "s,t,1\n".repeat(200_001)),
    ] {
        assert!(
            Editor::open(text.as_bytes(), Default::default())
                .map(|opened| opened.0)
                .err()
                .unwrap()
                .message()
                .contains("the limit is 200000 here")
        );
    }
}

#[test]
fn a_line_too_long_for_any_network_here_is_refused_with_its_place() {
    let open =
        |length| Editor::open(format!("2 1\n1 2 5 0{}\n", " ".repeat(length)).as_bytes(), Default::default());
    assert!(open(7_999_993).is_ok());
    let message = open(7_999_994).err().unwrap().to_string();
    assert_eq!(message, "line 2, column 1: this line is too long: the limit is 8000000 bytes");
}

#[test]
fn saved_text_counts_only_if_it_still_reads_as_its_document() {
    let saved = |text: &str| {
        let document = crate::write(&open(text).document, Format::Json).unwrap().text;
        Editor::restore(&document, Format::Judge, Vec::new()).unwrap()
    };
    let typed = "# mine\n2 1\n1 2 5\n";
    assert_eq!(text(&saved(typed).with_saved_text(typed, Format::Judge).unwrap()), typed);
    for other in ["2 1\n1 2 5 0\n", "2 1\n1 2 6\n", "2 2\n1 2 5\n1 2 5\n"] {
        assert!(saved(other).with_saved_text(typed, Format::Judge).is_err(), "{other}");
    }
}

#[test]
fn a_network_that_grows_in_numbered_text_keeps_its_names_places_title_and_cuts() {
    let named = open("from,to,capacity\ns,mill,5\nmill,t,3\n");
    let before = named.apply(&[Edit::SetTitle("Town".into()), Edit::AddCut(vec![0])]).unwrap().editor;
    let before = edited(&before, Edit::MoveNode(1, 7.0, 7.0));
    let grown = before.text(Format::Judge).unwrap().replace("3 2\n", "5 5\n") + "3 4 1 0\n4 5 1 0\n1 4 2 0\n";
    let (old, new) = (&before.document, before.retype(&grown, Format::Judge).unwrap().editor.document);
    assert_eq!(new.network().names(), ["s", "mill", "t", "4", "5"]);
    assert_eq!((&new.title, &new.cuts, &new.positions[..3]), (&old.title, &old.cuts, &old.positions[..]));
}

#[test]
fn text_that_is_typed_into_a_blank_network_keeps_only_the_title() {
    let blank = edited(&open("from,to,capacity\ns,,\nt,,\n"), Edit::SetTitle("Mine".into()));
    let sample = "4 4\n1 2 2 0\n2 4 1 1\n1 3 2 1\n3 4 3 0\n";
    for start in [blank, edited(&open(LOOK), Edit::SetTitle("Mine".into()))] {
        let document = start.retype(sample, Format::Judge).unwrap().editor.document;
        assert_eq!((document.network().names().join(" "), &document.title[..]), ("1 2 3 4".into(), "Mine"));
    }
}

#[test]
fn nodes_that_are_typed_row_by_row_do_not_stack() {
    let mut editor = open("from,to,capacity\ns,t,1\n");
    for row in ["s,a,1\n", "a,b,1\n", "b,c,1\n"] {
        editor = editor.retype(&(editor.text(Format::Csv).unwrap() + row), Format::Csv).unwrap().editor;
    }
    let xs: Vec<f64> = editor.document.points()[2..].iter().map(|point| point.x).collect();
    assert!(xs.len() == 3 && xs.is_sorted_by(|one, other| one + 50.0 < *other), "{xs:?}");
}

#[test]
fn nothing_in_one_amount_leaves_the_other() {
    let typed = |editor: &Editor, demand: Option<&str>, supply: Option<&str>| {
        edited(editor, Edit::SetDemand(1, demand.map(String::from), supply.map(String::from)))
    };
    let needy = typed(&open(LOOK), Some("3"), None);
    let after = [(None, Some("0")), (None, Some("")), (None, Some("2")), (Some(""), None)];
    assert_eq!(
        after.map(|(demand, supply)| typed(&needy, demand, supply).document.network().demand(1)),
        [3, 3, -2, 0]
    );
}

#[test]
fn a_second_network_that_is_pasted_after_new_is_another() {
    let first = open("from,to,capacity\ns,,\nt,,\n").retype(LOOK, Format::Judge).unwrap();
    let second = first.editor.retype(TOWN, Format::Judge).unwrap();
    assert_eq!([first.is_other_network, second.is_other_network], [false, true]);
}
