// A model on the graphics card, and the places where it is drawn in this frame.
#ifndef HAWSER_SANDBOX_BATCH_HPP
#define HAWSER_SANDBOX_BATCH_HPP

#include "render/model.hpp"

/// How a batch is shaded.
enum class Material {
    surface,  ///< Lit, and patterned by its hawser_surface.
    plain,    ///< Lit.
    rope,     ///< Lit, braided, and never thinner than a pixel.
    glow,     ///< Unlit and see-through. It casts no shadow.
};

class Batch {
  public:
    Batch(Material shading, const Model &model);
    ~Batch();
    Batch(const Batch &) = delete;
    Batch &operator=(const Batch &) = delete;

    void set_model(const Model &model);
    /// Draws the model once more in this frame, with its colours multiplied by `tint`.
    void add(const glm::mat4 &place, Colour tint = rgb(0xffffff));
    /// Sends what was added to the card, for draw(), and starts the next frame's list.
    void upload();
    void draw() const;

    const Material material;

  private:
    struct Instance {
        glm::vec3 columns[4];
        Colour tint;
    };
    std::vector<Instance> instances;
    unsigned array = 0, vertex_buffer = 0, instance_buffer = 0;
    int vertex_count = 0, instance_count = 0;
};

#endif
