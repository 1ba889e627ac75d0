//! Makes a solver of a puzzle on the kit: it gets a `main`, and loses what only `check` needs.

use quote::{ToTokens, format_ident};
use syn::visit::Visit;
use syn::visit_mut::{self, VisitMut};
use syn::{Block, Expr, ExprMethodCall, File, Ident, ItemImpl, Stmt, parse_quote};

/// The program that answers by the rules of the `puzzle` in the folder `name`, if it has any.
pub(crate) fn program(name: &str, puzzle: &File) -> Option<File> {
    let mut case = Case(None);
    case.visit_file(puzzle);
    let (library, case) = (format_ident!("{}", name.replace('-', "_")), case.0?);
    Some(parse_quote! {
        fn main() -> Result<(), Box<dyn std::error::Error>> {
            let text = std::io::read_to_string(std::io::stdin())?;
            print!("{}", puzzle_rules::answers::<#library::#case>(&text)?);
            Ok(())
        }
    })
}

/// Finds the type of `impl Rules for Type`.
struct Case(Option<Ident>);

impl Visit<'_> for Case {
    fn visit_item_impl(&mut self, block: &ItemImpl) {
        let name = |path: &syn::Path| Some(path.segments.last()?.ident.clone());
        if let (Some((path, _)), syn::Type::Path(case)) = (&block.trait_, &*block.self_ty)
            && name(path).is_some_and(|name| name == "Rules")
        {
            self.0 = name(&case.path);
        }
    }
}

/// Puts in place of each call of `cx` what it comes to in a solver. Pruning then removes the
/// situations, mistakes and choices that only those calls used.
pub(crate) struct WithoutChecks;

impl VisitMut for WithoutChecks {
    fn visit_expr_mut(&mut self, expr: &mut Expr) {
        visit_mut::visit_expr_mut(self, expr);
        if let Expr::MethodCall(call) = expr
            && let Some(value) = in_a_solver(call)
        {
            *expr = value;
        }
    }

    fn visit_block_mut(&mut self, block: &mut Block) {
        visit_mut::visit_block_mut(self, block);
        let is_nothing = |expr: &Expr| matches!(expr, Expr::Tuple(unit) if unit.elems.is_empty());
        block.stmts.retain(|stmt| !matches!(stmt, Stmt::Expr(expr, _) if is_nothing(expr)));
    }
}

fn in_a_solver(call: &ExprMethodCall) -> Option<Expr> {
    if call.receiver.to_token_stream().to_string() != "cx" {
        return None;
    }
    Some(match (&*call.method.to_string(), &Vec::from_iter(&call.args)[..]) {
        ("aside", [_]) | ("note_if", [_, _, _]) => parse_quote!(()),
        ("note" | "measure", [_, _, value]) | ("prefer", [value]) => {
            // A call in it may change something, as `seen.insert(pos)` does.
            let has_call = value.to_token_stream().to_string().contains('(');
            if has_call { parse_quote!({ _ = #value; }) } else { parse_quote!(()) }
        }
        ("errs", [_, _]) => parse_quote!(false),
        ("revise", [right, _]) | ("decide" | "choose", [_, right, _]) => parse_quote!((#right)),
        _ => return None,
    })
}
