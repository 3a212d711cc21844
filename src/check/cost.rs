//! Judges the cost of an answer whose X and flows have passed.

use super::claim::Claim;
use super::fault::{Fault, undecided};
use super::saving::{Saving, is_cheapest};
use super::validity::validate;
use crate::model::{Amount, Certificate, Cost, Network, Solution};

/// `reference` is the solver's, at the claim's rate. `stated` is the cost that the answer gives.
pub(super) fn judge(
    network: &Network,
    claim: &Claim,
    stated: Option<Amount>,
    reference: &Solution,
) -> Result<(), Fault> {
    let fault = |message: String| Err(Fault::new(message));
    let least = match (&reference.cost, claim) {
        (None, _) => 0,
        (Some(Cost::Least { prices, .. }), _) => {
            verified_total(network, prices, reference).ok_or_else(undecided)?
        }
        (Some(Cost::Unbounded { pipes }), _) if !is_endless(network, pipes) => return Err(undecided()),
        (Some(Cost::Unbounded { .. }), Claim::Unbounded) => return Ok(()),
        (Some(Cost::Unbounded { .. }), _) => {
            return fault(
                "The right answer is Unbounded: a loop without a limit has a negative cost.".into(),
            );
        }
        (Some(Cost::AboveLimit), _) => return fault("The least cost is beyond what minflow counts.".into()),
    };
    let fact = format!("The least cost is {}.", network.total(least));
    match (claim, reference.prices(), stated) {
        (Claim::Unbounded, ..) => fault(format!("{fact} The answer says Unbounded.")),
        (Claim::Flow { flows, .. }, Some(prices), _) if !is_cheapest(network, prices, flows) => {
            let saving = Saving::find(network, prices, flows).ok_or_else(undecided)?;
            let numbers: Vec<String> =
                saving.legs.iter().take(30).map(|leg| (leg.0 + 1).to_string()).collect();
            let message = format!(
                "{fact} The flow is valid, but costs {}. The loop {} (pipes {}) has room for {}, and saves {} on each unit.",
                network.total(network.cost_of(flows)),
                saving.name(network),
                numbers.join(", "),
                network.amount(saving.room),
                network.price(-saving.cost)
            );
            Err(Fault { saving: Some(saving.into()), ..Fault::new(message) })
        }
        (.., Some(stated)) if stated != network.total(least) => {
            fault(format!("{fact} The answer says {stated}."))
        }
        _ => Ok(()),
    }
}

/// What the reference's flow costs, if it is valid and the prices show that none costs less.
fn verified_total(network: &Network, prices: &[i64], Solution { flow, .. }: &Solution) -> Option<i128> {
    validate(network, flow.x as i64, &flow.signed()).ok()?;
    Certificate::of_prices(prices)
        .floor(network, flow.x)
        .filter(|&floor| floor == network.cost_of(&flow.signed()))
}

fn is_endless(network: &Network, pipes: &[usize]) -> bool {
    let round = || pipes.iter().map(|&pipe| network.pipes()[pipe]);
    round()
        .zip(round().cycle().skip(1))
        .all(|(pipe, next)| pipe.upper().is_none() && pipe.to() == next.from())
        && pipes.iter().map(|&pipe| i128::from(network.cost(pipe))).sum::<i128>() < 0
}
