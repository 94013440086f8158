//! The site's colours as its style sheets set them, for the pictures that a build draws.

use std::collections::BTreeMap;

use super::custom_properties::CustomProperties;
use super::file::asset_name;
use super::{ACCENT_STYLES, Assets, CUSTOM_STYLES};
use crate::common::notice::Notice;
use crate::input::Folder;
use crate::project::config::ColorScheme;

/// The style sheets that set the built-in colours, in the order that a page loads them.
const THEME_STYLES: [&str; 2] = ["css/materials.css", "css/base.css"];
const COLORS: [&str; 12] = [
    "paper",
    "ink",
    "muted",
    "line",
    "accent",
    "on-accent",
    "iron",
    "on-iron",
    "target",
    "tile",
    "tile-edge",
    "on-tile",
];

pub struct Palette {
    /// In hexadecimal, by the names that templates use: `--on-tile` is `on_tile`.
    pub colors: BTreeMap<String, String>,
    /// Of a tile's corners, in pixels.
    pub radius: f64,
}

impl Palette {
    /// If one colour cannot be read, all are the built-in ones, because a mixture might be illegible.
    pub fn of(assets: &Assets, scheme: ColorScheme, warnings: &mut Vec<Notice>) -> Self {
        let built_in = built_in_properties(scheme);
        let with = |names: &[&str]| {
            let mut properties = built_in.clone();
            for sheet in names.iter().filter_map(|name| assets.files.get(*name)) {
                properties.read(&String::from_utf8_lossy(sheet));
            }
            Self::read(&properties)
        };
        with(&[&THEME_STYLES[..], &[ACCENT_STYLES, CUSTOM_STYLES]].concat()).unwrap_or_else(
            |warning| {
                warnings.push(warning);
                with(&[ACCENT_STYLES]).expect("the built-in colours can be read")
            },
        )
    }

    fn read(properties: &CustomProperties) -> Result<Self, Notice> {
        let color = |name: &'static str| {
            let color =
                properties.resolved(name).and_then(|text| csscolorparser::parse(&text).ok());
            let value = properties.written(name).unwrap_or_default().to_owned();
            let color = color.ok_or(Notice::ColorNotRead { name, value })?;
            Ok((name.replace('-', "_"), color.to_css_hex().to_string()))
        };
        Ok(Self {
            colors: COLORS.into_iter().map(color).collect::<Result<_, _>>()?,
            radius: properties
                .resolved("radius")
                .and_then(|text| pixels(&text))
                .unwrap_or_default(),
        })
    }
}

fn built_in_properties(scheme: ColorScheme) -> CustomProperties {
    let mut properties = CustomProperties::default();
    for file in Folder::Templates.built_in() {
        if asset_name(&file).is_some_and(|name| THEME_STYLES.contains(&name)) {
            let mut sheet = file.bytes.to_vec();
            scheme.settle(&mut sheet);
            properties.read(&String::from_utf8_lossy(&sheet));
        }
    }
    properties
}

fn pixels(length: &str) -> Option<f64> {
    let in_unit =
        |(unit, size): (&str, f64)| Some(length.strip_suffix(unit)?.parse::<f64>().ok()? * size);
    [("px", 1.0), ("rem", 16.0), ("em", 16.0)].into_iter().find_map(in_unit)
}
