#include "ui/tuning_file.hpp"

#include <unistd.h>

#include <cctype>
#include <cstring>

extern "C" {
#include "output/json_text.h"
#include "output/output_file.h"
#include "output/tuning_text.h"
}

namespace {

/// The header's name for a choice, such as HAWSER_HOLD_ZIP.
std::string constant_of(const hawser_field &field, uint32_t choice) {
    std::string name = std::string("hawser_") + field.name + "_" + field.choices[choice];
    for (char &letter : name) {
        letter = char(std::toupper(letter));
    }
    return name;
}

void write_c_value(FILE *out, const hawser_field &field, const char *place) {
    double number = 0;
    uint32_t whole = 0;
    if (field.type == HAWSER_FIELD_NUMBER) {
        std::memcpy(&number, place, sizeof number);
        json_text_number(out, "", number);
        return;
    }
    std::memcpy(&whole, place, sizeof whole);
    if (field.type == HAWSER_FIELD_CHOICE) {
        std::fputs(constant_of(field, whole).c_str(), out);
    } else {
        std::fprintf(out, field.type == HAWSER_FIELD_LAYERS ? "0x%08xu" : "%u", whole);
    }
}

void write_c(FILE *out, const hawser_tuning &tuning) {
    std::fputs(
        "#include <hawser/hawser.h>\n\n"
        "hawser_tuning saved_tuning(hawser_world *world) {\n"
        "    hawser_tuning tuning;\n"
        "    hawser_tuning_init(world, &tuning, sizeof tuning, HAWSER_PRESET_PENDULUM);\n",
        out);
    for (uint32_t i = 0; i < hawser_tuning_field_count(); i++) {
        hawser_field field;
        hawser_tuning_describe(i, &field, sizeof field);
        std::fprintf(out, "    tuning.%s = ", field.name);
        write_c_value(out, field, reinterpret_cast<const char *>(&tuning) + field.offset);
        std::fputs(";\n", out);
    }
    std::fputs("    return tuning;\n}\n", out);
}

/// A whole scene, which runs as it is and whose rider can be copied into another.
void write_json(FILE *out, const hawser_tuning &tuning) {
    std::fputs("{\n  \"format\": 1,\n  \"duration\": 1,\n  \"riders\": [{\n", out);
    std::fputs("    \"name\": \"player\",\n    \"tuning\": ", out);
    tuning_text_write(out, &tuning, "    ");
    std::fputs("\n  }]\n}\n", out);
}

std::string unused_name(const char *extension) {
    std::string name = std::string("tuning") + extension;
    for (int number = 2; access(name.c_str(), F_OK) == 0; number++) {
        name = "tuning-" + std::to_string(number) + extension;
    }
    return name;
}

}  // namespace

std::string save_tuning(const hawser_tuning &tuning, TuningFormat format) {
    std::string name = unused_name(format == TuningFormat::c ? ".c" : ".json");
    output_file file = {};
    problem why;
    bool saved = output_open(&file, name.c_str(), &why);
    if (saved) {
        (format == TuningFormat::c ? write_c : write_json)(file.stream, tuning);
        saved = output_finish(&file, &why) && output_commit(&file, &why);
    }
    output_discard(&file);
    return saved ? "Saved " + name : why.text;
}
