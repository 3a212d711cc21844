use std::collections::BTreeSet;

use kurbo::{ParamCurve, Rect, Shape};
use strum::VariantArray;

use super::screen::{Hit, Lens, Screen};
use super::shapes::Ground;
use super::*;
use crate::geometry::distance;
use crate::{read, samples, solve};

fn solved(document: Document) -> (Document, Sketch, Scene) {
    let document = positioned(document);
    let sketch = crate::teach::answer(&document, crate::Goal::Least, &solve(document.network())).0;
    let scene = Scene::new(&sketch, &Plan::whole(&sketch, 1.0));
    (document, sketch, scene)
}

/// Judges the geometry itself, not the scene's own count of conflicts.
fn assert_readable(document: Document) {
    let (document, sketch, scene) = solved(document);
    let (network, shown) = (document.network(), crate::write(&document, crate::Format::Json).unwrap().text);
    let labels = scene
        .pipes
        .iter()
        .filter(|_| !sketch.is_matching())
        .map(|pipe| pipe.label.expect("every pipe has its label"));
    let others =
        scene.nodes.iter().map(|node| node.rect).chain(scene.captions.iter().map(|caption| caption.rect));
    let boxes: Vec<Rect> = labels.chain(others).collect();
    for (place, rect) in boxes.iter().enumerate() {
        assert!(
            boxes[..place].iter().all(|other| other.intersect(*rect).is_zero_area()),
            "box {place} overlaps in {shown}"
        );
        assert!(scene.bounds.contains_rect(*rect), "box {place} is clipped in {shown}");
    }
    for shape in &scene.pipes {
        for node in scene.nodes.iter().filter(|node| !sketch.pipes[shape.index].pipe.touches(node.index)) {
            let gap = (0..=300)
                .map(|step| node.distance_to(shape.shaft.eval(f64::from(step) / 300.0)))
                .fold(f64::MAX, f64::min);
            assert!(
                gap > shape.width / 2.0,
                "pipe {} passes through node {} in {shown}",
                shape.index,
                node.index
            );
        }
        let is_twin = |other: &&shapes::PipeShape| {
            let (one, other) = (sketch.pipes[shape.index].pipe, sketch.pipes[other.index].pipe);
            one.touches(other.from())
                && one.touches(other.to())
                && one.is_loop() == other.is_loop()
                && other.touches(one.from())
        };
        for twin in scene.pipes[..shape.index].iter().filter(is_twin) {
            assert!(distance(twin.shaft.eval(0.5), shape.shaft.eval(0.5)) > 20.0, "twins overlap in {shown}");
        }
        let start = scene.nodes[sketch.pipes[shape.index].pipe.from()];
        assert!(start.distance_to(shape.shaft.eval(0.5)) > 10.0, "pipe {} is hidden in {shown}", shape.index);
    }
    let x = |node: usize| scene.nodes[node].centre().x;
    for node in (0..network.node_count()).filter(|_| network.source() != network.sink()) {
        assert!(
            node == network.source() || x(network.source()) < x(node),
            "the source is not leftmost in {shown}"
        );
        assert!(
            node == network.sink() || x(node) < x(network.sink()),
            "the sink is not rightmost in {shown}"
        );
    }
}

#[test]
fn the_cases_and_examples_are_readable() {
    samples::known().into_iter().for_each(assert_readable);
}

#[test]
fn random_sparse_networks_are_readable() {
    (0..600).map(samples::sparse).for_each(assert_readable);
}

#[test]
fn generated_exercises_are_readable() {
    (0..90).for_each(|seed| {
        assert_readable(crate::teach::generate(seed, 1 + seed as usize % 3, crate::Goal::Least).unwrap())
    });
}

#[test]
fn long_names_and_numbers_fit() {
    let text = "from,to,min,max\nThe northern reservoir of the old town,Pumpstationsverwaltungsgebäudekomplex,\
                123456789012345,999999999999999\nPumpstationsverwaltungsgebäudekomplex,水処理センター,0,inf";
    assert_readable(read(text).unwrap().document);
}

#[test]
fn the_shading_holds_the_proofs_nodes_and_no_others() {
    for (_, sketch, scene) in (0..300).map(samples::sparse).map(solved) {
        let shading = scene.shading(&sketch);
        // A hole runs the other way round, and is there for a node that is left out.
        for hole in shading.iter().filter(|shape| shape.area() * shading[0].area() < 0.0) {
            assert!(scene.nodes.iter().any(|node| hole.contains(node.centre())));
        }
        for node in &scene.nodes {
            let is_shaded = shading.iter().map(|shape| shape.winding(node.centre())).sum::<i32>() != 0;
            assert_eq!(is_shaded, sketch.region.as_ref().is_some_and(|region| region.holds(node.index)));
        }
    }
}

#[test]
fn names_stay_text_in_figures() {
    let document = read("from,to,min,max\n<b>x</b>,a&b,2,5\na&b,50%_{}\\,2,inf").unwrap().document;
    let svg = crate::draw(&document, Picture::Svg);
    assert!(
        svg.contains(">&lt;b&gt;x&lt;/b&gt;</text>")
            && svg.contains(">a&amp;b</text>")
            && !svg.contains("<b>")
    );
    assert!(svg.contains("2 / 2–5") && svg.contains("2 / 2–∞"));
    assert!(crate::draw(&document, Picture::Tikz).contains(r"{50\%\_\{\}\textbackslash{}}"));
}

