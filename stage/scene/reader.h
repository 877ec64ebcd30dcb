// What the readers of a scene's lists share. Each reports faults through its node.
#ifndef HAWSER_STAGE_READER_H
#define HAWSER_STAGE_READER_H

#include "scene/node.h"
#include "scene/scene.h"

typedef struct reader {
    scene *plan;
    hawser_world *defaults;     ///< An empty world, which gives defaults in the scene's units.
    const scene_meshes *given;  ///< In place of files; or null.
    json_t *mesh_of_file;       ///< A hash table from a file's identity to its index in `meshes`.
    json_t *added_shapes;  ///< A hash table from a name to the last shape that was added under it.
    uint64_t triangles;    ///< So far.
    uint64_t bends;        ///< So far.
} reader;

/// The words for each hawser_surface, ending in null.
extern const char *const reader_surfaces[];

/// Zeroed memory for the scene; null after a fault.
void *reader_allocate(reader *in, node place, size_t count, size_t size);
/// Reads the `name` of a thing. Without one it is called such as "riders[2]". Null after a fault.
const char *read_name_text(reader *in, const node *entry, scene_thing thing);
/// Also registers it, and refuses one that is taken.
const char *read_name(reader *in, const node *entry, scene_thing thing);
/// Resolves a name among the lists with a bit in `kinds`, in the order of scene_kind.
scene_thing read_reference(reader *in, node place, uint32_t kinds);
/// Reads the half sides of a box.
hawser_vec3 read_half(node place);
/// Reads the `surface`, `friction_factor` and `layers` of a shape or a prop.
void read_material(const node *entry, hawser_shape_def *def);
/// Reads "#rrggbb" as 0xffRRGGBB; 0 if it is absent.
uint32_t read_colour(node place);
/// Applies an object's `preset` and then its `tuning`.
void read_tuning(reader *in, const node *owner, hawser_tuning *tuning);
/// Counts a rope's bends against the scene's limit.
void reader_count_bends(reader *in, node place, uint32_t bends);
/// Reads geometry for the shape at `index`, and returns its index in `meshes`.
uint32_t read_mesh(reader *in, const node *shape, uint32_t index, hawser_mesh_type type);
/// Reads all but the name of the shape at `index`.
void read_shape(reader *in, const node *entry, uint32_t index);

void read_shapes(reader *in, node list);
void read_bodies(reader *in, node list);
void read_riders(reader *in, node list);
void read_points(reader *in, node list);
void read_tethers(reader *in, node list);
void read_script(reader *in, node list);

#endif
