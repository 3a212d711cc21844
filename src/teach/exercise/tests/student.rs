//! A student who follows the hints, for the tests.

use super::*;
use crate::model::{Network, Proof, ProofKind, numeral};

/// Sees only what the page would show.
pub struct Student {
    pub document: Document,
    pub goal: Goal,
    pub answer: Answer,
    pub attempt: Attempt,
}

impl Student {
    pub fn new(document: Document) -> Self {
        let (goal, answer) = (document.goal(), solve_for(document.network(), document.goal()).unwrap());
        Self { document: positioned(document), goal, answer, attempt: Attempt::default() }
    }

    pub fn of(text: &str) -> Self {
        Self::new(read(text).unwrap().document)
    }

    pub fn look(&self, request: Option<Request>) -> (Sketch, Story) {
        Exercise::new(&self.document, self.goal, &self.answer, &Attempt { request, ..self.attempt.clone() })
            .show()
    }

    pub fn step(&self, submission: Submission) -> Verdict {
        Exercise::new(&self.document, self.goal, &self.answer, &self.attempt).step(submission)
    }

    pub fn sheet(&self) -> Sheet {
        self.look(None).1.sheet.unwrap()
    }

    pub fn says(&self, request: Request) -> String {
        let Story { heading, text, .. } = self.look(Some(request)).1;
        plain(&format!("{heading} {text}"))
    }

    pub fn is_right(&self) -> bool {
        matches!(self.step(Submission::Check), Verdict::Right { .. } | Verdict::Started)
    }

    pub fn blamed(&self, request: Request) -> Vec<usize> {
        let pipes = self.look(Some(request)).0.pipes;
        (0..pipes.len()).filter(|&pipe| pipes[pipe].emphasis == Emphasis::Wrong).collect()
    }

    pub fn flows_on_show(&self) -> Vec<i64> {
        self.look(None).0.pipes.iter().map(|pipe| pipe.flow().unwrap_or(0)).collect()
    }

    pub fn types(&mut self, flows: &[i64]) -> &mut Self {
        (self.attempt.input, self.attempt.flows) = (Some(Input::Pipes), self.as_typed(flows));
        self
    }

    pub fn as_typed(&self, flows: &[i64]) -> Vec<Option<Amount>> {
        let known: Vec<_> = flows.iter().copied().map(Some).collect();
        Exercise::new(&self.document, self.goal, &self.answer, &self.attempt).as_typed(&known)
    }

    pub fn selects(&mut self, task: Task, nodes: &[usize]) -> &mut Self {
        (self.attempt.task, self.attempt.nodes) = (Some(task), nodes.to_vec());
        self.adds_up()
    }

    /// Types the difference of the two sums over the border, of whichever kind shows more.
    pub fn adds_up(&mut self) -> &mut Self {
        let network = self.document.network();
        let gaps = ProofKind::BOTH
            .map(|kind| Proof::of(network, kind, &network.members(&self.attempt.nodes)))
            .map(|proof| i128::from(proof.must) - i128::from(proof.can));
        let holds = |node| self.attempt.nodes.contains(&node);
        let gap = if self.attempt.task == Some(Task::Maximal) {
            -gaps[usize::from(holds(network.sink()))]
        } else {
            gaps[0].max(gaps[1])
        };
        self.attempt.sum = network.amount(gap).to_string();
        self
    }

    /// Returns what is said, and the pipes blamed, if the route is refused.
    pub fn sends(&mut self, route: &str, amount: &str) -> Result<(), (String, Vec<usize>)> {
        (self.attempt.route, self.attempt.amount) = (route.into(), amount.into());
        let sent = if let Verdict::Sent { route } = self.step(Submission::Send) { Some(route) } else { None };
        let outcome = sent.ok_or_else(|| (self.says(Request::Send), self.blamed(Request::Send)));
        self.attempt.route.clear();
        let is_loop = self.attempt.task == Some(Task::Cheapest);
        outcome
            .map(|route| if is_loop { &mut self.attempt.loops } else { &mut self.attempt.routes }.push(route))
    }

    /// Whether the command accepts these flows, with the X that they make.
    pub fn passes_check(&self, goal: Goal, flows: &[i64]) -> bool {
        Self::is_accepted(self.document.network(), goal, flows)
    }

    /// The same, whatever they cost.
    pub fn has_right_rate(&self, goal: Goal, flows: &[i64]) -> bool {
        Self::is_accepted(&self.document.network().without_costs(), goal, flows)
    }

    fn is_accepted(network: &Network, goal: Goal, flows: &[i64]) -> bool {
        let x = if network.source() == network.sink() {
            0
        } else {
            crate::teach::detour::rate_of(network, flows)
        };
        check_for(network, goal, flows.iter().fold(x.to_string(), |text, flow| format!("{text} {flow}")))
            .is_ok()
    }

