corbel_layer(base PUBLIC PkgConfig::cjson m)
