"""Saves the sheets of the demo's characters and its interface."""

from pathlib import Path

import interface
import keeper
import people
import spells


def save(folder: Path) -> None:
    interface.build().save(folder, "interface")
    keeper.build().save(folder, "keeper")
    spells.build().save(folder, "spells")
    people.build().save(folder, "porter")
    people.portraits().save(folder, "portraits")
