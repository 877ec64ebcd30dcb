// Making and destroying the meshes that shapes share.
#include "world/world.h"

#define LEAST_MESH_DEF HW_SIZE_THROUGH(hawser_mesh_def, user)

uint32_t hw_find_mesh(hawser_world *world, hawser_mesh_id id) {
    return world ? hw_find(world, &world->mesh_pool, id, "The id names no mesh of this world.")
                 : HW_NONE;
}

hawser_status hawser_mesh_def_init(hawser_world *world, hawser_mesh_def *def, uint32_t size) {
    return hw_give_def(world, def, size, LEAST_MESH_DEF, &(hawser_mesh_def){0}, sizeof *def);
}

hawser_status hawser_mesh_create(hawser_world *world, const hawser_mesh_def *def,
                                 hawser_mesh_id *mesh) {
    hawser_mesh_def read = {.size = sizeof read};
    if (!world || !mesh || !hw_def_read(&read, sizeof read, def, LEAST_MESH_DEF)) {
        return hw_fail_def(world);
    }
    uint32_t index = hw_pool_next(&world->mesh_pool);
    if (index == HW_NONE) {
        return hw_fail(world, HAWSER_FULL, "The world has max_meshes meshes already.");
    }
    const char *problem = NULL;
    world->meshes[index] = (hw_world_mesh){.user = read.user};
    hawser_status status = hw_mesh_build(&world->meshes[index].mesh, &read,
                                         world->def.units_per_metre, &world->allocator, &problem);
    if (status != HAWSER_OK) {
        return hw_fail(world, status, problem);
    }
    *mesh = hw_pool_take(&world->mesh_pool);
    return HAWSER_OK;
}

hawser_status hawser_mesh_destroy(hawser_world *world, hawser_mesh_id mesh) {
    uint32_t index = hw_find_mesh(world, mesh);
    if (index == HW_NONE) {
        return hw_not_found(world);
    }
    if (world->meshes[index].shape_count > 0) {
        return hw_fail(world, HAWSER_BUSY, "A shape still uses the mesh.");
    }
    hw_mesh_free(&world->meshes[index].mesh, &world->allocator);
    hw_pool_give_back(&world->mesh_pool, index);
    return HAWSER_OK;
}
