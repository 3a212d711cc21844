//! Files as courses, judges and libraries ship them.

mod common;

use minflow::{Format, ReadOptions, read, read_with, write};

/// `flags` as on the command line.
fn options(flags: &str) -> ReadOptions {
    let (mut options, mut words) = (ReadOptions::default(), flags.split_whitespace());
    while let Some(flag) = words.next() {
        match flag {
            "--columns" => {
                options.columns =
                    words.next().map(|list| list.split(',').map(|name| name.parse().unwrap()).collect())
            }
            "--source" => options.source = words.next().map(str::to_owned),
            "--undirected" => options.undirected = true,
            "--no-ends" => options.no_ends = true,
            "--matrix" => options.matrix = true,
            _ => panic!("{flag}"),
        }
    }
    options
}

/// "s>t: s-a 0..5, a-t 2..3", then the warnings, or else the error.
fn outcome(text: &str, flags: &str) -> (String, String) {
    let reading = match read_with(text.as_bytes(), &options(flags)) {
        Ok(reading) => reading,
        Err(error) => return ("refused".to_owned(), error.to_string()),
    };
    let network = reading.document.network();
    let pipes = network.pipes().iter().map(|pipe| {
        let lower = if pipe.lower() > 0 { format!("{}..", pipe.lower()) } else { String::new() };
        let upper = pipe.upper().map_or("inf".to_owned(), |upper| upper.to_string());
        format!("{}-{} {lower}{upper}", network.name(pipe.from()), network.name(pipe.to()))
    });
    let ends = format!("{}>{}: ", network.name(network.source()), network.name(network.sink()));
    let ends = if network.has_ends() { &ends[..] } else { "" };
    (format!("{ends}{}", pipes.collect::<Vec<_>>().join(", ")), reading.warnings.join("\n"))
}

/// Each row has a text, flags, its network and words of what is said. With none, nothing may be said.
#[track_caller]
fn assert_outcomes(rows: &[(&str, &str, &str, &str)]) {
    for &(text, flags, network, words) in rows {
        for text in [text.to_owned(), format!("\u{feff}{}", text.replace('\n', "\r\n"))] {
            let (found, said) = outcome(&text, flags);
            assert_eq!(found, network, "{text:?}: {said}");
            assert!(said.contains(words) && said.is_empty() == words.is_empty(), "{text:?}: {said}");
        }
    }
}

#[test]
fn every_sample_file_gives_its_range_or_its_refusal() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/files");
    let index = std::fs::read_to_string(folder.join("index.tsv")).unwrap();
    assert_eq!(index.lines().count(), 40);
    for row in index.lines().skip(1) {
        let [file, flags, min_x, max_x, words, _] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let (range, said) = match read_with(std::fs::File::open(folder.join(file)).unwrap(), &options(flags))
        {
            Ok(reading) => {
                let (least, most) = common::rates(reading.document.network()).unwrap();
                (format!("{least} {}", most.unwrap()), reading.warnings.concat())
            }
            Err(error) => ("refused refused".to_owned(), error.to_string()),
        };
        assert_eq!(range, format!("{min_x} {max_x}"), "{file}: {said}");
        assert!(
            words.split('|').any(|word| said.to_lowercase().contains(&word.to_lowercase())),
            "{file}: {said}"
        );
    }
}

