//! DOT, GraphML, networkx's edge list and workbooks.

mod common;

use std::io::{Cursor, Write};

use common::outcome::{assert_outcomes, outcome};
use minflow::{Format, read, write};

#[test]
fn dot_is_read_as_graphviz_means_it() {
    let chain = "s>t: s-a 5, a-t 5";
    let deep = format!("digraph {{ {} a {} }}", "{".repeat(5000), "}".repeat(5000));
    assert_outcomes(&[
        ("digraph { s -> a -> t [label=5] }", "", chain, ""),
        (
            "/* c */ DiGraph \"G\" {\n# line\nEdge [capacity=5, penwidth=2, minlen=2]\ns:e -> a:w:n; // x\na -> t }",
            "",
            chain,
            "",
        ),
        (
            "digraph { {rank=same; s} subgraph cluster_0 { edge [label=5]; s -> a } a -> t [label=<<b>5</b>>] }",
            "",
            chain,
            "",
        ),
        (
            "digraph { a -> s [label=5, dir=back]; a -> t [label=\"3 / 5\"]; s -> t [style=invis] }",
            "",
            chain,
            "",
        ),
        ("strict digraph { s -> a [label=1]; a -> t [label=5]; s -> a [label=5] }", "", chain, ""),
        (
            "digraph { 0 [label=s]; 1 [label=\"a\"]; 2 [label=t]; 0 -> 1 -> 2 [label=5] }",
            "",
            chain,
            "go by their labels",
        ),
        ("digraph { s -> a -> t [weight=5] }", "", chain, "was read as the capacity"),
        ("digraph { s -> {a b} -> t [label=2] }", "", "s>t: s-a 2, s-b 2, a-t 2, b-t 2", ""),
        (
            "digraph { {a b} -> {x y} }",
            "",
            "S>T: a-x 1, a-y 1, b-x 1, b-y 1, S-a 1, S-b 1, x-T 1, y-T 1",
            "pairs",
        ),
        (
            "digraph { s -> a, b [label=2, color=red]; a,b -> t [label=2] }",
            "",
            "s>t: s-a 2, s-b 2, a-t 2, b-t 2",
            "",
        ),
        (
            "digraph { a, t [limit=1]; s -> a -> t [label=5] }",
            "",
            "s>t out: s-a in 5, a out-t in 5, a in-a out 1, t in-t out 1",
            "split",
        ),
        (
            "digraph { edge [style=invis]; s -> t; edge [style=solid]; s -> a -> t [weight=5] }",
            "",
            chain,
            "capacity",
        ),
        ("digraph { target=a; s -> a -> t [label=5] }", "", "s>a: s-a 5, a-t 5", ""),
        ("digraph { s -> t [label=5, width_limit=2] }", "", "refused", "could change the answer"),
        ("graph { s -- t [label=1.500] }", "", "s>t: s-t 1.5, t-s 1.5", ""),
        (
            "digraph { source=Köln; sink=\"old \" + \"town\"; Köln -> \"old town\" [label=2, dir=both] }",
            "",
            "Köln>old town: Köln-old town 2, old town-Köln 2",
            "",
        ),
        (
            "digraph { a [limit=1]; s -> a -> t [capacity=5, lower=1] }",
            "",
            "s>t: s-a in 1..5, a out-t 1..5, a in-a out 1",
            "split",
        ),
        (
            "digraph {\ns -> a [label=5]\na -> t }",
            "",
            "refused",
            "line 3, column 1: pipe 2: the capacity is missing",
        ),
        (
            "digraph {\ns -> t [label=\"(2,5)\"] }",
            "",
            "refused",
            "line 2, column 15: pipe 1: \"(2,5)\" is not a number",
        ),
        ("digraph { s -> t [xlabel=5] }", "", "refused", "no attribute is named \"capacity\""),
        ("digraph { s -> t [label=5, min_rate=2] }", "", "refused", "could change the answer"),
        ("digraph {\ns -> t [label=5]\nt -> ] }", "", "refused", "line 3, column 6: this is not valid DOT"),
        ("digraph { s -> t [label=5]", "", "refused", "cut off"),
        (&deep, "", "refused", "nested too deeply"),
    ]);
}

fn graphml(keys: &str, graph: &str) -> String {
    format!(
        "<?xml version='1.0'?>\n<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\" xmlns:y=\"y\">{keys}\n<graph {graph}</graph></graphml>\n"
    )
}

