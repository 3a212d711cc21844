//! New exercises: small networks in columns, without crossings, from a seed.

use kurbo::Point;

use super::Method;
use crate::document::Document;
use crate::error::Result;
use crate::model::{Answer, Network};
use crate::random::Random;
use crate::solve::solve;

/// The heights of the columns between the source and the sink, by level.
const SHAPES: [&[&[usize]]; 3] = [&[&[2], &[2, 1], &[1, 2]], &[&[2, 2]], &[&[2, 3, 2], &[3, 3], &[2, 2, 2]]];

/// `level` is 1, 2 or 3. One in five is impossible. Above level 1, X is neither 0 nor the sum of the surpluses.
pub(crate) fn generate(seed: u32, level: usize) -> Result<Document> {
    let level = level.clamp(1, 3);
    let mut random = Random(u64::from(seed) * 4 + level as u64);
    let wants_impossible = random.below(5) == 0;
    loop {
        let document = draft(&mut random, level)?;
        let is_good = match solve(document.network()) {
            // Above level 1, one node alone would be too easy to spot.
            Answer::Impossible(proof) => wants_impossible && (level == 1 || proof.nodes.len() > 1),
            Answer::Solved(solution) if !wants_impossible => {
                let (x, used) =
                    (solution.flow.x, solution.flow.flows.iter().filter(|&&flow| flow > 0).count());
                x > 0
                    && 3 * used >= 2 * solution.flow.flows.len()
                    && (level == 1 || x != Method::new(document.network()).need)
            }
            _ => false,
        };
        if is_good {
            return Ok(Document { title: format!("Exercise, level {level}"), ..document });
        }
    }
}

fn draft(random: &mut Random, level: usize) -> Result<Document> {
    let heights = [&[1], SHAPES[level - 1][random.below(SHAPES[level - 1].len())], &[1]].concat();
    let (mut points, mut links) = (Vec::new(), Vec::new());
    for (column, &height) in heights.iter().enumerate() {
        let first = points.len();
        let gap = if heights.contains(&3) { 200.0 } else { 260.0 };
        points
            .extend((0..height).map(|row| {
                Point::new(column as f64 * 220.0, (row as f64 - (height - 1) as f64 / 2.0) * gap)
            }));
        for node in first + 1..first + height {
            links.extend([Some((node - 1, node)), Some((node, node - 1)), None][random.below(3)]);
        }
        let Some(&next_height) = heights.get(column + 1) else { break };
        // A ladder between two columns: each rung moves one end down, so no two cross.
        let (mut left, mut right) = (0, 0);
        loop {
            let (from, to) = (first + left, first + height + right);
            let is_diagonal = height == next_height && left != right;
            links.push(if is_diagonal && level > 1 && random.below(3) > 0 { (to, from) } else { (from, to) });
            match ((2 * left + 2) * next_height).cmp(&((2 * right + 2) * height)) {
                _ if left + 1 == height && right + 1 == next_height => break,
                std::cmp::Ordering::Less => left += 1,
                std::cmp::Ordering::Greater => right += 1,
                std::cmp::Ordering::Equal => {
                    *(if random.below(2) == 0 { &mut left } else { &mut right }) += 1
                }
            }
        }
    }
    let mut network = Network::new(points.len(), 0, points.len() - 1)?;
    for (from, to) in links {
        let upper = 2 + random.below(3 + 2 * level) as u64;
        let lower = match random.below(10) {
            0..=2 => upper,
            3 | 4 if level == 3 => 1 + random.below(upper as usize - 1) as u64,
            _ => 0,
        };
        network.add_pipe(from, to, lower, Some(upper))?;
    }
    Ok(Document::from(network).with_points(&points))
}