#[test]
fn numbered_text_counts_in_the_usual_ways() {
    assert_outcomes(&[
        ("3 2\n1 2 4\n0 1 5\n", "", "0>2: 1-2 4, 0-1 5", ""),
        ("3 1 0 2\n1 2 4\n", "", "0>2: 1-2 4", ""),
        ("3\n2\n1 2 5 0\n2 3 4 1\n", "", "1>3: 1-2 5, 2-3 4..4", ""),
        ("3\n1,2,5\n2,3,4\n", "", "1>3: 1-2 5, 2-3 4", ""),
        ("1\n2 1\n1 2 3\n", "", "1>2: 1-2 3", ""),
        ("2\n1 2 7\n2 3 3\n", "", "1>3: 1-2 7, 2-3 3", "2 was taken to count the pipes"),
        ("# source: 2\n# sink: 1\n3 1 1 3\n2 1 0 5\n", "", "2>1: 2-1 5", ""),
        ("# source: 2\n3 1\n2 1 5\n", "--source 1", "1>3: 2-1 5", ""),
        ("3 2\n0 1 5\n1 3 4\n", "", "refused", "line 2, column 1: pipe 1: there is no node 0"),
        ("2 4\n1 4 3\n1 2 2\n", "", "refused", "swap its first two numbers"),
        ("2 1\n1 2 3\n2 1\n1 2 4\n", "", "refused", "line 3, column 1: another test case"),
        ("2\n2\n1\n1 2 3\n2\n1\n1 2 3\n", "", "refused", "several test cases"),
        ("2\n3 1 1 3\n1 2 0 4\n2 1 1 2\n1 2 0 3\n", "", "refused", "several test cases"),
        ("4 1 1\n1 2 7\n", "", "refused", "the header has 3 numbers"),
    ]);
}

#[test]
fn columns_that_only_the_user_knows_are_asked_for_and_followed() {
    let (from_zero, five) = ("3 2\n0 1 5 0\n1 2 4 1\n", "2 1\n1 2 2 5 9\n");
    assert_outcomes(&[
        (from_zero, "", "refused", "pass --columns from,to,capacity,- to skip"),
        (from_zero, "--columns from,to,capacity,must", "0>2: 0-1 5, 1-2 4..4", ""),
        (from_zero, "--columns to,from,capacity,- --undirected", "0>2: 1-0 5, 0-1 5, 2-1 4, 1-2 4", ""),
        (from_zero, "--columns from,to,capacity", "refused", "has 4 numbers, but 3 columns are named"),
        (five, "", "refused", "pass --columns from,to,capacity,-,- "),
        (five, "--columns from,to,lower,capacity,- --no-ends", "1-2 2..5", ""),
        (five, "--columns from,to,lower,capacity,- --undirected", "refused", "cannot have a lower bound"),
        (five, "--columns from,to,lower,-,-", "refused", "one column must be \"capacity\""),
        (five, "--columns from,to,to,capacity,-", "refused", "only one column can be \"to\""),
        (five, "--no-ends --source 1", "refused", "without ends"),
        ("from,to,max,min\ns,t,1,9\n", "--columns from,to,lower,capacity", "s>t: s-t 1..9", ""),
        ("von,nach,Menge\ns,t,7\n", "", "refused", "pass --columns from,to,capacity "),
        ("from,to,weight,cost\ns,t,5,1\n", "", "refused", "no column is named \"capacity\""),
        ("s -> a 7\na -> t 3\n", "", "refused", "pass --columns from,-,to,capacity "),
        ("1 2 0 5\n2 3 1 4\n", "--columns from,to,lower,capacity", "1>3: 1-2 5, 2-3 1..4", ""),
        ("4 4 1 4\n1 2 1 5\n2 4 1 7\n", "--columns from,to,capacity,-", "refused", "cut off"),
        ("p max 2 0\n", "--columns from,to,capacity", "refused", "this is DIMACS"),
    ]);
    let given = read_with(&b"2 1\n1 2 5 3\n"[..], &options("--columns from,to,capacity,flow")).unwrap();
    assert!(write(&given.document, Format::Json).unwrap().text.contains("\"upper\": 5, \"flow\": 3"));
}

