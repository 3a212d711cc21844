use super::*;
use crate::model::{Answer, Cut};
use crate::{check_for, read, solve_for};

/// The given flow of 11 and the cut S, A, B, laid out in columns.
fn by_hand() -> Document {
    let mut document = read(include_str!("../../tests/cases/own_by_hand.csv")).unwrap().document;
    [7, 4, 3, 4, 4, 3, 8]
        .into_iter()
        .enumerate()
        .for_each(|(pipe, flow)| document.set_given_flow(pipe, Some(Amount::from(flow))));
    edited(&crate::figure::positioned(document), Edit::AddCut(vec![0, 1, 2]))
}

fn edited(document: &Document, edit: Edit) -> Document {
    document.apply(&[edit]).unwrap().0
}

fn greatest(document: &Document) -> Option<u64> {
    solve_for(document.network(), Goal::Greatest).unwrap().range().unwrap().max_x
}

#[test]
fn rewrites_keep_the_given_flow_valid_the_cut_its_value_and_the_nodes_apart() {
    let splits = (0..6).map(Edit::LimitNode);
    for edit in splits.chain([Edit::JoinToSource(vec![0]), Edit::JoinToSink(vec![5]), Edit::MakeTwoWay(4)]) {
        let document = edited(&by_hand(), edit.clone());
        let (network, points) = (document.network(), document.points());
        let given: Vec<String> =
            (0..network.pipes().len()).map(|pipe| document.given_flow(pipe).unwrap().to_string()).collect();
        assert_eq!(check_for(network, Goal::Any, format!("11 {}", given.join(" "))), Ok(()), "{edit:?}");
        assert_eq!(Cut::of(network, &document.cuts[0].nodes).unwrap().value(), Some(19), "{edit:?}");
        assert_eq!((network.pipes().len(), greatest(&document)), (8, Some(14)), "{edit:?}");
        let gaps = (0..points.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
        assert!(gaps.into_iter().all(|(one, other)| points[one].distance(points[other]) > 150.0), "{edit:?}");
    }
}

#[test]
fn a_limit_on_a_node_limits_what_passes_through_it() {
    let limited = |node| {
        let split = edited(&by_hand(), Edit::LimitNode(node));
        greatest(&edited(&split, Edit::SetBounds(7, None, Some("5".into()))))
    };
    assert_eq!([0, 1, 4, 5].map(limited), [5, 12, 11, 5].map(Some));
}

#[test]
fn several_sources_and_a_two_way_pipe_let_more_through() {
    let document = crate::figure::positioned(read("4 3\n1 4 2\n2 3 9\n4 3 5").unwrap().document);
    let joined = edited(&document, Edit::JoinToSource(vec![0, 1]));
    assert_eq!(
        [&document, &joined, &edited(&joined, Edit::MakeTwoWay(2))].map(greatest),
        [2, 2, 7].map(Some)
    );
    assert!(by_hand().apply(&[Edit::MakeTwoWay(1)]).is_err());
}

#[test]
fn fed_demands_become_what_the_source_must_produce() {
    let document = crate::figure::positioned(read("3 2\n1 2 9\n2 3 9").unwrap().document);
    let demand = |node, amount: &str| Edit::SetDemand(node, Some(amount.into()), None);
    let (unfed, _) = document.apply(&[demand(1, "4"), demand(2, "3")]).unwrap();
    assert!(matches!(crate::solve(unfed.network()), Answer::Impossible(_)));
    let fed = edited(&unfed, Edit::FeedDemands);
    assert_eq!((fed.network().has_demands(), crate::min_flow(fed.network()).unwrap().x), (false, 7));
}

#[test]
fn removing_nodes_carries_demands_flows_and_cuts_and_an_end_takes_the_other_along() {
    let document = edited(&by_hand(), Edit::SetDemand(4, None, Some("2".into())));
    let smaller = edited(&document, Edit::RemoveNodes(vec![1]));
    assert_eq!((smaller.network().demand(3), &smaller.cuts[0].nodes[..]), (-2, &[0, 1][..]));
    assert_eq!(smaller.given, [4, 4, 3, 8].map(|flow| Some(Amount::from(flow))));
    let endless = edited(&document, Edit::RemoveNodes(vec![5]));
    assert_eq!((endless.network().has_ends(), endless.goal(), endless.cuts.len()), (false, Goal::Any, 0));
    let network = edited(&endless, Edit::SetSource(0)).network;
    assert_eq!((network.source(), network.name(network.sink())), (0, "D".into()));
}
