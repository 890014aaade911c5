"""The Linux player, which must start on any distribution with glibc 2.17."""

import os
import re
import shutil
import subprocess
import unittest
from pathlib import Path

import golden
from one_game import CORBEL, HERE, OneGame, run_in_game_folder

PLAYER = CORBEL.parents[1] / "share/corbel/players/linux/corbel-player"
CACHE = Path(os.environ.get("CORBEL_CACHE", HERE.parents[1] / "build/cache"))
OLD_GLIBC = CACHE / "linux/toolchain/x86_64-conda-linux-gnu/sysroot/lib64"


def program_of(pack):
    return pack / (pack / "data/name").read_text()


class Linux(OneGame, unittest.TestCase):
    system = "linux"

    def launch(self, pack, flags, outputs):
        return run_in_game_folder([program_of(pack), *flags], pack, outputs)

    def template(self):
        return shutil.copytree(golden.HERE / "games/template", self.scratch / "template")

    def test_it_links_only_to_glibc_2_17(self):
        headers = subprocess.check_output(["objdump", "--private-headers", PLAYER], text=True)
        glibc = {"libc.so.6", "libm.so.6", "libdl.so.2", "libpthread.so.0", "librt.so.1"}
        self.assertLessEqual(set(re.findall(r"NEEDED +(\S+)", headers)), glibc)
        self.assertLessEqual(max(map(int, re.findall(r"GLIBC_2\.(\d+)", headers))), 17)
        self.assertNotRegex(headers, "RPATH|RUNPATH")

    def test_it_plays_on_glibc_2_17(self):
        game = self.template()
        pack = self.pack(game)
        loader = OLD_GLIBC / "ld-linux-x86-64.so.2"
        patch = ["patchelf", "--set-interpreter", loader, "--force-rpath", "--set-rpath", OLD_GLIBC]
        subprocess.run([*patch, program_of(pack)], check=True)
        flags = ["--headless", "--ticks", "60", "--trace", "-"]
        self.expect_same_lines(self.launch(pack, flags, [])[0], golden.play(CORBEL, game, flags))

    def test_sdl_kept_its_drivers(self):
        program = PLAYER.read_bytes()
        for library in ("X11", "Xi", "wayland-client", "GL", "asound", "pulse-simple", "udev"):
            self.assertTrue(f"lib{library}.so.".encode() in program, library)

    def test_it_opens_a_window_and_sound(self):
        (self.scratch / ".asoundrc").write_text("pcm.!default { type null }")
        environment = dict(
            os.environ, HOME=str(self.scratch), SDL_VIDEODRIVER="x11", SDL_AUDIODRIVER="alsa"
        )
        command = ["xvfb-run", "-a", program_of(self.pack(self.template())), "--ticks", "20"]
        done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
        self.assertEqual((done.returncode, done.stderr), (0, ""))

    def test_the_deb_carries_it(self):
        cpack = ["cpack", "--config", CORBEL.parents[1] / "CPackConfig.cmake", "-G", "DEB"]
        subprocess.run([*cpack, "-B", self.scratch], check=True, capture_output=True)
        (package,) = self.scratch.glob("*.deb")
        listing = subprocess.check_output(["dpkg-deb", "--contents", package], text=True)
        self.assertIn("/usr/share/corbel/players/linux/corbel-player\n", listing)

    def test_a_plain_pack_and_an_installed_prefix_ship_it(self):
        prefix = self.scratch / "prefix"
        install = ["cmake", "--install", CORBEL.parents[1], "--prefix", prefix]
        subprocess.run(install, check=True, capture_output=True)
        pack = [prefix / "bin/corbel", "pack", self.template(), self.scratch / "out"]
        subprocess.run(pack, check=True, capture_output=True)
        self.assertTrue(program_of(self.scratch / "out").read_bytes() == PLAYER.read_bytes())
