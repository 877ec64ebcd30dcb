// The bytes of a match's messages, which are far quicker to try without a server and a
// client. Whatever is read can be written again, and reads back the same.
#include <string.h>

#include "libfuzzer.h"
#include "net/socket.h"
#include "support/expect.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static message read;
    static uint8_t first[NET_MOST_BYTES], second[NET_MOST_BYTES];
    (void)socket_admits(data, size);
    if (size <= NET_MOST_BYTES && message_read(&read, data, size)) {
        size_t written = message_write(&read, first, sizeof first);
        assert_in_range(written, 1, size);
        assert_true(message_read(&read, first, written));
        assert_int_equal(message_write(&read, second, sizeof second), written);
        assert_memory_equal(first, second, written);
    }
    return 0;
}
