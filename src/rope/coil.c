// Once a rope has made a few turns round what it is tied to, the turns nearest the anchor are
// frozen, as friction would hold them. The path then begins at the last frozen bend, and the rest
// counts as a fixed length. Anything out of the ordinary thaws them all.
#include "rope/coil.h"

/// So many bends and radians of turn are left free. Freezing starts at one and a half times as
/// much, and thawing below half.
enum { FREE_BENDS = 32 };
static const double free_turn = 4 * HW_PI;

static hw_pose carrier_pose(const hw_step_context *context, const hw_rope *rope) {
    const hw_body *body = hw_context_body(context, rope->anchor_body);
    return body ? body->pose : HW_IDENTITY;
}

static hw_box box_in_world(hw_box box, const hw_pose *frame) {
    hw_box world = hw_box_at(hw_to_world(frame, box.low));
    for (uint32_t corner = 1; corner < 8; corner++) {
        hw_vec3 point = {corner & 1 ? box.high.x : box.low.x, corner & 2 ? box.high.y : box.low.y,
                         corner & 4 ? box.high.z : box.low.z};
        world = hw_box_including(world, hw_to_world(frame, point));
    }
    return world;
}

typedef struct intruder_search {
    const hw_step_context *context;
    const hw_rope *rope;
    hw_box box;
    bool found;
} intruder_search;

static void note_intruder(void *user, uint32_t index) {
    intruder_search *search = user;
    const hw_rope *rope = search->rope;
    const hw_shape *shape = &search->context->level.shapes[index];
    hw_filter filter = hw_rope_filter(rope);
    search->found |= (shape->body != rope->anchor_body || shape->serial > rope->revision) &&
                     hw_filter_sees(&filter, shape) && hw_boxes_overlap(shape->bounds, search->box);
}

static bool has_intruder(const hw_step_context *context, const hw_rope *rope) {
    const hw_coil *coil = &rope->coil;
    hw_pose now = carrier_pose(context, rope);
    double bulge = hw_quat_angle_bound(coil->frame.rotation, now.rotation) *
                   hw_distance(coil->box.low, coil->box.high) / 8;
    hw_box box = hw_box_union(box_in_world(coil->box, &coil->frame), box_in_world(coil->box, &now));
    intruder_search search = {
        context, rope,
        hw_box_grown(box, bulge + rope->tolerances.knot + 2 * rope->tolerances.radius), false};
    hw_level_visit_box(&context->level, search.box, note_intruder, &search);
    return search.found;
}

static bool has_lost_a_shape(const hw_step_context *context, const hw_rope *rope) {
    for (uint32_t i = 0; i < rope->path.frozen; i++) {
        const hw_bend *bend = &rope->path.bends[i];
        const hw_shape *shape = bend->shape == HW_NONE ? NULL : &context->level.shapes[bend->shape];
        if (!shape || !shape->mesh || shape->serial > rope->revision) {
            return true;
        }
    }
    return false;
}

bool hw_coil_is_disturbed(const hw_step_context *context, const hw_rope *rope) {
    return rope->path.frozen > 0 &&
           (rope->recheck || rope->hold_in_doubt ||
            (rope->revision != context->revision && has_lost_a_shape(context, rope)) ||
            has_intruder(context, rope));
}

static hw_node thawed_node(const hw_bend *bend, const hw_pose *frame) {
    hw_node node = hw_node_at(hw_to_world(frame, bend->position), bend->kind);
    node.shape = bend->shape;
    node.edge = bend->edge;
    return node;
}

void hw_coil_thaw_editor(const hw_rope *rope, hw_path_editor *editor, const hw_pose *frame) {
    uint32_t frozen = editor->frozen;
    if (frozen == 0) {
        return;
    }
    for (uint32_t i = editor->count - 1; i > 0; i--) {
        editor->nodes[i + frozen] = editor->nodes[i];
    }
    editor->nodes[0].position = hw_to_world(frame, rope->anchor_rest);
    for (uint32_t i = 0; i < frozen; i++) {
        editor->nodes[i + 1] = thawed_node(&rope->path.bends[i], frame);
    }
    editor->count += frozen;
    editor->capacity = hw_rope_most_nodes(rope, 0);
    editor->frozen = 0;
    editor->tight = editor->was_clear = false;
}

