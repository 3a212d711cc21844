//! The one table of column titles.

use super::options::ColumnRole::{self, Capacity, Flow, From, Lower, Must, To};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Meaning {
    Role(ColumnRole),
    /// Whether a pipe runs both ways.
    Direction,
    Demand,
    Supply,
}

/// How sure it is that a title means what the table says.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Standing {
    Sure,
    /// A table may use it for something else, so a sure title goes first.
    Everyday,
    /// It counts only for want of any other, and with a warning.
    Vague,
}

use Meaning::{Demand, Direction, Role, Supply};
use Standing::{Everyday, Sure, Vague};

const TITLES: [(Meaning, Standing, &str); 15] = [
    (Role(From), Sure, "from source tail fromnode src"),
    (Role(To), Sure, "to target head tonode dst"),
    (Role(Capacity), Sure, "capacity upper max cap upperbound maximum maxflow"),
    (Role(Lower), Sure, "lower min lowerbound minimum minflow"),
    (Role(Must), Sure, "mustfill required must"),
    (
        Role(From),
        Everyday,
        "start startnode origin originnode sourcenode tailnode initnode nodefrom fromid sourceid upstream \
         u i node1 nodea",
    ),
    (
        Role(To),
        Everyday,
        "end endnode destination destinationnode dest targetnode headnode termnode sink sinknode nodeto toid \
         targetid downstream v j node2 nodeb",
    ),
    (
        Role(Capacity),
        Everyday,
        "maxcapacity maximumcapacity capacitymax uppercapacity maxcap capmax maximumflow flowmax upperlimit ub \
         high hi atmost capacities flowcapacity pipecapacity edgecapacity arccapacity",
    ),
    (
        Role(Lower),
        Everyday,
        "mincapacity minimumcapacity capacitymin lowercapacity mincap capmin minimumflow flowmin lowerlimit lb \
         low lo atleast requiredflow",
    ),
    (Role(Must), Everyday, "mustbefilled mustbefull mustfull mustbesaturated fill mandatory forced"),
    (Role(Flow), Everyday, "givenflow"),
    (Direction, Everyday, "type direction"),
    (Demand, Everyday, "demand"),
    (Supply, Everyday, "supply"),
    (Role(Capacity), Vague, "weight"),
];

/// Letter case, spaces, punctuation and a unit in brackets do not count.
pub(super) fn key_of(title: &str) -> String {
    const LONGER_THAN_ANY: usize = 20;
    let letters = title
        .chars()
        .take_while(|letter| !matches!(letter, '(' | '['))
        .filter(|letter| letter.is_alphanumeric());
    letters.take(LONGER_THAN_ANY).map(|letter| letter.to_ascii_lowercase()).collect()
}

pub(super) fn meaning_of(title: &str) -> Option<(Meaning, Standing)> {
    let key = key_of(title);
    let row = TITLES.iter().find(|row| row.2.split(' ').any(|spelling| spelling == key))?;
    Some((row.0, row.1))
}

pub(super) fn says_total(cell: &str) -> bool {
    ["total", "totals", "sum", "grandtotal"].contains(&&key_of(cell)[..])
}
