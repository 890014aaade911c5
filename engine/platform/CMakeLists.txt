pkg_check_modules(sdl REQUIRED IMPORTED_TARGET GLOBAL sdl2>=2.0.18)
corbel_layer(platform PUBLIC corbel_os corbel_input corbel_gfx corbel_audio PRIVATE PkgConfig::sdl)
