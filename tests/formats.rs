mod common;

use common::*;
use minflow::{Format, read, read_from, write};

const JUDGE: &str = "3 2\n1 2 100000 0\n2 3 2 1\n";
const CSV: &str = "from,to,capacity,must fill\ns,Zürich,100000,0\nZürich,t,2,1\n";

#[track_caller]
fn assert_same(clean: &str, variant: impl AsRef<[u8]>) {
    let shown = String::from_utf8_lossy(variant.as_ref()).into_owned();
    let reading = read(variant).unwrap_or_else(|error| panic!("{shown:?}: {error}"));
    assert_eq!(reading.document.network(), &network(clean), "{shown:?}");
    assert_eq!(reading.warnings, [""; 0], "{shown:?}");
}

#[track_caller]
fn assert_refused(input: impl AsRef<[u8]>, place: (usize, usize), words: &str) {
    let error = read(&input).expect_err(&String::from_utf8_lossy(input.as_ref()));
    assert!(error.to_string().contains(words), "{error}");
    assert_eq!(error.place(), Some(place), "{error}");
}

#[test]
fn any_encoding_and_line_ending_reads_the_same() {
    for clean in [JUDGE, CSV, "c demo\np max 2 1\nn 1 s\nn 2 t\nc\na 1 2 5\n"] {
        let utf16 =
            |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect::<Vec<_>>();
        let marked = format!("\u{feff}{clean}");
        assert_same(clean, &marked);
        for unit in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_same(clean, utf16(&marked, unit));
            assert_refused(utf16(clean, unit), (1, 1), "UTF-16 without a byte order mark");
        }
        let eight_bit = read(clean.chars().map(|letter| letter as u8).collect::<Vec<_>>()).unwrap();
        assert_eq!(eight_bit.document.network(), &network(clean));
        assert_eq!(eight_bit.warnings.concat().starts_with("line 2: this is not UTF-8"), !clean.is_ascii());
        for ending in
            ["\r\n", "\r", "\n\n", " \t\u{a0}\n", "\n,,,\n", "\n;;\n", "\n\"\",\"\"\n", "\n  # note, 1 2 3\n"]
        {
            assert_same(clean, clean.replace('\n', ending));
        }
        assert_same(clean, clean.trim_end());
        assert_same(clean, format!("{clean}\x1a"));
        for title in [
            "Sample 1",
            "p is for pipes",
            "176. Flow construction",
            "Water network,,,",
            "[draft] net",
            "# 3 3",
        ] {
            assert_same(clean, format!("{title}\n\n{clean}"));
        }
    }
    for title in ["2024 network", "Problem 176, 2003"] {
        [JUDGE, CSV].iter().for_each(|clean| assert_same(clean, format!("{title}\n{clean}")));
    }
    use encoding_rs::{GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
    for (encoding, name) in
        [(WINDOWS_1252, "Tromsø"), (WINDOWS_1251, "Казань"), (GBK, "北京水厂"), (SHIFT_JIS, "東京の浄水場")]
    {
        let text = format!("from,to,max\ns,{name},1\n{name},t,1\n");
        assert_eq!(read(encoding.encode(&text).0).unwrap().document.network().name(1), name);
    }
}

#[test]
fn numbers_read_as_people_write_them() {
    for variant in [
        "3\t2\n1\u{a0}2   1e5 0\n 2 3 2.0 1.0 # locked\n",
        "3 2 1 2 100000 0 2 3 2 1",
        "3,2,,\n1,2,1.00E+05,0\n2,3,+2,1\n",
        "sep=;\n3;2\n1;2;100000,00;0\n\"2\";\"3\";\"2\";\"1\"\n",
        "3 2 1 3\n1 2 0.000 100000.000\n2 3 2 20e-1\n",
    ] {
        assert_same(JUDGE, variant);
    }
    for spelling in ["inf", "∞", "Infinity", "+INF"] {
        assert_eq!(network(&format!("2 1\n1 2 {spelling} 0")).pipes()[0].upper(), None);
    }
    assert_same("2 2 1 2\n1 2 0 5\n2 1 0 7\n", "2 2\n1 2 5\n2 1 7\n");
    assert_same("2 2 2 1\n1 2 0 5\n2 1 0 7\n", "2 2 2 1\n1 2 5\n2 1 7\n");
    let huge = read("2 3\n1 2 1e15 0\n1 2 1000000000000001 0\n1 2 99999999999999999999999 0\n").unwrap();
    let uppers: Vec<_> = huge.document.network().pipes().iter().map(|pipe| pipe.upper()).collect();
    assert_eq!(uppers, [Some(10u64.pow(15)), None, None]);
    assert!(huge.warnings[0].starts_with("line 3:") && huge.warnings[1].contains("2 capacities"));
    assert_eq!(read("2 1\n1 2 1e18 0").unwrap().warnings.len(), 1);
}

