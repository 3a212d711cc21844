use minflow::{Format, read, write};

const DOCUMENT: &str = include_str!("../fixtures/v1/document.json");

#[test]
fn the_document_and_both_figures_open_whole() {
    for stored in
        [DOCUMENT, include_str!("../fixtures/v1/figure.svg"), include_str!("../fixtures/v1/figure.tex")]
    {
        let reading = read(stored).unwrap();
        assert_eq!(write(&reading.document, Format::Json).unwrap().text, DOCUMENT);
        assert!(reading.warnings.is_empty());
    }
}

#[test]
fn the_table_opens_whole() {
    let reading = read(include_str!("../fixtures/v1/table.csv")).unwrap();
    assert_eq!(reading.document.network(), read(DOCUMENT).unwrap().document.network());
    assert!(reading.warnings.is_empty());
}
