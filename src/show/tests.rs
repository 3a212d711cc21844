use super::*;
use crate::document::{Document, Edit};
use crate::figure::{Look, Pairing, Picture, Pictures, positioned};
use crate::model::Way;
use crate::teach::{Choices, Cursor, Inquiry, Offer, Story, unmarked};
use crate::{read, samples};

/// The answer with each inquiry, the given flow, each place of the lesson, and each task with each request.
fn subjects(document: &Document, answers: &Answers) -> Vec<Subject> {
    let (network, goal) = (document.network(), document.goal());
    let asides = (0..network.pipes().len()).map(Inquiry::Pipe).chain([Inquiry::Nodes(vec![0])]);
    let mut all: Vec<Subject> =
        asides.map(|inquiry| Subject::Answer { rate: None, goal: None, inquiry: Some(inquiry) }).collect();
    all.extend(
        [None, Some(0), Some(500_015), Some(9_000_270)]
            .map(|rate| Subject::at(rate.map(|x| network.amount(x)))),
    );
    all.push(Subject::Given(goal));
    let tests = [6, 7].map(|step| Cursor { step, beat: Some(0), frame: Some(1) });
    let mut cursor = Some(Cursor::at(1));
    while let Some(place) = cursor {
        all.push(Subject::Lesson(goal, Choices::default(), place));
        cursor = all.last().unwrap().show(document, answers, Look::Pipes).unwrap().1.page.unwrap().next;
    }
    all.extend(tests.map(|place| Subject::Lesson(goal, Choices::default(), place)));
    for task in ["blanks", "cuts", "flow", "minimal", "maximal", "impossible"] {
        for (input, request) in [
            ("pipes", "check"),
            ("pipes", "nudge"),
            ("pipes", "hint"),
            ("routes", "hint"),
            ("routes", "send"),
            ("output", "check"),
            ("pipes", "solution"),
        ] {
            let attempt = serde_json::json!({
                "task": task, "input": input, "request": request, "fills": [], "values": [["C1", "1"]], "flows": [1.00003, 0, 2.00006],
                "routes": [], "route": format!("1 {}", network.node_count()), "amount": "20.0006", "nodes": [0], "mayTell": true,
                "pasted": "1.00003 ".repeat(network.pipes().len() + 1),
            });
            all.push(Subject::Exercise(goal, serde_json::from_value(attempt).unwrap()));
        }
    }
    all
}

#[test]
fn no_amount_is_shown_without_its_unit_and_a_two_way_pipe_is_shown_once() {
    let mut decimals = 0;
    for seed in 0..60 {
        let mut document = positioned(samples::as_stated(seed));
        if !document.has_decimals() {
            continue;
        }
        let given = (seed % 3 == 0).then(|| Edit::SetGivenFlow(0, "1.00003".into()));
        let edits: Vec<Edit> = given.into_iter().chain([Edit::AddCut(vec![0])]).collect();
        document = document.apply(&edits).map_or(document, |edited| edited.0);
        let (answers, network) = (Answers::new(&document), document.network());
        for (subject, look) in subjects(&document, &answers)
            .into_iter()
            .zip([Look::Pipes, Look::Plain, Look::Pipes].into_iter().cycle())
        {
            let (sketch, story) = subject.show(&document, &answers, look).unwrap();
            let pictures = Pictures::new(sketch, look);
            let mut said =
                serde_json::to_string(&(story, subject.paths(&document, &answers).unwrap())).unwrap();
            for sketch in pictures.all() {
                said.extend(
                    sketch.listed().map(|pipe| {
                        sketch.describe(pipe) + &serde_json::to_string(&sketch.row(pipe)).unwrap()
                    }),
                );
                said.extend(
                    sketch
                        .nodes
                        .iter()
                        .flat_map(|node| &node.caption)
                        .map(|caption| format!(" {} ", caption.text)),
                );
                said.extend(sketch.region.iter().map(|region| &region.caption[..]));
            }
            if matches!(subject, Subject::Answer { inquiry: None, .. }) {
                let printing =
                    Printing { picture: Picture::Svg, look, explains: true, pairing: Pairing::Flow };
                let svg = subject.export(&document, &answers, printing).unwrap().text;
                assert_eq!(svg.matches("data-pipe=").count(), network.listed_count());
                said.extend(
                    svg.split("</text>")
                        .filter_map(|part| part.rsplit('>').next())
                        .map(|text| format!(" {text} ")),
                );
            }
            let said = said.replace("\\u0001", " ").replace("\\u0002", " ");
            assert!(
                said.split(|letter: char| !letter.is_ascii_digit()).all(|digits| digits.len() < 6),
                "{seed} {subject:?}: {said}"
            );
            decimals += said.matches(".000").count();
        }
    }
    assert!(decimals > 10_000, "{decimals}");
}

