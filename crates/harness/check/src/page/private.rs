//! What a page must not hold, as it is made to be passed on.

use std::path::Path;

use serde_json::Value;

/// The user's home folder, and the values of their `NAME=value` arguments.
pub(super) struct Private {
    /// The home folder, as each language's messages spell it.
    homes: Vec<String>,
    /// Each name and value.
    settings: Vec<(String, String)>,
}

impl Private {
    /// What is private in the `arguments` of a user with this `home`.
    pub(super) fn new(home: Option<&Path>, arguments: &[impl AsRef<str>]) -> Self {
        let home = home.filter(|home| home.parent().is_some()).map(Path::to_string_lossy);
        let spellings = |home: &str| [r"\\", r"\", "/"].map(|slash| home.replace('\\', slash));
        let settings = arguments.iter().filter_map(|argument| argument.as_ref().split_once('='));
        let settings = settings.filter(|(_, value)| !value.is_empty());
        Self {
            homes: home.as_deref().into_iter().flat_map(spellings).collect(),
            settings: settings.map(|(name, value)| (name.into(), value.into())).collect(),
        }
    }

    /// `text` with `~` for the home folder, and `NAME=…` for each such argument.
    pub(super) fn hide(&self, text: &str) -> String {
        let mut text = text.to_owned();
        for (name, value) in &self.settings {
            text = text.replace(&format!("{name}={value}"), &format!("{name}=…"));
        }
        self.homes.iter().fold(text, |text, home| text.replace(home, "~"))
    }

    /// Hides them in each text of a `report`. In a program's output, a value may also stand alone.
    pub(super) fn hide_in(&self, report: &mut Value) {
        /// A shorter value, such as the 1 of `DEBUG=1`, is all over any output.
        const SHORTEST_SECRET: usize = 4;
        match report {
            Value::String(text) => *text = self.hide(text),
            Value::Object(fields) => fields.values_mut().for_each(|field| self.hide_in(field)),
            Value::Array(items) => {
                if let [kind, Value::String(output)] = &mut items[..]
                    && kind == "output"
                {
                    let values = self.settings.iter().map(|(_, value)| value);
                    for value in values.filter(|value| value.len() >= SHORTEST_SECRET) {
                        *output = output.replace(value, "…");
                    }
                }
                items.iter_mut().for_each(|item| self.hide_in(item));
            }
            _ => {}
        }
    }
}

#[test]
fn a_windows_home_is_hidden_however_it_is_spelt() {
    let private = Private::new(Some(Path::new(r"C:\Users\김")), &[""]);
    let said = r"C:\Users\김\a 'C:\\Users\\김\\a' C:/Users/김/a";
    assert_eq!(private.hide(said), r"~\a '~\\a' ~/a");
}
