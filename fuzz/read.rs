//! Any bytes give a located error or a network. A network survives every format, and its answer passes `check`.
#![no_main]

use std::io::{Cursor, Write};

use minflow::{Answer, Cost, Decimals, Format, Network, Solution};

/// Random bytes never pass a zip's checksum, so they go in as the rows of a sheet.
fn workbook_around(rows: &[u8]) -> Vec<u8> {
    let sample = include_bytes!("../tests/fixtures/files/workbook.xlsx");
    let mut sample = zip::ZipArchive::new(Cursor::new(sample)).unwrap();
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for name in ["_rels/.rels", "xl/workbook.xml", "xl/_rels/workbook.xml.rels"] {
        zip.raw_copy_file(sample.by_name(name).unwrap()).unwrap();
    }
    let stored = zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    zip.start_file("xl/worksheets/sheet1.xml", stored).unwrap();
    zip.write_all(&[b"<worksheet><sheetData>", rows, b"</sheetData></worksheet>"].concat()).unwrap();
    zip.finish().unwrap().into_inner()
}

fn pipes_by_name(network: &Network) -> Vec<(String, String, String, Option<String>)> {
    let name = |node| network.name(node).into_owned();
    let end = |node| if network.has_ends() { name(node) } else { String::new() };
    let ends = (end(network.source()), end(network.sink()), network.node_count().to_string(), None);
    let cost = |pipe| network.display_cost(network.cost(pipe));
    let shown = |units| network.display(units).to_string();
    let pipes = network.pipes().iter().enumerate().map(|(index, pipe)| {
        (
            name(pipe.from()),
            name(pipe.to()),
            format!("{} {}", shown(pipe.lower()), cost(index)),
            pipe.upper().map(shown),
        )
    });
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
            "from,to,capacity,cost",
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
    options.decimals = Decimals::Exact;
    if let [choice @ 0xc0..=0xc1, rest @ ..] = bytes {
        (options.pairs, bytes) = (true, rest);
        options.decimals = if choice & 1 > 0 { Decimals::RoundedTo(1) } else { Decimals::Exact };
    }
    if let [0xf5, rest @ ..] = bytes {
        let (first, second) = rest.split_at(rest.iter().position(|&byte| byte == 0xf5).unwrap_or(rest.len()));
        (options.nodes, bytes) = (second.get(1..).map(Into::into), first);
    }
    let workbook = bytes.strip_prefix(&[0xf6]).map(workbook_around);
    let document = match minflow::read_with(workbook.as_deref().unwrap_or(bytes), &options) {
        Ok(reading) => reading.document,
        Err(error) => return assert!(error.place().is_some()),
    };
    let network = document.network();
    if network.node_count() > 500 {
        return;
    }
    for format in [Format::Judge, Format::Bounds, Format::Csv, Format::Dimacs, Format::Json] {
        if let Ok(writing) = minflow::write(&document, format) {
            let mut exact = minflow::ReadOptions::default();
            exact.decimals = Decimals::Exact;
            let back = minflow::read_with(writing.text.as_bytes(), &exact).unwrap().document;
            assert!(!writing.warnings.is_empty() || pipes_by_name(back.network()) == pipes_by_name(network));
        }
    }
    let answer = minflow::min_flow(network).map_or("Impossible".to_owned(), |flow| {
        flow.flows.iter().fold(network.display(flow.x).to_string(), |text, &amount| {
            format!("{text} {}", network.display(amount))
        })
    });
    let answer = match minflow::solve(network) {
        Answer::Solved(Solution { cost: Some(Cost::Unbounded { .. }), .. }) => "Unbounded".to_owned(),
        Answer::Solved(Solution { cost: Some(Cost::AboveLimit), .. }) => return,
        _ => answer,
    };
    assert_eq!(minflow::check(network, answer), Ok(()));
});