#[test]
fn tables_read_as_spreadsheets_save_them() {
    for variant in [
        "Required\tHEAD\tTail\tMax (l/s)\n\tZürich\ts\t1e5\nx\tt\tZürich\t2\n",
        "sep=;\nsource;target;upper;must_fill\ns;Zürich;100000,0;false\nZürich;t;2;YES\n",
        "\"From\",\"To\",\"Min\",\"Max\",\n\"s\", \"Zürich\" ,,100000,\n Zürich , t ,2,2,\n",
        "from,to,capacity,required\ns,Zürich,100000\nZürich,t,2,true\n",
    ] {
        assert_same(CSV, variant);
    }
    assert_eq!(
        network("from,to,max\n水源,\"a, \"\"b\"\"\",1\n'=x,'t Zand,1\n# source: 水源\n# sink: 't Zand")
            .name(1),
        "a, \"b\""
    );
    let warning = |text: &str| read(text).unwrap().warnings.concat();
    assert_eq!(
        warning("from,to,length,max,colour\ns,t,3,1,red\n"),
        "line 1: ignored columns: \"length\", \"colour\""
    );
    assert_eq!(warning("from,to,max\ns,t,1\n# s,t,5\n#note\n"), "");
    assert_eq!(
        warning("#,from,to,,max\n1,s,t,2,5\n"),
        "line 1: ignored columns: \"#\", column 4 without a title"
    );
    assert_eq!(warning("from,to,max\ns,a,1\nA,bär,1\nbör,t,1\n"), "");
    assert!(warning("from,to,max,min\ns,t,1").contains("cut off"));
    assert_eq!(network("from,to,max\ns,t,1\nalone\n").node_count(), 3);
}

#[test]
fn the_ends_are_found_in_order_of_authority() {
    let ends = |text: &str, source, sink| {
        let (source, sink, ..) =
            by_name(read_from(text.as_bytes(), source, sink).unwrap().document.network());
        format!("{source} {sink}")
    };
    let table = "from,to,max\na,S,1\nS,Sink,1\nSink,z,1\nalone,,\n";
    let declared = format!("# Source: z,,\n\"# sink: a\",,\n{table}");
    assert_eq!(ends(&declared, Some("S"), None), "S a");
    assert_eq!(ends(&declared, None, None), "z a");
    assert_eq!(ends(table, None, None), "S Sink");
    assert_eq!(ends(&table.replace('S', "m"), None, None), "a z");
    assert_eq!(ends(JUDGE, Some("3"), Some("2")), "3 2");
    assert_eq!(ends("p max 2 0\nn 1 s\n", Some("2"), Some("1")), "2 1");
    assert_refused("from,to,max\na,c,1\nb,c,1\n", (1, 1), "which node is the source");
    assert_refused("# source: c\nfrom,to,max\na,c,1\n", (1, 1), "which node is the sink");
    assert_refused(
        "# source: a\n# sink: a\n# sink: c\nfrom,to,max\na,c,1\n",
        (1, 1),
        "both a source and a sink",
    );
    assert!(
        read_from(JUDGE.as_bytes(), Some("4"), None)
            .unwrap_err()
            .message()
            .contains("no node is named \"4\"")
    );
}

