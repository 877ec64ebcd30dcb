#include "geometry/level.h"

enum {
    FEWEST_SIDES = 8,
    MOST_SIDES = 256,
    FEWEST_DEFAULT_SIDES = 16,
    MOST_CYLINDER_SIDES = 48,
    MOST_DOME_SIDES = 32,  ///< A dome's triangles grow with the square of its sides.
};

/// How far the side of a polygon should at most be from its circle, in metres.
static const double wanted_sagitta = 0.005;

/// A shape on a body may move this far, in metres, before the tree has to change.
static const double tree_slack = 0.1;
/// It also gets room for so many seconds of its motion, up to so many metres and radians.
static const double tree_foresight = 0.5, longest_tree_lead = 4, most_tree_turn = 0.25;

/// Beyond this ratio of a capsule's half_height to its radius, floats cannot draw its caps.
static const double slenderest_capsule = 1e6;

static bool is_size(double size) { return size > 0 && size <= HW_HUGE; }

static bool is_scale(hw_vec3 scale) {
    const double least = 1 / HW_HUGE;
    return hw_is_sane(scale) && hw_abs(scale.x) >= least && hw_abs(scale.y) >= least &&
           hw_abs(scale.z) >= least;
}

static const char *round_size_problem(const hawser_shape_def *def) {
    if (!is_size(def->radius)) {
        return "The shape's radius must be above 0 and at most 1e12.";
    }
    if (def->type == HAWSER_SHAPE_CYLINDER && !is_size(def->half_height)) {
        return "The cylinder's half_height must be above 0 and at most 1e12.";
    }
    if (def->type == HAWSER_SHAPE_CAPSULE &&
        !hw_within(def->half_height, 0, def->radius * slenderest_capsule)) {
        return "The capsule's half_height must be from 0 to a million times its radius.";
    }
    if (def->sides && (def->sides < FEWEST_SIDES || def->sides > MOST_SIDES)) {
        return "The shape's sides must be 0, or from 8 to 256.";
    }
    return NULL;
}

static const char *shape_def_problem(const hawser_shape_def *def, const hw_mesh *mesh) {
    if (def->type < HAWSER_SHAPE_BOX || def->type > HAWSER_SHAPE_MESH) {
        return "The shape's type is not one of the HAWSER_SHAPE_ values.";
    }
    if (def->surface < HAWSER_SURFACE_GRAB || def->surface > HAWSER_SURFACE_TUG) {
        return "The shape's surface is not one of the HAWSER_SURFACE_ values.";
    }
    if (!hw_pose_is_sane(&def->pose)) {
        return "The shape's pose is not finite, or is beyond 1e12.";
    }
    if (!is_scale(def->scale)) {
        return "Each part of the shape's scale must be from 1e-12 to 1e12, of either sign.";
    }
    if (def->type == HAWSER_SHAPE_MESH) {
        return mesh ? NULL : "A mesh shape needs a mesh.";
    }
    if (def->type == HAWSER_SHAPE_BOX) {
        return is_size(def->half.x) && is_size(def->half.y) && is_size(def->half.z)
                   ? NULL
                   : "Each part of the box's half must be above 0 and at most 1e12.";
    }
    return round_size_problem(def);
}

static hw_vec3 mesh_scale(const hawser_shape_def *def) {
    switch (def->type) {
    case HAWSER_SHAPE_MESH:
        return def->scale;
    case HAWSER_SHAPE_BOX:
        return hw_multiply(def->scale, def->half);
    case HAWSER_SHAPE_CYLINDER:
        return hw_multiply(def->scale, (hw_vec3){def->radius, def->half_height, def->radius});
    default:
        return hw_scale(def->scale, def->radius);
    }
}

static uint32_t default_sides(hawser_shape_type type, hw_vec3 size, double units_per_metre) {
    bool cylinder = type == HAWSER_SHAPE_CYLINDER;
    double radius = hw_max(hw_max(size.x, size.z), cylinder ? 0 : size.y);
    uint32_t most = cylinder ? MOST_CYLINDER_SIDES : MOST_DOME_SIDES;
    uint32_t sides = FEWEST_DEFAULT_SIDES;
    while (sides < most &&
           radius * (1 - hw_cos(HW_PI / sides)) > wanted_sagitta * units_per_metre) {
        sides += 4;
    }
    return sides;
}

