//! The one table of column titles, and of the words that make a title bear on the answer.

use super::cells::{Cell, width_of};
use crate::dialect::ColumnRole::{self, *};
use crate::model::numeral::{self, looks_numeric};
use crate::span::Span;

/// How sure it is that a title means what the table says.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Certainty {
    Sure,
    /// A table may use it for something else, so a sure title goes first.
    Everyday,
}

use Certainty::{Everyday, Sure};

const TITLES: [(ColumnRole, Certainty, &str); 17] = [
    (From, Sure, "from source tail fromnode src"),
    (To, Sure, "to target head tonode dst"),
    (Capacity, Sure, "capacity upper max cap upperbound maximum maxflow"),
    (Lower, Sure, "lower min lowerbound minimum minflow"),
    (Must, Sure, "mustfill required must"),
    (Cost, Sure, "cost costs unitcost unitcosts costperunit costunit"),
    (Flow, Sure, "givenflow"),
    (TwoWay, Sure, "twoway bothways bidirectional undirected"),
    (OneWay, Sure, "oneway directed"),
    (Demand, Sure, "demand demands"),
    (Supply, Sure, "supply supplies"),
    (
        From,
        Everyday,
        "start startnode origin originnode sourcenode tailnode initnode nodefrom fromid sourceid upstream \
         u i node1 nodea",
    ),
    (
        To,
        Everyday,
        "end endnode destination destinationnode dest targetnode headnode termnode sink sinknode nodeto toid \
         targetid downstream v j node2 nodeb",
    ),
    (
        Capacity,
        Everyday,
        "maxcapacity maximumcapacity capacitymax uppercapacity maxcap capmax maximumflow flowmax upperlimit ub \
         high hi atmost capacities flowcapacity pipecapacity edgecapacity arccapacity",
    ),
    (
        Lower,
        Everyday,
        "mincapacity minimumcapacity capacitymin lowercapacity mincap capmin minimumflow flowmin lowerlimit lb \
         low lo atleast requiredflow",
    ),
    (Must, Everyday, "mustbefilled mustbefull mustfull mustbesaturated fill mandatory forced"),
    (
        Cost,
        Everyday,
        "price unitprice priceperunit shippingcost transportcost transportationcost variablecost arccost edgecost \
         kosten coût costo coste custo стоимость",
    ),
];

/// What a title may speak of that could change the answer.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Topic {
    Direction,
    Demand,
    Bound,
    Cost,
    /// 0 for the source, 1 for the sink.
    End(usize),
}

/// A star stands for any ending.
const WORDS: [(Topic, &str); 6] = [
    (
        Topic::Direction,
        "direction* directed undirected bidirect* oneway twoway bothways reversible symmetric",
    ),
    (
        Topic::Demand,
        "supply* supplies demand* balance excess surplus deficit production consumption injection requirement* \
         need needs angebot bedarf nachfrage offre oferta спрос",
    ),
    (
        Topic::Bound,
        "min* max* lower* upper* bound bounds limit* cap caps capacit* lb ub low atleast atmost must* required \
         mandatory forced fill filled saturated reverse* backward* revcap qmin floor untere* schranke* \
         borne* cota inferior inférieur* нижн* миним* 下界 下限",
    ),
    (Topic::Cost, "cost costs price prices kosten preis coût prix costo coste custo стоимость цена"),
    (Topic::End(0), "source sources src start starts origin origins entrance entrances"),
    (Topic::End(1), "sink sinks target targets end ends destination destinations terminal exit exits"),
];
/// Starts the title of a column that the editor keeps, but that must never be read.
pub(super) const IGNORED: &str = "ignored";

/// Letter case, spaces, punctuation and a unit in brackets do not count.
pub(super) fn key_of(title: &str) -> String {
    const LONGER_THAN_ANY: usize = 20;
    let letters = title
        .chars()
        .take_while(|letter| !matches!(letter, '(' | '['))
        .filter(|letter| letter.is_alphanumeric());
    letters.take(LONGER_THAN_ANY).flat_map(char::to_lowercase).collect()
}

