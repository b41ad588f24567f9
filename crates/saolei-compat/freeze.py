"""Writes Rust that compiles only while a release's public API holds. See docs/stability.md.

usage: freeze.py OUT_DIR RUSTDOC_JSON...

What the crate checks already is left out, so a release costs only what it adds.
"""

import json
import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, ClassVar

Json = Any

PRELUDE = ["AsRef", "Box", "Clone", "Copy", "Default", "Eq", "Fn", "FnMut", "From", "IntoIterator",
           "Iterator", "Option", "Ord", "PartialEq", "PartialOrd", "Result", "Send", "String", "Sync",
           "Unpin", "Vec"]
UNSTABLE_TRAITS = ["Freeze", "StructuralPartialEq", "UnsafeUnpin"]
# A user's format decides the lifetime, so it must work for all of them.
DESERIALIZE = "for<'de> serde::Deserialize<'de>"


class HiddenError(Exception):
    """A signature names a type that the documentation leaves out, so it is not promised."""


def tagged(value: Json) -> tuple[str, Json]:
    """The variant and content of a serialised enum."""
    return (value, None) if isinstance(value, str) else next(iter(value.items()))


def angled(parts: Sequence[str]) -> str:
    return f"<{', '.join(parts)}>" if parts else ""


def snake(path: str) -> str:
    words = "_".join(path.split("::")[1:])
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "_", words).lower()


def local(field: str) -> str:
    return f"_{field}" if field.isdigit() else field


