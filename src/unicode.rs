//! Unicode normalization. JavaScript has it built in, so the wasm leaves the tables out.

/// With each accent joined to its letter, where Unicode has the pair as one character.
pub(crate) fn composed(text: &str) -> String {
    if text.is_ascii() {
        return text.to_owned();
    }
    #[cfg(feature = "wasm")]
    if cfg!(target_arch = "wasm32") {
        return js_sys::JsString::from(text).normalize("NFC").into();
    }
    unicode_normalization::UnicodeNormalization::nfc(text).collect()
}
