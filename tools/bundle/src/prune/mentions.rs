//! Collects the names that code may refer to. When in doubt, a name counts.

use std::collections::BTreeSet;
use std::mem::take;

use proc_macro2::{Ident, TokenStream, TokenTree};
use syn::ext::IdentExt;
use syn::visit::{self, Visit};

use crate::imports;

/// An identifier without its `r#`.
pub(super) fn name(ident: &Ident) -> String {
    ident.unraw().to_string()
}

/// Whether a lone word in a pattern is taken for a new variable, and not for a constant.
pub(super) fn is_like_a_variable(word: &str) -> bool {
    !word.starts_with(char::is_uppercase)
}

/// The names in all the code visited so far.
#[derive(Default)]
pub(super) struct Mentions {
    /// Parts of paths and patterns, other than local variables.
    pub(super) items: BTreeSet<String>,
    /// Methods and associated items: `member` in `x.member()` and `X::member`.
    pub(super) members: BTreeSet<String>,
    /// The variables in scope at the place being visited.
    locals: Vec<String>,
}

impl Mentions {
    /// Whether `name` is mentioned in a path or a pattern.
    pub(super) fn has(&self, name: &str) -> bool {
        self.items.contains(name)
    }

    /// Grows whenever a new name is met.
    pub(super) fn count(&self) -> usize {
        self.items.len() + self.members.len()
    }

    /// Runs `visit`, and forgets the variables that it declared.
    fn scope(&mut self, visit: impl FnOnce(&mut Self)) {
        let outer = self.locals.len();
        visit(self);
        self.locals.truncate(outer);
    }

    /// Reads the constants that a string may capture, as `"{SIDE:WIDTH$}"` does.
    fn format_string(&mut self, text: &str) {
        let placeholders = text.split('{').skip(1).filter_map(|rest| rest.split('}').next());
        let words = placeholders
            .flat_map(|inside| inside.split(|c: char| !c.is_alphanumeric() && c != '_'));
        // The 0 of `{:0WIDTH$}` is a flag.
        let words = words.map(|word| word.trim_start_matches('0').to_owned());
        self.items.extend(words.filter(|word| !is_like_a_variable(word)));
    }
}

impl Visit<'_> for Mentions {
    fn visit_path(&mut self, path: &syn::Path) {
        let names = || path.segments.iter().map(|segment| name(&segment.ident));
        self.items.extend(names());
        self.members.extend(names().skip(1));
        visit::visit_path(self, path);
    }

    fn visit_expr_path(&mut self, expr: &syn::ExprPath) {
        if expr.qself.is_some() {
            self.members.extend(expr.path.segments.iter().map(|segment| name(&segment.ident)));
        }
        if !expr.path.get_ident().is_some_and(|ident| self.locals.contains(&name(ident))) {
            visit::visit_expr_path(self, expr);
        } else if let Some(owner) = &expr.qself {
            self.visit_qself(owner);
        }
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        self.members.insert(name(&call.method));
        visit::visit_expr_method_call(self, call);
    }

    fn visit_item_trait(&mut self, item: &syn::ItemTrait) {
        self.items.insert(name(&item.ident));
        visit::visit_item_trait(self, item);
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.items.extend(imports::list(item).into_iter().flat_map(|import| import.path));
        visit::visit_item_use(self, item);
    }

    /// In the tokens of a macro call, a word may become a method, and any but a variable an item.
    fn visit_token_stream(&mut self, tokens: &TokenStream) {
        let mut follows_a_colon = false;
        for token in tokens.clone() {
            match &token {
                TokenTree::Group(group) => self.visit_token_stream(&group.stream()),
                TokenTree::Ident(ident) => {
                    self.members.insert(name(ident));
                    if follows_a_colon || !self.locals.contains(&name(ident)) {
                        self.items.insert(name(ident));
                    }
                }
                TokenTree::Literal(literal) => self.format_string(&literal.to_string()),
                TokenTree::Punct(_) => {}
            }
            follows_a_colon = matches!(token, TokenTree::Punct(mark) if mark.as_char() == ':');
        }
    }

    // The rest follows the scopes of variables, so that `let row` does not keep a `fn row`.

    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        let word = name(&pattern.ident);
        if is_like_a_variable(&word) {
            self.locals.push(word);
        } else {
            self.items.insert(word);
        }
        visit::visit_pat_ident(self, pattern);
    }

    fn visit_item(&mut self, item: &syn::Item) {
        let outer = take(&mut self.locals);
        visit::visit_item(self, item);
        self.locals = outer;
    }

    fn visit_impl_item(&mut self, item: &syn::ImplItem) {
        self.scope(|this| visit::visit_impl_item(this, item));
    }

    fn visit_trait_item(&mut self, item: &syn::TraitItem) {
        self.scope(|this| visit::visit_trait_item(this, item));
    }

    fn visit_block(&mut self, block: &syn::Block) {
        self.scope(|this| visit::visit_block(this, block));
    }

    fn visit_arm(&mut self, arm: &syn::Arm) {
        self.scope(|this| visit::visit_arm(this, arm));
    }

    fn visit_expr(&mut self, expr: &syn::Expr) {
        self.scope(|this| visit::visit_expr(this, expr));
    }

    // In `let row = row()` and its kin, the value comes before the variable.

    fn visit_local(&mut self, local: &syn::Local) {
        local.init.iter().for_each(|value| self.visit_local_init(value));
        self.visit_pat(&local.pat);
    }

    fn visit_expr_let(&mut self, test: &syn::ExprLet) {
        self.visit_expr(&test.expr);
        self.visit_pat(&test.pat);
    }

    fn visit_expr_for_loop(&mut self, each: &syn::ExprForLoop) {
        self.visit_expr(&each.expr);
        self.visit_pat(&each.pat);
        self.visit_block(&each.body);
    }
}
