// The values of the tolerances. tolerances.h has the reason for each.
#include "body/tolerances.h"

hw_tolerances hw_tolerances_for(double metre, double radius) {
    const double square_mitre = 1.41421356;
    double thin_skin = 2e-3 * metre;
    double thin_guard = thin_skin / 8;
    // With less room a thick rope would need many bends to get round one edge.
    double room = hw_max(thin_skin, radius / 8);
    double skin = radius + room;
    double leash = 0.5 * metre;
    return (hw_tolerances){
        .radius = radius,
        .skin = skin,
        .guard = radius + room / 8,
        .least_guard = radius + room / 16,
        .overlap = thin_guard * 0.75,
        .parted = 2 * thin_guard,
        .piercing_reach = 6 * thin_skin,
        .shallow = metre,
        .crush_reach = leash / 2 + 2 * radius,
        .stop = radius + room / 2,
        .stop_precision = thin_skin / 32,
        .flat = thin_skin / 800,
        .lazy = thin_skin / 4,
        .roll = room / 2,
        .smoothing = thin_skin / 50,
        .progress = room / 20,
        .knot = 3 * room,
        .beside = 4 * room + radius,
        .relapse = 4 * thin_skin,
        .furthest_rest = hw_max(skin + room, square_mitre * skin),
        .rounding = 1e-9 * metre,
        .landing = 16 * thin_skin + 4 * radius,
        .offer_error = thin_skin,
        .leash = leash + 4 * radius,
        .held_back = leash / 2 + 4 * radius,
        .stiffest_segment = leash / 4,
        .leeway = 0.04 * metre,
        .stretch = 1e-4 * metre,
        .still = 1e-4 * metre,
        .wobble = 0.02 * metre * metre,
        .least_jolt = 0.5 * metre,
        .reel_acceleration = 5000 * metre,
        .shared_reel_acceleration = 1000 * metre,
        .engine_reel_acceleration = 200 * metre,
        .engine_acceleration = 400 * metre,
        .fastest_throw = 30 * metre,
        .gentle_speed = 0.5 * metre,
        .reel_slip = 0.03 * metre,
        .standard_gravity = 9.81 * metre,
        .hand = 0.15 * metre,
        .headway = 0.1 * metre,
        .slide_speed = 3 * metre,
        .guide_gap = 0.25 * metre,
        .ride_reach = 1.5 * metre,
        .line_radius = 0.25 * metre,
    };
}
