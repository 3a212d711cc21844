use std::borrow::Cow;
use std::fmt::{Debug, Display};
use std::panic::{RefUnwindSafe, UnwindSafe};

use minflow::{
    Answer, Document, Error, Fault, Flow, Format, Network, Picture, Pipe, Proof, ProofKind, Rate, RateRange,
    Reading, Solution, Writing,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{BLOCKED, CHAIN, LOCKED, OPEN};

fn network(text: &str) -> Network {
    minflow::read(text).unwrap().document.network().clone()
}

fn solved(answer: Answer) -> Solution {
    match answer {
        Answer::Solved(solution) => solution,
        other => panic!("{other:?}"),
    }
}

/// The match has no wildcard, as a caller's may have none.
fn sums(proof: Proof) -> (&'static str, Vec<usize>, u64, u64) {
    let Proof { kind, nodes, must, can, .. } = proof;
    let kind = match kind {
        ProofKind::Surplus => "surplus",
        ProofKind::Deficit => "deficit",
    };
    (kind, nodes, must, can)
}

#[test]
fn types_keep_their_traits() {
    fn plain<T: Debug + Clone + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
    fn comparable<T: Debug + Clone + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
    fn copied<T: Debug + Copy + Eq + Send + Sync + 'static>() {}
    fn error<T: std::error::Error + Display>() {}
    fn name_of(value: impl Serialize) -> String {
        serde_json::to_string(&value).unwrap().replace('"', "")
    }
    fn named<T: DeserializeOwned>(name: &str) -> T {
        serde_json::from_value(name.into()).unwrap()
    }
    let _ = [plain::<Error>, plain::<Reading>, plain::<Writing>, error::<Error>, error::<Fault>];
    let _ = [comparable::<Answer>, comparable::<Document>, comparable::<Fault>, comparable::<Flow>];
    let _ = [comparable::<Network>, comparable::<Proof>, comparable::<Solution>];
    let _ = [copied::<Format>, copied::<Picture>, copied::<Pipe>, copied::<ProofKind>];
    let _ = [copied::<Rate>, copied::<RateRange>];
    assert_eq!([ProofKind::Surplus, ProofKind::Deficit].map(name_of), ["surplus", "deficit"]);
    let formats = [Format::Judge, Format::Bounds, Format::Csv, Format::Dimacs, Format::Json];
    let names = ["judge", "bounds", "csv", "dimacs", "json"];
    assert_eq!(formats.map(name_of), names);
    assert_eq!(names.map(named::<Format>), formats);
    assert_eq!(["svg", "tikz"].map(named::<Picture>), [Picture::Svg, Picture::Tikz]);
}

#[test]
fn a_network_is_built_and_inspected() -> Result<(), Error> {
    let mut built = Network::new(3, 0, 2)?;
    assert_eq!([built.add_pipe(0, 1, 0, Some(9))?, built.add_pipe(1, 2, 4, Some(7))?], [0usize, 1]);
    assert_eq!(built, network(CHAIN));
    assert_eq!([built.node_count(), built.source(), built.sink()], [3usize, 0, 2]);
    let name: Cow<'_, str> = built.name(1);
    assert_eq!((&*name, built.find("3"), built.find("4")), ("2", Some(2usize), None));
    built.add_pipe(2, 0, 0, None)?;
    built.add_pipe(2, 2, 0, Some(10u64.pow(15) + 1))?;
    let pipes: &[Pipe] = built.pipes();
    let facts: Vec<(usize, usize, u64, Option<u64>)> =
        pipes.iter().map(|pipe| (pipe.from(), pipe.to(), pipe.lower(), pipe.upper())).collect();
    assert_eq!(facts, [(0, 1, 0, Some(9)), (1, 2, 4, Some(7)), (2, 0, 0, None), (2, 2, 0, None)]);
    assert!(built.add_pipe(0, 3, 0, None).is_err() && built.add_pipe(0, 1, 2, Some(1)).is_err());
    assert!(built.add_pipe(0, 1, 10u64.pow(15), None).is_err());
    assert!(Network::new(2, 0, 2).is_err() && Network::new(10_000_001, 0, 0).is_err());
    assert_eq!(Document::from(built.clone()).network(), &built);
    Ok(())
}

#[test]
fn a_network_is_solved() {
    let min_flow: fn(&Network) -> Option<Flow> = minflow::min_flow;
    let solve: fn(&Network) -> Answer = minflow::solve;
    let Flow { x, flows, .. } = min_flow(&network(CHAIN)).unwrap();
    assert_eq!((x, flows), (4u64, vec![4u64, 4]));
    assert_eq!(min_flow(&network(BLOCKED)), None);

    let Solution { flow, range, saturated, always_saturated, proof, .. } = solved(solve(&network(LOCKED)));
    let RateRange { min_x, max_x, .. } = range;
    assert_eq!((flow.x, min_x, max_x), (4, 4u64, Some(4u64)));
    assert_eq!((saturated, always_saturated), (vec![1usize], vec![1usize]));
    assert_eq!(sums(proof.unwrap()), ("surplus", vec![2], 4, 0));

    let open = solved(solve(&network(OPEN)));
    assert_eq!((open.flow.x, open.range.max_x, open.proof), (0, None, None));
    let Answer::Impossible(proof) = solve(&network(BLOCKED)) else { panic!() };
    assert_eq!(sums(proof), ("deficit", vec![1], 5, 1));
}

#[test]
fn other_rates_are_tried() {
    let solve_at: fn(&Network, Rate) -> Result<Answer, Error> = minflow::solve_at;
    let at = |text, rate| solve_at(&network(text), rate);
    assert_eq!(solved(at(CHAIN, Rate::Exactly(5)).unwrap()).flow.flows, [5, 5]);
    let highest = solved(at(CHAIN, Rate::Max).unwrap());
    assert_eq!((highest.flow.x, highest.range.min_x, highest.saturated), (7, 4, vec![1]));
    assert_eq!(sums(highest.proof.unwrap()), ("surplus", vec![2], 4, 0));
    for (rate, shown) in [(3, ("surplus", vec![2], 4, 0)), (8, ("deficit", vec![2], 0, 7))] {
        let Ok(Answer::OutOfRange { x, range, proof, .. }) = at(CHAIN, Rate::Exactly(rate)) else { panic!() };
        assert_eq!((x, range.min_x, range.max_x, sums(proof.unwrap())), (rate, 4, Some(7), shown));
    }
    assert!(matches!(at(BLOCKED, Rate::Max), Ok(Answer::Impossible(_))));
    assert!(at(OPEN, Rate::Max).is_err() && at(OPEN, Rate::Exactly(10u64.pow(15) + 1)).is_err());
    let parsed: [Result<Rate, Error>; 3] = ["max", "1e3", "2.5"].map(str::parse);
    assert_eq!(parsed.map(Result::ok), [Some(Rate::Max), Some(Rate::Exactly(1000)), None]);
}

#[test]
fn answers_are_checked() {
    let blame = |text, answer: &str| {
        minflow::check(&network(text), answer).map_err(|fault: Fault| {
            assert!(!fault.message.is_empty() && fault.to_string() == fault.message);
            (fault.pipe, fault.node)
        })
    };
    assert_eq!([blame(CHAIN, "4\n4 4"), blame(BLOCKED, "Impossible")], [Ok(()), Ok(())]);
    assert_eq!(minflow::check(&network(CHAIN), Vec::from(*b"4 4 4")), Ok(()));
    assert_eq!(blame(CHAIN, "8\n8 8"), Err((Some(1usize), None)));
    assert_eq!(blame(CHAIN, "4\n5 4"), Err((None, Some(1usize))));
    for wrong in ["5\n5 5", "Impossible", "4\n4", ""] {
        assert_eq!(blame(CHAIN, wrong), Err((None, None)));
    }
}

#[test]
fn formats_are_read_and_written() {
    let write: fn(&Document, Format) -> Result<Writing, Error> = minflow::write;
    let plain = "3 2\n1 2 9 0\n2 3 4 0\n";
    let Reading { document, format, warnings, .. } = minflow::read(Vec::from(plain)).unwrap();
    assert_eq!((format, warnings), (Format::Judge, Vec::<String>::new()));
    for format in [Format::Judge, Format::Bounds, Format::Csv, Format::Dimacs, Format::Json] {
        let Writing { text, warnings, .. } = write(&document, format).unwrap();
        let back = minflow::read(&text).unwrap();
        assert_eq!((back.format, &back.document, warnings), (format, &document, Vec::<String>::new()));
    }
    assert_eq!(write(&document, Format::Judge).unwrap().text, plain);
    assert!(write(&network(CHAIN).into(), Format::Judge).is_err());
    assert!(write(&network(LOCKED).into(), Format::Dimacs).is_err());

    let named = minflow::read("from,to,capacity,colour\ns,t,5,red\n").unwrap();
    assert_eq!(
        (named.warnings.len(), write(&named.document, Format::Bounds).unwrap().warnings.len()),
        (1, 1)
    );
    let turned = minflow::read_from(CHAIN.as_bytes(), Some("3"), Some("2")).unwrap().document;
    assert_eq!((turned.network().source(), turned.network().sink()), (2, 1));
    assert_eq!(minflow::read_from(CHAIN.as_bytes(), None, None).unwrap().document.network(), &network(CHAIN));

    let error: Error = minflow::read("2 1\n1 2 x 0").unwrap_err();
    let (place, message): (Option<(usize, usize)>, &str) = (error.place(), error.message());
    assert!(place == Some((2, 5)) && !message.is_empty() && error.to_string().contains(message));
}

#[test]
fn figures_are_drawn_and_carry_their_network() {
    let draws: [fn(&Document, Picture) -> String; 2] = [minflow::draw, minflow::draw_question];
    for (picture, mark) in [(Picture::Svg, "<svg"), (Picture::Tikz, "\\begin{tikzpicture}")] {
        let [solution, question] = draws.map(|draw| draw(&network(LOCKED).into(), picture));
        assert_ne!(solution, question);
        for figure in [solution, question] {
            assert!(figure.contains(mark));
            assert_eq!(network(&figure), network(LOCKED));
        }
    }
}
