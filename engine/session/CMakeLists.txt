pkg_check_modules(zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)
corbel_layer(session PUBLIC corbel_script PRIVATE PkgConfig::zstd)
target_compile_definitions(corbel_session PUBLIC CORBEL_VERSION="${PROJECT_VERSION}")