fn told(text: &str, subject: Subject) -> (Pictures, Story) {
    let document = positioned(read(text).unwrap().document);
    let (sketch, story) = subject.show(&document, &Answers::new(&document), Look::Pipes).unwrap();
    (Pictures::new(sketch, Look::Pipes), Story { text: unmarked(&story.text), ..story })
}

#[test]
fn a_two_way_pipe_has_a_head_only_where_it_flows() {
    let text = "from,to,capacity,two-way\na,s,3,yes\na,t,2,yes\na,b,5,yes\n";
    let sketch = told(text, Subject::at(None)).0.first;
    let shown: Vec<_> =
        sketch.listed().map(|pipe| (sketch.describe(pipe), sketch.pipes[pipe].has_head())).collect();
    let expected =
        [("s ↔ a: 2 / 3, towards a", true), ("a ↔ t: 2 / 2, towards t", true), ("a ↔ b: 0 / 5", false)];
    assert_eq!(shown, expected.map(|(words, has_head)| (words.to_owned(), has_head)));
    assert!(sketch.listed().all(|pipe| sketch.pipes[pipe].way == Way::Forth));
    let range = |text, pipe| {
        told(text, Subject::Answer { rate: None, goal: None, inquiry: Some(Inquiry::Pipe(pipe)) }).1.text
    };
    assert!(range(text, 0).starts_with("carries exactly 2 towards a in every flow with X = 2."));
    let bridge = "from,to,capacity,two-way\ns,a,4,no\ns,b,4,no\na,b,9,yes\na,m,3,no\nb,m,3,no\nm,t,4,no\n";
    assert_eq!(
        range(bridge, 2),
        "carries up to 3 towards b, or up to 3 towards a, over every flow with X = 4."
    );
}

#[test]
fn a_matching_has_halls_reason_and_lists_its_pairs() {
    let text = include_str!("../../tests/fixtures/files/pairs_titled.csv");
    let (pictures, story) = told(text, Subject::at(None));
    assert_eq!(story.heading, "Why not 4 pairs?");
    assert_eq!(story.text, "Ben and Cy have only 1 partner between them, so one of them is left out.");
    assert!(pictures.first.is_matching());
    let document = read(text).unwrap().document;
    let listed =
        serde_json::to_string(&Subject::at(None).paths(&document, &Answers::new(&document)).unwrap())
            .unwrap();
    assert!(listed.contains("\"Ada → clean\"") && !listed.contains("S →"), "{listed}");
    let all = told("from,to\na,x\na,y\nb,y\nb,z\n", Subject::at(None)).1;
    assert_eq!(all.text, "Each of a and b has a partner already.");
}

#[test]
fn impossible_demands_offer_what_would_work() {
    use Offer::*;
    for (capacity, supply, offers, delivered) in [
        (9, 7, &[KeepSurplus][..], None),
        (9, 3, &[DeliverMost], Some(3)),
        (2, 5, &[DeliverMost], Some(2)),
        (2, 7, &[DeliverMost], Some(2)),
    ] {
        let text =
            format!("from,to,capacity\nmill,inn,{capacity}\n\nnode,supply,demand\nmill,{supply},\ninn,,5\n");
        assert_eq!(told(&text, Subject::at(None)).1.offers, offers);
        let edit = if delivered.is_some() { Edit::DeliverMost } else { Edit::KeepSurplus };
        let edited = read(text).unwrap().document.apply(&[edit]).unwrap().0;
        let flow = Answers::new(&edited).best(edited.goal()).solution().unwrap().flow.clone();
        assert_eq!((flow.x, flow.flows[0]), (delivered.unwrap_or(0), delivered.unwrap_or(5)));
    }
}
