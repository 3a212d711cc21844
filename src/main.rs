//! The command line: arguments in, text out.

use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand, ValueEnum};
use minflow::{
    Answer, ColumnRole, Cost, Decimals, DrawOptions, Flow, Format, Goal, Header, Look, Network, Picture,
    ReadOptions, Reading, Setting, Solution, Writing,
};

/// One more than the library reads, so that a file without end is refused.
const MAX_NODES_BYTES: u64 = 1_500_000_001;

/// Finds the least or the greatest flow in a network with lower bounds, and shows why.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    solve: Solve,
}

#[derive(Subcommand)]
enum Command {
    /// Print X, the flows and any cost, or Impossible, Unlimited or Unbounded (the default)
    Solve(Solve),
    /// Judge an answer; exit 1 if it is wrong
    Check {
        /// The network, or - for standard input
        network: PathBuf,
        /// X and perhaps the flows and the cost, or Impossible, Unlimited or Unbounded; - for standard input
        answer: PathBuf,
        #[command(flatten)]
        overrides: Overrides,
    },
    /// Write the network in another format
    Convert {
        #[command(flatten)]
        input: Input,
        /// The format to write
        #[arg(long)]
        to: FormatName,
    },
    /// Draw the network
    Draw {
        #[command(flatten)]
        input: Input,
        /// The kind of figure
        #[arg(long)]
        to: PictureName,
        /// Draw the bounds alone, without the answer
        #[arg(long)]
        question: bool,
        /// Draw a flow at this rate, whatever the goal
        #[arg(long, value_name = "N|max", conflicts_with = "question")]
        rate: Option<String>,
        /// Coloured pipes, or thin black arrows as on an exam paper
        #[arg(long, value_name = "pipes|plain", default_value = "pipes")]
        look: Look,
        /// Put the reason and a key under the picture
        #[arg(long)]
        explain: bool,
    },
}

#[derive(Args)]
struct Solve {
    #[command(flatten)]
    input: Input,
    /// Print JSON, with the range of X, the proof, the prices and the saturated pipes
    #[arg(long)]
    json: bool,
    /// Find a flow at this rate, whatever the goal
    #[arg(long, value_name = "N|max")]
    rate: Option<String>,
}

#[derive(Args)]
struct Input {
    /// The network, in any format; standard input if absent
    file: Option<PathBuf>,
    #[command(flatten)]
    overrides: Overrides,
}

#[derive(Args)]
struct Overrides {
    /// What to find; otherwise least if the file has a place for lower bounds, else greatest
    #[arg(long, value_name = "least|greatest|any")]
    goal: Option<Goal>,
    /// Take the variant for this key, such as a student's number: the same network with other numbers
    #[arg(long, value_name = "KEY")]
    variant: Option<String>,
    /// The source, whatever the file says; repeat it for several
    #[arg(long, value_name = "NAME")]
    source: Vec<String>,
    /// The sink, whatever the file says; repeat it for several
    #[arg(long, value_name = "NAME")]
    sink: Vec<String>,
    /// A table of nodes, with their supplies, demands, limits or positions
    #[arg(long, value_name = "FILE")]
    nodes: Option<PathBuf>,
    /// Round amounts to this many decimal places
    #[arg(long, value_name = "N")]
    decimals: Option<u8>,
    /// Read the rows as the possible pairs of a matching
    #[arg(long, conflicts_with_all = ["source", "sink", "no_ends", "undirected"])]
    pairs: bool,
    /// The numbers above the rows (nodes, pipes, source, sink, rate, and - to skip one), or none, or titles
    #[arg(long, value_name = "ROLE,…", allow_hyphen_values = true)]
    header: Option<Header>,
    /// The columns in order: from, to, capacity, lower, must, cost, flow, two-way, one-way, demand, supply, and - to skip one
    #[arg(long, value_name = "ROLE,…", value_delimiter = ',', allow_hyphen_values = true)]
    columns: Option<Vec<ColumnRole>>,
    /// Read each row as a two-way pipe, which has a flow for each way
    #[arg(long)]
    undirected: bool,
    /// Read a network without a source and a sink
    #[arg(long, conflicts_with_all = ["source", "sink"])]
    no_ends: bool,
    /// Read rows that could also be pipes as a matrix of capacities
    #[arg(long, conflicts_with = "columns")]
    matrix: bool,
}

