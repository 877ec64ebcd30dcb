#include "ui/panel.hpp"

#include <algorithm>
#include <cstdio>
#include <cstring>

#include <imgui.h>

#include "ui/tuning_file.hpp"

namespace {

constexpr float panel_width = 370, panel_margin = 12, value_width = 175;

void draw_levels(Settings &settings) {
    if (ImGui::BeginCombo("##level", "Open a level")) {
        for (uint32_t i = 0; const game_level *level = game_level_at(i); i++) {
            if (ImGui::Selectable(level->name)) {
                settings.next_level = level->name;
            }
            if (ImGui::IsItemHovered()) {
                ImGui::SetTooltip("%s", level->summary);
            }
        }
        ImGui::EndCombo();
    }
    ImGui::SameLine();
    ImGui::Checkbox("Demo", &settings.demo);
}

void draw_switches(Settings &settings) {
    ImGui::Checkbox("First person", &settings.first_person);
    ImGui::SameLine();
    ImGui::Checkbox("Arc", &settings.arc);
    ImGui::SameLine();
    ImGui::Checkbox("Debug lines", &settings.debug_lines);
    ImGui::SliderFloat("##time", &settings.time_scale, 0.05F, 1, "Time × %.2f",
                       ImGuiSliderFlags_AlwaysClamp);
    ImGui::SameLine();
    ImGui::Checkbox("Pause", &settings.paused);
    ImGui::SameLine();
    if (ImGui::Button("Step")) {
        settings.paused = settings.single_step = true;
    }
}

void draw_plot(const Session &session, float Reading::*measure, const char *name, const char *unit,
               float least_top) {
    std::vector<float> values(Session::history_steps - session.history.size());
    for (const Reading &reading : session.history) {
        values.push_back(reading.*measure);
    }
    float peak = *std::max_element(values.begin(), values.end());
    char label[96];
    std::snprintf(label, sizeof label, "%s %.1f %s, peak %.1f", name, values.back(), unit, peak);
    ImGui::PushID(name);
    ImGui::PlotLines("", values.data(), int(values.size()), 0, label, 0,
                     1.5F * std::max(peak, least_top), {ImGui::GetContentRegionAvail().x, 58});
    ImGui::PopID();
}

bool edit_choice(const hawser_field &field, int32_t *value) {
    int count = 0;
    while (field.choices[count]) {
        count++;
    }
    return ImGui::Combo(field.name, value, field.choices, count);
}

/// Ranges span many orders of size, so a drag changes a number in proportion to itself.
bool edit_number(const hawser_field &field, double *value) {
    std::string format = std::string("%.4g ") + field.unit;
    double least_pace = std::min(0.02, (field.most - field.least) / 300);
    auto pace = float(std::max(least_pace, std::abs(*value) / 150));
    return ImGui::DragScalar(field.name, ImGuiDataType_Double, value, pace, &field.least,
                             &field.most, format.c_str(), ImGuiSliderFlags_AlwaysClamp);
}

bool edit_field(const hawser_field &field, void *value) {
    auto least = uint32_t(0), most = uint32_t(std::min<double>(field.most, UINT32_MAX));
    switch (field.type) {
    case HAWSER_FIELD_NUMBER:
        return edit_number(field, static_cast<double *>(value));
    case HAWSER_FIELD_SWITCH:
        return ImGui::CheckboxFlags(field.name, static_cast<int32_t *>(value), 1);
    case HAWSER_FIELD_CHOICE:
        return edit_choice(field, static_cast<int32_t *>(value));
    case HAWSER_FIELD_COUNT:
        return ImGui::DragScalar(field.name, ImGuiDataType_U32, value, 0.2F, &least, &most, nullptr,
                                 ImGuiSliderFlags_AlwaysClamp);
    default:
        return ImGui::InputScalar(field.name, ImGuiDataType_U32, value, nullptr, nullptr, "%08X",
                                  ImGuiInputTextFlags_CharsHexadecimal);
    }
}

bool edit_fields(hawser_tuning &tuning) {
    bool changed = false, open = false;
    const char *group = "";
    for (uint32_t i = 0; i < hawser_tuning_field_count(); i++) {
        hawser_field field;
        hawser_tuning_describe(i, &field, sizeof field);
        if (std::strcmp(field.group, group) != 0) {
            group = field.group;
            open = ImGui::CollapsingHeader(group, ImGuiTreeNodeFlags_DefaultOpen);
        }
        ImGui::PushID(int(i));
        changed |= open && edit_field(field, reinterpret_cast<char *>(&tuning) + field.offset);
        ImGui::PopID();
    }
    return changed;
}

bool choose_preset(hawser_world *world, hawser_tuning &tuning) {
    constexpr int in_a_row = 4;
    bool chosen = false;
    for (hawser_preset preset = 0; hawser_preset_name(preset); preset++) {
        if (preset % in_a_row != 0) {
            ImGui::SameLine();
        }
        if (ImGui::Button(hawser_preset_name(preset), {80, 0})) {
            chosen = hawser_tuning_init(world, &tuning, sizeof tuning, preset) == HAWSER_OK;
        }
    }
    return chosen;
}

}  // namespace

void Panel::draw_tuning(Session &session) {
    hook = std::min(hook, int(session.hook_count()) - 1);
    for (int i = 0; session.hook_count() > 1 && i < int(session.hook_count()); i++) {
        if (i > 0) {
            ImGui::SameLine();
        }
        ImGui::RadioButton(("Hook " + std::to_string(i + 1)).c_str(), &hook, i);
    }
    hawser_world *world = session.running()->world;
    hawser_tuning tuning = session.tuning(uint32_t(hook));
    if (ImGui::Button("Save as scene JSON")) {
        notice = save_tuning(tuning, TuningFormat::json);
    }
    ImGui::SameLine();
    if (ImGui::Button("Save as C")) {
        notice = save_tuning(tuning, TuningFormat::c);
    }
    bool changed = choose_preset(world, tuning);
    ImGui::TextWrapped("%s",
                       notice.empty() ? "Drag a value, or double-click to type." : notice.c_str());
    ImGui::BeginChild("fields");
    ImGui::PushItemWidth(value_width);
    changed |= edit_fields(tuning);
    ImGui::PopItemWidth();
    ImGui::EndChild();
    if (changed) {
        notice = session.tune(uint32_t(hook), tuning);
    }
}

void Panel::draw(Session &session, Settings &settings) {
    ImVec2 display = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({display.x - panel_width - panel_margin, panel_margin});
    ImGui::SetNextWindowSize({panel_width, display.y - 2 * panel_margin});
    ImGui::Begin("Panel", nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
    ImGui::PushItemWidth(value_width);
    draw_levels(settings);
    draw_switches(settings);
    ImGui::PopItemWidth();
    draw_plot(session, &Reading::speed, "Speed", "m/s", 10);
    draw_plot(session, &Reading::tension, "Tension", "N", 1000);
    ImGui::Separator();
    if (session.hook_count() > 0) {
        draw_tuning(session);
    }
    ImGui::End();
}

bool Panel::covers(int x) {
    return float(x) >= ImGui::GetIO().DisplaySize.x - panel_width - panel_margin;
}
