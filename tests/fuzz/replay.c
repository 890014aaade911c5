// Runs a fuzz target on each file of a folder, in a build without libFuzzer.
#include "support.h"

#include "base/file.h"

#include <stdio.h>

int main(int argc, char **argv) {
    REQUIRE(argc == 2);
    FolderListing listing = folder_list(argv[1]);
    REQUIRE(listing.count > 0);
    for (int i = 0; i < listing.count; i++) {
        Path path = path_join(argv[1], listing.names[i]);
        Buffer input = {0};
        fprintf(stderr, "%s\n", path.text);
        REQUIRE(file_read(path.text, &input, &(Error){""}));
        LLVMFuzzerTestOneInput((const uint8_t *)input.data, input.size);
        buffer_free(&input);
    }
    folder_listing_free(&listing);
    return 0;
}
