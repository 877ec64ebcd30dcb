// Triangles ready to draw: smooth where a surface is round, and with its sharp edges marked.
#ifndef HAWSER_SANDBOX_MODEL_HPP
#define HAWSER_SANDBOX_MODEL_HPP

#include <cstdint>
#include <vector>

#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>

/// In sRGB. The fourth byte is a surface's hawser_surface, and a glow's opacity.
struct Colour {
    uint8_t red, green, blue, extra;
};

constexpr Colour rgb(uint32_t hex, uint8_t extra = 255) {
    return {uint8_t(hex >> 16), uint8_t(hex >> 8), uint8_t(hex), extra};
}
Colour blend(Colour from, Colour to, float share);

struct Vertex {
    glm::vec3 position;
    glm::vec3 normal;
    /// On a solid, the distance to each of its triangle's sharp edges. On a rope, the texture
    /// coordinates and the radius.
    glm::vec3 marks;
    Colour colour;
};

/// Three vertices for each triangle.
using Model = std::vector<Vertex>;

/// A white model of triangles, which may be unwelded and wound either way.
Model model_of_triangles(const std::vector<glm::vec3> &corners);

/// These span from -1 to 1 on each axis, and stand along y.
Model box_model();
Model ball_model(int sides);
Model rod_model(int sides);
Model cone_model(int sides);
/// A ring of radius 1 round y, drawn out by `straight` each way along z.
Model ring_model(int sides, int tube_sides, float tube_radius, float straight);
/// An open tube from y = 0 to 1, which fades upward.
Model beam_model(int sides);

#endif