#[test]
fn graphml_is_read_with_its_defaults_and_its_limits() {
    let key =
        r#"<key id="c" for="edge" attr.name="capacity" attr.type="double"><default>1.500</default></key>"#;
    let nodes = r#"><node id="s"/><node id="t"/>"#;
    let yed = r#"edgedefault="directed"><node id="n0"><data key="d"><y:N><y:NodeLabel>s<y:Model/></y:NodeLabel></y:N></data></node>
        <node id="n1"><data key="d"><y:NodeLabel>t</y:NodeLabel></data></node>
        <edge id="e0" source="n0" target="n1"><data key="e"><y:EdgeLabel>4</y:EdgeLabel></data></edge>"#;
    let laughs = "<?xml version='1.0'?><!DOCTYPE graphml [<!ENTITY a \"aa\"><!ENTITY b \"&a;&a;\">]><graphml>&b;</graphml>";
    assert_outcomes(&[
        (
            &graphml(key, &format!(r#"edgedefault="directed"{nodes}<edge source="s" target="t"/>"#)),
            "",
            "s>t: s-t 1.5",
            "",
        ),
        (
            &graphml(key, &format!(r#"{nodes}<edge source="s" target="t"><data key="c">2</data></edge>"#)),
            "",
            "s>t: s-t 2, t-s 2",
            "",
        ),
        (
            &graphml("", &format!(r#"{nodes}<edge source="s" target="t" directed="true"/>"#)),
            "",
            "s>t: s-t 1",
            "takes 1",
        ),
        (&graphml("", yed), "", "s>t: s-t 4", "go by their labels"),
        (
            &graphml(key, &format!("{nodes}\n<edge source='s' target='x'/>")),
            "",
            "refused",
            "line 4, column 1: no <node> has the id \"x\"",
        ),
        (
            &graphml(key, &format!("{nodes}\n<edge source='s' target='t'><data key='c'>many</data></edge>")),
            "",
            "refused",
            "line 4, column 29",
        ),
        (&graphml("", &format!("{nodes}<hyperedge/>")), "", "refused", "no hyperedges"),
        (&graphml("", "><node></edge>"), "", "refused", "line 3, column 15: this is not valid XML"),
        ("<graphml><graph><node id=\"s\"/>", "", "refused", "cut off"),
        (
            &graphml("", &format!(">{}{}", "<a>".repeat(100_000), "</a>".repeat(100_000))),
            "",
            "refused",
            "nested too deeply",
        ),
        (
            &graphml("", &(0..201).map(|key| format!("a{key}='' ")).chain([">".into()]).collect::<String>()),
            "",
            "refused",
            "too many attributes",
        ),
        (laughs, "", "refused", "defines entities"),
    ]);
}

#[test]
fn an_edge_list_means_what_networkx_does() {
    assert_outcomes(&[
        (
            "s a {'capacity': 1.500, 'note': 'a, b: {c}'}\na t {}\n",
            "",
            "s>t: s-a 1.5, a-t inf",
            "ignored attributes: \"note\"",
        ),
        (
            "# flows\ns,old town,{'capacity': np.float64(2.5)}\nold town,t,{'capacity': inf}\n",
            "",
            "s>t: s-old town 2.5, old town-t inf",
            "read as one-way",
        ),
        ("(0, 0) (0, 1) {'capacity': 3}\n", "", "(0, 0)>(0, 1): (0, 0)-(0, 1) 3", "one-way"),
        ("sink: a\ns a {'capacity': 4}\na t {'capacity': 3}\n", "", "s>a: s-a 4, a-t 3", "one-way"),
        ("s t {'capacity': 3}\n", "--undirected", "s>t: s-t 3, t-s 3", ""),
        (
            "s a {'capacity': 3}\nold town t {'capacity': 3}\n",
            "",
            "refused",
            "line 2, column 1: expected two nodes",
        ),
        ("s a {'capacity': 3}\na t {'capacity': 3", "", "refused", "cut off"),
    ]);
}

fn zipped(parts: &[(String, String)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        zip.start_file(name, zip::write::SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each sheet has a name and the XML of its rows.
fn parts(sheets: &[(&str, String)]) -> Vec<(String, String)> {
    const KIND: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let each = |part: &dyn Fn(usize) -> String| (0..sheets.len()).map(part).collect::<String>();
    let listed = each(&|id| format!(r#"<sheet name="{}" sheetId="{id}" r:id="r{id}"/>"#, sheets[id].0));
    let links = each(&|id| {
        format!(r#"<Relationship Id="r{id}" Type="{KIND}/worksheet" Target="worksheets/{id}.xml"/>"#)
    });
    let mut parts = vec![
        (
            "_rels/.rels".to_owned(),
            format!(
                r#"<Relationships><Relationship Id="r" Type="{KIND}/officeDocument" Target="xl/workbook.xml"/></Relationships>"#
            ),
        ),
        (
            "xl/workbook.xml".to_owned(),
            format!(r#"<workbook xmlns:r="{KIND}"><sheets>{listed}</sheets></workbook>"#),
        ),
        ("xl/_rels/workbook.xml.rels".to_owned(), format!("<Relationships>{links}</Relationships>")),
    ];
    let sheet = |id: usize| {
        (
            format!("xl/worksheets/{id}.xml"),
            format!("<worksheet><sheetData>{}</sheetData></worksheet>", sheets[id].1),
        )
    };
    parts.extend((0..sheets.len()).map(sheet));
    parts
}

/// From rows such as "from|to/s|t".
fn rows(text: &str) -> String {
    let cell = |cell: &str| match cell.parse::<f64>() {
        Ok(_) => format!("<c><v>{cell}</v></c>"),
        Err(_) => format!("<c t=\"inlineStr\"><is><t>{cell}</t></is></c>"),
    };
    text.split('/')
        .map(|row| format!("<row>{}</row>", row.split('|').map(cell).collect::<String>()))
        .collect()
}

#[test]
fn a_workbook_gives_its_first_sheet_of_pipes_and_its_sheets_of_nodes() {
    let book = |pipes: &str, nodes: &str| {
        zipped(&parts(&[("About", rows("Water|2026")), ("Nodes", rows(nodes)), ("Pipes", rows(pipes))]))
    };
    let pipes = "From|To|Capacity/mill|old, town|1.125/old, town|=inn|0.30000000000000004";
    let (network, said) = outcome(book(pipes, "Node|Demand/mill|-0.25/=inn|0.25"), "");
    assert_eq!(network, "mill-old, town 1.125, old, town-=inn 0.3, mill needs -0.25, =inn needs 0.25");
    assert_eq!(said, "ignored: the sheet \"About\"");
    assert!(
        outcome(book(pipes, "Node|Demand/mill|some"), "")
            .1
            .starts_with("line 2, column 6 of the sheet \"Nodes\"")
    );
    assert!(
        outcome(book("From|To|Capacity/s|t|1/s|t|x", "a"), "")
            .1
            .starts_with("line 3, column 5 of the sheet \"Pipes\"")
    );
}

#[test]
fn a_formula_counts_as_its_stored_value_and_must_have_one() {
    let with = |cell: &str| {
        let sheet = rows("from|to|max|min") + &rows("s|t|9").replace("</row>", &format!("{cell}</row>"));
        outcome(zipped(&parts(&[("Pipes", sheet)])), "")
    };
    assert_eq!(with("<c><f>2*2</f><v>4</v></c>").0, "s>t: s-t 4..9");
    assert_eq!(with("<c t=\"str\"><f>T(1)</f><v></v></c>").0, "s>t: s-t 9");
    assert!(with("<c><f>2*2</f><v></v></c>").1.contains("row 2 of the sheet \"Pipes\" has no stored value"));
}

#[test]
fn a_workbook_that_unpacks_past_the_limit_is_refused() {
    let refusal = |parts: &[(String, String)]| outcome(zipped(parts), "").1;
    let mut large = zipped(&parts(&[("Pipes", " ".repeat(257_000_000))]));
    assert!(outcome(&large, "").1.contains("unpacks to more than"));
    // The same, where the zip lies about its size.
    let size = (257_000_046u32).to_le_bytes();
    let places: Vec<usize> = (0..large.len() - 4).filter(|&at| large[at..at + 4] == size).collect();
    assert_eq!(places.len(), 2);
    places.into_iter().for_each(|at| large[at..at + 4].copy_from_slice(&[9, 0, 0, 0]));
    assert_eq!(outcome(&large, "").0, "refused");
    let far: String =
        (1..20_000).map(|row| format!("<row r=\"{row}\"><c r=\"XFD{row}\"><v>1</v></c></row>")).collect();
    assert!(refusal(&parts(&[("Pipes", far)])).contains("unpacks to more than"));
    let strings =
        ("xl/sharedStrings.xml".to_owned(), "<sst uniqueCount=\"9999999999999999999\"></sst>".to_owned());
    assert!(
        refusal(&[parts(&[("Pipes", rows("s|t|1"))]), vec![strings]].concat())
            .contains("unpacks to more than")
    );
    assert!(refusal(&[("mimetype".to_owned(), "sheet".to_owned())]).contains("no .xlsx workbook"));
    assert!(outcome(&large[..900], "").1.contains("cut off"));
}

#[test]
fn positions_and_given_flows_come_along() {
    let text = "digraph { s [pos=\"0,0!\"]; t [pos=\"3,4\"]; s -> t [label=\"3/5\", pos=\"e,1,2 3,4\"] }";
    let json = write(&read(text).unwrap().document, Format::Json).unwrap().text;
    assert!(
        json.contains(r#""t", "x": 144, "y": -192"#) && json.contains(r#""upper": 5, "flow": 3"#),
        "{json}"
    );
}
