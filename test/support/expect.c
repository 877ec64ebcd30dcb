#include "support/expect.h"

void expect_between(double value, double least, double most, const char *text, const char *file,
                    int line) {
    if (!(value >= least && value <= most)) {
        print_error("%s is %.12g, not from %.12g to %.12g\n", text, value, least, most);
        _fail(file, line);
    }
}

void expect_status(hawser_status status, hawser_status wanted, const char *text, const char *file,
                   int line) {
    if (status != wanted) {
        print_error("%s gave status %d, not %d\n", text, status, wanted);
        _fail(file, line);
    }
}