static hw_form form_of_shape(const hawser_shape_def *def, hw_vec3 size, double units_per_metre) {
    hw_form form = {.type = def->type};
    if (def->type != HAWSER_SHAPE_BOX) {
        form.sides = def->sides ? def->sides : default_sides(def->type, size, units_per_metre);
    }
    if (def->type == HAWSER_SHAPE_CAPSULE && def->half_height * slenderest_capsule > def->radius) {
        form.half_height = hw_float_inward(def->half_height / def->radius);
    }
    return form;
}

static hw_round true_surface(const hawser_shape_def *def, hw_vec3 size) {
    if (def->type == HAWSER_SHAPE_CYLINDER && size.x == size.z) {
        return (hw_round){size.x, size.y, true};
    }
    bool uniform = size.x == size.y && size.x == size.z;
    if (def->type == HAWSER_SHAPE_CAPSULE && uniform) {
        return (hw_round){size.x, def->half_height * hw_abs(def->scale.y), false};
    }
    return (hw_round){def->type == HAWSER_SHAPE_SPHERE && uniform ? size.x : 0, 0, false};
}

/// In the shape's own frame, as a centre and half the sides.
static void own_bounds(const hw_shape *shape, hw_vec3 *centre, hw_vec3 *half) {
    const hw_round *round = &shape->round;
    if (round->radius > 0) {
        *centre = HW_ZERO;
        *half = (hw_vec3){round->radius, hw_round_top(round), round->radius};
        return;
    }
    hw_box box = shape->mesh->bounds;
    hw_vec3 halving = hw_scale(shape->scale, 0.5);
    *centre = hw_multiply(hw_add(box.low, box.high), halving);
    *half = hw_magnitudes(hw_multiply(hw_sub(box.high, box.low), halving));
}

/// Finds what depends on its size and its place on its body, and not on that body's pose.
static void measure_shape(hw_shape *shape) {
    own_bounds(shape, &shape->centre, &shape->half);
    hw_vec3 body_origin = hw_to_local(&shape->local, HW_ZERO);
    shape->reach =
        hw_length(hw_add(hw_magnitudes(hw_sub(shape->centre, body_origin)), shape->half));
    shape->is_offset = !hw_pose_equal(&shape->local, &HW_IDENTITY);
}

static void pose_shape(hw_shape *shape, const hw_pose *frame, double roam) {
    shape->pose = shape->is_offset ? hw_pose_compose(frame, &shape->local) : *frame;
    shape->is_turned = !hw_is_zero(hw_quat_axis(shape->pose.rotation));
    shape->body_position = frame->position;
    shape->rounding = hw_rounding_at(frame->position) + hw_rounding_at(shape->local.position) +
                      hw_rounding_at(hw_splat(shape->reach));
    hw_vec3 axes[3];
    hw_quat_axes(shape->pose.rotation, axes);
    hw_vec3 extent = hw_along_axes(
        (const hw_vec3[]){hw_magnitudes(axes[0]), hw_magnitudes(axes[1]), hw_magnitudes(axes[2])},
        shape->half);
    hw_vec3 centre = hw_add(shape->pose.position, hw_along_axes(axes, shape->centre));
    shape->roam = roam;
    shape->bounds = hw_box_grown((hw_box){hw_sub(centre, extent), hw_add(centre, extent)},
                                 roam + HW_CULLING_ROOM * shape->rounding);
}

bool hw_level_init(hw_level *level, uint32_t capacity, double units_per_metre,
                   const hw_allocator *allocator) {
    *level = (hw_level){
        .capacity = capacity, .units_per_metre = units_per_metre, .allocator = *allocator};
    level->shapes = hw_allocate(allocator, capacity, sizeof *level->shapes);
    return level->shapes && hw_tree_init(&level->still, capacity, allocator) &&
           hw_tree_init(&level->carried, capacity, allocator) &&
           hw_primitives_init(&level->primitives, capacity, allocator);
}

