#include "render/batch.hpp"

#include <cstddef>

#include <epoxy/gl.h>

namespace {

/// The locations that the vertex shader declares.
enum : GLuint { POSITION, NORMAL, MARKS, COLOUR, PLACE, TINT = PLACE + 4 };

void describe(GLuint location, GLenum type, GLsizei stride, size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, type == GL_FLOAT ? 3 : 4, type, type != GL_FLOAT, stride,
                          reinterpret_cast<void *>(offset));
    glVertexAttribDivisor(location, location >= PLACE);
}

}  // namespace

Batch::Batch(Material shading, const Model &model) : material(shading) {
    glGenVertexArrays(1, &array);
    glGenBuffers(1, &vertex_buffer);
    glGenBuffers(1, &instance_buffer);
    glBindVertexArray(array);
    set_model(model);
    describe(POSITION, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, position));
    describe(NORMAL, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, normal));
    describe(MARKS, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, marks));
    describe(COLOUR, GL_UNSIGNED_BYTE, sizeof(Vertex), offsetof(Vertex, colour));
    glBindBuffer(GL_ARRAY_BUFFER, instance_buffer);
    for (GLuint column = 0; column < 4; column++) {
        describe(PLACE + column, GL_FLOAT, sizeof(Instance), column * sizeof(glm::vec3));
    }
    describe(TINT, GL_UNSIGNED_BYTE, sizeof(Instance), offsetof(Instance, tint));
}

Batch::~Batch() {
    glDeleteBuffers(1, &instance_buffer);
    glDeleteBuffers(1, &vertex_buffer);
    glDeleteVertexArrays(1, &array);
}

void Batch::set_model(const Model &model) {
    vertex_count = int(model.size());
    glBindBuffer(GL_ARRAY_BUFFER, vertex_buffer);
    glBufferData(GL_ARRAY_BUFFER, GLsizeiptr(model.size() * sizeof(Vertex)), model.data(),
                 material == Material::rope ? GL_STREAM_DRAW : GL_STATIC_DRAW);
}

void Batch::add(const glm::mat4 &place, Colour tint) {
    instances.push_back({{place[0], place[1], place[2], place[3]}, tint});
}

void Batch::upload() {
    instance_count = int(instances.size());
    glBindBuffer(GL_ARRAY_BUFFER, instance_buffer);
    glBufferData(GL_ARRAY_BUFFER, GLsizeiptr(instances.size() * sizeof(Instance)), instances.data(),
                 GL_STREAM_DRAW);
    instances.clear();
}

void Batch::draw() const {
    if (vertex_count > 0 && instance_count > 0) {
        glBindVertexArray(array);
        glDrawArraysInstanced(GL_TRIANGLES, 0, vertex_count, instance_count);
    }
}
