"""An installed prefix, the .deb and the tarball each work far from the source tree."""

import shutil
import unittest

from builds import BUILD, BuildTest


class Install(BuildTest):
    def package(self, generator, pattern):
        self.command("cpack", "--config", f"{BUILD}/CPackConfig.cmake", "-G", generator, "-B", ".")
        (package,) = self.scratch.glob(pattern)
        return package

    def test_a_prefix_can_be_moved_and_linked_to(self):
        self.command("cmake", "--install", BUILD, "--prefix", self.scratch / "prefix")
        moved = (self.scratch / "prefix").rename(self.scratch / "moved here")
        self.assertEqual([path for path in moved.rglob("*") if path.is_symlink()], [])
        (self.scratch / "link").symlink_to(moved / "bin/corbel")
        self.expect_working_engine(self.scratch / "link")

        shutil.rmtree(moved / "share")
        result = self.corbel("--headless", "--ticks", 1, program=moved / "bin/corbel", status=1)
        self.assertIn("installation is incomplete", result.stderr)

    @unittest.skipUnless(shutil.which("dpkg-shlibdeps"), "needs Debian's dpkg-dev")
    def test_the_deb_names_its_libraries_and_runs(self):
        package = self.package("DEB", "corbel_*.deb")
        depends = self.command("dpkg-deb", "--field", package, "Depends")
        self.assertIn("libsdl2", depends)
        self.assertIn("libcjson", depends)
        self.command("dpkg-deb", "--extract", package, "root")
        self.expect_working_engine(self.scratch / "root/usr/bin/corbel")

    def test_the_tarball_runs(self):
        shutil.unpack_archive(self.package("TGZ", "corbel-*.tar.gz"), self.scratch / "root")
        (program,) = self.scratch.glob("root/*/bin/corbel")
        self.expect_working_engine(program)
