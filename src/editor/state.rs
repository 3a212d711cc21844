//! The editor itself: opening, gestures, Tidy, and the text in any format.

use std::rc::Rc;
use std::sync::Arc;

use kurbo::Point;

use super::matching::Listed;
use super::side_effects::side_effects;
use crate::dialect::{Decimals, Dialect, Header, Preview, Shape};
use crate::document::{Document, Edit};
use crate::error::Result;
use crate::figure::{Look, Pictures, Sketch, Stage, positioned, tidy};
use crate::format::{self, Findings, Format, Numbering, ReadOptions, Reading, Remarks};
use crate::model::MAX_DRAWN;
use crate::model::{Amount, IndexMap, check_size, numeral};

#[derive(Clone)]
pub(crate) struct Editor {
    /// Every node has a position.
    pub document: Document,
    /// The text's own format, which holds the network whole. Others can be looked at.
    pub format: Format,
    /// The text as the user wrote it, until an edit outdates it.
    pub(super) typed: Option<(Rc<str>, Format)>,
    pub remarks: Rc<Remarks>,
    pub warnings: Vec<String>,
    /// Pipes whose bounds were typed and are equal for now. Must-fill is something that the user ticks.
    pub unticked: Vec<usize>,
    /// The document from before the text was typed in, so that a slip can be mended without a trace.
    pub(super) before_typing: Option<Rc<Listed>>,
    /// Whether the title was typed since the last gesture on the network. It is then meant for the text that follows.
    pub(super) has_new_title: bool,
    /// The positions that layout gave, until the network is edited or a node moved. Till then the document has them in the stage's shape.
    pub arranged: Option<Rc<[Point]>>,
}

/// What an edit came to.
pub(crate) struct Change {
    pub editor: Editor,
    pub map: IndexMap,
    /// What it did beyond what was asked.
    pub notices: Vec<String>,
    /// Whether every node has been given a new position.
    pub is_rearranged: bool,
    /// Whether the text was replaced by one that has little in common with it.
    pub is_other_network: bool,
}

pub(super) fn read(input: &[u8], options: ReadOptions) -> Result<Reading> {
    let decimals = if options.decimals == Decimals::Refused { Decimals::Exact } else { options.decimals };
    let options = ReadOptions { max_size: MAX_DRAWN, keeps_remarks: true, decimals, ..options };
    let mut reading = format::read_bytes(input, &options)?;
    // Nodes from 0, say, are names to a numbered format.
    if reading.format.is_numbered() {
        reading.format = fitting_format(&reading.document, reading.format);
    }
    Ok(reading)
}

impl Editor {
    pub fn new(document: Document, wish: Format) -> Self {
        let is_unplaced = document.positions.iter().all(Option::is_none);
        let document = positioned(document);
        Self {
            format: fitting_format(&document, wish),
            arranged: is_unplaced.then(|| document.points().into()),
            document,
            typed: None,
            remarks: Rc::default(),
            warnings: Vec::new(),
            unticked: Vec::new(),
            before_typing: None,
            has_new_title: false,
        }
    }

    /// With how the input was read.
    pub fn open(input: &[u8], options: ReadOptions) -> Result<(Self, Dialect, Preview)> {
        let says_nothing = options.says_nothing();
        let Reading { document, format, warnings, found } = read(input, options)?;
        let Findings { remarks, dialect, preview, .. } = found;
        // Any other text is shown as minflow writes it, so that it is what its tab says.
        let is_as_typed = match (dialect.shape, format) {
            _ if format::is_workbook(input) => false,
            (Shape::Rows, Format::Csv) => dialect.header == Header::Titles,
            (Shape::Rows, _) | (Shape::Dimacs, Format::Dimacs) | (Shape::Transport, _) => true,
            _ => false,
        };
        let editor = Self::new(document, if format == Format::Json { Format::Judge } else { format });
        let typed =
            if says_nothing && is_as_typed { Some((format::decode(input)?.0.into(), format)) } else { None };
        Ok((Self { typed, remarks: Rc::new(remarks), warnings, ..editor }, dialect, preview))
    }

    /// A saved document, to be shown in a format.
    pub fn restore(document: &str, format: Format, unticked: Vec<usize>) -> Result<Self> {
        Ok(Self {
            unticked,
            ..Self::new(read(document.as_bytes(), ReadOptions::default())?.document, format)
        })
    }

    pub fn text_format(&self) -> Format {
        self.typed.as_ref().map_or(self.format, |typed| typed.1)
    }

    /// Fails if `format` cannot hold the network.
    pub fn text(&self, format: Format) -> Result<String> {
        if let Some((typed, _)) = self.typed.as_ref().filter(|typed| typed.1 == format) {
            return Ok(typed.to_string());
        }
        let plain = format::exact_text(&self.document, format)?;
        let network = self.document.network();
        Ok(if self.remarks.is_empty() { plain } else { self.remarks.put_into(&plain, format, network) })
    }

    /// How the text in `format` numbers the nodes. Fails if it cannot hold the network.
    pub fn numbering(&self, format: Format) -> Result<Numbering> {
        Numbering::of(self.document.network(), format)
    }

