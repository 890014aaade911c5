// Counts every request to the C heap, including those that libraries make, and the engine's own
// mappings.
#pragma once

long allocations_so_far(void);
