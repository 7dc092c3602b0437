//! A crate's public declarations, one a line, read from its source.
//!
//! The `unreachable_pub` lint keeps `pub` for what a user can reach, so no path has to be resolved.
//! A line names the public module of its file, and so stays the same when code moves within one.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use peg_core::GameId;
use quote::{ToTokens, quote};
use syn::{Attribute, Fields, ImplItem, Item, ItemImpl, TraitItem, Type, Visibility};

/// The public modules that are not games.
const OTHER_MODULES: [&str; 3] = ["endless", "limits", "space"];

pub(crate) fn of_folder(folder: &Path) -> BTreeSet<String> {
    let (mut sources, mut paths) = (Vec::new(), vec![folder.to_owned()]);
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(fs::read_dir(&path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|it| it == "rs") && !path.ends_with("internal.rs") {
            let inside = path.strip_prefix(folder).unwrap().with_extension("");
            let mut modules = GameId::ALL.iter().map(|game| game.name()).chain(OTHER_MODULES);
            let module = modules.find(|&name| inside.iter().any(|part| part == name));
            sources.push((module.unwrap_or("crate").to_owned(), fs::read_to_string(path).unwrap()));
        }
    }
    of_sources(&sources)
}

/// Each source comes with the name of its module.
pub(crate) fn of_sources(sources: &[(String, String)]) -> BTreeSet<String> {
    let files = sources.iter().map(|(module, text)| (module, syn::parse_file(text).unwrap().items));
    let items: Vec<_> =
        files.flat_map(|(module, items)| items.into_iter().map(move |it| (module, it))).collect();
    let mut declared = BTreeSet::new();
    let mut lines = BTreeSet::new();
    for (module, item) in &items {
        if let Some((name, facts)) = declaration(item) {
            let name = format!("{module}::{name}");
            lines.extend(facts.iter().map(|fact| format!("{name}: {fact}")));
            declared.insert(name);
        }
    }
    for (module, item) in &items {
        if let Item::Impl(block) = item
            && let Type::Path(path) = &*block.self_ty
            && let name = format!("{module}::{}", path.path.segments.last().unwrap().ident)
            && declared.contains(&name)
        {
            lines.extend(implementation(block).iter().map(|fact| format!("{name}: {fact}")));
        }
    }
    lines
}