/// "Capacity (min)" is a lower bound, and "Capacity (l/s)" is not.
pub(super) fn meaning_of(title: &str) -> Option<(ColumnRole, Certainty)> {
    let find = |key: String| TITLES.iter().find(|row| row.2.split(' ').any(|spelling| spelling == key));
    let bracketed = title.find(['(', '[']).map_or("", |start| &title[start + 1..]);
    let row = find(key_of(title) + &key_of(bracketed))
        .or_else(|| find(key_of(title)).filter(|_| topic_of(bracketed).is_none()))?;
    Some((row.0, row.1))
}

pub(super) fn role_of(title: &str) -> Option<ColumnRole> {
    meaning_of(title).map(|meaning| meaning.0)
}

/// What the last column or the last row of a transport table holds.
pub(super) fn margin_role_of(title: &str) -> Option<ColumnRole> {
    const MARGINS: [(ColumnRole, &str); 2] = [
        (
            Supply,
            "supply supplies capacity capacities available availability stock production output angebot offre oferta запасы",
        ),
        (
            Demand,
            "demand demands required requirement requirements need needs bedarf nachfrage demande demanda спрос",
        ),
    ];
    let key = key_of(title);
    let is_known = |known: &str| known == key.trim_start_matches("total");
    MARGINS.iter().find(|row| row.1.split(' ').any(is_known)).map(|row| row.0)
}

/// What a title means in a table of nodes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum NodeRole {
    Demand,
    Supply,
    /// The most that may pass.
    Limit,
    X,
    Y,
}

pub(super) fn node_role_of(title: &str) -> Option<NodeRole> {
    Some(match (role_of(title), &key_of(title)[..]) {
        (Some(Demand), _) => NodeRole::Demand,
        (Some(Supply), _) => NodeRole::Supply,
        (Some(Capacity), _) | (None, "limit" | "nodelimit" | "nodecapacity" | "vertexcapacity") => {
            NodeRole::Limit
        }
        (_, "x" | "posx" | "xpos" | "xcoord" | "xcoordinate" | "lon" | "lng" | "long" | "longitude") => {
            NodeRole::X
        }
        (_, "y" | "posy" | "ypos" | "ycoord" | "ycoordinate" | "lat" | "latitude") => NodeRole::Y,
        _ => return None,
    })
}

/// In lower case, from `minFlow`, `min_flow2` or `Min. flow`. Minutes, as in "l/min" and "time (min)", are left out.
pub(super) fn words_in(title: &str) -> Vec<String> {
    let (mut spaced, mut previous) = (String::new(), ' ');
    for letter in title.chars().take(200) {
        spaced.extend((previous.is_lowercase() && letter.is_uppercase()).then_some(' '));
        spaced.extend(letter.to_lowercase());
        previous = letter;
    }
    let is_time = ["time", "duration", "delay"].iter().any(|word| spaced.contains(word));
    let spaced = spaced.replace("/min", "").replace("per min", "");
    let is_word =
        |word: &&str| !(word.is_empty() || word.starts_with("minut") || is_time && word.starts_with("min"));
    spaced.split(|letter: char| !letter.is_alphabetic()).filter(is_word).map(str::to_owned).collect()
}

pub(super) fn topic_of(title: &str) -> Option<Topic> {
    let words = words_in(title);
    let joined = words.windows(2).map(|pair| pair.concat());
    let all: Vec<String> = words.iter().cloned().chain(joined).collect();
    let is_held = |known: &str| match known.strip_suffix('*') {
        Some(stem) => words.iter().any(|word| word.starts_with(stem)),
        None => all.iter().any(|word| word == known),
    };
    let row = WORDS.iter().find(|row| row.1.split(' ').any(is_held))?;
    (words[0] != IGNORED).then_some(row.0)
}

/// Whether a column with this title is read, or asked about.
pub(super) fn bears(title: &str) -> bool {
    topic_of(title).is_some() || meaning_of(title).is_some_and(|(role, _)| !matches!(role, From | To))
}

/// Textbooks write l for a lower bound and b for a supply. In a statement, these may be names.
pub(super) fn is_symbol(title: &str) -> bool {
    ["l", "lij", "b", "bi", "bv"].contains(&&key_of(title)[..]) || title.contains('≥') || title.contains(">=")
}