void hw_level_free(hw_level *level) {
    hw_primitives_free(&level->primitives, &level->allocator);
    hw_tree_free(&level->still, &level->allocator);
    hw_tree_free(&level->carried, &level->allocator);
    hw_free(&level->allocator, level->shapes);
    level->shapes = NULL;
    level->capacity = 0;
    level->count = 0;
}

static const char *extent_problem(hw_vec3 scale, const hw_mesh *mesh) {
    bool fits = is_scale(scale) && (!mesh || (hw_is_sane(hw_multiply(mesh->bounds.low, scale)) &&
                                              hw_is_sane(hw_multiply(mesh->bounds.high, scale))));
    return fits ? NULL : "The shape's size times its scale must be from 1e-12 to 1e12.";
}

static hw_tree *tree_of(hw_level *level, const hw_shape *shape) {
    return shape->body == HW_NONE ? &level->still : &level->carried;
}

hawser_status hw_level_add(hw_level *level, uint32_t index, const hawser_shape_def *def,
                           const hw_mesh *mesh, uint32_t body, const hw_pose *frame,
                           const char **problem) {
    bool primitive = def->type != HAWSER_SHAPE_MESH;
    const char *fault = shape_def_problem(def, mesh);
    fault = fault ? fault : extent_problem(mesh_scale(def), primitive ? NULL : mesh);
    if (fault) {
        *problem = fault;
        return HAWSER_BAD_ARGUMENT;
    }
    hw_vec3 size = hw_magnitudes(mesh_scale(def));
    if (primitive) {
        hw_form form = form_of_shape(def, size, level->units_per_metre);
        mesh = hw_primitives_take(&level->primitives, form, &level->allocator);
    }
    if (!mesh) {
        *problem = "There is not enough memory for the shape's triangles.";
        return HAWSER_OUT_OF_MEMORY;
    }
    hw_shape *shape = &level->shapes[index];
    *shape = (hw_shape){.mesh = mesh,
                        .scale = mesh_scale(def),
                        .shrink = hw_reciprocals(mesh_scale(def)),
                        .local = {def->pose.position, hw_quat_normalise(def->pose.rotation)},
                        .body = body,
                        .layers = def->layers,
                        .serial = shape->serial,
                        .surface = def->surface,
                        .type = def->type,
                        .round = true_surface(def, size)};
    measure_shape(shape);
    pose_shape(shape, frame, 0);
    hw_tree_insert(tree_of(level, shape), index, shape->bounds);
    level->still_changes += body == HW_NONE;
    level->count++;
    return HAWSER_OK;
}

void hw_level_remove(hw_level *level, uint32_t index) {
    hw_shape *shape = &level->shapes[index];
    hw_tree_remove(tree_of(level, shape), index);
    if (shape->type != HAWSER_SHAPE_MESH) {
        hw_primitives_give_back(&level->primitives, shape->mesh, &level->allocator);
    }
    shape->mesh = NULL;
    level->still_changes += shape->body == HW_NONE;
    level->count--;
}

const char *hw_level_set_mesh(hw_level *level, uint32_t index, const hw_mesh *mesh,
                              const hw_pose *frame) {
    hw_shape *shape = &level->shapes[index];
    const char *fault = shape->type == HAWSER_SHAPE_MESH
                            ? extent_problem(shape->scale, mesh)
                            : "Only a shape of the type HAWSER_SHAPE_MESH can be given a mesh.";
    if (!fault) {
        hw_tree_remove(tree_of(level, shape), index);
        shape->mesh = mesh;
        measure_shape(shape);
        pose_shape(shape, frame, 0);
        hw_tree_insert(tree_of(level, shape), index, shape->bounds);
        level->still_changes += shape->body == HW_NONE;
    }
    return fault;
}

/// Room for a shape to go on as it is going, so that the tree seldom has to change.
static hw_box box_to_hold(const hw_level *level, const hw_shape *shape) {
    double metre = level->units_per_metre;
    hw_vec3 lead = hw_limit(hw_scale(shape->velocity, tree_foresight), longest_tree_lead * metre);
    double turn = hw_min(hw_length(shape->spin) * tree_foresight, most_tree_turn);
    return hw_box_grown(hw_box_swept(shape->bounds, lead),
                        tree_slack * metre + 2 * shape->roam + turn * shape->reach);
}

