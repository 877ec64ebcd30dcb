// Prints the report, where there is a C library. In WebAssembly, main.mjs does.
#include <stdio.h>

#include "play.h"

int main(void) { return fputs(bits_report(), stdout) == EOF; }
