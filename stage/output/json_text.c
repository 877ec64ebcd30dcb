// Writes JSON values straight to a stream: a trace is too long to build as a tree, and jansson
// would write 0.1 with 17 digits.
#include "output/json_text.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

void json_text_number(FILE *out, const char *before, double number) {
    fputs(before, out);
    if (number == 0 || !isfinite(number)) {
        fputs(number == 0 ? "0" : "null", out);
        return;
    }
    char text[32];
    for (int digits = DBL_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, number);
        if (digits == DBL_DECIMAL_DIG || strtod(text, NULL) == number) {
            break;
        }
    }
    fputs(text, out);
}

void json_text_vector(FILE *out, const char *before, hawser_vec3 vector) {
    fputs(before, out);
    json_text_number(out, "[", vector.x);
    json_text_number(out, ",", vector.y);
    json_text_number(out, ",", vector.z);
    fputc(']', out);
}

void json_text_string(FILE *out, const char *before, const char *text) {
    fputs(before, out);
    fputc('"', out);
    for (const unsigned char *c = (const unsigned char *)text; *c; c++) {
        if (*c == '"' || *c == '\\') {
            fprintf(out, "\\%c", *c);
        } else if (*c < ' ') {
            fprintf(out, "\\u%04x", *c);
        } else {
            fputc(*c, out);
        }
    }
    fputc('"', out);
}
