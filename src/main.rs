//! The command line: arguments in, text out.

use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand, ValueEnum};
use minflow::{Answer, Flow, Format, Picture, Rate, Reading};

/// Finds the minimal flow in a network with lower bounds, and shows why.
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
    /// Print X and the flows, or Impossible (the default)
    Solve(Solve),
    /// Judge an answer; exit 1 if it is wrong
    Check {
        /// The network, or - for standard input
        network: PathBuf,
        /// X and the flows, or Impossible; - for standard input
        answer: PathBuf,
        #[command(flatten)]
        ends: Ends,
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
    },
}

#[derive(Args)]
struct Solve {
    #[command(flatten)]
    input: Input,
    /// Print JSON, with the range of X, the proof and the saturated pipes
    #[arg(long)]
    json: bool,
    /// Find a flow at this rate instead of the minimal one
    #[arg(long, value_name = "N|max")]
    rate: Option<Rate>,
}

#[derive(Args)]
struct Input {
    /// The network, in any format; standard input if absent
    file: Option<PathBuf>,
    #[command(flatten)]
    ends: Ends,
}

#[derive(Args)]
struct Ends {
    /// The source, whatever the file says
    #[arg(long, value_name = "NAME")]
    source: Option<String>,
    /// The sink, whatever the file says
    #[arg(long, value_name = "NAME")]
    sink: Option<String>,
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
        Command::Check { network, answer, ends } => {
            if is_standard_input(&network) && is_standard_input(&answer) {
                return Err("only one of NETWORK and ANSWER can be standard input".into());
            }
            let reading = Input { file: Some(network), ends }.read()?;
            match minflow::check(reading.document.network(), read_bytes(&answer)?) {
                Ok(()) => writeln!(out, "OK")?,
                Err(fault) => {
                    *code = ExitCode::FAILURE;
                    writeln!(out, "Wrong. {fault}")?;
                }
            }
        }
        Command::Convert { input, to } => {
            let format = match to {
                FormatName::Judge => Format::Judge,
                FormatName::Bounds => Format::Bounds,
                FormatName::Csv => Format::Csv,
                FormatName::Dimacs => Format::Dimacs,
                FormatName::Json => Format::Json,
            };
            let writing = minflow::write(&input.read()?.document, format)?;
            writing.warnings.iter().for_each(|warning| tell("warning", warning));
            out.write_all(writing.text.as_bytes())?;
        }
        Command::Draw { input, to, question } => {
            let picture = if matches!(to, PictureName::Svg) { Picture::Svg } else { Picture::Tikz };
            let draw = if question { minflow::draw_question } else { minflow::draw };
            out.write_all(draw(&input.read()?.document, picture).as_bytes())?;
        }
    }
    Ok(())
}

fn solve(options: &Solve, out: &mut impl Write) -> Outcome<()> {
    let reading = options.input.read()?;
    let network = reading.document.network();
    let answer = match options.rate {
        Some(rate) => minflow::solve_at(network, rate)?,
        None if options.json => minflow::solve(network),
        None => return Ok(print_flow(minflow::min_flow(network).as_ref(), out)?),
    };
    match answer {
        _ if options.json => writeln!(out, "{}", reading.answer_json(answer))?,
        Answer::Solved(solution) => print_flow(Some(&solution.flow), out)?,
        Answer::OutOfRange { x, range, .. } => {
            let end = range.max_x.map_or("up, without limit".to_owned(), |max_x| format!("to {max_x}"));
            tell("note", &format!("the rate {x} does not work; X ranges from {} {end}", range.min_x));
            print_flow(None, out)?;
        }
        _ => print_flow(None, out)?,
    }
    Ok(())
}

fn print_flow(flow: Option<&Flow>, out: &mut impl Write) -> io::Result<()> {
    let Some(flow) = flow else { return writeln!(out, "Impossible") };
    writeln!(out, "{}", flow.x)?;
    let mut digits = itoa::Buffer::new();
    for (index, &amount) in flow.flows.iter().enumerate() {
        if index > 0 {
            out.write_all(b" ")?;
        }
        out.write_all(digits.format(amount).as_bytes())?;
    }
    writeln!(out)
}

impl Input {
    fn read(&self) -> Outcome<Reading> {
        let path = self.file.as_deref().unwrap_or(Path::new("-"));
        let name = if is_standard_input(path) { String::new() } else { format!("{}: ", path.display()) };
        let reading = minflow::read_from(open(path)?, self.ends.source.as_deref(), self.ends.sink.as_deref())
            .map_err(|error| format!("{name}{error}"))?;
        reading.warnings.iter().for_each(|warning| tell("warning", &format!("{name}{warning}")));
        Ok(reading)
    }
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

fn read_bytes(path: &Path) -> Outcome<Vec<u8>> {
    let mut bytes = Vec::new();
    open(path)?.read_to_end(&mut bytes).map_err(|error| format!("{}: {error}", path.display()))?;
    Ok(bytes)
}