    pub fn is_ticked(&self, pipe: usize) -> bool {
        self.document.network().pipe(pipe).is_ok_and(|pipe| pipe.must_fill())
            && !self.unticked.contains(&pipe)
    }

    pub fn apply(&self, edits: &[Edit]) -> Result<Change> {
        let (mut edits, mut unticked, mut notices) = (edits.to_vec(), self.unticked.clone(), Vec::new());
        for edit in &mut edits {
            match edit {
                // A ticked pipe stays full at its new capacity.
                Edit::SetBounds(pipe, lower @ None, upper) if self.is_ticked(*pipe) => {
                    lower.clone_from(upper)
                }
                Edit::SetBounds(pipe, ..) if !self.is_ticked(*pipe) => unticked.push(*pipe),
                Edit::SetMustFill(pipe, _) => unticked.retain(|other| other != pipe),
                _ => {}
            }
            if let Edit::SetBounds(_, _, Some(upper)) = edit
                && numeral::typed(upper).is_ok_and(Amount::is_huge)
            {
                notices.push(numeral::read_as_unlimited(upper));
            }
        }
        let (document, map) = self.document.apply(&edits)?;
        let network = document.network();
        check_size(network.node_count().max(network.pipes().len()) as u64, "nodes or pipes", MAX_DRAWN)?;
        let has_new_title = edits.iter().any(|edit| matches!(edit, Edit::SetTitle(_)));
        let editor = Self { unticked, has_new_title, ..self.clone() }.with(document, &map);
        notices.extend(side_effects(&self.document, &editor.document, &edits));
        if editor.format == Format::Json && self.format != Format::Json && !self.remarks.is_empty() {
            notices.push("Only JSON can hold the network as it is now, so its comments are set aside until it changes.".to_owned());
        }
        Ok(Change { editor, map, notices, is_rearranged: false, is_other_network: false })
    }

    pub fn tidy(&self) -> Change {
        let map = IndexMap::default();
        let mut editor = self.clone();
        if self.arranged.is_none() {
            editor = editor.with(tidy(self.document.clone()), &map);
            editor.arranged = Some(editor.document.points().into());
        }
        Change { editor, map, notices: Vec::new(), is_rearranged: true, is_other_network: false }
    }

    /// With the positions that layout gave stretched and turned to fill the stage, if that changes them.
    pub fn filling(&self, stage: &Stage) -> Option<Self> {
        let points = self.arranged.as_ref().filter(|_| !Sketch::is_large_by(self.document.network()))?;
        let sketch = Sketch::question(&self.document.clone().with_points(points));
        let (_, stretch) = Pictures::new(sketch, Look::Pipes).arrangement(stage);
        let document =
            self.document.clone().with_points(&points.iter().map(|&at| stretch.of(at)).collect::<Vec<_>>());
        (document.positions != self.document.positions).then(|| Self { document, ..self.clone() })
    }

    /// Whether nothing that the user can see tells the two apart.
    pub fn is_like(&self, other: &Self) -> bool {
        (&self.document, &self.typed, &self.unticked) == (&other.document, &other.typed, &other.unticked)
    }

    /// With an edited document. The typed text stays if it still says the same.
    fn with(mut self, document: Document, map: &IndexMap) -> Self {
        self.unticked = self.unticked_in(&document, map);
        if !Arc::ptr_eq(&document.network, &self.document.network) || document.goal() != self.document.goal()
        {
            (self.typed, self.warnings) = (None, Vec::new());
            let was_forced =
                self.format == Format::Json && fitting_format(&self.document, Format::Csv) == Format::Json;
            self.format = fitting_format(&document, if was_forced { Format::Judge } else { self.format });
            if !self.remarks.is_empty() && map.pipes != Default::default() {
                self.remarks = Rc::new(self.remarks.remapped(&map.pipes, document.network().pipes().len()));
            }
        }
        self.typed.take_if(|typed| typed.1 == Format::Json && document != self.document);
        self.typed.take_if(|typed| typed.1 == Format::Csv && document.given != self.document.given);
        let is_as_laid_out = Arc::ptr_eq(&document.network, &self.document.network)
            && document.positions == self.document.positions;
        Self { document, before_typing: None, arranged: self.arranged.filter(|_| is_as_laid_out), ..self }
    }

    pub(super) fn unticked_in(&self, document: &Document, map: &IndexMap) -> Vec<usize> {
        let mut pipes: Vec<usize> = self.unticked.iter().filter_map(|&pipe| map.pipes.of(pipe)).collect();
        pipes.retain(|&pipe| document.network().pipe(pipe).is_ok_and(|pipe| pipe.must_fill()));
        pipes.dedup();
        pipes
    }
}

/// `wish` if it holds the document as it is, else the simplest format that does.
pub(super) fn fitting_format(document: &Document, wish: Format) -> Format {
    let holds = |&format: &Format| {
        let splits_pipes = format.is_numbered() && document.network().has_two_way_pipes();
        !splits_pipes
            && Numbering::of(document.network(), format).is_ok_and(|numbering| numbering.keeps_names())
    };
    [wish, Format::Bounds, Format::Csv].into_iter().find(holds).unwrap_or(Format::Json)
}