#[test]
fn bad_numbered_input_gets_its_place_and_cause() {
    let second = |row: &str| format!("3 3\r\n1 2 1 0\r\n{row}\r\n1 3 1 0\r\n");
    assert_refused(second("2 3 5 2"), (3, 7), "0 or 1 is expected (or yes, no)");
    assert_refused(second("0 3 5 0"), (3, 1), "nodes count from 1");
    assert_refused(second("2 4 5 0"), (3, 3), "numbered 1 to 3");
    assert_refused(second("2 3 -5 0"), (3, 5), "pipe 2: \"-5\" is negative");
    assert_refused(second("2 3 2.5 0"), (3, 5), "not a whole number");
    assert_refused(second("2 3 0.125 0"), (3, 5), "not a whole number");
    assert_refused(
        second("2 3 1.000 0"),
        (3, 5),
        "could be one or a thousand; write it without the separator",
    );
    assert_refused(second("2 3 1,000 0"), (3, 5), "could be one or a thousand");
    assert_refused(second("2 3 12.500 0"), (3, 5), "could be about 12 or 12500");
    assert_refused(second("2 3 1,000,000 0"), (3, 5), "without the separator");
    for word in ["5x", "1e", ".", "e5", "1.x"] {
        assert_refused(second(&format!("2 3 {word} 0")), (3, 5), "is not a number");
    }
    assert_refused(second("2 3 1 000"), (3, 7), "without the separator");
    assert_refused(second("2 3 inf 1"), (3, 1), "10^15");
    assert_refused(second("2 3 5"), (3, 1), "3 numbers, but a pipe takes 4");
    assert_refused(second("2 3 1 000 0"), (3, 1), "5 numbers, but a pipe takes 4: from, to, capacity, must");
    assert_refused(
        "2 2\n1 2 6e14 1\n1 2 600000000000000 1\n",
        (3, 1),
        "add up to more than the limit of 10^15",
    );
    assert_refused("2 1 1 2\n1 2 5 3", (2, 5), "pipe 1: the lower bound 5 is above the capacity 3");
    assert_refused("2 3\n1 2 1 0\n", (2, 8), "says 3 pipes, but the input has 1; is the input cut off?");
    assert_refused("2 3\n1 2 1 0\n1 2", (3, 4), "says 3 pipes, but the input has 1");
    assert_refused("2 2\n1 2 1 0\n1 2 1", (3, 1), "3 numbers, but a pipe takes 4");
    assert_refused("2 1\n1 2 1 0\n1 2 1 0\n1 2 1 0\n", (3, 1), "says 1 pipe, but the input has 3");
    assert_refused("2,1\n1,,2,1\n", (2, 1), "each cell");
    assert_refused("3 2 1 3 1 2 0 4 2 3 0 4", (1, 24), "each pipe on its own line");
    assert_refused("3 x\n2 1 1 2\n1 2 1 1", (1, 3), "the number of pipes");
    assert_refused("3 1 1\n1 2 1 1", (1, 1), "a pipe or a header");
    assert_refused("3 0 1 4", (1, 7), "the sink");
    assert_refused("0 0", (1, 1), "at least 1 node");
}

#[test]
fn bad_tables_and_dimacs_get_their_place_and_cause() {
    let table = |row: &str| format!("from,to,max,required\n{row}\n");
    assert_refused(table("s,t,1,000,0"), (2, 11), "more cells than the header");
    assert_refused(table("s,t,\"1,000\",0"), (2, 6), "one or a thousand");
    assert_refused(table("s,t,1,000"), (2, 7), "without the separator");
    assert_refused(table("s,t,1,2"), (2, 7), "0 or 1 is expected");
    assert_refused(table("s,t,,1"), (2, 1), "the capacity is missing");
    assert_refused(table("s,,4"), (2, 1), "no \"to\" node");
    assert_refused(table(",t,4"), (2, 1), "no \"from\" node");
    assert_refused(table("s,\"t,4"), (2, 3), "not closed");
    assert_refused(table("s,\"t\"x,4"), (2, 6), "follows a closing quote");
    assert_refused(table(""), (1, 1), "no rows");
    assert_refused("from,cap,must\na,12,0", (1, 1), "no column is named \"to\"");
    assert_refused("from,to,length\ns,t,1", (1, 1), "no column is named \"capacity\"");
    assert_refused("from,to,max,capacity\ns,t,1,1", (1, 13), "could change the answer");
    assert_refused("p sp 2 1\n", (1, 3), "only \"p max\"");
    assert_refused("p max 2 1\nn 1 s\na 1 2 3\n", (3, 8), "no line \"n NODE s\" or \"n NODE t\"");
    assert_refused("p max 2 2\nn 1 s\nn 2 t\na 1 2 3\n", (4, 8), "says 2 pipes, but the input has 1");
    assert_refused("p max 2 0\na 1 2 3\nc\na 1 2 3\n", (2, 1), "says 0 pipes, but the input has 2");
    assert_refused("p max 2 1\na 1 2 0 3 4\n", (2, 1), "expected");
}

#[test]
fn what_is_no_network_is_named() {
    assert_refused(" \n# nothing\n", (1, 1), "empty");
    assert_refused("\nHello there", (2, 1), "no header");
    assert_refused(b"PK\x03\x04rest", (1, 1), "damaged or cut off");
    assert_refused(b"\x7fELF\x02\x01\x01\0\0", (1, 1), "binary");
    assert_refused(b"\xff\xfe3\0 ", (1, 2), "stops being UTF-16");
    assert_refused(b"\xef\xbb\xbffrom,to,max\n\xc3\xa9,\xe9,1", (2, 3), "stops being UTF-8");
    assert_refused("<svg></svg>", (1, 1), "carries no network");
    assert_refused("\\begin{tikzpicture}", (1, 1), "carries no network");
}

