//! Any bytes give a located error or a network. A network survives every format, and its answer passes `check`.
#![no_main]

use minflow::{Format, Network};

fn pipes_by_name(network: &Network) -> Vec<(String, String, u64, Option<u64>)> {
    let name = |node| network.name(node).into_owned();
    let end = |node| if network.has_ends() { name(node) } else { String::new() };
    let ends = (end(network.source()), end(network.sink()), network.node_count() as u64, None);
    let pipes =
        network.pipes().iter().map(|pipe| (name(pipe.from()), name(pipe.to()), pipe.lower(), pipe.upper()));
    pipes.chain([ends]).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Bytes that no text starts with pick the options.
    let (mut options, mut bytes) = (minflow::ReadOptions::default(), bytes);
    if let [choice @ 0x80..=0xbf, rest @ ..] = bytes {
        let columns = [
            "",
            "",
            "from,to,capacity",
            "from,to,capacity,-",
            "from,to,lower,capacity",
            "-,to,from,capacity,must",
            "capacity,from,to,flow",
            "",
        ];
        let columns = columns[usize::from(choice & 7)];
        options.columns = columns.split(',').map(|name| name.parse().ok()).collect();
        (options.undirected, options.no_ends, options.matrix) =
            (choice & 8 > 0, choice & 16 > 0, choice & 32 > 0);
        bytes = rest;
    }
    if let [choice @ 0xf8..=0xfd, rest @ ..] = bytes {
        let headers = ["none", "titles", "pipes,nodes", "nodes,source,sink", "pipes,-", "sink,source"];
        (options.header, bytes) = (headers[usize::from(choice & 7)].parse().ok(), rest);
    }
    let document = match minflow::read_with(bytes, &options) {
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