impl Overrides {
    fn options(&self) -> Outcome<ReadOptions> {
        let mut options = ReadOptions::default();
        (options.other_sources, options.other_sinks) = (self.source.clone(), self.sink.clone());
        (options.decimals, options.pairs) =
            (self.decimals.map_or(Decimals::Exact, Decimals::RoundedTo), self.pairs);
        if let Some(path) = &self.nodes {
            let mut bytes = Vec::new();
            open(path)?
                .take(MAX_NODES_BYTES)
                .read_to_end(&mut bytes)
                .map_err(|error| format!("{}: {error}", path.display()))?;
            options.nodes = Some(bytes.into());
        }
        (options.header, options.columns, options.matrix) =
            (self.header.clone(), self.columns.clone(), self.matrix);
        (options.undirected, options.no_ends) = (self.undirected, self.no_ends);
        Ok(options)
    }
}

#[derive(Clone, ValueEnum)]
enum FormatName {
    Judge,
    Bounds,
    Csv,
    Dimacs,
    Json,
}

#[derive(Clone, ValueEnum)]
enum PictureName {
    Svg,
    Tikz,
}

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

fn main() -> ExitCode {
    let cli = Cli::parse();
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let mut code = ExitCode::SUCCESS;
    let outcome = run(cli.command.unwrap_or(Command::Solve(cli.solve)), &mut out, &mut code);
    match outcome.and_then(|()| Ok(out.flush()?)) {
        Ok(()) => code,
        // Whoever closed the pipe has read enough.
        Err(error)
            if error
                .downcast_ref()
                .is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            code
        }
        Err(error) => {
            tell("error", &error.to_string());
            ExitCode::from(2)
        }
    }
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
fn tell(kind: &str, message: &str) {
    let _ = writeln!(io::stderr(), "{kind}: {message}");
}

fn run(command: Command, out: &mut impl Write, code: &mut ExitCode) -> Outcome<()> {
    match command {
        Command::Solve(options) => solve(&options, out)?,
        Command::Check { network, answer, overrides } => {
            if is_standard_input(&network) && is_standard_input(&answer) {
                return Err("only one of NETWORK and ANSWER can be standard input".into());
            }
            let reading = Input { file: Some(network), overrides }.read()?;
            let verdict =
                minflow::assess(reading.document.network(), reading.document.goal(), open(&answer)?)?;
            let line = verdict.to_string();
            if verdict.into_result().is_err() {
                *code = ExitCode::FAILURE;
            }
            writeln!(out, "{line}")?;
        }
        Command::Convert { input, to } => {
            let format = match to {
                FormatName::Judge => Format::Judge,
                FormatName::Bounds => Format::Bounds,
                FormatName::Csv => Format::Csv,
                FormatName::Dimacs => Format::Dimacs,
                FormatName::Json => Format::Json,
            };
            print_file(&minflow::write(&input.read()?.document, format)?, out)?;
        }
        Command::Draw { input, to, question, rate, look, explain } => {
            let picture = if matches!(to, PictureName::Svg) { Picture::Svg } else { Picture::Tikz };
            let mut reading = input.read()?;
            let rate = rate.map(|rate| reading.document.read_rate(&rate)).transpose()?;
            let mut options = DrawOptions::default();
            (options.question, options.rate, options.look, options.explain) = (question, rate, look, explain);
            print_file(&minflow::draw_with(&reading.document, picture, &options)?, out)?;
        }
    }
    Ok(())
}

