// A leaf goes in where it adds least area. On the way back up, each fork may swap a child with a
// grandchild: for less area if it can, and for balance if it must, as in an AVL tree with slack.
//
// Kopta and others, "Fast, Effective BVH Updates for Animated Scenes", 2012.
#include "geometry/tree.h"

static double box_area(hw_box box) {
    hw_vec3 size = hw_sub(box.high, box.low);
    return size.x * size.y + (size.x + size.y) * size.z;
}

static uint32_t height_above(uint32_t a, uint32_t b) { return 1 + (a > b ? a : b); }

static bool heights_within(uint32_t a, uint32_t b, uint32_t most) {
    return a <= b + most && b <= a + most;
}

static void refit_fork(hw_tree *tree, uint32_t index) {
    hw_tree_node *fork = &tree->nodes[index];
    hw_tree_node *first = &tree->nodes[fork->children[0]];
    hw_tree_node *second = &tree->nodes[fork->children[1]];
    fork->box = hw_box_union(first->box, second->box);
    fork->height = height_above(first->height, second->height);
    first->parent = index;
    second->parent = index;
}

void hw_tree_refit(hw_tree *tree) {
    // Goes round the tree by its links, and mends a fork on coming up from its second child.
    uint32_t from = HW_NONE;
    for (uint32_t at = tree->root; at != HW_NONE;) {
        const hw_tree_node *node = &tree->nodes[at];
        uint32_t next = node->parent;
        if (node->height > 0 && from == node->children[1]) {
            refit_fork(tree, at);
        } else if (node->height > 0) {
            next = node->children[from == node->children[0]];
        }
        from = at;
        at = next;
    }
}

/// A fork's height never changes by more than 1, so one swap always restores its parent's balance.
static void improve_fork(hw_tree *tree, uint32_t index) {
    hw_tree_node *nodes = tree->nodes;
    hw_tree_node *fork = &nodes[index];
    bool must_swap = !heights_within(nodes[fork->children[0]].height,
                                     nodes[fork->children[1]].height, HW_TREE_IMBALANCE);
    uint32_t best = HW_NONE;
    double best_growth = 0;
    for (uint32_t swap = 0; swap < 4; swap++) {
        const hw_tree_node *sinking = &nodes[fork->children[swap / 2]];
        const hw_tree_node *host = &nodes[fork->children[1 - swap / 2]];
        if (host->height == 0) {
            continue;
        }
        const hw_tree_node *rising = &nodes[host->children[swap % 2]];
        const hw_tree_node *staying = &nodes[host->children[1 - swap % 2]];
        uint32_t host_height = height_above(sinking->height, staying->height);
        double growth = box_area(hw_box_union(sinking->box, staying->box)) - box_area(host->box);
        if ((must_swap || growth < best_growth) &&
            heights_within(sinking->height, staying->height, HW_TREE_IMBALANCE) &&
            heights_within(host_height, rising->height, HW_TREE_IMBALANCE) &&
            heights_within(height_above(host_height, rising->height), fork->height, 1)) {
            best = swap;
            best_growth = growth;
            must_swap = false;
        }
    }
    if (best != HW_NONE) {
        uint32_t host = fork->children[1 - best / 2];
        uint32_t sinking = fork->children[best / 2];
        fork->children[best / 2] = nodes[host].children[best % 2];
        nodes[host].children[best % 2] = sinking;
        refit_fork(tree, host);
    }
    refit_fork(tree, index);
}

/// Hangs `node` where `old` hung from `parent`, and mends every fork above.
static void replace_child(hw_tree *tree, uint32_t parent, uint32_t old, uint32_t node) {
    tree->nodes[node].parent = parent;
    if (parent == HW_NONE) {
        tree->root = node;
        return;
    }
    uint32_t *children = tree->nodes[parent].children;
    children[children[1] == old] = node;
    for (; parent != HW_NONE; parent = tree->nodes[parent].parent) {
        improve_fork(tree, parent);
    }
}

