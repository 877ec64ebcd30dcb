// The ODE adapter's calls. This is the one file to compile: it includes the adapter's parts.
#include "hawser_ode.h"

#include <string.h>

#include "detail/bodies.h"
#include "detail/contacts.h"
#include "detail/geoms.h"
#include "detail/height_fields.h"
#include "detail/joints.h"

hawser_status hawser_ode_add_body(hawser_ode *adapter, dBodyID body, const hawser_body_def *def,
                                  hawser_body_id *id) {
    hawser_status status = check_addition(adapter, body, 1);
    if (status) {
        return status;
    }
    hawser_body_def own_def;
    if (def) {
        own_def = *def;
    } else {
        hawser_body_def_init(adapter->world, &own_def, sizeof own_def);
    }
    describe_body(body, &own_def);
    own_def.state = state_of(body);
    mirror added = {.object = body, .kind = MIRROR_BODY};
    status = from_world(adapter, hawser_body_create(adapter->world, &own_def, &added.id));
    if (status) {
        return status;
    }
    add_mirror(adapter, added);
    if (id) {
        *id = added.id;
    }
    return HAWSER_OK;
}

hawser_status hawser_ode_remove_body(hawser_ode *adapter, dBodyID body) {
    hawser_body_id id = hawser_ode_find_body(adapter, body);
    if (!id) {
        return refuse(adapter, HAWSER_BAD_ARGUMENT, "The body has not been added.");
    }
    for (dGeomID geom = dBodyGetFirstGeom(body); geom; geom = dBodyGetNextGeom(geom)) {
        if (find_mirror(adapter, geom)) {
            hawser_ode_remove_shape(adapter, geom);
        }
    }
    // It fails only if the game has destroyed the mirror itself, which leaves nothing to do.
    hawser_body_destroy(adapter->world, id);
    forget_contacts_of(adapter, body);
    remove_mirror(adapter, body);
    return HAWSER_OK;
}

hawser_body_id hawser_ode_find_body(const hawser_ode *adapter, dBodyID body) {
    const mirror *found = find_mirror(adapter, body);
    return found ? found->id : 0;
}

hawser_status hawser_ode_add_shape(hawser_ode *adapter, dGeomID geom, const hawser_shape_def *def,
                                   hawser_shape_id *id) {
    hawser_shape_def own_def;
    hawser_status status = begin_shape(adapter, geom, def, &own_def);
    status = status ? status : describe_geom(adapter, geom, &own_def);
    if (status) {
        return status;
    }
    void *data = own_def.type == HAWSER_SHAPE_MESH ? dGeomTriMeshGetTriMeshDataID(geom) : NULL;
    return finish_shape(adapter, geom, data, &own_def, id);
}

hawser_status hawser_ode_add_height_field(hawser_ode *adapter, dGeomID geom, int width_samples,
                                          int depth_samples, const hawser_shape_def *def,
                                          hawser_shape_id *id) {
    hawser_shape_def own_def;
    hawser_status status = begin_shape(adapter, geom, def, &own_def);
    if (status) {
        return status;
    }
    if (dGeomGetClass(geom) != dHeightfieldClass || !dGeomHeightfieldGetHeightfieldData(geom)) {
        return refuse(adapter, HAWSER_BAD_ARGUMENT, "The geom is not a height field with data.");
    }
    if (width_samples < 2 || depth_samples < 2 ||
        (int64_t)(width_samples - 1) * (depth_samples - 1) > 25000000) {
        return refuse(
            adapter, HAWSER_BAD_ARGUMENT,
            "A height field has 2 or more samples each way, and at most 25,000,000 cells.");
    }
    status = describe_height_field(adapter, geom, width_samples, depth_samples, &own_def);
    return status ? status
                  : finish_shape(adapter, geom, dGeomHeightfieldGetHeightfieldData(geom), &own_def,
                                 id);
}

hawser_status hawser_ode_add_convex(hawser_ode *adapter, dGeomID geom, const dReal *points,
                                    unsigned point_count, const hawser_shape_def *def,
                                    hawser_shape_id *id) {
    hawser_shape_def own_def;
    hawser_status status = begin_shape(adapter, geom, def, &own_def);
    if (status) {
        return status;
    }
    if (dGeomGetClass(geom) != dConvexClass || !points || point_count < 4) {
        return refuse(adapter, HAWSER_BAD_ARGUMENT,
                      "The geom must be convex, and be given with 4 or more points.");
    }
    status = describe_convex(adapter, geom, points, point_count, &own_def);
    return status ? status : finish_shape(adapter, geom, hull_key(geom), &own_def, id);
}

