// The GLSL programs.
#ifndef HAWSER_SANDBOX_SHADERS_HPP
#define HAWSER_SANDBOX_SHADERS_HPP

#include "render/batch.hpp"

/// Each returns a linked program, or throws std::runtime_error with the driver's message.
unsigned make_material_program(Material material);
unsigned make_shadow_program();
unsigned make_sky_program();

#endif