#[test]
fn bad_documents_get_their_place_and_cause() {
    let good = write(&read(JUDGE).unwrap().document, Format::Json).unwrap().text;
    let with = |old: &str, new: &str| good.replacen(old, new, 1);
    assert_refused(with("\"version\": 1", "\"version\": 4"), (3, 14), "newer version");
    assert_refused(with("\"version\": 1", "\"version\": 0"), (3, 14), "no version 0");
    assert_refused(with("minflow", "other"), (1, 1), "not a minflow document");
    assert_refused(with("lower", "lowr"), (12, 31), "pipe 1: unknown field \"lowr\", expected one of");
    assert_refused(with("lower", "upper"), (12, 43), "duplicate field \"upper\"");
    assert_refused(with("\"to\": \"2\"", "\"to\": \"9\""), (12, 25), "is named \"9\"");
    assert_refused(with("100000", "2.5"), (12, 51), "not a whole number");
    assert_refused(with("{\"name\": \"2\"}", "{\"name\": \"1\"}"), (8, 5), "two nodes");
    assert_refused(with("{\"name\": \"2\"}", "{\"name\": \"a\\nb\"}"), (8, 5), "line break");
    assert_refused(with("{\"name\": \"2\"}", "{\"name\": \"2\", \"x\": 1}"), (8, 5), "missing field `y`");
    assert_refused(with("\"2\"}", "\"2\", \"x\": 1.5e13, \"y\": 0}"), (8, 24), "not a coordinate");
    assert_refused(with("\"2\"}", "\"\\q\"}"), (8, 16), "invalid escape");
    assert_refused(with("\"3\"}\n", "\"3\"},\n"), (10, 3), "expected value");
    assert_refused(with("1,", "1"), (4, 3), "expected `,`");
    assert_refused(format!("{good}x"), (16, 1), "trailing characters");
    assert_refused(&good[..good.len() - 8], (13, 52), "cut off");
    assert_same(
        JUDGE,
        with("{\"name\": \"2\"}", "{\"name\":\"\\u0032\",\"x\":-1.5,\"y\":2}")
            .replace("\"1\"", "1")
            .replace("\"lower\": 0, ", ""),
    );
}