void hw_level_pose(hw_level *level, uint32_t index, const hw_pose *frame, hw_vec3 velocity,
                   hw_vec3 spin, double roam) {
    hw_shape *shape = &level->shapes[index];
    // One that was fast gives its room back once it has slowed.
    const double slowing = 8;
    pose_shape(shape, frame, roam);
    shape->body_velocity = velocity;
    shape->velocity =
        hw_add(velocity, hw_cross(spin, hw_sub(shape->pose.position, frame->position)));
    shape->spin = spin;
    shape->is_misfiled = !hw_box_contains(tree_of(level, shape)->nodes[index].box, shape->bounds) ||
                         shape->filed_roam > slowing * roam + tree_slack * level->units_per_metre;
}

void hw_level_refile(hw_level *level, uint32_t index) {
    hw_shape *shape = &level->shapes[index];
    if (shape->is_misfiled) {
        hw_tree_remove(tree_of(level, shape), index);
        hw_tree_insert(tree_of(level, shape), index, box_to_hold(level, shape));
        shape->filed_roam = shape->roam;
        shape->is_misfiled = false;
    }
}

void hw_level_shift_still(hw_level *level, uint32_t end, hw_vec3 origin) {
    for (uint32_t i = 0; i < end; i++) {
        hw_shape *shape = &level->shapes[i];
        if (shape->mesh && shape->body == HW_NONE) {
            shape->local.position = hw_sub(shape->local.position, origin);
            measure_shape(shape);
            pose_shape(shape, &HW_IDENTITY, 0);
            level->still.nodes[i].box = shape->bounds;
        }
    }
    hw_tree_refit(&level->still);
    level->still_changes++;
}

static void visit_near(const hw_tree *tree, const hw_vec3 corners[3], double margin,
                       hw_shape_visitor *visit, void *context) {
    if (tree->root == HW_NONE) {
        return;
    }
    hw_box box = hw_box_of_corners(corners);
    margin += hw_rounding_at(box.low) + hw_rounding_at(box.high);
    box = hw_box_grown(box, margin);
    // Among two shapes the probe costs more to make than it saves.
    if (tree->nodes[tree->root].height <= 1) {
        hw_tree_visit_box(tree, box, NULL, visit, context);
        return;
    }
    hw_probe probe = hw_probe_of_triangle(corners, margin);
    hw_tree_visit_box(tree, box, &probe, visit, context);
}

void hw_level_visit_still_near(const hw_level *level, const hw_vec3 corners[3], double margin,
                               hw_shape_visitor *visit, void *context) {
    visit_near(&level->still, corners, margin, visit, context);
}

void hw_level_visit_near(const hw_level *level, const hw_vec3 corners[3], double margin,
                         hw_shape_visitor *visit, void *context) {
    visit_near(&level->still, corners, margin, visit, context);
    visit_near(&level->carried, corners, margin, visit, context);
}

void hw_level_visit_box(const hw_level *level, hw_box box, hw_shape_visitor *visit, void *context) {
    hw_tree_visit_box(&level->still, box, NULL, visit, context);
    hw_level_visit_carried(level, box, visit, context);
}

void hw_level_visit_carried(const hw_level *level, hw_box box, hw_shape_visitor *visit,
                            void *context) {
    hw_tree_visit_box(&level->carried, box, NULL, visit, context);
}

typedef struct speed_survey {
    const hw_level *level;
    double top_speed;
} speed_survey;

static void survey_speed(void *context, uint32_t index) {
    speed_survey *survey = context;
    const hw_shape *shape = &survey->level->shapes[index];
    survey->top_speed = hw_max(
        survey->top_speed, hw_length(shape->body_velocity) + hw_length(shape->spin) * shape->reach);
}

double hw_level_top_speed(const hw_level *level) {
    speed_survey survey = {level, 0};
    if (level->carried.root != HW_NONE) {
        hw_level_visit_carried(level, level->carried.nodes[level->carried.root].box, survey_speed,
                               &survey);
    }
    return survey.top_speed;
}
