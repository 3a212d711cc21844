//! Tables with named nodes: CSV, TSV, and lists of pipes without a header.

mod body;
mod extras;
mod optional;
mod plan;
mod sites;
mod table;
mod write;

use super::ends::{self, Otherwise};
use super::mentions::mentions;
use super::names;
use super::reader::Reader;
use crate::document::Document;
use crate::error::{Result, quoted};
use crate::model::{IndexMap, is_blank, name_as_number};
use crate::span::Span;
use body::Body;
pub(super) use extras::{Extras, extras};
use plan::{Plan, title_of};
pub(super) use table::Table;
pub(super) use write::{check_fit, write};

pub(super) fn read<'a>(reader: &mut Reader<'a>, table: Table<'a>) -> Result<Document> {
    let mut plan = Plan::new(reader, table)?;
    let Body { network, optional, comments, .. } = read_body(reader, &mut plan)?;
    let is_hash_name = |row: &Span| row.strip_prefix('#').is_some_and(|rest| !rest.starts_with(is_blank));
    if let Some(&row) = comments.iter().find(|row| is_hash_name(row) && plan.resembles_pipe(**row)) {
        reader.warn(row, "this row was skipped as a comment; if # starts a name, put the name in quotes");
    }
    let twins = names::look_alike(&network)
        .map(|[one, other]| format!("{} and {} look alike, but are two nodes", quoted(&one), quoted(&other)));
    twins.iter().for_each(|warning| reader.warn(table.header, warning));
    let binds = Table::with_sure_titles(table.header).is_some();
    let mentions = mentions(reader.text.slice(..table.header.start), &comments, table.delimiter, binds);
    let named = ends::named(reader, &network, &mentions);
    let is_named = named.as_ref().is_ok_and(|&ends| ends != [None; 2]);
    let options = reader.options;
    let has_ends = !options.no_ends
        && (is_named
            || options.source.is_some()
            || options.sink.is_some()
            || ends::has_usual_names(&network));
    let mut document = Document::from(network);
    let (has_demands, also_read) = optional.put_into(&mut document, has_ends, reader);
    reader.traits.is_foot_read &= has_demands;
    if has_ends || !has_demands {
        named
            .and_then(|named| ends::settle(reader, document.network_mut(), named, Otherwise::Guess))
            .map_err(|error| twins.iter().fold(error, |error, twins| error.noting(twins)))?;
    }
    reader.traits.has_only_capacities = !has_demands && !plan.columns.has_lower_bounds();
    reader.traits.header = Some((table.header.start..table.header.end(), Some(table.delimiter)));
    reader.traits.ignored_columns = plan.unread().filter(|place| !also_read.contains(place)).collect();
    warn_of_ignored(reader, &plan);
    Ok(in_number_order(document))
}

/// Leaves out the doubtful columns that keep the table from reading.
fn read_body<'a>(reader: &mut Reader<'a>, plan: &mut Plan<'a>) -> Result<Body<'a>> {
    for place in plan.doubtful.clone() {
        let later: Vec<usize> =
            plan.doubtful.iter().copied().skip_while(|&other| other != place).skip(1).collect();
        if let Err(error) = Body::read(&mut reader.clone(), &plan.without(&later)) {
            let title = plan.titles[place];
            reader.warn(
                title.raw,
                &format!("the column {} was ignored: {}", quoted(&title_of(&title)), error.message()),
            );
            *plan = plan.without(&[place]);
        }
    }
    reader.survey.columns = plan.columns.names(plan.width);
    Body::read(reader, plan)
}

fn warn_of_ignored(reader: &mut Reader, plan: &Plan) {
    let name = |&place: &usize| match plan.titles.get(place).map(title_of).unwrap_or_default() {
        title if title.is_empty() => format!("column {} without a title", place + 1),
        title => quoted(&title),
    };
    let rows = || std::iter::once(&reader.survey.titles).chain(&reader.survey.rows);
    let is_spacer = |place: usize| rows().all(|row| row.get(place).is_some_and(String::is_empty));
    let ignored: Vec<String> =
        reader.traits.ignored_columns.iter().filter(|&&place| !is_spacer(place)).map(name).collect();
    if !ignored.is_empty() && reader.options.columns.is_none() && !plan.titles.is_empty() {
        reader.warn(plan.table.header, &format!("ignored columns: {}", ignored.join(", ")));
    }
}

/// Puts nodes named 1 to N in that order, so that a numbered network comes back from CSV as it was.
fn in_number_order(document: Document) -> Document {
    let (network, count) = (document.network(), document.network().node_count());
    let place =
        |node| name_as_number(&network.name(node)).filter(|&number| number <= count).map(|number| number - 1);
    if (0..count).any(|node| place(node).is_none()) {
        return document;
    }
    let mut ordered =
        document.remapped(&IndexMap { nodes: (0..count).map(place).collect(), ..IndexMap::default() });
    ordered.positions.clear();
    ordered
}