#[test]
fn valid_json_reads_and_so_does_a_bare_infinity() {
    let document = |place: &str, bounds: &str| {
        format!(
            r#"{{"format":"minflow","version":1,"source":"s","sink":"t","title":"a: inf \\","nodes":[{{"name":"s"{place}}},
{{"name":"t"}}],"pipes":[{{"from":"s","to":"t","upper":inf}},{{"from":"s","to":"t",{bounds}}}]}}"#
        )
    };
    let saved = |text: String| write(&read(text).unwrap().document, Format::Json).unwrap().text;
    let clean = saved(document(r#","x":0,"y":300"#, r#""lower":2,"upper":5"#));
    assert!(clean.contains(r#""title": "a: inf \\""#) && clean.contains(r#""upper": "inf""#));
    assert_eq!(
        saved(document(r#","x":6.123233995736766e-15,"y":3e2"#, r#""lower":0.2e1,"upper":5.000"#)),
        clean
    );
    for spelling in ["Infinity", " inf ", "\n+INF", "∞", "\"inf\""] {
        let text = document("", &format!(r#""upper":{spelling}"#));
        assert_eq!(network(&text).pipes()[1].upper(), None);
    }
    assert_refused(document("", r#""upper":Infinity,"lower":x"#), (2, 104), "expected value");
    assert_refused(document("", r#""upper":Infinity,"lower":null"#), (2, 104), "not a number");
    assert_refused(document("", r#""upper":"5.000""#), (2, 87), "about 5 or 5000");
    assert_refused(document("", r#""upper":5.125"#), (2, 87), "not a whole number");
    assert_refused(document("", r#""lower":1"#), (2, 58), "missing field `upper`");
    assert!(
        read(document("", "\"upper\":\n1e18")).unwrap().warnings[0]
            .starts_with("line 3: the capacity \"1e18\"")
    );
}

#[test]
fn a_quoted_cell_may_wrap_but_never_swallows_a_row() {
    for ending in ["\n", "\r\n", "\r"] {
        let wrapped = "from,to,\"capacity\n(l/s)\",\"my\nnote\"\ns,a,5,\"relined\n\n# sink: a\nsee \"\"report\"\", p. 2\"\na,t,3,\n";
        let reading = read(wrapped.replace('\n', ending)).unwrap();
        assert_eq!(reading.document.network(), &network("from,to,max\ns,a,5\na,t,3"));
        assert_eq!(reading.warnings, ["line 1: ignored columns: \"my note\""]);
        assert_refused(format!("{wrapped}a,t,x").replace('\n', ending), (9, 5), "not a number");
    }
    for later in ["a,t,3,", "a,t,3,\"new\"", "a,t,3,6\"", "a,t,3,\nb,t,1,6\""] {
        assert_refused(format!("from,to,max,note\ns,a,5,\"old\n{later}\n"), (2, 7), "not closed");
    }
    assert_refused("from,to,max,\"note\ns,t,5,6\"\ns,t,1,\n", (1, 13), "not closed");
    assert_refused("from,to,max\ns,\"old\ntown\",5\n", (2, 4), "line break");
}

struct Endless<'a> {
    rows: &'a [u8],
    at: usize,
}

impl std::io::Read for Endless<'_> {
    fn read(&mut self, out: &mut [u8]) -> std::io::Result<usize> {
        let length = (&self.rows[self.at..]).read(out)?;
        self.at = (self.at + length) % self.rows.len();
        Ok(length)
    }
}

#[test]
fn too_much_is_refused_without_reading_it_all() {
    assert_refused("10000001 0", (1, 1), "too many nodes: the limit is 10000000");
    assert_refused("p max 5 1e30", (1, 9), "too many pipes");
    assert_refused("5 10000000\n1 2 3 0\n", (2, 8), "cut off");
    // These streams never end.
    for (start, filler, words) in
        [("2 10000001\n", b'\n', "too many"), ("{\"a\":", b'[', "nested too deeply"), ("", 0, "binary")]
    {
        let endless = std::io::Read::chain(start.as_bytes(), std::io::repeat(filler));
        assert!(read_from(endless, None, None).unwrap_err().message().contains(words));
    }
    for (start, row) in [("from,to,capacity\n", "s,t,5\n"), ("2 1\n", "1 2 5 0\n")] {
        let rows = row.repeat(1 << 16);
        let endless = Endless { rows: rows.as_bytes(), at: 0 };
        let error = read_from(std::io::Read::chain(start.as_bytes(), endless), None, None).unwrap_err();
        assert!(error.message().starts_with("too many lines: the limit is 25000000"), "{error}");
    }
    let long = format!("2 50000\n{}", "1 2 3 0\n".repeat(50_000));
    assert_eq!(read_from(long.as_bytes(), None, None).unwrap().document.network().pipes().len(), 50_000);
}

#[test]
fn what_only_resembles_another_thing_stays_what_it_is() {
    let names = |text: &str| by_name(&network(text)).2;
    assert_eq!(names("# columns: id,from,to\nfrom,to,max\n<svg,a\"\"b,1"), ["<svg", "a\"\"b"]);
    assert_eq!(names("#,note\nfrom,to,max\ns,t,1\n'# sink: s,,\n"), ["# sink: s", "s", "t"]);
    assert_eq!(names("from,to,max,note\ns,t,1,\n,,,only a note\n"), ["s", "t"]);
    for table in ["#,from,to,max\n1,s,t,1", "#;from;to;max\n1;s;t;1", "#\tfrom\tto\tmax\n1\ts\tt\t1"] {
        assert_eq!(names(table), ["s", "t"]);
    }
    assert_refused("from,to,max\ns,t,1\n,,5", (3, 1), "no \"from\" node");
    assert_refused("3 1\n2 0\n", (2, 1), "this line has 2 numbers");
}

#[test]
fn messages_count_rightly() {
    assert_refused(format!("{{\"\":{}", "[".repeat(20)), (1, 12), "nested too deeply");
    assert_refused("p max 2 0\na 1 2 3\na 1 2 3\na 1 2 3\nc\n", (2, 1), "the input has 3");
    let warning = |count: usize| {
        let rows: String = (1..count).map(|node| format!("n{node},n{},1\n", node + 1)).collect();
        write(&read(format!("from,to,max,min\n{rows}")).unwrap().document, Format::Bounds)
            .unwrap()
            .warnings
            .concat()
    };
    assert!(warning(8).ends_with("n8 is now 8") && warning(10).ends_with("n8 is now 8, …"));
}
