// Counts every request to the C heap, including those that libraries make.
#pragma once

long allocations_so_far(void);
