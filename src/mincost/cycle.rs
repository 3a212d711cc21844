//! The loop that an arc closes in the tree.

/// The nodes from each end of the arc up to where the two ways meet, without that one. Each stands for its link.
pub(super) struct Cycle {
    pub sides: [Vec<u32>; 2],
    /// By node: the last walk that passed it.
    passed: Vec<u32>,
    walks: u32,
}

impl Cycle {
    pub fn new(nodes: usize) -> Self {
        Self { sides: Default::default(), passed: vec![0; nodes], walks: 0 }
    }

    /// Each step waits for the last one's load, so both sides climb at once, until one meets the other's track.
    pub fn close(&mut self, parents: &[u32], mut nodes: [u32; 2]) {
        if self.walks > u32::MAX - 2 {
            *self = Self::new(parents.len());
        }
        let marks = [self.walks + 1, self.walks + 2];
        self.walks += 2;
        let [mut first, mut second] = std::mem::take(&mut self.sides);
        first.clear();
        second.clear();
        let passed = &mut self.passed[..parents.len()];
        let (overshot, apex) = loop {
            if std::mem::replace(&mut passed[nodes[0] as usize], marks[0]) == marks[1] {
                break (&mut second, nodes[0]);
            }
            first.push(nodes[0]);
            if std::mem::replace(&mut passed[nodes[1] as usize], marks[1]) == marks[0] {
                break (&mut first, nodes[1]);
            }
            second.push(nodes[1]);
            nodes = nodes.map(|node| parents[node as usize]);
        };
        overshot.truncate(overshot.iter().take_while(|&&node| node != apex).count());
        self.sides = [first, second];
    }
}
