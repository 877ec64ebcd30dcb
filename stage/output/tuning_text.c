// A tuning as the JSON that scenes take.
#include "output/tuning_text.h"

#include "output/json_text.h"

static void write_layers(FILE *out, uint32_t layers) {
    if (layers == UINT32_MAX) {
        fputs("\"all\"", out);
        return;
    }
    const char *before = "";
    fputc('[', out);
    for (int layer = 0; layer < 32; layer++) {
        if (layers >> layer & 1) {
            json_text_number(out, before, layer);
            before = ", ";
        }
    }
    fputc(']', out);
}

static void write_value(FILE *out, const hawser_field *field, const void *value) {
    switch (field->type) {
    case HAWSER_FIELD_NUMBER:
        json_text_number(out, "", *(const double *)value);
        break;
    case HAWSER_FIELD_SWITCH:
        fputs(*(const int32_t *)value ? "true" : "false", out);
        break;
    case HAWSER_FIELD_CHOICE:
        json_text_string(out, "", field->choices[*(const int32_t *)value]);
        break;
    case HAWSER_FIELD_COUNT:
        json_text_number(out, "", *(const uint32_t *)value);
        break;
    default:
        write_layers(out, *(const uint32_t *)value);
        break;
    }
}

void tuning_text_write(FILE *out, const hawser_tuning *tuning, const char *indent) {
    for (uint32_t i = 0; i < hawser_tuning_field_count(); i++) {
        hawser_field field;
        hawser_tuning_describe(i, &field, sizeof field);
        fprintf(out, "%s\n%s  \"%s\": ", i ? "," : "{", indent, field.name);
        write_value(out, &field, (const char *)tuning + field.offset);
    }
    fprintf(out, "\n%s}", indent);
}
