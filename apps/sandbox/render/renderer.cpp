#include "render/renderer.hpp"

#include <algorithm>
#include <stdexcept>

#include <epoxy/gl.h>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include "render/shaders.hpp"

using glm::mat4;
using glm::vec3;

namespace {

const vec3 up(0, 1, 0);
/// In metres. The camera keeps further than this from walls.
constexpr float near_plane = 0.1F;
/// Half the side of the sharp shadow map, in metres. A second one covers the level.
constexpr float near_shadow_reach = 24;

void draw_all(const std::vector<Batch *> &batches, Material material) {
    for (const Batch *batch : batches) {
        if (batch->material == material) {
            batch->draw();
        }
    }
}

void use(GLuint program, const mat4 &to_screen, vec3 sun) {
    glUseProgram(program);
    glUniformMatrix4fv(glGetUniformLocation(program, "to_screen"), 1, GL_FALSE, &to_screen[0].x);
    glUniform3fv(glGetUniformLocation(program, "sun"), 1, &sun.x);
}

void store(GLuint buffer, GLenum attachment, int samples, int width, int height) {
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(
        GL_RENDERBUFFER, samples,
        attachment == GL_DEPTH_ATTACHMENT ? GL_DEPTH_COMPONENT24 : GL_RGBA8, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw std::runtime_error("OpenGL cannot draw a picture this large; try a smaller --size");
    }
}

void copy(GLuint from, glm::ivec2 from_size, GLuint to, glm::ivec2 to_size) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, from_size.x, from_size.y, 0, 0, to_size.x, to_size.y,
                      GL_COLOR_BUFFER_BIT, from_size == to_size ? GL_NEAREST : GL_LINEAR);
    glBindFramebuffer(GL_FRAMEBUFFER, to);
}

}  // namespace

mat4 View::to_screen() const {
    return glm::infinitePerspective(field, float(width) / float(height), near_plane) *
           glm::lookAt(vec3(0), forward, up) * glm::translate(mat4(1), -eye);
}

Renderer::Renderer(bool fine)
    : samples(fine ? 4 : 0),
      shadow_size(fine ? 2048 : 1024),
      shadow_program(make_shadow_program()),
      sky_program(make_sky_program()) {
    for (int i = 0; i < 4; i++) {
        material_programs[i] = make_material_program(Material(i));
    }
    glGenVertexArrays(1, &empty_array);
    for (GLuint *frame : {&shadow_frame, &scene_frame, &picture_frame}) {
        glGenFramebuffers(1, frame);
    }
    for (GLuint *buffer : {&scene_colour, &scene_depth, &picture}) {
        glGenRenderbuffers(1, buffer);
    }
    glGenTextures(1, &shadow_maps);
    glBindTexture(GL_TEXTURE_2D_ARRAY, shadow_maps);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_DEPTH_COMPONENT24, shadow_size, shadow_size, 2, 0,
                 GL_DEPTH_COMPONENT, GL_FLOAT, nullptr);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glBindFramebuffer(GL_FRAMEBUFFER, shadow_frame);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
}

void Renderer::resize(int new_width, int new_height) {
    if (new_width == width && new_height == height) {
        return;
    }
    width = new_width;
    height = new_height;
    glBindFramebuffer(GL_FRAMEBUFFER, scene_frame);
    store(scene_colour, GL_COLOR_ATTACHMENT0, samples, width, height);
    store(scene_depth, GL_DEPTH_ATTACHMENT, samples, width, height);
    glBindFramebuffer(GL_FRAMEBUFFER, picture_frame);
    store(picture, GL_COLOR_ATTACHMENT0, 0, width, height);
}

void Renderer::draw_shadows(const View &view, const std::vector<Batch *> &batches,
                            const Daylight &light) {
    glBindFramebuffer(GL_FRAMEBUFFER, shadow_frame);
    glViewport(0, 0, shadow_size, shadow_size);
    glEnable(GL_DEPTH_CLAMP);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1.5F, 8);
    mat4 to_sun = glm::lookAt(vec3(0), -light.sun, up);
    float far_reach = std::clamp(0.7F * light.reach, 3 * near_shadow_reach, 300.F);
    for (int map = 0; map < 2; map++) {
        float half = map == 0 ? near_shadow_reach : far_reach;
        shadow_texel[map] = 2 * half / float(shadow_size);
        // Moving by whole texels keeps the shadows' edges from crawling.
        vec3 centre = to_sun * glm::vec4(view.eye + view.forward * half * 0.7F, 1);
        centre = glm::round(centre / shadow_texel[map]) * shadow_texel[map];
        to_shadow[map] = glm::ortho(-half, half, -half, half, -4 * far_reach, 4 * far_reach) *
                         glm::translate(mat4(1), -centre) * to_sun;
        glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, shadow_maps, 0, map);
        glClear(GL_DEPTH_BUFFER_BIT);
        use(shadow_program, to_shadow[map], light.sun);
        draw_all(batches, Material::surface);
        draw_all(batches, Material::plain);
        if (map == 0) {
            draw_all(batches, Material::rope);
        }
    }
    glDisable(GL_POLYGON_OFFSET_FILL);
    glDisable(GL_DEPTH_CLAMP);
}

void Renderer::draw_material(Material material, const View &view,
                             const std::vector<Batch *> &batches, const Daylight &light) const {
    GLuint program = material_programs[int(material)];
    auto at = [&](const char *name) { return glGetUniformLocation(program, name); };
    use(program, view.to_screen(), light.sun);
    glUniform3fv(at("eye"), 1, &view.eye.x);
    glUniformMatrix4fv(at("to_shadow"), 2, GL_FALSE, &to_shadow[0][0].x);
    glUniform2fv(at("shadow_texel"), 1, &shadow_texel.x);
    glUniform1f(at("fog_distance"), std::max(260.F, 1.5F * light.reach));
    glUniform1f(at("pixel_angle"), view.field / float(view.height));
    draw_all(batches, material);
}

void Renderer::draw_sky(const View &view, const Daylight &light) const {
    View centred = view;
    centred.eye = vec3(0);
    use(sky_program, centred.to_screen(), light.sun);
    glBindVertexArray(empty_array);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void Renderer::draw(const View &view, const std::vector<Batch *> &batches, const Daylight &light) {
    resize(view.width, view.height);
    for (Batch *batch : batches) {
        batch->upload();
    }
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    draw_shadows(view, batches, light);

    glBindFramebuffer(GL_FRAMEBUFFER, scene_frame);
    glViewport(0, 0, width, height);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    for (Material material : {Material::plain, Material::rope, Material::surface}) {
        draw_material(material, view, batches, light);
    }
    glDepthMask(GL_FALSE);
    draw_sky(view, light);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    draw_material(Material::glow, view, batches, light);
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
    copy(scene_frame, {width, height}, picture_frame, {width, height});
}

void Renderer::show(int window_width, int window_height) const {
    copy(picture_frame, {width, height}, 0, {window_width, window_height});
}

std::vector<uint8_t> Renderer::read() const {
    ptrdiff_t row = ptrdiff_t(3) * width;
    std::vector<uint8_t> bytes(size_t(row * height));
    glBindFramebuffer(GL_FRAMEBUFFER, picture_frame);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, width, height, GL_RGB, GL_UNSIGNED_BYTE, bytes.data());
    for (int y = 0; y < height / 2; y++) {
        auto low = bytes.begin() + y * row;
        std::swap_ranges(low, low + row, bytes.end() - (y + 1) * row);
    }
    return bytes;
}
