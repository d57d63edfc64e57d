/* Toy Invaders as a Game. */
#include "games/invaders/invaders.h"

#include <stdlib.h>

#include "core/array.h"
#include "core/memory.h"
#include "games/invaders/bot.h"
#include "games/invaders/campaign.h"
#include "games/invaders/draw.h"
#include "games/invaders/draw_panel.h"
#include "games/invaders/endless.h"
#include "games/invaders/habits.h"
#include "games/invaders/hash.h"
#include "games/invaders/kinds.h"
#include "games/invaders/kit.h"
#include "games/invaders/level_format.h"
#include "games/invaders/made_levels.h"
#include "games/invaders/rules.h"
#include "games/invaders/stars.h"
#include "games/invaders/touch.h"
#include "games/invaders/trophies.h"
#include "games/invaders/xray.h"

static const Picture CARD = {"cards/invaders", 1, 1, 180, 180};

/* What every mode has comes first: it is all that Classic shows. */
enum {
    CLASSIC_TIP_COUNT = 6
};

static const Tip TIPS[] = {
    {&INVADERS_BEAR_PICTURE, POSE_FIRING, "Pop the toys",
     "Move with {move}. Press {action} to fire."},
    {&TOY_KINDS[TOY_DUCK].picture, 0, "Stop the march",
     "Robots score 10, mice 20 and ducks 30. If one reaches the floor, the game ends."},
    {&INVADERS_CASTLE_PICTURE, 0, "Take cover",
     "Every shot chips the bricks, even yours. Each wave builds them anew."},
    {&TOY_KINDS[TOY_BOMB].picture, 0, "Chain the bombs",
     "A bomb pops its neighbours, and chains multiply the score. Dodge the cog it drops!"},
    {&SHOT_KINDS[SHOT_MARBLE].picture, 0, "Dodge or shoot",
     "A cork stops a dart, a spring or a cog. Nothing but bricks stops a marble."},
    {&INVADERS_FLYER_PICTURE, 0, "Catch the flyer",
     "It is worth 50 to 300. In Classic, reach 1,500 points for an extra life."},
    {&TOY_KINDS[TOY_MOUSE].picture, 0, "Meet them on the way",
     "Toys can be popped as they fly in. Then they creep lower, and win if one lands."},
    {&INVADERS_PICKUP_PICTURE, 0, "Catch a weapon",
     "Pop the toy that wears one. A fan fires three corks, and lightning fires faster."},
    {&INVADERS_PICKUP_PICTURE, 1, "Pierce and bounce",
     "A pencil pops three in a line. A ball glances along a row, and off the ceiling."},
    {&INVADERS_PICKUP_PICTURE, 5, "Catch some help",
     "An umbrella takes a hit, a key stops the toys, bricks mend castles and a heart is a life."},
    {&SHOT_KINDS[SHOT_CORK].picture, 0, "Aim well",
     "Four hits in a row raise the multiplier. A miss lowers it, and hitting a castle is a miss."},
    {&GIANT_KINDS[GIANT_BUNNY].picture, 0, "Dig out the heart",
     "Only its glowing heart hurts a boss: dig up to it. Cut off a limb, and its gun falls."},
    {&GIANT_KINDS[GIANT_DRAGON].picture, 0, "Watch the floor",
     "A boss marks where it will strike. Numbered lanes are struck in turn."},
    {&TOY_KINDS[TOY_PLANE].picture, 2, "Dodge the planes",
     "One wobbles, then dives at its mark, over any castle. Step aside or shoot it."},
    {&TOY_KINDS[TOY_DOLL].picture, 0, "Split the dolls",
     "Each hides two small ones. All three score, and all three must go."},
    {&TOY_KINDS[TOY_KNIGHT].picture, 0, "Outwit the knights",
     "A shield takes three corks. Hit him from a slant, or as he lowers it to fire."},
    {&TOY_KINDS[TOY_FROG].picture, 2, "Tire the frogs",
     "A frog hops away from one cork. Send another while it is out of breath."},
    {&TOY_KINDS[TOY_JACK].picture, 0, "Wait for Jack",
     "His box keeps corks out. Fire as the lid lifts, or blast him with a bomb."},
    {&TOY_KINDS[TOY_TINKER].picture, 2, "Pop tinkers first",
     "Each mends three of his neighbours. A toy in plasters scores nothing."},
    {&TOY_KINDS[TOY_SOLDIER].picture, 2, "Get off the line",
     "A soldier's pellet is too fast to dodge, but it follows the line that he shows."},
    {&TOY_KINDS[TOY_TOP].picture, 0, "Topple the tops",
     "A spinning top knocks your cork back down. Each cork makes it fall sooner."},
};

