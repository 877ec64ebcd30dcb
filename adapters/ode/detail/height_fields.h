// Reads one of ODE's height fields. ODE has no call that gives the heights back, so rays find them,
// which serves every format, scale and offset alike. Both libraries cut a cell along the same
// diagonal, from (1, 0) to (0, 1).
#ifndef HAWSER_ODE_HEIGHT_FIELDS_H
#define HAWSER_ODE_HEIGHT_FIELDS_H

#include <float.h>
#include <math.h>

#include "geoms.h"

typedef struct height_survey {
    dGeomID field;  // Has the same data, but stands at the origin.
    dGeomID ray;
    int columns, rows;
    hawser_vec3 corner;  // Of the first cell, at height 0.
    hawser_vec3 cell;
    double top, bottom;
} height_survey;

// The height at (x, z) of the triangle that lies over (probe_x, probe_z), or NaN. All are in cells.
// Rays at the grid's own points could slip between triangles.
static double surveyed_height(const height_survey *survey, double probe_x, double probe_z, double x,
                              double z) {
    dGeomRaySet(survey->ray, (dReal)(survey->corner.x + probe_x * survey->cell.x),
                (dReal)survey->top, (dReal)(survey->corner.z + probe_z * survey->cell.z), 0, -1, 0);
    dContactGeom hit;
    if (!dCollide(survey->ray, survey->field, 1, &hit, sizeof hit)) {
        return NAN;
    }
    return hit.pos[1] - (hit.normal[0] * (x - probe_x) * survey->cell.x +
                         hit.normal[2] * (z - probe_z) * survey->cell.z) /
                            hit.normal[1];
}

static void read_heights(const height_survey *survey, float *heights) {
    for (int z = 0; z < survey->rows; z++) {
        for (int x = 0; x < survey->columns; x++) {
            bool last_column = x == survey->columns - 1, last_row = z == survey->rows - 1;
            // The middle of a triangle that has this corner.
            double inward = last_column && last_row ? -1.0 / 3 : -2.0 / 3;
            *heights++ = (float)surveyed_height(survey, x + (last_column ? inward : 1.0 / 3),
                                                z + (last_row ? inward : 1.0 / 3), x, z);
        }
    }
}

// Checks the game's numbers of samples. The heights came from each cell's first triangle, and only
// on the right grid do they also give the height of its second.
static bool heights_fit(const height_survey *survey, const float *heights) {
    double precision = sizeof(dReal) == sizeof(float) ? FLT_EPSILON : DBL_EPSILON;
    double ray_error =
        16 * precision * (survey->top - survey->bottom - survey->corner.x - survey->corner.z);
    for (int z = 0; z + 1 < survey->rows; z++) {
        for (int x = 0; x + 1 < survey->columns; x++) {
            const float *this_row = heights + (size_t)z * (size_t)survey->columns + x;
            const float *next_row = this_row + survey->columns;
            double middle_x = x + 2.0 / 3, middle_z = z + 2.0 / 3;
            double error = ((double)this_row[1] + next_row[0] + next_row[1]) / 3 -
                           surveyed_height(survey, middle_x, middle_z, middle_x, middle_z);
            double rounding =
                FLT_EPSILON * (fabsf(this_row[1]) + fabsf(next_row[0]) + fabsf(next_row[1]));
            if (!(fabs(error) <= ray_error + rounding + 1e-3 * (survey->cell.x + survey->cell.z))) {
                return false;
            }
        }
    }
    return true;
}

static hawser_status add_height_mesh(hawser_ode *adapter, const height_survey *survey,
                                     hawser_mesh_id *mesh) {
    hawser_mesh_def def;
    hawser_mesh_def_init(adapter->world, &def, sizeof def);
    def.type = HAWSER_MESH_HEIGHT_FIELD;
    def.columns = (uint32_t)survey->columns;
    def.vertex_count = def.columns * (uint32_t)survey->rows;
    size_t size = def.vertex_count * sizeof(float);
    float *heights = allocate(&adapter->world_def, size);
    if (!heights) {
        return refuse(adapter, HAWSER_OUT_OF_MEMORY, "There is no memory to copy the heights.");
    }
    read_heights(survey, heights);
    def.vertices = heights;
    hawser_status status =
        heights_fit(survey, heights)
            ? add_mesh(adapter, dGeomHeightfieldGetHeightfieldData(survey->field), &def, mesh)
            : refuse(adapter, HAWSER_BAD_ARGUMENT,
                     "The heights do not lie on a grid of width_samples by depth_samples.");
    give_back(&adapter->world_def, heights, size);
    return status;
}

// These calls, unlike dGeomGetPosition(), also serve a field that is not placeable.
static hawser_pose pose_of_corner(dGeomID geom, hawser_vec3 corner) {
    dVector3 place, axes[3];
    dGeomGetRelPointPos(geom, (dReal)corner.x, 0, (dReal)corner.z, place);
    dBodyID body = dGeomGetBody(geom);
    if (body) {
        dBodyGetPosRelPoint(body, place[0], place[1], place[2], axes[0]);
        return (hawser_pose){vector_of(axes[0]), pose_of(geom, false).rotation};
    }
    dMatrix3 turn = {0};
    for (int i = 0; i < 3; i++) {
        dGeomVectorToWorld(geom, i == 0, i == 1, i == 2, axes[i]);
        for (int row = 0; row < 3; row++) {
            turn[4 * row + i] = axes[i][row];
        }
    }
    dQuaternion rotation;
    dQfromR(rotation, turn);
    return (hawser_pose){vector_of(place), rotation_of(rotation)};
}

static hawser_status describe_height_field(hawser_ode *adapter, dGeomID geom, int columns, int rows,
                                           hawser_shape_def *def) {
    dHeightfieldDataID data = dGeomHeightfieldGetHeightfieldData(geom);
    height_survey survey = {
        .field = dCreateHeightfield(NULL, data, 0), .columns = columns, .rows = rows};
    dReal bounds[6];
    dGeomGetAABB(survey.field, bounds);
    survey.corner = (hawser_vec3){bounds[0], 0, bounds[4]};
    survey.cell = (hawser_vec3){(bounds[1] - bounds[0]) / (dReal)(columns - 1), 1,
                                (bounds[5] - bounds[4]) / (dReal)(rows - 1)};
    // Heights from a callback have no bounds unless the game sets them.
    double metre = adapter->world_def.units_per_metre;
    survey.top = isfinite(bounds[3]) ? bounds[3] + metre : plane_reach * metre;
    survey.bottom = isfinite(bounds[2]) ? bounds[2] - metre : -plane_reach * metre;
    survey.ray = dCreateRay(NULL, (dReal)(survey.top - survey.bottom));

    const mirror *shared = find_mirror(adapter, data);
    hawser_status status = HAWSER_OK;
    if (!isfinite(survey.cell.x)) {
        status = refuse(adapter, HAWSER_BAD_ARGUMENT, "A height field that wraps has no end.");
    } else if (!shared) {
        status = add_height_mesh(adapter, &survey, &def->mesh);
        if (!status) {
            mirror *added = find_mirror(adapter, data);
            added->columns = columns;
            added->rows = rows;
        }
    } else if (shared->columns != columns || shared->rows != rows) {
        status = refuse(adapter, HAWSER_BAD_ARGUMENT,
                        "The same heights were added with other numbers of samples.");
    } else {
        def->mesh = shared->id;
    }
    def->type = HAWSER_SHAPE_MESH;
    def->scale = survey.cell;
    def->pose = pose_of_corner(geom, survey.corner);
    dGeomDestroy(survey.ray);
    dGeomDestroy(survey.field);
    return status;
}

#endif