/// The least area that putting `box` in or beside `node` can add.
static double least_added_area(const hw_tree_node *node, hw_box box) {
    double joined = box_area(hw_box_union(node->box, box));
    return node->height == 0 ? joined : joined - box_area(node->box) + box_area(box);
}

/// Of two children that would grow alike: the one whose centre is nearer, then the lower one.
static uint32_t likelier_child(const hw_tree_node *first, const hw_tree_node *second, hw_box box) {
    hw_vec3 centre = hw_add(box.low, box.high);
    double to_first = hw_distance_squared(centre, hw_add(first->box.low, first->box.high));
    double to_second = hw_distance_squared(centre, hw_add(second->box.low, second->box.high));
    return to_first == to_second ? second->height < first->height : to_second < to_first;
}

static uint32_t choose_sibling(const hw_tree *tree, hw_box box) {
    uint32_t best = HW_NONE;
    double best_cost = 0;
    double inherited = 0;
    for (uint32_t index = tree->root;;) {
        const hw_tree_node *node = &tree->nodes[index];
        double cost = inherited + box_area(hw_box_union(node->box, box));
        if (node->height <= HW_TREE_IMBALANCE && (best == HW_NONE || cost <= best_cost)) {
            best = index;
            best_cost = cost;
        }
        if (node->height == 0) {
            return best;
        }
        inherited = cost - box_area(node->box);
        const hw_tree_node *first = &tree->nodes[node->children[0]];
        const hw_tree_node *second = &tree->nodes[node->children[1]];
        double saving = least_added_area(first, box) - least_added_area(second, box);
        index = node->children[saving == 0 ? likelier_child(first, second, box) : saving > 0];
    }
}

bool hw_tree_init(hw_tree *tree, uint32_t capacity, const hw_allocator *allocator) {
    *tree = (hw_tree){.root = HW_NONE, .unused_fork = HW_NONE, .node_count = capacity};
    tree->nodes = hw_allocate(allocator, capacity, 2 * sizeof *tree->nodes);
    return tree->nodes != NULL;
}

void hw_tree_free(hw_tree *tree, const hw_allocator *allocator) {
    hw_free(allocator, tree->nodes);
    *tree = (hw_tree){.root = HW_NONE};
}

void hw_tree_insert(hw_tree *tree, uint32_t leaf, hw_box box) {
    tree->nodes[leaf] = (hw_tree_node){.box = box, .parent = HW_NONE};
    if (tree->root == HW_NONE) {
        tree->root = leaf;
        return;
    }
    uint32_t fork = tree->unused_fork;
    if (fork == HW_NONE) {
        fork = tree->node_count++;
    } else {
        tree->unused_fork = tree->nodes[fork].parent;
    }
    uint32_t sibling = choose_sibling(tree, box);
    uint32_t parent = tree->nodes[sibling].parent;
    tree->nodes[fork].children[0] = sibling;
    tree->nodes[fork].children[1] = leaf;
    refit_fork(tree, fork);
    replace_child(tree, parent, sibling, fork);
}

void hw_tree_remove(hw_tree *tree, uint32_t leaf) {
    uint32_t index = tree->nodes[leaf].parent;
    if (index == HW_NONE) {
        tree->root = HW_NONE;
        return;
    }
    hw_tree_node *fork = &tree->nodes[index];
    replace_child(tree, fork->parent, index, fork->children[fork->children[0] == leaf]);
    fork->parent = tree->unused_fork;
    tree->unused_fork = index;
}

/// A probe made ready for slab tests.
typedef struct tree_probe {
    hw_vec3 high, low;  ///< Corners of its box at the start.
    hw_vec3 rate;       ///< Fraction for each unit of distance.
} tree_probe;

static double travel_rate(double travel) {
    return 1 / (hw_abs(travel) < HW_LEAST_TRAVEL ? HW_LEAST_TRAVEL : travel);
}

