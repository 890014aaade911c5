pkg_check_modules(map_formats REQUIRED IMPORTED_TARGET GLOBAL expat zlib libzstd)
corbel_layer(level PUBLIC corbel_base corbel_physics corbel_gfx PRIVATE PkgConfig::map_formats)