class Crate:
    # From where each item is defined to where users name it, for all the crates.
    public: ClassVar[dict[tuple[str, ...], str]] = {}

    def __init__(self, file: str) -> None:
        self.doc = json.loads(Path(file).read_text())
        assert self.doc["format_version"] == 57, "this reads the JSON of Rust 1.95"
        root = self.item(self.doc["root"])
        self.name = root["name"].removeprefix("saolei_")
        self.items = sorted(self.walk(root, self.name), key=lambda pair: pair[0])
        for path, item in self.items:
            if "use" not in item["inner"]:
                self.public.setdefault(self.origin(item["id"]), path)
        # What stands for `Self`, for a type parameter and for a lifetime that was left out.
        self.names: dict[str, str] = {}

    def item(self, id: int) -> Json:
        return self.doc["index"][str(id)]

    def origin(self, id: int) -> tuple[str, ...]:
        return tuple(self.doc["paths"][str(id)]["path"])

    def walk(self, module: Json, prefix: str) -> Iterator[tuple[str, Json]]:
        for item in map(self.item, module["inner"]["module"]["items"]):
            name = item["name"]
            if use := item["inner"].get("use"):
                if use["is_glob"]:
                    yield from self.walk(self.item(use["id"]), prefix)
                    continue
                # An item of another crate is checked there, and here only its name.
                name, item = use["name"], self.doc["index"].get(str(use["id"]), item)
            if "module" in item["inner"]:
                yield from self.walk(item, f"{prefix}::{name}")
            else:
                yield f"{prefix}::{name}", item

    def path(self, path: Json, more: Sequence[str] = ()) -> str:
        origin = self.origin(path["id"]) if str(path["id"]) in self.doc["paths"] else ("saolei",)
        if origin[0].startswith("saolei"):
            if origin not in self.public:
                raise HiddenError(path["path"])
            name = self.public[origin]
        elif origin[0].startswith("serde"):
            known = {"Serialize": "serde::Serialize", "Deserialize": DESERIALIZE}
            return known[origin[-1]]
        else:
            name = origin[-1] if origin[-1] in PRELUDE else f"std::{origin[1]}::{origin[-1]}"
        kind, args = tagged(path["args"] or "none")
        if kind == "parenthesized":
            outer, self.names = self.names, {**self.names, "'_": ""}
            inputs = ", ".join(map(self.type, args["inputs"]))
            self.names = outer
            return f"{name}({inputs}) -> {self.type(args['output'])}"
        args = args or {"args": [], "constraints": []}
        parts = [self.lifetime(a["lifetime"]) if "lifetime" in a else self.type(a["type"])
                 for a in args["args"]]
        parts += [f"{c['name']} = {self.type(c['binding']['equality']['type'])}"
                  for c in args["constraints"]]
        return name + angled([*parts, *more])

    def lifetime(self, name: str | None) -> str:
        return self.names.get(name or "'_", name or "")

    def bounds(self, bounds: Json) -> str:
        return " + ".join(
            self.lifetime(b["outlives"]) if "outlives" in b else self.path(b["trait_bound"]["trait"])
            for b in bounds)

    def type(self, type: Json) -> str:
        match tagged(type or {"tuple": []}):
            case "primitive" | "generic", name:
                return str(self.names.get(name, name))
            case "resolved_path", path:
                return self.path(path)
            case "borrowed_ref", to:
                mut = "mut " * to["is_mutable"]
                return f"&{self.lifetime(to['lifetime'])} {mut}{self.type(to['type'])}"
            case "tuple", parts:
                return f"({''.join(self.type(part) + ',' for part in parts)})"
            case "slice", of:
                return f"[{self.type(of)}]"
            case "array", of:
                return f"[{self.type(of['type'])}; {of['len']}]"
            case "impl_trait", bounds:
                return f"impl {self.bounds(bounds)}"
            case "dyn_trait", of:
                return "dyn " + " + ".join(self.path(t["trait"]) for t in of["traits"])
        raise NotImplementedError(type)

    def generics(self, generics: Json) -> tuple[list[str], list[str]]:
        """The parameters with their bounds, and the clauses of the `where`."""
        params = []
        for param in generics["params"]:
            of_type = param["kind"].get("type", {})
            if not of_type.get("is_synthetic"):
                bounds = self.bounds(of_type.get("bounds", []))
                params.append(param["name"] + (bounds and f": {bounds}"))
        clauses = (clause["bound_predicate"] for clause in generics["where_predicates"])
        return params, [f"{self.type(c['type'])}: {self.bounds(c['bounds'])}" for c in clauses]

    def function(self, path: str, function: Json, outer: Sequence[str] = ()) -> str:
        """A function with the old signature, which calls the new one."""
        params, where = self.generics(function["generics"])
        params = [*outer, *params]
        inputs = {n.replace("self", "this"): self.type(t) for n, t in function["sig"]["inputs"]}
        output = self.type(function["sig"]["output"])
        if inputs.get("this", "").startswith("& ") and re.search("& |'_", output):
            self.names["'_"] = "'this"
            params.insert(0, "'this")
            inputs["this"] = self.type(function["sig"]["inputs"][0][1])
            output = self.type(function["sig"]["output"])
            del self.names["'_"]
        return (f"{'const ' * function['header']['is_const']}fn {snake(path)}{angled(params)}"
                f"({', '.join(f'{name}: {type}' for name, type in inputs.items())})"
                f"{f' -> {output}' * (output != '()')} {'where ' * bool(where)}{', '.join(where)}"
                f"{{ {path}({', '.join(inputs)}) }}")

    def fields(self, kind: Json) -> tuple[dict[str, str], bool]:
        """The public fields of a struct or variant by name or number, and if there are no others."""
        kind, of = tagged(kind)
        ids = of if kind == "tuple" else of["fields"] if of else []
        is_whole = None not in ids if kind == "tuple" else not (of and of["has_stripped_fields"])
        fields = [self.item(id) for id in ids if id is not None]
        return {f["name"]: self.type(f["inner"]["struct_field"]) for f in fields}, is_whole

    def shape(self, path: str, item: Json, kind: Json, params: list[str]) -> Iterator[str]:
        """Reads each field, and makes a value if users may."""
        fields, is_whole = self.fields(kind)
        this = self.names["Self"]
        listed = "".join(f"{name}: {local(name)}," if name.isdigit() else f"{name}," for name in fields)
        if fields:
            checks = "".join(f"is::<{type}>({local(name)});" for name, type in fields.items())
            yield (f"fn read_{snake(path)}{angled(params)}(this: &{this})"
                   f"{{ if let {path} {{ {listed} .. }} = this {{ {checks} }} }}")
        if is_whole and "non_exhaustive" not in item["attrs"]:
            values = ", ".join(map(local, fields))
            made = {"tuple": f"({values})"}.get(tagged(kind)[0], f"{{ {listed} }}" * bool(fields))
            inputs = ", ".join(f"{local(name)}: {type}" for name, type in fields.items())
            yield f"fn make_{snake(path)}{angled(params)}({inputs}) -> {this} {{ {path}{made} }}"

    def variants(self, path: str, item: Json, params: list[str]) -> Iterator[str]:
        variants = [self.item(id) for id in item["inner"]["enum"]["variants"]]
        for variant in variants:
            kind = variant["inner"]["variant"]["kind"]
            yield from self.shape(f"{path}::{variant['name']}", variant, kind, params)
        is_open = "non_exhaustive" in item["attrs"]
        arms = " | ".join([f"{path}::{v['name']} {{ .. }}" for v in variants] + ["_"] * is_open)
        yield (f"fn match_{snake(path)}{angled(params)}(this: {self.names['Self']})"
               f"{{ match this {{ {arms} => {{}} }} }}")
        if not is_open and all(v["inner"]["variant"]["kind"] == "plain" for v in variants):
            for index, variant in enumerate(variants):
                yield f"const _: () = assert!({path}::{variant['name']} as u8 == {index});"

    def traits(self, path: str, impls: list[Json]) -> Iterator[str]:
        """Requires each trait: all in one `where`, but for those of generic implementations."""
        plain: dict[tuple[str, str], list[str]] = {}
        for index, impl in enumerate(impls):
            if impl["is_negative"] or self.origin(impl["trait"]["id"])[-1] in UNSTABLE_TRAITS:
                continue
            self.names = {param["name"]: "'static" for param in impl["generics"]["params"]
                          if "lifetime" in param["kind"]} | {"'_": "'static"}
            try:
                this = self.names["Self"] = self.type(impl["for"])
                types = [f"{item['name']} = {self.type(item['inner']['assoc_type']['type'])}"
                         for item in map(self.item, impl["items"]) if "assoc_type" in item["inner"]]
                bound = self.path(impl["trait"], types)
            except HiddenError as error:
                print(f"left out: a trait of {path}, which names {error}", file=sys.stderr)
                continue
            params, where = self.generics(impl["generics"])
            params = [param for param in params if param[0] != "'"]
            if not params:
                plain.setdefault(("serde" if "serde" in bound else "traits", this), []).append(bound)
                continue
            names = angled([param.split(":")[0] for param in params])
            yield (f"fn impl_{index}_of_{snake(path)}{angled(params)}() "
                   f"{'where ' * bool(where)}{', '.join(where)}"
                   f"{{ fn require{names}() where {this}: {bound} {{}} require::{names}(); }}")
        for group in sorted({group for group, _ in plain}):
            clauses = ", ".join(f"{this}: {' + '.join(sorted(of))}"
                                for (its_group, this), of in plain.items() if its_group == group)
            yield f"fn {group}_of_{snake(path)}() where {clauses} {{}}"

    def checks(self, path: str, item: Json) -> Iterator[str]:
        kind, inner = tagged(item["inner"])
        self.names = {}
        if kind == "function":
            yield self.function(path, inner)
            return
        if kind == "constant":
            yield f"const _: {self.type(inner['type'])} = {path};"
            return
        if kind == "use":
            defined = self.public[self.origin(inner["id"])]
            if self.doc["paths"][str(inner["id"])]["kind"] in ("struct", "enum"):
                yield f"fn same_{snake(path)}(this: {path}) -> {defined} {{ this }}"
            else:
                yield f"use {path} as _;"
            return
        if kind == "type_alias":
            params = [param["name"] for param in inner["generics"]["params"]]
            yield (f"fn same_{snake(path)}{angled(params)}(this: {path}{angled(params)})"
                   f" -> {self.type(inner['type'])} {{ this }}")
            return
        if kind == "trait":
            # Its implementations are checked with their types, and its methods by hand in `lib.rs`.
            yield f"use {path} as _;"
            return
        assert kind in ("struct", "enum"), f"{path}: teach this script about a {kind}"
        params = [param["name"] for param in inner["generics"]["params"]]
        self.names["Self"] = path + angled(params)
        if kind == "struct":
            yield from self.shape(path, item, inner["kind"], params)
        else:
            yield from self.variants(path, item, params)
        impls = [self.item(id)["inner"]["impl"] for id in inner["impls"]]
        for impl in (impl for impl in impls if not impl["trait"]):
            self.names["Self"] = self.type(impl["for"])
            outer = [param["name"] for param in impl["generics"]["params"]]
            for member in map(self.item, impl["items"]):
                name, (kind, inner) = f"{path}::{member['name']}", tagged(member["inner"])
                if kind == "function":
                    try:
                        yield self.function(name, inner, outer)
                    except HiddenError as error:
                        print(f"left out: {name}, which names {error}", file=sys.stderr)
                else:
                    yield f"const _: {self.type(inner['type'])} = {name};"
        yield from self.traits(path, [i for i in impls if i["trait"] and not i["blanket_impl"]])


def squeezed(code: str) -> str:
    """`code` without what a formatter may change."""
    return re.sub(r"[\s,]", "", code)


def main(folder: str, *files: str) -> None:
    crates = [Crate(file) for file in files]
    sources = Path(__file__).with_name("src").rglob("*.rs")
    frozen = squeezed("".join(file.read_text() for file in sources))
    Path(folder).mkdir(parents=True)
    for crate in crates:
        checks = (check for path, item in crate.items for check in crate.checks(path, item))
        text = "\n".join(check for check in checks if squeezed(check) not in frozen)
        if not text:
            continue
        names = [f"saolei_{c.name} as {c.name}" for c in crates if f"{c.name}::" in text]
        uses = "".join(f"use {name};\n" for name in names) + "\nuse crate::is;\n" * ("is::<" in text)
        head = f"//! `saolei-{crate.name}` {crate.doc['crate_version']}. Frozen: do not edit."
        Path(folder, f"{crate.name}.rs").write_text(f"{head}\n\n{uses}\n{text}\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
