//! Every public name of the crate, used as the manual shows. `package.ts` does the same for the npm package.

use std::collections::HashSet;
use std::fmt::Debug;

use minflow::*;

/// X is from 4 to 7.
const CHAIN: &str = "3 2 1 3\n1 2 0 9\n2 3 4 7\n";

#[test]
fn types_have_the_usual_traits() {
    fn shared<T: Debug + Clone + Send + Sync + 'static>() {}
    fn comparable<T: Debug + Clone + Eq + Send + Sync + 'static>() {}
    fn copied<T: Debug + Copy + Eq + Send + Sync + 'static>() {}
    fn error<T: std::error::Error>() {}
    let _ = [shared::<Error>, shared::<Reading>, shared::<Writing>, error::<Error>, error::<Fault>];
    let _ = [comparable::<Answer>, comparable::<Document>, comparable::<Verdict>, comparable::<ReadOptions>];
    let _ = [copied::<Format>, copied::<Picture>, copied::<Pipe>, copied::<Rate>, copied::<RateRange>];
    let names = serde_json::to_string(&(ProofKind::Surplus, Format::Csv, Goal::Any)).unwrap();
    assert_eq!(names, r#"["surplus","csv","any"]"#);
}

#[test]
fn a_network_is_built_solved_and_checked() -> Result<(), Error> {
    let mut network = Network::new(3, 0, 2)?;
    assert_eq!([network.add_pipe(0, 1, 0, Some(9))?, network.add_pipe(1, 2, 4, Some(7))?], [0, 1]);
    let pipe: Pipe = network.pipes()[1];
    assert_eq!((pipe.from(), pipe.to(), pipe.lower(), pipe.upper()), (1, 2, 4, Some(7)));
    assert_eq!([network.node_count(), network.source(), network.sink()], [3, 0, 2]);
    assert_eq!((&*network.name(1), network.find("3")), ("2", Some(2)));

    let Some(Flow { x: 4, flows, .. }) = min_flow(&network) else { panic!() };
    let Answer::Solved(Solution { flow, range, proof, .. }) = solve(&network) else { panic!() };
    let Some(Proof { kind: ProofKind::Surplus, nodes, must: 4, can: 0, .. }) = proof else { panic!() };
    assert_eq!((flow.flows, range.max_x, nodes), (flows, Some(7), vec![2]));
    let Answer::Solved(best) = solve_for(&network, Goal::Greatest)? else { panic!() };
    assert!(matches!(best.cut, Some(Cut { forward: 7, backward: 0, demand: 0, .. })));
    assert_eq!((best.saturated, best.always_saturated), (vec![1], vec![1]));
    assert!(matches!(solve_at(&network, Rate::Exactly(8))?, Answer::OutOfRange { x: 8, .. }));

    assert_eq!([check(&network, "4 4 4"), check_for(&network, Goal::Any, "5 5 5")], [Ok(()), Ok(())]);
    assert!(matches!(check(&network, "4 5 4"), Err(Fault { pipe: None, node: Some(1), .. })));
    assert_eq!(assess(&network, Goal::Greatest, &b"7.0"[..])?, Verdict::RightRate);

    network.set_cost(0, 3)?;
    let Answer::Solved(Solution { cost: Some(Cost::Least { total, prices, .. }), .. }) = solve(&network)
    else {
        panic!()
    };
    assert_eq!((network.has_costs(), network.cost(0), network.cost_decimals()), (true, 3, 0));
    assert_eq!(
        format!("{} {}", network.display_total(total), network.display_cost(prices[1] - prices[0])),
        "12 3"
    );

    let mut open = Network::without_ends(2)?;
    open.set_demand(0, -3)?;
    assert_eq!((open.has_ends(), open.demand(0)), (false, -3));
    assert!(matches!(solve(&open), Answer::Impossible(_)));
    let unlimited = solve_for(read("2 1\n1 2 inf")?.document.network(), Goal::Greatest)?;
    assert!(matches!(unlimited, Answer::Unlimited { min_x: 0, .. }));
    Ok(())
}

#[test]
fn text_is_read_and_written() -> Result<(), Error> {
    let Reading { mut document, format, warnings, .. } = read(CHAIN)?;
    assert_eq!((format, document.goal(), warnings), (Format::Bounds, Goal::Least, vec![]));
    assert_eq!(write(&Document::from(document.network().clone()), format)?.text, CHAIN);
    assert!(variant(&document, "7").is_err());
    document.set_goal("greatest".parse()?)?;
    assert_eq!(write(&document, format)?.warnings.len(), 1);
    assert_eq!(read_from(CHAIN.as_bytes(), Some("2"), None)?.document.network().source(), 1);

    let swapped = "2 3\n7 1 2 9\n7 2 3 4\n";
    let error = read("2 3\n1 2 9\n2 3 4\n").unwrap_err();
    assert_eq!((error.place(), error.settings()), (Some((1, 1)), &[Setting::Header][..]));
    assert!(error.to_string().contains(error.message()));
    let mut options = ReadOptions::default();
    options.header = Some(Header::Numbers(vec![HeaderRole::Pipes, HeaderRole::Nodes]));
    options.columns = Some(vec![ColumnRole::Skip, ColumnRole::From, ColumnRole::To, "capacity".parse()?]);
    (options.undirected, options.no_ends, options.matrix) = (true, true, false);
    assert_eq!(read_with(swapped.as_bytes(), &options)?.document.network().pipes().len(), 4);
    Ok(())
}

#[test]
fn decimals_and_other_shapes_are_opted_into() -> Result<(), Error> {
    let (rows, mut options) = ("a m 0.5\nb m 2\nm t 9\n", ReadOptions::default());
    assert_eq!(read(rows).unwrap_err().settings(), [Setting::Decimals]);
    (options.decimals, options.other_sources) = (Decimals::Exact, vec!["a".into(), "b".into()]);
    (options.other_sinks, options.pairs) = (Vec::new(), false);
    options.nodes = Some(b"node,limit\nm,2.25\n"[..].into());
    let mut document = read_with(rows.as_bytes(), &options)?.document;
    assert_eq!(document.read_rate("0.1")?, Rate::Exactly(10));
    let network = document.network();
    let Answer::Solved(best) = solve_for(network, Goal::Greatest)? else { panic!() };
    assert_eq!((network.decimals(), best.flow.x, network.display(225).to_string()), (2, 225, "2.25".into()));
    Ok(())
}

#[test]
fn each_option_of_drawing_changes_the_figure() -> Result<(), Error> {
    let (document, mut all) = (read(CHAIN)?.document, vec![DrawOptions::default(); 5]);
    (all[1].question, all[2].rate, all[3].look, all[4].explain) = (true, Some(Rate::Max), Look::Plain, true);
    for picture in [Picture::Svg, Picture::Tikz] {
        let figures: Vec<String> =
            all.iter().map(|options| draw_with(&document, picture, options).unwrap().text).collect();
        assert_eq!(figures[..2], [draw(&document, picture), draw_question(&document, picture)]);
        assert_eq!(figures.iter().collect::<HashSet<_>>().len(), all.len());
    }
    Ok(())
}