static inline tree_probe prepare_probe(const hw_probe *probe) {
    hw_vec3 half = hw_add(probe->half, hw_splat(2 * HW_LEAST_TRAVEL));
    hw_vec3 rate = {travel_rate(probe->translation.x), travel_rate(probe->translation.y),
                    travel_rate(probe->translation.z)};
    return (tree_probe){hw_add(probe->origin, half), hw_sub(probe->origin, half), rate};
}

/// The fraction at which the probe enters the box; above 1 if it never does.
static inline double probe_entry(const tree_probe *probe, const hw_box *box) {
    hw_vec3 a = hw_multiply(hw_sub(box->low, probe->high), probe->rate);
    hw_vec3 b = hw_multiply(hw_sub(box->high, probe->low), probe->rate);
    double entry = hw_max(hw_max(hw_min(a.x, b.x), hw_min(a.y, b.y)), hw_min(a.z, b.z));
    double leaving = hw_min(hw_min(hw_max(a.x, b.x), hw_max(a.y, b.y)), hw_max(a.z, b.z));
    return hw_max(entry, 0) <= leaving ? entry : 2;
}

bool hw_probe_meets_box(const hw_probe *probe, const hw_box *box) {
    tree_probe prepared = prepare_probe(probe);
    return probe_entry(&prepared, box) <= 1;
}

/// A processor cannot guess which way a search will go.
static inline bool boxes_overlap_branchless(const hw_box *a, const hw_box *b) {
    double x = hw_max(a->low.x - b->high.x, b->low.x - a->high.x);
    double y = hw_max(a->low.y - b->high.y, b->low.y - a->high.y);
    double z = hw_max(a->low.z - b->high.z, b->low.z - a->high.z);
    return hw_max(hw_max(x, y), z) <= 0;
}

void hw_tree_visit_box(const hw_tree *tree, hw_box box, const hw_probe *probe,
                       hw_leaf_visitor *visit, void *context) {
    if (tree->root == HW_NONE) {
        return;
    }
    tree_probe prepared = probe ? prepare_probe(probe) : (tree_probe){0};
    uint32_t stack[HW_TREE_STACK];
    stack[0] = tree->root;
    for (uint32_t height = boxes_overlap_branchless(&tree->nodes[tree->root].box, &box);
         height > 0;) {
        uint32_t index = stack[--height];
        const hw_tree_node *node = &tree->nodes[index];
        if (probe && probe_entry(&prepared, &node->box) > 1) {
            continue;
        }
        if (node->height == 0) {
            visit(context, index);
            continue;
        }
        for (uint32_t i = 2; i-- > 0;) {
            stack[height] = node->children[i];
            height += boxes_overlap_branchless(&tree->nodes[node->children[i]].box, &box);
        }
    }
}

typedef struct waiting_node {
    double entry;
    uint32_t index;
} waiting_node;

void hw_tree_visit_along(const hw_tree *tree, const hw_probe *probe, const double *limit,
                         hw_leaf_visitor *visit, void *context) {
    if (tree->root == HW_NONE) {
        return;
    }
    if (tree->nodes[tree->root].height == 0) {
        visit(context, tree->root);
        return;
    }
    tree_probe prepared = prepare_probe(probe);
    waiting_node stack[HW_TREE_STACK];
    stack[0] = (waiting_node){probe_entry(&prepared, &tree->nodes[tree->root].box), tree->root};
    for (uint32_t height = 1; height > 0;) {
        waiting_node next = stack[--height];
        while (next.entry <= *limit) {
            const hw_tree_node *node = &tree->nodes[next.index];
            if (node->height == 0) {
                visit(context, next.index);
                break;
            }
            waiting_node pair[2];
            for (uint32_t i = 0; i < 2; i++) {
                uint32_t child = node->children[i];
                pair[i] = (waiting_node){probe_entry(&prepared, &tree->nodes[child].box), child};
            }
            bool second_is_nearer = pair[1].entry < pair[0].entry;
            next = pair[second_is_nearer];
            stack[height] = pair[!second_is_nearer];
            height += stack[height].entry <= *limit;
        }
    }
}
