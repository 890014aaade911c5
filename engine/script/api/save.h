// For the other topics that keep a file for the player.
#pragma once

#include "script/host.h"
#include "store/writer.h"

// NULL if this run writes no files.
StoreWriter *script_store_writer(const Script *script);
