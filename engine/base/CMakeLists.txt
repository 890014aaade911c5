corbel_layer(base PUBLIC corbel_os PkgConfig::cjson m)
