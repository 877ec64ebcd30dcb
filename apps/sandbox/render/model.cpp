#include "render/model.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

#include <glm/geometric.hpp>

using glm::vec2;
using glm::vec3;

namespace {

constexpr float full_turn = 6.2831853F;
/// Faces whose normals agree this well are one smooth surface: cos 40°.
constexpr float smooth_cosine = 0.766F;
/// Smoothing is quadratic in the faces at one point. With more than this they stay flat.
constexpr size_t most_faces_at_point = 64;
/// The distance given for an edge that is not sharp, in metres: more than any line is wide.
constexpr float no_edge = 1e3F;

size_t next_corner(size_t corner) { return corner - corner % 3 + (corner + 1) % 3; }

/// Blends the normals of corners that share a point, and unmarks the smooth edges that leave it.
void smooth_point(const std::vector<vec3> &faces, const size_t *group, size_t count, Model &model) {
    for (size_t i = 0; i < count; i++) {
        size_t corner = group[i];
        vec3 own = faces[corner / 3];
        vec3 far_end = model[next_corner(corner)].position;
        vec3 sum(0);
        for (size_t j = 0; j < count; j++) {
            size_t other = group[j];
            float agreement = glm::dot(own, faces[other / 3]);
            if (std::abs(agreement) < smooth_cosine) {
                continue;
            }
            sum += faces[other / 3] * agreement;
            if (other != corner && (model[next_corner(other)].position == far_end ||
                                    model[next_corner(next_corner(other))].position == far_end)) {
                for (size_t k = corner - corner % 3; k < corner - corner % 3 + 3; k++) {
                    model[k].marks[int((corner + 2) % 3)] = no_edge;
                }
            }
        }
        model[corner].normal = glm::normalize(sum);
    }
}

void smooth(const std::vector<vec3> &faces, Model &model) {
    std::vector<size_t> order(model.size());
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(), [&](size_t first, size_t second) {
        const vec3 &a = model[first].position, &b = model[second].position;
        return std::tie(a.x, a.y, a.z) < std::tie(b.x, b.y, b.z);
    });
    for (size_t start = 0, end = 0; start < order.size(); start = end) {
        while (end < order.size() && model[order[end]].position == model[order[start]].position) {
            end++;
        }
        if (end - start <= most_faces_at_point) {
            smooth_point(faces, &order[start], end - start, model);
        }
    }
}

vec2 on_circle(int step, int steps) {
    float angle = full_turn * float(step % steps) / float(steps);
    return {std::cos(angle), std::sin(angle)};
}

/// Covers a grid with triangles. `place` takes a column and a row.
template <typename Place>
Model grid_model(int columns, int rows, Place place) {
    std::vector<vec3> corners;
    for (int x = 0; x < columns; x++) {
        for (int y = 0; y < rows; y++) {
            corners.insert(corners.end(), {place(x, y), place(x, y + 1), place(x + 1, y + 1),
                                           place(x, y), place(x + 1, y + 1), place(x + 1, y)});
        }
    }
    return model_of_triangles(corners);
}

/// Turns a profile of radii and heights round y.
Model turned_model(int sides, const std::vector<vec2> &profile) {
    return grid_model(sides, int(profile.size()) - 1, [&](int side, int row) {
        vec2 across = on_circle(side, sides) * profile[size_t(row)].x;
        return vec3(across.x, profile[size_t(row)].y, across.y);
    });
}

}  // namespace

Colour blend(Colour from, Colour to, float share) {
    auto mix = [&](float a, float b) { return uint8_t(a + (b - a) * std::clamp(share, 0.F, 1.F)); };
    return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue), from.extra};
}

Model model_of_triangles(const std::vector<vec3> &corners) {
    Model model;
    std::vector<vec3> faces;
    model.reserve(corners.size());
    for (size_t first = 0; first + 2 < corners.size(); first += 3) {
        const vec3 *corner = &corners[first];
        vec3 normal = glm::cross(corner[1] - corner[0], corner[2] - corner[0]);
        float twice_area = glm::length(normal);
        if (!std::isnormal(twice_area)) {
            continue;
        }
        faces.push_back(normal / twice_area);
        for (int i = 0; i < 3; i++) {
            vec3 marks(0);
            marks[i] = twice_area / glm::distance(corner[(i + 1) % 3], corner[(i + 2) % 3]);
            model.push_back({corner[i], faces.back(), marks, rgb(0xffffff)});
        }
    }
    smooth(faces, model);
    return model;
}

Model box_model() {
    return grid_model(4, 3, [](int side, int row) {
        const vec2 square[] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
        vec2 across = row == 0 || row == 3 ? vec2(0) : square[side % 4];
        return vec3(across.x, row < 2 ? -1 : 1, across.y);
    });
}

Model ball_model(int sides) {
    std::vector<vec2> profile = {{0, -1}};
    for (int row = 1; row < sides / 2; row++) {
        profile.emplace_back(on_circle(row, sides).y, -on_circle(row, sides).x);
    }
    profile.emplace_back(0, 1);
    return turned_model(sides, profile);
}

Model rod_model(int sides) { return turned_model(sides, {{0, -1}, {1, -1}, {1, 1}, {0, 1}}); }

Model cone_model(int sides) { return turned_model(sides, {{0, -1}, {1, -1}, {0, 1}}); }

Model ring_model(int sides, int tube_sides, float tube_radius, float straight) {
    return grid_model(sides, tube_sides, [&](int side, int row) {
        vec2 tube = on_circle(row, tube_sides) * tube_radius;
        vec2 across = on_circle(2 * side + 1, 2 * sides) * (1 + tube.x);
        return vec3(across.x, tube.y, across.y + std::copysign(straight, across.y));
    });
}

Model beam_model(int sides) {
    Model model = turned_model(sides, {{1, 0}, {1, 0.3F}, {1, 1}});
    for (Vertex &vertex : model) {
        float left = 1 - vertex.position.y;
        vertex.colour.extra = uint8_t(255 * left * left * left);
    }
    return model;
}
