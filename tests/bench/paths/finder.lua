return corbel.nav.path
