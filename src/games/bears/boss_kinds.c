#include "games/bears/boss_kinds.h"

const KindOfBoss BOSS_KINDS[BOSS_KIND_COUNT] = {
    [BOSS_JACK] = {"jack",
                   "Jack-in-the-box",
                   {"bosses/jack", 4, 1, 208, 208},
                   .health = {2, {2, 1}},
                   .phases = {{.trick = TRICK_NONE},
                              {"Jack is on the move. Set the honey where the target is going.",
                               .sway = {200, 0}, .lap_ticks = 1500, .trick = TRICK_THROW,
                               .rest_ticks = 360, .thrown = BEAR_PLAIN}}},
    [BOSS_ROBOT] = {"robot",
                    "Tin Robot",
                    {"bosses/robot", 4, 1, 208, 208},
                    .health = {3, {1, 2, 1}},
                    .phases = {{.sway = {260, 0}, .lap_ticks = 1500},
                               {"A lid! Time the chain for when the ring runs out.",
                                .open_ticks = 210, .shut_ticks = 180},
                               {"It throws Knights, whose helmets stop a chain.", .sway = {260, 0},
                                .lap_ticks = 1300, .trick = TRICK_THROW, .rest_ticks = 300,
                                .thrown = BEAR_KNIGHT}}},
    [BOSS_ADMIRAL] =
        {"admiral",
         "Admiral Duck",
         {"bosses/admiral", 4, 1, 208, 208},
         .health = {3, {2, 1, 1}},
         .phases = {{.sway = {160, 50}, .lap_ticks = 1700, .trick = TRICK_BLOW, .rest_ticks = 300},
                    {"A shield goes round him. Strike through the gap.", .shield_degrees = 180,
                     .shield_turn = 0.8f},
                    {"Shield and splash together. Wait for your moment.", .sway = {160, 50},
                     .lap_ticks = 1700, .shield_degrees = 140, .shield_turn = -0.8f,
                     .trick = TRICK_BLOW, .rest_ticks = 360}}},
    [BOSS_KING] =
        {"king",
         "Dust Bunny King",
         {"bosses/king", 4, 1, 208, 208},
         .health = {3, {2, 1, 2}},
         .phases = {{.sway = {120, 60}, .lap_ticks = 1500, .trick = TRICK_GULP, .rest_ticks = 240},
                    {"The target rolls round him, and he is about to sneeze.", .spot_turn = 0.4f,
                     .trick = TRICK_BLOW, .rest_ticks = 280},
                    {"He is hungrier now, and the target rolls back.", .sway = {220, 60},
                     .lap_ticks = 1500, .spot_turn = -0.3f, .trick = TRICK_GULP,
                     .rest_ticks = 190}}},
    [BOSS_OWL] = {"owl",
                  "Night Owl",
                  {"bosses/owl", 4, 1, 208, 208},
                  .health = {3, {2, 2, 1}},
                  .phases = {{.spot_turn = 0.6f},
                             {"She hides the target, and beats her wings.", .sway = {140, 70},
                              .lap_ticks = 1400, .open_ticks = 200, .shut_ticks = 160,
                              .trick = TRICK_BLOW, .rest_ticks = 270},
                             {"She swoops behind a shield. Lie in wait where she turns.",
                              .sway = {340, 90}, .lap_ticks = 1100, .shield_degrees = 150,
                              .shield_turn = 1.0f}}},
    [BOSS_SANDMAN] = {"sandman",
                      "The Sandman",
                      {"bosses/sandman", 4, 1, 208, 208},
                      .health = {3, {2, 2, 2}},
                      .phases = {{.sway = {260, 60},
                                  .lap_ticks = 1500,
                                  .spot_turn = 0.3f,
                                  .trick = TRICK_THROW,
                                  .rest_ticks = 260,
                                  .thrown = BEAR_SLEEPY},
                                 {"The Admiral's shield, and the King's appetite.",
                                  .shield_degrees = 170, .shield_turn = 0.9f, .trick = TRICK_GULP,
                                  .rest_ticks = 250},
                                 {"A sandstorm! Strike between gusts, while the lid is up.",
                                  .sway = {220, 80}, .lap_ticks = 1400, .spot_turn = -0.4f,
                                  .open_ticks = 220, .shut_ticks = 140, .trick = TRICK_BLOW,
                                  .rest_ticks = 270}}},
};

bool boss_kind_throws(const KindOfBoss *kind, BearKind bear)
{
    for (int i = 0; i < kind->health.phase_count; i++) {
        if (kind->phases[i].trick == TRICK_THROW && kind->phases[i].thrown == bear) {
            return true;
        }
    }
    return false;
}
