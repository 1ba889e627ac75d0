//! Puts included files in place, since the judge lacks them. It works on tokens, so that it reaches
//! into macro calls too. An include that it cannot follow is left for the compiler to report.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use proc_macro2::{Group, Literal, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::parse::Parser;
use syn::punctuated::Punctuated;
use syn::{Expr, Lit, Token};

use crate::file::{DEEPEST, folder, syntax_error, text};
use crate::paths::remove_qualifier;

/// Replaces each `include!`, `include_str!` and `include_bytes!` in `tokens`, which are from `file`.
/// `depth` counts the files that led here. Each file that is read is added to `sources`.
pub(crate) fn inline(
    tokens: TokenStream,
    file: &Path,
    depth: usize,
    sources: &mut Vec<PathBuf>,
) -> Result<TokenStream> {
    let mut out: Vec<TokenTree> = Vec::new();
    let mut tokens = tokens.into_iter().peekable();
    while let Some(token) = tokens.next() {
        let TokenTree::Group(group) = token else {
            out.push(token);
            continue;
        };
        let Some(contents) = included(&out, &group, file, depth, sources)? else {
            out.push(
                Group::new(group.delimiter(), inline(group.stream(), file, depth, sources)?).into(),
            );
            continue;
        };
        // The macro's name and its `!` go, and any `std::` before them.
        out.truncate(out.len() - 2);
        remove_qualifier(&mut out);
        if syn::parse2::<Expr>(contents.clone()).is_err() {
            // Items take the place of the call's semicolon too.
            tokens.next_if(|next| next.to_string() == ";");
        }
        out.extend(contents);
    }
    Ok(out.into_iter().collect())
}

/// What the macro call stands for that ends in `arguments`, if it is an include of a known file.
fn included(
    before: &[TokenTree],
    arguments: &Group,
    file: &Path,
    depth: usize,
    sources: &mut Vec<PathBuf>,
) -> Result<Option<TokenStream>> {
    let [.., TokenTree::Ident(name), TokenTree::Punct(bang)] = before else { return Ok(None) };
    let name = name.to_string();
    if bang.as_char() != '!' || !["include", "include_str", "include_bytes"].contains(&&*name) {
        return Ok(None);
    }
    let path = join_texts(arguments.stream(), file).map(|path| folder(file).join(path));
    let Some(path) = path.filter(|path| path.is_file()) else { return Ok(None) };
    sources.push(path.clone());
    let unreadable = || format!("cannot include {} in {}", path.display(), file.display());
    Ok(Some(match &*name {
        "include_str" => {
            Literal::string(&fs::read_to_string(&path).with_context(unreadable)?).to_token_stream()
        }
        "include_bytes" => {
            Literal::byte_string(&fs::read(&path).with_context(unreadable)?).to_token_stream()
        }
        _ => code(&path, depth + 1, sources)?,
    }))
}

/// The items in the file at `path`, or its one expression in parentheses.
fn code(path: &Path, depth: usize, sources: &mut Vec<PathBuf>) -> Result<TokenStream> {
    ensure!(depth < DEEPEST, "{} includes itself", path.display());
    let tokens = syn::parse_str(&text(path)?).map_err(|e| syntax_error(path, &e))?;
    let tokens = inline(tokens, path, depth, sources)?;
    Ok(match syn::parse2::<Expr>(tokens.clone()) {
        Ok(_) => quote!((#tokens)),
        Err(_) => tokens,
    })
}

/// The joined values of a list of string literals, `concat!`s and `env!("CARGO_MANIFEST_DIR")`s.
fn join_texts(list: TokenStream, file: &Path) -> Option<String> {
    let parts = Punctuated::<Expr, Token![,]>::parse_terminated.parse2(list).ok()?;
    let value = |part| match part {
        Expr::Lit(syn::ExprLit { lit: Lit::Str(text), .. }) => Some(text.value()),
        Expr::Macro(syn::ExprMacro { mac: call, .. }) => {
            let text = join_texts(call.tokens, file)?;
            if call.path.is_ident("env") && text == "CARGO_MANIFEST_DIR" {
                return package_of(file)?.into_os_string().into_string().ok();
            }
            call.path.is_ident("concat").then_some(text)
        }
        _ => None,
    };
    parts.into_iter().map(value).collect()
}

fn package_of(file: &Path) -> Option<PathBuf> {
    let file = std::path::absolute(file).ok()?;
    file.ancestors().find(|dir| dir.join("Cargo.toml").is_file()).map(Path::to_owned)
}