    /// Does what a full hint says, and returns whether it said to do anything here.
    pub fn follows_hint(&mut self) -> bool {
        let ((sketch, _), words, entry) =
            (self.look(Some(Request::Hint)), self.says(Request::Hint), self.sheet().entry);
        let last_word = words.trim_end_matches('.').rsplit(' ').next().unwrap().to_owned();
        let pipe = sketch.pipes.iter().position(|pipe| pipe.emphasis == Emphasis::Marked);
        let after =
            |start: &str| words.split_once(start).map(|parts| parts.1.trim_end_matches('.').to_owned());
        match (entry, after("Send "), pipe) {
            (Entry::Route, Some(advice), _) => {
                let (amount, route) = advice.split_once(" along ").unwrap();
                self.sends(route, amount).unwrap();
            }
            (Entry::Loop, Some(advice), _) => {
                let (amount, route) = advice.split_once(" round ").unwrap();
                self.sends(route.split_once(". Each").unwrap().0, amount).unwrap();
            }
            (Entry::Cheapest, ..) if words.contains("marked loop") && words.contains("saves") => {
                let (mut flows, network) = (self.flows_on_show(), self.document.network());
                let amount = numeral::signed(&last_word).unwrap().count_in(network.unit).unwrap();
                for (flow, pipe) in flows.iter_mut().zip(&sketch.pipes) {
                    *flow += amount
                        * (i64::from(pipe.emphasis == Emphasis::Marked)
                            - i64::from(pipe.emphasis == Emphasis::Backward));
                }
                self.attempt.cheapest = self.as_typed(&flows);
            }
            (Entry::Path, ..) if words.contains("Take ") && !self.is_right() => {
                self.attempt.route = after("Take ").unwrap()
            }
            (Entry::Fills, _, Some(pipe)) => {
                self.attempt.fills.resize(sketch.pipes.len(), None);
                let (network, flow) = (self.document.network(), numeral::signed(&last_word).unwrap());
                let is_back = network.halves(pipe).len() > 1 && words.contains(&network.half_name(pipe + 1));
                self.attempt.fills[pipe] = Some(if is_back { -flow } else { flow });
            }
            (Entry::Values, ..) if !words.contains("Press Check") => {
                let name = format!("C{}", self.attempt.values.len() + 1);
                self.attempt.values.push((name, last_word))
            }
            (Entry::Nodes, ..) if words.contains("The difference is") => self.attempt.sum = last_word,
            (Entry::Nodes, ..) if words.contains("Try adding") || words.contains("Try leaving") => {
                let node = sketch.nodes.iter().position(|node| node.emphasis == Emphasis::Marked).unwrap();
                let nodes = &mut self.attempt.nodes;
                if nodes.contains(&node) { nodes.retain(|&other| other != node) } else { nodes.push(node) }
            }
            (Entry::Flows | Entry::Start | Entry::Cheapest, ..) if !words.contains("It's unlimited") => {
                let (mut flows, network) = (self.flows_on_show(), self.document.network());
                match advice::on_flow(
                    network,
                    if entry == Entry::Start { Goal::Any } else { self.goal },
                    &flows,
                ) {
                    Advice::KeepBounds(pipe) => flows[pipe] = network.pipes()[pipe].lower as i64,
                    Advice::Mend(_, _, Ok(detour)) | Advice::Improve(detour) => detour.send(&mut flows),
                    _ => return false,
                }
                let typed = self.as_typed(&flows);
                *(if entry == Entry::Cheapest {
                    &mut self.attempt.cheapest
                } else {
                    &mut self.attempt.flows
                }) = typed;
            }
            _ => return false,
        }
        true
    }

    pub fn finishes(&mut self, task: Task) {
        self.attempt.task = Some(task);
        assert!((0..200).any(|_| !self.follows_hint()), "round in circles: {}", self.says(Request::Hint));
    }

    /// A walk along pipes, either way, that mostly starts at the right end. Its legality is worked out here.
    pub fn tries_a_random_route(&mut self, random: &mut Random) -> bool {
        let network = self.document.network.clone();
        let (start, end) = if self.goal == Goal::Least {
            (network.sink(), network.source())
        } else {
            (network.source(), network.sink())
        };
        let (before, amount) = (self.flows_on_show(), random.below(4) as i64);
        let (mut after, mut stops) = (before.clone(), vec![if random.below(9) == 0 { end } else { start }]);
        let mut text = network.name(stops[0]).into_owned();
        while let Some(&from) = stops.last().filter(|&&last| last != end && stops.len() < 7) {
            let ways: Vec<_> = network
                .pipes()
                .iter()
                .enumerate()
                .filter(|(_, pipe)| pipe.touches(from) && !pipe.is_loop())
                .collect();
            let Some(&(index, pipe)) = ways.get(random.below(ways.len().max(1))) else { break };
            after[index] += if pipe.from() == from { amount } else { -amount };
            stops.push(pipe.from() + pipe.to() - from);
            text += &format!(" #{} {}", index + 1, network.name(pipe.from() + pipe.to() - from));
        }
        let is_path = stops[0] == start
            && stops.last() == Some(&end)
            && (1..stops.len()).all(|place| !stops[..place].contains(&stops[place]));
        let is_legal = is_path && amount > 0 && self.has_right_rate(Goal::Any, &after);
        let outcome = self.sends(&text, &amount.to_string());
        assert_eq!(outcome.is_ok(), is_legal, "{text} by {amount}: {outcome:?}");
        assert_eq!(&self.flows_on_show(), if is_legal { &after } else { &before });
        let is_out = |&pipe: &usize| {
            after[pipe] < network.pipes()[pipe].lower as i64
                || after[pipe] as u64 > network.pipes()[pipe].upper
        };
        assert!(amount == 0 || outcome.err().is_none_or(|refusal| refusal.1.iter().all(is_out)));
        is_legal
    }

    /// Every pipe that is blamed for a leak can mend it alone, and every such pipe is blamed.
    pub fn assert_blames_truly(&self, flows: &[i64]) {
        if !self.says(Request::Check).contains("does not balance") || flows.iter().any(|&flow| flow > 12) {
            return;
        }
        let mends = |&pipe: &usize| {
            (0..40).any(|value| {
                let mut mended = flows.to_vec();
                mended[pipe] = value;
                crate::check::validate_flows(self.document.network(), &mended).is_ok()
            })
        };
        let mut blamed: Vec<_> =
            (0..flows.len()).filter(mends).map(|pipe| self.document.network().halves(pipe).start).collect();
        blamed.dedup();
        assert_eq!(self.blamed(Request::Check), blamed);
    }
}
