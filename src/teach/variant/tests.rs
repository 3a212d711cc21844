use std::collections::HashSet;

use super::*;
use crate::format::{Format, write};
use crate::model::{Answer, Cost, Cut, Goal};
use crate::solve::best;
use crate::teach::generate;
use crate::teach::given::Given;
use crate::teach::suggest::is_trap;

fn examples() -> Vec<Document> {
    let files =
        std::fs::read_dir("www/examples").unwrap().map(|file| std::fs::read(file.unwrap().path()).unwrap());
    files.map(|bytes| crate::read(bytes).unwrap().document).collect()
}

fn json(document: &Document) -> String {
    write(document, Format::Json).unwrap().text
}

/// The kind of answer, the sizes of the proof's sides, whether the blanks are determined, and whether it is a trap.
fn facts(document: &Document) -> (String, [bool; 3], Option<u64>) {
    let (network, answer) = (document.network(), best(document.network(), document.goal()));
    let cut = answer.solution().and_then(|solution| solution.cut.as_ref()).map(|cut| &cut.nodes);
    let side = cut.or(answer.proof().map(|proof| &proof.nodes)).map_or(0, Vec::len);
    let flows =
        Given::of(document).and_then(|given| given.completion().filter(|_| given.undetermined().is_empty()));
    let virtues = [
        side >= 2 && side + 2 <= network.node_count(),
        flows.is_some(),
        flows.is_some_and(|flows| is_trap(network, document.goal(), &flows)),
    ];
    let kind = format!("{answer:?}").chars().take_while(char::is_ascii_alphabetic).collect();
    (kind, virtues, answer.solution().map(|solution| solution.flow.x))
}

/// The document without its numbers.
fn drawing(document: &Document) -> String {
    let pipes = document
        .network()
        .pipes()
        .iter()
        .map(|pipe| (pipe.from(), pipe.to(), pipe.lower > 0, pipe.upper().is_some()));
    let blanks: Vec<bool> = document.given.iter().map(Option::is_none).collect();
    format!(
        "{:?}",
        (pipes.collect::<Vec<_>>(), &document.positions, &document.cuts, blanks, document.network().names())
    )
}

fn assert_fair_and_different(original: &Document, variants: &Variants, keys: usize) {
    let (kind, virtues, x) = facts(original);
    let (mut seen, mut rates) = (HashSet::new(), HashSet::new());
    for key in 0..keys {
        let variant = variants.of_key(&format!("s{}", 2_710_400 + key));
        let (own_kind, own_virtues, own_x) = facts(&variant);
        assert!(
            own_kind == kind && (0..3).all(|place| own_virtues[place] || !virtues[place]),
            "{}",
            json(&variant)
        );
        assert_eq!(drawing(&variant), drawing(original));
        assert!(seen.insert(json(&variant)), "twice: {}", json(&variant));
        rates.insert(own_x);
    }
    let can_vary = x.is_some_and(|x| x > 0)
        && original.goal() != Goal::Any
        && !fairness::counts_things(original.network());
    assert!(rates.len() > 2 || !can_vary, "{}", original.title);
}

#[test]
fn a_class_of_120_gets_different_and_fair_variants_of_each_example_that_allows_them() {
    let mut refused = Vec::new();
    for example in examples() {
        match Variants::of(&example) {
            Ok(variants) => assert_fair_and_different(&example, &variants, 120),
            Err(error) if error.message().contains("too few numbers") => refused.push(example.title),
            Err(error) => panic!("{}: {error}", example.title),
        }
    }
    refused.sort();
    assert_eq!(
        refused,
        [
            "A bad choice of paths",
            "A loop that feeds itself",
            "Fewest crews for a timetable",
            "Matching classes to rooms",
            "Pairs: a rota",
            "Paths that share no pipe",
            "SGU 176, second sample"
        ]
    );
}

#[test]
fn generated_exercises_have_variants_with_their_blanks_and_their_traps() {
    let exercises = (0..36).map(|seed| {
        generate(seed, 2 + seed as usize % 2, [Goal::Least, Goal::Greatest, Goal::Any][seed as usize % 3])
            .unwrap()
    });
    let allowed = exercises.filter_map(|own| {
        Variants::of(&own).ok().map(|variants| assert_fair_and_different(&own, &variants, 20))
    });
    let count = allowed.count();
    assert!(count >= 33, "{count}");
}

#[test]
fn any_network_gets_variants_that_read_back_or_a_reason() {
    let samples =
        (0..60).flat_map(|seed| [crate::samples::with_costs(seed), crate::samples::as_stated(seed)]);
    let mut allowed = 0;
    for document in samples {
        let Ok(variants) = Variants::of(&document) else { continue };
        let variant = variants.of_key("7");
        assert_eq!(facts(&variant).0, facts(&document).0);
        let options = crate::ReadOptions { decimals: crate::Decimals::Exact, ..Default::default() };
        assert_eq!(
            json(&crate::read_with(json(&variant).as_bytes(), &options).unwrap().document),
            json(&variant)
        );
        assert!(!matches!(best(variant.network(), variant.goal()), Answer::AboveLimit { .. }));
        allowed += 1;
    }
    assert!(allowed > 50, "{allowed}");
}

#[test]
fn a_matching_varies_only_its_costs_and_keys_are_read_as_students_type_them() {
    let assignment = crate::read(include_str!("../../../www/examples/18-assignment.json")).unwrap().document;
    let variants = Variants::of(&assignment).unwrap();
    assert_eq!(variants.of_key("ab12").network().pipes(), assignment.network().pipes());
    assert_eq!(variants.of_key("ab12"), variants.of_key(" AB12 "));
    assert_ne!(variants.of_key("ab12"), variants.of_key("ab13"));
}

#[test]
fn no_variant_gives_a_task_away_or_loses_a_limit() {
    let text = include_str!("../../../tests/fixtures/v3/homework.json");
    for (side, is_least) in [(r#"["S", "A", "B", "D"]"#, false), (r#"["S", "B", "D"]"#, true)] {
        let variants =
            Variants::of(&crate::read(text.replace(r#"["S", "A", "B"]"#, side)).unwrap().document).unwrap();
        for variant in (0..60).map(|key| variants.of_key(&key.to_string())) {
            let value = Cut::of(variant.network(), &variant.cuts[0].nodes).unwrap().value();
            assert_eq!(value == facts(&variant).2.map(Into::into), is_least);
        }
    }
    let dear = "from,to,capacity,cost,given flow\ns,a,4,1,1\ns,b,4,2,4\na,m,4,1,1\nb,m,4,1,4\nm,t,5,1,5\ns,z,1000000000000000,1,0";
    let variants = Variants::of(&crate::read(dear).unwrap().document).unwrap();
    for variant in (0..60).map(|key| variants.of_key(&key.to_string())) {
        let (network, flows) = (variant.network(), Given::of(&variant).unwrap().completion().unwrap());
        let Some(&Cost::Least { total, .. }) = best(network, Goal::Greatest).cost() else { panic!() };
        assert!(network.cost_of(&flows) > total.into() && network.pipes()[5].upper().is_some());
    }
}