/// Makes the bends from `frozen` on a part of the true path again.
static void thaw_from(hw_rope *rope, uint32_t frozen) {
    hw_path *path = &rope->path;
    for (uint32_t i = frozen; i < path->frozen; i++) {
        path->bends[i].position = hw_to_world(&rope->coil.frame, path->bends[i].position);
    }
    path->frozen = frozen;
    path->hook = hw_to_world(&rope->coil.frame, hw_rope_path_start(rope, frozen));
    path->tight = path->was_clear = false;
}

void hw_coil_follow(const hw_step_context *context, hw_rope *rope) {
    if (rope->path.bend_count > 0) {
        rope->coil.frame = carrier_pose(context, rope);
    }
}

void hw_coil_thaw(hw_rope *rope) {
    if (rope->path.frozen > 0) {
        thaw_from(rope, 0);
        rope->has_predicted = false;
        rope->present_at = 0;
    }
}

void hw_coil_find_box(hw_rope *rope) {
    rope->coil.box = hw_box_at(rope->anchor_rest);
    for (uint32_t i = 0; i < rope->path.frozen; i++) {
        rope->coil.box = hw_box_including(rope->coil.box, rope->path.bends[i].position);
    }
}

static hw_vec3 true_point(const hw_rope *rope, const hw_path_editor *editor, uint32_t index) {
    const hw_pose *frame = &rope->coil.frame;
    hw_node node = thawed_node(&rope->path.bends[index], frame);
    return hw_to_local(frame, hw_editor_true_point(editor, &node));
}

/// Moves the pivot along the frozen bends, from the last of `from` to the last of `to`.
static void move_pivot(hw_rope *rope, const hw_path_editor *editor, uint32_t from, uint32_t to) {
    hw_coil *coil = &rope->coil;
    if (from == 0) {
        coil->pivot = rope->anchor;
        coil->length = 0;
    }
    while (from != to) {
        double sign = to > from ? 1 : -1;
        from = to > from ? from + 1 : from - 1;
        hw_vec3 next = from == 0 ? rope->anchor : true_point(rope, editor, from - 1);
        coil->length = hw_max(0, coil->length + sign * hw_distance(coil->pivot, next));
        coil->pivot = next;
    }
}

/// How many of the editor's bends, counted from the slot, make up this share of what is left free.
/// Returns the editor's `count` if all of them together fall short.
static uint32_t bends_for_share(const hw_path_editor *editor, double share) {
    double turn = 0;
    uint32_t bends = 0;
    for (const hw_node *node = &editor->nodes[editor->count - 2]; node > editor->nodes; node--) {
        turn += hw_distance(hw_unit(hw_sub(node[1].position, node->position)),
                            hw_unit(hw_sub(node->position, node[-1].position)));
        if (++bends >= share * FREE_BENDS && turn >= share * free_turn) {
            return bends;
        }
    }
    return editor->count;
}

static bool can_freeze(const hw_rope *rope, const hw_path_editor *editor) {
    return !rope->driven && editor->overlaps.count == 0 && editor->stuck == HAWSER_REASON_NONE &&
           editor->count - 2 >= 1.5 * FREE_BENDS &&
           hw_distance(editor->nodes[0].position,
                       hw_to_world(&rope->coil.frame, hw_rope_path_start(rope, editor->frozen))) <
               editor->tolerances->lazy &&
           bends_for_share(editor, 1.5) < editor->count;
}

static void freeze(hw_rope *rope, const hw_path_editor *editor) {
    hw_path *path = &rope->path;
    uint32_t from = path->frozen;
    uint32_t most = path->bend_count - bends_for_share(editor, 1);
    for (const hw_node *node = editor->nodes + 1;
         path->frozen < most && node->kind == HW_NODE_ON_EDGE && !node->wedged &&
         hw_editor_node_body(editor, node) == rope->anchor_body;
         node++) {
        path->bends[path->frozen].stop = 0;
        path->bends[path->frozen++].position = hw_to_local(&rope->coil.frame, node->position);
        path->hook = node->position;
    }
    move_pivot(rope, editor, from, path->frozen);
    hw_coil_find_box(rope);
}

void hw_coil_settle(hw_rope *rope, const hw_path_editor *editor) {
    uint32_t frozen = rope->path.frozen;
    if (frozen == 0 && editor->count < FREE_BENDS) {
        return;
    }
    if (can_freeze(rope, editor)) {
        freeze(rope, editor);
    } else if (frozen > 0 && bends_for_share(editor, 0.5) == editor->count) {
        uint32_t kept = frozen > FREE_BENDS / 2 ? frozen - FREE_BENDS / 2 : 0;
        move_pivot(rope, editor, frozen, kept);
        thaw_from(rope, kept);
        hw_coil_find_box(rope);
    }
}
