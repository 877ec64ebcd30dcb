// Draws batches under a sun, with shadows, sky and fog. Lengths are metres, and y is up.
#ifndef HAWSER_SANDBOX_RENDERER_HPP
#define HAWSER_SANDBOX_RENDERER_HPP

#include "render/batch.hpp"

/// What a picture is taken from.
struct View {
    glm::vec3 eye, forward;
    float field;  ///< From the bottom of the picture to its top, in radians.
    int width, height;

    glm::mat4 to_screen() const;
};

/// The light that a level is seen in.
struct Daylight {
    glm::vec3 sun;  ///< Unit, toward it.
    float reach;    ///< The size of the level, which sets how far fog and shadows go.
};

/// Its OpenGL objects last as long as the context.
class Renderer {
  public:
    /// Without `fine`, edges are not smoothed and shadows are coarser.
    explicit Renderer(bool fine);

    /// Draws a picture of the view's size, and leaves it bound for more to be drawn over it.
    void draw(const View &view, const std::vector<Batch *> &batches, const Daylight &light);
    /// Stretches the picture over the window, and leaves that bound instead.
    void show(int window_width, int window_height) const;
    /// The picture as red, green and blue bytes, from the top row down.
    std::vector<uint8_t> read() const;

  private:
    void resize(int new_width, int new_height);
    void draw_shadows(const View &view, const std::vector<Batch *> &batches, const Daylight &light);
    void draw_material(Material material, const View &view, const std::vector<Batch *> &batches,
                       const Daylight &light) const;
    void draw_sky(const View &view, const Daylight &light) const;

    int samples, shadow_size;
    int width = 0, height = 0;
    unsigned material_programs[4] = {}, shadow_program, sky_program;
    unsigned empty_array = 0, shadow_maps = 0, shadow_frame = 0;
    unsigned scene_frame = 0, picture_frame = 0, scene_colour = 0, scene_depth = 0, picture = 0;
    glm::mat4 to_shadow[2] = {};
    glm::vec2 shadow_texel = {};
};

#endif
