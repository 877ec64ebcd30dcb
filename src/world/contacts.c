// The calls that hand over an engine's contacts and joints.
#include "world/world.h"

#define LEAST_CONTACT HW_SIZE_THROUGH(hawser_contact, surface_velocity)
#define LEAST_JOINT_ROW HW_SIZE_THROUGH(hawser_joint_row, max_force)

typedef union report_item {
    hawser_contact contact;
    hawser_joint_row row;
} report_item;

/// One of the two lists in the solver's report.
typedef struct report_list {
    void *items;
    uint32_t *count;
    uint32_t capacity;
    uint32_t item_size, least_size;
    hawser_status (*check)(hawser_world *world, const report_item *item);
} report_list;

static hawser_status check_pair(hawser_world *world, hawser_body_id body, hawser_body_id other) {
    if (!hw_peek_body(world, body) || (other != 0 && !hw_peek_body(world, other))) {
        return HAWSER_BAD_ID;
    }
    return body != other ? HAWSER_OK
                         : hw_fail(world, HAWSER_BAD_ARGUMENT, "body and other must differ.");
}

static hawser_status check_contact(hawser_world *world, const report_item *item) {
    const hawser_contact *contact = &item->contact;
    if (!hw_is_sane(contact->point) || !hw_is_sane(contact->normal) ||
        hw_length(contact->normal) < 1 / HW_HUGE || !hw_is_sane(contact->surface_velocity) ||
        !hw_within(contact->gap, -HW_HUGE, HW_HUGE) || !hw_within(contact->friction, 0, HW_HUGE)) {
        return hw_fail(world, HAWSER_BAD_ARGUMENT,
                       "A contact needs a finite point, gap and surface_velocity, a normal that is "
                       "not zero, and a friction from 0 to 1e12.");
    }
    return check_pair(world, contact->body, contact->other);
}

static hawser_status check_joint_row(hawser_world *world, const report_item *item) {
    const hawser_joint_row *row = &item->row;
    if (!hw_is_sane(row->point) || !hw_is_sane(row->linear) || !hw_is_sane(row->angular) ||
        hw_length(row->linear) + hw_length(row->angular) < 1 / HW_HUGE ||
        !hw_within(row->rate, -HW_HUGE, HW_HUGE) || !(row->min_force <= 0 && row->max_force >= 0)) {
        return hw_fail(world, HAWSER_BAD_ARGUMENT,
                       "A joint row needs a finite point and rate, a linear or angular axis, a "
                       "min_force of 0 or less, and a max_force of 0 or more.");
    }
    return check_pair(world, row->body, row->other);
}

/// Checks all of the caller's items before it keeps any.
static hawser_status replace_list(hawser_world *world, const report_list *list, const char *given,
                                  uint32_t count, uint32_t size) {
    if (!hw_is_struct_size(size, list->least_size) || (!given && count > 0)) {
        return hw_fail_size(world);
    }
    if (count > list->capacity) {
        return hw_fail(world, HAWSER_FULL,
                       "There are more than the world's max_contacts or max_joint_rows.");
    }
    for (size_t i = 0; i < count; i++) {
        report_item item;
        hw_sized_read(&item, list->item_size, given + i * size, size, list->least_size);
        hawser_status status = list->check(world, &item);
        if (status != HAWSER_OK) {
            return status;
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        hw_sized_read(hw_element(list->items, i, list->item_size), list->item_size,
                      given + (size_t)i * size, size, list->least_size);
    }
    *list->count = count;
    return HAWSER_OK;
}

hawser_status hawser_world_set_contacts(hawser_world *world, const hawser_contact *contacts,
                                        uint32_t count, uint32_t size) {
    if (!world) {
        return HAWSER_BAD_ARGUMENT;
    }
    hw_engine_report *report = &world->solver.report;
    const report_list list = {report->contacts, &report->contact_count, world->def.max_contacts,
                              sizeof *contacts, LEAST_CONTACT,          check_contact};
    return replace_list(world, &list, (const char *)contacts, count, size);
}

hawser_status hawser_world_set_joint_rows(hawser_world *world, const hawser_joint_row *rows,
                                          uint32_t count, uint32_t size) {
    if (!world) {
        return HAWSER_BAD_ARGUMENT;
    }
    hw_engine_report *report = &world->solver.report;
    const report_list list = {report->joint_rows,        &report->joint_row_count,
                              world->def.max_joint_rows, sizeof *rows,
                              LEAST_JOINT_ROW,           check_joint_row};
    return replace_list(world, &list, (const char *)rows, count, size);
}