/// Like [`bears`], for a column that no role took. Beside a sure from and to, a start and an end are dates or times.
pub(super) fn could_count(title: &str, titles: &[Cell]) -> bool {
    let is_date = |word: &String| topic_of(word).is_none() || word == "start" || word == "end";
    match meaning_of(title) {
        None if is_symbol(title) => true,
        Some((From | To, Everyday)) | None if surely_names_ends(titles) => {
            bears(title) && !words_in(title).iter().all(is_date)
        }
        meaning => meaning.is_some() || bears(title),
    }
}

pub(super) fn says_total(cell: &str) -> bool {
    let words =
        "total totals sum grandtotal summe gesamt somme totale totaal suma итого всего 合計 合计 总计";
    words.split(' ').any(|word| word == key_of(cell))
}

pub(super) fn says_node(title: &str) -> bool {
    ["node", "nodes", "nodeid", "nodename", "name", "id", "vertex", "site", "place"]
        .contains(&&key_of(title)[..])
}

/// Whether the filled cells of a row are the titles of a table with a node on each row.
pub(super) fn heads_node_table(cells: &[Span]) -> bool {
    let is_telling =
        |title: &Span| says_node(title) || matches!(topic_of(title), Some(Topic::Demand | Topic::Bound));
    cells.len() > 1 && !cells.iter().any(|cell| looks_numeric(cell)) && cells.iter().any(is_telling)
}

/// 1 and 0, TRUE and FALSE as spreadsheets write them in their common languages, and yes and no.
pub(super) fn truth_of(word: &str) -> Option<bool> {
    const YES: &str = "true wahr vrai verdadero vero verdadeiro waar sant sand sann tosi prawda pravda igaz doğru истина \
                       істина yes y x ja oui si sí sì sim tak да ✓ ✔";
    const NO: &str = "false falsch faux falso onwaar falskt falsk usann epätosi fałsz nepravda hamis yanlış yanliş ложь \
                      хибність no n - nein nee nej non não nie нет";
    if looks_numeric(word) {
        return numeral::whole(word).ok().filter(|&number| number <= 1).map(|number| number == 1);
    }
    let word = word.to_lowercase();
    [(YES, true), (NO, false)].iter().find(|row| row.0.split(' ').any(|known| known == word)).map(|row| row.1)
}

/// Whether a word such as "Undirected" says that a pipe runs both ways.
pub(super) fn says_two_way(word: &str) -> Option<bool> {
    match role_of(word) {
        Some(role @ (TwoWay | OneWay)) => Some(role == TwoWay),
        _ if ["->", "→"].contains(&word) => Some(false),
        _ if is_double_arrow(word) => Some(true),
        _ => ["both", "mutual"].contains(&&key_of(word)[..]).then_some(true),
    }
}

pub(super) fn says_profit(line: &str) -> bool {
    const GAINS: &str =
        "profit profits revenue revenues gain gains benefit benefits score scores maximise maximize gewinn";
    words_in(line).iter().any(|word| GAINS.split(' ').any(|gain| gain == word))
}

pub(super) fn is_double_arrow(word: &str) -> bool {
    ["<->", "<-->", "<=>", "↔"].contains(&word)
}

fn has_title(titles: &[Cell], role: ColumnRole, at_least: Certainty) -> bool {
    titles
        .iter()
        .any(|title| meaning_of(&title.raw).is_some_and(|meaning| meaning.0 == role && meaning.1 <= at_least))
}

pub(super) fn surely_names_ends(titles: &[Cell]) -> bool {
    has_title(titles, From, Certainty::Sure) && has_title(titles, To, Certainty::Sure)
}

/// Whether a row holds the titles of a pipe's two nodes. `u v 3` is a pipe between nodes of those names.
pub(super) fn names_ends(titles: &[Cell]) -> bool {
    let is_pipe = width_of(titles) == 3 && looks_numeric(&titles[2].raw);
    !is_pipe && has_title(titles, From, Certainty::Everyday) && has_title(titles, To, Certainty::Everyday)
}
