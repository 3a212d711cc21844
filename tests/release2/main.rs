//! Programs written against what release 2 added. They must pass unedited in every later release, so they pin
//! values, types and exit codes, and never wording or geometry.

use std::collections::HashSet;
use std::io::Write;
use std::process::{Command, Stdio};

use minflow::{
    Answer, ColumnRole, Cut, DrawOptions, Goal, Look, Network, Picture, Rate, ReadOptions, Writing,
    check_for, draw_with, read, read_with, solve, solve_for,
};

/// X is from 4 to 7.
const CHAIN: &str = "3 2 1 3\n1 2 0 9\n2 3 4 7\n";
const OPEN: &str = "2 1\n1 2 inf\n";
const MATRIX: &str = "0 3 1\n0 0 2\n0 0 0\n";
const COLUMNS: &str = "-,to,from,lower,capacity,must,flow";
const WIDE_ROW: &str = "2 1\n9 2 1 0 5 0 3\n";

#[test]
fn the_library_answers_and_checks_goals() {
    let mut document = read(CHAIN).unwrap().document;
    assert_eq!((document.goal(), Goal::default()), (Goal::Least, "least".parse().unwrap()));
    document.set_goal(Goal::Greatest).unwrap();
    let Ok(Answer::Solved(solution)) = solve_for(document.network(), document.goal()) else { panic!() };
    let Some(Cut { nodes, forward, backward, demand, .. }) = solution.cut else { panic!() };
    assert_eq!((solution.flow.x, nodes, forward, backward, demand), (7, vec![0, 1], 7u64, 0u64, 0i64));
    assert!(check_for(document.network(), Goal::Any, "5\n5 5").is_ok());
    let open = read(OPEN).unwrap().document;
    assert!(matches!(solve_for(open.network(), Goal::Greatest), Ok(Answer::Unlimited { min_x: 0, .. })));
    assert_eq!(serde_json::to_string(&Goal::Any).unwrap(), "\"any\"");
}

#[test]
fn the_library_builds_a_network_with_demands_and_no_ends() {
    let mut network = Network::without_ends(2).unwrap();
    network.add_pipe(0, 1, 0, Some(5)).unwrap();
    network.set_demand(0, -3).and(network.set_demand(1, 3)).unwrap();
    assert_eq!((network.has_ends(), network.demand(0)), (false, -3i64));
    assert!(matches!(solve(&network), Answer::Solved(solution) if solution.flow.flows == [3]));
    assert!(solve_for(&network, Goal::Greatest).is_err());
}

#[test]
fn the_library_reads_and_draws_with_options() {
    use ColumnRole::{Capacity, Flow, From, Lower, Must, Skip, To};
    let network = |text: &str, set: &dyn Fn(&mut ReadOptions)| {
        let mut options = ReadOptions::default();
        set(&mut options);
        read_with(text.as_bytes(), &options).unwrap().document.network().clone()
    };
    let roles: Vec<ColumnRole> = COLUMNS.split(',').map(|name| name.parse().unwrap()).collect();
    assert_eq!(roles, [Skip, To, From, Lower, Capacity, Must, Flow]);
    assert_eq!(
        network(WIDE_ROW, &|options| options.columns = Some(roles.clone())).pipes()[0].upper(),
        Some(5)
    );
    assert_eq!(network(OPEN, &|options| options.undirected = true).pipes().len(), 2);
    assert_eq!(network(MATRIX, &|options| options.matrix = true).pipes().len(), 3);
    assert!(!network(CHAIN, &|options| options.no_ends = true).has_ends());
    let turned =
        network(CHAIN, &|options| (options.source, options.sink) = (Some("2".into()), Some("1".into())));
    assert_eq!((turned.source(), turned.sink()), (1, 0));

    let (document, mut all) = (read(CHAIN).unwrap().document, vec![DrawOptions::default(); 5]);
    (all[1].question, all[2].rate, all[3].look, all[4].explain) = (true, Some(Rate::Max), Look::Plain, true);
    let figures = all.iter().map(|options| draw_with(&document, Picture::Svg, options).unwrap());
    assert_eq!(figures.map(|Writing { text, .. }| text).collect::<HashSet<_>>().len(), 5);
    assert_eq!((Look::default(), "pipes".parse().unwrap()), (Look::Pipes, Look::Pipes));
}

fn printed(arguments: &str, input: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_minflow"));
    let mut child =
        command.args(arguments.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{arguments}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_command_takes_the_new_flags() {
    for (arguments, input, output) in [
        ("--goal greatest", CHAIN, "7\n7 7\n"),
        ("--goal greatest", OPEN, "Unlimited\n"),
        ("--goal any", CHAIN, "4\n4 4\n"),
        ("--no-ends", CHAIN, "Impossible\n"),
        ("--goal greatest --matrix", MATRIX, "3\n2 1 2\n"),
        ("--goal greatest --undirected", "2 1\n2 1 5\n", "5\n0 5\n"),
        (&format!("--goal greatest --columns {COLUMNS}"), WIDE_ROW, "5\n5\n"),
    ] {
        assert_eq!(printed(arguments, input), output, "{arguments}");
    }
    let flags = ["--look pipes", "--look plain", "--explain", "--rate 5", "--rate max"];
    let figures: HashSet<_> = flags.map(|flag| printed(&format!("draw --to svg {flag}"), CHAIN)).into();
    assert_eq!(figures.len(), flags.len());
}

#[test]
fn a_stored_question_figure_opens_whole() {
    let json =
        |text: &str| minflow::write(&read(text).unwrap().document, minflow::Format::Json).unwrap().text;
    assert_eq!(json(include_str!("../fixtures/v2/exam.tex")), json(include_str!("../fixtures/v2/exam.json")));
}
