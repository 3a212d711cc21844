//! Prints `X milliseconds` for the network on standard input, as the peers do. Reading is not timed.

use std::time::Instant;

fn main() -> Result<(), minflow::Error> {
    let reading = minflow::read_from(std::io::stdin(), None, None)?;
    let start = Instant::now();
    let flow = minflow::min_flow(reading.document.network());
    let took = start.elapsed().as_secs_f64() * 1000.0;
    println!("{} {took:.3}", flow.map_or("Impossible".to_owned(), |flow| flow.x.to_string()));
    Ok(())
}