fn print_file(writing: &Writing, out: &mut impl Write) -> io::Result<()> {
    writing.warnings.iter().for_each(|warning| tell("warning", warning));
    out.write_all(writing.text.as_bytes())
}

fn solve(options: &Solve, out: &mut impl Write) -> Outcome<()> {
    let mut reading = options.input.read()?;
    let rate = options.rate.as_ref().map(|rate| reading.document.read_rate(rate)).transpose()?;
    let (network, goal) = (reading.document.network(), reading.document.goal());
    let answer = match rate {
        Some(rate) => minflow::solve_at(network, rate)?,
        // This spares the range of X and the proof.
        None if !options.json && !network.has_costs() && matches!(goal, Goal::Least | Goal::Any) => {
            return Ok(print_flow(network, minflow::min_flow(network).as_ref(), out)?);
        }
        None => minflow::solve_for(network, goal)?,
    };
    match answer {
        _ if options.json => {
            writeln!(out, "{}", reading.answer_json(options.rate.is_none().then_some(goal), answer))?
        }
        Answer::Solved(Solution { cost: Some(Cost::Unbounded { .. }), .. }) => writeln!(out, "Unbounded")?,
        Answer::Solved(solution) => {
            print_flow(network, Some(&solution.flow), out)?;
            if let Some(Cost::Least { total, .. }) = solution.cost {
                writeln!(out, "cost {}", network.display_total(total))?;
            }
        }
        Answer::Unlimited { .. } => writeln!(out, "Unlimited")?,
        Answer::OutOfRange { x, range, .. } => {
            let end = range
                .max_x
                .map_or("up, without limit".to_owned(), |max_x| format!("to {}", network.display(max_x)));
            let [x, min_x] = [x, range.min_x].map(|rate| network.display(rate));
            tell("note", &format!("the rate {x} does not work; X ranges from {min_x} {end}"));
            print_flow(network, None, out)?;
        }
        _ => print_flow(network, None, out)?,
    }
    Ok(())
}

fn print_flow(network: &Network, flow: Option<&Flow>, out: &mut impl Write) -> io::Result<()> {
    let Some(flow) = flow else { return writeln!(out, "Impossible") };
    writeln!(out, "{}", network.display(flow.x))?;
    let mut digits = itoa::Buffer::new();
    for (index, &amount) in flow.flows.iter().enumerate() {
        if index > 0 {
            out.write_all(b" ")?;
        }
        match network.decimals() {
            0 => out.write_all(digits.format(amount).as_bytes())?,
            _ => write!(out, "{}", network.display(amount))?,
        }
    }
    writeln!(out)
}

impl Input {
    fn read(&self) -> Outcome<Reading> {
        let path = self.file.as_deref().unwrap_or(Path::new("-"));
        let name = if is_standard_input(path) { String::new() } else { format!("{}: ", path.display()) };
        let mut reading = minflow::read_with(open(path)?, &self.overrides.options()?)
            .map_err(|error| format!("{name}{error}{}", error.advice_to_append(flag)))?;
        reading
            .advised_warnings(flag)
            .iter()
            .for_each(|warning| tell("warning", &format!("{name}{warning}")));
        if let Some(goal) = self.overrides.goal {
            reading.document.set_goal(goal).map_err(|error| format!("{name}--goal: {error}"))?;
        }
        if let Some(key) = &self.overrides.variant {
            reading.document = minflow::variant(&reading.document, key)
                .map_err(|error| format!("{name}--variant: {error}"))?;
        }
        Ok(reading)
    }
}

fn flag(setting: Setting) -> String {
    if setting == Setting::NoEnds { "--no-ends".to_owned() } else { format!("--{}", setting.name()) }
}

fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

fn open(path: &Path) -> Outcome<Box<dyn Read>> {
    if is_standard_input(path) {
        return Ok(Box::new(io::stdin().lock()));
    }
    Ok(Box::new(std::fs::File::open(path).map_err(|error| format!("{}: {error}", path.display()))?))
}
