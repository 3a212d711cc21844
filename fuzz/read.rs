//! Any bytes give a located error or a network. A network survives every format, and its answer passes `check`.
#![no_main]

use minflow::{Format, Network};

fn pipes_by_name(network: &Network) -> Vec<(String, String, u64, Option<u64>)> {
    let name = |node| network.name(node).into_owned();
    let ends = (name(network.source()), name(network.sink()), network.node_count() as u64, None);
    let pipes =
        network.pipes().iter().map(|pipe| (name(pipe.from()), name(pipe.to()), pipe.lower(), pipe.upper()));
    pipes.chain([ends]).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let document = match minflow::read(bytes) {
        Ok(reading) => reading.document,
        Err(error) => return assert!(error.place().is_some()),
    };
    let network = document.network();
    if network.node_count() > 500 {
        return;
    }
    for format in [Format::Judge, Format::Bounds, Format::Csv, Format::Dimacs, Format::Json] {
        if let Ok(writing) = minflow::write(&document, format) {
            let back = minflow::read(&writing.text).unwrap().document;
            assert!(!writing.warnings.is_empty() || pipes_by_name(back.network()) == pipes_by_name(network));
        }
    }
    let answer = minflow::min_flow(network).map_or("Impossible".to_owned(), |flow| {
        flow.flows.iter().fold(flow.x.to_string(), |text, amount| format!("{text} {amount}"))
    });
    assert_eq!(minflow::check(network, answer), Ok(()));
});