/// The name of a public item, and all that can be relied on of it.
fn declaration(item: &Item) -> Option<(String, Vec<String>)> {
    let (attrs, vis, name, mut facts) = match item {
        Item::Const(it) => {
            (&it.attrs, &it.vis, text(&it.ident), vec![format!("const {}", text(&it.ty))])
        }
        Item::Fn(it) => (&it.attrs, &it.vis, text(&it.sig.ident), vec![text(&it.sig)]),
        Item::Mod(it) => (&it.attrs, &it.vis, text(&it.ident), vec!["mod".into()]),
        Item::Type(it) => {
            (&it.attrs, &it.vis, text(&it.ident), vec![format!("type {}", text(&it.ty))])
        }
        Item::Use(it) => (&it.attrs, &it.vis, "use".into(), vec![text(&it.tree)]),
        Item::Struct(it) => {
            let mut facts = fields(&it.fields, |vis| matches!(vis, Visibility::Public(_)));
            let is_closed = !can_grow(&it.attrs) && facts.len() == it.fields.len();
            facts.push(kind("struct", &it.generics, is_closed.then_some(facts.len()), "fields"));
            (&it.attrs, &it.vis, text(&it.ident), facts)
        }
        Item::Enum(it) => {
            let count = (!can_grow(&it.attrs)).then_some(it.variants.len());
            let mut facts = vec![kind("enum", &it.generics, count, "variants")];
            for syn::Variant { attrs, ident, fields: parts, .. } in &it.variants {
                if can_grow(attrs) {
                    facts.push(format!("#[non_exhaustive] {ident}"));
                    facts.extend(fields(parts, |_| true).iter().map(|it| format!("{ident}: {it}")));
                } else {
                    facts.push(
                        format!("{ident} {}", fields(parts, |_| true).join(", ")).trim().into(),
                    );
                }
            }
            (&it.attrs, &it.vis, text(&it.ident), facts)
        }
        Item::Trait(it) => {
            let (generics, bounds) = (&it.generics, &it.supertraits);
            let mut facts = vec![text(quote!(trait #generics: #bounds))];
            facts.extend(it.items.iter().filter_map(member));
            (&it.attrs, &it.vis, text(&it.ident), facts)
        }
        _ => return None,
    };
    facts.extend(attrs.iter().filter(|it| it.path().is_ident("derive")).map(text));
    is_supported(attrs, vis).then_some((name, facts))
}

/// A type that is closed, with `count` parts, cannot gain one without breaking its users.
fn kind(keyword: &str, generics: &syn::Generics, count: Option<usize>, parts: &str) -> String {
    let closed = count.map(|count| format!(", closed with {count} {parts}"));
    format!("{keyword}{}{}", text(generics), closed.unwrap_or_default())
}

fn fields(fields: &Fields, is_listed: impl Fn(&Visibility) -> bool) -> Vec<String> {
    let listed = fields.members().zip(fields).filter(|(_, field)| is_listed(&field.vis));
    listed.map(|(name, field)| format!("{}: {}", text(name), text(&field.ty))).collect()
}

fn member(item: &TraitItem) -> Option<String> {
    let (attrs, fact) = match item {
        TraitItem::Const(syn::TraitItemConst { attrs, ident, ty, .. }) => {
            (attrs, quote!(const #ident: #ty))
        }
        TraitItem::Type(syn::TraitItemType { attrs, ident, bounds, .. }) => {
            (attrs, quote!(type #ident: #bounds))
        }
        TraitItem::Fn(it) => (&it.attrs, it.sig.to_token_stream()),
        _ => return None,
    };
    (!is_hidden(attrs)).then(|| text(fact))
}

fn implementation(ItemImpl { generics, trait_, self_ty, items, .. }: &ItemImpl) -> Vec<String> {
    if let Some((_, name, _)) = trait_ {
        return vec![text(quote!(impl #generics #name for #self_ty))];
    }
    let fact = |item: &ImplItem| match item {
        ImplItem::Const(syn::ImplItemConst { attrs, vis, ident, ty, .. }) => {
            is_supported(attrs, vis).then(|| text(quote!(const #ident: #ty)))
        }
        ImplItem::Fn(syn::ImplItemFn { attrs, vis, sig, .. }) => {
            is_supported(attrs, vis).then(|| text(quote!(#generics #sig)))
        }
        _ => None,
    };
    items.iter().filter_map(fact).collect()
}

fn is_supported(attrs: &[Attribute], vis: &Visibility) -> bool {
    matches!(vis, Visibility::Public(_)) && !is_hidden(attrs)
}

fn is_hidden(attrs: &[Attribute]) -> bool {
    attrs.iter().any(|attr| text(attr) == "#[doc(hidden)]")
}

fn can_grow(attrs: &[Attribute]) -> bool {
    attrs.iter().any(|attr| attr.path().is_ident("non_exhaustive"))
}

/// Tokens spaced about as rustfmt would, however the source breaks its lines.
fn text(tokens: impl ToTokens) -> String {
    let mut text = tokens.to_token_stream().to_string();
    for (loose, tight) in [
        (" :: ", "::"),
        (" :", ":"),
        (" ,", ","),
        (" ;", ";"),
        (" (", "("),
        ("->(", "-> ("),
        (":(", ": ("),
        (" < ", "<"),
        ("< ", "<"),
        (" >", ">"),
        ("& ", "&"),
        ("# ", "#"),
        (",)", ")"),
        (", }", " }"),
    ] {
        text = text.replace(loose, tight);
    }
    text
}