#[test]
fn hits_find_nodes_rims_and_pipes() {
    let (_, sketch, _) =
        solved(read(include_str!("../../www/examples/02-sgu176-first.json")).unwrap().document);
    let screen = Screen::new(&sketch, &Lens { zoom: 1.0, glyph: 1.0, ..Lens::default() });
    let hit = |x, y| screen.hit(&sketch, Point::new(x, y), 7.0);
    let hits = [hit(260.0, -150.0), hit(260.0, -178.0), hit(130.0, 75.0), hit(52.0, -30.0), hit(260.0, 0.0)];
    assert_eq!(hits, [Some(Hit::Node(1)), Some(Hit::Rim(1)), Some(Hit::Pipe(2)), Some(Hit::Pipe(0)), None]);
}

#[test]
fn every_paint_has_its_own_colour_and_mixes_are_worked_out() {
    let colours: BTreeSet<String> = Paint::VARIANTS.iter().map(|paint| paint.hex()).collect();
    assert_eq!(colours.len(), Paint::VARIANTS.len());
    // 40% of e2620c in white.
    assert_eq!(Paint::FullHere.hex(), "f3c09e");
}

#[test]
fn a_ring_of_shaded_nodes_has_a_hole_only_round_a_node() {
    let square = |x: f64, y: f64, width: f64, height: f64| {
        [(x, y), (x + width, y), (x + width, y + height), (x, y + height)].map(Point::from).to_vec()
    };
    let ring = [
        square(0., 0., 90., 30.),
        square(0., 60., 90., 30.),
        square(0., 0., 30., 90.),
        square(60., 0., 30., 90.),
    ];
    let counts = [45.0, 200.0].map(|x| union::borders(&ring, &[Point::new(x, 45.0)]).len());
    assert_eq!(counts, [2, 1]);
}

#[test]
fn no_circle_hides_its_arrowhead() {
    for (_, sketch, _) in (0..200).map(samples::sparse).map(solved) {
        for shape in &Pictures::new(sketch, Look::Plain).for_print(Pairing::Flow)[0].scene.pipes {
            let mut circles = shape.notes.iter().filter(|note| note.ground == Ground::Circle);
            assert!(circles.all(|note| !note.text.rect.contains(shape.head[0].midpoint(shape.shaft.p3))));
        }
    }
}

#[test]
fn each_cut_has_its_own_dashes_and_each_piece_its_name() {
    let document = positioned(read("5 4\n1 2 1\n2 3 1\n3 4 1\n4 5 1\n").unwrap().document);
    let cuts = [vec![0], vec![0, 1], vec![0, 2, 3]].map(crate::document::Edit::AddCut);
    let sketch = Sketch::question(&document.apply(&cuts).unwrap().0);
    let scene = Scene::new(&sketch, &Plan::whole(&sketch, 1.0));
    let dashes: Vec<&[u8]> = scene.strokes.iter().map(|stroke| stroke.dashes).collect();
    let names: Vec<&str> =
        scene.captions.iter().map(|text| &text.text[..]).filter(|text| text.starts_with('C')).collect();
    assert_eq!(
        (dashes.iter().collect::<BTreeSet<_>>().len(), dashes.len(), names),
        (3, 4, vec!["C1", "C2", "C3", "C3"])
    );
}

#[test]
fn a_letter_takes_a_subscript_and_no_text_in_parts_is_centred() {
    let document = read("from,to,capacity\ns,v_1,4\nv_1,pump_2,3\npump_2,t,5").unwrap().document;
    let (svg, tikz) = (crate::draw(&document, Picture::Svg), crate::draw(&document, Picture::Tikz));
    assert!(svg.contains(">v<tspan") && svg.contains(">pump_2<") && svg.contains("data-node=\"v_1\""));
    assert!(tikz.contains(r"{v\textsubscript{1}}") && tikz.contains(r"{pump\_2}"));
    let in_parts: Vec<&str> = svg.split("<text ").filter(|text| text.contains("<tspan")).collect();
    assert!(in_parts.len() == 4 && in_parts.iter().all(|text| text.contains("text-anchor=\"start\"")));
}

#[test]
fn an_unlimited_room_is_tex_in_tikz() {
    let document = positioned(crate::read("from,to,cost\ns,t,3").unwrap().document);
    let mut sketch = Sketch::question(&document);
    sketch.show_residual(&[2]).weighs_costs = true;
    let tikz = export(Pictures::new(sketch, Look::Pipes), Pairing::default(), &document, Picture::Tikz).text;
    assert!(tikz.contains(r"\textbf{$\infty$} \textcolor"), "{tikz}");
}

#[test]
fn on_paper_each_cost_between_two_sides_stands_on_its_own_pipe() {
    let tables = [
        ",paint,tile,wire\nNoor,6,3,9\nOtto,7,8,12\nPia,5,8,8",
        ",inn,fort,keep,Supply\nmill,3,1,14,5\nfarm,6,2,2,4\nbarn,7,11,9,3\nDemand,3,4,5,",
    ];
    for table in tables {
        let sketch = Sketch::question(&positioned(read(table.as_bytes()).unwrap().document));
        let pictures = Pictures::new(sketch, Look::Plain);
        let printed = &pictures.for_print(Pairing::Flow)[0];
        let pipes = &printed.scene.pipes;
        let runs_through = |pipe: &shapes::PipeShape, rect: Rect| {
            (0..=400).any(|step| rect.contains(pipe.shaft.eval(f64::from(step) / 400.0)))
        };
        let costs: Vec<_> =
            pipes.iter().filter_map(|pipe| Some((pipe.index, pipe.notes.first()?.text.rect))).collect();
        assert_eq!(costs.len(), 9);
        for (own, rect) in costs {
            let under: Vec<_> =
                pipes.iter().filter(|pipe| runs_through(pipe, rect)).map(|pipe| pipe.index).collect();
            assert_eq!(under, [own], "{table}");
        }
    }
}