#[test]
fn a_matrix_reads_from_text_a_sheet_or_a_program() {
    let (program, named, either) = ("0>2: 0-1 5, 1-2 4", "s>t: s-a 5, a-t 4", "3\n0 1 2\n0 0 2\n0 0 0\n");
    assert_outcomes(&[
        ("int g[V][V] = { { 0, 5, 0 }, // s\n { 0, 0, 4 }, /* a */\n { 0, 0, 0 } };", "", program, ""),
        ("{{0,5,0},{0,0,4},{0,0,0}}", "", program, ""),
        ("array([[0., 5., 0.],\n [0., 0., 4.],\n [0., 0., 0.]])", "", program, ""),
        ("C = [0 5 0; 0 0 4; 0 0 0];", "", program, ""),
        ("g = [[0, float('inf')],\n [0, 0]]\nsink = 0", "", "0>1: 0-1 inf", "line 3: what follows"),
        ("3\n0 5 0\n0 0 4\n0 0 0\n", "", "1>3: 1-2 5, 2-3 4", ""),
        ("0,7,0,0\n0,0,0,4\n0,0,0,0\n0,0,0,0\n", "", "1>4: 1-2 7, 2-4 4", ""),
        (",s,a,t\ns,0,5,\na,,,4\nt,,,\n", "", named, ""),
        ("  s a t\ns - 5 -\na - - 4\nt - - -\n", "", named, ""),
        (",0,1,2\n0,0,5,0\n1,0,0,4\n2,0,0,0\n", "", program, ""),
        (either, "", "refused", "pass --columns from,to,capacity for pipes, or --matrix"),
        ("1 2 5\n2 3 4\n1 3 2\n", "", "refused", "may be a matrix of capacities or 3 pipes"),
        (either, "--matrix", "1>3: 1-2 1, 1-3 2, 2-3 2", ""),
        (either, "--columns from,to,capacity", "0>1: 0-1 2, 0-0 2, 0-0 0", "count the pipes"),
        ("5\n0 7 2 0 1\n0 0 3 4 1\n", "", "refused", "5 nodes has 2 rows; is the input cut off?"),
        ("[[0,7,2,0],[0,0,3],[0,0,0,6],[0,0,0,0]]", "", "refused", "this row has 3 cells"),
        ("[[0,7],[0", "", "refused", "a bracket is not closed"),
    ]);
}

#[test]
fn a_list_without_a_header_loses_no_row() {
    let clean = "s>t: s-a 7, a-t 3";
    assert_outcomes(&[
        ("s\ta  7 # wide\n\"a\" t 3\n", "", clean, ""),
        ("s;a;7\na;t;3\n", "", clean, ""),
        ("from to capacity\ns a 7\na t 3\n", "", clean, ""),
        ("pipes = [('s', 'a', 7), ('a', 't', 3)]", "", clean, ""),
        ("1 2 5\n2 3 4\n", "", "1>3: 1-2 5, 2-3 4", ""),
        ("Exercise sheet 3\ns a 7\na t 3\n", "", clean, "was taken for a title"),
        ("s a seven\na b 2\nb t 3\n", "", "refused", "pipe 1: \"seven\" is not a number"),
        ("s a\na b 2\nb t 3\n", "", "refused", "pipe 1: the capacity is missing"),
        ("s a 7\na b\nb t 3\n", "", "refused", "pipe 2: the capacity is missing"),
        ("Hello world 7", "", "refused", "no header"),
        ("from to capacity\n3 2\n1 2 x\n2 3 4\n", "", "refused", "line 3, column 5"),
    ]);
}

#[test]
fn a_sheet_may_have_ends_above_it_and_totals_below() {
    let sheet = |above: &str, below: &str| format!("{above}Start,End,Capacity\nw,d,2\nd,m,9\n{below}");
    let clean = "w>m: w-d 2, d-m 9";
    assert_outcomes(&[
        (&sheet("Source,d,,Sink,w\n", ""), "", "d>w: w-d 2, d-m 9", ""),
        (&sheet("Source node:,d\n", ""), "", "d>m: w-d 2, d-m 9", ""),
        (&sheet("Source,Water board\n", ""), "", clean, "line 1: this line was ignored"),
        (&sheet("", "Total,,11\n"), "", clean, "line 4: this row is no pipe"),
        (&sheet("```csv\n", "```\n"), "", clean, ""),
        ("Capacity,End,Start\n2,d,w\n9,m,d\n", "", clean, ""),
        (&sheet("", ",,11\n"), "", clean, "a total"),
        (&sheet("", ",,\nBest,2\nsee,page\n"), "", clean, "a total"),
        (&sheet("", ",,12\n"), "", "refused", "no \"from\" node"),
        (&sheet("", "\nm,x\nx,y,3\n"), "", "refused", "the capacity is missing"),
        (&sheet("", "m,x"), "", "refused", "cut off"),
        ("from,to,max,type\ns,t,2,Directed\nt,s,3,undirected\n", "", "s>t: s-t 2, t-s 3, s-t 3", ""),
        ("\"# source: a,\"\nfrom,to,max\n\"a,\",a,1\na,t,1\n", "", "a,>t: a,-a 1, a-t 1", ""),
        ("from,to,max\ns,t,1.5E+3\n", "", "s>t: s-t 1500", "rounded"),
        ("from,to,max\nP,S,1\nS,t,1\n", "", "S>t: P-S 1, S-t 1", "pass --source \"P\""),
    ]);
}