static const Tip STAR_TIP = {
    &PICTURE_STAR, 1, "Earn three stars",
    "In the Campaign and the Daily: one for winning, one for aim, and one for never being hit."};
static const Tip FRIEND_TIP = {
    &INVADERS_FRIEND_PICTURE, POSE_HIT, "Help a friend up",
    "Of two bears, one who is hit falls. Stand beside it for a moment, and no life is lost."};

static const Mode MODES[] = {
    {"campaign", "Campaign", "Thirty waves and five bosses, from under the bed to the moon.",
     .pack = "invaders/campaign", .level_count = CAMPAIGN_WAVES, .chapters = INVADERS_CHAPTERS,
     .chapter_count = CAMPAIGN_CHAPTERS, .ending = &INVADERS_ENDING, .takes_two = true},
    {"classic", "Classic", "Wave after wave, each lower and faster. How long can you last?",
     .make_levels = invaders_make_classic, .level_count = 99, .is_default = true,
     .is_shuffled = true, .tip_count = CLASSIC_TIP_COUNT},
    {"endless", "Endless", "New waves every time, and a boss on every fifth.",
     .make_levels = invaders_make_endless, .is_shuffled = true, .takes_two = true},
    {"daily", "Daily", "Two waves and a boss a day, the same for everyone.",
     .make_levels = invaders_make_daily, .is_daily = true},
};

static const char *music_of(const Wave *wave)
{
    return wave->backdrop > CLASSIC_BACKDROPS ? "invaders_campaign" : "invaders";
}

static bool open_stage(const Setup *setup, Stage *opened, Problem *problem)
{
    (void)problem;
    InvadersStage *const stage = memory_new(1, sizeof *stage);
    *stage = (InvadersStage){.waves = setup->levels,
                             .first_number = setup->level,
                             .has_friend = setup->players > 1,
                             .has_stars = setup_has_stars(setup),
                             .one_wave = setup->one_level};
    *opened = (Stage){.data = stage,
                      .state_size = sizeof(Invaders),
                      .max_events = 3 * TOY_COUNT,
                      .music = music_of(levels_at(&setup->levels, 0))};
    return true;
}

static void start(void *state, void *stage, uint32_t seed)
{
    invaders_start(state, stage, seed);
}

static void step(void *state, void *stage, Input input, Events *events)
{
    invaders_step(state, stage, input, events);
}

static Status status(const void *state, const void *stage)
{
    return invaders_status(state, stage);
}

static Hash hash(const void *state, const void *stage)
{
    (void)stage;
    return invaders_hash(state);
}

static void draw(const void *state, const void *stage, const Look *look, DrawList *list)
{
    invaders_draw(state, invaders_wave(state, stage), look, list);
}

static void draw_panel(const void *state, const void *stage, const Look *look, DrawList *list)
{
    const InvadersStage *const waves = stage;
    Look shared = *look;
    if (waves->has_friend && !look->by_touch) { /* each bear names its own keys */
        shared.move_name = "your own keys";
        shared.button_names[BUTTON_ACTION] = "your action key";
    }
    invaders_draw_panel(state, waves, &shared, list);
    if (waves->has_stars) {
        stars_draw(state, invaders_wave(state, stage), list);
    }
}

static void xray(const void *state, const void *stage, Xray *shapes)
{
    (void)stage;
    invaders_xray(state, shapes);
}

static Controls bot(const void *state, void *stage, Bot *memory)
{
    const Wave wave = invaders_wave_in_field(state, stage);
    return invaders_bot(state, &wave, memory);
}

const Game INVADERS_GAME = {
    .id = "invaders",
    .title = "Toy Invaders",
    .rules_version = 1,
    .modes = MODES,
    .mode_count = COUNT_OF(MODES),
    .level_format = &INVADERS_LEVEL_FORMAT,
    .kit = &INVADERS_KIT,
    .touch = &INVADERS_TOUCH,
    .card = &CARD,
    .blurb = "Hold off the wind-up toys with a cork gun, from behind crumbling bricks.",
    .level_word = "wave",
    .tips = TIPS,
    .tip_count = COUNT_OF(TIPS),
    .star_tip = &STAR_TIP,
    .friend_tip = &FRIEND_TIP,
    .trophies = &INVADERS_TROPHIES,
    .show_level = 1,
    .open = open_stage,
    .close = free,
    .start = start,
    .step = step,
    .status = status,
    .hash = hash,
    .draw = draw,
    .draw_panel = draw_panel,
    .xray = xray,
    .bot = bot,
    .yardstick = &INVADERS_YARDSTICK,
};
