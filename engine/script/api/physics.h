// What the bindings of bodies and of queries share.
#pragma once

#include "script/api/entity.h"
#include "script/bind.h"

// The bits of a layer's name or of a list of names; `fallback` stands in for nil.
uint32_t bind_layers(lua_State *L, int index, uint32_t fallback);