#[test]
fn what_version_1_ignored_counts_only_if_wholly_valid() {
    let judge = |above: &str| format!("{above}\n2 1\n1 2 5 1\n");
    assert_outcomes(&[
        (&judge("# Source: SGU 176"), "", "1>2: 1-2 5..5", "line 1: this line was ignored"),
        (&judge("# goal: keep the town supplied"), "", "1>2: 1-2 5..5", "was ignored"),
        (&judge("Exercise sheet 3"), "", "1>2: 1-2 5..5", ""),
        ("start,end,capacity\n2,1\n1,2,5\n", "", "1>2: 1-2 5", ""),
        (
            "from,to,max,start,end\ns,t,5,2020-01-01,2021-01-01\n",
            "",
            "s>t: s-t 5",
            "ignored columns: \"start\", \"end\"",
        ),
        ("from,to,max,demand\ns,t,5,\ns,,,2.5\n", "", "s>t: s-t 5", "\"demand\" was ignored"),
        ("from,to,max,lb,Must be filled\ns,t,5,2.5,yes\n", "", "s>t: s-t 5..5", "\"lb\" was ignored"),
        ("from,to,max,min,Type\ns,t,5,2,Undirected\n", "", "s>t: s-t 2..5", "\"Type\" was ignored"),
        (
            "from,to,max,Type,weight\ns,t,5,steel,9\n",
            "",
            "s>t: s-t 5",
            "ignored columns: \"Type\", \"weight\"",
        ),
        ("u,v,lb,ub\ns,t,2.5,5\n", "", "refused", "has a fraction"),
    ]);
}

#[test]
fn libraries_files_read_or_are_named() {
    let by_place = r#"{"directed":false,"graph":[],"nodes":[{"id":"s"},{"id":"t"}],"links":[{"source":0,"target":1,"capacity":4.0}]}"#;
    let demands = r#"{"nodes":[{"id":1,"demand":-3},{"id":[1, 2],"demand":3}],"links":[{"source":1,"target":[1,2],"capacity":Infinity,"lb":1,"weight":2}]}"#;
    assert_outcomes(&[
        (by_place, "", "s>t: s-t 4, t-s 4", ""),
        (
            &by_place.replace("capacity", "weight"),
            "",
            "s>t: s-t 4, t-s 4",
            "\"weight\" was read as the capacity",
        ),
        (&by_place.replace("capacity", "colour"), "", "refused", "no pipe has a \"capacity\""),
        (demands, "", "1-[1,2] 1..inf", "ignored attributes: \"weight\""),
        ("Title\nc 1 2\np max 2 1\nn 1 s\nn 2 t\ncomment\na 1 2 3\n", "", "1>2: 1-2 3", ""),
        ("p min 2 1\nn 1 2\nn 2 -2\na 1 2 1 3 -7\n", "", "1-2 1..3", "the costs are ignored"),
        ("p min 2 0\nn 1 2\nn 1 3\n", "", "refused", "has a supply already"),
        ("graph G {\n a -- b;\n}", "", "refused", "Graphviz DOT"),
    ]);
    assert_eq!(read(demands).unwrap().document.network().demand(0), -3);
    assert_eq!(read("p min 2 0\nn 1 2\nn 2 -2\n").unwrap().document.network().demand(0), -2);
}

