// The way in from C: runs the app, writes its screenshot, and turns exceptions into problems.
#include <stdexcept>

#include <stb_image_write.h>

#include "app.hpp"

namespace {

void write_bytes(void *stream, void *bytes, int size) {
    fwrite(bytes, 1, size_t(size), static_cast<FILE *>(stream));
}

bool save_png(const sandbox_options &options, const std::vector<uint8_t> &pixels, problem *why) {
    output_file file = {};
    bool saved = output_open(&file, options.screenshot, why) &&
                 (stbi_write_png_to_func(write_bytes, file.stream, options.width, options.height, 3,
                                         pixels.data(), 0) ||
                  problem_set(why, "%s: out of memory", options.screenshot)) &&
                 output_finish(&file, why) && output_commit(&file, why);
    output_discard(&file);
    return saved;
}

}  // namespace

bool sandbox_run(game **playing, const sandbox_options *options, problem *why) {
    try {
        App app(playing, *options);
        if (options->screenshot) {
            std::vector<uint8_t> pixels = app.photograph();
            app.end_recording();
            return save_png(*options, pixels, why);
        }
        app.play();
        app.end_recording();
        return true;
    } catch (const std::bad_alloc &) {
        return problem_set(why, "out of memory");
    } catch (const std::exception &failure) {
        return problem_set(why, "%s", failure.what());
    }
}
