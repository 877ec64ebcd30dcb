#include "worlds.h"

#include "measure.h"

hawser_world_def world_def_for(uint32_t riders, uint32_t shapes) {
    hawser_world_def def;
    hawser_world_def_init(&def, sizeof def);
    def.max_bodies = def.max_ropes = riders;
    def.max_shapes = def.max_meshes = shapes;
    return def;
}

hawser_world *world_for(uint32_t riders, uint32_t shapes, size_t *bytes) {
    hawser_world_def def = world_def_for(riders, shapes);
    if (bytes) {
        count_allocations(&def, bytes);
    }
    hawser_world *world;
    must(NULL, hawser_world_create(&def, &world));
    return world;
}

hawser_hit hit_between(hawser_world *world, vec3 from, vec3 to) {
    hawser_cast cast = {.origin = from, .translation = subtract(to, from)};
    hawser_hit hit;
    must(world, hawser_world_cast(world, &cast, sizeof cast, &hit, sizeof hit));
    return hit;
}
