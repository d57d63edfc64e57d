#include "games/bread/raider_kinds.h"

const RaiderTraits RAIDERS[RAIDER_KIND_COUNT] = {
    [RAIDER_NONE] = {.id = "none"},
    [RAIDER_WASP] = {"wasp",
                     "The Wasp Queen",
                     {"bread/raider_wasp", 4, 1, 240, 220},
                     .strike_frame = 0,
                     .bob = 26.0f,
                     .phase_count = 3,
                     .phases = {{3, 64.0f, 0.4f, 200, {ATTACK_AIMED, ATTACK_AIMED}},
                                {3, 64.0f, 0.55f, 160, {ATTACK_AIMED, ATTACK_FENCE}},
                                {4, 64.0f, 0.7f, 130, {ATTACK_FENCE, ATTACK_AIMED}}}},
    [RAIDER_GULL] = {"gull",
                     "Captain Gull",
                     {"bread/raider_gull", 4, 1, 240, 220},
                     .strike_frame = 1,
                     .bob = 16.0f,
                     .phase_count = 3,
                     .phases = {{4, 64.0f, 0.5f, 260, {ATTACK_DIVE, ATTACK_AIMED}},
                                {4, 64.0f, 0.65f, 200, {ATTACK_FENCE, ATTACK_DIVE}},
                                {4, 64.0f, 0.8f, 160, {ATTACK_DIVE, ATTACK_FENCE}}}},
    [RAIDER_ANT] = {"ant",
                    "The Ant King",
                    {"bread/raider_ant", 4, 1, 240, 220},
                    .strike_frame = 2,
                    .has_lid = true,
                    .phase_count = 3,
                    .phases = {{4, 64.0f, 0.35f, 170, {ATTACK_ROW, ATTACK_ROW}},
                               {4, 64.0f, 0.5f, 150, {ATTACK_FENCE, ATTACK_ROW}},
                               {5, 64.0f, 0.65f, 130, {ATTACK_ROW | ATTACK_AIMED, ATTACK_FENCE}}}},
    [RAIDER_PEPPER] =
        {"pepper",
         "The Great Pepper",
         {"bread/raider_pepper", 4, 1, 240, 220},
         .strike_frame = 3,
         .bob = 20.0f,
         .phase_count = 4,
         .phases = {{5, 76.0f, 0.4f, 150, {ATTACK_AIMED, ATTACK_FENCE}},
                    {4, 66.0f, 0.55f, 140, {ATTACK_ROW, ATTACK_DIVE}},
                    {4, 56.0f, 0.7f, 120, {ATTACK_ROW | ATTACK_AIMED, ATTACK_FENCE}},
                    {3, 46.0f, 0.85f, 100, {ATTACK_ROW | ATTACK_FENCE, ATTACK_DIVE}}}},
};

const char *raider_id(int kind)
{
    return RAIDERS[kind].id;
}
