"""What the rows share: running programs, and the figures that they yield."""

import json
import operator
import os
import resource
import shutil
import statistics
import subprocess
from dataclasses import dataclass
from pathlib import Path

SOURCES = Path(__file__).resolve().parent
DEMO = SOURCES.parents[1] / "content/demo"
PATIENCE = 300  # seconds
MS, MIB = 1e6, 1 << 20


class Failure(Exception):
    """A workload did not run, or did the wrong work."""


@dataclass
class Figure:
    """One line of the table. A target bounds the ratio, or Corbel's value if there is no other."""

    name: str
    unit: str
    corbel: float
    against: str = ""
    other: float = None
    ratio: float = None
    target: str = ""  # such as ">= 25"
    checksums: tuple = ()

    @property
    def met(self):
        value = self.ratio if self.against else self.corbel
        if not self.target or value is None:
            return None
        sign, bound = self.target.split()
        return {">=": operator.ge, ">": operator.gt, "<=": operator.le}[sign](value, float(bound))


def versus(name, unit, corbel, peer, other, target="", checksums=()):
    """How many times better than a peer; `other` is None if the peer is missing."""
    return Figure(name, unit, corbel, peer, other, other and other / corbel, target, checksums)


def growth(name, unit, large, what, small, target="<= 1.5", checksums=()):
    """How many times dearer than Corbel's own smaller case."""
    return Figure(name, unit, large, what, small, large / small, target, checksums)


def median(runs, value):
    """The median of a key, or a function, over some runs; None if there are none."""
    read = value if callable(value) else operator.itemgetter(value)
    return statistics.median(map(read, runs)) if runs else None


def checksum(runs):
    """The one checksum that all of the runs printed."""
    found = {run["checksum"] for run in runs}
    if len(found) > 1:
        raise Failure(f"runs that should agree gave the checksums {sorted(found)}")
    return found.pop() if found else None


class Bench:
    def __init__(self, build, scratch, rounds, with_peers):
        self.build, self.scratch, self.rounds = Path(build).resolve(), Path(scratch), rounds
        self.with_peers = with_peers
        self.skipped = set()
        self.corbel = self.build / "bin/corbel"
        self.env = dict(os.environ, SDL_AUDIODRIVER="dummy", ALSOFT_DRIVERS="null")
        for name in ("HOME", "TMPDIR", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"):
            self.env[name] = str(scratch)

    def has(self, program):
        found = self.with_peers and shutil.which(program)
        if not found:
            self.skipped.add(program)
        return bool(found)

    def folder(self, name, source=None, files=None):
        """A fresh scratch folder: a copy of `source`, with `files` written over it."""
        folder = self.scratch / name
        shutil.rmtree(folder, ignore_errors=True)
        if source:
            shutil.copytree(source, folder)
        for path, text in (files or {}).items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_text(text)
        return folder

    def output(self, *command, cwd=None):
        command = [str(word) for word in command]
        result = subprocess.run(command, env=self.env, cwd=cwd or self.scratch, text=True,
                                capture_output=True, timeout=PATIENCE)
        if result.returncode != 0:
            said = result.stdout[-500:] + result.stderr[-2000:]
            raise Failure(f"{' '.join(command)} failed:\n{said}")
        return result.stdout

    def cpu_seconds(self, *command):
        """The CPU time of a whole process, and its output."""
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        output = self.output(*command)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, output

    def run(self, *command, cwd=None):
        """The JSON line that a program prints, with its `checksum` line if it has one."""
        result = {}
        for line in self.output(*command, cwd=cwd).splitlines():
            if line.startswith("checksum "):
                result["checksum"] = line.split(maxsplit=1)[1]
            elif line.startswith("{"):
                result.update(json.loads(line))
        return result

    def play(self, game, *flags):
        return self.run(self.build / "bin/bench_play", game, *flags)

    def in_turns(self, *jobs, rounds=None):
        """Runs the jobs in turn, so that a busy spell slows all alike. Returns each one's runs,
        which are none for a job that is not a function."""
        results = [[] for _ in jobs]
        for _ in range(min(self.rounds, rounds or self.rounds)):
            for job, runs in zip(jobs, results):
                if job:
                    runs.append(job())
        return results