#[test]
fn dimacs_gets_a_finite_number_where_one_restricts_nothing() {
    let written = |text: &str| write(&read(text).unwrap().document, Format::Dimacs).unwrap();
    let limited = written("3 3\n1 2 inf\n2 3 4\n2 3 5\n");
    assert!(limited.text.contains("a 1 2 10\n") && limited.warnings[0].contains("restricts nothing"));
    let unlimited = written("2 1\n1 2 inf\n");
    assert!(unlimited.text.contains("a 1 2 inf\n") && unlimited.warnings[0].contains("X has no limit"));
}

#[test]
fn what_may_have_been_meant_otherwise_is_read_as_meant_or_warned_of() {
    let graph = r#"{"graph": {"source": "b"}, "nodes": [{"id": "a"}, {"id": "b"}, {"id": "c"}], "edges": [
        {"source": "a", "target": "b", "capacity": 1}, {"source": "b", "target": "c", "capacity": 2}]}"#;
    assert_outcomes(&[
        ("Start,B\nfrom,to,cap\nA,B,3\nB,C,2\n", "", "A>C: A-B 3, B-C 2", "pass --source \"B\""),
        ("Start,B\nfrom,to,cap\nA,B,3\nB,C,2\n", "--source B", "B>C: A-B 3, B-C 2", ""),
        ("Start,A\nfrom,to,cap\nA,B,3\nB,C,2\n", "", "A>C: A-B 3, B-C 2", ""),
        ("3 2\n1 2 3\n2 3 4\n# target = 2\n", "", "1>3: 1-2 3, 2-3 4", "may name the sink"),
        ("# source: A B\nfrom,to,cap\nA B,A,3\nA,C,2\n", "", "A B>C: A B-A 3, A-C 2", ""),
        (graph, "", "b>c: a-b 1, b-c 2", ""),
        ("u v 3\nv w 2\n", "", "u>w: u-v 3, v-w 2", ""),
        (
            "from,to,cap\ns,t,7\nTotal,all,7\n",
            "",
            "s>t: s-t 7, Total-all 7",
            "line 3: \"Total\" was read as a node",
        ),
        ("4\n1 4 2\n1 2 20\n2 4 5\n", "", "1>4: 1-4 2, 1-2 20, 2-4 5", "the number of pipes"),
        (
            "0 3 0\n3 0 2\n0 5 0\n",
            "--matrix --undirected",
            "1>3: 1-2 3, 2-1 3, 2-3 2, 3-2 2, 3-2 5, 2-3 5",
            "",
        ),
        ("2\nA B 3\nB Z 6\n", "", "A>Z: A-B 3, B-Z 6", "taken for a title"),
        ("3 2\n1 2 5\n2 3 4\n-1 -1 -1\n", "", "1>3: 1-2 5, 2-3 4", ""),
        ("2 2\n0 1 5\n0 0 0\n", "", "0>1: 0-1 5, 0-0 0", ""),
        ("4 x\n1 2 2 0\n2 4 1 1\n", "", "refused", "the number of pipes: \"x\" is not a number"),
    ]);
}

#[test]
fn supplies_and_demands_may_have_a_table_of_their_own() {
    let pipes = "From,To,Capacity\nmill,inn,9\nmill,fort,9\n";
    let sites = "Site,Supply,Demand\nmill,7,\ninn,,3\nfort,,4\nTotal,7,7\n";
    let signed = "node,demand\nmill,-7\ninn,3\nfort,4\n";
    for text in
        [format!("Plan\n{pipes},,\n{sites}"), format!("{sites},,\n{pipes}"), format!("{pipes}{signed}")]
    {
        let reading = read(&text).unwrap();
        let network = reading.document.network();
        assert_eq!(
            (0..network.node_count()).map(|node| network.demand(node)).collect::<Vec<_>>(),
            [-7, 3, 4]
        );
        assert!(reading.warnings.is_empty() && !network.has_ends() && network.pipes().len() == 2, "{text}");
    }
    assert_outcomes(&[
        ("from,to,cap\ns,t,5\ns,demand,\ndemand,t,4\n", "", "refused", "capacity"),
        ("from,to,cap\ns,t,5\n\nnode,demand\nt,many\n", "", "s>t: s-t 5", "\"demand\" was ignored"),
        (",inn,fort,Supply\nmill,3,1,7\nDemand,3,4,\n", "", "refused", "a transport table"),
    ]);
}
