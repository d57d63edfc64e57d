#include "games/bread/raider_kinds.h"

const RaiderTraits RAIDERS[RAIDER_KIND_COUNT] = {
    [RAIDER_NONE] = {.id = "none"},
    [RAIDER_WASP] = {"wasp",
                     "The Wasp Queen",
                     {"bread/raider_wasp", 4, 1, 240, 220},
                     .strike_frame = 0,
                     .bob = 26.0f,
                     .health = {3, {3, 3, 4}},
                     .phases = {{64.0f, 0.4f, 200, {ATTACK_AIMED, ATTACK_AIMED}},
                                {64.0f, 0.55f, 160, {ATTACK_AIMED, ATTACK_FENCE}},
                                {64.0f, 0.7f, 130, {ATTACK_FENCE, ATTACK_AIMED}}}},
    [RAIDER_GULL] = {"gull",
                     "Captain Gull",
                     {"bread/raider_gull", 4, 1, 240, 220},
                     .strike_frame = 1,
                     .bob = 16.0f,
                     .health = {3, {4, 4, 4}},
                     .phases = {{64.0f, 0.5f, 260, {ATTACK_DIVE, ATTACK_AIMED}},
                                {64.0f, 0.65f, 200, {ATTACK_FENCE, ATTACK_DIVE}},
                                {64.0f, 0.8f, 160, {ATTACK_DIVE, ATTACK_FENCE}}}},
    [RAIDER_ANT] = {"ant",
                    "The Ant King",
                    {"bread/raider_ant", 4, 1, 240, 220},
                    .strike_frame = 2,
                    .has_lid = true,
                    .health = {3, {4, 4, 5}},
                    .phases = {{64.0f, 0.35f, 170, {ATTACK_ROW, ATTACK_ROW}},
                               {64.0f, 0.5f, 150, {ATTACK_FENCE, ATTACK_ROW}},
                               {64.0f, 0.65f, 130, {ATTACK_ROW | ATTACK_AIMED, ATTACK_FENCE}}}},
    [RAIDER_PEPPER] = {"pepper",
                       "The Great Pepper",
                       {"bread/raider_pepper", 4, 1, 240, 220},
                       .strike_frame = 3,
                       .bob = 20.0f,
                       .health = {4, {5, 4, 4, 3}},
                       .phases = {{76.0f, 0.4f, 150, {ATTACK_AIMED, ATTACK_FENCE}},
                                  {66.0f, 0.55f, 140, {ATTACK_ROW, ATTACK_DIVE}},
                                  {56.0f, 0.7f, 120, {ATTACK_ROW | ATTACK_AIMED, ATTACK_FENCE}},
                                  {46.0f, 0.85f, 100, {ATTACK_ROW | ATTACK_FENCE, ATTACK_DIVE}}}},
};

const char *raider_id(int kind)
{
    return RAIDERS[kind].id;
}