hawser_status hawser_ode_remove_shape(hawser_ode *adapter, dGeomID geom) {
    const mirror *found = find_mirror(adapter, geom);
    if (!found) {
        return refuse(adapter, HAWSER_BAD_ARGUMENT, "The geom has not been added.");
    }
    const void *mesh_data = found->mesh_data;
    hawser_shape_destroy(adapter->world, found->id);
    remove_mirror(adapter, geom);
    release_mesh(adapter, mesh_data);
    return HAWSER_OK;
}

hawser_shape_id hawser_ode_find_shape(const hawser_ode *adapter, dGeomID geom) {
    const mirror *found = find_mirror(adapter, geom);
    return found ? found->id : 0;
}

hawser_status hawser_ode_add_contact(hawser_ode *adapter, const dContact *contact) {
    if (!adapter || !contact || !contact->geom.g1 || !contact->geom.g2) {
        return refuse(adapter, HAWSER_BAD_ARGUMENT, "The contact, or one of its geoms, is null.");
    }
    keep_contact(adapter, contact);
    return HAWSER_OK;
}

hawser_status hawser_ode_send_states(hawser_ode *adapter) {
    if (!adapter) {
        return HAWSER_BAD_ARGUMENT;
    }
    hawser_status result = HAWSER_OK;
    for (uint32_t i = 0; i < adapter->count; i++) {
        mirror *each = &adapter->mirrors[i];
        if (each->kind == MIRROR_BODY) {
            hawser_status status = send_state(adapter->world, each->object, each->id);
            result = status ? from_world(adapter, status) : result;
            each->is_refused = status != HAWSER_OK;
        }
    }
    hawser_status joints = send_joint_rows(adapter);
    hawser_status contacts = send_contacts(adapter);
    return result ? result : from_world(adapter, joints ? joints : contacts);
}

hawser_status hawser_ode_apply_impulses(hawser_ode *adapter, double dt) {
    if (!adapter || !(dt >= 0)) {
        return refuse(adapter, HAWSER_BAD_ARGUMENT, "dt must be 0 or more.");
    }
    hawser_status result = HAWSER_OK;
    adapter->dt = dt;
    adapter->contact_count = 0;
    for (uint32_t i = 0; dt > 0 && i < adapter->count; i++) {
        const mirror *each = &adapter->mirrors[i];
        if (each->kind == MIRROR_BODY) {
            hawser_status status = apply_impulse(adapter->world, each->object, each->id, dt);
            result = status ? from_world(adapter, status) : result;
        }
    }
    return result;
}

hawser_status hawser_ode_create(hawser_world *world, hawser_ode **adapter) {
    hawser_world_def def;
    hawser_status status =
        adapter ? hawser_world_get_def(world, &def, sizeof def) : HAWSER_BAD_ARGUMENT;
    if (status) {
        return status;
    }
    // One spare, because room for a geom is checked as if it brought a mesh.
    uint32_t capacity = def.max_bodies + def.max_shapes + def.max_meshes + 1;
    hawser_ode *made = allocate(&def, adapter_size(&def, capacity));
    if (!made) {
        return HAWSER_OUT_OF_MEMORY;
    }
    *made = (hawser_ode){.world = world, .world_def = def, .error = "", .capacity = capacity};
    made->kept_contacts = (kept_contact *)(made + 1);
    made->contacts = (hawser_contact *)(made->kept_contacts + def.max_contacts);
    made->joint_rows = (hawser_joint_row *)(made->contacts + def.max_contacts);
    made->mirrors = (mirror *)(made->joint_rows + def.max_joint_rows);
    made->buckets = (uint32_t *)(made->mirrors + capacity);
    memset(made->buckets, 0, capacity * sizeof *made->buckets);
    *adapter = made;
    return HAWSER_OK;
}

static void destroy_mirrors(hawser_ode *adapter, mirror_kind kind,
                            hawser_status (*destroy)(hawser_world *, hawser_id)) {
    for (uint32_t i = 0; i < adapter->count; i++) {
        if (adapter->mirrors[i].kind == kind) {
            destroy(adapter->world, adapter->mirrors[i].id);
        }
    }
}

void hawser_ode_destroy(hawser_ode *adapter) {
    if (adapter) {
        destroy_mirrors(adapter, MIRROR_GEOM, hawser_shape_destroy);
        destroy_mirrors(adapter, MIRROR_BODY, hawser_body_destroy);
        destroy_mirrors(adapter, MIRROR_MESH, hawser_mesh_destroy);
        hawser_world_def def = adapter->world_def;
        give_back(&def, adapter, adapter_size(&def, adapter->capacity));
    }
}

const char *hawser_ode_last_error(const hawser_ode *adapter) {
    return adapter ? adapter->error : "The adapter is null.";
}
