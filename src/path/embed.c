// Within a mesh nothing parts a new block from the ground beside it, so a rope that was free to
// move in the one would go on through the other. Instead it gets an embedded bend on both sides of
// each place where it pierces or grazes the mesh, and runs through as through a hole. A convex
// solid is all of a piece, and needs none of this.
#include "path/overlap.h"

#include "geometry/gap.h"
#include "path/piercing.h"

static bool embeds(const hw_path_editor *editor, uint32_t index) {
    const hw_shape *shape = &editor->context->level.shapes[index];
    return hw_editor_sees(editor, index) && shape->body == HW_NONE && !shape->mesh->solid;
}

/// How a segment stands to all the meshes that embed.
typedef struct span_search {
    const hw_path_editor *editor;
    hw_vec3 from, to;
    double first_touch;
    uint32_t piercings;
    bool is_cramped;  ///< Its start is too near one for a bend.
} span_search;

static void search_shape(void *user, uint32_t index) {
    span_search *search = user;
    const hw_path_editor *editor = search->editor;
    if (embeds(editor, index)) {
        const hw_shape *shape = &editor->context->level.shapes[index];
        hw_vec3 start = hw_shape_to_local(shape, search->from);
        search->first_touch =
            hw_min(search->first_touch, hw_first_touch(editor, index, search->from, search->to));
        search->piercings += hw_count_piercings(editor, index, search->from, search->to);
        search->is_cramped |=
            hw_nearest_triangle(shape, start, start, editor->context->tolerances.stop).given !=
            HW_NONE;
    }
}

static span_search search_span(const hw_path_editor *editor, hw_vec3 from, hw_vec3 to) {
    span_search search = {.editor = editor, .from = from, .to = to, .first_touch = HW_HUGE};
    hw_level_visit_near(&editor->context->level, (const hw_vec3[]){from, to, to},
                        editor->context->tolerances.stop, search_shape, &search);
    return search;
}

static void embed_node(hw_node *node) {
    if (node->kind != HW_NODE_END && node->kind != HW_NODE_GUIDE) {
        *node = hw_node_at(node->position, HW_NODE_EMBEDDED);
    }
}

/// Looks ever further from `touch` toward `end`. False if there is no room for a bend before it.
static bool find_bend_place(const hw_path_editor *editor, hw_vec3 touch, hw_vec3 end,
                            hw_vec3 *place) {
    double room = hw_distance(touch, end);
    double offset = editor->context->tolerances.skin;
    while (2 * offset < room) {
        *place = hw_lerp(touch, end, offset / room);
        if (!search_span(editor, *place, *place).is_cramped) {
            return true;
        }
        offset *= 2;
    }
    return false;
}

/// Embeds the span that ends at node `last` round its first touch from there. Moves `last` to the
/// node beyond that, or else to the span's other end, and returns how many piercings it has passed.
static uint32_t embed_touch(hw_path_editor *editor, uint32_t *last) {
    const hw_vec3 ends[2] = {editor->nodes[*last].position, editor->nodes[*last - 1].position};
    double distance = search_span(editor, ends[0], ends[1]).first_touch;
    uint32_t index = (*last)--;
    if (distance == HW_HUGE) {
        return 0;
    }
    hw_vec3 touch = hw_add(ends[0], hw_limit(hw_sub(ends[1], ends[0]), distance));
    for (uint32_t side = 0; side < 2; side++) {
        hw_vec3 place;
        if (editor->count < editor->capacity &&
            find_bend_place(editor, touch, ends[side], &place)) {
            hw_editor_insert(editor, index, hw_node_at(place, HW_NODE_EMBEDDED));
            *last += side;
        } else {
            embed_node(&editor->nodes[index - side]);
        }
    }
    return search_span(editor, ends[0], editor->nodes[*last].position).piercings;
}

bool hw_hook_is_embedded(const hw_path_editor *editor, hw_vec3 hook) {
    const hw_node *nodes = editor->nodes;
    uint32_t piercings = hw_equal(hook, nodes[0].position)
                             ? 0
                             : search_span(editor, hook, nodes[0].position).piercings;
    for (uint32_t i = 1; i < editor->count && editor->overlaps.count > 0; i++) {
        piercings += search_span(editor, nodes[i - 1].position, nodes[i].position).piercings;
    }
    return piercings % 2 == 1;
}

void hw_embed_path(hw_path_editor *editor, uint32_t revision) {
    const hw_overlaps *overlaps = &editor->overlaps;
    bool wanted = overlaps->count > HW_MOST_OVERLAPS;
    for (uint32_t i = 0; i < overlaps->count && i < HW_MOST_OVERLAPS; i++) {
        wanted |= embeds(editor, overlaps->shapes[i]) &&
                  editor->context->level.shapes[overlaps->shapes[i]].serial > revision;
    }
    for (hw_node *node = editor->nodes; node < editor->nodes + editor->count; node++) {
        if (node->kind == HW_NODE_EMBEDDED) {
            node->kind = HW_NODE_FREE;
            wanted = true;
        }
    }
    bool inside = false;
    for (uint32_t last = editor->count - 1; wanted && last > 0;) {
        inside ^= embed_touch(editor, &last) % 2 == 1;
        if (inside) {
            embed_node(&editor->nodes[last]);
        }
        editor->tight = false;
    }
}
