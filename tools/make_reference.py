#!/usr/bin/env python3
"""Writes docs/reference.md from the annotations in scripts/api."""

import re
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
REFERENCE = ROOT / "docs/reference.md"
NATIVE = ROOT / "scripts/api/native.lua"  # private, and declared only for the type checker
HEADING = """# API reference

`tools/make_reference.py` writes this page from the annotations in `scripts/api`, which also give
editors their completion. A `?` marks a field or an argument that may be left out, or a result that
may be nil. A name marked "Edition 0.2" needs [that edition](editions.md), and defaults are those of 0.2.
"""
FIRST = ["corbel", "corbel.GameDef", "corbel.Game", "corbel.Room", "corbel.Kind", "corbel.Entity"]


@dataclass
class Section:
    """A table of functions, a class or an alias."""

    name: str
    about: str = ""
    parent: str = ""
    fields: list = field(default_factory=list)  # of (name, type, text)
    functions: dict = field(default_factory=dict)  # name: (signature, text)


def split_type(text):
    """A type ends at the first space outside brackets that follows no ':', ',' or '|'."""
    depth = 0
    for at, letter in enumerate(text):
        depth += (letter in "({<[") - (letter in ")}>]")
        if letter == " " and depth == 0 and text[at - 1] not in ":,|":
            return text[:at], text[at + 1 :]
    return text, ""


def tagged(block, tag):
    return [line[len(tag) + 2 :] for line in block if line.startswith(f"@{tag} ")]


def prose(block):
    return " ".join(line for line in block if not line.startswith(("@", "|")))


def describe_result(line):
    kind, name = split_type(line)
    return f"{name}: {kind}" if name else kind


def describe_function(block, name):
    """The comment's prose says everything, and its tags give only the signature."""
    parameters = [line.replace(" ", ": ", 1) for line in tagged(block, "param")]
    results = tagged(block, "return")
    signature = f"{name}({', '.join(parameters)})"
    if len(results) == 1:
        signature += ": " + split_type(results[0])[0]
    elif results:
        signature += f": ({', '.join(map(describe_result, results))})"
    overloads = [re.sub(r"^fun\((self: [\w.]+, )?", name + "(", x) for x in tagged(block, "overload")]
    return signature, " ".join([prose(block), *(f"It can also be called as `{x}`." for x in overloads)])


def read_file(path, section):
    text = path.read_text()
    module = re.match(r"---@meta (\S+)", text)
    owners = {}  # a variable of this file: its section
    for comment, code in re.findall(r"((?:^---.*\n)*)(^(?!--).*)?\n?", text, re.M):
        block = [line[3:].strip() for line in comment.splitlines()]
        current = None
        for line in block:
            if match := re.match(r"@class (?:\(\w+\) )?([\w.]+)(?:: (.*))?", line):
                current = section(match[1])
                current.parent = match[2] or current.parent
            elif match := re.match(r"@alias (\S+) ?(.*)", line):
                current = section(match[1])
                current.parent = "= " + match[2] + "".join(x for x in block if x.startswith("|"))
            elif match := re.match(r"@field (\S+) (.*)", line):
                current.fields.append((match[1], *split_type(match[2])))
        if match := re.match(r"(local )?([\w.]+) = \{\}", code):
            if not match[1]:
                current = section(match[2])
            elif module and not current:
                current = section(module[1])
            owners[match[2]] = current
        if current and prose(block):
            current.about = current.about or prose(block)
        if match := re.match(r"function ([\w.]+)([.:])(\w+)\(", code):
            owner = owners.get(match[1]) or section(match[1])
            owner.functions[match[3]] = describe_function(block, match[2].strip(".") + match[3])


def read_api():
    sections = {}
    for path in sorted((ROOT / "scripts/api").rglob("*.lua"), key=lambda p: (p.stem != "core", p)):
        if path != NATIVE:
            read_file(path, lambda name: sections.setdefault(name, Section(name)))
    return {name: each for name, each in sections.items() if each.fields or each.functions or each.parent}


def table(headings, rows):
    lines = [headings, ["---"] * len(headings), *rows]
    return "".join("| " + " | ".join(c.replace("|", "\\|") for c in line) + " |\n" for line in lines)


def link(name):
    return f"[{name}](#{name.replace('.', '').lower()})"


def render_section(section):
    parent = section.parent
    if parent.startswith("="):
        origin = f"Its type is `{parent[2:]}`."
    else:
        origin = parent and f"It also has everything in {link(parent)}."
    parts = [f"## {section.name}\n", *(text + "\n" for text in (section.about, origin) if text)]
    fields = [(f"`{n}`", f"`{kind}`", text) for n, kind, text in section.fields if n != "[string]"]
    if fields:
        parts.append(table(["Field", "Type", "Meaning"], fields))
    if section.functions:
        rows = [(f"`{signature}`", text) for signature, text in section.functions.values()]
        parts.append(table(["Function", "What it does"], rows))
    return "\n".join(parts)


def render():
    def order(section):
        rank = FIRST.index(section.name) if section.name in FIRST else len(FIRST)
        return rank, not section.functions, section.name.lower()

    sections = sorted(read_api().values(), key=order)
    links = ", ".join(link(s.name) for s in sections if s.functions or s.name in FIRST)
    return "\n".join([HEADING, links + "\n", *map(render_section, sections)])


if __name__ == "__main__":
    REFERENCE.write_text(render())
