// Gathers an engine's contacts and joint rows, and hands over as many as the world has room for.
#ifndef HAWSER_ADAPTERS_REPORT_HPP
#define HAWSER_ADAPTERS_REPORT_HPP

#include <hawser/hawser.h>

#include <algorithm>
#include <vector>

namespace hawser_detail {

inline bool was_pulled(hawser_world *world, hawser_body_id body) {
    hawser_impulse impulse;
    return body && !hawser_body_get_impulse(world, body, &impulse, sizeof impulse) &&
           (impulse.linear.x != 0 || impulse.linear.y != 0 || impulse.linear.z != 0);
}

// Where there are too many, those of bodies that ropes pulled in the last step come first.
template <typename Item>
uint32_t fit(hawser_world *world, std::vector<Item> &items, uint32_t room) {
    if (items.size() <= room) {
        return uint32_t(items.size());
    }
    std::stable_partition(items.begin(), items.end(), [&](const Item &item) {
        return was_pulled(world, item.body) || was_pulled(world, item.other);
    });
    return room;
}

// The world would refuse a whole list for the sake of one body that it has refused.
template <typename Item>
void leave_out(const std::vector<hawser_body_id> &refused, std::vector<Item> &items) {
    for (hawser_body_id id : refused) {
        auto names_it = [id](const Item &item) { return item.body == id || item.other == id; };
        items.erase(std::remove_if(items.begin(), items.end(), names_it), items.end());
    }
}

struct Report {
    std::vector<hawser_contact> contacts;
    std::vector<hawser_joint_row> rows;
    std::vector<hawser_body_id> refused;  // Bodies whose last state the world did not take.

    void clear() {
        contacts.clear();
        rows.clear();
        refused.clear();
    }

    hawser_status send(hawser_world *world) {
        leave_out(refused, contacts);
        leave_out(refused, rows);
        hawser_world_def def;
        hawser_world_get_def(world, &def, sizeof def);
        uint32_t row_count = fit(world, rows, def.max_joint_rows);
        uint32_t contact_count = fit(world, contacts, def.max_contacts);
        hawser_status status =
            hawser_world_set_joint_rows(world, rows.data(), row_count, sizeof(hawser_joint_row));
        return status ? status
                      : hawser_world_set_contacts(world, contacts.data(), contact_count,
                                                  sizeof(hawser_contact));
    }
};

}  // namespace hawser_detail

#endif
