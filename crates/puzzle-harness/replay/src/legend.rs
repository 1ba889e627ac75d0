//! What the things on a puzzle's board stand for, in the current language.

use super::{Feature, Tone, Trace};
use crate::constants;

pub(super) struct Entry {
    pub(super) feature: Feature,
    /// Only a mark has one.
    pub(super) tone: Option<Tone>,
    pub(super) meaning: String,
}

pub(super) fn entries<P: Trace>() -> Vec<Entry> {
    let marks = P::LEGEND.iter().map(|mark| Entry {
        feature: Feature::Mark(mark.symbol),
        tone: Some(mark.tone),
        meaning: constants::mark(mark).said(P::catalogue()),
    });
    let shade = (Feature::Shade, constants::shade::<P>().said(P::catalogue()));
    let others = std::iter::once(shade).chain(P::features());
    marks.chain(others.map(|(feature, meaning)| Entry { feature, tone: None, meaning })).collect()
}

pub(super) fn has_base<P: Trace>() -> bool {
    P::features().iter().any(|&(feature, _)| feature == Feature::Wall)
}
